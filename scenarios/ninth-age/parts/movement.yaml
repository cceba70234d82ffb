# Helpers for moving and charging.

tables:
  # What players may type in Strider's brackets.
  terrain:
    forest: [forest, forests, лес]
    ruins: [ruins, ruin, руины]
    water: [water, вода]
    field: [field, fields, поле]

helpers:
  charge:
    title: Charge
    aka: [range, distance, атака, дистанция]
    text: |
      The charge reaches if the unit's lowest Movement plus 2D6 is at least the distance (second edition). With Swiftstride on every model, roll 3D6 and drop the lowest.
      A unit cannot charge in the game's very first player turn if it made a Vanguard move, or in a turn in which it failed its Stupidity test.
    unit: {text: Which unit charges?}
    inputs:
      move: {text: Lowest Movement, kind: decimal, max: 99, default: 4, of-unit: "stat(unit, ['M', 'Adv', 'Movement'], unit.movement)"}
      distance: {text: Distance in inches, kind: decimal, max: 999, default: 12}
      swiftstride:
        text: Swiftstride
        kind: yes-no
        of-unit: >-
          has(unit, 'swiftstride') and not unit.platform_joined and not (has(unit, 'war-platform') and edition == 'english')
      barred: {text: It may not charge this turn, kind: yes-no, of-unit: unit.barred}
    do:
      - if: barred
        then: {log: It may not declare a charge this turn}
        else:
          - log: It needs {max(2, ceil(distance - move))} or more on the dice
          - {as: total, title: Charge, by: owner, roll: "{'3D6kh2' if swiftstride else '2D6'}"}
          - log: "{move} + {total} = {move + total}\" against {distance}\""
    outcomes:
      reaches: {title: Reaches, when: not barred and move + total >= distance, text: The charge reaches its target}
      fails: {title: Fails, text: The charge fails}
    apply:
      - set: {unit.movement: move}
      - {when: "outcome == 'reaches'", set: {unit.engaged: yes}}

  swiftstride:
    title: Swiftstride
    aka: [flee, pursuit, overrun, отступление, преследование, прорыв]
    text: |
      If every model in the unit has the rule, it rolls one more D6 when it charges, flees, pursues or overruns, and drops the lowest die.
      A unit that a War Platform has joined loses Swiftstride.
    unit: {text: Which unit rolls?}
    inputs:
      every-model: {text: Every model has Swiftstride, kind: yes-no, default: yes, of-unit: "has(unit, 'swiftstride')"}
      platform: {text: A War Platform has joined, kind: yes-no, of-unit: "unit.platform_joined or (has(unit, 'war-platform') and edition == 'english')"}
    do:
      - set: {swift: every_model and not platform}
      - {when: swift, log: The best two of three dice count}
      - {when: not swift, log: Swiftstride does not apply}
      - {as: total, title: Distance, by: owner, roll: "{'3D6kh2' if swift else '2D6'}"}
    result: total
    answer: The dice give {result}"

  strider:
    title: Strider
    aka: [dangerous terrain, опасный ландшафт]
    text: |
      The model passes its Dangerous Terrain tests without rolling. Terrain never stops it marching, and never costs it its Rank Bonus or Steadfast. A type of terrain in brackets limits the rule to that type.
      The English edition adds that only tests caused by terrain are passed.
    unit: {text: Which unit moves?}
    inputs:
      strider:
        text: Its Strider is for
        options: {any: Any terrain, forest: Forest, ruins: Ruins, water: Water, field: Field, other: Another type, none: It has none}
        of-unit: >-
          'any' if tag(unit, 'strider') == yes else 'none' if not has(unit, 'strider')
          else first([kind for kind in list(tables.terrain) if tag(unit, 'strider') in tables.terrain[kind]], 'other')
      terrain:
        text: It moves through
        options: {forest: Forest, ruins: Ruins, water: Water, field: Field, other: Another type}
      by-terrain: {text: The terrain causes the test, kind: yes-no, default: yes}
      wording: {text: Wording, options: {russian: Russian text, english: English edition}, default: edition}
    do:
      - set: {at_home: "strider in ['any', terrain]"}
      - {when: at_home, log: "Here it may march, and keeps its Rank Bonus and Steadfast"}
    outcomes:
      passes: {title: Passes without rolling, when: at_home and (by_terrain or wording == 'russian')}
      rolls: {title: Takes its Dangerous Terrain tests as usual}

  vanguard:
    title: Vanguard
    aka: [scout, разведчики]
    text: |
      After deployment and Scouts the unit may move up to 12", whatever its Movement, without marching. It must stay over 12" from enemies, or over 6" from those that used Scout or Vanguard. If its side has the first turn, it cannot charge in that turn.
      Players move one unit each in turn, starting with whoever finished deploying last. When one of them passes, Vanguard moves end for both.
      In the English edition a pass ends only that player's moves, and every model in the unit needs the rule.
    unit: {text: Which unit moves?}
    inputs:
      distance: {text: Inches moved, kind: decimal, max: 99, default: 12}
      enemy: {text: Closest to an ordinary enemy, kind: decimal, max: 999, default: 18}
      forward-enemy: {text: Closest to a Scout or Vanguard, kind: decimal, max: 999, default: 18}
      first-turn: {text: Its side has the first turn, kind: yes-no}
    do:
      - {when: distance > 12, log: The move is longer than 12"}
      - {when: enemy <= 12, log: It comes within 12" of an enemy}
      - {when: forward_enemy <= 6, log: It comes within 6" of an enemy that used Scout or Vanguard}
    outcomes:
      illegal: {title: The move is not allowed, when: distance > 12 or enemy <= 12 or forward_enemy <= 6}
      no-charge: {title: "The move is allowed, but no charge in the first turn", when: first_turn}
      legal: {title: The move is allowed}
    apply:
      - {when: "outcome != 'illegal'", set: {unit.vanguarded: yes}}

  undead:
    title: Undead
    aka: [march, марш]
    text: |
      Undead models are also Unstable and Immune to Psychology.
      They may march only if they start the move within the General's Inspiring Presence: 12", or 18" for a Large Target, while the General is not fleeing.
      Their only charge reaction is Hold.
    unit: {text: Which unit?}
    inputs:
      wants:
        text: It wants to
        options: {march: March, hold: Hold, flee: Flee, stand-and-shoot: Stand and Shoot}
      distance: {text: Inches to the General, kind: decimal, max: 999, default: 12}
      large: {text: The General is a Large Target, kind: yes-no}
      general: {text: The General lives and is not fleeing, kind: yes-no, default: yes}
    do:
      - set: {reach: 18 if large else 12}
      - if: wants != 'march'
        then: {log: The Undead can only Hold}
        else:
          - {when: general, log: "Inspiring Presence reaches {reach}\"; the unit starts at {distance}\""}
          - {when: not general, log: There is no Inspiring Presence}
    outcomes:
      allowed:
        title: Allowed
        when: wants == 'hold' or (wants == 'march' and general and distance <= reach)
        text: "{wants}: allowed"
      refused: {title: Not allowed, text: "{wants}: not allowed"}

  war-platform:
    title: War Platform
    aka: [chariot, колесница]
    text: |
      It joins units and takes hits as a Character does. It stands in the centre of the front rank, even if that pushes back Front Rank models. It cannot join if the bases do not match, the front is too narrow, or the unit already has a platform.
      In a unit of 5 or more other models it may march, even if its own type may not. The unit loses Swiftstride.
      In the English edition it is the platform that loses Swiftstride, so it has none even on its own.
    unit: {text: Which unit does it join?}
    inputs:
      models: {text: Other models in the unit, min: 1, max: 999, default: 5}
      own-march: {text: Its own type may march, kind: yes-no}
      bases-match: {text: The bases match, kind: yes-no, default: yes}
      wide-enough: {text: The front is wide enough, kind: yes-no, default: yes}
      second: {text: The unit already has a platform, kind: yes-no, of-unit: "has(unit, 'war-platform')"}
    do:
      - set: {joins: bases_match and wide_enough and not second}
      - {when: not bases_match, log: The bases do not match}
      - {when: not wide_enough, log: The front is too narrow}
      - {when: second, log: A unit can have only one platform}
      - {when: joins, log: "It stands front and centre, and the unit loses Swiftstride"}
    outcomes:
      cannot-join: {title: It cannot join, when: not joins}
      marches: {title: "It joins, and may march", when: models >= 5 or own_march}
      no-march: {title: "It joins, but may not march"}
    apply:
      - {when: joins, retag: unit, tag: "'war-platform'"}
      - {when: joins, set: {unit.platform_joined: yes}}
