"""One scene between games: what it starts with, and the entries that it leaves in the ledger."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from pydantic import JsonValue

from tracker.campaign.bridge import record_entries, story_changes, warband_in
from tracker.campaign.ledger import AwardGiven, Entry, ScenePlayed
from tracker.campaign.results import Result
from tracker.campaign.story.agenda import Agenda, Due, Offer
from tracker.campaign.story.chapter_games import beginning, candidates, named_for
from tracker.campaign.story.file import NO_CHAPTER, Award, Chapter
from tracker.campaign.story.formula_context import FormulaContext
from tracker.campaign.story.progress import CLUB, SceneKey, Story, as_it_was_before
from tracker.campaign.story.scene_programs import ENDING, GOAL, OUTCOME, PICKED, scene_program
from tracker.campaign.warband.of_season import warband_of
from tracker.engine.asking import Waiting
from tracker.engine.commands import Inputs
from tracker.engine.events import Sealed
from tracker.engine.forces import SideSetup
from tracker.engine.interpreter import run, waiting
from tracker.engine.questions.choices import Options
from tracker.engine.results import scoreboard
from tracker.engine.scope import Scope
from tracker.engine.start import Setup, laid_out
from tracker.engine.state import State
from tracker.engine.story_things import members_of
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario import steps
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Simple, Value, as_list, formula_name

MAX_PROMPTS = 500


@dataclass(frozen=True)
class FromLogs:
    """What a scene needs that is in other games' logs."""

    outcome: Mapping[str, Value] = field(default_factory=dict)
    """What the board says of the game that it closes."""
    is_certain: bool = True
    """False if that game was finished on paper. Its values are then only offered."""
    goal: Sealed | None = None


def outcome_of(chapter: Chapter, program: Program, state: State) -> FromLogs:
    """What cannot be read from the battle is left to be asked."""
    scope, values = Scope(program, state), {}
    for id, line in chapter.outcome.items():
        with suppress(TrackerError):
            if line.from_game and isinstance(value := scope.value(line.from_game), bool | int | float | str):
                values[id] = value
    # Only a correction gives a reason for its result.
    return FromLogs(values, is_certain=not state.results[0].note)


def basis_of(game: Result) -> tuple[int, ...]:
    """A result as numbers: the scores, and then which sides won. One that does not count has none."""
    return (*(side.score for side in game.sides), *game.winners) if game.counts else ()


def first_attempt(story: Story, game: str | None) -> tuple[int, ScenePlayed] | None:
    """The voided scene after this game that is to be done again, with its place in the story's order."""
    season = story.season
    for record in reversed(season.records):
        fact = record.entry
        if isinstance(fact, ScenePlayed) and (fact.scene, fact.game) == ("closing", game):
            place = fact.in_place_of or record.position
            is_of_this_chapter = season.came_before(story.placed[game or ""], place)
            return (place, fact) if is_of_this_chapter and record.position not in season.facts else None
    return None


def scene_for(agenda: Agenda, due: Due, day: date, logged: FromLogs) -> tuple[Program, Setup]:
    story, key = agenda.story, due.key
    again = first_attempt(story, key.game) if due.kind == "closing" else None
    if again:
        agenda = Agenda(as_it_was_before(story, again[0]))
    context = agenda.context(
        due.sides,
        key.table if due.kind in ("choice", "opening") else story.thread_of(due.sides) if key.game else CLUB,
    )
    game, names, values = story.games.get(key.game or ""), dict[str, Value](), dict[str, Value]()
    if due.kind in ("choice", "opening", "closing"):
        playing = story.playing_of(key.game) if game else None
        names = context.chapter_names(due.subject, playing.stake if playing else None, due.chooser)
    if due.kind == "closing" and game:
        names |= _result_names(context, game)
        typed = named_for(story.season, game).outcome
        known = [*typed, *(logged.outcome if logged.is_certain else ())]
        values = {
            "offered": {**logged.outcome, **(again[1].outcome if again else {}), **typed},
            "known": [] if again else known,
        }
    elif due.kind == "placing" and game:
        scores = scoreboard(
            zip(story.season.names_in(game), (side.score for side in game.sides), strict=True)
        )
        values = {
            "offers": [_offered(story, each) for each in candidates(agenda, game)],
            "game": f"{game.day}, {scores}",
        }
    elif due.kind == "choice":
        values = {"offers": [_offered(story, Offer(id, "")) for id in due.among]}
    elif due.kind == "ending":
        ending = story.file.endings[due.subject]
        winners = context.scope.things(ending.winner or "none", "side", "player", "faction")
        names = {"winners": winners, "winner": next(iter(winners), None)}
        values = {"awards": list(_awards(context, [*ending.awards, *story.file.awards], names))}
    elif due.kind in ("joining", "goal"):
        names = {"player": Ref("side", "1")}
        values = {"is_over": due.kind == "goal", "is_first": not story.scenes}
    values["scene"] = {
        "kind": due.kind,
        "subject": due.subject,
        "number": key.number,
        "game": key.game,
        "is_own": bool(key.table),
        "result": list(basis_of(game)) if game else [],
    }
    sides = tuple(_side(context, player) for player in due.sides)
    if game:
        sides = tuple(
            replace(side, values={**side.values, "final_score": own.score})
            for side, own in zip(sides, game.sides, strict=False)
        )
    events = (*context.events(**names), *filter(None, [logged.goal]))
    return scene_program(story.rules, due.kind, due.subject), Setup(
        sides, game.day if game else day, values=values, from_story=events
    )


