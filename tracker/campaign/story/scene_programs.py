"""The scenes between games, each as a short scenario made from the campaign file's own parts.

The parts keep their lines, so the checks of scenarios report a slip where the author wrote it.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import getitem
from typing import Any

from tracker.campaign.ledger import SceneKind
from tracker.campaign.story.rules import StoryRules
from tracker.i18n import N_
from tracker.scenario.program import Program
from tracker.scenario.source import Key, Quoted, Section, located
from tracker.scenario.story import ALLEGIANCE
from tracker.scenario.values import formula_name

Data = dict[str, Any]
GOAL, OUTCOME, ENDING, PICKED = "goal", "outcome", "ending", "next-chapter"
AFTER_A_GAME = ("winner", "winners", "loser", "losers", OUTCOME, ENDING)
VALUE_KEYS = {
    "campaign": "values",
    "player": "player-values",
    "faction": "faction-values",
    "holding": "holding-values",
}
_POST_GAMES_OWED = {
    "id": "post-games-owed",
    "when": "owing",
    "title": N_("The ending"),
    "tell": N_("Post-games are still owed by {owing}. If you go on, the story ends without them."),
}


def scene_program(rules: StoryRules, kind: SceneKind, subject: str = "") -> Program:
    """`subject` is the id of a chapter or an ending."""
    key = (
        ("joining", "")
        if kind in ("joining", "goal")
        else (kind, "" if kind in ("choice", "placing") else subject)
    )
    if key not in rules.programs:
        rules.programs[key] = Program(scene_source(rules, kind, subject), rules.translations)
    return rules.programs[key]


def scene_source(rules: StoryRules, kind: SceneKind, subject: str = "") -> Section:
    return source_with(rules, _SCENES[kind](rules, subject))


def source_with(rules: StoryRules, own: Data) -> Section:
    """`own` has a scene's steps, and perhaps its `title`, `values`, `chapter`, `given` and `sealed`."""
    names = story_names(rules, own.get("chapter", ""), own.get("given", ()))
    whole = {
        "id": rules.id,
        "system": quote(rules, "system"),
        "title": own.get("title") or quote(rules, "title"),
        "turns": "0",
        "roster": {"currencies": dict(rules.currencies)},
        "from-story": {**names, "is-scene": "yes", "sealed": own.get("sealed", [])},
        "values": {"scene": "none", **own.get("values", {})},
        **{key: quote(rules, key) for key in ("tables", "procedures") if rules.source.get(key)},
        "setup": list(own["steps"]),
    }
    source: Section = located(whole, rules.source.origin)
    return source


def story_names(rules: StoryRules, chapter: str = "", given: Iterable[str] = ()) -> Data:
    file = rules.file
    return {
        "values": {owner: quote(rules, key) for owner, key in VALUE_KEYS.items() if rules.source.get(key)},
        "factions": list(file.factions),
        "holdings": list(file.holdings),
        "chapters": {
            id: {"endings": list(each.endings), "outcome": list(each.outcome)}
            for id, each in file.chapters.items()
        },
        "chapter": chapter,
        "given": list(given),
    }


def quote(rules: StoryRules, *path: Key) -> Quoted:
    return Quoted(reduce(getitem, path, rules.source), rules.source.locate(path))  # type: ignore[arg-type]


def _made(rules: StoryRules, path: Iterable[Key], text: str) -> Quoted:
    """A text or formula of the app's own, for which the part at `path` answers."""
    return Quoted(text, rules.source.locate(path))


def _steps(rules: StoryRules, block: object, *path: Key) -> Iterator[Data]:
    if block:
        yield {"if": "yes", "then": quote(rules, *path)}


def _told(rules: StoryRules, title: str, text: str, *path: Key, id: str = "story") -> Iterator[Data]:
    if text:
        yield {"id": id, "title": title, "tell": quote(rules, *path, "story")}


