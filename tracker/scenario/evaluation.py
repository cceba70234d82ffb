"""Works out formulas. Each becomes a tree of closures, which count their work and reach only the game."""

import ast
import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, singledispatch
from typing import Protocol

from tracker.i18n import _
from tracker.scenario.formula import CONSTANTS, FormulaError, loop_names, parse
from tracker.scenario.values import Value

MAX_FORMULA_COST = 200_000
MAX_COST_BETWEEN_PROMPTS = 2_000_000
MAX_NUMBER = 10**12


class Environment(Protocol):
    """What a formula can reach. A missing name or attribute raises LookupError with the cause."""

    @property
    def functions(self) -> Mapping[str, Callable[..., Value]]: ...

    def lookup(self, name: str) -> Value: ...

    def attribute(self, owner: Value, name: str) -> Value: ...


_allowance: ContextVar[list[int] | None] = ContextVar("allowance", default=None)


@contextmanager
def shared_allowance() -> Iterator[None]:
    """Limits formulas together, since a loop can repeat one that is just within its own limit."""
    token = _allowance.set([MAX_COST_BETWEEN_PROMPTS])
    try:
        yield
    finally:
        _allowance.reset(token)


def evaluate(formula: str, environment: Environment) -> Value:
    code, size = _compiled(formula)
    run = _Run(environment, size)
    try:
        value = code(run)
    except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise FormulaError(formula, _explain(error)) from error
    if allowance := _allowance.get():
        allowance[0] -= run.cost
        if allowance[0] < 0:
            cause = _(
                "with those before it, it takes over {limit} operations", limit=MAX_COST_BETWEEN_PROMPTS
            )
            raise FormulaError(formula, cause)
    return value


def _explain(error: Exception) -> str:
    match error:
        case KeyError():
            return _("there is no entry {key}", key=error)
        case IndexError():
            return _("the list is too short for that position")
        case ZeroDivisionError():
            return _("it divides by zero")
        case OverflowError():
            return _("a number is too large")
        case RecursionError():
            return _("it depends on itself")
        case TypeError() | AttributeError():
            return _("a value is of the wrong kind, such as a text or a list where a number is needed")
    return str(error)


