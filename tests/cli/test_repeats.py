import click

from tests.support.commands import tracker, tracker_json
from tracker.cli.main import cli


def single_options(command, path=()):
    for param in command.params:
        if isinstance(param, click.Option) and not (param.multiple or param.is_flag):
            yield [*path, param.opts[0]]
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from single_options(command.get_command(context, name), (*path, name))


def test_no_command_drops_a_repeated_option_in_silence():
    for *path, option in single_options(cli):
        # The unknown option stops the command before it does anything.
        told = tracker(*path, option, "one", f"{option}=other", "--unknown").stderr
        assert f"{option} takes one value, so the last is used: other. Not used: one." in told


def test_the_last_value_counts():
    made = tracker_json("campaign", "new", "L", "--system", "ninth-age", "--system", "skirmish")
    assert made["system"] == "skirmish"


def test_the_same_value_twice_loses_nothing_and_gets_no_warning():
    assert tracker("campaign", "new", "L", "--system", "skirmish", "--system", "skirmish").stderr == ""


def test_a_house_rule_that_is_set_two_ways_gets_a_warning():
    rules = ["--option", "reserves-count=yes", "--option", "reserves-count=no"]
    played = tracker("play", "dont-breathe", "--side", "A:5", "--side", "B:5", *rules, "--json", input="")
    assert "--option reserves-count takes one value, so the last is used: no." in played.stderr
