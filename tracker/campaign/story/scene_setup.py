"""What a scene between games starts with."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from tracker.campaign.ledger import ScenePlayed
from tracker.campaign.results import Result
from tracker.campaign.story.agenda import Agenda, Due, Offer
from tracker.campaign.story.chapter_games import candidates, named_for
from tracker.campaign.story.file import NO_CHAPTER, Award, Chapter
from tracker.campaign.story.formula_context import FormulaContext
from tracker.campaign.story.progress import CLUB, Story, as_it_was_before
from tracker.campaign.story.scene_programs import ENDING, OUTCOME, scene_program
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.owed import awaited
from tracker.engine.events import Sealed
from tracker.engine.forces import SideSetup
from tracker.engine.scope import Scope
from tracker.engine.start import Setup
from tracker.engine.state import State
from tracker.engine.story_things import HOLDERS
from tracker.engine.verdicts import score_line
from tracker.errors import TrackerError
from tracker.i18n import Message, later
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Value, formula_name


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
    thread = (
        key.table if due.kind in ("choice", "opening") else story.thread_of(due.sides) if key.game else CLUB
    )
    context, game = agenda.context(due.sides, thread), story.games.get(key.game or "")
    names, sides = _names(story, context, due), tuple(_side(context, player) for player in due.sides)
    values = _values(agenda, context, due, names)
    if game and due.kind == "closing":
        typed = named_for(story.season, game).outcome
        values["offered"] = {**logged.outcome, **(again[1].outcome if again else {}), **typed}
        values["known"] = [] if again else [*typed, *(logged.outcome if logged.is_certain else ())]
        scored = zip(
            sides, (each for each in game.sides if each.warband in story.season.warbands), strict=True
        )
        sides = tuple(replace(side, values={**side.values, "final_score": own.score}) for side, own in scored)
    values["scene"] = {
        "kind": due.kind,
        "subject": due.subject,
        "number": key.number,
        "game": key.game,
        "is_own": bool(key.table),
        "result": list(basis_of(game)) if game else [],
    }
    events = (*context.events(**names), *filter(None, [logged.goal]))
    setup = Setup(sides, game.day if game else day, values=values, from_story=events)
    return scene_program(story.rules, due.kind, due.subject), setup


def _names(story: Story, context: FormulaContext, due: Due) -> dict[str, Value]:
    """Those that the author's formulas have in this kind of scene."""
    match due.kind:
        case "joining" | "goal":
            return {"player": Ref("side", "1")}
        case "choice" | "opening":
            return context.chapter_names(due.subject, None, due.chooser)
        case "closing" if (playing := story.playing_of(due.key.game)) and playing.game:
            return context.chapter_names(due.subject, playing.stake, due.chooser) | _result_names(
                context, playing.game
            )
        case "ending":
            winners = context.scope.things(story.file.endings[due.subject].winner or "none", *HOLDERS)
            return {"winners": winners, "winner": next(iter(winners), None)}
    return {}


def _values(
    agenda: Agenda, context: FormulaContext, due: Due, names: Mapping[str, Value]
) -> dict[str, Value]:
    """Those that the app's own steps read."""
    story, file = agenda.story, agenda.story.file
    match due.kind:
        case "joining" | "goal":
            goals = [
                {"title": Message(each.title), "text": Message(each.text)}
                for each in file.goals.values()
                if each.text
            ]
            return {
                "is_over": due.kind == "goal",
                "is_first": not story.scenes,
                "goals": goals,
                "owing": _owing(story),
            }
        case "choice":
            return {"offers": [offer_value(story, Offer(id, "")) for id in due.among]}
        case "placing":
            game = story.games[due.key.game or ""]
            scores = score_line(game, story.season.names_in(game))
            return {
                "offers": [offer_value(story, each) for each in candidates(agenda, game)],
                "game": f"{game.day}, {scores}",
            }
        case "ending":
            awards = _awards(context, [*file.endings[due.subject].awards, *file.awards], names)
            return {"awards": list(awards), "owing": _owing(story)}
    return {}


def _owing(story: Story) -> list[str]:
    """The players whose post-games could still change the story. They are named once."""
    if story.scenes_of("goal"):
        return []
    players = (story.season.players[id] for id in story.players if story.file.post_game)
    return [player.name for player in players if awaited(story.season, player.warband)]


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


def offer_value(story: Story, offer: Offer | None) -> dict[str, Value]:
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
