import pytest

from tests.support.every_secret import every_secret
from tests.support.games import Players
from tests.support.screens import screen_text
from tests.support.table import at_the_table, type_keys
from tracker.engine.seats import Seat
from tracker.service.save import Save
from tracker.tui.game import private
from tracker.tui.map.widget import BattleMap

DUDS = ["2", "5", "6", "11"]


async def click_mine(pilot, label):
    battle_map = pilot.app.screen.query_one(BattleMap)
    cells = ((x, y) for y in range(battle_map.size.height) for x in range(battle_map.size.width))
    x, y = next(
        cell
        for cell in cells
        if (at := battle_map.picture.marker_at(cell)) and (at.kind, at.label) == ("mine", label)
    )
    await pilot.click(battle_map, (x + battle_map.gutter.left, y + battle_map.gutter.top))


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_mines_are_placed_picked_and_revealed_with_the_mouse(save, size):
    game = Players(save=save).until("mine-positions")
    async with at_the_table(game, size) as pilot:
        await type_keys(pilot, "⏎")
        await click_mine(pilot, "12")
        battle_map = pilot.app.screen.query_one(BattleMap)
        cells = [(x, y) for y in range(battle_map.size.height) for x in range(battle_map.size.width)]
        await pilot.click(
            battle_map,
            next(
                c
                for c in cells
                if (at := battle_map.picture.point_at(c)) and 37 < at[0] < 40 and 28 < at[1] < 40
            ),
        )
        assert "Defender's zone: 1 (at most 4)" in screen_text(pilot.app)
        await type_keys(pilot, "⏎⏎")
        for label in DUDS:
            await click_mine(pilot, label)
        await type_keys(pilot, "⏎")
        assert game.reopen().view.secrets[0].code in screen_text(pilot.app)
        await type_keys(pilot, "⏎ssm")
        await click_mine(pilot, "11")
        await click_mine(pilot, "12")
        await type_keys(pilot, "⏎")
    assert game.reopen().markers("mine").items() >= {"11": "dud", "12": "cloud", "2": "hidden"}.items()


async def test_an_option_is_picked_by_clicking_its_line(save):
    game = Players(save=save).until("lay-mines")
    async with at_the_table(game) as pilot:
        row = next(y for y, line in enumerate(screen_text(pilot.app).splitlines()) if "2 No" in line)
        await pilot.click(offset=(5, row))
    assert game.reopen().prompt.id == "attacker-extra"


async def test_a_look_is_behind_a_hand_over_and_covers_itself_when_left_alone(save):
    game = Players(save=save).answer("duds", DUDS)
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "k1")
        assert "Pass the laptop to Boris" in screen_text(pilot.app)
        assert "2, 5, 6, 11" not in screen_text(pilot.app)
        await type_keys(pilot, "⏎")
        assert "2, 5, 6, 11" in screen_text(pilot.app)
        await left_alone(pilot)
        assert "Covered" in screen_text(pilot.app)
        await type_keys(pilot, "⏎")
        assert "Boris looked at the secret" in screen_text(pilot.app)


async def left_alone(pilot):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(private, "IDLE_SECONDS", 0.001)
        pilot.app.screen.wait_again()
    for _wait in range(100):
        await pilot.pause(0.01)
        if isinstance(pilot.app.screen, private.Curtain):
            await pilot.pause()
            return


async def test_a_half_entered_secret_is_covered_when_left_alone_and_gone_when_abandoned(save):
    async with at_the_table(Players(save=save).until("duds")) as pilot:
        await type_keys(pilot, "⏎2 5 ")
        await left_alone(pilot)
        assert "[x]" not in screen_text(pilot.app)
        await type_keys(pilot, "⎋⏎")
        assert "0 of 4 picked" in screen_text(pilot.app)


@pytest.mark.slow
async def test_a_lock_asks_for_its_passphrase_after_a_restart_and_can_be_given_up(save):
    game = Players(save=save).until("duds")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "⏎lёж⏎ёж⏎2 5 6 11⏎")
    game.reopen().until("play").save = Save(save.path)
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "m2⏎уж⏎")
        assert "passphrase is wrong" in screen_text(pilot.app)
        await pilot.press("backspace", "backspace")
        await type_keys(pilot, "ёж⏎m3⏎")
        assert "Mine 3 is live" in screen_text(pilot.app)
    game.save = Save(save.path)
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "m5⏎⏎⏎5⏎")
    assert game.reopen().log[-2:] == ["Boris declares 5 by hand (unchecked)", "Mine 5 is a dud"]


async def test_a_crash_while_a_secret_is_entered_prints_no_secret(save, monkeypatch, capsys):
    def crash(self, command, *arguments, **more):
        picked = list(command.value)
        raise ValueError(picked)

    game = Players(save=save).until("duds")
    monkeypatch.setattr("tracker.service.play.Play.submit", crash)

    async def enter_the_duds():
        async with at_the_table(game) as pilot:
            await type_keys(pilot, "⏎2 5 6 11⏎")

    with pytest.raises(ValueError, match="'11'"):
        await enter_the_duds()
    printed = "".join(capsys.readouterr())
    assert "ValueError" in printed
    assert "'11'" not in printed


@pytest.mark.slow
async def test_a_hand_a_roll_and_positions_show_only_after_the_hand_over(save):
    game = Players(every_secret(), "2", "2", save=save)
    async with at_the_table(game) as pilot:

        async def after(keys):
            await type_keys(pilot, keys)
            await pilot.pause()
            return screen_text(pilot.app)

        assert "Ploy " not in await after("⏎")
        assert "Ploy " in await after("⏎")
        assert game.reopen().view.secrets[0].code in await after("⏎")
        assert game.reopen().log[-1] == "Ploys: Boris looked at the cards"
        rolled = await after("⏎⏎⏎")
        faces = game.reopen().play.own_answers(Seat("2"))["fuse"]
        assert f"{' '.join(map(str, faces))} → {sum(faces)}" in rolled
        await after("⏎⏎" + "ss" + "⏎⏎⏎")
        game.reopen()
        assert list(game.play.own_answers(Seat("2"))["nests"]) == ["1", "2"]
        assert [marker.at for marker in game.view.markers] == [None] * 5


@pytest.mark.slow
async def test_the_map_of_a_secret_placing_covers_itself(save):
    game = Players(every_secret(), "2", "2", save=save).until("nests")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "⏎⏎")
        entry = pilot.app.screen_stack[-2]
        await pilot.press("right")
        entry.cover()
        await pilot.pause()
        assert "Inches from the edges" in screen_text(pilot.app)
        entry.cover()
        await pilot.pause()
        assert "Pass the laptop to Boris." in screen_text(pilot.app)
        await type_keys(pilot, "⎋")
        await pilot.pause()
        assert entry not in pilot.app.screen_stack
        assert "Inches from the edges" not in screen_text(pilot.app)
