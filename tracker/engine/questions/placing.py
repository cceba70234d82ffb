"""Giving markers their positions, which is always optional."""

from dataclasses import replace
from functools import cached_property

from tracker.engine.board import placement_of
from tracker.engine.commands import Inputs
from tracker.engine.events import Changed, Event, Logged
from tracker.engine.map_view import Point
from tracker.engine.placement import Placement
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.errors import TrackerError
from tracker.i18n import _, joined, later
from tracker.scenario.steps import Place
from tracker.scenario.values import Ref, Value


def read_point(at: object) -> Point:
    match at:
        case [int() | float() as x, int() | float() as y] if abs(x) < 1e6 and abs(y) < 1e6:
            return round(x, 2), round(y, 2)
    raise TrackerError(_("A position is two numbers: inches from the west edge, and from the south edge."))


class PlaceQuestion(Question[Place]):
    kind = "place"

    @cached_property
    def _markers(self) -> list[Ref]:
        return self.scope.things(self.step.place, "marker")

    @cached_property
    def _placement(self) -> Placement:
        return placement_of(self.scope, self._markers)

    def example(self) -> object:
        return {}

    def default(self) -> object:
        return {label: list(at) for label, at in self._placement.suggestion().items()}

    def only_answer(self) -> object | None:
        return None if self._markers else {}

    def read(self, answer: object, inputs: Inputs) -> Reply:
        if answer == {}:
            return Reply(False)
        placement = self._placement
        if not isinstance(answer, dict) or not set(answer) <= set(placement.labels):
            raise TrackerError(_("Give a position for each of: {labels}.", labels=placement.labels))
        positions = {label: read_point(at) for label, at in answer.items()}
        if missing := [
            label for label in placement.labels if label not in {**placement.current, **positions}
        ]:
            raise TrackerError(_("Give a position for each of: {labels}.", labels=missing))
        if problems := placement.review(positions)[1]:
            raise TrackerError(joined(" ", problems))
        moved = {label: at for label, at in positions.items() if placement.current.get(label) != at}
        markers = dict(zip(placement.labels, self._markers, strict=True))
        events: list[Event] = [Changed(markers[label], {"at": list(at)}) for label, at in moved.items()]
        if moved:
            kind = self.scope.message(self.scope.program.scenario.markers[placement.kind].title)
            events.append(Logged(later("{kind}: placed {labels}", kind=kind, labels=[*moved])))
        return Reply(True, events)

    def blank(self) -> Value:
        return False

    def describe(self, prompt: PromptView) -> PromptView:
        return replace(prompt, placement=self._placement)
