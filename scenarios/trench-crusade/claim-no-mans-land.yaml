system: trench-crusade
title: Claim No Man's Land
summary: Hold more of five ruined buildings than the enemy, turn after turn.
turns: 4

options: {reserves-count: remove}
tables:
  infiltrators: {text: Infiltrators deploy like any other model.}

table: {width: 36, depth: 36}
zones:
  west: {title: Deployment zone, rect: [0, 0, 6, 36], owner: west_side}
  east: {title: Deployment zone, rect: [30, 0, 36, 36], owner: east_side}
markers:
  objective:
    title: Objective
    symbol: "<{label}>"
    at: [[12, 30], [24, 30], [18, 18], [12, 6], [24, 6]]

deeds:
  bloodletting: {title: Bloodletting, text: Give an enemy its sixth blood marker with an attack.}
  cast-them-down: shared
  hold-your-ground: shared
  lord-of-war: {title: Lord of War, text: "With one model, put two enemies Out of Action in melee in one turn."}
  resist-and-bite: shared
  sniper: shared
  suicidal-bravery: {title: Suicidal Bravery, text: Reach two models with one charge.}

setup:
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield. Leave 24" between the deployment zones.
    by: terrain_layer
    details:
      - Start with a piece on each of the five objectives, a ruined building if you have one.
      - One is at the centre. The others are 6" from a zone and 6" from a side edge.
      - "{tables.no_mans_land.text}"
  - use: usual-deployment

turn-start:
  - use: initiative

turn-end:
  - use: morale-phase
  - {use: objective-points, with: {each: 2}}

game-end:
  - use: deed-points

rules:
  victory:
    title: Victory
    text: |
      At the end of each of the four turns, score 2 for every objective that you control. At the end of the game, add 1 for every Glorious Deed.
  objectives: shared
  deployment: shared
  deeds: shared
  battlefields: shared
