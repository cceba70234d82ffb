# What Trench Crusade's scenarios share. Rules version 1.0.2.
title: Trench Crusade

roles: {attacker: attacker, defender: defender}
tags:
  elite: {title: ELITE, aka: [элита, элитный]}
  leader: {title: leader, aka: [лидер]}
unit-states: {down: Down, out: Out of Action}
side-values: {shaken: no}
deed-values: {warband: no}

options:
  reserves-count:
    text: Reserves count as part of the force for morale
    kind: yes-no
    default: yes

rules:
  turn:
    title: A turn
    general: yes
    text: |
      Initiative goes to the side with fewer models standing, counted before reinforcements; roll off on a tie. That side chooses who activates first.
      Then take turns to activate one model each. Morale and scoring come last.
      In a roll-off each player rolls a D6, the higher wins and ties are rolled again. A D3 is half a D6, rounded up.
  morale:
    title: Morale
    general: yes
    text: |
      A warband checks at the end of a turn when half its fielded models, rounded up, are Down or Out of Action. It needs 7 or more on 2D6, with +1 DICE if its leader is standing on the table.
      If it fails it flees, or fights on Shaken: all its Success Rolls are Risky. A Shaken warband must check again next turn. A pass steadies it; a failure makes it flee.
      When both must check, the side with the initiative goes first (our ruling).

tables:
  infiltrators: {text: Infiltrators may use their special deployment.}

status:
  - {for-each: sides, as: side, when: side.shaken, text: "{side} is Shaken: every Success Roll is Risky."}

turn:
  - id: play
    title: "Turn {turn}"
    tell: Play the turn, then go on to morale and scoring.
    details:
      - "{initiative} has the initiative and chooses who activates first."

after-action:
  - use: wipe-out

actions:
  deed:
    title: Claim a Glorious Deed
    short: Deed
    key: d
    during: [turn, end]
    when: any(not deed.side and deed.claimants for deed in deeds)
    do:
      - id: deed
        title: Glorious Deed
        text: Which deed? Each can be claimed once in a game.
        pick: one
        from: "[deed for deed in deeds if not deed.side and deed.claimants]"
        label: "{item}: {item.text}"
        always-ask: yes
      - {id: deed-side, title: "{deed}", text: Whose deed is it?, pick: one, from: deed.claimants}
      - id: deed-model
        when: deed_side.named and not deed.warband
        title: "{deed}"
        text: Which model did it?
        by: deed_side
        pick: one
        from: deed_side.units
        then: {set: {deed.unit: deed_model}}
        skipped: {log: "Nobody is named for {deed}"}
      - set: {deed.side: deed_side}
      - log: "{deed_side} claims the Glorious Deed {deed}"

