"""The interpreter's working memory for one input: the stack, the names in reach, and the events so far."""

from copy import copy
from dataclasses import replace
from typing import Literal

from tracker.engine.commands import Inputs
from tracker.engine.events import Assigned, Changed, Event, Frame, Logged, Moved, PhaseBegan
from tracker.engine.scope import GAME_NAMES, Scope
from tracker.engine.state import evolve
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.scenario.program import PHASES, Program
from tracker.scenario.steps import EACH, Asking, Block, Step
from tracker.scenario.values import Ref, Value, formula_name

MAX_STACK = 2_000
# Frames below one of these belong to whatever it interrupted.
_BOUNDARIES = ("action", "after-action", "reenter")
# The name under which a frame keeps an answer while its step asks a follow-up. No formula can spell it.
FIRST_ANSWER = "first answer"
# Marks a frame that follows a step for one side alone, and says what the side has to do.
IN_PRIVATE = "in private"


def in_private(step: Step, side: Ref, **task: Value) -> Frame:
    return Frame(step.id, {"side": side, IN_PRIVATE: task}, single=True)


class Machine:
    def __init__(self, program: Program, timeline: Timeline, inputs: Inputs) -> None:
        self.program = program
        self.timeline = timeline
        self.inputs = inputs
        self.state = timeline.state
        self.stack = list(self.state.stack)
        self._events: list[Event] = []

    def fork(self) -> "Machine":
        """A machine that goes on from here and leaves this one as it is."""
        twin = copy(self)
        twin.stack, twin._events = list(self.stack), list(self._events)
        return twin

    def emit(self, *events: Event) -> None:
        for event in events:
            self.state = evolve(self.state, event)
        self._events += events

    def log(self, message: Message) -> None:
        self.emit(Logged(message))

    @property
    def emitted(self) -> tuple[Event, ...]:
        """The events so far, for an input that leaves the stack as it is."""
        return tuple(self._events)

    def events(self) -> tuple[Event, ...]:
        top, position = len(self.stack) - 1, self.timeline.length + 1
        stack = (
            replace(frame, due=position)
            if frame.at and not frame.due and (frame.single or depth == top)
            else frame
            for depth, frame in enumerate(self.stack)
        )
        return (*self._events, Moved(tuple(stack)))

    @property
    def step(self) -> Step | None:
        at = self.stack[-1].at if self.stack else None
        return None if at is None else self.program.steps[at]

    @property
    def floor(self) -> int:
        """Where the running action's frames begin."""
        for depth in range(len(self.stack) - 1, 0, -1):
            if self.stack[depth].root in _BOUNDARIES:
                return depth
        return 0

    @property
    def running(self) -> str:
        """The kind of interruption under way, or nothing in the scenario's own flow."""
        return self.stack[self.floor].root if self.stack else ""

    @property
    def scope(self) -> Scope:
        names: dict[str, Value] = {}
        for frame in self.stack[self.floor :]:
            names |= frame.names
        return Scope(self.program, self.state, names)

    @property
    def is_in_private(self) -> bool:
        return bool(self.stack) and IN_PRIVATE in self.stack[-1].names

    def is_due(self, step: Step) -> bool:
        """A step that is come back to has already passed its `when`."""
        return self.running == "reenter" or self.is_in_private or self.scope.holds(step.when)

    def advance(self, step: Step) -> None:
        frame = self.stack[-1]
        names = frame.names
        if FIRST_ANSWER in names:
            names = {name: names[name] for name in names if name != FIRST_ANSWER}
        following = None if frame.single else self.program.after(step)
        self.stack[-1] = Frame(following, names, frame.root, frame.single)

    def repeat(self, step: Step) -> None:
        self.stack[-1] = replace(self.stack[-1], at=step.id, due=0)

    def follow_up(self, answer: Value) -> None:
        frame = self.stack[-1]
        self.stack[-1] = replace(frame, names=frame.names | {FIRST_ANSWER: answer}, due=0)

    def push(self, frame: Frame) -> None:
        if len(self.stack) >= MAX_STACK:
            raise TrackerError(_("The scenario nests or repeats steps over {limit} deep.", limit=MAX_STACK))
        self.stack.append(frame)

    def enter(
        self,
        block: Block,
        names: dict[str, Value] | None = None,
        root: Literal["", "procedure", "action", "after-action"] = "",
    ) -> None:
        if block:
            self.push(Frame(block[0].id, names or {}, root))

    def for_each_side(self, step: Step) -> None:
        self.advance(step)
        for side in reversed(self.state.sides):
            self.push(Frame(step.id, {"side": side}, single=True))

    def leave_action(self) -> None:
        """Drop the rest of the running action, which then ends as usual."""
        floor = self.floor
        self.stack[floor:] = [replace(self.stack[floor], at=None)]

    def begin(self, phase: str, turn: int) -> None:
        self.emit(PhaseBegan(phase, turn))
        self.stack.clear()
        if phase in PHASES:
            self.enter(self.program.block(phase))

    def assign(self, name: str, value: Value) -> None:
        """A name made inside an action ends with it, unless the scenario declares it under `values`."""
        if name in GAME_NAMES:
            raise TrackerError(_("{name} belongs to the game and cannot be set.", name=name))
        depths = range(len(self.stack) - 1, self.floor - 1, -1)
        holder = next((depth for depth in depths if name in self.stack[depth].names), None)
        if holder is None and self.running and name not in self._lasting_names():
            holder = self.floor
        if holder is None:
            self.emit(Assigned(name, value))
        else:
            self.stack[holder] = replace(self.stack[holder], names=self.stack[holder].names | {name: value})

    def _lasting_names(self) -> set[str]:
        scenario = self.program.scenario
        return {formula_name(id) for id in (*scenario.values, *scenario.options, *scenario.roles)}

    def keep(self, step: Asking, name: str, value: Value) -> None:
        """Keep a step's value; when each side answers for itself, on that side."""
        if step.by == EACH:
            self.emit(Changed(self.scope.side("side"), {name: value}))
        else:
            self.assign(name, value)
