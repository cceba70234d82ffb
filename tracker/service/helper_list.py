"""Listing and searching the rule helpers. It loads no steps, so the list opens quickly."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import TypeVar

from tracker.i18n import language, translate
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import BUILT_IN, Library
from tracker.scenario.merging import Merger
from tracker.scenario.problems import ScenarioError
from tracker.scenario.program import Program, Translations
from tracker.scenario.values import as_list
from tracker.service.scenarios import library
from tracker.text import fold

Item = TypeVar("Item")


@dataclass(frozen=True)
class Listing:
    """A helper's names and text."""

    system: str
    id: str
    english_title: str
    english_text: str
    aka: Sequence[str]
    english_system_title: str
    translations: Callable[[], Translations] = field(compare=False)
    added_by: str = ""
    """The user's own system that has it, which may extend `system`."""

    @property
    def title(self) -> str:
        return self._say(self.english_title)

    @property
    def text(self) -> str:
        return self._say(self.english_text).strip()

    @property
    def system_title(self) -> str:
        return self._say(self.english_system_title)

    def _say(self, text: str) -> str:
        own = {} if language() == "en" else self.translations().get(language(), {})
        return own.get(text) or translate(text)

    @cached_property
    def names(self) -> list[str]:
        return self._folded(self.english_title) + [fold(name) for name in (self.id, *self.aka)]

    @cached_property
    def _searched(self) -> list[str]:
        """Ever more text: its names, then its system's too, then its card too."""
        names = " ".join(self.names)
        with_system = " ".join([names, self.system, *self._folded(self.english_system_title)])
        return [names, with_system, " ".join([with_system, *self._folded(self.english_text)])]

    def _folded(self, text: str) -> list[str]:
        return [fold(text), *(fold(texts[text]) for texts in self.translations().values() if text in texts)]

    def distance(self, query: str) -> int | None:
        """0 for its very name, more for a looser match, None if it does not match."""
        if not (wanted := fold(query)):
            return 1
        if wanted in self.names:
            return 0
        hits = (all(word in text for word in wanted.split()) for text in self._searched)
        return next((distance for distance, hit in enumerate(hits, 1) if hit), None)


def listing_of(program: Program, id: str, added_by: str = "") -> Listing:
    scenario, helper = program.scenario, program.scenario.helpers[id]
    texts = helper.title, helper.text, tuple(helper.aka), scenario.system_title
    return Listing(scenario.system, id, *texts, lambda: program.translations, added_by)


def listings_of(program: Program, added_by: str = "") -> list[Listing]:
    return [listing_of(program, id, added_by) for id in program.scenario.helpers]


def all_listings() -> list[Listing]:
    folders = library().systems()

    def read(system: str) -> list[Listing]:
        return _built_in(system) if folders[system].parent == BUILT_IN else _users_own(system)

    return of_every_system(read, lambda each: each)


def of_every_system(read: Callable[[str], Iterable[Item]], listing: Callable[[Item], Listing]) -> list[Item]:
    """One broken system hides no other. An extending system adds only the helpers that its base lacks."""
    found: dict[tuple[str, str], Item] = {}
    for system in library().systems():
        with suppress(ScenarioError):
            for item in read(system):
                found.setdefault((listing(item).system, listing(item).id), item)
    return list(found.values())


@cache
def _built_in(system: str) -> list[Listing]:
    """Straight from the files, which the tests have checked."""
    merger = Merger(built_in := Library())
    source = merger.system(built_in.system_folder(system))
    translations = cache(partial(read_translations, merger.files))
    return [
        Listing(
            system,
            id,
            helper["title"],
            helper["text"],
            tuple(as_list(helper.get("aka"))),
            source["system-title"],
            translations,
        )
        for id, helper in source.get("helpers", {}).items()
    ]


def _users_own(system: str) -> list[Listing]:
    from tracker.scenario.loader import load_system

    return listings_of(load_system(system, library()), system)


def best_first(listings: Iterable[Listing], query: str) -> list[Listing]:
    return by_likeness(listings, query, lambda each: each)


def by_likeness(items: Iterable[Item], query: str, listing: Callable[[Item], Listing]) -> list[Item]:
    """Those that match, the best first, in whichever language the query is."""
    matches = [(distance, item) for item in items if (distance := listing(item).distance(query)) is not None]
    matches.sort(key=lambda match: (match[0], listing(match[1]).system, fold(listing(match[1]).title)))
    return [item for _distance, item in matches]
