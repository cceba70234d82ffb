import random
from datetime import date

import pytest

from tests.support.workbooks import OLD_EXCEL, ods, ods_cell, xlsx, zipped
from tracker.campaign.results_columns import LAYOUT
from tracker.csv_text import records, to_csv
from tracker.errors import TrackerError
from tracker.numbers import whole_number
from tracker.spreadsheet import read_rows, read_table
from tracker.table_header import Choices, UnknownColumns
from tracker.workbook import Workbook

HEADINGS = ["Player 1", "Score 1", "Player 2", "Score 2"]
HEADER = "player 1,score 1,player 2,score 2,notes\n"


def table_of(source, **choices):
    return read_table(Workbook(source) if isinstance(source, bytes) else source, LAYOUT, Choices(**choices))


def games(source, **choices):
    return [[row.cells[h.lower()] for h in HEADINGS] for row in table_of(source, **choices).rows]


@pytest.mark.parametrize(
    "data",
    [
        xlsx(Rules=[["Bring dice"]], Games=[[], ["Spring"], HEADINGS, ["Зоя", 4, "Hugo", 9.0]]),
        ods(
            [HEADINGS, ["Зоя", 4, "Hugo", 9]],
            '<table:table-row table:number-rows-repeated="1048000">'
            '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>',
        ),
        OLD_EXCEL.read_bytes(),
    ],
    ids=["xlsx", "ods", "xls"],
)
def test_each_kind_of_workbook_gives_its_table(data):
    assert games(data) == [["Зоя", "4", "Hugo", "9"]]


def test_a_workbooks_dates_are_never_ambiguous():
    assert table_of(OLD_EXCEL.read_bytes()).rows[0].cells["date"] == "2026-03-05"
    assert (
        table_of(ods([["Date", *HEADINGS], [date(2026, 3, 5), "A", 1, "B", 0]])).rows[0].cells["date"]
        == "2026-03-05"
    )


def test_the_first_sheet_with_a_table_is_read_unless_another_is_chosen():
    data = xlsx(May=[HEADINGS, ["A", 1, "B", 0]], June=[HEADINGS, ["C", 2, "D", 3]])
    assert table_of(data).sheet_notes()[0].render() == "Only the sheet “May” is read, not: June."
    assert games(data, sheet="june") == games(data, sheet="2") == [["C", "2", "D", "3"]]
    with pytest.raises(TrackerError, match=r"no sheet called July\. There are: May, June"):
        games(data, sheet="July")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx(S='<row r="90000"><c r="IA90000"><v>1</v></c></row>'), "row 90000 and column 235"),
        (xlsx(S='<row r="2"><c r="XFD2"><v>1</v></c></row>'), "column 16384"),
        (
            ods([], f'<table:table-row table:number-rows-repeated="900000">{ods_cell(1)}</table:table-row>'),
            "row 900000",
        ),
        (zipped({"xl/workbook.xml": " " * (65 << 20)}), "limit of 64 MB"),
        (xlsx(S=[HEADINGS])[:-30], "damaged"),
        (OLD_EXCEL.read_bytes()[:2000], "damaged"),
    ],
    ids=["cells", "columns", "rows", "unpacked", "cut zip", "cut xls"],
)
def test_a_workbook_past_a_limit_or_damaged_is_refused(data, cause):
    with pytest.raises(TrackerError, match=cause):
        table_of(data)


@pytest.mark.parametrize(
    "rows",
    [
        'A,1,B,0,"tight\nC,2,D,3,\n',
        'A,1,B,0,"tight\nC,2,D,3,"rout\n',
        'A,1,B,0,"tight\nC,2,D,3,short by 1"\n',
        '"A,1,B,0,\nC,2,D,3,\n',
    ],
)
def test_a_stray_quote_that_takes_in_rows_is_named(rows):
    with pytest.raises(TrackerError, match=r"Row 3 \(line 3\) has a quote"):
        games(f"{HEADER}E,1,F,1,\n{rows}")


def test_line_breaks_and_quotes_inside_a_cell_lose_no_row():
    text = HEADER + 'A,1,B,0,"long,\nwet, cold, dark, and, ""fun"""\nC,2,D,3,a 6" charge\n'
    assert games(text) == [["A", "1", "B", "0"], ["C", "2", "D", "3"]]


def test_empty_rows_count_for_no_limit():
    assert len(games(HEADER + "A,1,B,0,\n" + ",,,,\n" * 150_000)) == 1


def test_a_long_cell_of_apostrophes_and_line_breaks_comes_back_whole():
    cell = "'\n" * 45_000 + "x"
    assert list(records(to_csv([[cell]]), ",")) == [[cell]]


@pytest.mark.parametrize("delimiter", ",;")
def test_any_text_comes_back_from_csv_and_starts_no_formula(delimiter):
    dice = random.Random(3)
    for _ in range(300):
        row = ["a", "".join(dice.choices("'=-,;\t\"b", k=6))]
        assert list(records(text := to_csv([row], delimiter), delimiter)) == [row]
        assert not any(cell.strip('"\t').startswith(("=", "-")) for cell in text.split(";"))


def test_unknown_headings_are_shown_and_can_be_given():
    text = "Spring cup\nLeft;Right;GL;GR;Pitch\nA;B;1;0;wet\n"
    with pytest.raises(UnknownColumns, match=r"Row 2 has: A \(Left\), B \(Right\)"):
        games(text)
    columns = [("Игрок 1", "left"), ("player2", "Right"), ("score 1", "GL"), ("score 2", "d")]
    assert games(text, columns=columns) == [["A", "1", "B", "0"]]
    assert table_of(text, columns=columns).unread_columns == ["E (Pitch)"]


def test_a_table_without_headings_keeps_its_first_row():
    columns = list(zip(HEADINGS, "ABCD", strict=True))
    assert games("Ida,1,Jo,0\nJo,2,Ida,3\n", columns=columns) == [
        ["Ida", "1", "Jo", "0"],
        ["Jo", "2", "Ida", "3"],
    ]


def test_a_given_heading_that_is_not_there_is_named():
    with pytest.raises(TrackerError, match="this column: Kick-off"):
        games(HEADER + "A,1,B,0,\n", columns=[("date", "Kick-off")])


def test_a_later_header_may_order_its_columns_differently():
    text = HEADER + "A,1,B,0,\nplayer 1,player 2,score 1,score 2\nC,D,2,3\n"
    assert games(text) == [["A", "1", "B", "0"], ["C", "2", "D", "3"]]


def test_rows_are_read_by_a_plain_list_of_headings():
    [row] = read_rows("Title\nFOO;x\n1;2\n", {"a": ["foo"], "b": ["bar"]}, ["a"])
    assert (row.number, row.cells) == (3, {"a": "1", "b": ""})


@pytest.mark.parametrize("text", ["7" * 30, "-" + "7" * 5000, "7.5E+29", "1 000 001"])
def test_a_huge_number_is_called_too_large(text):
    with pytest.raises(TrackerError, match="too large"):
        whole_number(text)


def test_only_a_price_may_group_thousands_with_a_dot():
    assert whole_number("2.500", price=True) == whole_number("2\xa0500,00") == 2500
    with pytest.raises(TrackerError, match="no comma or dot"):
        whole_number("2.500")
