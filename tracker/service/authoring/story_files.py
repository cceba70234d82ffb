"""Checking a campaign file, and finding its texts."""

from collections.abc import Iterator
from pathlib import Path

from tracker.campaign.story.overlays import chapter_draft, post_game_draft
from tracker.i18n import _
from tracker.scenario.catalogue import texts_in, translatable
from tracker.scenario.draft import Draft
from tracker.scenario.problems import Origin, Problem, ScenarioError
from tracker.service.authoring.checking import translation_problems
from tracker.service.authoring.simulation.seasons import play_season
from tracker.service.story.loading import LoadedFile, read_file

TRIAL_SEASONS = 3


def check_campaign_file(path: Path) -> list[Problem]:
    """It is read, and then played a few times with paper results."""
    try:
        loaded = read_file(path)
        if not all(problem.warning for problem in loaded.problems):
            return loaded.problems
    except ScenarioError as error:
        return error.problems
    trials = (play_season(loaded, seed, on_paper=True) for seed in range(TRIAL_SEASONS))
    stopped = {
        Problem(season.origin, _("A trial campaign stopped. {cause}", cause=season.dead_end))
        for season in trials
        if season.origin
    }
    return [*loaded.problems, *sorted(stopped), *translation_problems(path)]


def campaign_texts(path: Path) -> Iterator[tuple[Origin, str]]:
    """Each with where it is written, which may be in a scenario that the file changes."""
    loaded = read_file(path)
    rules = loaded.rules
    yield from ((rules.source.locate(keys), text) for keys, text in texts_in(rules.file, rules.file.tables))
    for draft in _overlaid(loaded):
        if draft.program:
            yield from ((draft.source.locate(keys), text) for keys, text in translatable(draft.program))


def _overlaid(loaded: LoadedFile) -> Iterator[Draft]:
    rules = loaded.rules
    for id, chapter in rules.file.chapters.items():
        known = (each for each in rules.scenarios_of(id) if each in loaded.scenarios)
        if chapter.battle or rules.file.battle:
            yield from (chapter_draft(rules, id, loaded.scenarios[each]) for each in known)
    if rules.file.post_game and (post_game := loaded.warband_rules.sequence):
        yield post_game_draft(rules, post_game)
