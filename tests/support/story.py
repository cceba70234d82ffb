"""A story campaign on one laptop, played through the service."""

from pathlib import Path

from tests.support.games import DAY, Players, setup_for
from tests.support.laptops import NAME, Laptop
from tracker.campaign.proposals import adding
from tracker.campaign.results import Contender, Result
from tracker.engine.commands import Answer
from tracker.service.campaign import campaigns
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game
from tracker.service.scenarios import find_scenario
from tracker.service.story import scenes, stories

FERRY = Path(__file__).parents[2] / "docs" / "examples" / "the-ferry.yaml"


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

    def result(self, scenario, chapter=None, stake=None, outcome=None, **scores):
        """Enter a game from paper, and give its id."""
        sides = tuple(Contender(name, score) for name, score in scores.items())
        game = Result(DAY, scenario, scenario, sides, None).by_score()

        def propose(season):
            return stories.with_details(season, adding(season, [game]), chapter, stake, outcome)

        return campaigns.carry_out(self.save, NAME, propose).game_ids[0]

    def battle(self, scenario, *names, **how):
        program = find_scenario(scenario)
        setup = setup_for(program, ("4", "4"), names or ("Anna", "Boris"))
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
