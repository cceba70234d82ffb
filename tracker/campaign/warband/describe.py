"""Each change as a sentence.

Currencies, tags, skills and the like are a game's own terms. They go in as messages, so that rendering with
that game's translations turns them too.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from tracker.campaign.warband.changes import (
    Adjust,
    Amend,
    Change,
    Christen,
    Conclude,
    Detail,
    Equip,
    Funds,
    Gain,
    Hold,
    Mark,
    Recruit,
    Remove,
    Revive,
    Roll,
    Serve,
    Tally,
    amendment,
    apply,
    subject,
)
from tracker.campaign.warband.state import Model, Warband, negated, total, unmatched
from tracker.i18n import N_, Message, MessageValue, later, sum_of

FIELD_LABELS = {
    "name": N_("Name"),
    "type": N_("Type"),
    "count": N_("Models"),
    "base_cost": N_("Cost without kit"),
    "kit": N_("Kit"),
    "tags": N_("Tags"),
    "experience": N_("Experience"),
    "skills": N_("Skills"),
    "injuries": N_("Injuries"),
    "scars": N_("Scars"),
    "profile": N_("Profile"),
    "weapons": N_("Weapons"),
    "abilities": N_("Abilities"),
    "counters": N_("Counters"),
    "group": N_("Group"),
}
_MARKS = {
    ("tags", False): N_("{name} is now {mark}."),
    ("tags", True): N_("{name} is no longer {mark}."),
    ("skills", False): N_("{name} learns {mark}."),
    ("skills", True): N_("{name} loses the skill {mark}."),
    ("injuries", False): N_("{name} is injured: {mark}."),
    ("injuries", True): N_("{name} is cured: {mark}."),
}
# By whether the model did deeds, and whether it fell.
_SERVICE = {
    (False, False): N_("{name} took part."),
    (True, False): N_("{name} took part, with deeds: {deeds}."),
    (False, True): N_("{name} took part, and was put out of action."),
    (True, True): N_("{name} took part, and was put out of action. Deeds: {deeds}."),
}
_GAINS = {
    "experience": N_("{name}: experience {amount}, now {total}."),
    "scars": N_("{name}: scars {amount}, now {total}."),
}


def money(amounts: Mapping[str, int], *, signed: bool = False) -> Message:
    """Such as `ducats 70, glory 4`."""
    sums = (sum_of(currency, amount, signed=signed) for currency, amount in sorted(amounts.items()))
    return later("{amounts}", amounts=[*sums])


def describe_all(warband: Warband, changes: Iterable[Change]) -> list[Message]:
    """A line for each change, starting from `warband`."""
    lines = []
    for change in changes:
        lines.append(describe(warband, change))
        warband = apply(warband, change)
    return lines


def differences(before: Warband, after: Warband) -> list[Message]:
    """How two states of one warband differ, as the changes that would lead from one to the other."""
    changes: list[Change] = []
    for old in before.models:
        new, fallen = after.model(old.id), after.casualty(old.id)
        changes += amendment(old, new) if new else [Remove(model=old.id, fate=fallen.fate if fallen else "—")]
    for new in after.models:
        if before.model(new.id) is None:
            changes.append(Revive(model=new.id) if before.casualty(new.id) else Recruit(model=new))
    if funds := total([after.strongbox, negated(before.strongbox)]):
        changes.append(Funds(amounts=funds))
    for source, target, lost in ((before, after, True), (after, before, False)):
        changes += [Equip(item=item, lost=lost) for item in unmatched(source.arsenal, target.arsenal)]
        for topic, names in source.holdings.items():
            extra = unmatched(names, target.holdings.get(topic, ()))
            changes += [Hold(topic=topic, name=name, lost=lost) for name in extra]
    changes += [Detail(name=k, value=v) for k, v in after.details.items() if before.details.get(k) != v]
    return [describe(before, change) for change in changes]


def describe(warband: Warband, change: Change) -> Message:
    """`warband` is as it stood before the change."""
    if isinstance(change, Conclude):
        return _of_conclusion(change)
    if isinstance(change, Christen):
        return later("The warband is called {name}.", name=change.name)
    if isinstance(change, Funds | Detail | Hold):
        return _of_warband(change)
    if isinstance(change, Recruit):
        if not change.model.cost:
            return later("{name} joins.", name=change.model.name)
        return later("{name} joins ({cost}).", name=change.model.name, cost=money(change.model.cost))
    model_id = subject(change) or ""
    fallen = warband.casualty(model_id)
    model = fallen.model if fallen else warband.model(model_id) or Model(id=model_id, name="?")
    return _of_equipment(model, change) if isinstance(change, Equip) else _of_model(model, change)


def _of_conclusion(change: Conclude) -> Message:
    if change.undone_rolls:
        return later(
            "The post-game is done. {count} {count:roll|rolls} made by the app {count:was|were} undone.",
            count=change.undone_rolls,
        )
    return later("The post-game was done on paper.") if change.on_paper else later("The post-game is done.")


def _of_warband(change: Funds | Detail | Hold) -> Message:
    if isinstance(change, Funds):
        amounts = money(change.amounts, signed=True)
        if change.reason:
            return later("Strongbox: {amounts} ({reason}).", amounts=amounts, reason=Message(change.reason))
        return later("Strongbox: {amounts}.", amounts=amounts)
    if isinstance(change, Detail):
        return later(
            "The warband's {detail}: {value}.", detail=Message(change.name), value=_shown(change.value)
        )
    text = N_("Struck from its {topic}: {name}.") if change.lost else N_("Added to its {topic}: {name}.")
    return Message(text, {"topic": Message(change.topic), "name": Message(change.name)})


def _of_equipment(model: Model, change: Equip) -> Message:
    if change.model is None:
        text = N_("Out of the arsenal: {item}.") if change.lost else N_("Into the arsenal: {item}.")
    else:
        text = N_("{name} gives up {item}.") if change.lost else N_("{name} takes {item}.")
    return Message(text, {"name": model.name, "item": Message(change.item.name)})


def _of_model(
    model: Model, change: Amend | Serve | Gain | Tally | Adjust | Roll | Mark | Remove | Revive
) -> Message:
    name = model.name
    match change:
        case Amend():
            edits: list[int | float | str | Message] = [
                _edit(model, field, value) for field, value in change.fields.items() if field in FIELD_LABELS
            ]
            if not edits:
                return later("{name} is matched with the army builder's entry.", name=name)
            return later("{name}. {edits}.", name=name, edits=edits)
        case Serve():
            text = _SERVICE[bool(change.deeds), change.fell]
            return Message(text, {"name": name, "deeds": _shown(change.deeds)})
        case Roll():
            return later(
                "{name} rolled {total} on {dice}: {result}.",
                name=name,
                total=change.total,
                dice=change.dice,
                result=Message(change.result),
            )
        case Adjust():
            return later(
                "{name}: {characteristic} {amount}.",
                name=name,
                characteristic=Message(change.characteristic),
                amount=f"{change.amount:+}",
            )
        case Gain():
            now = max(0, getattr(model, change.what) + change.amount)
            return Message(_GAINS[change.what], {"name": name, "amount": f"{change.amount:+}", "total": now})
        case Tally():
            return later(
                "{name}: {counter} {amount}, now {total}.",
                name=name,
                counter=Message(change.counter),
                amount=f"{change.amount:+}",
                total=max(0, model.counters.get(change.counter, 0) + change.amount),
            )
        case Mark():
            return Message(_MARKS[change.what, change.lost], {"name": name, "mark": Message(change.name)})
        case Remove(leaves_kit=True):
            text = N_("{name} leaves the roster ({fate}), and its kit goes to the arsenal.")
            return Message(text, {"name": name, "fate": Message(change.fate)})
        case Remove():
            return later("{name} leaves the roster ({fate}).", name=name, fate=Message(change.fate))
        case Revive():
            return later("{name} is back on the roster.", name=name)


def _edit(model: Model, field: str, value: Any) -> Message:
    old, label = getattr(model, field), Message(FIELD_LABELS[field])
    if field == "name":
        before, after = old, value
    elif field == "profile":
        before, after = _unlike(old, value), _unlike(value, old)
    else:
        before, after = _shown(old), _shown(value)
    if before == after and field in ("profile", "weapons", "abilities"):
        return later("{field}: updated", field=label)
    return later("{field}: {old} → {new}", field=label, old=before, new=after)


def _unlike(profile: Mapping[str, str], other: Mapping[str, str]) -> MessageValue:
    changed = ((name, value) for name, value in profile.items() if other.get(name) != value)
    return [Message("{name} {value}", {"name": Message(name), "value": value}) for name, value in changed]


def _shown(value: object) -> MessageValue:
    if isinstance(value, dict):
        return money(value)
    if isinstance(value, tuple):
        return [Message(item if isinstance(item, str) else item.name) for item in value]
    return value if isinstance(value, int) else Message(str(value) or "—")
