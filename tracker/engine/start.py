"""The first entry of a game's log."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from tracker.engine import teams
from tracker.engine.card import CARD
from tracker.engine.commands import Inputs
from tracker.engine.effects import add_marker
from tracker.engine.events import Added, Assigned, Entry, Event, Started
from tracker.engine.forces import SideSetup
from tracker.engine.interpreter import run
from tracker.engine.machine import Machine
from tracker.engine.neutrals import add_neutrals
from tracker.engine.questions.forms import fill_inputs
from tracker.engine.state import TEAM
from tracker.engine.timeline import Timeline
from tracker.engine.tracking import starting_values
from tracker.engine.warband_effects import serve_missed_games
from tracker.engine.warbands import blank_warband
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Value, formula_name
from tracker.text import clean_name, fold


@dataclass(frozen=True)
class Setup:
    sides: tuple[SideSetup, ...]
    played_on: date
    options: Mapping[str, object] = field(default_factory=dict)
    values: Mapping[str, Value] = field(default_factory=dict)
    """Starting values that replace the scenario's own."""
    practice: bool = False
    from_story: tuple[Event, ...] = ()
    """A story campaign's things and names, and any secret that it has kept sealed."""


def start(program: Program, setup: Setup, inputs: Inputs) -> Entry:
    machine = laid_out(program, setup, inputs)
    machine.begin("setup", 0)
    if program.scenario.is_post_game:
        serve_missed_games(machine)
    run(machine)
    return Entry("start", Message(program.scenario.title), machine.events())


def laid_out(program: Program, setup: Setup, inputs: Inputs) -> Machine:
    """A game with its sides, values and markers, before its first step."""
    scenario, machine = program.scenario, Machine(program, Timeline(), inputs)
    names = [clean_name(side.name) for side in setup.sides]
    if not scenario.is_scene:
        teams.check_count(scenario, len(names))
    if len(set(map(fold, names))) < len(names):
        raise TrackerError(_("The sides need different names."))
    titles = program.in_every_language(scenario.title)
    machine.emit(Started(scenario.system, scenario.id, titles, setup.played_on.isoformat(), setup.practice))
    machine.emit(*setup.from_story)
    options = fill_inputs(machine.scope, scenario.options, setup.options)
    machine.emit(*(Assigned(formula_name(id), value) for id, value in options.items()))
    machine.emit(*(Assigned(formula_name(role), None) for role in scenario.roles))
    allied = teams.formed(scenario, [side.team for side in setup.sides])
    for index, side in enumerate(setup.sides):
        _add_side(machine, index + 1, replace(side, name=names[index], team=allied[index]), len(names))
    for id, formula in scenario.values.items():
        name = formula_name(id)
        if name in setup.values:
            machine.emit(Assigned(name, setup.values[name]))
        elif id not in options:  # An option takes the place of a value of its name.
            machine.emit(Assigned(name, machine.scope.value(formula)))
    for id, neutral in scenario.neutrals.items():
        add_neutrals(machine, id, machine.scope.whole(neutral.count), {})
    for id, deed in scenario.deeds.items():
        if not machine.scope.holds(deed.only_if):
            continue
        own = {"id": id, "name": Message(deed.title), "text": Message(deed.text), "points": deed.points}
        values = machine.scope.values(scenario.deed_values | deed.values)
        machine.emit(Added(Ref("deed", id), values | own | {"side": None, "unit": None}))
    for id, kind in scenario.markers.items():
        for at in kind.at:
            add_marker(machine, id, at, label=None, fields={})
    return machine


def _add_side(machine: Machine, number: int, side: SideSetup, out_of: int) -> None:
    scenario, ref = machine.program.scenario, Ref("side", str(number))
    has_one_enemy = out_of <= 2 and not scenario.is_cooperative
    own: dict[str, Value] = {
        "name": side.name,
        "number": number,
        "role": "",
        "member": side.member,
        "enemy": Ref("side", str(number % out_of + 1)) if has_one_enemy else None,
        "named": any(unit.name or unit.tags for unit in side.units),
        **({TEAM: side.team} if side.team else {}),
    }
    values = blank_warband(scenario.roster) | machine.scope.values(scenario.side_values)
    machine.emit(Added(ref, values | dict(side.values) | own))
    defaults = starting_values(machine.scope)
    for index, unit in enumerate(side.units, 1):
        own = {
            "name": unit.name or later("{unit} {number}", unit=Message(scenario.unit_title), number=index),
            "number": index,
            "side": ref,
            "state": "reserve" if unit.fielded else "benched",
            "guessed": False,
            "tags": dict(unit.tags),
            "member": unit.member,
            **({CARD: unit.card} if unit.card else {}),
        }
        machine.emit(Added(Ref("unit", f"{number}.{index}"), defaults | dict(unit.values) | own))
