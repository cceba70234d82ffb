from tests.support.games import DAY, Players, scenario
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import Setup
from tracker.service.games import try_game


def priced_game():
    """As a campaign starts it, with each model's cost."""
    costs = {"Anselm": (85, 4), "Berta": (30, 0), "Clemens": (0, 3), "Dora": (41, 0)}
    units = tuple(UnitSetup(name, values={"ducats": d, "glory": g}) for name, (d, g) in costs.items())
    setup = Setup((SideSetup("Anna", units), SideSetup("Boris", units)), DAY)
    return Players.of(try_game(scenario("great-war"), setup, 1))


def test_a_whole_game_with_costs_typed_at_the_end():
    game = Players("great-war").fill("still-fighting", standing_1=10, standing_2=5, down_2=1)
    game.fill("cost", ducats=100, glory=6).fill("cost", ducats=31, glory=1)
    game.fill("cost", ducats=45, glory=0).fill("cost").fill("cost", ducats=70).finish()
    assert game.scores == (5 + 5 + 7, (10 + 2) + (4 + 1))


def test_a_headcount_leads_to_asking_who_fell_and_known_costs_are_not_asked():
    game = priced_game().until("play").act("casualty", ["1"], ["1.2"], ["out"])
    game.fill("still-fighting", standing_1=1).until("fallen")
    assert game.options == ["1.1", "1.3", "1.4"]
    assert game.answer("fallen", ["1.1", "1.3"]).prompt.id == "confirm-result"
    assert game.scores == (0, (9 + 2) + 3 + 1)
    assert game.states(0) == ["out", "out", "out", "standing"]


def test_marked_casualties_need_no_question():
    game = priced_game().until("play", 5).act("casualty", ["2"], ["2.4"], ["out"])
    assert "The losses of Boris are worth 5 VP." in game.view.status
    assert game.fill("still-fighting").prompt.id == "confirm-result"
    assert game.scores == (5, 0)
