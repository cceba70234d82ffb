system: trench-crusade
title: From Below
summary: Harvest ichor with half a warband, among shell piles that may wake the Beast beneath you.
turns: 4-5

options:
  reserves-count: remove
  set-aside-count:
    text: Models set aside count as part of the force for morale
    kind: yes-no

values: {explosions: 0, ticks: 0}
side-values: {vials: 0}
unit-values: {vials: 0}
neutrals:
  hell-tick:
    title: Hell Tick
    profile: {Movement: 10", Ranged: "-", Melee: +1, Armour: 0}
    weapons:
      - title: Bite
        profile: {Range: Melee, Keywords: +1 INJURY DICE}
        text: A bite that draws blood poisons the victim, and the tick sheds 1 blood marker.
tables:
  infiltrators: {text: Infiltrators cannot use their special rule to set up within 6" of a pit or a shell pile.}

table:
  width: 36
  depth: 36
  note: The shell piles' spots are approximate; move them to suit.
zones:
  west: {title: Deployment zone, rect: [0, 0, 4, 36], owner: west_side}
  east: {title: Deployment zone, rect: [32, 0, 36, 36], owner: east_side}
markers:
  pit:
    title: Ichor pit
    at: [[18, 27], [18, 18], [18, 9]]
    values: {vials: 6}
    states:
      full: {title: Ichor pit, symbol: "({label})"}
      empty: {title: Empty pit, symbol: "·{label}·"}
  shells:
    title: Shell pile
    symbol: "S{label}"
    at: [[10, 25], [26, 25], [10, 11], [26, 11]]

deeds:
  bloodlust: {title: Bloodlust, text: "With a poisoned model, put a poisoned enemy Out of Action by a Bloodbath."}
  for-science: {title: For Science, text: Extract three vials with one model.}
  ichor-frenzy: {title: Ichor Frenzy, text: Extract a vial from wholly inside the enemy's zone.}
  risk-taker: {title: Risk Taker, text: Cause an explosion that puts two or more enemies Out of Action.}
  sadistic-wretch: {title: Sadistic Wretch, text: Put an enemy Out of Action by forcing it into a pit.}
  vial-thief: {title: Vial Thief, text: "Steal a vial from an enemy, and extract it."}

status:
  - when: turn > 0 and not deeds_scored
    text: "In the pits: {[pit.vials for pit in markers.pit]}. Extracted: {sides[0].vials} : {sides[1].vials}."
  - {when: ticks and phase != 'result', text: "Hell Ticks: {ticks}."}

setup:
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield, of any archetype. Leave 28" between the deployment zones.
    by: terrain_layer
    details:
      - "Place three ichor pits first: at the centre, and 9\" north and south of it. Keep terrain over 1\" from them."
      - Place four shell piles last, each 6" from a zone and 7" north or south of the middle.
  - use: choose-zones
  - use: bigger-force-deploys-first
  - for-each: sides
    as: side
    on-paper: Only half of each force, rounded up, takes part.
    do:
      - set: {half: ceil(count(side.units) / 2)}
      - {when: set_aside_count, set: {side.set_aside: count(side.units) - half}}
      - {use: deploy-only, with: {number: half}}
  - id: half-deployment
    on-paper: >-
      Deployment: take turns to set up one model each, wholly inside your own zone. Each model carries three empty vials. {tables.infiltrators.text}
    title: Deployment
    tell: Take turns to set up one model each, {deploys_first} first, wholly inside your own zone.
    details:
      - "Only half of each force plays: {count(sides[0].units)} for {sides[0]}, {count(sides[1].units)} for {sides[1]}."
      - Each model carries three empty vials.
      - "{tables.infiltrators.text}"

turn-start:
  - use: initiative

turn:
  - id: play
    title: "Turn {turn}"
    tell: Play the turn. Go on when every model has activated.
    details:
      - "{initiative} has the initiative and chooses who activates first."
      - {when: ticks, text: "After each of your activations roll a D6: on 1-4 activate a Hell Tick."}
      - {when: explosions == 1, text: The next explosion wakes the Beast on a 4+.}
      - {when: explosions == 2, text: The next explosion wakes the Beast on a 3+.}
      - {when: explosions == 3, text: The next explosion wakes the Beast.}

turn-end:
  - use: morale-phase
  - {use: roll-for-an-extra-turn, with: {after: 4, roller: initiative}}

game-end:
  - id: vials
    title: Vials
    text: How many vials did each side extract? Each is worth 1 VP.
    form:
      first: {text: "{sides[0]}", max: 6 * count(markers.pit), default: "sides[0].vials"}
      second: {text: "{sides[1]}", max: 6 * count(markers.pit), default: "sides[1].vials"}
    require:
      - that: vials.first + vials.second <= 6 * count(markers.pit)
        else: The pits held only {6 * count(markers.pit)} vials.
  - {score: vials.first, to: "sides[0]", for: vials extracted}
  - {score: vials.second, to: "sides[1]", for: vials extracted}
  - use: deed-points

procedures:
  count-ticks:
    - set: {ticks: "count(marked(neutrals.hell_tick, 'standing', 'down'))"}

  # Takes `wakes_on`. A skipped roll lets the Beast sleep.
  stir-the-beast:
    - id: beast
      when: wakes_on > 1
      title: The Beast
      text: Does the Beast wake? Roll a D6. It does on {wakes_on} or more.
      roll: D6
      default: [1]
      skipped: {log: The Beast sleeps on}
    - if: wakes_on <= 1 or beast >= wakes_on
      then:
        - log: The Beast wakes! Every model on the table is Out of Action
        - {mark: "marked(units + all_neutrals, 'standing', 'down')", state: out}
        - end: draw

after-action:
  - use: count-ticks
  - use: wipe-out
  - use: late-morale

actions:
  fill-vial:
    title: Fill a vial
    short: Fill
    key: o
    when: any(pit.vials for pit in markers.pit)
    do:
      - id: pit
        title: Fill a vial
        text: From which pit? The model touches its centre and has an empty vial.
        pick: one
        from: "[pit for pit in markers.pit if pit.vials]"
        label: "Pit {item} ({item.vials} left)"
        always-ask: yes
      - set: {pit.vials: pit.vials - 1}
      - log: A vial is filled from pit {pit}
      - if: not pit.vials
        then:
          - {mark: pit, state: empty}
          - log: Pit {pit} is empty, and no longer dangerous

  extract-vials:
    title: Extract vials
    short: Extract
    key: m
    when: sum(side.vials for side in sides) < 6 * count(markers.pit)
    do:
      - use: who-did-it
      - id: haul
        title: Extract vials
        text: The model touches the long table edge, inside either deployment zone.
        by: side
        form:
          vials: {text: Full vials, min: 1, max: 6 * count(markers.pit) - side.vials - side.enemy.vials}
          behind-lines: {text: Wholly in the enemy's zone, kind: yes-no}
          stolen: {text: It stole one from an enemy, kind: yes-no}
      - set: {side.vials: side.vials + haul.vials}
      - log: "{side} extracts {haul.vials} {haul.vials:vial|vials}"
      - {when: model, set: {model.vials: model.vials + haul.vials}}
      - {when: (model.vials if model else haul.vials) >= 3, claim: for-science, to: side, unit: model}
      - {when: haul.behind_lines, claim: ichor-frenzy, to: side, unit: model}
      - {when: haul.stolen, claim: vial-thief, to: side, unit: model}

  explode-shells:
    title: Explode a shell pile
    short: Explode
    key: e
    when: markers.shells
    do:
      - id: pile
        title: Explode a shell pile
        text: Which pile was hit, or caught in a BLAST?
        pick: one
        from: markers.shells
        label: "Shell pile {item}"
        always-ask: yes
      - {when: explosions == 1, use: stir-the-beast, with: {wakes-on: 4}}
      - {when: explosions == 2, use: stir-the-beast, with: {wakes-on: 3}}
      - {when: explosions >= 3, use: stir-the-beast, with: {wakes-on: 1}}
      - set: {explosions: explosions + 1}
      - {add: pit, at: pile.at, as: new_pit}
      - remove: pile
      - log: Shell pile {pile} explodes, and becomes pit {new_pit}
      - id: blast
        title: Explosion
        tell: Every model within 3" of the pile is hit by an Infernal Bomb. The pile becomes an ichor pit.
        details:
          - {when: explosions == 1, text: "First the Beast twitches: roll a D6 for every standing model. On a 6 it goes Down."}
        skipped: {log: The blast is left to the players}
      - id: tick-roll-off
        title: Hell Tick roll-off
        text: Roll off. The winner sets up the Hell Ticks.
        roll-off: D6
      - id: new-ticks
        title: Hell Ticks
        text: Roll a D3. Set up that many within 8" of the new pit, over 1" from other models.
        by: tick_roll_off
        roll: D3
      - {add: hell-tick, count: new_ticks}
      - use: count-ticks

  tick-roll:
    title: Roll to activate a Hell Tick
    short: Tick
    key: b
    when: ticks
    do:
      - id: neutral
        title: Hell Ticks
        text: Roll a D6 after your activation. Each Hell Tick acts once in a turn.
        roll: D6
        outcomes:
          1-4: activate a Hell Tick
          5-6: none acts

  kill-tick:
    title: A Hell Tick is killed
    short: Tick dies
    key: g
    when: ticks
    do:
      - {mark: "marked(neutrals.hell_tick, 'standing', 'down')[-1:]", state: out}
      - use: count-ticks
      - log: A Hell Tick is killed

rules:
  ichor:
    title: Ichor
    text: |
      Only half of each force, rounded up, takes part. Ground within 2" of a pit's centre is difficult and dangerous. A pit fills 6 vials, and once empty it is no longer dangerous.
      Each model carries three empty vials, and drops what it has if it goes Out of Action. Keep them as tokens by the model. These four actions need no roll.
      Fill one vial while touching a pit's centre. Trade any vials with a friend in contact. Steal any from dropped vials or a Down enemy in contact. Extract full vials while touching the long table edge inside a deployment zone, and take empty ones back.
  beast:
    title: Shells and the Beast
    text: |
      A shell pile explodes when an attack hits it or a BLAST covers it. After the first explosion, roll a D6 for every standing model: a 6 puts it Down. The Beast wakes on a 4+ at the second, on a 3+ at the third, and always at the fourth.
      If it wakes, every model on the table is Out of Action and the game is a draw.
      Otherwise an Infernal Bomb hits every model within 3" and leaves a pit where the pile was. The winner of a roll-off sets up D3 Hell Ticks within 8" of it, over 1" from other models.
  ticks:
    title: Hell Ticks
    text: |
      They are enemies to both sides: move 10", +1 DICE and +1 INJURY DICE in melee, no armour. After each of your activations roll a D6, and on 1-4 activate one that has not acted. Roll off for each that is left at the end.
      A tick moves at its prey, then fights if it can and dashes if not. Its prey is the model within 20" with most blood markers, or else the nearest, never another tick.
      A bite that draws blood removes 1 blood marker from the tick and poisons the victim. A poisoned model gains 1 blood marker whenever it activates, and may then spend a blessing to be cured.
  victory:
    title: Victory
    text: |
      After turn 4 roll a D6: 1-2 ends the game, and otherwise turn 5 is the last. Then score 1 for every vial extracted, and 1 for every Glorious Deed.
  deployment: shared
  rulings:
    title: Our rulings
    text: |
      The book gives the end roll to an attacker, but there is none: the side with the initiative rolls. The three vials of For Science may be extracted at different times. Models set aside earn no experience, and morale does not count them unless you turn that option on.
  deeds: shared
  battlefields: shared
