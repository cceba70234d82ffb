"""Formulas: a small, metered part of Python's expressions that can reach nothing but the game."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Protocol

from simpleeval import EvalWithCompoundTypes, InvalidExpression

from tracker.errors import TrackerError
from tracker.i18n import PLACEHOLDER, _
from tracker.scenario.values import Value

MAX_FORMULA_LENGTH = 1_000
MAX_FORMULA_DEPTH = 40
MAX_FORMULA_COST = 200_000
MAX_NUMBER = 10**12
CONSTANTS = {"yes": True, "no": False, "true": True, "false": False, "none": None}


def _numeric(operation: Callable[[float, float], float]) -> Callable[[Value, Value], Value]:
    """Python would also repeat or format text with these operators, at any size."""

    def apply(left: Value, right: Value) -> Value:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise TypeError(_("this arithmetic needs numbers"))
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
_ALLOWED = (
    *_OPERATORS,
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.List, ast.Tuple),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Load, ast.Store),
)


class FormulaError(TrackerError):
    def __init__(self, formula: str, cause: object) -> None:
        super().__init__(_("Formula “{formula}”: {cause}.", formula=formula[:80], cause=cause))


class Environment(Protocol):
    """What a formula can reach. A missing name or attribute raises LookupError with the cause."""

    @property
    def functions(self) -> Mapping[str, Callable[..., Value]]: ...

    def lookup(self, name: str) -> Value: ...

    def attribute(self, owner: Value, name: str) -> Value: ...


@lru_cache(maxsize=8192)
def parse(formula: str) -> ast.expr:
    if len(formula) > MAX_FORMULA_LENGTH:
        raise FormulaError(formula, _("it is longer than {limit} characters", limit=MAX_FORMULA_LENGTH))
    try:
        tree = ast.parse(" ".join(formula.splitlines()).strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = _("it cannot be read (compare with ==, and write text in quotes)")
        raise FormulaError(formula, cause) from error
    _check(formula, tree, depth=0)
    return tree


def _check(formula: str, node: ast.AST, depth: int) -> None:
    if depth > MAX_FORMULA_DEPTH:
        raise FormulaError(formula, _("it is nested deeper than {limit} levels", limit=MAX_FORMULA_DEPTH))
    if not isinstance(node, _ALLOWED):
        raise FormulaError(formula, _("{syntax} is not allowed", syntax=type(node).__name__))
    if isinstance(node, ast.Call) and not isinstance(node.func, ast.Name):
        raise FormulaError(formula, _("only the listed functions can be called"))
    if isinstance(node, ast.Attribute) and node.attr.startswith("_"):
        raise FormulaError(formula, _("a name cannot start with an underscore"))
    if isinstance(node, ast.Constant) and not isinstance(node.value, int | float | str | None):
        raise FormulaError(formula, _("{syntax} is not allowed", syntax=type(node.value).__name__))
    for child in ast.iter_child_nodes(node):
        _check(formula, child, depth + 1)


def placeholders(template: str) -> list[str]:
    """The formulas in a text's braces."""
    return [match[1] for match in PLACEHOLDER.finditer(template)]


def evaluate(formula: str, environment: Environment) -> Value:
    # Making an evaluator costs more than most formulas, and one formula can lead to another.
    evaluator = _idle.pop() if _idle else _Evaluator(operators=_OPERATORS, functions={})
    try:
        return evaluator.evaluate(formula, environment)
    finally:
        _idle.append(evaluator)


_idle: list["_Evaluator"] = []


class _Evaluator(EvalWithCompoundTypes):  # type: ignore[misc]
    def evaluate(self, formula: str, environment: Environment) -> Value:
        self._environment = environment
        self._cost = 0
        try:
            return self.eval(formula, parse(formula))
        except KeyError as error:
            raise FormulaError(formula, _("there is no entry {key}", key=error)) from error
        except (
            InvalidExpression,
            ArithmeticError,
            LookupError,
            TypeError,
            ValueError,
            AttributeError,
        ) as error:
            raise FormulaError(formula, error) from error

    def _check_disallowed_items(self, item: Value) -> None:
        """simpleeval calls this on every result. Only plain values are in reach, so it meters instead."""
        self._cost += 1
        if isinstance(item, str):
            self._cost += len(item) // 10
        elif isinstance(item, list | tuple):
            self._cost += len(item)
            for element in item:
                if isinstance(element, list | tuple | str):
                    self._check_disallowed_items(element)
        elif isinstance(item, int | float) and not (abs(item) <= MAX_NUMBER and math.isfinite(item)):
            raise ValueError(_("a number is too large"))
        if self._cost > MAX_FORMULA_COST:
            raise ValueError(_("it takes more than {limit} operations", limit=MAX_FORMULA_COST))

    def _eval_name(self, node: ast.Name) -> Value:
        return CONSTANTS[node.id] if node.id in CONSTANTS else self._environment.lookup(node.id)

    def _eval_attribute(self, node: ast.Attribute) -> Value:
        return self._environment.attribute(self._eval(node.value), node.attr)

    def _eval_call(self, node: ast.Call) -> Value:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name not in self._environment.functions:
            raise LookupError(_("there is no function {name}", name=name))
        return self._environment.functions[name](*map(self._eval, node.args))

    def _eval_tuple(self, node: ast.Tuple) -> Value:
        return [self._eval(item) for item in node.elts]
