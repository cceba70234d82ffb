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
from tracker.scenario.formula import placeholders
from tracker.scenario.helpers import closing_steps, opening_steps
from tracker.scenario.model import Scenario
from tracker.scenario.problems import Origin
from tracker.scenario.source import Section
from tracker.scenario.steps import Block, Draw, Gain, Give, Pay, PlayCard, RollOn, Step, Trigger, Use
from tracker.scenario.traits import TYPE, Trait, own_blocks
from tracker.scenario.values import Value, formula_name
from tracker.text import squash

PHASES = ("setup", "turn-start", "turn", "turn-end", "game-end")
MAX_TURNS = 100
TRANSLATED_TABLE_KEYS = ("title", "text")

_squashed = lru_cache(maxsize=4096)(squash)

KeyPath = tuple[str | int, ...]
Translations = Mapping[str, Mapping[str, str]]


class Program:
    FORMAT = Scenario

    def __init__(self, source: Mapping[str, Any], translations: Translations) -> None:
        self.source = source
        self.translations = translations
        self.scenario = self.FORMAT.model_validate(source)
        self.steps: dict[str, Step] = {}
        self.paths: dict[str, KeyPath] = {}
        self.repeated_ids: list[tuple[str, tuple[KeyPath, KeyPath]]] = []
        self._following: dict[str, str | None] = {}
        self.traits: dict[str, Trait] = {}
        """Traits, rows and choices. The key of one that a roster keeps is its id; others are `table.id`."""
        self._mentions: dict[tuple[str, str], list[str]] = {}
        self.trait_paths: dict[str, KeyPath] = {}
        self.row_keys: dict[str, dict[str, str]] = {}
        self.choice_keys: dict[str, dict[str, str]] = {}
        self._index_traits(self.scenario.traits, ("traits",), "")
        for id, table in self.scenario.roll_tables.items():
            table.id = id
            for row in table.rows.values():
                row.kind = row.kind or table.kind
            self.row_keys[id] = self._index_traits(table.rows, ("roll-tables", id, "rows"), f"{id}.")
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
        yield from self.warband_blocks()
        for id, deck in self.scenario.decks.items():
            for name, card in deck.cards.items():
                yield ("decks", id, "cards", name, "do"), card.do

    def card_blocks(self, step: Step) -> list[Block]:
        """The steps of each card that this step may turn up."""
        if not (isinstance(step, PlayCard) or (isinstance(step, Draw) and step.card is None)):
            return []
        deck = self.scenario.decks.get(step.deck)
        return [card.do for card in deck.cards.values()] if deck else []

    def warband_blocks(self) -> Iterator[tuple[KeyPath, Block]]:
        """The steps of the roll tables, the traits and the roster's counters."""
        for id, table in self.scenario.roll_tables.items():
            yield ("roll-tables", id), [table]
        for key, trait in self.traits.items():
            for keys, block in own_blocks(trait):
                yield (*self.trait_paths[key], *keys), block
        for id, counter in self.scenario.roster.counters.items() if self.scenario.roster else ():
            yield ("roster", "counters", id, "then"), counter.then

    def _index_traits(self, traits: Mapping[str, Trait], path: KeyPath, prefix: str) -> dict[str, str]:
        keys = {id: id if trait.kind else prefix + id for id, trait in traits.items()}
        for id, key in keys.items():
            if key in self.traits:
                self.repeated_ids.append((key, (self.trait_paths[key], (*path, id))))
            self.traits[key], self.trait_paths[key] = traits[id], (*path, id)
            self.choice_keys[key] = self._index_traits(traits[id].choices, (*path, id, "choices"), f"{key}.")
        return keys

    def trait_named(self, name: str) -> str | None:
        """The key of the trait that a roster calls so, in any language."""
        return self._trait_names.get(_squashed(name))

    def traits_mentioned(self, kind: str, text: str) -> list[str]:
        """The keys of the types, or of one detail's traits, that are named somewhere in `text`."""
        if (kind, text) not in self._mentions:
            words, spellings = _squashed(text), self._spellings.get(kind, {})
            found = [key for key, names in spellings.items() if any(name in words for name in names)]
            self._mentions[kind, text] = found
        return self._mentions[kind, text]

    @cached_property
    def _spellings(self) -> dict[str, dict[str, set[str]]]:
        """Of the traits that are known by a mention, by kind and key."""
        kinds = (TYPE, *(self.scenario.roster.details if self.scenario.roster else ()))
        return {
            kind: {key: self._names_of(trait) for key, trait in self.traits.items() if trait.kind == kind}
            for kind in kinds
        }

    def _names_of(self, trait: Trait) -> set[str]:
        names = (name for each in (trait.title, *trait.aka) for name in self.in_every_language(each).values())
        return set(map(squash, names)) - {""}

    @cached_property
    def _trait_names(self) -> dict[str, str]:
        traits = reversed(self.traits.items())
        kept = [(key, trait) for key, trait in traits if trait.kind and trait.kind not in self._spellings]
        others = {name: key for key, trait in kept for name in self._names_of(trait)}
        return others | {squash(trait.title): key for key, trait in kept}

    def trait_values(self, key: str) -> dict[str, Value]:
        return self._trait_values[key]

    @cached_property
    def _trait_values(self) -> dict[str, dict[str, Value]]:
        usual = {formula_name(id): _typed(value) for id, value in self.scenario.trait_values.items()}
        return {
            key: usual | {formula_name(id): _typed(value) for id, value in trait.values.items()}
            for key, trait in self.traits.items()
        }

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
        """The steps in `block`, nested in it, or in the procedures, tables and traits that it leads to."""
        found: dict[str, Step] = {}
        waiting = list(reversed(block))
        while waiting:
            step = waiting.pop()
            if step.id not in found:
                found[step.id] = step
                used = [child for called in self._called_by(step) for child in called]
                waiting.extend(reversed([*used, *(child for _, nested in step.blocks() for child in nested)]))
        return found

    def _called_by(self, step: Step) -> list[Block]:
        scenario, traits = self.scenario, self.traits
        match step:
            case Use():
                return [scenario.procedures.get(step.use, [])]
            case RollOn() if table := scenario.roll_tables.get(step.roll_on):
                return [[table], *(row.do for row in table.rows.values())]
            case Give():
                return [traits[key].do for key in traits if key == step.give or placeholders(step.give)]
            case Trigger():
                return [trait.at.get(step.trigger, []) for trait in traits.values()]
            case Gain(gain=amounts) | Pay(pay=amounts) if scenario.roster:
                return [counter.then for id, counter in scenario.roster.counters.items() if id in amounts]
        return self.card_blocks(step)

    @cached_property
    def last_turn(self) -> int | None:
        last = span(self.scenario.turns)[1] if self.scenario.turns else math.inf
        return None if math.isinf(last) else int(last)

    @cached_property
    def tables(self) -> dict[str, Value]:
        return {name: _typed(table) for name, table in self.scenario.tables.items()}

    @cached_property
    def figures(self) -> dict[str, str]:
        """The formulas of the roster's figures, by their names in formulas."""
        figures = self.scenario.roster.figures if self.scenario.roster else {}
        return {formula_name(id): figure.value for id, figure in figures.items()}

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
