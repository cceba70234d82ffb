"""Playing over JSON lines: a line in, a frame out. See docs/json-lines.md."""

import json
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from tracker.engine import commands as c
from tracker.engine.clock_view import ClockView
from tracker.engine.game_view import Viewer
from tracker.engine.prompt_view import InputView, OptionView, PromptView
from tracker.engine.results import result_data
from tracker.engine.seats import TABLE, Seat
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.play import Play

MAX_LINE_LENGTH = 100_000
MAX_ID_LENGTH = 200
_FLAGS: dict[str, c.Command] = {"skip": c.Skip(), "cancel": c.Cancel(), "undo": c.Undo(), "redo": c.Redo()}
_NAMED: dict[str, Callable[[str], c.Command]] = {
    "action": c.StartAction,
    "reenter": c.Reenter,
    "forget": c.Forget,
}
_VERBS = ("answer", *_NAMED, *_FLAGS, "unlock", "unit", "clock", "look")
NO_GAME: dict[str, Any] = {
    **dict.fromkeys(("game", "prompt", "result", "error")),
    **{key: [] for key in ("actions", "sides", "units", "markers", "log")},
    "turn": 0,
    "seals": {},
}
"""The frame for when there is nothing to play."""


class Conversation:
    """One client's lines and frames. Each frame has the log lines that the client has not yet been told."""

    def __init__(self, play: Play, seat: Seat = TABLE) -> None:
        self._play = play
        self._seat = seat
        self._told = 0
        self._looking: Viewer | None = None
        """Set by a look, for the one frame that answers it."""

    def reply(self, line: str) -> dict[str, Any]:
        try:
            self.obey(line)
        except TrackerError as error:
            return self.frame(str(error))
        return self.frame()

    def obey(self, line: str) -> None:
        request = _parse(line)
        passphrase, asked, id = (request.pop(key, None) for key in ("passphrase", "asked", "id"))
        if not all(isinstance(text, str | None) for text in (passphrase, asked, id)):
            raise TrackerError(_("These must be texts: {keys}.", keys=["passphrase", "asked", "id"]))
        if id and (len(id) > MAX_ID_LENGTH or not id.isprintable()):
            raise TrackerError(_("An id can have at most {limit} printable characters.", limit=MAX_ID_LENGTH))
        if request.keys() == {"unlock"} and isinstance(request["unlock"], str) and passphrase:
            self._play.unlock(request["unlock"], passphrase, self._seat)
            return
        if request.keys() == {"look"} and isinstance(request["look"], str):
            self._looking = self._play.let_see(request["look"], passphrase, self._seat)
            return
        submit = partial(self._play.submit, _command(request), seat=self._seat, asked=asked, id=id or "")
        try:
            submit(lock_with=passphrase)
        except c.PassphraseNeeded as needed:
            if passphrase is None:
                raise
            self._play.unlock(needed.key, passphrase, self._seat)
            submit()

    def frame(self, error: str | None = None) -> dict[str, Any]:
        looking, self._looking = self._looking, None
        view = self._play.view_as(looking) if looking else self._play.view_for(self._seat)
        lines, self._told = self._play.log(since=self._told), view.position
        return {
            "game": self._play.id,
            "turn": view.turn,
            "prompt": view.prompt and _prompt(view.prompt),
            "actions": [action.id for action in view.actions],
            "sides": [
                {
                    "name": side.name,
                    "role": side.role or None,
                    "score": side.score,
                    "on_table": side.on_table,
                    "reserves": side.reserves,
                    "down": side.count("down"),
                    "out": side.count("out"),
                    **({"team": side.team} if side.team else {}),
                    **({"playing": not side.is_out} if side.team or len(view.sides) > 2 else {}),
                }
                for side in view.sides
            ],
            "units": [
                {
                    "id": unit.id,
                    "side": None if unit.kind else side.name,
                    "name": unit.name,
                    "state": unit.state,
                    "trackers": unit.trackers,
                    "kills": unit.kills,
                    **_given({"own_state": unit.own_state, "kind": unit.kind}),
                }
                for side in view.forces
                for unit in side.units
            ],
            "markers": [
                {"kind": marker.kind, "label": marker.label, "state": marker.state, "at": marker.at}
                for marker in view.markers
            ],
            "seals": {secret.key: secret.code for secret in view.secrets if secret.code},
            **({"clock": _clock(view.clock)} if view.clock else {}),
            "log": [line.text for line in lines if not line.undone],
            "result": view.result and result_data(view.result),
            "error": error,
            **({"seen": {each.key: each.lines for each in view.secrets if each.lines}} if looking else {}),
        }


