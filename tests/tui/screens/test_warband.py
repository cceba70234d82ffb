import pytest
from textual import events

from tests.rosters import files
from tests.support.screens import screen_text, showing
from tests.support.warbands import anna, league, paper_game
from tracker.campaign.warband.changes import Detail, Mark, Recruit
from tracker.campaign.warband.state import Model
from tracker.service.campaign import campaigns, warbands
from tracker.service.games import open_game
from tracker.tui.screens.campaign.overview import CampaignScreen
from tracker.tui.screens.new_game import NewGameScreen
from tracker.tui.screens.warband.roster import RosterScreen


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    await pilot.pause()


async def fill(pilot, *texts):
    """Fill a form's first fields, and send it."""
    for text in texts:
        if text:
            await paste(pilot, text)
        await pilot.press("tab")
    await pilot.press("ctrl+s")


async def test_a_pasted_roster_is_previewed_with_what_is_skipped(save):
    league(save, roster=None)
    async with showing(CampaignScreen("League"), save) as pilot:
        await pilot.press("w", "p")
        await fill(pilot, files.COMPANION_TEXT)
        assert "Skipped: Dead: Ivan." in screen_text(pilot.app)
        assert anna(save).warband.models == ()
        await pilot.press("enter")
        await pilot.pause()
        shown = screen_text(pilot.app)
    assert all(text in shown for text in ("O'Brien", "Strongbox: ducats 15", "Arsenal: Shovel", "Leg Wound"))


async def test_a_broken_file_is_refused_and_the_form_stays(save, tmp_path):
    (path := tmp_path / "r.json").write_text(files.NEW_RECRUIT[:99], encoding="utf-8")
    async with showing(RosterScreen("League", league(save).id), save) as pilot:
        await pilot.press("i")
        await fill(pilot, f"'{path}'")
        assert "The JSON is broken at line 1" in screen_text(pilot.app)
        assert "Import a roster" in screen_text(pilot.app)


@pytest.mark.slow
async def test_a_model_is_hired_edited_removed_and_revived(save):
    async with showing(RosterScreen("League", league(save, roster=None).id), save) as pilot:
        await pilot.press("n")
        await fill(pilot, "Ivan[/]", "Yeoman", "30", "", "Rifle (10)")
        assert anna(save).warband.strongbox == {"ducats": 660}
        await pilot.press("enter")
        await fill(pilot, "", "", "35")
        assert (anna(save).warband.value, anna(save).warband.strongbox) == ({"ducats": 45}, {"ducats": 660})
        await pilot.press("x", "ctrl+s", "f")
        assert "Ivan[/]: dead" in screen_text(pilot.app)
        await pilot.press("1", "enter", "s")
        await fill(pilot, "20", "3", "Club (3)", "trench pilgrims")
    warband = anna(save).warband
    assert ([model.name for model in warband.models], warband.strongbox) == (
        ["Ivan[/]"],
        {"ducats": 20, "glory": 3},
    )
    assert (warband.arsenal[0].name, warband.details) == ("Club", {"faction": "Trench Pilgrims"})


async def test_a_latecomer_shares_out_experience(save):
    warbands.change(save, league(save), [Detail(name="unshared experience", value=8)])
    async with showing(RosterScreen("League", anna(save).id), save) as pilot:
        await pilot.press("e")
        await fill(pilot, "5", "4")
        assert "1 too much" in screen_text(pilot.app)
        await fill(pilot, "3")
    assert [model.experience for model in anna(save).warband.models] == [3, 4, 0, 0]
    assert anna(save).warband.details == {"unshared experience": 1}


async def test_another_systems_units_are_kept_whole(save, tmp_path):
    (tmp_path / "scenarios/own").mkdir(parents=True)
    (tmp_path / "scenarios/own/system.yaml").write_text("title: Our own", encoding="utf-8")
    campaigns.create(save, "League", "own", ["Anna"])
    async with showing(RosterScreen("League", anna(save).id), save) as pilot:
        await pilot.press("p")
        await fill(pilot, files.NINTH_AGE)
        await pilot.press("enter")
        await pilot.pause()
        shown = screen_text(pilot.app)
    assert ("25× Greybeards" in shown, "points 1320" in shown, "Post-game" in shown) == (True, True, False)


async def test_the_force_warns_without_barring_and_the_game_uses_its_models(save):
    sheet = league(save)
    giant = Model(id="g", name="Giant", base_cost={"ducats": 600})
    resting = Mark(model=sheet.warband.models[1].id, what="injuries", name="Minor Wound")
    warbands.change(save, sheet, [Recruit(model=giant), resting])
    async with showing(NewGameScreen("League", "dont-breathe", ["Anna", "Boris"]), save) as pilot:
        await pilot.press("enter", "ctrl+s")
        assert "Fill in the models of Boris." in screen_text(pilot.app)
        await fill(pilot, "9")
        shown = screen_text(pilot.app)
        assert all(text in shown for text in ("Cost 750 of 700", "Models 4 of 10", "by 50.", "Misses this"))
        await pilot.press("4", "enter")
    units = open_game(save, 1).view.sides[0].units
    assert [unit.name for unit in units if unit.state != "benched"] == ["Olga", "Ivan", "Giant"]


async def test_a_post_game_is_left_resumed_and_ends_in_the_changes_to_copy(save):
    league(save)
    paper_game(save)
    async with showing(CampaignScreen("League"), save) as pilot:
        await pilot.press("o", "enter", "enter", "3", "enter", "enter", "escape")
        assert "under way" in screen_text(pilot.app)
        await pilot.press("enter")
        assert "Does Ivan live?" in screen_text(pilot.app)
        await pilot.press("1", "enter", "2", "enter", "n", *"124", "enter", "1", "1", "enter")
        await pilot.pause()
        await pilot.press("c")
        assert "Ivan leaves the roster (dead)." in pilot.app.clipboard
        assert "Strongbox: ducats +70." in screen_text(pilot.app)
        await pilot.press("escape", "w", "enter")
        await pilot.pause()
        assert "to do" not in screen_text(pilot.app)
