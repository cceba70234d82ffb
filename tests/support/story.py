"""A story campaign on one laptop, played through the service."""

from dataclasses import replace
from pathlib import Path

from tests.support.games import DAY, Players, setup_for
from tests.support.laptops import NAME, Laptop
from tracker.campaign.proposals import Proposal, adding, correcting
from tracker.campaign.results import Contender, Result
from tracker.engine.commands import Answer
from tracker.service.campaign import campaigns
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game
from tracker.service.scenarios import find_scenario
from tracker.service.story import scenes, stories

FERRY = Path(__file__).parents[2] / "docs" / "examples" / "the-ferry.yaml"
FORK = """
values: {gold: {title: Gold}}
chapters:
  ford:
    title: Ford
    scenario: duel
    outcome: {loot: {text: Loot, max: 9}}
    endings:
      east:
        title: East
        when: winner and winner.name == 'Anna'
        do: {change: {campaign.gold: outcome.loot}}
      west: West
    after: {when: winner, gain: {coins: 5}, to: winner}
  mill: {title: Mill, follows: ford/east, scenario: duel, after: {change: {campaign.gold: 100}}}
  wood: {title: Wood, follows: ford/west, scenario: siege}
endings:
  rich: {title: Rich, when: campaign.gold > 100}
  poor: Poor
"""
"""Anna's win at the ford leads to the mill, and any other result to the wood."""


class StoryClub(Laptop):
    def begin(self, file=FERRY, players=("Anna", "Boris")):
        campaigns.create(self.save, NAME, None, players, from_file=str(file))
        return self

    @property
    def view(self):
        return stories.view(self.season)

    @property
    def open(self):
        return [chapter.id for chapter in self.view.open]

    @property
    def holders(self):
        return {each.id: list(each.holder_ids) for each in self.view.holdings if each.holders}

    def value(self, id, of=None):
        """The campaign's, or that of the player or faction named."""
        view = self.view
        owners = {None: view, **{p.name: p for p in view.players}, **{f.id: f for f in view.factions}}
        return next(each.value for each in owners[of].values if each.id == id)

    def coins(self, player):
        return self.sheet(player).warband.strongbox.get("coins", 0)

    def result(self, scenario, chapter=None, stake=None, outcome=None, **scores):
        """Enter a game from paper, and give its id."""
        sides = tuple(Contender(name, score) for name, score in scores.items())
        game = Result(DAY, scenario, scenario, sides, None).by_score()

        def propose(season):
            return stories.with_details(season, adding(season, [game]), chapter, stake, outcome)

        return campaigns.carry_out(self.save, NAME, propose).game_ids[0]

    def correct_story(self, game_id, remedy=None, dry_run=False, outcome=None, **scores):
        """Correct a game's scores or outcome, and give the preview."""

        def propose(season):
            game, proposal = season.game(game_id), Proposal(reason="misread")
            if scores:
                sides = tuple(replace(side, score=scores[side.name]) for side in game.sides)
                proposal = correcting(season, replace(game, sides=sides).by_score(), "misread")
            proposal = stories.with_details(season, proposal, outcome=outcome, game_id=game_id)
            return stories.with_remedy(season, proposal, game_id, remedy) if remedy else proposal

        return campaigns.carry_out(self.save, NAME, propose, dry_run=dry_run).preview

    def battle(self, scenario, *names, forces=(), **how):
        program = find_scenario(scenario)
        setup = setup_for(program, forces or ("4",) * (len(names) or 2), names or ("Anna", "Boris"))
        return Players.of(start_campaign_game(self.save, NAME, program, setup, seed=1, **how), self.save)

    def scene(self, **how):
        """The first that is due, as a `Play`, or None."""
        game_id = scenes.begin(self.save, NAME, seed=1, **how)
        return None if game_id is None else open_game(self.save, game_id)

    def play_scenes(self, answers=None, most=100):
        """Play those that are due, and give the ids of the prompts.

        `answers` has them by a prompt's id, or by its side and id. Other prompts get their examples.
        """
        asked, answers = [], answers or {}
        while most and (play := self.scene()):
            most -= 1
            while prompt := play.view.prompt:
                asked.append(prompt.id)
                play.submit(
                    Answer(answers.get((prompt.side, prompt.id), answers.get(prompt.id, prompt.example)))
                )
        return asked
