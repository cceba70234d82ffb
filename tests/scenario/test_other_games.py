"""Mechanics of other games' scenarios that need decks, hands or more than two sides. The words are ours."""

import pytest

from tests.support.authoring import checked_duel
from tracker.service.authoring.simulation.run import play_games, summarise
from tracker.service.scenarios import find_scenario

RANKS = ", ".join(
    f"r{rank}: {{title: '{rank}', copies: 4, values: {{rank: {rank}}}}}" for rank in range(1, 14)
)
SCENARIOS = {
    "a lone side against an event deck, which it can lose": """
        sides: 1-4
        teams: 1
        neutrals: {ghoul: {title: Ghoul, count: 2}}
        decks:
          events:
            title: Events
            cards:
              ghouls: {title: Two ghouls rise, copies: 2, do: {add: ghoul, count: 2}}
              dread: {title: Dread, do: {id: nerve, roll: D20, outcomes: {1-5: {lose: sides}, 6-20: held}}}
        turn-end: {draw: events}
    """,
    "hidden tactics cards, and more of them for the underdog": """
        side-values: {rating: 0}
        decks:
          tactics:
            title: Tactics
            each-side: yes
            cards: {trap: {title: Trap, copies: 4}, smoke: {title: Smoke, copies: 4}}
        setup:
          - {id: rating, text: Your rating?, number: {max: 3000}, by: each}
          - {deal: tactics, to: sides, count: "2 + max(0, side.enemy.rating - side.rating) // 100"}
        actions:
          tactic:
            title: Play a tactic
            do: [{id: who, pick: one, from: sides}, {play: tactics, by: who, always-ask: yes}]
    """,
    "playing cards give the order, and one who flees drops out": """
        sides: 3-6
        side-values: {rank: 0}
        decks: {pack: {title: Pack, values: {rank: 0}, cards: {RANKS}}}
        turn-start:
          - shuffle: pack
          - {id: cut, draw: pack, by: each}
          - {for-each: playing, as: side, do: {set: {side.rank: side.cut.rank if side.cut else 0}}}
          - log: "Order: {[side for rank in from_to(0, 13)[::-1] for side in playing if side.rank == rank]}"
        turn-end:
          - {id: flees, ask: Do you flee?, by: each}
          - lose: "[side for side in playing if side.flees]"
    """.replace("RANKS", RANKS),
    "trading cards and points, and a sealed choice of ally each turn": """
        sides: 3-4
        decks: {plots: {title: Plots, cards: {raid: {title: Raid, copies: 9}, truce: Truce}}}
        setup: {deal: plots, to: sides, count: 2}
        turn-start:
          - {id: ally, title: Ally, pick: one, from: side.enemies, by: each, secret: yes}
          - reveal: ally
          - {score: 1 if side.ally and side.ally.ally == side else 0, to: playing, for: an alliance}
        actions:
          trade:
            title: Trade
            do:
              - {id: giver, pick: one, from: playing}
              - {id: taker, pick: one, from: giver.enemies}
              - {pass: plots, by: giver, to: taker, count: {max: 2}}
              - {id: price, text: For how many points?, number: {max: 3}, by: taker}
              - {score: price if side == giver else -price, to: "[giver, taker]", for: a trade}
    """,
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENARIOS)
def test_it_can_be_written_and_every_step_is_played(name):
    program = find_scenario(str(checked_duel(SCENARIOS[name], turns="3")))
    report = summarise(program, play_games(program, range(16), cores=1))
    assert (report.finished, report.dead_ends) == (16, [])
    assert [id for id in report.unreached if program.is_own(program.paths[id])] == []
