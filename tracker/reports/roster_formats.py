"""The forms that a warband's sheet can take."""

from tracker.campaign.warband.as_roster import as_roster
from tracker.csv_text import to_csv
from tracker.i18n import N_
from tracker.reports.formats import Format
from tracker.reports.html import roster_html
from tracker.reports.markdown import to_markdown
from tracker.reports.roster import roster_sheet
from tracker.rosters import own_sheet
from tracker.service.campaign.warbands import WarbandSheet


def roster_formats(sheet: WarbandSheet) -> dict[str, Format]:
    def table(delimiter: str) -> str:
        roster = as_roster(sheet.warband, sheet.season.warbands[sheet.id].name)
        return to_csv(own_sheet.rows(roster, sheet.currencies), delimiter)

    return {
        "html": Format(
            N_("A web page, for a printer or a phone"), ".html", lambda: roster_html(roster_sheet(sheet))
        ),
        "md": Format(
            N_("Markdown, for a chat or a forum"), ".md", lambda: to_markdown(roster_sheet(sheet).document())
        ),
        "csv": Format(N_("A spreadsheet (CSV) that can be imported again"), ".csv", lambda: table(",")),
        "csv-semicolon": Format(
            N_("A spreadsheet with semicolons, for a Russian or European Excel"), ".csv", lambda: table(";")
        ),
    }