class _Run:
    __slots__ = ("cost", "environment", "loop_values")

    def __init__(self, environment: Environment, cost: int) -> None:
        self.environment = environment
        self.cost = cost
        self.loop_values: dict[int, Value] = {}

    def spend(self, cost: int) -> None:
        self.cost += cost
        if self.cost > MAX_FORMULA_COST:
            raise ValueError(_("it takes more than {limit} operations", limit=MAX_FORMULA_COST))

    def weigh(self, value: Value) -> Value:
        """Pay for all that is in a value, so that nothing huge is built or compared."""
        kind = type(value)
        if kind is int or kind is float:
            if not abs(value) <= MAX_NUMBER:
                raise OverflowError
        elif kind is str:
            if len(value) > 10:
                self.spend(len(value) // 10)
        elif kind in _COLLECTIONS:
            self.spend(len(value))
            for item in value.values() if kind is dict else value:
                if type(item) in _SIZED:
                    self.weigh(item)
        return value


_COLLECTIONS = frozenset((list, tuple, dict))
_SIZED = _COLLECTIONS | {str}

Code = Callable[[_Run], Value]
# The names that enclosing loops bind, each with its key in `loop_values`.
Bound = Mapping[str, int]


def _numeric(operation: Callable[[float, float], float]) -> Callable[[Value, Value], Value]:
    """Python would also repeat or format text with these operators, at any size."""

    def apply(left: Value, right: Value) -> Value:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise TypeError
        return operation(left, right)

    return apply


_OPERATORS: dict[type[ast.AST], Callable[..., Value]] = {
    ast.Add: operator.add,
    ast.Sub: _numeric(operator.sub),
    ast.Mult: _numeric(operator.mul),
    ast.Div: _numeric(operator.truediv),
    ast.FloorDiv: _numeric(operator.floordiv),
    ast.Mod: _numeric(operator.mod),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


@lru_cache(maxsize=8192)
def _compiled(formula: str) -> tuple[Code, int]:
    tree = parse(formula)
    return _compile(tree, {}), _size(tree)


def _size(node: ast.AST) -> int:
    return sum(isinstance(inner, ast.expr) for inner in ast.walk(node))


@singledispatch
def _compile(node: ast.expr | None, bound: Bound) -> Code:
    """Only the end of a slice that was left out comes here: `parse` lets no other node through."""
    return lambda run: None


@_compile.register
def _constant(node: ast.Constant, bound: Bound) -> Code:
    value = node.value
    if isinstance(value, int | float) and not abs(value) <= MAX_NUMBER:
        return lambda run: run.weigh(value)
    return lambda run: value


@_compile.register
def _name(node: ast.Name, bound: Bound) -> Code:
    name = node.id
    if (key := bound.get(name)) is not None:
        return lambda run: run.loop_values[key]
    if name in CONSTANTS:
        return lambda run: CONSTANTS[name]
    return lambda run: run.environment.lookup(name)


@_compile.register
def _attribute(node: ast.Attribute, bound: Bound) -> Code:
    owner, name = _compile(node.value, bound), node.attr

    def read(run: _Run) -> Value:
        value = run.environment.attribute(owner(run), name)
        if type(value) is list:
            run.spend(len(value))
        return value

    return read


@_compile.register
def _subscript(node: ast.Subscript, bound: Bound) -> Code:
    owner, key = _compile(node.value, bound), _compile(node.slice, bound)
    if isinstance(node.slice, ast.Slice):
        return lambda run: run.weigh(owner(run)[key(run)])
    return lambda run: owner(run)[key(run)]


@_compile.register
def _slice(node: ast.Slice, bound: Bound) -> Code:
    lower, upper, step = (_compile(part, bound) for part in (node.lower, node.upper, node.step))
    return lambda run: slice(lower(run), upper(run), step(run))


@_compile.register
def _list(node: ast.List | ast.Tuple, bound: Bound) -> Code:
    items = [_compile(item, bound) for item in node.elts]
    return lambda run: run.weigh([item(run) for item in items])


@_compile.register
def _unary(node: ast.UnaryOp, bound: Bound) -> Code:
    apply, operand = _OPERATORS[type(node.op)], _compile(node.operand, bound)
    return lambda run: apply(operand(run))


@_compile.register
def _binary(node: ast.BinOp, bound: Bound) -> Code:
    apply, left, right = _OPERATORS[type(node.op)], _compile(node.left, bound), _compile(node.right, bound)
    return lambda run: run.weigh(apply(left(run), right(run)))


@_compile.register
def _boolean(node: ast.BoolOp, bound: Bound) -> Code:
    operands, decisive = [_compile(value, bound) for value in node.values], isinstance(node.op, ast.Or)

    def first_decisive(run: _Run) -> Value:
        for operand in operands:
            if bool(value := operand(run)) is decisive:
                break
        return value

    return first_decisive


@_compile.register
def _comparison(node: ast.Compare, bound: Bound) -> Code:
    first = _compile(node.left, bound)
    links = [
        (_OPERATORS[type(op)], _compile(other, bound))
        for op, other in zip(node.ops, node.comparators, strict=True)
    ]

    def compare(run: _Run) -> bool:
        left = first(run)
        for holds, operand in links:
            if not holds(left, right := run.weigh(operand(run))):
                return False
            left = right
        return True

    return compare


@_compile.register
def _conditional(node: ast.IfExp, bound: Bound) -> Code:
    test, then, otherwise = (_compile(part, bound) for part in (node.test, node.body, node.orelse))
    return lambda run: then(run) if test(run) else otherwise(run)


@_compile.register
def _call(node: ast.Call, bound: Bound) -> Code:
    name = ast.unparse(node.func)
    match name, node.args:
        case "any" | "all", [ast.GeneratorExp() as loop]:
            # These stop at the first item that settles them.
            items, settle = _loop(loop.elt, loop.generators, bound), any if name == "any" else all
            return lambda run: settle(items(run))
    arguments = [_compile(argument, bound) for argument in node.args]

    def call(run: _Run) -> Value:
        function = run.environment.functions.get(name)
        if function is None:
            raise LookupError(_("there is no function {name}", name=name))
        values = [argument(run) for argument in arguments]
        return run.weigh(function(*[value if type(value) is dict else run.weigh(value) for value in values]))

    return call


@_compile.register
def _comprehension(node: ast.ListComp | ast.GeneratorExp, bound: Bound) -> Code:
    items = _loop(node.elt, node.generators, bound)
    return lambda run: run.weigh(list(items(run)))


def _loop(
    element: ast.expr, loops: list[ast.comprehension], bound: Bound
) -> Callable[[_Run], Iterator[Value]]:
    loop, *inner_loops = loops
    source, unused = _compile(loop.iter, bound), max(bound.values(), default=-1) + 1
    keys = {name: key for key, name in enumerate(loop_names(loop), unused)}
    inside, unpacks = {**bound, **keys}, isinstance(loop.target, ast.Tuple)
    wanted = (
        _compile(ast.BoolOp(ast.And(), loop.ifs) if len(loop.ifs) > 1 else loop.ifs[0], inside)
        if loop.ifs
        else None
    )
    body = _loop(element, inner_loops, inside) if inner_loops else _compile(element, inside)
    cost = sum(map(_size, (element, *loop.ifs, *inner_loops)))

    def items(run: _Run) -> Iterator[Value]:
        values = source(run)
        run.spend(cost * len(values))
        for value in values:
            if not unpacks:
                run.loop_values[unused] = value
            elif len(value) == len(keys):
                run.loop_values.update(zip(keys.values(), value, strict=True))
            else:
                raise TypeError
            if wanted is None or wanted(run):
                if inner_loops:
                    yield from body(run)
                else:
                    yield body(run)

    return items
