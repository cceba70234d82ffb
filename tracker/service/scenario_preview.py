"""A scenario as it would begin, for choosing one."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from tracker.engine.board import map_view
from tracker.engine.commands import NO_INPUTS
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.map_view import MapView
from tracker.engine.prompt_view import InputView
from tracker.engine.questions.forms import input_view
from tracker.engine.scope import Scope
from tracker.engine.start import Setup, laid_out
from tracker.i18n import _
from tracker.scenario.program import Program

if TYPE_CHECKING:
    from tracker.engine.game_view import PageView


@dataclass(frozen=True)
class ScenarioPreview:
    title: str
    summary: str
    turns: str
    map: MapView | None
    rules: "list[PageView]"
    options: list[InputView]
    sides: str = "2"


def preview(program: Program) -> ScenarioPreview:
    from tracker.engine.view import rule_pages

    scope = _on_the_table(program)
    return _preview(scope, rule_pages(scope))


def preview_without_rules(program: Program) -> ScenarioPreview:
    return _preview(_on_the_table(program), [])


def _preview(scope: Scope, rules: "list[PageView]") -> ScenarioPreview:
    scenario = scope.program.scenario
    return ScenarioPreview(
        title=scope.text(scenario.title),
        summary=scope.text(scenario.summary),
        turns=scenario.turns or "",
        map=map_view(scope),
        rules=rules,
        options=[input_view(scope, id, option) for id, option in scenario.options.items()],
        sides=str(scenario.sides),
    )


def _on_the_table(program: Program) -> Scope:
    numbers = range(1, program.scenario.least_sides + 1)
    sides = tuple(SideSetup(_("Side {number}", number=number), (UnitSetup(),)) for number in numbers)
    return laid_out(program, Setup(sides, date.today()), NO_INPUTS).scope
