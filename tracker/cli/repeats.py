"""Warns of an option that is given twice with different values.

The last value counts, since scripts override their own defaults that way. Click would say nothing.
"""

from collections.abc import Sequence
from copy import copy

import click

from tracker.cli.common import say
from tracker.i18n import _


def warn_of_repeated_options(command: click.Command, args: list[str]) -> None:
    """Looks through `command` and the subcommands that `args` name."""
    collecting = copy(command)
    collecting.params = list(map(_collecting, command.params))
    context = click.Context(collecting, resilient_parsing=True, **command.context_settings)
    given, rest, _order = collecting.make_parser(context).parse_args(list(args))
    for option in filter(_takes_one_value, command.params):
        _warn_unless_alike(option.opts[0], given.get(option.name or "", ()))
    if isinstance(command, click.Group) and rest and (subcommand := command.get_command(context, rest[0])):
        warn_of_repeated_options(subcommand, rest[1:])


def last_of_each(option: str, pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
    """The values of a NAME=VALUE option, by name."""
    values = dict(pairs)
    for name in values:
        _warn_unless_alike(f"{option} {name}", [value for other, value in pairs if other == name])
    return values


def _warn_unless_alike(option: str, values: Sequence[str]) -> None:
    if dropped := [value for value in dict.fromkeys(values) if value != values[-1]]:
        warning = _(
            "{option} takes one value, so the last is used: {last}. Not used: {dropped}.",
            option=option,
            last=values[-1],
            dropped=dropped,
        )
        say(warning, err=True)


def _takes_one_value(param: click.Parameter) -> bool:
    return isinstance(param, click.Option) and not (param.multiple or param.is_flag or param.count)


def _collecting(param: click.Parameter) -> click.Parameter:
    if _takes_one_value(param):
        param = copy(param)
        param.multiple = True
    return param
