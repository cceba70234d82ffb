"""Goes through a scenario's steps in order, down every branch that a game might take."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tracker.engine.paper.foresight import UNKNOWN, Foresight, Somebody, Unrolled
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.scenario import steps
from tracker.scenario.values import Value, formula_name

MAX_DEPTH = 60
EACH_PLAYER = Somebody(later("each player"))


@dataclass(frozen=True)
class Visit:
    """Where the walk stands: what is known there, and whether and when a game gets there."""

    scope: Foresight
    turns: tuple[int, ...]
    certain: bool = True
    printed: bool = True
    depth: int = 0

    def knowing(self, **names: Value) -> "Visit":
        return replace(self, scope=self.scope.plus(**names))

    def provided(self, condition: str | None) -> "Visit":
        if condition is None:
            return self
        verdicts = {turn: self.scope.plus(turn=turn).foresee(condition) for turn in self.turns}
        turns = tuple(turn for turn, verdict in verdicts.items() if verdict is not False)
        return replace(self, turns=turns, certain=self.certain and None not in verdicts.values())


Visits = list[tuple[steps.Step, Visit]]


def walk(block: steps.Block, visit: Visit) -> Visits:
    return list(_Walk().through(block, visit))


class _Walk:
    def __init__(self) -> None:
        self._used: set[tuple[str, str, tuple[int, ...], bool]] = set()

    def through(self, block: steps.Block, visit: Visit) -> Iterator[tuple[steps.Step, Visit]]:
        if visit.depth > MAX_DEPTH:
            raise TrackerError(_("The scenario nests or repeats steps over {limit} deep.", limit=MAX_DEPTH))
        visit = replace(visit, depth=visit.depth + 1)
        for step in block:
            is_for_each = isinstance(step, steps.Asking) and step.by == steps.EACH
            here = (visit.knowing(side=EACH_PLAYER) if is_for_each else visit).provided(step.when)
            if not here.turns:
                continue
            yield step, here
            left = self._left_by(step, here)
            inside = replace(here.knowing(**left), printed=here.printed and step.on_paper is None)
            for nested, there in self._branches(step, inside):
                yield from self.through(nested, there)
            is_always = (here.certain, here.turns) == (visit.certain, visit.turns)
            visit = visit.knowing(**(left if is_always else dict.fromkeys(left, UNKNOWN)))

    def _left_by(self, step: steps.Step, visit: Visit) -> dict[str, Value]:
        """What later steps can say of a step's result."""
        match step:
            case steps.RollOff(order=False):
                return {step.name: Somebody(later("the roll-off winner"))}
            case steps.Roll():
                return {step.name: Unrolled(visit.scope.text(step.roll))}
            case steps.Set():
                return dict.fromkeys(step.set, UNKNOWN)
            case steps.NamedStep():
                return {step.name: UNKNOWN}
        return {}

    def _branches(self, step: steps.Step, visit: Visit) -> Iterator[tuple[steps.Block, Visit]]:
        perhaps = replace(visit, certain=False)
        match step:
            case steps.Use():
                # Once is enough to read, and it ends a procedure that uses itself.
                if (call := (step.use, str(step.with_), visit.turns, visit.printed)) not in self._used:
                    self._used.add(call)
                    given = visit.knowing(**visit.scope.values(step.with_))
                    yield visit.scope.program.scenario.procedures.get(step.use, []), given
            case steps.RollOn(total=None):
                table = visit.scope.program.scenario.roll_tables[step.roll_on]
                yield [table.as_roll()], visit
            case steps.If():
                yield step.then, visit.provided(step.if_)
                yield step.else_, visit.provided(f"not ({step.if_})")
            case steps.ForEach():
                is_of_sides = step.for_each in ("sides", "playing") or step.as_ == "side"
                item = {formula_name(step.as_): EACH_PLAYER if is_of_sides else UNKNOWN}
                yield (
                    step.do,
                    (visit if is_of_sides and " if " not in step.for_each else perhaps).knowing(**item),
                )
            case _:
                for keys, nested in step.blocks():
                    if keys != ("skipped",):
                        is_sure = keys == ("then",) and not isinstance(step, steps.Ask)
                        yield nested, visit if is_sure else perhaps
                # A card says for itself what it does, but its points need a line to be written on.
                for block in visit.scope.program.card_blocks(step):
                    if block and (call := (block[0].id, "", visit.turns, False)) not in self._used:
                        self._used.add(call)
                        yield block, replace(perhaps, printed=False)
