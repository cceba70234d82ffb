system: trench-crusade
title: Armoured Train
summary: Break into three wagons, then use, wreck or carry off the crates inside.
turns: 5

options: {reserves-count: remove}
values:
  field-strength: 15    # a new campaign takes this for every game of the scenario
  crates-found: 0
  crates-left: 0
side-values: {drawn: 0, destroyed: 0, escaped: 0}
unit-values: {unlocked: 0}
own-states:
  escaped: {title: escaped, counts-as: away}
tables:
  infiltrators: {text: Infiltrators deploy like any other model.}

table:
  width: 48
  depth: 48
  note: The embankments are 20" long on the book's map and 19" in its text.
zones:
  west: {title: Deployment zone, rect: [0, 0, 6, 48], owner: west_side}
  east: {title: Deployment zone, rect: [42, 0, 48, 48], owner: east_side}
  north-bank: {title: Embankment, rect: [18, 28, 30, 48]}
  south-bank: {title: Embankment, rect: [18, 0, 30, 20]}
markers:
  wagon:
    title: Wagon
    size: [4, 8]
    at: [[24, 40], [24, 24], [24, 8]]
    states:
      locked: {title: Locked wagon, symbol: "W{label}"}
      open: {title: Open wagon, symbol: "({label})"}
  battery:
    title: Gun battery
    symbol: G
    at: [[24, 27]]

