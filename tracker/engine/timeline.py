"""A game as its log makes it: the present state, what undo and redo lead to, and what has been seen."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce

from tracker.engine.events import Clocked, Disclosed, Entry, Logged, Opened, PhaseBegan, Sealed
from tracker.engine.state import State, evolve
from tracker.i18n import Message
from tracker.scenario.values import Value


@dataclass(frozen=True)
class Moment:
    position: int
    entry: Entry
    state: State
    later: tuple["Moment", ...] = ()
    """Of an undone moment, the changes on the board that followed it, as they were before the undo."""
    on_board: int = 0
    """How many changes on the board have been made since the last step, this one included."""


@dataclass(frozen=True)
class Line:
    position: int
    turn: int
    kind: str
    message: Message


@dataclass(frozen=True)
class Timeline:
    length: int = 0
    """The number of entries, which is the position that the next input answers."""
    done: tuple[Moment, ...] = ()
    undone: tuple[Moment, ...] = ()
    lines: tuple[Line, ...] = ()
    seen: tuple[Sealed | Disclosed | Opened, ...] = ()
    """What happened to secrets, undone or not: nobody can take back what a player saw."""
    ids: tuple[tuple[str, str], ...] = ()
    """The sender and id of each entry that has an id."""
    clock: Clocked | None = None
    """No undo turns it back."""
    news: tuple[Line, ...] = ()
    """The lines of the latest entry that has any, passing over changes on the board."""

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Timeline":
        return cls().extended(entries)

    @property
    def state(self) -> State:
        return self.done[-1].state if self.done else State()

    @property
    def undoable(self) -> Entry | None:
        if len(self.done) < 2 or self.state.result:
            return None
        return self.done[-1].entry

    @property
    def last_step(self) -> Moment:
        """The latest moment that is not a change on the board."""
        return self.done[-1 - self.done[-1].on_board]

    @property
    def redoable(self) -> Entry | None:
        return self.undone[-1].entry if self.undone else None

    def stands(self, position: int) -> bool:
        """Whether the entry at this position is in force: applied, and not undone."""
        place = self._place_of(position)
        return place < len(self.done) and self.done[place].position == position

    def before(self, position: int) -> Iterator[Moment]:
        """The moments that lead up to this position, the latest first."""
        return (self.done[place] for place in reversed(range(self._place_of(position))))

    def _place_of(self, position: int) -> int:
        return bisect_left(self.done, position, key=lambda moment: moment.position)

    def then(self, entry: Entry) -> "Timeline":
        return self.extended([entry])

    def extended(self, entries: Iterable[Entry]) -> "Timeline":
        done, undone, length = list(self.done), list(self.undone), self.length
        lines: list[Line] = []
        seen: list[Sealed | Disclosed | Opened] = []
        ids: list[tuple[str, str]] = []
        clock, news = self.clock, self.news
        for entry in entries:
            own_lines = tuple(_lines_of(entry, length, done[-1].state.turn if done else 0))
            lines += own_lines
            news = own_lines if own_lines and entry.kind != "track" else news
            seen += (event for event in entry.events if isinstance(event, Sealed | Disclosed | Opened))
            ids += [(entry.sender, entry.id)] if entry.id else []
            if entry.kind in ("aside", "result"):
                clock = next((each for each in reversed(entry.events) if isinstance(each, Clocked)), clock)
            match entry.kind:
                case "undo":
                    positions = reversed(entry.undoes or (done[-1].position,))
                    undone += [_take_back(done, position) for position in positions]
                case "redo":
                    for _position in entry.undoes or (None,):
                        moment = undone.pop()
                        done[len(done) - len(moment.later) :] = [moment, *moment.later]
                case "aside":
                    pass
                case _:
                    _apply(done, length, entry)
                    undone.clear()
            length += 1
        return Timeline(
            length,
            tuple(done),
            tuple(undone),
            self.lines + tuple(lines),
            self.seen + tuple(seen),
            self.ids + tuple(ids),
            clock,
            news,
        )

    def known(self, key: str) -> tuple[list[Value], list[Value]]:
        """What is publicly known to be in a secret, and out of it.

        The app's own reveals count even when undone. A declaration was only typed, so undo can mend it.
        """
        standing = self.state.secrets[key].disclosures if key in self.state.secrets else ()
        shown = (event for event in self.seen if isinstance(event, Disclosed) and event.checked)
        inside: list[Value] = []
        outside: list[Value] = []
        for disclosure in (*shown, *standing):
            if disclosure.key == key:
                inside += [item for item in disclosure.inside if item not in inside]
                outside += [item for item in disclosure.outside if item not in outside]
        return inside, outside

    def shown(self, key: str) -> list[Value]:
        """Each value that the app has opened a secret to, undone or not."""
        openings = (event for event in self.seen if isinstance(event, Opened) and event.key == key)
        return [opened.value for opened in openings if opened.verdict != "unchecked"]


def _apply(done: list[Moment], position: int, entry: Entry) -> None:
    state = reduce(evolve, entry.events, done[-1].state if done else State())
    on_board = done[-1].on_board + 1 if entry.kind == "track" else 0
    done.append(Moment(position, entry, state, on_board=on_board))


def _take_back(done: list[Moment], position: int) -> Moment:
    """Remove the moment at this position. Those after it are applied again."""
    later: list[Moment] = []
    while done[-1].position != position:
        later.append(done.pop())
    taken = replace(done.pop(), later=tuple(reversed(later)))
    for moment in taken.later:
        _apply(done, moment.position, moment.entry)
    return taken


def _lines_of(entry: Entry, position: int, turn: int) -> Iterable[Line]:
    for event in entry.events:
        if isinstance(event, PhaseBegan):
            turn = event.turn
        elif isinstance(event, Logged):
            yield Line(position, turn, entry.kind, event.message)
