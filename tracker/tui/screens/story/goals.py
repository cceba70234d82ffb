"""A player looks at their secret goal, with the laptop to themselves."""

from dataclasses import replace

from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.service.games import open_game
from tracker.service.story import goals
from tracker.tui.fields import PasswordField
from tracker.tui.form import Form
from tracker.tui.game.private import Curtain, LookScreen, hand_over
from tracker.tui.screens.campaign.base import SeasonScreen


def look_at_goal(screen: SeasonScreen, player: str) -> None:
    play, push = (
        open_game(screen.save, goals.log_of(screen.save, screen.campaign, player)),
        screen.app.push_screen,
    )
    secret = goals.secret_in(play.view)
    if secret is None or not secret.readable:
        raise TrackerError(_("The goal of {player} is kept on paper.", player=player))
    if play.was_entered_at_a_seat(secret.key):
        raise TrackerError(_("That secret was entered on a phone, and shows only there."))

    def show(passphrase: str | None) -> None:
        shown = play.look(secret.key, passphrase)
        goal = LookScreen(play, "south", replace(shown, lines=goals.in_words(screen.season, shown)))
        push(goal, lambda _none: push(Curtain(later("Covered. Pass the laptop back."))))

    def handed_over(go_on: bool | None) -> None:
        if go_on and secret.locked:
            field = PasswordField("passphrase", later("Passphrase"), required=True)
            form = Form(
                later("Secret goal"), [field], lambda values: play.unlock(secret.key, values["passphrase"])
            )
            push(form, lambda values: show(values["passphrase"]) if values else None)
        elif go_on:
            show(None)

    push(hand_over(player), handed_over)
