"""What is wrong with a campaign file, as far as reading it can tell."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress

from tracker.campaign.story import overlays
from tracker.campaign.story.file import ANY_NUMBER, NO_CHAPTER, Award
from tracker.campaign.story.rules import StoryRules
from tracker.campaign.story.scene_programs import (
    VALUE_KEYS,
    Data,
    quote,
    scene_program,
    scene_source,
    source_with,
)
from tracker.engine.checks.kinds import STORED, WORKED_OUT
from tracker.engine.checks.review import review
from tracker.engine.checks.story_names import OWN_ATTRIBUTES
from tracker.engine.scope import Scope
from tracker.engine.state import State
from tracker.errors import TrackerError
from tracker.i18n import N_, _
from tracker.scenario.draft import Draft
from tracker.scenario.formula import CONSTANTS, parse
from tracker.scenario.problems import Problem, suggest_or_list
from tracker.scenario.program import KeyPath, Program
from tracker.scenario.source import Section, located
from tracker.scenario.story import simple
from tracker.scenario.values import formula_name

_NO_CHAPTER = N_("There is no chapter called {name}.")
_NO_SCENARIO = N_("There is no scenario called {name}.")


def file_problems(
    rules: StoryRules,
    known: Collection[str],
    scenarios: Mapping[str, Program],
    post_game: Program | None,
    length: int | None,
) -> list[Problem]:
    """`known` has the ids of the system's scenarios, and `scenarios` those of them that the file names.

    `length` is the season's, in games for each player.
    """
    check = _FileCheck(rules)
    problems = [*check.chapters(known), *check.holdings(known), *check.values(), *check.order(length)]
    problems += check.in_drafts(check.scene_drafts())
    problems += check.in_battles(scenarios)
    if rules.file.post_game and post_game:
        problems += check.in_drafts([overlays.post_game_draft(rules, post_game)])
    elif rules.file.post_game:
        problems.append(check.at(("post-game",), _("This system has no post-game.")))
    return sorted(set(problems))


class _FileCheck:
    def __init__(self, rules: StoryRules) -> None:
        self._rules, self._file = rules, rules.file

    def at(self, path: KeyPath, cause: str, fix: str = "") -> Problem:
        return Problem(self._rules.source.locate(path), cause, fix)

    def _among(
        self, name: str | None, known: Collection[str], path: KeyPath, cause: str
    ) -> Iterator[Problem]:
        if name and name not in known:
            yield self.at(path, _(cause, name=name), suggest_or_list(name, known))

    def chapters(self, scenarios: Collection[str]) -> Iterator[Problem]:
        chapters = self._file.chapters
        for id, chapter in chapters.items():
            path = ("chapters", id)
            if id == NO_CHAPTER:
                yield self.at(
                    path, _("{name} stands for a game outside the story.", name=id), _("Choose another name.")
                )
            yield from self._among(chapter.scenario, scenarios, (*path, "scenario"), _NO_SCENARIO)
            for other in chapter.instead_of:
                yield from self._among(other, chapters, (*path, "instead-of"), _NO_CHAPTER)
            for earlier, _slash, ending in (each.partition("/") for each in chapter.follows):
                yield from self._among(earlier, chapters, (*path, "follows"), _NO_CHAPTER)
                if earlier in chapters:
                    cause = N_("That chapter has no ending called {name}.")
                    yield from self._among(ending, chapters[earlier].endings, (*path, "follows"), cause)
            bare = [place for place in self._file.holdings if not self._rules.scenario_of(id, place)]
            if chapter.stake and (len(bare) == len(self._file.holdings)):
                fix = _("Give the chapter a scenario, or give one to each holding.")
                yield self.at((*path, "stake"), _("No stake of this chapter has a scenario."), fix)

    def holdings(self, scenarios: Collection[str]) -> Iterator[Problem]:
        file, spots = self._file, dict[tuple[int, int], str]()
        paid_in = self._rules.payable
        for id, place in file.holdings.items():
            path = ("holdings", id)
            yield from self._among(place.scenario, scenarios, (*path, "scenario"), _NO_SCENARIO)
            yield from self._among(
                place.holder, file.factions, (*path, "holder"), N_("There is no faction called {name}.")
            )
            for link in place.links:
                yield from self._among(
                    link, file.holdings, (*path, "links"), N_("There is no holding called {name}.")
                )
            for what in place.income:
                yield from self._among(
                    what,
                    paid_in,
                    (*path, "income", what),
                    N_("No currency or player value is called {name}."),
                )
            for name, start in place.values.items():
                where, declared = (*path, "values", name), file.holding_values.get(name)
                yield from self._among(
                    name, file.holding_values, where, N_("holding-values does not declare {name}.")
                )
                if declared and declared.fitted(simple(start)) != simple(start):
                    yield self.at(where, _("This value cannot start as {start}.", start=start[:80]))
            if place.at and (other := spots.setdefault(place.at, id)) != id:
                yield self.at((*path, "at"), _("{name} is already at this spot of the map.", name=other))
        if file.held_by == "faction" and not file.factions:
            yield self.at(("held-by",), _("The file has no factions."))

    def values(self) -> Iterator[Problem]:
        of_sides = {*STORED["side"], *WORKED_OUT["side"], *map(formula_name, self._rules.currencies)}
        for owner, values in self._rules.values.items():
            taken = {*OWN_ATTRIBUTES[owner], *(of_sides if owner == "player" else ())}
            for id in (id for id in values if formula_name(id) in taken):
                cause = _("{name} belongs to the game and cannot be set.", name=f"{owner}.{id}")
                yield self.at((VALUE_KEYS[owner], id), cause, _("Choose another name."))

    def order(self, length: int | None) -> Iterator[Problem]:
        """Chapters that nothing leads to, and a story that has no way to end."""
        file = self._file
        for id in file.chapters.keys() - self._reachable():
            fix = _("It must follow a chapter that can be played, and that does not rule it out.")
            if self._never_holds(file.chapters[id].when):
                fix = _("Its when does not hold at the start, and no step changes what it reads.")
            yield self.at(("chapters", id), _("The chapter {name} cannot be reached.", name=id), fix)
        if not file.endings:
            fix = _("Add endings, with one that has no when.")
            yield self.at(("chapters",), _("The story cannot end: it has no endings."), fix)
        for id, chapter in file.chapters.items():
            is_endless = chapter.times == ANY_NUMBER and not (chapter.when or length)
            if is_endless and not any(ending.at_once for ending in file.endings.values()):
                fix = _("Give the settings a length, this chapter a when, or an ending at-once: yes.")
                yield self.at(
                    ("chapters", id, "times"), _("The story cannot end: this chapter never closes."), fix
                )

    def _reachable(self) -> set[str]:
        """A misspelt name is reported by itself, so it counts as reached."""
        chapters, reached = self._file.chapters, set[str]()

        def can_open(id: str) -> bool:
            earlier = [each.partition("/")[0] for each in chapters[id].follows]
            leads = (
                each not in chapters or (each in reached and each not in self._rules.rivals[id])
                for each in earlier
            )
            return (
                not self._never_holds(chapters[id].when)
                and chapters[id].times != "0"
                and (not earlier or any(leads))
            )

        while news := set(filter(can_open, chapters.keys() - reached)):
            reached |= news
        return reached

    def _never_holds(self, condition: str | None) -> bool:
        """Whether it is false at the start, and reads only campaign values that no step changes."""
        if condition is None:
            return False
        nodes = list(ast.walk(parse(condition)))
        read = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        if {node.id for node in nodes if isinstance(node, ast.Name)} - {"campaign", *CONSTANTS}:
            return False
        if read & {word.rpartition(".")[2].strip() for word in _targets(self._rules.source)}:
            return False
        values = {formula_name(id): each.first for id, each in self._file.values.items()}
        with suppress(TrackerError):
            return not Scope(scene_program(self._rules, "choice"), State(), {"campaign": values}).holds(
                condition
            )
        return False

    def scene_drafts(self) -> Iterator[Draft]:
        rules, file = self._rules, self._file
        sources = [
            scene_source(rules, "joining"),
            source_with(rules, {"steps": self._conditions()}),
            *(scene_source(rules, "opening", id) for id in file.chapters),
            *(source_with(rules, {"chapter": id, "steps": self._of_a_chapter(id)}) for id in file.chapters),
            *(
                scene_source(rules, "closing", id)
                for id, each in file.chapters.items()
                if not each.is_interlude
            ),
            *(scene_source(rules, "ending", id) for id in file.endings),
            source_with(rules, {"given": ["player", "winner", "winners"], "steps": self._awards()}),
        ]
        for source in sources:
            (draft := Draft(source, [])).build({})
            yield draft

    def _read(self, part: object, path: KeyPath, *keys: str) -> Iterator[Data]:
        """Steps that only read these formulas, so that the checks of steps go through them."""
        for key in (key for key in keys if getattr(part, formula_name(key))):
            yield {"if": quote(self._rules, *path, key)}

    def _conditions(self) -> Iterator[Data]:
        for id, chapter in self._file.chapters.items():
            is_counted = "times" in chapter.model_fields_set and chapter.times != ANY_NUMBER
            yield from self._read(chapter, ("chapters", id), "when", "chooser", *["times"] * is_counted)
            if chapter.because:
                yield {"log": quote(self._rules, "chapters", id, "because")}
        for id, ending in self._file.endings.items():
            yield from self._read(ending, ("endings", id), "when", "winner")

    def _of_a_chapter(self, id: str) -> Iterator[Data]:
        return self._read(self._file.chapters[id], ("chapters", id), "stake")

    def _awards(self) -> Iterator[Data]:
        lists: dict[KeyPath, list[Award]] = {
            ("endings", id): each.awards for id, each in self._file.endings.items()
        }
        for path, awards in (lists | {(): self._file.awards}).items():
            for index, award in enumerate(awards):
                yield from self._read(award, (*path, "awards", index), "most", "to")

    def in_battles(self, scenarios: Mapping[str, Program]) -> Iterator[Problem]:
        """A scenario to which chapters add nothing of their own is gone through once."""
        rules, reviewed = self._rules, set[Program]()
        for id, chapter in self._file.chapters.items():
            programs = [scenarios[each] for each in rules.scenarios_of(id) if each in scenarios]
            from_game = self._read_from_game(id)
            is_plain = not (chapter.battle or chapter.options or from_game)
            new = [
                each for each in programs if not (is_plain and (each in reviewed or not self._file.battle))
            ]
            reviewed.update(new if is_plain else ())
            drafts = [overlays.chapter_draft(rules, id, each, from_game) for each in new]
            yield from self.in_drafts(drafts)
            options = {
                name: line for d in drafts if d.program for name, line in d.program.scenario.options.items()
            }
            steps: list[Data] = []
            for name, formula in chapter.options.items() if options or programs else ():
                path = ("chapters", id, "options", name)
                yield from self._among(name, options, path, N_("The scenario has no option called {name}."))
                if not (name in options and formula in options[name].options):
                    steps.append({"if": quote(rules, *path)})
            if steps:
                (draft := Draft(source_with(rules, {"chapter": id, "steps": steps}), [])).build({})
                yield from self.in_drafts([draft])
            own = {name for each in programs for name in each.scenario.side_values}
            for name in own.intersection(self._file.player_values):
                cause = _("The scenario of {chapter} has a side value of this name.", chapter=id)
                yield self.at(("player-values", name), cause, _("Choose another name."))

    def _read_from_game(self, id: str) -> Section:
        lines = self._file.chapters[id].outcome.items()
        steps = [
            step
            for name, line in lines
            for step in self._read(line, ("chapters", id, "outcome", name), "from-game")
        ]
        layer: Section = located({"after": {"game-end": steps}} if steps else {}, self._rules.source.origin)
        return layer

    def in_drafts(self, drafts: Iterable[Draft]) -> Iterator[Problem]:
        """Leaves out warnings about the system's files, and about procedures that only some drafts use."""
        own = self._rules.source.origin.file
        shared = [*self._file.procedures, *(self._file.battle.get("procedures") or ())]
        unused = {_("Nothing uses the procedure {name}.", name=name) for name in shared}
        for problem in (each for draft in drafts for each in review(draft)):
            if not problem.warning or (problem.origin.file == own and problem.cause not in unused):
                yield problem


def _targets(node: object) -> Iterator[str]:
    """What the `set` and `change` steps under `node` name."""
    if isinstance(node, dict):
        for key in ("set", "change"):
            yield from node[key] if isinstance(node.get(key), dict) else ()
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _targets(child)
