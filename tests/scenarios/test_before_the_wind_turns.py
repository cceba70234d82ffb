"""Anna leads the Column and Boris the Garrison. The figures are worked out by hand from the file's rules."""

import pytest

from tests.support.story import StoryClub
from tracker.engine.commands import StartAction
from tracker.errors import TrackerError

ROADS = {"train": "armoured-train", "tower": "the-high-ground"}
ANNA, BORIS, DRAW = {"Anna": 5, "Boris": 1}, {"Anna": 1, "Boris": 5}, {"Anna": 3, "Boris": 3}
# Boris has more models, so outside the story he would attack.
FORCES = "16", "18"


@pytest.fixture
def club(tmp_path):
    club = StoryClub(tmp_path / "club.sqlite").begin("before-the-wind-turns")
    club.play_scenes({("Anna", "goal"): "rubble", ("Boris", "goal"): "hoard"})
    with club.save:
        yield club


def demolished(*numbers):
    return {f"bunker-{number}": number in numbers for number in (1, 2, 3, 4)}


def march(club, raid, road, second, column="nothing", garrison="nothing"):
    """The two games before the ridge. The raid leaves the Column 2 supplies and the Garrison 3."""
    club.result("supply-raid", outcome={"caches": 2}, **raid)
    club.play_scenes({"next-chapter": [road]})
    club.result(ROADS[road], **second)
    club.play_scenes({"column-spends": column, "garrison-spends": garrison})


def on_the_ridge(club):
    return club.battle("dont-breathe", forces=FORCES)


def labels(game, kind, state):
    return [label for label, own in game.markers(kind).items() if own == state]


def demolish(game, bunker):
    game.send(StartAction("place-charge")).answer("charged-bunker", [bunker])
    game.act("detonate-charge", [bunker])


@pytest.mark.slow
def test_a_season_with_a_corrected_raid_and_two_laptops(club, tmp_path):
    raid = club.result("supply-raid", outcome={"caches": 4}, Anna=3, Boris=8)
    club.play_scenes({"next-chapter": ["train"]})
    assert (club.open, club.value("fresh-troops", "garrison")) == (["train"], 1)

    club.correct_story(raid, Anna=9, Boris=8)
    (divergence,) = club.view.divergences
    assert "It would have ended with “The map is stolen”, not “The raid is beaten off”." in divergence.lines
    club.correct_story(raid, "rewind")
    club.play_scenes({("Boris", "next-chapter"): ["tower"]})
    assert club.open == ["tower"]
    assert (club.value("known-duds", "column"), club.value("fresh-troops", "garrison")) == (1, 0)
    # One to start with, and one for each two caches: four were destroyed and two saved.
    assert (club.value("supplies", "column"), club.value("supplies", "garrison")) == (3, 2)

    other = StoryClub(tmp_path / "other.sqlite")
    with other.save:
        other.take(club)
        other.result("the-high-ground", **BORIS)
        other.play_scenes({"column-spends": "carts", "garrison-spends": "stokers"})
        club.post_game("Anna", raid).answer("salvage", [6]).finish()
        club.take(other)
        other.take(club)
        assert other.view == club.view
    # The Column: 3, less 3 for the carts, and 1 of salvage. The Garrison: 2, and 1 from the tower, less 3.
    assert (club.value("supplies", "column"), club.value("supplies", "garrison")) == (1, 0)

    club.result("dont-breathe", outcome=demolished(1, 3), **BORIS)
    club.play_scenes()
    club.result("dont-breathe", outcome=demolished(2), **DRAW)
    club.play_scenes()

    view = club.view
    assert view.done == ("raid", "tower", "eve", "assault", "second-wave")
    assert (view.ending.id, view.ending.winners, view.divergences) == ("empty-town", (), ())
    assert {id: club.value(id) for id in demolished()} == demolished(1, 2, 3)
    assert club.holders == {"town": ["column"], "tower": ["garrison"], "ridge": ["garrison"]}
    # A win is 15, a draw 10 and a loss 7. Anna's goal brings 8 and her carts 5. Boris has no hoard.
    assert club.points == {"Anna": 15 + 7 + 7 + 10 + 8 + 5, "Boris": 7 + 15 + 15 + 10}


def test_the_second_player_gets_the_other_faction(tmp_path):
    club = StoryClub(tmp_path / "club.sqlite").begin("before-the-wind-turns")
    with club.save:
        assert club.play_scenes({"allegiance": ["garrison"]}).count("allegiance") == 1
        assert [player.faction_id for player in club.view.players] == ["garrison", "column"]


