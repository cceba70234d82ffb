"""Formulas: a small part of Python's expressions. This module reads them; `evaluation` works them out."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache

from tracker.errors import TrackerError
from tracker.i18n import N_, PLACEHOLDER, _
from tracker.text import printable

MAX_FORMULA_LENGTH = 1_000
MAX_FORMULA_DEPTH = 40
CONSTANTS = {"yes": True, "no": False, "true": True, "false": False, "none": None}

_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.List, ast.Tuple),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
    *(ast.UnaryOp, ast.USub, ast.UAdd, ast.Not, ast.BoolOp, ast.And, ast.Or, ast.IfExp),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Load, ast.Store),
)
_ADVICE: dict[type[ast.AST], str] = {
    **dict.fromkeys((ast.Is, ast.IsNot), N_("compare with == or !=, not with is")),
    **dict.fromkeys((ast.BitAnd, ast.BitOr), N_("write and or or, not & or |")),
    **dict.fromkeys((ast.Set, ast.Dict), N_("braces belong in texts; a list goes in square brackets")),
    **dict.fromkeys((ast.Pow, ast.BitXor), N_("there are no powers; multiply instead")),
    ast.keyword: N_("a function takes its values in order, without names"),
}


class FormulaError(TrackerError):
    def __init__(self, formula: str, cause: object) -> None:
        super().__init__(_("Formula “{formula}”: {cause}.", formula=formula[:80], cause=cause))
        self.formula = formula


@lru_cache(maxsize=2048)
def parse(formula: str) -> ast.expr:
    if len(formula) > MAX_FORMULA_LENGTH:
        raise FormulaError(formula, _("it is longer than {limit} characters", limit=MAX_FORMULA_LENGTH))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(formula.splitlines()).strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise FormulaError(formula, _why_unreadable(formula)) from error
    if cause := next(_refusals(tree, depth=0), None):
        raise FormulaError(formula, cause)
    return tree


def _why_unreadable(formula: str) -> str:
    if not formula.strip():
        return _("it is empty")
    if re.search(r"(?<![=!<>])=(?!=)", formula):
        return _("compare with ==, <= or >=, not with a single =")
    if any(formula.count(opening) != formula.count(closing) for opening, closing in ("()", "[]")):
        return _("its brackets do not match")
    if re.search(r"&&|\|\||!(?!=)", formula):
        return _("write and, or and not as words")
    return _("it cannot be read; look for a missing operator, or a text without quotes")


def _refusals(node: ast.AST, depth: int) -> Iterator[str]:
    if depth > MAX_FORMULA_DEPTH:
        yield _("it is nested deeper than {limit} levels", limit=MAX_FORMULA_DEPTH)
    elif type(node) in _ADVICE:
        yield _(_ADVICE[type(node)])
    elif not (isinstance(node, _ALLOWED) and _is_plain(node)):
        yield _("it uses something that formulas do not have")
    elif isinstance(node, ast.Call) and not isinstance(node.func, ast.Name):
        yield _("only the listed functions can be called")
    elif isinstance(node, ast.Attribute) and node.attr.startswith("_"):
        yield _("a name cannot start with an underscore")
    if isinstance(node, ast.Constant) and printable(str(node.value)) != str(node.value):
        yield _("a text cannot hold control characters")
    for child in ast.iter_child_nodes(node):
        yield from _refusals(child, depth + 1)


def _is_plain(node: ast.AST) -> bool:
    if isinstance(node, ast.comprehension):
        targets = node.target.elts if isinstance(node.target, ast.Tuple) else [node.target]
        return not node.is_async and all(isinstance(target, ast.Name) for target in targets)
    return not isinstance(node, ast.Constant) or isinstance(node.value, int | float | str | None)


def loop_names(loop: ast.comprehension) -> list[str]:
    return [node.id for node in ast.walk(loop.target) if isinstance(node, ast.Name)]


@lru_cache(maxsize=8192)
def placeholders(template: str) -> tuple[str, ...]:
    """The formulas in a text's braces."""
    return tuple(match[1] for match in PLACEHOLDER.finditer(template))


@lru_cache(maxsize=256)
def names_in(formula: str) -> tuple[frozenset[str], frozenset[str]]:
    """The values that it starts from, and the attributes that it reads of them."""
    nodes = list(ast.walk(parse(formula)))
    functions = {node.func for node in nodes if isinstance(node, ast.Call)}
    values = {node.id for node in nodes if isinstance(node, ast.Name) and node not in functions}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return frozenset(values - CONSTANTS.keys()), frozenset(attributes)
