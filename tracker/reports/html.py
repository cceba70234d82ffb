"""Self-contained HTML. The templates hold layout only: every word comes from here, and is escaped there."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from tracker.engine.paper.sheet_view import SheetView
from tracker.i18n import _, language
from tracker.reports.document import Document, numeric_columns
from tracker.reports.drawing import MapDrawing
from tracker.reports.plotting import Plot
from tracker.reports.roster import RosterSheet
from tracker.text import printable


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("tracker.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(MapDrawing=MapDrawing, Plot=Plot, numeric_columns=numeric_columns)
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["position"] = lambda marker: "({:g},\xa0{:g})".format(*marker.at)
    environment.filters["sentence"] = lambda text: text[:1].upper() + text[1:]
    return environment


def _page(template: str, **values: object) -> str:
    return printable(templates().get_template(template).render(language=language(), **values))


def to_html(document: Document) -> str:
    words = {"map": _("Battlefield"), "unplaced": _("not on the map"), "undone": _("undone")}
    return _page("report.html", document=document, title=document.title, words=words)


def roster_html(sheet: RosterSheet) -> str:
    return _page("roster.html", sheet=sheet, title=sheet.title, words={"rules": _("Rules")})


def sheet_html(sheet: SheetView) -> str:
    words = {
        "map": _("Battlefield"),
        "unplaced": _("draw them in"),
        "measured": _("Positions are inches from the left edge, then from the bottom edge."),
        "date": _("Date"),
        "winner": _("Winner"),
        "player": _("Player"),
        "team": _("Team"),
        "place": _("Place"),
        "setup": _("Set-up"),
        "turn": _("Turn"),
        "turns": _("Turns"),
        "score": _("Score"),
        "end": _("End"),
        "total": _("Total"),
        "perhaps": _("if needed"),
        "each_turn": _("Each turn"),
        "ending": _("The end of the game"),
        "deeds": _("Deeds"),
        "claimed": _("Claimed by"),
        "rules": _("Rules"),
        "secret": _("Secret"),
        "fold": _("Cut the strip off, fill it in and fold it along the dotted line."),
        "sign": _("Your opponent signs the outside."),
    }
    return _page("sheet.html", sheet=sheet, title=sheet.title, words=words, in_turns=_in_turns)


def _in_turns(turns: tuple[int, ...]) -> str:
    if len(turns) > 2 and len(turns) == turns[-1] - turns[0] + 1:
        return _("turns {first}–{last}", first=turns[0], last=turns[-1])
    return _("{turns:turn|turns} {turns}", turns=turns)
