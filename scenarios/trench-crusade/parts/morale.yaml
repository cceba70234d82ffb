# The morale checks at the end of a turn, and what modifies them.

options:
  reserves-count:
    text: Reserves count as part of the force for morale
    kind: yes-no
    default: yes

values:
  reserves-count: yes       # for scenarios that drop the option
  morale-over-in: none      # the last turn whose morale checks are over
  morale-is-late: no
side-values:
  shaken: no
  checked-in: 0             # the last turn in which the side checked morale
  set-aside: 0              # benched models that morale still counts
  was-led: none             # the last answer about its leader
  # What the players have added to, or taken from, what the app knows of the warband.
  told-dice: 0
  told-shrines: 0
  told-banner: 0
  # Worked out by weigh-morale.
  morale-dice: 0
  morale-shrines: 0
  morale-banner: no
  morale-at: 0              # the losses at which a check is due
  morale-due: no

status:
  - {for-each: playing, as: side, when: side.shaken, text: "{side} is Shaken: every Success Roll is Risky."}

actions:
  morale-modifiers:
    title: Morale modifiers
    during: [setup, turn]
    do:
      - {id: morale-whose, title: Morale modifiers, text: Whose?, pick: one, from: sides, as: side}
      - use: weigh-morale
      - use: ask-morale-modifiers

