"""Turning a template into a page, and a page into a stream that keeps it up to date."""

import hashlib
from collections.abc import Callable
from functools import cache
from html import escape
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from tracker.campaign.results import scenario_title
from tracker.dice.chart import percent
from tracker.engine.clock_view import as_time
from tracker.engine.secrecy import VERDICTS
from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES, _, language, translate
from tracker.reports.html import templates
from tracker.text import printable
from tracker.web.streams import PageStream
from tracker.web.visits import SEAT_COOKIE, Door, Handler, Visit, status_of


@cache
def _templates() -> Environment:
    """The reports' templates come too, for the map and the colours."""
    loader = ChoiceLoader([PackageLoader("tracker.web"), PackageLoader("tracker.reports")])
    environment = templates().overlay(loader=loader, auto_reload=False)
    environment.globals = environment.globals | {
        "_": _,
        "as_time": as_time,
        "languages": LANGUAGES,
        "percent": percent,
        "scenario_title": scenario_title,
        "translate": translate,
        "seal_verdict": lambda secret: translate(VERDICTS[secret.verdict]),
    }
    return environment


@cache
def _assets() -> dict[str, str]:
    script = files("tracker.web").joinpath("static/phone.js").read_text(encoding="utf-8")
    return {"text/css": _templates().get_template("phone.css").render(), "text/javascript": script}


@cache
def _assets_version() -> str:
    return hashlib.sha256(repr(_assets()).encode()).hexdigest()[:8]


def asset(kind: str) -> Handler:
    return lambda _visit: Response(_assets()[kind], 200, {"Cache-Control": "max-age=86400"}, kind)


def draw(visit: Visit, template: str, **values: object) -> str:
    common = {
        "base": visit.base,
        "route": visit.request.scope["path"].removeprefix(visit.base),
        "player": visit.player,
        "language": language(),
        "version": _assets_version(),
    }
    return printable(_templates().get_template(template).render(common | values))


def lines_of_review(lines: list[str]) -> Response:
    """What the script shows under a form while it is being filled in."""
    return HTMLResponse(escape(printable("\n".join(lines))))


def live(page: Callable[[Visit], str]) -> Handler:
    """The page's script asks the same address for events, which keep the page up to date."""

    def handle(visit: Visit) -> Response:
        if visit.request.headers.get("accept") == "text/event-stream":
            return PageStream(visit, lambda: page(visit))
        return HTMLResponse(page(visit))

    return handle


def _refuse(visit: Visit, error: TrackerError) -> Response:
    """The script shows the words beside the form, which keeps what was entered."""
    status = 403 if status_of(error) == 401 else status_of(error)
    if "x-tap" in visit.request.headers:
        return PlainTextResponse(printable(str(error)).encode(errors="replace"), status)
    return HTMLResponse(draw(visit, "refusal.html", refusal=str(error)).encode(errors="replace"), status)


DOOR = Door(lambda request: request.cookies.get(SEAT_COOKIE, ""), _refuse, reads_forms=True)
