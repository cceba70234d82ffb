# The five lists of skills. Which of them a hero may use is in his warband's rules.
procedures:
  learn-a-skill:
    id: skill-list
    title: "A new skill: {model}"
    text: From which of his lists?
    choose:
      combat: {text: Combat, use: pick-a-skill, with: {skills: traits.combat}}
      shooting: {text: Shooting, use: pick-a-skill, with: {skills: traits.shooting}}
      academic: {text: Academic, use: pick-a-skill, with: {skills: traits.academic}}
      strength: {text: Strength, use: pick-a-skill, with: {skills: traits.strength}}
      speed: {text: Speed, use: pick-a-skill, with: {skills: traits.speed}}
      other:
        text: A skill of the warband's own, or a spell
        do:
          - {id: special-skill, title: "A new skill: {model}", write: "What is it called?"}
          - {give: "{special_skill}", kind: skill}

  pick-a-skill:
    takes: [model, skills]
    do:
      - id: skill
        title: "A new skill: {model}"
        text: Which?
        pick: one
        from: "[each for each in choices(skills) if not holds(model, each)]"
        label: "{item}: {item.text}"
      - give: "{skill}"

traits:
  combat:
    title: Combat
    choices:
      strike-to-injure: {kind: skill, title: Strike to Injure, text: +1 to his injury rolls in close combat.}
      combat-master: {kind: skill, title: Combat Master, text: "+1 Attack against several foes, and no All Alone tests."}
      weapons-training: {kind: skill, title: Weapons Training, text: He can use any close combat weapon.}
      web-of-steel: {kind: skill, title: Web of Steel, text: +1 on the critical hit table in close combat.}
      expert-swordsman: {kind: skill, title: Expert Swordsman, text: He re-rolls sword misses when he charges.}
      step-aside: {kind: skill, title: Step Aside, text: An extra 5+ save in close combat.}
  shooting:
    title: Shooting
    choices:
      quick-shot: {kind: skill, title: Quick Shot, text: Two shots a turn with a bow or a crossbow.}
      pistolier: {kind: skill, title: Pistolier, text: "He fires both of a brace, or one pistol as he reloads it."}
      eagle-eyes: {kind: skill, title: Eagle Eyes, text: "+6\" of range."}
      weapons-expert: {kind: skill, title: Weapons Expert, text: He can use any missile weapon.}
      nimble: {kind: skill, title: Nimble, text: He can move and fire any weapon. Not with Quick Shot.}
      trick-shooter: {kind: skill, title: Trick Shooter, text: His shots ignore cover.}
      hunter: {kind: skill, title: Hunter, text: He fires a handgun or a long rifle every turn.}
      knife-fighter: {kind: skill, title: Knife-Fighter, text: He throws up to three knives or stars a turn.}
  academic:
    title: Academic
    choices:
      battle-tongue: {kind: skill, title: Battle Tongue, text: "His Leadership reaches 6\" further.", when: "has(model, 'leader')"}
      sorcery: {kind: skill, title: Sorcery, text: +1 to cast spells. For wizards only.}
      streetwise: {kind: skill, title: Streetwise, text: +2 to find rare items., values: {rare-bonus: 2}}
      haggle: {kind: skill, title: Haggle, text: 2D6 gold off one item after each battle.}
      arcane-lore: {kind: skill, title: Arcane Lore, text: A Tome of Magic teaches him Lesser Magic.}
      wyrdstone-hunter: {kind: skill, title: Wyrdstone Hunter, text: "When he searches, re-roll one exploration die.", values: {re-rolls: 1}}
      warrior-wizard: {kind: skill, title: Warrior Wizard, text: He can cast spells in armour.}
  strength:
    title: Strength
    choices:
      mighty-blow: {kind: skill, title: Mighty Blow, text: "+1 Strength in close combat, but not with pistols."}
      pit-fighter: {kind: skill, title: Pit Fighter, text: +1 Weapon Skill and Attack in buildings and ruins.}
      resilient: {kind: skill, title: Resilient, text: Blows against him have -1 Strength to wound.}
      fearsome: {kind: skill, title: Fearsome, text: He causes fear.}
      strongman: {kind: skill, title: Strongman, text: A double-handed weapon does not make him strike last.}
      unstoppable-charge: {kind: skill, title: Unstoppable Charge, text: +1 Weapon Skill when he charges.}
  speed:
    title: Speed
    choices:
      leap: {kind: skill, title: Leap, text: "Once a turn he leaps an extra D6\"."}
      sprint: {kind: skill, title: Sprint, text: He runs and charges at three times his Movement.}
      acrobat: {kind: skill, title: Acrobat, text: "One Initiative test saves him from a fall of up to 12\"."}
      lightning-reflexes: {kind: skill, title: Lightning Reflexes, text: "When he is charged, Initiative decides who strikes first."}
      jump-up: {kind: skill, title: Jump Up, text: He ignores a rolled result of knocked down.}
      dodge: {kind: skill, title: Dodge, text: A missile that hits him misses on a 5+.}
      scale-sheer-surfaces: {kind: skill, title: Scale Sheer Surfaces, text: "He climbs twice his Movement, with no test."}
