from tests.support.games import Players
from tests.support.screens import screen_state
from tests.support.table import at_the_table, type_keys


async def test_repainting_the_changed_lines_gives_the_same_screen_as_repainting_all(save):
    async with at_the_table(Players(save=save).until("play")) as pilot:
        for key in "m4⏎nx⏎⏎u":
            before = screen_state(pilot.app)
            await type_keys(pilot, key)
            in_part = screen_state(pilot.app)
            for widget in pilot.app.screen.query("*"):
                widget.refresh()
            await pilot.pause()
            assert before != in_part == screen_state(pilot.app)
