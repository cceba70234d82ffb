"""The one way out: builds views from a game's state."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, pairwise, takewhile
from typing import Any

from tracker.engine import game_view as v
from tracker.engine import results
from tracker.engine.board import map_view, marker_views
from tracker.engine.card import FELLED_BY, OWN_STATE
from tracker.engine.clock import clock_view
from tracker.engine.commands import NO_INPUTS as NO_INPUTS
from tracker.engine.decide import available_actions, undo_target
from tracker.engine.events import Logged, Recorded
from tracker.engine.interpreter import waiting
from tracker.engine.machine import Machine
from tracker.engine.prompt_view import PromptView
from tracker.engine.scope import Scope
from tracker.engine.seats import token_of, turned_to
from tracker.engine.secrecy import opens_at_the_end
from tracker.engine.secret_view import deck_lines, deck_pages, secret_view
from tracker.engine.state import TEAM, State
from tracker.engine.timeline import Line, Timeline
from tracker.engine.tracking import depends_on_unit_alone, trackers_of
from tracker.i18n import Message, Translate, _
from tracker.scenario.evaluation import shared_allowance
from tracker.scenario.helpers import ACTION_PREFIX, Helper
from tracker.scenario.model import Action, Page
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, formula_name


@shared_allowance()
def view(
    program: Program,
    timeline: Timeline,
    viewer: v.Viewer = v.PUBLIC,
    brief: bool = False,
    units: Mapping[str, v.UnitView] | None = None,
) -> v.GameView:
    """A brief view is far quicker to build. It has no units, deeds, markers, map or status.

    `units` are views that are known to be right, by id, and need not be built again.
    """
    machine = Machine(program, timeline, NO_INPUTS)
    state, scope = timeline.state, Scope(program, timeline.state)
    has_ended = state.phase in ("result", "over") and program.scenario.is_battle
    verdict = scope.words(results.verdict(results.standing_result(state))) if has_ended else ""
    board = None if brief else map_view(scope)
    return v.GameView(
        position=timeline.length,
        title=scope.text(program.scenario.title),
        turn=state.turn,
        turns=str(state.last_turn or program.scenario.turns or ""),
        phase=state.phase,
        in_action=bool(machine.running),
        actions=tuple(_action(scope, id, action) for id, action in available_actions(machine).items()),
        sides=tuple(
            _side(scope, side, index, None if brief else units or {})
            for index, side in enumerate(state.sides)
        ),
        deeds=() if brief else tuple(_deed(scope, deed) for deed in state.all("deed")),
        markers=board.markers if board else () if brief else marker_views(scope),
        map=board,
        status=() if brief else (*map(scope.words, scope.lines(program.scenario.status)), *deck_lines(scope)),
        verdict=verdict,
        result=state.result,
        is_post_game=not program.scenario.is_battle,
        is_scene=program.scenario.is_scene,
        score_notes=tuple(map(scope.words, results.score_notes(scope))),
        trackers=tuple(
            v.TrackerView(id, scope.text(each.title), each.kind == "counter", each.symbol, each.key)
            for id, each in program.scenario.trackers.items()
        ),
        unit_states={id: scope.words(title) for id, title in scope.unit_states.items()},
        own_states=tuple(program.scenario.own_states),
        neutrals=() if brief else tuple((units or {}).get(u.key) or _unit(scope, u) for u in state.neutrals),
        clock=None if state.result else clock_view(machine),
        **_seen_by(viewer, machine, verdict),
    )


@shared_allowance()
def view_from_seat(public: v.GameView, program: Program, timeline: Timeline, viewer: v.Viewer) -> v.GameView:
    """The same as `view` gives, made more quickly from the public view of that moment."""
    return replace(public, **_seen_by(viewer, Machine(program, timeline, NO_INPUTS), public.verdict))


def _seen_by(viewer: v.Viewer, machine: Machine, verdict: str) -> dict[str, Any]:
    """The fields of a view that depend on who is looking."""
    seat, timeline, scope = viewer.seat, machine.timeline, Scope(machine.program, machine.state)
    last, last_step = undo_target(timeline, seat), undo_target(timeline, seat, keep_board=True)
    undo, undo_step, redo = (
        scope.words(moment.entry.label) if moment and seat.acts_for(moment.entry.sender) else None
        for moment in (last, None if last_step is last else last_step, next(reversed(timeline.undone), None))
    )
    return {
        "prompt": _prompt(turned_to(machine, seat), verdict, viewer),
        "secrets": tuple(secret_view(scope, secret, viewer) for secret in scope.state.secrets.values()),
        "undo": undo,
        "undo_step": undo_step,
        "redo": redo,
    }


def untouched_units(
    program: Program, shown: v.GameView, before: State, after: State
) -> dict[str, v.UnitView]:
    """Those of a view of `before` that still hold in `after`."""
    if not all(map(depends_on_unit_alone, program.scenario.trackers.values())):
        return {}
    same = {
        unit.key
        for unit in before.all("unit")
        if before.things[unit] is after.things.get(unit) and before.kills[unit] == after.kills[unit]
    }
    return {unit.id: unit for side in shown.forces for unit in side.units if unit.id in same}


def log_lines(
    timeline: Timeline, using: Translate, last: int | None = None, since: int = 0
) -> list[v.LogLine]:
    """The public log: all of it, its `last` lines, or those from position `since` on."""
    return list(islice(newest_lines(timeline, using, since), last or None))[::-1]


def newest_lines(timeline: Timeline, using: Translate, since: int = 0) -> Iterator[v.LogLine]:
    """The public log backwards. A line is put into words only when it is reached."""
    lines = takewhile(lambda line: line.position >= since, reversed(timeline.lines))
    return (_in_words(timeline, line, using) for line in lines)


def news(timeline: Timeline, using: Translate) -> list[v.LogLine]:
    """The lines of the latest input, passing over changes on the board."""
    since = timeline.last_step.position
    return [_in_words(timeline, line, using) for line in timeline.news if line.position >= since]


def _in_words(timeline: Timeline, line: Line, using: Translate) -> v.LogLine:
    undone = line.kind not in ("undo", "redo", "aside") and not timeline.stands(line.position)
    return v.LogLine(line.position, line.turn, line.kind, line.message.render(using), undone)


def rule_pages(scope: Scope) -> list[v.PageView]:
    scenario = scope.program.scenario
    deeds = [_deed(scope, deed) for deed in scope.state.all("deed")]
    options = [
        f"{scope.text(option.text)}: {scope.words(scope.lookup(formula_name(id)))}"
        for id, option in scenario.options.items()
    ]
    return [
        *_pages(scope, general=False),
        *deck_pages(scope),
        *(
            [v.PageView(_("Deeds"), "\n".join(f"{deed.title}: {deed.text}" for deed in deeds))]
            if deeds
            else []
        ),
        *([v.PageView(_("Options of this game"), "\n".join(options))] if options else []),
        *_pages(scope, general=True),
    ]


def _pages(scope: Scope, general: bool) -> list[v.PageView]:
    pages = (page for page in scope.program.scenario.rules.values() if page.general == general)

    def text(page: Page) -> str:
        return "\n\n".join([scope.text(page.text).strip(), *map(scope.words, scope.lines(page.details))])

    return [v.PageView(scope.text(page.title), text(page)) for page in pages]


def _prompt(machine: Machine, verdict: str, viewer: v.Viewer) -> PromptView | None:
    if machine.state.result:
        return None
    if step := waiting(machine):
        keys = [side.key for side in step.answerers]
        owner = viewer.seat.side if viewer.seat.side in keys else next(iter(keys), None)
        prompt = replace(step.view(), owner=owner, token=token_of(machine))
        is_seen = prompt.about in viewer.secrets
        return step.question.in_private(prompt, viewer.secrets[prompt.about]) if is_seen else prompt
    text = _("Confirm the result? After that it can only be corrected.") if verdict else _("Finish?")
    secrets = machine.state.secrets.values()
    has_secrets = any(secret.readable and opens_at_the_end(machine.scope, secret) for secret in secrets)
    details: tuple[str, ...] = (
        (_("Confirming opens the secrets and checks their seals."),) if has_secrets else ()
    )
    if machine.program.scenario.kind == "post-game":
        details += tuple(map(machine.scope.words, _warband_changes(machine.timeline)))
        text = _("Write these changes to the roster?") if details else text
    elif machine.program.scenario.is_scene:
        details += tuple(map(machine.scope.words, _warband_changes(machine.timeline)))
        text = _("Write this into the story?") if details else text
    return PromptView(
        "confirm-result", "confirm", verdict, text, True, True, details=details, token=token_of(machine)
    )


def _warband_changes(timeline: Timeline) -> Iterator[Message]:
    """A step that changes a warband makes its record, and then says in the log what it has done."""
    for moment in timeline.done:
        told = (event for event in moment.entry.events if isinstance(event, Recorded | Logged))
        for event, following in pairwise(told):
            if isinstance(event, Recorded) and event.kind != "roll" and isinstance(following, Logged):
                yield following.message


def _action(scope: Scope, id: str, action: Action | Helper) -> v.ActionView:
    title = scope.text(action.title)
    if isinstance(action, Helper):
        return v.ActionView(id, title, title, action.key, helper=id.removeprefix(ACTION_PREFIX))
    return v.ActionView(id, title, scope.text(action.short) or title, action.key)


def _side(scope: Scope, side: Ref, index: int, known: Mapping[str, v.UnitView] | None) -> v.SideView:
    """With no `known` at all, the units are left out."""
    state, fields = scope.state, scope.state.things[side]
    scores = [
        v.ScoreView(scored.turn, scored.phase, scored.points, scope.words(scored.reason))
        for scored in state.scores
        if scored.side == side
    ]
    agreed = state.result.sides[index] if state.result else None
    if agreed and agreed.score != state.score(side):
        reason = _("Correction: {note}", note=state.results[-1].note)
        scores.append(v.ScoreView(state.turn, "over", agreed.score - state.score(side), reason))
    return v.SideView(
        name=agreed.name if agreed else fields["name"],
        role=fields["role"],
        role_title=scope.text(scope.program.scenario.roles.get(fields["role"], "")),
        member=fields["member"],
        score=sum(scored.points for scored in scores),
        scores=tuple(scores),
        units=()
        if known is None
        else tuple(known.get(unit.key) or _unit(scope, unit) for unit in state.all("unit", side=side)),
        id=side.key,
        team=agreed.team if agreed else fields.get(TEAM, ""),
        is_out=side not in state.playing,
        place=_place(state, index),
    )


def _place(state: State, index: int) -> int:
    if state.phase not in ("result", "over") or len(state.sides) < 3:
        return 0
    result = results.standing_result(state)
    return result.place_of(index) if len(result.teams) > 2 else 0


def _unit(scope: Scope, unit: Ref) -> v.UnitView:
    fields, known = scope.state.things[unit], scope.program.scenario.tags
    tags = tuple(
        (scope.text(known[id].title) if id in known else id) + ("" if value is True else f" ({value})")
        for id, value in scope.tags(unit).items()
    )
    state = fields["state"]
    return v.UnitView(
        scope.words(unit),
        str(state),
        scope.words(scope.state_title(unit)),
        tags,
        fields["member"],
        fields["guessed"],
        id=unit.key,
        trackers={id: fields[formula_name(id)] for id in trackers_of(scope, unit)},
        kills=scope.state.kills[unit],
        felled_by=fields[FELLED_BY].key if state == "out" and fields.get(FELLED_BY) else None,
        own_state=fields.get(OWN_STATE) or "",
        kind="" if fields["side"] else fields["kind"],
    )


def _deed(scope: Scope, deed: Ref) -> v.DeedView:
    fields = scope.state.things[deed]
    side, unit = (scope.words(fields[name]) if fields[name] else None for name in ("side", "unit"))
    return v.DeedView(deed.key, scope.words(deed), scope.words(fields["text"]), fields["points"], side, unit)
