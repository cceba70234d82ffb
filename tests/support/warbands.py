"""Warbands, and post-games played with scripted answers."""

from tests.support.games import DAY, Players
from tests.support.seasons import play, season_of, trench_crusade
from tracker.campaign.ledger import WarbandChanged
from tracker.campaign.proposals import adding
from tracker.campaign.results import Contender, Result, higher_score
from tracker.campaign.warband import sequence
from tracker.campaign.warband.changes import Detail, Equip, Funds, Hold, Recruit
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.state import Item, Model
from tracker.engine.commands import Answer
from tracker.service.campaign import campaigns, warbands
from tracker.service.games import try_game

SETTINGS = trench_crusade()
ROSTER = """name,type,ducats,tags,kit
Olga,Lieutenant,80,elite;leader,Pistol
Pyotr,Trench Cleric,60,elite,
Ivan,Yeoman,40,,Rifle
Yeoman,Yeoman,30,,
"""


def item(name, ducats=0, glory=0):
    return Item(name=name, cost={"ducats": ducats, "glory": glory})


def troop(name, ducats=30, **more):
    return Model(id=name, name=name, base_cost={"ducats": ducats}, **more)


def elite(name, ducats=70, tags=(), **more):
    return troop(name, ducats, tags=("elite", *tags), **more)


def deed(by=None, **values):
    return {"title": "Sniper", "member": by, "warband": by is None} | values


class Aftermath(Players):
    """Anna's post-game in memory. She has just played her `games`-th game, against Boris."""

    def __init__(
        self,
        *models,
        fell=(),
        benched=(),
        deeds=(),
        games=1,
        won=False,
        ducats=0,
        glory=0,
        arsenal=(),
        board=None,
        season=None,
        **records,
    ):
        results = [f"Anna {9 if won else 1} 5 Boris"] * games
        season = season or play(season_of(("Anna", "Boris"), SETTINGS), *results)
        self.anna, self.boris, *_others = (player.warband for player in season.players.values())
        changes = [
            Funds(amounts={"ducats": ducats - 700, "glory": glory}),
            *(Recruit(model=model) for model in models),
            *(Equip(item=piece) for piece in arsenal),
        ]
        for key, value in records.items():
            name = key.replace("_", " ")
            held = isinstance(value, list)
            changes += [Hold(topic=name, name=v) for v in value] if held else [Detail(name=name, value=value)]
        self.season = season.after(WarbandChanged(warband=self.anna, change=change) for change in changes)
        played = [model.id for model in models if model.id not in benched]
        rules = warbands.rules_of("trench-crusade")
        report = sequence.Report(played, fell, claimed=deeds, models=board or {})
        setup = sequence.setup_for(self.season, season.games[-1], self.anna, rules, report)
        self.play = try_game(rules.sequence, setup, seed=1)

    @property
    def labels(self):
        return [option.label for option in self.prompt.options]

    def pick(self, id, *starts):
        """Pick the options whose labels start so."""
        options = self.until(id).prompt.options
        return self.send(
            Answer([next(o.id for o in options if o.label.startswith(start)) for start in starts])
        )

    def fill(self, id, **values):
        return self.send(Answer(self.until(id).prompt.example | values))

    def asked(self):
        """The ids of the remaining prompts, answered quietly."""
        ids = []
        while self.prompt.kind != "confirm":
            ids.append(self.prompt.id)
            self.send(Answer(self.prompt.example))
        return ids

    def result(self):
        """Finish quietly, and give Anna's warband as the ledger then has it."""
        self.finish()
        state = self.play._timeline.state
        self.season = self.season.after(sequence.outcome(self.season, self.season.games[-1], state, "uid"))
        return warband_of(self.season, self.anna)


def league(save, roster=ROSTER):
    """A saved campaign in which Anna has imported a roster, and Boris has none."""
    campaigns.create(save, "League", "trench-crusade", ["Anna", "Boris"])
    if roster:
        sheet = anna(save)
        warbands.change(save, sheet, sheet.merged(warbands.read_roster(roster, "trench-crusade")).changes)
    return anna(save)


def anna(save):
    return warbands.sheet_of(save, "League", "Anna")


def paper_game(save, scenario="dont-breathe", scores=(9, 5), **fields):
    def propose(season):
        players = season.players.values()
        sides = tuple(Contender(p.name, score, p.warband) for p, score in zip(players, scores, strict=True))
        return adding(season, [Result(DAY, scenario, scenario, sides, higher_score(sides), **fields)])

    return campaigns.carry_out(save, "League", propose).game_ids[0]
