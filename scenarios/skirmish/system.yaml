# A skirmish game known from a few pages of its rules. It is probably Celtos, but that is not proved.
title: Skirmish game
include: [helpers]

unit-title: Unit

options:
  morale-die: {text: Sides of the morale die (the rules at hand do not say), min: 2, max: 20, default: 10}
  kill-zone: {text: Kill zone in inches (the rules at hand do not say), kind: decimal, max: 12, default: 1}
  coherency: {text: Coherency in inches (taken from a picture's caption), kind: decimal, max: 12, default: 2}

tags:
  terrifying: {title: Terrifying, aka: [terror, ужасный, ужасающий], levels: yes}
  dispersed: {title: Dispersed, aka: [рассеянные]}
  skirmish: {title: Skirmish formation, aka: [skirmishers, стычка]}

keywords:
  dispersed: {title: Dispersed, text: &coherency "Unless it is in melee, it checks its spacing as it activates. Stray models must close up by the end of that activation."}
  skirmish: {title: Skirmish formation, text: *coherency}

profile: [Melee, Shooting, Morale, Size]
trackers:
  activated: {title: Activated, kind: yes-no, reset: turn-start, symbol: ✓}
  models-lost: {title: Models lost, symbol: ●}
  engaged: {title: In melee, kind: yes-no, symbol: ×}
  holding: {title: Holding, kind: yes-no, reset: turn-start, symbol: ■}

unit-values:
  morale: 7       # as last given to a helper
  passed: 0       # the highest level of Terrifying that it has passed
  frights: 0      # fear tests failed

status:
  - {when: any(unit.engaged for unit in units), text: "In melee: {[unit for unit in units if unit.engaged]}."}
  - {when: any(unit.holding for unit in units), text: "Holding: {[unit for unit in units if unit.holding]}."}
  - {for-each: "[unit for unit in units if unit.passed and unit.state != 'out']", text: "{item} has passed level {item.passed}."}

actions:
  activate:
    title: Activate a unit
    short: Activate
    key: g
    when: any(not unit.activated for side in sides for unit in side.on_table)
    do:
      - id: active-unit
        title: Activation
        text: Which unit activates?
        pick: one
        from: "[unit for side in sides for unit in side.on_table if not unit.activated]"
        label: "{item} ({item.side})"
        always-ask: yes
      - {use: activation, with: {unit: active_unit}}
      - id: order
        when: not active_unit.engaged
        title: "{active_unit}"
        text: What does it do?
        by: active_unit.side
        choose:
          other: Move or shoot
          hold: {text: Hold, set: {active_unit.holding: yes}}
          charge: {text: Charge, use: declare-charge, with: {charger: active_unit}}

  charge:
    title: Declare a charge
    short: Charge
    key: b
    when: all(side.on_table for side in sides)
    do:
      - id: charger
        title: Charge
        text: Which unit charges?
        pick: one
        from: "[unit for side in playing for unit in side.on_table]"
        label: "{item} ({item.side})"
      - {when: not charger.activated, use: activation, with: {unit: charger}}
      - use: declare-charge

  melee:
    title: Mark who is in melee
    short: Melee
    key: e
    do:
      - id: engaged-units
        title: Melee
        text: Tick every unit that is in melee.
        pick: {min: 0}
        from: "[unit for side in playing for unit in side.on_table]"
        label: "{item} ({item.side})"
        default: "[unit for unit in units if unit.engaged]"
      - set: {units.engaged: no, engaged_units.engaged: yes}
      - log: "In melee: {engaged_units}"

  special-rules:
    title: Tick a unit's special rules
    short: Special rules
    key: o
    during: [setup, turn]
    do: {use: tick-special-rules}

procedures:
  # Takes `unit`.
  activation:
    - set: {unit.activated: yes, unit.holding: no}
    - log: "Activation: {unit} ({unit.side})"
    - id: coherency-due
      when: (has(unit, 'dispersed') or has(unit, 'skirmish')) and not unit.engaged
      title: Coherency
      ask: "Is any model of {unit} over {coherency}\" from the rest?"
      by: unit.side
      then: {log: "{unit} must do its best to close up by the end of this activation"}
      skipped: {stop: procedure}

  # Takes `charger`.
  declare-charge:
    - set: {target: none, aiming: yes}
    - while: aiming
      do:
        - id: charge-target
          title: Charge
          text: What does {charger} charge?
          by: charger.side
          pick: one
          from: "[unit for other in charger.side.enemies for unit in other.on_table if unit != target]"
          as: target
          always-ask: yes
        - log: "Charge by {charger} at {target}"
        - {use: fear-test, with: {unit: charger, level: "tag(target, 'terrifying')", contact: "'charging'"}}
        - {use: fear-test, with: {unit: target, level: "tag(charger, 'terrifying')", contact: "'charged'"}}
        - set: {aiming: no}
        - id: target-runs
          # Players who activate their units off the screen have not told the app who holds.
          when: target.holding or not (target.activated or target.engaged)
          title: Charge
          ask: A holding unit may run from a charge. Does {target} run?
          by: target.side
          then:
            - set: {target.holding: no}
            - log: "{target} runs from the charge"
            - id: redirect
              when: count(target.side.on_table) > 1
              title: Charge
              ask: Will you redirect the charge at another unit?
              by: charger.side
              as: aiming
    - consult: charge
      with: {unit: charger, holding: no, runs: no, redirect: no, new-distance: 0}
    - {when: charger.engaged, set: {target.engaged: yes, target.holding: no}}

  # Takes `unit`, `level` and `contact`.
  fear-test:
    - when: level > unit.passed and not has(unit, 'terrifying')
      consult: terror
      with: {unit: unit, level: level, passed: unit.passed, terrifying: no, contact: contact, die: morale_die}

rules:
  reminders:
    title: Units and reminders
    general: yes
    on-paper: ""
    text: |
      Type a unit's rules in brackets after its name, as in Wights (terrifying 2) or Slingers (skirmish), or tick them during the game.
      Activate a unit in the app and it asks for the coherency check, if one is due. Declare a charge and it asks for the fear tests, lets a holding unit run and offers to redirect. Skip a reminder to dismiss it.
