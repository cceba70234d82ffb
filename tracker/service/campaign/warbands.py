"""A campaign's warbands: reading one, changing it, and importing a roster into it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from secrets import token_hex

from tracker.campaign.ledger import Entry, WarbandChanged
from tracker.campaign.season import Season
from tracker.campaign.warband import force
from tracker.campaign.warband.changes import Change, Christen, Detail, Funds, apply, apply_all, obstacle
from tracker.campaign.warband.describe import describe_all
from tracker.campaign.warband.figures import figures_of
from tracker.campaign.warband.merge import Merge, merge
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Warband
from tracker.engine.forces import SideSetup
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later
from tracker.rosters.roster import Roster, Vocabulary, notice, remark
from tracker.scenario.library import BUILT_IN, SYSTEM_FILE
from tracker.scenario.program import Program
from tracker.scenario.values import Value
from tracker.service.campaign import campaigns
from tracker.service.campaign.house_rules import rules_in_force
from tracker.service.campaign.system_files import rules_of as rules_of
from tracker.service.save import Save
from tracker.service.scenarios import library, scenario_info
from tracker.table_header import Choices
from tracker.text import squash

STARTING_FUNDS = N_("starting funds")


@dataclass(frozen=True)
class WarbandSheet:
    """One warband as it stands in its season."""

    season: Season
    id: int

    def __post_init__(self) -> None:
        if self.id not in self.season.warbands:
            raise TrackerError(_("That warband is no longer in the campaign."))

    @cached_property
    def warband(self) -> Warband:
        return warband_of(self.season, self.id)

    @cached_property
    def rules(self) -> WarbandRules:
        """Those of its next game."""
        return rules_in_force(self.season, self.season.game_number(self.id)).warband_rules

    @property
    def player(self) -> str:
        return self.season.owner(self.id).name

    @property
    def title(self) -> str:
        return " · ".join(filter(None, [self.player, self.season.warbands[self.id].name]))

    @property
    def currencies(self) -> list[str]:
        return [currency.id for currency in self.season.settings.roster_currencies]

    @property
    def has_strongbox(self) -> bool:
        """An army that is only built to a size has no money of its own."""
        funded = any(currency.start for currency in self.season.settings.currencies)
        return bool(funded or self.rules.sequence or self.warband.strongbox)

    @property
    def figures(self) -> dict[str, Value]:
        return figures_of(self.warband, self.currencies, self.rules)

    def limits(self, game_number: int, scenario: str) -> force.Limits:
        settings = self.season.settings
        threshold = self.rules.threshold(self.warband, settings.threshold(game_number))
        return force.Limits(self.currencies[0], threshold, settings.field_strength(game_number, scenario))

    def side(self, fielded: Collection[str], program: Program) -> SideSetup:
        return SideSetup(self.player, force.units(self.warband, fielded, program), str(self.id))

    def lines(self, changes: Sequence[Change]) -> list[str]:
        return [self.rules.say(line) for line in describe_all(self.warband, changes)]

    def merged(self, roster: Roster, *, pay: bool = True) -> Merge:
        start = self._starting_funds(
            [*self.warband.details.values(), roster.faction, *roster.details.values()]
        )
        merged = merge(
            apply_all(self.warband, start),
            roster,
            self.currencies,
            new_ids(),
            single_models=self.rules.single_models,
            groups=self.rules.roster.groups,
            pay=pay and (self.has_strongbox or roster.unspent is not None),
            implied=self.rules.implied,
            names=self.rules.vocabulary,
        )
        nameless = not self.season.warbands[self.id].name
        naming: list[Change] = [Christen(name=roster.name)] if nameless and roster.name else []
        return Merge(
            [*naming, *start, *merged.changes],
            [*self._other_game(roster), *map(notice, roster.notes), *merged.skipped],
        )

    def _starting_funds(self, details: Collection[object]) -> list[Change]:
        """What these details add to the usual funds: once, and only before the warband's first game."""
        if not (details and (amounts := self.rules.starting_change(details))):
            return []
        changes = (entry.change for _place, entry in self.season.changes(self.id))
        is_given = any(isinstance(change, Funds) and change.reason == STARTING_FUNDS for change in changes)
        has_begun = self.season.games_of_warband(self.id) and (self.warband.models or self.warband.fallen)
        return [] if is_given or has_begun else [Funds(amounts=amounts, reason=STARTING_FUNDS)]

    def _other_game(self, roster: Roster) -> Iterator[Message]:
        system = self.season.system
        folder = library().systems().get(system)
        if not (roster.game and folder):
            return
        info = scenario_info(folder / SYSTEM_FILE)
        own_names = (squash(name).removeprefix("the") for name in (system, *info.titles.values()))
        if not any(name in squash(roster.game) for name in own_names):
            yield notice(
                later(
                    "The roster is for {game}, but this campaign plays {system}.",
                    game=roster.game,
                    system=info.title,
                )
            )

    def remarks(self, merged: Merge) -> list[str]:
        """What an import skips or assumes."""
        return [remark(line, self.rules.say) for line in merged.skipped]

    def import_preview(self, merged: Merge) -> list[str]:
        changes = self.lines(merged.changes) or [_("The warband already matches the roster.")]
        return [*self.remarks(merged), *changes]

    def entries(self, changes: Sequence[Change], note: str = "") -> list[Entry]:
        warband = self.warband
        start = self._starting_funds([change.value for change in changes if isinstance(change, Detail)])
        changes = [*changes, *(funds for funds in start if funds not in changes)]
        for change in changes:
            if problem := obstacle(warband, change):
                raise TrackerError(self.rules.say(problem))
            warband = apply(warband, change)
        return [WarbandChanged(warband=self.id, change=change, note=note) for change in changes]


def new_ids() -> Iterator[str]:
    while True:
        yield token_hex(4)


def sheet_of(save: Save, campaign: str, player: str) -> WarbandSheet:
    season = campaigns.load(save, campaign)
    return WarbandSheet(season, season.player_named(player).warband)


def with_roster(save: Save, campaign: str, player: str) -> WarbandSheet | None:
    """The player's warband, if the campaign knows its models."""
    season = campaigns.load(save, campaign)
    known = season.find_player(player)
    sheet = WarbandSheet(season, known.warband) if known else None
    return sheet if sheet and sheet.warband.models else None


def change(save: Save, seen: WarbandSheet, changes: Sequence[Change], note: str = "") -> None:
    """`changes` were worked out from `seen`, so they are refused if the warband has changed since."""

    def entries(season: Season) -> list[Entry]:
        now = WarbandSheet(season, seen.id)
        if now.warband != seen.warband:
            raise TrackerError(
                _("The warband has just been changed elsewhere. Go back and look at it again.")
            )
        return now.entries(changes, note)

    campaigns.append(save, seen.season.name, entries)


def read_roster(
    source: Path | str,
    system: str | None = None,
    encoding: str | None = None,
    choices: Choices | None = None,
    rules: WarbandRules | None = None,
) -> Roster:
    """From a file, or from pasted text. With no `system`, names are spelt as any built-in one has them.

    `rules` are a campaign's, which may be house rules.
    """
    from tracker.rosters.read import read_file, read_text
    from tracker.service.campaign.sheet_terms import sheet_terms

    systems = (
        [system] if system else [s for s, folder in library().systems().items() if BUILT_IN in folder.parents]
    )
    names = Vocabulary.joined((rules or rules_of(each)).vocabulary for each in systems)
    terms = partial(sheet_terms, *systems, rules=rules)
    return (
        read_file(source, names, encoding, choices, terms)
        if isinstance(source, Path)
        else read_text(source, names, choices, terms)
    )
