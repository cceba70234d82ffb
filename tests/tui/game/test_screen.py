import pytest
from textual.events import Paste

from tests.support.games import Players
from tests.support.screens import screen_text
from tests.support.table import at_the_table, prompt_text, type_keys
from tracker.engine.commands import Answer
from tracker.service.summaries import game_summary
from tracker.tui.app import TrackerApp


async def test_a_whole_game_from_the_home_screen_to_its_result(save):
    async with TrackerApp(save).run_test(size=(80, 24)) as pilot:
        app = pilot.app
        assert "save.sqlite" in screen_text(app).replace("\n ", "")
        await type_keys(pilot, "n⏎Пётр⏎12⏎Ivan[/]⏎9⏎")
        assert "Пётр 0 : 0 Ivan[/]" in screen_text(app)

        await type_keys(pilot, "33⏎")
        assert "a tie, so roll again" in prompt_text(app)
        await type_keys(pilot, "52⏎⏎16⏎⏎⏎y⏎⏎")
        assert "Pass the laptop to Ivan[/]" in screen_text(app)
        await type_keys(pilot, "⏎2 5 6 11⏎⏎3⏎⏎")

        await type_keys(pilot, "61⏎3⏎⏎m4 5⏎")
        assert "Mine 4 is live" in screen_text(app)
        assert "Mine 5 is a dud" in screen_text(app)
        await type_keys(pilot, "e⏎b1⏎2g⏎d21nmud [b]⏎")
        await type_keys(pilot, "⏎⏎1 3 1⏎")
        assert "Пётр 7 : 7 Ivan[/]" in screen_text(app)

        await type_keys(pilot, "⏎⏎⏎" * 4)
        assert "Does the game end?" in screen_text(app)
        assert "33%" in screen_text(app)
        await type_keys(pilot, "5⏎u2⏎2 1⏎")
        assert "+25 trenches" in screen_text(app)
        assert "2, 5, 6, 11" not in screen_text(app)
        await type_keys(pilot, "⏎")
        assert "Ivan[/] wins on points" in screen_text(app)
        assert "2, 5, 6, 11" in screen_text(app)
        assert "the seal matches" in screen_text(app)
    # Five turns of trenches; then a demolition, two bunkers and a deed against one bunker.
    assert [side.score for side in game_summary(save, 1).result.sides] == [5 * 5 + 2 + 8 + 1, 5 * 7 + 4]


async def test_morale_follows_from_the_counts_typed_at_the_turns_end(save):
    async with at_the_table(Players(save=save).until("standing", 3)) as pilot:
        assert "Morale is checked when they add up to 5" in prompt_text(pilot.app)
        await type_keys(pilot, " 4⏎⏎n15⏎1")
        assert "Boris is Shaken" in screen_text(pilot.app)


async def test_an_impossible_face_is_refused_and_typing_again_replaces_it(save):
    game = Players(save=save).until("attacker-extra")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "4⏎")
        assert "A D3 shows 1 to 3" in screen_text(pilot.app)
        assert "[4]" in screen_text(pilot.app)
        await type_keys(pilot, "1⏎")
        assert "Anna (up to 7)" in screen_text(pilot.app)


async def test_a_stray_enter_reveals_no_mine_and_escape_leaves_no_trace(save):
    game = Players(save=save).until("play")
    before = game.log, game.view.undo
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "m⏎13⏎⎋")
    assert (game.reopen().log, game.view.undo) == before


async def test_casualties_scores_and_conceding_under_a_russian_layout(save):
    game = Players(save=save).until("play")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "с⏎⏎")
        await pilot.press("right", "delete")
        await type_keys(pilot, "з-2⏎ забыли⏎")
        await type_keys(pilot, "ч11⏎")
    assert (sum(side.count("out") for side in game.reopen().view.sides), game.scores) == (2, (-2, 0))
    assert "Anna -2: забыли" in game.log
    assert game.view.verdict == "Boris wins: the enemy has conceded"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("r", "Forces and deployment"),
        ("f", "in reserve"),
        ("l", "Turn 1 begins"),
        ("v", "Inches from"),
        ("a", "Move markers"),
        ("?", "Blessing"),
    ],
)
async def test_each_page_is_one_key_away(save, key, expected):
    async with at_the_table(Players(save=save).until("play")) as pilot:
        await type_keys(pilot, key)
        assert expected in screen_text(pilot.app)


async def test_two_keys_switch_between_three_games(save):
    games = [Players(save=save, names=names) for names in (("A", "B"), ("C", "D"), ("E", "F"))]
    async with at_the_table(games[0]) as pilot:
        await type_keys(pilot, "t3")
        assert "E 0 : 0 F" in screen_text(pilot.app)
        await type_keys(pilot, "⏎t2")
        assert "C 0 : 0 D" in screen_text(pilot.app)
    assert [game.reopen().view.position for game in games] == [1, 1, 2]


async def test_hostile_names_stay_text_at_every_step(save):
    game = Players(
        "dont-breathe",
        "[b]x[/] (elite), 🐉 " + "m" * 150,
        "3",
        save=save,
        names=("[/]" + "Я" * 197, "🐉\x1b[2J{x}"),
    )
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "s" * 8 + "⏎⏎c")
        assert "[b]x[/]" in screen_text(pilot.app)
        await type_keys(pilot, "⎋f⎋l⎋v⎋x21⏎")
        assert "[/]ЯЯЯ" in screen_text(pilot.app)
        assert "\x1b" not in screen_text(pilot.app)
    assert game.reopen().view.result.winner == 0


async def test_a_finished_game_is_changed_by_a_correction(save):
    game = Players(save=save).finish()
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "uc")
        assert "Reason" in screen_text(pilot.app)
    assert game.reopen().view.result


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40), (160, 50)])
async def test_the_map_has_a_legend_at_every_size(save, size):
    game = Players(save=save).until("mine-positions")
    game.send(Answer(game.prompt.default)).until("play")
    async with at_the_table(game, size) as pilot:
        await type_keys(pilot, "m")
        assert "Hidden" in screen_text(pilot.app)


async def test_a_note_is_edited_in_place_takes_a_paste_and_wraps(save):
    game = Players(save=save).until("play")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "nusхd")
        await pilot.press("left", "backspace", "home", "delete", "end")
        pilot.app.post_message(Paste(" \x1b[31mmud\n" + "and rain " * 8))
        await pilot.pause()
        assert prompt_text(pilot.app).count("and rain") == 8
        await pilot.press("enter")
    assert game.reopen().log[-1] == "Note: sd mud" + " and rain" * 8


async def test_enter_leads_on_to_a_reason_that_is_still_empty(save):
    game = Players(save=save).until("play")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "p2⏎⏎missed a trench⏎")
    assert game.reopen().log[-1] == "Anna +2: missed a trench"
