"""The owner's word on a secret that the app cannot read."""

from dataclasses import replace

from tracker.engine.commands import Inputs
from tracker.engine.events import Disclosed, Logged, Sealed
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.choices import Options
from tracker.engine.scope import Scope
from tracker.engine.secrecy import secret_title
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.steps import Reveal
from tracker.scenario.values import Ref, Value


def declared_by_hand(scope: Scope, sealed: Sealed, items: list[Value]) -> Logged:
    if sealed.owner is None:
        return Logged(later("Turned over on the table: {items} (unchecked)", items=scope.show(items)))
    side = scope.label(sealed.owner)
    return Logged(later("{side} declares {items} by hand (unchecked)", side=side, items=scope.show(items)))


class DeclareQuestion(Question[Reveal]):
    """Which of `items` are in the secret. The counts are still held to what the rules allow."""

    kind = "pick"

    def __init__(
        self,
        step: Reveal,
        scope: Scope,
        sealed: Sealed,
        items: list[Value],
        known: tuple[list[Value], list[Value]],
    ) -> None:
        super().__init__(step, scope)
        self._sealed = sealed
        self._items = items
        self._options = Options(scope, items)
        self._inside, self._outside = known

    @property
    def owners(self) -> list[Ref]:
        return self._sealed.owners

    @property
    def title(self) -> Message:
        return secret_title(self.scope, self._sealed)

    def example(self) -> object:
        sealed = self._sealed
        fresh = [
            item for item in self._items if item in sealed.pool and item not in self._inside + self._outside
        ]
        room_outside = len(sealed.pool) - sealed.least - len(self._outside)
        return self._options.ids_of(self._inside + fresh[: max(0, len(fresh) - room_outside)])

    def read(self, answer: object, inputs: Inputs) -> Reply:
        sealed, title = self._sealed, self.scope.words(self.title)
        inside = self._options.read(answer)
        outside = [item for item in self._items if item not in inside and item in sealed.pool]
        if any(item in self._outside or item not in sealed.pool for item in inside) or any(
            item in self._inside for item in outside
        ):
            raise TrackerError(_("That contradicts what has already been revealed."))
        if len(self._inside) + sum(item not in self._inside for item in inside) > sealed.most:
            raise TrackerError(_("{title}: there cannot be more than {most}.", title=title, most=sealed.most))
        others = len(sealed.pool) - sealed.least
        if len(self._outside) + sum(item not in self._outside for item in outside) > others:
            raise TrackerError(
                _(
                    "{title}: there are {least}, so only {others} can be otherwise.",
                    title=title,
                    least=sealed.least,
                    others=others,
                )
            )
        line = declared_by_hand(self.scope, sealed, self._items)
        return Reply(inside, [Disclosed(sealed.key, inside, outside, checked=False), line])

    def blank(self) -> Value:
        return []

    def describe(self, prompt: PromptView) -> PromptView:
        title = self.scope.words(self.title)
        return replace(
            prompt,
            title=title,
            text=self.scope.text(self.step.text) or _("Pick those that are among: {title}.", title=title),
            options=self._options.views(),
            least=0,
            most=len(self._items),
        )
