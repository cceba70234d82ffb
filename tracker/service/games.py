"""Starting and reopening games."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from tracker.engine.events import Entry
from tracker.engine.start import Setup
from tracker.engine.timeline import Timeline
from tracker.scenario.program import Program
from tracker.service import logs
from tracker.service.new_games import start_in as start_in
from tracker.service.new_games import try_game as try_game
from tracker.service.play import NoJournal, Play
from tracker.service.save import OpenLog, Save, SaveReplaced
from tracker.service.summaries import game_row


@dataclass(frozen=True)
class SavedJournal:
    save: Save
    game_id: int
    known: OpenLog | None = None

    def append(self, entry: Entry, after: Timeline) -> None:
        self.append_all([entry], after)

    def append_all(self, entries: Sequence[Entry], after: Timeline) -> None:
        self._check_is_open()
        with self.save.write() as session:
            logs.append_entries(session, self.game_id, after.length - len(entries), entries, after.state)
            is_end = any(entry.kind == "result" for entry in entries)
            if is_end and (game := game_row(session, self.game_id)).campaign_id:
                # Only the end of a campaign's game needs the campaign's code.
                from tracker.service.campaign.post_game import pay_out

                pay_out(session, game, after.state)

        self._remember(after.length - len(entries), entries)

    def entries_since(self, position: int) -> list[Entry]:
        self._check_is_open()
        with self.save.read() as session:
            entries = logs.read_entries(session, self.game_id, position)
        self._remember(position, entries)
        return entries

    def _check_is_open(self) -> None:
        if self.known and self.known not in self.save.open_logs:
            raise SaveReplaced(self.save.path)

    def _remember(self, position: int, entries: Sequence[Entry]) -> None:
        if self.known:
            self.known.entries[position:] = entries


class _HeldJournal(NoJournal):
    def __init__(self, timeline: Timeline) -> None:
        self.entries: list[Entry] = []
        self.timeline = timeline

    def append(self, entry: Entry, after: Timeline) -> None:
        self.entries.append(entry)
        self.timeline = after


def start_game(save: Save, program: Program, setup: Setup, seed: int | None = None) -> Play:
    """Start a one-off game."""
    with save.write() as session:
        game_id = start_in(session, program, setup, seed)
    return open_game(save, game_id)


def open_game(save: Save, game_id: int) -> Play:
    with save.read() as session:
        game = game_row(session, game_id)
        program, known = (
            logs.read_program(session, game),
            OpenLog(game_id, game.uid, logs.read_entries(session, game_id)),
        )
        save.open_logs.add(known)
        journal = SavedJournal(save, game_id, known)
        return Play(game_id, program, Timeline.of(known.entries), journal, game.seed, save.unlocked)


@contextmanager
def played_at_once(save: Save, game_id: int) -> Iterator[Play]:
    """For games that the program plays itself: all the inputs are committed together when the block ends."""
    with save.read() as session:
        game = game_row(session, game_id)
        held = _HeldJournal(logs.read_timeline(session, game_id))
        play = Play(game_id, logs.read_program(session, game), held.timeline, held, game.seed, brief=True)
    yield play
    SavedJournal(save, game_id).append_all(held.entries, held.timeline)
