"""Finding rule helpers, and using one: on its own, or in a game."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from itertools import takewhile

from tracker.engine.commands import NO_INPUTS, Answer, Cancel, StartAction
from tracker.engine.decide import decide
from tracker.engine.events import Changed, Entry
from tracker.engine.forces import SideSetup
from tracker.engine.helper_view import (
    Chance,
    HelperView,
    helper_odds,
    helper_view,
    is_rolling,
    pick_options,
    prompt_of,
)
from tracker.engine.prompt_view import InputView, OptionView, PromptView
from tracker.engine.start import Setup, laid_out
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.scenario.helpers import ACTION_PREFIX
from tracker.scenario.library import BUILT_IN, Library
from tracker.scenario.loader import load_system
from tracker.scenario.problems import suggest
from tracker.scenario.program import Program
from tracker.service.helper_list import Listing, by_likeness, listing_of, of_every_system
from tracker.service.play import NoJournal, Play
from tracker.service.scenarios import library


@dataclass(frozen=True)
class Card:
    program: Program
    id: str

    @cached_property
    def listing(self) -> Listing:
        return listing_of(self.program, self.id)

    @property
    def title(self) -> str:
        return self.listing.title

    @property
    def text(self) -> str:
        return self.listing.text

    @property
    def unit_question(self) -> str:
        subject = self.program.scenario.helpers[self.id].unit
        return self.program.translate(subject.text) if subject else ""

    @property
    def target_question(self) -> str:
        """Only an attack has one."""
        subject = self.program.scenario.helpers[self.id].target
        return self.program.translate(subject.text) if subject else ""

    @property
    def system_title(self) -> str:
        return self.listing.system_title

    @property
    def names(self) -> list[str]:
        return self.listing.names

    def distance(self, query: str) -> int | None:
        return self.listing.distance(query)


def cards_of(program: Program) -> list[Card]:
    return [Card(program, id) for id in program.scenario.helpers]


def attack_cards(program: Program) -> list[Card]:
    """The helpers in which one unit attacks another."""
    return [card for card in cards_of(program) if program.scenario.helpers[card.id].target]


def system_cards(system: str) -> list[Card]:
    """The user's own systems are read afresh, since they may be in the middle of being written."""
    found = library()
    is_built_in = found.system_folder(system).parent == BUILT_IN
    return _built_in_cards(system) if is_built_in else cards_of(load_system(system, found))


@cache
def _built_in_cards(system: str) -> list[Card]:
    return cards_of(load_system(system, Library()))


def all_cards() -> list[Card]:
    return of_every_system(system_cards, lambda card: card.listing)


def search(cards: Iterable[Card], query: str) -> list[Card]:
    """The best matches first, in whichever language the query is."""
    return by_likeness(cards, query, lambda card: card.listing)


def find_card(system: str, name: str) -> Card:
    """By id, or by a name in any language."""
    cards = {card.id: card for card in system_cards(system)}
    found = cards.get(name) or next((card for card in cards.values() if card.distance(name) == 0), None)
    if found is None:
        hint = suggest(name, cards) or _("There are: {names}.", names=list(cards))
        raise TrackerError(_("There is no rule called {name}. {hint}", name=name[:80], hint=hint))
    return found


