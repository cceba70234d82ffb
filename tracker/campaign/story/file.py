"""A campaign file: chapters, values, factions, holdings, goals and endings."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from tracker.campaign.settings import Settings
from tracker.i18n import _
from tracker.scenario.fields import Formula, Id, Part, Span, Text
from tracker.scenario.steps import Block, Input
from tracker.scenario.story import StoryValue

FORMAT_VERSION = 1
ANY_NUMBER = "any"
NO_CHAPTER = "none"
"""On the command line and in answers, a game that is outside the story."""
MAX_CHAPTERS = MAX_HOLDINGS = 200

Ids = Annotated[
    list[str],
    BeforeValidator(lambda data: [data] if isinstance(data, str) else data),
    WithJsonSchema({"type": ["array", "string"], "items": {"type": "string"}}),
]
Overlay = Annotated[dict[str, Any], WithJsonSchema({"type": "object"})]
"""Keys of a scenario. They are checked once they have been laid over one."""


class Titled(Part):
    title: Text
    """Its name."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        return {"title": data} if isinstance(data, str) else data


class Faction(Titled):
    text: Text = ""
    """A sentence for players who are choosing a side."""


class StoryHolding(Titled):
    """A territory or another thing that a player or a faction can hold."""

    text: Text = ""
    """What it is, and what holding it brings."""
    scenario: Id | None = None
    """What is played when it is the stake."""
    links: Ids = []
    """The holdings next to it. A link works both ways."""
    at: tuple[Annotated[int, Field(ge=0, le=100)], Annotated[int, Field(ge=0, le=100)]] | None = None
    """Its column and row on the map, counted from the top left."""
    shared: bool = False
    """Several can hold it at once."""
    holder: Id | None = None
    """The faction that holds it as the campaign begins."""
    income: dict[Id, Formula] = {}
    """Currencies, points or player values that its holder gains after each chapter's game."""
    values: dict[Id, str] = {}
    """What its own holding-values start as."""


class OutcomeInput(Input):
    from_game: Formula | None = None
    """How a game that was played in the app gives the answer. Without it, players are always asked."""


class ChapterEnding(Titled):
    when: Formula | None = None
    """The first ending that holds is taken. If none does, players choose among those with no when."""
    story: Text = ""
    """What is read out."""
    do: Block = []
    """Its steps."""


class Chapter(Part):
    title: Text
    """Its name."""
    summary: Text = ""
    """A sentence for whoever chooses it."""
    story: Text = ""
    """What is read out as it begins."""
    follows: Ids = []
    """It opens once any of these is done: a chapter, or a chapter and its ending, as raid/burnt."""
    when: Formula | None = None
    """It is open only while this holds."""
    because: Text = ""
    """Tells players why it is open."""
    instead_of: Ids = []
    """Chapters that rule it out, and that it rules out. If several are open, the chooser picks one."""
    chooser: Formula | None = None
    """The player who has the say in it."""
    times: Formula = "1"
    """How often it is played, or `any`."""
    scenario: Id | None = None
    """What is played. With neither a scenario nor a stake, the chapter is an interlude."""
    stake: Formula | None = None
    """The holdings that its game can be played for."""
    options: dict[Id, Formula] = {}
    """Settles options of the scenario."""
    battle: Overlay = {}
    """Changes to the scenario, written as in a variant."""
    before: Block = []
    """Steps to run once, when it opens."""
    outcome: dict[Id, OutcomeInput] = {}
    """Values that its game hands on."""
    endings: dict[Id, ChapterEnding] = {}
    """The ways in which its game can end."""
    after: Block = []
    """Steps to run after its game."""

    @property
    def is_interlude(self) -> bool:
        return not (self.scenario or self.stake)

    @model_validator(mode="after")
    def _an_interlude_has_no_game(self) -> Self:
        if self.is_interlude and (self.outcome or self.endings or self.battle or self.options):
            raise ValueError(
                _("Only a chapter with a scenario or a stake has a battle, options, an outcome or endings.")
            )
        if self.is_interlude and self.times == ANY_NUMBER:
            raise ValueError(_("An interlude cannot be played any number of times. Give it a formula."))
        return self


class Goal(Titled):
    text: Text = ""
    """What it takes."""
    achieved: Formula
    """Whether `player` has done it, when the story is over."""
    points: int = Field(default=0, ge=0, le=1_000_000)
    """The campaign points that it brings."""


class Award(Part):
    title: Text
    """Its name."""
    most: Formula | None = None
    """It goes to whoever has the most of this, a formula of `player`, if that is above 0."""
    to: Formula | None = None
    """Or it goes to these players or factions."""
    points: int = Field(default=0, ge=0, le=1_000_000)
    """The campaign points that it brings."""

    @model_validator(mode="after")
    def _goes_to_somebody(self) -> Self:
        if bool(self.most) == bool(self.to):
            raise ValueError(_("An award needs either most or to."))
        return self


class Ending(Titled):
    when: Formula | None = None
    """When no chapter is left, the first ending that holds is taken."""
    at_once: bool = False
    """It ends the story as soon as it holds, though chapters are open."""
    winner: Formula | None = None
    """The players or the faction that win the campaign."""
    story: Text = ""
    """What is read out."""
    awards: list[Award] = []
    """Awards that only this ending has."""
    do: Block = []
    """Its steps."""


class StoryFile(Part):
    format: int = Field(default=FORMAT_VERSION, ge=1, le=FORMAT_VERSION)
    """The version of this file format."""
    system: Id
    """The id of the game system."""
    title: Text
    """The name that players see."""
    summary: Text = ""
    """A sentence for the list of campaign files."""
    story: Text = ""
    """The prologue."""
    players: Span = "2-8"
    """How many it is written for, such as 2 or 4-8."""
    branches: Literal["club", "table"] = "club"
    """Whether the whole club goes through one story, or each table through its own."""
    settings: Settings = Settings()
    """What differs from the system's campaign rules, such as the season's length."""
    values: dict[Id, StoryValue] = {}
    """The campaign's values."""
    player_values: dict[Id, StoryValue] = {}
    """Values that each player has."""
    faction_values: dict[Id, StoryValue] = {}
    """Values that each faction has."""
    holding_values: dict[Id, StoryValue] = {}
    """Values that each holding has."""
    factions: dict[Id, Faction] = Field(default={}, max_length=20)
    """The sides of the story. Each player fights for one."""
    held_by: Literal["player", "faction"] = "player"
    """Who holds a holding that is handed to a player."""
    holdings: dict[Id, StoryHolding] = Field(default={}, max_length=MAX_HOLDINGS)
    """Territories and other things that can be held."""
    joining: Block = []
    """Steps for each `player` who joins."""
    goals: dict[Id, Goal] = {}
    """Each player seals one on joining. They are opened when the story is over."""
    battle: Overlay = {}
    """Changes to every chapter's scenario."""
    post_game: Overlay = {}
    """Changes to the system's post-game."""
    tables: dict[Id, Any] = {}
    """Any data, for formulas to look up."""
    procedures: dict[Id, Block] = {}
    """Named lists of steps, for a use step."""
    chapters: dict[Id, Chapter] = Field(min_length=1, max_length=MAX_CHAPTERS)
    """The story's games and interludes."""
    endings: dict[Id, Ending] = {}
    """The ways in which the story can end."""
    awards: list[Award] = []
    """Awards that every ending has."""
