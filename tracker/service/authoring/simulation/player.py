"""The players of simulated games. Everything that they do follows from the game's seed."""

from collections import Counter
from random import Random

from tracker.engine.commands import Cancel, Skip, StartAction
from tracker.engine.prompt_view import PromptView
from tracker.engine.start import Setup
from tracker.scenario.helpers import ACTION_PREFIX
from tracker.scenario.library import COMMON_FILE
from tracker.scenario.program import Program
from tracker.service.authoring.simulation.answers import (
    answer_towards,
    plain_setup,
    random_answer,
    random_setup,
)
from tracker.service.authoring.simulation.trial import Playthrough, Trial, scores

MAX_ACTIONS_AT_A_PROMPT = 12
ATTEMPTS = 4
PROBES = 2


def play_quietly(program: Program, sides: int | None = None) -> Playthrough:
    trial = Trial(program, seed=0)
    return trial.run(lambda: plain_setup(program, sides), lambda: trial.answer_quietly(trial.next_prompt()))


def play_at_random(program: Program, seed: int, sides: int | None = None) -> Playthrough:
    """Unless `sides` says how many play, the seeds go round every number that the scenario takes."""
    counts = range(program.scenario.least_sides, program.scenario.most_sides + 1)
    count = sides or counts[seed % len(counts)]
    trial, rng = Trial(program, seed), Random(str(seed))
    return trial.run(lambda: random_setup(program, rng, count), _RandomPlayer(trial, rng).move)


def play_set_up(program: Program, setup: Setup, seed: int) -> Trial:
    """A random game that starts in this way."""
    trial = Trial(program, seed)
    trial.run(lambda: setup, _RandomPlayer(trial, Random(str(seed))).move)
    return trial


class _RandomPlayer:
    """Each game has a temperament of its own. A mix of calm and wild games reaches more than an even one."""

    def __init__(self, trial: Trial, rng: Random) -> None:
        self._trial = trial
        self._rng = rng
        self._quietness = rng.choice((0.1, 0.3, 0.6))
        self._skipping = rng.choice((0, 0, 0.05, 0.3))
        self._busyness = rng.choice((0.3, 0.6, 0.8))
        self._persistence = rng.choice((0, 0.8, 0.8, 0.95))
        self._uses: Counter[str] = Counter()
        program, scenario = trial.program, trial.program.scenario
        helpers = [ACTION_PREFIX + id for id in scenario.helpers]
        common = [id for id in scenario.actions if program.origin(("actions", id)).file == COMMON_FILE]
        # These are the players' way round a scenario, not a part of it. Together the helpers count as one.
        self._overrides = {*common, *helpers}
        self._liking = {id: 0.3 / len(helpers) for id in helpers}
        self._liking |= {
            id: rng.choice((0.05, 0.3) if id in common else (0.1, 1, 1, 5)) for id in scenario.actions
        }
        # Some steps come only after the same thing has been done again and again.
        own = [id for id in scenario.actions if program.is_own(("actions", id))]
        self._obsession = rng.choice(own) if own and rng.random() < 0.5 else ""
        self._stubbornness = rng.choice((0.4, 0.8) if self._obsession else (0, 0.6))
        self._habits: dict[str, object] = {}
        self._probes: Counter[str] = Counter()

    def move(self) -> None:
        """An early end is usually undone once its steps have run, so that later ones are reached too."""
        if self._trial.has_time_to_spare:
            self._act()
        trial, before, moves = self._trial, self._trial.view, self._trial.moves
        self._reply()
        cut_short = trial.view.phase == "result" and before.phase not in ("game-end", "result")
        if cut_short and trial.has_time_to_spare and self._rng.random() < self._persistence:
            trial.go_back_to(moves)

    def _act(self) -> None:
        trial = self._trial
        chance = self._busyness if trial.view.phase == "turn" else self._busyness / 12
        for _count in range(MAX_ACTIONS_AT_A_PROMPT):
            ids = [action.id for action in trial.view.actions]
            unseen = set(ids) - trial.record.offered - self._overrides
            trial.record.offered.update(ids)
            if self._obsession in ids and trial.view.phase == "turn" and self._rng.random() < 0.7:
                id = self._obsession
            elif ids and self._rng.random() < (max(chance, 0.5) if unseen else chance):
                (id,) = self._rng.choices(ids, [self._liking[id] / (1 + self._uses[id]) for id in ids])
            else:
                return
            self._uses[id] += 1
            self._take_action(id)

    def _take_action(self, id: str) -> None:
        trial, before, moves = self._trial, self._trial.view, self._trial.moves
        trial.submit(StartAction(id))
        while trial.view.in_action:
            self._reply()
        cut_short = (trial.view.phase, trial.view.turns) != (before.phase, before.turns)
        if id in self._overrides:
            # Agreeing to stop would hide a game that cannot end, and points by hand would blur the scores.
            regretted = cut_short or scores(trial.view) != scores(before)
        else:
            regretted = cut_short and self._rng.random() < self._persistence
        if regretted:
            trial.go_back_to(moves)

    def _reply(self) -> None:
        trial, rng = self._trial, self._rng
        prompt, in_action = trial.next_prompt(), trial.view.in_action
        self._probe(prompt)
        if rng.random() < self._skipping * (0.3 if in_action else 1):
            trial.submit(Cancel() if in_action and rng.random() < 0.2 else Skip())
            return
        is_habit = prompt.id in self._habits and rng.random() < self._stubbornness
        if is_habit and not trial.refusal(self._habits[prompt.id]):
            return
        for _attempt in range(0 if rng.random() < self._quietness else ATTEMPTS):
            if not trial.refusal(answer := random_answer(prompt, rng)):
                self._habits[prompt.id] = answer
                return
        trial.answer_quietly(prompt)

    def _probe(self, prompt: PromptView) -> None:
        """Look down a step's branches that this game has not been through, and come back."""
        trial, step = self._trial, self._trial.program.steps.get(prompt.id)
        for keys, block in step.blocks() if step else ():
            if self._probes[block[0].id] >= PROBES or all(
                inner.id in trial.record.reached for inner in block
            ):
                continue
            moves = trial.moves
            if keys == ("skipped",):
                trial.submit(Skip())
            elif (answer := answer_towards(keys, prompt, self._rng)) is not None:
                trial.refusal(answer)
            self._probes[block[0].id] += trial.moves - moves
            trial.go_back_to(moves)
