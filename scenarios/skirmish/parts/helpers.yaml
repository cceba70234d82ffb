helpers:
  terror:
    title: Terrifying
    aka: [fear, morale, страх, мораль, ужасный, ужасающие]
    text: |
      A unit tests when it tries to charge a Terrifying (n) enemy, or is charged by one. It passes on a roll at or under its Morale less n; modifiers stack. Once it has passed a level, it never tests for that or a lower one. Terrifying models never test.
      Our rulings: the die is a D10 unless you set another, and no face is special. A pass lasts all battle. Against several such enemies only the highest level counts. The rules at hand give no effect for a failure, so the app records it and leaves the effect to you.
    unit:
      text: Which unit tests?
      label: "{item} ({item.side}; passed {item.passed})"
    inputs:
      morale: {text: Morale, max: 99, default: 7, of-unit: "stat(unit, 'Morale', unit.morale)"}
      level:
        text: The enemy's level of Terrifying
        max: 99
        default: 1
        of-unit: max([1] + [tag(enemy, 'terrifying') for other in owner.enemies for enemy in other.on_table])
      modifier: {text: "Other modifiers, added up", min: -20, max: 20}
      passed: {text: Highest level already passed, max: 99, of-unit: unit.passed}
      terrifying: {text: It is Terrifying itself, kind: yes-no, of-unit: "has(unit, 'terrifying')"}
      contact: {text: The unit, options: {charged: Is charged, charging: Charges, near: Only stands near}}
      die: {text: Sides of the die, min: 2, max: 20, default: morale_die}
    do:
      - set:
          covered: passed > 0 and passed >= level
          due: not (covered or terrifying or contact == 'near')
          needed: morale - level + modifier
      - {when: terrifying, log: A Terrifying unit never tests}
      - {when: covered, log: "It has already passed level {passed}"}
      - {when: "contact == 'near'", log: Only a charge causes a test}
      - if: due
        then:
          - log: "Morale {morale}, less {level}, with modifiers of {modifier}: it needs {needed} or less"
          - {as: total, title: Fear test, by: owner, roll: "D{die}"}
    outcomes:
      pass: {title: Passes, when: not due or total <= needed}
      fail: {title: Fails, text: "Fails: apply the effect from your rulebook"}
    apply:
      - set: {unit.morale: morale, unit.passed: passed}
      - {when: "due and outcome == 'pass'", set: {unit.passed: level}}
      - {when: "outcome == 'fail'", set: {unit.frights: unit.frights + 1}}

  charge:
    title: Charge
    aka: [redirect, evade, hold, перенаправление, ожидающий отряд, сбежать]
    text: |
      Name the charging unit and its target. A target that is holding may run, which lets the charger turn on another suitable unit.
      A charge that cannot reach still moves its full distance towards the enemy. Models with no room in base contact follow behind their comrades.
      The rules at hand give no charge distance, so enter yours. Our ruling: a charger that changes target tests for fear again, unless it has passed the new target's level.
    unit: {text: Which unit charges?}
    inputs:
      allowance: {text: Charge distance in inches, kind: decimal, max: 99, default: 8}
      distance: {text: Inches to the target, kind: decimal, max: 999, default: 8}
      models: {text: Models charging, min: 1, max: 99, default: 5}
      room: {text: Room in contact for, min: 1, max: 99, default: 5}
      holding: {text: The target is holding, kind: yes-no}
      runs: {text: The target runs, kind: yes-no}
      redirect: {text: The charge is redirected, kind: yes-no}
      new-distance: {text: Inches to cover after that, kind: decimal, max: 999, default: 12}
    do:
      - set: {ran: holding and runs, gap: new_distance if ran else distance}
      - {when: holding and not runs, log: "The target is holding, so it may run"}
      - {when: runs and not holding, log: Only a holding unit may run}
      - {when: redirect and not ran, log: A charge is redirected only when its target has run}
      - {when: ran and not redirect, log: "The target runs, and the charge follows it"}
      - {when: ran and redirect, log: "The target runs, and the charge turns on another unit"}
      - log: "{allowance}\" of charge against {gap}\""
    outcomes:
      contact:
        title: Contact
        when: gap <= allowance
        text: "Contact: {min(models, room)} in melee, {max(0, models - room)} following behind"
      short: {title: Short, text: "Short: it moves the full {allowance}\", and there is no melee"}
    apply:
      - {when: "outcome == 'contact'", set: {unit.engaged: yes}}

  kill-zone:
    title: Kill zone
    aka: [zone of control, зоны атаки]
    text: |
      A model cannot move into or through an enemy's kill zone without fighting that enemy in melee. An enemy that is already in melee has no kill zone.
      The rules at hand do not give the zone's size. It is a setting, 1" unless you change it.
    unit: {text: Which unit moves?}
    inputs:
      distance: {text: Closest that its path comes, kind: decimal, max: 999, default: 1}
      enemy-engaged: {text: That enemy is in melee, kind: yes-no}
      radius: {text: Kill zone in inches (a setting), kind: decimal, max: 12, default: kill_zone}
    outcomes:
      no-zone: {title: "It passes: an enemy in melee has no kill zone", when: enemy_engaged}
      must-fight: {title: It must fight that enemy, when: distance <= radius}
      clear: {title: It passes outside the kill zone}
    apply:
      - {when: "outcome == 'must-fight'", set: {unit.engaged: yes}}

  coherency:
    title: Coherency
    aka: [dispersed, skirmish formation, рассеянные, формация стычки, расстояние]
    text: |
      When a dispersed unit or one in skirmish formation activates, it checks its spacing, unless it is in melee. Stray models must do all they can to close up by the end of that activation.
      The only distance in the rules at hand is 2", in a picture's caption. Our ruling: it holds for both formations, and is measured to a model of the same unit.
    unit: {text: Which unit activates?}
    inputs:
      distance: {text: Widest gap to a nearest friend, kind: decimal, max: 999, default: 2}
      loose:
        text: Dispersed or skirmishing
        kind: yes-no
        default: yes
        of-unit: has(unit, 'dispersed') or has(unit, 'skirmish')
      engaged: {text: The unit is in melee, kind: yes-no, of-unit: unit.engaged}
      limit: {text: Limit in inches (a setting), kind: decimal, max: 12, default: coherency}
    outcomes:
      no-check: {title: No check is due, when: engaged or not loose}
      coherent: {title: The unit is coherent, when: distance <= limit}
      close-up: {title: Must close up, text: "The stray must close up to {limit}\" by the end of the activation"}

  melee:
    title: Hitting in melee
    aka: [to hit, попадание]
    text: |
      Roll a D10 for each attack. It hits on 6 or more between equals, one easier for each point of skill that the attacker has over the defender and one harder for each point under, from 2+ to 10+.
      This is not in the rules at hand. It is fitted to a table that may be from an earlier version, so check it against your book.
    unit: {text: Which unit attacks?}
    inputs:
      skill: &skill {text: The attacker's skill, min: 1, max: 10, default: "stat(unit, 'Melee', 4)"}
      enemy-skill: {text: The defender's skill, min: 1, max: 10, default: 4}
      attacks: &attacks {text: Attacks, min: 1, max: 100}
    do: &melee-roll
      - set: {needed: "max(2, min(10, 6 + enemy_skill - skill))"}
      - log: Skill {skill} hits skill {enemy_skill} on {needed}+
      - {as: hits, title: To hit, by: owner, roll: "{attacks}D10cs>={needed}"}
    result: hits
    answer: "{result} {result:hit|hits}"

  fight:
    title: Fight
    aka: [attack, атака, рукопашная]
    text: |
      Roll to hit as in the helper “Hitting in melee”, whose table may be from an earlier version.
      The rules at hand have no damage table, so work out the damage from your book and the app asks how many models fall.
    unit: {text: Which unit attacks?}
    target: &target {text: Who is the target?}
    inputs:
      attacks: *attacks
      skill: *skill
      enemy-skill: {text: The defender's skill, min: 1, max: 10, default: "stat(target, 'Melee', 4)"}
    do: *melee-roll
    result: hits
    answer: "{result} {result:hit|hits}"
    apply:
      - set: {unit.engaged: yes, target.engaged: yes, target.holding: no}
      - use: damage

  shoot:
    title: Shoot
    aka: [attack, стрельба, выстрел]
    text: |
      Roll a D10 for each shot. It hits on 10 less the shooter's skill; a 1 always misses and a 10 always hits. Having moved is -1. A target of size 1 is -1, of size 4-5 +1, 6-7 +2 and 8-9 +3.
      These numbers may be from an earlier version, so check them against your book. The rules at hand have no damage table, so the app asks how many models fall.
    unit: {text: Which unit shoots?}
    target: *target
    inputs:
      shots: {text: Shots, min: 1, max: 100}
      skill: {text: The attacker's skill, min: 1, max: 10, default: "stat(unit, 'Shooting', 4)"}
      moved: {text: The unit moved, kind: yes-no}
      size: {text: The target's size, min: 1, max: 9, default: "stat(target, 'Size', 2)"}
      modifier: {text: "Other modifiers, added up", min: -20, max: 20}
    do:
      - set: {needed: "max(2, min(10, 10 - skill + moved - (size // 2 - 1) - modifier))"}
      - log: Each shot hits on {needed}+
      - {as: hits, title: To hit, by: owner, roll: "{shots}D10cs>={needed}"}
    result: hits
    answer: "{result} {result:hit|hits}"
    apply:
      - use: damage

procedures:
  # Takes `unit`, `target` and `result`, the hits.
  damage:
    - id: damage-done
      when: result
      title: Damage
      text: "Work out the damage of {result} {result:hit|hits}. What does {target} lose?"
      form:
        models: {text: Models lost, max: 99}
        destroyed: {text: The unit is destroyed, kind: yes-no}
      then:
        - set: {target.models_lost: "min(99, target.models_lost + damage_done.models)"}
        - {when: damage_done.models, log: "{target} loses {damage_done.models} {damage_done.models:model|models}"}
        - if: damage_done.destroyed
          then: [{mark: target, state: out, felled-by: unit}, {log: "{unit} destroys {target}"}]
