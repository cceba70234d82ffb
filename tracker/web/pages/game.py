"""A game's pages: what to do now, the board, a unit's card, the map, the score and log, and the rules."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from starlette.responses import HTMLResponse, Response

from tracker.engine.clock_view import read_time
from tracker.engine.commands import Answer, CorrectClock, SetClock
from tracker.engine.game_view import NEUTRALS, GameView, LogLine, SecretView, SideView
from tracker.engine.helper_view import Chance
from tracker.engine.map_view import MapView, Point
from tracker.engine.prompt_view import PromptView
from tracker.engine.seats import TABLE, NotYours, Seat, StaleInput
from tracker.errors import TrackerError
from tracker.i18n import _, language
from tracker.service.helpers import Consultation, attack_cards, attacks_by, cards_of, running_odds
from tracker.service.phones.evening import after_game
from tracker.service.play import Play
from tracker.service.protocol import Conversation
from tracker.web.pages import answers
from tracker.web.pages.drawing import draw, lines_of_review
from tracker.web.room import OpenGame
from tracker.web.visits import Refusal, Visit

LATEST_LINES = 5


@dataclass(frozen=True)
class Shown:
    """A game as one visitor sees it."""

    opened: OpenGame
    seat: Seat | None
    """None for a spectator."""
    view: GameView

    @classmethod
    def to(cls, player: str | None, game: OpenGame) -> "Shown":
        seat = game.seat_of(player)
        return cls(game, seat, game.play.view_for(seat or TABLE))

    @property
    def play(self) -> Play:
        return self.opened.play

    def drawn_from(self, part: str, *sources: object, caller: Callable[[], str]) -> str:
        """For a template's `call` block, which is then drawn again only when its sources have changed."""
        key, drawn = (part, self.seat, language()), self.opened.drawn
        if key not in drawn or drawn[key][0] != sources:
            drawn[key] = sources, caller()
        return drawn[key][1]

    def odds(self, answer: Answer | None = None) -> tuple[Chance, ...]:
        """There are none if the form is not filled in rightly, or if the rolls can go too many ways."""
        try:
            return running_odds(self.play, answer)
        except TrackerError:
            return ()

    @property
    def can_play(self) -> bool:
        return bool(self.seat and not self.view.result)

    @property
    def now(self) -> float:
        return time.time()

    @property
    def has_the_clock(self) -> bool:
        clock = self.view.clock
        return any(clock and side.name == clock.side for side in self.view.sides if self.is_own(side))

    @property
    def own_prompt(self) -> PromptView | None:
        prompt = self.view.prompt
        return prompt if prompt and self.seat and self.seat.acts_for(prompt.owner) else None

    @property
    def sides(self) -> list[SideView]:
        """The visitor's own first, and the neutral models last."""
        return sorted(self.view.forces, key=lambda side: not self.is_own(side))

    def is_own(self, *sides: SideView) -> bool:
        """Whether the visitor plays one of them."""
        return bool(self.seat and any(self.seat.side == side.id for side in sides))

    def commands(self, side: SideView) -> bool:
        """Any player attacks with a neutral model."""
        return self.is_own(side) or (side.id == NEUTRALS and self.can_play)

    @property
    def secrets_to_read(self) -> list[SecretView]:
        """Those that are opened, and the visitor's own. Of the others only a seal can be shown."""
        side = self.seat.side if self.seat and self.can_play else None
        return [secret for secret in self.view.secrets if secret.verdict or side in secret.owner_ids]

    @property
    def latest(self) -> list[LogLine]:
        return list(islice((line for line in self.play.newest_lines() if not line.undone), LATEST_LINES))

    def position_of(self, marker: tuple[str, str] | None) -> Point | None:
        return next((each.at for each in self.view.markers if (each.kind, each.label) == marker), None)

    def is_on_the_map(self, prompt: PromptView) -> bool:
        return bool(self.view.map) and any(self.position_of(option.marker) for option in prompt.options)

    def positions_in(self, secret: SecretView) -> list[Point]:
        hidden = {(marker.kind, marker.label): marker.at for marker in secret.placed}
        return list(filter(None, (hidden.get(key) or self.position_of(key) for key in secret.markers)))

    @property
    def map_for_placing(self) -> MapView | None:
        """Without the markers that are being placed, which the script draws."""
        board, placement = self.view.map, self.view.prompt and self.view.prompt.placement
        if not (board and placement):
            return None
        others = (m for m in board.markers if not (m.kind == placement.kind and m.label in placement.labels))
        return replace(board, markers=tuple(others))


