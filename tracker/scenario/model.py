"""A whole scenario, after its file has been merged with its system's."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainValidator, ValidationInfo, WithJsonSchema, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from tracker.i18n import _
from tracker.scenario.decks import Deck
from tracker.scenario.fields import Formula, Id, Inches, Part, Point, Span, Text
from tracker.scenario.helpers import Helper
from tracker.scenario.roster import Roster
from tracker.scenario.steps import Block, Detail, Input
from tracker.scenario.story import StoryNames
from tracker.scenario.traits import RollTable, Trait
from tracker.scenario.units import Neutral, OwnState

FORMAT_VERSION = 1
MAX_SIDES = 6
MAX_MINUTES = 600
Stage = Literal["setup", "turn", "end", "result"]


def _side_count(written: object) -> int | str:
    match = re.fullmatch(rf"([1-{MAX_SIDES}])(?:\.0)? *(?:[-–] *([1-{MAX_SIDES}]))?", str(written).strip())
    if not match or (match[2] or match[1]) < match[1]:
        raise ValueError(
            _("A game has from 1 to {limit} sides. Write a number, or a range such as 3-6.", limit=MAX_SIDES)
        )
    return f"{match[1]}-{match[2]}" if match[2] else int(match[1])


def _team_count(written: object) -> int:
    text = str(written).strip().lower()
    if text in ("yes", "true", "no", "false"):
        return text in ("yes", "true")
    if not re.fullmatch(f"[1-{MAX_SIDES}]", text):
        raise ValueError(_("Write the number of teams, or yes to let the players form them as they like."))
    return int(text)


def _schema(*types: str) -> WithJsonSchema:
    return WithJsonSchema({"type": ["integer", *types], "minimum": 1, "maximum": MAX_SIDES})


class Table(Part):
    width: float = Field(ge=1, le=1000)
    """From west to east."""
    depth: float = Field(ge=1, le=1000)
    """From south to north."""
    unit: Literal["inches", "cm"] = "inches"
    """What the map's distances are measured in."""
    note: Text = ""
    """A line under the map."""


class Zone(Part):
    title: Text
    """Its name on the map."""
    rect: tuple[Inches, Inches, Inches, Inches] | None = None
    """West, south, east and north, in inches."""
    polygon: list[Point] = Field(default=[], max_length=100)
    """Its corners, each as [x, y]."""
    owner: Formula | None = None
    """The side that sits at its edge."""
    when: Formula | None = None
    """It is drawn only if this holds."""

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
    """Its name in the legend."""
    symbol: str = "{label}"
    """`{label}` stands for the marker's label. An empty symbol is not drawn."""
    reach: Inches = 0
    """The radius of an area drawn round it."""


class Quota(Part):
    zone: Id
    """The zone's id."""
    min: int = Field(default=0, ge=0)
    """The fewest markers in it."""
    max: int | None = Field(default=None, ge=0)
    """The most."""


class MarkerKind(Part):
    title: Text
    """What one is called."""
    symbol: str = "{label}"
    """How one is drawn, if it has no states."""
    states: dict[Id, MarkerState] = {}
    """A new marker is in the first of these."""
    values: dict[Id, Formula] = {}
    """Each marker's own values, as they start."""
    at: list[Point] = Field(default=[], max_length=200)
    """A marker starts at each of these points."""
    size: Point | None = None
    """Width and depth, for a piece of terrain."""
    radius: Inches = 0.5
    """Counts when it must be wholly in a zone."""
    limits: list[Quota] = []
    """The zones that they are placed in."""
    apart: Inches = 0
    """They are placed over this far from each other."""
    from_edge: Inches = 0
    """They are placed over this far from the edges."""

    @cached_property
    def all_states(self) -> dict[str, MarkerState]:
        return self.states or {"placed": MarkerState.model_construct(title=self.title, symbol=self.symbol)}


class Tag(Part):
    title: Text
    """Its name."""
    aka: list[str] = []
    """Other spellings that players may type."""
    grants: list[Id] = []
    """Tags that come with it."""
    levels: bool = False
    """It is written with a number after it."""


