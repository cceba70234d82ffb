"""Secrets that the app makes: one that nobody knows, and showing one to its owner."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from tracker.engine import secrecy
from tracker.engine.asking import Waiting
from tracker.engine.commands import AUTO, Inputs
from tracker.engine.events import Logged, Plain, Sealed
from tracker.engine.machine import IN_PRIVATE, Machine
from tracker.engine.prompt_view import OptionView, PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.cards import RealCardsQuestion
from tracker.engine.questions.choices import ChooseQuestion, PickQuestion, read_choice
from tracker.engine.questions.forms import NumberQuestion
from tracker.engine.questions.placing import SecretPlaceQuestion
from tracker.engine.questions.simple import TellQuestion
from tracker.engine.scope import Scope
from tracker.engine.secret_steps import empty_seal, fresh_question, is_empty
from tracker.i18n import Message, _, later
from tracker.scenario import steps
from tracker.scenario.values import Ref, Value

ON_THE_TABLE = "real"


def _random_answer(question: Question[Any], inputs: Inputs) -> object:
    def between(least: float, most: float) -> int:
        return int(least) + inputs.draw(int(most - least) + 1) - 1

    match question:
        case PickQuestion(limits=limits):
            ids = list(question.options.items)
            return [ids.pop(inputs.draw(len(ids)) - 1) for _pick in range(between(*limits))]
        case ChooseQuestion():
            return list(question.branches)[inputs.draw(len(question.branches)) - 1]
        case NumberQuestion(limits=(least, most)) if most is not None:
            return between(least, most)
        case SecretPlaceQuestion():
            return question.placement.at_random(inputs.draw)
    return AUTO


class _BlindQuestion(Question[steps.Asking]):
    """Whether the app decides the secret, or the players use real tokens."""

    kind = "choose"

    def __init__(self, machine: Machine, step: steps.Asking) -> None:
        super().__init__(step, machine.scope)
        self._own = fresh_question(step, machine.scope)
        self.unfilled = empty_seal(self._own, secrecy.unused_key(machine.timeline, machine.state, step))

    def example(self) -> object:
        return AUTO

    def only_answer(self) -> object | None:
        return ON_THE_TABLE if is_empty(self._own, self.unfilled) else None

    def read(self, answer: object, inputs: Inputs) -> Reply:
        if read_choice(answer, [AUTO, ON_THE_TABLE]) == ON_THE_TABLE:
            line = later("{title}: kept on the table", title=self.title)
            told = [] if is_empty(self._own, self.unfilled) else [Logged(line)]
            return Reply(None, [self.unfilled, *told], label=line)
        plain = Plain(self._own.read(_random_answer(self._own, inputs), inputs).value, inputs.salt)
        sealed = replace(self.unfilled, code=secrecy.seal_code(plain), content=plain, by_app=True)
        line = later("{title}: the app sealed a secret that nobody knows", title=self.title)
        return Reply(None, [sealed, Logged(line)], label=line)

    def blank(self) -> Value:
        return None

    def describe(self, prompt: PromptView) -> PromptView:
        options = (
            OptionView(AUTO, _("Let the app decide, and tell nobody")),
            OptionView(ON_THE_TABLE, _("We do it on the table, face down")),
        )
        return replace(prompt, secret=False, options=options, least=1, most=1)


class SealingBlind(Waiting):
    @cached_property
    def question(self) -> _BlindQuestion:
        return _BlindQuestion(self.machine, self.step)

    def _keep(self, value: Value) -> None:
        """Only a reveal gives it a value."""

    def _leave_blank(self) -> None:
        self.machine.emit(self.question.unfilled)


class _LookQuestion(TellQuestion):
    def __init__(self, step: steps.Asking, scope: Scope, sealed: Sealed) -> None:
        super().__init__(step, scope)
        self._sealed = sealed

    @property
    def owners(self) -> list[Ref]:
        """Each side looks at its own hand, though its allies may see it too."""
        return self._sealed.owners[: 1 if self._sealed.deck else None]

    @property
    def title(self) -> Message:
        return secrecy.secret_title(self.scope, self._sealed)

    def view(self) -> PromptView:
        text = _("Look at your cards.") if self._sealed.deck else _("Look at your roll.")
        title, side = self.scope.words(self.title), self.scope.words(self.owners)
        return PromptView(
            self.step.id, self.kind, title, text, True, True, side, secret=True, about=self._sealed.key
        )

    def in_private(self, prompt: PromptView, secret: Value) -> PromptView:
        return replace(prompt, private=secrecy.in_lines(self.scope, self._sealed, secret))


class InPrivate(Waiting):
    """What follows a step for one side alone: it sees a secret that the app made, or names its real cards."""

    @cached_property
    def question(self) -> Question[Any]:
        scope, task = self.machine.scope, self.machine.stack[-1].names[IN_PRIVATE]
        if isinstance(self.step, steps.Deal) and "names_cards" in task:
            return RealCardsQuestion(self.step, scope, scope.side("side"), task["names_cards"])
        return _LookQuestion(self.step, scope, scope.state.secrets[task["sees"]].sealed)

    @property
    def answerers(self) -> list[Ref]:
        return self.question.owners

    def pass_over(self) -> bool:
        is_out = not any(side in self.machine.state.playing for side in self.answerers)
        if is_out:
            self.machine.advance(self.step)
        return is_out

    def settle_unasked(self) -> bool:
        return False

    def answer(self, answer: object) -> Message:
        self.machine.emit(*self.question.read(answer, self.machine.inputs).events)
        return self.skip()

    def skip(self) -> Message:
        label = later(
            "{title} ({side})", title=self.question.title, side=self.machine.scope.label(self.owner)
        )
        self.machine.advance(self.step)
        return label