def _joining(rules: StoryRules, _subject: str) -> Data:
    """A goal is sealed and opened by one scenario, since a secret is known by its step."""
    file, steps = rules.file, list[Data]()
    if file.factions:
        sizes = "count(f.players) == min(count(other.players) for other in all_factions)"
        # The last players to choose fill the empty factions, or there might be no enemy to play.
        empty = "[f for f in all_factions if not f.players]"
        undecided = f"[p for p in players if not p.{ALLEGIANCE}]"
        steps.append(
            {
                "id": ALLEGIANCE,
                "when": f"not player.{ALLEGIANCE}",
                "title": N_("Faction"),
                "text": N_("Whom do you fight for?"),
                "details": [{"for-each": "all_factions", "when": "item.text", "text": "{item}: {item.text}"}]
                if any(faction.text for faction in file.factions.values())
                else [],
                "by": "player",
                "pick": "one",
                "from": f"{empty} if count({empty}) >= count({undecided}) else all_factions",
                "default": f"first([f for f in all_factions if {sizes}])",
                "then": {"set": {f"player.{ALLEGIANCE}": ALLEGIANCE}},
            }
        )
    steps += _steps(rules, file.joining, "joining")
    if file.goals:
        steps.append(
            {
                "id": GOAL,
                "title": N_("Secret goal"),
                "text": N_("Choose your goal. It stays sealed until the story is over."),
                "details": [{"for-each": "goals", "text": "{item}: {item.text}"}],
                "by": "player",
                "choose": {id: goal.title for id, goal in file.goals.items()},
                "secret": "yes",
            }
        )
    first = [*({**step, "when": "is_first"} for step in _told(rules, file.title, file.story)), *steps]
    return {
        "given": ["player"],
        "sealed": [GOAL],
        "values": {"is-over": "no", "is-first": "no", "achieved": "no", "goals": "[]", "owing": "[]"},
        "steps": [{"if": "not is_over", "then": first, "else": list(_opening_the_goal(rules))}],
    }


def _opening_the_goal(rules: StoryRules) -> Iterator[Data]:
    if not rules.file.goals:
        return
    yield _POST_GAMES_OWED
    # A locked secret cannot be opened as a game starts: its passphrase comes with an answer.
    yield {
        "id": "open-goal",
        "title": N_("Secret goal"),
        "tell": N_("The story is over. Open your goal."),
        "by": "player",
    }
    yield {"id": "show-goal", "reveal": GOAL}
    for id, goal in rules.file.goals.items():
        yield {
            "if": f"{GOAL} == '{id}'",
            "then": [
                {"set": {"achieved": quote(rules, "goals", id, "achieved")}},
                {"when": "achieved", "gain": {"points": str(goal.points)}, "to": "player", "for": goal.title},
                {"when": "achieved", "log": N_("{player} has achieved the goal")},
                {"when": "not achieved", "log": N_("{player} has not achieved the goal")},
            ],
        }


def _picking(title: str, text: str) -> Callable[[StoryRules, str], Data]:
    step = {
        "id": PICKED,
        "title": title,
        "text": text,
        "details": [{"for-each": "offers", "when": "item.summary", "text": "{item}: {item.summary}"}],
        "by": "chooser",
        "pick": "one",
        "from": "offers",
        "default": "offers[0]",
        "then": {"log": N_("Chosen: {next_chapter}")},
    }
    return lambda _rules, _subject: {"values": {"offers": "[]", "game": "''"}, "steps": [step]}


def _opening(rules: StoryRules, id: str) -> Data:
    chapter, path = rules.file.chapters[id], ("chapters", id)
    steps = [
        *_told(rules, chapter.title, chapter.story, *path),
        *_steps(rules, chapter.before, *path, "before"),
        *_steps(rules, chapter.is_interlude and chapter.after, *path, "after"),
    ]
    return {"title": chapter.title, "chapter": id, "steps": steps}


