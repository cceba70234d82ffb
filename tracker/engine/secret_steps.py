"""Steps that wait on a secret: entering one, and revealing one."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from tracker.dice.notation import parse
from tracker.engine import secrecy
from tracker.engine.asking import QUESTIONS, Waiting
from tracker.engine.commands import AUTO
from tracker.engine.events import Changed, Plain, Sealed
from tracker.engine.machine import Machine, in_private
from tracker.engine.map_view import Point
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.choices import ChooseQuestion, Options, PickQuestion
from tracker.engine.questions.declaring import DeclareQuestion
from tracker.engine.questions.placing import SecretPlaceQuestion
from tracker.engine.questions.rolls import SecretRollQuestion
from tracker.engine.scope import Scope
from tracker.engine.state import Secret
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario import steps
from tracker.scenario.values import Ref, Value, as_list

# The name under which a frame that enters a secret again keeps its key. No formula can spell it.
REENTERED_KEY = "secret key"
_IN_SECRET: dict[type[steps.Asking], type[Question[Any]]] = {
    steps.Roll: SecretRollQuestion,
    steps.Place: SecretPlaceQuestion,
}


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
        question = fresh_question(self.step, machine.scope)
        owner, *others = question.owners or machine.state.sides[:1]
        sealed = empty_seal(question, secrecy.new_key(machine.state, self.step, owner))
        return replace(sealed, owner=owner, shared_with=tuple(others))

    @cached_property
    def question(self) -> Question[Any]:
        return question_of_secret(self.machine, self._unfilled)

    @property
    def owner(self) -> Ref | None:
        return self._unfilled.owner

    @property
    def answerers(self) -> list[Ref]:
        return self._unfilled.owners

    def view(self) -> PromptView:
        return consistent_view(self.machine, self.question, self._unfilled)

    def settle_unasked(self) -> bool:
        has_nothing_to_hide = is_empty(self.question, self._unfilled)
        if has_nothing_to_hide:
            self._leave_blank()
            self.machine.advance(self.step)
        return has_nothing_to_hide

    def answer(self, answer: object) -> Message:
        machine, sealed, inputs = self.machine, self._unfilled, self.machine.inputs
        if isinstance(self.step, steps.Place) and answer == {}:
            return self._keep_on_paper()
        if isinstance(self.step, steps.Roll) and answer == AUTO:
            # Dice that have been shown are not thrown again after an undo.
            answer = next((roll["faces"] for roll in machine.timeline.shown(sealed.key)), AUTO)
            sealed = replace(sealed, by_app=True)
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
        if sealed.by_app:
            label = later("{title}: the app rolled for {side}, and sealed the dice", title=title, side=side)
        elif is_repeat:
            label = later(
                "{title}: {side} entered the secret again, under a new seal", title=title, side=side
            )
        self._go_past(label)
        if sealed.by_app and self.owner:
            machine.push(in_private(self.step, self.owner, sees=sealed.key))
        return label

    def _keep_on_paper(self) -> Message:
        self._leave_blank()
        return self._go_past(later("{title}: kept on the table", title=self.question.title))

    def _go_past(self, label: Message) -> Message:
        machine = self.machine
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
        whose = "side" if is_for_each_side(machine, self.step) else by
        owner = next(iter(machine.scope.things(whose or "none", "side")), None)
        return secrecy.latest(machine.state, self.step.reveal, owner)

    @cached_property
    def _items(self) -> list[Value] | None:
        """What is tested against the secret, or None when it is opened whole."""
        if self.step.for_ and isinstance(self.machine.program.steps.get(self.step.reveal), steps.Roll):
            raise TrackerError(_("A roll is revealed whole. Leave out for."))
        return None if self.step.for_ is None else as_list(self.machine.scope.value(self.step.for_))

    @property
    def _sealed(self) -> Sealed:
        assert self._secret, "a reveal with no secret never waits"
        return self._secret.sealed

    @property
    def owner(self) -> Ref | None:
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
        usual = _("Declare what you had noted in secret.") if self.owner else _("Turn it over. What is it?")
        text = self.machine.scope.text(self.step.text) or usual
        return replace(prompt, id=self.step.id, secret=False, text=text, details=())

    def settle_unasked(self) -> bool:
        machine, secret, items = self.machine, self._secret, self._items
        if secret is None or items == [] or is_empty(self.question, secret.sealed):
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
        values = {name: value}
        if isinstance(entered, steps.Roll):
            faces = parse(self._sealed.dice).standing(value["faces"]) if value else []
            values = {name: value["total"] if value else 0, f"{name}_faces": faces}
        if entered.by == steps.EACH and self._secret and self.owner:
            self.machine.emit(Changed(self.owner, values))
        else:
            for each, kept in values.items():
                self.machine.keep(entered, each, kept)


def is_for_each_side(machine: Machine, step: steps.Asking) -> bool:
    """Secrets that both sides entered are revealed together, unless the reveal names one side."""
    if isinstance(step, steps.Reveal) and step.by is None:
        return secrecy.secret_step(machine.scope, step.reveal).by == steps.EACH
    return step.by == steps.EACH


def fresh_question(step: steps.Asking, scope: Scope) -> Question[Any]:
    return (_IN_SECRET.get(type(step)) or QUESTIONS[type(step)])(step, scope)


def empty_seal(question: Question[Any], key: str) -> Sealed:
    """What everybody knows of a secret: what it can be."""
    sealed = Sealed(key, question.step.id, None, pool=[])
    match question:
        case PickQuestion(limits=(least, most)):
            return replace(sealed, pool=list(question.options.items.values()), least=least, most=most)
        case ChooseQuestion():
            return replace(sealed, pool=[question.choice(id) for id in question.branches], least=1, most=1)
        case SecretPlaceQuestion(markers=markers):
            return replace(sealed, pool=list(markers), least=len(markers), most=len(markers))
        case SecretRollQuestion():
            return replace(sealed, dice=question.notation)
    return sealed


def is_empty(question: Question[Any], sealed: Sealed) -> bool:
    return isinstance(question, PickQuestion | SecretPlaceQuestion) and sealed.most == 0


def question_of_secret(machine: Machine, sealed: Sealed) -> Question[Any]:
    """The secret's own question, held to the options that it was first asked with."""
    scope = machine.scope.plus(side=sealed.owner) if sealed.owner else machine.scope
    question = fresh_question(secrecy.secret_step(scope, sealed.step), scope)
    match question:
        case PickQuestion():
            question.options = Options(scope, sealed.pool, question.step.label)
            question.limits = sealed.least, sealed.most
        case SecretRollQuestion():
            question.notation = sealed.dice
        case SecretPlaceQuestion() if sealed.pool:
            question.markers = sealed.pool
            shown = [spot for spots in machine.timeline.shown(sealed.key) for spot in spots]
            found = layout_of(scope, [*machine.timeline.known(sealed.key)[0], *shown])
            question.placement = replace(question.placement, current={**question.placement.current, **found})
    return question


