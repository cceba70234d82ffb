"""Entering a game that was played on paper, and correcting any game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from tracker.campaign.corrections import aftermath
from tracker.campaign.outlook import result_warnings
from tracker.campaign.proposals import Proposal, adding, correcting
from tracker.campaign.results import Contender, Result
from tracker.campaign.results_file import Scenarios
from tracker.campaign.season import Season
from tracker.engine.events import Status
from tracker.engine.results import COUNTED
from tracker.errors import TrackerError
from tracker.i18n import _, later, per_language
from tracker.service.campaign import campaigns, corrections
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.save import Save
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, DateField, Field, FieldError, NumberField, TextField, YesNoField
from tracker.tui.form import Form, Values
from tracker.tui.screens.campaign.previews import preview_of, previewed, proposed
from tracker.tui.words import Words, live_titles

BY_SCORE = -1
SHARED = -2
"""A win that is shared: by the sides that already share it, or else by those with the two highest scores."""
NOT_NOTED = "—"
"""The scenario until one is chosen, so that saving in a hurry records no wrong one."""
Ending = tuple[Status, int | None]
"""A status and the winner's side."""


class ScoresForm(Form):
    """For a table whose players are known. It opens on the first score, and Tab goes straight to the next."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "next_score", show=False, priority=True)]

    def __init__(
        self, title: Words, fields: Sequence[Field], submit: Callable[[Values], object], *, done: Words
    ) -> None:
        super().__init__(title, fields, submit, done=done, start_at="score 0")

    def action_next_score(self) -> None:
        named = zip(self.fields, self._entries, strict=True)
        scores = [entry for field, entry in named if field.name.startswith("score ")]
        self.action_move(2 if self.focused in scores[:-1] else 1)


def paper_result_form(
    save: Save,
    season: Season,
    players: Sequence[int] = (),
    scenario: str | None = None,
    day: date | None = None,
) -> Form:
    if len(season.players) < 2:
        raise TrackerError(_("Add two players first."))
    scenarios = per_language(lambda: scenarios_of(season.system))
    active = sorted(season.players.values(), key=lambda player: player.withdrawn is not None)
    names = [season.players[player].name for player in players] or [player.name for player in active[:2]]
    withdrawn = [index for index, player in enumerate(players) if season.players[player].withdrawn]
    ending: Ending = ("forfeit", 1 - withdrawn[0]) if withdrawn else ("played", BY_SCORE)

    def submit(values: Values) -> Dialog[Any] | None:
        def propose(now: Season) -> Proposal:
            return adding(now, [_result(values, scenarios(), len(names))])

        if result_warnings(season, propose(season).added):
            return proposed(save, season.name, propose)
        campaigns.carry_out(save, season.name, propose)
        return None

    fields = [
        *_side_fields(season, names, [None, None]),
        *_scenario_fields(scenarios, scenario),
        ChoiceField("ending", later("Outcome"), _endings(len(names)), ending),
        DateField("day", later("Date"), day or date.today()),
    ]
    form = ScoresForm if players else Form
    return form(later("A game played on paper"), fields, submit, done=later("Save"))


def correction_form(save: Save, game_id: int, reason: str = "") -> Form:
    """Corrects the result of any game, be it in a campaign or a one-off."""
    season = corrections.season_around(save, game_id)
    game = season.as_entered(game_id)
    scenarios = per_language(lambda: scenarios_of(season.system))

    def submit(values: Values) -> Dialog[Any]:
        def propose(now: Season) -> Proposal:
            corrected = _corrected(now.as_entered(game_id), values, scenarios())
            return correcting(now, corrected, values["reason"], with_aftermath=values.get("aftermath", False))

        return previewed(
            preview_of(propose, lambda: corrections.season_around(save, game_id)),
            lambda remedy: corrections.correct(save, game_id, propose, remedy),
        )

    endings = [*_endings(len(game.sides)), (("void", BY_SCORE), later("Void: it does not count"))]
    if _ending_of(game) == ("forfeit", SHARED):
        endings.append((("forfeit", SHARED), later("Forfeit: a shared win")))
    fields = [
        *_side_fields(season, season.names_in(game), [side.score for side in game.sides]),
        *_scenario_fields(scenarios, game.scenario),
        ChoiceField("ending", later("Outcome"), endings, _ending_of(game)),
        DateField("day", later("Date"), game.day),
        *[YesNoField("aftermath", later("Void its post-game"))] * bool(aftermath(season, game)),
        TextField("reason", later("Reason"), reason, required=True),
    ]
    form = Form if game.finished else ScoresForm
    return form(later("Correct game {game}", game=game_id), fields, submit, done=later("Preview"))


def _ending_of(game: Result) -> Ending:
    if game.status not in COUNTED or not game.finished:
        return game.status, BY_SCORE
    scored = game.by_score()
    if game.status == "played" and all(
        game.verdict_for(index) == scored.verdict_for(index) for index in range(len(game.sides))
    ):
        return "played", BY_SCORE
    return game.status, SHARED if game.shared_by else game.winner


def _corrected(game: Result, values: Values, scenarios: Scenarios) -> Result:
    typed = _result(values, scenarios, len(game.sides))
    if typed.scenario != game.scenario:
        game = replace(game, scenario=typed.scenario, title=typed.title)
    sides = tuple(
        replace(old, name=new.name, score=new.score) for old, new in zip(game.sides, typed.sides, strict=True)
    )
    corrected = replace(game, day=typed.day, sides=sides, status=typed.status)
    same_scores = [side.score for side in sides] == [side.score for side in game.sides]
    if game.finished and same_scores and values["ending"] == _ending_of(game):
        return corrected
    return _decided(corrected, values["ending"][1])


def _decided(result: Result, winner: int | None) -> Result:
    if winner == BY_SCORE:
        return result.by_score()
    if winner != SHARED:
        return result.won_by(() if winner is None else [winner])
    scores = sorted(side.score for side in result.sides)
    best_two = (index for index, side in enumerate(result.sides) if side.score >= scores[-2])
    return result.won_by(result.shared_by or best_two)


def _side_fields(season: Season, names: Sequence[str], scores: Sequence[int | None]) -> list[Field]:
    everyone = list(dict.fromkeys([*(player.name for player in season.players.values()), *names]))
    fields: list[Field] = []
    for index, (name, score) in enumerate(zip(names, scores, strict=True)):
        key, label = f"player {index}", later("Player {number}", number=index + 1)
        if season.records:
            fields.append(ChoiceField(key, label, [(each, each) for each in everyone], name))
        else:
            fields.append(TextField(key, label, name, required=True))
        fields.append(
            NumberField(f"score {index}", later("Score {number}", number=index + 1), score, required=False)
        )
    return fields


def _scenario_fields(scenarios: Callable[[], Scenarios], scenario: str | None) -> list[Field]:
    titles = live_titles(lambda: scenarios().titles)
    options: list[tuple[str, Words]] = list(titles.items())
    if scenario not in titles:
        options.insert(0, (scenario or NOT_NOTED, scenario or NOT_NOTED))
    return [
        ChoiceField("scenario", later("Scenario"), options, scenario),
        TextField("other", later("Or another"), hint=later("Its name, if it is not in the list")),
    ]


def _endings(sides: int) -> list[tuple[Ending, Words]]:
    return [
        (("played", BY_SCORE), later("The higher score wins")),
        *((("played", side), later("Player {number} won", number=side + 1)) for side in range(sides)),
        (("played", None), later("Draw")),
        (("played", SHARED), later("A shared win")),
        *(
            (("forfeit", side), later("Forfeit: player {number} wins", number=side + 1))
            for side in range(sides)
        ),
        (("forfeit", None), later("Forfeit: nobody wins")),
        (("adjourned", BY_SCORE), later("Adjourned: it counts once finished")),
        (("practice", BY_SCORE), later("Practice: it does not count")),
    ]


def _result(values: Values, scenarios: Scenarios, count: int) -> Result:
    status, winner = values["ending"]
    scores = [values[f"score {index}"] for index in range(count)]
    if None in scores and (status, winner) == ("played", BY_SCORE):
        raise FieldError(f"score {scores.index(None)}", _("Fill in the scores, or choose another outcome."))
    sides = tuple(Contender(values[f"player {index}"], score or 0) for index, score in enumerate(scores))
    scenario = scenarios.named(values["other"] or values["scenario"])
    return _decided(Result(values["day"], scenario.id, scenario.title, sides, None, status), winner)