def _closing(rules: StoryRules, id: str) -> Data:
    chapter, path = rules.file.chapters[id], ("chapters", id)
    steps = [*_outcome(rules, id), *_which_ending(rules, id)]
    for name, ending in chapter.endings.items():
        own = (*path, "endings", name)
        told = _told(rules, ending.title, ending.story, *own, id=f"story-{name}")
        steps.append({"if": f"{ENDING} == '{name}'", "then": [*told, *_steps(rules, ending.do, *own, "do")]})
    steps += [*_steps(rules, chapter.after, *path, "after"), *_income(rules)]
    return {
        "title": chapter.title,
        "chapter": id,
        "given": AFTER_A_GAME,
        "values": {"offered": "none", "known": "[]"},
        "steps": steps,
    }


def _outcome(rules: StoryRules, chapter: str) -> Iterator[Data]:
    """What is `known` is not asked. `offered` has those values, and suggestions for the others."""
    form = {}
    for id, line in rules.file.chapters[chapter].outcome.items():
        path = ("chapters", chapter, "outcome", id)
        written = {key: quote(rules, *path, key) for key in quote(rules, *path).node if key != "from-game"}  # type: ignore[attr-defined]
        usual = f"'{line.default}'" if line.default in line.options else line.default
        blank = {"text": "''", "choice": "none"}.get(line.kind, "0")
        form[id] = written | {
            "default": _made(rules, (*path, "default"), f"get(offered, '{id}', {usual or blank})"),
            "when": _made(rules, (*path, "when"), f"'{id}' not in known and ({line.when or 'yes'})"),
        }
    if form:
        yield {"id": OUTCOME, "title": N_("The outcome"), "text": N_("How did the game end?"), "form": form}


def _which_ending(rules: StoryRules, chapter: str) -> Iterator[Data]:
    endings = rules.file.chapters[chapter].endings
    for id, ending in endings.items():
        if ending.when:
            taken = {"id": f"{ENDING}-{id}", "as": ENDING, "choose": {id: ending.title}}
            yield {
                "when": f"not {ENDING}",
                "if": quote(rules, "chapters", chapter, "endings", id, "when"),
                "then": taken,
            }
    if others := {id: ending.title for id, ending in endings.items() if not ending.when}:
        yield {
            "id": ENDING,
            "when": f"not {ENDING}",
            "title": N_("The outcome"),
            "text": N_("How did the game end?"),
            "choose": others,
        }


def _income(rules: StoryRules) -> Iterator[Data]:
    steps = []
    for id, place in rules.file.holdings.items():
        for what in (each for each in place.income if each in rules.payable):
            amount = quote(rules, "holdings", id, "income", what)
            paid: Data = {"gain": {what: amount}, "to": "side", "for": place.title}
            if what in rules.file.player_values:
                paid = {"change": {f"side.{formula_name(what)}": amount}}
            steps.append({"when": f"holdings['{id}'] in held", **paid})
    if steps:
        yield {"for-each": "sides", "as": "side", "do": [{"set": {"held": "side.holdings"}}, *steps]}


def _ending(rules: StoryRules, id: str) -> Data:
    ending, path = rules.file.endings[id], ("endings", id)
    awarding = [
        {"log": "{award}: {award.players}"},
        {"gain": {"points": "award.points"}, "to": "award.players", "for": "{award}"},
    ]
    steps = [
        _POST_GAMES_OWED,
        *_told(rules, ending.title, ending.story, *path),
        {"when": "winners", "log": N_("The campaign is won by {winners}")},
        *_steps(rules, ending.do, *path, "do"),
        {"for-each": "awards", "as": "award", "do": awarding},
    ]
    return {
        "title": ending.title,
        "given": ["winner", "winners"],
        "values": {"awards": "[]", "owing": "[]"},
        "steps": steps,
    }


_SCENES: dict[SceneKind, Callable[[StoryRules, str], Data]] = {
    "joining": _joining,
    "goal": _joining,
    "choice": _picking(N_("The next chapter"), N_("Which way does the story go?")),
    "placing": _picking(N_("Chapter"), N_("What was this game played for? {game}")),
    "opening": _opening,
    "closing": _closing,
    "ending": _ending,
}
