"""A campaign's rules, as data. A system supplies the first copy; house rules change the campaign's own."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tracker.errors import TrackerError
from tracker.i18n import N_, _

MAX_SEASON_LENGTH = 1000
MAX_AMOUNT = 1_000_000

Amount = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Count = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
GameNumber = Annotated[int, Field(ge=1, le=MAX_SEASON_LENGTH)]

TieBreak = Literal["wins", "head-to-head", "score-difference", "score", "opponents", "fewest-games"]
TIE_BREAK_NAMES: dict[TieBreak, str] = {
    "wins": N_("wins"),
    "head-to-head": N_("head-to-head"),
    "score-difference": N_("score difference"),
    "score": N_("total score"),
    "opponents": N_("opponents' points"),
    "fewest-games": N_("fewer games"),
}


class Data(BaseModel):
    """Immutable, and spelt with hyphens in files."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.replace("_", "-"),
        validate_by_name=True,
        defer_build=True,
    )


class Scoring(Data):
    win: Amount = 3
    draw: Amount = 1
    loss: Amount = 0
    add_score: bool = False
    """A side's score in the game counts as campaign points too."""
    top_score: Count | None = None
    """The most that a side can score in a game, if there is such a limit."""
    forfeit_win: Amount | None = None
    """None is the same as a win."""
    forfeit_loss: Amount = 0
    bye: Amount = 0
    places: Annotated[tuple[Amount, ...], Field(max_length=100)] = ()
    """For first place, second and so on, in a game of three or more enemies.

    The last value holds from then on. With none, such a game is won, drawn or lost like any other.
    """

    def for_places(self, first: int, count: int) -> int:
        """`count` sides that are level each get the average of the places that they take up, rounded down."""
        return sum(_for_game(self.places, place) or 0 for place in range(first, first + count)) // count


class Currency(Data):
    id: str
    name: str
    start: Count = 0


class Stage(Data):
    """From which scenarios a game is drawn, from one game number until the next stage."""

    from_game: GameNumber
    scenarios: Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]
    die: Annotated[int, Field(ge=1, le=100)] | None = None
    """A face beyond the list lets a player choose from it. None has one face for each scenario."""

    @property
    def faces(self) -> int:
        return max(self.die or 0, len(self.scenarios))


class CatchUp(Data):
    """What a warband founded in mid-season gets."""

    currency: str | None = None
    """It starts with the current threshold in this currency."""
    experience_per_game: Count = 0


class Settings(Data):
    edition: str = ""
    house_rules: str = ""
    length: GameNumber | None = None
    """Games for each player."""
    scoring: Scoring = Scoring()
    tie_breaks: tuple[TieBreak, ...] = ()
    restart_keeps_points: bool = True
    schedule: tuple[Stage, ...] = ()
    thresholds: tuple[Count, ...] = ()
    """The most that a force may cost, by game number. The last value holds from then on."""
    field_strengths: tuple[Count, ...] = ()
    """The most models in a force, likewise."""
    scenario_field_strengths: dict[str, Count] = {}
    """Scenarios that set their own, whatever the game's number."""
    shared_limits: bool = False
    """A house rule: both sides use the limits of whichever has played more games."""
    currencies: tuple[Currency, ...] = ()
    """The first is the one in which thresholds are counted."""
    catch_up: CatchUp = CatchUp()

    @model_validator(mode="after")
    def _stages_in_order(self) -> Self:
        starts = [stage.from_game for stage in self.schedule]
        if starts != sorted(set(starts)):
            raise TrackerError(
                _("Each stage of the schedule must start at a later game than the one before.")
            )
        return self

    @property
    def roster_currencies(self) -> tuple[Currency, ...]:
        """A campaign that names no currency still prices its models, in plain points."""
        return self.currencies or (Currency(id="points", name="points"),)

    def threshold(self, game_number: int) -> int | None:
        return _for_game(self.thresholds, game_number)

    def field_strength(self, game_number: int, scenario: str | None = None) -> int | None:
        return self.scenario_field_strengths.get(scenario or "", _for_game(self.field_strengths, game_number))

    def stage(self, game_number: int) -> Stage | None:
        return next((stage for stage in reversed(self.schedule) if stage.from_game <= game_number), None)

    def starting_funds(self, games_missed: int = 0) -> dict[str, int]:
        funds = {currency.id: currency.start for currency in self.currencies}
        first, current = self.threshold(1), self.threshold(games_missed + 1)
        if self.catch_up.currency in funds and first is not None and current is not None:
            # As a difference, so that a house rule on starting funds reaches latecomers too.
            funds[self.catch_up.currency] += current - first
        return funds


def _for_game(values: Sequence[int], game_number: int) -> int | None:
    return values[min(game_number, len(values)) - 1] if values else None


class SettingsFile(Data):
    campaign: Settings
