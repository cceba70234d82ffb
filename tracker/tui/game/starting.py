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
from tracker.tui.fields import ChoiceField, Field, TextField, YesNoField
from tracker.tui.form import Form, Values
from tracker.tui.words import Words


def sides_form(
    save: Save,
    program: Program,
    options: Values,
    campaign: str | None,
    names: Sequence[str],
    started: Callable[[int], None],
) -> Form:
    numbers = range(1, program.scenario.sides + 1)
    fields: list[Field] = []
    for number, name in zip(numbers, [*names, "", ""], strict=False):
        fields += [
            TextField(f"name{number}", later("Player {number}", number=number), name, required=True),
            TextField(
                f"force{number}", later("Their models"), hint=later("a count, or names"), required=True
            ),
        ]
    campaigns = [name for name, system in listed(save).items() if system == program.scenario.system]
    if campaigns:
        places: list[tuple[tuple[str, bool] | None, Words]] = [(None, later("A one-off game"))]
        for name in campaigns:
            places += [((name, False), name), ((name, True), later("{name}, as practice", name=name))]
        fields.append(ChoiceField("campaign", later("Campaign"), places, (campaign, False)))

    def start(values: Values) -> None:
        name, practice = values.get("campaign") or (None, False)
        sides = tuple(
            SideSetup(values[f"name{n}"], parse_force(values[f"force{n}"], program)) for n in numbers
        )
        setup = Setup(sides, date.today(), options, practice=practice)
        play = start_campaign_game(save, name, program, setup) if name else start_game(save, program, setup)
        started(play.id)

    tags = [program.translate(tag.title) for tag in program.scenario.tags.values()][:2]
    example = _("Anselm ({tags}), 4x Scout", tags=tags) if tags else _("Anselm, 4x Scout")
    text = later(
        "Models: a count such as 12; 12/10 when ten of twelve are fielded; or names, such as {example}",
        example=example,
    )
    return Form(program.translate(program.scenario.title), fields, start, text=text, done=later("Start"))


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
