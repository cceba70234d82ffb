"""A scenario that may have mistakes. Each is reported and then patched, so that it hides no other."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tracker.scenario.problems import Problem
from tracker.scenario.program import Program, Translations
from tracker.scenario.source import Key, Section, words_in
from tracker.scenario.validation import details_of, explain, misspelling
from tracker.scenario.values import formula_name

MAX_ERRORS = 200
_ROUNDS = 8
# Valid as an id, a text, a formula, a number, a range and dice.
_FILLER = "0"

# One entry of a mapping or a list, by the identity of its holder.
Slot = tuple[int, Key]


@dataclass
class Draft:
    source: Section
    problems: list[Problem]
    program: Program | None = None
    """None if too much is wrong to make sense of the rest."""
    lost_names: set[str] = field(default_factory=set)
    """The words in what had to be dropped. Whatever uses one of them is not blamed for it."""
    _patches: Counter[Slot] = field(default_factory=Counter)
    _damaged: set[Slot] = field(default_factory=set)

    def build(self, translations: Translations) -> None:
        for _round in range(_ROUNDS):
            try:
                self.program = Program(self.source, translations)
            except ValidationError as error:
                details = details_of(error)
            else:
                return
            self._mend(details[:MAX_ERRORS])
            if len(details) > MAX_ERRORS:
                return

    def is_patched(self, path: Iterable[Key]) -> bool:
        trail = self.source.trail(path)
        return bool(trail) and _slot(*trail[-1]) in self._damaged

    def _mend(self, details: list[ErrorDetails]) -> None:
        """Misspelt keys are put right first: the other errors may follow from them."""
        slips = [(detail, slip) for detail in details if (slip := misspelling(detail))]
        details = [detail for detail, _slip in slips] or details
        self.problems += [explain(detail, self.source) for detail in details if not self._follows(detail)]
        trails = [self._trail(detail) for detail in details]
        for (detail, (written, meant)), trail in zip(slips, trails, strict=False):
            _rename(trail[-1][0] if detail["type"] == "extra_forbidden" else detail["input"], written, meant)
        for detail, trail in () if slips else zip(details, trails, strict=True):
            self._patch(
                trail, replaceable=detail["type"] != "extra_forbidden" and "[key]" not in detail["loc"]
            )

    def _trail(self, detail: ErrorDetails) -> list[tuple[Any, Key]]:
        """A missing key's trail ends where it should have been."""
        trail = self.source.trail(detail["loc"])
        node = trail[-1][0][trail[-1][1]] if trail else self.source
        if detail["type"] == "missing" and isinstance(node, Section):
            trail.append((node, detail["loc"][-1]))
        return trail

    def _follows(self, detail: ErrorDetails) -> bool:
        """Whether the error comes from an earlier patch rather than from the file."""
        trail = self._trail(detail)
        return bool(trail) and _slot(*trail[-1]) in self._damaged

    def _patch(self, trail: list[tuple[Any, Key]], replaceable: bool) -> None:
        """Try a harmless value, then dropping the entry, then dropping what holds it."""
        if not trail:
            return
        *outer, (holder, key) = trail
        slot = _slot(holder, key)
        self._patches[slot] += 1
        self._damaged.add(slot)
        is_there = isinstance(holder, list) or key in holder
        if is_there:
            self.lost_names.update(map(formula_name, words_in({key: holder[key]})))
        if self._patches[slot] == 1 and isinstance(holder, list):
            holder[int(key)] = {"log": _FILLER}
        elif self._patches[slot] == 1 and replaceable:
            holder.put(key, _FILLER, holder.origins.get(key, holder.origin))
        elif is_there and not isinstance(holder, list):
            del holder[key]
            self._damaged.update(_slot(*entry) for entry in outer[-1:])
        else:
            self._patch(outer, replaceable=False)


def _slot(holder: object, key: Key) -> Slot:
    return id(holder), key


def _rename(section: Any, written: str, meant: str) -> None:
    if written in section:
        value = section.pop(written)
        if meant not in section:
            section[meant] = value
            if isinstance(section, Section):
                section.origins[meant] = section.origins[written]
