"""How two copies of a campaign differ. Logs only grow, so the newer one continues the older."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tracker.service.saves.export_file import CampaignCopy, GameCopy
from tracker.service.saves.validation import Line


@dataclass
class Extras:
    """What one copy has and the other lacks."""

    games: list[GameCopy] = field(default_factory=list)
    continued: dict[str, int] = field(default_factory=dict)
    """The games that have gone further, by uid, with the number of entries that both copies have."""
    ledger: list[Line] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.games or self.continued or self.ledger)


def extras(copy: CampaignCopy, other: CampaignCopy) -> Extras:
    known = {game.uid: game for game in other.games}
    found = Extras(ledger=copy.ledger[len(other.ledger) :])
    for game in copy.games:
        if game.uid not in known:
            found.games.append(game)
        elif len(game.log) > len(known[game.uid].log):
            found.continued[game.uid] = len(known[game.uid].log)
    return found


def ledgers_clash(copy: CampaignCopy, other: CampaignCopy) -> bool:
    return copy.system != other.system or _part_ways(copy.ledger, other.ledger)


def clashing_games(copy: CampaignCopy, other: CampaignCopy) -> list[str]:
    """The uids of the games that went one way here and another way there."""
    known = {game.uid: game for game in other.games}
    return [game.uid for game in copy.games if game.uid in known and _games_clash(game, known[game.uid])]


def _games_clash(game: GameCopy, twin: GameCopy) -> bool:
    return (game.scenario, game.follows) != (twin.scenario, twin.follows) or _part_ways(game.log, twin.log)


def _part_ways(lines: Sequence[Line], others: Sequence[Line]) -> bool:
    return any(line != other for line, other in zip(lines, others, strict=False))
