# Advancements: two tables, a roll on each, and one skill kept. A total with no row offers the patron's skills.
roll-tables:
  melee:
    title: Melee & Strength
    kind: skill
    rows:
      stand-firm: {on: 3, title: Stand Firm, text: its first Down is a minor hit instead}
      parry: {on: 4, title: Parry, text: melee attacks on it have -1 DICE}
      close-quarters-combat: {on: 5, title: Close Quarters Combat, text: +1 DICE and +1 INJURY DICE while it touches terrain}
      relentless-charge: {on: 6, title: Relentless Charge, text: +1 DICE in melee after a charge}
      melee-proficiency: {on: 7, title: Melee Proficiency, text: +1 DICE in melee}
      strength-of-samson: {on: 8, title: Strength of Samson, text: "STRONG, and +1 INJURY DICE"}
      hard-as-nails: {on: 9, title: Hard as Nails, text: its first Down has no effect}
      surgical-strike: {on: 10, title: Surgical Strike, text: one melee injury each activation ignores armour}
      champion: {on: 11, title: Champion, text: "CLEAVE 2, with -1 DICE on the second blow"}
  ranged:
    title: Ranged
    kind: skill
    rows:
      hunter: {on: 3, title: Hunter, text: its shots ignore cover}
      gunslinger: {on: 4, title: Gunslinger, text: "fires two pistols, with ASSAULT and no off-hand penalty"}
      far-shot: {on: 5, title: Far Shot, text: '+6" for pistols, rifles, jezzails and arquebuses'}
      sharp-eyes: {on: 6, title: Sharp Eyes, text: no penalty for long range}
      ranged-proficiency: {on: 7, title: Ranged Proficiency, text: +1 DICE when it shoots}
      snipers-nest: {on: 8, title: Sniper's Nest, text: shooting from above gives +2 DICE}
      point-blank: {on: 9, title: Point Blank, text: may use a ranged weapon in melee}
      hip-shot: {on: 10, title: Hip Shot, text: its ranged weapons have ASSAULT}
      headshot: {on: 11, title: Headshot, text: its critical shots ignore armour}
  stealth:
    title: Stealth & Speed
    kind: skill
    rows:
      sixth-sense: {on: 3, title: Sixth Sense, text: Down is a minor hit while it has no blood markers}
      assassinate: {on: 4, title: Assassinate, text: +1 DICE against models that have not yet activated}
      shadow-walker: {on: 5, title: Shadow Walker, text: long-range shots at it have -2 DICE}
      athletic: {on: 6, title: Athletic, text: "+1 DICE to climb, jump and dive; -1 INJURY DICE in a fall"}
      sprinter: {on: 7, title: Sprinter, text: +1 DICE to Dash}
      disengage: {on: 8, title: Disengage, text: retreats without being attacked}
      incoming: {on: 9, title: Incoming, text: rolls two charge dice and keeps the better}
      nimble: {on: 10, title: Nimble, text: keeps its full move when it stands up}
      dodge: {on: 11, title: Dodge, text: shots at it have -1 DICE}
  wildcard:
    title: Wildcard
    kind: skill
    rows:
      war-luck: {on: 3, title: War-Luck, text: can bear one more scar, values: {extra-scars: 1}}
      tis-but-a-scratch: {on: 4, title: "'Tis But a Scratch", text: may re-roll its trauma, values: {trauma-rerolls: 1}}
      bad-company: {on: 5, title: Bad Company, text: does not count as ELITE when others are promoted}
      scavenger: {on: 6, title: Scavenger, text: one more exploration die, values: {exploration-dice: 1}}
      skill-expertise: {on: 7, title: Skill & Expertise, text: +1 DICE on one chosen action other than Fight or Shoot}
      show-off: {on: 8, title: Show Off, text: one more promotion die, values: {promotion-dice: 1}}
      friends-in-high-places: {on: 9, title: Friends In High Places, text: one more exploration re-roll, values: {exploration-rerolls: 1}}
      glory-hound: {on: 10, title: Glory Hound, text: 1 Glory if it ends a game on the table, at: {ends-on-the-table: {gain: {glory: 1}}}}
      war-stories: {on: 11, title: War Stories, text: the other ELITE gain 1 more XP, values: {one-per-warband: yes}}

traits:
  temporal-lord:
    kind: patron
    title: Temporal Lord
    values: {factions: [antioch]}
    choices:
      armour-equipment-procurement: {kind: skill, title: Armour & Equipment Procurement, text: 5 ducats off such items costing 15 or more, values: {one-per-warband: yes}}
      melee-weapon-procurement: {kind: skill, title: Melee Weapon Procurement, text: 5 ducats off such weapons costing 10 or more, values: {one-per-warband: yes}}
      ranged-weapon-procurement: {kind: skill, title: Ranged Weapon Procurement, text: 5 ducats off such weapons costing 20 or more, values: {one-per-warband: yes}}
      mendelist-chemicals: {kind: skill, title: Mendelist Chemicals, text: its blood markers add no INJURY DICE against it}
      sniper-school: {kind: skill, title: Sniper School, text: its shots need 1 blood marker fewer for a Bloodbath}
      special-assault-training: {kind: skill, title: Special Assault Training, text: its blows need 1 blood marker fewer for a Bloodbath}
  warrior-saint:
    kind: patron
    title: Warrior Saint
    values: {factions: [antioch, pilgrims]}
    choices:
      blessings-of-the-warrior-saint: {kind: skill, title: Blessings of the Warrior Saint, text: BLESSED D3}
      david-and-goliath: {kind: skill, title: David and Goliath, text: +1 DICE in melee against bases of 40 mm or more}
      dragonslayer: {kind: skill, title: Dragonslayer, text: turns one die of each melee injury to a 6}
      endure-the-suffering: {kind: skill, title: Endure the Suffering, text: can bear one more scar, values: {extra-scars: 1}}
      on-your-knees: {kind: skill, title: On your Knees!, text: enemies within 1" cannot stand up}
      warriors-prayer: {kind: skill, title: Warrior's Prayer, text: "a risky action gives FEAR for the turn, and removes a blood marker"}
  learned-saint:
    kind: patron
    title: Learned Saint
    values: {factions: [antioch, pilgrims]}
    choices:
      favoured-by-god: {kind: skill, title: Favoured by God, text: 1 Glory if it ends a game on the table, at: {ends-on-the-table: {gain: {glory: 1}}}}
      healing-arts: {kind: skill, title: Healing Arts, text: may re-roll its trauma, values: {trauma-rerolls: 1}}
      knowledge-of-sciences: {kind: skill, title: Knowledge of Sciences, text: the warband may have one more of a limited item, values: {one-per-warband: yes}}
      logistical-skills: {kind: skill, title: Logistical Skills, text: the warband may have one more of each limited kind of troops, values: {one-per-warband: yes}}
      pennies-from-heaven: {kind: skill, title: Pennies from Heaven, text: D6x5 ducats if it ends a game on the table, at: {ends-on-the-table: {use: alms}}}
      walk-with-god: {kind: skill, title: Walk with God, text: "learns any skill from a table, or an exploration skill", use: learn-any-of,
        with: {skills: "[s for s in of_kind('skill') if s.on] + of_kind('exploration-skills')"}}
  infernal-noble:
    kind: patron
    title: Infernal Noble
    values: {factions: [heretic, court]}
    choices:
      thirty-pieces-of-silver: {kind: skill, title: 30 Pieces of Silver, text: D6x5 ducats if it ends a game on the table, at: {ends-on-the-table: {use: alms}}}
      blessed-murder: {kind: skill, title: Blessed Murder, text: a blessing for each enemy that it puts out in melee}
      blood-sacrifice: {kind: skill, title: Blood Sacrifice, text: an action passes one of its blood markers to a model within 6"}
      hellfire: {kind: skill, title: Hellfire, text: a risky action burns every model on a line to a friend within 18"}
      lash-of-acheron: {kind: skill, title: Lash of Acheron, text: 'a risky action injures an enemy within 6", ignoring armour'}
      sadistic: {kind: skill, title: Sadistic, text: +1 DICE and +1 INJURY DICE in melee against the Down}
  sublime-gate:
    kind: patron
    title: Sublime Gate
    values: {factions: [sultanate]}
    choices:
      gures: {kind: skill, title: Güreş, text: +1 DICE and +1 INJURY DICE in melee against the Down; no penalty while it is Down}
      imported-wares: {kind: skill, title: Imported Wares, text: may buy one weapon or armour of New Antioch}
      janissary-training: {kind: skill, title: Janissary Training, text: "+1 DICE in melee if it charges first, and no off-hand penalty"}
      rightly-guided: {kind: skill, title: Rightly Guided, text: "in each game, is immune to one special action of the enemy"}
      sultans-favour: {kind: skill, title: Sultan's Favour, text: the warband may have one more of each limited kind of troops, values: {one-per-warband: yes}}
      sword-of-allah: {kind: skill, title: Sword of Allah, text: learns any Melee & Strength skill, use: learn-any-of, with: {skills: rows_of('melee')}}
  order-of-the-fly:
    kind: patron
    title: The Order of the Fly
    aka: [Order of the Fly]
    values: {factions: [grail]}
    choices:
      cockroach-vitality: {kind: skill, title: Cockroach Vitality, text: its blood markers add no INJURY DICE to attacks on it}
      deceit-of-beelzebub: {kind: skill, title: Deceit of Beelzebub, text: a risky action swaps its place with an enemy within 8"}
      eyes-of-the-fly: {kind: skill, title: Eyes of the Fly, text: ignores cover and long range}
      grail-plague: {kind: skill, title: Grail Plague, text: infects one enemy as each game begins}
      knight-of-the-flies: {kind: skill, title: Knight of the Flies, text: shots at it have -1 DICE}
      wings-of-the-fly: {kind: skill, title: Wings of the Fly, text: FLYING}
  mammon:
    kind: patron
    title: Mammon
    values: {factions: [heretic, court]}
    when: "not holds(warband, 'court') or any(mentions(name, ['Greed', 'Алчн', 'Жадн']) for name in [warband.faction, warband.variant])"
    choices:
      aureate-skin: {kind: skill, title: Aureate Skin, text: 5 ducats for each blood marker that it receives, at: {took-part: {use: sell-blood}}}
      crooked-dice: {kind: skill, title: Crooked Dice, text: "once a game, re-rolls one whole Success Roll or Injury Roll"}
      eternal-debt: {kind: skill, title: Eternal Debt, text: the warband's Wretched always recover}
      money-can-buy-anything: {kind: skill, title: Money Can Buy Anything, text: the warband may have one more of a limited item, values: {one-per-warband: yes}}
      plutocracy: {kind: skill, title: Plutocracy, text: "forms a fireteam with one of the troops, and their joint rolls are never Risky"}
      unsecured-loan: {kind: skill, title: Unsecured Loan, text: 100 ducats at once, gain: {ducats: 100}}
  antipope:
    kind: patron
    title: The Antipope of Avignon
    aka: [Antipope]
    values: {factions: [grail]}
    choices:
      beelzebubs-wisdom: {kind: skill, title: Beelzebub's Wisdom, text: enemies that charge it get no Charge Bonus}
      eye-of-beelzebub: {kind: skill, title: Eye of Beelzebub, text: an action forces an enemy within 24" out of cover}
      feast-on-disease: {kind: skill, title: Feast on Disease, text: a Bloodbath in melee costs 1 marker fewer against the infected}
      infect-the-mind: {kind: skill, title: Infect the Mind, text: moves one enemy 6" as each game begins}
      silvered-tongue: {kind: skill, title: Silvered Tongue, text: an action makes an enemy within 1" strike itself}
      swine-hybrid: {kind: skill, title: Swine Hybrid, text: moves 2" further}

tables:
  advancement-marks: [2, 4, 7, 10, 14, 18]
  skill-tables: [melee, ranged, stealth, wildcard]

procedures:
  advancements:
    for-each: {is: elite, where: model.experience > model.advanced}
    do:
      - for-each: from_to(1, advancements_due(tables.advancement_marks, model.advanced, model.experience, count(model.skills)))
        do: {use: advancement}
      - set: {model.advanced: model.experience}

  advancement:
    - id: skill-tables
      title: "Advancement: {model}"
      text: "{model} has {model.experience} XP and learns a skill. Pick two tables to roll on."
      details: [{text: "Skills so far: {model.skills}", when: model.skills}]
      pick: 2
      from: "[roll_tables[id] for id in tables.skill_tables]"
      skipped: {stop: procedure}
    - set: {offered: []}
    - for-each: skill_tables
      as: table
      do:
        id: skill-roll
        title: "{table}"
        text: Roll for {model}. A 2 or a 12 offers the patron's skills.
        details: [{text: "On offer so far: {offered}", when: offered}]
        roll: 2D6
        then:
          - if: look_up(table, skill_roll)
            # A skill that it cannot learn gives way to the next lower, or else to the next higher.
            then:
              - set: {rolled: "[s for s in rows_of(table)[::-1] if s.on <= skill_roll] + rows_of(table)"}
              - {use: learnable, with: {skills: rolled}}
              - set: {offered: "distinct(offered + learnable[:1])"}
            else:
              - use: know-patron
              - {use: learnable, with: {skills: "choices(own_patron) if own_patron else []"}}
              - set: {offered: distinct(offered + learnable)}
    - {id: skill, title: "Advancement: {model}", text: "Which skill does {model} learn?", pick: one, numbered: yes,
       from: offered, label: "{item}: {item.text}", then: {give: "{skill}"}}

  learn-any-of:
    takes: [model, skills]
    do:
      - {use: learnable, with: {skills: skills}}
      - {id: any-skill, title: "{model}", text: "Which skill does {model} learn?", pick: one, numbered: yes,
         from: learnable, label: "{item}: {item.text}", then: {give: "{any_skill}", kind: skill}}

  # Leaves `learnable`.
  learnable:
    takes: [model, skills]
    do: {set: {learnable: "[s for s in skills if not holds(warband if s.one_per_warband else model, s)]"}}

  # Leaves `own_patron`.
  know-patron:
    - set: {own_patron: "first([t for t in traits_of(warband) if t.kind == 'patron'])"}
    - {when: own_patron, stop: procedure}
    - use: know-faction
    - {id: patron, as: own-patron, title: Patron, text: "Who is this warband's patron?", pick: one,
       from: "[p for p in of_kind('patron') if not own_faction or own_faction in p.factions]", then: {give: "{own_patron}"}}

  sell-blood:
    - set: {blood_markers: "get(get(model.battle, 'received'), 'blood') if deeds_known else none"}
    - {id: blood-markers, when: blood_markers == none, title: Aureate Skin,
       text: "How many blood markers did {model} receive? Each is worth 5 ducats.", number: {max: 99}}
    - gain: {ducats: 5 * blood_markers}
