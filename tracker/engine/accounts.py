"""The players' own accounts of a finished battle."""

from dataclasses import dataclass

from tracker.engine.events import Entry, Logged, Recorded
from tracker.engine.state import State
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.text import clean_name, clean_text, fold

RECORD = "player's account"


@dataclass(frozen=True)
class Account:
    author: str
    text: str


def accounts(state: State) -> list[Account]:
    """Each author's latest. An empty one withdraws what they had written."""
    written = (Account(**record.fields) for record in state.records if record.kind == RECORD)
    latest = {fold(account.author): account for account in written}
    return [account for account in latest.values() if account.text]


def account_entry(state: State, author: str, text: str) -> Entry:
    if state.result is None:
        raise TrackerError(_("An account can be added once the game is over."))
    author, text = clean_name(author), clean_text(text)
    if text:
        line = later("{author} wrote an account of the battle", author=author)
    elif any(fold(account.author) == fold(author) for account in accounts(state)):
        line = later("{author} withdrew their account", author=author)
    else:
        raise TrackerError(_("The account is empty."))
    return Entry("result", line, (Recorded(RECORD, {"author": author, "text": text}), Logged(line)))
