"""The files and commands of docs/writing-a-system.md do what it says."""

import re
import shlex
from pathlib import Path

from tests.support.authoring import own_folder, write
from tests.support.commands import tracker
from tests.support.games import DAY, Players
from tracker.engine.commands import Track
from tracker.engine.start import Setup
from tracker.service.campaign import post_game, warbands
from tracker.service.campaign.games import start_campaign_game, whole_warband
from tracker.service.games import open_game
from tracker.service.scenarios import find_scenario

PAGE = (Path(__file__).parents[2] / "docs/writing-a-system.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_tutorial_leads_to_a_game_and_its_post_game(save, monkeypatch):
    for text in blocks("yaml"):
        write(text.splitlines()[0].removeprefix("# "), text)
    write("crew.csv", blocks("csv")[0])
    monkeypatch.chdir(own_folder())
    for line in blocks("console")[0].splitlines():
        assert "Warning" not in tracker(*shlex.split(line)[2:]).output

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
