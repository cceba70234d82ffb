import pytest

from tests.support.authoring import problems_in
from tracker.service.authoring.simulation.season_report import play_seasons, summarise_seasons
from tracker.service.story.loading import load_file

SOUND = """values: {gold: 0, cursed: no}
holdings: {mill: {title: Mill, scenario: duel}}
chapters:
  ford: {title: Ford, scenario: duel, endings: {won: {title: Won, when: winner}, drawn: Drawn}}
  mill: {title: Mill, follows: ford/won, scenario: siege, after: {change: {campaign.gold: 1}}}
endings: {end: End}
"""


def test_a_sound_file_has_no_problems(story_file):
    assert problems_in(story_file(SOUND)) == []


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("scenario: siege", "scenario: seige", 7, "There is no scenario called seige. Did you mean siege?"),
        ("Mill, scenario: duel", "Mill, scenario: dual", 4, "Did you mean duel?"),
        ("Mill, scenario: duel", "Mill, links: [mil]", 4, "There is no holding called mil."),
        ("Mill, scenario: duel", "Mill, income: {coin: 1}", 4, "Did you mean coins?"),
        (
            "campaign.gold: 1",
            "campaign.gald: 1",
            7,
            "not one of the campaign file's values. Did you mean gold?",
        ),
        (
            "change: {campaign.gold",
            "set: {winner.gold",
            7,
            "winner.gold is not one of the campaign file's values.",
        ),
        ("campaign.gold: 1", "campaign.cursed: 1", 7, "is not a number"),
        ("when: winner", "when: campaign.gald", 6, "Did you mean gold?"),
        ("when: winner", "when: chapters.frod.played", 6, "Did you mean ford?"),
        ("follows: ford/won", "when: chapters.ford.ending == 'wno'", 7, "Did you mean won?"),
        ("follows: ford/won", "follows: ford/wno", 7, "no ending called wno"),
        ("follows: ford/won", "folows: ford/won", 7, "Did you mean follows?"),
        ("follows: ford/won", "follows: mill", 7, "The chapter mill cannot be reached."),
        ("follows: ford/won", "follows: ford, instead-of: ford", 7, "The chapter mill cannot be reached."),
        ("follows: ford/won", "when: campaign.cursed", 7, "no step changes what it reads"),
        ("follows: ford/won", "times: any", 7, "The story cannot end: this chapter never closes."),
        ("follows: ford/won", "options: {fgo: yes}", 7, "no option called fgo"),
        ("follows: ford/won", "battle: {after: {plya: {log: Hi}}}", 7, "Did you mean play?"),
        ("follows: ford/won", "battle: {status: ['{campaign.gald}']}", 7, "Did you mean gold?"),
        ("follows: ford/won", "outcome: {n: {text: N, from-game: trun}}", 7, "Did you mean turn?"),
        ("campaign.gold: 1", "campaign.gold: 1 / campaign.gold", 7, "A trial campaign stopped."),
        ("endings: {end: End}\n", "", 5, "The story cannot end: it has no endings."),
        ("{end: End}", "{end: {title: End, when: campaign.gold > 5}}", 8, "none of the file's endings holds"),
        (
            "{end: End}",
            "{end: End}\npost-game: {after: {setup: {log: Hi}}}",
            9,
            "This system has no post-game.",
        ),
    ],
)
def test_a_slip_is_reported_at_its_line(story_file, right, wrong, line, words):
    assert SOUND.count(right) == 1
    path = story_file(SOUND.replace(right, wrong))
    (problem,) = problems_in(path)
    assert (problem.origin.file, problem.origin.line, problem.warning) == (path, line, False)
    assert words in str(problem)


def test_simulated_seasons_count_chapters_and_endings(story_file):
    story_file(SOUND.replace("{end: End}", "{vast: {title: Vast, when: campaign.gold > 1}, end: End}"))
    loaded = load_file("saga")
    report = summarise_seasons(loaded.rules.file, play_seasons(loaded, range(30), cores=1))

    assert (report.finished, report.unreached, report.endings) == (
        30,
        ["endings/vast"],
        {"vast": 0, "end": 30},
    )
    counts = report.chapters
    assert counts["ford"] == counts["ford/won"] + counts["ford/drawn"] == 30
    assert counts["mill"] == counts["ford/won"]
