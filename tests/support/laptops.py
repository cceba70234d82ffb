"""Laptops that share one campaign, and what must be the same on all of them."""

from dataclasses import replace
from unittest.mock import patch

from tests.support.games import DAY, Players, scenario, setup_for
from tests.support.warbands import ROSTER
from tracker.campaign import membership
from tracker.campaign.corrections import correct
from tracker.campaign.proposals import adding, correcting
from tracker.campaign.results import Contender, Result, higher_score
from tracker.campaign.standings import standings
from tracker.campaign.warband.changes import Recruit
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.state import Model
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game
from tracker.service.save import Save
from tracker.service.saves.exporting import export_campaign
from tracker.service.saves.importing import check_export, import_campaign

NAME = "League"


class Laptop:
    def __init__(self, path):
        self.path, self.save = path, Save(path, backups=False)

    def found(self):
        """Anna and Boris have the same four models, and 490 ducats each."""
        campaigns.create(self.save, NAME, "trench-crusade", ["Anna", "Boris"])
        for player in ("Anna", "Boris"):
            sheet = self.sheet(player)
            self.edit(player, *sheet.merged(warbands.read_roster(ROSTER, "trench-crusade")).changes)
        return self

    def export(self, name=""):
        file = self.path.with_suffix(f"{name and '.'}{name}.json")
        export_campaign(self.save, NAME, file)
        return file

    def take(self, other, keep=None, **how):
        """Merge another laptop's campaign, or a file."""
        file = other.export() if isinstance(other, Laptop) else other
        return import_campaign(self.save, check_export(file), merge=True, keep=keep, **how)

    @property
    def season(self):
        return campaigns.load(self.save, NAME)

    @property
    def points(self):
        return {row.player.name: row.points for row in standings(self.season)}

    def sheet(self, player):
        return warbands.sheet_of(self.save, NAME, player)

    def ducats(self, player):
        return self.sheet(player).warband.strongbox["ducats"]

    def models(self, player):
        return [model.name for model in self.sheet(player).warband.models]

    def write(self, entries):
        """Gives the position of the last one."""
        return len(campaigns.append(self.save, NAME, entries).records)

    def join(self, player):
        self.write(lambda season: membership.join(season, player))

    def grant(self, player, points=0, **funds):
        return self.write(lambda s: membership.grant(s, s.player_named(player), points, funds, "painted"))

    def correct(self, position, **fields):
        """With no fields, void it."""
        fact = self.season.records[position - 1].entry.model_copy(update=fields) if fields else None
        self.write(lambda season: correct(season, position, fact, "misread"))

    def edit(self, player, *changes):
        warbands.change(self.save, self.sheet(player), changes)

    def recruit(self, player, name):
        self.edit(player, Recruit(model=Model(id=next(warbands.new_ids()), name=name)))

    def paper(self, **scores):
        sides = tuple(Contender(name, score) for name, score in scores.items())
        result = Result(DAY, "dont-breathe", "", sides, higher_score(sides))
        return campaigns.carry_out(self.save, NAME, lambda season: adding(season, [result])).game_ids[0]

    def correct_result(self, game_id, *scores):
        def propose(season):
            game = season.game(game_id)
            named = zip(game.sides, season.names_in(game), scores, strict=True)
            sides = tuple(replace(side, name=name, score=score) for side, name, score in named)
            return correcting(season, replace(game, sides=sides, winner=higher_score(sides)), "misread")

        campaigns.carry_out(self.save, NAME, propose)

    def start(self, *names):
        program = scenario("dont-breathe")
        setup = setup_for(program, ("4", "4"), names or ("Anna", "Boris"))
        return Players.of(start_campaign_game(self.save, NAME, program, setup, seed=1), self.save)

    def resume(self, game_id):
        return Players.of(open_game(self.save, game_id), self.save)

    def post_game(self, player, game_id, seed=1):
        return self.resume(post_game.begin(self.save, NAME, self.sheet(player).id, game_id, seed))

    def state(self):
        """The standings, the games in order and every warband, with no number that is local to the save."""
        season = self.season
        table = [(row.rank, row.player.name, row.points, row.played, row.won) for row in standings(season)]
        games = [
            (game.uid, game.finished, season.names_in(game), [side.score for side in game.sides])
            for game in season.games
        ]
        rosters = [
            (
                season.owner(warband).name,
                season.owner(warband).warband == warband,
                warband_of(season, warband).model_dump(exclude={"fallen": {"__all__": {"game"}}}),
            )
            for warband in season.warbands
        ]
        return table, games, rosters


def club(folder, count=2):
    """Laptops that have all started from one export."""
    first, *others = laptops = [Laptop(folder / f"laptop-{number}.sqlite") for number in range(count)]
    first.found()
    for other in others:
        other.take(first)
    return laptops


def long_ago():
    """A log keeps time in seconds, so without this both laptops would write at the same moment."""
    return patch("tracker.service.logs.timestamp", return_value="2020-01-01T00:00:00+00:00")
