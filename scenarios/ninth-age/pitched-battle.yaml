system: ninth-age
title: Pitched Battle
summary: Two armies, a rolled deployment and secondary objective, six game turns and a score out of 20.
turns: 6

options:
  army-size: {text: "Army size in points (left at 2500, it follows the imported lists)", min: 100, max: 99999, default: 2500}
  objective-rules:
    text: Wording of the secondary objectives (that of 1.1 was not at hand)
    options: {later: Second edition, early: Early editions}
  objective-reward:
    text: The secondary objective is worth
    options: {battle-points: 3 battle points, victory-points: 10% of the army size in victory points}
  general-points: {text: Victory points for the General (early editions), max: 9999, default: 100}
  battle-standard-points: {text: Victory points for the Battle Standard (early editions), max: 9999, default: 100}
  standard-points: {text: Victory points for a unit's standard (early editions), max: 9999, default: 50}

values: {deployment: 0, objective: 0, south: none, encircler: none, leading: none}
side-values: {counters: 0, tally: 0, victory-points: 0, passed: no}

tables:
  no-move: {id: pass, title: Pass}
  deployments:
    frontline: {title: Frontline Clash, text: Deploy over 12" from the centre line.}
    flank: {title: Refused Flank, text: Deploy over 9" from the diagonal picked by whoever chose the zones.}
    encircle:
      title: Encircle
      text: The attacker's gap to the centre line is over 9" on each 18" flank, and over 15" in the middle. The defender does the reverse.
    counterthrust:
      title: Counterthrust
      text: Deploy one unit at a time, over 6" from the centre line and not within 18" of an enemy.
  objectives:
    ground: {title: Hold the Ground, text: Outnumber the enemy's Scoring units within 6" of the centre.}
    breakthrough: {title: Breakthrough, text: End the game with Scoring units in the enemy's zone.}
    flags: {title: Capture the Flags, text: "Mark all your Scoring units, topping up to three. Lose fewer of them."}
    target:
      title: Secure Target
      text: Each player places a marker, over 12" from their own zone and at least 24" from the other. More Scoring units within 6" control one.
  tallies:
    ground: {text: How many Scoring units has each side within 6" of the centre?}
    breakthrough: {text: How many Scoring units has each side in the enemy's zone?}
    flags: {text: How many of the enemy's marked units has each side destroyed?}
    target: {text: How many of the two markers does each side control?}

table: {width: 72, depth: 48, note: "In Refused Flank the other diagonal may be picked."}
zones:
  front-south: {title: Deployment zone, rect: [0, 0, 72, 12], owner: south, when: "deployment in [0, 'frontline']"}
  front-north: {title: Deployment zone, rect: [0, 36, 72, 48], owner: south and south.enemy, when: "deployment in [0, 'frontline']"}
  flank-south: {title: Deployment zone, polygon: [[0, 0], [55.8, 0], [0, 37.2]], owner: south, when: deployment == 'flank'}
  flank-north:
    title: Deployment zone
    polygon: [[72, 48], [16.2, 48], [72, 10.8]]
    owner: south and south.enemy
    when: deployment == 'flank'
  encircling:
    title: Attacker's zone
    polygon: [[0, 0], [72, 0], [72, 15], [54, 15], [54, 9], [18, 9], [18, 15], [0, 15]]
    owner: encircler
    when: deployment == 'encircle'
  encircled:
    title: Defender's zone
    polygon: [[0, 48], [0, 39], [18, 39], [18, 33], [54, 33], [54, 39], [72, 39], [72, 48]]
    owner: encircler and encircler.enemy
    when: deployment == 'encircle'
  thrust-south: {title: Deployment zone, rect: [0, 0, 72, 18], owner: south, when: deployment == 'counterthrust'}
  thrust-north: {title: Deployment zone, rect: [0, 30, 72, 48], owner: south and south.enemy, when: deployment == 'counterthrust'}

status:
  - when: objective
    text: "{tables.objectives[objective].title}."
  - when: any(side.counters for side in sides)
    text: "Counters: {sides[0]} {sides[0].counters}, {sides[1]} {sides[1].counters}."

setup:
  - {mark: units, state: standing}
  - set:
      listed_size: 50 * ceil(max(sum(unit.points for unit in side.units) for side in sides) / 50)
      army_size: max(100, listed_size) if listed_size and army_size == 2500 else army_size
  - {log: "The army size is {army_size} points", on-paper: ""}
  - id: battlefield
    title: Battlefield
    tell: Swap army lists and build the battlefield, 72" by 48".
    details:
      - "Random terrain: a building or impassable piece, a hill, a forest and 2D3 more, 6\" apart."
      - text: For reminders of Scouts, Vanguard and Stupidity, tick them with the action Special rules.
        on-paper: ""
  - id: deployment-type
    title: Deployment type
    text: Roll a D6, or use the number of the one that you have agreed on.
    roll: D6
    default: [1]
    outcomes:
      1-2: {text: Frontline Clash, set: {deployment: "'frontline'"}}
      3-4: {text: Refused Flank, set: {deployment: "'flank'"}}
      5: {text: Encircle, set: {deployment: "'encircle'"}}
      6: {text: Counterthrust, set: {deployment: "'counterthrust'"}}
    skipped: {set: {deployment: "'frontline'"}}
  - id: secondary-objective
    title: Secondary objective
    text: Roll a D6, or use the number of the one that you have agreed on.
    roll: D6
    outcomes:
      1-2: {text: Hold the Ground, set: {objective: "'ground'"}}
      3-4: {text: Breakthrough, set: {objective: "'breakthrough'"}}
      5: {text: Capture the Flags, set: {objective: "'flags'"}}
      6: {text: Secure Target, set: {objective: "'target'"}}
  - {id: zone-roll-off, title: Zone roll-off, text: Roll off. The winner chooses a deployment zone., roll-off: D6, as: south}
  - id: encircle-role
    when: deployment == 'encircle'
    title: Encircle
    text: Will you attack or defend?
    by: south
    choose: {attack: Attack, defend: Defend}
  - {when: "deployment == 'encircle'", set: {encircler: south if encircle_role == 'attack' else south.enemy}}
  - id: objective-setup
    when: objective
    title: "{tables.objectives[objective].title}"
    tell: "{tables.objectives[objective].text}"
  - id: deploy
    title: Deployment
    tell: Generate spells, then deploy in turn.
    details:
      - "{south} chooses a zone, and {south.enemy} decides who starts."
      - "{tables.deployments[deployment].text}"
      - {when: "deployment != 'counterthrust'", text: "Place one or more units each time. Your War Machines go down as one unit, and your Characters as another."}
  - id: finisher
    title: Deployment
    text: Who finished deploying first?
    pick: one
    from: sides
    skipped: {set: {finisher: south}}
  - id: announcement
    title: Deployment
    text: You finished first. Announce the turn that you want.
    by: finisher
    form:
      wants: {text: I want to go, options: {first: first, second: second}}
      left: {text: "Units that {finisher.enemy} still has to place", max: count(finisher.enemy.units)}
  - use: scouts
    on-paper: >-
      Scouts: place them in turn, starting with whoever finished deploying first. Keep over 18" from enemies, or 12"
      in a forest, ruins, a field or water.
  - use: vanguard-moves
    on-paper: >-
      Vanguard: starting with the other player, take turns to move one such unit up to 12". Whoever has the first
      turn cannot charge with those units in it.
  - id: first-turn
    title: First turn
    text: Roll off for the first turn.
    details:
      - "{finisher} adds {announcement.left}, and on the higher total goes {announcement.wants}."
      - "On a tie or a lower total, {finisher.enemy} chooses."
    roll-off: D6
    bonus: announcement.left if side == finisher else 0
    ties: finisher.enemy
    skipped: {set: {first_turn: finisher}}
  - if: first_turn == finisher
    then: {set: {leading: finisher if announcement.wants == 'first' else finisher.enemy}}
    else:
      - {id: turn-choice, title: First turn, text: Will you go first or second?, by: first_turn, choose: {first: First, second: Second}}
      - set: {leading: first_turn if turn_choice == 'first' else finisher}
  - log: "{leading} has the first turn"

turn:
  - for-each: [leading, leading.enemy]
    as: side
    do:
      - set: {too_soon: "[unit for unit in side.on_table if unit.vanguarded and turn == 1 and side == leading]"}
      - id: charge-bar
        when: too_soon
        on-paper: ""
        title: Vanguard
        tell: "No charge this turn for {too_soon}, after a Vanguard move."
        by: side
        then: {set: {too_soon.barred: yes}}
      - use: stupidity-tests
        on-paper: "Stupidity: at the start of your turn, test for each such unit that is neither engaged nor fleeing."
      - id: play
        title: "Turn {turn}"
        tell: Play your turn.
        by: side
        details:
          - "Movement: charges and reactions are declared, chargers move, then compulsory moves and the rest."
          - Then Magic, Shooting and Close Combat.
          - {when: any(unit.barred for unit in side.on_table), text: "May not charge: {[unit for unit in side.on_table if unit.barred]}."}
      - set: {side.units.barred: no}

turn-end:
  - id: centre
    when: objective == 'ground' and objective_rules == 'later' and turn >= 2
    title: Hold the Ground
    text: Within 6" of the centre, who has more Scoring units?
    choose:
      nobody: Nobody
      first: {text: "{sides[0]}", set: {"sides[0].counters": "sides[0].counters + 1"}}
      second: {text: "{sides[1]}", set: {"sides[1].counters": "sides[1].counters + 1"}}
    remember: yes

game-end:
  - use: secondary-objective
  - id: spoils
    title: Victory points
    text: What have you won from {side.enemy}?
    details:
      - text: A destroyed unit gives its cost; one that is fleeing or down to a quarter gives half.
      - for-each: >-
          [[unit for unit in side.enemy.units if unit.worth
          or (unit.points and (unit.state == 'out' or unit.fleeing or 0 < 3 * unit.full_wounds <= 4 * unit.wounds_lost))]]
        when: item
        text: "Already counted: {item}."
        on-paper: ""
      - for-each: >-
          [[unit for unit in side.enemy.units if not (unit.points or unit.worth)
          and (unit.state == 'out' or unit.fleeing or 0 < 3 * unit.full_wounds <= 4 * unit.wounds_lost)]]
        when: item
        text: "Add these, whose cost the app does not know: {item}."
        on-paper: ""
      - {text: "The helper “Victory points for a unit” adds a unit here. The army size is {army_size}.", on-paper: ""}
    by: each
    form:
      units:
        text: Points for units
        max: 99999
        default: >-
          sum(max(unit.worth, unit.points if unit.state == 'out'
          else min(unit.points, ceil(unit.points / 2) * (unit.fleeing + (0 < 3 * unit.full_wounds <= 4 * unit.wounds_lost))))
          for unit in side.enemy.units)
      general:
        text: General killed or fled (+{general_points})
        kind: yes-no
        default: any(has(unit, 'general') for unit in side.enemy.out)
      battle-standard:
        text: Battle Standard killed or broken (+{battle_standard_points})
        kind: yes-no
        default: any(mentions(item.name, ['Battle Standard']) for unit in side.enemy.out for item in unit.kit)
      standards: {text: "Unit standards taken (+{standard_points} each)", max: 99}
  - for-each: sides
    as: side
    do:
      - set:
          side.victory_points: >-
            side.spoils.units + general_points * side.spoils.general + standard_points * side.spoils.standards
            + battle_standard_points * side.spoils.battle_standard
            + (ceil(army_size / 10) if side in achievers and objective_reward == 'victory-points' else 0)
  - set:
      gap: sides[0].victory_points - sides[1].victory_points
      lead: count([share for share in tables.gaps if 100 * abs(gap) > share * army_size])
  - score: 10 + lead if side.victory_points > side.enemy.victory_points else 10 - lead
    to: sides
    for: "{side.victory_points} victory points against {side.enemy.victory_points}"
    on-paper: >-
      Battle points: start from 10-10, and move 1 to the side with more victory points for each of these that its
      lead exceeds, in percent of the army size: {tables.gaps}.
  - when: objective_reward == 'battle-points'
    score: 3 * (side in achievers) - 3 * (side.enemy in achievers)
    to: sides
    for: secondary objective

procedures:
  scouts:
    - id: forward-units
      when: not any(id != 'general' for unit in units for id in list(unit.tags))
      title: Scouts and Vanguard
      tell: Place any Scouts, then make any Vanguard moves.
      details:
        - "{finisher} starts the Scouts: over 18\" from enemies, or 12\" in a forest, ruins, a field or water."
        - "{finisher.enemy} starts the Vanguard moves of up to 12\". Whoever goes first cannot charge with those units in that turn."
    - id: scouts
      when: any(has(unit, 'scout') for unit in units)
      title: Scouts
      tell: "Place the Scouts in turn, starting with {finisher}."
      details:
        - {for-each: "[unit for unit in units if has(unit, 'scout')]", text: "{item} ({item.side})"}
        - Keep over 18" from enemies, or 12" in a forest, ruins, a field or water.

  vanguard-moves:
    - set: {mover: finisher.enemy}
    - while: any(has(unit, 'vanguard') and not (unit.vanguarded or unit.side.passed) for unit in units)
      do:
        - id: vanguard-move
          when: not mover.passed and any(has(unit, 'vanguard') and not unit.vanguarded for unit in mover.units)
          title: Vanguard
          text: Move one unit up to 12", or pass.
          details:
            - No marching. Stay over 12" from enemies, or 6" from those that used Scout or Vanguard.
            - {when: "edition == 'russian'", text: Passing ends the Vanguard moves of both players.}
          by: mover
          pick: one
          from: "[unit for unit in mover.units if has(unit, 'vanguard') and not unit.vanguarded] + [tables.no_move]"
          then:
            if: vanguard_move != tables.no_move
            then:
              - set: {vanguard_move.vanguarded: yes}
              - log: "Vanguard move: {vanguard_move} ({mover})"
            else:
              - set: {passing: "sides if edition == 'russian' else mover", passing.passed: yes}
              - log: "{mover} makes no more Vanguard moves"
          skipped: {set: {sides.passed: yes}}
        - set: {mover: mover.enemy}

  # Takes `side`.
  stupidity-tests:
    - set: {stupid: "[unit for unit in side.on_table if has(unit, 'stupidity') and not (unit.engaged or unit.fleeing)]"}
    - id: stupidity-due
      title: Stupidity
      text: These units must test for Stupidity. Untick any that is engaged or fleeing.
      by: side
      pick: {min: 0}
      from: stupid
      default: stupid
    - for-each: stupidity_due
      as: unit
      do: {consult: stupidity, with: {unit: unit, engaged: no, fleeing: no, own-turn: yes, wording: edition}}

  # Leaves `achievers`: the sides that have met the objective.
  secondary-objective:
    - for-each: sides
      as: side
      do: {set: {side.tally: side.counters}}
    - id: objective-count
      when: objective and not (objective == 'ground' and objective_rules == 'later')
      title: "{tables.objectives[objective].title}"
      text: "{tables.tallies[objective].text}"
      details:
        - Fleeing units do not score, nor do ambushers that came on in turn 4 or later.
      form:
        first: {text: "{sides[0]}", max: 99}
        second: {text: "{sides[1]}", max: 99}
      require:
        - {that: "objective != 'target' or objective_count.first + objective_count.second <= 2", else: There are only two markers.}
      then:
        - set:
            most: 3 if objective == 'breakthrough' else 99
            sides[0].tally: min(most, objective_count.first)
            sides[1].tally: min(most, objective_count.second)
    - set:
        any_will_do: objective == 'breakthrough' and objective_rules == 'early'
        achievers: "[side for side in sides if side.tally > (0 if any_will_do else side.enemy.tally)]"
    - {when: achievers, log: "Secondary objective met by {achievers}"}

actions:
  army-size:
    title: Change the army size
    during: [setup, turn, end]
    do:
      - {id: agreed-size, title: Army size, text: How many points did you agree on?, number: {min: 100, max: 99999}, default: army_size}
      - set: {army_size: agreed_size}
      - log: "The army size is {army_size} points"

  concede:
    title: Concede or be wiped out
    short: Give up
    key: x
    during: [setup, turn]
    do:
      - {id: losing-side, title: Give up, text: Who is out of the game? It ends 20-0., pick: one, from: sides}
      - id: losing-way
        title: Give up
        text: Why?
        by: losing_side
        choose: {concede: Conceded, wiped-out: Wiped out}
      - {score: 20 * (side != losing_side) - side.score, to: sides, for: "{losing_way}"}
      - {when: "losing_way == 'concede'", win: losing_side.enemy, reason: conceded}
      - {win: losing_side.enemy, reason: wiped-out}

rules:
  before:
    title: Before the battle
    text: |
      Roll for the deployment type and the secondary objective. A roll-off decides who picks a zone; the other player decides who starts deploying. Whoever finishes first announces whether they want the first or the second turn.
      Scouts come next, then Vanguard moves. Last, roll off for the first turn. Whoever finished first adds the number of units that the opponent still had to place; on a higher total the announcement stands, and otherwise the opponent chooses.
  victory:
    title: Victory
    text: |
      After six game turns of two player turns each, add up victory points: the cost of each enemy unit destroyed, half for each that is fleeing or down to a quarter, {general_points} for the General, {battle_standard_points} for the Battle Standard and {standard_points} for each unit's standard.
      The gap splits 20 battle points, from 10-10 to 17-3. The secondary objective is worth {objective_reward}.
  sources:
    title: Sources and our rulings
    text: |
      The full rules of 1.1 were not at hand. The deployment types come from versions 1.2 and 1.3, the victory points from earlier ones, and the game's length and the battle points from the second edition. The wording and worth of the secondary objectives are options.
      Ours: the roll for the first turn comes after Vanguard moves; a player with no Vanguard unit left has not passed; conceding or being wiped out loses 20-0.
