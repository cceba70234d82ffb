from tests.support.screens import screen_text, showing
from tests.support.workbooks import xlsx
from tracker.service.campaign import campaigns, warbands
from tracker.tui.screens.campaign.overview import CampaignScreen
from tracker.tui.screens.warband.importing import RosterImport


async def test_unknown_headings_lead_to_the_sheet_and_its_columns(save, tmp_path):
    campaigns.create(save, "League", "trench-crusade", [])
    rows = [["Red", "Blue", "Score", "Pitch"], ["Ida", "Jo", "1-2", "wet"]]
    (file := tmp_path / "cup.xlsx").write_bytes(xlsx(Notes=[["Hello", "all"]], Cup=rows))
    async with showing(CampaignScreen("League"), save) as pilot:
        await pilot.press("i")
        pilot.app.focused.value = str(file)
        await pilot.press("ctrl+s", "enter")
        assert "Which column holds what?" in screen_text(pilot.app)
        await pilot.press("right", "enter", "enter", "right", "right", "ctrl+s")
        assert "Column D (Pitch): not read." in screen_text(pilot.app)
        await pilot.press("enter")
        await pilot.app.workers.wait_for_complete()
    [game] = campaigns.load(save, "League").games
    assert [(side.name, side.score) for side in game.sides] == [("Ida", 1), ("Jo", 2)]


async def test_a_rosters_encoding_and_columns_can_be_chosen(save, tmp_path):
    campaigns.create(save, "League", "trench-crusade", ["Ida"])
    (file := tmp_path / "band.csv").write_bytes("Kto;Ducats\nPaweł;40\n".encode("cp1250"))
    async with showing(CampaignScreen("League"), save) as pilot:
        await pilot.app.push_screen(
            RosterImport(save, warbands.sheet_of(save, "League", "Ida")).import_file()
        )
        await pilot.pause()
        pilot.app.focused.value = str(file)
        await pilot.press("down", "down", *["right"] * 4, "ctrl+s", "right", "ctrl+s", "enter")
    assert [model.name for model in warbands.sheet_of(save, "League", "Ida").warband.models] == ["Paweł"]