deeds:
  king-of-the-hill:
    title: King of the Hill
    text: End three turns running with one model within 3" of a wagon, on an embankment or the bridge.
  meat-grinder: {title: Meat-Grinder, text: "With one model, put three enemies Out of Action using the gun battery."}
  no-stone-left-unturned: {title: No Stone Left Unturned, text: Unlock two different wagons with one model.}
  over-the-enemy-line: {title: Over the Enemy Line, text: Escape with a crate from wholly inside the enemy's zone.}
  supply-run: {title: Supply Run, text: Escape with your second crate.}

status:
  - {when: crates_left, text: "Crates in play: {crates_left}."}
  - for-each: sides
    as: side
    when: side.drawn + side.destroyed + side.escaped and not deeds_scored
    text: "{side} has crates worth {side.drawn + 2 * side.destroyed + 3 * side.escaped} VP."

setup:
  - id: forces
    title: Forces
    tell: In a campaign, each side fields at most {field_strength} models in this scenario.
    details:
      - {for-each: sides, as: side, when: count(side.units) > field_strength, text: "{side} fields {count(side.units)}."}
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the train first, on a table 48" by 48". The deployment zones are 6" deep.
    by: terrain_layer
    details:
      - Two embankments, 12" by 20" and 5" high, run in from the side edges. A bridge joins them.
      - A wagon, 8" by 4", stands on each of the three. The middle one carries the gun battery.
      - "{tables.no_mans_land.text}"
  - use: usual-deployment

turn-start:
  - use: initiative

turn-end:
  - use: morale-phase

game-end:
  # Players may have opened wagons without telling the app.
  - set: {most: "crates_found + 3 * count(marked(markers.wagon, 'locked'))"}
  - id: crates
    title: Crates
    text: What did each side do with the crates?
    form:
      first-drawn: {text: "{sides[0]} drew from (1 VP each)", max: most, default: "sides[0].drawn"}
      first-destroyed: {text: "{sides[0]} destroyed (2 VP each)", max: most, default: "sides[0].destroyed"}
      first-escaped: {text: "{sides[0]} escaped with (3 VP each)", max: most, default: "sides[0].escaped"}
      second-drawn: {text: "{sides[1]} drew from (1 VP each)", max: most, default: "sides[1].drawn"}
      second-destroyed: {text: "{sides[1]} destroyed (2 VP each)", max: most, default: "sides[1].destroyed"}
      second-escaped: {text: "{sides[1]} escaped with (3 VP each)", max: most, default: "sides[1].escaped"}
    require:
      - that: sum(crates[line] for line in list(crates)) <= most
        else: The wagons held at most {most} {most:crate|crates}.
  - {score: crates.first_drawn + 2 * crates.first_destroyed + 3 * crates.first_escaped, to: "sides[0]", for: crates}
  - {score: crates.second_drawn + 2 * crates.second_destroyed + 3 * crates.second_escaped, to: "sides[1]", for: crates}
  - use: deed-points

procedures:
  count-crates:
    - set: {crates_left: "max(0, crates_found - sum(side.drawn + side.destroyed + side.escaped for side in sides))"}

  escape:
    - use: which-model
    - mark: model or (side.down + side.standing)[-1]
      state: escaped
    - use: count-escapes

  # Takes `side` and `model`. Each model that has escaped took a crate with it, if one was in play.
  count-escapes:
    - set:
        escapes: min(crates_left, count(marked(side.units, 'escaped')) - side.escaped)
        side.escaped: side.escaped + escapes
    - use: count-crates
    - {when: escapes > 0, log: "{side} escapes with a crate. The carrier leaves the table, and still counts for morale"}
    - {when: escapes > 0 and side.escaped >= 2, claim: supply-run, to: side, unit: model}

actions:
  unlock-wagon:
    title: Unlock a wagon
    short: Unlock
    key: o
    when: marked(markers.wagon, 'locked')
    do:
      - id: wagon
        title: Unlock a wagon
        text: Which one? A model within 1" of a door must pass a Success Roll.
        pick: one
        from: marked(markers.wagon, 'locked')
        label: "Wagon {item}"
      - {id: cargo, title: Crates, text: How many crates are inside? Roll a D3., roll: D3}
      - {mark: wagon, state: open}
      - set: {crates_found: crates_found + cargo, crates_left: crates_left + cargo}
      - log: Wagon {wagon} is open, with {cargo} {cargo:crate|crates} inside
      - if: any(side.named for side in sides)
        then:
          - use: who-did-it
          - {when: model, set: {model.unlocked: model.unlocked + 1}}
          - {when: model and model.unlocked == 2, claim: no-stone-left-unturned, to: side, unit: model}

  use-crate:
    title: Draw from, destroy or escape with a crate
    short: Crate
    key: m
    when: crates_left
    do:
      - {id: crate-side, title: Crate, text: Whose model has the crate?, pick: one, from: sides, as: side}
      - id: crate
        title: Crate
        text: What did it do? Drawing and destroying each need a Success Roll.
        by: side
        choose:
          draw:
            text: Drew supplies (1 VP)
            do:
              - set: {side.drawn: side.drawn + 1}
              - log: "{side} empties a crate, and the model gains a blessing marker"
          destroy:
            text: Destroyed it (2 VP)
            do:
              - set: {side.destroyed: side.destroyed + 1}
              - log: "{side} destroys a crate"
          escape: {text: Escaped with it (3 VP), use: escape}
          escape-through:
            text: Escaped from the enemy's zone (3 VP)
            do:
              - use: escape
              - {claim: over-the-enemy-line, to: side, unit: model}
      - use: count-crates

after-action:
  # The players may have marked an escape on the board, or taken one back.
  - {for-each: sides, as: side, do: {use: count-escapes, with: {model: none}}}
  - use: wipe-out
  - use: late-morale

rules:
  train:
    title: The train
    text: |
      In a campaign each side has a field strength of {field_strength}. The table is 48" by 48".
      The embankments' sides are difficult terrain. Models can pass under the bridge, or step onto it from either embankment. Nothing destroys a wagon. Its roof is open terrain, and its ladders need no roll to climb.
      Any model may use the gun battery, by the rules of the stationary Sultanate Grand Cannon.
  crates:
    title: Crates
    text: |
      Each wagon has a locked door in the middle of each side. Unlocking one is an action within 1" of it, with a Success Roll. The first door opened on a wagon reveals D3 crates.
      A model within 1" of an open door or a dropped crate may take an action to carry one, destroy one (a Success Roll) or draw supplies (a Success Roll; it gains a blessing marker and the crate is used up).
      A carrier may only Move or Retreat. At the end of its activation it may drop the crate, hand it to a friend within 1", destroy it or draw from it. It drops it at once if it goes Down or Out of Action, or is attacked in melee.
      A carrier that ends its activation touching any table edge may escape. It leaves the table, but still counts as part of the force for morale.
  victory:
    title: Victory
    text: |
      After five turns, score 1 for every crate that you drew from, 2 for every one destroyed, 3 for every one carried off, and 1 for every Glorious Deed.
  deployment: shared
  rulings:
    title: Our rulings
    text: |
      The embankments are 20" long, as on the book's map. A model that escapes is no casualty, but a side whose last model escapes has nothing on the table, and loses.
      In a campaign each side may field {field_strength} models here, even in a game whose field strength is lower. The campaign rules let a scenario only lower that limit; we follow the scenario.
  deeds: shared
  battlefields: shared
