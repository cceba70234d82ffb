# An attack from the board.

helpers:
  attack:
    title: Attacks and saves
    aka: [to hit, to wound, save, атака, попадание, ранение, спасбросок]
    text: |
      Roll to hit, then to wound, then for the target's armour. It works for shooting and for close combat.
      The rolls to wound follow the second edition's table: 4+ when Strength equals Toughness, one easier or harder for each point of difference, from 2+ to 6+.
      The 1.1 tables for hitting and for armour were not at hand, so enter the numbers from your book.
    unit: {text: Which unit attacks?}
    target: {text: Who is the target?}
    inputs:
      attacks: {text: "Attacks or shots, in all", min: 1, max: 60, default: "stat(unit, ['A', 'Att', 'Attacks'], 1)"}
      to-hit: {text: They hit on (1 for always), min: 1, max: 6, default: 4}
      strength: {text: Strength, min: 1, max: 10, default: 3, of-unit: "stat(unit, ['S', 'Str', 'Strength'], unit.strength)"}
      toughness:
        text: The target's Toughness
        min: 1
        max: 10
        default: stat(target, ['T', 'Res', 'Toughness'], target.toughness) if target else 3
      save: {text: Armour save (7 for none), min: 1, max: 7, default: 7}
      special-save: {text: Any other save (7 for none), min: 1, max: 7, default: 7}
      left: {text: Wounds left (0 if not counted), max: 999, default: "max(0, target.full_wounds - target.wounds_lost) if target else 0"}
    # Every roll has the same name, which keeps the odds quick to work out.
    do:
      - set: {wounds: attacks, needed: "max(2, min(6, 4 + toughness - strength))"}
      - log: Strength {strength} wounds Toughness {toughness} on {needed}+
      - {when: to_hit > 1, as: wounds, title: To hit, by: owner, roll: "{wounds}D6cs>={to_hit}"}
      - {when: wounds, as: wounds, title: To wound, by: owner, roll: "{wounds}D6cs>={needed}"}
      - {when: wounds and save < 7, as: wounds, title: Failed armour saves, by: target and target.side, roll: "{wounds}D6cs<{save}"}
      - when: wounds and special_save < 7
        as: wounds
        title: Failed other saves
        by: target and target.side
        roll: "{wounds}D6cs<{special_save}"
      - {when: 0 < left <= wounds, log: The unit is destroyed}
    result: wounds
    answer: "{result} {result:wound|wounds}"
    apply:
      - set:
          unit.strength: strength
          target.toughness: toughness
          target.full_wounds: left and left + target.wounds_lost
          target.wounds_lost: min(999, target.wounds_lost + min(result, left or result))
      - {when: 0 < left <= result, mark: target, state: out, felled-by: unit}
