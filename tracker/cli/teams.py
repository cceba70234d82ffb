"""The --team option, which games and results share."""

from collections.abc import Sequence

import click

from tracker.campaign.results import player_key
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import clean_name, fold

team_option = click.option(
    "--team",
    "teams",
    multiple=True,
    metavar="NAME=PLAYERS",
    help="Allies who win or lose together: North=Anna,Boris.",
)


def teams_of(names: Sequence[str], teams: Sequence[str]) -> list[str]:
    """The team of each of `names`, which is empty for one that no --team lists."""
    team_of: dict[int, str] = {}
    spellings: dict[str, str] = {}
    for text in teams:
        name, equals, members = text.partition("=")
        if not equals:
            raise TrackerError(_("Write a team as North=Anna,Boris, not “{text}”.", text=text))
        team = spellings.setdefault(fold(name), clean_name(name))
        # A name may hold a comma. Its player is then given in a --team of their own, with the same name.
        for member in [members] if side_named(names, members) is not None else members.split(","):
            if (index := side_named(names, member)) is None:
                raise TrackerError(_("{player} is not one of the sides.", player=clean_name(member)))
            if team_of.setdefault(index, team) != team:
                raise TrackerError(_("{player} cannot be in two teams.", player=names[index]))
    return [team_of.get(index, "") for index in range(len(names))]


def side_named(names: Sequence[str], name: str) -> int | None:
    keys = (fold, player_key)
    return next((i for key in keys for i, each in enumerate(names) if key(each) == key(name)), None)
