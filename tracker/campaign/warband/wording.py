"""A roster in words, for its screen and for the command line."""

from collections.abc import Iterator, Mapping, Sequence

from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import kit_text, names_text
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Model, Warband
from tracker.i18n import N_, _


def summary_lines(
    warband: Warband, currencies: Sequence[str], rules: WarbandRules, *, strongbox: bool = True
) -> Iterator[str]:
    value = rules.say(money(warband.value))
    if strongbox:
        held = rules.say(money(dict.fromkeys(currencies, 0) | warband.strongbox))
        yield _("Strongbox: {strongbox}. Worth: {value}.", strongbox=held, value=value)
    else:
        yield _("Worth: {value}.", value=value)
    if warband.arsenal:
        yield _("Arsenal: {kit}", kit=kit_text(warband.arsenal, currencies, rules))
    details = {name: rules.translate(str(value)) for name, value in warband.details.items() if value}
    holdings = {topic: names_text(names, rules) for topic, names in warband.holdings.items() if names}
    yield from filter(None, [_labelled(details, rules), _labelled(holdings, rules)])


def _labelled(facts: Mapping[str, str], rules: WarbandRules) -> str:
    return " · ".join(f"{rules.translate(name).capitalize()}: {text}" for name, text in facts.items())


def model_lines(model: Model, currencies: Sequence[str], rules: WarbandRules) -> Iterator[str]:
    if model.profile:
        yield _figures(model.profile)
    for weapon in model.weapons:
        yield ": ".join(filter(None, [rules.translate(weapon.name), _figures(weapon.figures)]))
    if model.kit:
        yield _("Kit: {kit}", kit=kit_text(model.kit, currencies, rules))
    if model.abilities:
        names = [ability.name for ability in model.abilities]
        yield _("Abilities: {abilities}", abilities=names_text(names, rules))
    if model.skills:
        yield _("Skills: {skills}", skills=names_text(model.skills, rules))
    if model.injuries:
        yield _("Injuries: {injuries}", injuries=names_text(model.injuries, rules))
    if model.deeds:
        yield _("Deeds: {deeds}", deeds=names_text(model.deeds, rules))
    if model.counters:
        yield _labelled({name: str(count) for name, count in model.counters.items()}, rules)


def rule_texts(model: Model, rules: WarbandRules) -> list[tuple[str, str]]:
    """Each of the model's abilities, skills and injuries that has a text, with that text."""
    texts = [(ability.name, ability.text) for ability in model.abilities]
    known = ((name, rules.text_of(name)) for name in (*model.skills, *model.injuries))
    texts += [(name, rules.translate(text)) for name, text in known if text]
    return [(rules.translate(name), text) for name, text in dict.fromkeys(texts) if text]


def _figures(profile: Mapping[str, str]) -> str:
    return " · ".join(f"{name} {value or '—'}" for name, value in profile.items())


def has_careers(warband: Warband, rules: WarbandRules) -> bool:
    """An army that only fights has no experience or scars to show."""
    return bool(rules.sequence) or any(model.experience or model.scars for model in warband.models)


def roster_lines(
    warband: Warband, currencies: Sequence[str], rules: WarbandRules, *, strongbox: bool = True
) -> Iterator[str]:
    yield from summary_lines(warband, currencies, rules, strongbox=strongbox)
    with_career = N_("{name} ({kind}): {cost}; {experience} XP, {scars} {scars:scar|scars}")
    heading = with_career if has_careers(warband, rules) else "{name} ({kind}): {cost}"
    for model in warband.models:
        yield ""
        yield _(
            heading,
            name=model.label,
            kind=names_text([kind for kind in (model.type, *model.tags) if kind], rules) or "—",
            cost=rules.say(money(model.cost)),
            experience=model.experience,
            scars=model.scars,
        )
        yield from (f"  {line}" for line in model_lines(model, currencies, rules))
