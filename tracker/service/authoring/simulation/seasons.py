"""Plays a campaign file's whole story with random results and answers. Nothing touches a save."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations
from random import Random

from tracker.campaign.bridge import story_changes
from tracker.campaign.ledger import Entry, PointsAwarded, RulesAgreed, StoryChanged
from tracker.campaign.membership import join_newcomers
from tracker.campaign.results import Contender, Result
from tracker.campaign.season import Season
from tracker.campaign.story import overlays
from tracker.campaign.story.agenda import Agenda, Due, Offer
from tracker.campaign.story.chapter_games import beginning
from tracker.campaign.story.progress import Story, in_story_order, story_from
from tracker.campaign.story.scene_programs import GOAL
from tracker.campaign.story.scene_setup import FromLogs, outcome_of, scene_for
from tracker.campaign.story.scenes import run_to_the_end, run_unlogged
from tracker.campaign.warband import sequence
from tracker.campaign.warband.rules import WarbandRules
from tracker.engine.asking import Waiting
from tracker.engine.commands import Inputs
from tracker.engine.results import standing_result
from tracker.engine.start import laid_out
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.fields import span
from tracker.scenario.formula import FormulaError
from tracker.scenario.problems import Origin
from tracker.scenario.program import Program
from tracker.scenario.roster import POINTS
from tracker.scenario.source import origin_of_text
from tracker.scenario.story import ALLEGIANCE
from tracker.service.authoring.simulation.answers import ANY_DAY, random_answer, random_setup
from tracker.service.authoring.simulation.player import ATTEMPTS, play_set_up
from tracker.service.story.loading import LoadedFile

MAX_GAMES_OF_A_SEASON = 200
MAX_SCENES_IN_A_ROW = 200
MOST_PLAYERS = 12
DRAWS = 0.15
# A battle takes far longer than a paper result, so one season in so many plays one of its chapters in full.
SEASONS_TO_A_BATTLE = 7


@dataclass
class PlayedSeason:
    seed: int
    games: int = 0
    reached: set[str] = field(default_factory=set)
    """Such as `raid`, `raid/burnt` and `endings/peace`."""
    goals: set[str] = field(default_factory=set)
    """Those that somebody achieved."""
    dead_end: str = ""
    origin: Origin | None = None
    """Where in the file it stopped, if it did."""


def play_season(
    loaded: LoadedFile, seed: int, players: int | None = None, on_paper: bool = False
) -> PlayedSeason:
    """Unless `players` says how many play, the seeds go round every number that the file is written for."""
    least, most = span(loaded.rules.file.players)
    counts = range(
        first := int(min(max(least, 2), MOST_PLAYERS)), int(min(max(most, first), MOST_PLAYERS)) + 1
    )
    club = _Club(loaded, seed, players or counts[seed % len(counts)], on_paper)
    record, source = PlayedSeason(seed), loaded.rules.source
    try:
        club.play()
    except TrackerError as error:
        formula = error.formula if isinstance(error, FormulaError) else club.failed_formula
        written = origin_of_text(source, formula) if formula else None
        record.dead_end, record.origin = str(error), written or source.locate(club.at)
    story = club.story
    record.games = len(story.season.games)
    record.reached = {each.chapter for each in story.playings}
    record.reached |= {f"{each.subject}/{each.chosen}" for each in story.scenes_of("closing") if each.chosen}
    record.reached |= {f"endings/{each.subject}" for each in story.scenes_of("ending")}
    record.goals = {each.chosen for each in story.scenes_of("goal") if each.winners}
    return record


class _Club:
    def __init__(self, loaded: LoadedFile, seed: int, players: int, on_paper: bool) -> None:
        self._loaded, self._rules, self._seed = loaded, loaded.rules, seed
        self._warband_rules = loaded.warband_rules if loaded.rules.file.post_game else WarbandRules()
        self._rng = rng = Random(str(seed))
        self._inputs = Inputs(lambda sides: rng.randint(1, sides))
        season = Season("", loaded.system, []).after([RulesAgreed(settings=loaded.settings)])
        season = season.after(join_newcomers(season, (f"P{number + 1}" for number in range(players))))
        self.story: Story = story_from(season, self._rules, ())
        self.at: tuple[str, ...] = ()
        """The part of the file that is being played."""
        self.failed_formula = ""
        self._logged: dict[str | int | None, FromLogs] = {}
        """By game, or by player for a goal."""
        # Some endings come only to a player who wins again and again.
        self._skill = {player: rng.choice((1, 1, 3, 9)) for player in self.story.players}
        battles = [id for id, chapter in self._rules.file.chapters.items() if not chapter.is_interlude]
        has_battle = battles and not (on_paper or seed % SEASONS_TO_A_BATTLE)
        self._in_full = {rng.choice(battles)} if has_battle else set()

    def play(self) -> None:
        for _game in range(MAX_GAMES_OF_A_SEASON):
            agenda = self._after_the_scenes()
            if self.story.ending:
                return
            self.at = ("endings",) if agenda.is_over else ("chapters",)
            if agenda.is_over:
                raise TrackerError(_("No chapter is left, and none of the file's endings holds."))
            self._play_game(agenda, *self._next_table(agenda))
        raise TrackerError(_("The story has not ended after {limit} games.", limit=MAX_GAMES_OF_A_SEASON))

    def _write(self, entries: Iterable[Entry], games: Iterable[Result] = ()) -> None:
        season = self.story.season.after(entries, games)
        self.story = story_from(season, self._rules, in_story_order(season))

    def _after_the_scenes(self) -> Agenda:
        for _scene in range(MAX_SCENES_IN_A_ROW):
            agenda = Agenda(self.story)
            if (due := next(agenda.due(), None)) is None:
                return agenda
            self._play_scene(agenda, due)
        raise TrackerError(
            _("The story has gone through {limit} scenes without a game.", limit=MAX_SCENES_IN_A_ROW)
        )

    def _play_scene(self, agenda: Agenda, due: Due) -> None:
        self.at = (
            ("endings" if due.kind == "ending" else "chapters", due.subject) if due.subject else ("joining",)
        )
        logged = self._logged.get(due.sides[0] if due.kind == "goal" else due.key.game, FromLogs())
        program, setup = scene_for(agenda, due, ANY_DAY, logged)
        entries, state = run_unlogged(self.story, program, setup, self._inputs, self._answer)
        if due.kind == "joining" and GOAL in state.secrets:
            self._logged[due.sides[0]] = FromLogs(goal=state.secrets[GOAL].sealed)
        self._write(entries)

    def _answer(self, step: Waiting) -> None:
        prompt = step.view()
        # Uneven factions would only leave players without an opponent.
        for _attempt in range(0 if step.step.id == ALLEGIANCE else ATTEMPTS):
            try:
                step.answer(random_answer(prompt, self._rng))
                return
            except FormulaError:
                raise
            except TrackerError:
                continue
        step.answer(prompt.example)

    def _next_table(self, agenda: Agenda) -> tuple[Sequence[int], Offer]:
        """Those who have played least come first."""
        for table in self._tables(agenda):
            offers = (each for each in agenda.offers(table) if self._takes(each.scenario, len(table)))
            if fitting := list(offers):
                return self._rng.sample(table, len(table)), self._rng.choice(fitting)
        chapters = [id for id, _thread in agenda.open]
        raise TrackerError(
            _("No players can play what is open: {chapters}.", chapters=list(dict.fromkeys(chapters)))
        )

    def _tables(self, agenda: Agenda) -> Iterator[Sequence[int]]:
        season, rng = self.story.season, self._rng
        if self._rules.file.branches == "table":
            yield from (sorted(thread) for thread in rng.sample(agenda.threads, len(agenda.threads)))
            return
        players = sorted(self.story.players, key=lambda each: (season.games_used(each), rng.random()))
        with_games_left = [each for each in players if season.games_left(each) != 0]
        sizes = sorted({program.scenario.least_sides for program in self._loaded.scenarios.values()})
        for among in (with_games_left, players):
            for size in rng.sample(sizes, len(sizes)):
                yield from combinations(among, size)

    def _takes(self, scenario: str, sides: int) -> bool:
        written = self._loaded.scenarios[scenario].scenario
        return written.least_sides <= sides <= written.most_sides

    def _play_game(self, agenda: Agenda, table: Sequence[int], offer: Offer) -> None:
        self.at, season = ("chapters", offer.chapter), self.story.season
        number = len(season.games) + 1
        sides = tuple(Contender(season.players[each].name, 0, season.players[each].warband) for each in table)
        game = Result(ANY_DAY, offer.scenario, "", sides, None, id=number, uid=str(number))
        entries = beginning(agenda, game.uid, table, offer)
        if is_in_full := offer.chapter in self._in_full:
            self._in_full.clear()
            game, changes = self._battle(game, table, offer)
            entries += changes
        else:
            game = self._paper_result(game, table)
        self._write(entries, [game])
        if plain := self._warband_rules.sequence:
            self.at, program = ("post-game",), overlays.post_game_program(self._rules, plain)
            for player in table if is_in_full or number == 1 or _changes_the_story(program) else ():
                self._post_game(program, game, player)

    def _paper_result(self, game: Result, table: Sequence[int]) -> Result:
        rng = self._rng
        (winner,) = rng.choices(table, [self._skill[each] for each in table])
        low, lead = rng.randint(0, 8), 0 if rng.random() < DRAWS else rng.randint(1, 12)
        seated = zip(game.sides, table, strict=True)
        sides = tuple(replace(side, score=low + lead * (player == winner)) for side, player in seated)
        return replace(game, sides=sides).by_score()

    def _battle(self, game: Result, table: Sequence[int], offer: Offer) -> tuple[Result, list[Entry]]:
        draft = overlays.chapter_draft(
            self._rules, offer.chapter, plain := self._loaded.scenarios[offer.scenario]
        )
        program, setup = overlays.finished(draft), random_setup(plain, self._rng, len(table))
        named = zip(setup.sides, game.sides, strict=True)
        setup = replace(
            setup, sides=tuple(replace(side, name=own.name, member=str(own.warband)) for side, own in named)
        )
        trial = play_set_up(
            program, overlays.chapter_setup(self.story, program, setup, table, offer), self._seed
        )
        if (record := trial.record).dead_end:
            self.failed_formula = record.formula
            raise TrackerError(record.dead_end)
        result = standing_result(trial.state)
        scored = zip(game.sides, result.sides, strict=True)
        sides = tuple(replace(side, score=own.score, team=own.team, place=own.place) for side, own in scored)
        self._logged[game.uid] = outcome_of(self._rules.file.chapters[offer.chapter], program, trial.state)
        changes = story_changes(self.story.season, trial.state)
        return (
            replace(game, sides=sides, winner=result.winner, shared_by=result.shared_by),
            [StoryChanged(change=each, game=game.uid, in_battle=True) for each in changes],
        )

    def _post_game(self, program: Program, game: Result, player: int) -> None:
        """With no models, and default answers to the system's steps. Only the story's changes are kept."""
        season = self.story.season
        warband = season.players[player].warband
        setup = sequence.setup_for(season, game, warband, self._warband_rules, sequence.Report())
        setup = overlays.post_game_setup(self.story, program, setup, player, game.uid)

        def answer(step: Waiting) -> None:
            if program.is_own(program.paths.get(step.step.id, ())):
                self._answer(step)
            else:
                step.answer(step.question.example())

        state = run_to_the_end(laid_out(program, setup, self._inputs), answer)
        entries = sequence.outcome(season, game, state, f"{game.uid}-{player}")
        if kept := [each for each in entries if isinstance(each, StoryChanged | PointsAwarded)]:
            self._write(kept)


@lru_cache(maxsize=1)
def _changes_the_story(post_game: Program) -> bool:
    """One that does not is played only now and then, since it takes longer than all the rest."""
    own = (step for id, step in post_game.steps.items() if post_game.is_own(post_game.paths[id]))
    return any(
        isinstance(step, steps.Change | steps.HandOver)
        or (isinstance(step, steps.Set) and any("." in target for target in step.set))
        or (isinstance(step, steps.Gain) and POINTS in step.gain)
        for step in own
    )
