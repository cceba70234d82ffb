"""Reads a YAML file into mappings, lists and text that remember their lines."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.problems import Origin, Problem, ScenarioError
from tracker.text import decode, printable, read_bytes

MAX_FILE_BYTES = 256 * 1024
MAX_NESTING = 60
MAX_NODES = 50_000


class Items(list[Any]):
    """A YAML list that knows where each of its items was written."""

    def __init__(self, located: Iterable[tuple[object, Origin]]) -> None:
        self.origins: list[Origin] = []
        for item, origin in located:
            self.append(item)
            self.origins.append(origin)

    def located(self) -> Iterator[tuple[Any, Origin]]:
        return zip(self, self.origins, strict=True)


class Section(dict[str, Any]):
    """A YAML mapping that knows where it, and each of its keys, was written."""

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.origins: dict[str, Origin] = {}

    def put(self, key: str, value: object, origin: Origin) -> None:
        self[key] = value
        self.origins[key] = origin

    def locate(self, path: Iterable[str | int]) -> Origin:
        """The nearest written place to `path`, whose parts that were never written are passed over."""
        node: Any = self
        origin = self.origin
        for key in path:
            if _has(node, key):
                node, origin = node[key], node.origins[key]
        return origin


def _has(node: object, key: str | int) -> bool:
    if isinstance(node, Items):
        return isinstance(key, int) and key < len(node)
    return isinstance(node, Section) and key in node


def read_yaml(path: Path) -> Section:
    start = Origin(path, 1)
    try:
        text = printable(decode(read_bytes(path, MAX_FILE_BYTES)))
    except TrackerError as error:
        raise ScenarioError(Problem(start, str(error))) from error
    try:
        document = _Builder(path, YAML(typ="base", pure=True).parse(text)).document()
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = _("This is not valid YAML: {cause}.", cause=getattr(error, "problem", None) or error)
        fix = _("Indent with spaces, and put quotes round a text that has a colon or starts with a brace.")
        raise ScenarioError(Problem(Origin(path, mark.line + 1 if mark else 1), cause, fix)) from error
    if not isinstance(document, Section):
        raise ScenarioError(
            Problem(start, _("The file must hold keys and values, such as title: My scenario."))
        )
    return document


class _Builder:
    """Works from the parser's events, so that limits apply before anything large is built."""

    def __init__(self, path: Path, stream: Iterator[Any]) -> None:
        self._path = path
        self._stream = stream
        self._anchors: dict[str, tuple[object, int, int]] = {}
        self._nodes = 0
        self._deepest = 0

    def document(self) -> object:
        documents = [self._node(event, 0) for event in self._stream if isinstance(event, events.NodeEvent)]
        documents = [document for document in documents if document]
        if len(documents) > 1:
            raise ScenarioError(Problem(Origin(self._path, 1), _("The file holds more than one document.")))
        return documents[0] if documents else None

    def _node(self, event: Any, depth: int) -> object:
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, _("There is no anchor called {name}.", name=event.anchor))
            node, size, height = self._anchors[event.anchor]
            self._count(event, size, depth + height)
            return node
        before = self._nodes
        self._count(event, 1, depth)
        if isinstance(event, events.ScalarEvent):
            node = printable(event.value)
            self._count(event, len(event.value) // 50, depth)
        elif isinstance(event, events.SequenceStartEvent):
            node = Items((self._node(item, depth + 1), self._origin(item)) for item in self._children())
        else:
            node = self._section(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - before, self._deepest - depth
        return node

    def _section(self, start: Any, depth: int) -> Section:
        section = Section(self._origin(start))
        for event in self._children():
            key = self._node(event, depth + 1)
            if not isinstance(key, str):
                raise self._error(event, _("A key must be plain text. Put quotes round a text with braces."))
            if key in section:
                raise self._error(event, _("The key {key} is repeated. Remove one of them.", key=key))
            section.put(key, self._node(next(self._stream), depth + 1), self._origin(event))
        return section

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._stream), events.CollectionEndEvent):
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

    def _error(self, event: Any, cause: str) -> ScenarioError:
        return ScenarioError(Problem(self._origin(event), cause))
