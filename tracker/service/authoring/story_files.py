"""Checking a campaign file."""

from pathlib import Path

from tracker.scenario.problems import Problem, ScenarioError
from tracker.service.authoring.checking import translation_problems
from tracker.service.story.loading import read_file


def check_campaign_file(path: Path) -> list[Problem]:
    try:
        return [*read_file(path).problems, *translation_problems(path)]
    except ScenarioError as error:
        return error.problems
