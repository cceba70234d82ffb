"""Every file that ships is sound."""

import shutil
from pathlib import Path

import pytest

from tests.support.authoring import problems_in
from tracker.i18n import set_language
from tracker.scenario.library import BUILT_IN, Library
from tracker.scenario.reader import read_yaml
from tracker.service.authoring.simulation.run import play_games, summarise
from tracker.service.authoring.systems import playtest_post_game, problems_of
from tracker.service.campaign.system_files import SEQUENCE_FILE
from tracker.service.helper_list import all_listings
from tracker.service.helpers import all_cards, system_cards
from tracker.service.scenario_preview import preview_without_rules
from tracker.service.scenarios import find_scenario, outline_of, scenario_info, system_titles

SCENARIOS = list(Library().files())


@pytest.mark.parametrize(
    "file",
    [
        pytest.param(file, marks=[pytest.mark.slow] if file.parent.name == "campaigns" else [])
        for file in sorted(set(BUILT_IN.rglob("*.yaml")) - set(SCENARIOS))
    ],
    ids=lambda file: str(file.relative_to(BUILT_IN)),
)
def test_it_passes_check_without_a_warning(file):
    assert list(map(str, problems_in(file))) == []


def every_number_of_sides():
    for info in map(scenario_info, SCENARIOS):
        for sides in range(info.sides[0], info.sides[1] + 1):
            yield pytest.param(info.file, sides, id=f"{info.id}-{sides}")


@pytest.mark.parametrize("file", SCENARIOS, ids=lambda file: file.stem)
def test_a_simulated_game_finishes(file):
    program = find_scenario(str(file))
    report = summarise(program, play_games(program, range(1)))
    assert (report.finished, report.dead_ends) == (1, [])


@pytest.mark.slow
@pytest.mark.parametrize(("file", "sides"), list(every_number_of_sides()))
def test_simulated_games_all_finish_and_reach_every_step_within_300(file, sides):
    program, games = find_scenario(str(file)), []
    for game in play_games(program, range(300), cores=1, sides=sides):
        games.append(game)
        report = summarise(program, games)
        if len(games) >= 8 and not report.unreached:
            break

    assert (report.finished, report.dead_ends, report.unreached) == (len(games), [], [])


@pytest.mark.slow
@pytest.mark.parametrize("file", SCENARIOS, ids=lambda file: file.stem)
def test_the_list_gives_the_sides_and_teams_that_the_whole_file_does(file):
    listed, scenario = scenario_info(file), find_scenario(str(file)).scenario
    assert (*listed.sides, listed.teams) == (scenario.least_sides, scenario.most_sides, scenario.usual_teams)


@pytest.mark.slow
@pytest.mark.parametrize(
    "system", [id for id, at in Library().systems().items() if (at / SEQUENCE_FILE).exists()]
)
def test_300_simulated_post_games_finish_and_reach_every_step(system):
    report = summarise(*playtest_post_game(system, range(300)))

    assert (report.finished, report.dead_ends, report.unreached) == (300, [], [])


@pytest.mark.slow
def test_games_with_no_last_turn_all_finish():
    program = find_scenario("wyrdstone-hunt")

    report = summarise(program, play_games(program, range(40), cores=1))

    assert (report.finished, report.dead_ends) == (40, [])


@pytest.mark.slow
@pytest.mark.parametrize("system", Library().systems())
def test_each_whole_system_passes_check_without_a_warning(system):
    assert list(map(str, problems_of(system))) == []


@pytest.mark.parametrize(
    ("id", "has_morale"), [("great-war", False), ("relic-hunt", False), ("from-below", True)]
)
def test_a_scenario_without_morale_inherits_none_of_its_steps(id, has_morale):
    program = find_scenario(id)
    steps = {step for _path, block in program.entry_blocks() for step in program.reachable(block)}
    assert ("morale" in steps) == has_morale


@pytest.mark.slow
def test_the_quick_parser_of_built_in_files_reads_what_a_users_copy_gives(tmp_path):
    for number, file in enumerate(BUILT_IN.rglob("*.yaml")):
        own, copy = read_yaml(file), read_yaml(Path(shutil.copy(file, tmp_path / f"{number}.yaml")))
        assert own == copy
        assert [at.line for at in own.origins.values()] == [at.line for at in copy.origins.values()]


@pytest.mark.parametrize("file", SCENARIOS, ids=lambda file: file.stem)
def test_the_picker_shows_what_the_whole_scenario_would(file):
    program = find_scenario(str(file))
    set_language("ru")
    assert preview_without_rules(outline_of(file)) == preview_without_rules(program)
    assert scenario_info(file).titles == program.in_every_language(program.scenario.title)


def test_the_list_of_helpers_shows_what_the_whole_cards_say():
    set_language("ru")
    whole = [card.listing for system in system_titles() for card in system_cards(system)]
    assert all_listings() == whole
    assert [each.text for each in all_listings()] == [each.text for each in whole]
    assert system_titles() == {card.program.scenario.system: card.system_title for card in all_cards()}
