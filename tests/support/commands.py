"""Runs `tracker` in this process. The save is the `save` fixture's, through TRACKER_SAVE."""

import json

from click.testing import CliRunner

from tracker.cli.main import cli


def tracker(*arguments, input=None):
    return CliRunner().invoke(cli, list(map(str, arguments)), input=input, catch_exceptions=False)


def tracker_json(*arguments):
    result = tracker(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)
