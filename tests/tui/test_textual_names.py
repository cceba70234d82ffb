"""What lets any release of Textual serve: we keep to its public names."""

import ast
import inspect
import re
from functools import cache

from textual.dom import DOMNode

from tests.support.screens import our_classes, tui_modules
from tracker.tui.failures import SurvivesRefusals


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


@cache
def private_names_of(textuals_class):
    source = inspect.getsource(inspect.getmodule(textuals_class))
    names = {*vars(textuals_class), *re.findall(r"self\.(_\w+)(?::[^=\n]+)? = ", source)}
    return set(filter(is_private, names))


def inherited(node):
    bases = [base for base in node.__mro__ if base.__module__.startswith("textual.")]
    return set().union(*map(private_names_of, bases))


def names_in(tree, *, of_self):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (ast.unparse(node.value) in ("self", "super()")) == of_self:
            yield node.attr
        elif of_self and isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node.name


def private_imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            paths = (f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".") for alias in node.names)
            yield from (path for path in paths if path.startswith("textual.") and "._" in path)


def test_only_the_crash_report_uses_a_private_name_of_textuals():
    """A name of our own that happens to be one of Textual's counts too: it would replace theirs."""
    used, all_private = set(), set()
    for node in our_classes(DOMNode):
        all_private |= inherited(node)
        own = set(names_in(ast.parse(inspect.getsource(node)), of_self=True))
        used |= {(node.__module__, name) for name in own & inherited(node)}
    for module in tui_modules():
        tree = ast.parse(inspect.getsource(module))
        names = set(names_in(tree, of_self=False)) & all_private | set(private_imports(tree))
        used |= {(module.__name__, name) for name in names}
    assert used == {("tracker.tui.failures", "_handle_exception")}


def test_every_screen_and_widget_with_a_handler_survives_a_refusal():
    handling = [node for node in our_classes(DOMNode) if any(name.startswith("on_") for name in vars(node))]
    assert len(handling) > 20
    assert [node for node in handling if not issubclass(node, SurvivesRefusals)] == []
