"""Reads a YAML file. Every scalar stays text, and no tag is obeyed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from tracker.errors import TrackerError
from tracker.i18n import N_, _, language
from tracker.scenario.problems import Origin, Problem, ScenarioError, refuse_errors
from tracker.scenario.source import Items, Section, copied
from tracker.text import decode, printable, read_bytes

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the scenarios inside the package; a checkout has them beside it.
BUILT_IN = _PACKAGE / "_scenarios" if (_PACKAGE / "_scenarios").is_dir() else _PACKAGE.parent / "scenarios"

MAX_FILE_BYTES = 256 * 1024
MAX_NESTING = 60
MAX_NODES = 50_000

_NUMBER_AS_COMMENT = re.compile(r" +(#\d\S{0,20})")
_QUOTE = N_("Put quotes round a text or formula that has a colon, or starts with a brace or a bracket.")
_ALIGN = N_("Line it up with the lines above it, and indent with spaces.")
# By a phrase in the parser's own complaint.
_SYNTAX_ERRORS = {
    "'\\t'": (N_("The line has a tab."), N_("Indent with spaces.")),
    "mapping values are not allowed": (
        N_("A colon is out of place."),
        N_("Put quotes round a text that has a colon, and line keys up with those above."),
    ),
    "quoted scalar": (
        N_("A text in quotes is not closed, or has a stray backslash."),
        N_('Close the quotes. Inside double quotes write \\" for a quote and \\\\ for a backslash.'),
    ),
    "expected ':'": (N_("A key has no colon."), N_("Write a colon and a space after the key.")),
    "while parsing a flow": (
        N_("A brace or bracket is not closed, or has something inside that needs quotes."),
        N_("Between braces, put quotes round a text or formula that has a comma, colon or bracket."),
    ),
    "'<scalar>'": (N_("There is more on this line than YAML expects."), _QUOTE),
    "while parsing a block": (N_("The indentation does not fit."), _ALIGN),
    "": (N_("This is not valid YAML."), _QUOTE),
}


def read_yaml(path: Path, problems: list[Problem] | None = None) -> Section:
    """Problems that leave the rest readable go into `problems`, if it is given."""
    try:
        text = decode(read_bytes(path, MAX_FILE_BYTES))
    except TrackerError as error:
        raise ScenarioError(Problem(Origin(path, 1), str(error))) from error
    if not path.is_relative_to(BUILT_IN):
        text = _as_typed(printable(text))
    document, found = _parse(path, text, language())
    if problems is None:
        refuse_errors(found)
    else:
        problems += found
    own_copy: Section = copied(document)
    return own_copy


def read_opening(path: Path) -> Section:
    """The lines before the first blank one. Only for a file that is known to be sound."""
    return _parse(path, path.read_text(encoding="utf-8").partition("\n\n")[0], language())[0]


def _as_typed(text: str) -> str:
    """Undo what copying from a chat or a web page adds: a code fence, and no-break spaces that YAML needs."""
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    return re.sub(r"(?:^|(?<=[-:,]))[ \xa0]+", lambda spaces: " " * len(spaces[0]), text, flags=re.MULTILINE)


def _events(path: Path, text: str) -> tuple[ModuleType, Iterator[Any]]:
    """A YAML library, and the events that it finds.

    PyYAML's compiled parser is over ten times as quick, but reads only YAML 1.1. The built-in files keep to
    that, and a user's file need not.
    """
    if path.is_relative_to(BUILT_IN):
        import yaml

        return yaml, yaml.parse(text, yaml.CBaseLoader)
    import ruamel.yaml

    return ruamel.yaml, ruamel.yaml.YAML(typ="base", pure=True).parse(text)


@lru_cache(maxsize=128)
def _parse(path: Path, text: str, _language: str) -> tuple[Section, list[Problem]]:
    builder = _Builder(path, text)
    try:
        document = builder.document()
    except builder.yaml.YAMLError as error:
        raise ScenarioError(*builder.problems, _syntax_problem(error, path, text)) from error
    except (ValueError, OverflowError, AssertionError) as error:
        # The parser lets these out for an impossible escape code or version of YAML.
        raise ScenarioError(Problem(builder.last_origin, _("This is not valid YAML."))) from error
    if not isinstance(document, Section):
        cause = _("The file must hold keys and values, such as title: My scenario.")
        raise ScenarioError(Problem(Origin(path, 1), cause))
    return document, builder.problems


def _syntax_problem(error: Exception, path: Path, text: str) -> Problem:
    complaint = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}".replace(
        "-quoted", " quoted"
    )
    phrase = next(phrase for phrase in _SYNTAX_ERRORS if phrase in complaint)
    # What is left open is noticed only further down; the line to mend is the one that opened it.
    is_left_open = phrase in ("quoted scalar", "expected ':'", "while parsing a flow")
    mark = getattr(error, "context_mark" if is_left_open else "problem_mark", None)
    line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
    cause, fix = _SYNTAX_ERRORS[phrase]
    return Problem(Origin(path, line + 1), _(cause), _(fix))


class _Builder:
    """Works from the parser's events, so that limits apply before anything large is built."""

    def __init__(self, path: Path, text: str) -> None:
        self.problems: list[Problem] = []
        self.last_origin = Origin(path, 1)
        self._path = path
        self._text = text
        self.yaml, self._stream = _events(path, text)
        self._anchors: dict[str, tuple[object, int, int]] = {}
        self._nodes = 0
        self._deepest = 0

    def document(self) -> object:
        document = None
        for event in self._stream:
            if isinstance(event, self.yaml.NodeEvent) and (node := self._node(event, 0)):
                if document:
                    raise self._error(event, _("A second document starts here. Give it a file of its own."))
                document = node
        return document

    def _node(self, event: Any, depth: int) -> object:
        self.last_origin = self._origin(event)
        if isinstance(event, self.yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = _("There is no anchor called {name}.", name=event.anchor)
                raise self._error(event, cause, _("Put quotes round a text that starts with *."))
            node, size, height = self._anchors[event.anchor]
            self._count(event, size, depth + height)
            return node
        if event.tag:
            cause = _("YAML tags, which start with !, are not read.")
            self._note(event, cause, _("Remove it, or put quotes round a text that starts with !."))
        nodes_before, deepest_before, self._deepest = self._nodes, self._deepest, 0
        self._count(event, 1, depth)
        if isinstance(event, self.yaml.ScalarEvent):
            node = self._scalar(event, depth)
        elif isinstance(event, self.yaml.SequenceStartEvent):
            node = Items((self._node(item, depth + 1), self._origin(item)) for item in self._children())
        else:
            node = self._section(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - nodes_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: Any, depth: int) -> str:
        self._count(event, len(event.value) // 50, depth)
        if not event.style and (lost := _NUMBER_AS_COMMENT.match(self._text, event.end_mark.index)):
            cause = _("YAML takes “{text}” for a comment and drops it.", text=lost[1])
            self.problems.append(Problem(self._origin(event), cause, _("Put quotes round the text."), True))
        return printable(event.value)

    def _section(self, start: Any, depth: int) -> Section:
        section = Section(self._origin(start))
        merged: list[object] = []
        for event in self._children():
            key, value = self._node(event, depth + 1), self._node(next(self._stream), depth + 1)
            if not isinstance(key, str):
                self._note(event, _("A key must be plain text."), _(_QUOTE))
            elif key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key in section:
                cause = _("The key {key} is already on line {line}.", key=key, line=section.origins[key].line)
                self._note(event, cause, _("Remove one of them, or start a new step with a dash."))
            else:
                section.put(key, value, self._origin(event))
        for other in merged:
            if not isinstance(other, Section):
                raise self._error(start, _("Only keys and values can be merged in with <<."))
            for key in (key for key in other if key not in section):
                section.put(key, other[key], other.origins[key])
        return section

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._stream), self.yaml.CollectionEndEvent):
            yield event

    def _count(self, event: Any, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_NESTING:
            raise self._error(event, _("The file is nested deeper than {limit} levels.", limit=MAX_NESTING))
        if self._nodes > MAX_NODES:
            raise self._error(event, _("With its aliases the file has over {limit} values.", limit=MAX_NODES))

    def _origin(self, event: Any) -> Origin:
        return Origin(self._path, event.start_mark.line + 1)

    def _note(self, event: Any, cause: str, fix: str) -> None:
        self.problems.append(Problem(self._origin(event), cause, fix))

    def _error(self, event: Any, cause: str, fix: str = "") -> ScenarioError:
        return ScenarioError(*self.problems, Problem(self._origin(event), cause, fix))
