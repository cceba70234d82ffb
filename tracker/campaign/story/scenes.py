"""A scene that has been played: which one it is, and the entries that it leaves in the ledger."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from pydantic import JsonValue

from tracker.campaign.bridge import record_entries, story_changes, warband_in
from tracker.campaign.ledger import AwardGiven, Entry, ScenePlayed
from tracker.campaign.story.agenda import Agenda
from tracker.campaign.story.chapter_games import beginning, candidates
from tracker.campaign.story.progress import SceneKey, Story
from tracker.campaign.story.scene_programs import ENDING, GOAL, OUTCOME, PICKED
from tracker.campaign.story.scene_setup import basis_of, first_attempt, offer_value
from tracker.engine.asking import Waiting
from tracker.engine.commands import Inputs
from tracker.engine.interpreter import run, waiting
from tracker.engine.machine import Machine
from tracker.engine.questions.choices import Options
from tracker.engine.scope import Scope
from tracker.engine.start import Setup, laid_out
from tracker.engine.state import State
from tracker.engine.story_things import members_of
from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.scenario import steps
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Simple, Value, as_list, formula_name

MAX_PROMPTS = 500


def _players(story: Story, state: State, things: Value) -> tuple[int, ...]:
    """The players that these are, or who fight for these factions."""
    refs = [
        each
        for ref in as_list(things)
        for each in (members_of(state, ref) if ref.kind == "faction" else [ref])
    ]
    warbands = filter(None, (warband_in(story.season, state, ref) for ref in refs))
    return tuple(story.heir(story.season.owner(each).id) for each in warbands)


def key_in(story: Story, state: State) -> SceneKey:
    """Which scene a log is."""
    scene = state.values["scene"]
    if scene["kind"] in ("closing", "placing", "ending"):
        return SceneKey(scene["kind"], game=scene["game"])
    table = frozenset(_players(story, state, state.sides) if scene["is_own"] else ())
    return SceneKey(scene["kind"], scene["subject"], table, scene["number"])


def is_outdated(story: Story, state: State) -> bool:
    """Whether a scene has been played elsewhere, or its game has been corrected, since its log began."""
    key = key_in(story, state)
    if key.kind == "ending" and state.values["scene"]["subject"] != Agenda(story).ending_reached():
        return True
    if key.game is None:
        return all(due.key != key for due in Agenda(story).due()) and not _is_only_held_up(story, key)
    game = story.games.get(key.game)
    if game is None or not game.counts:
        return True
    if key.kind == "placing":
        return game.uid in story.placed
    is_corrected = tuple(state.values["scene"]["result"]) != basis_of(game)
    return key in story.scenes or is_corrected or story.playing_of(game.uid) is None


def _is_only_held_up(story: Story, key: SceneKey) -> bool:
    """A chapter's opening may be finished though another scene has come due since it began."""
    if key.kind not in ("choice", "opening") or key.subject not in story.file.chapters:
        return False
    agenda = Agenda(story)
    is_open = not agenda.is_over and key.subject in agenda.open_for(key.table)
    due = agenda.scene_before(key.subject, key.table) if is_open else None
    return due is not None and due.key == key


def scene_entries(story: Story, program: Program, first: State, last: State, log: str) -> list[Entry]:
    """`first` is the scene as it was when its story was read out, and `last` as it ended."""
    key, season, values = key_in(story, last), story.season, last.values
    chosen = _chosen(key, values)
    if key.kind == "placing":
        agenda, game = Agenda(story), story.games[key.game or ""]
        offers = {offer_value(story, each)["id"]: each for each in candidates(agenda, game)}
        return beginning(agenda, game.uid, story.players_of(game), offers.get(chosen))
    payments = [
        entry
        for record in last.records
        if isinstance(side := record.fields.get("warband"), Ref)
        and (warband := warband_in(season, last, side))
        for entry in record_entries(season, None, warband, record, last, log)
    ]
    again = first_attempt(story, key.game) if key.game else None
    winners = (
        last.sides
        if key.kind == "goal" and values["achieved"]
        else values["winners"]
        if key.kind in ("closing", "ending")
        else ()
    )
    fact = ScenePlayed(
        scene=key.kind,
        subject=values["scene"]["subject"],
        table=tuple(sorted(key.table)),
        number=key.number,
        game=key.game,
        log=log,
        chooser=next(iter(_players(story, last, values["chooser"])), None),
        chosen=chosen,
        winners=_players(story, last, winners),
        sides=_players(story, last, last.sides) if key.game else (),
        result=tuple(values["scene"]["result"]),
        outcome={name: _simple(value) for name, value in (values.get(OUTCOME) or {}).items()}
        if key.game
        else {},
        answers=dict(_answers(Scope(program, last))) if key.game else {},
        told=_told(Scope(program, replace(first, values=values)), chosen),
        changes=tuple(story_changes(season, last)),
        awards=tuple(
            AwardGiven(
                title=each["title"], players=_players(story, last, each["players"]), points=each["points"]
            )
            for each in (values["awards"] if key.kind == "ending" else ())
        ),
        paid=tuple(range(len(season.records) + 1, len(season.records) + len(payments) + 1)),
        in_place_of=again[0] if again else None,
    )
    return [*payments, fact]


def _chosen(key: SceneKey, values: Mapping[str, Value]) -> str:
    match key.kind:
        case "choice" | "placing":
            # If the question was skipped, the first is taken.
            return str((values.get(formula_name(PICKED)) or values["offers"][0])["id"])
        case "closing":
            return str(values[ENDING])
        case "goal":
            return str(values.get(GOAL) or "")
    return ""


def _simple(value: Value) -> Simple:
    return value if isinstance(value, bool | int) else str(value)


def _told(scope: Scope, ending: str) -> Message | None:
    if scope.state.values["scene"]["kind"] in ("joining", "goal"):
        return None
    step = scope.program.steps.get(f"story-{ending}") or scope.program.steps.get("story")
    return scope.message(step.tell) if isinstance(step, steps.Tell) else None


def _answers(scope: Scope) -> Iterator[tuple[str, JsonValue]]:
    values = scope.state.values
    for id, step in scope.program.steps.items():
        if not isinstance(step, steps.Asking) or (value := values.get(step.name)) is None:
            continue
        if isinstance(step, steps.Roll):
            yield id, list(as_list(values.get(f"{step.name}_faces")))
        elif isinstance(step, steps.Pick):
            yield id, list(Options(scope, as_list(value)).items)
        elif isinstance(step, steps.Form):
            yield id, {name: _simple(each) for name, each in value.items()}
        elif isinstance(step, steps.Choose | steps.Ask | steps.Number | steps.Write):
            yield id, _simple(value)


def run_unlogged(
    story: Story, program: Program, setup: Setup, inputs: Inputs, answer: Callable[[Waiting], object]
) -> tuple[list[Entry], State]:
    """A scene's entries and its last state, when `answer` deals with each prompt and no log is kept."""
    machine = laid_out(program, setup, inputs)
    first, last = machine.state, run_to_the_end(machine, answer)
    return scene_entries(story, program, first, last, ""), last


def run_to_the_end(machine: Machine, answer: Callable[[Waiting], object]) -> State:
    machine.begin("setup", 0)
    for _prompt in range(MAX_PROMPTS):
        run(machine)
        if (step := waiting(machine)) is None:
            return machine.state
        answer(step)
    raise TrackerError(_("A scene has asked {limit} questions without ending.", limit=MAX_PROMPTS))
