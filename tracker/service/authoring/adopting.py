"""Taking house rules into a campaign: they are checked, and then copied into its ledger."""

from pathlib import Path

from tracker.campaign.ledger import HOUSE_FILE, Entry, HouseRulesAdopted, RulesAgreed
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.library import SEQUENCE_FILE, SUFFIXES, SYSTEM_FILE, composed, last_with
from tracker.scenario.merging import how_to_extend
from tracker.scenario.problems import refuse_errors
from tracker.scenario.reader import MAX_FILE_BYTES
from tracker.service.authoring.systems import check_system
from tracker.service.campaign.system_files import changed_by, sequence_file, systems_within
from tracker.service.scenarios import library, scenario_info, system_titles
from tracker.text import decode, read_bytes


def adoptable(season: Season) -> dict[str, str]:
    """The titles of the systems that extend the campaign's, by id, and last its own."""
    titles = system_titles()
    ids = [id for id in titles if season.system in systems_within(id)[:-1]]
    if not (ids or any(season.facts_of(HouseRulesAdopted))):
        raise TrackerError(how_to_extend(season.system))
    return {id: titles.get(id, id) for id in (*ids, season.system)}


def adoption(season: Season, system: str, from_game: int | None = None) -> list[Entry]:
    """`system` is an id or a folder. The campaign's own system ends the house rules."""
    found, from_game = library(), from_game or season.most_games + 1
    lineage = found.lineage(found.find_system(system, scenario_first=False) or found.system_folder(system))
    ids = [composed(folder.name) for folder in lineage]
    if season.system not in ids:
        raise TrackerError(_("{name} does not extend {system}.", name=ids[-1], system=season.system))
    if added := lineage[ids.index(season.system) + 1 :]:
        refuse_errors(check_system(lineage[-1], found))
    if last_with(SEQUENCE_FILE, added) and not sequence_file(season.system):
        raise TrackerError(_("House rules cannot add a post-game. Start a campaign of {name}.", name=ids[-1]))
    title, settings = scenario_info(lineage[-1] / SYSTEM_FILE).title, changed_by(added, season.settings)
    files = {name: text for folder in added for name, text in _texts_in(folder).items()}
    return [
        HouseRulesAdopted(system=ids[-1], title=title, from_game=from_game, files=files),
        *([RulesAgreed(settings=settings, from_game=from_game)] if settings != season.settings else []),
    ]


def _texts_in(folder: Path) -> dict[str, str]:
    texts = {}
    for file in sorted([*folder.glob("[!.]*"), *folder.glob("parts/[!.]*")]):
        if file.suffix in (*SUFFIXES, ".po") and file.resolve().is_relative_to(folder.resolve()):
            name = composed(file.relative_to(folder.parent).as_posix())
            if not HOUSE_FILE.match(name):
                raise TrackerError(_("Name {path} with letters, digits and hyphens.", path=file))
            texts[name] = decode(read_bytes(file, 2 * MAX_FILE_BYTES))
    return texts
