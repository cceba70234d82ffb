"""What all questions share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, TypeVar

from tracker.engine.commands import Inputs
from tracker.engine.events import Event, Frame
from tracker.engine.machine import FIRST_ANSWER
from tracker.engine.prompt_view import PromptKind, PromptView
from tracker.engine.scope import Scope
from tracker.errors import TrackerError
from tracker.i18n import Message
from tracker.scenario.steps import EACH, Asking, Block
from tracker.scenario.values import Ref, Value

StepT = TypeVar("StepT", bound=Asking)


@dataclass(frozen=True, repr=False)
class Reply:
    """An accepted answer."""

    value: Value
    events: list[Event] = field(default_factory=list)
    branch: Block = field(default_factory=list)
    also: dict[str, Value] = field(default_factory=dict)
    """More values, kept under the step's name plus each key."""
    settled: bool = True
    """False when the same prompt must be asked again."""
    has_follow_up: bool = False
    """The step asks one more question, which can read this value as its `first_answer`."""
    frames: list[Frame] = field(default_factory=list)
    """What runs next, in order, before the step's own branches."""
    label: Message | None = None
    """What undo calls it, if not the title and the value."""


class Question(ABC, Generic[StepT]):
    kind: ClassVar[PromptKind]

    def __init__(self, step: StepT, scope: Scope) -> None:
        self.step = step
        self.scope = scope

    @abstractmethod
    def example(self) -> object:
        """A valid answer by which nothing much happens."""

    @abstractmethod
    def read(self, answer: object, inputs: Inputs) -> Reply:
        """Accept an answer, or raise TrackerError without repeating it: it may be a secret."""

    @abstractmethod
    def blank(self) -> Value:
        """The step's value when it is skipped."""

    def only_answer(self) -> object | None:
        """The answer, when there is nothing to choose."""
        return None

    def default(self) -> object:
        return self.example()

    def describe(self, prompt: PromptView) -> PromptView:
        return prompt

    def in_private(self, prompt: PromptView, secret: Value) -> PromptView:
        """The prompt for somebody who may see the secret that it is `about`."""
        return prompt

    @property
    def owners(self) -> list[Ref]:
        """Any one of them may answer."""
        if self.step.is_blind:
            return []
        return self.scope.things("side" if self.step.by == EACH else self.step.by or "none", "side")

    @property
    def owner(self) -> Ref | None:
        return next(iter(self.owners), None)

    @property
    def title(self) -> Message:
        return self.scope.message(self.step.title or self.step.wording or self.step.id)

    @property
    def first_answer(self) -> Value:
        return self.scope.names.get(FIRST_ANSWER)

    @property
    def remembered(self) -> Value:
        if not self.step.remember:
            return None
        state, owner = self.scope.state, self.owner
        return (state.things[owner] if owner and self.step.by == EACH else state.values).get(self.step.name)

    def accept(self, answer: object, inputs: Inputs) -> Reply:
        reply = self.read(answer, inputs)
        scope = self.scope.plus(**{self.step.name: reply.value})
        for requirement in self.step.require:
            if not scope.holds(requirement.that):
                raise TrackerError(scope.text(requirement.else_))
        return reply

    def view(self) -> PromptView:
        scope, step, owners = self.scope, self.step, self.owners
        prompt = PromptView(
            id=step.id,
            kind=self.kind,
            title=scope.text(step.title),
            text=scope.text(step.wording),
            example=self.example(),
            default=self.default(),
            side=scope.words(owners) if owners else None,
            secret=step.secret,
            details=tuple(map(scope.words, scope.lines(step.details))),
        )
        return self.describe(prompt if prompt.text else replace(prompt, text=prompt.title))
