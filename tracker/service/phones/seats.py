"""Who sits at which phone, and the key in the phones' address."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from sqlmodel import Session

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.service.history.present_players import PresentPlayers
from tracker.service.phones.notes import read_note, write_note
from tracker.service.save import Save
from tracker.service.summaries import GameSummary, game_row, summary_of, unfinished_games
from tracker.text import fold


class NoSuchPlayer(TrackerError):
    pass


class SeatTaken(TrackerError):
    pass


@dataclass(frozen=True)
class Seating:
    key: str = ""
    seats: Mapping[str, str] = field(default_factory=dict)
    """Each seated player's name, by the hash of the phone's token."""

    def player_with(self, token: str) -> str | None:
        return self.seats.get(_hashed(token))

    def has(self, player: str) -> bool:
        return fold(player) in map(fold, self.seats.values())

    @property
    def players(self) -> list[str]:
        return sorted(self.seats.values(), key=fold)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _read(session: Session) -> Seating:
    return Seating(**read_note(session, "seating"))


def seating(save: Save) -> Seating:
    """Its key is empty if this save has never been served."""
    with save.read() as session:
        return _read(session)


def keep(save: Save, kept: Seating) -> Seating:
    with save.write() as session:
        write_note(session, "seating", asdict(kept))
    return kept


def renew(save: Save) -> Seating:
    """A new key, with every seat free."""
    return keep(save, Seating(secrets.token_hex(8)))


def take_seat(save: Save, name: str) -> str:
    """Gives the seat's token. Only its hash is stored."""
    player = next((each for each in players(save) if fold(each) == fold(name)), None)
    if player is None:
        raise NoSuchPlayer(_("{name} is in no campaign and no unfinished game.", name=name[:80]))
    token = secrets.token_urlsafe(32)
    with save.write() as session:
        now = _read(session)
        if now.has(player):
            raise SeatTaken(_("Another phone has the seat of {player}. The host can free it.", player=player))
        write_note(session, "seating", asdict(Seating(now.key, {**now.seats, _hashed(token): player})))
    return token


def free_seat(save: Save, player: str) -> None:
    with save.write() as session:
        now = _read(session)
        if not now.has(player):
            raise NoSuchPlayer(_("No phone has the seat of {player}.", player=player))
        others = {hashed: name for hashed, name in now.seats.items() if fold(name) != fold(player)}
        write_note(session, "seating", asdict(Seating(now.key, others)))


def players(save: Save) -> list[str]:
    """Those who can take a seat. One name is one person, in every campaign and game of the save."""
    seasons = (campaigns.load(save, name) for name in campaigns.listed(save))
    names = [side.name for game in games_under_way(save) for side in game.result.sides]
    names += [player.name for season in seasons for player in season.players.values()]
    return sorted({fold(name): name for name in names}.values(), key=fold)


def games_under_way(save: Save) -> list[GameSummary]:
    """With the players' names as their campaigns have them today."""
    games = unfinished_games(save)
    with save.read() as session:
        return list(map(PresentPlayers(session).in_summary, games))


def summaries_of(save: Save, game_ids: list[int]) -> list[GameSummary]:
    """Named as in `games_under_way`."""
    with save.read() as session:
        present = PresentPlayers(session)
        return [present.in_summary(summary_of(game_row(session, id))) for id in game_ids]


def side_of(game: GameSummary, player: str | None) -> int | None:
    """The index of the player's side."""
    names = [fold(side.name) for side in game.result.sides]
    return names.index(fold(player)) if player and fold(player) in names else None


def games_of(save: Save, player: str) -> list[GameSummary]:
    """The player's unfinished games and post-games, the newest first."""
    return [game for game in games_under_way(save) if side_of(game, player) is not None]
