"""Three laptops do things at random and merge at random. In the end they agree, and have lost nothing."""

import random
from collections import Counter
from contextlib import suppress
from itertools import permutations

import pytest

from tests.support.laptops import club
from tracker.campaign import membership
from tracker.campaign.ledger import PointsAwarded
from tracker.campaign.warband.changes import Amend, Gain
from tracker.campaign.warband.owed import awaited
from tracker.engine.commands import Answer
from tracker.errors import TrackerError
from tracker.service.campaign import post_game
from tracker.service.saves.doctor import diagnose
from tracker.service.summaries import unfinished_games

NEWCOMERS = ["Vera", "Gleb", "Dana"]


class Evening:
    """What somebody might do on one laptop. A refusal, such as of a name that is taken, is no matter."""

    def __init__(self, laptop, rng):
        self.laptop, self.rng, self.season = laptop, rng, laptop.season
        self.names = [player.name for player in self.season.players.values()]
        self.player = rng.choice(self.names[:2] * 2 + self.names)

    def join(self):
        self.laptop.join(self.rng.choice(NEWCOMERS))

    def paper_result(self):
        self.laptop.paper(**{name: self.rng.randrange(10) for name in self.rng.sample(self.names, 2)})

    def start_game(self):
        self.laptop.start(*self.rng.sample(self.names, 2)).until("trenches")

    def play_on(self):
        games = unfinished_games(self.laptop.save)
        for game in self.rng.sample(games, min(1, len(games))):
            players = self.laptop.resume(game.id)
            if game.follows_id:
                players.finish()
            elif self.rng.random() < 0.5 and "concede" in players.actions:
                players.act("concede", self.rng.choice("12"), "concede").finish()
            else:
                players.send(Answer(players.prompt.example))

    def post_game(self):
        sheet = self.laptop.sheet(self.player)
        for game in awaited(self.season, sheet.id)[:1]:
            how = self.rng.choice(["on paper", "begun", "done", "done"])
            if how == "on paper":
                post_game.waive(self.laptop.save, sheet, [game])
                return
            players = self.laptop.post_game(self.player, game.id, self.rng.randrange(100))
            if how == "done":
                players.finish()

    def grant(self):
        self.laptop.grant(self.player, self.rng.randint(1, 5), ducats=self.rng.randrange(30))

    def correct_grant(self):
        for place, _award in list(self.season.facts_of(PointsAwarded))[:1]:
            self.laptop.correct(place, **self.rng.choice([{}, *({"points": n} for n in (6, 7, 8, 9))]))

    def correct_result(self):
        for game in [game for game in self.season.games if game.finished][:1]:
            self.laptop.correct_result(game.id, self.rng.randrange(10), self.rng.randrange(10))

    def edit_roster(self):
        for model in self.laptop.sheet(self.player).warband.models[-1:]:
            renamed = Amend(model=model.id, name=f"Model {self.rng.randrange(1000)}")
            self.laptop.edit(self.player, renamed, Gain(model=model.id, what="experience", amount=1))

    def recruit(self):
        self.laptop.recruit(self.player, self.rng.choice(["Lev", "Mira"]))

    def restart(self):
        self.laptop.write(
            lambda season: [membership.founding(season, season.player_named(self.names[-1]).id)]
        )


DEEDS = [name for name in vars(Evening) if not name.startswith("_")] + ["post_game"] * 3 + ["play_on", "join"]


class AtRandom(dict):
    """A choice for whatever conflict comes up."""

    def __init__(self, rng):
        self.rng = rng

    def get(self, key):
        return self.rng.choice(["here", "file", "both"])


def season_at_random(folder, seed, steps=40):
    """Gives the kinds of conflict that came up."""
    rng, met, files = random.Random(seed), Counter(), []
    laptops = club(folder, 3)
    laptops[0].paper(Anna=5, Boris=3)
    laptops[0].grant("Anna", 1)
    laptops[0].post_game("Boris", 1)
    laptops[0].start().until("trenches")
    files.append(laptops[0].export("start"))
    for laptop in laptops[1:]:
        laptop.take(files[0])

    def merge(laptop, source):
        imported = laptop.take(source, AtRandom(rng))
        met.update(conflict.kind for conflict, _keep in imported.settled)
        return imported

    for step in range(steps):
        laptop, other = rng.sample(laptops, 2)
        if rng.random() < 0.2:
            files.append(other.export(f"step-{step}"))
            file = rng.choice(files[-2:])
            merge(laptop, file)
            assert not laptop.take(file).added, "the same file again must change nothing, and ask nothing"
        else:
            with suppress(TrackerError):
                getattr(Evening(laptop, rng), rng.choice(DEEDS))()

    written = {record.uid for laptop in laptops for record in laptop.season.records}
    played = {game.uid for laptop in laptops for game in laptop.season.games}
    pairs = list(permutations(laptops, 2))
    rounds = (sum(bool(merge(*pair).added) for pair in rng.sample(pairs, len(pairs))) for _round in range(5))
    assert not all(rounds), "the merging never came to rest"
    for laptop in laptops:
        assert laptop.state() == laptops[0].state()
        assert written <= {record.uid for record in laptop.season.records}
        assert played <= laptop.season.game_ids.keys()
        assert not laptop.take(rng.choice(files), dry_run=True).added
        names = [player.name for player in laptop.season.players.values()]
        assert len(names) == len(set(names))
    found = diagnose(laptops[0].save, dry_run=True)
    assert (found.problems, found.stale) == ([], [])
    return set(met)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_standings_and_rosters_end_the_same_everywhere(tmp_path, seed):
    assert season_at_random(tmp_path, seed)
