"""Plays a system's post-games one after another, on warbands that keep what the earlier ones gave them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from tracker.campaign.settings import Settings
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.sequence import Report
from tracker.campaign.warband.state import Warband
from tracker.scenario.program import Program
from tracker.service.authoring.simulation.books import Books
from tracker.service.authoring.simulation.explorer import Explorer, Plan
from tracker.service.authoring.simulation.routes import Atlas, Route, Scene
from tracker.service.authoring.simulation.run import steps_to_reach
from tracker.service.authoring.simulation.trial import Playthrough, Trial
from tracker.service.authoring.simulation.warbands import Muster, battle_report
from tracker.service.authoring.simulation.words import Words

USUAL_SEASON = 12
GAMES_OF_A_WARBAND = 4
OPENING_GAMES = 8


def post_game_quietly(program: Program, settings: Settings) -> Playthrough:
    """After a game on paper that a new warband has won, with a casualty of each sort."""
    rules, trial = WarbandRules(program), Trial(program, seed=0)
    warband = Muster(rules, settings, Random(0)).plain()
    report = Report(fell=[model.id for model in warband.models[1:3]])
    books = Books(rules, settings, Scene(warband, warband, "", report, game_number=1, winner=0), uid="0")

    def move() -> None:
        trial.answer_quietly(trial.next_prompt())
        books.warband_after(trial.state)

    return trial.run(books.setup, move)


def play_post_games(
    program: Program, settings: Settings, battles: Sequence[Program], seeds: range
) -> Iterator[Playthrough]:
    """Each follows from the first seed and from those before it."""
    return map(_Series(program, settings, battles, Random(str(seeds.start))).play, seeds)


class _Series:
    """Some post-games follow on from each other. The rest go back to look for a step that was missed."""

    def __init__(self, program: Program, settings: Settings, battles: Sequence[Program], rng: Random) -> None:
        self._program, self._settings, self._battles, self._rng = program, settings, battles, rng
        self._rules, self._words = WarbandRules(program), Words(program)
        self._muster = Muster(self._rules, settings, rng)
        self._atlas = Atlas(program, steps_to_reach(program, []), rng)
        self._warband = Warband()
        self._played = self._in_a_row = 0

    def play(self, seed: int) -> Playthrough:
        self._played += 1
        is_search = self._atlas.unreached and self._played > OPENING_GAMES and self._played % 16
        plan = self._search() if is_search else Plan(Route(self._next_scene()))
        trial = Trial(self._program, seed)
        books = Books(self._rules, self._settings, plan.route.scene, uid=str(self._played))

        def audit() -> None:
            after = books.warband_after(trial.state)
            self._warband = self._warband if is_search else after

        return trial.run(books.setup, Explorer(trial, self._atlas, plan, self._rng, audit).move)

    def _next_scene(self) -> Scene:
        muster, rng, words = self._muster, self._rng, self._words.all
        is_new, self._in_a_row = self._in_a_row % GAMES_OF_A_WARBAND == 0, self._in_a_row + 1
        warband = muster.founded() if is_new else muster.refilled(self._warband, rng.randint(1, 5))
        luck = rng.sample(words, min(len(words), rng.choice((0, 2, 6))))
        return self._scene(muster.with_luck(warband, luck))

    def _scene(self, warband: Warband) -> Scene:
        rng = self._rng
        battle = rng.choice(self._battles) if self._battles else None
        return Scene(
            warband,
            self._muster.founded() if rng.random() < 0.8 else Warband(),
            battle.scenario.id if battle else "",
            battle_report(battle, warband, self._rules, rng),
            game_number=rng.randint(1, min(self._settings.length or USUAL_SEASON, 2 * USUAL_SEASON)),
            winner=rng.choice((0, 0, 1, 1, None)),
        )

    def _search(self) -> Plan:
        """A route to near a missed step, for a warband that has some of what the step's formulas name."""
        atlas, rng, muster = self._atlas, self._rng, self._muster
        missed = rng.choice(sorted(atlas.unreached))
        neighbour, route = atlas.near(missed) or (missed, Route(self._next_scene()))
        places = [self._program.paths[id] for id in atlas.leading_to(missed)]
        own = self._words.around(places)
        others = self._words.around([self._program.paths[neighbour]])
        denied, share = self._words.denied(places), rng.choice((0.6, 1, 1))
        words = [word for word in others if word not in denied and rng.random() < 0.3]
        words += [w for w in rng.sample(own, len(own)) if rng.random() < (0.25 if w in denied else share)]
        scene, is_new = route.scene, rng.random() < 0.3
        warband = muster.with_luck(muster.founded() if is_new else scene.warband, words)
        if is_new or rng.random() < 0.4:
            other = self._scene(warband)
            scene = other if rng.random() < 0.2 else replace(other, game_number=scene.game_number)
        opponent = muster.with_luck(scene.opponent, words) if rng.random() < 0.5 else scene.opponent
        return Plan(Route(replace(scene, warband=warband, opponent=opponent), route.moves), missed, own)
