# Helpers for attacks at range.

helpers:
  unwieldy:
    title: Unwieldy
    aka: [quick to fire, moving and shooting, быстрый выстрел, стрельба]
    text: |
      Shooting after a move is -1 to hit. Unwieldy makes it -2.
      Quick to Fire cancels the ordinary -1 only, so with both rules it is -1.
    unit: {text: Which unit shoots?}
    inputs:
      moved: {text: The unit moved, kind: yes-no, default: yes}
      unwieldy: {text: Unwieldy, kind: yes-no, default: yes, of-unit: "has(unit, 'unwieldy')"}
      quick-to-fire: {text: Quick to Fire, kind: yes-no, of-unit: "has(unit, 'quick-to-fire')"}
    do:
      - if: moved
        then:
          - log: "Moving and shooting: -1"
          - {when: unwieldy, log: "Unwieldy: -1 more"}
          - {when: quick_to_fire, log: Quick to Fire cancels the ordinary -1}
        else: {log: A unit that has not moved has no penalty}
    result: quick_to_fire - unwieldy - 1 if moved else 0
    answer: "To hit: {result}"

  volley-fire:
    title: Volley Fire
    aka: [cover, archers, укрытие, лучники, залп]
    text: |
      Every rank shoots, not only the first two, except in a Stand and Shoot reaction. Models in the way give the target no cover. Terrain still does, and line of sight is still needed.
      In the English edition a unit that moved this turn cannot shoot with every rank.
    unit: {text: Which unit shoots?}
    inputs:
      models: {text: Models, min: 1, max: 999, default: 20}
      width: {text: Models in a rank, min: 1, max: 99, default: 5}
      moved: {text: The unit moved, kind: yes-no}
      stand-and-shoot: {text: Stand and Shoot, kind: yes-no}
      target:
        text: The target is
        options: {open: In the open, models: Behind models, terrain: Behind terrain, unseen: Out of sight}
      wording: &wording {text: Wording, options: {russian: Russian text, english: English edition}, default: edition}
    do:
      - set: {all_ranks: not stand_and_shoot and not (moved and wording == 'english')}
      - if: target == 'unseen'
        then: {log: "With no line of sight, nobody shoots"}
        else:
          - {when: all_ranks, log: Every rank shoots}
          - {when: not all_ranks, log: Only the first two ranks shoot}
          - {when: "target == 'models'", log: The models in the way give no cover}
          - {when: "target == 'terrain'", log: The terrain gives cover as usual}
    result: 0 if target == 'unseen' else models if all_ranks else min(models, 2 * width)
    answer: "{result} {result:model shoots|models shoot}"

  sweeping-attack:
    title: Sweeping Attack
    aka: [fly over, полет]
    text: |
      Every model in the unit needs the rule. At the end of Remaining Moves, or of the Magic Phase after a magical move, choose a single enemy unit that it moved across. The whole unit attacks as its profile says, and hits automatically.
      In the English edition the target must not be engaged.
    unit: {text: Which unit attacks?}
    inputs:
      every-model: {text: Every model has the rule, kind: yes-no, default: yes}
      free: {text: Unengaged enemy units crossed, max: 20, default: 1}
      engaged: {text: Engaged enemy units crossed, max: 20}
      wording: *wording
    do:
      - {when: not every_model, log: Not every model has the rule}
      - {when: "engaged and wording == 'english'", log: In the English edition an engaged unit is no target}
    result: 0 if not every_model else free if wording == 'english' else free + engaged
    outcomes:
      no-target: {title: No attack, when: result == 0}
      one: {title: "One target, hit automatically", when: result == 1}
      pick: {title: Pick one target, text: "Pick one of the {result} units; it is hit automatically"}
