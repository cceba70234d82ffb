"""What each key does to the model under the board's cursor."""

from collections.abc import Iterator
from dataclasses import dataclass

from tracker.engine.commands import Track
from tracker.engine.game_view import ACTIVATED, GameView, UnitView
from tracker.i18n import _

# A second key that does the same: + needs Shift, and many laptops have no Del.
TWIN_KEYS = {"equals_sign": "plus", "backspace": "delete"}


@dataclass(frozen=True)
class Control:
    label: str
    changes: dict[str, Track]
    """By key: one for a tick or a state, and two for a counter, which goes up and down."""


def controls_of(view: GameView, unit: UnitView) -> Iterator[Control]:
    """Keys follow the order of the system's trackers, so they are the same for every model."""
    digits, counters = list("123456789"), 0
    for tracker in view.trackers:
        counters += tracker.is_counter
        if tracker.key:
            keys = [tracker.key, tracker.key.upper()]
        elif tracker.id == ACTIVATED:
            keys = ["space"]
        elif tracker.is_counter and counters == 1:
            keys = ["plus", "minus"]
        else:
            keys = [digits.pop(0) if digits else "" for _key in range(1 + tracker.is_counter)]
        if tracker.id not in unit.trackers or not all(keys):
            continue
        if tracker.is_counter:
            changes = [Track(unit.id, add={tracker.id: step}) for step in (1, -1)]
        else:
            changes = [Track(unit.id, set={tracker.id: not unit.trackers[tracker.id]})]
        yield Control(tracker.title, dict(zip(keys, changes, strict=False)))
    yield from _state_controls(view, unit, digits)


def _state_controls(view: GameView, unit: UnitView, free_digits: list[str]) -> Iterator[Control]:
    """Each key puts a model in its state, or takes it back out. It confirms a guess from a headcount."""

    def control(key: str, label: str, state: str) -> Control:
        return Control(label[:1].upper() + label[1:], {key: Track(unit.id, set={"state": state})})

    known = "" if unit.guessed else unit.exact_state
    if unit.state == "reserve":
        yield control("delete", _("Bring on"), "standing")
        return
    # The scenario's own states take the keys beside 0.
    for key, state in zip(reversed(free_digits), view.own_states, strict=False):
        if known == state:
            yield control(key, _("Not {state}", state=view.unit_states[state]), "standing")
        else:
            yield control(key, view.unit_states[state], state)
    if known == "down":
        yield control("0", _("Stand up"), "standing")
    elif "down" in view.unit_states:
        yield control("0", view.unit_states["down"], "down")
    if known == "out":
        yield control("delete", _("Bring back"), "standing")
    else:
        yield control("delete", view.unit_states["out"], "out")
