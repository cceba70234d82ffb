"""What a game's forms send, as a line of the JSON protocol. The engine judges the values."""

import hashlib
import json

from tracker.engine.commands import AUTO
from tracker.engine.map_view import Point
from tracker.engine.questions.placing import read_point
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.web.visits import Visit


def line_of(visit: Visit) -> dict[str, object]:
    """A button carries a whole line. A prompt's form carries its kind and its fields."""
    line = (
        {"answer": answer_in(visit), "asked": visit.text("asked")} if "kind" in visit.form else _button(visit)
    )
    if "again" in visit.form and visit.text("again") != visit.text("passphrase"):
        raise TrackerError(_("The two passphrases differ."))
    named = {"id": tap_id(visit), "passphrase": visit.text("passphrase"), "by": visit.text("by")}
    return line | {name: value for name, value in named.items() if value}


def tap_id(visit: Visit) -> str:
    """The same for a tap that is sent again, so that the game counts it once. Empty if there is no telling.

    The script names each tap. Without it, the same button on a page of the same position is the same tap.
    """
    position = visit.text("at")
    name = visit.request.headers.get("x-tap") or (position and f"{position}:{visit.text('line')}")
    return name and hashlib.sha256(name.encode()).hexdigest()[:16]


def _button(visit: Visit) -> dict[str, object]:
    try:
        return dict(json.loads(visit.text("line")))
    except (ValueError, TypeError, RecursionError):
        return {}


def answer_in(visit: Visit) -> object:
    value = visit.text("value")
    match visit.text("kind"):
        case "tell" | "confirm":
            return True
        case "pick":
            return visit.texts("value")
        case "form":
            return {name: visit.text(f"field:{name}") for name in _named(visit, "field:")}
        case "roll":
            return AUTO if value == AUTO else _faces(visit)
        case "place":
            return {} if value else {label: list(at) for label, at in positions(visit).items()}
        case _:
            return value


def _named(visit: Visit, prefix: str) -> list[str]:
    return [name.removeprefix(prefix) for name in visit.form if name.startswith(prefix)]


def _faces(visit: Visit) -> list[object]:
    words = " ".join(visit.text(f"die:{die}") for die in _named(visit, "die:")).replace(",", " ").split()
    return [int(word) if word.isdecimal() and len(word) < 10 else word for word in words]


def positions(visit: Visit) -> dict[str, Point]:
    return {
        label: read_point([_number(visit.text(f"{axis}:{label}")) for axis in "xy"])
        for label in _named(visit, "x:")
    }


def _number(text: str) -> float | None:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None
