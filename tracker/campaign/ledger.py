"""A campaign's ledger: everything but the games themselves, in the order it was written.

Nothing is ever changed or removed. An entry is known by its position, counted from 1, and so are the player
and the warband that an entry brings in. Games are named by uid, which is the same in every save.

Positions differ between saves, and after a merge they do not say which entry came first: `Record.order`
does. A field that holds one has the type `Position`, which is all that a new fact needs to merge.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from math import inf
from typing import Annotated, Literal, get_args

from pydantic import Field, JsonValue, field_validator

from tracker.campaign.references import Position, Renumber
from tracker.campaign.settings import Amount, Count, Data, GameNumber, Settings
from tracker.campaign.warband.changes import Change
from tracker.i18n import Message
from tracker.scenario.values import Simple

Remainder = Literal["bye", "forfeit", "substitute"]
LARGEST_TABLE = 6
StoryRemedy = Literal["keep", "redo", "rewind"]
SceneKind = Literal["joining", "choice", "opening", "placing", "closing", "goal", "ending"]
HOUSE_FILE = re.compile(r"^\w[\w -]{0,79}/(parts/)?\w[\w .-]{0,99}\.(yaml|yml|po)\Z")
"""Compiled, so that pydantic uses `re`. Its own engine would need 19 MB for this pattern."""


class Noted(Data):
    note: str = ""


class RulesAgreed(Noted):
    kind: Literal["rules"] = "rules"
    settings: Settings
    from_game: GameNumber = 1
    """Each player's earlier games keep the points that earlier rules gave them."""


class HouseRulesAdopted(Noted):
    """A system that extends the campaign's own is played from one game on. Its files travel with it."""

    kind: Literal["house-rules"] = "house-rules"
    system: str
    title: str
    from_game: GameNumber = 1
    files: dict[Annotated[str, Field(pattern=HOUSE_FILE)], str] = Field(default={}, max_length=200)
    """The texts, by their paths in a folder of scenarios. With none, the campaign's own system is back."""


class PlayerJoined(Noted):
    kind: Literal["joined"] = "joined"
    name: str
    replaces: Position | None = None
    """The player whose remaining games this substitute plays."""


class PlayerWithdrew(Noted):
    kind: Literal["withdrew"] = "withdrew"
    player: Position
    remainder: Remainder = "bye"
    struck: bool = False
    """The player's games count for nobody, until the player returns."""


class PlayerReturned(Noted):
    kind: Literal["returned"] = "returned"
    player: Position


class WarbandFounded(Noted):
    """Retires the warband that the player had until now."""

    kind: Literal["founded"] = "founded"
    player: Position
    name: str = ""
    funds: dict[str, Amount] = Field(default_factory=dict)
    experience: Count = 0
    """A latecomer's experience, to be shared among models."""
    head_start: Count = 0
    """The games that the season's busiest player had played by then."""


class WarbandResumed(Noted):
    """A retired warband is taken up again, and the one in use is retired."""

    kind: Literal["resumed"] = "resumed"
    warband: Position


class PlayersMerged(Noted):
    """Two spellings are one person. All that `player` has, before or after this entry, belongs to `into`."""

    kind: Literal["merged"] = "merged"
    player: Position
    into: Position
    warband: Position
    """The one in use from here on."""
    absorbed: Position | None = None
    """A warband with no roster, whose games and gains go to the one in use."""


class WarbandChanged(Noted):
    kind: Literal["warband"] = "warband"
    warband: Position
    change: Change
    game: str | None = None
    in_battle: bool = False
    """It happened in the game itself rather than in its post-game, and stands only while the game counts."""


class PointsAwarded(Noted):
    """Campaign points from outside a result: a handicap, a penalty, a find. The note is their label."""

    kind: Literal["points"] = "points"
    player: Position
    points: Amount
    day: date | None = None
    """None for the day of the game, or else the day on which it was written."""
    game: str | None = None


class GameSetAside(Noted):
    """An extra game that counts for the opponent alone."""

    kind: Literal["set-aside"] = "set-aside"
    player: Position
    game: str


class Table(Data):
    players: Annotated[tuple[Position, ...], Field(min_length=2, max_length=LARGEST_TABLE)]
    scenario: str | None = None
    face: int | None = None
    """The roll on the schedule, if there was one."""
    chapter: str | None = None
    stake: str | None = None


class NightPlanned(Noted):
    """Takes the place of any earlier plan for the same round."""

    kind: Literal["night"] = "night"
    day: date
    earlier_games: tuple[str, ...] = ()
    """Those of the day's earlier rounds."""
    absent: tuple[Position, ...] = ()
    tables: tuple[Table, ...] = ()
    bye: Position | None = None
    largest: Annotated[int, Field(ge=2, le=LARGEST_TABLE)] = 2
    """One table may seat up to this many. With more than two, nobody needs a bye."""


class ResultsImported(Noted):
    """Remembers rows as a file had them, so that a game corrected since is not imported again."""

    kind: Literal["imported"] = "imported"
    fingerprints: dict[str, str]
    """By game."""


class Price(Data):
    name: str
    is_model: bool = False
    cost: dict[str, Amount] = Field(default_factory=dict)
    tags: tuple[str, ...] = ()
    faction: str = ""


class PricesListed(Noted):
    """The club's price list, which takes the place of any earlier one."""

    kind: Literal["prices"] = "prices"
    prices: tuple[Price, ...]


class StoryAdopted(Noted):
    """The campaign's file of chapters. It takes the place of any earlier one."""

    kind: Literal["story"] = "story"
    id: str
    data: str
    """The file's contents and translations, as JSON."""


