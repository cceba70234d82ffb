"""A scenario in which Boris holds a secret of every kind, and nothing is revealed until the result."""

from tests.support.authoring import duel

CARDS = ", ".join(f"c{number}: {{title: Ploy {number}, text: {'x' * number}.}}" for number in range(1, 21))
SCENARIO = """
table: {width: 48, depth: 48}
markers: {sniper: {title: Sniper}, trap: {title: Trap, apart: 3}}
decks:
  ploys:
    title: Ploys
    reshuffles: yes
    cards: {CARDS}
setup:
  - {add: sniper, count: 2}
  - {add: trap, count: 3}
  - {id: dealing, deal: ploys, to: "sides[1]", count: 6}
  - {id: fuse, roll: 3D20, by: "sides[1]", secret: yes}
  - {id: range, roll: 3D20, by: "sides[1]", secret: yes}
  - {id: bid, number: {max: 99}, by: "sides[1]", secret: yes}
  - {id: nests, place: markers.sniper, by: "sides[1]", secret: yes}
  - {id: traps, place: markers.trap, by: nobody, secret: yes}
  - {id: live, pick: 1, from: markers.trap, by: nobody, secret: yes}
  - {id: dawn, roll: D100, by: nobody, secret: yes}
  - {id: depth, number: {max: 99}, by: nobody, secret: yes}
status: ["{sides[1].cards.ploys} {decks.ploys.discards} {decks.ploys.left}"]
actions:
  drop: {title: Drop, do: {id: dropped, discard: ploys, by: "sides[1]", face-down: yes}}
  more: {title: More, do: {id: more, deal: ploys, to: "sides[1]", count: 3}}
  cut: {title: Cut, do: {id: passed, pass: ploys, by: "sides[1]", to: "sides[1]"}}
  mix: {title: Mix, do: {reshuffle: ploys}}
""".replace("CARDS", CARDS)
ENTERED = {
    "fuse": ([1, 2, 3], [20, 9, 14]),
    "range": ("auto", "auto"),
    "bid": (7, 42),
    "nests": ({"1": [5, 5], "2": [9, 9]}, {"1": [40.5, 12], "2": [30, 30]}),
}
"""What Boris answers in each of two games. The app draws the rest, which no seed decides."""


def every_secret():
    return duel(SCENARIO, turns="99")
