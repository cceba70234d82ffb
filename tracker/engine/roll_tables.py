"""Rolling on a table: the step that leads to one, and the question that the table then asks."""

from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, product

from tracker.dice.totals import runs, totals_of
from tracker.engine.asking import Waiting
from tracker.engine.commands import Inputs
from tracker.engine.events import Frame, Logged, Recorded
from tracker.engine.machine import Machine
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Reply
from tracker.engine.questions.rolls import RollQuestion
from tracker.engine.scope import Scope
from tracker.engine.warband_effects import give_row
from tracker.engine.warbands import row_for, trait_value
from tracker.i18n import Message, later
from tracker.scenario.steps import RollOn
from tracker.scenario.traits import OTHER, RollTable, Row
from tracker.scenario.values import Ref, as_list, formula_name

# A prompt has room to list this many rows.
MOST_ROWS_SHOWN = 6
MOST_THROWS_TRIED = 216
# The names under which a table's frame keeps what its roll-on step said. No formula can spell them.
_TOTAL, _KEEP = "own total", "keep as"


def roll_on(machine: Machine, step: RollOn) -> None:
    scope, table = machine.scope, machine.program.scenario.roll_tables[step.roll_on]
    names = {
        **scope.values(table.defaults | step.with_),
        table.name: 0,
        f"{table.name}_faces": [],
        _TOTAL: None if step.total is None else scope.whole(step.total),
        _KEEP: formula_name(step.keep or ""),
    }
    if step.keep:
        machine.assign(formula_name(step.keep), None)
    subjects = [{"model": model} for model in scope.things(step.for_, "unit")] if step.for_ else [{}]
    for subject in reversed(subjects):
        machine.push(Frame(table.id, names | subject, "procedure"))


class TableQuestion(RollQuestion):
    def __init__(self, table: RollTable, scope: Scope) -> None:
        super().__init__(table.as_roll(outcomes=False), scope)
        self._table = table

    @cached_property
    def notation(self) -> str:
        total = self.scope.names.get(_TOTAL)
        return super().notation if total is None else str(total)

    def example(self) -> object:
        """Dice that stand, or else a program that always gives the example would roll for ever."""
        usual = as_list(super().example())
        others = islice(product(*(range(1, sides + 1) for sides in self.expression.dice)), MOST_THROWS_TRIED)
        throws = chain([tuple(usual)], others)
        return next((list(t) for t in throws if not self._is_rolled_again(self.expression.total(t))), usual)

    def _is_rolled_again(self, total: int) -> bool:
        scope = self.scope.plus(**{self.step.name: total})
        if not self.expression.dice or (key := row_for(scope, self._table, total)) is None:
            return False
        row = scope.program.traits[key]
        assert isinstance(row, Row)
        again = row.again_if or self._table.again_if
        return bool(again) and scope.plus(row=trait_value(scope.program, key)).holds(again)

    def read(self, answer: object, inputs: Inputs) -> Reply:
        reply = super().read(answer, inputs)
        scope = self.scope.plus(**{self.step.name: reply.value})
        if (key := row_for(scope, self._table, reply.value)) is None:
            return reply
        row = scope.program.traits[key]
        assert isinstance(row, Row)
        outcome = Message(row.title)
        if self._is_rolled_again(reply.value):
            line = later(
                "{title}: {outcome}, so the dice are rolled again", title=self.title, outcome=outcome
            )
            return replace(reply, events=[*reply.events, Logged(line)], settled=False)
        if row.text:
            outcome = later("{title}. {text}", title=outcome, text=scope.message(row.text))
        line = later("{title}: {outcome}", title=self.title, outcome=outcome)
        return replace(reply, events=[*reply.events, Logged(line), *self._for_the_career(row, reply.value)])

    def _for_the_career(self, row: Row, total: int) -> list[Recorded]:
        model = self.scope.names.get("model")
        if not (isinstance(model, Ref) and self.expression.dice and self.scope.program.scenario.is_post_game):
            return []
        roll = {"model": model, "dice": self.notation, "total": total, "result": Message(row.title)}
        return [Recorded("roll", roll)]

    def describe(self, prompt: PromptView) -> PromptView:
        rows = [row for row in self._table.rows.values() if self.scope.holds(row.when)]
        listed = rows if len(rows) <= MOST_ROWS_SHOWN else []
        outcomes = tuple((on, self.scope.text(row.title)) for row in listed for on in self._ranges(row, rows))
        return replace(super().describe(prompt), outcomes=outcomes)

    def _ranges(self, row: Row, rows: list[Row]) -> list[str]:
        if row.on != OTHER:
            return [row.on]
        return runs([total for total in totals_of(self.expression) if not any(r.covers(total) for r in rows)])


class RollingOn(Waiting):
    step: RollTable

    @cached_property
    def question(self) -> TableQuestion:
        return TableQuestion(self.step, self.machine.scope)

    def go_on(self, reply: Reply) -> None:
        machine, keep = self.machine, self.machine.scope.names[_KEEP]
        super().go_on(reply)
        if (key := row_for(machine.scope, self.step, reply.value)) is None:
            return
        if keep:
            machine.assign(keep, trait_value(machine.program, key))
        else:
            give_row(machine, key)
