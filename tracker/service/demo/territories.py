"""The demo's second campaign: a shipped territory campaign, two thirds played, from paper results."""

from collections.abc import Iterable
from datetime import date, timedelta
from random import Random

from tracker.campaign.proposals import adding
from tracker.campaign.results import Contender, Result
from tracker.i18n import _, translate
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.demo.club import MEMBERS
from tracker.service.demo.players import Players
from tracker.service.games import played_at_once
from tracker.service.save import Save
from tracker.service.story import scenes

FILE = "the-drowned-parishes"
# Each night's tables. Every place has its own scenario, so the scenario says what was at stake.
NIGHTS = (
    (("trench-warfare", {"Anna": 14, "Boris": 9}), ("relic-hunt", {"Clara": 7, "Dmitri": 4})),
    (("fields-of-glory", {"Anna": 2, "Clara": 4}), ("armoured-train", {"Boris": 8, "Dmitri": 6})),
    (("from-below", {"Anna": 5, "Dmitri": 9}), ("great-war", {"Boris": 41, "Clara": 33})),
    (("claim-no-mans-land", {"Anna": 18, "Boris": 13}), ("dont-breathe", {"Clara": 26, "Dmitri": 22})),
)


def play_territories(save: Save, last_night: date, rng: Random) -> None:
    name = _("The Drowned Parishes")
    campaigns.create(save, name, None, [translate(player) for player in MEMBERS], from_file=FILE)
    for weeks_ago, tables in zip(reversed(range(len(NIGHTS))), NIGHTS, strict=True):
        _enter(save, name, last_night - timedelta(weeks=weeks_ago), tables)
        while (scene := scenes.begin(save, name, seed=rng.randrange(2**32))) is not None:
            with played_at_once(save, scene) as play:
                Players(play, rng).go_on()
    for player in MEMBERS:
        sheet = warbands.sheet_of(save, name, translate(player))
        post_game.waive(save, sheet, sheet.season.games)


def _enter(save: Save, name: str, day: date, tables: Iterable[tuple[str, dict[str, int]]]) -> None:
    results = []
    for scenario, scores in tables:
        sides = tuple(Contender(translate(player), score) for player, score in scores.items())
        results.append(Result(day, scenario, scenario, sides, None).by_score())
    campaigns.carry_out(save, name, lambda season: adding(season, results))
