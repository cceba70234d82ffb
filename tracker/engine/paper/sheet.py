"""Gathers a table sheet from a scenario's steps."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date

from tracker.engine.board import map_view
from tracker.engine.commands import NO_INPUTS
from tracker.engine.effects import perform
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.game_view import PageView
from tracker.engine.machine import Machine
from tracker.engine.map_view import MapView
from tracker.engine.paper.foresight import BLANK, Foresight, Somebody
from tracker.engine.paper.instructions import instructions, printed, title_and_rest, who
from tracker.engine.paper.sheet_view import ScoreLine, SecretSlip, SheetView
from tracker.engine.paper.walk import Visit, Visits, walk
from tracker.engine.secret_view import deck_pages
from tracker.engine.start import Setup, laid_out
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario import steps
from tracker.scenario.fields import span
from tracker.scenario.program import MAX_TURNS, Program
from tracker.scenario.values import Ref, as_list, formula_name

MOST_TURNS = 12
TURNS_IF_ENDLESS = 8


def sheet_view(program: Program) -> SheetView:
    scenario = program.scenario
    stand_ins = tuple(SideSetup(str(number), (UnitSetup(),)) for number in range(scenario.most_sides))
    machine = laid_out(program, Setup(stand_ins, date.min), NO_INPUTS)
    scope = _foresight(machine, [step for _path, block in program.entry_blocks() for step in block])
    sure_turns = int(max(0, span(scenario.turns)[0])) if scenario.turns else 0
    last = max(sure_turns, TURNS_IF_ENDLESS) if program.last_turn is None else program.last_turn
    turns, final_turns = tuple(range(1, last + 1)), tuple(range(sure_turns, last + 1))
    overtime = tuple(range(last + 1, MAX_TURNS + 1)) if program.last_turn is None else ()

    def during(block: steps.Block, turns: tuple[int, ...], when: str | None = None) -> Visits:
        visits = walk(block, Visit(scope, turns + overtime).provided(when))
        return [(step, replace(visit, turns=_to_list(visit.turns, turns))) for step, visit in visits]

    setup = walk(scenario.setup, Visit(_foresight(machine, scenario.setup), (0,)))
    each_turn = during([*scenario.turn_start, *scenario.turn, *scenario.turn_end], turns)
    ending = during(scenario.game_end, final_turns)
    in_actions = [
        found for action in scenario.actions.values() for found in during(action.do, turns, action.when)
    ]
    _add_markers(machine, setup)
    return SheetView(
        title=scope.text(scenario.title),
        system=scope.text(scenario.system_title),
        summary=scope.text(scenario.summary),
        sides=scenario.most_sides,
        has_teams=scenario.usual_teams > 1,
        has_places=scenario.most_sides > 2 and (scenario.teams is True or scenario.teams not in (1, 2)),
        roles=tuple(
            scope.text(scenario.roles.get(role, role))
            for role in dict.fromkeys(
                r for step, _v in setup if isinstance(step, steps.Assign) for r in step.assign
            )
        ),
        maps=_maps(machine, setup),
        turns=turns[:MOST_TURNS],
        sure_turns=sure_turns,
        setup=instructions(setup, (0,)),
        each_turn=instructions(each_turn, turns),
        ending=instructions(ending, final_turns),
        scores=_score_lines(each_turn, in_actions, ending),
        deeds=tuple(
            PageView(scope.text(deed.title), scope.text(deed.text))
            for id, deed in scenario.deeds.items()
            if Ref("deed", id) in machine.state.things
        ),
        secrets=tuple(dict.fromkeys(_slips(machine, [*setup, *each_turn, *in_actions, *ending]))),
        rules=(
            *deck_pages(scope),
            *(
                PageView(scope.text(page.title), scope.text(printed(page)).strip())
                for page in sorted(scenario.rules.values(), key=lambda page: page.general)
                if printed(page)
            ),
        ),
    )


def _to_list(due: tuple[int, ...], usual: tuple[int, ...]) -> tuple[int, ...]:
    """A game of no fixed length has too many turns to list. Later ones are named only if no others are."""
    return tuple(turn for turn in due if turn in usual) or due[:TURNS_IF_ENDLESS]


def _foresight(machine: Machine, block: steps.Block) -> Foresight:
    """Options have their defaults, and so have the values that nothing in `block` changes."""
    program = machine.program
    used = program.reachable(block).values()
    changed = {name for step in used if isinstance(step, steps.Set) for name in step.set}
    changed |= {step.name for step in used if isinstance(step, steps.NamedStep)}
    fixed = {name: value for name, value in machine.state.values.items() if name not in changed}
    roles = {formula_name(id): Somebody(Message(title)) for id, title in program.scenario.roles.items()}
    players = [Somebody(later("player {number}", number=n + 1)) for n in range(program.scenario.most_sides)]
    game = {"tables": program.tables, "last_turn": program.last_turn, "sides": players, "playing": players}
    return Foresight(program, machine.state, fixed | roles | game)


def _add_markers(machine: Machine, setup: Visits) -> None:
    """Those whose number the players decide are left for them to draw."""
    for step, _visit in setup:
        if isinstance(step, steps.Add):
            with suppress(TrackerError):
                perform(step, machine)


def _maps(machine: Machine, setup: Visits) -> dict[str, MapView]:
    """One map; or, where a roll or a choice decides the zones, one for each outcome."""
    if (usual := map_view(machine.scope)) is None:
        return {}
    for step, visit in setup:
        maps = {
            visit.scope.text(branch.text or key): _map_after(machine, step, key) or usual
            for key, branch in _branches(step).items()
        }
        if len({each.zones for each in maps.values()}) > 1:
            return maps
    return {"": usual}


def _branches(step: steps.Step) -> dict[str, steps.Branch]:
    match step:
        case steps.Roll(outcomes=branches) | steps.Choose(choose=branches):
            return branches
    return {}


def _map_after(machine: Machine, step: steps.Step, outcome: str) -> MapView | None:
    scope = machine.scope.plus(**{step.name: outcome}) if isinstance(step, steps.Choose) else machine.scope
    with suppress(TrackerError):
        for effect in _branches(step)[outcome].do:
            scope = scope.plus(**scope.values(effect.set)) if isinstance(effect, steps.Set) else scope
        return map_view(scope)
    return None


def _score_lines(each_turn: Visits, in_actions: Visits, ending: Visits) -> tuple[ScoreLine, ...]:
    usual = {reason for reason, _visit in _scoring(each_turn)}
    # A step that is left off the sheet may only be catching up with a turn that was cut short.
    last = [reason for reason, visit in _scoring(ending) if visit.printed or reason not in usual]
    # An action that scores what the game's end does is only there for those who forgot.
    at_any_time = (found for found in _scoring(in_actions) if found[0] not in last)
    turns: dict[str, set[int]] = {}
    for reason, visit in (*_scoring(each_turn), *at_any_time):
        turns.setdefault(reason, set()).update(visit.turns)
    reasons = dict.fromkeys([*turns, *last, ""])
    return tuple(
        ScoreLine(reason or _("other"), tuple(sorted(turns.get(reason, ()))), reason in last or not reason)
        for reason in sorted(reasons, key=lambda reason: not reason)
    )


def _scoring(visits: Visits) -> Iterable[tuple[str, Visit]]:
    for step, visit in visits:
        if isinstance(step, steps.Score):
            title, _rest = title_and_rest(visit.scope.text(step.on_paper or ""))
            yield title or re.sub(rf"(^|: ){BLANK}$", "", visit.scope.text(step.for_)), visit


def _slips(machine: Machine, visits: Visits) -> Iterator[SecretSlip]:
    for step, visit in visits:
        if isinstance(step, steps.Asking) and step.secret and not step.is_blind:
            scope = visit.scope
            owners = map(scope.words, scope.value("sides")) if step.by == steps.EACH else [who(step, scope)]
            for owner in owners:
                yield SecretSlip(
                    scope.text(step.title), owner, scope.text(step.wording), _ticks(machine, step, scope)
                )


def _ticks(machine: Machine, step: steps.Asking, scope: Foresight) -> tuple[str, ...]:
    if isinstance(step, steps.Choose):
        return tuple(scope.text(option.text or id) for id, option in step.choose.items())
    if isinstance(step, steps.Pick):
        with suppress(TrackerError):
            items = as_list(machine.scope.value(step.from_))
            if not any(isinstance(item, Ref) and item.kind in ("side", "unit") for item in items):
                return tuple(machine.scope.plus(item=item).text(step.label or "{item}") for item in items)
    return ()
