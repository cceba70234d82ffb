"""A campaign's price list: reading one from a sheet, and putting it in the ledger."""

from dataclasses import dataclass
from pathlib import Path

from tracker.campaign.ledger import Price, PricesListed
from tracker.campaign.season import Season
from tracker.campaign.warband.catalogue import catalogue
from tracker.campaign.warband.describe import money
from tracker.i18n import LANGUAGES, _, speaking
from tracker.rosters import price_list
from tracker.rosters.roster import MAX_BYTES
from tracker.service.campaign import campaigns
from tracker.service.campaign.house_rules import latest_rules
from tracker.service.save import Save
from tracker.spreadsheet import table_source
from tracker.table_header import Choices, Layout
from tracker.text import read_bytes, squash


@dataclass(frozen=True)
class PriceImport:
    prices: tuple[Price, ...]
    notes: list[str]


def _currencies(season: Season) -> price_list.Currencies:
    rules = latest_rules(season)
    names: dict[str, list[str]] = {each.id: [each.name] for each in season.settings.roster_currencies}
    for code in LANGUAGES:
        with speaking(code):
            for id in names:
                names[id].append(rules.translate(id))
    return names


def sheet_layout(season: Season) -> Layout:
    return price_list.layout(_currencies(season))


def read_prices(season: Season, file: Path, choices: Choices) -> PriceImport:
    """Where the sheet does not say, a row is a model if it has tags, or if a model of its name is known."""
    source, rules = table_source(read_bytes(file, MAX_BYTES), choices), latest_rules(season)
    entries, notes = price_list.read(source, _currencies(season), choices)
    seen = [price for warband in list(season.warbands)[:1] for price in catalogue(season, warband, rules)]
    models = {squash(rules.vocabulary.spell(price.name)) for price in seen if price.is_model}
    prices = []
    for entry in entries:
        name = rules.vocabulary.spell(entry.name)
        is_known = bool(set(entry.tags) & set(rules.marks)) or squash(name) in models
        is_model = is_known if entry.is_model is None else entry.is_model
        prices.append(
            Price(name=name, is_model=is_model, cost=entry.cost, tags=entry.tags, faction=entry.faction)
        )
    return PriceImport(tuple(prices), [note.render() for note in notes])


def import_prices(save: Save, campaign: str, prices: tuple[Price, ...]) -> None:
    campaigns.append(save, campaign, lambda _season: [PricesListed(prices=prices)])


def price_lines(season: Season, prices: tuple[Price, ...]) -> list[str]:
    rules, lines = latest_rules(season), []
    for heading, is_model in ((_("Models"), True), (_("Kit"), False)):
        if listed := [price for price in prices if price.is_model == is_model]:
            lines.append(f"{heading}: {len(listed)}")
            lines += [f"  {rules.translate(price.name)}: {rules.say(money(price.cost))}" for price in listed]
    return lines