procedures:
  bigger-warband-attacks:
    - if: count(sides[0].roster) != count(sides[1].roster)
      then:
        - set: {bigger: "sides[0] if count(sides[0].roster) > count(sides[1].roster) else sides[1]"}
        - assign: {attacker: bigger, defender: bigger.enemy}
        - log: "{attacker} attacks, with {count(attacker.roster)} on the roster against {count(defender.roster)}"
      else:
        - use: roll-off-for-roles

  roll-off-for-roles:
    - id: roles-roll-off
      title: Roles
      text: Roll off. The winner chooses who attacks.
      roll-off: D6
      as: chooser
    - id: role-choice
      title: Roles
      text: Will you attack or defend?
      by: chooser
      choose: {attack: Attack, defend: Defend}
    - set: {attacking: "chooser if role_choice == 'attack' else chooser.enemy"}
    - assign: {attacker: attacking, defender: attacking.enemy}
    - log: "{attacker} attacks and {defender} defends"

  roll-off-for-terrain:
    - id: terrain-roll-off
      title: Terrain roll-off
      text: Roll off. The winner sets up the terrain.
      roll-off: D6
      as: terrain_layer

  roll-off-for-zones:
    - id: zone-roll-off
      title: Zone roll-off
      text: Roll off. The winner chooses a deployment zone, and the opponent takes the other.
      roll-off: D6
      as: zone_chooser
    - log: "{zone_chooser} chooses a deployment zone"

  # Takes `side` and `number`. Named models are picked; unnamed ones simply go on in order.
  bring-on:
    - set: {entering: "side.reserves[:number]"}
    - id: entering
      when: side.named
      title: Who goes on the table
      text: "Pick the {number} {number:model|models} that you set up."
      by: side
      pick: number
      from: side.reserves
      default: entering
      skipped: {set: {entering: []}}
    - {mark: entering, state: standing}

  capped-deployment:
    - id: attacker-extra
      title: Attacker's numbers
      text: Roll a D3. You may deploy 6 models and that many more.
      by: attacker
      roll: D3
    - id: deployment
      title: Deployment
      text: Take turns to set up one model each, attacker first, wholly inside your own zone. How many go on?
      details:
        - When one side has finished, the other places the rest. Models left over wait in reserve.
        - "{tables.infiltrators.text}"
      form:
        attacker:
          text: "{attacker} (up to {6 + attacker_extra})"
          min: 1
          max: min(6 + attacker_extra, count(attacker.reserves))
          default: 6 + attacker_extra
        defender:
          text: "{defender} (up to 6)"
          min: 1
          max: min(6, count(defender.reserves))
          default: 6
      always-ask: yes
    - {use: bring-on, with: {side: attacker, number: deployment.attacker}}
    - {use: bring-on, with: {side: defender, number: deployment.defender}}
    - log: "{attacker} deploys {count(attacker.on_table)} and {defender} deploys {count(defender.on_table)}"

  initiative:
    - id: initiative
      when: count(sides[0].standing) == count(sides[1].standing)
      title: Initiative
      text: Both sides have {count(sides[0].standing)} standing. Roll off for the initiative.
      roll-off: D6
    - if: count(sides[0].standing) != count(sides[1].standing)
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

  standing-counts:
    - id: standing
      title: Who is still standing
      headcount: Correct the counts if they differ from the table. The rest are Out of Action.
      details:
        - for-each: sides
          as: side
          text: >-
            {side} has lost {count(side.down + side.out)}, and checks morale at
            {ceil(count(side.units if reserves_count else side.on_table + side.out) / 2)} Down or Out of Action.

  wipe-out:
    - if: turn > 0 and not any(side.on_table for side in sides)
      then:
        - log: Neither side has a model left on the table
        - end: draw
    - for-each: "[side for side in sides if turn > 0 and not side.on_table]"
      as: side
      do: {win: side.enemy, reason: wiped-out}

  morale:
    - for-each: [initiative, initiative.enemy]
      as: side
      do:
        - set: {force: "side.units if reserves_count else side.on_table + side.out"}
        - use: morale-check
          when: side.shaken or count(side.down + side.out) >= ceil(count(force) / 2)

  # Takes `side`. A leader whom the players marked as fallen, or who still waits, is not asked about.
  morale-check:
    - set:
        leaders: "[unit for unit in side.roster if has(unit, 'leader')]"
        led: no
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
          set: {side.shaken: no}

  # Takes `sections`.
  trench-points:
    - id: trenches
      title: Trenches
      text: Who has models in the trench sections? Count those at least 8" long.
      form:
        attacker: {text: "{attacker} alone (3 VP each)", max: sections}
        defender: {text: "{defender} alone (2 VP each)", max: sections}
        shared: {text: Both (2 and 1 VP each), max: sections}
      require:
        - that: trenches.attacker + trenches.defender + trenches.shared <= sections
          else: There are only {sections} trench sections.
      remember: yes
      then:
        - {score: 3 * trenches.attacker + 2 * trenches.shared, to: attacker, for: trenches}
        - {score: 2 * trenches.defender + trenches.shared, to: defender, for: trenches}

  deed-points:
    - for-each: "[deed for deed in deeds if deed.side]"
      as: deed
      do: {score: deed.points, to: deed.side, for: "Glorious Deed: {deed}"}