def layout_of(scope: Scope, spots: list[Value]) -> dict[str, Point]:
    return {scope.state.things[spot["marker"]]["label"]: (spot["at"][0], spot["at"][1]) for spot in spots}


def as_answered(scope: Scope, sealed: Sealed, value: Value) -> object:
    """A secret in the form in which a program gives it. A hand is the ids of the cards that it has now."""
    if sealed.deck:
        return secrecy.held(scope, sealed)
    match secrecy.secret_step(scope, sealed.step):
        case steps.Pick():
            return Options(scope, sealed.pool).ids_of(as_list(value))
        case steps.Roll():
            return value["faces"]
        case steps.Place():
            return {label: list(at) for label, at in layout_of(scope, value).items()}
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
    shown = machine.timeline.shown(sealed.key)
    if prompt.kind == "place":
        return prompt
    if not sealed.pool:
        known = [*shown, *inside]
        return replace(prompt, example=as_answered(machine.scope, sealed, known[0])) if known else prompt
    if shown:
        inside, outside = as_list(shown[0]), sealed.pool
    if not (inside or outside):
        return prompt
    unknown = [item for item in sealed.pool if item not in inside + outside]
    ids = Options(machine.scope, sealed.pool).ids_of(inside + unknown[: max(0, sealed.least - len(inside))])
    return replace(prompt, example=ids if prompt.kind == "pick" else ids[0])
