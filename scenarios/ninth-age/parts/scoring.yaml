# Helpers for the score.

tables:
  # The winner gains a battle point for each of these percentages of the army size that the gap exceeds.
  gaps: [5, 10, 20, 30, 40, 50, 70]

helpers:
  victory-points:
    title: Victory points for a unit
    aka: [vp, очки победы]
    text: |
      A unit that is destroyed or has fled the table gives the enemy its full cost. It gives half, rounded up, if it is fleeing at the end, and half if it has a quarter or less of its wounds left. Characters count apart from their units.
      This follows the early editions. Our ruling: the two halves never add up to more than the cost.
    unit: {text: Which unit?, from: units}
    inputs:
      cost: {text: Cost, max: 9999, default: 200, of-unit: unit.points or 200}
      wounds: {text: Wounds at the start, min: 1, max: 999, default: 20, of-unit: unit.full_wounds or 20}
      left: {text: Wounds left, max: 999, default: 20, of-unit: "0 if unit.state == 'out' else (unit.full_wounds or 20) - unit.wounds_lost"}
      fleeing: {text: Fleeing, kind: yes-no, of-unit: unit.fleeing}
    do:
      - set: {shattered: 4 * left <= wounds}
      - {when: not left, log: "Destroyed: the full cost"}
      - {when: left and shattered, log: "A quarter or less is left: half the cost"}
      - {when: left and fleeing, log: "Fleeing: half the cost"}
    result: min(cost, (shattered + fleeing) * ceil(cost / 2)) if left else cost
    answer: "{result} victory {result:point|points} for the enemy"
    apply:
      - set: {unit.worth: result, unit.points: cost, unit.full_wounds: wounds}

  battle-points:
    title: Battle points
    aka: [20-0, score, счет, турнирные очки]
    text: |
      The gap in victory points, as a share of the army size, splits 20 battle points: up to 5% is 10-10, and the winner gains one more past each of 5, 10, 20, 30, 40, 50 and 70%, up to 17-3.
      Whoever won the secondary objective then takes 3 points from the opponent.
      This is the second edition's table; the one for 1.1 was not at hand.
    inputs:
      gap: {text: Your victory points less theirs, min: -99999, max: 99999}
      size: {text: Army size, min: 1, max: 99999, default: 2500}
      objective: {text: Secondary objective, options: {nobody: Nobody's, mine: Yours, theirs: Theirs}}
    do:
      - set:
          lead: count([share for share in tables.gaps if 100 * abs(gap) > share * size])
          base: 10 + lead if gap > 0 else 10 - lead
          mine: base + 3 * (objective == 'mine') - 3 * (objective == 'theirs')
      - log: "A gap of {gap} at {size} points gives {base}-{20 - base}"
      - {when: "objective != 'nobody'", log: The secondary objective moves 3 points}
    result: [mine, 20 - mine]
    answer: "{mine}-{20 - mine}"
