system: trench-crusade
title: Great War
summary: The final battle. Nobody flees, and every enemy that falls scores by its cost.
turns: 5

options: {reserves-count: remove}
# A campaign fills these in, kit included. Otherwise the players are asked.
unit-values: {ducats: 0, glory: 0}

table: {width: 36, depth: 36}
zones:
  west: {title: Deployment zone, rect: [0, 0, 6, 36], owner: west_side}
  east: {title: Deployment zone, rect: [30, 0, 36, 36], owner: east_side}

status:
  - for-each: sides
    as: side
    when: phase != 'result' and side.out and all(not unit.guessed and unit.ducats + unit.glory for unit in side.out)
    text: "The losses of {side} are worth {sum(ceil(unit.ducats / 10) + ceil(unit.glory / 3) for unit in side.out)} VP."

setup:
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield, of any archetype. Leave 24" between the deployment zones.
    by: terrain_layer
  - use: usual-deployment

turn-start:
  - use: initiative

turn-end:
  - use: casualty-counts
  - use: wipe-out

# There is no morale here.
after-action:
  - use: wipe-out

game-end:
  - use: final-count
  - for-each: sides
    as: side
    do:
      - {when: side.named, use: name-the-fallen, on-paper: ""}
      - for-each: side.out
        as: unit
        do:
          - id: cost
            when: not (unit.ducats or unit.glory)
            title: Cost of a casualty
            text: What did {unit} cost, with all its kit and upgrades?
            details:
              - "Casualty {count([other for other in side.out if other.number <= unit.number])} of {count(side.out)}."
            on-paper: ""
            by: side
            form:
              ducats: {text: Ducats, max: 2000}
              glory: {text: Glory, max: 200}
            remember: yes
            then: {set: {unit.ducats: cost.ducats, unit.glory: cost.glory}}
          - score: ceil(unit.ducats / 10) + ceil(unit.glory / 3)
            to: unit.side.enemy
            for: "{unit}{'?' if unit.guessed else ''} Out of Action"
            on-paper: "Casualties: each enemy scores its ducats divided by 10 plus its Glory divided by 3, both rounded up."

replace:
  losing-way: {use: give-up-without-fleeing}

procedures:
  # A headcount says how many fell, but not who.
  name-the-fallen:
    - set:
        unknown: count([unit for unit in side.out if unit.guessed])
        candidates: "[unit for unit in side.on_table + side.out if unit.guessed or unit.state != 'out']"
    - id: fallen
      when: unknown
      title: The fallen
      text: Which {unknown} of these {unknown:is|are} Out of Action?
      by: side
      pick: unknown
      from: candidates
      then:
        - {mark: candidates, state: standing}
        - {mark: fallen, state: out}

actions:
  morale-modifiers: remove

rules:
  victory:
    title: Victory
    text: |
      After five turns, score for each enemy Out of Action: its cost in ducats divided by 10, plus its cost in Glory divided by 3, each rounded up. Count all its kit and upgrades. A model of 85 ducats and 4 Glory is worth 9 + 2 = 11.
      There are no morale checks and no Glorious Deeds, and nobody may flee. A side with no model on the table loses at once. Otherwise more points wins, and equal points is a draw.
      A Combat Biologist still brings its deed, which counts in a campaign and scores no VP here (our ruling).
  deployment: shared
  morale: remove
  battlefields: shared