def _side(context: FormulaContext, id: int) -> SideSetup:
    season, currencies = context.story.season, context.story.rules.currencies
    player = season.players[id]
    funds = warband_of(season, player.warband).strongbox if currencies else {}
    values = {formula_name(currency): funds.get(currency, 0) for currency in currencies}
    return SideSetup(player.name, (), member=str(player.warband), values=values | context.side_values(id))


def winners_of(story: Story, game: Result) -> tuple[int, ...]:
    warbands = (game.sides[index].warband for index in game.winners)
    return tuple(
        story.heir(story.season.owner(each).id) for each in warbands if each and each in story.season.warbands
    )


def _result_names(context: FormulaContext, game: Result) -> dict[str, Value]:
    winners = context.players(winners_of(context.story, game))
    losers = [side for side in context.players(context.sides) if winners and side not in winners]
    return {
        "winners": winners,
        "winner": next(iter(winners), None),
        "losers": losers,
        "loser": next(iter(losers), None),
        OUTCOME: {},
        ENDING: "",
    }


def _offered(story: Story, offer: Offer | None) -> dict[str, Value]:
    if offer is None:
        return {"id": NO_CHAPTER, "title": later("A game outside the story"), "summary": ""}
    summary = "" if offer.stake else story.file.chapters[offer.chapter].summary
    return {
        "id": ":".join(filter(None, (offer.chapter, offer.stake))),
        "title": story.rules.title_of(offer.chapter, offer.stake),
        "summary": summary and Message(summary),
    }


def _awards(
    context: FormulaContext, awards: Sequence[Award], names: Mapping[str, Value]
) -> Iterator[dict[str, Value]]:
    scope = context.scope.plus(**names)
    for award in awards:
        players = context.players(context.players_in(award.to, scope))
        if award.most:
            amounts = {
                each: scope.plus(player=each).number(award.most)
                for each in context.players(context.story.players)
            }
            players = [each for each, amount in amounts.items() if 0 < amount == max(amounts.values())]
        if players := [each for each in players if each.kind == "side"]:
            yield {"title": Message(award.title), "players": players, "points": award.points}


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
    due = agenda.scene_before(key.subject, key.table) if (key.subject, key.table) in agenda.open else None
    return due is not None and due.key == key


def scene_entries(story: Story, program: Program, first: State, last: State, log: str) -> list[Entry]:
    """`first` is the scene as it was when its story was read out, and `last` as it ended."""
    key, season, values = key_in(story, last), story.season, last.values
    # If the question was skipped, the first is taken.
    picked = (
        (values.get(formula_name(PICKED)) or values["offers"][0])["id"]
        if key.kind in ("choice", "placing")
        else ""
    )
    if key.kind == "placing":
        agenda, game = Agenda(story), story.games[key.game or ""]
        offers = {_offered(story, each)["id"]: each for each in candidates(agenda, game)}
        return beginning(agenda, game.uid, story.players_of(game), offers.get(picked))
    payments = [
        entry
        for record in last.records
        if isinstance(side := record.fields.get("warband"), Ref)
        and (warband := warband_in(season, last, side))
        for entry in record_entries(season, None, warband, record, last, log)
    ]
    subject, chosen = values["scene"]["subject"], str(picked or values.get(ENDING) or values.get(GOAL) or "")
    again = first_attempt(story, key.game) if key.game else None
    winners = last.sides if values.get("achieved") else values.get("winners")
    fact = ScenePlayed(
        scene=key.kind,
        subject=subject,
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
    first = machine.state
    machine.begin("setup", 0)
    for _prompt in range(MAX_PROMPTS):
        run(machine)
        if (step := waiting(machine)) is None:
            return scene_entries(story, program, first, machine.state, ""), machine.state
        answer(step)
    raise TrackerError(_("A scene has asked {limit} questions without ending.", limit=MAX_PROMPTS))
