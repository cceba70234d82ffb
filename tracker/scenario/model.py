"""A whole scenario, after its file has been merged with its system's."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from tracker.i18n import _
from tracker.scenario.fields import Formula, Id, Inches, Part, Point, Span, Text
from tracker.scenario.helpers import Helper
from tracker.scenario.steps import Block, Detail, Input

FORMAT_VERSION = 1
Stage = Literal["setup", "turn", "end", "result"]


class Table(Part):
    width: Inches = Field(ge=1)
    depth: Inches = Field(ge=1)
    note: Text = ""


class Zone(Part):
    title: Text
    rect: tuple[Inches, Inches, Inches, Inches] | None = None
    polygon: list[Point] = Field(default=[], max_length=100)
    owner: Formula | None = None
    when: Formula | None = None

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if bool(self.rect) == bool(self.polygon) or len(self.outline) < 3:
            raise ValueError(_("A zone needs either a rect or a polygon of three or more points."))
        return self

    @property
    def outline(self) -> tuple[tuple[float, float], ...]:
        if self.rect is None:
            return tuple(self.polygon)
        west, south, east, north = self.rect
        return (west, south), (east, south), (east, north), (west, north)


class MarkerState(Part):
    title: Text
    symbol: str = "{label}"
    """`{label}` stands for the marker's label. An empty symbol is not drawn."""
    reach: Inches = 0


class Quota(Part):
    zone: Id
    min: int = Field(default=0, ge=0)
    max: int | None = Field(default=None, ge=0)


class MarkerKind(Part):
    title: Text
    symbol: str = "{label}"
    states: dict[Id, MarkerState] = {}
    """A new marker is in the first of these."""
    values: dict[Id, Formula] = {}
    at: list[Point] = Field(default=[], max_length=200)
    size: Point | None = None
    radius: Inches = 0.5
    limits: list[Quota] = []
    apart: Inches = 0
    from_edge: Inches = 0

    @property
    def all_states(self) -> dict[str, MarkerState]:
        return self.states or {"placed": MarkerState.model_construct(title=self.title, symbol=self.symbol)}


class Tag(Part):
    title: Text
    aka: list[str] = []
    grants: list[Id] = []
    levels: bool = False
    """It is written with a number after it."""


class Deed(Part):
    title: Text
    text: Text = ""
    points: int = 1
    when: Formula | None = None
    """Whether `side` may claim it."""
    values: dict[Id, Formula] = {}


class Page(Part):
    title: Text
    text: Text
    general: bool = False
    """A rule of the whole system, shown after the scenario's own."""


class Action(Part):
    title: Text
    short: Text = ""
    key: str = Field(default="", pattern="^[a-z]?$")
    when: Formula | None = None
    during: list[Stage] = ["turn"]
    do: Block


class Scenario(Part):
    format: int = Field(default=FORMAT_VERSION, ge=1, le=FORMAT_VERSION)
    id: Id
    system: Id
    system_title: Text = ""
    title: Text
    summary: Text = ""
    featured: bool = False
    """Listed before its system's other scenarios."""
    sides: int = Field(default=2, ge=1, le=2)
    turns: Span | None = None
    rules: dict[Id, Page] = {}
    options: dict[Id, Input] = {}

    roles: dict[Id, Text] = {}
    tags: dict[Id, Tag] = {}
    unit_title: Text = ""
    unit_states: dict[Id, Text] = {}
    values: dict[Id, Formula] = {}
    side_values: dict[Id, Formula] = {}
    unit_values: dict[Id, Formula] = {}
    deed_values: dict[Id, Formula] = {}
    tables: dict[Id, Any] = {}
    deeds: dict[Id, Deed] = {}
    shared_deeds: dict[Id, Deed] = {}
    """Deeds that count only where a scenario lists them, as `sniper: shared`."""
    shared_rules: dict[Id, Page] = {}
    """Pages that show only where a scenario lists them, as `reinforcements: shared`."""

    table: Table | None = None
    zones: dict[Id, Zone] = {}
    markers: dict[Id, MarkerKind] = {}
    status: list[Detail] = []

    procedures: dict[Id, Block] = {}
    actions: dict[Id, Action] = {}
    helpers: dict[Id, Helper] = {}
    setup: Block = []
    turn_start: Block = []
    turn: Block = []
    turn_end: Block = []
    game_end: Block = []
    after_action: Block = []
