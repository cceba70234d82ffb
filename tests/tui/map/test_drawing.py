import random
import re
from dataclasses import replace

import pytest
from rich.cells import cell_len
from rich.color import Color, ColorSystem

from tests.support.maps import BATTLEFIELD, mine
from tracker.engine.map_view import MapView, ZoneView
from tracker.tui.map.legend import GROUND_COLOUR, REACH_COLOUR, ZONE_COLOURS
from tracker.tui.map.picture import Picture
from tracker.tui.map.projection import CLOCKWISE, Projection, Viewpoint

# With its frame and rulers this leaves 48 by 24 cells: an inch across, two inches down.
ONE_TO_ONE = (53, 27)


def table_lines(view, size=ONE_TO_ONE, **options):
    return str(Picture(view, size, with_legend=False, **options).ground.canvas).splitlines()


@pytest.mark.parametrize(
    ("near", "measured"), [("south", (10, 5)), ("west", (43, 10)), ("north", (62, 43)), ("east", (5, 62))]
)
def test_a_point_is_measured_from_the_viewers_left_and_near_edges(near, measured):
    viewpoint = Viewpoint(72, 48, near)
    assert viewpoint.measure((10, 5)) == measured
    assert viewpoint.locate(*measured) == (10, 5)


@pytest.mark.parametrize(
    ("near", "room", "cells"),
    [("south", (200, 12), (36, 12)), ("west", (200, 12), (16, 12)), ("south", (30, 50), (30, 10))],
)
def test_the_table_keeps_its_proportions(near, room, cells):
    projection = Projection.fit(Viewpoint(72, 48, near), *room)
    assert (projection.columns, projection.rows) == cells


def test_markers_are_drawn_to_scale():
    lines = table_lines(BATTLEFIELD)
    assert lines[3][14] == "1"
    assert lines[16][43:45] == "B1"
    trench = {(x, y) for y, line in enumerate(lines) for x, mark in enumerate(line) if mark == "═"}
    assert trench == {(x, y) for x in (33, 34) for y in (10, 11, 12, 13)}
    assert [x for x, mark in enumerate(lines[5]) if mark == "∘"] == [34, 45]


def test_zones_are_blank_bands_with_a_boundary_and_a_name():
    lines = table_lines(BATTLEFIELD)
    assert lines[-1] == " " * 10 + "▏" + " " * 19 + "▏" + " " * 17
    assert "Mine area" in lines[0][10:30]


def test_a_zone_too_narrow_for_its_name_gets_a_letter_that_the_legend_explains():
    drawn = str(Picture(replace(BATTLEFIELD, markers=()), (46, 22)).canvas)
    assert re.search(r"│ +a +▏", drawn)
    assert "a Attacker's zone" in drawn
    assert drawn.count("Mine area") == 1


def test_a_triangle_is_drawn_as_a_triangle_and_a_thin_zone_is_not_lost():
    corner = ZoneView("corner", "", ((0, 0), (48, 0), (0, 48)))
    rails = ZoneView("rails", "Rails", ((0, 47), (48, 47), (48, 47.2), (0, 47.2)))
    lines = table_lines(MapView(48, 48, (corner, rails), ()))
    assert [line.index("▏") for line in (lines[6], lines[12], lines[18])] == [13, 25, 37]
    assert "Rails" in lines[0]


@pytest.mark.parametrize("near", CLOCKWISE)
@pytest.mark.parametrize("size", [(30, 18), (38, 15), (46, 22), (34, 9), (84, 38)])
def test_the_sides_names_are_written_across_and_whole(near, size):
    drawn = str(Picture(BATTLEFIELD, size, near).canvas)
    assert "Anna" in drawn
    assert "Boris" in drawn
    assert "…" not in drawn


def test_an_arrow_tells_the_left_edge_from_the_right():
    top = str(Picture(BATTLEFIELD, (84, 38), "north").canvas).splitlines()[0]
    assert re.search("← Boris · East ─+ South ─+ Anna · West →", top)


def test_markers_with_no_position_are_listed():
    view = replace(BATTLEFIELD, markers=(mine(3, None), mine(7, None)))
    assert "Gas mine: 3 7" in str(Picture(view, (38, 15)).canvas)


@pytest.mark.parametrize("near", CLOCKWISE)
@pytest.mark.parametrize("size", [(34, 9), (43, 21), (84, 38)])
def test_no_label_hides_another(near, size):
    dice = random.Random(7)
    for spread in (0, 6, 48):
        mines = [mine(n, (dice.uniform(0, spread), dice.uniform(0, spread))) for n in range(1, 13)]
        drawn = "\n".join(table_lines(replace(BATTLEFIELD, markers=tuple(mines)), size, near=near))
        assert sorted(map(int, re.findall(r"\d+", drawn))) == list(range(1, 13))


def test_markers_that_find_no_room_are_counted():
    crowd = tuple(mine(n, (1, 1)) for n in range(100, 140))
    # Inside the frame, nine rows of eighteen cells hold four three-digit labels each.
    assert "+4 more" in str(Picture(replace(BATTLEFIELD, markers=crowd), (34, 11)).canvas)


def test_the_ground_stays_quiet_in_256_colours():
    greys = range(232, 256)
    for colour in (GROUND_COLOUR, REACH_COLOUR, *ZONE_COLOURS):
        assert Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).number in greys


def test_picks_and_the_cursor_show_without_colour():
    picture = Picture(
        BATTLEFIELD, ONE_TO_ONE, with_legend=False, cursor=("mine", "2"), picked=[("mine", "1")]
    )
    assert "[1]" in str(picture.canvas)
    assert [part.text for part in picture.canvas.segments(4) if part.style.reverse] == ["2"]


@pytest.mark.parametrize("size", [(6, 1), (34, 9), (10, 40), (120, 30)])
def test_any_name_fits_any_room(size):
    view = replace(BATTLEFIELD, edges=(("😀Ivan[/]" * 30, "south"), ("Пётр😀" * 40, "west")))
    assert {cell_len(line) for line in str(Picture(view, size).canvas).split("\n")} == {size[0]}


def test_spare_room_holds_the_legend_and_the_note():
    drawn = str(Picture(BATTLEFIELD, (100, 27)).canvas)
    for words in ("(13) Gas cloud", "Within 6″", "The bunker's place is a guess."):
        assert words in drawn


def test_a_narrow_legend_wraps_its_entries_and_keeps_those_of_markers():
    beside = [line[23:].strip() for line in str(Picture(BATTLEFIELD, (36, 12)).canvas).splitlines()]
    assert "(13) Gas cloud" in " ".join(beside)
    assert not any("…" in line for line in beside)


@pytest.mark.parametrize("near", CLOCKWISE)
def test_neighbouring_zones_leave_no_gap_at_any_size(near):
    for rows in range(9, 40):
        projection = Projection.fit(Viewpoint(48, 48, near), 200, rows)
        cells = [cell for zone in BATTLEFIELD.zones for cell in projection.polygon(zone.outline)]
        assert len(cells) == len(set(cells)) == 2 * rows * rows
