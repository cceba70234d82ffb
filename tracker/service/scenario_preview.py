"""A scenario as it would begin, for choosing one."""

from dataclasses import dataclass
from datetime import date

from tracker.engine.board import map_view
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.game_view import PageView
from tracker.engine.map_view import MapView
from tracker.engine.prompt_view import InputView
from tracker.engine.questions.forms import input_view
from tracker.engine.start import Setup, laid_out
from tracker.engine.view import NO_INPUTS, rule_pages
from tracker.i18n import _
from tracker.scenario.program import Program


@dataclass(frozen=True)
class ScenarioPreview:
    title: str
    summary: str
    turns: str
    map: MapView | None
    rules: list[PageView]
    options: list[InputView]
    sides: str = "2"


def preview(program: Program) -> ScenarioPreview:
    scenario = program.scenario
    sides = tuple(
        SideSetup(_("Side {number}", number=n + 1), (UnitSetup(),)) for n in range(scenario.least_sides)
    )
    scope = laid_out(program, Setup(sides, date.today()), NO_INPUTS).scope
    return ScenarioPreview(
        title=scope.text(scenario.title),
        summary=scope.text(scenario.summary),
        turns=scenario.turns or "",
        map=map_view(scope),
        rules=rule_pages(scope),
        options=[input_view(scope, id, option) for id, option in scenario.options.items()],
        sides=str(scenario.sides),
    )
