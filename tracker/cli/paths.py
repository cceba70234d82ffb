"""Paths as arguments. Shells on Windows leave ~ and wildcards for the program to expand."""

import glob
import os
import sys
from collections.abc import Iterable

import click


def expanded(typed: str) -> list[str]:
    """The files that an argument stands for. It is for paths alone, since a name may hold any character."""
    if sys.platform != "win32":
        return [typed]
    path = os.path.expanduser(typed)  # noqa: PTH111
    # Brackets are common in the names of files, and are no wildcard in a Windows shell.
    return sorted(glob.glob(path.replace("[", "[[]"))) or [path]  # noqa: PTH207


def all_expanded(arguments: Iterable[str]) -> list[str]:
    return [path for typed in arguments for path in expanded(typed)]


def expand_paths(command: click.Command) -> None:
    """Make every path that the command or its subcommands take expand, if it stands for one file."""
    for param in command.params:
        if type(param.type) is click.Path:
            param.type = _ExpandedPath(param.type)
    for subcommand in getattr(command, "commands", {}).values():
        expand_paths(subcommand)


class _ExpandedPath(click.Path):
    def __init__(self, plain: click.Path) -> None:
        vars(self).update(vars(plain))

    def convert(
        self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None
    ) -> str | bytes | os.PathLike[str]:
        paths = expanded(os.fspath(value))
        return super().convert(paths[0] if len(paths) == 1 else value, param, ctx)
