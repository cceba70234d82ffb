from tests.support.games import Players
from tests.support.screens import screen_text, showing
from tests.support.table import at_the_table, prompt_text, type_keys
from tracker.tui import routes
from tracker.tui.screens.home import HomeScreen


def row_with(app, word):
    return next(line for line in screen_text(app).splitlines() if word in line)


async def test_a_helper_from_the_home_screen_with_live_odds_and_typed_dice(save):
    async with showing(HomeScreen(), save) as pilot:
        await type_keys(pilot, "rстрем")
        assert "›Swiftstride" in screen_text(pilot.app)
        await pilot.press("ctrl+u")
        await type_keys(pilot, "success⏎")
        assert "41.7% 5/12 █" in " ".join(row_with(pilot.app, "Failure").split())
        await type_keys(pilot, "-1")
        assert "68.1%" in row_with(pilot.app, "Failure")
        await pilot.press("up", "enter")
        await type_keys(pilot, "637⏎")
        assert "shows 1 to 6, not 7" in prompt_text(pilot.app)
        await type_keys(pilot, "634⏎")
        assert prompt_text(pilot.app).endswith("3D6kl2 gives 6 3 4 → 7 (real dice) Success")
        await type_keys(pilot, "⏎⏎⏎")
        assert "3D6kl2" in prompt_text(pilot.app)
        assert "rolled by the app" in prompt_text(pilot.app)


async def test_dice_in_the_search_box_show_their_odds(save):
    async with showing(HomeScreen(), save) as pilot:
        await type_keys(pilot, "r2d6>7")
        assert "41.7%" in row_with(pilot.app, "Yes")


async def test_a_bad_input_is_named_and_what_was_typed_survives_a_change_of_language(save):
    async with showing(HomeScreen(), save) as pilot:
        await type_keys(pilot, "rdive⏎9")
        assert "Enter a whole" in screen_text(pilot.app)
        await pilot.press("backspace", "2", "f2")
        assert "Бонус за пикирование: +1" in screen_text(pilot.app)


async def test_an_injury_in_a_game_is_logged_and_applied(save):
    game = Players("dont-breathe", "Ivan[/], 4", "4", save=save).until("play")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "i1⏎⏎44⏎")
        assert prompt_text(pilot.app).endswith("Down: +1 blood marker")
        await type_keys(pilot, "⏎")
        assert "Ivan[/] is now Down Ivan[/] has 1 blood marker" in prompt_text(pilot.app)
        await type_keys(pilot, "hinjury⏎1⏎⏎66⏎⎋")
        assert "Play the turn" in prompt_text(pilot.app)
    assert (game.reopen().log[-1], game.states(0)[0]) == ("The model is Out of Action", "down")


async def test_an_attack_asks_only_what_has_a_choice_and_is_applied_with_one_key(save):
    game = Players("fields-of-glory", "Ivan[/]", "Moth, Vexis", save=save).until("play")
    async with at_the_table(game) as pilot:
        await pilot.app.push_screen(routes.attack(game.play, "2.1"))
        await type_keys(pilot, "2")
        assert prompt_text(pilot.app).startswith("Fight → Ivan[/]")
        assert "41.7%" in row_with(pilot.app, "Miss")
        await type_keys(pilot, "⏎44⏎")
        assert "27.8%" in row_with(pilot.app, "Out of Action")
        await type_keys(pilot, "44⏎⏎")
    assert game.reopen().states(0) == ["down"]