class Consultation:
    """One use of a helper. Looking changes nothing: a game logs it from the first `roll` or `apply`."""

    def __init__(self, card: Card, game: Play | None = None) -> None:
        self.card = card
        self.unit: str | None = None
        """The id of one of `units`."""
        self.weapon: str | None = None
        """In an attack, the id of one of `weapons`."""
        self.target: str | None = None
        """In an attack, the id of one of `targets`."""
        self.values: Mapping[str, object] = {}
        """Inputs that are left out keep their defaults."""
        can_act = game and any(action.helper == card.id for action in game.view.actions)
        self._play = game if game and can_act else _empty_table(card.program)
        self.in_game = self._play is game
        """False too when the game is over, or in the middle of an action."""
        self._before = self._play.timeline
        self._rolled: Timeline | None = None

    @property
    def has_begun(self) -> bool:
        return self._rolled is not None

    @property
    def units(self) -> tuple[OptionView, ...]:
        return self._options("unit")

    @property
    def weapons(self) -> tuple[OptionView, ...]:
        return self._options("weapon")

    @property
    def targets(self) -> tuple[OptionView, ...]:
        return self._options("target")

    @property
    def weapon_name(self) -> str:
        return next((option.label for option in self.weapons if option.id == self.weapon), "")

    @property
    def opening(self) -> StartAction:
        """Starts it with the picks made so far, for a client that lets the game ask for the rest."""
        return self._start({prompt: picked for prompt, picked in self._picks.items() if picked})

    @property
    def way(self) -> str:
        """Such as `Shoot: Rifle`."""
        return ": ".join(filter(None, [self.card.title, self.weapon_name]))

    @property
    def inputs(self) -> tuple[InputView, ...]:
        """The form, with what is known of the unit as its defaults."""
        prompt = self._prompt("inputs", self._picks)
        return prompt.inputs if prompt else ()

    @property
    def odds(self) -> tuple[Chance, ...]:
        """As they stand before any die is thrown."""
        return helper_odds(self.card.program, self._trial(self._answers), self.card.id)

    @property
    def odds_from_here(self) -> tuple[Chance, ...]:
        """Between two rolls, these allow for the dice that have been thrown."""
        if self._rolled and self.view.roll:
            return helper_odds(self.card.program, self._rolled, self.card.id)
        return self.odds

    @property
    def view(self) -> HelperView:
        timeline = self._rolled or self._trial(self._answers)
        return helper_view(self.card.program, timeline, self._before.length)

    def roll(self, faces: object) -> None:
        roll = self.view.roll
        assert roll, "only a waiting roll is offered"
        self._answer(roll.id, faces)
        self._rolled = self._play.timeline

    def apply(self) -> None:
        self._answer(f"{self.card.id}.answer", True)

    def leave(self) -> None:
        """Stop without applying the answer. What a game has logged stays."""
        if not self.in_game:
            self._play, self._rolled = _empty_table(self.card.program), None
        elif self._rolled:
            self._play.submit(Cancel(), self._caught_up(self._rolled).length)

    def _answer(self, prompt: str, value: object) -> None:
        """The unit, the form and the first answer go in as one entry, for one undo."""
        if self._rolled:
            self._play.submit(Answer(value), self._caught_up(self._rolled).length)
        else:
            self._before = self._caught_up(self._before)
            self._play.submit(self._start({**self._answers, prompt: value}), self._before.length)

    def _caught_up(self, seen: Timeline) -> Timeline:
        """A change on the board, made from another seat or terminal, does not make the helper stale."""
        self._play.catch_up()
        now = self._play.timeline
        return now if now.last_step.position == seen.last_step.position else seen

    @property
    def _picks(self) -> dict[str, object]:
        picks = {"unit": self.unit, "weapon": self.weapon, "target": self.target}
        return {f"{self.card.id}.{part}": [id] if id else [] for part, id in picks.items()}

    def _options(self, part: str) -> tuple[OptionView, ...]:
        """What can be picked, given the picks before it. An only weapon or target is listed too."""
        picks = dict(takewhile(lambda pick: pick[0] != f"{self.card.id}.{part}", self._picks.items()))
        if part == "unit":
            prompt = self._prompt(part, picks)
            return prompt.options if prompt else ()
        if not (self.unit and self.card.target_question):
            return ()
        return pick_options(self.card.program, self._trial(picks), f"{self.card.id}.{part}")

    @property
    def _answers(self) -> dict[str, object]:
        defaults = {line.id: line.default for line in self.inputs}
        if unknown := [name for name in self.values if name not in defaults]:
            raise TrackerError(
                _("There is no {name} here. There are: {names}.", name=unknown[0][:80], names=list(defaults))
            )
        return {**self._picks, f"{self.card.id}.inputs": {**defaults, **self.values}}

    def _start(self, answers: Mapping[str, object]) -> StartAction:
        return StartAction(ACTION_PREFIX + self.card.id, answers)

    def _trial(self, answers: Mapping[str, object]) -> Timeline:
        return self._before.then(decide(self.card.program, self._before, self._start(answers), NO_INPUTS))

    def _prompt(self, part: str, answers: Mapping[str, object]) -> PromptView | None:
        prompt = prompt_of(self.card.program, self._trial(answers))
        return prompt if prompt and prompt.id == f"{self.card.id}.{part}" else None


def attacks_by(game: Play, unit: str, cards: Iterable[Card] = ()) -> list[Consultation]:
    """Each way in which a unit can attack now, with its weapon chosen. There is at least one."""
    if not any(action.helper for action in game.view.actions):
        raise TrackerError(_("No attack can be started at this point of the game."))
    attacks = []
    for card in cards or attack_cards(game.program):
        helper = Consultation(card, game)
        if unit in (option.id for option in helper.units):
            helper.unit = unit
            for weapon in helper.weapons or (None,):
                attacks.append(attack := copy(helper))
                attack.weapon = weapon.id if weapon else None
    if not (attacks := [attack for attack in attacks if attack.targets]):
        raise TrackerError(_("This unit has nobody to attack."))
    return attacks


def _empty_table(program: Program) -> Play:
    """A game with no units and no steps of its own, which is thrown away."""
    sides = tuple(SideSetup(str(number + 1), ()) for number in range(program.scenario.least_sides))
    machine = laid_out(program, Setup(sides, date.today()), NO_INPUTS)
    machine.emit(*(Changed(unit, {"state": "benched"}) for unit in machine.state.neutrals))
    return Play(
        0, program, Timeline.of([Entry("start", Message(""), machine.events())]), NoJournal(), brief=True
    )


def running_odds(game: Play, answer: Answer | None = None) -> tuple[Chance, ...]:
    """The odds of a helper that the game asks step by step: at its roll, or at its form with this answer."""
    timeline, prompt = game.timeline, game.view.prompt
    for id in game.program.scenario.helpers:
        if prompt and prompt.id == f"{id}.inputs":
            entry = decide(game.program, timeline, answer or Answer(prompt.default), NO_INPUTS)
            timeline = timeline.then(entry)
        if is_rolling(game.program, timeline, id):
            return helper_odds(game.program, timeline, id)
    return ()