class Tracker(Part):
    """A value of each unit that players change on the board. Formulas read it like any unit value."""

    title: Text
    """Its name."""
    kind: Literal["counter", "yes-no"] = "counter"
    """A counter starts at 0 and a yes-no at no, unless `unit-values` says otherwise."""
    max: Formula = "99"
    """The most that a counter holds for `unit`."""
    when: Formula | None = None
    """Whether `unit` has it."""
    reset: Literal["turn-start"] | None = None
    """It goes back to 0 or no as each turn begins, and its changes are not logged."""
    keep: bool = False
    """In a campaign, what it holds at the end is added to the model's counter of the same name."""
    symbol: str = Field(default="•", min_length=1, max_length=1)
    """How the board draws it."""
    key: str = Field(default="", pattern="^[a-z]?$")
    """The letter that changes it for the unit under the cursor."""


class Clock(Part):
    kind: Literal["turn", "chess"] = "turn"
    """A turn timer starts afresh for each side in turn. A chess clock gives each side time for the game."""
    minutes: float = Field(ge=0.1, le=MAX_MINUTES)
    """The time for one turn, or for one side."""


class Keyword(Part):
    title: Text
    """The word as cards have it."""
    aka: list[str] = []
    """Other spellings."""
    text: Text
    """What it does."""


class Deed(Part):
    title: Text
    """Its name."""
    text: Text = ""
    """What it takes."""
    points: int = 1
    """What it is worth."""
    when: Formula | None = None
    """Whether `side` may claim it."""
    only_if: Formula | None = None
    """The game has the deed only if this holds when it starts."""
    values: dict[Id, Formula] = {}
    """Its own values."""


class Page(Part):
    title: Text
    """The heading."""
    text: Text
    """The rule."""
    details: list[Detail] = []
    """More lines, which are worked out when the page is read. The table sheet leaves them out."""
    on_paper: Text | None = None
    """What the table sheet prints in its place."""
    general: bool = False
    """A rule of the whole system, shown after the scenario's own."""


class Action(Part):
    title: Text
    """Its name in the menu."""
    short: Text = ""
    """Its name in the key bar."""
    key: str = Field(default="", pattern="^[a-z]?$")
    """The letter that starts it."""
    when: Formula | None = None
    """It is offered only if this holds."""
    during: list[Stage] = ["turn"]
    """The stages of a game in which it is offered."""
    do: Block
    """Its steps."""


