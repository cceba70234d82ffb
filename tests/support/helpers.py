"""Uses rule helpers as the screens do."""

from tracker.service.helpers import Card, Consultation, find_card


def _fill(helper, inputs):
    """Inputs are written as on the command line: `lost-by=7 stubborn=yes`."""
    helper.values = dict(pair.split("=") for pair in inputs.split())
    return helper


def ask(system, rule, inputs="", *rolls):
    """The helper's view once each of `rolls`, a list of faces, has been typed."""
    helper = _fill(Consultation(find_card(system, rule)), inputs)
    for faces in rolls:
        helper.roll(faces)
    return helper.view


def odds(system, rule, inputs=""):
    helper = _fill(Consultation(find_card(system, rule)), inputs)
    return {each.id: each.chance for each in helper.odds}


def in_game(game, rule, unit=None, inputs=""):
    """A helper in the game of a `Players`, for the unit whose name begins with `unit`."""
    helper = Consultation(Card(game.play.program, rule), game.play)
    if unit:
        helper.unit = next(option.id for option in helper.units if option.label.startswith(unit))
    return _fill(helper, inputs)


def apply(game, rule, unit=None, inputs="", *rolls):
    """Use a helper in a game and accept its answer, which is returned."""
    helper = in_game(game, rule, unit, inputs)
    for faces in rolls:
        helper.roll(faces)
    view = helper.view
    helper.apply()
    return view


def defaults(game, rule, unit):
    return {line.id: line.default for line in in_game(game, rule, unit).inputs}
