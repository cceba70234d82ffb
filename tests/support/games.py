"""Plays games with scripted answers."""

from datetime import date
from functools import cache

from tracker.engine.commands import Answer, Skip, StartAction, Undo
from tracker.engine.forces import SideSetup, parse_force
from tracker.engine.start import Setup
from tracker.service.games import open_game, start_game, try_game
from tracker.service.scenarios import find_scenario

DAY = date(2026, 3, 14)
NAMES = ("Anna", "Boris", "Vera", "Gleb", "Dina", "Egor")
scenario = cache(find_scenario)


def setup_for(program, forces=(), names=NAMES, **more):
    """With no `forces`, two play if the scenario allows it."""
    count = min(max(2, program.scenario.least_sides), program.scenario.most_sides)
    forces = forces or ("12", "9", "8", "8", "8", "8")[:count]
    sides = tuple(
        SideSetup(name, parse_force(force, program)) for name, force in zip(names, forces, strict=False)
    )
    return Setup(sides, DAY, **more)


class Players:
    """Anna and Boris at a table: in memory, or in `save`."""

    def __init__(self, id="dont-breathe", *forces, save=None, seed=1, **setup):
        program = scenario(str(id))
        setup = setup_for(program, forces, **setup)
        self.save = save
        self.play = start_game(save, program, setup, seed) if save else try_game(program, setup, seed)

    @classmethod
    def of(cls, play, save=None):
        """At a game that has been started in some other way."""
        players = cls.__new__(cls)
        players.save, players.play = save, play
        return players

    @property
    def view(self):
        return self.play.view

    @property
    def prompt(self):
        return self.view.prompt

    @property
    def scores(self):
        return tuple(side.score for side in self.view.sides)

    @property
    def log(self):
        return [line.text for line in self.play.log() if not line.undone]

    @property
    def deeds(self):
        """Who has claimed each deed that is done: its side and its model."""
        return {deed.id: (deed.side, deed.unit) for deed in self.view.deeds if deed.side}

    @property
    def actions(self):
        return [action.id for action in self.view.actions]

    @property
    def options(self):
        return [option.id for option in self.prompt.options]

    @property
    def outcome(self):
        """The winner's name, or None, and the reason, once the result is confirmed."""
        result = self.view.result
        return None if result.winner is None else result.sides[result.winner].name, result.reason

    def states(self, side):
        return [unit.state for unit in self.view.sides[side].units]

    def markers(self, kind):
        return {marker.label: marker.state for marker in self.view.markers if marker.kind == kind}

    def send(self, *commands):
        for command in commands:
            self.play.submit(command)
        return self

    def until(self, id, turn=None):
        """Give quiet answers until prompt `id` waits, in `turn` if one is named."""
        while not (self.prompt.id == id and turn in (None, self.view.turn)):
            assert self.prompt.kind != "confirm", f"the game ended without asking {id}"
            self.send(Answer(self.prompt.example))
        return self

    def answer(self, id, value, turn=None):
        return self.until(id, turn).send(Answer(value))

    def fill(self, id, turn=None, **lines):
        """Answer a form with its defaults, except for `lines`."""
        defaults = self.until(id, turn).prompt.default
        return self.send(Answer(defaults | {name.replace("_", "-"): value for name, value in lines.items()}))

    def skip(self, id, turn=None):
        return self.until(id, turn).send(Skip())

    def act(self, action, *answers):
        """Start an action and answer its prompts, quietly once `answers` run out."""
        self.send(StartAction(action), *map(Answer, answers))
        while self.view.in_action:
            self.send(Answer(self.prompt.example))
        return self

    def undo(self, times=1):
        return self.send(*[Undo()] * times)

    def finish(self):
        return self.answer("confirm-result", True)

    def reopen(self):
        self.play = open_game(self.save, self.play.id)
        return self
