"""A roster in words, for its screen and for the command line."""

from collections.abc import Iterator, Mapping, Sequence

from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import kit_text, names_text
from tracker.campaign.warband.figures import figures_of
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Model, Warband
from tracker.i18n import N_, Message, _
from tracker.scenario.roster import Counter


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
    figures = {id: str(value) for id, value in figures_of(warband, currencies, rules).items()}
    yield from filter(
        None, [_labelled(figures, rules), _labelled(details, rules), _labelled(holdings, rules)]
    )


def _labelled(facts: Mapping[str, str], rules: WarbandRules) -> str:
    return " · ".join(f"{capitalized(rules.translate(name))}: {text}" for name, text in facts.items())


def capitalized(title: str) -> str:
    return title[:1].upper() + title[1:]


def model_lines(model: Model, currencies: Sequence[str], rules: WarbandRules) -> Iterator[str]:
    if model.profile:
        yield _figures(model.profile, rules)
    for weapon in model.weapons:
        yield ": ".join(filter(None, [rules.translate(weapon.name), _figures(weapon.figures, rules)]))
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
    others = {name: str(count) for name, count in model.counters.items() if name not in rules.roster.counters}
    if facts := others | ({N_("Group"): model.group} if model.group else {}):
        yield _labelled(facts, rules)


def rule_texts(model: Model, rules: WarbandRules) -> list[tuple[str, str]]:
    """Each of the model's abilities, skills and injuries that has a text, with that text."""
    texts = [(ability.name, ability.text) for ability in model.abilities]
    known = ((name, rules.text_of(name)) for name in (*model.skills, *model.injuries))
    texts += [(name, rules.translate(text)) for name, text in known if text]
    return [(rules.translate(name), text) for name, text in dict.fromkeys(texts) if text]


def _figures(profile: Mapping[str, str], rules: WarbandRules) -> str:
    return " · ".join(f"{rules.translate(name)} {value or '—'}" for name, value in profile.items())


def shown_counters(warband: Warband, rules: WarbandRules) -> dict[str, Counter]:
    """An army that only fights, and whose system declares no roster, has none to show."""
    counters = rules.roster.counters
    is_used = any(model.counter(id) for model in warband.models for id in counters)
    return counters if rules.program or is_used else {}


def _amount(counter: Counter, amount: int, rules: WarbandRules) -> str:
    if counter.phrase:
        return rules.say(Message(counter.phrase, {"n": amount}))
    return f"{rules.translate(counter.short or counter.title)} {amount}"


def roster_lines(
    warband: Warband, currencies: Sequence[str], rules: WarbandRules, *, strongbox: bool = True
) -> Iterator[str]:
    yield from summary_lines(warband, currencies, rules, strongbox=strongbox)
    counters = shown_counters(warband, rules).items()
    for model in warband.models:
        kind = names_text([kind for kind in (model.type, *model.tags) if kind], rules)
        heading = f"{model.label} ({kind})" if kind else model.label
        amounts = ", ".join(_amount(counter, model.counter(id), rules) for id, counter in counters)
        yield ""
        yield "; ".join(filter(None, [f"{heading}: {rules.say(money(model.cost))}", amounts]))
        yield from (f"  {line}" for line in model_lines(model, currencies, rules))
