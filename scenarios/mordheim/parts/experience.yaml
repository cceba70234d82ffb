# Experience, and the advances that it brings.
tables:
  advance-at:
    hero: [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]
    henchman: [2, 5, 9, 14]

  # A warrior whose type mentions one of these gains no experience. Tag any other such warrior `animal`.
  never-learn: [Warhound, Wardog, Zombie, Dire Wol, Giant Rat, Rat Ogre, Боевой пёс, Боевые псы, Гончая, Зомби, Лютый волк, Гигантская крыса, Крысоогр]

  # The most that each people can reach. A warrior is of the first that his type mentions, or else his warband's type.
  peoples:
    vampire: {title: Vampire, types: [Vampire, Вампир], warbands: [], M: 6, WS: 8, BS: 6, S: 7, T: 6, W: 4, I: 9, A: 4, Ld: 10}
    possessed: {title: Possessed, types: [Possessed, Одержимый], warbands: [], M: 6, WS: 8, BS: 0, S: 6, T: 6, W: 4, I: 7, A: 5, Ld: 10}
    ghoul: {title: Ghoul, types: [Ghoul, Упыр], warbands: [], M: 5, WS: 5, BS: 2, S: 4, T: 5, W: 3, I: 5, A: 5, Ld: 7}
    ogre: {title: Ogre, types: [Ogre, Огр-телохранитель], warbands: [], M: 6, WS: 6, BS: 5, S: 5, T: 5, W: 5, I: 6, A: 5, Ld: 9}
    halfling: {title: Halfling, types: [Halfling, Полурослик], warbands: [Halfling, Полурослик], M: 4, WS: 5, BS: 7, S: 3, T: 3, W: 3, I: 9, A: 4, Ld: 10}
    goblin: {title: Goblin, types: [Goblin, Гоблин], warbands: [], M: 4, WS: 5, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 7}
    elf: {title: Elf, types: [Elf, Эльф], warbands: [Elves, Shadow Warriors, Эльф], M: 5, WS: 7, BS: 7, S: 4, T: 4, W: 3, I: 9, A: 4, Ld: 10}
    dwarf: {title: Dwarf, types: [Dwarf, Slayer, Гном], warbands: [Dwarf, Гном], M: 3, WS: 7, BS: 6, S: 4, T: 5, W: 3, I: 5, A: 4, Ld: 10}
    skaven: {title: Skaven, types: [Skaven, Скавен], warbands: [Skaven, Eshin, Скавен], M: 6, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 7, A: 4, Ld: 7}
    orc: {title: Orc, types: [Orc Boy, Orc Boss], warbands: [Orc Mob, Orcs, Орки], M: 4, WS: 6, BS: 6, S: 4, T: 5, W: 3, I: 5, A: 4, Ld: 9}
    human: {title: Human, types: [Human, Человек], warbands: [], M: 4, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 9}

unit-values:
  people: tables.peoples.human
  advanced-to: 0      # the experience up to which he has had his advances
  felled: 0
  carried: 0

roster:
  profile:
    M: {max: model.people.M}
    WS: {max: "model.people.WS + min(1, holds(model, 'training-manual'))"}
    BS: {max: model.people.BS}
    S: {max: model.people.S}
    T: {max: model.people.T}
    W: {max: model.people.W}
    I: {max: model.people.I}
    A: {max: model.people.A}
    Ld: {max: model.people.Ld}

trait-values: {raises: {}}
# Henchmen raise each characteristic only once, so their roster lists these among their skills.
traits:
  M: {kind: skill, title: +1 Movement, values: {raises: {M: 1}}}
  WS: {kind: skill, title: +1 Weapon Skill, values: {raises: {WS: 1}}}
  BS: {kind: skill, title: +1 Ballistic Skill, values: {raises: {BS: 1}}}
  S: {kind: skill, title: +1 Strength, values: {raises: {S: 1}}}
  T: {kind: skill, title: +1 Toughness, values: {raises: {T: 1}}}
  W: {kind: skill, title: +1 Wound, values: {raises: {W: 1}}}
  I: {kind: skill, title: +1 Initiative, values: {raises: {I: 1}}}
  A: {kind: skill, title: +1 Attack, values: {raises: {A: 1}}}
  Ld: {kind: skill, title: +1 Leadership, values: {raises: {Ld: 1}}}

