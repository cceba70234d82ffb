system: trench-crusade
title: Hunt for Heroes
summary: Hunt the enemy's ELITE, whom you mark in secret, and keep your own Asset alive in foul weather.
turns: 5

options:
  reserves-count: remove
  one-event:
    text: There is at most one unforeseen event in a game
    kind: yes-no
    default: yes

values: {had-event: no, fog-until: 0, rain-until: 0}
side-values: {heroes: []}
tables:
  infiltrators: {text: Infiltrators cannot use their special rule to set up within 8" of an objective.}

table: {width: 36, depth: 36}
zones:
  west: {title: Deployment zone, rect: [0, 0, 4, 36], owner: west_side}
  east: {title: Deployment zone, rect: [32, 0, 36, 36], owner: east_side}
  between: {title: Between the zones, rect: [4, 0, 32, 36], when: no}   # for craters; not drawn
markers:
  objective:
    title: Objective
    symbol: "<{label}>"
    at: [[18, 28], [11, 18], [25, 18], [18, 8]]
  machine-gun:
    title: Machine gun
    at: [[11, 23], [25, 23]]
    states:
      ready: {title: Machine gun, symbol: "M{label}"}
      fired: {title: Fired this turn, symbol: "m{label}"}
  battery:
    title: Gun battery
    symbol: "G{label}"
    at: [[11, 13], [25, 13]]
  crater:
    title: Crater
    symbol: "({label})"
    values: {depth: 0}
    radius: 2
    limits: [{zone: between}]

deeds:
  sharpshooter: {title: Sharpshooter, text: "From cover, shoot an ELITE model Out of Action at long range."}
  dangerous-fall: {title: Dangerous Fall, text: Make an enemy fall into a crater., when: markers.crater}
  death-from-above: shared
  high-risk-high-reward:
    title: High Risk, High Reward
    text: Put one of your Marks Out of Action with your Asset. Both are revealed.
    when: side.heroes and side.enemy.heroes
  kill-their-leaders:
    title: Kill their Leaders
    text: Put the last of your Marks Out of Action. All are revealed.
    when: side.enemy.heroes

status:
  - {when: 0 < turn <= fog_until, text: "Fog to the end of turn {fog_until}: ranges are halved."}
  - {when: 0 < turn <= rain_until, text: "Rain to the end of turn {rain_until}: -2 DICE in melee."}
  - when: any(crater.depth for crater in markers.crater)
    text: "Crater depths in inches, in order: {[crater.depth for crater in markers.crater]}."

setup:
  - id: forces
    when: any(has(unit, 'elite') for side in sides for unit in side.benched)
    title: Forces
    tell: Each side must field as many of its ELITE models as it can.
    details:
      - for-each: "[unit for side in sides for unit in side.benched if has(unit, 'elite')]"
        text: "{item.side} has left out {item}."
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield. Leave 28" between the deployment zones.
    by: terrain_layer
    details:
      - Cover the objectives first, then the guns, with ruins if you have them.
      - Objectives 1 and 4 are 10" from the centre; 2 and 3 are 7" from it, and 5" from their guns.
      - "{tables.no_mans_land.text}"
  - use: usual-deployment
  - for-each: sides
    as: side
    on-paper: ""
    do:
      - set: {side.heroes: "[unit for unit in side.units if has(unit, 'elite')]"}
      - id: heroes
        when: not side.heroes
        title: ELITE models
        text: Which of your models are ELITE? Only they can be Marks or your Asset.
        details:
          - {when: not side.named, text: Tell your opponent which number stands for which model.}
        by: side
        pick: {min: 0}
        from: side.units
        default: side.units[:3]
        then: {set: {side.heroes: heroes}}
        skipped: {set: {side.heroes: side.units}}
  - id: marks
    title: Marks
    text: Pick up to three enemy ELITE models as your Marks. Each scores 2 VP if it goes Out of Action.
    by: each
    pick: {min: 1, max: 3}
    from: side.enemy.heroes
    secret: yes
  - id: asset
    title: Asset
    text: Pick one of your ELITE models as your Asset. It scores 3 VP unless it goes Out of Action.
    by: each
    pick: one
    from: side.heroes
    secret: yes

turn-start:
  - use: initiative
  - id: event-roll
    when: turn > 1 and not (one_event and had_event)
    title: Unforeseen events
    text: Does something unforeseen happen? Either player rolls a D6.
    roll: D6
    outcomes:
      1-4: nothing happens
      5-6: {text: an event, use: unforeseen-event}

turn-end:
  - use: morale-phase
  - id: objectives
    title: Objectives
    text: At how many objectives does each side have a model within 1"? The side with more there controls it.
    form:
      first: {text: "{sides[0]} controls (2 VP each)", max: 4}
      first-near: {text: "{sides[0]} is only near (1 VP each)", max: 4}
      second: {text: "{sides[1]} controls (2 VP each)", max: 4}
      second-near: {text: "{sides[1]} is only near (1 VP each)", max: 4}
    require:
      - that: objectives.first + max(objectives.second, objectives.first_near) <= 4
        else: There are only 4 objectives.
      - that: objectives.second + objectives.second_near <= 4
        else: There are only 4 objectives.
    remember: yes
    then:
      - {score: 2 * objectives.first + objectives.first_near, to: "sides[0]", for: objectives}
      - {score: 2 * objectives.second + objectives.second_near, to: "sides[1]", for: objectives}
  - {mark: markers.machine_gun, state: ready}

game-end:
  - {id: show-marks, reveal: marks, text: Which were your Marks?}
  - {id: show-asset, reveal: asset, text: Which was your Asset?}
  - set:
      wanted: "[unit for unit in units if unit in unit.side.enemy.marks or unit == unit.side.asset]"
      known_fallen: "[unit for unit in marked(wanted, 'out') if not unit.guessed]"
  - id: fallen
    title: Marks and Assets
    text: Which of these are Out of Action?
    pick: {min: 0}
    from: wanted
    label: "{item} ({item.side})"
    default: known_fallen
    skipped: {set: {fallen: known_fallen}}
  - score: 2 * count([unit for unit in side.marks if unit in fallen])
    to: sides
    for: Marks Out of Action
  - score: 3 if side.asset and side.asset not in fallen else 0
    to: sides
    for: the Asset survived
  - use: deed-points

procedures:
  unforeseen-event:
    - id: event
      title: Unforeseen event
      text: Which event is it? Roll a D3.
      roll: D3
      outcomes:
        1: {text: "Rising Fog: ranges are halved for two turns", set: {fog_until: turn + 1}}
        2: {text: "Rain, Mud, and Guts: melee has -2 DICE for two turns", set: {rain_until: turn + 1}}
        3: {text: "Deep Craters: six pits open", use: craters}
      then: {set: {had_event: yes}}

  craters:
    - {add: crater, count: 6, as: new_craters}
    - id: crater-roll-off
      title: Crater roll-off
      text: Roll off. The winner places the first crater.
      roll-off: D6
    - id: crater-positions
      title: Deep Craters
      text: Take turns to place six craters, {crater_roll_off} first. Skip this to keep them off the map.
      details:
        - Each is outside the deployment zones, and over 2" from terrain and models.
      on-paper: ""
      place: new_craters
    - id: depths
      title: Crater depths
      text: Roll a D3 for each crater, in order. It is 3" deeper than its die.
      roll: 6D3
      then:
        for-each: from_to(0, 5)
        as: index
        do: {set: {"new_craters[index].depth": "3 + depths_faces[index]"}}

  before-a-deed:
    - {when: deed.id == 'high-risk-high-reward', use: prove-the-kill}
    - {when: deed.id == 'kill-their-leaders', use: prove-the-marks}

  prove-the-kill:
    - id: hunter
      title: "{deed}"
      text: Which model did it? The app will say whether it is your Asset.
      by: deed_side
      pick: one
      from: deed_side.heroes
      as: deed_model
    - id: victim
      title: "{deed}"
      text: Whom did it put Out of Action? The app will say whether that is one of your Marks.
      by: deed_side
      pick: one
      from: deed_side.enemy.heroes
      always-ask: yes
    - {id: is-asset, reveal: asset, by: deed_side, for: deed_model, text: Pick it if it is your Asset.}
    - if: not is_asset
      then:
        - log: "No deed: {deed_model} is not the Asset of {deed_side}"
        - stop: action
    - {id: is-mark, reveal: marks, by: deed_side, for: victim, text: Pick it if it is one of your Marks.}
    - if: not is_mark
      then:
        - log: "No deed: {deed_model} is the Asset of {deed_side}, but {victim} is not a Mark"
        - stop: action
    - log: "{deed_model} is the Asset of {deed_side}, and {victim} was a Mark"

  prove-the-marks:
    - id: all-marks-out
      title: "{deed}"
      ask: Are all your Marks Out of Action? Yes reveals them.
      by: deed_side
      else: {stop: action}
    - {id: prove-marks, reveal: marks, by: deed_side, text: Which were your Marks?}

actions:
  fire-machine-gun:
    title: Fire a machine-gun post
    short: Gun
    key: m
    when: marked(markers.machine_gun, 'ready')
    do:
      - id: fired-gun
        title: Machine gun
        text: Which post fires? It needs a model within 1", and no enemy that close.
        pick: one
        from: marked(markers.machine_gun, 'ready')
        label: "Machine gun {item}"
      - {mark: fired_gun, state: fired}
      - log: Machine gun {fired_gun} has fired for this turn

rules:
  secrets:
    title: Marks and Assets
    text: |
      Field as many ELITE models as you can. Once deployed, both sides choose in secret: at most three enemy ELITE models as Marks, and one of their own as the Asset. They are revealed when the game ends, or earlier to claim a deed.
  guns:
    title: The guns
    text: |
      A model within 1" of a machine-gun post may shoot its Machine Gun, unless an enemy is within 1" of the post. Each post fires once a turn.
      Any model may use a gun battery, by the rules of the stationary Sultanate Grand Cannon.
  events:
    title: Unforeseen events
    text: |
      From turn 2, roll a D6 at the start of each turn. A 5 or 6 brings an event; roll a D3 for which.
      1, Rising Fog: all ranges are halved, this turn and the next.
      2, Rain, Mud, and Guts: melee attacks have -2 DICE, this turn and the next.
      3, Deep Craters: roll off, then place six craters in turn, winner first, outside the zones and over 2" from terrain and models. Each is a sheer pit of 2" radius, D3+3" deep, which a model must climb to leave.
  victory:
    title: Victory
    text: |
      At the end of each of the five turns, score 1 for every objective with one of your models within 1", and 1 more if you have more models there than the enemy. An objective is the whole terrain piece under its marker.
      At the end of the game, score 2 for each of your Marks that is Out of Action, 3 if your Asset is not, and 1 for every Glorious Deed.
  deployment: shared
  rulings:
    title: Our rulings
    text: |
      After an event the book says to roll no more. We read that as one event in a game; an option makes it one in a turn.
      A Mark scores whatever put it Out of Action. A warband with no ELITE has no Asset and offers no Marks.
  deeds: shared
  battlefields: shared
