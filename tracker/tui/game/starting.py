"""The forms that start a game: its sides, and its house rules."""

from collections.abc import Callable, Sequence
from datetime import date

from tracker.engine.forces import SideSetup, parse_force
from tracker.engine.promptview import InputView
from tracker.engine.questions.forms import read_inputs
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.scenario.program import Program
from tracker.service.campaign_games import start_campaign_game
from tracker.service.campaigns import listed
from tracker.service.games import start_game
from tracker.service.save import Save
from tracker.service.warbands import WarbandSheet, with_roster
from tracker.tui.fields import ChoiceField, Field, TextField, YesNoField
from tracker.tui.form import Form, Values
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
    numbers = range(1, program.scenario.sides + 1)
    fields: list[Field] = []
    for number, name in zip(numbers, [*names, "", ""], strict=False):
        listed_here = campaign and name and with_roster(save, campaign, name)
        hint = later("chosen from the roster next") if listed_here else later("a count, or names")
        fields += [
            TextField(f"name{number}", later("Player {number}", number=number), name, required=True),
            TextField(f"force{number}", later("Their models"), hint=hint),
        ]
    campaigns = [name for name, system in listed(save).items() if system == program.scenario.system]
    if campaigns:
        places: list[tuple[tuple[str, bool] | None, Words]] = [(None, later("A one-off game"))]
        for name in campaigns:
            places += [((name, False), name), ((name, True), later("{name}, as practice", name=name))]
        fields.append(ChoiceField("campaign", later("Campaign"), places, (campaign, False)))

    def submit(values: Values) -> ForceDialog | None:
        name, practice = values.get("campaign") or (None, False)
        typed = [(values[f"name{n}"], values[f"force{n}"]) for n in numbers]
        sources = [_source(save, program, name, player, force) for player, force in typed]

        def start(forces: Forces) -> None:
            sides = tuple(s if isinstance(s, SideSetup) else s.side(forces[s.id], program) for s in sources)
            setup = Setup(sides, day or date.today(), options, practice=practice)
            play = (
                start_campaign_game(save, name, program, setup) if name else start_game(save, program, setup)
            )
            started(play.id)

        if sheets := [source for source in sources if isinstance(source, WarbandSheet)]:
            season = sheets[0].season
            known = (player.warband for name, _force in typed if (player := season.find_player(name)))
            return ForceDialog(sheets, season.game_number(*known), program.scenario.id, start)
        start({})
        return None

    tags = [program.translate(tag.title) + " 2" * tag.levels for tag in program.scenario.tags.values()][:2]
    example = _("Anselm ({tags}), 4x Scout", tags=tags) if tags else _("Anselm, 4x Scout")
    text = later(
        "Models: a count such as 12; 12/10 when ten of twelve are fielded; or names, such as {example}",
        example=example,
    )
    return Form(program.translate(program.scenario.title), fields, submit, text=text, done=later("Start"))


def _source(
    save: Save, program: Program, campaign: str | None, name: str, force: str
) -> SideSetup | WarbandSheet:
    """The models as typed, or else the roster to choose them from."""
    if force:
        return SideSetup(name, parse_force(force, program))
    if campaign and (sheet := with_roster(save, campaign, name)):
        return sheet
    raise TrackerError(_("Fill in the models of {player}.", player=name))


def options_form(options: Sequence[InputView], chosen: Values) -> Form:
    """Puts the answers into `chosen`."""
    if not options:
        raise TrackerError(_("This scenario has no house rules to set."))
    fields = [_field(option, chosen.get(option.id, option.default)) for option in options]
    return Form(
        later("House rules"), fields, lambda values: chosen.update(read_inputs(tuple(options), values))
    )


def _field(option: InputView, value: object) -> Field:
    if option.kind == "choice":
        return ChoiceField(option.id, option.label, [(each.id, each.label) for each in option.options], value)
    if option.kind == "yes-no":
        return YesNoField(option.id, option.label, bool(value))
    return TextField(option.id, option.label, str(value))