roll-tables:
  # By how far the enemy's rating was above the warband's.
  underdog:
    title: The underdog
    rows:
      one: {on: 51-75, title: 1 more experience each, set: {bonus: 1}}
      two: {on: 76-100, title: 2 more experience each, set: {bonus: 2}}
      three: {on: 101-150, title: 3 more experience each, set: {bonus: 3}}
      four: {on: 151-300, title: 4 more experience each, set: {bonus: 4}}
      five: {on: 301+, title: 5 more experience each, set: {bonus: 5}}

  hero-advance:
    title: "Advance: {model}"
    text: "His {model.experience} experience earns an advance. Maximum profile: {model.people}."
    roll: 2D6
    rows:
      strength: {on: 6, title: Strength or Attacks, use: raise-by-die, with: {low: "'S'", high: "'A'"}}
      fighting: {on: 7, title: Weapon Skill or Ballistic Skill, use: raise, with: {wanted: "['WS', 'BS']"}}
      wits: {on: 8, title: Initiative or Leadership, use: raise-by-die, with: {low: "'I'", high: "'Ld'"}}
      body: {on: 9, title: Wounds or Toughness, use: raise-by-die, with: {low: "'W'", high: "'T'"}}
      skill: {on: other, title: A new skill, use: learn-a-skill}

  group-advance:
    title: "Advance: {model.group or model}"
    text: The whole group gains it. What it has raised before, or cannot raise, is rolled again.
    roll: 2D6
    defaults: {talent-allowed: yes}
    again-if: not any(id in open for id in row.raises)
    rows:
      initiative: {on: 2-4, title: Initiative, values: {raises: {I: 1}}, use: raise-the-group}
      strength: {on: 5, title: Strength, values: {raises: {S: 1}}, use: raise-the-group}
      fighting: {on: 6-7, title: Weapon Skill or Ballistic Skill, values: {raises: {WS: 1, BS: 1}}, use: raise-the-group}
      attacks: {on: 8, title: Attacks, values: {raises: {A: 1}}, use: raise-the-group}
      leadership: {on: 9, title: Leadership, values: {raises: {Ld: 1}}, use: raise-the-group}
      talent:
        on: 10-12
        title: One of them becomes a hero
        again-if: not talent_allowed or count([m for m in models if has(m, 'hero')]) >= 6
        use: promote

