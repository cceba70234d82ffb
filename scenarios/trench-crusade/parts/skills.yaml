# Advancements: two tables, a roll on each, and one skill kept.
procedures:
  advancements:
    - for-each: "[m for m in band if m.elite and m.experience > m.advanced]"
      as: model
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
      from: rows(tables.skill_tables)
      skipped: {stop: procedure}
    - set:
        offered: []
        barred: "model.skills + ['War Stories' for m in band if times(m.skills, 'War Stories')]"
    - for-each: skill_tables
      as: school
      do:
        id: skill-roll
        title: "{school}"
        text: Roll for {model}. A 2 or a 12 offers the patron's skills.
        details: [{text: "On offer so far: {offered}", when: offered}]
        roll: 2D6
        by: store
        then:
          - set: {gifts: []}
          - {when: skill_roll not in school.skills, use: know-patron}
          - set: {offered: "distinct(offered + skills_rolled(school.skills, skill_roll, barred, gifts))"}
    - id: skill
      title: "Advancement: {model}"
      text: Which skill does {model} learn?
      pick: one
      from: offered
      label: "{item}: {get(item, 'text', tables.patron_skill.text)}"
      then: {when: skill, use: learn}

  # with: model, skill
  learn:
    - set: {model.skills: "model.skills + [skill.title]"}
    - {record: mark, with: {model: model, what: "'skills'", name: skill}}
    - log: "{model} learns {skill}"
    - {use: pay, with: {d: "get(skill, 'ducats', 0)", g: 0, reason: skill.title}}

  # Leaves `gifts`, the skills of the warband's patron.
  know-patron:
    - set: {own_patron: "first([p for p in rows(tables.patrons) if mentions(patron, p.aka)])"}
    - if: not own_patron
      then:
        - use: know-faction
        - id: patron
          as: own-patron
          title: Patron
          text: Who is this warband's patron?
          pick: one
          from: "[p for p in rows(tables.patrons) if not creed or creed in p.factions]"
          skipped: {stop: procedure}
        - set: {patron: own_patron.title}
        - {record: detail, with: {name: tables.terms.patron, value: patron}}
    - set: {gifts: own_patron.skills}

