"""How many sides a scenario takes, and which of them are allies."""

from collections import Counter
from collections.abc import Sequence

from tracker.engine.places import even_teams
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.model import Scenario
from tracker.text import clean_name, fold


def check_count(scenario: Scenario, count: int) -> None:
    least, most = scenario.least_sides, scenario.most_sides
    if least == most != count:
        raise TrackerError(_("This scenario needs {count} {count:side|sides}.", count=least))
    if not least <= count <= most:
        raise TrackerError(_("This scenario needs from {least} to {most} sides.", least=least, most=most))


def usual_teams(scenario: Scenario, count: int) -> list[str]:
    return even_teams(scenario.usual_teams, count)


def formed(scenario: Scenario, chosen: Sequence[str]) -> list[str]:
    """Each side's team. Those that have chosen none make up one more."""
    if not any(chosen):
        return usual_teams(scenario, len(chosen))
    if not scenario.teams:
        raise TrackerError(_("This scenario has no teams."))
    spellings = {fold(name): clean_name(name) for name in reversed(chosen) if name}
    spare = next(name for name in map(str, range(1, len(chosen) + 2)) if name not in spellings)
    teams = [spellings[fold(name)] if name else spare for name in chosen]
    sizes = Counter(teams).values()
    if scenario.teams is True:
        if len(sizes) == 1:
            raise TrackerError(_("Everybody is in the team {team}, so it has no opponent.", team=teams[0]))
    elif sorted(sizes) != sorted(needed := Counter(usual_teams(scenario, len(chosen))).values()):
        raise TrackerError(_("This scenario needs teams of these sizes: {sizes}.", sizes=list(needed)))
    return teams


def team_title(team: str, members: Sequence[str]) -> str:
    """A team that has only a number is called after its players."""
    return team if team and not team.isdecimal() else " + ".join(members)
