"""Giving markers their positions, which is always optional."""

from dataclasses import replace
from functools import cached_property

from tracker.engine.board import placement_of
from tracker.engine.commands import Inputs
from tracker.engine.events import Changed, Event, Logged
from tracker.engine.map_view import Point
from tracker.engine.placement import Layout, Placement
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.errors import TrackerError
from tracker.i18n import Message, _, joined, later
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
    def markers(self) -> list[Ref]:
        return self.scope.things(self.step.place, "marker")

    @cached_property
    def placement(self) -> Placement:
        return placement_of(self.scope, self.markers)

    def example(self) -> object:
        return {}

    def default(self) -> object:
        return {label: list(at) for label, at in self.placement.suggestion().items()}

    def only_answer(self) -> object | None:
        return None if self.markers else {}

    def layout(self, answer: object) -> dict[str, Point]:
        """Where each marker is to be, if the answer keeps to the limits."""
        placement = self.placement
        if not isinstance(answer, dict) or not set(answer) <= set(placement.labels):
            raise TrackerError(_("Give a position for each of: {labels}.", labels=placement.labels))
        positions = {**placement.current, **{label: read_point(at) for label, at in answer.items()}}
        if missing := [label for label in placement.labels if label not in positions]:
            raise TrackerError(_("Give a position for each of: {labels}.", labels=missing))
        if problems := placement.review(positions)[1]:
            raise TrackerError(joined(" ", problems))
        return {label: positions[label] for label in placement.labels}

    def read(self, answer: object, inputs: Inputs) -> Reply:
        if answer == {}:
            return Reply(False)
        placement, positions = self.placement, self.layout(answer)
        moved = {label: at for label, at in positions.items() if placement.current.get(label) != at}
        markers = dict(zip(placement.labels, self.markers, strict=True))
        events: list[Event] = [Changed(markers[label], {"at": list(at)}) for label, at in moved.items()]
        if moved:
            kind = self.scope.message(self.scope.program.scenario.markers[placement.kind].title)
            events.append(Logged(later("{kind}: placed {labels}", kind=kind, labels=[*moved])))
        return Reply(True, events)

    def blank(self) -> Value:
        return False

    def describe(self, prompt: PromptView) -> PromptView:
        return replace(prompt, placement=self.placement)


class SecretPlaceQuestion(PlaceQuestion):
    """Its value is a list of spots, each a `marker` and the point that it is `at`. Nothing is moved."""

    def read(self, answer: object, inputs: Inputs) -> Reply:
        return Reply([] if answer == {} else self.spots(self.layout(answer)))

    def spots(self, layout: Layout) -> list[Value]:
        return [
            {"marker": marker, "at": list(at), "title": self._in_words(marker, at)}
            for marker, at in zip(self.markers, map(layout.__getitem__, self.placement.labels), strict=True)
        ]

    def _in_words(self, marker: Ref, at: Point) -> Message:
        return later(
            "{marker} at ({x}; {y})", marker=self.scope.label(marker), x=f"{at[0]:g}", y=f"{at[1]:g}"
        )

    def blank(self) -> Value:
        return []
