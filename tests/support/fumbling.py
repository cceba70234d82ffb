"""Random play by people who skip, undo, change their minds and mistype."""

from tracker.engine.commands import Answer, Cancel, Redo, Skip, StartAction, Undo
from tracker.errors import TrackerError
from tracker.service.authoring.simulation.answers import random_answer

ENDS_THE_GAME = ("concede", "change-length")


def any_command(view, rng):
    luck = rng.random()
    actions = [action.id for action in view.actions if action.id not in ENDS_THE_GAME]
    if luck < 0.25 and actions:
        return StartAction(rng.choice(actions))
    if luck < 0.45:
        return rng.choice([Undo(), Undo(), Redo(), Redo(), Skip(), Cancel(), Answer(["99"]), Answer([7])])
    return Answer(random_answer(view.prompt, rng) if luck < 0.7 else view.prompt.example)


def attempt(play, command):
    """The refusal, if there is one."""
    try:
        play.submit(command)
    except TrackerError as error:
        return str(error)
    return None
