"""A result from paper that a player has entered. It counts once the opponent or the host confirms it."""

from dataclasses import asdict, dataclass, replace
from datetime import date

from tracker.campaign.proposals import Proposal, adding
from tracker.campaign.results import Contender, Result
from tracker.campaign.season import Season
from tracker.engine.seats import NotYours
from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.service.campaign import campaigns
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.phones.notes import read_note, write_note
from tracker.service.save import Save
from tracker.storage.tables import new_uid
from tracker.text import fold


@dataclass(frozen=True)
class PaperResult:
    campaign: str
    day: str
    scenario: str
    player: str
    """Who entered it."""
    score: int
    opponent: str
    opponent_score: int
    winner: str = ""
    """`player`, `opponent` or `nobody`, if the scores do not decide."""
    uid: str = ""

    def result(self, season: Season) -> Result:
        sides = tuple(
            Contender(season.player_named(name).name, score)
            for name, score in ((self.player, self.score), (self.opponent, self.opponent_score))
        )
        known = scenarios_of(season.system).named(self.scenario)
        result = Result(date.fromisoformat(self.day), known.id, known.title, sides, None, uid=self.uid)
        winners = {"player": [0], "opponent": [1], "nobody": []}
        return result.won_by(winners[self.winner]) if self.winner in winners else result.by_score()

    def line(self, system: str) -> str:
        verdicts = {
            "player": _("Winner: {player}", player=self.player),
            "opponent": _("Winner: {player}", player=self.opponent),
            "nobody": _("Draw"),
        }
        scores = f"{self.player} {self.score} : {self.opponent_score} {self.opponent}"
        title = scenarios_of(system).title(self.scenario)
        return joined(" · ", filter(None, [scores, verdicts.get(self.winner), title, self.day]))

    def concerns(self, player: str) -> bool:
        return fold(player) in (fold(self.player), fold(self.opponent))


def waiting(save: Save) -> list[PaperResult]:
    with save.read() as session:
        return [PaperResult(**each) for each in read_note(session, "results").values()]


def enter(save: Save, entered: PaperResult) -> None:
    """It takes the place of one that waits between the same two players, so a game is never there twice."""
    season = campaigns.load(save, entered.campaign)
    adding(season, [entered.result(season)])
    pair = sorted(season.player_named(name).id for name in (entered.player, entered.opponent))
    with save.write() as session:
        note = {f"{pair} {season.name}": asdict(replace(entered, uid=new_uid()))}
        write_note(session, "results", read_note(session, "results") | note)


def confirm(save: Save, uid: str, player: str | None = None) -> None:
    """With no `player` it is the host who confirms."""
    entered = _waiting_as(save, uid)
    if player is not None and fold(player) != fold(entered.opponent):
        raise NotYours(_("That is for {side} to answer.", side=entered.opponent))

    def propose(season: Season) -> Proposal:
        return Proposal() if uid in season.game_ids else adding(season, [entered.result(season)])

    campaigns.carry_out(save, entered.campaign, propose)
    _remove(save, uid)


def reject(save: Save, uid: str, player: str | None = None) -> None:
    entered = _waiting_as(save, uid)
    if player is not None and not entered.concerns(player):
        raise NotYours(_("You do not play in this game."))
    _remove(save, uid)


def _waiting_as(save: Save, uid: str) -> PaperResult:
    for each in waiting(save):
        if each.uid == uid:
            return each
    raise TrackerError(_("That result has already been confirmed, changed or rejected."))


def _remove(save: Save, uid: str) -> None:
    with save.write() as session:
        others = {key: each for key, each in read_note(session, "results").items() if each["uid"] != uid}
        write_note(session, "results", others)
