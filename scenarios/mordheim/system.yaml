# What Mordheim's scenarios share: the warband, the board, and a turn with its rout tests.
title: Mordheim
include: [warband]
turns: 1+     # until a warband routs

options:
  turn-limit: {text: A draw after this turn (a setting; the rules have no limit), min: 1, max: 99, default: 20}

unit-title: Warrior
unit-states: {down: knocked down, out: Out of Action}
own-states:
  stunned: {title: stunned, counts-as: down}

profile: [M, WS, BS, S, T, W, I, A, Ld]
trackers:
  activated: {title: Activated, kind: yes-no, reset: turn-start, symbol: ✓}
  shards: {title: Wyrdstone, symbol: ◆}
  hidden: {title: Hidden, kind: yes-no, symbol: "?"}
  fleeing: {title: Fleeing, kind: yes-no, symbol: "!"}
  wounds: {title: Wounds lost, symbol: ●, max: unit.profile.W or 9, when: unit.profile.W != 1}

values:
  first-player: sides[0]
side-values:
  leadership: 7     # as last used in a rout test
  uncredited: 0     # enemies Out of Action with nobody named for it; the post-game asks about them

status:
  - for-each: sides
    as: side
    when: turn > 0
    text: "{side}: rout tests from {ceil(count(side.units) / 4)} out."

setup:
  - use: old-wounds
  - use: usual-deployment

turn:
  - for-each: "[first_player, first_player.enemy]"
    as: side
    do:
      - use: rout-test
      - use: recovery
      - id: play
        title: "Turn {turn}"
        by: side
        tell: Rally, move, shoot and fight. Go on when your turn is over.
        details:
          - {when: any(unit.fleeing for unit in side.on_table), text: "Test to rally: {[unit for unit in side.on_table if unit.fleeing]}."}
      - use: take-stock
      - id: standing
        title: Who is still standing
        headcount: Correct the counts if they differ from the table. The rest are Out of Action.
      - use: take-stock
      - {when: not any(each.on_table for each in sides), end: draw}
      - {for-each: "[each for each in sides if not each.on_table]", as: beaten, do: {win: beaten.enemy, reason: wiped-out}}

turn-end:
  - {id: time-is-up, when: turn >= turn_limit, end: draw}

after-action:
  - use: take-stock

procedures:
  old-wounds:
    - for-each: "[unit for unit in units if has(unit, 'old-wound') or holds(unit, 'old-battle-wound')]"
      as: veteran
      on-paper: A warrior with an Old Battle Wound rolls a D6, and misses the battle on a 1.
      do:
        id: old-wound
        title: "Old Battle Wound: {veteran}"
        text: Can he fight today?
        by: veteran.side
        roll: D6
        outcomes:
          1: {text: he misses this battle, mark: veteran, state: benched}
          2-6: he fights

  usual-deployment:
    - {id: deploys-first, title: Deployment, text: Roll off. The winner chooses an edge and sets up first., roll-off: D6}
    - id: deployment
      title: Deployment
      tell: "First {deploys_first} sets up within 8\" of any edge, and then {deploys_first.enemy} within 8\" of the opposite one."
    - {mark: units, state: standing}
    - {id: first-player, title: First turn, text: Roll off. The winner takes the first turn., roll-off: D6}

  # For `side`, as its own turn begins.
  rout-test:
    - {when: 4 * count(side.out) < count(side.units), on-paper: "", stop: procedure}
    - set:
        able: "[unit for unit in side.on_table if unit.exact_state != 'stunned']"
        in_command: "[unit for unit in able if has(unit, 'leader')] or able"
        best: "max([0] + [unit.profile.Ld or 0 for unit in in_command])"
        side.leadership: best or side.leadership
    - id: leadership
      when: not best or any(unit.guessed for unit in side.out)
      on-paper: ""
      title: Rout test
      text: What is your leader's Leadership? If he is stunned or Out of Action, give the best among those who are neither.
      by: side
      number: {min: 1, max: 12}
      default: side.leadership
      then: {set: {side.leadership: leadership}}
    - id: rout
      on-paper: With a quarter of your warband Out of Action, roll 2D6. Over your leader's Leadership, you rout and lose.
      title: Rout test
      text: "{count(side.out)} of {count(side.units)} are Out of Action. Roll {side.leadership} or less, or the warband routs."
      details: ["You may also rout by choice: concede the game (x on the laptop)."]
      by: side
      roll: 2D6
      then:
        if: rout > side.leadership
        then: [{log: "{side} routs"}, {win: side.enemy, reason: fled}]
        else: {log: "{side} fights on"}

  # For `side`. The knocked down stand up, and the stunned are only knocked down.
  recovery:
    if: side.down
    on-paper: "Recovery: the knocked down stand up, and the stunned turn face up."
    then:
      - set:
          rising: "[unit for unit in side.down if unit.exact_state == 'down']"
          waking: marked(side.down, 'stunned')
      - {mark: rising, state: standing}
      - {mark: waking, state: down}
      - log: "Recovery for {side}: {count(rising)} back on their feet, {count(waking)} from stunned to knocked down"

  take-stock:
    if: turn > 0
    on-paper: ""
    then:
      - for-each: "[unit for unit in marked(units, 'out') if unit.shards and not unit.guessed]"
        as: carrier
        do:
          - log: "{carrier} drops {carrier.shards} {carrier.shards:counter|counters} of wyrdstone where he fell"
          - set: {carrier.shards: 0}
      - for-each: sides
        as: each
        do: {set: {each.uncredited: "count([unit for unit in each.enemy.out if not unit.felled_by])"}}

