"""Questions answered from a list."""

from dataclasses import replace
from functools import cached_property

from tracker.engine.commands import Inputs
from tracker.engine.prompt_view import OptionView, PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.scope import Scope
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.steps import Branch, Choose, Limits, Pick
from tracker.scenario.values import Choice, Ref, Value, as_list


def read_choice(answer: object, ids: list[str]) -> str:
    if not isinstance(answer, str | int) or str(answer) not in ids:
        raise TrackerError(_("Choose one of: {options}.", options=ids))
    return str(answer)


def check_count(count: int, least: int, most: int) -> None:
    if least == most != count:
        raise TrackerError(_("Pick exactly {count}.", count=least))
    if not least <= count <= most:
        raise TrackerError(_("Pick from {least} to {most}.", least=least, most=most))


def count_limits(scope: Scope, count: Limits, available: int) -> tuple[int, int]:
    """The least and the most to pick. Nobody can be made to pick more than there are."""
    most = available if count.max is None else max(0, min(available, scope.whole(count.max)))
    return max(0, min(most, scope.whole(count.min))), most


class Options:
    """Items to pick from, each with the id by which an answer names it."""

    def __init__(
        self, scope: Scope, items: list[Value], label: str | None = None, numbered: bool = False
    ) -> None:
        self._scope = scope
        self._label = label
        ids = ["" if numbered else self._id(item) for item in items]
        if len(set(ids)) < len(ids) or "" in ids:
            ids = [item.key if isinstance(item, Ref) else str(number) for number, item in enumerate(items, 1)]
        self.items = dict(zip(ids, items, strict=True))

    def _id(self, item: Value) -> str:
        if isinstance(item, Ref):
            return str(self._scope.state.things[item].get("label", item.key))
        if isinstance(item, dict):
            return str(item.get("id", ""))
        return str(item) if isinstance(item, str | int) else ""

    def ids_of(self, items: list[Value]) -> list[str]:
        return [id for id, item in self.items.items() if item in items]

    def read(self, answer: object) -> list[Value]:
        """The picked items in the list's order, whatever order they were typed in."""
        given = [str(id) for id in as_list(answer)]
        if any(id not in self.items for id in given):
            raise TrackerError(_("Pick from: {options}.", options=list(self.items)))
        if len(set(given)) < len(given):
            raise TrackerError(_("Each can be picked only once."))
        return [item for id, item in self.items.items() if id in given]

    def views(self) -> tuple[OptionView, ...]:
        numbers = self._unit_numbers()
        return tuple(replace(self._view(id, item), number=numbers.get(id)) for id, item in self.items.items())

    def _unit_numbers(self) -> dict[str, int]:
        """In a list of several sides' units, each side's numbers follow on from the side before."""
        state = self._scope.state
        if not all(isinstance(item, Ref) and item.kind == "unit" for item in self.items.values()):
            return {}
        sides = {state.things[unit]["side"] for unit in self.items.values()}
        everyone = [
            unit for unit in state.all("unit") if len(sides) > 1 or state.things[unit]["side"] in sides
        ]
        numbers = {unit: number for number, unit in enumerate(everyone, 1)}
        return {id: numbers[unit] for id, unit in self.items.items()}

    def _view(self, id: str, item: Value) -> OptionView:
        scope = self._scope
        label = scope.plus(item=item).text(self._label) if self._label else scope.words(item)
        if isinstance(item, Ref) and item.kind == "marker":
            return OptionView(
                id, label, (scope.state.things[item]["kind"], scope.state.things[item]["label"])
            )
        if isinstance(item, Ref) and item in self._namesakes and not self._label:
            label = f"{label} ({scope.words(scope.state.things[item]['side'])})"
        return OptionView(id, label)

    @cached_property
    def _namesakes(self) -> set[Ref]:
        """The units that share a name. Within a side none do."""
        units = [item for item in self.items.values() if isinstance(item, Ref) and item.kind == "unit"]
        names = [self._scope.state.things[unit]["name"] for unit in units]
        return {unit for unit, name in zip(units, names, strict=True) if names.count(name) > 1}


class PickQuestion(Question[Pick]):
    kind = "pick"

    @cached_property
    def options(self) -> Options:
        return Options(
            self.scope, as_list(self.scope.value(self.step.from_)), self.step.label, self.step.numbered
        )

    @cached_property
    def limits(self) -> tuple[int, int]:
        pick, available = self.step.pick, len(self.options.items)
        if pick == "one":
            return min(1, available), min(1, available)
        return count_limits(self.scope, pick, available)

    def example(self) -> object:
        least, most = self.limits
        suggested = self.options.ids_of(as_list(self.scope.value(self.step.default or "none")))[:most]
        others = [id for id in self.options.items if id not in suggested]
        return suggested + others[: max(0, least - len(suggested))]

    def default(self) -> object:
        if self.remembered is not None:
            return self.options.ids_of(as_list(self.remembered))
        return self.example() if self.step.default else []

    def only_answer(self) -> object | None:
        least, most = self.limits
        if most == 0:
            return []
        return list(self.options.items) if least == len(self.options.items) else None

    def read(self, answer: object, inputs: Inputs) -> Reply:
        picked = self.options.read(answer)
        check_count(len(picked), *self.limits)
        return Reply(next(iter(picked), None) if self.step.pick == "one" else picked)

    def blank(self) -> Value:
        return None if self.step.pick == "one" else []

    def describe(self, prompt: PromptView) -> PromptView:
        return replace(prompt, options=self.options.views(), least=self.limits[0], most=self.limits[1])


class ChooseQuestion(Question[Choose]):
    kind = "choose"

    @cached_property
    def branches(self) -> dict[str, Branch]:
        offered = {id: branch for id, branch in self.step.choose.items() if self.scope.holds(branch.when)}
        if not offered:
            raise TrackerError(_("None of the options of step {id} applies.", id=self.step.id))
        return offered

    def choice(self, id: str) -> Choice:
        return Choice(id, self.scope.message(self.branches[id].text or id))

    def example(self) -> object:
        default = self.step.default
        wanted = str(default if default in self.step.choose else self.scope.value(default or "none"))
        return wanted if wanted in self.branches else next(iter(self.branches))

    def default(self) -> object:
        return str(self.remembered) if self.remembered in self.branches else self.example()

    def only_answer(self) -> object | None:
        return self.example() if len(self.branches) == 1 else None

    def read(self, answer: object, inputs: Inputs) -> Reply:
        id = read_choice(answer, list(self.branches))
        return Reply(self.choice(id), branch=self.branches[id].do)

    def blank(self) -> Value:
        return self.choice(str(self.example()))

    def describe(self, prompt: PromptView) -> PromptView:
        options = tuple(OptionView(id, self.scope.words(self.choice(id))) for id in self.branches)
        return replace(prompt, options=options, least=1, most=1)
