# What every game has, whatever its system. The table outranks the app: these actions put it right.

unit-title: Model
unit-states:
  standing: standing
  out: destroyed
  reserve: in reserve
  benched: not fielded

actions:
  casualty:
    title: Mark a casualty, or bring one back
    short: Casualty
    key: c
    during: [turn, end]
    when: any(side.on_table or side.out for side in sides)
    do:
      - id: casualty-side
        title: Casualty
        text: Whose?
        pick: one
        from: "[side for side in sides if side.on_table or side.out]"
        as: owner
        always-ask: yes
      - id: casualty-units
        title: Casualty
        text: Which ones?
        by: owner
        pick: {min: 1}
        from: "[unit for unit in owner.units if unit.state != 'reserve']"
        label: "{item} ({item.state_title}{'?' if item.guessed else ''})"
        as: casualties
      - id: casualty-state
        title: Casualty
        text: "{casualties}: what now?"
        by: owner
        pick: one
        from: "[state for state in casualties[0].states if state not in ['reserve', 'benched']][::-1]"
        as: new_state
      - mark: casualties
        state: "{new_state}"
      - log: "{owner}: {casualties} now {casualties[0].state_title}"

  neutral-casualty:
    title: Mark a neutral model, or bring one back
    during: [turn, end]
    when: all_neutrals
    do:
      - {id: marked-neutral, title: Neutral model, text: Which one?, pick: one, from: all_neutrals, label: "{item} ({item.state_title})"}
      - id: neutral-state
        title: Neutral model
        text: "{marked_neutral}: what now?"
        pick: one
        from: "[state for state in marked_neutral.states if state not in ['reserve', 'benched']][::-1]"
      - {mark: marked_neutral, state: "{neutral_state}"}
      - id: neutral-killer
        when: marked_neutral.state == 'out'
        title: Neutral model
        text: Who did it? You can leave that unsaid.
        pick: {max: 1}
        from: "[unit for unit in marked(units + all_neutrals, 'standing') if unit != marked_neutral]"
        label: "{item} ({item.side})"
        then: {mark: marked_neutral, state: "{neutral_state}", felled-by: neutral_killer}
        skipped: {set: {neutral_killer: []}}
      - log: "{marked_neutral} is now {marked_neutral.state_title}"

  adjust-score:
    title: Change a score
    short: Points
    key: p
    during: [setup, turn, end, result]
    do:
      - id: score-change
        title: Change a score
        text: Add points, or take them away with a minus.
        form:
          first: {text: "{sides[0]}", min: -100000}
          second: {text: "{first(sides[1:])}", min: -100000, when: "sides[1:]"}
          third: {text: "{first(sides[2:])}", min: -100000, when: "sides[2:]"}
          fourth: {text: "{first(sides[3:])}", min: -100000, when: "sides[3:]"}
          fifth: {text: "{first(sides[4:])}", min: -100000, when: "sides[4:]"}
          sixth: {text: "{first(sides[5:])}", min: -100000, when: "sides[5:]"}
          reason: {text: Reason, kind: text}
        require:
          - that: score_change.reason or not any(score_change[line] for line in score_change)
            else: Give a reason, for the log.
      - score: score_change[list(score_change)[side.number - 1]]
        to: sides
        for: "{score_change.reason}"

  note:
    title: Write a note
    short: Note
    key: n
    during: [setup, turn, end, result]
    do:
      - {id: note-text, title: Note, write: What should the log remember?}
      - log: "Note: {note_text}"

  reserves:
    title: Change who is in reserve
    short: Reserves
    key: w
    do:
      - {id: reserves-side, title: Reserves, text: Whose?, pick: one, from: sides, as: owner}
      - id: reserves-units
        title: Reserves
        text: Tick everyone who is still waiting. The others are on the table.
        by: owner
        pick: {min: 0}
        from: "[unit for unit in owner.units if unit.state != 'out']"
        default: owner.reserves
        as: waiting
      - {mark: "[unit for unit in owner.reserves if unit not in waiting]", state: standing}
      - {mark: waiting, state: reserve}
      - log: "{owner} now has {count(waiting)} in reserve"

  move-markers:
    title: Move markers on the map
    during: [setup, turn]
    when: all_markers and has_map
    do:
      - id: marker-kind
        title: Move markers
        text: Which markers?
        pick: one
        from: "[marker for marker in all_markers if marker == markers[marker.kind][0]]"
        label: "{item.title}"
      - {id: marker-positions, title: Move markers, place: "markers[marker_kind.kind]"}

  change-marker:
    title: Put a marker right
    during: [turn, end]
    when: any(count(marker.states) > 1 for marker in all_markers)
    do:
      - id: changed-marker
        title: Put a marker right
        text: Which marker is wrong? This reveals no secret and scores nothing.
        pick: one
        from: "[marker for marker in all_markers if count(marker.states) > 1]"
        label: "{item.title} {item} ({item.state_title})"
        always-ask: yes
      - {id: marker-state, title: Put a marker right, text: What is it now?, pick: one, from: changed_marker.states}
      - {mark: changed_marker, state: "{marker_state}"}
      - log: "Set by hand: {changed_marker.title} {changed_marker} is now “{marker_state}”"

  change-length:
    title: End the game early, or play on
    do:
      - id: length-change
        title: Length of the game
        text: When does the game end?
        choose:
          this-turn: {text: After this turn, end: after-this-turn}
          next-turn: {text: After the next turn, end: after-next-turn}
          now: {text: "Now, scoring the game's end", end: now}
      - log: "By agreement the game ends: {length_change}"

  concede:
    title: Concede, flee or be wiped out
    short: Give up
    key: x
    during: [setup, turn]
    do:
      - {id: losing-side, title: Give up, text: Who is out of the game?, pick: one, from: playing}
      - id: losing-way
        title: Give up
        text: "{losing_side} loses at once, whatever the score. Why?"
        details:
          - {when: losing_side.allies, text: "The team plays on, and still wins or loses together."}
          - {when: not losing_side.allies and count(losing_side.enemies) > 1, text: "The others play on, unless they are all allies."}
        by: losing_side
        choose:
          concede: {text: Conceded, lose: losing_side, reason: conceded}
          flee: {text: Fled, lose: losing_side, reason: fled}
          wiped-out: {text: Wiped out, lose: losing_side, reason: wiped-out}

  rejoin:
    title: Bring a side back into the game
    during: [setup, turn, end]
    when: playing != sides
    do:
      - id: rejoining-side
        title: Back into the game
        text: Who is playing after all?
        pick: one
        from: "[side for side in sides if side not in playing]"
        always-ask: yes
      - rejoin: rejoining_side

procedures:
  # For a system whose units carry special rules: give it an action that uses this.
  tick-special-rules:
    - {id: ruled-side, title: Special rules, text: Whose?, pick: one, from: sides}
    - {id: ruled-unit, title: Special rules, text: Which unit?, by: ruled_side, pick: one, from: ruled_side.units}
    - id: ticked-rules
      title: Special rules
      text: Tick the special rules of {ruled_unit}.
      by: ruled_side
      pick: {min: 0}
      from: all_tags
      default: "[rule for rule in all_tags if rule.id in ruled_unit.tags]"
    - for-each: all_tags
      as: rule
      do:
        - set: {level: "rule in ticked_rules and get(ruled_unit.tags, rule.id, yes)"}
        - id: rule-level
          title: "{rule}"
          text: At what level?
          by: ruled_side
          form:
            level: {text: "{rule}", when: level and rule.levels, min: 1, max: 99, default: level if rule.levels else 1}
        - {retag: ruled_unit, tag: rule.id, level: rule_level.level if level and rule.levels else level}
    - log: "{ruled_unit} ({ruled_side}) now has: {[rule for rule in all_tags if has(ruled_unit, rule.id)]}"
