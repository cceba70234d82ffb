"""A player's own roster, and bringing it into line with an army builder's export."""

from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from starlette.datastructures import UploadFile
from starlette.responses import HTMLResponse, Response

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.reports.roster import roster_sheet
from tracker.rosters.roster import MAX_BYTES, Roster
from tracker.service.campaign import warbands
from tracker.web.limits import MAX_BODY
from tracker.web.pages.campaign import campaign_of
from tracker.web.pages.drawing import draw
from tracker.web.room import Upload
from tracker.web.visits import Visit

MAX_UPLOAD = MAX_BYTES + MAX_BODY


def _sheet(visit: Visit) -> warbands.WarbandSheet:
    return warbands.sheet_of(visit.save, campaign_of(visit), visit.seated_player())


def _route(visit: Visit) -> str:
    return f"campaigns/{visit.request.path_params['campaign']}/roster"


def page(visit: Visit) -> Response:
    return HTMLResponse(draw(visit, "warband.html", roster=roster_sheet(_sheet(visit))))


def upload(visit: Visit) -> Response:
    sheet = _sheet(visit)
    merged = sheet.merged(_sent_roster(visit, sheet.season.system), pay=bool(visit.text("pay")))
    visit.room.uploads[visit.seated_player()] = Upload(token_hex(8), sheet, merged)
    return visit.go_to(f"{_route(visit)}/preview")


def _sent_roster(visit: Visit, system: str) -> Roster:
    file = visit.form.get("file")
    if isinstance(file, UploadFile) and file.filename:
        with TemporaryDirectory() as folder:
            path = Path(folder, "roster")
            path.write_bytes(file.file.read())
            return warbands.read_roster(path, system)
    if visit.text("list").strip():
        return warbands.read_roster(visit.text("list"), system)
    raise TrackerError(_("Choose a file, or paste a list."))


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
