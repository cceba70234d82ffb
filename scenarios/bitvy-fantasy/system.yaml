# Битвы Fantasy by Tehnolog, with its Dragon. Only the Dragon's melee rules were at hand in full.
title: Bitvy Fantasy
include: [helpers]

options:
  dragon-lives: {text: The Dragon's lives (from a club edition's card), min: 1, max: 20, default: 2}
  dragon-bonus: {text: The Dragon's melee bonus (from the same card), max: 20, default: 6}
  dragon-armour: {text: The Dragon's armour (from the same card), max: 20, default: 2}

tags:
  dragon: {title: Dragon}

tables:
  heights:
    1: {title: landed}
    2: {title: low flight}
    3: {title: high flight}

keywords:
  dragon:
    title: Dragon
    text: It walks or flies, not both. A dive adds to its melee bonus, and after a melee its remaining steps are lost. It retreats when it loses a life.
  wild-roar:
    title: Wild Roar
    text: By the Dragon's club card, it takes the place of shooting. Each enemy within 8 steps rolls a D6, and on 4+ runs until it is 8 steps away.

profile: [Melee, Manoeuvre, Armour]
trackers:
  activated: {title: Activated, kind: yes-no, reset: turn-start, symbol: ✓}
  lives: {title: Lives, max: "max(dragon_lives, unit.lives)", symbol: ♥, when: "has(unit, 'dragon')"}
  wounded: {title: Wounded, kind: yes-no, symbol: ●, when: "not has(unit, 'dragon')"}

# These matter only for a Dragon.
unit-values:
  height: 1
  dive: 0         # the bonus of this turn's dive
  fought: no      # it has fought this turn, so its steps are gone
  beat-warrior: no   # it has just won a melee
  lives: dragon_lives

status:
  - for-each: "[unit for side in sides for unit in side.on_table if has(unit, 'dragon')]"
    text: "{item}: height {item.height}, {tables.heights[item.height].title}; {item.lives} {item.lives:life|lives}."
  - {for-each: "[unit for unit in units if unit.dive]", text: "Dive +{item.dive}."}
  - {for-each: "[unit for unit in units if unit.fought]", text: "{item} has fought and cannot move again this turn."}

rules:
  turn:
    title: A turn
    general: yes
    text: |
      Players take turns. A turn has four phases: Magic, Manoeuvre, Melee and Shooting. Any may be left out, but their order never changes.
      The Dragon is at height 1 when landed, 2 in low flight and 3 in high flight.
