"""Names, attributes, functions and quoted ids that do not exist."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from tracker.engine.checks.findings import MOST_SEARCHED, Finding
from tracker.engine.checks.kinds import UNKNOWN, WORKED_OUT, Names
from tracker.engine.checks.reserved import taken
from tracker.engine.checks.survey import Site, Survey
from tracker.engine.checks.warbands import ID_ARGUMENTS, quoted_ids
from tracker.engine.effects import is_fixed
from tracker.engine.scope import GAME_NAMES, STATES_IN_ORDER, Scope
from tracker.engine.state import State
from tracker.i18n import PLACEHOLDER, _
from tracker.scenario.fields import Holds
from tracker.scenario.formula import CONSTANTS, loop_names, parse, placeholders
from tracker.scenario.problems import closest, suggest, suggest_or_list
from tracker.scenario.program import KeyPath
from tracker.scenario.steps import Retag
from tracker.scenario.walk import Written

# A name that may be right is reported only if it is at least this similar to a known one.
NEAR_MISS = 0.85
WORDS_FOR_BOTH = ("both", "each", "all", "everyone", "everybody", "players")
BOTH_SIDES = {"by": "each", "to": "sides"}


def trees(written: Written) -> list[ast.expr]:
    is_template = written.holds not in (Holds.FORMULA, Holds.TARGET)
    return [parse(text) for text in (placeholders(written.text) if is_template else [written.text])]


def free_names(written: Written) -> tuple[set[str], set[str]]:
    """The names that it reads, other than those of its own loops, and the attributes."""
    nodes = [node for tree in trees(written) for node in ast.walk(tree)]
    bound = {name for node in nodes if isinstance(node, ast.comprehension) for name in loop_names(node)}
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names - bound, {node.attr for node in nodes if isinstance(node, ast.Attribute)}


class FormulaCheck:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._vocabulary = survey.vocabulary
        self._functions = Scope(survey.program, State()).functions

    def findings(self, site: Site) -> Iterator[Finding]:
        written, names = site.written, self._survey.names(site.place)
        for tree in trees(written):
            if written.holds is not Holds.TARGET:
                yield from self._check(tree, names, site)
                continue
            yield from self._target(tree, names, site)
            if isinstance(tree, ast.Attribute):
                yield from self._check(tree.value, names, site)
        if isinstance(step := written.holders[-1][0], Retag) and written.path[-1] == "tag":
            yield from self._tags(parse(step.tag), written.path)
        if written.holds is Holds.TEXT and re.search("[{}]", PLACEHOLDER.sub("", written.text)):
            fix = _("A value goes between a pair of them, as in {example}.", example="{turn}")
            yield Finding(written.path, _("A brace in this text has no partner."), fix, warning=True)

    def _check(self, node: ast.AST, names: Names, site: Site) -> Iterator[Finding]:
        children: list[ast.AST] = list(ast.iter_child_nodes(node))
        match node:
            case ast.Name(id=name) if name not in names and name not in CONSTANTS:
                yield self._unknown_name(name, names, site)
            case ast.Attribute():
                yield from self._attribute(node, names, site)
            case ast.Call(func=ast.Name(id=name), args=arguments):
                children = list(arguments)
                yield from self._call(name, arguments, names, site)
            case ast.Compare(left=left, comparators=[right]):
                yield from self._comparison(left, right, names, site)
            case ast.BoolOp(op=ast.Or(), values=[ast.Compare(left=left), *_, ast.Constant(value=last)]) if (
                last
            ):
                cause = _("“{formula}” always holds.", formula=ast.unparse(node))
                yield Finding(site.written.path, cause, _several_values(left))
            case ast.ListComp(elt=item, generators=loops) | ast.GeneratorExp(elt=item, generators=loops):
                for loop in loops:
                    yield from self._check(loop.iter, names, site)
                    names = self._vocabulary.inside(names, loop)
                children = [item, *(test for loop in loops for test in loop.ifs)]
        for child in children:
            yield from self._check(child, names, site)

    def _unknown_name(self, name: str, names: Names, site: Site) -> Finding:
        written, caller = site.written, site.place.caller
        if caller and not self._survey.program.is_own(written.path):
            cause = _("This procedure needs a value called {name}.", name=name)
            return Finding(
                caller, cause, _("Give it under with, or set it in an earlier step."), missing=name
            )
        hyphenated = (id for id in re.findall(r"\w+(?:-\w+)+", written.text) if name in id.split("-"))
        if id := next((id for id in hyphenated if id.replace("-", "_") in names), None):
            fix = _("In a formula it is written {name}.", name=id.replace("-", "_"))
            return Finding(
                written.path, _("The hyphen in {id} is read as a minus.", id=id), fix, missing=name
            )
        cause = _("Nothing is called {name} here.", name=name)
        return Finding(written.path, cause, self._fix_for_name(name, names, written), missing=name)

    def _fix_for_name(self, name: str, names: Names, written: Written) -> str:
        key = written.holders[-1][1]
        if name in WORDS_FOR_BOTH and key in BOTH_SIDES:
            return _("For both sides, write {example}.", example=f"{key}: {BOTH_SIDES[key]}")
        if name in ("winner", "loser") and not closest(name, names, NEAR_MISS):
            return _("The winner is settled after game-end. Compare the sides' scores instead.")
        if name == "side":
            return _(
                "It is known in a step with by: each, in a score's points and reason, "
                "and inside for-each: sides with as: side."
            )
        if name in self._vocabulary.attributes["side"] and name not in GAME_NAMES:
            return _("Each side has its own: write {example}.", example=f"side.{name}")
        if not closest(name, names, NEAR_MISS):
            if any(name in own for own in self._survey.action_names.values()):
                return _("A name that is set in an action ends with it, unless it is declared under values.")
            kinds = self._vocabulary.names["markers"].fields
            if kind := name if name in kinds else closest(name, kinds, NEAR_MISS):
                return _("Did you mean {name}?", name=f"markers.{kind}")
            if name in self._vocabulary.states(UNKNOWN):
                return _("Did you mean {name}?", name=f"'{name}'")
        return suggest(name, (*names, *CONSTANTS)) or _("Declare it under values, or put quotes round an id.")

    def _attribute(self, node: ast.Attribute, names: Names, site: Site) -> Iterator[Finding]:
        owner, name = self._vocabulary.infer(node.value, names), node.attr
        known, values = self._vocabulary.fields(owner), {"owner": ast.unparse(node.value), "name": name}
        if known is not None and owner.is_list:
            cause = _("{owner} is a list, which has no {name}.", **values)
            yield Finding(
                site.written.path, cause, _("Take one item of it, with [0], pick: one or for-each.")
            )
        elif known is not None and name not in known:
            cause = _("{owner} has nothing called {name}.", **values)
            yield Finding(site.written.path, cause, suggest_or_list(name, known), missing=name)

    def _call(self, name: str, arguments: list[ast.expr], names: Names, site: Site) -> Iterator[Finding]:
        path = site.written.path
        if name not in self._functions:
            fix = suggest_or_list(name, self._functions)
            fix = _("Did you mean {name}?", name="count") if name == "len" else fix
            yield Finding(path, _("There is no function called {name}.", name=name), fix)
        elif not _takes(self._functions[name], len(arguments)):
            cause = _("{name} does not take {count} {count:value|values}.", name=name, count=len(arguments))
            yield Finding(path, cause, _("Look it up in the reference."))
        elif name in ("has", "tag"):
            yield from self._tags(arguments[1], path)
        elif name in ID_ARGUMENTS:
            yield from quoted_ids(self._survey.program, name, arguments, path)
        elif name == "marked" and self._survey.program.is_own(path):
            states = self._vocabulary.states(self._vocabulary.infer(arguments[0], names))
            for state in (text for node in arguments[1:] for text in _quoted(node) if text not in states):
                cause = _("There is no state called {name}.", name=state)
                yield Finding(path, cause, suggest_or_list(state, states), missing=state)

    def _tags(self, node: ast.expr, path: KeyPath) -> Iterator[Finding]:
        program = self._survey.program
        for tag in (tag for tag in _quoted(node) if tag not in program.scenario.tags):
            cause, fix = (
                _("There is no tag called {name}.", name=tag),
                suggest_or_list(tag, program.scenario.tags),
            )
            yield Finding(path, cause, fix, warning=not program.is_own(path), missing=tag)

    def _comparison(self, left: ast.expr, right: ast.expr, names: Names, site: Site) -> Iterator[Finding]:
        match right:
            case ast.BinOp(ast.Constant(int(low)), ast.Sub(), ast.Constant(int(high))) if low < high:
                cause = _("The hyphen in {id} is read as a minus.", id=f"{low}-{high}")
                yield Finding(site.written.path, cause, _several_values(left))
        # What is shared may test for states and options that only some scenarios have.
        if self._survey.program.is_own(path := site.written.path):
            yield from self._never_equal(left, right, names, path)
            yield from self._never_equal(right, left, names, path)

    def _never_equal(
        self, value: ast.expr, other: ast.expr, names: Names, path: KeyPath
    ) -> Iterator[Finding]:
        kind = self._vocabulary.infer(value, names)
        for written in _constants(other) if kind.what == "word" else ():
            cause = _("{value} is never “{text}”.", value=ast.unparse(value), text=written)
            if kind.words == STATES_IN_ORDER and written in self._survey.program.scenario.own_states:
                yield Finding(path, cause, _("Did you mean {name}?", name="exact_state"))
            elif isinstance(written, str) and written not in kind.words:
                yield Finding(
                    path, cause, suggest_or_list(written, filter(None, kind.words)), missing=written
                )
            elif isinstance(written, int) and str(written) in kind.words:
                yield Finding(path, cause, _("Did you mean {name}?", name=f"'{written}'"), warning=True)

    def _target(self, target: ast.expr, names: Names, site: Site) -> Iterator[Finding]:
        if isinstance(target, ast.Attribute):
            name, owner = target.attr, self._vocabulary.infer(target.value, names)
            others = self._vocabulary.fields(owner) or {}
            fixed, ignored = is_fixed(owner.what, name), name in WORKED_OUT.get(owner.what, ())
        else:
            name, others = ast.unparse(target), names
            fixed, ignored = name in GAME_NAMES or name in CONSTANTS, False
        if fixed or ignored:
            fix = _("Use a step such as score or mark, or another name.")
            yield taken(site.written.path, site.written.text, fix, warning=not fixed)
        elif name in self._unread and (
            meant := closest(name, sorted(self._read.intersection(others)), NEAR_MISS)
        ):
            cause = _("{name} is set but never read.", name=name)
            yield Finding(site.written.path, cause, _("Did you mean {name}?", name=meant), missing=name)

    @cached_property
    def _unread(self) -> set[str]:
        targets = (site.written.text for site in self._survey.sites if site.written.holds is Holds.TARGET)
        names = (target.rpartition(".")[2].strip() for target in targets)
        return set(islice((name for name in names if name not in self._read), MOST_SEARCHED))

    @cached_property
    def _read(self) -> set[str]:
        read = (site.written for site in self._survey.sites if site.written.holds is not Holds.TARGET)
        return set(self._vocabulary.declared).union(
            *(names for written in read for names in free_names(written))
        )


def _several_values(compared: ast.expr) -> str:
    return _("To allow several values, list them: {example}.", example=f"{ast.unparse(compared)} in [4, 5]")


def _constants(node: ast.expr) -> list[object]:
    nodes = node.elts if isinstance(node, ast.List | ast.Tuple) else [node]
    return [node.value for node in nodes if isinstance(node, ast.Constant)]


def _quoted(node: ast.expr) -> list[str]:
    return [value for value in _constants(node) if isinstance(value, str)]


def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True
