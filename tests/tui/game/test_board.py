"""The board on the game screen, by keys and by mouse."""

import pytest

from tests.support.games import Players
from tests.support.screens import screen_text
from tests.support.table import at_the_table, prompt_text, type_keys
from tracker.engine.commands import Answer, Track
from tracker.engine.seats import Seat
from tracker.i18n import set_language

ANNA, BORIS = "Ilse (elite, leader), Odo, Dorcas", "Vexis (leader), Moth"


@pytest.fixture
def game(save):
    return Players("dont-breathe", ANNA, BORIS, save=save).until("play")


def unit(game, id):
    return game.reopen().view.unit(id)


def line_with(app, text):
    return next(line for line in screen_text(app).splitlines() if text in line)


async def click_on(pilot, text, left=0):
    lines = screen_text(pilot.app).splitlines()
    y = next(y for y, line in enumerate(lines) if text in line)
    await pilot.click(offset=(lines[y].index(text) - left, y))
    await pilot.pause()


async def test_one_key_activates_or_marks_the_model_under_the_cursor(game):
    async with at_the_table(game) as pilot:
        assert "Anna · 3 to activate" in screen_text(pilot.app)
        await pilot.press("down", "space")
        assert unit(game, "1.2").trackers["activated"] is True
        await pilot.press("plus")
        assert unit(game, "1.2").trackers["blood"] == 1
        await pilot.press("equals_sign", "plus", "minus", "1", "3", "4", "0")
        assert "✓ Odo    ●● + Down" in line_with(pilot.app, "✓ Odo")
        assert "Anna · 2 to activate" in screen_text(pilot.app)
        assert "Play the turn" in prompt_text(pilot.app)


async def test_one_click_does_the_same(game):
    async with at_the_table(game) as pilot:
        await click_on(pilot, "· Moth")
        await click_on(pilot, "· Dorcas", left=-3)
        await click_on(pilot, "Blessing")
        assert unit(game, "2.2").trackers["activated"] is True
        assert (unit(game, "1.3").trackers["activated"], unit(game, "1.3").trackers["blessing"]) == (False, 1)


async def test_a_named_casualty_takes_three_keys_and_may_name_who_did_it(game):
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "c" + "Moth" + "⏎⏎")
        assert (unit(game, "2.2").state, unit(game, "2.2").felled_by) == ("out", None)
        await type_keys(pilot, "c" + "Odo" + "⏎" + "Vex" + "⏎")
        assert (unit(game, "1.2").state, unit(game, "2.1").kills) == ("out", 1)
        assert "1 kill" in line_with(pilot.app, "· Vexis")


async def test_undo_takes_back_a_slip_and_another_key_the_step_beneath_the_board(game):
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "nTea⏎")
        await pilot.press("plus", "delete")
        assert "u undoes: Ilse (Anna): Out of Action" in screen_text(pilot.app)
        await pilot.press("u", "ctrl+u")
        assert (unit(game, "1.1").state, unit(game, "1.1").trackers["blood"]) == ("standing", 1)
        assert "Note: Tea" not in game.log


async def test_a_form_keeps_its_keys_and_its_typing_while_the_board_borrows_them(game):
    async with at_the_table(game.until("trenches")) as pilot:
        await pilot.press("1", "delete", "f3", "down", "plus", "enter", "down", "3")
        assert (unit(game, "1.1").state, unit(game, "1.2").trackers["blood"]) == ("standing", 1)
        assert list(pilot.app.screen.query_one("#prompt").editor.answers.values())[:2] == ["1", "3"]


async def test_what_another_client_does_appears_at_once_and_holds_up_no_answer(game):
    async with at_the_table(game) as pilot:
        play, leave = pilot.app.host.join(game.play.id, list)
        play.submit(Track("2.1", add={"blood": 5}), seat=Seat("2"))
        await pilot.pause()
        assert "●5" in line_with(pilot.app, "· Vexis")
        game.reopen().send(Track("1.1", add={"blood": 1}))
        await pilot.press("enter")
        assert game.reopen().prompt.id != "play"
        leave()


async def test_a_card_can_be_typed_in_and_its_keywords_are_explained(game):
    async with at_the_table(game) as pilot:
        await pilot.press("tab", "e", "tab")
        await type_keys(pilot, "Maul; Keywords: HEAVY")
        await pilot.press("ctrl+s")
        assert "HEAVY  A model that carries it rolls no die" in screen_text(pilot.app)
        await pilot.press("escape")
        assert "Maul" in screen_text(pilot.app)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_cursor_stays_in_sight_among_a_hundred_models_and_through_f2(save, language):
    set_language(language)
    game = Players("pitched-battle", "100x Spear", "100x Orc", save=save)
    while game.view.phase != "turn":
        game.send(Answer(game.prompt.example))
    async with at_the_table(game) as pilot:
        await pilot.press("right", "up", "up", "f2")
        assert "›" in line_with(pilot.app, "Orc 99")


@pytest.mark.parametrize(("size", "has_map"), [((80, 24), False), ((120, 40), True)])
async def test_the_map_gives_way_to_the_board_in_a_small_window_until_a_prompt_needs_it(game, size, has_map):
    async with at_the_table(game, size) as pilot:
        assert ("Battlefield" in screen_text(pilot.app)) == has_map
        assert "? Help" in screen_text(pilot.app).splitlines()[-1]
        assert "Enter" in screen_text(pilot.app).splitlines()[-1]
        await pilot.press("m")
        assert "Battlefield" in screen_text(pilot.app)


async def test_neutral_models_get_a_column_as_they_arrive_and_lose_it_on_undo(save):
    game = Players("from-below", "2", "2", save=save).until("play")
    async with at_the_table(game.act("explode-shells", ["1"], True, [2, 5], [2])) as pilot:
        await click_on(pilot, "Hell Tick 2")
        await pilot.press("delete")
        assert "Neutrals · 1 to" in screen_text(pilot.app)
        await pilot.press("ctrl+u")
        assert "Neutrals" not in screen_text(pilot.app)


async def test_a_state_of_the_scenarios_own_has_a_key(save):
    game = Players("wyrdstone-hunt", ANNA.replace("elite, ", ""), BORIS, save=save).until("play")
    async with at_the_table(game) as pilot:
        for key, state in (("9", "stunned"), ("0", "down"), ("9", "stunned"), ("9", "standing")):
            await pilot.press(key)
            assert unit(game, "1.1").exact_state == state