def test_the_column_raids_and_the_board_says_how_many_caches_it_burnt(club):
    game = club.battle("supply-raid", forces=FORCES).until("play")
    assert [side.role for side in game.view.sides] == ["attacker", "defender"]
    game.answer("caches-destroyed", 5).finish()
    assert "outcome" not in club.play_scenes()
    assert (club.value("supplies", "column"), club.value("supplies", "garrison")) == (1 + 2, 1 + 0)


def test_a_won_raid_tells_the_attacker_one_dud(club):
    march(club, ANNA, "train", DRAW)
    game = on_the_ridge(club).answer("suspects", ["4", "7", "9"])
    assert (game.prompt.side, game.options) == ("Boris", ["4", "7", "9"])
    game.answer("told-dud", ["7"])
    assert (game.prompt.secret, game.prompt.least, "7" in game.options) == (True, 3, False)
    game.answer("duds", ["2", "9", "11"]).until("play")

    assert labels(game, "mine", "dud") == ["7"]
    assert "Duds: 3 of the 11 hidden mines." in game.view.status
    game.act("reveal-mine", ["4", "9"])
    assert (labels(game, "mine", "dud"), labels(game, "mine", "cloud")) == (["7", "9"], ["4"])


def test_nothing_public_depends_on_the_other_duds_or_on_the_goals(tmp_path):
    def seen(goal, duds):
        club = StoryClub(tmp_path / f"{goal}.sqlite").begin("before-the-wind-turns")
        with club.save:
            club.play_scenes({"goal": goal})
            march(club, ANNA, "train", DRAW)
            game = on_the_ridge(club).answer("told-dud", ["1"]).answer("duds", duds).until("play")
            view = game.view
            return club.view, game.log, view.markers, view.status, view.prompt.text, game.play.rules()

    assert seen("hoard", ["2", "3", "4"]) == seen("rubble", ["5", "8", "12"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("raid", "tower", "spending", "told", "secret"),
    [
        (BORIS, DRAW, {}, 0, 4),
        (ANNA, DRAW, {"garrison": "dig"}, 0, 4),
        (ANNA, ANNA, {"column": "deserter"}, 3, 1),
        (ANNA, BORIS, {}, 1, 2),
    ],
)
def test_the_map_the_tower_and_the_stores_settle_the_duds(club, raid, tower, spending, told, secret):
    march(club, raid, "tower", tower, **spending)
    game = on_the_ridge(club).until("duds")
    assert (len(labels(game, "mine", "dud")), game.prompt.least, game.prompt.most) == (told, secret, secret)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("raid", "train", "garrison", "extra"),
    [(ANNA, DRAW, "nothing", [0, 0]), (BORIS, ANNA, "nothing", [1, 1]), (BORIS, BORIS, "stokers", [0, 3])],
)
def test_a_lost_raid_the_train_and_the_stokers_bring_reinforcements(club, raid, train, garrison, extra):
    march(club, raid, "train", train, garrison=garrison)
    game = on_the_ridge(club).answer("attacker-extra", [1]).answer("reinforcements", [2]).until("play")
    standing = [game.states(side).count("standing") for side in (0, 1)]
    assert standing == [7 + 2 + extra[0], 6 + 2 + extra[1]]


@pytest.mark.parametrize(
    ("conceding", "chapter", "roles"),
    [
        ("1", "second-wave", ["attacker", "defender"]),
        pytest.param("2", "counterattack", ["defender", "attacker"], marks=pytest.mark.slow),
    ],
)
def test_demolished_bunkers_stay_demolished_and_score_once(club, conceding, chapter, roles):
    march(club, BORIS, "tower", DRAW)
    game = on_the_ridge(club).until("play")
    demolish(game, "3")
    game.act("concede", [conceding], "concede").finish()
    assert "outcome" not in club.play_scenes()
    assert club.open == [chapter]

    game = on_the_ridge(club).until("old-ruins")
    assert game.prompt.text == "Demolished in the last battle: 3. Leave rubble there."
    game.until("play")
    assert labels(game, "bunker", "intact") == ["1", "2", "4"]
    assert [side.role for side in game.view.sides] == roles
    # Only the Garrison, attacking its own mines, knows a dud.
    assert len(labels(game, "mine", "dud")) == (chapter == "counterattack")
    with pytest.raises(TrackerError, match="Only 3 bunkers are left"):
        game.answer("bunkers", {"attacker": 2, "defender": 2})
    assert game.scores == (0, 0)


def test_the_fourth_bunker_ends_the_story_at_once(club):
    march(club, ANNA, "train", ANNA)
    club.result("dont-breathe", outcome=demolished(1, 2, 3, 4), **ANNA)
    club.play_scenes()
    assert (club.view.ending.id, club.view.ending.winners) == ("crater", ())
    assert club.points == {"Anna": 3 * 15, "Boris": 3 * 7}
