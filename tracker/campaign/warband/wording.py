"""A roster in words, for its screen and for the command line."""

from collections.abc import Iterator, Mapping, Sequence

from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import kit_text, names_text
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Model, Warband
from tracker.i18n import _


def summary_lines(warband: Warband, currencies: Sequence[str], rules: WarbandRules) -> Iterator[str]:
    strongbox = dict.fromkeys(currencies, 0) | warband.strongbox
    yield _(
        "Strongbox: {strongbox}. Worth: {value}.",
        strongbox=rules.say(money(strongbox)),
        value=rules.say(money(warband.value)),
    )
    if warband.arsenal:
        yield _("Arsenal: {kit}", kit=kit_text(warband.arsenal, currencies, rules))
    details = {name: rules.translate(str(value)) for name, value in warband.details.items() if value}
    holdings = {topic: names_text(names, rules) for topic, names in warband.holdings.items() if names}
    yield from filter(None, [_labelled(details, rules), _labelled(holdings, rules)])


def _labelled(facts: Mapping[str, str], rules: WarbandRules) -> str:
    return " · ".join(f"{rules.translate(name).capitalize()}: {text}" for name, text in facts.items())


def model_lines(model: Model, currencies: Sequence[str], rules: WarbandRules) -> Iterator[str]:
    if model.kit:
        yield _("Kit: {kit}", kit=kit_text(model.kit, currencies, rules))
    if model.skills:
        yield _("Skills: {skills}", skills=names_text(model.skills, rules))
    if model.injuries:
        yield _("Injuries: {injuries}", injuries=names_text(model.injuries, rules))
    if model.deeds:
        yield _("Deeds: {deeds}", deeds=names_text(model.deeds, rules))


def roster_lines(warband: Warband, currencies: Sequence[str], rules: WarbandRules) -> Iterator[str]:
    yield from summary_lines(warband, currencies, rules)
    for model in warband.models:
        yield ""
        yield _(
            "{name} ({kind}): {cost}; {experience} XP, {scars} {scars:scar|scars}",
            name=model.label,
            kind=names_text([kind for kind in (model.type, *model.tags) if kind], rules) or "—",
            cost=rules.say(money(model.cost)),
            experience=model.experience,
            scars=model.scars,
        )
        yield from (f"  {line}" for line in model_lines(model, currencies, rules))
