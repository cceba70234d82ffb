# What Trench Crusade's scenarios share. Rules version 1.0.2.
title: Trench Crusade
include: [set-up, turns, morale, scoring, helpers, keywords]

roles: {attacker: attacker, defender: defender}
tags:
  elite: {title: ELITE, aka: [элита, элитный]}
  leader: {title: leader, aka: [лидер]}
  tough: {title: TOUGH, aka: [стойкий, крепкий]}
  golem: {title: GOLEM}
  troop-flag: {title: Troop Flag, grants: [leader]}
  trench-dog: {title: Trench Dog}
  combat-biologist: {title: Combat Biologist}
  fear: {title: FEAR}
  strong: {title: STRONG}
  negate-fear: {title: NEGATE FEAR}
  negate-fire: {title: NEGATE FIRE}
  negate-gas: {title: NEGATE GAS}
  negate-shrapnel: {title: NEGATE SHRAPNEL}
unit-states: {down: Down, out: Out of Action}

profile: [Movement, Ranged, Melee, Armour]
trackers:
  activated: {title: Activated, kind: yes-no, reset: turn-start, symbol: ✓}
  blood: {title: Blood, max: 6, symbol: ●}
  blessing: {title: Blessing, max: 6, symbol: +}
  infection: {title: Infection, max: 6, symbol: ×}
  tough-spent: {title: TOUGH used, kind: yes-no, symbol: †, when: "keyword(unit, 'tough')"}

from-campaign: [faction, variant, boons, type, kit]
side-values: {faction: "''", variant: "''", boons: []}
unit-values: {type: "''", kit: []}
tables:
  # The names by which rosters hold what changes a battle's rules.
  known-as:
    black-grail: [Black Grail, Great Hegemon, Great Hunger, Граал]
    court: [Court, Двор]
    moonshine: +2 DICE on morale in the next game
    drugs: +1 DICE on morale for good
    screaming-skull: [Screaming Skull, Unholy Skull of a Saint, Кричащий череп, Осквернённый череп святого]
    field-shrine: [Field Shrine, Походный алтарь]
    great-banner: [Great Banner, Великое знамя]
    troop-flag: [Troop Flag, Знамя отряда]
    trench-dog: [Trench Dog, Окопный пёс]
    combat-biologist: [Combat Biologist, Боевой биолог]
    golem: [Golem, Голем]

rules:
  turn:
    title: A turn
    general: yes
    text: |
      Initiative goes to the side with fewer models standing, counted before reinforcements; roll off on a tie. That side chooses who activates first.
      Then take turns to activate one model each. Morale and scoring come last.
      In a roll-off each player rolls a D6, the higher wins and ties are rolled again. A D3 is half a D6, rounded up.
  morale:
    title: Morale
    general: yes
    text: |
      A warband checks at the end of a turn when half its fielded models, rounded up, are Down or Out of Action. It needs 7 or more on 2D6, with +1 DICE if its leader is standing on the table.
      If it fails it flees, or fights on Shaken: all its Success Rolls are Risky. A Shaken warband must check again next turn. A pass steadies it; a failure makes it flee.
      When both must check, the side with the initiative chooses who goes first.
      A Troop Flag's bearer counts as a leader, and a Trench Dog does not count at all. Each Field Shrine on the table counts as 3 standing models, up to 9. A Great Banner on the table passes the check without a roll.
      Against the Black Grail you have -1 DICE, unless you are the Black Grail or the Court.

turn:
  - id: play
    title: "Turn {turn}"
    tell: Play the turn. Go on when every model has activated.
    details:
      - {when: initiative, text: "{initiative} has the initiative and chooses who activates first."}

after-action:
  - use: wipe-out
  - use: late-morale
