"""A battle or a post-game as a story has it: the system's scenario, with the campaign file laid over it."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from tracker.campaign.story.agenda import Agenda, Offer
from tracker.campaign.story.formula_context import FormulaContext
from tracker.campaign.story.progress import Story, as_it_was_before
from tracker.campaign.story.rules import StoryRules
from tracker.campaign.story.scene_programs import quote, story_names
from tracker.engine.forces import SideSetup
from tracker.engine.start import Setup
from tracker.i18n import _
from tracker.scenario.draft import Draft
from tracker.scenario.library import Library
from tracker.scenario.loader import broken_references, playable
from tracker.scenario.merging import Merger
from tracker.scenario.problems import Problem
from tracker.scenario.program import PHASES, Program
from tracker.scenario.replacing import insert_steps
from tracker.scenario.source import Section, copied, located
from tracker.scenario.values import formula_name

STORY_STEP = "chapter-story"
INSERTIONS = {
    "before": "Steps to put before a step, or at the start of a procedure or a phase, by its id.",
    "after": "Steps to put after a step, or at the end of a procedure or a phase, by its id.",
}


def chapter_draft(rules: StoryRules, chapter: str, scenario: Program, *more: Section) -> Draft:
    written, path = rules.file.chapters[chapter], ("chapters", chapter)
    layers = [*_layer(rules, "battle"), *_layer(rules, *path, "battle"), *more]
    if written.story:
        text = quote(rules, *path, "story")
        step = {"id": STORY_STEP, "title": written.title, "tell": text, "on-paper": ""}
        # A chapter with steps of its own has read its story out before them.
        opening = {} if written.before else {"before": {"setup": [step]}}
        page = {STORY_STEP: {"title": written.title, "text": text}}
        layers.append(located({"rules": page, **opening}, rules.source.locate(path)))
    return _laid_over(rules, scenario, layers, chapter)


def post_game_draft(rules: StoryRules, post_game: Program) -> Draft:
    return _laid_over(rules, post_game, list(_layer(rules, "post-game")), "")


def post_game_program(rules: StoryRules, post_game: Program) -> Program:
    if (key := ("post-game", post_game.copy)) not in rules.programs:
        rules.programs[key] = finished(post_game_draft(rules, post_game))
    return rules.programs[key]


def finished(draft: Draft) -> Program:
    return playable(draft.program, [*draft.problems, *broken_references(draft)])


def chapter_setup(
    story: Story, program: Program, setup: Setup, players: Sequence[int], offer: Offer
) -> Setup:
    """With the story's names and values, and the options that the chapter settles."""
    context = Agenda(story).context(players)
    names = context.chapter_names(offer.chapter, offer.stake, offer.chooser)
    scope, settled = context.scope.plus(**names), story.file.chapters[offer.chapter].options
    options = {
        id: formula if formula in option.options else scope.value(formula)
        for id, formula in settled.items()
        if (option := program.scenario.options.get(id))
    }
    return replace(
        setup,
        sides=_with_values(context, program, setup.sides),
        options={**setup.options, **options},
        from_story=context.events(**names),
    )


def post_game_setup(story: Story, program: Program, setup: Setup, player: int, game: str) -> Setup:
    """It has the holders of when its game began, so that it pays the same however late it is done."""
    if game in story.placed:
        story, holders = copy(story), as_it_was_before(story, story.placed[game]).holders
        story.holders = holders
    thread = story.thread_of(story.players_of(story.games[game]))
    context, playing = FormulaContext(story, [story.heir(player)], thread), story.playing_of(game)
    names = context.chapter_names(playing.chapter, playing.stake, playing.chooser) if playing else {}
    return replace(
        setup, sides=_with_values(context, program, setup.sides), from_story=context.events(**names)
    )


def _with_values(
    context: FormulaContext, program: Program, sides: Sequence[SideSetup]
) -> tuple[SideSetup, ...]:
    """A scenario's own side values come first."""
    own = set(map(formula_name, program.scenario.side_values))

    def told(side: SideSetup, player: int) -> SideSetup:
        values = {name: value for name, value in context.side_values(player).items() if name not in own}
        return replace(side, values=values | dict(side.values))

    return tuple(told(*pair) for pair in zip(sides, context.sides, strict=True))


def _layer(rules: StoryRules, *path: str) -> Iterator[Section]:
    *outer, key = path
    holder = quote(rules, *outer).node
    if isinstance(holder, Section) and isinstance(holder.get(key), Section):
        yield copied(holder[key])


def _laid_over(rules: StoryRules, base: Program, layers: list[Section], chapter: str) -> Draft:
    origin, merger = rules.source.origin, Merger(Library())
    source = located(base.source, origin)
    tables = {"tables": quote(rules, "tables")} if rules.file.tables else {}
    for layer in (located({"from-story": story_names(rules, chapter), **tables}, origin), *layers):
        insertions = {key: layer.pop(key) for key in INSERTIONS if key in layer}
        merger.lay_over(source, layer)
        for key, steps in insertions.items():
            if isinstance(steps, Section):
                merger.problems += insert_steps(
                    source, (*PHASES, "after-action"), steps, after=key == "after"
                )
            else:
                cause = _(
                    "{key} takes the ids of steps, procedures or phases, each with its new steps.", key=key
                )
                merger.problems.append(Problem(layer.origins[key], cause))
    languages = sorted({*base.translations, *rules.translations})
    draft = Draft(source, merger.problems)
    draft.build(
        {code: {**base.translations.get(code, {}), **rules.translations.get(code, {})} for code in languages}
    )
    return draft
