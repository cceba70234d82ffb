"""Questions answered with numbers, alone or in a form."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from tracker.engine.commands import Inputs
from tracker.engine.prompt_view import InputView, OfferView, OptionView, PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.choices import read_choice
from tracker.engine.questions.simple import read_text, read_yes_no
from tracker.engine.scope import Scope
from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.scenario.steps import Form, Input, Limits, Number
from tracker.scenario.values import Choice, Value, as_list

MAX_ANSWER = 1_000_000


def read_number(answer: object, least: float | None, most: float | None, *, whole: bool = True) -> float:
    low, high = -MAX_ANSWER if least is None else least, MAX_ANSWER if most is None else most
    try:
        number = float(str(answer).replace(",", ".").replace("−", "-"))
    except ValueError:
        number = math.nan
    # `2,000` may be two or two thousand.
    is_whole = number.is_integer() and not re.search(r"[.,]000", str(answer))
    if whole and not (low <= number <= high and is_whole):
        raise TrackerError(_("Enter a whole number from {least} to {most}.", least=int(low), most=int(high)))
    if not low <= number <= high:
        raise TrackerError(_("Enter a number from {least} to {most}.", least=low, most=high))
    return int(number) if number.is_integer() else number


def _bounds(scope: Scope, limits: Limits) -> tuple[float, float | None]:
    least = scope.number(limits.min)
    return least, None if limits.max is None else max(least, scope.number(limits.max))


def _clamp(number: float, least: float | None, most: float | None) -> float:
    number = number if most is None else min(number, most)
    return number if least is None else max(number, least)


def input_view(scope: Scope, id: str, line: Input) -> InputView:
    view = InputView(id, scope.text(line.text), line.kind, default="")
    if line.kind == "choice":
        # An option's id can be written bare, though it may not read as a formula.
        given = line.default if line.default in line.options else scope.value(line.default or "none")
        options = tuple(OptionView(id, scope.text(text)) for id, text in line.options.items())
        return replace(
            view, options=options, default=str(given) if str(given) in line.options else options[0].id
        )
    if line.kind == "yes-no":
        return replace(view, default=bool(scope.value(line.default or "no")))
    if line.kind == "text":
        return replace(view, default=scope.words(scope.value(line.default or "''")))
    least, most = _bounds(scope, line)
    return replace(
        view, least=least, most=most, default=_clamp(scope.number(line.default or "0"), least, most)
    )


def read_input(view: InputView, answer: object) -> Value:
    try:
        if view.kind == "choice":
            return read_choice(str(answer), [option.id for option in view.options])
        if view.kind == "yes-no":
            return read_yes_no(answer)
        if view.kind == "text":
            return read_text(answer)
        return read_number(answer, view.least, view.most, whole=view.kind == "number")
    except TrackerError as error:
        raise TrackerError(joined(": ", [view.label, error])) from error


def read_inputs(views: tuple[InputView, ...], answer: object) -> dict[str, Value]:
    ids = [view.id for view in views]
    if not isinstance(answer, dict) or set(answer) != set(ids):
        raise TrackerError(_("The answer needs a value for each of: {names}.", names=ids))
    return {view.id: read_input(view, answer[view.id]) for view in views}


def fill_inputs(scope: Scope, lines: Mapping[str, Input], given: Mapping[str, object]) -> dict[str, Value]:
    """The value of every line, read from `given` or else its default."""
    if unknown := [id for id in given if id not in lines]:
        raise TrackerError(
            _("There is no {name} here. There are: {names}.", name=unknown[0], names=list(lines))
        )
    values = {}
    for id, line in lines.items():
        view = input_view(scope, id, line)
        value = read_input(view, given.get(id, view.default))
        values[id] = Choice(value, scope.message(line.options[value])) if line.options else value
    return values


class NumberQuestion(Question[Number]):
    kind = "number"

    @cached_property
    def limits(self) -> tuple[float, float | None]:
        return _bounds(self.scope, self.step.number)

    def example(self) -> object:
        return _clamp(self.scope.whole(self.step.default or "0"), *self.limits)

    def default(self) -> object:
        return self.example() if self.remembered is None else _clamp(self.remembered, *self.limits)

    def only_answer(self) -> object | None:
        least, most = self.limits
        return least if least == most else None

    def read(self, answer: object, inputs: Inputs) -> Reply:
        return Reply(read_number(answer, *self.limits))

    def blank(self) -> Value:
        return self.example()

    def describe(self, prompt: PromptView) -> PromptView:
        return replace(prompt, least=self.limits[0], most=self.limits[1])


class FormQuestion(Question[Form]):
    kind = "form"

    @cached_property
    def _asked(self) -> tuple[InputView, ...]:
        lines = self.step.form.items()
        return tuple(input_view(self.scope, id, line) for id, line in lines if self.scope.holds(line.when))

    def example(self) -> object:
        return {view.id: view.default for view in self._asked}

    def default(self) -> object:
        return {view.id: self._offer(view) for view in self._asked}

    def _offer(self, view: InputView) -> object:
        last = (self.remembered or {}).get(view.id, view.default)
        return _clamp(last, view.least, view.most) if view.kind in ("number", "decimal") else last

    def only_answer(self) -> object | None:
        is_fixed = all(view.least is not None and view.least == view.most for view in self._asked)
        return self.example() if is_fixed else None

    def read(self, answer: object, inputs: Inputs) -> Reply:
        if isinstance(answer, dict):
            answer = {
                view.id: self._offer(view) for view in self._asked if self.step.form[view.id].optional
            } | answer
        return Reply(fill_inputs(self.scope, self.step.form, read_inputs(self._asked, answer)))

    def blank(self) -> Value:
        return fill_inputs(self.scope, self.step.form, {})

    def describe(self, prompt: PromptView) -> PromptView:
        inputs = tuple(replace(view, default=self._offer(view)) for view in self._asked)
        items = as_list(self.scope.value(self.step.offers or "none"))
        return replace(prompt, inputs=inputs, offers=tuple(map(self._filled_with, items)))

    def _filled_with(self, item: Value) -> OfferView:
        scope, values = self.scope.plus(item=item), dict[str, object]()
        for view in self._asked:
            if formula := self.step.form[view.id].offered:
                value = scope.value(formula)
                values[view.id] = scope.words(value) if view.kind == "text" else value
        return OfferView(scope.words(item), values)
