system: trench-crusade
title: Fields of Glory
summary: Only Glorious Deeds score, and each goes to whoever does it first.
turns: 4

options: {reserves-count: remove}

table: {width: 36, depth: 36}
zones:
  west: {title: Deployment zone, rect: [0, 0, 6, 36], owner: west_side}
  east: {title: Deployment zone, rect: [30, 0, 36, 36], owner: east_side}

deeds:
  death-from-above: shared
  no-escape: {title: No Escape, text: Charge an enemy that the model could not see when its activation began.}
  reaper: {title: Reaper, text: Put three enemies Out of Action with one model.}
  the-real-killer: {title: The Real Killer, text: Put an enemy in dangerous or difficult terrain Out of Action.}
  elite-hunter: {title: Elite Hunter, text: Put two ELITE enemies Out of Action with one model., points: 2}
  personal-revenge:
    title: Personal Revenge
    text: With a Bloodbath, put Out of Action an enemy that had done so to one of yours.
    points: 2
  risk-it-all: {title: Risk It All, text: Pass two Risky Success Rolls in one activation., points: 2}
  trench-raider:
    title: Trench Raider
    text: Occupy a trench of 6" or more, wholly within 8" of the enemy's zone, with no enemy within 1" of it.
    points: 3
    values: {warband: yes}

status:
  - for-each: sides
    as: side
    when: not deeds_scored and any(deed.side == side for deed in deeds)
    text: "{side} has deeds worth {sum(deed.points for deed in deeds if deed.side == side)} VP."

setup:
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield. Leave 24" between the deployment zones.
    by: terrain_layer
    details:
      - "{tables.trench_lines.text}"
  - use: usual-deployment

turn-start:
  - use: initiative

turn-end:
  - use: morale-phase

# Nothing is asked after morale, so no check can be late.
after-action:
  - use: wipe-out

game-end:
  - use: deed-points

rules:
  victory:
    title: Victory
    text: |
      After four turns only Glorious Deeds score: 3 for Trench Raider; 2 each for Elite Hunter, Personal Revenge and Risk It All; 1 for each of the others.
  deployment: shared
  deeds: shared
  battlefields: shared
