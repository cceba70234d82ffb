# Our own scenario: the rules at hand have no victory conditions.
system: skirmish
title: The Barrow Field
summary: Raiders search five barrows for two relics. Only their terrifying keepers know where these lie. A scenario of our own.
turns: 6

options:
  relic-points: {text: Points for a relic (our design), max: 99, default: 3}
  fright-points: {text: Most points for failed fear tests (our design), max: 99, default: 3}

roles: {raider: raider, keeper: keeper}

table: {width: 48, depth: 36}
zones:
  raider: {title: Raiders' zone, rect: [0, 0, 48, 6], owner: raider}
  keeper: {title: Keepers' zone, rect: [0, 30, 48, 36], owner: keeper}
markers:
  barrow:
    title: Barrow
    radius: 1.5
    at: [[8, 18], [16, 23], [24, 18], [32, 23], [40, 18]]
    states:
      closed: {title: Closed barrow}
      empty: {title: Empty barrow, symbol: "·{label}·"}
      looted: {title: Relic taken, symbol: "*{label}*"}

status:
  - when: turn > 0
    text: "Relics found: {count([barrow for barrow in markers.barrow if barrow.state == 'looted'])} of 2."

setup:
  - {mark: units, state: standing}
  - set: {dreadful: "[side for side in sides if any(has(unit, 'terrifying') for unit in side.units)]"}
  - id: keepers
    title: Roles
    text: Who plays the terrifying keepers of the barrows?
    pick: one
    from: dreadful or sides
    skipped: {set: {keepers: "sides[1]"}}
  - assign: {keeper: keepers, raider: keepers.enemy}
  - log: "{keeper} keeps the barrows and {raider} raids them"
  - id: horrors
    when: not dreadful
    title: Terrifying
    text: Which of your units are Terrifying?
    by: keeper
    pick: {min: 1}
    from: keeper.units
    always-ask: yes
    then:
      - {id: horror-level, title: Terrifying, text: At what level?, by: keeper, number: {min: 1, max: 9}}
      - {retag: horrors, tag: "'terrifying'", level: horror_level}
  - id: battlefield
    title: Battlefield
    tell: Set up five barrows as on the map, on a table 48" by 36".
    details:
      - Each is about 3" across. Add other terrain as you like.
      - text: For coherency reminders, tick the dispersed and skirmishing units with the action Special rules.
        on-paper: ""
  - id: relics
    title: Relics
    text: Pick the two barrows that hold a relic.
    by: keeper
    pick: 2
    from: markers.barrow
    secret: yes
  - id: deployment
    title: Deployment
    tell: Set up one unit each in turn, keepers first, within 6" of your own long edge.

turn-start:
  - {id: initiative, title: Initiative, text: Roll off. The winner decides who activates first., roll-off: D10}

turn:
  - id: play
    title: "Turn {turn}"
    tell: Take turns to activate one unit each, until all have acted.
    details:
      - "{initiative} decides who starts."
      - for-each: >-
          [[unit for side in sides for unit in side.on_table
          if (has(unit, 'dispersed') or has(unit, 'skirmish')) and not (unit.engaged or unit.activated)]]
        when: item
        text: "Check coherency on activating: {item}."

turn-end:
  - {id: standing, title: Units left, headcount: Correct the counts if they differ from the table.}
  - use: wipe-out
  - {when: "count([barrow for barrow in markers.barrow if barrow.state == 'looted']) >= 2", end: now}

game-end:
  - set: {found: "min(2, count([barrow for barrow in markers.barrow if barrow.state == 'looted']))"}
  - {score: relic_points * found, to: raider, for: relics taken}
  - {score: relic_points * (2 - found), to: keeper, for: relics kept}
  - {score: count(side.enemy.out), to: sides, for: enemy units destroyed}
  - {score: "min(fright_points, sum(unit.frights for unit in raider.units))", to: keeper, for: fear tests failed by the raiders}

after-action:
  - for-each: "[unit for unit in units if unit.state == 'out' and (unit.engaged or unit.holding)]"
    as: unit
    do: {set: {unit.engaged: no, unit.holding: no}}
  - {when: turn > 0, use: wipe-out}

procedures:
  wipe-out:
    - {when: not any(side.on_table for side in sides), end: draw}
    - for-each: "[side for side in sides if not side.on_table]"
      as: side
      do: {win: side.enemy, reason: wiped-out}

actions:
  search:
    title: Search a barrow
    short: Search
    key: m
    when: any(barrow.state == 'closed' for barrow in markers.barrow)
    do:
      - id: barrow
        title: Search a barrow
        text: Which barrow?
        details:
          - A raiding unit searches when it ends its activation touching the barrow, out of melee and with no enemy touching it.
        by: raider
        pick: one
        from: "[barrow for barrow in markers.barrow if barrow.state == 'closed']"
        label: "Barrow {item}"
        always-ask: yes
      - {id: finds, reveal: relics, for: "[barrow]", text: "Pick barrow {barrow} if it holds a relic, or nothing if it is empty."}
      - if: finds
        then: [{mark: barrow, state: looted}, {log: "Barrow {barrow} gives up a relic!"}]
        else: [{mark: barrow, state: empty}, {log: "Barrow {barrow} is empty"}]

rules:
  scenario:
    title: The scenario (our own)
    text: |
      The rules at hand have no scenario or victory conditions, so this one is our design and not the publisher's.
      The side with Terrifying units keeps five barrows, and secretly picks the two that hold a relic. A raiding unit searches a barrow by ending its activation touching it, out of melee and with no enemy touching it. A relic that is found is taken at once.
      The game ends after the turn in which the second relic is found, or after turn 6.
  victory:
    title: Victory (our own)
    text: |
      Each relic is worth {relic_points}: to the raiders if they found it, and otherwise to the keepers. Each side scores 1 for every enemy unit destroyed. The keepers also score 1 for every fear test that the raiders failed, up to {fright_points}.
      More points wins. A side with no unit left loses at once.
  turn:
    title: A turn
    text: |
      Roll off with a D10; the winner decides who starts. Then take turns to activate one unit each, every unit once. This order of play comes from fans' summaries of Celtos, which this game probably is.
