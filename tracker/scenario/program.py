"""A scenario ready to be walked: every step has an id and knows the step after it."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, cast

from tracker import i18n
from tracker.i18n import Message
from tracker.scenario.fields import span
from tracker.scenario.helpers import closing_steps, opening_steps
from tracker.scenario.model import Scenario
from tracker.scenario.problems import Origin
from tracker.scenario.source import Section
from tracker.scenario.steps import Block, Step, Use
from tracker.scenario.values import Value

PHASES = ("setup", "turn-start", "turn", "turn-end", "game-end")
MAX_TURNS = 100
TRANSLATED_TABLE_KEYS = ("title", "text")

KeyPath = tuple[str | int, ...]
Translations = Mapping[str, Mapping[str, str]]


class Program:
    def __init__(self, source: Mapping[str, Any], translations: Translations) -> None:
        self.source = source
        self.translations = translations
        self.scenario = Scenario.model_validate(source)
        self.steps: dict[str, Step] = {}
        self.paths: dict[str, KeyPath] = {}
        self.repeated_ids: list[tuple[str, tuple[KeyPath, KeyPath]]] = []
        self._following: dict[str, str | None] = {}
        for path, block in self.top_blocks():
            self._index(block, path, ".".join(map(str, path)))
        self.helper_blocks: dict[str, list[Block]] = {}
        """What each helper runs, in order: its own blocks, between steps that every helper has."""
        for id, helper in self.scenario.helpers.items():
            opening, closing = opening_steps(id, helper), closing_steps(id, helper)
            self._index(opening, ("helpers", id), f"{id}.opening")
            self._index(closing, ("helpers", id), f"{id}.closing")
            self.helper_blocks[id] = [opening, helper.do, closing, helper.apply]

    def top_blocks(self) -> Iterator[tuple[KeyPath, Block]]:
        for name, block in self.scenario.procedures.items():
            yield ("procedures", name), block
        yield from self.entry_blocks()

    def entry_blocks(self) -> Iterator[tuple[KeyPath, Block]]:
        """The blocks that a game runs without being told to by another step."""
        for name in (*PHASES, "after-action"):
            yield (name,), self.block(name)
        for name, action in self.scenario.actions.items():
            yield ("actions", name, "do"), action.do
        for name, helper in self.scenario.helpers.items():
            yield ("helpers", name, "do"), helper.do
            yield ("helpers", name, "apply"), helper.apply

    def block(self, name: str) -> Block:
        block: Block = getattr(self.scenario, name.replace("-", "_"))
        return block

    def _index(self, block: Block, path: KeyPath, prefix: str) -> None:
        for number, step in enumerate(block):
            # No written id has a dot, so a made-up one cannot clash with it.
            step.id = step.id or f"{prefix}.{number + 1}"
            if step.id in self.steps:
                self.repeated_ids.append((step.id, ((*self.paths[step.id], "id"), (*path, number, "id"))))
            self.steps[step.id] = step
            self.paths[step.id] = (*path, number)
            for keys, nested in step.blocks():
                self._index(nested, (*path, number, *keys), ".".join((step.id, *keys)))
        ids = [step.id for step in block]
        self._following.update(zip(ids, [*ids[1:], None], strict=False))

    def origin(self, path: KeyPath) -> Origin:
        """Where a part was written. Only a program read from files knows; a game's stored copy does not."""
        return cast(Section, self.source).locate(path)

    def is_own(self, path: KeyPath) -> bool:
        """Whether a part was written in the scenario's own file, rather than inherited."""
        return self.origin(path).file == self.origin(()).file

    def after(self, step: Step) -> str | None:
        return self._following[step.id]

    def reachable(self, block: Block) -> dict[str, Step]:
        """The steps in `block`, nested in it, or in the procedures that it uses."""
        found: dict[str, Step] = {}
        waiting = list(reversed(block))
        while waiting:
            step = waiting.pop()
            if step.id not in found:
                found[step.id] = step
                used = self.scenario.procedures.get(step.use, []) if isinstance(step, Use) else []
                waiting.extend(reversed([*used, *(child for _, nested in step.blocks() for child in nested)]))
        return found

    @cached_property
    def last_turn(self) -> int | None:
        last = span(self.scenario.turns)[1] if self.scenario.turns else math.inf
        return None if math.isinf(last) else int(last)

    @cached_property
    def tables(self) -> dict[str, Value]:
        return {name: _typed(table) for name, table in self.scenario.tables.items()}

    def translate(self, text: str) -> str:
        return self.translations.get(i18n.language(), {}).get(text) or i18n.translate(text)

    def in_every_language(self, text: str) -> dict[str, str]:
        return {"en": text} | {
            code: texts[text] for code, texts in self.translations.items() if text in texts
        }

    @cached_property
    def copy(self) -> str:
        """Everything that a game needs of its scenario, to be stored with it."""
        return json.dumps({"source": self.source, "translations": self.translations}, ensure_ascii=False)


@lru_cache(maxsize=16)
def program_from_copy(copy: str) -> Program:
    return Program(**json.loads(copy))


def _typed(data: object, key: str = "") -> Value:
    if isinstance(data, dict):
        return {_typed(name): _typed(value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_typed(item, key) for item in data]
    text = str(data)
    if key in TRANSLATED_TABLE_KEYS:
        return Message(text)
    if re.fullmatch(r"-?\d{1,12}(\.\d+)?", text):
        return float(text) if "." in text else int(text)
    return {"yes": True, "true": True, "no": False, "false": False}.get(text, text)
