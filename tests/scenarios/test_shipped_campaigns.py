import pytest

from tracker.service.authoring.simulation.season_report import play_seasons, summarise_seasons
from tracker.service.story.files import list_files
from tracker.service.story.loading import load_file

SEASONS = 300


@pytest.mark.slow
@pytest.mark.parametrize("id", [info.id for info in list_files()])
def test_every_season_finishes_and_every_chapter_and_ending_comes_up(id):
    loaded = load_file(id)

    report = summarise_seasons(loaded.rules.file, play_seasons(loaded, range(SEASONS), cores=1))

    assert (report.finished, report.dead_ends, report.unreached) == (SEASONS, [], [])
    assert all(report.goals.values())
