system: trench-crusade
title: Don't Breathe
summary: Storm a line of bunkers through a field of gas mines, four of which are secretly duds.
featured: yes
turns: 5-6
include: [mines]

options:
  mine-keyword:
    text: Keyword of a mine's injury
    options: {gas: GAS, shrapnel: SHRAPNEL}
  infiltrators-count:
    text: Infiltrators count towards the deployment limits
    kind: yes-no
    default: yes
  extra-trenches-score:
    text: Extra trench sections score
    kind: yes-no
    default: yes
  clouds-stack:
    text: Overlapping clouds each give a blood marker
    kind: yes-no
    default: yes

values:
  sections: 6
  standing-bunkers: 4
  carriers: []  # the models that still have their demolition charge
  blast: none   # the marker that went off last in this turn
  scored-in: 0  # the last turn whose points have been counted
tables:
  infiltrators: {text: Attacking infiltrators that use their special rule must be set up over 8" from every bunker marker.}
  mines: {title: Gas mines, text: A FLYING model must end its move touching the mine. NEGATE MINED sets none off.}

table:
  width: 48
  depth: 48
  note: The book gives no measurements for trenches and bunkers. These spots are approximate; move them to suit.
zones:
  attacker: {title: Attacker's zone, rect: [0, 0, 10, 48], owner: attacker}
  mine-area: {title: Mine area, rect: [10, 0, 30, 48]}
  defender: {title: Defender's zone, rect: [30, 0, 48, 48], owner: defender}
markers:
  trench:
    title: Trench
    symbol: ▒
    size: [2, 8]
    at: [[34, 40], [34, 23], [34, 6], [43, 40], [43, 23], [43, 6]]
  bunker:
    title: Bunker
    at: [[34, 32], [34, 15], [43, 32], [43, 15]]
    values: {placers: [], unscored: no}
    states:
      intact: {title: Bunker, symbol: "B{label}"}
      charged: {title: Bunker with a charge, symbol: "B{label}!"}
      destroyed: {title: Destroyed bunker, symbol: "×{label}"}
  mine:
    title: Gas mine
    limits:
      - {zone: mine-area, min: 8}
      - {zone: defender, max: 4}
    states:
      hidden: {title: Hidden mine}
      dud: {title: Dud, symbol: "·{label}·"}
      cloud: {title: Gas cloud, symbol: "({label})", reach: 6}
      gone: {title: Exploded cloud, symbol: ""}

deeds:
  burning-sight: {title: Burning Sight, text: Ignite a cloud from over 14" away and put an enemy Out of Action.}
  combustive: {title: Combustive, text: Put two enemies Out of Action by igniting one cloud.}
  deep-breaths: {title: Deep Breaths, text: Put an enemy Out of Action by forcing it within 6" of a cloud.}
  iron-lungs:
    title: Iron Lungs
    text: At two turn ends running, control a bunker that has a cloud within 6".
    values: {warband: yes}
  poisonous-rage: {title: Poisonous Rage, text: Put an enemy Out of Action in melee while within 6" of a cloud.}

status:
  - {when: "blast and blast.state == 'cloud'", text: "Injury from the mine: use Who is hit."}
  - {when: "blast and blast.state != 'cloud'", text: "Injury from the blast: use Who is hit."}
  - when: clouds_stack and marked(markers.mine, 'cloud')
    text: "Activating within 6\": 1 blood for each cloud."
  - when: not clouds_stack and marked(markers.mine, 'cloud')
    text: "Activating within 6\" of any cloud: 1 blood."

setup:
  - use: bigger-warband-attacks
  # When no model is marked as ELITE, the players say which is as it places its charge.
  - set:
      carriers: "[unit for side in attacker.team for unit in [each for each in side.roster if has(each, 'elite')] or side.roster]"
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield.
    by: terrain_layer
    details:
      - The table is 48" by 48".
      - "{tables.no_mans_land.text}"
      - "No terrain goes in the deployment zones: the attacker's is 10\" deep, the defender's 18\"."
  - use: roll-off-for-zones
  - id: defences
    title: Trenches
    text: Set up six trench sections as on the map. How many sections of 8" or more are there in all?
    by: defender.team
    details:
      - Each of the six is at least 8" long.
      - Extra sections may be any size, wholly in your zone and over 3" from each bunker's centre.
    number: {min: 6, max: 30}
    then:
      - {when: extra_trenches_score, set: {sections: defences}}
      - {add: trench, count: defences - 6}
  - id: bunker-setup
    title: Bunkers
    tell: Set up four bunkers as on the map.
    by: defender.team
    details:
      - Put a terrain piece on each spot, an intact building if you have one.
      - The bunker marker goes anywhere on it. The whole piece is the bunker.
  - id: lay-mines
    title: Gas mines
    ask: Will you lay the gas mines? It is all twelve, numbered 1 to 12, or none.
    by: defender.team
    details:
      - At least 8 go wholly in the mine area, the 20" band between the zones.
      - At most 4 go wholly in your own zone.
    default: yes
    then: {use: lay-mines}
    else: {log: "{defender} lays no mines"}
    skipped: {use: lay-mines}
  - use: capped-deployment
  - id: extra-infiltrators
    when: not infiltrators_count
    title: Infiltrators
    text: How many more models do you set up as infiltrators?
    by: each
    number: {max: count(side.reserves)}
    then: {use: bring-on, with: {number: side.extra_infiltrators}}

turn-start:
  - set: {blast: none}
  - use: initiative
  - use: reinforcements

turn-end:
  - use: standing-counts
  - use: lost-charges
  - use: wipe-out
  - use: morale
  - use: trench-points
  - use: demolition-points
  - id: end-roll
    when: turn == 5 and last_turn == 6
    title: End roll
    text: Does the game end? Roll a D6.
    by: attacker.team
    roll: D6
    outcomes:
      1-2: {text: it ends now, end: now}
      3-6: {text: one more turn, end: after-next-turn}

game-end:
  - set: {blast: none}
  - {when: scored_in != turn, use: demolition-points, on-paper: ""}
  - use: count-bunkers
  - id: bunkers
    title: Bunkers
    text: How many bunkers does each side control? It takes more models within 1" than the enemy has.
    form:
      attacker: {text: "{attacker} (4 VP each)", max: standing_bunkers}
      defender: {text: "{defender} (4 VP each)", max: standing_bunkers}
    require:
      - that: bunkers.attacker + bunkers.defender <= standing_bunkers
        else: Only {standing_bunkers} {standing_bunkers:bunker is|bunkers are} left.
    then:
      - {score: 4 * bunkers.attacker, to: attacker, for: bunkers controlled}
      - {score: 4 * bunkers.defender, to: defender, for: bunkers controlled}
  - use: deed-points

procedures:
  live-mine:
    - {mark: mine, state: cloud}
    - set: {blast: mine}
    - log: Mine {mine} is live, and becomes a gas cloud

  count-bunkers:
    - set: {standing_bunkers: "count(marked(markers.bunker, 'intact', 'charged'))"}

  demolition-points:
    - set: {demolished: "[bunker for bunker in marked(markers.bunker, 'destroyed') if bunker.unscored]"}
    - {score: 2 * count(demolished), to: attacker, for: bunkers demolished}
    - set: {demolished.unscored: no, scored_in: turn}

  # A charge follows its placer: lost when the placer is Out of Action, and back if that is put right.
  lost-charges:
    - for-each: "[bunker for bunker in markers.bunker if bunker.placers and bunker.state != 'destroyed']"
      as: bunker
      do:
        if: bunker.placers != marked(bunker.placers, 'out')
        then: {mark: bunker, state: charged}
        else:
          - {when: "bunker.state == 'charged'", log: "The charge on bunker {bunker} is lost with its placer"}
          - {mark: bunker, state: intact}

actions:
  blast-injury:
    title: Roll an injury from the last mine or blast
    short: Who is hit
    key: j
    when: blast
    do:
      - use: who-is-hit
      - when: blast.kind == 'bunker'
        log: "IGNORE ARMOUR: leave out armour and shields, unless they are IMPERVIOUS, as Damascus Armour is"
      - consult: injury
        with:
          unit: model_hit
          ignore-armour: blast.kind == 'bunker'
          offered-dice: 2 if blast.state == 'gone' else 0
          deadly: no
          infects: no
          fire: blast.kind == 'mine'

  reveal-mine:
    title: Reveal a mine
    short: Mine
    key: m
    when: marked(markers.mine, 'hidden')
    do:
      - use: turn-over-mines
      - when: count(mines) > count(found_duds)
        log: >-
          Each live mine gives the mover an Injury Roll with {mine_keyword}. All models within 6" gain 1 blood marker

  explode-cloud:
    title: Explode a gas cloud
    short: Explode
    key: e
    when: marked(markers.mine, 'cloud')
    do:
      - id: clouds
        title: Explode a gas cloud
        text: Which cloud was hit by BLAST or FIRE, or caught in a BLAST?
        pick: {min: 1}
        from: marked(markers.mine, 'cloud')
        always-ask: yes
      - {mark: clouds, state: gone}
      - set: {blast: first(clouds)}
      - log: >-
          {clouds:Cloud|Clouds} {clouds} {clouds:explodes|explode}! Roll injuries (FIRE, +2 INJURY DICE) for all models within 3".
          Survivors are thrown D3" straight outwards

  place-charge:
    title: Place a demolition charge
    short: Demo charge
    key: b
    when: marked(markers.bunker, 'intact', 'charged') and marked(carriers, 'standing', 'down')
    do:
      - id: charge-placer
        title: Demolition charge
        text: Which ELITE model places its charge? Each has only one.
        by: attacker.team
        pick: one
        from: marked(carriers, 'standing', 'down')
        always-ask: yes
      - id: charged-bunker
        title: Demolition charge
        text: Which bunker is it touching?
        by: attacker.team
        pick: one
        from: marked(markers.bunker, 'intact', 'charged')
        label: "Bunker {item}"
      - set:
          carriers: "[unit for unit in carriers if unit != charge_placer]"
          charged_bunker.placers: charged_bunker.placers + [charge_placer]
      - {mark: charged_bunker, state: charged}
      - log: "{charge_placer} places a charge on bunker {charged_bunker}"

  detonate-charge:
    title: Detonate a demolition charge
    short: Detonate
    key: g
    when: marked(markers.bunker, 'charged')
    do:
      - id: detonated-bunker
        title: Detonate
        text: Which bunker? Only the model that placed the charge can fire it.
        by: attacker.team
        pick: one
        from: marked(markers.bunker, 'charged')
        label: "Bunker {item} ({item.placers})"
        always-ask: yes
      - {mark: detonated_bunker, state: destroyed}
      - set: {detonated_bunker.unscored: yes, blast: detonated_bunker}
      - log: >-
          Bunker {detonated_bunker} is demolished! Models within 3" of it take an Injury Roll with IGNORE ARMOUR

after-action:
  - use: lost-charges
  - use: count-bunkers
  - {when: scored_in == turn, use: demolition-points}
  - use: wipe-out
  - use: late-morale

rules:
  forces:
    title: Forces and deployment
    text: |
      The warband with more models on its whole roster attacks. On a tie, the winner of a roll-off chooses.
      Place models in turn, attacker first, wholly in your own zone: at most 6+D3 attackers and 6 defenders. Attacking infiltrators cannot use their special rule within 8" of a bunker marker.
      At the start of every turn, roll off. The winner rolls a D3, and each side must bring on that many of its reserves, in turn, winner first: touching a table edge, wholly in its own zone and over 8" from every enemy.
  mines:
    title: Gas mines and clouds
    text: |
      A model that moves within 3" of a mine pauses while the mine is revealed. A FLYING model does so only by ending its move touching it, and one with NEGATE MINED never does.
      A dud does nothing. A live mine gives the mover an Injury Roll with {mine_keyword} and becomes a gas cloud. The mover goes on unless it is Down or Out of Action. If one move sets off several mines, the defender orders them.
      When a cloud appears, all models within 6" of its centre gain 1 blood marker. So does any model that activates there later.
      A cloud explodes when a BLAST or FIRE weapon hits it or any BLAST covers it. Roll injuries (FIRE, +2 INJURY DICE) for all models within 3"; survivors are thrown D3" straight outwards, stopping at models, impassable terrain or a climb. The cloud is then gone.
  demolition:
    title: Demolition
    text: |
      Each attacking ELITE model carries one charge. Placing it is an action, taken while touching a bunker. That model can fire it with another action whenever it likes, from any range. Neither needs a roll.
      Models within 3" of the bunker take an Injury Roll with IGNORE ARMOUR, and the piece is no longer a bunker. A charge whose placer goes Out of Action is lost.
  victory:
    title: Victory
    text: |
      At each turn's end, for each trench section of 8" or more: the attacker scores 3 for holding it alone and 2 for sharing it; the defender scores 2 and 1. The attacker also scores 2 for each bunker demolished that turn.
      After turn 5 the attacker rolls a D6: 1-2 ends the game, and otherwise turn 6 is the last. Each side then scores 4 for every bunker it controls and 1 for every Glorious Deed.
      More points wins; equal points is a draw. A side that flees, or has no model on the table, loses at once.
  rulings:
    title: Our rulings
    text: |
      The book leaves these open. The attacker rolls the D3 of 6+D3. Reinforcements that cannot be set up legally keep waiting, and nobody rolls when there are no reserves. The defender lays all twelve mines or none. Duds remain in place once revealed, and cannot be set off again. Deeds done before an immediate win still count for the campaign.
      These are options: infiltrators count towards the deployment limits; a mine's keyword is GAS, as the changelog corrects it; each of several overlapping clouds counts; added trench sections score if at least 8" long; reserves are part of the force for morale.
  deeds: shared
  battlefields: shared
