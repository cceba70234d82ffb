"""A game that is decided outright says why its score lacks points."""

import pytest

from tests.support.games import Players
from tests.support.table import at_the_table, prompt_text
from tracker.reports.game import GameReport
from tracker.reports.markdown import to_markdown

OUTRIGHT = "The game was decided outright, so points still to be scored at its end were not added."
UNSCORED = "Claimed, but not scored: Combustive (Anna)."


def with_a_deed(save=None):
    return Players(save=save).until("play").act("deed", ["combustive"], ["1"])


async def test_a_deed_before_a_flight_is_explained_on_the_screen_and_in_the_log(save):
    game = with_a_deed(save).act("concede", ["2"], "flee")
    async with at_the_table(game) as pilot:
        assert f"{OUTRIGHT} {UNSCORED}" in prompt_text(pilot.app)
    assert game.finish().log[-3:-1] == [OUTRIGHT, UNSCORED]


@pytest.mark.parametrize("short", [False, True])
def test_the_report_of_a_wipe_out_explains_its_score(save, short):
    game = Players("great-war", save=save).fill("still-fighting", standing_2=0).finish()
    report = to_markdown(GameReport(save, game.play.id).document(short=short))
    assert game.scores == (0, 0)
    assert "decided outright" in report.partition("Score" if short else "The end.")[2].partition("\n#")[0]


def test_a_game_that_is_played_out_needs_no_note():
    assert with_a_deed().finish().view.score_notes == ()


def test_a_game_that_its_own_ending_decides_needs_no_note():
    game = Players("the-long-night", "8").until("play").act("get-home", ["1.1"]).finish()
    assert (game.view.result.verdict_for(0), game.scores, game.view.score_notes) == ("lost", (1,), ())
