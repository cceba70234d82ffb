"""What one copy of a campaign has that another lacks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tracker.service.saves.export_file import CampaignCopy, GameCopy, stamped
from tracker.service.saves.validation import Line


@dataclass
class Difference:
    games: list[GameCopy] = field(default_factory=list)
    continued: dict[str, int] = field(default_factory=dict)
    """The games with entries that the other copy lacks, by uid, with the number that both logs begin with."""
    ledger: list[Line] = field(default_factory=list)
    moved_up: dict[str, int] = field(default_factory=dict)
    """The games that have an earlier place in their day, by uid, with their clocks."""

    def __bool__(self) -> bool:
        return bool(self.games or self.continued or self.ledger or self.moved_up)


Extras = Difference


def extras(copy: CampaignCopy, other: CampaignCopy) -> Difference:
    """The games of both must be in one numbering."""
    known, uids = {game.uid: game for game in other.games}, {uid for uid, _clock in stamped(other).stamps}
    lines = zip(copy.ledger, stamped(copy).stamps, strict=True)
    found = Difference(ledger=[line for line, (uid, _clock) in lines if uid not in uids])
    for game in copy.games:
        if (same := known.get(game.uid)) is None:
            found.games.append(game)
        elif game.log != same.log[: len(game.log)]:
            found.continued[game.uid] = _shared(game.log, same.log)
        if same and game.clock < same.clock:
            found.moved_up[game.uid] = game.clock
    return found


# The app no longer calls these two. They stay for programs that do.
def ledgers_clash(copy: CampaignCopy, other: CampaignCopy) -> bool:
    """Whether neither ledger simply continues the other."""
    return copy.system != other.system or _diverge(copy.ledger, other.ledger)


def clashing_games(copy: CampaignCopy, other: CampaignCopy) -> list[str]:
    """The uids of the games that went one way here and another way there."""
    known = {game.uid: game for game in other.games}
    return [game.uid for game in copy.games if game.uid in known and _games_clash(game, known[game.uid])]


def _games_clash(game: GameCopy, same: GameCopy) -> bool:
    return (game.scenario, game.follows) != (same.scenario, same.follows) or _diverge(game.log, same.log)


def _diverge(lines: Sequence[Line], others: Sequence[Line]) -> bool:
    return _shared(lines, others) < min(len(lines), len(others))


def _shared(lines: Sequence[Line], others: Sequence[Line]) -> int:
    pairs = enumerate(zip(lines, others, strict=False))
    return next((index for index, (line, other) in pairs if line != other), min(len(lines), len(others)))
