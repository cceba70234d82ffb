"""The functions by which formulas read numbers and keywords from cards."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from tracker.engine.card import Card
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Value, as_list
from tracker.text import squash

FUNCTIONS = ("stat", "stat_text", "keyword")

_MINUS = str.maketrans("−–—‑", "----")
_NUMBER = re.compile(r"([-+]?) ?(?<![\w.])(\d{1,6})")
# `+1 INJURY DICE`, `+1D to Hit`, `BLAST 3"` or `Stomp (2)`.
_KEYWORD = re.compile(r"(?P<before>[-+]? ?\d{1,6})?(?P<word>\D*)(?P<after>\d{1,6})?\W*")


@dataclass(frozen=True)
class CardReader:
    """A holder is a unit, one line of a card such as a weapon, or none, which has nothing."""

    program: Program
    card_of: Callable[[Ref], Card]
    tags_of: Callable[[Ref], Iterable[str]]

    @property
    def functions(self) -> dict[str, Callable[..., Value]]:
        return {name: getattr(self, name) for name in FUNCTIONS}

    def stat_text(self, holder: Value, names: Value) -> str:
        """What the profile has under one of these names."""
        wanted = self._spellings(as_list(names))
        return next((text for name, text in self._profile(holder).items() if squash(name) in wanted), "")

    def stat(self, holder: Value, names: Value, otherwise: Value = 0) -> Value:
        """The first whole number there, such as the 6 of `6"/Infantry`."""
        found = _NUMBER.search(self.stat_text(holder, names).translate(_MINUS))
        return int("".join(found.groups())) if found else otherwise

    def keyword(self, holder: Value, name: str) -> int:
        """The numbers that stand with a keyword, added up. One that has no number counts as 1."""
        known = self.program.scenario.keywords.get(name)
        wanted = self._spellings([known.title, *known.aka] if known else [name])
        phrases = (_KEYWORD.fullmatch(phrase.strip().translate(_MINUS)) for phrase in self._phrases(holder))
        numbers = [
            each["before"] or each["after"] for each in phrases if each and squash(each["word"]) in wanted
        ]
        # A unit may have the same word both as a tag and as an ability.
        return sum(int(number.replace(" ", "")) for number in numbers if number) + (None in numbers)

    def _spellings(self, names: Iterable[Value]) -> set[str]:
        return {squash(text) for name in names for text in self.program.in_every_language(str(name)).values()}

    def _profile(self, holder: Value) -> Mapping[str, str]:
        line = self.card_of(holder) if isinstance(holder, Ref) else holder or {}
        return dict(dict(line).get("profile", {}))

    def _phrases(self, holder: Value) -> Iterator[str]:
        """Only a whole item of a list counts, so `NEGATE FIRE` and a sentence about fire are not `FIRE`."""
        for text in self._profile(holder).values():
            yield from re.split(r"[,;.]", text)
        if isinstance(holder, Ref):
            yield from self.tags_of(holder)
            yield from (line["name"] for line in self.card_of(holder)["lines"] if line["kind"] != "weapon")
