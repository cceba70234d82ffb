"""A game played by a program, with a record of how far it got."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field

from tracker.engine.commands import Answer, Command, Undo
from tracker.engine.game_view import GameView
from tracker.engine.prompt_view import PromptView
from tracker.engine.start import Setup
from tracker.engine.state import State
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.formula import FormulaError
from tracker.scenario.program import MAX_TURNS, Program
from tracker.service.new_games import try_game

MAX_PROMPTS_IN_A_TURN = 500
LINES_KEPT = 8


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
    is_endless: bool = False
    last_step: str = ""
    log: list[str] = field(default_factory=list)
    """The last lines before a dead end."""
    formula: str = ""
    """The one that failed, if one did."""


class _Endless(TrackerError):
    pass


def scores(view: GameView) -> tuple[int, ...]:
    return tuple(side.score for side in view.sides)


class Trial:
    def __init__(self, program: Program, seed: int) -> None:
        self.program = program
        self.record = Playthrough(seed)
        self.moves = 0
        """Those that have not been undone."""
        self._prompts_by_turn: Counter[int] = Counter()
        self.traced: list[str] = []
        """Every step that has run, undone or not."""
        self._brief = False

    def run(self, setup: Callable[[], Setup], move: Callable[[], None]) -> Playthrough:
        """Call `move` until the game is over, or can go no further."""
        record, play = self.record, None
        try:
            self._play = play = try_game(self.program, setup(), record.seed, self._trace)
            while self.view.prompt:
                move()
        except TrackerError as error:
            record.dead_end, record.is_endless = str(error), isinstance(error, _Endless)
            record.formula = error.formula if isinstance(error, FormulaError) else ""
        except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError, RecursionError):
            record.dead_end = _("The step was given a value that it cannot use.")
        if play:
            record.turns, record.scores = self.view.turn, scores(self.view)
            lines = self._play.log() if record.dead_end else []
            record.log = [line.text for line in lines if line.kind != "undo" and not line.undone][
                -LINES_KEPT:
            ]
        return record

    @property
    def view(self) -> GameView:
        return self._play.view

    @property
    def state(self) -> State:
        return self._play.timeline.state

    @property
    def has_time_to_spare(self) -> bool:
        """A player who went on undoing and acting would make a sound turn look endless."""
        return self._prompts_by_turn[self.view.turn] < MAX_PROMPTS_IN_A_TURN * 0.6

    def next_prompt(self) -> PromptView:
        turn, prompt = self.view.turn, self.view.prompt
        assert prompt, "only a finished game has no prompt"
        self._prompts_by_turn[turn] += 1
        if turn > MAX_TURNS:
            raise _Endless(_("The game has not ended after {limit} turns.", limit=MAX_TURNS))
        if self._prompts_by_turn[turn] > MAX_PROMPTS_IN_A_TURN:
            raise _Endless(_("A turn has not ended after {limit} questions.", limit=MAX_PROMPTS_IN_A_TURN))
        # One whole view in a turn is enough to find a fault in the map or the status lines.
        self._brief = self._prompts_by_turn[turn] > 1
        return prompt

    def submit(self, command: Command) -> None:
        self._play.submit(command, brief=self._brief)
        self._count_moves()

    def refusal(self, answer: object) -> TrackerError | None:
        """Give an answer. An error is only a refusal if no formula broke and no later step had begun."""
        steps_before = len(self.traced)
        try:
            self.submit(Answer(answer))
        except TrackerError as error:
            if isinstance(error, FormulaError) or len(self.traced) > steps_before:
                raise
            return error
        return None

    def answer_quietly(self, prompt: PromptView) -> None:
        if error := self.refusal(prompt.example):
            raise TrackerError(_("The default answer is refused: {cause}", cause=error))

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Moves made inside are forgotten afterwards, which is quicker than undoing them."""
        before = copy(self._play), self.moves, self._brief
        self._brief = True
        yield
        self._play, self.moves, self._brief = before

    def go_back_to(self, moves: int) -> None:
        while self.moves > moves:
            self._play.submit(Undo(), brief=self._brief)
            self._count_moves()

    def _count_moves(self) -> None:
        """Cancelling, or undoing an attack, can take back several at once."""
        self.moves = len(self._play.timeline.done) - 1

    def _trace(self, step: str) -> None:
        self.traced.append(step)
        self.record.reached.add(step)
        self.record.last_step = step
