"""A player's own roster, and bringing it into line with an army builder's export."""

from starlette.datastructures import UploadFile
from starlette.responses import HTMLResponse, Response

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.reports.roster import roster_sheet
from tracker.rosters.roster import MAX_BYTES
from tracker.service.campaign import warbands
from tracker.service.phones.uploads import Upload
from tracker.table_header import Choices, UnknownColumns
from tracker.text import ENCODINGS
from tracker.web.limits import MAX_BODY
from tracker.web.pages.campaign import campaign_of
from tracker.web.pages.drawing import draw
from tracker.web.visits import Visit

MAX_UPLOAD = MAX_BYTES + MAX_BODY


def _sheet(visit: Visit) -> warbands.WarbandSheet:
    return warbands.sheet_of(visit.save, campaign_of(visit), visit.seated_player())


def _route(visit: Visit) -> str:
    return f"campaigns/{visit.request.path_params['campaign']}/roster"


def page(visit: Visit) -> Response:
    return HTMLResponse(draw(visit, "warband.html", roster=roster_sheet(_sheet(visit)), encodings=ENCODINGS))


def upload(visit: Visit) -> Response:
    choices = Choices(encoding=visit.text("encoding") if visit.text("encoding") in ENCODINGS else None)
    sent = Upload(_sheet(visit), _file_or_text(visit), bool(visit.text("pay")), choices)
    if visit.text("choose"):
        return _keep_for_naming_columns(visit, sent)
    try:
        return _keep_for_preview(visit, sent)
    except UnknownColumns as error:
        if len(error.header.headings) < 2:
            raise
        return _keep_for_naming_columns(visit, sent)


def _file_or_text(visit: Visit) -> bytes | str:
    file = visit.form.get("file")
    if isinstance(file, UploadFile) and file.filename:
        return file.file.read()
    if visit.text("list").strip():
        return visit.text("list")
    raise TrackerError(_("Choose a file, or paste a list."))


def _keep_for_preview(visit: Visit, sent: Upload) -> Response:
    # A refusal is shown beside the form, which still has what was entered.
    sent.sheet.import_preview(sent.merged)
    visit.room.uploads[visit.seated_player()] = sent
    return visit.go_to(f"{_route(visit)}/preview")


def _keep_for_naming_columns(visit: Visit, sent: Upload) -> Response:
    sent.header(None)
    visit.room.uploads[visit.seated_player()] = sent
    return visit.go_to(f"{_route(visit)}/columns")


def columns_page(visit: Visit) -> Response:
    found = _upload(visit)
    header = found.header(visit.request.query_params.get("worksheet"))
    return HTMLResponse(draw(visit, "columns.html", upload=found, header=header))


def name_columns(visit: Visit) -> Response:
    found = _upload(visit)
    header = found.header(visit.text("worksheet") or None)
    chosen = {
        column: place
        for column in found.layout.titles
        for place, _label in header.places_to_choose(column)
        if visit.text(f"column:{column}") == str(place)
    }
    return _keep_for_preview(visit, found.with_columns(header, chosen))


def _upload(visit: Visit, id: str | None = None) -> Upload:
    found = visit.room.uploads.get(visit.seated_player())
    if found is None or id not in (None, found.id):
        raise TrackerError(
            _("That upload is no longer waiting. Look at the roster, and upload it again if need be.")
        )
    return found


def preview(visit: Visit) -> Response:
    found = _upload(visit)
    lines = found.sheet.import_preview(found.merged)
    return HTMLResponse(draw(visit, "upload.html", upload=found, lines=lines, roster=_route(visit)))


def accept(visit: Visit) -> Response:
    found = _upload(visit, visit.text("upload"))
    warbands.change(visit.save, found.sheet, found.merged.changes)
    visit.room.uploads.pop(visit.seated_player(), None)
    return visit.go_to(_route(visit))
