"""Random forces, options and answers. They favour the extremes, where a scenario's rare steps are."""

from datetime import date
from itertools import chain
from random import Random

from tracker.dice.notation import parse
from tracker.engine.commands import AUTO
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.prompt_view import InputView, PromptView
from tracker.engine.questions.forms import input_view
from tracker.engine.scope import Scope
from tracker.engine.start import Setup
from tracker.engine.state import State
from tracker.scenario.fields import span
from tracker.scenario.program import Program

SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16)
SIDE_NAMES = "ABCDEF"
THROWS = 100
ANY_DAY = date(2000, 1, 1)


def plain_setup(program: Program, sides: int | None = None) -> Setup:
    names = SIDE_NAMES[: sides or program.scenario.least_sides]
    return Setup(
        tuple(SideSetup(name, (UnitSetup(),) * (10 if name == "A" else 8)) for name in names), ANY_DAY
    )


def random_setup(program: Program, rng: Random, count: int | None = None) -> Setup:
    scenario, scope = program.scenario, Scope(program, State())
    first = rng.choice(SIZES)
    sizes = [
        first,
        *(
            first if rng.random() < 0.3 else rng.choice(SIZES)
            for _side in range(1, count or scenario.least_sides)
        ),
    ]
    sides = (
        SideSetup(name, _force(program, size, rng)) for name, size in zip(SIDE_NAMES, sizes, strict=False)
    )
    options = {
        id: _input(input_view(scope, id, line), rng)
        for id, line in scenario.options.items()
        if rng.random() < 0.7
    }
    return Setup(tuple(sides), ANY_DAY, options)


def _force(program: Program, size: int, rng: Random) -> tuple[UnitSetup, ...]:
    fielded = size if rng.random() < 0.8 else rng.randint(1, size)
    named, tagged = rng.random() < 0.6, rng.choice((0, 0.2, 0.4, 0.7))
    return tuple(
        UnitSetup(
            name=f"M{number + 1}" if named else "",
            tags={
                id: rng.randint(1, 3) if tag.levels else True
                for id, tag in program.scenario.tags.items()
                if named and rng.random() < tagged
            },
            fielded=number < fielded,
        )
        for number in range(size)
    )


def random_answer(prompt: PromptView, rng: Random) -> object:
    """An answer within the prompt's limits. The step's own requirements may still refuse it."""
    match prompt.kind:
        case "yes-no":
            return rng.random() < 0.5
        case "choose":
            return rng.choice(prompt.options).id
        case "pick":
            least, most = int(prompt.least or 0), int(prompt.most or 0)
            count = rng.choice((least, min(max(least, 1), most), rng.randint(least, most), most))
            return [option.id for option in rng.sample(prompt.options, count)]
        case "number":
            return _number(prompt.least, prompt.most, prompt.example, rng)
        case "form":
            return _form(prompt.inputs, rng)
        case "roll":
            lowest, highest = [1] * len(prompt.dice), list(prompt.dice)
            return rng.choice(
                (AUTO, [rng.randint(1, sides) for sides in prompt.dice]) * 3 + (lowest, highest)
            )
        case "write":
            return "text"
        case "place":
            return prompt.default
    return prompt.example


def answer_towards(branch: tuple[str, ...], prompt: PromptView, rng: Random) -> object | None:
    """An answer that leads to the steps under these keys, if one can be told."""
    match branch, prompt.kind:
        case (("then" | "else") as key,), "yes-no":
            return key == "then"
        case ("choose", id, _do), "choose" if any(option.id == id for option in prompt.options):
            return id
        case ("outcomes", totals, _do), "roll":
            (least, most), dice = span(totals), parse(prompt.notation)
            throws = ([rng.randint(1, sides) for sides in prompt.dice] for _throw in range(THROWS))
            tried = chain(([1] * len(prompt.dice), list(prompt.dice)), throws)
            return next((faces for faces in tried if least <= dice.total(faces) <= most), None)
    return None


def _form(inputs: tuple[InputView, ...], rng: Random) -> dict[str, object]:
    if rng.random() < 0.1:
        return {
            line.id: max(line.least or 0, 0) if line.kind == "number" else line.default for line in inputs
        }
    changed = rng.choice((0.3, 0.6, 1))
    return {line.id: _input(line, rng) if rng.random() < changed else line.default for line in inputs}


def _input(line: InputView, rng: Random) -> object:
    match line.kind:
        case "yes-no":
            return rng.random() < 0.5
        case "choice":
            return rng.choice(line.options).id
        case "text":
            return "text"
    return _number(line.least, line.most, line.default, rng)


def _number(least: float | None, most: float | None, usual: object, rng: Random) -> float:
    """Limits far from the usual answer only stop typing slips, so they are not tried."""
    middle = usual if isinstance(usual, int | float) else 0
    reach = max(10, abs(middle))
    low = middle - reach if least is None or least < middle - 10 * reach else least
    high = middle + reach if most is None or most > middle + 10 * reach else most
    near = max(low, min(high, middle + rng.choice((-2, -1, 1, 2))))
    return rng.choice((low, high, near, low + rng.randint(0, int(high - low))))
