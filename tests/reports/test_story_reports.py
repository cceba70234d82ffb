"""A story's map and chronicle, as the reports draw them."""

from itertools import combinations
from random import Random

import pytest
from rich.cells import cell_len

from tests.support.laptops import NAME
from tests.support.marches import marches
from tests.support.story import StoryClub
from tracker.campaign.story.story_view import HoldingView, StoryView
from tracker.reports.formats import formats_of
from tracker.reports.game import GameReport
from tracker.reports.holdings_map import map_of
from tracker.reports.holdings_text import TextMap
from tracker.reports.season import SeasonReport
from tracker.service.story import scenes


def board_of(places, links=(), holders=None):
    """`places` has each one's cell, or None, by its title."""
    holdings = tuple(
        HoldingView(
            id=id,
            title=id,
            text="",
            holders=(held := tuple((holders or {}).get(id, ()))),
            at=at,
            scenario=None,
            links=tuple(other for other in places if {id, other} in map(set, links)),
            values=(),
            at_stake=False,
            holder_ids=held,
        )
        for id, at in places.items()
    )
    return map_of(StoryView("", "", (), (), (), (), (), holdings, None))


def test_holders_and_links_can_be_read_without_colour():
    places = {"Ford": (3, 5), "Mill": (7, 5), "Wood": (3, 6), "Keep": (7, 6)}
    links = [("Ford", "Mill"), ("Ford", "Wood"), ("Ford", "Keep"), ("Wood", "Mill")]
    board = board_of(places, links, {"Ford": ["Anna"], "Keep": ["Anna", "Boris"]})
    assert str(TextMap(board, 26, 10)).splitlines() == [
        "┏━━━━━━━━━━┓  ╭──────────╮",
        "┃   Ford   ┃──│   Mill   │",
        "┃          ┃  │          │",
        "┗━ ● Anna ━┛  ╰──────────╯",
        "      │     ╲╱",
        "      │     ╱╲",
        "╭──────────╮  ┏━━━━━━━━━━┓",
        "│   Wood   │  ┃   Keep   ┃",
        "│          │  ┃          ┃",
        "╰──────────╯  ┗━━ ● ■ ━━━┛",
    ]


def test_a_link_that_would_pass_through_a_place_is_a_letter_on_both_ends():
    board = board_of({"A": (0, 0), "B": (1, 0), "C": (2, 0)}, ["AC"])
    assert (board.lines, board.far_links) == ((), ("a: A – C",))
    assert [place.letters for place in board.places] == ["a", "", "a"]


@pytest.mark.parametrize("seed", range(30))
def test_any_twelve_places_have_a_box_each_and_every_link_is_shown(seed):
    random = Random(seed)
    titles = [f"{number} {random.choice(['', '城 下 町' * 4, 'Затонувшая часовня'])}" for number in range(12)]
    places = {title: random.choice([None, (random.randrange(4), random.randrange(3))]) for title in titles}
    links = random.sample(list(combinations(titles, 2)), 15)
    board = board_of(places, links)
    assert len({place.cell for place in board.places}) == 12
    assert len(board.lines) + len(board.far_links) == 15
    lines = str(TextMap(board, 78, 17)).splitlines()
    assert len(lines) <= 17
    assert max(map(cell_len, lines)) <= 78
    assert "".join(lines).count("╭") == 12


def test_places_with_no_cell_are_put_next_to_their_links():
    assert board_of(dict.fromkeys("ABCDEFGHI"), ["AI", "CG", "BH"]).far_links == ()


@pytest.fixture
def club(tmp_path):
    club = marches(StoryClub(tmp_path / "club.sqlite"), ["<b>Anna```"])
    yield club
    club.save.close()


def play(club, stake, anna, boris):
    game = club.result(
        "ambush" if stake == "wood" else "fight",
        "grab",
        stake,
        {"loot": 1},
        **{"<b>Anna```": anna, "Boris": boris},
    )
    club.play_scenes()
    return game


def test_the_seasons_report_tells_the_story_and_a_games_has_the_map_as_it_left_it(club):
    first = play(club, "ford", 1, 2)
    play(club, "mill", 2, 1)
    play(club, "wood", 2, 1)
    formats = formats_of(SeasonReport(club.save, NAME))
    html, markdown = formats["html"].make(), formats["md"].make()
    for text in (html, markdown):
        for told in ("Two houses", "The swords go back", "The campaign is won by Boris", "Richest", "Miser"):
            assert told in text
    assert "<title>Mill: &lt;b&gt;Anna```</title>" in html
    assert "<b>Anna" not in html
    assert [line for line in markdown.splitlines() if line.lstrip().startswith("```")] == ["```"] * 2
    after_first = formats_of(GameReport(club.save, first))["html"].make()
    assert "<title>Ford: Boris</title>" in after_first
    assert "<title>Mill: —</title>" in after_first


def test_no_report_shows_a_goal_that_is_sealed(club):
    for report in (
        SeasonReport(club.save, NAME),
        GameReport(club.save, scenes.goal_log(club.save, NAME, "Boris")),
    ):
        for form in formats_of(report).values():
            assert "miser" not in form.make().lower()
    assert not report.document().context[-1].startswith("Game")
