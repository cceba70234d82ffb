"""What the palette finds: actions, rules, players, campaigns and games."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from tracker.campaign.results import scenario_title
from tracker.i18n import LANGUAGES, _, language, live, speaking
from tracker.service.history.game_search import GameFilter, find_games
from tracker.service.history.present_players import players_by_campaign
from tracker.text import fold
from tracker.tui import routes
from tracker.tui.keys import latin_twin
from tracker.tui.screens.base import BaseScreen
from tracker.tui.screens.text_page import TextPage
from tracker.tui.seeking import closeness
from tracker.tui.words import plain

if TYPE_CHECKING:
    from tracker.scenario.program import Program
    from tracker.service.play import Play

MOST_GAMES = 30
MOST_WORDS = 12
_ALL_WORDS = 4
"""Further than any `closeness`."""


@dataclass(frozen=True)
class Hit:
    label: str
    note: str
    """Its key, or what kind of thing it is."""
    act: Callable[[], object]
    names: Sequence[str] = ()
    """What else it is found by."""


class Finder:
    """Everything but the games is listed once for each language, when it is first searched."""

    def __init__(self, screen: BaseScreen[Any]) -> None:
        self._screen, self._app = screen, screen.app
        self._listed: dict[tuple[object, str], list[Hit]] = {}
        self._programs: list[Program] | None = None

    def find(self, typed: str) -> list[Hit]:
        """The closest first. With nothing typed, the actions."""
        typed = " ".join(fold(typed).split()[:MOST_WORDS])
        hits = self._in_every_language(self._actions)
        if not typed:
            return hits
        hits = [*hits, *self._in_every_language(self._people)]
        if self._programs is not None:
            hits += self._in_every_language(self._rules)
        ranked = [(rank, hit) for hit in hits if (rank := _rank(hit, typed)) is not None]
        games = self._games(typed) or (self._games(_as_keys(typed)) if not typed.isascii() else [])
        return [*(hit for _place, hit in sorted(ranked, key=lambda each: each[0])), *games]

    def _in_every_language(self, source: Callable[[], Iterable[Hit]]) -> list[Hit]:
        """`source` must give the same things in the same order, whatever the language."""
        if (source, language()) not in self._listed:
            versions = {}
            for code in LANGUAGES:
                with speaking(code):
                    versions[code] = [replace(hit, label=plain(hit.label)) for hit in source()]
            self._listed[source, language()] = [
                replace(own, names=[name for hit in same for name in (hit.label, *hit.names)])
                for own, *same in zip(versions[language()], *versions.values(), strict=True)
            ]
        return self._listed[source, language()]

    def _opening(self, make: Callable[..., Screen[Any]], *arguments: object) -> Callable[[], object]:
        return lambda: self._app.push_screen(make(*arguments))

    def _actions(self) -> Iterator[Hit]:
        own = [Hit(label, "", act) for act, label in self._screen.offered_actions()]
        yield from own
        # The home screen's keys already lead to the main screens.
        if self._screen is not self._app.screen_stack[1]:
            yield from self._main_screens()
        preferences = self._screen.preferences
        switches = {
            "switch_theme": _("Dark theme") if preferences.light_theme else _("Light theme"),
            "switch_dice": _("Let Enter roll the dice") if preferences.real_dice else _("Real dice"),
        }
        for action, label in switches.items():
            yield Hit(label, _("Settings"), partial(self._app.run_action, action))

    def _main_screens(self) -> Iterator[Hit]:
        ways: dict[str, Callable[[], object]] = {
            _("Home screen"): self._go_home,
            _("New game"): self._opening(routes.new_game),
            _("New campaign"): partial(self._go_home, "new_campaign"),
            _("History"): self._opening(routes.history),
            _("Rule helpers"): self._opening(routes.helpers),
            _("Saves"): partial(self._go_home, "saves"),
            _("Settings"): self._opening(routes.settings),
        }
        return (Hit(label, _("Go to"), act) for label, act in ways.items())

    async def _go_home(self, action: str = "") -> None:
        """The saves are opened from there, since restoring one would leave other screens out of date."""
        while len(self._app.screen_stack) > 2:
            await self._app.pop_screen()
        if action:
            await self._app.screen.run_action(action)

    @cached_property
    def _players(self) -> dict[str, list[str]]:
        return players_by_campaign(self._screen.save)

    def _people(self) -> Iterator[Hit]:
        for campaign, players in self._players.items():
            yield Hit(campaign, _("Campaign"), self._opening(routes.campaign, campaign))
            note = _("Player in {campaign}", campaign=campaign)
            yield from (Hit(name, note, self._opening(routes.campaign, campaign, name)) for name in players)

    @cached_property
    def _play(self) -> "Play | None":
        """The game that is open, be it under another screen."""
        games = (screen for screen in reversed(self._app.screen_stack) if getattr(screen, "is_open", False))
        return next((getattr(screen, "play", None) for screen in games), None)

    def _rules(self) -> Iterator[Hit]:
        """In a game, only that game's."""
        from tracker.service.helpers import Card

        play = self._play
        for index, page in enumerate(play.rules() if play else ()):
            yield Hit(page.title, _("Rules"), self._opening(_rule_page, play, index))
        in_play = play if play and play.view.prompt else None
        for program in self._programs or ():
            scenario, system = program.scenario, program.translate(program.scenario.system_title)
            for id, helper in scenario.helpers.items():
                card, note = Card(program, id), _("Rule helper, {game}", game=system)
                yield Hit(card.title, note, self._opening(routes.helper, card, in_play), helper.aka)
            for keyword in scenario.keywords.values():
                title, text = live(program.translate, keyword.title), live(program.translate, keyword.text)
                note = _("Rule, {game}", game=system)
                yield Hit(title.render(), note, self._opening(TextPage, title, text), keyword.aka)

    def read_rules(self) -> None:
        """Outside a game it reads every system's files, which is slow. Until then no rule is found."""
        from tracker.service.helpers import all_cards

        if self._play:
            self._programs = [self._play.program]
        else:
            self._programs = list({id(card.program): card.program for card in all_cards()}.values())

    def _games(self, typed: str) -> list[Hit]:
        return [
            Hit(
                " · ".join(filter(None, [game.score_line, scenario_title(game.title)])),
                str(game.played_on) if game.finished else game.verdict,
                self._opening(routes.replay if game.finished else routes.game, game.id),
            )
            for game in find_games(
                self._screen.save, GameFilter(text=typed), 0, MOST_GAMES, newest_first=True
            )
        ]


def _rule_page(play: "Play", index: int) -> TextPage:
    return TextPage(live(lambda: play.rules()[index].title), live(lambda: play.rules()[index].text))


def _rank(hit: Hit, typed: str) -> tuple[bool, int] | None:
    """A name that is spelt as typed comes before one that is on the same keys of the other layout."""
    for other_layout, spell in ((False, fold), (True, _as_keys)):
        ranks = [rank for name in hit.names if (rank := _distance(spell(name), spell(typed))) is not None]
        if ranks:
            return other_layout, min(ranks)
    return None


def _distance(name: str, typed: str) -> int | None:
    rank = closeness(name, typed)
    return _ALL_WORDS if rank is None and all(word in name for word in typed.split()) else rank


@lru_cache(maxsize=4096)
def _as_keys(text: str) -> str:
    """The Latin letters on the keys that type `text`."""
    return "".join(twin if len(twin := latin_twin(letter)) == 1 else letter for letter in fold(text))
