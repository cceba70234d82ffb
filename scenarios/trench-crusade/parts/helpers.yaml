# The rolls of Trench Crusade, as rule helpers.

tables:
  # These add a blood marker to any hit, unless the target negates them.
  burning: {fire: negate-fire, gas: negate-gas, shrapnel: negate-shrapnel}
  # How cards name a weapon's range, a range that is melee, and a characteristic that a model lacks.
  range: [Range, Дальность, Дистанция]
  melee-ranges: [Melee, Ближний, Рукопаш]
  cannot: [N/A, "-", —]
  # What an Injury Roll can leave on a model, by the number of markers.
  marker-gains:
    blood: [{title: +0 blood markers}, {title: +1 blood marker}, {title: +2 blood markers}, {title: +3 blood markers}]
    infection:
      [{title: +0 infection markers}, {title: +1 infection marker}, {title: +2 infection markers},
       {title: +3 infection markers}]
  failed-charges:
    short: {title: The charge does not reach its target}
    too-far: {title: "The charge cannot be declared: the target is over 12\" away"}

procedures:
  # A scenario with neutral models may replace this. It sees `unit`, `outcome`, `total`, and an attack's `owner`.
  neutral-is-hit: []

  # Leaves `model_hit`.
  who-is-hit:
    - id: model-hit
      title: Injury Roll
      text: Which model is hit?
      pick: one
      from: "[unit for unit in units + all_neutrals if unit.state in ['standing', 'down'] or unit.guessed]"
      label: "{item} ({item.side})"

