"""The changes that build a warband.

Applying one never fails. A correction can take away what a later change relied on, and the later change must
still stand, so one that has lost its subject does nothing and `obstacle` says why.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from tracker.campaign.warband.cards import kit_cards, with_kit
from tracker.campaign.warband.state import (
    COUNTERS_AS_FIELDS,
    Fallen,
    Item,
    Model,
    Money,
    Value,
    Warband,
    free_name,
    total,
    unmatched,
)
from tracker.i18n import Message, later
from tracker.rosters.card import Ability, Profile, Weapon

T = TypeVar("T")


class Recruit(Value):
    kind: Literal["recruit"] = "recruit"
    model: Model


class Amend(Value):
    """Sets the fields that are given, as an edit or an import does."""

    kind: Literal["amend"] = "amend"
    model: str
    name: str | None = None
    type: str | None = None
    count: int | None = None
    base_cost: Money | None = None
    kit: tuple[Item, ...] | None = None
    tags: tuple[str, ...] | None = None
    experience: int | None = None
    skills: tuple[str, ...] | None = None
    injuries: tuple[str, ...] | None = None
    scars: int | None = None
    source_id: str | None = None
    profile: Profile | None = None
    weapons: tuple[Weapon, ...] | None = None
    abilities: tuple[Ability, ...] | None = None
    counters: dict[str, int] | None = None
    group: str | None = None

    @property
    def fields(self) -> dict[str, Any]:
        return {name: value for name, value in self if value is not None and name not in ("kind", "model")}


class Serve(Value):
    """The model took part in a game."""

    kind: Literal["serve"] = "serve"
    model: str
    deeds: tuple[str, ...] = ()
    fell: bool = False


class Roll(Value):
    """The model rolled on a table. This changes nothing, and is kept for its career."""

    kind: Literal["roll"] = "roll"
    model: str
    dice: str
    total: int
    result: str


class Gain(Value):
    kind: Literal["gain"] = "gain"
    model: str
    what: Literal["experience", "scars"]
    amount: int


class Tally(Value):
    """Adds to one of the model's counters, such as its kills."""

    kind: Literal["tally"] = "tally"
    model: str
    counter: str
    amount: int


class Adjust(Value):
    """Adds to one characteristic of the model's profile."""

    kind: Literal["adjust"] = "adjust"
    model: str
    characteristic: str
    amount: int


class Mark(Value):
    kind: Literal["mark"] = "mark"
    model: str
    what: Literal["tags", "skills", "injuries"]
    name: str
    lost: bool = False


class Equip(Value):
    """An item comes to a model, or to the arsenal when no model is named."""

    kind: Literal["equip"] = "equip"
    model: str | None = None
    item: Item
    lost: bool = False


class Remove(Value):
    kind: Literal["remove"] = "remove"
    model: str
    fate: str
    leaves_kit: bool = False


class Revive(Value):
    kind: Literal["revive"] = "revive"
    model: str


class Funds(Value):
    kind: Literal["funds"] = "funds"
    amounts: Money
    reason: str = ""


class Detail(Value):
    kind: Literal["detail"] = "detail"
    name: str
    value: int | str


class Hold(Value):
    kind: Literal["hold"] = "hold"
    topic: str
    name: str
    lost: bool = False


class Christen(Value):
    """Names a warband that was founded without a name."""

    kind: Literal["christen"] = "christen"
    name: str


class Conclude(Value):
    """The steps that follow a game are done, so they cannot be done again."""

    kind: Literal["conclude"] = "conclude"
    on_paper: bool = False
    undone_rolls: int = 0
    """How many rolls the app made that the player then undid."""


Change = Annotated[
    Recruit
    | Amend
    | Serve
    | Gain
    | Tally
    | Adjust
    | Roll
    | Mark
    | Equip
    | Remove
    | Revive
    | Funds
    | Detail
    | Hold
    | Christen
    | Conclude,
    Field(discriminator="kind"),
]


def counting(model: str, counter: str, amount: int) -> Gain | Tally:
    if counter in COUNTERS_AS_FIELDS:
        return Gain.model_validate({"model": model, "what": counter, "amount": amount})
    return Tally(model=model, counter=counter, amount=amount)


def subject(change: Change) -> str | None:
    """The id of the model that `change` concerns."""
    if isinstance(change, Funds | Detail | Hold | Christen | Conclude):
        return None
    return change.model.id if isinstance(change, Recruit) else change.model


