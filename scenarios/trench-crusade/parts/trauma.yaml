# What becomes of the models that went Out of Action. To add an injury, copy a row and give it its totals.
roll-tables:
  survival:
    title: "Survival: {model}"
    text: Does {model} live?
    roll: D6
    rows:
      dead: {on: 1-2, title: "dead, and its kit is lost", lose-model: dead}
      fit: {on: other, title: fit for the next game}

  trauma:
    title: "Trauma: {model}"
    text: Roll on the trauma table for {model}. The first die is the tens.
    details: [{text: "Scars: {model.scars}. Injuries: {model.injuries}.", when: model.scars or model.injuries}]
    roll: D66
    again-if: holds(model, row)
    rows:
      dead: {on: 11, title: Dead, text: The model and its kit are gone., lose-model: dead}
      captured: {on: 12, title: Captured, text: The enemy may ask for a ransom., use: ransom}
      nerve-damage: {on: 13, kind: injury, title: Severe Nerve Damage, gain: {scars: 1},
        text: Every Success Roll that it makes is Risky.}
      hand-wound: {on: 14, kind: injury, title: Hand Wound, gain: {scars: 1},
        text: "Pick a hand at random: melee weapons held in it have -1 DICE."}
      blinded: {on: 15, when: "holds(model, 'lost-eye') and not holds(model, 'sniper-priest')",
        title: Lost the other eye, lose-model: blinded}
      lost-eye: {on: 15, when: "not holds(model, 'sniper-priest')", kind: injury, title: Lost an Eye, gain: {scars: 1},
        text: "-1 DICE when it shoots. Losing both ends its service."}
      chest-wound: {on: 16, kind: injury, title: Chest Wound, gain: {scars: 1},
        text: Attacks against it have +1 INJURY DICE.}
      insomniac: {on: 21, kind: injury, title: Insomniac, gain: {scars: 1}, remind: yes,
        text: "It always deploys first, and loses INFILTRATOR."}
      head-wound: {on: 22, kind: injury, title: Head Wound, gain: {scars: 1}, blocks: [experience],
        text: It gains no XP until a promotion die given to it rolls a 6.}
      shell-shocked: {on: 23, kind: injury, title: Shell-shocked, gain: {scars: 1}, remind: yes,
        text: "Roll a D6 as it deploys: on 1-2 it has -1 DICE all game."}
      dark-memory: {on: 24, kind: injury, title: Dark Memory, gain: {scars: 1},
        text: -1 DICE in melee against the warband that it has just fought.}
      paranoid: {on: 25, kind: injury, title: Paranoid, gain: {scars: 1}, remind: yes,
        text: Must deploy over 8" from every friendly model.}
      lost-arm: {on: 26, kind: injury, title: Lost Arm, gain: {scars: 1},
        text: "It can hold one one-handed item, and nothing two-handed."}
      leg-wound: {on: 31, kind: injury, title: Leg Wound, gain: {scars: 1},
        text: 'It moves 2" less, and has -1 DICE to Dash.'}
      expensive-treatment: {on: 32, kind: injury, title: Expensive Treatment, gain: {scars: 1}, remind: yes,
        text: Costs 10 ducats each time it is fielded., upkeep: {ducats: 10},
        at: {upkeep: {when: model.played and not upkeep_paid, pay: {ducats: "max(0, min(trait.upkeep.ducats, warband.ducats))"}}}}
      possessed: {on: 33, kind: injury, title: Possessed, gain: {scars: 1},
        text: 'Unless an enemy is within 1", it starts each activation with a Dash, the first 3" straight away.'}
      muscle-damage: {on: 34, kind: injury, title: Muscle Damage, do: [{use: lose-kit}, {gain: {scars: 1}}],
        text: It can no longer carry HEAVY kit.}
      minor-wound: {on: 35, kind: injury, title: Minor Wound, gain: {scars: 1}, benches: yes, remind: Misses this game.,
        text: It misses the next game., at: {upkeep: {take: minor-wound}}}
      robbed: {on: 36, title: Robbed, use: lose-kit, with: {all-of-it: yes},
        text: It loses all the kit that can be taken from it.}
      recovery: {on: other, title: Full Recovery, text: No lasting harm.}
      still-hardened: {on: 64, when: "holds(model, 'hardened')", title: Hardened, text: Nothing changes.}
      hardened: {on: 64, kind: injury, title: Hardened, text: It gains NEGATE FEAR.}
      bitter-lessons: {on: 65, title: Bitter Lessons, text: It gains D3 XP.,
        do: {id: bitter-lessons, title: "{model}: {trait}", text: "How much experience does it gain?", roll: D3,
          then: {gain: {experience: bitter_lessons}}}}
      another-scar: {on: 66, when: "holds(model, 'prominent-scar')", title: Prominent Scar,
        text: Its +1 DICE in melee now covers this opponent too.}
      prominent-scar: {on: 66, kind: injury, title: Prominent Scar,
        text: +1 DICE in melee against the warband that it has just fought.}

procedures:
  trauma:
    - {trigger: casualties, for: {played: yes}}
    - for-each: {played: yes, fell: yes, not: elite}
      do:
        if: holds(model, 'wretched') and holds(warband, 'eternal-debt')
        then: {log: "{model} is bound by Eternal Debt, and recovers"}
        else: {roll-on: survival}
    - for-each: {played: yes, fell: yes, is: elite}
      do:
        - {roll-on: trauma, keep: wound}
        - id: trauma-again
          when: wound and wound.id != 'recovery' and added(model, 'trauma-rerolls')
          title: "Trauma: {model}"
          ask: A skill allows a re-roll, and the second result stands. Roll again?
          details: ["{wound}: {wound.text}"]
          then: {roll-on: trauma, keep: wound}
        - id: resurrection
          when: wound and wound.on and wound.on < 64 and holds(warband, 'resurrection-engine')
          title: "Trauma: {model}"
          ask: Use up the Resurrection Engine, for a Full Recovery?
          details: ["{wound}: {wound.text}"]
          then:
            - {take: resurrection-engine, from: "[h for h in models + [warband] if holds(h, 'resurrection-engine')][:1]"}
            - {roll-on: trauma, total: 41, keep: wound}
        - give: "{wound}"
    - id: patient
      when: holds(warband, 'field-hospital')
      title: Field Hospital
      text: If the warband has a medic, one model may be treated. Who?
      pick: {min: 0, max: 1}
      from: {scars: yes}
      then:
        id: treatment
        when: patient
        title: Field Hospital
        text: Roll for the treatment of {patient}.
        roll: 2D6
        outcomes:
          2: {text: one more scar, gain: {scars: 1}, to: patient}
          3-6: no change
          7-12: {text: one scar fewer, pay: {scars: 1}, to: patient}

  lose-kit:
    takes: [model, trait]
    defaults: {all-of-it: no}
    do:
      - set: {loose: "[] if has(model, 'mercenary') else [i for i in model.kit if not get(trait_for(i), 'fixed')]"}
      - id: kit-lost
        title: "{model}: {trait}"
        text: "{trait.text} Which items are lost?"
        pick: {min: 0}
        from: loose
        default: loose if all_of_it else []
      - {for-each: kit_lost, do: {take: "{item}"}}

  ransom:
    - {id: captor, title: "Captured: {model}", text: "Who holds {model}?", pick: one, from: opponents}
    - {use: bargain, with: {opponent: captor or opponent}}

  bargain:
    id: captive
    title: "Captured: {model}"
    text: "{opponent} holds {model}. Agree a ransom between you."
    choose:
      paid:
        text: The ransom is paid, and the model comes back unharmed
        do:
          - id: ransom
            title: Ransom
            text: How many ducats go to {opponent}? The strongbox holds {warband.ducats}.
            number: {max: "max(warband.ducats, 0)"}
          - {pay: {ducats: ransom}, for: ransom}
          - {gain: {ducats: ransom}, to: opponent, for: ransom}
      unpaid: {text: "No ransom is paid, and the model is lost with its kit", lose-model: captured}
