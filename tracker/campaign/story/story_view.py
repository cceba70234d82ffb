"""A story as screens, phones and reports see it. Every text is in the reader's language."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from tracker.campaign.ledger import SceneKind
from tracker.campaign.story.corrections import Divergence
from tracker.i18n import _
from tracker.scenario.values import Simple


@dataclass(frozen=True)
class ValueView:
    id: str
    title: str
    """Empty for one that the file keeps off the screens."""
    value: Simple
    text: str


@dataclass(frozen=True)
class ChronicleEntry:
    kind: Literal["prologue", "chapter", "interlude", "choice", "goals", "ending"]
    title: str
    text: str = ""
    """What was read out as it began. A line break stands between paragraphs."""
    chapter: str = ""
    day: date | None = None
    game: int | None = None
    result: str = ""
    """The game's players, score and winner."""
    ending: str = ""
    closing_text: str = ""
    """The title of the ending that its game had, and what was read out then."""
    changes: tuple[str, ...] = ()
    table: tuple[str, ...] = ()
    """Whose story it belongs to, where each table has its own."""
    stake: str | None = None


@dataclass(frozen=True)
class OpenChapter:
    id: str
    title: str
    summary: str
    why: str
    scenarios: tuple[str, ...]
    """The ids of those that its game can be. An interlude has none."""
    chooser: str | None
    waits: bool
    """A scene is due before its game."""
    table: tuple[str, ...] = ()
    text: str = ""
    """What will be read out as its game begins, if that is known. A game on paper starts from this."""


@dataclass(frozen=True)
class DueScene:
    id: str
    """For `scenes.begin`. It is the same until the scene has been played."""
    kind: SceneKind
    title: str
    players: tuple[str, ...]
    """Whose it is."""
    game: int | None = None
    """The game that it follows."""
    is_everybodys: bool = False

    @property
    def whose(self) -> str:
        return _("everybody") if self.is_everybodys else ", ".join(self.players)


@dataclass(frozen=True)
class OfferView:
    """A game that one table could play."""

    chapter: str
    stake: str | None
    scenario: str
    title: str
    text: str
    """The chapter's summary, or what the stake brings."""
    chooser: str | None
    holders: tuple[str, ...]
    """Who has the stake now."""
    waits: bool
    """A scene has to be played first."""
    short_title: str = ""
    """The stake's, or else the chapter's."""

    @property
    def key(self) -> str:
        """Names it in a menu or a form."""
        return self.key_of(self.chapter, self.stake)

    @staticmethod
    def key_of(chapter: str, stake: str | None) -> str:
        return f"{chapter}/{stake}" if stake else chapter

    @staticmethod
    def named_by(key: str) -> tuple[str, str | None]:
        """The chapter and the stake."""
        chapter, _slash, stake = key.partition("/")
        return chapter, stake or None

    def facts(self, scenario_title: str) -> list[str]:
        held = _("held by {holders}", holders=self.holders) if self.holders else _("held by nobody")
        return [*[scenario_title] * (scenario_title != self.title), *[held] * bool(self.stake)]


@dataclass(frozen=True)
class HoldingView:
    id: str
    title: str
    text: str
    holders: tuple[str, ...]
    """Players' names, or factions' titles."""
    links: tuple[str, ...]
    at: tuple[int, int] | None
    """Column and row, from the top left."""
    scenario: str | None
    values: tuple[ValueView, ...]
    at_stake: bool
    holder_ids: tuple[str, ...]
    """Players' names, or factions' ids."""


@dataclass(frozen=True)
class FactionView:
    id: str
    title: str
    text: str
    players: tuple[str, ...]
    points: int
    """The campaign points of its players together."""
    values: tuple[ValueView, ...]
    holdings: tuple[str, ...]


@dataclass(frozen=True)
class PlayerView:
    id: int
    name: str
    faction: str | None
    """Its title."""
    values: tuple[ValueView, ...]
    holdings: tuple[str, ...]
    """Ids, the faction's among them."""
    goal: Literal["none", "sealed", "opened"]
    faction_id: str | None


@dataclass(frozen=True)
class AwardView:
    title: str
    players: tuple[str, ...]
    points: int


@dataclass(frozen=True)
class EndingView:
    id: str
    title: str
    text: str
    winners: tuple[str, ...]
    awards: tuple[AwardView, ...]


@dataclass(frozen=True)
class StoryView:
    title: str
    summary: str
    chronicle: tuple[ChronicleEntry, ...]
    done: tuple[str, ...]
    """The ids of the chapters that have been played, each once."""
    values: tuple[ValueView, ...]
    factions: tuple[FactionView, ...]
    players: tuple[PlayerView, ...]
    holdings: tuple[HoldingView, ...]
    ending: EndingView | None
    open: tuple[OpenChapter, ...] = ()
    due: tuple[DueScene, ...] = ()
    divergences: tuple[Divergence, ...] = ()
    problem: str = ""
    """Why the story cannot go on, such as a formula of the file that fails."""
