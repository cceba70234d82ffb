"""The public line that a game gets when a restore or an import takes entries out of its log."""

from collections.abc import Sequence
from typing import Literal

from tracker.engine.events import Disclosed, Entry, Logged, Opened, Rolled, Sealed
from tracker.i18n import N_, Message, later

Cause = Literal["restore", "import", "replaced", "post-game"]
_HEADLINES: dict[Cause, str] = {
    "restore": N_("A backup was restored, which took back {count} {count:entry|entries} of this game"),
    "import": N_("An import took back {count} {count:entry|entries} of this game"),
    "replaced": N_(
        "Another copy was written over the save, which took back {count} {count:entry|entries} of this game"
    ),
    "post-game": N_(
        "A backup was restored, which took back a post-game of {count} {count:entry|entries} after this game"
    ),
}


def taken_back_notice(lost: Sequence[Entry], cause: Cause, instead: Sequence[Entry] = ()) -> Entry:
    """The entry to append to a log that has lost the entries `lost`, and has `instead` in their place.

    It repeats what the players had seen: the app's rolls, reveals, and looks at a secret. It changes no
    state, so the game's summary stays as it is, and undo passes over it.
    """
    headline = Message(_HEADLINES[cause], {"count": len(lost)})
    seen = [line for entry in lost for line in _seen_in(entry)]
    reveals = [] if cause == "post-game" else _binding_reveals(lost, instead)
    return Entry("aside", headline, (Logged(headline), *seen, *reveals))


def is_taken_back_notice(entry: Entry) -> bool:
    return entry.kind == "aside" and entry.label.text in _HEADLINES.values()


def _seen_in(entry: Entry) -> list[Logged]:
    lines = [event for event in entry.events if isinstance(event, Logged)]
    if is_taken_back_notice(entry):
        return lines
    showed_something = any(
        isinstance(event, Disclosed | Opened) or (isinstance(event, Rolled) and event.by_app)
        for event in entry.events
    )
    if not (showed_something or entry.kind == "aside"):
        return []
    words = [line.message for line in lines] or [entry.label]
    return [Logged(later("Seen before it was taken back: {lines}", lines=list(words)))]


def _binding_reveals(lost: Sequence[Entry], instead: Sequence[Entry]) -> list[Disclosed | Opened]:
    """As after an undo, a secret that is entered again must agree with what the app has shown of it.

    A secret that was sealed after the two logs parted may differ between them, so it is left out.
    """
    sealed = {event.key for entry in (*lost, *instead) for event in entry.events if isinstance(event, Sealed)}
    events = (event for entry in lost for event in entry.events)
    return [event for event in events if isinstance(event, Disclosed | Opened) and event.key not in sealed]
