# Our own scenario: the rules at hand have no victory conditions.
system: bitvy-fantasy
title: Raid on the Tower
summary: A Dragon has six turns to land on a tower and burn it, while the garrison tries to bring it down. A scenario of our own.
turns: 6

options:
  fires-needed: {text: Fires that bring the tower down (our design), min: 1, max: 6, default: 3}
  every-phase: {text: Stop at every phase and count the warriors each turn, kind: yes-no}

roles: {raider: raider, garrison: garrison}
values: {dragon: none, fires: 0}

table: {width: 60, depth: 80, unit: cm, note: "About 60 by 80 cm, with start zones 10 cm deep."}
zones:
  raider: {title: Raider's zone, rect: [0, 0, 60, 10], owner: raider}
  garrison: {title: Garrison's zone, rect: [0, 70, 60, 80], owner: garrison}
markers:
  tower:
    title: Tower
    size: [10, 10]
    at: [[30, 58]]
    states:
      whole: {title: Tower, symbol: ▓}
      burning: {title: Burning tower, symbol: ▲}

status:
  - {when: turn > 0, text: "Fires: {fires} of {fires_needed}."}

setup:
  - {mark: units, state: standing}
  - id: raiders
    title: Roles
    text: Who plays the Dragon?
    pick: one
    from: "[side for side in sides if any(has(unit, 'dragon') for unit in side.units)] or sides"
    skipped: {set: {raiders: "sides[0]"}}
  - assign: {raider: raiders, garrison: raiders.enemy}
  - id: dragon
    title: Roles
    text: Which of your models is the Dragon?
    by: raider
    pick: one
    from: "[unit for unit in raider.units if has(unit, 'dragon')] or raider.units"
    skipped: {set: {dragon: "raider.units[0]"}}
  - {retag: dragon, tag: "'dragon'"}
  - log: "{raider} raids with {dragon}, and {garrison} holds the tower"
  - id: deployment
    title: Deployment
    tell: Set up the tower as on the map, then the garrison, then the raiders.
    details:
      - The tower has an open top, 13-14 cm up. Up to three warriors may start there.
      - Everyone else starts within 10 cm of their own edge. The Dragon starts landed.
      - Each player draws one magic card.

turn:
  - for-each: [raider, garrison]
    as: side
    do:
      - id: magic
        when: every_phase
        title: 1. Magic
        tell: You may play one magic card.
        by: side
        details:
          - "Research, by a fans' summary: on a D6, 1-2 draws nothing, 3-5 one card and 6 two."
      - if: side == raider
        then: {use: dragon-phases}
        else: {use: garrison-phases}
      - id: shooting
        when: every_phase
        title: 4. Shooting
        tell: Shoot, and end your turn.
        by: side
        details:
          - {when: side == raider, text: "By its club card, the Dragon may use Wild Roar or Fire Attack, even after a melee."}
          - {when: side == garrison, text: "If the Dragon loses a life to a shot, use the helper “Lives and retreat”.", on-paper: ""}
      - {when: side == raider, use: set-fire}
      - set: {side.units.dive: 0, side.units.fought: no}

turn-end:
  - {when: every_phase, use: count-warriors}

game-end:
  - {when: not every_phase, use: count-warriors}
  - {score: count(garrison.out), to: raider, for: warriors killed}
  - {score: "3 * max(0, dragon_lives - dragon.lives)", to: garrison, for: the Dragon's lives}

after-action:
  - {when: dragon and dragon.beat_warrior, use: beaten-warrior}
  - {when: turn > 0, use: sudden-end}

procedures:
  dragon-phases:
    - id: height
      title: 2. Manoeuvre
      text: Move. At what height does the Dragon end up?
      details:
        - {when: not every_phase, text: You may play one magic card first.}
        - text: It walks or flies, not both. If it climbs and then dives, change its height twice with the helper “Height and dive”.
          on-paper: It walks or flies, not both.
      by: raider
      choose: {"1": Landed, "2": Low flight, "3": High flight}
      default: dragon.height
      then:
        - set: {level: "1 if height == '1' else 2 if height == '2' else 3"}
        - set: {dragon.dive: "0 if level > dragon.height else min(2, dragon.dive + dragon.height - level)", dragon.height: level}
        - log: "{dragon} is at height {level}, with a dive bonus of +{dragon.dive}"
    - id: dragon-attacks
      title: 3. Melee
      ask: Does the Dragon attack a warrior?
      by: raider
      details:
        - {when: dragon.height == 1, text: "Landed, it reaches warriors within 1 step on the same surface."}
        - {when: dragon.height == 2, text: "From low flight it reaches anyone within 1 step, the tower's top included."}
        - when: dragon.height == 3
          text: From high flight it reaches only warriors beyond low flight, unless they are wholly under a roof.
        - {when: not every_phase, text: "Then shoot: by its club card, Wild Roar or Fire Attack. Mark a kill as a casualty.", on-paper: "Then shoot: by its club card, Wild Roar or Fire Attack."}
      then: {use: fight, with: {defending: no}}

  garrison-phases:
    - id: manoeuvre
      when: every_phase or dragon.height == 3
      title: 2. Manoeuvre
      tell: Move your warriors. An ordinary one takes D6 steps.
      by: garrison
      details:
        - {when: not every_phase, text: You may play one magic card first.}
        - {when: dragon.height == 3, text: No warrior can reach a Dragon in high flight.}
        - &garrison-shoots {when: not every_phase, text: "Then shoot. If the Dragon loses a life, use the helper “Lives and retreat”.", on-paper: Then shoot.}
    - set: {warrior_attacks: dragon.height < 3}
    - while: warrior_attacks
      do:
        id: warrior-attacks
        title: 3. Melee
        ask: Does a warrior, or one more, attack the Dragon?
        by: garrison
        details:
          - {when: not every_phase, text: "Before that, play up to one magic card and move. An ordinary warrior takes D6 steps."}
          - It must be within 1 step.
          - *garrison-shoots
        then: {use: fight, with: {defending: yes}}

  # Takes `defending`.
  fight:
    - consult: melee
      with:
        unit: dragon
        defending: defending
        dive: dragon.dive
        height: dragon.height
        lives: dragon.lives
        bonus: dragon_bonus
        armour: dragon_armour

  beaten-warrior:
    - set: {dragon.beat_warrior: no}
    - id: warrior-killed
      title: The beaten warrior
      ask: Is the beaten warrior killed?
      by: garrison
      default: yes
      then:
        - id: killed-warrior
          title: The beaten warrior
          text: Which warrior was it?
          by: garrison
          pick: one
          from: garrison.on_table if garrison.named else garrison.on_table[-1:]
          then:
            - {mark: killed_warrior, state: out, felled-by: dragon}
            - log: "{dragon} kills {killed_warrior}"

  count-warriors:
    - {id: standing, title: Warriors left, headcount: Correct the counts if they differ from the table.}
    - use: sudden-end

  set-fire:
    - id: fire
      when: dragon.height == 1
      title: Fire
      ask: Has the Dragon landed on the tower's top, with no warrior of the garrison left there?
      by: raider
    - if: dragon.height == 1 and fire
      then:
        - set: {fires: fires + 1}
        - {mark: markers.tower, state: burning}
        - {score: 3, to: raider, for: a fire in the tower}
        - {when: fires >= fires_needed, win: raider}
      else: {score: 1, to: garrison, for: a turn without a new fire}

  sudden-end:
    - {when: "dragon.state == 'out'", win: garrison}
    - {when: not garrison.on_table, win: raider, reason: wiped-out}

rules:
  scenario:
    title: The scenario (our own)
    text: |
      The rules at hand have no scenario or victory conditions, so this one is our design and not the publisher's.
      One player has a Dragon and any escort; the other holds a tower. The raider goes first in each of six turns. If the Dragon ends its turn landed on the tower's top, with no warrior of the garrison left there, it starts a fire.
  victory:
    title: Victory (our own)
    text: |
      The raider wins at once with fire number {fires_needed}, or by wiping out the garrison. The garrison wins at once by killing the Dragon.
      Otherwise more points wins. The raider scores 3 for each fire and 1 for each warrior killed. The garrison scores 1 for each of the raider's turns without a new fire, and 3 for each life that the Dragon has lost.
