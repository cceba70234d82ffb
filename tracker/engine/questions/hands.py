"""Picking cards from a hand, to play, discard, pass or show them.

An answer names a card by its place in the hand. So the options, the example and the refusals are the same
whatever the hand holds, and only the labels differ for those who may see it.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tracker.engine.commands import Inputs
from tracker.engine.decks import DISCARDS, REAL_CARD, Piles
from tracker.engine.events import Event, Frame, Logged
from tracker.engine.machine import in_private
from tracker.engine.prompt_view import OptionView, PromptView
from tracker.engine.questions.base import Reply
from tracker.engine.questions.cards import CardQuestion, real_cards
from tracker.engine.questions.choices import Options, check_count, count_limits
from tracker.engine.secrecy import hand_key, sealed_hand
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, MessageValue, _, later
from tracker.scenario.steps import Discard, FromHand, Pass, PlayCard, Show
from tracker.scenario.values import Ref, Value

_QUESTIONS = {
    "play": N_("What do you play?"),
    "discard": N_("What do you discard?"),
    "pass": N_("What do you pass to {side}?"),
    "show": N_("What do you show?"),
}
_LINES = {
    "play": N_("{side} plays {cards}"),
    "discard": N_("{side} discards {cards}"),
    "pass": N_("{side} passes {cards} to {other}"),
    "show": N_("{side} shows {cards}"),
}


class Held(NamedTuple):
    card: str
    place: int | None
    """None for a real card that its owner names only as it is turned over."""
    is_face_up: bool = False


class HandQuestion(CardQuestion[FromHand]):
    kind = "pick"

    @cached_property
    def _side(self) -> Ref:
        if len(self.owners) != 1:
            raise TrackerError(_("Say under by whose hand the cards come from."))
        return self.owners[0]

    @cached_property
    def _piles(self) -> Piles:
        return self.piles_of(self._side)

    @property
    def _turns_cards_over(self) -> bool:
        return not (isinstance(self.step, Pass) or (isinstance(self.step, Discard) and self.step.face_down))

    @cached_property
    def _hand(self) -> list[Held]:
        """The cards that can be picked. One that is face up need not be shown again."""
        pile = self._piles.pile(self._side.key)
        hand = [Held(card, place, place < len(pile.face_up)) for place, card in enumerate(pile.cards)]
        return [held for held in hand if not (held.is_face_up and isinstance(self.step, Show))]

    @cached_property
    def _real_places(self) -> list[int]:
        """Where the hand has cards that must be named if they are picked."""
        cards = self._piles.pile(self._side.key).cards if self._turns_cards_over else ()
        return [place for place, card in enumerate(cards) if card == REAL_CARD]

    @cached_property
    def _options(self) -> Options:
        options = Options(self.scope, [])
        known = [held for held in self._hand if held.place not in self._real_places]
        named = real_cards(self._piles, min(len(self._real_places), self._limits[1]))
        options.items = {f"#{number}": held for number, held in enumerate(known, 1)}
        options.items |= {id: Held(str(card), None) for id, card in named.items()}
        return options

    @cached_property
    def _limits(self) -> tuple[int, int]:
        count, size = self.step.count, len(self._hand)
        if count is None:
            return (size, size) if isinstance(self.step, Show) else (min(1, size), min(1, size))
        return count_limits(self.scope, count, size)

    @property
    def _is_private(self) -> bool:
        return any(held.card != REAL_CARD and not held.is_face_up for held in self._hand)

    def example(self) -> object:
        return list(self._options.items)[: self._limits[0]]

    def default(self) -> object:
        return [] if any(held.card != REAL_CARD for held in self._options.items.values()) else self.example()

    def only_answer(self) -> object | None:
        least, most = self._limits
        is_whole_hand = least == len(self._hand) and not self._real_places
        return self.example() if most == 0 or is_whole_hand else None

    def read(self, answer: object, inputs: Inputs) -> Reply:
        picked: list[Held] = self._options.read(answer)
        check_count(len(picked), *self._limits)
        named = sum(held.place is None for held in picked)
        if named > len(self._real_places):
            raise TrackerError(
                _("The hand has only {count} real {count:card|cards}.", count=len(self._real_places))
            )
        if not picked:
            return Reply(self.blank(), label=self.title)
        piles = self.piles_of(self._side)
        piles.take(
            self._side.key,
            [*(held.place for held in picked if held.place is not None), *self._real_places[:named]],
        )
        face_up = [held.card for held in picked if held.is_face_up or self._turns_cards_over]
        face_down = [held.card for held in picked if not (held.is_face_up or self._turns_cards_over)]
        receiver = self._receiver
        piles.put(receiver.key if receiver else DISCARDS, face_up, face_down)
        was_hidden = any(held.card and not held.is_face_up for held in picked)
        if was_hidden and (receiver or self._turns_cards_over):
            piles.note_as_seen()
        line = self._line(face_up, len(face_down))
        events: list[Event] = [*piles.events, line]
        frames: list[Frame] = []
        if isinstance(self.step, PlayCard | Show):
            events += [Logged(piles.in_full(card)) for card in face_up if piles.deck.cards[card].text]
        if isinstance(self.step, PlayCard):
            frames = self.steps_of(piles, face_up)
        elif receiver and any(face_down):
            events.append(sealed_hand(self.scope, piles, receiver, list(filter(None, face_down)), inputs))
            frames = [in_private(self.step, receiver, sees=hand_key(piles.id, receiver))]
        values = [*map(piles.value, face_up), *[None] * len(face_down)]
        return Reply(values[0] if self._is_one_card else values, events, frames=frames, label=line.message)

    @property
    def _receiver(self) -> Ref | None:
        """The side whose hand the cards go to, unless they are discarded."""
        if isinstance(self.step, Pass):
            if self._piles.deck.each_side:
                raise TrackerError(_("Cards cannot be passed when each side has its own deck."))
            return self.scope.side(self.step.to)
        return self._side if isinstance(self.step, Show) else None

    @property
    def _is_one_card(self) -> bool:
        return self.step.count is None and not isinstance(self.step, Show)

    def _line(self, face_up: list[str], face_down: int) -> Logged:
        cards: list[int | float | str | Message] = [self._piles.named(card).label for card in face_up]
        cards += [later("{count} face-down {count:card|cards}", count=face_down)] if face_down else []
        values: dict[str, MessageValue] = {"side": self.scope.label(self._side), "cards": cards}
        values |= {"other": self.scope.label(self._receiver)} if isinstance(self.step, Pass) else {}
        return self.line(Message(_LINES[self.step.key], values))

    def blank(self) -> Value:
        return None if self._is_one_card else []

    def describe(self, prompt: PromptView) -> PromptView:
        return replace(
            self.worded(prompt, _(_QUESTIONS[self.step.key], side=self.scope.words(self._receiver))),
            secret=self._is_private,
            about=hand_key(self._piles.id, self._side) if self._is_private else "",
            options=self._views(sees_hand=False),
            least=self._limits[0],
            most=self._limits[1],
        )

    def in_private(self, prompt: PromptView, secret: Value) -> PromptView:
        return replace(prompt, options=self._views(sees_hand=True))

    def _views(self, sees_hand: bool) -> tuple[OptionView, ...]:
        return tuple(
            OptionView(id, self._label(id, held, sees_hand)) for id, held in self._options.items.items()
        )

    def _label(self, id: str, held: Held, sees_hand: bool) -> str:
        if held.place is None:
            return self.scope.words(self._piles.named(held.card))
        if held.card == REAL_CARD:
            return _("A real card")
        is_seen = sees_hand or held.is_face_up
        return self.scope.words(self._piles.in_full(held.card)) if is_seen else _("Card {number}", number=id)