class StoryChange(Data):
    """Of a value if it has a `name`, and otherwise of who holds `holding`.

    A value that belongs to no player, faction or holding is the campaign's own.
    """

    player: Position | None = None
    faction: str | None = None
    holding: str | None = None
    name: str | None = None
    to: Simple | None = None
    add: Amount = 0
    lost: bool = False


class StoryChanged(Noted):
    """By a battle, by a post-game, or by hand."""

    kind: Literal["story-change"] = "story-change"
    change: StoryChange
    game: str | None = None
    in_battle: bool = False


class ChapterNamed(Noted):
    """What was entered with a paper result. It is taken up when the story has got as far as that game."""

    kind: Literal["chapter-named"] = "chapter-named"
    game: str
    chapter: str | None = None
    stake: str | None = None
    outcome: dict[str, Simple] = Field(default_factory=dict)


class ChapterBegan(Noted):
    """Says what a game is to the story. With no chapter, it is an ordinary game."""

    kind: Literal["chapter"] = "chapter"
    game: str
    chapter: str | None = None
    stake: str | None = None
    chooser: Position | None = None
    told: Message | None = None


class StoryClosed(Noted):
    """The players end the story where it stands, though chapters are open."""

    kind: Literal["story-closed"] = "story-closed"


class AwardGiven(Data):
    title: Message
    players: tuple[Position, ...]
    points: Amount = 0


class ScenePlayed(Noted):
    """The steps between games, and all that they decided. A correction elsewhere never changes it."""

    kind: Literal["scene"] = "scene"
    scene: SceneKind
    subject: str = ""
    """The id of its chapter, or of the story's ending."""
    table: tuple[Position, ...] = ()
    """Whose it was. Empty if it was the whole club's."""
    number: Count = 0
    """How often an interlude had been played before."""
    game: str | None = None
    log: str = ""
    """The uid of its own log."""
    chooser: Position | None = None
    chosen: str = ""
    """The chapter that was picked, the ending that the game had, or the goal that was opened."""
    winners: tuple[Position, ...] = ()
    sides: tuple[Position, ...] = ()
    result: tuple[Amount, ...] = ()
    """The game's players and its result, as they stood when the story last took notice of them."""
    outcome: dict[str, Simple] = Field(default_factory=dict)
    answers: dict[str, JsonValue] = Field(default_factory=dict)
    """By step, to work out what another result would have led to."""
    told: Message | None = None
    changes: tuple[StoryChange, ...] = ()
    awards: tuple[AwardGiven, ...] = ()
    paid: tuple[Position, ...] = ()
    """The entries that hold its money and campaign points."""
    in_place_of: Position | None = None
    """The voided scene that this one repeats. It takes that one's place in the story's order."""


StoryEntry = StoryAdopted | StoryClosed | StoryChanged | ChapterNamed | ChapterBegan | ScenePlayed
Fact = Annotated[
    RulesAgreed
    | HouseRulesAdopted
    | PlayerJoined
    | PlayerWithdrew
    | PlayerReturned
    | WarbandFounded
    | WarbandChanged
    | PointsAwarded
    | GameSetAside
    | NightPlanned
    | ResultsImported
    | PricesListed
    | WarbandResumed
    | PlayersMerged
    | StoryAdopted
    | StoryClosed
    | StoryChanged
    | ChapterNamed
    | ChapterBegan
    | ScenePlayed,
    Field(discriminator="kind"),
]


class Correction(Noted):
    """Puts `replacement` in the place of an earlier fact, or voids it. The note is the reason."""

    kind: Literal["correction"] = "correction"
    target: Position
    replacement: Fact | None = None


Entry = Fact | Correction


@dataclass(frozen=True)
class Record:
    position: int
    at: str
    """Empty for an entry that is only being previewed."""
    entry: Entry
    clock: int | None = None
    uid: str = ""
    """These two are the same in every save. An entry has neither until it is stored."""

    @property
    def order(self) -> tuple[float, str, int]:
        """The same in every save. An entry comes after all that its writer could see."""
        return (inf, "", self.position) if self.clock is None else (self.clock, self.uid, 0)

    @property
    def day(self) -> date:
        return datetime.fromisoformat(self.at).astimezone().date() if self.at else date.max


def in_written_order(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=lambda record: record.order)


def facts_in_force(records: Iterable[Record]) -> dict[int, Fact]:
    """The facts by position and in order, each as its latest correction left it."""
    facts: dict[int, Fact | None] = {}
    for record in in_written_order(records):
        if isinstance(record.entry, Correction):
            facts[record.entry.target] = record.entry.replacement
        else:
            facts[record.position] = record.entry
    return {position: fact for position, fact in facts.items() if fact is not None}


def extended(records: Sequence[Record], entries: Iterable[Entry], at: str) -> list[Record]:
    return [*records, *(Record(place, at, entry) for place, entry in enumerate(entries, len(records) + 1))]


def dump_entry(entry: Entry, renumber: Renumber | None = None) -> str:
    return entry.model_dump_json(context=renumber)


def load_entry(data: str) -> Entry:
    """Finds the kind first: a validator for all kinds at once takes longer to build than a season to read."""
    return _ENTRIES[_Kinded.model_validate_json(data).kind].model_validate_json(data)


_ENTRIES: dict[str, type[Entry]] = {
    each.model_fields["kind"].default: each for each in (*get_args(get_args(Fact)[0]), Correction)
}


class _Kinded(Data, extra="ignore"):
    kind: str

    @field_validator("kind")
    @classmethod
    def _is_known(cls, kind: str) -> str:
        if kind not in _ENTRIES:
            raise ValueError(kind)
        return kind
