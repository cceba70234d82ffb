"""Steps that wait on a secret: entering one, and revealing one."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from tracker.engine import secrecy
from tracker.engine.asking import QUESTIONS, Waiting
from tracker.engine.events import Changed, Plain, Sealed
from tracker.engine.machine import Machine
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.choices import ChooseQuestion, Options, PickQuestion
from tracker.engine.questions.declaring import DeclareQuestion
from tracker.engine.scope import Scope
from tracker.engine.state import Secret
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario import steps
from tracker.scenario.values import Ref, Value, as_list

# The name under which a frame that enters a secret again keeps its key. No formula can spell it.
REENTERED_KEY = "secret key"


class Sealing(Waiting):
    """A secret's value goes into a Sealed event and nowhere else: no name, label or log line holds it."""

    @cached_property
    def _unfilled(self) -> Sealed:
        """The seal as far as it is public."""
        machine = self.machine
        if machine.running == "reenter":
            return replace(
                machine.state.secrets[machine.scope.names[REENTERED_KEY]].sealed, code="", content=None
            )
        question = QUESTIONS[type(self.step)](self.step, machine.scope)
        owner, *others = question.owners or machine.state.sides[:1]
        key = secrecy.new_key(machine.state, self.step, owner)
        sealed = Sealed(key, self.step.id, owner, pool=[], shared_with=tuple(others))
        if isinstance(question, PickQuestion):
            least, most = question.limits
            return replace(sealed, pool=list(question.options.items.values()), least=least, most=most)
        if isinstance(question, ChooseQuestion):
            return replace(sealed, pool=[question.choice(id) for id in question.branches], least=1, most=1)
        return sealed

    @cached_property
    def question(self) -> Question[Any]:
        return question_of_secret(self.machine, self._unfilled)

    @property
    def owner(self) -> Ref:
        return self._unfilled.owner

    @property
    def answerers(self) -> list[Ref]:
        return self._unfilled.owners

    def view(self) -> PromptView:
        return consistent_view(self.machine, self.question, self._unfilled)

    def settle_unasked(self) -> bool:
        has_nothing_to_hide = isinstance(self.question, PickQuestion) and self._unfilled.most == 0
        if has_nothing_to_hide:
            self._leave_blank()
            self.machine.advance(self.step)
        return has_nothing_to_hide

    def answer(self, answer: object) -> Message:
        machine, sealed, inputs = self.machine, self._unfilled, self.machine.inputs
        plain = Plain(accept_consistent(machine, self.question, sealed, answer), inputs.salt)
        is_repeat = any(
            isinstance(seen, Sealed) and seen.key == sealed.key and seen.code
            for seen in machine.timeline.seen
        )
        machine.emit(
            replace(
                sealed, code=secrecy.seal_code(plain), content=inputs.lock(plain) if inputs.lock else plain
            )
        )
        title, side = secrecy.secret_title(machine.scope, sealed), secrecy.owners_label(machine.scope, sealed)
        label = later("{title}: {side} sealed a secret", title=title, side=side)
        if is_repeat:
            label = later(
                "{title}: {side} entered the secret again, under a new seal", title=title, side=side
            )
        machine.log(label)
        machine.advance(self.step)
        if machine.running != "reenter":
            machine.enter(self.step.then)
        return label

    def _leave_blank(self) -> None:
        if self.machine.running != "reenter":
            self.machine.emit(self._unfilled)


