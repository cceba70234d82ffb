import math

import pytest

from tests.support.authoring import duel
from tests.support.games import Players
from tracker.engine.commands import Answer
from tracker.engine.geometry import wholly_within
from tracker.errors import TrackerError


def layout(in_mine_area, elsewhere=(38, 0)):
    x, y = elsewhere
    return {str(n): [20, 3 * n] if n <= in_mine_area else [x, y + n] for n in range(1, 13)}


def test_eight_in_the_mine_area_and_four_in_the_defenders_zone_is_legal():
    game = Players().answer("mine-positions", layout(8))
    assert [marker.at for marker in game.view.markers if marker.kind == "mine"][7:9] == [(20, 24), (38, 9)]


@pytest.mark.parametrize(
    ("positions", "cause"),
    [
        (layout(7), "at least 8 must be wholly inside, not 7.*at most 4 may be inside, not 5"),
        (layout(11, (5, 0)), "Marker 12 must be wholly inside"),
        (layout(11, (30, 0)), "Marker 12 must be wholly inside"),
        (layout(11, (38, 40)), "Marker 12 is off the table"),
        ({"1": [20, 20]}, "a position for each of: 2, 3"),
        (layout(12) | {"3": "here"}, "two numbers"),
        (layout(12) | {"3": [float("nan"), 1]}, "two numbers"),
    ],
)
def test_a_broken_limit_is_explained(positions, cause):
    with pytest.raises(TrackerError, match=cause):
        Players().answer("mine-positions", positions)


def test_the_limits_are_counted_as_markers_move():
    placement = Players().until("mine-positions").prompt.placement
    assert placement.review(layout(9)) == (
        ["Mine area: 9 (at least 8)", "Defender's zone: 3 (at most 4)"],
        [],
    )


def test_the_suggested_layout_is_legal():
    game = Players().until("mine-positions")
    game.send(Answer(game.prompt.default))
    spots = {marker.at for marker in game.view.markers if marker.kind == "mine"}
    assert len(spots) == 12
    assert all(10.5 <= x <= 29.5 and 0.5 <= y <= 47.5 for x, y in spots)


def test_a_bunker_can_be_moved_from_its_approximate_spot():
    game = Players().act("move-markers", "bunker:1", {"2": [35, 16]})
    assert [marker.at for marker in game.view.markers if marker.kind == "bunker"][:2] == [(34, 32), (35, 16)]


@pytest.mark.parametrize(
    ("centre", "is_inside"),
    [((3, 3), True), ((1, 1), True), ((0.9, 3), False), ((4.5, 4.5), False), ((9, 9), False)],
)
def test_wholly_within_a_polygon(centre, is_inside):
    assert wholly_within([(0, 0), (10, 0), (0, 10)], centre, 1) == is_inside


def test_suggested_craters_cover_no_marker():
    game = Players("hunt-for-heroes").answer("event-roll", [5]).answer("event", [3])
    game.answer("crater-positions", game.until("crater-positions").prompt.default)
    craters = [marker.at for marker in game.view.markers if marker.kind == "crater"]
    others = [marker.at for marker in game.view.markers if marker.kind != "crater"]
    assert (len(set(craters)), len(others)) == (6, 8)
    # A crater's radius is 2".
    assert min(math.dist(crater, other) for crater in craters for other in others) > 2


def crates_round_a_ruin(size):
    path = duel(f"""
        table: {{width: 20, depth: 20}}
        markers:
          ruin: {{title: Ruin, at: [[10, 10]], size: [{size}, {size}]}}
          crate: {{title: Crate, apart: 3}}
        setup: [{{add: crate, count: 3}}, {{id: crates, place: markers.crate}}]
    """)
    return Players(path)


def test_a_suggestion_goes_round_the_whole_of_a_piece_of_terrain():
    spots = crates_round_a_ruin(12).prompt.default.values()
    assert all(max(abs(x - 10), abs(y - 10)) > 6 for x, y in spots)


def test_a_suggestion_is_still_legal_where_other_markers_leave_no_room():
    game = crates_round_a_ruin(20)
    assert game.send(Answer(game.prompt.default)).prompt.id == "play"
