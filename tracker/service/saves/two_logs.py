"""One game's log as two laptops have it: joining the two, or choosing one where they went different ways.

A choice is written into the log, as a public line that names the version that gave way. So the laptop that
has that version takes the chosen one without being asked, and an old file asks nothing again.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from tracker.campaign.conflicts import OTHER, Laptop
from tracker.engine import accounts, codec
from tracker.engine.events import Entry, Logged, Recorded
from tracker.engine.timeline import Timeline
from tracker.i18n import Message, later
from tracker.service.save import timestamp
from tracker.service.saves.renumbering import renumbered_members
from tracker.service.saves.taken_back import taken_back_notice
from tracker.service.saves.validation import Line

_GAVE_WAY = "gave_way"
"""The value in a notice's label that lists the other version's entries, by their digests."""


class TwoLogs:
    """Both logs are in this save's numbering."""

    def __init__(self, here: Sequence[Line], file: Sequence[Line]) -> None:
        self._logs: dict[Laptop, Sequence[Line]] = {"here": here, "file": file}
        self._entries = {data: codec.loads(data) for _at, data in (*here, *file)}
        self._moves = {laptop: [*filter(self._is_move, log)] for laptop, log in self._logs.items()}
        pairs = zip(self._moves["here"], self._moves["file"], strict=False)
        self._shared = sum(1 for _pair in takewhile(lambda pair: pair[0][1] == pair[1][1], pairs))

    @property
    def diverge(self) -> bool:
        return all(map(self.own_moves, OTHER))

    def own_moves(self, laptop: Laptop) -> list[Line]:
        return self._moves[laptop][self._shared :]

    @cached_property
    def was_over(self) -> bool:
        """Whether the game had its result before the two parted, so that they differ only in corrections."""
        return Timeline.of(self._decoded(self._moves["here"][: self._shared])).state.result is not None

    @property
    def earlier(self) -> Laptop:
        """Whose version went its own way first. Both laptops give the same answer."""
        return min(OTHER, key=lambda laptop: (self.own_moves(laptop)[0][0], self.digests(laptop)))

    @property
    def later(self) -> Laptop:
        return max(OTHER, key=lambda laptop: (self.own_moves(laptop)[-1][0], self.digests(laptop)))

    def already_chosen(self) -> Laptop | None:
        """The version that somebody has chosen over the other, unless somebody else chose the other."""
        chosen = [laptop for laptop in OTHER if self.digests(OTHER[laptop])[-1] in self._gave_way_to(laptop)]
        return chosen[0] if len(chosen) == 1 else None

    def joined(self, kept: Laptop = "here") -> list[Line]:
        """The kept log, with all that the other adds to it without contradicting it."""
        log = [*self._logs[kept], *self._news(OTHER[kept], with_moves=not self.diverge)]
        # An author's last account is the one that counts, so both laptops must have them in one order.
        told = iter(sorted(filter(self._is_account, log), key=lambda line: line[0]))
        both_told = all(any(map(self._is_account, self._news(laptop))) for laptop in OTHER)
        return [next(told) if both_told and self._is_account(line) else line for line in log]

    def chosen(self, kept: Laptop, *, other_is_kept_apart: bool = False) -> list[Line]:
        """The kept log, ending in the line that tells of the choice."""
        if other_is_kept_apart:
            line = later("This game was played on two laptops. The other version is kept as a separate game")
            notice = Entry("aside", line, (Logged(line),))
        else:
            lost, instead = (self._decoded(self.own_moves(laptop)) for laptop in (OTHER[kept], kept))
            notice = taken_back_notice(lost, "import", instead)
        label = Message(notice.label.text, {**notice.label.values, _GAVE_WAY: [*self.digests(OTHER[kept])]})
        return [*self.joined(kept), (timestamp(), codec.dumps(replace(notice, label=label)))]

    def apart(self, laptop: Laptop) -> list[Line]:
        """One version, as the log of a separate game."""
        return [line for line in self._logs[laptop] if _GAVE_WAY not in self._entries[line[1]].label.values]

    def digests(self, laptop: Laptop) -> list[str]:
        """One for each of the laptop's own moves. Each covers the moves before it, in any numbering."""
        so_far, digests = hashlib.sha256(), []
        for _at, data in self._moves[laptop]:
            so_far.update(renumbered_members(data, lambda position: 0).encode())
            digests.append(so_far.hexdigest()[:12])
        return digests[self._shared :]

    def _gave_way_to(self, laptop: Laptop) -> set[object]:
        """By the choices that the other laptop has not seen."""
        lists = (entry.label.values.get(_GAVE_WAY) for entry in self._decoded(self._news(laptop)))
        return {digest for digests in lists if isinstance(digests, list) for digest in digests}

    def _news(self, laptop: Laptop, with_moves: bool = False) -> Iterator[Line]:
        """The lines that the other laptop lacks, in order."""
        known, moves = Counter(self._logs[OTHER[laptop]]), 0
        for line in self._logs[laptop]:
            if self._is_move(line):
                moves += 1
                if with_moves and moves > self._shared:
                    yield line
            elif known[line]:
                known[line] -= 1
            elif with_moves or not self._is_account(line) or self.was_over:
                yield line

    def _is_move(self, line: Line) -> bool:
        """A look at a secret, a notice and a player's account change no play, so they never conflict."""
        return self._entries[line[1]].kind != "aside" and not self._is_account(line)

    def _is_account(self, line: Line) -> bool:
        events = self._entries[line[1]].events
        return any(isinstance(event, Recorded) and event.kind == accounts.RECORD for event in events)

    def _decoded(self, lines: Iterable[Line]) -> list[Entry]:
        return [self._entries[data] for _at, data in lines]