def _page(template: str, more: Callable[[Visit, Shown], dict[str, object]]) -> Callable[[Visit], str]:
    def page(visit: Visit) -> str:
        game = visit.game()
        with game.play.held_still():
            shown = Shown.to(visit.player, game)
            return draw(visit, template, game=shown, view=shown.view, **more(visit, shown))

    return page


def _what_now(visit: Visit, game: Shown) -> dict[str, object]:
    is_over = game.view.result and game.seat
    return {
        "attacks": [card.id for card in attack_cards(game.play.program)],
        "after": after_game(visit.save, game.play.id, visit.seated_player()) if is_over else None,
    }


def _attacks(play: Play, unit: str) -> dict[str, Consultation]:
    try:
        return {f"{attack.card.id} {attack.weapon}": attack for attack in attacks_by(play, unit)}
    except TrackerError:
        return {}


def _unit(visit: Visit, game: Shown) -> dict[str, object]:
    for side in game.view.forces:
        for unit in side.units:
            if unit.id == visit.request.path_params["unit"]:
                attacks = _attacks(game.play, unit.id) if game.commands(side) else {}
                return {"side": side, "unit": unit, "card": game.play.card(unit.id), "attacks": attacks}
    raise Refusal(
        404, _("This game has no unit with the id {id}.", id=visit.request.path_params["unit"][:40])
    )


PAGES = {
    "": _page("play.html", _what_now),
    "/board": _page("board.html", lambda _visit, _game: {}),
    "/board/{unit}": _page("unit.html", _unit),
    "/map": _page("battlefield.html", lambda _visit, _game: {}),
    "/log": _page("log.html", lambda _visit, game: {"log": game.play.newest_lines()}),
    "/rules": _page(
        "rules.html",
        lambda _visit, game: {"rules": game.play.rules(), "helpers": cards_of(game.play.program)},
    ),
}


def tap(visit: Visit) -> Response:
    """A change on the board stays on its page. Anything else leads to the prompt that follows."""
    game, line = visit.game(), answers.line_of(visit)
    Conversation(game.play, visit.seat_in(game)).obey(json.dumps(line))
    stays = line.keys() & {"unit", "undo", "redo", "clock"}
    return visit.go_to(
        visit.request.scope["path"].removeprefix(visit.base) if stays else f"games/{game.play.id}"
    )


def set_clock(visit: Visit) -> Response:
    """The clock's two forms. Its buttons are taps like any other."""
    game = visit.game()
    left = {name.removeprefix("left:"): visit.text(name) for name in visit.form if name.startswith("left:")}
    game.play.submit(
        CorrectClock({side: read_time(typed) for side, typed in left.items()})
        if left
        else SetClock(visit.text("clock"), visit.text("minutes")),
        seat=visit.seat_in(game),
        id=answers.tap_id(visit),
    )
    return visit.go_to(f"games/{game.play.id}")


def attack(visit: Visit) -> Response:
    """Starts an attack with its unit and weapon chosen. Its other prompts follow like any action's."""
    game = visit.game()
    seat, unit = visit.seat_in(game), visit.request.path_params["unit"]
    if not any(
        each.id == unit
        for side in game.play.view.forces
        if side.id in (seat.side, NEUTRALS)
        for each in side.units
    ):
        raise NotYours(_("That unit is another player's."))
    chosen = _attacks(game.play, unit).get(visit.text("attack"))
    if chosen is None:
        raise StaleInput
    game.play.submit(chosen.opening, seat=seat, id=answers.tap_id(visit))
    return visit.go_to(f"games/{game.play.id}")


def review(visit: Visit) -> Response:
    """What a half-filled form comes to: a layout against the placement rules, or a helper's odds."""
    visit.seat_in(opened := visit.game())
    with opened.play.held_still():
        game = Shown.to(visit.player, opened)
        prompt = game.own_prompt
        if not prompt or prompt.token != visit.text("asked"):
            raise StaleInput
        if not (placement := prompt.placement):
            return HTMLResponse(draw(visit, "odds.html", odds=game.odds(Answer(answers.answer_in(visit)))))
    given = answers.positions(visit)
    counts, problems = placement.review({label: given[label] for label in placement.labels if label in given})
    return lines_of_review([*counts, *(f"⚠ {problem}" for problem in problems)])