helpers:
  success:
    title: Success Roll
    aka: [action, attack, hit, dash, risky, действие, атака, попадание, рывок]
    text: |
      Add up the +DICE and -DICE: they cancel out. Roll two dice, and one more for each that is left. Keep the best two if you are ahead, the worst two if you are behind.
      2-6 fails, 7-11 succeeds and 12 is critical: an attack then gets +1 INJURY DICE, or +2 if the weapon is CRITICAL. A model that fails a Risky roll can do no more in this activation.
      +1 DICE each: shooting from 3" or more above, a diving charge. -1 DICE each: cover, over half range, the off hand, a defended obstacle, melee against FEAR, being Down.
      When you shoot into a melee, first roll a D6: on 1-3 the target is your own model.
    unit:
      text: Which model rolls?
      label: "{item} ({item.side}; blood {item.blood}, blessing {item.blessing})"
    inputs:
      dice: {text: Extra DICE (negative for fewer), min: -12, max: 12}
      blood: {text: Blood markers spent (-1 each), max: 6}
      infection: {text: Infection spent (-1 each), max: 6}
      blessing: {text: Blessings spent (+1 each), max: 6}
      risky: {text: The roll is Risky, kind: yes-no, of-unit: "owner.shaken or keyword(unit, 'Severe Nerve Damage')"}
    do:
      - set: {net: dice - blood - infection + blessing}
      - {when: net > 0, log: "+{net} DICE: the best two of {2 + net} count"}
      - {when: net < 0, log: "{net} DICE: the worst two of {2 - net} count"}
      - as: total
        title: Success Roll
        by: owner
        roll: "{2 + abs(net)}D6{'kh2' if net > 0 else 'kl2' if net < 0 else ''}"
      - {when: risky and total <= 6, log: "The roll was Risky, so the activation ends"}
    outcomes:
      failure: {title: Failure, when: total <= 6}
      success: {title: Success, when: total <= 11}
      critical:
        title: Critical
        text: "Critical: an attack gets +1 INJURY DICE, or +2 with a CRITICAL weapon"
    apply:
      - set:
          unit.blood: max(0, unit.blood - blood)
          unit.infection: max(0, unit.infection - infection)
          unit.blessing: max(0, unit.blessing - blessing)

  injury:
    title: Injury Roll
    key: i
    aka: [armour, armor, bloodbath, wound, damage, броня, кровавая баня, травма, урон]
    text: |
      The victim's opponent rolls. +INJURY DICE and -INJURY DICE work as in a Success Roll. Then add the flat modifiers, armour among them; together they cannot go below -3.
      1 or less: no effect. 2-6: a minor hit, 1 blood marker. 7-8: Down and 1 blood marker, or 2 if it was Down already. 9 or more: Out of Action.
      +1 INJURY DICE for melee against a model that is Down, and for each 3" of a fall. FIRE, GAS and SHRAPNEL add a blood marker whatever the roll. TOUGH turns the first Out of Action into Down.
      A Bloodbath spends 6 of the target's blood markers, or 3 if it is Down, to add up three dice. DEADLY also keeps three dice, or four in a Bloodbath.
      Infection markers are spent like blood markers, and the two can be mixed. A GOLEM is Down rather than Out of Action unless the roll is a Bloodbath, and gains no marker from GAS.
    unit:
      text: Which model is hit?
      label: "{item} ({item.side}; blood {item.blood}, blessing {item.blessing})"
    inputs:
      dice:
        text: INJURY DICE (negative for fewer)
        min: -12
        max: 12
        default: (offered_dice or 0) + keyword(unit, 'Chest Wound') + 2 * keyword(unit, 'Easy Prey')
      offered-dice: {text: INJURY DICE (negative for fewer), when: no}  # a scenario's default for the line above
      modifier: {text: Armour and other modifiers, min: -12, max: 12, default: "0 if ignore_armour else stat(unit, 'Armour')"}
      ignore-armour: {text: IGNORE ARMOUR, kind: yes-no, when: no}  # a scenario's default for the line above
      blood: {text: Blood markers spent (+1 each), max: 6}
      infection: {text: Infection spent (+1 each), max: 6}
      blessing: {text: Blessings spent (-1 each), max: 6}
      bloodbath: {text: Bloodbath, kind: yes-no}
      deadly: {text: The weapon is DEADLY, kind: yes-no}
      infects: {text: It gives INFECTION MARKERS, kind: yes-no}
      fire: {text: "FIRE, GAS or SHRAPNEL", kind: yes-no}
      negated: {text: The target NEGATES the keyword, kind: yes-no, when: fire}  # only where a scenario gives it
      down: {text: The target is already Down, kind: yes-no, of-unit: unit.state == 'down'}
      tough: {text: TOUGH and not yet used, kind: yes-no, of-unit: "keyword(unit, 'tough') and not unit.tough_spent"}
      golem: {text: The target is a GOLEM, kind: yes-no, of-unit: "keyword(unit, 'golem') or mentions(unit.type, tables.known_as.golem)"}
      undying: {text: It cannot die yet, kind: yes-no, when: "keyword(unit, 'undying-beast')", of-unit: "keyword(unit, 'undying-beast')"}
    do: &injury-roll
      - set:
          net: dice + blood + infection - blessing
          kept: 2 + bloodbath + deadly
          flat: max(-3, modifier)
          bath_cost: bloodbath * (3 if down else 6)
          endures: undying or (not bloodbath if golem else tough)
      - {when: bloodbath, log: "A Bloodbath spends {bath_cost} blood or infection markers, and {kept} dice are added up"}
      - {when: net > 0, log: "+{net} INJURY DICE: the best {kept} of {kept + net} count"}
      - {when: net < 0, log: "{net} INJURY DICE: the worst {kept} of {kept - net} count"}
      - {when: modifier < flat, log: "Modifiers of {modifier} are held at -3"}
      - as: total
        title: Injury Roll
        by: owner and owner.enemies
        roll: "{kept + abs(net)}D6{'kh' if net > 0 else 'kl' if net < 0 else ''}{kept if net else ''}+{flat}"
      - {when: endures and total >= 9 and not golem and not undying, log: TOUGH turns Out of Action into Down}
      - {when: endures and total >= 9 and golem, log: Only a Bloodbath puts a GOLEM Out of Action}
      - set:
          gained: (fire and not negated) + (total >= 2) + (down and total >= 7)
          gain: tables.marker_gains['infection' if infects else 'blood'][gained]
    outcomes:
      no-effect: &no-effect {title: No effect, when: total <= 1, text: "No effect: {gain}"}
      minor: &minor {title: Minor hit, when: total <= 6, text: "Minor hit: {gain}"}
      down: &down {title: Down, when: total <= 8 or endures, text: "Down: {gain}"}
      out: &out {title: Out of Action, text: The model is Out of Action}
    apply: &take-injury
      # A Bloodbath is paid in blood first, and in infection for the rest.
      - set:
          state_before: unit.state
          blood_left: max(0, unit.blood - blood) - bath_cost
          infection_left: max(0, unit.infection - infection + min(0, blood_left))
          unit.blood: 0 if outcome == 'out' else min(6, max(0, blood_left) + (0 if infects else gained))
          unit.infection: 0 if outcome == 'out' else min(6, infection_left + (gained if infects else 0))
          unit.blessing: 0 if outcome == 'out' else max(0, unit.blessing - blessing)
          unit.tough_spent: unit.tough_spent or (tough and total >= 9)
      - {when: "outcome in ['down', 'out']", mark: unit, state: "{outcome}"}
      - {when: unit.state != state_before, log: "{unit} is now {unit.state_title}"}
      - {when: "outcome != 'out'", log: "{unit} has {unit.blood} {unit.blood:blood marker|blood markers}"}
      - {when: unit.infection, log: "{unit} has {unit.infection} {unit.infection:infection marker|infection markers}"}
      - {when: not unit.side, use: neutral-is-hit}

  morale:
    title: Morale Check
    aka: [shaken, flee, leader, мораль, бегство, лидер]
    text: |
      A warband checks at the end of a turn when half its fielded models, rounded up, are Down or Out of Action. It is a Success Roll, with +1 DICE if the leader is on the table and not Down.
      A warband that fails either flees or becomes Shaken, which makes all its Success Rolls Risky. It must then check next turn whatever its losses: a pass steadies it, and a failure makes it flee.
      In a game the app asks for this check itself at the end of the turn, and applies it there.
    inputs:
      models: {text: Models fielded, min: 1, max: 200, default: 10}
      lost: {text: Down or Out of Action, max: 200, default: 5}
      leader: {text: The leader is standing, kind: yes-no}
      shaken: {text: Already Shaken, kind: yes-no}
      dice: {text: Other DICE (negative for fewer), min: -6, max: 6}
      shrines: {text: Field Shrines (3 models each), max: 3}
      banner: {text: A Great Banner is on the table, kind: yes-no}
    do:
      - set: {size: models + 3 * shrines, due: shaken or lost >= ceil(size / 2), net: dice + leader}
      - log: "A force of {size} checks at {ceil(size / 2)} Down or Out of Action; it has {lost}"
      - when: due and not banner
        as: total
        title: Morale Check
        roll: "{2 + abs(net)}D6{'kh2' if net > 0 else 'kl2' if net < 0 else ''}"
    outcomes:
      no-check: {title: No check is due, when: not due}
      pass: {title: Passed, when: banner or total >= 7}
      shaken: {title: Shaken, when: not shaken, text: "Failed: flee, or fight on Shaken"}
      flees: {title: Flees, text: "Failed while Shaken: the warband flees and loses"}

  charge:
    title: Charging
    aka: [move, distance, атака, натиск, дистанция]
    text: |
      Pick a target within 12", roll a D6 and move up to your Movement plus that many inches towards it. The move is 12" at most, and it ends in melee within 1" of the target.
      A model with HEAVY kit rolls no die. One that stood up in this activation halves both its Movement and the roll.
      A model cannot both Shoot and Charge in one activation, unless its weapon is ASSAULT.
    unit: {text: Which model charges?}
    inputs:
      move: {text: Movement, kind: decimal, max: 30, default: "stat(unit, 'Movement', 6)"}
      distance: {text: Inches to cover (the gap less 1), kind: decimal, max: 100, default: 9}
      dice: {text: "Dice, of which the best counts", max: 3, default: "1 + keyword(unit, 'Incoming')"}
      heavy:
        text: It has HEAVY kit
        kind: yes-no
        of-unit: any(keyword(arm, 'heavy') for arm in unit.weapons) and not keyword(unit, 'strong')
      stood-up: {text: It stood up in this activation, kind: yes-no}
    do:
      - set: {declared: distance + 1 <= 12, extra: 0}
      - {when: declared and dice and not heavy, as: extra, title: Charging, by: owner, roll: "{dice}D6{'kh1' if dice > 1 else ''}"}
      - set: {full: (move + extra) / 2 if stood_up else move + extra, reach: "min(12, full)"}
      - if: declared
        then:
          - {when: heavy, log: HEAVY kit gives no Charge Bonus}
          - {when: stood_up, log: "Standing up halves {move + extra}\" to {full}\""}
          - {when: full > 12, log: A charge moves 12" at most}
          - log: "Movement {move} and bonus {extra}: {reach}\" against {distance}\""
        else: {log: "{distance}\" to cover is a gap of {distance + 1}\""}
    outcomes:
      reaches: {title: Reaches, when: declared and reach >= distance, text: The charge reaches its target}
      fails: {title: Falls short, text: "{tables.failed_charges['short' if declared else 'too-far']}"}

  markers:
    title: Blood and blessing markers
    aka: [blood, blessing, infection, кровь, благословение, заражение, инфекция]
    text: |
      A model holds up to 6 of each.
      The opponent spends its blood markers: one gives its Success Roll -1 DICE, or an Injury Roll against it +1 INJURY DICE. Six pay for a Bloodbath, or three if it is Down.
      Its owner spends its blessing markers: one gives its Success Roll +1 DICE, or an Injury Roll against it -1 INJURY DICE.
      It can also hold up to 6 infection markers, which are spent like blood markers and can be mixed with them. A model that has any gains one more as it activates.
      What removes blood markers does not remove infection markers. A GOLEM's owner cannot remove its blood markers.
    unit:
      text: Whose markers?
      label: "{item} ({item.side}; blood {item.blood}, blessing {item.blessing})"
    inputs:
      add-blood: {text: Blood gained (minus if spent), min: -6, max: 12}
      add-blessing: {text: Blessings gained (minus if spent), min: -6, max: 12}
      add-infection: {text: Infection gained (minus if spent), min: -6, max: 12}
      blood: {text: Blood markers before, max: 6, of-unit: unit.blood}
      blessing: {text: Blessing markers before, max: 6, of-unit: unit.blessing}
      infection: {text: Infection markers before, max: 6, of-unit: unit.infection}
      down: {text: The model is Down, kind: yes-no, of-unit: unit.state == 'down'}
    do:
      - set:
          blood_now: max(0, min(6, blood + add_blood))
          blessing_now: max(0, min(6, blessing + add_blessing))
          infection_now: max(0, min(6, infection + add_infection))
      - when: max(blood + add_blood, blessing + add_blessing, infection + add_infection) > 6
        log: Markers past the sixth are lost
      - {when: infection or infection_now, log: "Infection markers: {infection_now}"}
      - {when: blood_now + infection_now >= (3 if down else 6), log: There are enough markers for a Bloodbath}
    result: [blood_now, blessing_now]
    answer: "Blood {blood_now}, blessing {blessing_now}"
    apply:
      - set: {unit.blood: blood_now, unit.blessing: blessing_now, unit.infection: infection_now}

  shoot:
    title: Shoot
    aka: [ranged attack, стрельба, выстрел]
    text: |
      Make a Success Roll with the model's Ranged DICE and its weapon's. On 7 or more, make an Injury Roll for the target. A 12 adds 1 INJURY DICE, or 2 with a CRITICAL weapon.
      The form starts from both cards: the profiles, the weapon's keywords, and the skills and injuries that always count. Add any ability yourself. The target's markers are spent only if it is hit.
      When you shoot into a melee, first roll a D6: on 1-3 the target is your own model. For that model, and for others under a BLAST, use the Injury Roll helper.
    unit:
      text: Which model shoots?
      from: >-
        [model for model in units + all_neutrals if (model.state in ['standing', 'down'] or model.guessed)
        and stat_text(model, 'Ranged') not in tables.cannot
        and (not model.weapons or any(stat(arm, tables.range) or not mentions(stat_text(arm, tables.range), tables.melee_ranges)
        for arm in model.weapons))]
    weapons: "[arm for arm in unit.weapons if stat(arm, tables.range) or not mentions(stat_text(arm, tables.range), tables.melee_ranges)]"
    target: &target
      text: Who is the target?
      label: "{item}{' ●' if item.blood else ''}{item.blood or ''} {item.state_title if item.state == 'down' else ''}"
    inputs:
      hit-dice:
        text: DICE to hit, model and weapon
        min: -12
        max: 12
        default: >-
          stat(unit, 'Ranged') + keyword(weapon, 'dice')
          + keyword(unit, 'Ranged Proficiency') - keyword(unit, 'Lost an Eye') - keyword(target, 'Dodge')
          + 2 * keyword(target, 'Easy Prey')
      cover: {text: Cover (-1), kind: yes-no, when: "not (keyword(weapon, 'ignore-cover') or keyword(unit, 'Hunter'))"}
      long-range:
        text: Over half range (-1)
        kind: yes-no
        when: not (keyword(weapon, 'ignore-long-range') or keyword(unit, 'Sharp Eyes'))
      higher: {text: 3" or more higher (+1), kind: yes-no}
      own-down: &own-down {text: The attacker is Down (-1), kind: yes-no, when: "unit and unit.state == 'down'", of-unit: "unit.state == 'down'"}
      own-blood: &own-blood {text: Spend attacker's blood (-1), max: unit.blood if unit else 6, when: not unit or unit.blood}
      own-infection: &own-infection {text: Spend attacker's infection (-1), max: unit.infection if unit else 6, when: not unit or unit.infection}
      own-blessing: &own-blessing {text: Spend attacker's blessing (+1), max: unit.blessing if unit else 6, when: not unit or unit.blessing}
      dice:
        text: INJURY DICE
        min: -12
        max: 12
        default: >-
          keyword(weapon, 'injury-dice') + keyword(target, 'Chest Wound') + 2 * keyword(target, 'Easy Prey')
          - (keyword(target, 'Dragon Scales') and any(keyword(weapon, word) for word in list(tables.burning)))
      modifier: &modifier
        text: Armour and other modifiers
        min: -12
        max: 12
        default: keyword(weapon, 'injury-modifier') + (0 if keyword(weapon, 'ignore-armour') else stat(target, 'Armour'))
      blood: &blood {text: Spend target's blood (+1), max: target.blood if target else 6, when: not target or target.blood}
      infection: &infection {text: Spend target's infection (+1), max: target.infection if target else 6, when: not target or target.infection}
      blessing: &blessing {text: Spend target's blessing (-1), max: target.blessing if target else 6, when: not target or target.blessing}
      bloodbath: &bloodbath {text: Bloodbath, kind: yes-no}
      down: &target-down {text: The target is already Down, kind: yes-no, default: "target and target.state == 'down'"}
      tough: &tough {text: TOUGH and not yet used, kind: yes-no, default: "keyword(target, 'tough') and not target.tough_spent"}
      critical: &critical {text: The weapon is CRITICAL, kind: yes-no, default: "keyword(weapon, 'critical')"}
      deadly: &deadly {text: The weapon is DEADLY, kind: yes-no, default: "keyword(weapon, 'deadly')"}
      fire: &fire
        text: FIRE, GAS or SHRAPNEL
        kind: yes-no
        default: >-
          any(keyword(weapon, word) and not keyword(target, tables.burning[word]) and not (word == 'gas' and keyword(target, 'golem'))
          for word in list(tables.burning))
      infects: &infects {text: It gives INFECTION MARKERS, kind: yes-no, default: "keyword(weapon, 'infection-markers')"}
      golem: &golem
        text: The target is a GOLEM
        kind: yes-no
        when: not target or keyword(target, 'golem') or mentions(target.type, tables.known_as.golem)
        default: target and (keyword(target, 'golem') or mentions(target.type, tables.known_as.golem))
      undying: &undying
        text: It cannot die yet
        kind: yes-no
        when: keyword(target, 'undying-beast')
        default: keyword(target, 'undying-beast')
      automatic: {text: It hits with no roll, kind: yes-no}
    do:
      - set:
          edge: >-
            hit_dice - cover - long_range * (1 + keyword(target, 'Shadow Walker'))
            + higher * (1 + keyword(unit, "Sniper's Nest"))
          negated: no
      - &hit-roll
        if: automatic
        then: {set: {hit: 7, own_blood: 0, own_infection: 0, own_blessing: 0}}
        else:
          - set: {edge: edge - own_down - own_blood - own_infection + own_blessing}
          - {when: edge > 0, log: "+{edge} DICE: the best two of {2 + edge} count"}
          - {when: edge < 0, log: "{edge} DICE: the worst two of {2 - edge} count"}
          - as: hit
            title: Success Roll
            text: Roll to hit. You need 7 or more.
            by: owner
            roll: "{2 + abs(edge)}D6{'kh2' if edge > 0 else 'kl2' if edge < 0 else ''}"
          - when: hit <= 6 and (keyword(weapon, 'risky') or keyword(unit, 'Severe Nerve Damage') or (owner and owner.shaken))
            log: The roll was Risky, so the activation ends
          - if: hit == 12
            then: [{set: {dice: dice + 1 + critical}}, {log: "A critical hit: +{1 + critical} INJURY DICE"}]
      # In the Injury Roll's steps, `owner` is the side of the model that is hit.
      - &then-injury {when: hit >= 7, for-each: "[target and target.side]", as: owner, do: *injury-roll}
    outcomes: &attack-outcomes
      miss: {title: Miss, when: hit <= 6}
      no-effect: *no-effect
      minor: *minor
      down: *down
      out: *out
    apply: &apply-attack
      - set:
          unit.blood: max(0, unit.blood - own_blood)
          unit.infection: max(0, unit.infection - own_infection)
          unit.blessing: max(0, unit.blessing - own_blessing)
      - {when: "outcome != 'miss'", for-each: "[target]", as: unit, do: *take-injury}
      - {when: "outcome == 'out'", mark: target, state: out, felled-by: unit}

  fight:
    title: Fight
    aka: [melee attack, ближний бой, рукопашная, удар]
    text: |
      Make a Success Roll with the model's Melee DICE and its weapon's. On 7 or more, make an Injury Roll for the target, with +1 INJURY DICE if it is Down. A 12 adds 1 INJURY DICE, or 2 with a CRITICAL weapon.
      The form starts from both cards: the profiles, the weapon's keywords, and the skills and injuries that always count. Add any ability yourself. The target's markers are spent only if it is hit.
    unit: {text: Which model fights?}
    weapons: "[arm for arm in unit.weapons if not stat(arm, tables.range) or mentions(stat_text(arm, tables.range), tables.melee_ranges)]"
    target: *target
    inputs:
      hit-dice:
        text: DICE to hit, model and weapon
        min: -12
        max: 12
        default: >-
          stat(unit, 'Melee') + keyword(weapon, 'dice') + keyword(unit, 'Melee Proficiency')
          - keyword(target, 'Parry') + 2 * keyword(target, 'Easy Prey')
      fear:
        text: The target causes FEAR (-1)
        kind: yes-no
        default: keyword(target, 'fear') and not (keyword(unit, 'negate-fear') or keyword(unit, 'Hardened'))
      off-hand: {text: Off hand (-1), kind: yes-no}
      obstacle: {text: Defended obstacle (-1), kind: yes-no}
      diving: {text: Diving charge (+1), kind: yes-no}
      own-down: *own-down
      own-blood: *own-blood
      own-infection: *own-infection
      own-blessing: *own-blessing
      dice:
        text: INJURY DICE
        min: -12
        max: 12
        default: >-
          keyword(weapon, 'injury-dice') + keyword(unit, 'Strength of Samson')
          + keyword(target, 'Chest Wound') + 2 * keyword(target, 'Easy Prey')
          - (keyword(target, 'Dragon Scales') and any(keyword(weapon, word) for word in list(tables.burning)))
      modifier: *modifier
      blood: *blood
      infection: *infection
      blessing: *blessing
      bloodbath: *bloodbath
      down: *target-down
      tough: *tough
      critical: *critical
      deadly: *deadly
      fire: *fire
      infects: *infects
      golem: *golem
      undying: *undying
    do:
      - set: {edge: hit_dice - fear - off_hand - obstacle + diving, dice: dice + down, automatic: no, negated: no}
      - {when: down, log: "Melee against a model that is Down: +1 INJURY DICE"}
      - *hit-roll
      - *then-injury
    outcomes: *attack-outcomes
    apply: *apply-attack
