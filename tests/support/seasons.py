"""Seasons built in memory, for the tests of the pure campaign code."""

from datetime import date, timedelta
from pathlib import Path

from ruamel.yaml import YAML

from tracker.campaign.ledger import RulesAgreed
from tracker.campaign.membership import join_newcomers
from tracker.campaign.results import Contender, Result, higher_score
from tracker.campaign.season import Season
from tracker.campaign.settings import Settings
from tracker.campaign.standings import standings

SIX = ("Anna", "Boris", "Clara", "Dmitri", "Eva", "Fyodor")


def trench_crusade():
    path = Path(__file__).parents[2] / "scenarios/trench-crusade/parts/campaign.yaml"
    return Settings.model_validate(YAML(typ="safe").load(path)["campaign"])


def week(number):
    return date(2026, 1, 1) + timedelta(weeks=number)


def season_of(names=SIX, settings=None):
    season = Season("League", "any", []).after([RulesAgreed(settings=settings or Settings())])
    return season.after(join_newcomers(season, names))


def play(season, *games, day=None, scenario="raid", **fields):
    """Add games written as `Anna 5 3 Boris`."""
    for game in games:
        one, first, second, other = game.split()
        pairs = ((one, first), (other, second))
        sides = tuple(Contender(name, int(score), season.player_named(name).warband) for name, score in pairs)
        number = len(season.games) + 1
        values = {"winner": higher_score(sides), "id": number, "uid": f"game-{number}"} | fields
        season = season.after(games=[Result(day or week(number), scenario, scenario, sides, **values)])
    return season


def table(season):
    return [(row.rank, row.player.name, row.points) for row in standings(season)]