def obstacle(warband: Warband, change: Change) -> Message | None:
    """Why `change` would do nothing to `warband`."""
    model_id = subject(change)
    model = warband.model(model_id or "")
    fallen = warband.casualty(model_id or "")
    if isinstance(change, Recruit):
        return (
            later("{name} has already been recruited.", name=change.model.name) if model or fallen else None
        )
    if isinstance(change, Revive):
        return None if fallen else later("That model is not among the fallen.")
    if fallen:
        return later("{name} is no longer on the roster.", name=fallen.model.name)
    if model_id is not None and model is None:
        return later("That model is not on the roster.")
    if (
        isinstance(change, Equip)
        and change.lost
        and change.item not in (model.kit if model else warband.arsenal)
    ):
        return later("There is no {item} to give up.", item=change.item.name)
    return None


def apply(warband: Warband, change: Change, game: int | None = None) -> Warband:
    if obstacle(warband, change):
        return warband
    model = warband.model(subject(change) or "")
    if model is None:
        return warband.model_copy(update=_warband_update(warband, change))
    if isinstance(change, Remove):
        fallen = Fallen(model=model, fate=change.fate, game=game, left_kit=change.leaves_kit)
        update = {
            "models": _without(warband.models, model),
            "fallen": (*warband.fallen, fallen),
            "arsenal": warband.arsenal + (model.kit if change.leaves_kit else ()),
        }
        return warband.model_copy(update=update)
    if isinstance(change, Equip):
        changed = with_kit(model, _toggled(model.kit, change.item, change.lost), warband)
    else:
        changed = model.model_copy(update=_model_update(model, change))
    models = tuple(changed if each is model else each for each in warband.models)
    cards = kit_cards(changed) if isinstance(change, Amend) else {}
    former = warband.former_profiles
    if isinstance(change, Adjust):
        former = former | {model.id: (*former.get(model.id, ()), model.profile)}
    return warband.model_copy(
        update={"models": models, "known_kit": warband.known_kit | cards, "former_profiles": former}
    )


def apply_all(warband: Warband, changes: Iterable[Change], game: int | None = None) -> Warband:
    for change in changes:
        warband = apply(warband, change, game)
    return warband


def amendment(old: Model, new: Model) -> list[Change]:
    """What turns `old` into `new`, leaving its record of games and deeds alone."""
    names = Amend.model_fields.keys() - {"kind", "model"}
    fields = {name: getattr(new, name) for name in names if getattr(new, name) != getattr(old, name)}
    return [Amend(model=old.id, **fields)] if fields else []


def _model_update(model: Model, change: Change) -> dict[str, Any]:
    match change:
        case Amend():
            return change.fields
        case Serve():
            return {"games": model.games + 1, "deeds": model.deeds + change.deeds}
        case Gain():
            return {change.what: max(0, getattr(model, change.what) + change.amount)}
        case Tally():
            count = max(0, model.counters.get(change.counter, 0) + change.amount)
            return {"counters": total([model.counters | {change.counter: count}])}
        case Adjust():
            return {"profile": model.adjusted(change.characteristic, change.amount)}
        case Roll():
            return {}
        case Mark():
            names = getattr(model, change.what)
            if change.what == "tags" and change.name in names and not change.lost:
                return {}
            return {change.what: _toggled(names, change.name, change.lost)}
    raise AssertionError(change)


def _warband_update(warband: Warband, change: Change) -> dict[str, Any]:
    match change:
        case Recruit():
            known_kit = warband.known_kit | kit_cards(change.model)
            return {"models": _joined(warband, change.model), "known_kit": known_kit}
        case Revive():
            return _revival(warband, next(f for f in warband.fallen if f.model.id == change.model))
        case Equip():
            return {"arsenal": _toggled(warband.arsenal, change.item, change.lost)}
        case Funds():
            return {"strongbox": total([warband.strongbox, change.amounts])}
        case Detail():
            return {"details": warband.details | {change.name: change.value}}
        case Hold():
            held = _toggled(warband.holdings.get(change.topic, ()), change.name, change.lost)
            return {"holdings": warband.holdings | {change.topic: held}}
        case Christen() | Conclude():
            return {}
    raise AssertionError(change)


def _revival(warband: Warband, fallen: Fallen) -> dict[str, Any]:
    """A model that left its kit behind gets back whatever of it is still in the arsenal."""
    model, arsenal = fallen.model, warband.arsenal
    if fallen.left_kit:
        kit = []
        for item in model.kit:
            if item in arsenal:
                kit.append(item)
                arsenal = _without(arsenal, item)
        model = with_kit(model, kit, warband)
    return {"models": _joined(warband, model), "fallen": _without(warband.fallen, fallen), "arsenal": arsenal}


def _joined(warband: Warband, model: Model) -> tuple[Model, ...]:
    name = free_name(model.name, (other.name for other in warband.models))
    return (*warband.models, model.model_copy(update={"name": name}))


def _toggled(values: tuple[T, ...], value: T, lost: bool) -> tuple[T, ...]:
    return _without(values, value) if lost else (*values, value)


def _without(values: tuple[T, ...], value: T) -> tuple[T, ...]:
    return tuple(unmatched(values, [value]))
