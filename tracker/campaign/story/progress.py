"""How far a story has got: its values, who holds what, and which chapters and scenes have been played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from tracker.campaign.ledger import ChapterBegan, SceneKind, ScenePlayed, StoryChange, StoryChanged
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.standings import Standing, standings
from tracker.campaign.story.rules import StoryRules, adopted_rules
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.story import ALLEGIANCE, Owner, simple
from tracker.scenario.values import Simple

StoryFact = StoryChanged | ChapterBegan | ScenePlayed
Holder = int | str
"""A player, or the id of a faction."""
Thread = frozenset[int]
"""The players of a table that has a story of its own. The whole club's story has none."""
CLUB: Thread = frozenset()


@dataclass(frozen=True)
class SceneKey:
    """Tells one scene from all others. Each is played once."""

    kind: SceneKind
    subject: str = ""
    table: Thread = CLUB
    number: int = 0
    game: str | None = None


@dataclass
class Playing:
    """One game of a chapter, or one round of an interlude."""

    chapter: str
    thread: Thread
    game: Result | None = None
    began: ChapterBegan | None = None
    closed: ScenePlayed | None = None

    @property
    def stake(self) -> str | None:
        return self.began.stake if self.began else None

    @property
    def chooser(self) -> int | None:
        return self.began.chooser if self.began else None

    @property
    def stands(self) -> bool:
        """A game that was voided before its scene leaves its chapter to be played again."""
        game = self.game
        return bool(self.closed or (game and (game.counts or not game.finished)))


class Story:
    """It starts blank, and takes the ledger's facts one by one."""

    def __init__(self, season: Season, rules: StoryRules) -> None:
        self.season = season
        self.rules = rules
        self.file = rules.file
        self.holders: dict[str, list[Holder]] = {
            id: [place.holder] if place.holder else [] for id, place in self.file.holdings.items()
        }
        self.playings: list[Playing] = []
        self.scenes: dict[SceneKey, int] = {}
        self.placed: dict[str, int] = {}
        """The positions of the entries that say what each game is to the story, by its uid."""
        self.taken: list[tuple[int, StoryFact]] = []
        self._scene_facts: dict[SceneKey, ScenePlayed] = {}
        self._values: dict[tuple[Owner, Holder | None, str], Simple] = {}
        self._heirs = {each.replaces: each.id for each in season.players.values() if each.replaces}

    @cached_property
    def games(self) -> dict[str, Result]:
        return {game.uid: game for game in self.season.games}

    @cached_property
    def players(self) -> list[int]:
        """Those who still play."""
        return [
            id for id, player in self.season.players.items() if not player.withdrawn and self.heir(id) == id
        ]

    @cached_property
    def reached(self) -> Season:
        """The season without the games that the story has not yet got to."""
        ahead = [game for game in self.season.games if game.counts and game.uid not in self.placed]
        return self.season.without(*ahead) if ahead else self.season

    @cached_property
    def standings(self) -> dict[int, Standing]:
        return {row.player.id: row for row in standings(self.reached)}

    def heir(self, player: int) -> int:
        """A substitute takes over the faction, values, holdings and table of the one replaced."""
        for _step in self._heirs:
            player = self._heirs.get(player, player)
        return player

    def players_of(self, game: Result) -> list[int]:
        return [self.heir(player) for player in self.season.players_of(game)]

    def thread_of(self, players: Iterable[int]) -> Thread:
        return frozenset(players) if self.file.branches == "table" else CLUB

    def value(self, owner: Owner, whose: Holder | None, id: str) -> Simple:
        if (value := self._values.get((owner, whose, id))) is not None:
            return value
        own = self.file.holdings[str(whose)].values if owner == "holding" else {}
        return simple(own[id]) if id in own else self.rules.values[owner][id].first

    def allegiance(self, player: int) -> str | None:
        faction = self._values.get(("player", player, ALLEGIANCE))
        return str(faction) if faction in self.file.factions else None

    def held_by(self, *holders: Holder | None) -> tuple[str, ...]:
        return tuple(id for id, held in self.holders.items() if any(each in holders for each in held))

    def scene(self, key: SceneKey) -> ScenePlayed | None:
        return self._scene_facts.get(key)

    def scenes_of(self, kind: SceneKind) -> list[ScenePlayed]:
        return [fact for key, fact in self._scene_facts.items() if key.kind == kind]

    @property
    def ending(self) -> ScenePlayed | None:
        return self.scene(SceneKey("ending"))

    def playings_of(self, chapter: str, thread: Thread) -> list[Playing]:
        """The club sees those of every table."""
        return [
            each
            for each in self.playings
            if each.chapter == chapter and thread in (CLUB, each.thread) and each.stands
        ]

    def playing_of(self, game: str | None) -> Playing | None:
        return next((each for each in self.playings if each.game and each.game.uid == game), None)

    def key_of(self, fact: ScenePlayed) -> SceneKey:
        if fact.scene in ("closing", "placing", "ending"):
            return SceneKey(fact.scene, game=fact.game)
        return SceneKey(fact.scene, fact.subject, frozenset(map(self.heir, fact.table)), fact.number)

    def take(self, place: int, fact: StoryFact) -> None:
        """Of two facts for one scene or one game, the first counts."""
        game = self.games.get(fact.game or "")
        if isinstance(fact, StoryChanged):
            if fact.in_battle and not (game and game.counts):
                return
            self.apply(fact.change)
        elif isinstance(fact, ChapterBegan):
            if game is None or self.placed.setdefault(fact.game, place) != place:
                return
            for outdated in ("reached", "standings"):
                vars(self).pop(outdated, None)
            if fact.chapter in self.file.chapters:
                self.playings.append(Playing(fact.chapter, self.thread_of(self.players_of(game)), game, fact))
        elif fact.scene == "closing" and self.playing_of(fact.game) is None:
            return
        elif self.scenes.setdefault(key := self.key_of(fact), place) == place:
            self._take_scene(key, fact)
        else:
            return
        self.taken.append((place, fact))

    def _take_scene(self, key: SceneKey, fact: ScenePlayed) -> None:
        self._scene_facts[key] = fact
        chapter = self.file.chapters.get(fact.subject)
        if fact.scene == "closing" and (playing := self.playing_of(fact.game)):
            playing.closed = fact
        elif fact.scene == "opening" and chapter and chapter.is_interlude:
            self.playings.append(Playing(fact.subject, key.table, closed=fact))
        for change in fact.changes:
            self.apply(change)

    def apply(self, change: StoryChange) -> None:
        """A change to something that the file or the ledger no longer has is passed over."""
        holder = self.heir(change.player) if change.player else change.faction
        if holder is not None and holder not in self.season.players and holder not in self.file.factions:
            return
        if change.holding is not None and change.holding not in self.holders:
            return
        if change.name is None:
            if change.holding and holder:
                others = [each for each in self.holders[change.holding] if each != holder]
                kept = others if self.file.holdings[change.holding].shared else []
                self.holders[change.holding] = others if change.lost else [*kept, holder]
            return
        key = (owner_of(change), holder or change.holding, change.name)
        if declared := self.rules.values[key[0]].get(change.name):
            before = self.value(*key)
            wanted = before + change.add if change.to is None and isinstance(before, int) else change.to
            fitted = declared.fitted(wanted)
            self._values[key] = before if fitted is None else fitted
        elif change.name == ALLEGIANCE and change.to:
            self._values[key] = change.to


