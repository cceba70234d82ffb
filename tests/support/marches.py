"""A small story with factions, goals and a map, on a system that is quick to load."""

from tests.support.authoring import write
from tests.support.story import StoryClub

MARCHES = """
system: plain
title: The Marches
story: Two houses, four places.
factions: {red: The Reds, blue: The Blues}
player-values: {loot: {title: Loot}}
holdings:
  ford: {title: Ford, text: It is shallow., scenario: fight, at: [0, 0], links: [mill, wood]}
  mill: {title: Mill, scenario: fight, at: [1, 0]}
  wood: {title: Wood, scenario: ambush, at: [0, 1]}
  keep: {title: Keep, scenario: fight, at: [1, 1], links: [ford]}
goals:
  miser: {title: Miser, text: End with some loot., achieved: player.loot > 0, points: 2}
  saint: {title: Saint, text: End with none., achieved: player.loot == 0, points: 2}
chapters:
  grab:
    title: The Grab
    times: 3
    stake: "[place for place in all_holdings if not place.holder]"
    outcome: {loot: {text: Loot taken, max: 9}}
    after:
      when: winner
      if: yes
      then: [{hand-over: stake, to: winner}, {change: {winner.loot: outcome.loot}}]
endings:
  peace: {title: Peace, story: The swords go back on the wall., winner: holdings.ford.holder}
awards:
  - {title: Richest, most: player.loot, points: 1}
"""


def marches(club: StoryClub, reds=("Anna",), blues=("Boris",), *, joined=True):
    """Everybody's goal is Miser."""
    write(
        "plain/system.yaml",
        "title: Plain\nsetup: {mark: units, state: standing}\nturn: {id: play, tell: Play}\n",
    )
    write("plain/fight.yaml", "title: Fight\nturns: 1\n")
    write("plain/ambush.yaml", "title: Ambush\nturns: 1\n")
    club.begin(write("campaigns/marches.yaml", MARCHES), (*reds, *blues))
    if joined:
        sides = {(name, "allegiance"): ["red" if name in reds else "blue"] for name in (*reds, *blues)}
        club.play_scenes({**sides, "goal": "miser"})
    return club
