"""A roster's skills, injuries and finds under the names that the game's rules know them by."""

from collections.abc import Iterable

from tracker.i18n import later
from tracker.rosters.roster import Roster, Vocabulary, notice

_WITH_NAMES = ("battlescribe", "new-recruit-text", "trench-companion-export", "trench-companion-text")


def respell(roster: Roster, names: Vocabulary) -> None:
    unknown: list[str] = []

    def spelt(written: list[str], topic: str) -> list[str]:
        unknown.extend(name for name in written if names.known(name, topic) is None)
        # `Haunted by the Court` beside `Dark Memory` is one injury, told twice.
        plain = {names.spell(name) for name in written}
        return [
            own
            for name in written
            if (own := names.spell(name, topic)) == names.spell(name) or own not in plain
        ]

    for entry in roster.models:
        entry.skills = spelt(entry.skills, "skills")
        entry.injuries = spelt(entry.injuries, "injuries")
    roster.holdings = {topic: spelt(held, topic) for topic, held in roster.holdings.items()}
    # A player's own table may hold anything, but an army builder's names ought to be known.
    if names.knows_builders and roster.format in _WITH_NAMES:
        note_unknown(roster, unknown)


def note_unknown(roster: Roster, names: Iterable[str]) -> None:
    if unknown := list(dict.fromkeys(names)):
        roster.skipped.append(
            notice(
                later(
                    "The app does not know these names, so no rule follows from them: {names}.",
                    names=[*unknown],
                )
            )
        )
