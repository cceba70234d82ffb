"""Every scenario's prompts, on the real game screen at 80x24, in each language."""

import re

import pytest
from textual.geometry import Region

from tests.support.games import Players
from tests.support.table import at_the_table, prompt_text
from tracker.engine.commands import Answer, StartAction, Undo
from tracker.i18n import LANGUAGES, set_language
from tracker.scenario.library import BUILT_IN
from tracker.service.scenarios import list_scenarios
from tracker.tui.game import layout
from tracker.tui.prompt.panel import PromptPanel

SCENARIOS = [info.id for info in list_scenarios() if info.file.is_relative_to(BUILT_IN)]
MOST_PAGES = 4


def prompts_of(id):
    """Those of a quiet game, and of each action when it is first offered."""
    game, prompts, tried = Players(id), {}, set()

    def answer():
        prompts.setdefault(game.prompt.id, game.prompt)
        game.send(Answer(game.prompt.example))

    while game.prompt:
        for action in sorted(set(game.actions) - tried) if game.view.phase == "turn" else ():
            tried.add(action)
            before = len(game.play.timeline.done)
            game.send(StartAction(action))
            while game.view.in_action:
                answer()
            while len(game.play.timeline.done) > before:
                game.send(Undo())
        answer()
    return sorted(prompts.values(), key=lambda prompt: prompt.kind)


def words(*texts):
    return set(re.findall(r"\w+", " ".join(texts)))


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", SCENARIOS)
async def test_the_question_shows_at_once_and_all_the_rest_by_paging(save, id, language):
    set_language(language)
    game = Players(id, save=save)
    while game.view.phase != "turn":
        game.send(Answer(game.prompt.example))
    async with at_the_table(game) as pilot:
        panel = pilot.app.screen.query_one(PromptPanel)
        # The least room that a long prompt gets: beside the map, and above four rows of status.
        panel.parent.place({panel: Region(0, 0, layout.main_width(80, has_side_column=True), 18)})
        await pilot.pause()
        for prompt in prompts_of(id):
            panel.ask(prompt)
            pages = [prompt_text(pilot.app)]
            assert words(prompt.text) <= words(*pages), f"{prompt.id}: {pages}"
            while "PgDn" in pages[-1] and len(pages) < MOST_PAGES:
                await pilot.press("pagedown")
                pages.append(prompt_text(pilot.app))
            labels = [item.label for item in (*prompt.options, *prompt.inputs)]
            assert words(*prompt.details, *labels) <= words(*pages), f"{prompt.id}: {pages}"
