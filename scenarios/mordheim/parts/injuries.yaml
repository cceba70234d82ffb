# What becomes of those who were taken Out of Action.
roll-tables:
  survival:
    title: "Injury: {model}"
    text: Roll for a henchman or a hired sword who was taken Out of Action.
    roll: D6
    rows:
      dead: {on: 1-2, title: Dead, lose-model: dead}
      fit: {on: other, title: Fit to fight}

  injury:
    title: "Serious injury: {model}"
    text: Roll for a hero who was taken Out of Action. The first die is the tens.
    details:
      - {when: one_of_several, text: "Dead, Captured and Multiple Injuries are rolled again."}
      - {when: from_the_pits, text: Anything over 35 is rolled again.}
    roll: D66
    defaults: {one-of-several: no, from-the-pits: no}
    again-if: (one_of_several and row.id in ['dead', 'multiple', 'captured']) or (from_the_pits and row.on > 35)
    rows:
      dead: {on: 11-15, title: Dead, lose-model: dead}
      multiple:
        on: 16-21
        title: Multiple Injuries
        do:
          - {id: injury-count, title: "Multiple Injuries: {model}", text: "How many?", roll: D6}
          - for-each: from_to(1, injury_count)
            do: {when: model in models, roll-on: injury, with: {one-of-several: yes}}
      leg-wound: {on: 22, kind: injury, title: Leg Wound, text: -1 Movement., pay: {M: 1}}
      arm-wound: {on: 23, title: Arm Wound, roll-on: arm}
      madness: {on: 24, title: Madness, roll-on: madness}
      smashed-leg: {on: 25, title: Smashed Leg, roll-on: leg}
      chest-wound: {on: 26, kind: injury, title: Chest Wound, text: -1 Toughness., pay: {T: 1}}
      eye:
        on: 31
        title: Blinded in One Eye
        do: {if: "holds(model, 'one-eye')", then: {roll-on: which-eye}, else: {give: one-eye}}
      old-wound: {on: 32, title: Old Battle Wound, give: old-battle-wound}
      nervous-condition: {on: 33, kind: injury, title: Nervous Condition, text: -1 Initiative., pay: {I: 1}}
      hand-injury: {on: 34, kind: injury, title: Hand Injury, text: -1 Weapon Skill., pay: {WS: 1}}
      deep-wound:
        on: 35
        title: Deep Wound
        do:
          - {id: games-missed, title: "Deep Wound: {model}", text: "How many games does he miss?", roll: D3}
          - gain: {missed-games: games_missed}
      robbed: {on: 36, title: Robbed, do: {for-each: model.kit, do: {take: "{item}"}}}
      recovery: {on: 41-55, title: Full Recovery}
      enmity: {on: 56, title: Bitter Enmity, use: enmity}
      captured: {on: 61, title: Captured, use: captivity}
      hardened: {on: 62-63, kind: injury, title: Hardened, text: He is immune to fear.}
      horrible-scars: {on: 64, kind: injury, title: Horrible Scars, text: He causes fear.}
      pits: {on: 65, title: Sold to the Pits, use: pit-fight}
      against-the-odds: {on: 66, title: Survives Against the Odds, gain: {experience: 1}}

  arm:
    title: "Arm Wound: {model}"
    text: How bad is it?
    roll: D6
    rows:
      lost-arm: {on: 1, kind: injury, title: Lost Arm, aka: [Severe Arm Wound], text: He can use only a single one-handed weapon.}
      light: {on: other, title: He misses the next game, gain: {missed-games: 1}}

  leg:
    title: "Smashed Leg: {model}"
    text: How bad is it?
    roll: D6
    rows:
      lame: {on: 1, kind: injury, title: Smashed Leg, text: "He cannot run, but he can charge."}
      light: {on: other, title: He misses the next game, gain: {missed-games: 1}}

  madness:
    title: "Madness: {model}"
    text: What form does it take?
    roll: D6
    kind: injury
    rows:
      stupidity: {on: 1-3, title: Stupidity, text: He tests Leadership as each of his turns begins., remind: yes}
      frenzy: {on: 4-6, title: Frenzy, text: "He must charge if he can, and doubles his Attacks.", remind: yes}

  which-eye:
    title: "Blinded again: {model}"
    text: The eye is chosen at random. Which is it?
    roll: D6
    rows:
      same: {on: 1-3, title: "The blind eye, so he is no worse"}
      other-eye: {on: 4-6, title: "The good eye, so he retires", lose-model: blinded, leaves-kit: yes}

  hatred:
    title: "Bitter Enmity: {model}"
    text: Whom does he hate from now on?
    roll: D6
    kind: injury
    rows:
      hates-a-warrior: {on: 1-3, title: Hates the one who felled him, text: "If that was a henchman, he hates the enemy leader."}
      hates-a-leader: {on: 4, title: Hates the enemy leader}
      hates-a-warband: {on: 5, title: Hates the enemy warband}
      hates-a-type: {on: 6, title: Hates all warbands of that type}

traits:
  one-eye: {kind: injury, title: Blinded in One Eye, text: -1 Ballistic Skill., pay: {BS: 1}}

procedures:
  enmity:
    - roll-on: hatred
    - {id: hated, title: "Bitter Enmity: {model}", write: "Name whom he hates, for the roster.", default: opponent.name}
    - {when: hated, give: "{model.name + ' → ' + hated}", kind: grudges}

  captivity:
    - {id: captor, title: "Captured: {model}", text: "Who holds {model}?", pick: one, from: opponents}
    - {use: captive-fate, with: {opponent: captor or opponent}}

  captive-fate:
    id: captive
    title: "Captured: {model}"
    text: What does {opponent} do with him?
    choose:
      exchange: Exchanges him, or lets him go
      ransom:
        text: Takes a ransom
        do:
          - {id: ransom, title: Ransom, text: "How much? You have {warband.gold} gold.", number: {max: "max(0, warband.gold)"}}
          - {pay: {gold: ransom}, for: a ransom}
          - {gain: {gold: ransom}, to: opponent, for: a ransom}
      sell:
        text: Sells him to slavers, and keeps his kit
        do:
          - {id: slave-price, title: Slavers, text: "What does {opponent} get for him?", roll: D6x5}
          - {gain: {gold: slave_price}, to: opponent, for: a captive}
          - use: captor-keeps-the-kit
          - lose-model: sold to slavers
      kill:
        text: Kills him, and keeps his kit
        do:
          - {id: captor-reward, title: "Captured: {model}", tell: "Undead captors add a Zombie to their roster, and the Possessed 1 experience to their leader."}
          - use: captor-keeps-the-kit
          - lose-model: killed in captivity

  captor-keeps-the-kit:
    for-each: model.kit
    do: {record: equip, with: {item: item, opponent: yes}}

  pit-fight:
    id: pit-fight
    title: "Sold to the Pits: {model}"
    ask: Fight it out against a Pit Fighter, rolling for who charges. Does he win?
    then: {gain: {gold: 50, experience: 2}}
    else:
      - {roll-on: injury, with: {from-the-pits: yes}}
      - id: lost-in-the-pits
        when: model in models
        title: "Sold to the Pits: {model}"
        text: He loses his weapons and armour. Which items are those?
        pick: {min: 0}
        from: model.kit
        default: model.kit
        then: {for-each: lost_in_the_pits, do: {take: "{item}"}}
