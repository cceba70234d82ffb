"""What comes next in a story: the chapters that are open, the games on offer, and the scenes that are due."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import inf

from tracker.campaign.ledger import SceneKind, StoryClosed
from tracker.campaign.results import Result
from tracker.campaign.story.file import ANY_NUMBER
from tracker.campaign.story.formula_context import FormulaContext
from tracker.campaign.story.progress import CLUB, Playing, SceneKey, Story, Thread


@dataclass(frozen=True)
class Offer:
    """A game that a table could play."""

    chapter: str
    scenario: str
    stake: str | None = None
    chooser: int | None = None


@dataclass(frozen=True)
class Due:
    """A scene that is waiting to be played."""

    key: SceneKey
    sides: tuple[int, ...]
    subject: str = ""
    """The id of its chapter, or of the story's ending."""
    chooser: int | None = None
    among: tuple[str, ...] = ()
    """The chapters to choose from."""

    @property
    def kind(self) -> SceneKind:
        return self.key.kind


class Agenda:
    """It keeps what it has worked out, so make a new one when the story has taken another fact."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self._contexts: dict[tuple[tuple[int, ...], Thread], FormulaContext] = {}
        self._open: dict[Thread, list[str]] = {}

    def context(self, sides: Sequence[int] = (), thread: Thread | None = None) -> FormulaContext:
        """With no sides named, they are the table's, or else all the players."""
        story = self.story
        thread = story.thread_of(sides) if thread is None else thread
        seated = tuple(sides or [id for id in story.season.players if id in thread] or story.players)
        if (seated, thread) not in self._contexts:
            self._contexts[seated, thread] = FormulaContext(story, seated, thread)
        return self._contexts[seated, thread]

    @cached_property
    def threads(self) -> list[Thread]:
        """The tables with a story of their own: those that have begun, then as paired, then two by two."""
        story = self.story
        if story.file.branches == "club":
            return [CLUB] if len(story.players) > 1 else []
        begun = [each.thread for each in story.playings if each.stands]
        begun += [key.table for key in story.scenes if key.kind in ("choice", "opening")]
        scenarios = {each for id in story.file.chapters for each in story.rules.scenarios_of(id)}
        begun += [frozenset(story.players_of(game)) for game in self.unplaced if game.scenario in scenarios]
        tables = [thread for thread in dict.fromkeys(begun) if thread <= set(story.players)]
        free = [player for player in story.players if not any(player in thread for thread in tables)]
        for plan in list(story.season.nights.values())[-1:]:
            paired = (frozenset(table.players) for table in plan.tables if self.are_enemies(table.players))
            tables += (new := [thread for thread in paired if thread <= set(free)])
            free = [player for player in free if not any(player in thread for thread in new)]
        while free:
            one = free.pop(0)
            if other := next((other for other in free if self.are_enemies([one, other])), None):
                free.remove(other)
                tables.append(frozenset((one, other)))
        return tables

    def are_enemies(self, players: Sequence[int]) -> bool:
        """Whoever plays alone has the scenario for an enemy."""
        factions = [self.story.allegiance(player) for player in players]
        return None in factions or len(factions) == 1 or len(set(factions)) > 1

    def can_play(self, players: Sequence[int], chapter: str) -> bool:
        """Players of one faction can play only a co-operative scenario."""
        rules = self.story.rules
        return self.are_enemies(players) or any(
            each in rules.cooperative for each in rules.scenarios_of(chapter)
        )

    def open_for(self, thread: Thread) -> list[str]:
        """Those whose conditions hold, whether or not the story is over."""
        if thread not in self._open:
            self._open[thread] = [id for id in self.story.file.chapters if self._is_open(id, thread)]
        return self._open[thread]

    def _is_open(self, id: str, thread: Thread) -> bool:
        """A chapter that is played any number of times closes with the season."""
        story = self.story
        if story.file.chapters[id].times == ANY_NUMBER:
            playing = (each for each in thread or story.players if story.reached.games_left(each) != 0)
            if not any(self.can_play(pair, id) for pair in combinations(playing, 2)):
                return False
        return self.has_room(id, thread)

    def has_room(self, id: str, thread: Thread) -> bool:
        """Whether a chapter's conditions hold, and it is still to be played."""
        story, chapter = self.story, self.story.file.chapters[id]
        if chapter.follows and not self.leading_to(id, thread):
            return False
        if any(
            story.playings_of(rival, thread) or self._is_chosen(rival, thread)
            for rival in story.rules.rivals[id]
        ):
            return False
        if chapter.when and not self.context(thread=thread).scope.holds(chapter.when):
            return False
        return len(story.playings_of(id, thread)) < self._times(id, thread)

    def leading_to(self, id: str, thread: Thread) -> Playing | None:
        """The game or interlude that a chapter follows from, if one has been played."""
        for earlier, _slash, ending in (each.partition("/") for each in self.story.file.chapters[id].follows):
            closed = [each for each in self.story.playings_of(earlier, thread) if each.closed]
            times = self._times(earlier, thread) if closed else inf
            if closed and len(closed) >= (1 if times == inf else times):
                last = closed[-1]
                if last.closed and ending in ("", last.closed.chosen):
                    return last
        return None

    def _times(self, id: str, thread: Thread) -> float:
        times = self.story.file.chapters[id].times
        if times == ANY_NUMBER:
            return inf
        return int(times) if times.isdecimal() else self.context(thread=thread).scope.whole(times)

    def _is_chosen(self, id: str, thread: Thread) -> bool:
        story = self.story
        return any(
            fact.chosen == id and story.key_of(fact).table == thread for fact in story.scenes_of("choice")
        )

    def chooser_of(self, id: str, thread: Thread, sides: Sequence[int] = ()) -> int | None:
        formula = self.story.file.chapters[id].chooser
        named = self.context(sides, thread).players_in(formula) if formula else []
        return next((player for player in named if player in (sides or self.story.players)), None)

    def scene_before(self, id: str, thread: Thread) -> Due | None:
        """What has to be settled before an open chapter's game. An interlude is nothing else."""
        story, chapter = self.story, self.story.file.chapters[id]
        among = [each for each in self.open_for(thread) if each == id or each in story.rules.rivals[id]]
        if among[1:]:
            key = SceneKey("choice", among[0], thread)
        else:
            key = SceneKey("opening", id, thread, len(story.playings_of(id, thread)) * chapter.is_interlude)
        if key in story.scenes or not (among[1:] or chapter.before or chapter.is_interlude):
            return None
        chooser = next(filter(None, (self.chooser_of(each, thread) for each in among)), None)
        return Due(key, tuple(self.context(thread=thread).sides), key.subject, chooser, tuple(among))

    def offers(self, sides: Sequence[int]) -> list[Offer]:
        """What these players could play. A holding is the stake of one game at a time."""
        story, thread = self.story, self.story.thread_of(sides)
        if self._was_ended:
            return []
        offers = []
        for id in self.open_for(thread):
            if (chapter := story.file.chapters[id]).is_interlude or not self.can_play(sides, id):
                continue
            scope = self.context(sides).in_chapter(id) if chapter.stake else None
            listed = scope.things(chapter.stake, "holding") if scope and chapter.stake else ()
            stakes: list[str | None] = [
                each.key for each in dict.fromkeys(listed) if each.key not in self.at_stake
            ]
            chooser = self.chooser_of(id, thread, sides)
            for stake in stakes or [None]:
                scenario = story.rules.scenario_of(id, stake)
                if scenario and (scenario in story.rules.cooperative or self.are_enemies(sides)):
                    offers.append(Offer(id, scenario, stake, chooser))
        return offers

    def due_at(self, table: Sequence[int]) -> Iterator[Due]:
        """The scenes of these players. They may be a table that has yet to begin a story of its own."""
        due = [each for each in self.due() if set(table) & set(each.sides)]
        thread = self.story.thread_of(table)
        if (
            len(table) < 2
            or thread in (CLUB, *self.threads)
            or self._was_ended
            or not (self.are_enemies(table) or self.offers(table))
        ):
            yield from due
            return
        yield from (each for each in due if each.kind not in ("choice", "opening"))
        playable = (id for id in self.open_for(thread) if self.can_play(table, id))
        yield from filter(None, (self.scene_before(id, thread) for id in playable))

    def due_before(self, sides: Sequence[int], chapters: Sequence[str]) -> Iterator[Due]:
        """The scenes to play before these players begin one of these chapters, or any if none is open."""
        for due in self.due():
            is_theirs = bool(set(due.sides) & set(sides))
            if (due.kind in ("closing", "placing") and is_theirs) or (is_theirs and not chapters):
                yield due
        yield from filter(None, (self.scene_before(id, self.story.thread_of(sides)) for id in chapters))

    @cached_property
    def at_stake(self) -> set[str | None]:
        return {each.stake for each in self._unclosed}

    @cached_property
    def unplaced(self) -> list[Result]:
        """The games of which nobody has yet said whether they are chapters."""
        story = self.story
        return [game for game in story.season.games if game.counts and game.uid not in story.placed]

    @cached_property
    def _unclosed(self) -> list[Playing]:
        return [each for each in self.story.playings if each.stands and not each.closed]

    @cached_property
    def _was_ended(self) -> bool:
        """By the players, or by an ending that holds at once."""
        story = self.story
        if story.ending or story.scenes_of("goal") or self._is_closed:
            return True
        sudden = [each for each in story.file.endings.values() if each.at_once] if story.playings else []
        return any(self.context(thread=CLUB).scope.holds(each.when) for each in sudden)

    @cached_property
    def _is_closed(self) -> bool:
        return any(self.story.season.facts_of(StoryClosed))

    @cached_property
    def is_over(self) -> bool:
        story = self.story
        if story.ending or story.scenes_of("goal"):
            return True
        if not (story.playings or self._is_closed) or self._unclosed or self.unplaced:
            return False
        return self._was_ended or not any(map(self.open_for, self.threads))

    @cached_property
    def open(self) -> list[tuple[str, Thread]]:
        """Before there are two players, the chapters that the story would begin with."""
        threads = self.threads or ([] if self.story.playings else [CLUB])
        if not self.story.players:
            return [
                (id, CLUB) for id, each in self.story.file.chapters.items() if not (each.follows or each.when)
            ]
        return [] if self._was_ended else [(id, thread) for thread in threads for id in self.open_for(thread)]

    def ending_reached(self) -> str | None:
        scope, endings = self.context(thread=CLUB).scope, self.story.file.endings
        return next((id for id, ending in endings.items() if scope.holds(ending.when)), None)

    def due(self) -> Iterator[Due]:
        """In the order in which to play them."""
        story = self.story
        if story.ending:
            return
        if self.is_over:
            yield from self._last_scenes()
            return
        file = story.file
        if joining := [
            p for p in story.players if SceneKey("joining", table=frozenset([p])) not in story.scenes
        ]:
            if file.factions or file.joining or file.goals:
                yield from (Due(SceneKey("joining", table=frozenset([p])), (p,)) for p in joining)
            else:
                joining = []
        finished = [each for each in self._unclosed if each.game and each.game.finished]
        for playing in finished:
            assert playing.game
            sides = tuple(story.players_of(playing.game))
            yield Due(SceneKey("closing", game=playing.game.uid), sides, playing.chapter, playing.chooser)
        busy = {each.thread for each in finished} | {each for each in self.threads if each & set(joining)}
        busy |= {CLUB} if joining else set()
        free = [(id, thread) for id, thread in self.open if thread in self.threads and thread not in busy]
        before = list(
            {due.key: due for id, thread in free if (due := self.scene_before(id, thread))}.values()
        )
        yield from before
        busy |= {due.key.table for due in before}
        for game in self.unplaced:
            if (thread := story.thread_of(sides := tuple(story.players_of(game)))) not in busy:
                yield Due(SceneKey("placing", game=game.uid), sides)
            busy.add(thread)

    def _last_scenes(self) -> Iterator[Due]:
        story = self.story
        sealed = [
            Due(key, (player,))
            for player in (story.players if story.file.goals else ())
            if SceneKey("joining", table=frozenset([player])) in story.scenes
            and (key := SceneKey("goal", table=frozenset([player]))) not in story.scenes
        ]
        yield from sealed
        if not sealed and story.players and (ending := self.ending_reached()):
            yield Due(SceneKey("ending"), tuple(story.players), ending)
