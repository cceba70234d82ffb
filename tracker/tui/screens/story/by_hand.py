"""The story screen's menu of corrections: a game, a value, a holder, the file, or an early end."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tracker.campaign.ledger import Entry
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Season
from tracker.campaign.story import by_hand
from tracker.campaign.story.story_view import StoryView
from tracker.i18n import _, later
from tracker.scenario.story import ALLEGIANCE
from tracker.service.campaign import seasons
from tracker.service.story import loading, stories
from tracker.tui import routes
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import Field, PathField, TextField
from tracker.tui.form import Form, Values
from tracker.tui.screens.campaign.base import Offer, SeasonScreen
from tracker.tui.screens.campaign.previews import proposed
from tracker.tui.screens.story import results
from tracker.tui.words import Words, live_titles


@dataclass(frozen=True)
class _Value:
    id: str
    label: str
    text: str
    whose: dict[str, str]
    """The arguments of `by_hand.setting` that name its owner."""


class Corrections:
    def __init__(self, screen: SeasonScreen) -> None:
        self._screen, self._save, self._campaign = screen, screen.save, screen.campaign

    def _view(self) -> StoryView:
        """Read afresh, since F2 may have been pressed."""
        return stories.view(seasons.load(self._save, self._campaign))

    def offer(self) -> None:
        view = self._view()
        offers: list[tuple[object, Offer]] = [
            (self._games(), (later("A game that was played"), self._choose_game)),
            (any(_values(view)), (later("A value, or a player's faction"), self._choose_value)),
            (view.holdings, (later("Who holds a place"), self._choose_holding)),
            (True, (later("Take up an edited campaign file"), self._file_form)),
            (not view.ending, (later("End the story now"), self._ending_form)),
        ]
        self._screen.menu(later("Correct"), [offer for is_possible, offer in offers if is_possible])

    def _games(self) -> dict[int, str]:
        return {
            each.game: f"{each.title}: {each.result}" for each in self._view().chronicle[::-1] if each.game
        }

    def _choose_game(self) -> None:
        offers: list[Offer] = [
            (line, partial(self._game, id)) for id, line in live_titles(self._games).items()
        ]
        self._screen.menu(later("Which game?"), offers)

    def _game(self, game_id: int) -> None:
        game = self._save, self._campaign, game_id
        offers: list[Offer] = [
            (later("Correct the result"), partial(routes.correction, self._save, game_id)),
            (later("Answer the story's steps after it again"), partial(results.redoing, *game)),
            (later("It was another chapter, or for another stake"), partial(results.moving, *game)),
        ]
        self._screen.menu(later("Game {game}", game=game_id), offers)

    def _choose_value(self) -> None:
        labels = live_titles(lambda: {n: each.label for n, each in enumerate(_values(self._view()))})
        pairs = zip(labels.values(), _values(self._view()), strict=True)
        offers: list[Offer] = [(label, partial(self._value_form, label, value)) for label, value in pairs]
        self._screen.menu(later("Which value?"), offers)

    def _value_form(self, label: Words, value: _Value) -> Form:
        return self._form(
            label,
            [TextField("value", later("Value"), value.text, required=True), _reason()],
            lambda now, typed: by_hand.setting(now, value.id, typed["value"], typed["reason"], **value.whose),
        )

    def _choose_holding(self) -> None:
        titles = live_titles(lambda: {each.id: each.title for each in self._view().holdings})
        self._screen.menu(
            later("Who holds a place"), [(t, partial(self.holders_form, id)) for id, t in titles.items()]
        )

    def holders_form(self, holding: str) -> Form:
        def change(now: Season, typed: Values) -> list[Entry]:
            holders = [name.strip() for name in re.split(r"[,;]", typed["holders"]) if name.strip()]
            return by_hand.handing_over(now, holding, holders, typed["reason"])

        title = live_titles(lambda: {each.id: each.title for each in self._view().holdings})[holding]
        held = ", ".join(next(each.holders for each in self._view().holdings if each.id == holding))
        return self._form(
            title, [TextField("holders", later("Held by"), held, hint=later("nobody")), _reason()], change
        )

    def _file_form(self) -> Form:
        return self._form(
            later("Take up an edited campaign file"),
            [PathField("file", later("File"))],
            lambda now, typed: loading.adoption(now, str(typed["file"])),
        )

    def _ending_form(self) -> Form:
        return self._form(
            later("End the story now"), [_reason()], lambda now, typed: by_hand.closing(now, typed["reason"])
        )

    def _form(
        self, title: Words, fields: list[Field], change: Callable[[Season, Values], Sequence[Entry]]
    ) -> Form:
        def submit(typed: Values) -> Dialog[Any]:
            return proposed(self._save, self._campaign, lambda now: Proposal(change(now, typed)))

        return Form(title, fields, submit, done=later("Preview"))


def _reason() -> Field:
    return TextField("reason", later("Reason"), required=True)


def _values(view: StoryView) -> Iterator[_Value]:
    """Those that the file keeps off the screens are left out here too."""
    owners = [
        ("", view.values, {}),
        *((f"{each.title}: ", each.values, {"faction": each.id}) for each in view.factions),
        *((f"{each.name}: ", each.values, {"player": each.name}) for each in view.players),
        *((f"{each.title}: ", each.values, {"holding": each.id}) for each in view.holdings),
    ]
    for lead, values, whose in owners:
        yield from (_Value(each.id, lead + each.title, each.text, whose) for each in values if each.title)
    for player in view.players if view.factions else ():
        yield _Value(
            ALLEGIANCE, f"{player.name}: {_('Faction')}", player.faction or "", {"player": player.name}
        )
