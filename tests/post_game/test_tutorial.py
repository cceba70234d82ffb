"""The files and commands of docs/writing-a-system.md do what it says."""

from tests.support.authoring import own_folder
from tests.support.games import DAY, Players
from tests.support.manual import read, run_commands, write_files
from tracker.engine.commands import Track
from tracker.engine.start import Setup
from tracker.service.campaign import post_game, warbands
from tracker.service.campaign.games import start_campaign_game, whole_warband
from tracker.service.games import open_game
from tracker.service.scenarios import find_scenario

PAGE = read("writing-a-system.md")


def test_the_tutorial_leads_to_a_game_and_its_post_game(save, monkeypatch):
    write_files(PAGE)
    monkeypatch.chdir(own_folder())
    run_commands(PAGE)

    landing = find_scenario("night-landing")
    sides = tuple(whole_warband(save, "Coast", name, landing) for name in ("Anna", "Boris"))
    game = Players.of(start_campaign_game(save, "Coast", landing, Setup(sides, DAY)))
    game.send(*(Track(enemy, set={"state": "out"}, by="1.1") for enemy in ("2.2", "2.3")))
    game.send(Track("1.1", add={"crates": 2}), Track("1.2", set={"state": "out"})).finish()
    assert game.scores == (2, 0)

    anna = warbands.sheet_of(save, "Coast", "Anna").id
    steps = Players.of(open_game(save, post_game.begin(save, "Coast", anna, game.play.id)))
    steps.answer("injury", [2]).answer("train", True).answer("sale", [3]).finish()
    crew = warbands.sheet_of(save, "Coast", "Anna").warband
    mara, deckhand = crew.models[:2]
    assert (mara.profile, mara.experience) == ({"Move": "6", "Fight": "5"}, 0)
    assert (deckhand.profile["Move"], deckhand.injuries) == ("4", ("Limp",))
    assert crew.strongbox == {"silver": 100 - 85 + 2 * 7}
