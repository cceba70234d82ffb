"""Where the cards of a deck are.

A deck has no order. A card is taken at random at the moment that it is drawn, so neither a save nor an
undo can tell the next one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from tracker.engine.events import Piled
from tracker.engine.state import State
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.decks import MAX_CARDS, Deck
from tracker.scenario.program import Program
from tracker.scenario.values import Choice, Ref, Value, formula_name

WHOLE_DECK, DISCARDS = "all", "discards"
"""The piles beside the hands, which go by their sides' keys."""
REAL_CARD = ""
"""A face-down card on the table that the app has not been told."""
# What a card says cannot depend on the decks, or reading the card would need the card to be read.
_ON_A_CARD = "on a card"


class Reader(Protocol):
    """The part of a `Scope` that is needed here."""

    program: Program
    state: State

    @property
    def names(self) -> Mapping[str, Value]: ...

    def plus(self, **names: Value) -> "Reader": ...

    def whole(self, formula: str) -> int: ...

    def values(self, formulas: Mapping[str, str]) -> dict[str, Value]: ...

    def message(self, template: str) -> Message: ...


class Piles:
    """One deck's cards. Moving them changes only this object, and lists the `events` that would do it."""

    def __init__(self, scope: Reader, id: str, side: Ref | None = None) -> None:
        self.id = id
        self.deck = scope.program.scenario.decks[id]
        if self.deck.each_side and side is None:
            raise TrackerError(_("Each side has its own deck {name}. Say whose, under by.", name=id))
        self.side = side if self.deck.each_side else None
        self.key = f"{id}:{self.side.key}" if self.side else id
        self._scope = scope.plus(**{_ON_A_CARD: True}, **({"side": side} if self.side else {}))
        self._piles = dict(scope.state.piles.get(self.key, {}))
        self.events: list[Piled] = []

    @property
    def title(self) -> Message:
        return self._scope.message(self.deck.title)

    def named(self, card: str) -> Choice:
        return Choice(card, self._scope.message(self.deck.cards[card].title))

    def in_full(self, card: str) -> Message:
        title, text = self.named(card).label, self.deck.cards[card].text
        return later("{title}: {outcome}", title=title, outcome=self._scope.message(text)) if text else title

    def value(self, card: str) -> dict[str, Value]:
        """A card as formulas read it."""
        written = self.deck.cards[card]
        own = {"id": card, "title": self.named(card).label, "text": self._scope.message(written.text)}
        return self._scope.values(self.deck.values | written.values) | own

    def pile(self, name: str) -> Piled:
        return self._piles.get(name) or Piled(self.key, name)

    @property
    def _whole_deck(self) -> tuple[str, ...]:
        if WHOLE_DECK in self._piles:
            return self._piles[WHOLE_DECK].face_up
        copies = Counter({id: max(0, self._scope.whole(card.copies)) for id, card in self.deck.cards.items()})
        if copies.total() > MAX_CARDS:
            raise TrackerError(_("A deck can have at most {limit} cards.", limit=MAX_CARDS))
        return tuple(copies.elements())

    @property
    def _drawn(self) -> list[Piled]:
        return [pile for name, pile in self._piles.items() if name != WHOLE_DECK]

    @property
    def left(self) -> int:
        return len(self._whole_deck) - sum(len(pile.cards) for pile in self._drawn)

    @property
    def unseen(self) -> Counter[str]:
        """The cards that are face up nowhere. For all that the table knows, any of them may come next."""
        return Counter(self._whole_deck) - Counter(card for pile in self._drawn for card in pile.face_up)

    def at_random(self, roll: Callable[[int], int]) -> str:
        hidden = Counter(card for pile in self._drawn for card in pile.face_down)
        cards = list((self.unseen - hidden).elements())
        return cards[roll(len(cards)) - 1]

    def put(self, name: str, face_up: Iterable[str] = (), face_down: Iterable[str] = ()) -> None:
        pile = self.pile(name)
        self._change(
            replace(pile, face_up=(*pile.face_up, *face_up), face_down=(*pile.face_down, *face_down))
        )

    def take(self, name: str, places: Sequence[int]) -> None:
        """Take away the cards at these places of a pile's `cards`."""
        pile = self.pile(name)
        face_up = (card for place, card in enumerate(pile.face_up) if place not in places)
        face_down = (
            card for place, card in enumerate(pile.face_down, len(pile.face_up)) if place not in places
        )
        self._change(replace(pile, face_up=tuple(face_up), face_down=tuple(face_down)))

    def note_as_seen(self) -> None:
        """The latest change showed somebody a card, which an undo cannot take back."""
        self.events[-1] = replace(self.events[-1], seen=True)

    @property
    def is_in_use(self) -> bool:
        return bool(self._piles)

    def reshuffle(self) -> None:
        self._change(Piled(self.key, DISCARDS))

    def make_sure_of(self, count: int) -> bool:
        """Reshuffle, if this deck does so by itself and has fewer cards left. Says whether it did."""
        is_due = self.deck.reshuffles and self.left < count and bool(self.pile(DISCARDS).cards)
        if is_due:
            self.reshuffle()
        return is_due

    def shuffle(self) -> None:
        self._piles.pop(WHOLE_DECK, None)
        for name in sorted({DISCARDS, *self._piles}):
            self._change(Piled(self.key, name))

    def _change(self, pile: Piled) -> None:
        """The first change also fixes what the deck is made of."""
        first = [] if WHOLE_DECK in self._piles else [Piled(self.key, WHOLE_DECK, self._whole_deck)]
        for changed in (*first, replace(pile, seen=False)):
            self._piles[changed.pile] = changed
            self.events.append(changed)

    def as_the_table_sees(self, name: str) -> list[Value]:
        """A pile for formulas, with none for each face-down card."""
        pile = self.pile(name)
        return [*map(self.value, pile.face_up), *[None] * len(pile.face_down)]


def copies_of(scope: Reader, id: str) -> list[Piles]:
    """The one deck of this id, or each side's."""
    sides = scope.state.sides if scope.program.scenario.decks[id].each_side else [None]
    return [Piles(scope, id, side) for side in sides]


def _readable(scope: Reader) -> Mapping[str, Deck]:
    return {} if _ON_A_CARD in scope.names else scope.program.scenario.decks


def decks_of(scope: Reader, side: Ref | None = None) -> dict[str, Value]:
    """What formulas read as `decks` and `side.decks`."""
    ids = (id for id, deck in _readable(scope).items() if side or not deck.each_side)
    return {
        formula_name(each.id): {
            "title": each.title,
            "left": each.left,
            "discards": each.as_the_table_sees(DISCARDS),
        }
        for each in (Piles(scope, id, side) for id in ids)
    }


def hands_of(scope: Reader, side: Ref) -> dict[str, Value]:
    """What formulas read as `side.cards`."""
    return {formula_name(id): Piles(scope, id, side).as_the_table_sees(side.key) for id in _readable(scope)}
