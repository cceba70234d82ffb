from tracker.service.scenarios import find_scenario, list_scenarios


def test_a_built_in_scenario_is_listed_as_its_whole_file_describes_it():
    for info in list_scenarios():
        program = find_scenario(info.id)
        assert (info.system, info.titles) == (
            program.scenario.system,
            program.in_every_language(program.scenario.title),
        )
        assert info.featured == (program.source.get("featured") == "yes")
