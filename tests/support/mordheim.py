"""Mordheim campaigns, and their post-games played with scripted answers."""

from tests.support.games import DAY, Players, scenario
from tests.support.warbands import paper_game
from tracker.engine.commands import Answer
from tracker.engine.start import Setup
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.campaign.games import start_campaign_game, whole_warband
from tracker.service.games import open_game

HEADER = "name,type,count,gold,tags,xp,M,WS,BS,S,T,W,I,A,Ld,kit,skills,injuries\n"
ROSTER = """Kurt,Captain,1,70,hero;leader,20,4,4,4,3,3,1,4,1,8,Sword;Helmet
Otto,Champion,1,35,hero,8,4,4,3,3,3,1,3,1,7,Axe
Jan,Youngblood,1,15,hero,0,4,2,2,3,3,1,3,1,6
Spears,Warrior,3,105,,0,4,3,3,3,3,1,3,1,7,Spear
"""
"""It leaves 275 of the 500 gold, and has a rating of 58."""


def found(save, **rosters):
    campaigns.create(save, "League", "mordheim", list(rosters))
    for player, rows in rosters.items():
        if rows:
            sheet = sheet_of(save, player)
            roster = warbands.read_roster(HEADER + rows, "mordheim")
            warbands.change(save, sheet, sheet.merged(roster).changes)
    return save


def sheet_of(save, player="Anna"):
    return warbands.sheet_of(save, "League", player)


def models(save, player="Anna"):
    return {model.name: model for model in sheet_of(save, player).warband.models}


class Table(Players):
    """Every answer must meet the question that it was meant for."""

    def send(self, *commands):
        assert self.view.turn < 10, "a game with no last turn would go on for ever"
        return super().send(*commands)

    def say(self, id, answer):
        assert self.prompt.id == id, f"{id} was expected, not {self.prompt.id}: {self.prompt.text}"
        return self.send(Answer(answer))

    def name(self, id, *labels):
        """Pick options by their labels, up to any bracket or colon."""
        ids = {each.label.split(" (")[0].split(":")[0]: each.id for each in self.prompt.options}
        return self.say(id, [ids[label] for label in labels] if self.prompt.id == id else None)

    def pick(self, id, *labels):
        return self.until(id).name(id, *labels)

    def unit(self, side, name):
        return next(unit.id for unit in self.view.sides[side].units if unit.name == name)


def battle(save, *players):
    hunt = scenario("wyrdstone-hunt")
    sides = tuple(whole_warband(save, "League", name, hunt) for name in players or ("Anna", "Boris"))
    return Table.of(start_campaign_game(save, "League", hunt, Setup(sides, DAY)))


def after(save, game=None, player="Anna", won=False):
    """The player's post-game. With no `game`, one is played on paper first."""
    game = game or paper_game(save, "wyrdstone-hunt", (1, 0) if won else (0, 1))
    begun = post_game.begin(save, "League", sheet_of(save, player).id, game, seed=1)
    return Table.of(open_game(save, begun))