def owner_of(change: StoryChange) -> Owner:
    return (
        "player"
        if change.player
        else "faction"
        if change.faction
        else "holding"
        if change.holding
        else "campaign"
    )


def in_story_order(season: Season) -> list[tuple[int, StoryFact]]:
    """As they were written, but a scene that was done again stands where it first stood."""

    def order(found: tuple[int, StoryFact]) -> tuple[float, str, int]:
        first = getattr(found[1], "in_place_of", None) or found[0]
        return season.records[first - 1].order

    facts: Iterator[tuple[int, StoryFact]] = season.facts_of(StoryFact)  # type: ignore[arg-type]
    return sorted(facts, key=order)


def story_from(season: Season, rules: StoryRules, facts: Iterable[tuple[int, StoryFact]]) -> Story:
    story = Story(season, rules)
    for place, fact in facts:
        story.take(place, fact)
    return story


def story_in(season: Season) -> Story | None:
    """None for a plain league."""
    rules = adopted_rules(season)
    return story_from(season, rules, in_story_order(season)) if rules else None


def story_of(season: Season) -> Story:
    if (story := story_in(season)) is None:
        raise TrackerError(
            _("{campaign} has no story. Start one with campaign new --from.", campaign=season.name)
        )
    return story


def as_it_was_before(story: Story, place: int) -> Story:
    """Before the entry at this position, which may have been voided since."""

    def is_earlier(found: tuple[int, StoryFact]) -> bool:
        return story.season.came_before(getattr(found[1], "in_place_of", None) or found[0], place)

    return story_from(story.season, story.rules, takewhile(is_earlier, story.taken))


def as_it_was_after(story: Story, game: Result) -> Story:
    """With all that came of this game, and nothing that came of a later one."""
    later = {other.uid for other in story.season.games if other.order > game.order}
    last = max(
        (index for index, (_place, fact) in enumerate(story.taken) if fact.game == game.uid), default=-1
    )
    tail = takewhile(lambda found: found[1].game not in later, story.taken[last + 1 :])
    facts = (found for found in (*story.taken[: last + 1], *tail) if found[1].game not in later)
    return story_from(story.season, story.rules, facts)
