"""A corrected result in a story: what would have gone otherwise, and the remedies. Nothing here writes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tracker.campaign.ledger import (
    ChapterBegan,
    ChapterNamed,
    Correction,
    Entry,
    ScenePlayed,
    StoryAdopted,
    StoryChanged,
    StoryClosed,
)
from tracker.campaign.ledger import StoryRemedy as StoryRemedy
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.story.agenda import Agenda, Due
from tracker.campaign.story.progress import SceneKey, Story, StoryFact, as_it_was_before, story_from, story_in
from tracker.campaign.story.scene_setup import FromLogs, basis_of, scene_for
from tracker.campaign.story.scenes import run_unlogged
from tracker.campaign.story.wording import Words, entry_in_words
from tracker.engine.asking import Waiting
from tracker.engine.commands import Inputs
from tracker.errors import TrackerError
from tracker.i18n import N_, _

STORY_REMEDIES: dict[StoryRemedy, str] = {
    "keep": N_("Keep the story as it was played"),
    "redo": N_("Do the steps after that game again, and keep the later chapters"),
    "rewind": N_("Do those steps again, and take back the later chapters that no longer follow"),
}


@dataclass(frozen=True)
class Divergence:
    """A game whose result has changed since the story went on from it."""

    game: int
    title: str
    lines: tuple[str, ...]
    """What would have gone otherwise."""
    remedies: tuple[StoryRemedy, ...]

    @property
    def in_words(self) -> list[str]:
        heading = _(
            "The story stays as it was played. With this result of game {game}, {chapter}:",
            game=self.game,
            chapter=self.title,
        )
        return [heading, *(f"  {line}" for line in self.lines)]


def new_divergences(before: Season, after: Season) -> list[Divergence]:
    def of(season: Season) -> list[Divergence]:
        story = story_in(season)
        return divergences(story) if story else []

    now = of(after)
    known = of(before) if now else []
    return [each for each in now if each not in known]


def story_changes_in_words(before: Season, after: Season) -> Iterator[str]:
    """What new entries do to the story, which the standings and the warbands do not show."""
    for record in after.records[len(before.records) :]:
        entry = record.entry
        if isinstance(entry, StoryAdopted | StoryChanged | StoryClosed):
            yield entry_in_words(after, entry)
        elif isinstance(entry, Correction) and not isinstance(entry.replacement, ScenePlayed):
            was = before.facts.get(entry.target)
            if isinstance(was, ScenePlayed | ChapterBegan | StoryChanged):
                yield _("Taken back: {entry}", entry=entry_in_words(after, was))


def divergences(story: Story) -> list[Divergence]:
    found = []
    for playing in story.playings:
        if playing.game and playing.closed and _is_corrected(story, playing.game, playing.closed):
            case = CorrectedGame(story, playing.game)
            if lines := case.lines():
                title = Words(story.season, story.rules).chapter(playing.chapter, playing.stake)
                remedies: tuple[StoryRemedy, ...] = (
                    ("keep", "redo", "rewind") if case.unfounded else ("keep", "redo")
                )
                found.append(Divergence(playing.game.id, title, tuple(lines), remedies))
    return found


def _is_corrected(story: Story, game: Result, scene: ScenePlayed) -> bool:
    has_other_players = story.players_of(game) != list(map(story.heir, scene.sides))
    return basis_of(game) != scene.result or has_other_players or bool(_retyped(story, game, scene))


def _retyped(story: Story, game: Result, scene: ScenePlayed) -> list[int]:
    """The entries that have given the game another outcome since its scene was played."""
    played = story.scenes[SceneKey("closing", game=game.uid)]
    later = [
        (place, fact)
        for place, fact in story.season.facts_of(ChapterNamed)
        if fact.game == game.uid and story.season.came_before(played, place)
    ]
    differs = later and later[-1][1].outcome.items() - scene.outcome.items()
    return [place for place, _fact in later] if differs else []


class CorrectedGame:
    """Plays the steps after a game again, with its present result and the answers that were given then."""

    def __init__(self, story: Story, game: Result) -> None:
        playing = story.playing_of(game.uid)
        if not (playing and playing.closed):
            raise TrackerError(_("The story has not gone on from game {game}.", game=game.id))
        self._story, self._game, self._was = story, game, playing.closed
        self._place = story.scenes[SceneKey("closing", game=game.uid)]
        self._words = Words(story.season, story.rules)
        self._paid: Sequence[Entry] = ()
        self._would: ScenePlayed | None = None
        if game.counts:
            self._replay()
        instead = [(place, self._would if place == self._place else fact) for place, fact in story.taken]
        self._otherwise, self.unfounded = followed(
            story, [(p, fact) for p, fact in instead if fact], self._place
        )

    def _replay(self) -> None:
        story, was = self._story, self._was
        before = as_it_was_before(story, was.in_place_of or self._place)
        due = Due(
            SceneKey("closing", game=self._game.uid),
            tuple(story.players_of(self._game)),
            was.subject,
            was.chooser,
        )

        def as_then(step: Waiting) -> None:
            with suppress(KeyError, TrackerError):
                step.answer(was.answers[step.step.id])
                return
            step.answer(step.question.example())

        program, setup = scene_for(Agenda(before), due, self._game.day, FromLogs(was.outcome))
        (*self._paid, would), _state = run_unlogged(before, program, setup, Inputs(lambda sides: 1), as_then)
        assert isinstance(would, ScenePlayed)
        self._would = would

    def lines(self) -> list[str]:
        words, was, would, season = self._words, self._was, self._would, self._story.season
        lines = []
        if would is None:
            lines.append(_("The game no longer counts, so its chapter would be played again."))
        elif would.chosen != was.chosen:
            lines.append(
                _(
                    "It would have ended with “{new}”, not “{old}”.",
                    new=words.ending_of(would),
                    old=words.ending_of(was),
                )
            )
        new = would.changes if would else ()
        lines += [
            _("Would not have happened: {change}.", change=words.change(each))
            for each in was.changes
            if each not in new
        ]
        lines += [
            _("Would have happened: {change}.", change=words.change(each))
            for each in new
            if each not in was.changes
        ]
        if [season.facts.get(place) for place in was.paid] != list(self._paid):
            lines.append(_("Other money or campaign points would have been paid."))
        lines += filter(None, (self._unfounded_line(season.facts[place]) for place in self.unfounded))
        opened = [id for id, _thread in Agenda(self._otherwise).open]
        now = [id for id, _thread in Agenda(self._story).open]
        if instead := [words.chapter(id) for id in dict.fromkeys(opened) if id not in now]:
            lines.append(_("Would be open now: {chapters}.", chapters=instead))
        if gone := [words.chapter(id) for id in dict.fromkeys(now) if id not in opened]:
            lines.append(_("Would not be open now: {chapters}.", chapters=gone))
        if not lines and would and (would.winners, would.outcome) != (was.winners, was.outcome):
            lines.append(_("Later chapters would have read another winner or outcome."))
        return lines

    def _unfounded_line(self, fact: object) -> str:
        words = self._words
        if isinstance(fact, ChapterBegan) and fact.chapter:
            number = self._story.games[fact.game].id
            return _(
                "{chapter} (game {game}) would not have been played.",
                chapter=words.chapter(fact.chapter, fact.stake),
                game=number,
            )
        if isinstance(fact, ScenePlayed) and fact.scene in ("choice", "opening", "ending"):
            return _("Would not have come about: {scene}", scene=words.heading(fact))
        return ""

    def remedy(self, remedy: StoryRemedy, reason: str) -> list[Entry]:
        """The games stay in the standings whatever the remedy."""
        story = self._story
        if remedy == "keep":
            if not _is_corrected(story, self._game, self._was):
                raise TrackerError(_("That changes nothing."))
            retyped = (
                Correction(target=place, note=reason) for place in _retyped(story, self._game, self._was)
            )
            return [Correction(target=self._place, replacement=self._kept(), note=reason), *retyped]
        last = [place for key, place in story.scenes.items() if key.kind in ("goal", "ending")]
        return taken_back(
            story, [self._place, *last, *(self.unfounded if remedy == "rewind" else ())], reason
        )

    def _kept(self) -> ScenePlayed:
        written = self._story.season.facts[self._place]
        assert isinstance(written, ScenePlayed)
        return written.model_copy(
            update={"result": basis_of(self._game), "sides": tuple(self._story.players_of(self._game))}
        )


def followed(story: Story, facts: Sequence[tuple[int, StoryFact]], after: int) -> tuple[Story, list[int]]:
    """The story of those facts that follow from the ones before them, and the positions of the others.

    All is taken on trust as far as the entry at `after`.
    """
    order = [place for place, _fact in story.taken]
    trusted = set(order[: order.index(after) + 1]) if after in order else set()
    otherwise = story_from(story.season, story.rules, (found for found in facts if found[0] in trusted))
    unfounded: list[int] = []
    for place, fact in (found for found in facts if found[0] not in trusted):
        if _follows(otherwise, fact):
            otherwise.take(place, fact)
        else:
            unfounded.append(place)
            if isinstance(fact, ChapterBegan):
                otherwise.take(place, ChapterBegan(game=fact.game))
    return otherwise, unfounded


def _follows(story: Story, fact: StoryFact) -> bool:
    agenda = Agenda(story)
    if isinstance(fact, ChapterBegan):
        thread = story.thread_of(story.players_of(story.games[fact.game]))
        return fact.chapter not in story.file.chapters or agenda.has_room(fact.chapter or "", thread)
    if not isinstance(fact, ScenePlayed):
        return fact.game is None or not fact.in_battle or story.playing_of(fact.game) is not None
    thread = story.key_of(fact).table
    match fact.scene:
        case "closing":
            return story.playing_of(fact.game) is not None
        case "choice" | "opening" if (id := fact.chosen or fact.subject) in story.file.chapters:
            due = agenda.scene_before(id, thread) if agenda.has_room(id, thread) else None
            return due is not None and (due.kind, due.chooser) == (
                fact.scene,
                fact.chooser and story.heir(fact.chooser),
            )
        case "goal":
            return agenda.is_over
        case "ending":
            return agenda.is_over and agenda.ending_reached() == fact.subject
    return True


def taken_back(story: Story, places: Collection[int], reason: str) -> list[Entry]:
    """Void these scenes with what they paid. A chapter's game stays, as a game outside the story."""
    return [
        Correction(target=place, replacement=replacement, note=reason)
        for place, replacement in undone(story, places)
    ]


def undone(story: Story, places: Collection[int]) -> Iterator[tuple[int, ChapterBegan | None]]:
    facts = story.season.facts
    for place in dict.fromkeys(places):
        fact = facts[place]
        yield place, ChapterBegan(game=fact.game) if isinstance(fact, ChapterBegan) else None
        yield from (
            (paid, None) for paid in (fact.paid if isinstance(fact, ScenePlayed) else ()) if paid in facts
        )
