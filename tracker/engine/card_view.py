"""A unit's card as players read it, with the rules that its words refer to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tracker.engine.card import Card, LineKind
from tracker.engine.game_view import PageView
from tracker.engine.scope import Scope
from tracker.engine.tracking import unit_called
from tracker.i18n import language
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
    rules = tuple(_rules_named(scope, fold(" | ".join(words))))
    return CardView(say(card["type"]), stats(card["profile"]), tuple(lines), rules, card)


def _rules_named(scope: Scope, words: str) -> Iterator[PageView]:
    program = scope.program
    known = [(keyword.title, keyword.aka, keyword.text) for keyword in program.scenario.keywords.values()]
    known += [(helper.title, [], helper.text) for helper in program.scenario.helpers.values()]
    spellings = [
        {fold(each) for each in (*program.in_every_language(title).values(), *aka)} for title, aka, _ in known
    ]
    # The longest spelling wins, so that NEGATE FIRE does not bring up FIRE.
    longest_first = sorted(set().union(*spellings), key=len, reverse=True)
    found = re.findall(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", words)
    for (title, _aka, text), own in zip(known, spellings, strict=True):
        if own.intersection(found):
            yield PageView(program.translate(title), program.translate(text).strip())
