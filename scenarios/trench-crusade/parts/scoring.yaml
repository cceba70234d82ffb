# Glorious Deeds, and the ways of scoring that several scenarios use.

values: {deeds-scored: no}
# What a campaign reads from a deed. `points` is only its VP.
deed-values:
  glory: 1
  warband: no       # done by the whole warband, so no model earns experience
  leader-xp: no     # except its ELITE leader
  for-winner: no    # never claimed in the game: the campaign gives it to the winner

deeds:
  gather-knowledge:
    title: Gather Knowledge
    text: Three enemies go Out of Action within 1" of your Combat Biologist.
    only-if: any(has(unit, 'combat-biologist') or mentions(unit.type, tables.known_as.combat_biologist) for unit in units)
    when: any(has(unit, 'combat-biologist') or mentions(unit.type, tables.known_as.combat_biologist) for unit in side.units)

shared-deeds:
  cast-them-down: {title: Cast Them Down, text: Make an enemy fall 3" or more.}
  death-from-above: {title: Death From Above, text: Put an enemy Out of Action in melee with a diving charge.}
  hold-your-ground:
    title: Hold Your Ground
    text: Be the first warband to pass a morale check.
    values: {warband: yes, leader-xp: yes}
  resist-and-bite: {title: Resist and Bite, text: Put an enemy Out of Action with a model that began its activation Down.}
  sniper: {title: Sniper, text: Shoot an ELITE model Out of Action despite both long range and cover.}
  victory-or-death:
    title: Victory or Death
    text: Win the game. It counts only in a campaign, and scores no VP.
    points: 0
    when: no
    values: {warband: yes, leader-xp: yes, for-winner: yes}

shared-rules:
  deeds:
    title: Winning, and Glorious Deeds
    general: yes
    text: |
      More victory points wins; equal points is a draw. A side that flees or is wiped out loses at once, whatever the score.
      Each deed can be claimed once in a game, by whoever does it first, and scores when the game ends. If both sides do it at the same moment, the side with the initiative decides (our ruling, after the FAQ).
      In a campaign each deed gives 1 Glory and a promotion die, and an ELITE model that did any gains 1 XP. Hold Your Ground and Victory or Death give that XP to an ELITE leader.
  objectives:
    title: Objectives
    text: |
      An objective is the whole terrain piece under its marker, and nothing destroys it. You control it if you have more models on it or within 1" than the enemy. If only one side has models on the piece itself, that side controls it whatever the numbers.

actions:
  deed:
    title: Claim a Glorious Deed
    short: Deed
    key: d
    during: [turn, end, result]
    when: any(not deed.side and deed.claimants for deed in deeds)
    do:
      - id: deed
        title: Glorious Deed
        text: Which deed? Each can be claimed once in a game.
        pick: one
        from: "[deed for deed in deeds if not deed.side and deed.claimants]"
        label: "{item}: {item.text}"
        always-ask: yes
      - {id: deed-side, title: "{deed}", text: Whose deed is it?, pick: one, from: deed.claimants}
      - set: {deed_model: none}
      - use: before-a-deed
      - id: deed-model
        when: deed_side.named and not deed.warband and not deed_model
        title: "{deed}"
        text: Which model did it?
        by: deed_side
        pick: one
        from: deed_side.units
        skipped: {log: "Nobody is named for {deed}"}
      - {claim: "{deed.id}", to: deed_side, unit: deed_model}
      # One that is remembered only at the summary still scores.
      - {score: deed.points if deeds_scored else 0, to: deed_side, for: "Glorious Deed: {deed}"}

procedures:
  # A scenario whose deeds need proof replaces this. It sees `deed` and `deed_side`, and may set `deed_model`.
  before-a-deed: []

  # Leaves `side` and `model`.
  who-did-it:
    - {id: acting-side, title: Who did it, text: Whose model did it?, pick: one, from: sides, as: side}
    - use: which-model

  # Takes `side`. Leaves `model`, which is none if the players do not name it.
  which-model:
    - set: {model: none}
    - id: acting-model
      when: side.named
      title: Who did it
      text: Which model did it?
      by: side
      pick: one
      from: side.on_table + side.out
      as: model
      skipped: {set: {model: none}}

  # Takes `each`, the VP for one objective.
  objective-points:
    - id: objectives-held
      title: Objectives
      text: How many objectives does each side control? Each is worth {each} VP.
      details:
        - More models on it or within 1" gives control, unless only the enemy is on the piece itself.
      form:
        first: {text: "{sides[0]}", max: count(markers.objective)}
        second: {text: "{sides[1]}", max: count(markers.objective)}
      require:
        - that: objectives_held.first + objectives_held.second <= count(markers.objective)
          else: There are only {count(markers.objective)} objectives.
      remember: yes
      then:
        - {score: each * objectives_held.first, to: "sides[0]", for: objectives controlled}
        - {score: each * objectives_held.second, to: "sides[1]", for: objectives controlled}

  # Takes `sections`.
  trench-points:
    - id: trenches
      title: Trenches
      text: Who has models in the trench sections? Count those at least 8" long.
      form:
        attacker: {text: "{attacker} alone (3 VP each)", max: sections}
        defender: {text: "{defender} alone (2 VP each)", max: sections}
        shared: {text: Both (2 and 1 VP each), max: sections}
      require:
        - that: trenches.attacker + trenches.defender + trenches.shared <= sections
          else: There are only {sections} trench sections.
      remember: yes
      then:
        - {score: 3 * trenches.attacker + 2 * trenches.shared, to: attacker, for: trenches}
        - {score: 2 * trenches.defender + trenches.shared, to: defender, for: trenches}

  deed-points:
    - for-each: "[deed for deed in deeds if deed.side]"
      as: deed
      do: {score: deed.points, to: deed.side, for: "Glorious Deed: {deed}"}
    - set: {deeds_scored: yes}
