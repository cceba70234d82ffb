# Helpers for close combat.

helpers:
  unstable:
    title: Unstable
    aka: [crumble, wounds, нестабильный, раны]
    text: |
      The unit always passes Break tests. When it loses a combat it takes as many wounds as it lost by, with no saves, reduced in this order:
      First, Stubborn halves them, rounding up. Second, Steadfast holds them at 12. Third, Hold Your Ground takes off as many as the Rank Bonus, and at least 1. Any other reduction comes last.
      Rank and file take the wounds first, then the Champion, then the Characters as evenly as they can; the owner places an odd wound.
      Our rulings: the wounds never go below 0, and ranks are counted after the combat's casualties.
    unit: {text: Which unit lost the combat?}
    inputs:
      lost-by: {text: Lost the combat by, max: 999, default: 1}
      stubborn: {text: Stubborn, kind: yes-no, of-unit: "has(unit, 'stubborn')"}
      steadfast: {text: Steadfast, kind: yes-no}
      hold-your-ground: {text: Hold Your Ground, kind: yes-no}
      rank-bonus: {text: Rank Bonus, max: 3}
      other: {text: Other reductions, max: 99}
      troopers: {text: "Wounds left: rank and file", max: 999, of-unit: unit.troopers}
      champion: {text: "Wounds left: Champion", max: 99, of-unit: unit.champion}
      character-1: {text: "Wounds left: Character 1", max: 99, of-unit: "unit.characters[0]"}
      character-2: {text: "Wounds left: Character 2", max: 99, of-unit: "unit.characters[1]"}
      character-3: {text: "Wounds left: Character 3", max: 99, of-unit: "unit.characters[2]"}
    do:
      - set: {wounds: lost_by}
      - log: Lost by {lost_by}
      - if: stubborn
        then: [{set: {wounds: ceil(wounds / 2)}}, {log: "Stubborn halves it, rounding up: {wounds}"}]
      - if: steadfast
        then: [{set: {wounds: "min(wounds, 12)"}}, {log: "Steadfast allows 12 at most: {wounds}"}]
      - if: hold_your_ground
        then:
          - set: {wounds: "max(0, wounds - max(1, rank_bonus))"}
          - log: "Hold Your Ground takes off {max(1, rank_bonus)}: {wounds}"
      - if: other
        then: [{set: {wounds: "max(0, wounds - other)"}}, {log: "Other reductions take off {other}: {wounds}"}]
      - set:
          characters: [character_1, character_2, character_3]
          strength: troopers + champion + sum(characters)
          shared: share_wounds(wounds, troopers, champion, characters)
      - {when: shared.troopers, log: "Rank and file take {shared.troopers}"}
      - {when: shared.champion, log: "The Champion takes {shared.champion}"}
      - for-each: "[n for n in [1, 2, 3] if shared.characters[n - 1]]"
        as: number
        do: {log: "Character {number} takes {shared.characters[number - 1]}"}
      - {when: 0 < strength <= wounds, log: "The unit is destroyed, with {shared.spare} to spare"}
    result: wounds
    answer: "{result} {result:wound|wounds}, with no saves"
    apply:
      - set:
          unit.full_wounds: strength + unit.wounds_lost if strength else unit.full_wounds
          unit.wounds_lost: min(999, unit.wounds_lost + min(wounds, strength or wounds))
          unit.troopers: troopers - shared.troopers
          unit.champion: champion - shared.champion
          unit.characters: "[characters[n] - shared.characters[n] for n in [0, 1, 2]]"
      - {when: 0 < strength <= wounds, mark: unit, state: out}

  stomp:
    title: Stomp
    aka: [топот]
    text: |
      Stomp (X) is a special attack that the model must make, at Initiative 0, on one unit in base contact. It hits automatically X times at the model's own Strength; weapons and other rules add nothing.
      Only Infantry, War Beasts, Swarms and War Machines can be attacked, and only such models in the unit can take the hits. A rider never stomps.
    unit: {text: Which unit stomps?}
    inputs:
      hits:
        text: The X in its brackets
        options: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, d3: D3, d3+1: D3+1, d6: D6, d6+1: D6+1, 2d6: 2D6}
        of-unit: tag(unit, 'stomp')
      strength: {text: The model's own Strength, min: 1, max: 10, default: "stat(unit, ['S', 'Str', 'Strength'], 5)"}
      target:
        text: Target
        options: {infantry: Infantry, war-beast: War Beasts, swarm: Swarm, war-machine: War Machine, other: Another type}
      mixed: {text: It also holds other types, kind: yes-no}
      rider: {text: The attacker is a rider, kind: yes-no}
    do:
      - set: {dealt: 0}
      - {when: rider, log: A rider never stomps}
      - {when: "target == 'other'", log: This type of unit cannot be stomped}
      - if: not rider and target != 'other'
        then:
          - {as: dealt, title: Stomp, by: owner, roll: "{hits}"}
          - log: Initiative 0, Strength {strength}, with no bonus from weapons or rules
          - {when: mixed, log: "Models of other types, such as a mounted Character, take none of the hits"}
    result: dealt
    answer: "{result} automatic {result:hit|hits}"

  thunderous-charge:
    title: Thunderous Charge
    text: |
      In the first round of a combat that the unit charged into, its models add 1 to the Strength of their ordinary attacks against the unit that they charged. Special attacks such as Stomp gain nothing.
      The English edition gives the bonus only to the model parts that have the rule.
    unit: {text: Which unit attacks?}
    inputs:
      strength: {text: Strength, min: 1, max: 10, default: "stat(unit, ['S', 'Str', 'Strength'], 4)"}
      charged: {text: The unit charged, kind: yes-no, default: yes}
      first-round: {text: First round of the combat, kind: yes-no, default: yes}
      same-target: {text: It strikes the unit it charged, kind: yes-no, default: yes}
      ordinary: {text: An ordinary attack, kind: yes-no, default: yes}
      own-rule: {text: This model part has the rule, kind: yes-no, default: yes}
      wording: {text: Wording, options: {russian: Russian text, english: English edition}, default: edition}
    do:
      - set:
          left_out: wording == 'english' and not own_rule
          bonus: 1 if charged and first_round and same_target and ordinary and not left_out else 0
      - {when: not (charged and first_round), log: The bonus is only for the first round after the unit's own charge}
      - {when: not same_target, log: The bonus counts only against the unit that was charged}
      - {when: not ordinary, log: Special attacks gain nothing}
      - {when: left_out, log: In the English edition a part without the rule gains nothing}
      - {when: bonus, log: "Strength {strength}, +1 for the charge"}
    result: strength + bonus
    answer: Strength {result}

  toxic-attacks:
    title: Toxic Attacks
    aka: [poison, яд]
    text: |
      These attacks always have Strength 3 and Armour Piercing (6), whatever the attacker's own Strength. That takes away even a 1+ armour save.
      The rolls to wound follow the second edition's table, as the one for 1.1 was not at hand: 4+ against Toughness 3, one easier or harder for each point of difference, from 2+ to 6+.
    unit: {text: Which unit attacks?}
    inputs:
      hits: {text: Hits, min: 1, max: 100}
      toughness: {text: The target's Toughness, min: 1, max: 10, default: 3}
      strength: {text: The attacker's Strength, min: 1, max: 10, default: 3, of-unit: "stat(unit, ['S', 'Str', 'Strength'], unit.strength)"}
      save: {text: Armour save (7 for none), min: 1, max: 7, default: 7}
    do:
      - set: {needed: "max(2, min(6, toughness + 1))"}
      - {when: strength != 3, log: "Strength {strength} counts as 3"}
      - log: Strength 3 wounds Toughness {toughness} on {needed}+
      - {when: save < 7, log: "Armour Piercing (6) turns a {save}+ save into {save + 6}+, which is no save"}
      - {as: wounds, title: To wound, by: owner, roll: "{hits}D6cs>={needed}"}
    result: wounds
    answer: "{result} {result:wound|wounds} at Strength 3, Armour Piercing (6)"

  ranks:
    title: Ranks and Steadfast
    aka: [rank bonus, full rank, бонус за ряды]
    text: |
      A Full Rank has 5 models, or 3 for monstrous troops. The Rank Bonus is one less than the Full Ranks, up to 3.
      A unit is Steadfast when no enemy in the combat has as many Full Ranks, unless an enemy with two Full Ranks is in its flank or rear.
      These are the second edition's numbers; those for 1.1 were not at hand.
    unit: {text: Which unit?}
    inputs:
      models: {text: Models, min: 1, max: 999, default: 20}
      width: {text: Models in a rank, min: 1, max: 99, default: 5}
      monstrous: {text: Monstrous troops, kind: yes-no}
      enemy-ranks: {text: Most Full Ranks of any enemy, max: 99, default: 1}
      flanked: {text: Two Full Ranks in flank or rear, kind: yes-no}
    do:
      - set:
          least: 3 if monstrous else 5
          full: models // width + (models % width >= least) if width >= least else 0
      - log: "Full Ranks: {full} against {enemy_ranks}"
    result: max(0, min(3, full - 1))
    outcomes:
      steadfast: {title: Steadfast, when: full > enemy_ranks and not flanked, text: "Rank Bonus {result}; Steadfast"}
      not-steadfast: {title: Not Steadfast, text: "Rank Bonus {result}; not Steadfast"}
