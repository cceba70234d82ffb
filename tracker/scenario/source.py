"""The mappings and lists of a YAML file, which remember where each of their entries was written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tracker.scenario.problems import Origin

Key = str | int


class Items(list[Any]):
    def __init__(self, located: Iterable[tuple[object, Origin]]) -> None:
        self.origins: list[Origin] = []
        for item, origin in located:
            self.append(item)
            self.origins.append(origin)

    def located(self) -> Iterator[tuple[Any, Origin]]:
        return zip(self, self.origins, strict=True)


class Section(dict[str, Any]):
    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.origins: dict[str, Origin] = {}

    def put(self, key: str, value: object, origin: Origin) -> None:
        self[key] = value
        self.origins[key] = origin

    def trail(self, path: Iterable[Key]) -> list[tuple[Any, Key]]:
        """Each mapping or list on the way to `path`, with the key taken in it.

        Keys that were never written are passed over, since short forms such as a lone step leave some out.
        """
        node: Any = self
        trail = []
        for key in path:
            if _has(node, key):
                trail.append((node, key))
                node = node[key]
        return trail

    def locate(self, path: Iterable[Key]) -> Origin:
        """The nearest written place to `path`."""
        if not (trail := self.trail(path)):
            return self.origin
        holder, key = trail[-1]
        origin: Origin = holder.origins[key]
        return origin


def _has(node: object, key: Key) -> bool:
    if isinstance(node, Items):
        return isinstance(key, int) and key < len(node)
    return isinstance(node, Section) and key in node


def copied(node: Any) -> Any:
    """A copy that shares nothing, not even where the file used an alias."""
    if isinstance(node, Items):
        return Items((copied(item), origin) for item, origin in node.located())
    if not isinstance(node, Section):
        return node
    section = Section(node.origin)
    for key, value in node.items():
        section.put(key, copied(value), node.origins[key])
    return section


@dataclass(frozen=True)
class Quoted:
    """A part of a file, to be put into data that is made up, without forgetting where it was written."""

    node: object
    origin: Origin


def located(data: object, origin: Origin) -> Any:
    """Plain data as if it had been read from a file, all at `origin` but for its `Quoted` parts."""
    if isinstance(data, Quoted):
        return located(data.node, data.origin)
    if isinstance(data, Section | Items):
        return copied(data)
    if isinstance(data, list):
        return Items((located(item, origin), getattr(item, "origin", origin)) for item in data)
    if not isinstance(data, dict):
        return data
    section = Section(origin)
    for key, value in data.items():
        section.put(key, located(value, origin), getattr(value, "origin", origin))
    return section


def words_in(node: object) -> Iterator[str]:
    """Every key and scalar."""
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in (*node, *node.values()) if isinstance(node, dict) else node:
            yield from words_in(child)


def origin_of_text(node: object, text: str) -> Origin | None:
    """Where a formula is first written, alone or in braces."""
    places = node.located() if isinstance(node, Items) else ()
    if isinstance(node, Section):
        places = ((value, node.origins[key]) for key, value in node.items())
    for value, origin in places:
        if isinstance(value, str) and (value == text or f"{{{text}}}" in value):
            return origin
        if found := origin_of_text(value, text):
            return found
    return None
