"""A small season in a save, short enough to work out by hand.

| # | Date     | Scenario      | Result                                    |
| 1 | 14 March | Don't Breathe | Anna (attacker) 19 : 11 Boris, in the app |
| 2 | 7 March  | Raid          | Boris 4 : 4 Пётр                          |
| 3 | 21 March | Raid          | Пётр 6 : 2 Anna                           |
| 4 | 21 March | Raid          | Anna 9 : 0 Boris, practice                |
| 5 | 14 March | Don't Breathe | Ivan[/] against anna, a one-off, unfinished |
"""

from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.games import Players, scenario, setup_for
from tracker.campaign.proposals import adding
from tracker.campaign.results import Contender, Result, higher_score
from tracker.service.campaign import campaigns
from tracker.service.campaign.games import start_campaign_game
from tracker.service.save import Save
from tracker.storage.tables import new_uid

LEAGUE = "Зимняя лига"
NOBODY = {"attacker": 0, "defender": 0, "shared": 0}


def in_league(save, id="dont-breathe", names=("Anna", "Boris")):
    program = scenario(str(id))
    return Players.of(
        start_campaign_game(save, LEAGUE, program, setup_for(program, names=names), seed=1), save
    )


def storm_the_bunkers(players):
    """5:7 after the first turn, 11:7 from the second, and 19:11 with the bunkers."""
    players.answer("duds", ["2", "5", "6", "11"])
    players.until("standing", turn=1).act("reveal-mine", ["4", "5"])
    players.answer("trenches", {"attacker": 6, "defender": 0, "shared": 0}).undo()
    players.answer("trenches", {"attacker": 1, "defender": 3, "shared": 1})
    players.answer("trenches", NOBODY | {"attacker": 2}).answer("trenches", NOBODY).skip("trenches")
    return players.answer("end-roll", [1]).answer("bunkers", {"attacker": 2, "defender": 1}).finish()


def from_paper(save, day, line, **more):
    one, first, second, other = line.split()
    sides = Contender(one, int(first)), Contender(other, int(second))
    result = Result(date(2026, 3, day), "Raid", "Raid", sides, higher_score(sides), uid=new_uid(), **more)
    campaigns.carry_out(save, LEAGUE, lambda season: adding(season, [result]))


def play_league(save):
    campaigns.create(save, LEAGUE, "trench-crusade", ["Anna", "Boris", "Пётр"])
    storm_the_bunkers(in_league(save))
    from_paper(save, 7, "Boris 4 4 Пётр")
    from_paper(save, 21, "Пётр 6 2 Anna")
    from_paper(save, 21, "Anna 9 0 Boris", status="practice")
    Players(save=save, names=("Ivan[/]", "anna")).answer("duds", ["1", "2", "3", "4"])


@cache
def _league_file():
    with TemporaryDirectory() as folder:
        save = Save(Path(folder, "league.sqlite"))
        play_league(save)
        save.close()
        return save.path.read_bytes()


def fill_with_league(save):
    """The league is played once, and copied into each test's save."""
    save.close()
    save.path.write_bytes(_league_file())
    return save
