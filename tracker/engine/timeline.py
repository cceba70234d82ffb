"""A game as its log makes it: the present state, what undo and redo lead to, and what has been seen."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from tracker.engine.events import Disclosed, Entry, Logged, Opened, PhaseBegan, Sealed
from tracker.engine.state import State, evolve
from tracker.i18n import Message
from tracker.scenario.values import Value


@dataclass(frozen=True)
class Moment:
    position: int
    entry: Entry
    state: State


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

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Timeline":
        return reduce(cls.then, entries, cls())

    @property
    def state(self) -> State:
        return self.done[-1].state if self.done else State()

    @property
    def undoable(self) -> Entry | None:
        if len(self.done) < 2 or self.state.result:
            return None
        return self.done[-1].entry

    @property
    def redoable(self) -> Entry | None:
        return self.undone[-1].entry if self.undone else None

    def then(self, entry: Entry) -> "Timeline":
        match entry.kind:
            case "undo":
                taken_back = self.done[-entry.undoes :]
                done, undone = self.done[: -entry.undoes], (*self.undone, *reversed(taken_back))
            case "redo":
                done, undone = (*self.done, self.undone[-1]), self.undone[:-1]
            case "aside":
                done, undone = self.done, self.undone
            case _:
                moment = Moment(self.length, entry, reduce(evolve, entry.events, self.state))
                done, undone = (*self.done, moment), ()
        secrets = (event for event in entry.events if isinstance(event, Sealed | Disclosed | Opened))
        return replace(
            self,
            length=self.length + 1,
            done=done,
            undone=undone,
            lines=(*self.lines, *self._lines_of(entry)),
            seen=(*self.seen, *secrets),
        )

    def _lines_of(self, entry: Entry) -> Iterable[Line]:
        turn = self.state.turn
        for event in entry.events:
            if isinstance(event, PhaseBegan):
                turn = event.turn
            elif isinstance(event, Logged):
                yield Line(self.length, turn, entry.kind, event.message)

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
