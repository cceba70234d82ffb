"""Going on with an open save after another copy has taken its place."""

from dataclasses import dataclass
from itertools import takewhile

from sqlmodel import Session, select

from tracker.engine import codec
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.service import logs
from tracker.service.save import OpenLog, Save
from tracker.service.saves.taken_back import is_taken_back_notice, taken_back_notice
from tracker.storage.backups import usable_backups
from tracker.storage.comparing import holds_all_of
from tracker.storage.tables import Game


@dataclass(frozen=True)
class Reloaded:
    news: str
    numbers: dict[int, int]
    """The present number of each game that was open and is still in the save, by its former number."""


def reload_save(save: Save) -> Reloaded:
    """Take the file as it is. An open game that has lost entries gets a line that says so."""
    if not save.path.exists():
        raise TrackerError(
            _("{path} was renamed or moved while it was open. Put it back to go on.", path=save.path)
        )
    shortest_first = sorted(save.open_logs, key=lambda log: len(log.entries))
    open_logs = {log.uid: log for log in shortest_first}
    save.reopen()
    news = [_("The save was restored or another copy was written over it, so it has been read again.")]
    numbers = {}
    for uid, log in open_logs.items():
        with save.write() as session:
            if (number := session.exec(select(Game.id).where(Game.uid == uid)).first()) is None:
                news.append(_("A game that was open is not in this copy."))
                continue
            numbers[log.number] = number
            if lost := _note_loss(session, number, log):
                news.append(
                    _("Game {number} has lost {count} {count:entry|entries}.", number=number, count=lost)
                )
    if (newest := next(usable_backups(save.path), None)) and not holds_all_of(save.path, newest.path):
        news.append(
            _("The backup of {time} holds what this copy lacks, and is kept.", time=newest.local_time)
        )
    return Reloaded(joined(" ", news), numbers)


def _note_loss(session: Session, game_id: int, log: OpenLog) -> int:
    stored = logs.read_entries(session, game_id)
    pairs = zip(map(codec.dumps, stored), map(codec.dumps, log.entries), strict=False)
    shared = sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], pairs))
    lost, instead = log.entries[shared:], stored[shared:]
    # A restore or an import in another terminal has written its own line.
    if lost and not any(map(is_taken_back_notice, instead)):
        notice = taken_back_notice(lost, "replaced", instead)
        logs.append_entry(session, game_id, len(stored), notice, Timeline.of(stored).state)
    return len(lost)
