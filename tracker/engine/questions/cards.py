"""Questions about a deck: drawing from it, and dealing it. The app draws, or is told the real cards."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from tracker.engine.commands import AUTO, Inputs
from tracker.engine.decks import DISCARDS, REAL_CARD, Piles
from tracker.engine.events import Assigned, Event, Frame, Logged
from tracker.engine.machine import in_private
from tracker.engine.prompt_view import OptionView, PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.questions.choices import Options, check_count, read_choice
from tracker.engine.scope import Scope
from tracker.engine.secrecy import hand_key, sealed_hand
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.decks import Deck
from tracker.scenario.steps import EACH, Deal, Draw, FromHand, Show
from tracker.scenario.values import Choice, Ref, Value

TOLD, UNTOLD = "told", "real"
"""The ways to deal real cards."""
CardStep = TypeVar("CardStep", bound=Draw | Deal | FromHand)


def reshuffle_line(piles: Piles) -> Message:
    return later("{deck}: the discards are shuffled back in", deck=piles.title)


def real_cards(piles: Piles, most: int) -> dict[str, Choice]:
    """The options for naming real cards. They hold every card that the table has not seen, in any hand."""
    return {
        card if copy == 1 else f"{card}#{copy}": piles.named(card)
        for card, copies in piles.unseen.items()
        for copy in range(1, min(copies, most) + 1)
    }


class CardQuestion(Question[CardStep]):
    @property
    def _deck(self) -> Deck:
        return self.scope.program.scenario.decks[self.step.deck]

    def piles_of(self, side: Ref | None) -> Piles:
        return Piles(self.scope, self.step.deck, side)

    @property
    def deck_title(self) -> Message:
        side = self.owner or self.scope.state.sides[0]
        return self.piles_of(side).title

    @property
    def title(self) -> Message:
        return self.scope.message(self.step.title) if self.step.title else self.deck_title

    def worded(self, prompt: PromptView, text: str, *details: str) -> PromptView:
        """With the words that the scenario has left out."""
        return replace(
            prompt,
            title=self.scope.words(self.title),
            text=prompt.text if self.step.text else text,
            details=(*prompt.details, *details),
        )

    def steps_of(self, piles: Piles, cards: list[str]) -> list[Frame]:
        side = {"side": self.owner} if self.owner else {}
        blocks = ((card, piles.deck.cards[card].do) for card in cards)
        return [Frame(block[0].id, {"card": piles.value(card), **side}) for card, block in blocks if block]

    def line(self, what: Message) -> Logged:
        return Logged(later("{title}: {outcome}", title=self.deck_title, outcome=what))


class DrawQuestion(CardQuestion[Draw]):
    kind = "choose"

    def _ready(self) -> tuple[Piles, bool]:
        """The deck, and whether it has had to be reshuffled."""
        piles = self.piles_of(self.owner)
        return piles, piles.make_sure_of(1)

    def example(self) -> object:
        return AUTO

    def only_answer(self) -> object | None:
        return None if self.step.card is None and self._ready()[0].left else AUTO

    def _take_out(self, card: str) -> Reply:
        piles = self.piles_of(self.owner)
        if card not in piles.deck.cards:
            raise TrackerError(
                _("There is no {name} here. There are: {names}.", name=card, names=list(piles.deck.cards))
            )
        if not (piles.left and piles.unseen[card]):
            return Reply(None)
        piles.put(DISCARDS, [card])
        return Reply(
            piles.value(card),
            [*piles.events, self.line(later("{card} is taken out", card=piles.named(card).label))],
        )

    def read(self, answer: object, inputs: Inputs) -> Reply:
        if self.step.card is not None:
            return self._take_out(str(self.scope.value(self.step.card)))
        piles, is_reshuffled = self._ready()
        chosen = read_choice(answer, [AUTO, *piles.unseen])
        if not piles.left:
            return Reply(None, [self.line(later("no card is left"))])
        card = piles.at_random(inputs.draw) if chosen == AUTO else chosen
        piles.put(DISCARDS, [card])
        drawn = piles.named(card).label
        if self.owner:
            drawn = later("{side} draws {cards}", side=self.scope.label(self.owner), cards=drawn)
        if chosen == AUTO:
            piles.note_as_seen()
        line = (
            later("{card} (drawn by the app)", card=drawn)
            if chosen == AUTO
            else later("{card} (a real card)", card=drawn)
        )
        events: list[Event] = [
            *piles.events,
            *[Logged(reshuffle_line(piles))] * is_reshuffled,
            self.line(line),
        ]
        events += [Logged(piles.in_full(card))] if piles.deck.cards[card].text else []
        label = later("{title}: {outcome}", title=self.title, outcome=piles.named(card).label)
        return Reply(piles.value(card), events, frames=self.steps_of(piles, [card]), label=label)

    def blank(self) -> Value:
        return None

    def describe(self, prompt: PromptView) -> PromptView:
        piles, is_reshuffled = self._ready()
        cards = (OptionView(card, self.scope.words(piles.named(card))) for card in piles.unseen)
        advice = _("{count} left. If you draw a real one, choose it from the list.", count=piles.left)
        return replace(
            self.worded(
                prompt, _("Draw one."), *[_("First shuffle the discards back in.")] * is_reshuffled, advice
            ),
            options=(OptionView(AUTO, _("Let the app draw")), *cards),
            least=1,
            most=1,
        )


class DealQuestion(CardQuestion[Deal]):
    kind = "choose"

    @cached_property
    def _wanted(self) -> dict[Ref, int]:
        sides = self.scope.things(self.step.to, "side")
        return {side: max(0, self.scope.plus(side=side).whole(self.step.count)) for side in sides}

    def _deal(self, inputs: Inputs | None) -> tuple[dict[Ref, Piles], Counter[Ref], list[Piles]]:
        """One card at a time round the table. Without `inputs` the cards are real ones.

        Gives each side's deck, how many cards each side got, and the decks that were reshuffled.
        """
        is_shared = not self._deck.each_side
        shared = self.piles_of(None) if is_shared else None
        decks = {side: shared or self.piles_of(side) for side in self._wanted}
        reshuffled = [
            piles
            for side, piles in decks.items()
            if piles.make_sure_of(sum(self._wanted.values()) if is_shared else self._wanted[side])
        ]
        dealt: Counter[Ref] = Counter()
        while due := [side for side in decks if dealt[side] < self._wanted[side] and decks[side].left]:
            for side in due:
                if (piles := decks[side]).left:
                    card = piles.at_random(inputs.draw) if inputs else REAL_CARD
                    is_open = card and piles.deck.has_open_hands
                    piles.put(side.key, *(([card], []) if is_open else ([], [card])))
                    dealt[side] += 1
        return decks, dealt, reshuffled

    @cached_property
    def _ways(self) -> dict[str, str]:
        ways = {AUTO: _("Let the app deal"), TOLD: _("We deal real cards, and tell the app which")}
        if not self._deck.has_open_hands:
            ways[UNTOLD] = _("We deal real cards, and name each only when it is shown")
        return ways

    def example(self) -> object:
        return AUTO

    @property
    def _last_way(self) -> str:
        """The name under which the game keeps how this deck was last dealt. No formula can spell it."""
        return f"way to deal {self.step.deck}"

    def default(self) -> object:
        return self.scope.state.values.get(self._last_way, AUTO)

    def only_answer(self) -> object | None:
        return None if self._deal(None)[1] else AUTO

    def read(self, answer: object, inputs: Inputs) -> Reply:
        way = read_choice(answer, list(self._ways))
        decks, dealt, reshuffled = self._deal(inputs if way == AUTO else None)
        events: list[Event] = [Logged(reshuffle_line(piles)) for piles in reshuffled]
        events += [Assigned(self._last_way, way)] if dealt else []
        frames: list[Frame] = []
        if dealt and way != AUTO:
            events.append(self.line(later("real cards are dealt: {shares}", shares=self._shares(dealt))))
            frames = [in_private(self.step, side, names_cards=dealt[side]) for side in dealt if way == TOLD]
        elif self._deck.has_open_hands:
            events += [self._open_line(decks[side], side, count) for side, count in dealt.items()]
        elif dealt:
            events.append(self.line(later("the app deals {shares}", shares=self._shares(dealt))))
            for side, count in dealt.items():
                piles = decks[side]
                cards = list(piles.pile(side.key).face_down[-count:])
                events.append(sealed_hand(self.scope, piles, side, cards, inputs))
                if not self._picks_next(piles, side):
                    frames.append(in_private(self.step, side, sees=hand_key(piles.id, side)))
        for side in dealt if way == AUTO else ():
            decks[side].note_as_seen()
        if dealt.total() < sum(self._wanted.values()):
            events.append(self.line(later("no card is left")))
        moves = [event for piles in dict.fromkeys(decks.values()) for event in piles.events]
        return Reply(dealt.total(), [*moves, *events], frames=frames, label=self.title)

    def _shares(self, dealt: Counter[Ref]) -> list[int | float | str | Message]:
        return [
            Message("{side} {count}", {"side": self.scope.label(side), "count": count})
            for side, count in dealt.items()
        ]

    def _open_line(self, piles: Piles, side: Ref, count: int) -> Logged:
        cards = self.scope.show([piles.named(card) for card in piles.pile(side.key).face_up[-count:]])
        return self.line(later("the app deals {side} {cards}", side=self.scope.label(side), cards=cards))

    def _picks_next(self, piles: Piles, side: Ref) -> bool:
        """If a side now picks from its hand, the laptop need not go round the table twice."""
        program = self.scope.program
        step = program.steps.get(program.after(self.step) or "")
        if self.step.then or not isinstance(step, FromHand) or isinstance(step, Show):
            return False
        is_a_choice = step.count is None and len(piles.pile(side.key).cards) > 1
        return is_a_choice and (step.deck, step.by, step.when) == (self.step.deck, EACH, None)

    def blank(self) -> Value:
        return 0

    def describe(self, prompt: PromptView) -> PromptView:
        _decks, dealt, reshuffled = self._deal(None)
        shares = self.scope.words(self._shares(dealt))
        prompt = self.worded(
            prompt,
            _("Deal cards: {shares}.", shares=shares),
            *[_("First shuffle the discards back in.")] * bool(reshuffled),
        )
        return replace(prompt, options=tuple(OptionView(*way) for way in self._ways.items()), least=1, most=1)


class RealCardsQuestion(CardQuestion[Deal]):
    """Which real cards a side was dealt. A card in another hand is accepted, since a refusal would tell."""

    kind = "pick"

    def __init__(self, step: Deal, scope: Scope, side: Ref, count: int) -> None:
        super().__init__(step, scope)
        self._side, self._count = side, count
        self._options = Options(self.scope, [])
        self._options.items = dict(real_cards(self.piles_of(side), count))

    @property
    def owners(self) -> list[Ref]:
        return [self._side]

    def example(self) -> object:
        return list(self._options.items)[: self._count]

    def default(self) -> object:
        return []

    def read(self, answer: object, inputs: Inputs) -> Reply:
        cards = [str(card) for card in self._options.read(answer)]
        check_count(len(cards), self._count, self._count)
        piles, side, name = self.piles_of(self._side), self._side, self.scope.label(self._side)
        hand = piles.pile(side.key).cards
        piles.take(side.key, [place for place, card in enumerate(hand) if card == REAL_CARD][: len(cards)])
        if piles.deck.has_open_hands:
            piles.put(side.key, face_up=cards)
            line = later("{side} draws {cards}", side=name, cards=[piles.named(card).label for card in cards])
            return Reply(True, [*piles.events, self.line(line)])
        piles.put(side.key, face_down=cards)
        sealed = sealed_hand(self.scope, piles, side, cards, inputs)
        return Reply(
            True, [*piles.events, sealed, self.line(later("{side} has told the app, in secret", side=name))]
        )

    def blank(self) -> Value:
        return None

    def describe(self, prompt: PromptView) -> PromptView:
        return replace(
            prompt,
            title=self.scope.words(self.title),
            text=_("Which cards were you dealt?"),
            details=(),
            secret=not self._deck.has_open_hands,
            about="" if self._deck.has_open_hands else hand_key(self.step.deck, self._side),
            options=self._options.views(),
            least=self._count,
            most=self._count,
        )