class Revealing(Waiting):
    step: steps.Reveal

    @cached_property
    def _secret(self) -> Secret | None:
        machine, by = self.machine, self.step.by
        secrecy.secret_step(machine.scope, self.step.reveal)
        owner = (
            machine.scope.names["side"]
            if is_for_each_side(machine, self.step)
            else by and next(iter(machine.scope.things(by, "side")), None)
        )
        return secrecy.latest(machine.state, self.step.reveal, owner or None)

    @cached_property
    def _items(self) -> list[Value] | None:
        """What is tested against the secret, or None when it is opened whole."""
        return None if self.step.for_ is None else as_list(self.machine.scope.value(self.step.for_))

    @property
    def _sealed(self) -> Sealed:
        assert self._secret, "a reveal with no secret never waits"
        return self._secret.sealed

    @property
    def owner(self) -> Ref:
        return self._sealed.owner

    @property
    def answerers(self) -> list[Ref]:
        return self._sealed.owners

    @cached_property
    def question(self) -> Question[Any]:
        machine, sealed = self.machine, self._sealed
        if self._items is None:
            return question_of_secret(machine, sealed)
        return DeclareQuestion(
            self.step, machine.scope, sealed, self._items, machine.timeline.known(sealed.key)
        )

    def view(self) -> PromptView:
        if self._items is not None:
            return self.question.view()
        prompt = consistent_view(self.machine, self.question, self._sealed)
        text = self.machine.scope.text(self.step.text) or _("Declare what you had noted in secret.")
        return replace(prompt, id=self.step.id, secret=False, text=text, details=())

    def settle_unasked(self) -> bool:
        machine, secret, items = self.machine, self._secret, self._items
        if (
            secret is None
            or items == []
            or (secret.sealed.most == 0 and isinstance(self.question, PickQuestion))
        ):
            value = None if secret is None else self.question.blank()
        elif not (secret.readable or secret.opened):
            return False
        elif items is not None:
            disclosed = secrecy.disclose(machine.scope, secret, items, machine.inputs)
            machine.emit(disclosed)
            value = disclosed.inside
        else:
            if not secret.opened:
                machine.emit(*secrecy.open_secret(machine.scope, secret, machine.timeline, machine.inputs))
            opened = machine.state.secrets[secret.sealed.key].opened
            value = opened and opened.value
        self.go_on(Reply(value))
        return True

    def answer(self, answer: object) -> Message:
        machine, title = self.machine, self.question.title
        if self._items is None:
            value = accept_consistent(machine, self.question, self._sealed, answer)
            machine.emit(*secrecy.declare(machine.scope, self._sealed, value))
        else:
            reply = self.question.accept(answer, machine.inputs)
            value = reply.value
            machine.emit(*reply.events)
        label = self._label(title, value)
        self.go_on(Reply(value))
        return label

    def _keep(self, value: Value) -> None:
        """A secret opened whole takes its own step's name."""
        if self._items is not None:
            super()._keep(value or [])
            return
        entered = secrecy.secret_step(self.machine.scope, self.step.reveal)
        name = self.step.name if self.step.as_ else entered.name
        if value is None and isinstance(entered, steps.Pick) and entered.pick != "one":
            value = []
        if entered.by == steps.EACH and self._secret:
            self.machine.emit(Changed(self._sealed.owner, {name: value}))
        else:
            self.machine.keep(entered, name, value)


def is_for_each_side(machine: Machine, step: steps.Asking) -> bool:
    """Secrets that both sides entered are revealed together, unless the reveal names one side."""
    if isinstance(step, steps.Reveal) and step.by is None:
        return secrecy.secret_step(machine.scope, step.reveal).by == steps.EACH
    return step.by == steps.EACH


def question_of_secret(machine: Machine, sealed: Sealed) -> Question[Any]:
    """The secret's own question, held to the options that it was first asked with."""
    step = secrecy.secret_step(machine.scope, sealed.step)
    scope = machine.scope.plus(side=sealed.owner)
    question = QUESTIONS[type(step)](step, scope)
    if isinstance(question, PickQuestion):
        question.options = Options(scope, sealed.pool, question.step.label)
        question.limits = sealed.least, sealed.most
    return question


def as_answered(scope: Scope, sealed: Sealed, value: Value) -> object:
    """A pick is answered with ids. Any other secret's value is already its answer."""
    if isinstance(secrecy.secret_step(scope, sealed.step), steps.Pick):
        return Options(scope, sealed.pool).ids_of(as_list(value))
    return value


def accept_consistent(machine: Machine, question: Question[Any], sealed: Sealed, answer: object) -> Value:
    value = question.accept(answer, machine.inputs).value
    if not secrecy.agrees(value, machine.timeline, sealed.key):
        raise TrackerError(_("That contradicts what has already been revealed."))
    return value


def consistent_view(machine: Machine, question: Question[Any], sealed: Sealed) -> PromptView:
    """The prompt, with an example that agrees with all that has been shown of the secret."""
    prompt = question.view()
    inside, outside = machine.timeline.known(sealed.key)
    if shown := machine.timeline.shown(sealed.key):
        if not sealed.pool:
            return replace(prompt, example=shown[0])
        inside, outside = as_list(shown[0]), sealed.pool
    if not (inside or outside):
        return prompt
    unknown = [item for item in sealed.pool if item not in inside + outside]
    ids = Options(machine.scope, sealed.pool).ids_of(inside + unknown[: max(0, sealed.least - len(inside))])
    return replace(prompt, example=ids if prompt.kind == "pick" else ids[0])
