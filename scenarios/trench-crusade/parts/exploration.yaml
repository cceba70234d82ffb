# The exploration roll, its loot, and the skills that change it. The places are in locations.yaml.
traits:
  extra-dice: {kind: exploration-skills, title: Extra Dice, text: one more exploration die, values: {exploration-dice: 1}}
  duplicate: {kind: exploration-skills, title: Duplicate, text: adds a copy of one exploration die}
  re-roll: {kind: exploration-skills, title: Re-roll, text: one more exploration re-roll, values: {exploration-rerolls: 1}}
  set-dice: {kind: exploration-skills, title: Set Dice, text: turns one exploration die to any face}
  seek: {kind: exploration-skills, title: Seek, text: may add 1 to the exploration roll}
  circle-back: {kind: exploration-skills, title: Circle Back, text: may take 1 from the exploration roll}
  lucky: {kind: exploration-skills, title: Lucky, text: a spare die may replace one exploration die}

tables:
  # By the games played, this one included.
  exploration-stages:
    - {games: 0, dice: 3, tables: [common]}
    - {games: 3, dice: 4, tables: [common, rare]}
    - {games: 6, dice: 5, tables: [rare]}
    - {games: 10, dice: 6, tables: [rare, legendary]}

procedures:
  exploration:
    - set: {stage: "[s for s in tables.exploration_stages if games_played >= s.games][-1]"}
    - id: exploration-table
      as: region
      title: Exploration
      text: Choose the table before you roll.
      pick: one
      from: "[roll_tables[id] for id in stage.tables]"
      skipped: {stop: procedure}
    - id: exploration
      title: Exploration
      text: "{region}: each pip is worth 10 ducats, and an exact total finds a location."
      roll: "{stage.dice + added(warband, 'exploration-dice')}D6"
      skipped: {stop: procedure}
    - set:
        {faces: exploration_faces, shift: 0, rerolled: [], used: [], search: none,
         rerolls: "1 + won + added(warband, 'exploration-rerolls')"}
    - {while: search != 'keep', do: {use: improve-exploration}}
    - {gain: {ducats: 10 * total}, for: loot}
    - {when: place, use: visit}
    - trigger: loot

  improve-exploration:
    - set:
        total: sum(faces) + shift
        place: look_up(region, total)
        dice: from_to(1, count(faces))
        fresh: "[die for die in dice if die not in rerolled]"
        unused: "[s.id for s in of_kind('exploration-skills') if holds(warband, s) > times(used, s.id)]"
    - {when: "place and times(warband.locations, place)", set: {place: none}}
    - id: search
      title: Exploration
      text: "The dice show {faces}. The total is {total}, for {10 * total} ducats."
      details:
        - {text: "It finds: {place}.", when: place}
        - {text: It finds no new location., when: not place}
      choose:
        keep: Keep this result
        reroll: {text: "Re-roll a die ({rerolls} left)", when: rerolls and fresh, use: reroll-a-die}
        duplicate: {text: "Duplicate: add a copy of one die", when: "'duplicate' in unused", use: duplicate-a-die}
        set-die: {text: "Set Dice: turn one die to any face", when: "'set-dice' in unused", use: set-a-die}
        seek: {text: "Seek: add 1", when: "'seek' in unused", set: {shift: shift + 1, used: "used + ['seek']"}}
        circle-back:
          {text: "Circle Back: take away 1", when: "'circle-back' in unused", set: {shift: shift - 1, used: "used + ['circle-back']"}}
        lucky: {text: "Lucky: roll a spare die", when: "'lucky' in unused", use: roll-a-spare-die}

  reroll-a-die:
    - id: reroll-die
      title: Re-roll
      text: Which die?
      pick: one
      from: fresh
      label: "The die that shows {faces[item - 1]}"
      default: "[d for d in fresh if faces[d - 1] == min(faces[e - 1] for e in fresh)]"
      skipped: {stop: procedure}
    - {id: reroll, title: Re-roll, text: "Roll it again. It showed {faces[reroll_die - 1]}.", roll: D6,
       then: {set: {faces: "replaced(faces, reroll_die, reroll)", rerolled: "rerolled + [reroll_die]", rerolls: rerolls - 1}}}

  duplicate-a-die:
    {id: duplicate, title: Duplicate, text: "Which die?", pick: one, from: distinct(faces),
     then: {set: {faces: "faces + [duplicate]", used: "used + ['duplicate']"}}}

  set-a-die:
    - {id: set-die, title: Set Dice, text: "Which die?", pick: one, from: dice,
       label: "The die that shows {faces[item - 1]}", skipped: {stop: procedure}}
    - {id: set-face, title: Set Dice, text: "Which face does it show now?", number: {min: 1, max: 6}, default: 6,
       then: {set: {faces: "replaced(faces, set_die, set_face)", used: "used + ['set-dice']"}}}

  roll-a-spare-die:
    - {id: spare-die, title: Lucky, text: Roll the spare die., roll: D6, skipped: {stop: procedure}}
    - id: swap
      title: Lucky
      text: The spare die shows {spare_die}. Pick a die for it to replace, or none.
      pick: {min: 0, max: 1}
      from: dice
      label: "The die that shows {faces[item - 1]}"
    - set: {used: "used + ['lucky']", faces: "replaced(faces, first(swap, 0), spare_die)"}

  visit:
    - give: "{place}"
    - set: {own_faction: none}
    - {when: any(r.factions for r in choices(place)), use: know-faction}
    - id: reward
      title: "{place}"
      text: What does the warband take?
      always-ask: yes
      pick: one
      numbered: yes
      from: "[r for r in choices(place) if not (own_faction and r.factions) or own_faction in r.factions]"
      then: [{log: "{place}: {reward}"}, {give: "{reward}"}]

  find-one-of:
    takes: [finds]
    do: {id: find, title: "{place}", text: "Which of these?", pick: one, numbered: yes, from: finds, then: {give: "{find}"}}

  find-within-budget:
    takes: []
    defaults: {ducats: 0, glory: 0, items: 20}
    do:
      while: items and (ducats or glory)
      do:
        - id: found-item
          title: "{place}"
          text: "{reward}. Name an item and its usual price, or leave the name empty to stop."
          offers: "[i for i in kit_on_sale if i.cost.ducats <= ducats and i.cost.glory <= glory and (ducats or i.cost.glory)]"
          form:
            name: {text: Item, kind: text, offered: item.name}
            ducats: {text: Price in ducats, max: ducats, when: ducats, offered: item.cost.ducats}
            glory: {text: Price in Glory, max: glory, when: glory, offered: item.cost.glory}
        - {when: not found_item.name, stop: procedure}
        - {give: "{found_item.name}", kind: item, cost: {ducats: found_item.ducats, glory: found_item.glory}}
        - set: {ducats: ducats - found_item.ducats, glory: glory - found_item.glory, items: items - 1}

  cash-instead:
    id: cash-instead
    title: "{place}"
    text: If the warband may not use one of these, it has the price instead. How many ducats is that?
    number: {max: 500}
    then: {gain: {ducats: cash_instead}}

  windfall:
    takes: [dice]
    do: {id: windfall, title: "{place}", text: "{reward}", roll: "{dice}"}