procedures:
  note-experience:
    for-each: models
    as: model
    do:
      set:
        model.advanced_to: model.experience
        model.people: >-
          first([p for p in rows(tables.peoples) if mentions(model.type or model.name, p.types)]
          + [p for p in rows(tables.peoples) if mentions(warband.faction, p.warbands) and not has(model, 'hired-sword')],
          tables.peoples.human)

  experience:
    - use: count-kills
    - use: count-wyrdstone
    - set: {bonus: 0}
    - {id: underdog-bonus, when: rating_gap > 0, roll-on: underdog, total: rating_gap}
    - id: hero-experience
      for-each: {played: yes, is: hero}
      as: model
      do: {gain: {experience: "1 + bonus + model.felled + model.carried + (won and has(model, 'leader'))"}}
    - id: group-experience
      for-each: >-
        groups([m for m in models if not (has(m, 'hero') or has(m, 'animal') or mentions(m.type or m.name, tables.never_learn))])
      as: group
      do: {when: any(m.played for m in group), gain: {experience: 1 + bonus + sum(m.carried for m in group)}, to: group}

  # The players are asked only about what the board does not know.
  count-kills:
    - {for-each: models, as: model, do: {set: {model.felled: model.kills}}}
    - id: killers
      when: not any(m.battle for m in models) or get(warband.battle, 'uncredited', 0)
      title: Experience
      text: Which heroes put an enemy Out of Action?
      details:
        - when: any(m.kills for m in models)
          text: "Leave out what the board has credited already, to {[m for m in models if m.kills]}."
      pick: {min: 0}
      from: {played: yes, is: hero}
      then:
        for-each: killers
        as: model
        do:
          - {id: kills, title: "Experience: {model}", text: "How many enemies?", number: {min: 1, max: 30}}
          - set: {model.felled: model.felled + kills}

  count-wyrdstone:
    - {for-each: {fell: no}, as: model, do: {set: {model.carried: "get(model.battle, 'shards', 0)"}}}
    - id: carriers
      when: not any('shards' in get(m.battle, 'received', []) for m in models)
      title: Wyrdstone
      text: Who was carrying wyrdstone counters at the end?
      pick: {min: 0}
      from: {played: yes, fell: no}
      then:
        for-each: carriers
        as: model
        do:
          - {id: counters-carried, title: "Wyrdstone: {model}", text: "How many counters?", number: {min: 1, max: 30}}
          - set: {model.carried: counters_carried}
    - {gain: {shards: sum(m.carried for m in models)}, for: carried from the battle}

  advances:
    - for-each: "[[m] for m in models if has(m, 'hero')] + groups([m for m in models if not has(m, 'hero')])"
      as: band
      do:
        for-each: >-
          [mark for mark in tables.advance_at['hero' if has(band[0], 'hero') else 'henchman']
          if band[0].advanced_to < mark <= band[0].experience]
        do:
          if: has(band[0], 'hero') and count(band) == 1 or has(band[0], 'hired-sword')
          then: {roll-on: hero-advance, for: band}
          else: {use: advance-a-group, with: {group: "[m for m in band if not has(m, 'hero')]"}}
    - {for-each: models, as: model, do: {set: {model.advanced_to: model.experience}}}

  advance-a-group:
    takes: [group]
    defaults: {may-promote: yes}
    do:
      - set:
          members: group
          open: "[id for id in ['WS', 'BS', 'S', 'I', 'A', 'Ld'] if can_gain(group, id) and not holds(group, id)]"
      - {when: group and open, roll-on: group-advance, for: "group[:1]", with: {talent-allowed: may_promote}}

  raise-the-group:
    - {id: group-gain, title: "Advance: {model.group or model}", text: "Which?", pick: one, from: "[traits[id] for id in trait.raises if id in open]"}
    - {when: group_gain, gain: group_gain.raises, to: members}
    - {give: "{group_gain}", to: members}

  promote:
    - {id: talented, title: A new hero, text: "Who is it? Note two of the warband's skill lists for him.", pick: one, from: members, skipped: {stop: procedure}}
    - set: {others: "without(members, talented)", talented.group: "''"}
    - {give: hero, to: talented}
    - {roll-on: hero-advance, for: talented}
    - {use: advance-a-group, with: {group: others, may-promote: no}}

  raise-by-die:
    takes: [model, low, high]
    do:
      - id: which-half
        when: can_gain(model, low) and can_gain(model, high)
        title: "Advance: {model}"
        text: Roll for which.
        roll: D6
        outcomes:
          1-3: {text: "{traits[low]}", gain: "traits[low].raises"}
          4-6: {text: "{traits[high]}", gain: "traits[high].raises"}
        then: {stop: procedure}
      - {use: raise, with: {wanted: "[low, high]"}}

  # One that is at its maximum gives way to the other. If both are, any characteristic will do.
  raise:
    takes: [model, wanted]
    do:
      - set: {possible: "[id for id in list(model.profile) if can_gain(model, id)]"}
      - id: hero-gain
        title: "Advance: {model}"
        text: Which?
        pick: one
        from: "[traits[id] for id in [id for id in wanted if id in possible] or possible]"
        label: "{item} (now {model.profile[item.id]})"
      - {when: hero_gain, gain: hero_gain.raises}
