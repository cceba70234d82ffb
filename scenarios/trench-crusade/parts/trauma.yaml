# What becomes of the models that went Out of Action.
procedures:
  trauma:
    - set: {casualties: "[m for m in band if m.played and m.fell]"}
    - for-each: "[m for m in casualties if not m.elite]"
      as: model
      do: {use: survival}
    - for-each: "[m for m in casualties if m.elite]"
      as: model
      do: {use: elite-trauma}
    - use: field-hospital

  survival:
    - if: mentions(model.sort, ['Wretched']) and any(times(m.skills, 'Eternal Debt') for m in band)
      then:
        - log: "{model} is bound by Eternal Debt, and recovers"
        - stop: procedure
    - id: survival
      title: "Survival: {model}"
      text: Does {model} live?
      roll: D6
      by: store
      outcomes:
        1-2: {text: "dead, and its kit is lost", use: lose-model, with: {fate: tables.terms.dead, keep: no}}
        3-6: fit for the next game

  elite-trauma:
    - use: roll-trauma
    - id: trauma-again
      when: >-
        wound and wound != tables.recovery
        and (times(model.skills, "'Tis But a Scratch") or any(times(m.skills, 'Healing Arts') for m in band))
      title: "Trauma: {model}"
      ask: A skill allows a re-roll, and the second result stands. Roll again?
      details: ["{wound}: {wound.text}"]
      then: {use: roll-trauma}
    - when: wound
      use: suffer

  # Leaves `wound`, a row of the table, or none if the roll is skipped.
  roll-trauma:
    - set: {wound: none}
    - while: not wound
      do:
        - id: trauma
          title: "Trauma: {model}"
          text: Roll on the trauma table for {model}. The first die is the tens.
          details:
            - {text: "Scars: {model.scars}. Injuries: {model.injuries}.", when: model.scars or model.injuries}
          roll: D66
          by: store
          skipped: {stop: procedure}
        - set: {wound: "get(tables.trauma, trauma, tables.recovery)"}
        - when: trauma == 15 and mentions(model.sort, ['Sniper Priest'])
          set: {wound: tables.recovery}
        - if: times(model.injuries, wound) and trauma != 15
          then:
            - log: "{model} already has {wound}, so the dice are rolled again"
            - set: {wound: none}

  suffer:
    - log: "{model}: {wound}. {wound.text}"
    - set: {effect: "get(wound, 'effect')"}
    - if: effect == 'eye' and times(model.injuries, wound)
      then:
        - {use: lose-model, with: {fate: tables.terms.blinded, keep: no}}
        - stop: procedure
    - {when: effect == 'death', use: lose-model, with: {fate: tables.terms.dead, keep: no}}
    - {when: effect == 'capture', use: ransom}
    - id: kit-lost
      when: effect in ['robbery', 'no-heavy']
      title: "{model}: {wound}"
      text: "{wound.text} Which items are lost?"
      pick: {min: 0}
      from: model.kit
      default: model.kit if effect == 'robbery' else []
      then:
        for-each: kit_lost
        as: piece
        do: {use: lose-kit, with: {holder: model}}
    - id: bitter-lessons
      when: effect == 'lessons'
      title: "{model}: {wound}"
      text: How much experience does it gain?
      roll: D3
      by: store
      then: {use: gain-experience, with: {amount: bitter_lessons}}
    - {when: "get(wound, 'scar') or get(wound, 'lasting')", use: injure, with: {injury: wound.title}}
    - {when: "get(wound, 'scar')", use: scar, with: {amount: 1}}

  ransom:
    - id: captive
      title: "Captured: {model}"
      text: "{opponent} holds {model}. Agree a ransom between you."
      choose:
        paid:
          text: The ransom is paid, and the model comes back unharmed
          do:
            - id: ransom
              title: Ransom
              text: How many ducats go to {opponent}? The strongbox holds {ducats}.
              number: {max: "max(ducats, 0)"}
            - {use: pay, with: {d: -ransom, g: 0, reason: tables.terms.ransom}}
            - when: ransom
              record: funds
              with: {amounts: "money(ransom, 0)", reason: tables.terms.ransom, opponent: yes}
        unpaid:
          text: No ransom is paid, and the model is lost with its kit
          use: lose-model
          with: {fate: tables.terms.captured, keep: no}

  field-hospital:
    - id: patient
      when: "any(times([item.name for item in holder.kit], tables.hospital) for holder in band + [store])"
      title: Field Hospital
      text: If the warband has a medic, one model may be treated. Who?
      pick: {min: 0, max: 1}
      from: "[m for m in band if m.scars]"
      then:
        id: treatment
        when: patient
        title: Field Hospital
        text: Roll for the treatment of {patient}.
        roll: 2D6
        by: store
        outcomes:
          2: {text: one more scar, use: scar, with: {model: "patient[0]", amount: 1}}
          3-6: no change
          7-12: {text: one scar fewer, use: scar, with: {model: "patient[0]", amount: -1}}

tables:
  hospital: {title: Field Hospital}
  # Every result that the table below lacks: 41 to 63.
  recovery: {title: Full Recovery, text: No lasting harm.}
  trauma:
    11: {title: Dead, effect: death, text: The model and its kit are gone.}
    12: {title: Captured, effect: capture, text: The enemy may ask for a ransom.}
    13: {title: Severe Nerve Damage, scar: yes, text: Every Success Roll that it makes is Risky.}
    14: {title: Hand Wound, scar: yes, text: "Pick a hand at random: melee weapons held in it have -1 DICE."}
    15: {title: Lost an Eye, scar: yes, effect: eye, text: "-1 DICE when it shoots. Losing both ends its service."}
    16: {title: Chest Wound, scar: yes, text: Attacks against it have +1 INJURY DICE.}
    21: {title: Insomniac, scar: yes, text: "It always deploys first, and loses INFILTRATOR."}
    22: {title: Head Wound, scar: yes, text: It gains no XP until a promotion die given to it rolls a 6.}
    23: {title: Shell-shocked, scar: yes, text: "Roll a D6 as it deploys: on 1-2 it has -1 DICE all game."}
    24: {title: Dark Memory, scar: yes, text: -1 DICE in melee against the warband that it has just fought.}
    25: {title: Paranoid, scar: yes, text: Must deploy over 8" from every friendly model.}
    26: {title: Lost Arm, scar: yes, text: "It can hold one one-handed item, and nothing two-handed."}
    31: {title: Leg Wound, scar: yes, text: 'It moves 2" less, and has -1 DICE to Dash.'}
    32: {title: Expensive Treatment, scar: yes, text: Costs 10 ducats each time it is fielded.}
    33:
      title: Possessed
      scar: yes
      text: Unless an enemy is within 1", it starts each activation with a Dash, the first 3" straight away.
    34: {title: Muscle Damage, scar: yes, effect: no-heavy, text: It can no longer carry HEAVY kit.}
    35: {title: Minor Wound, scar: yes, text: It misses the next game.}
    36: {title: Robbed, effect: robbery, text: It loses all the kit that can be taken from it.}
    64: {title: Hardened, lasting: yes, text: It gains NEGATE FEAR.}
    65: {title: Bitter Lessons, effect: lessons, text: It gains D3 XP.}
    66: {title: Prominent Scar, lasting: yes, text: +1 DICE in melee against the warband that it has just fought.}