def _parse(line: str) -> dict[str, Any]:
    if len(line) > MAX_LINE_LENGTH:
        raise TrackerError(_("A line can have at most {limit} characters.", limit=MAX_LINE_LENGTH))
    try:
        request = json.loads(line.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise _not_understood() from None
    if not isinstance(request, dict):
        raise _not_understood()
    return request


def _command(request: dict[str, Any]) -> c.Command:
    if "unit" in request:
        return _track(request)
    if len(request) != 1:
        raise _not_understood()
    [(verb, value)] = request.items()
    if (verb, value) == ("undo", "step"):
        return c.Undo(keep_board=True)
    if verb == "clock":
        return _clock_command(value)
    if verb == "answer":
        return c.Answer(value)
    if verb in _NAMED and isinstance(value, str):
        return _NAMED[verb](value)
    if verb in _FLAGS and value is True:
        return _FLAGS[verb]
    raise _not_understood()


def _track(request: dict[str, Any]) -> c.Track:
    shapes: dict[str, Any] = {"unit": str, "add": dict, "set": dict, "by": str | None}
    if not all(key in shapes and isinstance(value, shapes[key]) for key, value in request.items()):
        example = '{"unit": "1.2", "add": {"blood": 1}}'
        raise TrackerError(
            _("A line for the board has unit, add or set, and perhaps by: {example}", example=example)
        )
    return c.Track(**request)


def _clock_command(request: object) -> c.ClockCommand:
    match request:
        case "off":
            return c.SetClock("off")
        case "start" | "pause" | "next":
            return c.PressClock(request)
        case {"start": str(side), **others} if not others:
            return c.PressClock("start", side)
        case {"kind": str(kind), "minutes": minutes, **others} if not others:
            return c.SetClock(kind, minutes)
        case {"left": dict(left), **others} if not others:
            return c.CorrectClock(left)
    objects = ['{"kind": "chess", "minutes": 45}', '{"start": "Anna"}', '{"left": {"Anna": 90}}']
    raise TrackerError(_("Choose one of: {options}.", options=["start", "pause", "next", "off", *objects]))


def _clock(clock: ClockView) -> dict[str, Any]:
    return {
        "kind": clock.kind,
        "minutes": clock.seconds / 60,
        "running": clock.is_running,
        "side": clock.side,
        "left": {side: round(seconds, 1) for side, seconds in clock.left(time.time()).items()},
    }


def _not_understood() -> TrackerError:
    return TrackerError(_("Send a JSON object with one of these keys: {keys}.", keys=_VERBS))


def _prompt(prompt: PromptView) -> dict[str, Any]:
    extras = {
        "title": prompt.title,
        "details": prompt.details,
        "options": _options(prompt.options),
        "min": prompt.least,
        "max": prompt.most,
        "fields": tuple(map(_input, prompt.inputs)),
        "offers": tuple({"label": offer.label, "fields": offer.values} for offer in prompt.offers),
        "notation": prompt.notation,
        "dice": prompt.dice,
        "rollers": prompt.rollers,
        "about": prompt.about,
        "private": prompt.private,
        "outcomes": tuple({"totals": totals, "text": text} for totals, text in prompt.outcomes),
        "limits": prompt.placement
        and tuple(
            {"zone": quota.zone.id, "outline": quota.zone.outline, "min": quota.least, "max": quota.most}
            for quota in prompt.placement.quotas
        ),
    }
    always = {
        name: getattr(prompt, name)
        for name in ("id", "kind", "side", "secret", "text", "example", "default", "token")
    }
    return always | _given(extras)


def _input(view: InputView) -> dict[str, Any]:
    extras = {"min": view.least, "max": view.most, "options": _options(view.options)}
    return {"id": view.id, "label": view.label, "kind": view.kind, "default": view.default} | _given(extras)


def _options(options: tuple[OptionView, ...]) -> tuple[dict[str, str], ...]:
    return tuple({"id": option.id, "label": option.label} for option in options)


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value not in (None, "", ())}