class Scenario(Part):
    format: int = Field(default=FORMAT_VERSION, ge=1, le=FORMAT_VERSION)
    """The version of this file format."""
    id: Id
    """Taken from the file's name."""
    system: Id
    """The id of the game system."""
    system_title: Text = ""
    """Taken from the system's title."""
    title: Text
    """The name that players see."""
    summary: Text = ""
    """A sentence for the list of scenarios."""
    featured: bool = False
    """Listed before its system's other scenarios."""
    kind: Literal["battle", "post-game"] | None = None
    """Without it, one side and no turns make a post-game, and anything else is a battle."""
    sides: Annotated[int | str, PlainValidator(_side_count), _schema("string")] = 2
    """How many players take part, such as 2 or 3-6."""
    teams: Annotated[int, PlainValidator(_team_count), _schema("string", "boolean")] = False
    """How many even teams they form; 1 is a co-operative game. With yes they form teams as they like."""
    turns: Span | None = None
    """The length, such as 5 or 5-6. The game ends after the highest."""
    rules: dict[Id, Page] = {}
    """Pages that players can read during a game."""
    options: dict[Id, Input] = {}
    """Settings that are chosen when a game starts."""

    roles: dict[Id, Text] = {}
    """Roles and their titles, for an assign step."""
    threshold_percent: dict[Id, Annotated[int, Field(ge=1, le=1000)]] = {}
    """Roles that field only a part of a campaign's threshold, such as {defender: 50}."""
    tags: dict[Id, Tag] = {}
    """Special rules that units can have."""
    unit_title: Text = ""
    """What an unnamed unit is called."""
    unit_states: dict[Id, Text] = {}
    """The titles of standing, down, out, reserve and benched."""
    own_states: dict[Id, OwnState] = {}
    """More states, such as stunned, each with how it counts."""
    neutrals: dict[Id, Neutral] = {}
    """The kinds of model that belong to no side."""
    values: dict[Id, Formula] = {}
    """Names and their starting values."""
    side_values: dict[Id, Formula] = {}
    """Values that each side has."""
    unit_values: dict[Id, Formula] = {}
    """Values that each unit has."""
    trackers: dict[Id, Tracker] = {}
    """What the board counts or ticks for each unit."""
    profile: list[Text] = []
    """The characteristics on a unit's card, for one that is typed in."""
    keywords: dict[Id, Keyword] = {}
    """Words on cards that the system can explain."""
    from_campaign: list[Id] = []
    """The side values and unit values that a campaign fills in from the warband."""
    deed_values: dict[Id, Formula] = {}
    """Values that each deed has."""
    tables: dict[Id, Any] = {}
    """Any data, for formulas to look up."""
    decks: dict[Id, Deck] = {}
    """Decks of cards, and bags of dice or tokens."""
    roster: Roster | None = None
    """What the system's warbands and models have."""
    roll_tables: dict[Id, RollTable] = {}
    """Tables for a roll-on step."""
    traits: dict[Id, Trait] = {}
    """Injuries, skills, items and boons that are not rows of a roll table."""
    trait_values: dict[Id, Any] = {}
    """Values that each trait and row has."""
    deeds: dict[Id, Deed] = {}
    """Feats that one side can claim once."""
    shared_deeds: dict[Id, Deed] = {}
    """Deeds that count only where a scenario lists them, as `sniper: shared`."""
    shared_rules: dict[Id, Page] = {}
    """Pages that show only where a scenario lists them, as `reinforcements: shared`."""

    table: Table | None = None
    """The size of the battlefield. Without it there is no map."""
    zones: dict[Id, Zone] = {}
    """Areas on the map."""
    markers: dict[Id, MarkerKind] = {}
    """The kinds of marker."""
    status: list[Detail] = []
    """Lines that stay on the screen."""
    clock: Clock | None = None
    """The game begins with this clock set, and paused."""

    procedures: dict[Id, Block] = {}
    """Named lists of steps, for a use step."""
    actions: dict[Id, Action] = {}
    """What players can start themselves."""
    helpers: dict[Id, Helper] = {}
    """Rule helpers."""
    setup: Block = []
    """Steps before the first turn."""
    turn_start: Block = []
    """Steps at the start of each turn."""
    turn: Block = []
    """The step at which a turn is played."""
    turn_end: Block = []
    """Steps at the end of each turn."""
    game_end: Block = []
    """Steps after the last turn."""
    after_action: Block = []
    """Steps after every action."""
    from_story: SkipJsonSchema[StoryNames | None] = None
    """What a story campaign declares. The app fills it in."""

    @model_validator(mode="after")
    def _a_post_game_has_one_side_and_no_turns(self) -> Self:
        if self.kind == "post-game":
            self.sides, self.turns = 1, "0"
        return self

    @field_validator("teams")
    @classmethod
    def _every_team_has_a_side(cls, teams: int, info: ValidationInfo) -> int:
        needed = 2 if teams is True else teams
        if needed > int(str(info.data.get("sides", MAX_SIDES))[0]):
            raise ValueError(_("There are more teams than sides."))
        return teams

    @property
    def least_sides(self) -> int:
        return int(str(self.sides)[0])

    @property
    def most_sides(self) -> int:
        return int(str(self.sides)[-1])

    @property
    def usual_teams(self) -> int:
        """How many teams the sides form, unless the players choose otherwise."""
        return 2 if self.teams is True else int(self.teams)

    @property
    def is_cooperative(self) -> bool:
        return self.teams == 1 and self.teams is not True

    @property
    def is_post_game(self) -> bool:
        return self.kind == "post-game" if self.kind else (self.sides, self.turns) == (1, "0")

    @property
    def is_scene(self) -> bool:
        return bool(self.from_story and self.from_story.is_scene)

    @property
    def is_battle(self) -> bool:
        return not (self.is_post_game or self.is_scene)
