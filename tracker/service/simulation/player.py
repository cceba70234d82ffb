"""One simulated game. Everything in it follows from its seed."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from tracker.engine.commands import Answer, Cancel, Command, Skip, StartAction, Undo
from tracker.engine.gameview import GameView
from tracker.engine.promptview import PromptView
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.formula import FormulaError
from tracker.scenario.helpers import ACTION_PREFIX
from tracker.scenario.library import COMMON_FILE
from tracker.scenario.program import Program
from tracker.service.games import try_game
from tracker.service.simulation.answers import random_answer, random_setup

MAX_TURNS = 100
MAX_PROMPTS_IN_A_TURN = 500
MAX_ACTIONS_AT_A_PROMPT = 12
ATTEMPTS = 4


@dataclass
class Playthrough:
    seed: int
    reached: set[str] = field(default_factory=set)
    offered: set[str] = field(default_factory=set)
    """The actions that were available at some time."""
    turns: int = 0
    scores: tuple[int, ...] = ()
    dead_end: str = ""
    """Why the game could not be finished, if it could not."""
    last_step: str = ""
    log: list[str] = field(default_factory=list)
    """The last lines before a dead end."""


def play_through(program: Program, seed: int) -> Playthrough:
    return _Player(program, seed).run()


def _scores(view: GameView) -> tuple[int, ...]:
    return tuple(side.score for side in view.sides)


class _Player:
    """Each game has a temperament of its own. A mix of calm and wild games reaches more than an even one."""

    def __init__(self, program: Program, seed: int) -> None:
        self._program = program
        self._record = Playthrough(seed)
        self._rng = rng = Random(str(seed))
        self._quietness = rng.choice((0.1, 0.3, 0.6))
        self._skipping = rng.choice((0, 0, 0.05, 0.3))
        self._busyness = rng.choice((0.3, 0.6, 0.8))
        self._persistence = rng.choice((0, 0.8, 0.8, 0.95))
        # The actions that every game has are the players' way round a scenario, not a part of it.
        self._overrides = {
            id for id in program.scenario.actions if program.origin(("actions", id)).file == COMMON_FILE
        }
        self._liking = {
            id: rng.choice((0.05, 0.3) if id in self._overrides else (0.1, 1, 1, 5))
            for id in program.scenario.actions
        }
        # So are rule helpers. However many a system has, together they count as one such action.
        helpers = [ACTION_PREFIX + id for id in program.scenario.helpers]
        self._overrides.update(helpers)
        self._liking |= {id: 0.3 / len(helpers) for id in helpers}
        self._uses: Counter[str] = Counter()
        self._prompts_by_turn: Counter[int] = Counter()
        self._steps_run = 0

    def run(self) -> Playthrough:
        record = self._record
        try:
            self._play = try_game(
                self._program, random_setup(self._program, self._rng), record.seed, self._trace
            )
        except TrackerError as error:
            record.dead_end = str(error)
            return record
        try:
            while self._view.prompt:
                self._act()
                self._advance()
        except TrackerError as error:
            record.dead_end = str(error)
            record.log = [line.text for line in self._play.log() if line.kind != "undo" and not line.undone][
                -8:
            ]
        record.turns, record.scores = self._view.turn, _scores(self._view)
        return record

    @property
    def _view(self) -> GameView:
        return self._play.view

    def _trace(self, step: str) -> None:
        self._steps_run += 1
        self._record.reached.add(step)
        self._record.last_step = step

    def _act(self) -> None:
        chance = self._busyness if self._view.phase == "turn" else self._busyness / 12
        for _count in range(MAX_ACTIONS_AT_A_PROMPT):
            ids = [action.id for action in self._view.actions]
            unseen = set(ids) - self._record.offered - self._overrides
            self._record.offered.update(ids)
            if not ids or self._rng.random() >= (max(chance, 0.5) if unseen else chance):
                return
            (id,) = self._rng.choices(ids, [self._liking[id] / (1 + self._uses[id]) for id in ids])
            self._uses[id] += 1
            self._take_action(id)

    def _take_action(self, id: str) -> None:
        before = self._view
        self._play.submit(StartAction(id))
        while self._view.in_action:
            self._reply()
        cut_short = (self._view.phase, self._view.turns) != (before.phase, before.turns)
        if id not in self._overrides:
            if cut_short and self._rng.random() < self._persistence:
                self._take_back(before)
        # Agreeing to stop would hide a game that cannot end, and points given by hand would blur the scores.
        elif cut_short or _scores(self._view) != _scores(before):
            self._take_back(before)

    def _advance(self) -> None:
        before = self._view
        self._reply()
        cut_short = self._view.phase == "result" and before.phase not in ("game-end", "result")
        if cut_short and self._rng.random() < self._persistence:
            self._take_back(before)

    def _take_back(self, before: GameView) -> None:
        """An early end has run its steps by now. Undoing it lets the same game reach the later ones too."""
        for _count in range(self._view.position - before.position):
            self._play.submit(Undo())

    def _reply(self) -> None:
        view, rng = self._view, self._rng
        prompt = view.prompt
        assert prompt, "only a finished game has no prompt"
        self._count(view.turn)
        # One whole view in a turn is enough to find a fault in the map or the status lines.
        self._play.brief = self._prompts_by_turn[view.turn] > 1
        if rng.random() < self._skipping * (0.3 if view.in_action else 1):
            self._play.submit(Cancel() if view.in_action and rng.random() < 0.2 else Skip())
            return
        for _attempt in range(0 if rng.random() < self._quietness else ATTEMPTS):
            if self._accepted(Answer(random_answer(prompt, rng))):
                return
        self._answer_quietly(prompt)

    def _answer_quietly(self, prompt: PromptView) -> None:
        if not self._accepted(Answer(prompt.example)):
            raise TrackerError(_("The step refuses its own default answer: {cause}", cause=self._refusal))

    def _accepted(self, command: Command) -> bool:
        """An error is a refusal of the answer only if no formula broke and no later step had begun."""
        steps_before = self._steps_run
        try:
            self._play.submit(command)
        except TrackerError as error:
            if isinstance(error, FormulaError) or self._steps_run > steps_before:
                raise
            self._refusal = error
            return False
        return True

    def _count(self, turn: int) -> None:
        self._prompts_by_turn[turn] += 1
        if turn > max(MAX_TURNS, self._program.last_turn or 0):
            raise TrackerError(_("The game has not ended after {limit} turns.", limit=turn - 1))
        if self._prompts_by_turn[turn] > MAX_PROMPTS_IN_A_TURN:
            raise TrackerError(
                _("A turn has not ended after {limit} questions.", limit=MAX_PROMPTS_IN_A_TURN)
            )
