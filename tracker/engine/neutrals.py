"""Models that belong to no side: bringing them onto the board, and taking that back."""

from collections.abc import Mapping, Sequence

from tracker.engine.card import CARD, FELLED_BY, Card, CardLine, LineKind
from tracker.engine.events import Added, Changed, Counted, Event
from tracker.engine.machine import Machine
from tracker.engine.state import NO_SIDE
from tracker.engine.timeline import Moment, Timeline
from tracker.engine.tracking import starting_values
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.program import Program
from tracker.scenario.units import CardEntry, Neutral
from tracker.scenario.values import Ref, Value

MAX_NEUTRALS = 200


def add_neutrals(machine: Machine, kind_id: str, count: int, fields: Mapping[str, Value]) -> list[Ref]:
    """They are numbered within their kind, unless the game starts with just one."""
    scope, kind = machine.scope, machine.program.scenario.neutrals[kind_id]
    in_game, of_kind = len(scope.state.neutrals), len(scope.neutrals(kind_id))
    if in_game + count > MAX_NEUTRALS:
        raise TrackerError(_("A game can have at most {limit} neutral models.", limit=MAX_NEUTRALS))
    shared = starting_values(scope) | scope.values(kind.values) | dict(fields)
    shared |= {"kind": kind_id, "side": NO_SIDE, "state": "standing", "guessed": False, "member": ""}
    shared |= {"tags": dict.fromkeys(kind.tags, True), CARD: _card(machine.program, kind)}
    added = [Ref("unit", f"0.{in_game + each + 1}") for each in range(count)]
    for number, unit in enumerate(added, of_kind + 1):
        name = title = Message(kind.title)
        if number > 1 or kind.count != "1":
            name = later("{unit} {number}", unit=title, number=number)
        machine.emit(Added(unit, shared | {"name": name, "number": number}))
    return added


def _card(program: Program, kind: Neutral) -> Card:
    def line(what: LineKind, entry: CardEntry) -> CardLine:
        return CardLine(kind=what, name=entry.title, profile=entry.profile, text=entry.text)

    lines = [line("weapon", each) for each in kind.weapons] + [
        line("ability", each) for each in kind.abilities
    ]
    figures = [
        text for profile in (kind.profile, *(e["profile"] for e in lines)) for text in profile.values()
    ]
    translations = {
        language: {text: known[text] for text in figures if text in known}
        for language, known in program.translations.items()
    }
    return Card(type="", profile=kind.profile, lines=lines, translations=translations)


def changes_that_need(timeline: Timeline, undone: Sequence[Moment]) -> list[Moment]:
    """The later changes on the board that name a model which these moments added. They are undone too."""
    events = (event for moment in undone for event in moment.entry.events)
    added = [event.ref for event in events if isinstance(event, Added) and event.ref.kind == "unit"]
    following = (each for each in timeline.done if each.position > undone[0].position) if added else ()
    on_board = (each for each in following if each.entry.kind == "track")
    return [each for each in on_board if any(_names_any(event, added) for event in each.entry.events)]


def _names_any(event: Event, units: list[Ref]) -> bool:
    if isinstance(event, Changed):
        return event.ref in units or event.fields.get(FELLED_BY) in units
    return isinstance(event, Counted) and event.ref in units
