system: trench-crusade
title: The High Ground
summary: Fight for five tall objectives, one of which each side secretly wants most.
turns: 5

options: {reserves-count: remove}
tables:
  infiltrators: {text: Infiltrators cannot use their special rule to set up within 3" of an objective.}

table: {width: 36, depth: 36}
zones:
  west: {title: Deployment zone, rect: [0, 0, 6, 36], owner: west_side}
  east: {title: Deployment zone, rect: [30, 0, 36, 36], owner: east_side}
markers:
  objective:
    title: Objective
    symbol: "<{label}>"
    at: [[10, 26], [26, 26], [18, 18], [10, 10], [26, 10]]

deeds:
  back-to-the-mud: {title: Back to the Mud, text: Make an enemy fall off an objective and go Out of Action from the fall.}
  death-from-above: shared
  down-with-you: {title: Down with You, text: "From an objective, shoot Out of Action an enemy on a higher one."}
  king-of-the-hill: {title: King of the Hill, text: Stand on all five objectives with one model during the game.}
  victory-or-death: shared

setup:
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up a battlefield of 36" by 36" or more. Leave 24" between the deployment zones.
    by: terrain_layer
    details:
      - Start with five objectives, at least 6" tall and 3" apart, with the tallest at the centre.
      - The other four are 8" from the centre along and across the table.
      - The rest is No Man's Land or Decimated Ruins, as you choose. The rules describe both.
  - use: usual-deployment
  - id: priority
    title: Priority objective
    text: Pick your priority objective. Whoever controls it at the end scores 3 VP.
    by: each
    pick: one
    from: markers.objective
    label: "Objective {item}"
    secret: yes

turn-start:
  - use: initiative

turn-end:
  - use: morale-phase
  - {use: objective-points, with: {each: 2}}

game-end:
  - {id: show-priority, reveal: priority, text: Which was your priority objective?}
  - for-each: "[objective for objective in markers.objective if any(side.priority == objective for side in sides)]"
    on-paper: "Priority objectives: score 3 VP for controlling your own, and 3 VP for controlling the enemy's."
    as: objective
    do:
      - set: {holder: none}
      - id: priority-holder
        title: Priority objective
        text: Who controls objective {objective}?
        details:
          - {for-each: sides, as: side, when: side.priority == objective, text: "It is the priority of {side}."}
        choose:
          first: {text: "{sides[0]}", set: {holder: "sides[0]"}}
          second: {text: "{sides[1]}", set: {holder: "sides[1]"}}
          nobody: Nobody
        default: nobody
      - {score: 3 if side.priority == objective else 0, to: holder, for: own priority objective}
      - {score: 3 if side.enemy.priority == objective else 0, to: holder, for: the enemy's priority objective}
  - use: deed-points

procedures:
  diving-kill:
    - set: {model: none}
    - {when: "any(deed.id == 'death-from-above' and not deed.side for deed in deeds)", use: which-model}
    - {score: 1, to: side, for: a diving charge}
    - {claim: death-from-above, to: side, unit: model}

  # Death From Above is also a diving kill, however the players record it.
  before-a-deed:
    - if: deed.id == 'death-from-above'
      then:
        - {use: diving-kill, with: {side: deed_side}}
        - stop: action

actions:
  diving-kill:
    title: A diving charge puts an enemy Out of Action
    short: Dive
    key: m
    do:
      - {id: diver, title: Diving charge, text: Whose model did it?, pick: one, from: sides, as: side}
      - use: diving-kill

rules:
  victory:
    title: Victory
    text: |
      After deployment each player secretly notes one objective as their priority.
      Score 1 at once for each enemy put Out of Action by a diving charge. At the end of each of the five turns, score 2 for every objective that you control.
      At the end of the game, score 3 if you control your priority, 3 if you control the enemy's, and 1 for every Glorious Deed but Victory or Death. If both chose the same objective, it scores both ways (our ruling).
  objectives: shared
  deployment: shared
  deeds: shared
  battlefields: shared
