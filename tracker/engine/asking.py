"""A step that is waiting: which question it puts, and what an answer or a skip does."""

from functools import cached_property
from typing import Any

from tracker.engine.machine import Machine
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.cards import DealQuestion, DrawQuestion
from tracker.engine.questions.choices import ChooseQuestion, PickQuestion
from tracker.engine.questions.forms import FormQuestion, NumberQuestion
from tracker.engine.questions.hands import HandQuestion
from tracker.engine.questions.headcount import HeadcountQuestion
from tracker.engine.questions.placing import PlaceQuestion
from tracker.engine.questions.rolls import RollOffQuestion, RollQuestion
from tracker.engine.questions.simple import AskQuestion, TellQuestion, WriteQuestion
from tracker.i18n import Message, later
from tracker.scenario import steps
from tracker.scenario.values import Ref, Value

QUESTIONS: dict[type[steps.Asking], type[Question[Any]]] = {
    steps.Tell: TellQuestion,
    steps.Ask: AskQuestion,
    steps.Write: WriteQuestion,
    steps.Choose: ChooseQuestion,
    steps.Pick: PickQuestion,
    steps.Number: NumberQuestion,
    steps.Form: FormQuestion,
    steps.Headcount: HeadcountQuestion,
    steps.Place: PlaceQuestion,
    steps.Roll: RollQuestion,
    steps.RollOff: RollOffQuestion,
    steps.Draw: DrawQuestion,
    steps.Deal: DealQuestion,
    **dict.fromkeys((steps.PlayCard, steps.Discard, steps.Pass, steps.Show), HandQuestion),
}


class Waiting:
    def __init__(self, machine: Machine, step: steps.Asking) -> None:
        self.machine = machine
        self.step = step

    @cached_property
    def question(self) -> Question[Any]:
        return QUESTIONS[type(self.step)](self.step, self.machine.scope)

    @property
    def owner(self) -> Ref | None:
        return self.question.owner

    @property
    def answerers(self) -> list[Ref]:
        """The sides whose seats may answer, or none if anybody may. Nobody waits for one that has left."""
        if isinstance(self.step, steps.FromHand):
            return self.question.owners
        return [side for side in self.question.owners if side in self.machine.state.playing]

    def pass_over(self) -> bool:
        """When each side is asked in turn, one that is out of the game is not."""
        is_each = self.step.by == steps.EACH and not isinstance(self.step, steps.Reveal)
        is_out = is_each and self.owner not in self.machine.state.playing
        if is_out:
            self._leave_blank()
            self.machine.advance(self.step)
        return is_out

    def view(self) -> PromptView:
        return self.question.view()

    def settle_unasked(self) -> bool:
        """Take the step without a prompt, if the players have nothing to say about it."""
        answer = None if self.step.always_ask else self.question.only_answer()
        if answer is not None:
            self.answer(answer)
        return answer is not None

    def answer(self, answer: object) -> Message:
        """Apply an answer, and return the label by which undo will name it."""
        title = self.question.title
        reply = self.question.accept(answer, self.machine.inputs)
        self.machine.emit(*reply.events)
        if reply.has_follow_up:
            self.machine.follow_up(reply.value)
            return title
        if not reply.settled:
            self.machine.repeat(self.step)
            return title
        label = reply.label or (
            title if reply.value is True or isinstance(reply.value, dict) else self._label(title, reply.value)
        )
        self.go_on(reply)
        return label

    def _label(self, title: Message, value: Value) -> Message:
        return later("{title}: {outcome}", title=title, outcome=self.machine.scope.show(value))

    def go_on(self, reply: Reply) -> None:
        machine, step = self.machine, self.step
        self._keep(reply.value)
        for suffix, value in reply.also.items():
            machine.keep(step, f"{step.name}_{suffix}", value)
        machine.advance(step)
        machine.enter(step.else_ if isinstance(step, steps.Ask) and not reply.value else step.then)
        machine.enter(reply.branch)
        for frame in reversed(reply.frames):
            machine.push(frame)

    def skip(self) -> Message:
        machine, step = self.machine, self.step
        label = later("Skipped: {title}", title=self.question.title)
        machine.log(label)
        if machine.running in ("action", "reenter") and not step.skipped:
            machine.leave_action()
            return label
        self._leave_blank()
        machine.advance(step)
        machine.enter(step.skipped)
        return label

    def _leave_blank(self) -> None:
        self._keep(self.question.blank())

    def _keep(self, value: Value) -> None:
        self.machine.keep(self.step, self.step.name, value)
