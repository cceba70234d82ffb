system: trench-crusade
title: Trench Warfare
summary: Cross a minefield with four secret duds and storm three trenches held by half a warband.
turns: 4-5
include: [mines]
threshold-percent: {defender: 50}

options:
  reserves-count: remove
  bigger-always-attacks:
    text: The bigger warband attacks in a one-off game too
    kind: yes-no
  extra-trenches-score:
    text: Extra trench sections score
    kind: yes-no
    default: yes

values: {sections: 3, blast-in: none}
tables:
  infiltrators: {text: Attacking infiltrators who use their special rule must set up within 12" of their own zone.}
  mines:
    title: Mines
    text: >-
      A FLYING model must end its move within 3". NEGATE MINED sets none off.
      The defender chooses the order of mines that one move sets off.

table:
  width: 36
  depth: 36
  note: The book gives no measurements for the trenches. These spots are approximate; move them to suit.
zones:
  attacker: {title: Attacker's zone, rect: [0, 0, 6, 36], owner: attacker}
  mine-area: {title: Mine area, rect: [18, 0, 30, 36]}
  defender: {title: Defender's zone, rect: [30, 0, 36, 36], owner: defender}
markers:
  trench:
    title: Trench
    symbol: ▒
    size: [2, 8]
    at: [[31, 31], [31, 18], [31, 5]]
  mine:
    title: Mine
    limits: [{zone: mine-area, min: 12}]
    states:
      hidden: {title: Hidden mine}
      dud: {title: Dud, symbol: "·{label}·"}
      gone: {title: Exploded mine, symbol: ""}

deeds:
  good-hunting: {title: Good Hunting, text: Shoot an enemy Out of Action at long range.}
  headshot: {title: Headshot, text: "Retreat from an enemy, then put it Out of Action in the same activation."}
  hold-your-ground: shared
  into-the-trenches: {title: Into the Trenches!, text: Charge an entrenched enemy and put it Out of Action in melee.}
  survive-to-tell-the-tale:
    title: Survive to Tell the Tale
    text: Survive two Injury Rolls from mines with one model.
    when: markers.mine
  victory-or-death: shared

status:
  - {when: blast_in == turn, text: "Injury from the mine: use Who is hit."}

setup:
  # Only the sides of a campaign game are members of anything.
  - if: bigger_always_attacks or any(side.member for side in sides)
    on-paper: In a campaign the bigger warband attacks. On a tie or in a one-off game, the winner of a roll-off chooses.
    then: {use: bigger-warband-attacks}
    else: {use: roll-off-for-roles}
  - id: defenders
    title: The defending force
    text: You may field only half the usual ducats. How many models is that?
    by: defender
    number: {min: 1, max: count(defender.units)}
    default: count(defender.units)
    always-ask: yes
  - {use: deploy-only, with: {side: defender, number: defenders}}
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield. Leave 24" between the deployment zones.
    by: terrain_layer
    details:
      - No terrain goes in either zone.
      - "{tables.no_mans_land.text}"
  - use: roll-off-for-zones
  - id: defences
    title: Trenches
    text: Set up three trench sections as on the map. How many sections of 8" or more are there in all?
    by: defender
    details:
      - Each of the three is at least 8" long. You may add more, of any size.
    number: {min: 3, max: 30}
    then:
      - {when: extra_trenches_score, set: {sections: defences}}
      - {add: trench, count: defences - 3}
  - id: lay-mines
    title: Mines
    ask: Will you lay the mines? It is all twelve, numbered 1 to 12, or none.
    by: defender
    details:
      - They go in the mine area, the 12" strip in front of your zone.
    default: yes
    then: {use: lay-mines}
    else: {log: "{defender} lays no mines"}
    skipped: {use: lay-mines}
  - {use: full-deployment, with: {deploys-first: attacker}}

turn-start:
  - use: initiative

turn-end:
  - use: morale-phase
  - use: trench-points
  - {use: roll-for-an-extra-turn, with: {after: 4, roller: attacker}}

game-end:
  - use: deed-points

procedures:
  live-mine:
    - {mark: mine, state: gone}
    - set: {blast_in: turn}
    - log: Mine {mine} is live! The mover takes an Injury Roll with SHRAPNEL (+1 blood marker). Remove the mine

actions:
  blast-injury:
    title: Roll an injury from the last mine
    short: Who is hit
    key: j
    when: blast_in == turn
    do:
      - use: who-is-hit
      - {consult: injury, with: {unit: model_hit, deadly: no, infects: no, fire: yes}}

  reveal-mine:
    title: Reveal a mine
    short: Mine
    key: m
    when: marked(markers.mine, 'hidden')
    do: {use: turn-over-mines}

rules:
  forces:
    title: Forces and deployment
    text: |
      In a campaign, the warband with more models on its whole roster attacks. On a tie, or in a one-off game, the winner of a roll-off chooses. The defender fields only half the usual ducats.
      Roll off for who sets up the terrain, none of it in the zones, and again for the choice of zone. The defender lays three trench sections of 8" or more, any extra ones, and the mines. Then place models in turn, attacker first, wholly in your own zone.
      {tables.infiltrators.text}
  mines:
    title: Mines
    text: |
      Twelve mines go in the 12" strip before the defender's zone, and four are secretly duds. A model that moves within 3" of one pauses while it is revealed. A FLYING model does so only by ending its move within 3", and one with NEGATE MINED never does.
      A dud does nothing. A live mine gives the mover an Injury Roll with SHRAPNEL and is removed. The mover goes on unless it is Down or Out of Action. If one move sets off several mines, the defender orders them.
  victory:
    title: Victory
    text: |
      At each turn's end, for each trench section of 8" or more: the attacker scores 3 for holding it alone and 2 for sharing it; the defender scores 2 and 1.
      After turn 4 the attacker rolls a D6: 1-2 ends the game, and otherwise turn 5 is the last. Then add 1 for every Glorious Deed but Victory or Death.
  rulings:
    title: Our rulings
    text: |
      The defender lays all twelve mines or none. Duds remain in place once revealed, and cannot be set off again. Extra trench sections of 8" or more score, unless you turn that option off.
      For FLYING models we follow the 1.0.2 changelog. By the rulebook's own text they set a mine off only by ending a move touching it.
  deeds: shared
  battlefields: shared
