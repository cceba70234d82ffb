"""The forms that a report can take, and saving one."""

import codecs
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tracker.csv_text import to_csv
from tracker.engine.paper.sheet import sheet_view
from tracker.files import write_report
from tracker.i18n import N_
from tracker.reports.game import GameReport
from tracker.reports.html import sheet_html, to_html
from tracker.reports.markdown import to_markdown
from tracker.reports.season import SeasonReport
from tracker.scenario.program import Program


@dataclass(frozen=True)
class Format:
    title: str
    suffix: str
    make: Callable[[], str]


def formats_of(report: GameReport | SeasonReport) -> dict[str, Format]:
    formats = {
        "md-short": Format(
            N_("The news, short enough for a chat"), ".md", lambda: to_markdown(report.document(short=True))
        ),
        "html": Format(
            N_("A web page with pictures, for a phone or a printer"),
            ".html",
            lambda: to_html(report.document()),
        ),
        "md": Format(N_("The whole report as Markdown"), ".md", lambda: to_markdown(report.document())),
        "csv": Format(N_("A spreadsheet (CSV)"), ".csv", lambda: to_csv(report.rows())),
    }
    if isinstance(report, SeasonReport):
        formats["csv-standings"] = Format(
            N_("The standings as a spreadsheet (CSV)"), ".csv", lambda: to_csv(report.standings_rows())
        )
    formats["csv-semicolon"] = Format(
        N_("A spreadsheet with semicolons, for a Russian or European Excel"),
        ".csv",
        lambda: to_csv(report.rows(), ";"),
    )
    if isinstance(report, SeasonReport):
        formats["csv-standings-semicolon"] = Format(
            N_("The standings with semicolons"), ".csv", lambda: to_csv(report.standings_rows(), ";")
        )
    return formats


def sheet_format(program: Program) -> Format:
    return Format(
        N_("Table sheet, to print from a browser"), ".html", lambda: sheet_html(sheet_view(program))
    )


def file_name(name: str, suffix: str) -> str:
    """Letters and digits alone, which every system allows."""
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", name).replace("'", "").lower())
    return ("-".join(words)[:60] or "report") + suffix


def write(path: Path, form: Format) -> None:
    data = form.make().encode()
    # Without the mark, Excel reads a CSV file in the system's old code page.
    write_report(path, codecs.BOM_UTF8 + data if form.suffix == ".csv" else data)
