"""The system that one game of a campaign is played by: the campaign's own, or house rules from its ledger."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tracker.campaign.season import Season
from tracker.campaign.settings import MAX_SEASON_LENGTH
from tracker.campaign.warband.rules import WarbandRules
from tracker.files import write_text
from tracker.scenario.ignored import ignored_for
from tracker.scenario.library import BUILT_IN, PARTS_FOLDER, SEQUENCE_FILE, SYSTEM_FILE, Library, last_with
from tracker.scenario.loader import playable
from tracker.scenario.problems import refuse_errors
from tracker.scenario.program import Program
from tracker.service.campaign.system_files import rules_of
from tracker.service.scenarios import library


@dataclass(frozen=True)
class RulesInForce:
    system: str
    library: Library

    @property
    def warband_rules(self) -> WarbandRules:
        return rules_of(self.system, self.library)

    def battle(self, program: Program) -> Program:
        """The scenario as this system has it."""
        if not (lineage := self.library.family(self.system))[1:]:
            return program
        from tracker.service.authoring.checking import check_file

        return playable(*check_file(program.origin(()).file, self.library, lineage[-1]))

    def refuse_slips_in_post_game(self) -> None:
        """The test suite has checked the built-in files. One with no `kind` is played as it is."""
        lineage, program = self.library.family(self.system), self.warband_rules.sequence
        ignored = ignored_for(self.system, self.library, in_campaign_file=False)
        # Only a part can have been meant for the post-game.
        refuse_errors(each for each in ignored if each.origin.file.parent.name == PARTS_FOLDER)
        path = last_with(SEQUENCE_FILE, lineage)
        if path and program and program.scenario.kind and lineage[-1].parent != BUILT_IN:
            from tracker.service.authoring.checking import check_file

            refuse_errors(check_file(path, self.library, lineage[-1])[1])


def rules_in_force(season: Season, game_number: int) -> RulesInForce:
    adopted = season.house_rules(game_number)
    if adopted is None or f"{adopted.system}/{SYSTEM_FILE}" not in adopted.files:
        return RulesInForce(season.system, library())
    folder = Path(_unpacked(tuple(adopted.files.items())).name)
    return RulesInForce(adopted.system, replace(library(), adopted_folder=folder))


def latest_rules(season: Season) -> WarbandRules:
    """For what belongs to no one game: the names in reports, a price list, a roster's columns."""
    return rules_in_force(season, MAX_SEASON_LENGTH).warband_rules


@cache
def _unpacked(files: tuple[tuple[str, str], ...]) -> TemporaryDirectory[str]:
    """The ledger's files, on the disk until the program ends, so that they load like any others."""
    folder = TemporaryDirectory(prefix="house-rules-")
    for name, text in files:
        (path := Path(folder.name, name)).parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text)
    return folder
