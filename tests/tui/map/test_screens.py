from dataclasses import replace

from tests.support.maps import BATTLEFIELD, MINES
from tests.support.screens import screen_text, showing
from tracker.tui.map.placement import PlacementScreen
from tracker.tui.map.screen import MapScreen
from tracker.tui.map.widget import BattleMap

SUGGESTED = {marker.label: marker.at for marker in MINES}


def review(positions):
    inside = sum(10 <= x <= 30 for x, _y in positions.values())
    return [f"{inside} in the area"], ["A mine has strayed."] if inside < 12 else []


def placing():
    return PlacementScreen("Lay the mines", BATTLEFIELD, MINES, review)


def offset_of(screen, at):
    picture = screen.query_one(BattleMap).picture
    column, row = picture.projection.cell(at)
    return picture.corner[0] + column, picture.corner[1] + row


async def test_the_full_map_measures_from_the_edge_that_it_is_turned_to():
    async with showing(screen := MapScreen(BATTLEFIELD)) as pilot:
        assert "B1 Bunker 43″ 15″" in " ".join(screen_text(pilot.app).split())
        await pilot.press("t")
        assert "B1 Bunker 33″ 43″" in " ".join(screen_text(pilot.app).split())
        assert "─ Anna · West ─" in screen_text(pilot.app)

        battle_map = screen.query_one(BattleMap)
        drawn = battle_map.picture
        battle_map.show(replace(BATTLEFIELD), screen.table.current)
        assert battle_map.picture is drawn

        await pilot.press("t", "escape")
        assert pilot.results == ["east"]


async def test_arrows_move_a_marker_the_way_they_point_however_the_map_is_turned():
    async with showing(placing()) as pilot:
        await pilot.press("right", "shift+up", "1", "2", "t", "up", "left", "enter")
        assert pilot.results == [SUGGESTED | {"1": (15, 42.5), "12": (27, 7)}]


async def test_a_typed_position_is_checked_and_a_broken_limit_is_explained():
    async with showing(placing()) as pilot:
        await pilot.press("tab", "p", *"50 3", "enter")
        assert "off the table" in screen_text(pilot.app)
        await pilot.press("ctrl+u", *"4,5 3", "enter")
        assert "11 in the area" in screen_text(pilot.app)
        assert "✗ A mine has strayed." in screen_text(pilot.app)
        assert "4.5″" in screen_text(pilot.app)
        await pilot.press("enter")
        assert pilot.results == []
        await pilot.press("escape", "s", "enter")
        assert pilot.results == [SUGGESTED]


async def test_the_mouse_picks_drops_and_drags():
    async with showing(screen := placing(), size=(120, 40)) as pilot:
        await pilot.click(BattleMap, offset_of(screen, SUGGESTED["5"]))
        assert screen.positions == SUGGESTED
        await pilot.click(BattleMap, offset_of(screen, (12, 24)))
        await pilot.mouse_down(BattleMap, offset_of(screen, SUGGESTED["9"]))
        await pilot.hover(BattleMap, offset_of(screen, (28, 12)))
        await pilot.mouse_up(BattleMap, offset_of(screen, (28, 12)))
        await pilot.hover(BattleMap, offset_of(screen, (2, 2)))
        for label, (x, y) in {"5": (12, 24), "9": (28, 12)}.items():
            assert abs(screen.positions[label][0] - x) <= 0.5
            assert abs(screen.positions[label][1] - y) <= 1


async def test_players_may_do_without_positions():
    async with showing(placing()) as pilot:
        await pilot.press("n")
        assert pilot.results == [{}]