procedures:
  weigh-morale:
    - for-each: sides
      as: side
      do:
        set:
          morale_force: >-
            [unit for unit in (side.units if reserves_count else side.on_table + side.out)
            if not (has(unit, 'trench-dog') or mentions(unit.type, tables.known_as.trench_dog))]
          morale_dread: >-
            any(mentions(name, tables.known_as.black_grail) for other in side.enemies for name in [other.faction, other.variant])
            and not any(mentions(name, tables.known_as.black_grail + tables.known_as.court) for name in [side.faction, side.variant])
          side.morale_dice: >-
            side.told_dice - morale_dread
            + 2 * times(side.boons, tables.known_as.moonshine) + times(side.boons, tables.known_as.drugs)
            + 2 * any(mentions(item.name, tables.known_as.screaming_skull) for unit in side.standing for item in unit.kit)
          # A shrine stays on the table when the model that brought it falls.
          side.morale_shrines: >-
            max(0, min(3, side.told_shrines
            + sum(mentions(item.name, tables.known_as.field_shrine) for unit in side.on_table + side.out for item in unit.kit)))
          side.morale_banner: >-
            0 < side.told_banner
            + any(mentions(item.name, tables.known_as.great_banner) for unit in side.on_table for item in unit.kit)
          side.morale_at: max(1, ceil((count(morale_force) + side.set_aside + 3 * side.morale_shrines) / 2))
          side.morale_due: side.shaken or count(marked(morale_force, 'down', 'out')) >= side.morale_at

  # Takes `side`.
  ask-morale-modifiers:
    - id: morale-changes
      title: Morale modifiers
      text: What changes your morale checks, apart from a leader?
      details:
        - "The Black Grail as the enemy: -1 DICE, unless you are the Black Grail or the Court."
        - "Moonshine Stash +2, Stash of Drugs +1, Screaming Skull +2 while its bearer stands."
        - {when: not side.morale_due, text: "A check is due at {side.morale_at} Down or Out of Action."}
      by: side
      form:
        dice: {text: Other DICE (negative for fewer), min: -9, max: 9, default: side.morale_dice}
        shrines: {text: Field Shrines (3 more models each), max: 3, default: side.morale_shrines}
        banner: {text: A Great Banner is on the table, kind: yes-no, default: side.morale_banner}
      then:
        - set:
            side.told_dice: side.told_dice + morale_changes.dice - side.morale_dice
            side.told_shrines: side.told_shrines + morale_changes.shrines - side.morale_shrines
            side.told_banner: side.told_banner + morale_changes.banner - side.morale_banner
        - use: weigh-morale
        - log: >-
            Morale of {side}: other DICE {side.morale_dice}, Field Shrines {side.morale_shrines},
            Great Banner {side.morale_banner}

  morale:
    - use: weigh-morale
    - if: any(side.morale_due and side.checked_in != turn for side in playing)
      on-paper: >-
        Morale: a warband that is Shaken, or has half its models Down or Out of Action, needs 7 or more on 2D6
        (+1 DICE if its leader stands). On a failure it flees or is Shaken; if already Shaken, it flees.
      then:
        - id: morale-first
          title: Morale
          text: More than one side must check morale, and you have the initiative. Who goes first?
          by: initiative
          pick: one
          from: "[side for side in playing if side.morale_due and side.checked_in != turn]"
          default: initiative
        - for-each: "list(morale_first) + [side for side in playing if side != morale_first]"
          as: side
          do: {use: morale-check, when: side.morale_due and side.checked_in != turn}
    - set: {morale_over_in: turn}

  # A casualty that is marked after the turn's morale checks may still call for one.
  late-morale:
    - {when: morale_over_in == turn, use: morale, with: {morale-is-late: yes}}

  # Takes `side`. A leader whom the players marked as fallen, or who still waits, is not asked about.
  morale-check:
    - set:
        leaders: >-
          [unit for unit in side.roster
          if has(unit, 'leader') or any(mentions(item.name, tables.known_as.troop_flag) for item in unit.kit)]
        led: no
        side.morale_due: yes
        side.checked_in: turn
    - id: leader-standing
      when: not leaders or any(unit.state == 'standing' or unit.guessed for unit in leaders)
      title: Morale
      ask: A morale check is due. Is your leader, or a Troop Flag's bearer, on the table and not Down?
      by: side
      default: any(unit.state == 'standing' for unit in leaders) if side.was_led == none else side.was_led
      as: led
      then: {set: {side.was_led: yes}}
      else: {set: {side.was_led: no}}
    # A shrine or a banner may be gone. No action can be started during a late check, so that one always asks.
    - when: morale_is_late or side.morale_shrines or side.morale_banner
      use: ask-morale-modifiers
    - id: morale
      when: side.morale_due and not side.morale_banner
      title: Morale
      text: Roll for morale. You need 7 or more.
      details:
        - {when: led, text: Your leader gives +1 DICE.}
        - {when: side.morale_dice, text: "Other DICE: {'+' if side.morale_dice > 0 else ''}{side.morale_dice}."}
        - {when: side.morale_dice and not morale_is_late, text: "To change that, use Morale modifiers (a on the laptop)."}
        - when: not (morale_is_late or side.morale_dice or side.morale_shrines)
          text: "Other DICE (-1 against the Black Grail), Field Shrines or a Great Banner? Use Morale modifiers (a on the laptop)."
        - {when: side.shaken, text: "You are Shaken: fail again and the warband flees."}
      by: side
      roll: "{2 + abs(led + side.morale_dice)}D6{'kh2' if led + side.morale_dice > 0 else 'kl2' if led + side.morale_dice < 0 else ''}"
      outcomes:
        2-6:
          text: failed
          do:
            - {when: side.shaken, lose: side, reason: fled}
            - id: shaken-or-flee
              when: side in playing
              title: Failed morale
              text: Fight on, or flee and lose the game?
              by: side
              choose:
                shaken: Fight on, Shaken
                flee: {text: Flee, lose: side, reason: fled}
            - set: {side.shaken: yes}
            - {when: side in playing, log: "{side} is Shaken and must check again next turn"}
        7-12: {text: passed, use: morale-passed}
    - if: side.morale_due and side.morale_banner
      then:
        - log: "{side} passes the morale check without rolling, under the Great Banner"
        - use: morale-passed
    # If Field Shrines have called the check off, more losses in this turn can still bring one.
    - set: {side.checked_in: turn if side.morale_due else 0}

  morale-passed:
    - set: {side.shaken: no}
    - {claim: hold-your-ground, to: side}