helpers:
  rout:
    title: Rout test
    aka: [bottle, morale, leadership, бегство, мораль, лидерство]
    text: |
      A warband tests as its own turn begins, once a quarter of its warriors are Out of Action. It needs 2D6 at or under its leader's Leadership. If he is stunned or Out of Action, it uses the best among those who are neither.
      A warband that fails routs, and loses. One that has to test may also rout by choice.
    inputs:
      warriors: {text: Warriors at the start, min: 1, max: 200, default: 12}
      out: {text: Out of Action, max: 200, default: 3}
      leadership: {text: Leadership, min: 1, max: 12, default: 8}
    do:
      - set: {due: 4 * out >= warriors}
      - {when: due, as: total, title: Rout test, roll: 2D6}
    outcomes:
      no-test: {title: No test is due, when: not due}
      pass: {title: Fights on, when: total <= leadership}
      fail: {title: Routs}

keywords:
  fear: {title: Fear, aka: [causes fear, страх], text: "Test Leadership to charge him, or the charge fails. Test when he charges you, or hit only on a 6 that round."}
  frenzy: {title: Frenzy, aka: [бешенство], text: "He must charge if he can, and doubles his Attacks. It ends once he is knocked down or stunned."}
  hatred: {title: Hatred, aka: [ненависть], text: He re-rolls misses in the first round of a fight with a hated enemy.}
  stupidity: {title: Stupidity, aka: [тупость], text: "Test Leadership as his turn begins. If he fails, he neither fights nor casts until the next test."}
  parry: {title: Parry, aka: [парирование], text: "Once in each round, beat the enemy's best roll to hit on a D6 to cancel that hit."}
  concussion: {title: Concussion, aka: [оглушение], text: An injury roll of 2-4 stuns.}

rules:
  turn:
    title: A turn
    general: yes
    text: |
      The players take whole turns, one after the other: recovery, movement, shooting and close combat.
      At his last wound a warrior rolls a D6: 1-2 knocked down, 3-4 stunned, 5-6 Out of Action.
      In recovery the knocked down stand up, the stunned become knocked down, and the fleeing test Leadership to rally.
  rout:
    title: The rout test
    general: yes
    text: |
      As your turn begins, test if a quarter or more of your warband is Out of Action. Roll 2D6 at or under your leader's Leadership. If he is stunned or Out of Action, use the best among those who are neither.
      If you fail, you lose at once. When a test is due you may also rout by choice.
      If kit or a skill changes the test, give the dice that stand in the end, or skip it to pass.
