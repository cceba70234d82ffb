"""A story on the terminal."""

import pytest

from tests.support.laptops import NAME
from tests.support.marches import marches
from tests.support.screens import screen_text, showing
from tests.support.story import StoryClub
from tracker.campaign.story.progress import story_of
from tracker.i18n import set_language
from tracker.tui import routes


@pytest.fixture
def club(tmp_path):
    club = marches(StoryClub(tmp_path / "club.sqlite"))
    yield club
    club.save.close()


async def press(pilot, keys):
    for key in keys.split():
        await pilot.press(key)
        await pilot.pause()
    return screen_text(pilot.app)


def win(club, stake):
    club.result("fight", "grab", stake, {"loot": 1}, Anna=2, Boris=1)
    club.play_scenes()


async def test_a_paper_result_is_asked_for_its_stake_and_outcome(club):
    async with showing(routes.story(NAME), club.save) as pilot:
        assert "Mill · Fight" in await press(pilot, "p down 2 down down 1 ctrl+s")
        assert "Loot taken" in await press(pilot, "2")
        assert "Holdings" in await press(pilot, "5 enter enter")
    assert (club.holders, club.value("loot", "Anna")) == ({"mill": ["Anna"]}, 5)


async def test_a_correction_says_what_would_have_gone_otherwise_and_takes_a_remedy(club):
    win(club, "ford")
    async with showing(routes.correction(club.save, 1), club.save) as pilot:
        assert "would have gone otherwise" in await press(pilot, "down 0 up up x ctrl+s")
        assert club.season.game(1).winner == 0
        await press(pilot, "2 enter")
    club.play_scenes()
    assert club.holders == {"ford": ["Boris"]}


async def test_a_new_game_asks_for_its_stake(club):
    async with showing(routes.new_game(NAME, "fight", ("Anna", "Boris")), club.save) as pilot:
        assert "The Grab: Mill · held by nobody" in await press(pilot, "enter down 4 down down 4 ctrl+s")
        await press(pilot, "2")
    assert [each.stake for each in story_of(club.season).playings] == ["mill"]


async def test_a_rematch_asks_for_its_stake(club):
    first = club.battle("fight", stake="ford").play.id
    async with showing(routes.rematch(club.save, first, lambda _game: None), club.save) as pilot:
        assert "Ford" not in await press(pilot, "enter")
        await press(pilot, "2")
        assert pilot.results == [True]
    assert [each.stake for each in story_of(club.season).playings] == ["ford", "keep"]


async def test_a_goal_shows_only_after_the_hand_over(club):
    async with showing(routes.story(NAME), club.save) as pilot:
        assert "Miser" not in await press(pilot, "k 1")
        assert "End with some loot." in await press(pilot, "enter")
        assert "Miser" not in await press(pilot, "enter")


async def test_the_history_shows_the_map_after_any_game(club):
    win(club, "ford")
    win(club, "keep")
    async with showing(routes.history(), club.save) as pilot:
        assert "Anna: 1" in await press(pilot, "down m")
        assert "Anna: 2" in await press(pilot, "pagedown")
        await pilot.click("HoldingsPicture", offset=(50, 5))
        assert "Mill · held by nobody" in await press(pilot, "")


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    ["", "m", "r", "g", "g c", "k 1 enter", "c", "c 1 1 3", "c 2", "m c", "p down 2 down down 1 ctrl+s"],
)
async def test_f2_leaves_nothing_in_the_old_language(club, keys):
    win(club, "ford")
    seen = []
    for language, last in (("ru", ""), ("en", " f2")):
        set_language(language)
        async with showing(routes.story(NAME), club.save) as pilot:
            await press(pilot, keys + last)
            frame = pilot.app.screen.query_one_optional("#frame") or pilot.app.screen
            left, top, right, bottom = frame.region.corners
            pilot.app.clear_notifications()
            await pilot.pause()
            seen.append([line[left:right] for line in screen_text(pilot.app).splitlines()[top:bottom]])
    assert seen[0] == seen[1]
