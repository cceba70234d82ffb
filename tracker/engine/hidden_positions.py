"""Revealing markers that were placed in secret. Each comes on to the map as it is revealed."""

from dataclasses import replace
from functools import cached_property

from tracker.engine import secrecy
from tracker.engine.events import Disclosed, Logged
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Reply
from tracker.engine.questions.declaring import declared_by_hand
from tracker.engine.questions.placing import SecretPlaceQuestion
from tracker.engine.secret_steps import Revealing, fresh_question
from tracker.i18n import Message, _, later
from tracker.scenario.values import Ref, Value


class RevealingPositions(Revealing):
    """Its value is a list of markers: the secret's own, or those of them that are named under `for`."""

    @cached_property
    def _markers(self) -> list[Ref]:
        pool = self._secret.sealed.pool if self._secret else []
        return [marker for marker in pool if self._items is None or marker in self._items]

    @cached_property
    def _found(self) -> list[Value]:
        """The spots that are public already."""
        secret = self._secret
        return [spot for each in secret.disclosures for spot in each.inside] if secret else []

    @cached_property
    def _hidden(self) -> list[Ref]:
        if self._secret is None or self._secret.opened:
            return []
        found = [spot["marker"] for spot in self._found]
        return [marker for marker in self._markers if marker not in found]

    @cached_property
    def question(self) -> SecretPlaceQuestion:
        """Where the owner had noted them. The zones' minimums are for all the markers, not for a few."""
        scope = self.machine.scope.plus(side=self.owner) if self.owner else self.machine.scope
        question = fresh_question(secrecy.secret_step(scope, self.step.reveal), scope)
        assert isinstance(question, SecretPlaceQuestion)
        question.markers = self._hidden
        quotas = tuple(replace(quota, least=0) for quota in question.placement.quotas)
        question.placement = replace(question.placement, quotas=quotas)
        return question

    def view(self) -> PromptView:
        scope = self.machine.scope
        text = scope.text(self.step.text) or _(
            "Show where these were hidden: {markers}.", markers=scope.words(self._hidden)
        )
        return replace(self.question.view(), id=self.step.id, secret=False, text=text, details=())

    def settle_unasked(self) -> bool:
        machine, secret = self.machine, self._secret
        if secret and self._hidden and not secret.readable:
            return False
        if secret and secret.readable and not secret.opened and self._items is None:
            machine.emit(*secrecy.open_secret(machine.scope, secret, machine.timeline, machine.inputs))
        elif secret and self._hidden:
            spots = secrecy.read(machine.scope, secret, machine.inputs).value
            self._disclose([spot for spot in spots if spot["marker"] in self._hidden], checked=True)
        self.go_on(Reply(self._markers))
        return True

    def answer(self, answer: object) -> Message:
        machine, title = self.machine, self.question.title
        if spots := self.question.accept(answer, machine.inputs).value:
            self._disclose(spots, checked=False)
            if self._items is None:
                machine.emit(*secrecy.declare(machine.scope, self._sealed, [*self._found, *spots]))
        self.go_on(Reply(self._markers))
        return title

    def _disclose(self, spots: list[Value], checked: bool) -> None:
        assert self._secret
        scope, sealed = self.machine.scope, self._sealed
        line = later(
            "{title}: {outcome}", title=secrecy.secret_title(scope, sealed), outcome=scope.show(spots)
        )
        self.machine.emit(
            *secrecy.put_on_the_map(self._secret, spots),
            Disclosed(sealed.key, spots, [], checked),
            Logged(line) if checked else declared_by_hand(scope, sealed, spots),
        )

    def _leave_blank(self) -> None:
        self._keep(self._markers)
