# The exploration roll, its loot, and what the warband takes from a location.
procedures:
  exploration:
    - set: {stage: "[s for s in tables.exploration_stages if games_played >= s.games][-1]"}
    - id: exploration-table
      as: region
      title: Exploration
      text: Choose the table before you roll.
      pick: one
      from: "[t for t in rows(tables.locations) if t.id in stage.tables]"
      skipped: {stop: procedure}
    - use: count-exploration-skills
    - id: exploration
      title: Exploration
      text: "{region}: each pip is worth 10 ducats, and an exact total finds a location."
      roll: "{stage.dice + extra_dice}D6"
      by: store
      skipped: {stop: procedure}
    - set: {faces: exploration_faces, nudge: 0, rerolled: [], search: none}
    - while: search != 'keep'
      do: {use: improve-exploration}
    - {use: pay, with: {d: 10 * total, g: 0, reason: tables.terms.loot}}
    - {when: place, use: visit}
    - when: times(locations, 'Pot of Manna')
      use: pay
      with: {d: 10, g: 0, reason: "tables.locations.rare.places[11].title"}

  count-exploration-skills:
    - set:
        knacks: "exploration_skills + [skill for m in band for skill in m.skills]"
        extra_dice: times(knacks, 'Extra Dice') + times(knacks, 'Scavenger')
        rerolls: 1 + (1 if won else 0) + times(knacks, 'Re-roll') + times(knacks, 'Friends In High Places')
        duplicates: times(knacks, 'Duplicate')
        set_dice: times(knacks, 'Set Dice')
        seeks: times(knacks, 'Seek')
        circles: times(knacks, 'Circle Back')
        lucks: times(knacks, 'Lucky')

  improve-exploration:
    - set:
        total: sum(faces) + nudge
        place: get(region.places, total)
        dice: from_to(1, count(faces))
        fresh: "[die for die in dice if die not in rerolled]"
    - {when: "place and times(locations, place)", set: {place: none}}
    - id: search
      title: Exploration
      text: "The dice show {faces}. The total is {total}, for {10 * total} ducats."
      details:
        - {text: "It finds: {place}.", when: place}
        - {text: It finds no new location., when: not place}
      choose:
        keep: Keep this result
        reroll:
          text: Re-roll a die ({rerolls} left)
          when: rerolls and fresh
          do:
            id: reroll-die
            title: Re-roll
            text: Which die?
            pick: one
            from: fresh
            label: "The die that shows {faces[item - 1]}"
            default: "[d for d in fresh if faces[d - 1] == min(faces[e - 1] for e in fresh)]"
            then:
              id: reroll
              title: Re-roll
              text: Roll it again. It showed {faces[reroll_die - 1]}.
              roll: D6
              by: store
              then:
                set:
                  faces: replaced(faces, reroll_die, reroll)
                  rerolled: rerolled + [reroll_die]
                  rerolls: rerolls - 1
        duplicate:
          text: "Duplicate: add a copy of one die"
          when: duplicates
          do:
            id: duplicate
            title: Duplicate
            text: Which die?
            pick: one
            from: distinct(faces)
            then: {set: {faces: "faces + [duplicate]", duplicates: duplicates - 1}}
        set-die:
          text: "Set Dice: turn one die to any face"
          when: set_dice
          do:
            id: set-die
            title: Set Dice
            text: Which die?
            pick: one
            from: dice
            label: "The die that shows {faces[item - 1]}"
            then:
              id: set-face
              title: Set Dice
              text: Which face does it show now?
              number: {min: 1, max: 6}
              default: 6
              then: {set: {faces: "replaced(faces, set_die, set_face)", set_dice: set_dice - 1}}
        seek:
          text: "Seek: add 1"
          when: seeks
          set: {nudge: nudge + 1, seeks: seeks - 1}
        circle-back:
          text: "Circle Back: take away 1"
          when: circles
          set: {nudge: nudge - 1, circles: circles - 1}
        lucky:
          text: "Lucky: roll a spare die"
          when: lucks
          do:
            id: spare-die
            title: Lucky
            text: Roll the spare die.
            roll: D6
            by: store
            then:
              - set: {lucks: lucks - 1}
              - id: swap
                title: Lucky
                text: The spare die shows {spare_die}. Pick a die for it to replace, or none.
                pick: {min: 0, max: 1}
                from: dice
                label: "The die that shows {faces[item - 1]}"
              - {when: swap, set: {faces: "replaced(faces, swap[0], spare_die)"}}

  visit:
    - log: "Found: {place}"
    - set: {locations: "locations + [place.title]", creed: none}
    - {record: hold, with: {topic: tables.terms.locations, name: place}}
    - {when: "any(get(r, 'factions') for r in place.rewards)", use: know-faction}
    - id: reward
      title: "{place}"
      text: What does the warband take?
      always-ask: yes
      pick: one
      from: "[r for r in place.rewards if not creed or creed in get(r, 'factions', [creed])]"
      then: {use: take-reward}

  take-reward:
    - log: "{place}: {reward}"
    - {use: pay, with: {d: "get(reward, 'ducats', 0)", g: "get(reward, 'glory', 0)", reason: place.title}}
    - {when: "get(reward, 'boon')", use: gain-boon, with: {boon: reward.title}}
    - if: get(reward, 'skill')
      then: {record: hold, with: {topic: tables.terms.exploration_skills, name: reward.skill}}
    - for-each: get(reward, 'items', [])
      do: {use: take-kit, with: {holder: store, piece: gear(item)}}
    - {when: "get(reward, 'one-of')", use: take-one-of, with: {choices: reward.one_of}}
    - {when: "get(reward, 'budget')", use: take-within-budget, with: {budget: reward.budget}}
    - {when: "get(reward, 'model')", use: enlist, with: {name: reward.model.title, type: reward.model.title, cost: "money(0, 0)", elite: no}}
    - {when: "get(reward, 'special')", use: special-reward}

  take-one-of:
    - id: find
      title: "{place}"
      text: Which of these?
      pick: one
      from: choices
      then: {use: take-kit, with: {holder: store, piece: gear(find)}}

  take-within-budget:
    - set:
        ducats_left: get(budget, 'ducats', 0)
        glory_left: get(budget, 'glory', 0)
        items_left: get(budget, 'items', 20)
    - while: items_left and (ducats_left or glory_left)
      do:
        - id: found-item
          title: "{place}"
          text: "{reward}. Name an item and its usual price, or leave the name empty to stop."
          form:
            name: {text: Item, kind: text}
            ducats: {text: Price in ducats, max: ducats_left, when: ducats_left}
            glory: {text: Price in Glory, max: glory_left, when: glory_left}
        - {when: not found_item.name, stop: procedure}
        - {use: take-kit, with: {holder: store, piece: "gear(found_item.name, found_item.ducats, found_item.glory)"}}
        - set:
            ducats_left: ducats_left - found_item.ducats
            glory_left: glory_left - found_item.glory
            items_left: items_left - 1

  # Only one option ever applies, so nothing is asked here.
  special-reward:
    - id: special
      choose:
        drink:
          when: reward.special == 'drink'
          id: drinkers
          title: "{place}"
          text: Which two ELITE gain 1 XP?
          pick: 2
          from: "[m for m in band if m.elite]"
          then:
            - {for-each: drinkers, as: model, do: {use: gain-experience, with: {amount: 1}}}
            - use: advancements
        pockets:
          when: reward.special == 'pockets'
          id: pockets
          title: "{place}"
          text: Is there anything else on the body?
          roll: D6
          by: store
          outcomes:
            1-3: nothing more
            4-6: {text: one more item, use: take-one-of, with: {choices: reward.extras}}
        cash:
          when: reward.special == 'cash'
          id: cash-instead
          title: "{place}"
          text: If the warband may not use one of these, it has the price instead. How many ducats is that?
          number: {max: 500}
          then: {use: pay, with: {d: cash_instead, g: 0, reason: place.title}}
        rolled:
          when: reward.special == 'rolled'
          id: windfall
          title: "{place}"
          text: "{reward}"
          roll: "{reward.dice}"
          by: store
          then:
            - {when: reward.gives == 'ducats', use: pay, with: {d: windfall, g: 0, reason: place.title}}
            - {when: reward.gives == 'glory', use: pay, with: {d: 0, g: windfall, reason: place.title}}
            - {when: reward.gives == 'points', use: award-points, with: {points: windfall}}
        tribute:
          when: reward.special == 'tribute'
          id: tribute
          title: "{place}"
          text: How much Glory becomes campaign points?
          number: {max: "min(10, glory)"}
          then:
            - {use: pay, with: {d: 0, g: -tribute, reason: place.title}}
            - {when: tribute, use: award-points, with: {points: tribute}}
        fruit:
          when: reward.special == 'fruit'
          id: eater
          title: "{place}"
          text: Who eats the fruit?
          pick: one
          from: band
          then:
            id: any-skill
            when: eater
            title: "{place}"
            text: "{eater} becomes DEMONIC. Which skill does it learn?"
            pick: one
            from: "[t.skills[n] for t in rows(tables.skill_tables) for n in t.skills if not times(eater.skills, t.skills[n])]"
            label: "{item}: {item.text}"
            then:
              - {record: mark, with: {model: eater, what: "'tags'", name: reward.tag}}
              - {use: learn, with: {model: eater, skill: any_skill}}

  award-points:
    - {record: points, with: {points: points, reason: place.title}}
    - log: "{points} campaign {points:point|points} gained: {place}"

tables:
  # By the games played, this one included.
  exploration-stages:
    - {games: 0, dice: 3, tables: [common]}
    - {games: 3, dice: 4, tables: [common, rare]}
    - {games: 6, dice: 5, tables: [rare]}
    - {games: 10, dice: 6, tables: [rare, legendary]}
  exploration-skills:
    extra-dice: {title: Extra Dice}
    duplicate: {title: Duplicate}
    re-roll: {title: Re-roll}
    set-dice: {title: Set Dice}
    seek: {title: Seek}
    circle-back: {title: Circle Back}
    lucky: {title: Lucky}
