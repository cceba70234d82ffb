"""The figures are those of tests/support/league.py."""

import csv
import io
import re
from datetime import date
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.support.commands import tracker, tracker_json
from tests.support.games import Players
from tests.support.league import LEAGUE
from tracker.reports.formats import file_name
from tracker.reports.plotting import Plot
from tracker.service.history.charts import Chart, Series
from tracker.service.history.replay import write_account
from tracker.spreadsheet import to_csv

AWKWARD = [
    '=1+1 "><script>x</script>',
    "@everyone www.example.org",
    "- a | b `c` [d](e) ![f](g) \\",
    "1. *x* _y_ ~~z~~ &amp; {{ 7 * 7 }} {name} Ivan[/] Пётр 🙂 #",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.rows = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "tr":
            self.rows.append([])

    def handle_data(self, data):
        if data.strip() and self.lasttag != "style":
            self.texts.append(data.strip().replace("\u200b", ""))
            if self.lasttag in ("td", "th"):
                self.rows[-1].append(self.texts[-1])

    @property
    def text(self):
        return " ".join(self.texts)

    @property
    def structure(self):
        return [(tag, list(attributes)) for tag, attributes in self.tags]


def report(subject, form):
    result = tracker(
        "report", "--game" if isinstance(subject, int) else "--campaign", subject, "--format", form
    )
    assert result.exit_code == 0, result.stderr
    return result.stdout


def page(subject, form):
    text = report(subject, form)
    return Page(text if form == "html" else MarkdownIt("gfm-like").render(text))


def table(subject, form="csv"):
    return list(csv.reader(io.StringIO(report(subject, form))))


@pytest.mark.parametrize("form", ["md", "html"])
def test_a_game_shows_its_score_by_turn_and_by_source(league, form):
    shown = page(1, form)
    assert "Anna wins on points" in shown.text
    assert ["Anna", "0", "5", "11", "11", "11", "11", "19"] in shown.rows
    assert ["Boris", "0", "7", "7", "7", "7", "7", "11"] in shown.rows
    assert ["trenches", "11", "7"] in shown.rows
    assert ["bunkers controlled", "8", "4"] in shown.rows
    assert "Duds (Boris): 2, 5, 6, 11; the seal matches" in shown.text
    assert "Skipped: Trenches" in shown.text


def test_what_was_undone_is_struck_out(league):
    assert "~~Anna +18: trenches~~" in report(1, "md")
    assert "<s>Anna +18: trenches</s>" in report(1, "html")


def test_a_games_csv_adds_up(league):
    rows = list(csv.DictReader(io.StringIO(report(1, "csv"))))
    assert [(row["player"], row["points"]) for row in rows if row["kind"] == "total"] == [
        ("Anna", "19"),
        ("Boris", "11"),
    ]
    scores = [(row["turn"], row["player"], row["points"]) for row in rows if row["kind"] == "score"]
    assert scores == [
        ("1", "Anna", "5"),
        ("2", "Anna", "6"),
        ("5", "Anna", "8"),
        ("1", "Boris", "7"),
        ("5", "Boris", "4"),
    ]


@pytest.mark.parametrize("form", ["md", "html", "md-short"])
def test_a_season_shows_its_standings_and_games(league, form):
    shown = page(LEAGUE, form)
    assert "Пётр leads with 25 points" in shown.text
    assert shown.rows[1:4] == [
        ["1", "Пётр", "2", "1", "1", "0", "25"],
        ["2", "Anna", "2", "1", "0", "1", "22"],
        ["3", "Boris", "2", "0", "1", "1", "17"],
    ]
    assert "2026-03-21 Raid: Пётр 6 : 2 Anna — Пётр won" in shown.text
    assert ("Boris 4 : 4 Пётр" in shown.text) == (form != "md-short")


def test_a_seasons_csv_files(league):
    assert table(LEAGUE)[1:] == [
        ["2026-03-07", "Raid", "Boris", "4", "Пётр", "4", "", "played", "2"],
        ["2026-03-14", "Don't Breathe", "Anna", "19", "Boris", "11", "Anna", "played", "1"],
        ["2026-03-21", "Raid", "Пётр", "6", "Anna", "2", "Пётр", "played", "3"],
        ["2026-03-21", "Raid", "Anna", "9", "Boris", "0", "Anna", "practice", "4"],
    ]
    assert table(LEAGUE, "csv-standings")[1] == ["1", "Пётр", "2", "1", "1", "0", "25"]


@pytest.mark.parametrize("form", ["md", "html"])
def test_paper_games_corrections_and_accounts_appear(league, form):
    tracker("result", "correct", 3, "--side", "Пётр:1", "--side", "Anna:2", "--reason", "misread sheet")
    write_account(league, 1, "Boris", "The gas took us.\nAll of us.")
    assert "played on paper" in page(3, form).text
    for subject in (3, LEAGUE):
        assert re.search(
            "Corrections.*Пётр 6 : Anna 2.*Пётр 1 : Anna 2.*misread sheet", page(subject, form).text
        )
    for subject in (1, LEAGUE):
        assert re.search(r"The gas took us.\sAll of us. — Boris", page(subject, form).text)
    assert "Corrections" not in page(1, form).text


@pytest.mark.slow
@pytest.mark.parametrize("form", ["md", "html", "csv", "md-short"])
def test_unfinished_games_that_differ_only_in_the_secret_have_one_report(save, form):
    for duds in (["1", "2", "3", "4"], ["1", "9", "10", "12"]):
        players = Players(save=save)
        players.answer("mine-positions", players.until("mine-positions").prompt.default).answer("duds", duds)
        players.until("play").act("reveal-mine", ["1", "5"]).until("confirm-result")
        players.play.look("duds")
    first, second = (re.sub(r"(?m)Game \d|^\d,", "", report(game, form)) for game in (1, 2))
    assert first == second
    assert "Not finished" in first


@pytest.mark.parametrize("text", AWKWARD)
def test_users_text_stays_text(save, text):
    for name in ("Plain", text):
        tracker("campaign", "new", "--system", "trench-crusade", "--", name)
        added = (
            "--scenario",
            name,
            "--date",
            "2026-03-01",
            "--side",
            f"{name}:-1",
            "--side",
            "B:-2",
            "--json",
        )
        assert tracker("result", "add", *added, "--", name).exit_code == 0
        players = Players(save=save, names=(name, "B"))
        players.until("play").act("adjust-score", {"first": 1, "second": 0, "reason": name}).act(
            "concede"
        ).finish()
        write_account(save, players.play.id, name, f"{name}\n{name}")
    for plain, awkward in ((1, 3), (2, 4), ("Plain", text)):
        for form in ("md", "html"):
            assert page(awkward, form).structure == page(plain, form).structure
            assert text in page(awkward, form).text
        assert "@everyone" not in report(awkward, "md")
        cells = [line for row in table(awkward) for cell in row for line in cell.splitlines()]
        assert all(re.fullmatch(r"-\d+", cell) for cell in cells if cell.startswith(tuple("=+-@")))


def test_a_formula_is_disarmed_wherever_a_spreadsheet_may_start_a_cell():
    assert to_csv([["=A1", "a;+1", " @x", -3, "a-b"]]) == "'=A1,a;'+1,' @x,-3,a-b\n"


def test_the_page_needs_nothing_else_and_draws_the_map_to_scale(save):
    players = Players(save=save)
    spots = players.until("mine-positions").prompt.default | {"4": [12, 36]}
    players.answer("mine-positions", spots).answer("duds", ["1", "2", "3", "5"])
    players.until("play").act("reveal-mine", ["4"])
    shown = page(1, "html")
    # 48 inches are 400 units, and y runs down from the north edge.
    assert ("circle", {"class": "reach", "cx": "100.0", "cy": "100.0", "r": "50.0"}) in shown.tags
    assert not any({"src", "href"} & set(attributes) or tag == "script" for tag, attributes in shown.tags)


def test_a_chart_has_whole_ticks_and_names_that_do_not_touch():
    plot = Plot(Chart(["0", "1"], [Series(name, [(0, 0), (1, 1)]) for name in "ABC"]))
    assert [tick for _y, tick in plot.y_ticks] == [0, 1]
    assert [line.name_y for line in plot.lines] == [12, 25, 38]


def test_an_empty_season_has_a_report():
    tracker("campaign", "new", "Empty", "--system", "trench-crusade")
    assert all("No game has been finished" in report("Empty", form) for form in ("md", "html"))
    assert len(table("Empty")) == 1


def test_a_file_takes_its_format_from_its_name_and_can_be_imported(league, tmp_path):
    path = tmp_path / "games.csv"
    assert tracker("report", "--campaign", LEAGUE, "--output", path).stdout == ""
    assert path.read_bytes().startswith(b"\xef\xbb\xbfdate,scenario,")
    tracker("campaign", "new", "Copy", "--system", "trench-crusade")
    tracker("result", "import", "Copy", path)
    assert tracker_json("standings", "Copy") == tracker_json("standings", LEAGUE)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either"),
        (["--game", 1, "--campaign", LEAGUE], "either"),
        (["--game", 99], "no game 99"),
        (["--campaign", "Nope"], "no campaign"),
        (["--game", 1, "--format", "csv-standings"], "Only a campaign"),
        (["--game", 1, "--output", "save.sqlite"], "is a save"),
        (["--game", 1, "--output", "missing/report.md"], "Cannot write"),
        (["--game", 1, "--output", "."], "not a file"),
    ],
)
def test_refusals(league, monkeypatch, arguments, cause):
    monkeypatch.chdir(league.path.parent)
    before = league.path.read_bytes()
    result = tracker("report", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert league.path.read_bytes() == before


def test_file_names_suit_any_system():
    assert (
        file_name(f"{date(2026, 3, 14)} Don't Breathe ../Лига?", ".md") == "2026-03-14-dont-breathe-лига.md"
    )
    assert file_name("🙂", ".md") == "report.md"
