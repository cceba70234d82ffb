system: trench-crusade
title: Relic Hunt
summary: Race to claim reliquaries as they vanish, with troops trickling in and no retreat.
turns: 4

options: {reserves-count: remove}
values: {reserves-hold-out: yes}
unit-values: {relics: []}
tables:
  infiltrators: {text: Infiltrators deploy like any other model.}

table: {width: 36, depth: 36}
zones:
  west: {title: Deployment zone, rect: [0, 0, 6, 36], owner: west_side}
  east: {title: Deployment zone, rect: [30, 0, 36, 36], owner: east_side}
markers:
  reliquary:
    title: Reliquary
    at: [[12, 30], [24, 6], [24, 30], [12, 6], [18, 24], [18, 12]]
    values: {holder: none}
    states:
      open: {title: Reliquary, symbol: "R{label}"}
      claimed: {title: Claimed this turn, symbol: "(R{label})"}
      gone: {title: Vanished, symbol: ""}

deeds:
  blood-sacrifice: {title: Blood Sacrifice, text: "With one model, cause three enemies to go Out of Action."}
  cast-them-down: shared
  protect-the-relic: {title: Protect the Relic, text: Cause an enemy within 1" of a reliquary to go Out of Action.}
  relic-hunter: {title: Relic Hunter, text: Claim two different reliquaries with one model.}
  resist-and-bite: shared
  sniper: shared

status:
  - {when: turn == 1, text: Reliquaries 1 and 2 vanish after this turn.}
  - {when: turn == 2, text: Reliquaries 3 and 4 vanish after this turn.}
  - {when: turn >= 4, text: Each claim is worth 2 VP this turn.}

setup:
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield and six numbered reliquaries. Leave 24" between the deployment zones.
    by: terrain_layer
    details:
      - Reliquaries 1 to 4 are 6" from a zone and 6" from a side edge. 5 and 6 are 6" north and south of the centre.
      - "{tables.no_mans_land.text}"
  - use: choose-zones
  - use: bigger-force-deploys-first
  - id: first-wave
    on-paper: >-
      Deployment: take turns to set up one model each, wholly inside your own zone. The limit is 6, and a base of 40mm or more counts as two. The rest wait in reserve. {tables.infiltrators.text}
    title: Deployment
    text: Take turns to set up one model each, {deploys_first} first, wholly inside your own zone. How many go on?
    details:
      - The limit is 6, and a base of 40mm or more counts as two. Models left over wait in reserve.
      - "{tables.infiltrators.text}"
    form:
      first: {text: "{sides[0]}", min: 1, max: "min(6, count(sides[0].reserves))", default: 6}
      second: {text: "{sides[1]}", min: 1, max: "min(6, count(sides[1].reserves))", default: 6}
    always-ask: yes
  - {use: deploy, with: {side: "sides[0]", number: first_wave.first}}
  - {use: deploy, with: {side: "sides[1]", number: first_wave.second}}

turn-start:
  - use: initiative
  - use: reinforcements-or-defeat

turn-end:
  - use: casualty-counts
  - use: wipe-out
  - set: {in_play: "marked(markers.reliquary, 'open', 'claimed')"}
  - id: claims
    title: Reliquaries
    text: How many reliquaries did each side claim this turn?
    on-paper: "Reliquaries: 1 VP a claim, up to 4, and 2 VP a claim in turn 4. Remove 1 and 2 after turn 1, and 3 and 4 after turn 2."
    form:
      first:
        text: "{sides[0]}"
        max: count(in_play)
        default: count([relic for relic in marked(in_play, 'claimed') if relic.holder == sides[0]])
      second:
        text: "{sides[1]}"
        max: count(in_play)
        default: count([relic for relic in marked(in_play, 'claimed') if relic.holder == sides[1]])
    require:
      - that: claims.first + claims.second <= count(in_play)
        else: There are only {count(in_play)} reliquaries, and each is claimed once in a turn.
  - {use: claim-points, with: {side: "sides[0]", number: claims.first}}
  - {use: claim-points, with: {side: "sides[1]", number: claims.second}}
  - {mark: in_play, state: open}
  - {when: turn == 1, use: vanish, with: {numbers: [1, 2]}}
  - {when: turn == 2, use: vanish, with: {numbers: [3, 4]}}

# There is no morale here.
after-action:
  - use: wipe-out

game-end:
  - use: deed-points

replace:
  losing-way: {use: give-up-without-fleeing}

procedures:
  claim-points:
    - {when: turn < 4, score: "min(number, 4)", to: side, for: reliquaries claimed}
    - {when: turn >= 4, score: 2 * number, to: side, for: reliquaries claimed}

  vanish:
    - {mark: "[relic for relic in markers.reliquary if relic.number in numbers]", state: gone}
    - log: Reliquaries {numbers} vanish. Take them off the table

actions:
  morale-modifiers: remove
  claim-reliquary:
    title: Claim a reliquary
    short: Claim
    key: m
    when: marked(markers.reliquary, 'open')
    do:
      - id: reliquary
        title: Claim a reliquary
        text: Which one? A model within 1" must pass a Success Roll.
        pick: one
        from: marked(markers.reliquary, 'open')
        label: "Reliquary {item}"
      - use: who-did-it
      - {mark: reliquary, state: claimed}
      - set: {reliquary.holder: side}
      - log: "{side} claims reliquary {reliquary}"
      - if: model and reliquary not in model.relics
        then:
          - set: {model.relics: "model.relics + [reliquary]"}
          - {when: count(model.relics) == 2, claim: relic-hunter, to: side, unit: model}

rules:
  reliquaries:
    title: Reliquaries
    text: |
      A model within 1" of a reliquary may take an action to claim it, and must pass a Success Roll. Nobody can claim it again that turn, whatever becomes of the model.
      Reliquaries 1 and 2 vanish at the end of turn 1, and 3 and 4 at the end of turn 2.
  victory:
    title: Victory
    text: |
      In turns 1 to 3 each claim scores 1, up to 4 a turn for each side; further claims only deny the enemy. In turn 4 each scores 2. At the end of the game, add 1 for every Glorious Deed.
      There are no morale checks, and nobody may flee.
  deployment: shared
  first-wave:
    title: The first wave
    text: |
      Each side deploys at most 6 models, and a base of 40mm or more counts as two. The rest wait in reserve. As a reinforcement, a large model counts as one (our ruling).
  reinforcements: shared
  morale: remove
  deeds: shared
  battlefields: shared
