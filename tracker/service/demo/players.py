"""Stand-ins at the table. The simulator looks for extremes; these play a game that could have happened."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from random import Random

from tracker.engine.commands import AUTO, Answer, StartAction, Track
from tracker.engine.game_view import GameView
from tracker.engine.prompt_view import InputView, PromptView
from tracker.errors import TrackerError
from tracker.scenario.steps import Headcount
from tracker.service.play import Play

ACTIONS_IN_A_TURN = 2
MOST_LOSSES_IN_A_TURN = 3
DEED_CHANCE = 0.5
RECRUIT_PRICE = 50


class Players:
    def __init__(self, play: Play, rng: Random, tactics: Collection[str] = ()) -> None:
        """`tactics` are the actions that they take as they please."""
        self.play = play
        self._tactics = tactics
        self._rng = rng

    def go_on(self, until: Callable[[GameView], bool] = lambda view: False) -> None:
        fought = 0
        while (view := self.play.view).prompt and not until(view):
            if view.phase == "turn" and view.turn > fought:
                fought = view.turn
                self._fight()
            else:
                self._answer(view.prompt)

    def act(self, action: str) -> None:
        """Take an action, if it is open."""
        if any(each.id == action for each in self.play.view.actions):
            self.play.submit(StartAction(action))
            while self.play.view.in_action and (prompt := self.play.view.prompt):
                self._answer(prompt)

    def track_half_a_turn(self) -> None:
        """Activate some of each side, and mark a few of the others as hit."""
        state = self.play.timeline.state
        for side in state.sides:
            standing = [
                unit.key for unit in state.all("unit", side=side) if state.things[unit]["state"] == "standing"
            ]
            for unit in standing[::2]:
                self.play.submit(Track(unit, set={"activated": True}))
            for unit in self._rng.sample(standing, min(len(standing), MOST_LOSSES_IN_A_TURN)):
                self.play.submit(Track(unit, add={"blood": self._rng.randint(1, 3)}))

    def _fight(self) -> None:
        rng = self._rng
        own = [action.id for action in self.play.view.actions if action.id in self._tactics]
        for action in rng.sample(own, min(len(own), ACTIONS_IN_A_TURN)):
            self.act(action)
        for _loss in range(rng.randint(0, MOST_LOSSES_IN_A_TURN)):
            self.act("casualty")
        if self.play.view.turn > 1 and rng.random() < DEED_CHANCE:
            self.act("deed")

    def _answer(self, prompt: PromptView) -> None:
        with suppress(TrackerError):
            self.play.submit(Answer(self._choice(prompt)))
            return
        self.play.submit(Answer(prompt.example))

    def _choice(self, prompt: PromptView) -> object:
        rng = self._rng
        match prompt.kind:
            case "roll":
                return AUTO
            case "place":
                return prompt.default
            case "pick" if prompt.id == "casualty-state":
                return ["out"]
            case "pick" if prompt.least and not prompt.default:
                return [option.id for option in rng.sample(prompt.options, int(prompt.least))]
            case "form" if self.play.view.phase in ("turn-end", "game-end") and not self._is_headcount(
                prompt
            ):
                return {line.id: self._held(line) for line in prompt.inputs}
        return prompt.example

    def _is_headcount(self, prompt: PromptView) -> bool:
        return isinstance(self.play.program.steps.get(prompt.id), Headcount)

    def _held(self, line: InputView) -> object:
        """How many objectives or the like somebody holds."""
        return self._rng.randint(0, int(min(2, line.most or 0))) if line.kind == "number" else line.default


class Quartermaster(Players):
    """Goes through a post-game, and hires while there are ducats and names."""

    def __init__(self, play: Play, rng: Random, recruit: str, names: Iterator[str]) -> None:
        super().__init__(play, rng)
        self._recruit, self._names = recruit, names
        self._hiring = rng.randint(1, 2)

    def _choice(self, prompt: PromptView) -> object:
        if prompt.id == "shop" and self._hiring:
            self._hiring -= 1
            return "hire"
        if prompt.id == "hire" and isinstance(prompt.example, dict):
            ducats = next(line.most or 0 for line in prompt.inputs if line.id == "ducats")
            if ducats >= RECRUIT_PRICE:
                hired = {"type": self._recruit, "ducats": RECRUIT_PRICE, "name": next(self._names, "")}
                return prompt.example | hired
        return super()._choice(prompt)
