"""A campaign in memory round one simulated post-game. It finds the changes that a real one could not take."""

from collections import Counter
from collections.abc import Iterator

from tracker.campaign.bridge import currencies_of, roster_side
from tracker.campaign.ledger import Entry, PlayerJoined, RulesAgreed, WarbandChanged, WarbandFounded
from tracker.campaign.results import Contender, Result
from tracker.campaign.season import Season
from tracker.campaign.settings import Settings
from tracker.campaign.warband import changes, sequence
from tracker.campaign.warband.describe import describe
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Warband
from tracker.engine.start import Setup
from tracker.engine.state import State
from tracker.engine.warbands import name_in
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.values import Value, formula_name
from tracker.service.authoring.simulation.answers import ANY_DAY
from tracker.service.authoring.simulation.routes import Scene

# The positions in the ledger of the two warbands.
OWN, OTHER = 3, 5


class Books:
    def __init__(self, rules: WarbandRules, settings: Settings, scene: Scene, uid: str) -> None:
        """`uid` goes into the recruits' ids."""
        self._rules, self._report, self._uid = rules, scene.report, uid
        entries: list[Entry] = [
            RulesAgreed(settings=settings),
            *(PlayerJoined(name="A"), WarbandFounded(player=OWN - 1)),
            *(PlayerJoined(name="B"), WarbandFounded(player=OTHER - 1)),
        ]
        for place, warband in ((OWN, scene.warband), (OTHER, scene.opponent)):
            entries += [WarbandChanged(warband=place, change=change) for change in _founding(warband)]
        sides = (Contender("A", 0, OWN), Contender("B", 0, OTHER))
        numbers = range(1, scene.game_number + 1)
        games = [Result(ANY_DAY, scene.scenario, "", sides, scene.winner, id=n, uid=str(n)) for n in numbers]
        self._season, self._game = Season("", "", [], terms=rules.translate).after(entries, games), games[-1]
        self._before = warband_of(self._season, OWN)

    def setup(self) -> Setup:
        return sequence.setup_for(self._season, self._game, OWN, self._rules, self._report)

    def warband_after(self, state: State) -> Warband:
        """The warband with the post-game's changes so far. A wrong one raises TrackerError."""
        warband = self._before
        for entry in sequence.outcome(self._season, self._game, state, self._uid):
            if isinstance(entry, WarbandChanged) and entry.warband == OWN:
                self._check_change(warband, entry.change)
                warband = changes.apply(warband, entry.change)
        if self._rules.sequence and self._rules.sequence.scenario.kind:
            self._check_agreement(warband, state)
        return warband

    def _check_change(self, warband: Warband, change: changes.Change) -> None:
        # A roll is only a line in a career, which has ended.
        if not isinstance(change, changes.Roll) and (obstacle := changes.obstacle(warband, change)):
            what, why = map(self._rules.say, (describe(warband, change), obstacle))
            raise TrackerError(
                _("The roster cannot take the change “{change}”. {cause}", change=what, cause=why)
            )
        known = [*currencies_of(self._season), *self._rules.roster.currencies] or ["points"]
        for currency in change.amounts.keys() - known if isinstance(change, changes.Funds) else ():
            raise TrackerError(_("There is no {name} here. There are: {names}.", name=currency, names=known))

    def _check_agreement(self, warband: Warband, state: State) -> None:
        """The players have been shown the post-game's own figures, so the ledger must give the same."""
        roster, side = self._rules.roster, roster_side("", warband, currencies_of(self._season), self._rules)
        units = {
            state.things[unit]["member"] or f"{self._uid[:8]}-{unit.key}": state.things[unit]
            for unit in state.all("unit")
        }
        of_side = map(formula_name, (*roster.currencies, *roster.holdings, "arsenal"))
        pairs = [("A", name, state.things[state.sides[0]], side.values) for name in of_side]
        for name in map(formula_name, (*roster.counters, "skills", "injuries", "kit")):
            pairs += [(unit.name, name, units[unit.member], unit.values) for unit in side.units]
        for owner, name, shown, kept in pairs:
            if _comparable(shown.get(name)) != _comparable(kept.get(name)):
                raise TrackerError(
                    _("{owner}: the post-game and the roster disagree about {name}.", owner=owner, name=name)
                )


def _comparable(value: Value) -> object:
    return (Counter(map(name_in, value)) if isinstance(value, list) else value) or None


def _founding(warband: Warband) -> Iterator[changes.Change]:
    yield changes.Funds(amounts=warband.strongbox)
    yield from (changes.Recruit(model=model) for model in warband.models)
    yield from (changes.Equip(item=item) for item in warband.arsenal)
    yield from (changes.Detail(name=name, value=value) for name, value in warband.details.items())
    for topic, held in warband.holdings.items():
        yield from (changes.Hold(topic=topic, name=name) for name in held)
