"""What has been typed at a prompt is still there after any detour."""

from dataclasses import replace

import pytest

from tests.support.games import Players
from tests.support.table import at_the_table, type_keys
from tracker.engine.commands import StartAction
from tracker.engine.prompt_view import InputView, OptionView, PromptView
from tracker.service.games import open_game
from tracker.tui.game.screen import GameScreen
from tracker.tui.prompt.inputs import InputsEditor
from tracker.tui.prompt.lists import ListEditor
from tracker.tui.prompt.panel import PromptPanel

TYPED = {"attacker": "2", "defender": "4", "shared": "0"}


def answers(pilot):
    assert isinstance(pilot.app.screen, GameScreen)
    return pilot.app.screen.query_one(PromptPanel).editor.answers


@pytest.mark.slow
@pytest.mark.parametrize(
    "detour",
    [
        "r escape",
        "v escape",
        "l escape",
        "f2",
        "f2 f2",
        pytest.param("m f2 escape", id="an action given up"),
        pytest.param("u U", id="undo and redo"),
        pytest.param("escape enter", id="the home screen"),
    ],
)
async def test_a_detour_keeps_what_was_typed(save, detour):
    async with at_the_table(Players(save=save).until("trenches")) as pilot:
        await pilot.press("2", "down", "4", *detour.split())
        assert answers(pilot) == TYPED


async def test_a_helper_that_writes_to_the_log_keeps_what_was_typed(save):
    async with at_the_table(Players(save=save).until("trenches")) as pilot:
        game = pilot.app.screen
        position = game.play.view.position
        await pilot.press("2", "down", "4", "h", "enter")
        for _step in range(6):
            if pilot.app.screen is not game:
                await pilot.press("enter")
        assert game.play.view.position > position
        assert answers(pilot) == TYPED


async def test_an_action_in_another_terminal_keeps_what_was_typed(save):
    game = Players(save=save).until("trenches")
    async with at_the_table(game) as pilot:
        await pilot.press("2", "down", "4", "l")
        open_game(save, game.play.id).submit(StartAction("reveal-mine"))
        await type_keys(pilot, "⎋⎋")
        assert answers(pilot) == TYPED


async def test_an_answer_once_given_is_no_draft_for_the_same_prompt(save):
    async with at_the_table(Players(save=save).until("play")) as pilot:
        await type_keys(pilot, "m4⏎um")
        assert not pilot.app.screen.query_one(PromptPanel).editor.typed


def test_a_line_that_was_left_alone_takes_its_new_default():
    def form(anna, boris):
        inputs = InputView("a", "Anna", "number", anna), InputView("b", "Boris", "number", boris)
        return InputsEditor(PromptView("standing", "form", "", "", {}, {}, inputs=inputs))

    old, new = form(8, 9), form(7, 6)
    old.press("5", "5")
    new.carry_on_from(old)
    assert new.answers == {"a": "5", "b": "6"}


def test_ticks_follow_their_models_when_one_leaves_the_list():
    options = tuple(OptionView(name, name) for name in ("Olga", "Ivan", "Pyotr", "Vera"))
    prompt = PromptView("down", "pick", "", "", [], [], options=options, least=0, most=4)
    old, new = ListEditor(prompt), ListEditor(replace(prompt, options=options[1:]))
    for key in "1 3":
        old.press("space" if key == " " else key, key)
    new.carry_on_from(old)
    assert new.press("enter", "").answer == ["Pyotr"]
