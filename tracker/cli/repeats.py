"""Refuses an option that is given twice with different values. Click would keep the last, in silence."""

from collections.abc import Iterable
from copy import copy

import click

from tracker.errors import TrackerError
from tracker.i18n import _


def refuse_repeated_options(command: click.Command, args: list[str]) -> None:
    """Looks through `command` and the subcommands that `args` name."""
    collecting = copy(command)
    collecting.params = list(map(_collecting, command.params))
    context = click.Context(collecting, resilient_parsing=True, **command.context_settings)
    given, rest, _order = collecting.make_parser(context).parse_args(list(args))
    for option in filter(_takes_one_value, command.params):
        if len(values := list(dict.fromkeys(given.get(option.name or "", ())))) > 1:
            raise click.UsageError(
                _(
                    "{option} takes one value, and was given several: {values}.",
                    option=option.opts[0],
                    values=values,
                )
            )
    if isinstance(command, click.Group) and rest and (subcommand := command.get_command(context, rest[0])):
        refuse_repeated_options(subcommand, rest[1:])


def one_each(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The values of a NAME=VALUE option, by name."""
    values: dict[str, str] = {}
    for name, value in pairs:
        if values.setdefault(name, value) != value:
            raise TrackerError(_("{name} is given twice.", name=name))
    return values


def _takes_one_value(param: click.Parameter) -> bool:
    return isinstance(param, click.Option) and not (param.multiple or param.is_flag or param.count)


def _collecting(param: click.Parameter) -> click.Parameter:
    if _takes_one_value(param):
        param = copy(param)
        param.multiple = True
    return param
