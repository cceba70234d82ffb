"""The standing counts, for players who do not mark each casualty."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, reduce

from tracker.engine import counting
from tracker.engine.commands import Inputs
from tracker.engine.events import Event, Logged
from tracker.engine.prompt_view import InputView, OptionView, PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.forms import read_inputs
from tracker.engine.scope import Scope
from tracker.engine.state import evolve
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.scenario.steps import Headcount
from tracker.scenario.values import Ref, Value

Counts = dict[str, int]
"""The answer to the form, such as `{"standing-1": 5, "down-1": 0}`."""


class HeadcountQuestion(Question[Headcount]):
    """Counts that would change a unit which was marked by name lead to a second form, about those units."""

    kind = "form"

    @cached_property
    def _titles(self) -> dict[str, str]:
        """A system that gives `down` no title has no such state."""
        titles = self.scope.program.scenario.unit_states
        return {state: titles[state] for state in ("standing", "down", "out") if state in titles}

    @cached_property
    def _sides(self) -> list[Ref]:
        """One that has come back into the game since the counts were given has none."""
        counts = self.first_answer
        return [side for side in self.scope.state.playing if not counts or f"standing-{side.key}" in counts]

    @cached_property
    def _asked(self) -> tuple[InputView, ...]:
        scope = self.scope
        if self.first_answer:
            options = tuple(OptionView(state, scope.text(title)) for state, title in self._titles.items())
            return tuple(
                InputView(
                    unit.key, f"{scope.words(unit)} ({scope.words(side)})", "choice", state, options=options
                )
                for side in self._sides
                for unit, state in self._disputed(side, self.first_answer).items()
            )
        return tuple(
            InputView(
                id=f"{state}-{side.key}",
                label=f"{scope.words(side)}: {self._counted_as(state)}",
                kind="number",
                default=len(scope.units(side, state)),
                least=0,
                most=len(counting.deployed(scope.state, side)),
            )
            for state in self._titles
            if state != "out"
            for side in self._sides
        )

    def _counted_as(self, state: str) -> str:
        """Such as `knocked down / stunned`."""
        own = (each for each in self.scope.program.scenario.own_states.values() if each.counts_as == state)
        return " / ".join(map(self.scope.text, (self._titles[state], *(each.title for each in own))))

    def example(self) -> object:
        return {view.id: view.default for view in self._asked}

    def only_answer(self) -> object | None:
        return None if self._asked else {}

    def read(self, answer: object, inputs: Inputs) -> Reply:
        given, sides = read_inputs(self._asked, answer), self._sides
        if not self.first_answer:
            for side in sides:
                self._check(side, given)
            if any(self._disputed(side, given) for side in sides):
                return Reply(given, has_follow_up=True)
        counts = self.first_answer or given
        return Reply(True, [event for side in sides for event in self._recount(side, counts, given)])

    def _check(self, side: Ref, counts: Counts) -> None:
        count = len(counting.deployed(self.scope.state, side))
        if sum(_on_table(side, counts)) > count:
            name = self.scope.words(side)
            raise TrackerError(
                _("{side} has deployed only {count} {count:model|models}.", side=name, count=count)
            )

    def _disputed(self, side: Ref, counts: Counts) -> dict[Ref, str]:
        """The side's named casualties, each with its likeliest state, if the counts do not fit them."""
        state = self.scope.state
        named, (standing, down) = counting.named_casualties(state, side), _on_table(side, counts)
        fallen = [unit for unit in named if named[unit] == "down"]
        room = len(counting.deployed(state, side)) - (len(named) - len(fallen))
        if len(fallen) <= down <= room - standing:
            return {}
        # Nobody is suggested back from the dead. More likely a unit stood up and is still counted as down.
        risen = standing - len(self.scope.units(side, "standing"))
        moved = fallen[max(0, min(down, room - standing)) :]
        return named | {unit: "standing" if index < risen else "out" for index, unit in enumerate(moved)}

    def _recount(self, side: Ref, counts: Counts, told: dict[str, str]) -> Iterator[Event]:
        scope = self.scope
        before = counting.named_casualties(scope.state, side)
        known = {unit: told.get(unit.key, state) for unit, state in before.items()}
        changes = list(counting.recount(scope.state, side, known, *_on_table(side, counts)))
        yield from changes
        for unit in (unit for unit in known if known[unit] != before[unit]):
            title = scope.message(self._titles[known[unit]])
            yield Logged(later("{unit} is now {state}", unit=scope.label(unit), state=title))
        if any(change.fields["state"] != scope.state.things[change.ref]["state"] for change in changes):
            after = reduce(evolve, changes, scope.state)
            now = Counter(map(Scope(scope.program, after).state_title, counting.deployed(after, side)))
            tally = [
                later("{count} {state}", count=now[state], state=state.label)
                for state in scope.unit_states.values()
                if state in self._titles or now[state]
            ]
            yield Logged(later("{side} now has {counts}", side=scope.label(side), counts=[*tally]))

    def blank(self) -> Value:
        return False

    def describe(self, prompt: PromptView) -> PromptView:
        if self.first_answer:
            text = _("Those counts would change a model that was marked by name. Where is each one now?")
            prompt = replace(prompt, id=f"{prompt.id}.named", text=text, details=())
        return replace(prompt, inputs=self._asked)


def _on_table(side: Ref, counts: Counts) -> tuple[int, int]:
    """How many are standing, and how many down."""
    return counts[f"standing-{side.key}"], counts.get(f"down-{side.key}", 0)