tables:
  advancement-marks: [2, 4, 7, 10, 14, 18]
  patron-skill: {text: a gift of the patron}

  skill-tables:
    melee:
      title: Melee & Strength
      skills:
        3: {title: Stand Firm, text: its first Down is a minor hit instead}
        4: {title: Parry, text: melee attacks on it have -1 DICE}
        5: {title: Close Quarters Combat, text: +1 DICE and +1 INJURY DICE while it touches terrain}
        6: {title: Relentless Charge, text: +1 DICE in melee after a charge}
        7: {title: Melee Proficiency, text: +1 DICE in melee}
        8: {title: Strength of Samson, text: "STRONG, and +1 INJURY DICE"}
        9: {title: Hard as Nails, text: its first Down has no effect}
        10: {title: Surgical Strike, text: one melee injury each activation ignores armour}
        11: {title: Champion, text: "CLEAVE 2, with -1 DICE on the second blow"}
    ranged:
      title: Ranged
      skills:
        3: {title: Hunter, text: its shots ignore cover}
        4: {title: Gunslinger, text: "fires two pistols, with ASSAULT and no off-hand penalty"}
        5: {title: Far Shot, text: '+6" for pistols, rifles, jezzails and arquebuses'}
        6: {title: Sharp Eyes, text: no penalty for long range}
        7: {title: Ranged Proficiency, text: +1 DICE when it shoots}
        8: {title: Sniper's Nest, text: shooting from above gives +2 DICE}
        9: {title: Point Blank, text: may use a ranged weapon in melee}
        10: {title: Hip Shot, text: its ranged weapons have ASSAULT}
        11: {title: Headshot, text: its critical shots ignore armour}
    stealth:
      title: Stealth & Speed
      skills:
        3: {title: Sixth Sense, text: Down is a minor hit while it has no blood markers}
        4: {title: Assassinate, text: +1 DICE against models that have not yet activated}
        5: {title: Shadow Walker, text: long-range shots at it have -2 DICE}
        6: {title: Athletic, text: "+1 DICE to climb, jump and dive; -1 INJURY DICE in a fall"}
        7: {title: Sprinter, text: +1 DICE to Dash}
        8: {title: Disengage, text: retreats without being attacked}
        9: {title: Incoming, text: rolls two charge dice and keeps the better}
        10: {title: Nimble, text: keeps its full move when it stands up}
        11: {title: Dodge, text: shots at it have -1 DICE}
    wildcard:
      title: Wildcard
      skills:
        3: {title: War-Luck, text: can bear one more scar}
        4: {title: "'Tis But a Scratch", text: may re-roll its trauma}
        5: {title: Bad Company, text: does not count as ELITE when others are promoted}
        6: {title: Scavenger, text: one more exploration die}
        7: {title: Skill & Expertise, text: +1 DICE on one chosen action other than Fight or Shoot}
        8: {title: Show Off, text: one more promotion die}
        9: {title: Friends In High Places, text: one more exploration re-roll}
        10: {title: Glory Hound, text: 1 Glory if it ends a game on the table}
        11: {title: War Stories, text: the other ELITE gain 1 more XP}

  patrons:
    temporal-lord:
      title: Temporal Lord
      aka: [Temporal Lord]
      factions: [antioch]
      skills:
        - {title: Armour & Equipment Procurement, text: 5 ducats off such items costing 15 or more}
        - {title: Melee Weapon Procurement, text: 5 ducats off such weapons costing 10 or more}
        - {title: Ranged Weapon Procurement, text: 5 ducats off such weapons costing 20 or more}
        - {title: Mendelist Chemicals}
        - {title: Sniper School}
        - {title: Special Assault Training}
    warrior-saint:
      title: Warrior Saint
      aka: [Warrior Saint]
      factions: [antioch, pilgrims]
      skills:
        - {title: Blessings of the Warrior Saint}
        - {title: David and Goliath}
        - {title: Dragonslayer}
        - {title: Endure the Suffering, text: can bear one more scar}
        - {title: On your Knees!}
        - {title: Warrior's Prayer}
    learned-saint:
      title: Learned Saint
      aka: [Learned Saint]
      factions: [antioch, pilgrims]
      skills:
        - {title: Favoured by God, text: 1 Glory if it ends a game on the table}
        - {title: Healing Arts, text: allows a trauma re-roll}
        - {title: Knowledge of Sciences}
        - {title: Logistical Skills}
        - {title: Pennies from Heaven, text: D6x5 ducats if it ends a game on the table}
        - {title: Walk with God}
    infernal-noble:
      title: Infernal Noble
      aka: [Infernal Noble]
      factions: [heretic, court]
      skills:
        - {title: 30 Pieces of Silver, text: D6x5 ducats if it ends a game on the table}
        - {title: Blessed Murder}
        - {title: Blood Sacrifice}
        - {title: Hellfire}
        - {title: Lash of Acheron}
        - {title: Sadistic}
    sublime-gate:
      title: Sublime Gate
      aka: [Sublime Gate]
      factions: [sultanate]
      skills:
        - {title: Güreş}
        - {title: Imported Wares}
        - {title: Janissary Training}
        - {title: Rightly Guided}
        - {title: Sultan's Favour}
        - {title: Sword of Allah}
    order-of-the-fly:
      title: The Order of the Fly
      aka: [Order of the Fly]
      factions: [grail]
      skills:
        - {title: Cockroach Vitality}
        - {title: Deceit of Beelzebub}
        - {title: Eyes of the Fly}
        - {title: Grail Plague}
        - {title: Knight of the Flies}
        - {title: Wings of the Fly}
    mammon:
      title: Mammon
      aka: [Mammon]
      factions: [heretic, court]
      skills:
        - {title: Aureate Skin, text: 5 ducats for each blood marker that it receives}
        - {title: Crooked Dice}
        - {title: Eternal Debt, text: the warband's Wretched always recover}
        - {title: Money Can Buy Anything}
        - {title: Plutocracy}
        - {title: Unsecured Loan, ducats: 100, text: 100 ducats at once}
    antipope:
      title: The Antipope of Avignon
      aka: [Antipope]
      factions: [grail]
      skills:
        - {title: Beelzebub's Wisdom}
        - {title: Eye of Beelzebub}
        - {title: Feast on Disease}
        - {title: Infect the Mind}
        - {title: Silvered Tongue}
        - {title: Swine Hybrid}
