"""A post-game with no `kind` keeps its own books, and writes the ledger with record steps."""

from tests.support.authoring import write
from tests.support.games import Players
from tests.support.warbands import anna, paper_game
from tracker.campaign.warband.force import fit_to_fight
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.games import open_game

STEPS = """
title: Afterwards
sides: 1
turns: 0
values: {gold: 0, opponent: "''", old-maps: []}
unit-values: {experience: 0}
tables:
  purse: {gold: 5}
  roster: {holdings: [old maps], reminders: old maps, injuries: {Fever: {benched: yes, text: In bed.}}}
setup:
  - for-each: sides[0].roster
    do:
      - {record: serve, with: {model: item}}
      - {record: gain, with: {model: item, what: "'experience'", amount: gold}}
      - {record: mark, with: {model: item, what: "'injuries'", name: "'Fever'"}}
  - {record: funds, with: {amounts: tables.purse, reason: opponent}}
  - {record: hold, with: {topic: "'old maps'", name: "'Map of ' + opponent"}}
"""


def test_records_and_the_roster_table_are_read(save):
    write("old/system.yaml", "title: Old\n")
    write("old/parts/campaign.yaml", "campaign: {currencies: [{id: gold, name: gold, start: 3}]}\n")
    write("old/parts/post-game.yaml", STEPS)
    campaigns.create(save, "League", "old", ["Anna", "Boris"])
    sheet = anna(save)
    warbands.change(save, sheet, sheet.merged(warbands.read_roster("name\nOlga\n", "old")).changes)
    Players.of(open_game(save, post_game.begin(save, "League", sheet.id, paper_game(save, "any")))).finish()
    warband, rules = anna(save).warband, sheet.rules
    assert (warband.strongbox, warband.models[0].experience, warband.models[0].games) == ({"gold": 8}, 3, 1)
    assert (rules.to_remember(warband), fit_to_fight(warband, rules)) == (["Map of Boris"], [])
    assert rules.injury_note("fever").text == "In bed."
