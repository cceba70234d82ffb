helpers:
  dive:
    title: Height and dive
    aka: [dragon, flight, дракон, полет, спуск]
    text: |
      Height 1 is landed, 2 is low flight and 3 is high flight. A Dragon that comes down before a melee adds 1 to its army-list bonus for each level: +2 from 3 to 1, and +1 from 3 to 2 or from 2 to 1. Swooping on a warrior from high flight is no dive.
      Our rulings: only this turn's last descent counts; a tower or a wall is height 1; a Dragon that is attacked has no dive bonus.
    unit: &dragon
      text: Which Dragon?
      from: "[unit for side in sides for unit in side.on_table if has(unit, 'dragon')]"
    inputs:
      from: {text: From height, as: start, min: 1, max: 3, default: 3, of-unit: unit.height}
      to: {text: To height, min: 1, max: 3, of-unit: unit.height}
    do:
      - log: "From height {start} ({tables.heights[start].title}) to {to} ({tables.heights[to].title})"
    result: max(0, start - to)
    answer: "Dive bonus: +{result}"
    apply:
      - set: {unit.dive: "0 if to > start else min(2, unit.dive + result)", unit.height: to}

  reach:
    title: Whom the Dragon may attack
    aka: [tower, roof, target, башня, крыша, потолок, цель]
    text: |
      As a rule the Dragon lands on the surface where the warrior stands. From low flight it may attack anyone within 1 step, such as a warrior on a tower 13-14 cm high.
      From high flight it may attack only warriors that low flight cannot reach, and never one wholly under a roof. It gets no dive bonus, and climbs straight back after a kill.
      Our rulings: you measure whether low flight is within 1 step of a warrior on the ground. After an attack from high flight the Dragon is at height 3, kill or no kill.
    unit: *dragon
    inputs:
      height: &height {text: The Dragon's height, min: 1, max: 3, of-unit: unit.height}
      place:
        text: The warrior's spot
        options: {ground: On the ground, tower: Height 2 reaches, high: Only height 3}
      close: {text: Within 1 step of the Dragon, kind: yes-no}
      roof: {text: Roof over the warrior, options: {open: No roof, partly: Partly, wholly: Wholly}}
    outcomes:
      may-attack: {title: It may attack, when: height < 3 and close}
      must-land: {title: It must land to fight, when: height > 1 and place == 'ground'}
      too-far: {title: It must first come within 1 step, when: height < 3 and place != 'high'}
      must-descend: {title: "It must descend: low flight can reach this warrior", when: place == 'tower'}
      sheltered: {title: "It may not attack: the roof protects the warrior", when: roof == 'wholly'}
      must-climb: {title: It must climb to high flight and attack from there, when: height < 3}
      may-swoop: {title: "It may attack from high flight, with no dive bonus, and stays at height 3"}

  melee:
    title: The Dragon's melee
    aka: [fight, armour, бой, броня]
    text: |
      Each side rolls a D6 and adds its bonus; the higher total wins. A beaten Dragon rolls a D6 for each point of armour, and any 6 saves its life. Both rules are deduced from a fans' table of odds, and the Dragon's numbers come from a club edition's card: change them if yours differ.
      After a melee the Dragon's remaining steps are lost. If it loses a life, it retreats.
      Our ruling: a tie costs nobody a life.
    unit: *dragon
    inputs:
      warrior: {text: The warrior's bonus, min: -9, max: 20}
      dive: {text: Dive bonus, max: 2, of-unit: unit.dive}
      height: *height
      defending: {text: The warrior attacks, kind: yes-no}
      bonus: {text: The Dragon's bonus, max: 20, default: "stat(unit, 'Melee', dragon_bonus)"}
      armour: {text: The Dragon's armour, max: 20, default: "stat(unit, 'Armour', dragon_armour)"}
      lives: &lives {text: The Dragon's lives, min: 1, max: 20, default: dragon_lives, of-unit: unit.lives}
    do:
      - set: {diving: 0 if defending or height == 3 else dive}
      - {when: diving, log: "The dive adds {diving} to the Dragon's {bonus}"}
      - {when: dive and not diving, log: There is no dive bonus in defence or from high flight}
      - {as: attack, title: Dragon, by: owner, roll: "D6+{bonus + diving}"}
      - {as: defence, title: Warrior, by: owner and owner.enemies, roll: "D6+{warrior}"}
      - {when: attack < defence and armour, as: saves, title: Armour, by: owner, roll: "{armour}D6cs>=6"}
      - {when: not defending, log: The Dragon's remaining steps are lost}
    outcomes:
      wins: {title: The Dragon wins, when: attack > defence, text: "The Dragon wins, {attack} against {defence}"}
      tie: {title: A tie, when: attack == defence, text: "A tie at {attack}"}
      saved: {title: Saved by armour, when: saves, text: "The Dragon loses, but keeps its life and does not retreat"}
      retreats:
        title: Loses a life
        when: lives > 1
        text: &retreats "The Dragon loses a life and leaves the melee by the shortest way, staying at height {height}"
      dead: {title: The Dragon is killed}
    apply:
      - set: {unit.fought: unit.fought or not defending, unit.dive: 0, unit.beat_warrior: outcome == 'wins'}
      - set: {unit.lives: "lives - (outcome in ['retreats', 'dead'])", unit.height: height}
      - {when: "outcome == 'dead'", mark: unit, state: out}

  steps:
    title: Steps after melee
    aka: [manoeuvre, movement, маневр, шаг, сгорают]
    text: |
      Once the Dragon has fought a melee, whatever steps of its manoeuvre were left are lost, win or lose. It cannot move again that turn.
    unit: *dragon
    inputs:
      rolled: {text: Steps for this manoeuvre, max: 99, default: 9}
      used: {text: Steps used, max: 99}
      fought: {text: It has fought this turn, kind: yes-no, default: yes, of-unit: unit.fought}
    do:
      - set: {unused: "max(0, rolled - used)"}
      - {when: fought, log: "The melee burns {unused} unused {unused:step|steps}"}
    result: 0 if fought else unused
    answer: "{result} {result:step|steps} left"
    apply:
      - set: {unit.fought: fought}

  retreat:
    title: Lives and retreat
    aka: [life, жизнь, отступает]
    text: |
      A Dragon that loses a melee and a life retreats by the shortest way until it is out of that melee. It stays at the height at which it fought. With no life left it is dead.
      Our rulings: the retreat is just over 1 step, and is free although the Dragon's steps are lost. There is none if it keeps the life.
    unit: *dragon
    inputs:
      lives: *lives
      lost: {text: Lives lost, max: 20, default: 1}
      melee: {text: Lost in melee, kind: yes-no, default: yes}
      height: *height
    do:
      - log: "Lives left: {max(0, lives - lost)}"
    result: max(0, lives - lost)
    outcomes:
      dead: {title: The Dragon is killed, when: result == 0}
      retreats: {title: Retreats, when: lost and melee, text: *retreats}
      stays: {title: No retreat}
    apply:
      - set: {unit.lives: result, unit.height: height}
      - {when: "outcome == 'dead'", mark: unit, state: out}

  fight:
    title: Fight
    aka: [attack, melee, атака, рукопашная]
    text: |
      Each side rolls a D6 and adds its bonus; the higher total wins. The loser rolls a D6 for each point of armour, and any 6 saves it. Both rules are deduced from a fans' table of odds.
      A beaten Dragon loses a life and retreats. The rules at hand do not say when a beaten warrior is wounded and when killed, so the app asks.
      Our ruling: a tie hurts nobody.
    unit: {text: Who attacks?}
    target: &target {text: Who is the target?}
    inputs:
      bonus:
        text: The attacker's bonus
        min: -9
        max: 20
        of-unit: stat(unit, 'Melee', dragon_bonus * has(unit, 'dragon'))
      dive: {text: Dive bonus, max: 2, when: "not unit or has(unit, 'dragon')", of-unit: unit.dive if unit.height < 3 else 0}
      armour: {text: The attacker's armour, max: 20, of-unit: "stat(unit, 'Armour', dragon_armour * has(unit, 'dragon'))"}
      enemy-bonus:
        text: The target's bonus
        min: -9
        max: 20
        default: stat(target, 'Melee', dragon_bonus * has(target, 'dragon')) if target else 0
      enemy-armour: &enemy-armour
        text: The target's armour
        max: 20
        default: stat(target, 'Armour', dragon_armour * has(target, 'dragon')) if target else 0
    do:
      - {as: attack, title: Attacker, by: owner, roll: "D6+{bonus + dive}"}
      - {as: defence, title: Defender, by: target and target.side, roll: "D6+{enemy_bonus}"}
      - set: {loser: target if attack > defence else unit, dice: enemy_armour if attack > defence else armour}
      - {when: attack != defence and dice, as: saves, title: Armour, by: loser and loser.side, roll: "{dice}D6cs>=6"}
    outcomes:
      wins: {title: The target is beaten, when: attack > defence and not saves}
      tie: {title: A tie, when: attack == defence, text: "A tie at {attack}"}
      saved: {title: Saved by armour, when: saves}
      loses: {title: The attacker is beaten}
    apply:
      - {when: "has(unit, 'dragon')", set: {unit.fought: yes, unit.dive: 0}}
      - {when: "outcome == 'wins'", use: beaten, with: {victim: target, victor: unit}}
      - {when: "outcome == 'loses'", use: beaten, with: {victim: unit, victor: target}}

  fire-attack:
    title: Fire Attack
    aka: [dragon, breath, огонь, дракон]
    text: |
      By its club card, the Dragon may burn up to 3 enemies within 5 steps in place of shooting, even after a melee. Roll a D6 for each: 4 wounds, and 5 or more kills.
      Take off 1 if the target is partly hidden, 1 for each lattice in the way, and 1 for every 2 points of its armour. A target that is wholly hidden is safe.
    unit: *dragon
    target: *target
    inputs:
      partly-hidden: {text: The target is partly hidden, kind: yes-no}
      lattices: {text: Lattices in the way, max: 9}
      enemy-armour: *enemy-armour
    do:
      - {as: total, title: Fire Attack, by: owner, roll: "D6+{-(partly_hidden + lattices + enemy_armour // 2)}"}
    outcomes:
      unharmed: {title: Unharmed, when: total <= 3}
      wounded: {title: Wounded, when: total == 4}
      killed: {title: Killed}
    apply: &take-harm
      - {when: "outcome != 'unharmed'", use: harm, with: {victim: target, victor: unit, fatal: outcome == 'killed'}}

  shoot:
    title: Shoot
    aka: [attack, стрельба, выстрел]
    text: |
      The rules at hand have no shooting for warriors. Roll by your book and enter the result. A Dragon that is wounded or killed loses one life.
    unit:
      text: Who shoots?
      from: "[unit for side in sides for unit in side.on_table if not has(unit, 'dragon')]"
    target: *target
    inputs:
      effect: {text: The target is, options: {killed: Killed, wounded: Wounded, unharmed: Unharmed}}
    outcomes:
      unharmed: {title: Unharmed, when: effect == 'unharmed'}
      wounded: {title: Wounded, when: effect == 'wounded'}
      killed: {title: Killed}
    apply: *take-harm

procedures:
  beaten:
    takes: [victim, victor]
    do:
      - id: beaten-is-killed
        when: not has(victim, 'dragon')
        title: The beaten warrior
        ask: Is {victim} killed? If not, it is marked as wounded.
        by: victim.side
        default: yes
      - {use: harm, with: {victim: victim, victor: victor, fatal: "has(victim, 'dragon') or beaten_is_killed"}}
      - {when: "has(victim, 'dragon') and victim.lives", log: "{victim} leaves the melee by the shortest way, at the same height"}

  harm:
    takes: [victim, victor, fatal]
    do:
      - if: has(victim, 'dragon')
        then:
          - set: {victim.lives: "max(0, victim.lives - 1)", fatal: not victim.lives}
          - log: "Lives left: {victim.lives}"
        else: {set: {victim.wounded: not fatal}}
      - if: fatal
        then: [{mark: victim, state: out, felled-by: victor}, {log: "{victor} kills {victim}"}]
