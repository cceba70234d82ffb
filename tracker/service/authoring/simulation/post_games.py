"""Plays a system's post-games one after another, on warbands that keep what the earlier ones gave them."""

from collections.abc import Iterator, Sequence
from random import Random

from tracker.campaign.settings import Settings
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.sequence import Report
from tracker.campaign.warband.state import Warband
from tracker.scenario.program import Program
from tracker.service.authoring.simulation.books import Books
from tracker.service.authoring.simulation.explorer import Explorer, Memory
from tracker.service.authoring.simulation.run import steps_to_reach
from tracker.service.authoring.simulation.trial import Playthrough, Trial
from tracker.service.authoring.simulation.warbands import Muster, Words, battle_report

USUAL_SEASON = 12
GAMES_OF_A_WARBAND = 4
# The words of the steps that lead to a missed one are of use too, unless they lead to more than this many.
NEARBY = 25


def post_game_quietly(program: Program, settings: Settings) -> Playthrough:
    """After a game on paper that a new warband has won, with a casualty of each sort."""
    rules, trial = WarbandRules(program), Trial(program, seed=0)
    warband = Muster(rules, settings, Random(0)).plain()
    books = Books(rules, settings, (warband, warband), "", number=1, winner=0, uid="0")

    def move() -> None:
        trial.answer_quietly(trial.next_prompt())
        books.warband_after(trial.state)

    return trial.run(lambda: books.setup(Report(fell=[model.id for model in warband.models[1:3]])), move)


def play_post_games(
    program: Program, settings: Settings, battles: Sequence[Program], seeds: range
) -> Iterator[Playthrough]:
    """Each follows from the first seed and from those before it."""
    return map(_Series(program, settings, battles, Random(str(seeds.start))).play, seeds)


class _Series:
    def __init__(self, program: Program, settings: Settings, battles: Sequence[Program], rng: Random) -> None:
        self._program, self._settings, self._battles, self._rng = program, settings, battles, rng
        self._rules, self._words = WarbandRules(program), Words(program)
        self._muster = Muster(self._rules, settings, rng)
        self._memory = Memory(program, steps_to_reach(program, []))
        self._warband = Warband()
        self._played = 0

    def play(self, seed: int) -> Playthrough:
        rng, trial = self._rng, Trial(self._program, seed)
        warband, battle = self._next_warband(), rng.choice(self._battles) if self._battles else None
        self._played += 1
        books = Books(
            self._rules,
            self._settings,
            (warband, self._muster.founded() if rng.random() < 0.9 else Warband()),
            battle.scenario.id if battle else "",
            number=rng.randint(1, min(self._settings.length or USUAL_SEASON, 2 * USUAL_SEASON)),
            winner=rng.choice((0, 0, 1, 1, None)),
            uid=str(self._played),
        )

        def audit() -> None:
            self._warband = books.warband_after(trial.state)

        player = Explorer(trial, self._memory, rng, audit)
        return trial.run(lambda: books.setup(battle_report(battle, warband, self._rules, rng)), player.move)

    def _next_warband(self) -> Warband:
        muster, rng, words = self._muster, self._rng, self._words.all
        is_new = self._played % GAMES_OF_A_WARBAND == 0
        warband = muster.founded() if is_new else muster.refilled(self._warband, rng.randint(1, 5))
        warband = muster.with_luck(warband, rng.sample(words, min(len(words), rng.choice((0, 2, 6)))))
        return muster.with_luck(warband, self._words_for_a_missed_step())

    def _words_for_a_missed_step(self) -> list[str]:
        memory, paths = self._memory, self._program.paths
        if not memory.unreached:
            return []
        missed = self._rng.choice(sorted(memory.unreached))
        leading = (id for id, inner in memory.inside.items() if missed in inner and len(inner) <= NEARBY)
        return list(
            dict.fromkeys(word for id in (missed, *leading) for word in self._words.around(paths[id]))
        )
