"""The figures are worked out by hand from the file's rules."""

import pytest

from tests.support.story import StoryClub
from tests.support.warbands import ROSTER
from tracker.engine.commands import Answer
from tracker.i18n import speaking
from tracker.service.campaign import post_game, warbands
from tracker.service.story import stories

PLAYERS = "Anna", "Boris", "Clara", "Dmitri"


@pytest.fixture
def club(tmp_path):
    club = StoryClub(tmp_path / "club.sqlite").begin("the-drowned-parishes", PLAYERS)
    with club.save:
        yield club


def fight(club, place, first, second, draw=False, answers=None):
    """A paper game, which the first player wins."""
    scenario = next(each.scenario for each in club.view.holdings if each.id == place)
    game_id = club.result(scenario, stake=place, **{first: 5, second: 5 if draw else 2})
    club.play_scenes(answers)
    return game_id


def choices(club, *names):
    """Who names the place at this table, and from which."""
    offers = stories.offers(club.season, [club.season.player_named(name).id for name in names])
    return {offer.chooser for offer in offers}, {offer.stake for offer in offers}


def fortified(club):
    return {place.id for place in club.view.holdings if place.values[0].value}


def test_a_season_with_two_laptops_and_a_corrected_game(club, tmp_path):
    fight(club, "sluice", "Anna", "Boris")
    fight(club, "abbey", "Clara", "Dmitri")
    other = StoryClub(tmp_path / "other.sqlite")
    with other.save:
        other.take(club)
        fight(club, "dyke", "Anna", "Clara")
        fight(other, "pits", "Boris", "Dmitri")
        club.take(other)
        other.take(club)
        assert other.holders == club.holders

    pits = club.season.games[-1].id
    club.correct_story(pits, Boris=2, Dmitri=5)
    assert club.holders["pits"] == ["Boris"]
    club.correct_story(pits, "redo")
    club.play_scenes({"dug-in": ["dyke"]})
    assert club.holders == {"sluice": ["Anna"], "dyke": ["Anna"], "abbey": ["Clara"], "pits": ["Dmitri"]}
    assert (club.open, fortified(club)) == (["winter-war"], {"dyke", "abbey", "pits"})

    assert choices(club, "Anna", "Dmitri") == ({"Dmitri"}, {"beacon", "fen"})
    fight(club, "fen", "Dmitri", "Anna")
    fight(club, "abbey", "Clara", "Boris")
    # Boris has less land, but he has had his challenge.
    assert choices(club, "Anna", "Boris") == ({"Anna"}, {"halt", "market", "battery"})
    fight(club, "battery", "Anna", "Boris")
    assert choices(club, "Clara", "Dmitri") == ({"Clara"}, {"market", "graves"})
    fight(club, "graves", "Clara", "Dmitri", draw=True)
    fight(club, "battery", "Anna", "Clara")
    fight(club, "pits", "Boris", "Dmitri")
    fight(club, "abbey", "Anna", "Clara")
    fight(club, "pits", "Boris", "Dmitri", draw=True)

    annas = {place: ["Anna"] for place in ("sluice", "dyke", "battery", "abbey")}
    assert (club.holders, fortified(club)) == (
        annas | {"pits": ["Boris"], "fen": ["Dmitri"]},
        {"dyke", "battery"},
    )
    assert (club.view.ending.id, club.view.ending.winners) == ("margrave", ("Anna",))
    # A win is 15, a draw 10 and a loss 7.
    # Anna had the Dyke for five games and the Battery for three, and takes every award.
    assert club.points == {
        "Anna": 5 * 15 + 7 + 5 * 1 + 3 * 2 + (15 + 6 + 4 + 2),
        "Boris": 15 + 10 + 4 * 7,
        "Clara": 2 * 15 + 10 + 3 * 7,
        "Dmitri": 2 * 15 + 2 * 10 + 2 * 7,
    }
    # Anna had the Sluice for six games. Boris had the moneylenders' 50, and the Pits for two.
    # Dmitri had the Pits for three and the Fen for four.
    assert [club.ducats(name) - 700 for name in PLAYERS] == [6 * 20, 50 + 2 * 30, 0, 3 * 30 + 4 * 10]
    assert club.sheet("Dmitri").warband.strongbox["glory"] == 4


def test_a_latecomer_joins_the_winter_war_and_may_challenge_anywhere(club):
    for place in ("abbey", "granary", "fen", "pits"):
        fight(club, place, "Anna", "Boris")
    club.join("Egor")
    assert club.open == ["winter-war"]
    chooser, places = choices(club, "Anna", "Egor")
    assert (chooser, len(places)) == ({"Egor"}, 12)


def test_the_chronicle_tells_of_each_place_in_the_readers_language(club):
    fight(club, "beacon", "Anna", "Boris")
    assert club.view.chronicle[-1].closing_text.endswith("The keeper asks them to wipe their boots.")
    with speaking("ru"):
        told = club.view.chronicle[-1]
    assert told.text.startswith("Смотритель никуда не уезжал")
    assert told.closing_text == "Anna втыкает флаг в ил. Смотритель просит вытирать ноги."


def test_a_holder_defends_behind_walls_and_the_abbey_steadies_morale(club):
    fight(club, "abbey", "Anna", "Boris")
    fight(club, "granary", "Anna", "Clara")
    fight(club, "fen", "Dmitri", "Boris")
    fight(club, "pits", "Dmitri", "Clara", answers={("Anna", "dug-in"): ["granary"]})

    # Outside the campaign the bigger warband would attack.
    game = club.battle("supply-raid", "Anna", "Boris", forces=("12", "9"), stake="granary").until("play")
    assert [(side.role, side.score) for side in game.view.sides] == [("defender", 2), ("attacker", 0)]
    game.fill("standing", standing_1=1, standing_2=1)
    dice = {}
    while len(dice) < 2:
        prompt = game.until("morale").prompt
        dice[prompt.side] = prompt.notation
        game.send(Answer(prompt.example))
    assert dice == {"Anna": "3D6kh2", "Boris": "2D6"}


def test_the_market_and_the_manor_pay_in_the_post_game(club):
    club.edit("Anna", *club.sheet("Anna").merged(warbands.read_roster(ROSTER, "trench-crusade")).changes)
    fight(club, "market", "Anna", "Boris")
    fight(club, "manor", "Anna", "Clara")
    game_id = fight(club, "dyke", "Anna", "Dmitri")
    post_game.waive(club.save, club.sheet("Anna"), club.season.games[:2])
    before = club.ducats("Anna")

    steps = club.post_game("Anna", game_id).until("manor-guest")
    guests = {option.label: option.id for option in steps.prompt.options}
    steps.answer("manor-guest", [guests["Pyotr"]]).answer("market-day", [4]).skip("exploration").finish()

    assert (set(guests), club.ducats("Anna") - before) == ({"Olga", "Pyotr"}, 40)
    # Each ELITE model gains 1 for taking part.
    assert [model.experience for model in club.sheet("Anna").warband.models] == [1, 2, 0, 0]
    assert "market-day" not in asked_of(club.post_game("Dmitri", game_id))


def asked_of(steps):
    asked = []
    while prompt := steps.prompt:
        asked.append(prompt.id)
        steps.send(Answer(prompt.example))
    return asked
