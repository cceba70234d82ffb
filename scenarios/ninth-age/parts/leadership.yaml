# Helpers for Leadership tests, and for the rules that spare a unit them.

helpers:
  stubborn:
    title: Stubborn
    aka: [break test, combat reform, тест на разгром, боевое реформирование, упорство]
    text: |
      One Stubborn model is enough: the unit ignores the margin by which it lost a combat, both in its Break test and in its test for a Combat Reform. Other modifiers, such as Fear, still count.
      A test is passed on 2D6 at or under Leadership. Without Stubborn or Steadfast, take the margin off Leadership first (second edition).
    unit: {text: Which unit tests?}
    inputs:
      leadership: &leadership {text: Leadership, min: 1, max: 10, default: 7, of-unit: "stat(unit, ['Ld', 'Dis', 'Leadership'], unit.leadership)"}
      lost-by: {text: Lost the combat by, max: 999, default: 1}
      stubborn: {text: Stubborn, kind: yes-no, default: yes, of-unit: "has(unit, 'stubborn')"}
      steadfast: {text: Steadfast, kind: yes-no}
      fear: {text: In contact with Fear (-1), kind: yes-no}
      reroll: &reroll {text: Hold Your Ground (re-roll), kind: yes-no}
      test: {text: Test, options: {break: Break test, reform: Combat Reform}}
      fearless:
        text: Unbreakable or Unstable
        kind: yes-no
        of-unit: has(unit, 'unbreakable') or has(unit, 'unstable')
    do:
      - set:
          due: not (fearless and test == 'break')
          needed: leadership - fear - (0 if stubborn or steadfast else lost_by)
      - {when: not due, log: It passes Break tests without rolling}
      - {when: due and (stubborn or steadfast), log: "The margin of {lost_by} is ignored"}
      - &leadership-test
        if: due
        then:
          - log: It needs {needed} or less
          - {as: total, title: Leadership test, by: owner, roll: 2D6}
          - {when: reroll and total > needed, as: total, title: Re-roll, by: owner, roll: 2D6}
          - set: {failed: total > needed}
    outcomes:
      pass: {title: Passes, when: not failed, text: The test is passed}
      fail: {title: Fails, text: The test is failed}
    apply:
      - set: {unit.leadership: leadership}
      - if: failed and test == 'break'
        then: [{set: {unit.fleeing: yes, unit.engaged: no}}, {log: "Broken and fleeing: {unit}"}]

  stupidity:
    title: Stupidity
    aka: [stupid, тупой, глупость]
    text: |
      At the start of its owner's turn, a unit with any Stupid model takes a Leadership test, unless it is engaged or fleeing. If it fails it stumbles D6" straight ahead in Compulsory Moves, stopping 1" short of any unit, and does nothing voluntary that turn. A model with no front stumbles in a random direction.
      Stupidity also gives Immune to Psychology.
      In the English edition the unit also stops 1" short of Impassable Terrain.
    unit: {text: Which unit tests?}
    inputs:
      leadership: *leadership
      reroll: *reroll
      unit-ahead: {text: Inches to a unit ahead, kind: decimal, max: 99, default: 12}
      terrain-ahead: {text: Inches to Impassable Terrain, kind: decimal, max: 99, default: 12}
      engaged: {text: Engaged, kind: yes-no, of-unit: unit.engaged}
      fleeing: {text: Fleeing, kind: yes-no, of-unit: unit.fleeing}
      own-turn: {text: It is its owner's turn, kind: yes-no, default: yes}
      wording: {text: Wording, options: {russian: Russian text, english: English edition}, default: edition}
    do:
      - set: {due: own_turn and not (engaged or fleeing), needed: leadership, inches: 0}
      - *leadership-test
      - if: failed
        then:
          - {as: stumble, title: Stumble, by: owner, roll: D6}
          - set:
              room: min(unit_ahead, terrain_ahead) if wording == 'english' else unit_ahead
              inches: max(0, min(stumble, room - 1))
          - {when: inches < stumble, log: It stops 1" short of what is ahead}
    result: inches
    outcomes:
      no-test: {title: No test is due, when: not due}
      pass: {title: Acts normally, when: not failed}
      fail: {title: Stumbles, text: "Stumbles {inches}\" ahead, and does nothing voluntary this turn"}
    apply:
      - set: {unit.leadership: leadership}
      - {when: failed, set: {unit.barred: yes}}

  terror:
    title: Terror
    aka: [fear, страх]
    text: |
      When a unit with any such model declares a charge, the target tests for Panic. A failure forces the Flee reaction, if the target can flee.
      Terror also gives Fear, and makes its own unit immune to Fear and Terror. A target that is Immune to Psychology (Undead, Stupid or Unbreakable) passes without rolling.
      Fear: enemies in contact have -1 Leadership and test each combat round; those that fail fight with Weapon Skill 1.
    unit: {text: Which unit is charged?}
    inputs:
      leadership: *leadership
      reroll: *reroll
      has-terror: {text: The target has Terror too, kind: yes-no, of-unit: "has(unit, 'terror')"}
      immune: &immune {text: Immune to Psychology, kind: yes-no, of-unit: "has(unit, 'immune-to-psychology')"}
      exempt: &exempt {text: "Engaged, fleeing or just passed", kind: yes-no, of-unit: unit.engaged or unit.fleeing}
      can-flee: {text: It is able to Flee, kind: yes-no, default: yes}
    do:
      - set: {due: not (has_terror or immune or exempt), needed: leadership}
      - *leadership-test
    outcomes:
      unaffected: {title: Unaffected, when: not due}
      pass: {title: Reacts freely, when: not failed}
      flee: {title: Must Flee, when: can_flee}
      stays: {title: "Fails, but cannot Flee"}
    apply:
      - set: {unit.leadership: leadership}
      - {when: "outcome == 'flee'", set: {unit.fleeing: yes}}

  unbreakable:
    title: Unbreakable
    text: |
      The unit passes every Break test, and takes no wounds for losing. It is also Immune to Psychology.
      A Character and a unit can join only if both are Unbreakable, or neither is.
    unit: {text: Which unit?}
    inputs:
      event: {text: What happens, options: {break: It loses a combat, join: A Character joins}}
      unbreakable: {text: The unit is Unbreakable, kind: yes-no, default: yes, of-unit: "has(unit, 'unbreakable')"}
      lost-by: {text: Lost the combat by, max: 999, default: 1}
      character: {text: The Character is Unbreakable, kind: yes-no}
    outcomes:
      may-join: {title: The Character may join, when: event == 'join' and unbreakable == character}
      cannot-join:
        title: The Character cannot join
        when: event == 'join'
        text: "The Character cannot join: only one of them is Unbreakable"
      holds: {title: Holds, when: unbreakable, text: "It holds although it lost by {lost_by}, and takes no wounds for that"}
      tests: {title: It is not spared the Break test}

  panic:
    title: Panic
    aka: [casualties, потери]
    text: |
      A unit tests when it loses a quarter or more of its models in one phase, when a friend within 6" is destroyed or broken, or when a friend flees through it.
      It does not test while engaged or fleeing, or once it has passed in this phase. Immune to Psychology passes without rolling.
      This follows the early editions; the wording of 1.1 was not at hand.
    unit: {text: Which unit tests?}
    inputs:
      leadership: *leadership
      reroll: *reroll
      models: {text: Models as the phase began, min: 1, max: 999, default: 20}
      lost: {text: Models lost in the phase, max: 999, default: 5}
      friend: {text: "A friend died, broke or fled through", kind: yes-no}
      immune: *immune
      exempt: *exempt
    do:
      - set: {due: (friend or 4 * lost >= models) and not (immune or exempt), needed: leadership}
      - log: "A quarter of {models} is reached at {ceil(models / 4)}"
      - *leadership-test
    outcomes:
      no-test: {title: No test is due, when: not due}
      pass: {title: Passes, when: not failed, text: The test is passed}
      fail: {title: Panics}
    apply:
      - set: {unit.leadership: leadership}
      - {when: failed, set: {unit.fleeing: yes}}
