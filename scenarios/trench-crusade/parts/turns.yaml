# The start and end of a turn: initiative, reinforcements, casualties and the end roll.

values:
  reserves-hold-out: no     # whether a side with nothing on the table may wait for its reinforcements
  initiative: none
  counted-in: 0             # the last turn in which the standing models were counted

shared-rules:
  reinforcements:
    title: Reinforcements
    text: |
      At the start of every turn, roll off. The winner rolls a D3, and each side must bring on that many of its reserves, in turn, winner first: touching a table edge, wholly in its own zone and over 8" from every enemy.
      A side loses if it has no model on the table once reinforcements have arrived.
      Our rulings: a model with no legal spot stays in reserve; nobody rolls when there are no reserves; a side with nothing on the table and nothing to come loses at once.

procedures:
  initiative:
    - id: initiative
      when: count(sides[0].standing) == count(sides[1].standing)
      title: Initiative
      on-paper: ""
      text: Both sides have {count(sides[0].standing)} standing. Roll off for the initiative.
      roll-off: D6
    - if: count(sides[0].standing) != count(sides[1].standing)
      on-paper: "Initiative: the side with fewer models standing chooses who activates first. Roll off on a tie."
      then:
        - set: {initiative: "sides[0] if count(sides[0].standing) < count(sides[1].standing) else sides[1]"}
        - log: "{initiative} has the initiative, with {count(initiative.standing)} standing against {count(initiative.enemy.standing)}"

  # For more than two sides. Leaves `turn_order`, and `initiative`, which is the first in it.
  roll-for-turn-order:
    - id: turn-order
      title: Turn order
      text: Roll off. The highest activates first, and the others follow in the order of their rolls.
      roll-off: D6
      order: yes
    - set: {initiative: first(turn_order)}

  reinforcements:
    - if: not any(side.reserves for side in sides)
      then: {stop: procedure}
    - id: reinforcement-roll-off
      title: Reinforcement roll-off
      text: Roll off. The winner rolls for reinforcements and places the first one.
      roll-off: D6
      as: leading
    - id: reinforcements
      title: Reinforcements
      text: Roll a D3. It is the limit for each side this turn.
      by: leading
      roll: D3
      then:
        - id: arrivals
          title: Reinforcements
          text: Take turns to place one model each, {leading} first. They must come on.
          details:
            - Each touches a table edge, is wholly inside its own zone, and is over 8" from every enemy.
            - Lower a number only for a model with no legal spot. It stays in reserve.
          form:
            first:
              text: "{leading} ({count(leading.reserves)} waiting)"
              max: min(reinforcements, count(leading.reserves))
              default: reinforcements
              when: leading.reserves
            second:
              text: "{leading.enemy} ({count(leading.enemy.reserves)} waiting)"
              max: min(reinforcements, count(leading.enemy.reserves))
              default: reinforcements
              when: leading.enemy.reserves
          then:
            - {use: bring-on, with: {side: leading, number: arrivals.first}}
            - {use: bring-on, with: {side: leading.enemy, number: arrivals.second}}
            - log: "Reinforcements: {leading} {arrivals.first}, {leading.enemy} {arrivals.second}"

  reinforcements-or-defeat:
    - use: reinforcements
    - {use: wipe-out, with: {reserves-hold-out: no}}

  morale-phase:
    - use: standing-counts
    - use: wipe-out
    - use: morale

  standing-counts:
    - use: weigh-morale
    - id: standing
      title: Who is still standing
      headcount: Correct the counts if they differ from the table. The rest are Out of Action.
      details:
        - for-each: playing
          as: side
          text: >-
            {side}: {count(side.down)} Down and {count(side.out)} Out of Action.
            Morale is checked when they add up to {side.morale_at}.
    - set: {counted_in: turn}

  # For games that have no morale.
  casualty-counts:
    - set: {counted_in: turn}
    - id: still-fighting
      title: Who is still standing
      headcount: Correct the counts if they differ from the table. The rest are Out of Action.

  # Where casualties score. A game that was stopped in mid-turn has not counted them yet.
  final-count:
    - {when: counted_in != turn, use: casualty-counts, on-paper: ""}

  wipe-out:
    - set:
        beaten: "[side for side in playing if turn > 0 and not side.on_table and not (reserves_hold_out and side.reserves)]"
    - {id: both-wiped-out, when: count(beaten) == count(sides) == 2, log: Neither side has a model left on the table}
    - {when: beaten, lose: beaten, reason: wiped-out}

  # Replaces `losing-way` of the Give up action where nobody may flee.
  give-up-without-fleeing:
    - id: losing-way-without-fleeing
      title: Give up
      text: "{losing_side} loses at once, whatever the score. Why?"
      by: losing_side
      choose:
        concede: {text: Conceded, lose: losing_side, reason: conceded}
        wiped-out: {text: Wiped out, lose: losing_side, reason: wiped-out}

  # Takes `after`, a turn, and `roller`.
  roll-for-an-extra-turn:
    - id: extra-turn
      when: turn == after and last_turn == after + 1
      title: End roll
      text: Does the game end? Roll a D6.
      by: roller
      roll: D6
      outcomes:
        1-2: {text: it ends now, end: now}
        3-6: {text: one more turn, end: after-next-turn}
