"""A unit's card as players read it, with the rules that its words refer to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from tracker.engine.card import Card, LineKind
from tracker.engine.game_view import PageView
from tracker.engine.scope import Scope
from tracker.engine.tracking import unit_called
from tracker.i18n import language
from tracker.scenario.program import Program
from tracker.text import fold


@dataclass(frozen=True)
class LineView:
    kind: LineKind
    name: str
    profile: Mapping[str, str]
    text: str


@dataclass(frozen=True)
class CardView:
    type: str
    profile: Mapping[str, str]
    lines: tuple[LineView, ...]
    rules: tuple[PageView, ...]
    """The keywords and special rules on this card that the system can explain."""
    stored: Card
    """For a form that edits it."""


def card_view(scope: Scope, unit_id: str) -> CardView:
    unit, program = unit_called(scope, unit_id), scope.program
    card = scope.card(unit)
    translations = card["translations"].get(language(), {})

    def say(text: str) -> str:
        return translations.get(text) or program.translations.get(language(), {}).get(text, text)

    def stats(profile: Mapping[str, str]) -> dict[str, str]:
        return {say(name): translations.get(value, value) for name, value in profile.items()}

    lines = (LineView(e["kind"], say(e["name"]), stats(e["profile"]), say(e["text"])) for e in card["lines"])
    tags = (program.scenario.tags[id].title if id in program.scenario.tags else id for id in scope.tags(unit))
    words = [*tags, *card["profile"].values()]
    words += [word for line in card["lines"] for word in (line["name"], *line["profile"].values())]
    rules = tuple(_rules_named(program, fold(" | ".join(words))))
    return CardView(say(card["type"]), stats(card["profile"]), tuple(lines), rules, card)


def _rules_named(program: Program, words: str) -> Iterator[PageView]:
    any_spelling, rules = _rules_of(program)
    found = any_spelling.findall(words)
    for title, text, spellings in rules:
        if spellings.intersection(found):
            yield PageView(program.translate(title), program.translate(text).strip())


@lru_cache(maxsize=4)
def _rules_of(program: Program) -> tuple[re.Pattern[str], list[tuple[str, str, set[str]]]]:
    """What finds any rule's name, and each rule's title, text and spellings."""
    known = [(keyword.title, keyword.aka, keyword.text) for keyword in program.scenario.keywords.values()]
    known += [(helper.title, [], helper.text) for helper in program.scenario.helpers.values()]
    rules = [
        (title, text, {fold(each) for each in (*program.in_every_language(title).values(), *aka)})
        for title, aka, text in known
    ]
    # The longest spelling wins, so that NEGATE FIRE does not bring up FIRE.
    longest_first = sorted({each for *_rule, spellings in rules for each in spellings}, key=len, reverse=True)
    return re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"), rules
