"""`tracker rule`."""

from collections.abc import Sequence

import click

from tracker.cli.common import json_option, print_json, print_table
from tracker.cli.odds import print_odds
from tracker.dice.chart import ratio
from tracker.dice.notation import read_faces
from tracker.engine.commands import AUTO
from tracker.engine.prompt_view import InputView
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.helpers import Card, Consultation, find_card, system_cards


@click.command("rule")
@click.argument("system")
@click.argument("rule", required=False)
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option(
    "--faces", default="", help="The dice that you threw, such as '1 4 6', for every roll in order."
)
@click.option("--roll", is_flag=True, help="Let the app throw the dice.")
@json_option
def rule_command(
    system: str, rule: str | None, inputs: tuple[str, ...], faces: str, roll: bool, as_json: bool
) -> None:
    """List a system's rule helpers, or use one. Inputs that are left out keep their defaults."""
    if rule is None:
        _list_cards(system_cards(system), as_json)
        return
    card = find_card(system, rule)
    helper = Consultation(card)
    helper.values = _read_pairs(inputs)
    _throw(helper, faces, roll)
    view, odds = helper.view, helper.odds
    if as_json:
        answer = {"result": view.outcome if view.result is None else view.result, "outcome": view.outcome}
        chances = {each.id: ratio(each.chance) for each in odds}
        found = {"system": system, "rule": card.id, **answer, "odds": chances or None}
        print_json({key: value for key, value in found.items() if value is not None})
        return
    if not (inputs or faces or roll):
        _print_card(card, helper.inputs)
    for line in view.working:
        click.echo(line)
    click.secho(_("Roll {dice}.", dice=view.roll.notation) if view.roll else view.answer, bold=True)
    if odds:
        click.echo()
        print_odds([(each.label, each.chance) for each in odds])


def _read_pairs(inputs: Sequence[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for pair in inputs:
        name, equals, value = pair.partition("=")
        name = name.lower().replace("_", "-")
        if not equals:
            raise TrackerError(_("Write “{text}” as name=value.", text=pair[:80]))
        if name in values:
            raise TrackerError(_("{name} is given twice.", name=name))
        values[name] = value
    return values


def _throw(helper: Consultation, typed: str, by_app: bool) -> None:
    """Use the typed faces first. Any roll after them is the app's, or is left waiting."""
    first = helper.view.roll
    faces = read_faces(typed, first.dice if first else ())
    while (roll := helper.view.roll) and (faces or by_app):
        helper.roll(faces[: len(roll.dice)] or AUTO)
        faces = faces[len(roll.dice) :]
    if faces:
        raise TrackerError(_("No roll is left for these dice: {faces}.", faces=faces))


def _list_cards(cards: Sequence[Card], as_json: bool) -> None:
    inputs = {card.id: Consultation(card).inputs for card in cards}
    if as_json:
        print_json([{"id": id, "inputs": {line.id: line.default for line in inputs[id]}} for id in inputs])
    else:
        print_table([_("Rule"), _("Title")], [(card.id, card.title) for card in cards])


def _print_card(card: Card, inputs: Sequence[InputView]) -> None:
    click.secho(card.title, bold=True)
    click.echo("\n".join(map(click.wrap_text, card.text.splitlines())) + "\n")
    rows = []
    for line in inputs:
        default = {True: "yes", False: "no"}[bool(line.default)] if line.kind == "yes-no" else line.default
        choices = f" ({', '.join(option.id for option in line.options)})" if line.options else ""
        rows.append((f"{line.id}={default}", line.label + choices))
    print_table([_("Input"), _("Meaning")], rows)
    click.echo()
