# The start and end of a turn: initiative, reinforcements, casualties, morale and the end roll.

options:
  reserves-count:
    text: Reserves count as part of the force for morale
    kind: yes-no
    default: yes

values:
  reserves-count: yes       # for scenarios that drop the option
  reserves-hold-out: no     # whether a side with nothing on the table may wait for its reinforcements
  initiative: none
  counted-in: 0             # the last turn in which the standing models were counted
  morale-over-in: none      # the last turn whose morale checks are over
side-values:
  shaken: no
  checked-in: 0             # the last turn in which the side checked morale
  set-aside: 0              # benched models that morale still counts

status:
  - {for-each: sides, as: side, when: side.shaken, text: "{side} is Shaken: every Success Roll is Risky."}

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
    - id: standing
      title: Who is still standing
      headcount: Correct the counts if they differ from the table. The rest are Out of Action.
      details:
        - for-each: sides
          as: side
          text: >-
            {side} has lost {count(side.down + side.out)}, and checks morale at
            {ceil((count(side.units if reserves_count else side.on_table + side.out) + side.set_aside) / 2)}
            Down or Out of Action.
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
        beaten: "[side for side in sides if turn > 0 and not side.on_table and not (reserves_hold_out and side.reserves)]"
    - if: count(beaten) == 2
      then:
        - log: Neither side has a model left on the table
        - end: draw
    - for-each: beaten
      as: side
      do: {win: side.enemy, reason: wiped-out}

  morale:
    - for-each: "[initiative, initiative.enemy] if initiative else sides"
      on-paper: >-
        Morale: a warband that is Shaken, or has half its models Down or Out of Action, needs 7 or more on 2D6
        (+1 DICE if its leader stands). On a failure it flees or is Shaken; if already Shaken, it flees.
      as: side
      do:
        - set: {force: "count(side.units if reserves_count else side.on_table + side.out) + side.set_aside"}
        - use: morale-check
          when: side.checked_in != turn and (side.shaken or count(side.down + side.out) >= ceil(force / 2))
    - set: {morale_over_in: turn}

  # A casualty that is marked after the turn's morale checks may still call for one.
  late-morale:
    - {when: morale_over_in == turn, use: morale}

  # Takes `side`. A leader whom the players marked as fallen, or who still waits, is not asked about.
  morale-check:
    - set:
        leaders: "[unit for unit in side.roster if has(unit, 'leader')]"
        led: no
        side.checked_in: turn
    - id: leader-standing
      when: not leaders or any(unit.state == 'standing' or unit.guessed for unit in leaders)
      title: Morale
      ask: A morale check is due. Is your leader on the table and not Down?
      by: side
      default: any(unit.state == 'standing' for unit in leaders)
      as: led
    - id: morale
      title: Morale
      text: Roll for morale. You need 7 or more.
      details:
        - {when: led, text: "Your leader gives +1 DICE: the best two of three count."}
        - {when: side.shaken, text: "You are Shaken: fail again and the warband flees."}
      by: side
      roll: "{'3D6kh2' if led else '2D6'}"
      outcomes:
        2-6:
          text: failed
          do:
            - {when: side.shaken, win: side.enemy, reason: fled}
            - id: shaken-or-flee
              title: Failed morale
              text: Fight on, or flee and lose the game?
              by: side
              choose:
                shaken: Fight on, Shaken
                flee: {text: Flee, win: side.enemy, reason: fled}
            - set: {side.shaken: yes}
            - log: "{side} is Shaken and must check again next turn"
        7-12:
          text: passed
          do:
            - set: {side.shaken: no}
            - {claim: hold-your-ground, to: side}

  # Replaces `losing-way` of the Give up action where nobody may flee.
  give-up-without-fleeing:
    - id: losing-way-without-fleeing
      title: Give up
      text: "{losing_side.enemy} wins at once, whatever the score. Why?"
      by: losing_side
      choose:
        concede: {text: Conceded, win: losing_side.enemy, reason: conceded}
        wiped-out: {text: Wiped out, win: losing_side.enemy, reason: wiped-out}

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
