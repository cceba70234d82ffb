import click

from tests.support.commands import tracker
from tracker.cli.main import cli


def single_options(command, path=()):
    for param in command.params:
        if isinstance(param, click.Option) and not (param.multiple or param.is_flag):
            yield [*path, param.opts[0]]
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from single_options(command.get_command(context, name), (*path, name))


def test_no_command_drops_a_repeated_option():
    for *path, option in single_options(cli):
        refused = tracker(*path, option, "one", f"{option}=other")
        assert refused.exit_code == 2
        assert f"{option} takes one value, and was given several: one, other." in refused.stderr


def test_the_same_value_twice_loses_nothing_and_is_accepted():
    assert tracker("campaign", "new", "L", "--system", "skirmish", "--system", "skirmish").exit_code == 0


def test_a_house_rule_cannot_be_set_two_ways():
    rules = ["--option", "reserves-count=yes", "--option", "reserves-count=no"]
    refused = tracker("play", "dont-breathe", "--side", "A:5", "--side", "B:5", *rules, "--json", input="")
    assert "reserves-count is given twice" in refused.stderr
