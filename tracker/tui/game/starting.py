"""The forms that start a game: its sides, and its house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain, repeat
from typing import Any, cast

from textual.widgets import Input

from tracker.engine.forces import SideSetup, parse_force
from tracker.engine.prompt_view import InputView
from tracker.engine.questions.forms import read_inputs
from tracker.engine.start import Setup
from tracker.engine.teams import check_count, formed, usual_teams
from tracker.errors import TrackerError
from tracker.i18n import _, later, live
from tracker.scenario.program import Program
from tracker.service.campaign.campaigns import listed
from tracker.service.campaign.force_limits import RoleLimits, role_limits
from tracker.service.campaign.games import start_campaign_game
from tracker.service.campaign.system_files import systems_within
from tracker.service.campaign.warbands import WarbandSheet, with_roster
from tracker.service.games import start_game
from tracker.service.matches import Match, usual_sides
from tracker.service.save import Save
from tracker.service.scenario_preview import preview
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, Field, FieldError, TextField, YesNoField, blaming
from tracker.tui.form import Form, Values
from tracker.tui.game.chapter_choice import UNNAMED, Choice, chapter_dialog
from tracker.tui.screens.warband.force import ForceDialog, Forces
from tracker.tui.words import Words


def sides_form(
    save: Save,
    program: Program,
    options: Values,
    campaign: str | None,
    names: Sequence[str],
    started: Callable[[int], None],
    day: date | None = None,
) -> Form:
    scenario = program.scenario
    numbers = range(1, scenario.most_sides + 1)
    teams = _offered_teams(program, scenario.most_sides if scenario.least_sides == scenario.most_sides else 0)
    fields: list[Field] = []
    for number, name in zip(numbers, chain(names, repeat("")), strict=False):
        listed_here = campaign and name and with_roster(save, campaign, name)
        hint = later("chosen from the roster next") if listed_here else later("a count, or names")
        is_needed, label = number <= scenario.least_sides, later("Player {number}", number=number)
        player = TextField(f"name{number}", label, name, required=is_needed)
        force = TextField(f"force{number}", later("Their models"), hint=hint)
        if scenario.most_sides > 2:
            player = replace(player, width=16, hint="" if is_needed else later("if playing"))
            force = replace(force, label=later("Models"), beside=True)
        fields += [player, force]
        if _has_choice_of_teams(program):
            fields.append(
                TextField(f"team{number}", later("Team"), teams.get(number, ""), beside=True, width=9)
            )
    campaigns = [
        name for name, system in listed(save).items() if program.scenario.system in systems_within(system)
    ]
    if campaigns:
        places: list[tuple[tuple[str, bool] | None, Words]] = [(None, later("A one-off game"))]
        for name in campaigns:
            places += [((name, False), name), ((name, True), later("{name}, as practice", name=name))]
        fields.append(ChoiceField("campaign", later("Campaign"), places, (campaign, False)))

    def submit(values: Values) -> Dialog[Any] | None:
        name, practice = values.get("campaign") or (None, False)
        if nameless := next((n for n in numbers if values[f"force{n}"] and not values[f"name{n}"]), None):
            raise FieldError(
                f"name{nameless}", _("Fill in “{field}”.", field=_("Player {number}", number=nameless))
            )
        typed = [
            _typed(values, number, values[f"name{number}"]) for number in numbers if values[f"name{number}"]
        ]
        setup = Setup((), day or date.today(), options, practice=practice)
        return _forces_then_start(save, program, name, typed, setup, started, {})

    title = live(program.translate, program.scenario.title)
    return _SidesForm(title, fields, submit, text=_how_to_type_models(program), done=later("Start"))


class _SidesForm(Form):
    def action_advance(self) -> None:
        """Enter on the empty name of a player who is not needed passes over the rows that are left."""
        entries = dict(zip((field.name for field in self.fields), self._entries, strict=True))
        names = [entry for name, entry in entries.items() if name.startswith("name")]
        rest = names[names.index(self.focused) :] if self.focused in names else []
        field = self.fields[self._entries.index(rest[0])] if rest else None
        if (
            not isinstance(field, TextField)
            or field.required
            or any(cast(Input, each).value for each in rest)
        ):
            super().action_advance()
        elif "campaign" in entries:
            self.set_focus(entries["campaign"])
        else:
            self.action_submit()


@dataclass(frozen=True)
class _TypedSide:
    number: int
    """Of its row in the form."""
    name: str
    force: str
    team: str


def _typed(values: Values, number: int, name: str) -> _TypedSide:
    return _TypedSide(number, name, values.get(f"force{number}", ""), values.get(f"team{number}", ""))


def _has_choice_of_teams(program: Program) -> bool:
    return program.scenario.usual_teams > 1 and program.scenario.most_sides > 2


def _offered_teams(program: Program, sides: int) -> dict[int, str]:
    return dict(enumerate(usual_teams(program.scenario, sides), 1))


def forces_form(save: Save, match: Match, started: Callable[[int], None]) -> Dialog[Any]:
    """Asks only for the models and teams. A player who types none keeps those of their last game."""
    program, campaign = match.program, match.campaign

    def submit(values: Values) -> Dialog[Any] | None:
        typed = [_typed(values, number, name) for number, name in enumerate(match.names, 1)]
        usual = usual_sides(save, match)
        return _forces_then_start(save, program, campaign, typed, match.setup, started, usual)

    fields: list[Field] = []
    for number, name in enumerate(match.names, 1):
        if asks_for_models := not (campaign and with_roster(save, campaign, name)):
            hint = later("as in their last game") if name in match.last else later("a count, or names")
            fields.append(TextField(f"force{number}", name, hint=hint))
        if _has_choice_of_teams(program):
            label = later("Team") if asks_for_models else later("Team of {player}", player=name)
            fields.append(
                TextField(f"team{number}", label, match.teams[name], beside=asks_for_models, width=9)
            )
    if not fields:
        return cast(Dialog[Any], submit({}))
    title = live(program.translate, program.scenario.title)
    return Form(title, fields, submit, text=_how_to_type_models(program), done=later("Start"))


def start(save: Save, program: Program, campaign: str | None, setup: Setup, choice: Choice = UNNAMED) -> int:
    if campaign:
        return start_campaign_game(save, campaign, program, setup, chapter=choice[0], stake=choice[1]).id
    return start_game(save, program, setup).id


def _forces_then_start(
    save: Save,
    program: Program,
    campaign: str | None,
    typed: Sequence[_TypedSide],
    setup: Setup,
    started: Callable[[int], None],
    usual: Mapping[str, SideSetup],
) -> Dialog[Any] | None:
    """A story may ask what the game is. Then those who typed no models choose from their rosters."""
    check_count(program.scenario, len(typed))
    with blaming(f"team{typed[0].number}"):
        teams = formed(program.scenario, [side.team for side in typed])

    def sources() -> list[SideSetup | WarbandSheet]:
        # Read again each time, since a player may do a post-game before choosing a force.
        found = []
        for side in typed:
            with blaming(f"force{side.number}"):
                found.append(_source(save, program, campaign, side.name, side.force, usual.get(side.name)))
        return found

    def with_sides(forces: Forces) -> Setup:
        sides = (
            each if isinstance(each, SideSetup) else each.side(forces[each.id], program) for each in sources()
        )
        return replace(
            setup, sides=tuple(replace(side, team=team) for side, team in zip(sides, teams, strict=True))
        )

    def by_role() -> RoleLimits:
        current = (source for source in sources() if isinstance(source, WarbandSheet))
        return role_limits(
            program, with_sides({each.id: [m.id for m in each.warband.models] for each in current})
        )

    def go_on(choice: Choice) -> ForceDialog | None:
        def begin(forces: Forces) -> None:
            started(start(save, program, campaign, with_sides(forces), choice))

        if not sheets:
            begin({})
            return None
        season = sheets[0].season
        known = (player.warband for side in typed if (player := season.find_player(side.name)))
        ticked = {
            sheet.id: [unit.member for unit in usual[sheet.player].units if unit.fielded]
            for sheet in sheets
            if sheet.player in usual
        }
        return ForceDialog(sheets, season.game_number(*known), program.scenario.id, begin, ticked, by_role)

    sheets = [source for source in sources() if isinstance(source, WarbandSheet)]
    names = [side.name for side in typed]
    return chapter_dialog(save, program, campaign, names, setup, go_on) or go_on(UNNAMED)


def _how_to_type_models(program: Program) -> Words:
    return later(
        "Models: a count such as 12; 12/10 when ten of twelve are fielded; or names, such as {example}",
        example=live(_example, program),
    )


def _example(program: Program) -> str:
    tags = [program.translate(tag.title) + " 2" * tag.levels for tag in program.scenario.tags.values()][:2]
    return _("Anselm ({tags}), 4x Scout", tags=tags) if tags else _("Anselm, 4x Scout")


def _source(
    save: Save, program: Program, campaign: str | None, name: str, force: str, usual: SideSetup | None
) -> SideSetup | WarbandSheet:
    """The models as typed, or else the roster to choose them from, or else the usual ones."""
    if force:
        return SideSetup(name, parse_force(force, program))
    if campaign and (sheet := with_roster(save, campaign, name)):
        return sheet
    if usual:
        return usual
    raise TrackerError(_("Fill in the models of {player}.", player=name))


def options_form(program: Program, chosen: Values) -> Form:
    """Puts the answers into `chosen`."""
    options = preview(program).options
    if not options:
        raise TrackerError(_("This scenario has no house rules to set."))
    fields = [_field(program, option, chosen.get(option.id, option.default)) for option in options]

    def submit(values: Values) -> None:
        read: Values = {}
        for option in options:
            with blaming(option.id):
                read |= read_inputs((option,), {option.id: values[option.id]})
        chosen.update(read)

    return Form(later("House rules"), fields, submit)


def _field(program: Program, option: InputView, value: object) -> Field:
    def afresh() -> InputView:
        return next(each for each in preview(program).options if each.id == option.id)

    label = live(lambda: afresh().label)
    if option.kind == "choice":
        choices = [
            (each.id, live(lambda index: afresh().options[index].label, index))
            for index, each in enumerate(option.options)
        ]
        return ChoiceField(option.id, label, choices, value)
    if option.kind == "yes-no":
        return YesNoField(option.id, label, bool(value))
    return TextField(option.id, label, str(value))
