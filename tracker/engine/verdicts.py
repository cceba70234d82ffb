"""A result, and the words for it. Lists of games import this and nothing else of the engine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tracker.engine.places import Placings
from tracker.i18n import N_, Message, later

Status = Literal["played", "forfeit", "adjourned", "practice", "void"]
REASONS = {
    "points": N_("{winner} wins on points"),
    "wiped-out": N_("{winner} wins: the enemy is wiped out"),
    "fled": N_("{winner} wins: the enemy has fled"),
    "conceded": N_("{winner} wins: the enemy has conceded"),
    "forfeit": N_("{winner} wins by forfeit"),
}
TEAM_REASONS = {
    "points": N_("{winners} win on points"),
    "wiped-out": N_("{winners} win: the enemy is wiped out"),
    "fled": N_("{winners} win: the enemy has fled"),
    "conceded": N_("{winners} win: the enemy has conceded"),
    "forfeit": N_("{winners} win by forfeit"),
}
STATUSES: dict[Status, str] = {
    "played": N_("played"),
    "forfeit": N_("forfeit"),
    "adjourned": N_("adjourned"),
    "practice": N_("practice"),
    "void": N_("void"),
}
COUNTED: tuple[Status, ...] = ("played", "forfeit")
"""The statuses of games that count in standings and figures."""


@dataclass(frozen=True)
class SideResult:
    name: str
    score: int
    role: str = ""
    member: str = ""
    """Whatever the side's campaign knows it by."""
    team: str = ""
    place: int = 0
    """Counted from 1, or 0 if only the scores tell."""


@dataclass(frozen=True)
class Result(Placings):
    sides: tuple[SideResult, ...]
    winner: int | None
    """An index into `sides`, when exactly one side won."""
    reason: str = "points"
    status: Status = "played"
    shared_by: tuple[int, ...] = ()
    """The sides that won together. `winner` is then None."""


def verdict(result: Result) -> Message:
    if result.status in ("void", "adjourned"):
        return later("No result: {status}", status=Message(STATUSES[result.status]))
    names = [side.name for side in result.sides]
    # With no enemy there is nobody to outscore.
    reason = result.reason if len(result.teams) > 1 else ""
    if result.shared_by and list(result.shared_by) == result.team_of(result.shared_by[0]):
        winners = " + ".join(winner_names(result))
        return Message(TEAM_REASONS.get(reason, N_("{winners} win")), {"winners": winners})
    if result.shared_by:
        return later("{names} share the win", names=[*winner_names(result)])
    if result.winner is not None:
        return Message(REASONS.get(reason, N_("{winner} wins")), {"winner": names[result.winner]})
    level = [name for index, name in enumerate(names) if result.verdict_for(index) == "drawn"]
    if len(result.teams) == 1 and not level:
        return (
            later("{side} loses", side=names[0])
            if len(names) == 1
            else later("{names} lose", names=" + ".join(names))
        )
    if result.status == "forfeit":
        return later("Both forfeit") if len(names) == 2 else later("All forfeit")
    return later("A draw") if level == names else later("{names} tie for first", names=[*level])


def winner_names(result: Placings) -> list[str]:
    return [result.sides[index].name for index in result.winners]


def team_scores(sides: Iterable[tuple[str, int, str]]) -> list[tuple[str, int]]:
    """From each side's name, score and team. Allies are named together, with the sum of their scores."""
    teams: dict[str | int, list[tuple[str, int]]] = {}
    for index, (name, score, team) in enumerate(sides):
        teams.setdefault(team or index, []).append((name, score))
    return [(" + ".join(name for name, _score in own), sum(n for _name, n in own)) for own in teams.values()]


def by_team(result: Placings, names: Sequence[str] = ()) -> list[tuple[str, int]]:
    """`team_scores` of a result, with `names` for its own. Three or more are in the order of their places."""
    order: Sequence[int] = range(len(result.sides))
    if len(order) > 2 and len(result.teams) > 2:
        order = sorted(order, key=result.place_of)
    sides = ((index, result.sides[index]) for index in order)
    return team_scores((names[i] if names else side.name, side.score, side.team) for i, side in sides)


def score_line(result: Placings, names: Sequence[str] = ()) -> str:
    """Only the names, if all that is known is who won."""
    scores = by_team(result, names)
    return scoreboard(scores) if result.has_scores else " – ".join(name for name, _score in scores)


def scoreboard(scores: Iterable[tuple[str, int]]) -> str:
    """Such as `Anna 12 : 7 Boris`, or `Anna 5, Boris 5, Vera 1`."""
    (first, first_score), *others = scores
    if len(others) > 1:
        return ", ".join(f"{name} {score}" for name, score in [(first, first_score), *others])
    return " : ".join([f"{first} {first_score}", *(f"{score} {name}" for name, score in others)])
