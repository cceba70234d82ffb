"""A warband to print or post: what its sheet says, before it has a format."""

from dataclasses import dataclass

from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import kit_text, names_text
from tracker.campaign.warband.state import Model
from tracker.campaign.warband.wording import rule_texts
from tracker.i18n import _
from tracker.reports.document import Block, Document, Item, Items, Section, filled
from tracker.rosters.card import Weapon
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.history.charts import Figure
from tracker.text import squash

LONGEST_FIGURE = 30
"""A longer value in a profile is a rule in words, and gets a line of its own."""


@dataclass(frozen=True)
class WeaponLine:
    name: str
    figures: list[Item]


@dataclass(frozen=True)
class Card:
    name: str
    kind: str
    cost: str
    figures: dict[str, str]
    weapons: list[WeaponLine]
    lines: list[Item]


@dataclass(frozen=True)
class RosterSheet:
    title: str
    context: list[str]
    totals: list[Item]
    belongings: list[Item]
    cards: list[Card]
    rules: list[Item]
    """The text of each ability, skill and injury, once, however many models have it."""

    def document(self) -> Document:
        sections = [Section(card.name, _blocks(card)) for card in self.cards]
        return Document(
            self.title,
            self.context,
            " · ".join(f"{total.lead}: {total.text}" for total in self.totals),
            filled(
                Section(_("Warband"), [Items("", self.belongings)]),
                *sections,
                Section(_("Rules"), [Items("", self.rules)]),
            ),
        )


def _blocks(card: Card) -> list[Block]:
    head = Item(" · ".join(filter(None, [card.kind, card.cost])))
    weapons = [
        Item(" · ".join(f"{each.lead} {each.text}" for each in weapon.figures), weapon.name)
        if weapon.figures
        else Item(weapon.name)
        for weapon in card.weapons
    ]
    figures = Figure("", list(card.figures), [[*card.figures.values()]] if card.figures else [])
    return [Items("", [head] if head.text else []), figures, Items("", [*weapons, *card.lines])]


def roster_sheet(sheet: WarbandSheet) -> RosterSheet:
    warband, rules = sheet.warband, sheet.rules
    name = sheet.season.warbands[sheet.id].name
    strongbox = rules.say(money(dict.fromkeys(sheet.currencies, 0) | warband.strongbox))
    totals = {
        _("Models"): str(warband.size),
        _("Cost"): rules.say(money(warband.value)),
        _("Strongbox"): strongbox if sheet.has_strongbox else "",
    }
    terms = {
        **{name: rules.translate(str(value)) for name, value in warband.details.items() if value},
        **{topic: names_text(names, rules) for topic, names in warband.holdings.items()},
    }
    belongings = {rules.translate(term).capitalize(): text for term, text in terms.items()} | {
        _("Arsenal"): kit_text(warband.arsenal, sheet.currencies, rules),
        _("The fallen"): ", ".join(fallen.model.name for fallen in warband.fallen if fallen.game is not None),
    }
    return RosterSheet(
        title=name or sheet.player,
        context=[sheet.player, sheet.season.name] if name else [sheet.season.name],
        totals=_items(totals),
        belongings=_items(belongings),
        cards=[_card(model, sheet) for model in warband.models],
        rules=_rules(sheet),
    )


def _card(model: Model, sheet: WarbandSheet) -> Card:
    rules = sheet.rules
    kind = [] if model.name.startswith(model.type) else [model.type]
    carried = {squash(item.name) for item in model.kit}
    abilities = [ability.name for ability in model.abilities if squash(ability.name) not in carried]
    counters = rules.roster.counters.items()
    record = {rules.translate(each.title): model.counter(id) for id, each in counters} | {
        _("Games"): model.games
    }
    record |= {rules.translate(name).capitalize(): count for name, count in model.counters.items()}
    lines = {
        **{name: value for name, value in model.profile.items() if len(value) > LONGEST_FIGURE},
        _("Kit"): kit_text(model.kit, sheet.currencies, rules),
        _("Abilities"): names_text(abilities, rules),
        _("Skills"): names_text(model.skills, rules),
        _("Injuries"): names_text(model.injuries, rules),
        _("Deeds"): names_text(model.deeds, rules),
        _("Career"): " · ".join(f"{name} {count}" for name, count in record.items() if count),
    }
    return Card(
        name=model.label,
        kind=names_text([*kind, *model.tags], rules),
        cost=rules.say(money(model.cost)) if model.cost else "",
        figures={name: value for name, value in model.profile.items() if len(value) <= LONGEST_FIGURE},
        weapons=[
            _weapon(weapon, sheet)
            for weapon in model.weapons
            if weapon.profile or squash(weapon.name) not in carried
        ],
        lines=_items(lines),
    )


def _weapon(weapon: Weapon, sheet: WarbandSheet) -> WeaponLine:
    return WeaponLine(sheet.rules.translate(weapon.name), _items(weapon.figures))


def _rules(sheet: WarbandSheet) -> list[Item]:
    models = sheet.warband.models
    items = {Item(text, name) for model in models for name, text in rule_texts(model, sheet.rules)}
    return sorted(items, key=lambda item: (squash(item.lead), item.text))


def _items(texts: dict[str, str]) -> list[Item]:
    return [Item(text, lead) for lead, text in texts.items() if text]
