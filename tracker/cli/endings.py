"""How a game ended, as the options of `tracker result` tell it."""

from dataclasses import dataclass

from tracker.campaign.results import Result
from tracker.cli.changes import name_and_number
from tracker.cli.teams import side_named
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import fold


@dataclass(frozen=True)
class Ending:
    """With nothing given, the scores decide."""

    winners: tuple[str, ...] = ()
    draw: bool = False
    places: tuple[str, ...] = ()
    won: bool | None = None
    """Of a solo or co-operative game."""

    def of(self, result: Result) -> Result:
        if self.winners and self.draw:
            raise TrackerError(_("A draw has no winner."))
        if self.won is not None:
            if self.winners or self.draw or self.places:
                raise TrackerError(_("--won and --lost speak for all sides, so give no other outcome."))
            return result.together("won" if self.won else "lost")
        if self.places:
            if self.draw:
                raise TrackerError(_("Give either --draw or --place. Sides that drew share place 1."))
            result = result.in_places(self._places_in(result))
        if self.winners or self.draw:
            return result.won_by(_winning_side(result, name) for name in self.winners)
        result = result if self.places else result.by_score()
        if result.status == "forfeit" and not result.winners:
            raise TrackerError(
                _("Name the winner of a forfeit with --winner, or give --draw if both forfeit.")
            )
        return result

    def _places_in(self, result: Result) -> list[int]:
        places: dict[int, int] = {}
        for name, place in map(name_and_number, self.places):
            if (index := _side_or_team(result, name)) is None:
                raise TrackerError(_("{player} is not one of the sides.", player=name))
            if any(places.setdefault(ally, place) != place for ally in result.team_of(index)):
                raise TrackerError(_("{player} is given two places.", player=name))
        return [places.get(index, 0) for index in range(len(result.sides))]


def _winning_side(result: Result, name: str) -> int:
    if (index := _side_or_team(result, name)) is None:
        raise TrackerError(_("The winner, {player}, is not one of the sides.", player=name))
    return index


def _side_or_team(result: Result, name: str) -> int | None:
    if (index := side_named([side.name for side in result.sides], name)) is not None:
        return index
    teams = enumerate(side.team for side in result.sides)
    return next((index for index, team in teams if team and fold(team) == fold(name)), None)
