"""A game as somebody may see it, in the present language. Only what is listed here ever leaves the engine."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from tracker.engine.clock_view import ClockView
from tracker.engine.events import Result, Verdict
from tracker.engine.map_view import MapView, MarkerView
from tracker.engine.prompt_view import PromptView
from tracker.engine.seats import TABLE, Seat
from tracker.i18n import _
from tracker.scenario.values import Value


@dataclass(frozen=True, repr=False)
class Viewer:
    """Somebody who looks at a game, and the secrets that they may see, by key."""

    secrets: Mapping[str, Value] = field(default_factory=dict)
    seat: Seat = TABLE
    """Decides which prompt is shown when several wait, and what can be undone."""


PUBLIC = Viewer()
ACTIVATED = "activated"
NEUTRALS = "0"


@dataclass(frozen=True)
class UnitView:
    name: str
    state: str
    state_title: str
    tags: tuple[str, ...]
    member: str
    guessed: bool
    """Its state is only inferred from a headcount, which does not say who fell."""
    id: str = ""
    """The same for the whole game."""
    trackers: Mapping[str, int | bool] = field(default_factory=dict)
    """The value of each tracker that this unit has, by id."""
    kills: int = 0
    felled_by: str | None = None
    """The id of the unit that put it out, if the players have said."""
    own_state: str = ""
    """One of the scenario's own states, if it is in one. `state` is then what that counts as."""
    kind: str = ""
    """Which of the scenario's neutral models it is. Empty for a side's."""

    @property
    def exact_state(self) -> str:
        return self.own_state or self.state


@dataclass(frozen=True)
class TrackerView:
    id: str
    title: str
    is_counter: bool
    symbol: str
    key: str


@dataclass(frozen=True)
class ScoreView:
    turn: int
    phase: str
    points: int
    reason: str


@dataclass(frozen=True)
class SideView:
    name: str
    role: str
    role_title: str
    member: str
    score: int
    scores: tuple[ScoreView, ...]
    units: tuple[UnitView, ...]
    id: str = ""
    """The side's key, by which seats and prompts name it."""
    team: str = ""
    is_out: bool = False
    """It has left the game, or has been put out of it."""
    place: int = 0
    """Once a game of three or more enemies has ended."""

    def count(self, *states: str) -> int:
        return sum(unit.state in states for unit in self.units)

    @property
    def on_table(self) -> int:
        return self.count("standing", "down")

    @property
    def to_activate(self) -> int | None:
        """How many on the table have yet to act this turn. None if there is no `activated` tracker."""
        if not any(ACTIVATED in unit.trackers for unit in self.units):
            return None
        waiting = (unit for unit in self.units if unit.trackers.get(ACTIVATED) is False)
        return sum(unit.state in ("standing", "down") for unit in waiting)

    @property
    def reserves(self) -> int:
        return self.count("reserve")


@dataclass(frozen=True)
class DeedView:
    id: str
    title: str
    text: str
    points: int
    side: str | None
    unit: str | None


@dataclass(frozen=True)
class SecretView:
    key: str
    title: str
    owner: str
    code: str
    """The seal; empty when the players keep the secret on the table."""
    locked: bool
    readable: bool
    verdict: Verdict | None
    """None until it is opened."""
    value: str | None
    markers: tuple[tuple[str, str], ...] = ()
    """The kind and label of each marker in a value that is shown."""
    lines: tuple[str, ...] = ()
    """A value that is still shut, with a line for each card of a hand."""
    placed: tuple[MarkerView, ...] = ()
    """Markers at the secret positions that are shown."""
    owner_ids: tuple[str, ...] = ()
    """Of the sides whose secret it is."""
    can_be_reentered: bool = True


@dataclass(frozen=True)
class ActionView:
    id: str
    title: str
    short: str
    key: str
    helper: str | None = None
    """The id of the rule helper that this action runs."""


@dataclass(frozen=True)
class LogLine:
    position: int
    turn: int
    kind: str
    text: str
    undone: bool


@dataclass(frozen=True)
class GameView:
    position: int
    title: str
    turn: int
    turns: str
    phase: str
    prompt: PromptView | None
    in_action: bool
    actions: tuple[ActionView, ...]
    sides: tuple[SideView, ...]
    deeds: tuple[DeedView, ...]
    markers: tuple[MarkerView, ...]
    map: MapView | None
    secrets: tuple[SecretView, ...]
    status: tuple[str, ...]
    verdict: str
    """The result in words, once the game has ended."""
    result: Result | None
    """None until the players have confirmed it."""
    undo: str | None
    redo: str | None
    is_post_game: bool = False
    """It has no scores or board. A story's scene has none either."""
    score_notes: tuple[str, ...] = ()
    """Why the score lacks points that the players may expect."""
    trackers: tuple[TrackerView, ...] = ()
    unit_states: Mapping[str, str] = field(default_factory=dict)
    """The title of each state that a unit can be in, by id."""
    undo_step: str | None = None
    """What an undo that keeps the board would take back, if that differs from `undo`."""
    clock: ClockView | None = None
    is_scene: bool = False
    own_states: tuple[str, ...] = ()
    """Those of `unit_states` that the scenario has added."""
    neutrals: tuple[UnitView, ...] = ()

    @property
    def forces(self) -> tuple[SideView, ...]:
        """The sides, and then the neutral models as if they were one, if there are any."""
        if not self.neutrals:
            return self.sides
        return (*self.sides, SideView(_("Neutrals"), "", "", "", 0, (), self.neutrals, id=NEUTRALS))

    def unit(self, id: str) -> UnitView:
        return next(unit for side in self.forces for unit in side.units if unit.id == id)

    def map_with(self, secrets: Iterable[SecretView]) -> MapView | None:
        """The map, with the hidden markers that these secrets show."""
        placed = {(marker.kind, marker.label): marker for secret in secrets for marker in secret.placed}
        markers = tuple(placed.get((marker.kind, marker.label), marker) for marker in self.markers)
        return self.map and replace(self.map, markers=markers)

    @property
    def stage(self) -> str:
        """Such as `Turn 2 of 5`. A post-game that is under way has none."""
        if self.result:
            return _("Finished")
        if self.phase in ("game-end", "result"):
            return _("End of the game") if self.turn else ""
        if not self.turn:
            return _("Set-up") if self.turns != "0" else ""
        if self.turns and self.turns != "1+":
            return _("Turn {turn} of {turns}", turn=self.turn, turns=self.turns)
        return _("Turn {turn}", turn=self.turn)


@dataclass(frozen=True)
class PageView:
    title: str
    text: str
