"""What an organiser can do about a player."""

from collections.abc import Callable
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from tracker.campaign import membership
from tracker.campaign.corrections import correct
from tracker.campaign.editing import edited
from tracker.campaign.ledger import Entry, WarbandResumed
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Player, Season
from tracker.campaign.warband.describe import money
from tracker.campaign.wording import game_line, warband_name
from tracker.i18n import _, later, live
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.text import fold
from tracker.tui import routes
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, Field, NumberField, TextField
from tracker.tui.form import Form, Values
from tracker.tui.screens.campaign.base import Offer
from tracker.tui.screens.campaign.ledger import entry_form
from tracker.tui.screens.campaign.previews import proposed
from tracker.tui.words import Words, live_titles


def join_form(save: Save, season: Season) -> Form:
    def submit(values: Values) -> None:
        campaigns.append(
            save, season.name, lambda now: membership.join(now, values["name"], values["warband"])
        )

    fields = [TextField("name", later("Player"), required=True), _warband_field()]
    return Form(later("Add a player"), fields, submit, text=_catch_up(season), done=later("Add"))


def _warband_field() -> Field:
    return TextField("warband", later("Warband"), hint=later("Its name, if it has one"))


def _catch_up(season: Season) -> Words:
    founding = membership.founding(season, 0)
    if not founding.experience and founding.funds == season.settings.starting_funds():
        return ""
    return later(
        "The season is under way, so a new warband catches up: {funds}; experience {experience}.",
        funds=live(season.say, money(founding.funds)),
        experience=founding.experience,
    )


class PlayerActions:
    def __init__(self, save: Save, season: Season, player: Player) -> None:
        self.save = save
        self.season = season
        self.player = player

    def offers(self) -> list[Offer]:
        offers: list[Offer] = [
            (later("Roster"), partial(routes.roster, self.season.name, self.player.warband)),
            (later("Grant funds, points or a handicap"), self.grant),
            (later("Rename the player"), partial(entry_form, self.save, self.season, self.player.id)),
            (later("Rename the warband"), self.rename_warband),
            (later("Retire the warband and start another"), self.restart),
            (later("Come back"), self.come_back)
            if self.player.withdrawn
            else (later("Withdraw"), self.withdraw),
        ]
        if len(self.season.outcomes[self.player.id]) > (self.season.settings.length or 0):
            offers.append((later("Set an extra game aside"), self.set_aside))
        if self.season.retired_warbands(self.player):
            offers.append((later("Take up a retired warband"), self.resume))
        if len(self.season.players) > 1:
            offers.append((later("Merge with another spelling of the name"), self.merge))
        if not self.player.struck:
            offers.append((later("Withdraw, and strike out their games"), self.strike))
        return offers

    def grant(self) -> Form:
        currencies = self.season.settings.currencies

        def entries(now: Season, values: Values) -> list[Entry]:
            funds = {each.id: values[f"in {each.id}"] or 0 for each in currencies}
            return membership.grant(now, self.player, values["points"] or 0, funds, values["reason"])

        fields: list[Field] = [
            *(
                NumberField(
                    f"in {each.id}",
                    later("Funds: {currency}", currency=live(self.season.terms, each.name)),
                    required=False,
                )
                for each in currencies
            ),
            NumberField("points", later("Campaign points"), required=False),
            TextField("reason", later("Reason"), required=True, hint=later("Such as: handicap for week 7")),
        ]
        title = later("A grant for {player}", player=self.player.name)
        return self._form(title, fields, entries, later("A number below zero takes away."))

    def rename_warband(self) -> Form:
        warband = self.player.warband

        def entries(now: Season, values: Values) -> list[Entry]:
            return correct(
                now, warband, edited(now.facts[warband], {("name",): values["name"]}), _("renamed")
            )

        field = TextField("name", later("Warband"), self.season.warbands[warband].name, required=True)
        return Form(
            later("Rename the warband"),
            [field],
            lambda values: campaigns.append(self.save, self.season.name, partial(entries, values=values)),
        )

    def restart(self) -> Form:
        return self._form(
            later("A new warband for {player}", player=self.player.name),
            [_warband_field()],
            lambda now, values: membership.restart(
                now, now.player_named(self.player.name), values["warband"]
            ),
            _catch_up(self.season),
        )

    def resume(self) -> Form:
        retired = reversed(self.season.retired_warbands(self.player))
        options = [(warband, live(warband_name, self.season, warband)) for warband in retired]
        return self._form(
            later("Take up a retired warband"),
            [ChoiceField("warband", later("Warband"), options)],
            lambda now, values: [WarbandResumed(warband=values["warband"])],
            later("The warband in use is retired, and keeps its history."),
        )

    def merge(self) -> Form:
        others = [player.name for player in self.season.players.values() if player.id != self.player.id]
        others.sort(key=lambda name: -SequenceMatcher(None, fold(name), fold(self.player.name)).ratio())
        return self._form(
            later("Merge {player} into another player", player=self.player.name),
            [ChoiceField("into", later("Player"), [(name, name) for name in others])],
            lambda now, values: membership.merge_players(
                now, now.player_named(self.player.name), now.player_named(values["into"])
            ),
            later(
                "That player gets the games and points of both. Void the entry in the ledger to part them."
            ),
        )

    def strike(self) -> Dialog[Any]:
        return proposed(
            self.save,
            self.season.name,
            lambda now: Proposal(membership.withdraw(now, self.player, strike=True)),
        )

    def withdraw(self) -> Form:
        remainders = [
            ("bye", later("Byes: they are left out of the pairings")),
            ("forfeit", later("Forfeits: their opponents win")),
            ("substitute", later("A substitute plays them")),
        ]
        fields = [
            ChoiceField("remainder", later("Remaining games"), remainders),
            TextField("substitute", later("Substitute"), hint=later("Their name, if there is one")),
        ]
        return self._form(
            later("{player} withdraws", player=self.player.name),
            fields,
            lambda now, values: membership.withdraw(
                now, self.player, values["remainder"], values["substitute"]
            ),
            later("The games already played stay in the table."),
        )

    def come_back(self) -> Dialog[Any]:
        return proposed(self.save, self.season.name, lambda now: Proposal(membership.come_back(self.player)))

    def set_aside(self) -> Form:
        def games() -> dict[int, str]:
            season = campaigns.load(self.save, self.season.name)
            outcomes = season.outcomes.get(self.player.id, [])[::-1]
            return {outcome.game.id: game_line(season, outcome.game) for outcome in outcomes}

        return self._form(
            later("Set a game aside for {player}", player=self.player.name),
            [ChoiceField("game", later("Game"), list(live_titles(games).items()))],
            lambda now, values: membership.set_aside(now, self.player, values["game"]),
            later("It still counts for the opponent."),
        )

    def _form(
        self,
        title: Words,
        fields: list[Field],
        entries: Callable[[Season, Values], list[Entry]],
        text: Words = "",
    ) -> Form:
        def submit(values: Values) -> Dialog[Any]:
            return proposed(self.save, self.season.name, lambda now: Proposal(entries(now, values)))

        return Form(title, fields, submit, text=text, done=later("Preview"))
