"""The names that a post-game's formulas look for, such as a skill's or a faction's, and where each is."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

from tracker.engine.checks.formulas import trees
from tracker.i18n import Message
from tracker.scenario.fields import Holds
from tracker.scenario.program import KeyPath, Program
from tracker.scenario.steps import Take
from tracker.scenario.values import Value, formula_name
from tracker.scenario.walk import walk

# A condition reads a value, which was set from another value, and so on.
LEVELS_OF_VALUES = 2


class Words:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._of_traits: dict[KeyPath, list[str]] = {}
        self._having: dict[str, list[str]] = defaultdict(list)
        """The traits that have each of the trait values."""
        for key, trait in program.traits.items():
            path, own = program.trait_paths[key], [trait.title] if trait.kind else []
            lists = [value for value in trait.values.values() if isinstance(value, list)]
            for name in trait.values if own else ():
                self._having[formula_name(name)] += own
            # Having a trait leads to its `at`, but may keep the warband from being given it.
            self._of_traits[path] = [word for word in map(self._title, _texts_in(lists)) if word not in own]
            self._of_traits[*path, "at"] = own
            self._of_traits[*path, "choices"] = own if path[0] == "traits" else []
        for id, step in program.steps.items():
            if isinstance(step, Take) and step.take in program.traits:
                self._of_traits[program.paths[id]] = [self._title(step.take)]
        self._formulas: dict[KeyPath, list[ast.AST]] = defaultdict(list)
        self._setting: dict[str, list[ast.AST]] = defaultdict(list)
        for found in walk(program.scenario):
            if found.holds is Holds.FORMULA:
                *above, last = found.path
                depth = max((n + 1 for n, each in enumerate(above) if type(each) is int), default=len(above))
                self._formulas[tuple(above if last == "when" else above[:depth])] += trees(found)
                if above[-1:] == ["set"]:
                    self._setting[str(last).rpartition(".")[2]] += trees(found)
        self.all = self.around([*self._of_traits, *self._formulas])

    def denied(self, paths: Iterable[KeyPath]) -> set[str]:
        """Those of `around` that stand after a `not`."""
        nodes = (node for formula in self._read_by(_holders(paths)) for node in ast.walk(formula))
        return {word for node in nodes if isinstance(node, ast.UnaryOp) for word in self._in(node)}

    def _in(self, node: ast.AST) -> Iterator[str]:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
            yield self._title(node.value)
        elif (value := self._constant(node)) is not None:
            yield from _texts_in(value)
        elif isinstance(node, ast.Attribute) and node.attr in self._having:
            yield from self._having[node.attr][:: max(1, len(self._having[node.attr]) // 2)]
        else:
            yield from (word for child in ast.iter_child_nodes(node) for word in self._in(child))

    def _title(self, word: str) -> str:
        """A trait's id stands for it, and so does the name of one of its values."""
        if trait := self._program.traits.get(word):
            return trait.title
        return next(iter(self._having.get(formula_name(word), ())), word)

    def _constant(self, node: ast.AST) -> Value:
        """The value of a formula such as `tables.factions.north` or `traits.leg_wound`."""
        match node:
            case ast.Attribute(value=ast.Name(id="tables"), attr=name):
                return _entry(self._program.tables, name)
            case ast.Attribute(value=ast.Name(id="traits"), attr=name):
                return _entry({key: trait.title for key, trait in self._program.traits.items()}, name)
            case ast.Attribute(value=owner, attr=name) if isinstance(table := self._constant(owner), dict):
                return _entry(table, name)
        return None

    def around(self, paths: Iterable[KeyPath]) -> list[str]:
        """Those of these steps, of all that they are inside, and of the values that they read."""
        holders = _holders(paths)
        of_traits = (word for holder in holders for word in self._of_traits.get(holder, ()))
        of_formulas = (word for formula in self._read_by(holders) for word in self._in(formula))
        return list(dict.fromkeys([*of_traits, *of_formulas]))

    def _read_by(self, holders: Iterable[KeyPath]) -> list[ast.AST]:
        formulas = [formula for holder in holders for formula in self._formulas.get(holder, ())]
        for _level in range(LEVELS_OF_VALUES):
            names = dict.fromkeys(name for formula in formulas for name in _names_in(formula))
            formulas += [formula for name in names for formula in self._setting.get(name, ())]
        return formulas


def _holders(paths: Iterable[KeyPath]) -> list[KeyPath]:
    return list(dict.fromkeys(path[:length] for path in paths for length in range(1, len(path) + 1)))


def _names_in(formula: ast.AST) -> Iterator[str]:
    for node in ast.walk(formula):
        if isinstance(node, ast.Name | ast.Attribute):
            yield node.id if isinstance(node, ast.Name) else node.attr


def _entry(table: dict[str, Value], name: str) -> Value:
    return next((value for key, value in table.items() if formula_name(str(key)) == name), None)


def _texts_in(value: Value) -> Iterator[str]:
    if isinstance(value, str | Message):
        yield value.text if isinstance(value, Message) else value
    elif isinstance(value, dict):
        yield from (text for key in value if key != "text" for text in _texts_in(value[key]))
    elif isinstance(value, list):
        yield from (text for item in value for text in _texts_in(item))
