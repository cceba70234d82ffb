"""A result from paper that a player has entered. It counts once an opponent or the host confirms it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import date

from tracker.campaign.proposals import Proposal, adding
from tracker.campaign.results import Contender, Result, scenario_title
from tracker.campaign.results_file import ScenarioName
from tracker.campaign.season import Season
from tracker.engine.seats import NotYours
from tracker.engine.verdicts import score_line, winner_names
from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.service.campaign import campaigns
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.phones.notes import read_note, write_note
from tracker.service.save import Save
from tracker.service.story import paper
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
    """Empty in a solo game."""
    opponent_score: int
    winner: str = ""
    """If the scores do not decide: `player`, `opponent`, `nobody`, or the number of a further player.

    In a solo or co-operative game, `won` or `lost`.
    """
    uid: str = ""
    chapter: str = paper.LATER
    """In a story, the key of what the game was."""
    more: Sequence[tuple[str, int]] = ()
    """The further players and their scores."""
    allies: Sequence[str] = ()
    """Of `player`. The rest are then the other team."""
    places: Mapping[str, int] = field(default_factory=dict)

    @property
    def scores(self) -> list[tuple[str, int]]:
        rows = [(self.player, self.score), (self.opponent, self.opponent_score), *self.more]
        return [(name, score) for name, score in rows if name]

    @property
    def confirmers(self) -> list[str]:
        """An ally has the same interest in the result. A solo game is for the host to confirm."""
        others = [name for name, _score in self.scores[1:]]
        return [name for name in others if name not in self.allies] or others

    def proposal(self, season: Season) -> Proposal:
        game = self.result(season)
        return paper.adding_as(season, game, self.chapter) if season.has_story else adding(season, [game])

    def line_in(self, season: Season) -> str:
        """With its chapter and stake, in a story."""
        chapter = paper.title_of(season, self.chapter) if season.has_story else ""
        return joined(" · ", filter(None, [self.line(season.system), chapter]))

    def result(self, season: Season) -> Result:
        for name, _score in self.scores:
            season.player_named(name)  # A phone adds nobody to the campaign.
        return self._decided(scenarios_of(season.system).named(self.scenario))

    def _decided(self, known: ScenarioName) -> Result:
        own = (self.player, *self.allies)
        sides = tuple(
            Contender(name, score, team=("1" if name in own else "2") if self.allies else "")
            for name, score in self.scores
        )
        result = Result(date.fromisoformat(self.day), known.id, known.title, sides, None, uid=self.uid)
        if self.winner in ("won", "lost"):
            return result.together("won" if self.winner == "won" else "lost")
        if known.teams == 1 or len(result.teams) == 1:
            raise TrackerError(_("The players have no enemy in this game. Say whether they won."))
        if known.teams and len(sides) > known.teams and known.takes(len(sides)) and not self.allies:
            raise TrackerError(_("This scenario is played in teams. Tick your ally."))
        placed = result.in_places([self.places.get(side.name, 0) for side in sides])
        if self.winner == "nobody":
            return placed.won_by(())
        rows = ["player", "opponent", *map(str, range(3, len(sides) + 1))]
        if self.winner and self.winner not in rows[: len(sides)]:
            raise TrackerError(_("The winner, {player}, is not one of the sides.", player=self.winner))
        return placed.won_by([rows.index(self.winner)]) if self.winner else placed

    def line(self, system: str) -> str:
        result = self._decided(ScenarioName(self.scenario, scenarios_of(system).title(self.scenario)))
        if result.winners:
            outcome = _("Winner: {player}", player=winner_names(result))
        else:
            outcome = _("Draw") if result.verdict_for(result.leaders[0]) == "drawn" else _("a defeat")
        said = outcome if self.winner or self.places else ""
        return joined(" · ", filter(None, [score_line(result), said, scenario_title(result.title), self.day]))

    def concerns(self, player: str) -> bool:
        return any(fold(player) == fold(name) for name, _score in self.scores)


def waiting(save: Save) -> list[PaperResult]:
    with save.read() as session:
        return [PaperResult(**each) for each in read_note(session, "results").values()]


def enter(save: Save, entered: PaperResult) -> None:
    """It takes the place of one that waits between the same players, so a game is never there twice."""
    season = campaigns.load(save, entered.campaign)
    players = sorted(season.player_named(name).id for name, _score in entered.scores)
    if season.has_story:
        entered = replace(entered, scenario=paper.scenario_of(season, entered.chapter) or entered.scenario)
        paper.check_choice(season, entered.result(season), entered.chapter)
    entered.proposal(season)
    with save.write() as session:
        note = {f"{players} {season.name}": asdict(replace(entered, uid=new_uid()))}
        write_note(session, "results", read_note(session, "results") | note)


def confirm(save: Save, uid: str, player: str | None = None) -> None:
    """With no `player` it is the host who confirms."""
    entered = _waiting_as(save, uid)
    if player is not None and fold(player) not in map(fold, entered.confirmers):
        raise NotYours(_("That is for {side} to answer.", side=entered.confirmers or _("the host")))

    def propose(season: Season) -> Proposal:
        return Proposal() if uid in season.game_ids else entered.proposal(season)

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
