# The 9th Age: Fantasy Battles, version 1.1.
title: The 9th Age
include: [combat, leadership, movement, shooting, scoring, attack, keywords]

unit-title: Unit

options:
  edition:
    text: Wording to follow where the editions differ
    options: {russian: Russian text, english: English edition}

tags:
  stomp: {title: Stomp}
  strider: {title: Strider}
  stubborn: {title: Stubborn, aka: [упорный]}
  stupidity: {title: Stupidity, aka: [stupid], grants: [immune-to-psychology]}
  swiftstride: {title: Swiftstride}
  sweeping-attack: {title: Sweeping Attack}
  terror: {title: Terror, grants: [fear]}
  thunderous-charge: {title: Thunderous Charge}
  toxic-attacks: {title: Toxic Attacks, aka: [toxic]}
  unbreakable: {title: Unbreakable, aka: [непоколебимый], grants: [immune-to-psychology]}
  undead: {title: Undead, grants: [unstable, immune-to-psychology]}
  unstable: {title: Unstable}
  unwieldy: {title: Unwieldy}
  vanguard: {title: Vanguard}
  volley-fire: {title: Volley Fire}
  war-platform: {title: War Platform}
  fear: {title: Fear}
  immune-to-psychology: {title: Immune to Psychology, aka: [itp]}
  quick-to-fire: {title: Quick to Fire}
  scout: {title: Scout, aka: [scouts, разведчик]}
  general: {title: General, aka: [leader]}

profile: [M, WS, BS, S, T, W, I, A, Ld]
trackers:
  activated: {title: Activated, kind: yes-no, reset: turn-start, symbol: ✓}
  wounds-lost: {title: Wounds lost, max: 999, symbol: ●}
  engaged: {title: Engaged, kind: yes-no, symbol: ×}
  fleeing: {title: Fleeing, kind: yes-no, symbol: «}

from-campaign: [kit]
# The helpers remember what they were last told about a unit.
unit-values:
  kit: []         # its options in the army list
  leadership: 7
  movement: 4
  strength: 3
  toughness: 3
  full-wounds: 0  # of all its models at the start, or 0 while nobody has said
  barred: no      # may not charge in this player turn
  vanguarded: no
  troopers: 0     # wounds left, as for the champion and the characters
  champion: 0
  characters: [0, 0, 0]
  platform-joined: no
  points: 0       # its cost, from the army list or a helper
  worth: 0        # victory points that a helper says it gives the enemy

status:
  - {when: any(unit.engaged for unit in units), text: "Engaged: {[unit for unit in units if unit.engaged]}."}
  - {when: any(unit.fleeing for unit in units), text: "Fleeing: {[unit for unit in units if unit.fleeing]}."}

after-action:
  - for-each: "[unit for unit in units if unit.state == 'out' and (unit.engaged or unit.fleeing)]"
    as: unit
    do: {set: {unit.engaged: no, unit.fleeing: no}}

actions:
  special-rules:
    title: Tick a unit's special rules
    short: Special rules
    key: o
    during: [setup, turn]
    do: {use: tick-special-rules}

  engaged:
    title: Mark who is engaged in combat
    short: Engaged
    key: e
    do:
      - id: engaged-units
        title: Engaged
        text: Tick every unit that is in close combat.
        pick: {min: 0}
        from: "[unit for side in playing for unit in side.on_table]"
        label: "{item} ({item.side})"
        default: "[unit for unit in units if unit.engaged]"
      - set: {units.engaged: no, engaged_units.engaged: yes, engaged_units.fleeing: no}
      - log: "Engaged: {engaged_units}"

  fleeing:
    title: Mark who is fleeing
    short: Fleeing
    key: g
    do:
      - id: fleeing-units
        title: Fleeing
        text: Tick every unit that is fleeing.
        pick: {min: 0}
        from: "[unit for side in playing for unit in side.on_table]"
        label: "{item} ({item.side})"
        default: "[unit for unit in units if unit.fleeing]"
      - set: {units.fleeing: no, fleeing_units.fleeing: yes, fleeing_units.engaged: no}
      - log: "Fleeing: {fleeing_units}"

rules:
  special-rules:
    title: Special rules
    general: yes
    on-paper: Exactly 6" or 12" counts as within that distance (our ruling).
    text: |
      Type a unit's special rules in brackets after its name, as in Trolls (stupidity, stomp 2), or tick them during the game. The app then reminds you of Scouts, Vanguard moves and Stupidity tests when they are due. Skip a reminder to dismiss it.
      Each special rule has a helper with its own card. Exactly 6" or 12" counts as within that distance (our ruling).
