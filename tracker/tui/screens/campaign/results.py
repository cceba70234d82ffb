"""Entering a game that was played on paper, and correcting any game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import Any, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.widget import Widget

from tracker.campaign.corrections import aftermath
from tracker.campaign.ledger import LARGEST_TABLE
from tracker.campaign.outlook import result_warnings
from tracker.campaign.proposals import Proposal, Propose, adding, correcting
from tracker.campaign.results import Contender, Result
from tracker.campaign.results_file import Scenarios
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import N_, _, later, per_language
from tracker.service.campaign import campaigns, corrections
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.save import Save
from tracker.text import clean_name, fold
from tracker.tui.carry_over import carry_over
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, DateField, Field, FieldError, NumberField, TextField, YesNoField
from tracker.tui.form import Form, Values
from tracker.tui.screens.campaign.endings import BY_SCORE, SHARED, Ending, decided, ending_of, endings
from tracker.tui.screens.campaign.previews import preview_of, previewed, proposed
from tracker.tui.words import Words, live_titles

NOT_NOTED = "—"
"""The scenario until one is chosen, so that saving in a hurry records no wrong one."""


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
        if following := dict(pairwise(scores)).get(cast(Widget, self.focused)):
            self.set_focus(following)
        else:
            self.action_move(1)


class AnySidesForm(Form):
    """For a game of any number of players. `fields_for` makes the fields for a number."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "resize(1)", N_("Add a player")),
        Binding("ctrl+r", "resize(-1)", N_("One fewer")),
    ]

    def __init__(
        self,
        title: Words,
        fields_for: Callable[[int], list[Field]],
        most: int,
        submit: Callable[[Values], object],
    ) -> None:
        self._fields_for, self._count, self._most = fields_for, min(2, most), most
        super().__init__(title, fields_for(self._count), submit, done=later("Save"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "resize":
            return 1 <= self._count + cast(int, parameters[0]) <= self._most
        return super().check_action(action, parameters)

    async def action_resize(self, by: int) -> None:
        # The outcomes are not the same for another number of sides.
        typed = {
            f.name: entry for f, entry in zip(self.fields, self._entries, strict=True) if f.name != "ending"
        }
        self._count += by
        self.fields = self._fields_for(self._count)
        await self.recompose()
        for field, entry in zip(self.fields, self._entries, strict=True):
            if field.name in typed:
                carry_over(typed[field.name], entry)
            if field.name == f"player {self._count - 1}":
                self.set_focus(entry)
        self.refresh_bindings()


def paper_result_form(
    save: Save,
    season: Season,
    players: Sequence[int] = (),
    scenario: str | None = None,
    day: date | None = None,
) -> Form:
    if not season.players:
        raise TrackerError(_("Add two players first."))
    scenarios = per_language(lambda: scenarios_of(season.system))
    active = sorted(season.players.values(), key=lambda player: player.withdrawn is not None)
    names = [season.players[player].name for player in players] or [player.name for player in active]
    withdrawn = [index for index, player in enumerate(players) if season.players[player].withdrawn]
    is_walkover = withdrawn and len(players) == 2
    ending: Ending = ("forfeit", 1 - withdrawn[0]) if is_walkover else ("played", BY_SCORE)

    def enter(propose: Propose) -> Dialog[Any] | None:
        if result_warnings(season, propose(season).added):
            return proposed(save, season.name, propose)
        campaigns.carry_out(save, season.name, propose)
        return None

    def submit(values: Values) -> Dialog[Any] | None:
        result = _result(values, scenarios())
        if not season.has_story:
            return enter(lambda now: adding(now, [result]))
        from tracker.tui.screens.story.results import asking_for_chapter

        return asking_for_chapter(save, season.name, adding(season, [result]).added[0], enter)

    def fields_for(count: int) -> list[Field]:
        return [
            *_side_fields(season, [Contender(name, 0) for name in names[:count]], has_scores=False),
            *_scenario_fields(scenarios, scenario),
            ChoiceField("ending", later("Outcome"), endings(count), ending),
            DateField("day", later("Date"), day or date.today()),
        ]

    title = later("A game played on paper")
    if players:
        return ScoresForm(title, fields_for(len(players)), submit, done=later("Save"))
    return AnySidesForm(title, fields_for, min(len(names), LARGEST_TABLE), submit)


def correction_form(save: Save, game_id: int, reason: str = "") -> Form:
    """Corrects the result of any game, be it in a campaign or a one-off."""
    season = corrections.season_around(save, game_id)
    game = season.as_entered(game_id)
    scenarios = per_language(lambda: scenarios_of(season.system))

    def submit(values: Values) -> Dialog[Any]:
        def propose(now: Season) -> Proposal:
            corrected = _corrected(now.as_entered(game_id), values, scenarios())
            return correcting(now, corrected, values["reason"], with_aftermath=values.get("aftermath", False))

        preview = preview_of(propose, lambda: corrections.season_around(save, game_id))
        if preview().diverged:
            from tracker.tui.screens.story.results import offering_remedies

            return offering_remedies(save, season.name, propose)
        return previewed(preview, lambda remedy: corrections.correct(save, game_id, propose, remedy))

    options = [*endings(len(game.sides)), (("void", BY_SCORE), later("Void: it does not count"))]
    if ending_of(game) == ("forfeit", SHARED):
        options.append((("forfeit", SHARED), later("Forfeit: a shared win")))
    fields = [
        *_side_fields(season, _as_typed(game, season.names_in(game)), has_scores=True),
        *_scenario_fields(scenarios, game.scenario),
        ChoiceField("ending", later("Outcome"), options, ending_of(game)),
        DateField("day", later("Date"), game.day),
        *[YesNoField("aftermath", later("Void its post-game"))] * bool(aftermath(season, game)),
        TextField("reason", later("Reason"), reason, required=True),
    ]
    form = Form if game.finished else ScoresForm
    return form(later("Correct game {game}", game=game_id), fields, submit, done=later("Preview"))


def _as_typed(game: Result, names: Sequence[str]) -> list[Contender]:
    """The sides as the form shows them. Its outcome says who came first, and that a game had no enemies."""
    has_details = len(game.sides) > 2 and len(game.teams) > 1
    return [
        Contender(name, side.score, team=side.team, place=side.place if side.place > 1 else 0)
        if has_details
        else Contender(name, side.score)
        for name, side in zip(names, game.sides, strict=True)
    ]


def _corrected(game: Result, values: Values, scenarios: Scenarios) -> Result:
    typed, sides = _result(values, scenarios), _typed_sides(values)
    if typed.scenario != game.scenario:
        game = replace(game, scenario=typed.scenario, title=typed.title)
    names = [side.name for side in sides]
    if game.finished and sides == _as_typed(game, names) and values["ending"] == ending_of(game):
        renamed = tuple(replace(side, name=name) for side, name in zip(game.sides, names, strict=True))
        return replace(game, day=typed.day, sides=renamed)
    changed = replace(game, day=typed.day, sides=typed.sides, status=typed.status)
    return decided(changed, values["ending"][1], [side.place for side in sides])


def _side_fields(season: Season, sides: Sequence[Contender], *, has_scores: bool) -> list[Field]:
    """With more than two sides each has one row, which also takes its team and its place."""
    everyone = dict.fromkeys([*(player.name for player in season.players.values()), *(s.name for s in sides)])
    fields: list[Field] = []
    for index, side in enumerate(sides):
        key, label = f"player {index}", later("Player {number}", number=index + 1)
        if season.records:
            fields.append(ChoiceField(key, label, [(each, each) for each in everyone], side.name))
        else:
            fields.append(TextField(key, label, side.name, required=True))
        score = NumberField(
            f"score {index}",
            later("Score {number}", number=index + 1),
            side.score if has_scores else None,
            required=False,
        )
        if len(sides) <= 2:
            fields.append(score)
            continue
        place = side.place or None
        fields += [
            replace(score, label=later("Score"), beside=True, width=7),
            NumberField(f"place {index}", later("Place"), place, required=False, beside=True, width=4),
            TextField(f"team {index}", later("Team"), side.team, beside=True, width=9),
        ]
    return fields


def _typed_sides(values: Values) -> list[Contender]:
    spellings: dict[str, str] = {}
    sides = []
    for index in range(sum(name.startswith("player ") for name in values)):
        team = clean_name(typed) if (typed := values.get(f"team {index}")) else ""
        score, place = values[f"score {index}"] or 0, values.get(f"place {index}") or 0
        sides.append(
            Contender(values[f"player {index}"], score, None, spellings.setdefault(fold(team), team), place)
        )
    return sides


def _scenario_fields(scenarios: Callable[[], Scenarios], scenario: str | None) -> list[Field]:
    titles = live_titles(lambda: scenarios().titles)
    options: list[tuple[str, Words]] = list(titles.items())
    if scenario not in titles:
        options.insert(0, (scenario or NOT_NOTED, scenario or NOT_NOTED))
    return [
        ChoiceField("scenario", later("Scenario"), options, scenario),
        TextField("other", later("Or another"), hint=later("Its name, if it is not in the list")),
    ]


def _result(values: Values, scenarios: Scenarios) -> Result:
    (status, winner), sides = values["ending"], tuple(_typed_sides(values))
    scenario = scenarios.named(values["other"] or values["scenario"])
    result = Result(values["day"], scenario.id, scenario.title, scenario.in_teams(sides), None, status)
    if (status, winner) == ("played", BY_SCORE):
        if len(result.teams) == 1:
            raise FieldError("ending", _("The players have no enemy in this game. Say whether they won."))
        unknown = [f"score {index}" for index, side in enumerate(sides) if not side.place]
        if len(unknown) > 1 and (empty := next((name for name in unknown if values[name] is None), None)):
            raise FieldError(empty, _("Fill in the scores, or choose another outcome."))
    return decided(result, winner, [side.place for side in sides])
