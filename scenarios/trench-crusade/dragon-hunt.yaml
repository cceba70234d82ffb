system: trench-crusade
title: Dragon Hunt
summary: Bring down a monster that will not die, before it finishes the peasants and leaves.
turns: 4-5

options:
  reserves-count: remove
  down-again-scores:
    text: A Down result scores even if the Dragon is already Down
    kind: yes-no
    default: yes

values:
  peasants: 6
  reprieves: 3      # Out of Action results that Undying turns into Down
  dragon-is-dead: no
  dragon-killed-by: none
  dragon-result: none     # a Down or Out of Action result that is still to be scored
  dragon-hit-by: none
unit-values: {peasants-killed: 0}
tags:
  undying-beast: {title: Undying}
neutrals:
  dragon:
    title: Dragon
    count: 1
    tags: [fear, undying-beast]
    profile: {Movement: 10", Ranged: +3, Melee: +3, Armour: -3}
    weapons:
      - {title: Breath, profile: {Range: 10", Keywords: '+2 DICE, BLAST 3", FIRE, IGNORE ARMOUR, SCATTER'}}
      - {title: Teeth, profile: {Range: Melee, Keywords: "+1 DICE, +1 INJURY DICE, IGNORE ARMOUR"}}
      - title: Tail
        profile: {Range: Melee, Keywords: +1 INJURY MODIFIER}
        text: After its teeth, it attacks every model within 1", riders aside.
    abilities:
      - {title: Dragon Scales, text: "FIRE, GAS and SHRAPNEL have -1 INJURY DICE against it. It sheds 1 blood marker when activated."}
  peasant:
    title: Peasant
    count: peasants
    values: {counted: no, scored-by: none, slayer: none}
    profile: {Movement: 5", Ranged: "-", Melee: "-", Armour: 0}
    abilities:
      - {title: Easy Prey, text: Attacks on it have +2 DICE and +2 INJURY DICE.}
tables:
  infiltrators: {text: Infiltrators cannot use their special rule to set up within 8" of the Dragon or 1" of a peasant.}

table:
  width: 36
  depth: 36
  note: The Dragon is shown where it starts. The peasants' areas suit a 120mm base.
zones:
  west: {title: Deployment zone, rect: [0, 0, 4, 36], owner: west_side}
  east: {title: Deployment zone, rect: [32, 0, 36, 36], owner: east_side}
  north-village:
    title: Peasants start here
    polygon: [[10, 36], [10, 24.6], [14, 27.6], [18, 28.4], [22, 27.6], [26, 24.6], [26, 36]]
    when: turn == 0
  south-village:
    title: Peasants start here
    polygon: [[10, 0], [10, 11.4], [14, 8.4], [18, 7.6], [22, 8.4], [26, 11.4], [26, 0]]
    when: turn == 0
markers:
  dragon:
    title: Dragon
    size: [5, 5]
    at: [[18, 18]]
    states:
      undying: {title: Undying Dragon, symbol: D}
      defiant: {title: Defiant Dragon, symbol: D}
      mortal: {title: Mortal Dragon, symbol: d}
      dead: {title: Dead Dragon, symbol: ""}

deeds:
  dragon-slayer:
    title: Dragon Slayer
    text: Finish the Dragon in melee while riding it. It gives 2 Glory.
    when: markers.dragon[0].state == 'dead'
    values: {glory: 2}
  fire-with-fire:
    title: Fire with Fire
    text: Give the Dragon two blood markers with one FIRE, GAS or SHRAPNEL attack.
  genocidal: {title: Genocidal, text: Put three peasants Out of Action with one model.}
  opportunist: {title: Opportunist, text: Be within 3" of a peasant as the Dragon tramples it.}
  off-my-back: {title: Off My Back, text: "Take a rider Down, so that it falls off the Dragon."}

status:
  - when: markers.dragon[0].state == 'undying'
    text: "Undying: the Dragon ignores {reprieves} more Out of Action {reprieves:result|results}."
  - when: markers.dragon[0].state == 'defiant'
    text: "Defiant: the Dragon cannot die until its sixth blood marker."
  - when: markers.dragon[0].state == 'mortal'
    text: The Dragon can now be killed.
  - when: peasants
    text: "Peasants left: {peasants}."
  - when: not peasants and markers.dragon[0].state != 'dead'
    text: No peasants are left. Keep attacking the Dragon, or it leaves.

setup:
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Put the Dragon at the centre, then set up the terrain. Leave 28" between the deployment zones.
    by: terrain_layer
    details:
      - Choose one of these.
      - "{tables.no_mans_land.text}"
      - "{tables.trench_lines.text}"
  - id: peasant-setup
    title: Peasants
    tell: Set up {peasants} {peasants:peasant|peasants}.
    by: terrain_layer
    details:
      - Each is over 8" from the Dragon, and over 6" from other peasants and from both zones.
  - use: usual-deployment

turn-start:
  - use: initiative

turn:
  - id: play
    title: "Turn {turn}"
    tell: Play the turn, and record the Dragon's wounds and each peasant as they happen.
    details:
      - "{initiative} has the initiative and chooses who activates first."
      - "After each of your activations roll a D6: on 1-4 activate a peasant, on 5-6 the Dragon or a peasant."

turn-end:
  - use: morale-phase
  - {use: roll-for-an-extra-turn, with: {after: 4, roller: initiative}}

game-end:
  - use: deed-points

procedures:
  whose-attack:
    - {id: dragon-attacker, title: The Dragon, text: Whose attack was it?, pick: one, from: sides, as: side}

  # Takes `injury`, which is down or out, and the attacking `side` if that is known.
  dragon-is-hurt:
    - {when: not side, use: whose-attack}
    - {if: injury == 'out', then: {use: dragon-out}, else: {use: dragon-down}}

  dragon-down:
    - {mark: neutrals.dragon, state: down}
    - set: {was_down: no}
    - id: was-down
      when: not down_again_scores
      title: The Dragon
      ask: Was it already Down?
    - {when: not was_down, score: 3, to: side, for: the Dragon taken Down}

  dragon-out:
    - id: sixth-marker
      when: dragon.state == 'defiant'
      title: The Dragon
      ask: Has it been given a sixth blood marker since it became Defiant?
      default: neutrals.dragon[0].blood == 6
      then: {mark: dragon, state: mortal}
    - if: dragon.state == 'mortal'
      then:
        - {mark: dragon, state: dead}
        - {mark: neutrals.dragon, state: out, felled-by: dragon_killer}
        - set: {dragon_is_dead: yes, dragon_killed_by: side}
        - {score: 6, to: side, for: the Dragon killed}
        - id: slayer
          title: Dragon Slayer
          ask: Was it a melee attack by a model riding the Dragon?
          by: side
          then:
            - use: which-model
            - {claim: dragon-slayer, to: side, unit: model}
      else:
        - use: dragon-down
        - log: The Dragon will not die. It is only Down
        - set: {reprieves: "max(0, reprieves - 1)"}
        - {when: not reprieves, mark: dragon, state: defiant}

  neutral-is-hit:
    when: unit.kind == 'dragon' and outcome in ['down', 'out']
    set: {dragon_result: "'out' if total >= 9 else 'down'", dragon_hit_by: owner}

  # Keeps the Dragon's marker, its model and the score in step, whichever of them the players changed.
  follow-the-dragon:
    - set: {dragon: "markers.dragon[0]", beast: "neutrals.dragon[0]", dragon_killer: beast.felled_by}
    - if: (dragon.state == 'dead') != dragon_is_dead
      then:
        - set: {dragon_is_dead: not dragon_is_dead, dragon_killed_by: none}
        - {mark: beast, state: "{'out' if dragon_is_dead else 'standing'}"}
    - set:
        revived: "[dragon] if dragon_is_dead and beast.state != 'out' else []"
        dragon_is_dead: dragon_is_dead and not revived
    - {mark: revived, state: mortal}
    - {score: -6 * count(revived), to: dragon_killed_by, for: the Dragon killed}
    - when: beast.state == 'out' and not dragon_is_dead
      set: {dragon_result: "'out'", dragon_hit_by: dragon_killer and dragon_killer.side}
    - if: dragon_result
      then:
        - set: {injury: dragon_result, dragon_result: none}
        - {mark: beast, state: down}
        - {use: dragon-is-hurt, with: {side: dragon_hit_by}}
    - {retag: beast, tag: "'undying-beast'", level: "dragon.state in ['undying', 'defiant']"}

  # Takes `victim`, and the `side` and `model` that put it Out of Action, as far as they are known.
  peasant-is-out:
    - {mark: victim, state: out, felled-by: model}
    - set: {victim.counted: yes, victim.scored_by: side, victim.slayer: model}
    - if: side
      then:
        - {score: 2, to: side, for: a peasant}
        - {when: model, set: {model.peasants_killed: model.peasants_killed + 1}}
        - {when: model and model.peasants_killed == 3, claim: genocidal, to: side, unit: model}
      else: {log: "A peasant is gone, and nobody scores"}

  # Scores the peasants that fell on the board, and takes the points back for any that were brought back.
  follow-the-peasants:
    - for-each: "[peasant for peasant in marked(neutrals.peasant, 'out') if not peasant.counted]"
      as: victim
      do:
        - set: {model: victim.felled_by, side: model and model.side}
        - id: peasant-killer
          when: not model
          title: A peasant
          text: "{victim} is Out of Action. Whose attack was it? Pick nobody if it was no player's."
          pick: {max: 1}
          from: sides
          then: {set: {side: first(peasant_killer)}}
          skipped: {set: {side: none}}
        - use: peasant-is-out
    - for-each: "[peasant for peasant in neutrals.peasant if peasant.counted and peasant.state != 'out']"
      as: victim
      do:
        - {score: -2, to: victim.scored_by, for: a peasant}
        - {for-each: list(victim.slayer), as: model, do: {set: {model.peasants_killed: "max(0, model.peasants_killed - 1)"}}}
        - set: {victim.counted: no}
    - set: {peasants: "count(marked(neutrals.peasant, 'standing', 'down'))"}

after-action:
  - use: follow-the-peasants
  - use: follow-the-dragon
  - use: wipe-out
  - use: late-morale

actions:
  dragon:
    title: The Dragon is hurt, or leaves
    short: Dragon
    key: g
    when: markers.dragon[0].state != 'dead'
    do:
      - set: {dragon: "markers.dragon[0]", dragon_killer: none}
      - id: dragon-news
        title: The Dragon
        text: What happened?
        choose:
          out: {text: An Injury Roll of Out of Action, use: dragon-is-hurt, with: {injury: "'out'", side: none}}
          down: {text: An Injury Roll of Down, use: dragon-is-hurt, with: {injury: "'down'", side: none}}
          bloodied:
            text: Its sixth blood marker
            when: dragon.state == 'defiant'
            do:
              - {mark: dragon, state: mortal}
              - log: The Dragon is no longer Defiant
          leaves:
            text: "It left the table: a draw"
            do:
              - log: The Dragon leaves the battlefield
              - end: draw

  peasant:
    title: A peasant dies, or gets away
    short: Peasant
    key: m
    when: marked(neutrals.peasant, 'standing', 'down')
    do:
      - set: {victim: "marked(neutrals.peasant, 'standing', 'down')[-1]"}
      - id: peasant-fate
        title: A peasant
        text: What happened?
        choose:
          slain: {text: A player's attack put it Out of Action (2 VP), do: [{use: who-did-it}, {use: peasant-is-out}]}
          lost: {text: "It got away, or the Dragon killed it", use: peasant-is-out, with: {side: none, model: none}}
      - use: follow-the-peasants

  neutral-roll:
    title: Roll to activate a neutral model
    short: Neutral
    key: b
    when: markers.dragon[0].state != 'dead'
    do:
      - id: neutral
        title: Neutral model
        text: Roll a D6 after your activation. Each neutral model acts once in a turn.
        roll: D6
        outcomes:
          1-4: activate a peasant
          5-6: activate the Dragon or a peasant

rules:
  neutrals:
    title: Neutral models
    text: |
      The Dragon and the peasants are enemies to both sides. After each of your activations roll a D6: on 1-4 you may activate a peasant, and on 5-6 either a peasant or the Dragon. None acts twice in a turn. Keep rolling when your own models are done; if the Dragon is left until last, roll off for who activates it.
      A peasant only moves, 5" towards the nearest edge, where it leaves. It never climbs, jumps or enters dangerous terrain, and rolls with -3 DICE. Attacks on it have +2 DICE and +2 INJURY DICE.
  dragon:
    title: The Dragon
    text: |
      Move 10", +3 DICE ranged and in melee, armour -3, FEAR. It sheds 1 blood marker when activated. FIRE, GAS and SHRAPNEL have -1 INJURY DICE against it.
      It moves once and attacks once, attacking first if its prey is within 1". Its prey is the nearest model, riders aside, that attacked it this turn or last; failing that, the nearest peasant. With no prey it makes for the nearest edge. If it cannot attack its prey, it attacks the nearest model that it can.
      Breath: 10", +2 DICE, BLAST 3", FIRE, IGNORE ARMOUR, SCATTER. Teeth: +1 DICE, +1 INJURY DICE, IGNORE ARMOUR; its tail then attacks every model still within 1", riders aside, with +1 INJURY MODIFIER.
      It flattens terrain up to 4" by 4". A model that it moves over takes an Injury Roll with +1 INJURY MODIFIER and IGNORE ARMOUR.
      Undying: its first three Out of Action results become Down. Then it is Defiant: they still do, until it is given its sixth blood marker.
  riding:
    title: Riding the Dragon
    text: |
      The Dragon is dangerous terrain, and a model may end a move on it. A rider's Success Rolls are Risky. It attacks the Dragon with +1 DICE and +1 INJURY DICE, and the Dragon cannot attack it. When the Dragon has moved or the rider goes Down, it must pass a Success Roll or fall off, Down.
  victory:
    title: Victory
    text: |
      Score at once for your attacks: 2 for a peasant Out of Action, 3 for the Dragon Down (a changed result too), and 6 for killing it. If the Dragon leaves the table, the game is a draw whatever the score.
      After turn 4 roll a D6: 1-2 ends the game, and otherwise turn 5 is the last. Then add 1 for every Glorious Deed.
  deployment: shared
  rulings:
    title: Our rulings
    text: |
      The book gives the end roll to an attacker, but there is none: the side with the initiative rolls. Only a sixth blood marker given while the Dragon is Defiant makes it mortal, and it stays so if it sheds one. The game goes on after its death. A Down result scores even when it is already Down, unless you turn that option off.
  deeds: shared
  battlefields: shared
