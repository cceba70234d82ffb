"""A rule helper in use, as anybody may see it: its working so far, its answer, and its exact odds."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction

from tracker.dice.odds import distribution
from tracker.engine.asking import Waiting
from tracker.engine.commands import NO_INPUTS
from tracker.engine.interpreter import run, waiting
from tracker.engine.machine import Machine
from tracker.engine.prompt_view import OptionView, PromptView
from tracker.engine.questions.choices import PickQuestion
from tracker.engine.questions.rolls import RollQuestion
from tracker.engine.scope import Scope
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.scenario.steps import Pick, Roll
from tracker.scenario.values import Value

MAX_BRANCHES = 3_000


@dataclass(frozen=True)
class Chance:
    id: str
    label: str
    chance: Fraction


@dataclass(frozen=True)
class HelperView:
    working: tuple[str, ...]
    roll: PromptView | None = None
    """The roll that the answer waits for."""
    answer: str = ""
    outcome: str | None = None
    result: Value = None


def prompt_of(program: Program, timeline: Timeline) -> PromptView | None:
    step = waiting(Machine(program, timeline, NO_INPUTS))
    return step.view() if step else None


def pick_options(program: Program, timeline: Timeline, id: str) -> tuple[OptionView, ...]:
    """What a pick of the running helper offers, even if it was not asked for want of a choice."""
    step = program.steps[id]
    assert isinstance(step, Pick)
    return PickQuestion(step, Machine(program, timeline, NO_INPUTS).scope).options.views()


def helper_view(program: Program, timeline: Timeline, since: int) -> HelperView:
    """The helper that was started at log position `since`."""
    machine = Machine(program, timeline, NO_INPUTS)
    # In the log, the working stands between a heading and the answer.
    own = (line for line in timeline.lines if line.position >= since and line.kind in ("action", "answer"))
    _heading, *lines = (line.message.render(program.translate) for line in own)
    if isinstance(machine.step, Roll):
        return HelperView(tuple(lines), roll=prompt_of(program, timeline))
    outcome, result = machine.scope.lookup("outcome"), machine.scope.lookup("result")
    return HelperView(tuple(lines[:-1]), None, lines[-1], outcome and str(outcome), result)


def is_rolling(program: Program, timeline: Timeline, id: str) -> bool:
    """Whether the players have started this helper, and its working waits for a roll."""
    machine = Machine(program, timeline, NO_INPUTS)
    is_own = any(step is machine.step for step in program.scenario.helpers[id].working)
    return is_own and machine.running == "action"


def helper_odds(program: Program, timeline: Timeline, id: str) -> tuple[Chance, ...]:
    """The chance of each outcome, or else of each result, found by following every total of every roll."""
    helper, machine = program.scenario.helpers[id], Machine(program, timeline, NO_INPUTS)
    if helper.outcomes and any(isinstance(step, Roll) for step in helper.working):
        odds = _odds(machine, "outcome")
        titles = {name: program.translate(outcome.title) for name, outcome in helper.outcomes.items()}
        return tuple(Chance(name, title, odds[name]) for name, title in titles.items())
    if not isinstance(machine.step, Roll):
        return ()
    odds = _odds(machine, "result")
    results = sorted(odds) if all(isinstance(result, int | float) for result in odds) else list(odds)
    return tuple(Chance(str(result), machine.scope.words(result), odds[result]) for result in results)


def _odds(start: Machine, name: str) -> defaultdict[Value, Fraction]:
    """Branches that differ only in a total which the next roll overwrites are followed as one."""
    odds: defaultdict[Value, Fraction] = defaultdict(Fraction)
    branches, followed = [(start, Fraction(1))], 1
    while branches:
        machines: dict[Hashable, Machine] = {}
        chances: defaultdict[Hashable, Fraction] = defaultdict(Fraction)
        for machine, chance in branches:
            step = machine.step
            if not isinstance(step, Roll):
                odds[_countable(machine.scope, name)] += chance
                continue
            totals = distribution(RollQuestion(step, machine.scope).expression)
            place = _place(machine, step)
            new = [total for total in totals if (place, total) not in machines]
            if (followed := followed + len(new)) > MAX_BRANCHES:
                raise TrackerError(
                    _(
                        "These rolls can go more than {limit} ways: too many for exact odds.",
                        limit=MAX_BRANCHES,
                    )
                )
            machines |= {(place, total): _supposing(machine, step, total) for total in new}
            for total, share in totals.items():
                chances[place, total] += chance * share
        branches = [(machines[key], chances[key]) for key in machines]
    return odds


def _place(machine: Machine, step: Roll) -> Hashable:
    """Everything but the roll itself on which the rest of the working can depend."""
    frames = [(frame.at, frame.names | {step.name: None}) for frame in machine.stack[machine.floor :]]
    return id(machine.state), repr(frames)


def _supposing(machine: Machine, step: Roll, total: int) -> Machine:
    branch = machine.fork()
    Waiting(branch, step).go_on(RollQuestion(step, branch.scope).reply_to(total))
    run(branch)
    return branch


def _countable(scope: Scope, name: str) -> Value:
    value = scope.lookup(name)
    return scope.words(value) if isinstance(value, list | dict) else value
