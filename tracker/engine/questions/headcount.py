"""The standing counts, for players who do not mark each casualty."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tracker.engine.commands import Inputs
from tracker.engine.events import Changed, Event, Logged
from tracker.engine.prompt_view import InputView, PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.forms import read_inputs
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.scenario.steps import Headcount
from tracker.scenario.values import Ref, Value, as_list


class HeadcountQuestion(Question[Headcount]):
    kind = "form"

    @cached_property
    def _states(self) -> list[str]:
        """A system that gives `down` no title has no such state."""
        return [state for state in ("standing", "down") if state in self.scope.program.scenario.unit_states]

    @cached_property
    def _asked(self) -> tuple[InputView, ...]:
        scope = self.scope
        return tuple(
            InputView(
                id=f"{state}-{side.key}",
                label=f"{scope.words(side)}: {scope.text(scope.program.scenario.unit_states[state])}",
                kind="number",
                default=len(scope.units(side, state)),
                least=0,
                most=len(self._deployed(side)),
            )
            for state in self._states
            for side in scope.state.sides
        )

    def _deployed(self, side: Ref) -> list[Ref]:
        return self.scope.units(side, "on_table") + self.scope.units(side, "out")

    def example(self) -> object:
        return {view.id: view.default for view in self._asked}

    def read(self, answer: object, inputs: Inputs) -> Reply:
        counts = read_inputs(self._asked, answer)
        return Reply(
            True, [event for side in self.scope.state.sides for event in self._recount(side, counts)]
        )

    def _recount(self, side: Ref, counts: dict[str, int]) -> Iterator[Event]:
        """Meet the counts by changing as few units as possible, and the least notable ones."""
        things = self.scope.state.things
        deployed = self._deployed(side)
        wanted = {state: counts[f"{state}-{side.key}"] for state in self._states}
        wanted["out"] = len(deployed) - sum(wanted.values())
        if wanted["out"] < 0:
            name, count = self.scope.words(side), len(deployed)
            raise TrackerError(
                _("{side} has deployed only {count} {count:model|models}.", side=name, count=count)
            )
        room, moving = dict(wanted), []
        for unit in sorted(deployed, key=self._keeps_its_state, reverse=True):
            if room.get(things[unit]["state"]):
                room[things[unit]["state"]] -= 1
            else:
                moving.append(unit)
        vacancies = [state for state, count in room.items() for _place in range(count)]
        for unit, state in zip(moving, vacancies, strict=True):
            yield Changed(unit, {"state": state, "guessed": True})
        if moving:
            titles = self.scope.program.scenario.unit_states
            tally = [
                later("{count} {state}", count=wanted[s], state=self.scope.message(titles[s])) for s in wanted
            ]
            yield Logged(later("{side} now has {counts}", side=self.scope.label(side), counts=[*tally]))

    def _keeps_its_state(self, unit: Ref) -> tuple[bool, int, bool]:
        fields = self.scope.state.things[unit]
        return unit in self._held_by_markers, len(fields["tags"]), not fields["guessed"]

    @cached_property
    def _held_by_markers(self) -> set[Ref]:
        things = self.scope.state.things
        values = (value for marker in self.scope.markers() for value in things[marker].values())
        return {item for value in values for item in as_list(value) if isinstance(item, Ref)}

    def blank(self) -> Value:
        return False

    def describe(self, prompt: PromptView) -> PromptView:
        return replace(prompt, inputs=self._asked)
