"""Makes click speak the chosen language: the commands' help, and its own usage and error messages."""

import re
from functools import cache
from inspect import cleandoc

import click
from click import core, exceptions, formatting, parser, types

from tracker.i18n import N_, language, translate

# Those of click's own messages that these commands can produce.
CLICK_TEXTS = (
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("required"),
    N_("default: {default}"),
    N_("Aborted!"),
    N_("Error: {message}"),
    N_("Try '{command} {option}' for help."),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Did you mean {possibility}?"),
    N_("(Did you mean one of: {possibilities}?)"),
    N_("Missing command."),
    N_("Missing argument"),
    N_("Missing option"),
    N_("Choose from:\n\t{choices}"),
    N_("Got unexpected extra argument ({args})"),
    N_("Got unexpected extra arguments ({args})"),
    N_("Option {name!r} does not take a value."),
    N_("Option {name!r} requires an argument."),
    N_("Invalid value for {param_hint}: {message}"),
    N_("{value!r} is not one of {choices}."),
    N_("{value} is not in the range {range}."),
)
# Click fills these with the English name of a type, so other languages do without it.
REWORDED = {
    "{value!r} is not a valid {number_type}.": N_("{value!r} is not a whole number."),
    "{name} {filename!r} is not readable.": N_("{filename!r} cannot be read."),
}
PLACEHOLDER_NAME = re.compile(r"[A-Z][A-Z_:= ]*[A-Z]")


@cache
def english_help(item: click.Command | click.Parameter) -> str:
    """Remembered, as `translate_help` overwrites it."""
    return cleandoc(getattr(item, "help", None) or "")


@cache
def english_placeholders(command: click.Command) -> list[tuple[object, str, str]]:
    """What stands for a value in the usage line and the list of options: its owner, attribute and text."""
    context = click.Context(command)
    found: list[tuple[object, str, str]] = [(command, "options_metavar", command.options_metavar or "")]
    if isinstance(command, click.Group):
        found.append((command, "subcommand_metavar", command.subcommand_metavar))
    valued = (param for param in command.params if not getattr(param, "is_flag", False))
    return [*found, *((param, "metavar", param.make_metavar(context)) for param in valued)]


def translate_help(command: click.Command) -> None:
    for item in (command, *command.get_params(click.Context(command))):
        if isinstance(item, click.Command | click.Option):
            item.help = translate(english_help(item)) or None
    for owner, attribute, english in english_placeholders(command):
        setattr(owner, attribute, PLACEHOLDER_NAME.sub(lambda name: translate(name[0]), english))
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            translate_help(subcommand)


def translate_click() -> None:
    # Click asks the process-wide gettext, whose language only environment variables can set.
    for module in (core, exceptions, formatting, parser, types):
        vars(module).update(_=_translate_reworded, ngettext=_translate_counted)


def _translate_reworded(text: str) -> str:
    return text if language() == "en" else translate(REWORDED.get(text, text))


def _translate_counted(one: str, many: str, count: int) -> str:
    return translate(one if count == 1 else many)
