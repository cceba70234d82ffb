# Our own scenario.
system: trench-crusade
title: The Long Night
summary: Alone or together, lead a patrol home through a minefield whose duds nobody knows. A scenario of our own.
sides: 1-4
teams: 1
turns: 5

options:
  reserves-count: remove
  duds-laid:
    text: Duds among the 16 mines (fewer is harder)
    min: 2
    max: 10
    default: 6

values:
  alarm: 1        # the sentries' shots at the end of a turn
  needed: 0       # how many must get home
  home: 0
  tonight: none   # this turn's event
  scout: "'unheard'"   # then calling, and home
own-states:
  home: {title: home, counts-as: away}

table: {width: 24, depth: 36}
zones:
  start: {title: Shell holes, rect: [0, 0, 24, 4], owner: sides}
  trench: {title: Your trench, rect: [0, 32, 24, 36]}
markers:
  mine:
    title: Mine
    at: [[3, 9], [9, 9], [15, 9], [21, 9], [3, 15], [9, 15], [15, 15], [21, 15],
         [3, 21], [9, 21], [15, 21], [21, 21], [3, 27], [9, 27], [15, 27], [21, 27]]
    states:
      hidden: {title: Unknown mine}
      flagged: {title: Live mine, symbol: "!{label}"}
      dud: {title: Dud, symbol: "·"}
      defused: {title: Defused, symbol: "-"}
      crater: {title: Crater, symbol: "○"}
  scout: {title: Wounded scout, symbol: "S"}

decks:
  night:
    title: The night
    reshuffles: yes
    values: {fire: 1, aim: 0, probe: 0}
    cards:
      star-shell:
        title: Star shell
        copies: 2
        text: The alarm rises by 1.
        do: {use: sound-the-alarm}
      barrage:
        title: Distant barrage
        text: The guns drown your noise. The alarm falls by 1.
        do: {set: {alarm: "max(0, alarm - 1)"}}
      fog:
        title: Fog
        text: The sentries hold their fire this turn, but probing has -1 DICE.
        values: {fire: 0, probe: -1}
      moon:
        title: The moon comes out
        text: Probing has +1 DICE this turn, and so have the sentries.
        values: {aim: 1, probe: 1}
      mud: {title: Sucking mud, text: Nobody can Dash this turn.}
      gas: {title: Gas in the hollows, text: Each model that ends this turn in a crater gains 1 blood marker.}
      stray-shell:
        title: Stray shell
        text: It lands on the unknown mine that is nearest to your leading model.
        do:
          - id: shelled
            title: Stray shell
            text: Which unknown mine is nearest to your leading model?
            pick: one
            from: marked(markers.mine, 'hidden')
          - {when: shelled, use: set-off, with: {mines: "[shelled]"}}
      sapper:
        title: A dead sapper
        text: His notebook tells you the truth about two mines of your choice.
        do:
          - id: noted
            title: A dead sapper
            text: Which two mines do you look up?
            pick: 2
            from: marked(markers.mine, 'hidden')
          - {use: turn-over, with: {mines: noted}}
          - {mark: live, state: flagged}
          - {when: live, log: "Live, and left where they are: {live}"}
      voice:
        title: A voice in the wire
        text: A wounded scout calls from the west edge. Bring him home, and he counts as one of you.
        do:
          if: scout == 'unheard'
          then: [{add: scout, at: [1, 18]}, {set: {scout: "'calling'"}}]

status:
  - {when: turn > 0, text: "Home: {home} of {needed}. Alarm: {alarm}."}
  - when: turn > 0 and marked(markers.mine, 'hidden')
    text: "Duds: {duds_laid - count(marked(markers.mine, 'dud'))} of the {count(marked(markers.mine, 'hidden'))} unknown mines."

setup:
  - id: terrain
    title: Terrain
    tell: "Use a strip 24\" wide and 36\" long. Lay 16 numbered mines in four rows, 6\" apart, the first 9\" from your edge."
    details:
      - Scatter five or six small pieces of cover between the rows.
      - "The last 4\" of the strip are your own trench."
  - id: duds
    title: Duds
    text: "{duds_laid} of the 16 mines are duds, and nobody knows which."
    on-paper: "Duds: shuffle 16 tokens, {duds_laid} of them marked as duds, and put one face down under each mine."
    pick: duds_laid
    from: markers.mine
    by: nobody
    secret: yes
  - for-each: sides
    as: side
    on-paper: "The patrol: 8 models alone, 4 each for two players, 3 each for three and 2 each for four."
    do: {use: deploy-only, with: {number: "min(count(side.units), ceil(8 / count(sides)))"}}
  - set: {needed: ceil(count(units) / 2)}
  - id: patrol-deployment
    title: Deployment
    tell: "Set up the patrol within 4\" of the south edge. Infiltrators deploy like the others."
    details:
      - "{needed} of your {count(units)} must be in the trench by the end of turn {last_turn}."

turn-start:
  - {id: event, title: The night, text: Draw this turn's event., draw: night, as: tonight}

turn:
  - id: play
    title: "Turn {turn}"
    tell: Activate your models in any order. Go on when every model has activated.
    details:
      - {when: tonight, text: "{tonight}: {tonight.text}"}
      - "A model that comes within 3\" of a mine sets it off. From within 4\" it can probe one."

turn-end:
  - set: {shots: "alarm * (tonight.fire if tonight else 1)"}
  - id: sentries
    when: shots
    title: The sentries fire
    tell: "Roll {shots} {shots:shot|shots}, one at each model in the open and then at those in cover, starting with the nearest to the trench."
    on-paper: "The sentries fire: one shot for each point of alarm, at models in the open first, and the nearest to the trench first."
    details:
      - Each is a Success Roll, with -1 DICE against cover or a crater. A hit is an Injury Roll.
      - {when: tonight and tonight.aim, text: "The moon is out: +1 DICE."}
      - Mark any casualties before you go on.
  - use: count-heads

game-end:
  - use: count-home
  - {score: "count(marked(side.units, 'home'))", to: sides, for: models home}
  - {when: home < needed, log: "Dawn finds only {home} of the {needed} in the trench"}
  - {when: home < needed, lose: sides}

after-action:
  - use: count-heads

procedures:
  count-home:
    - set: {home: "count(marked(units, 'home')) + (scout == 'home')"}

  count-heads:
    - use: count-home
    - {when: turn > 0 and not any(side.on_table for side in playing), end: now, on-paper: ""}

  sound-the-alarm:
    - set: {alarm: "min(6, alarm + 1)"}

  # Takes `mines`. Marks the duds, and leaves the others as `live`.
  turn-over:
    - id: found-duds
      reveal: duds
      for: marked(mines, 'hidden')
      text: "Turn over {marked(mines, 'hidden')}. Pick the duds, or none if all are live."
    - {mark: found_duds, state: dud}
    - {for-each: found_duds, as: mine, do: {log: "Mine {mine} is a dud"}}
    - set: {live: "[mine for mine in mines if mine not in found_duds]"}

  # Takes `mines`.
  set-off:
    - use: turn-over
    - for-each: live
      as: mine
      do:
        - {mark: mine, state: crater}
        - use: sound-the-alarm
        - log: "Mine {mine} explodes! Every model within 3\" takes an Injury Roll with SHRAPNEL. The alarm is now {alarm}"

actions:
  tread:
    title: Set off a mine
    short: Mine
    key: m
    when: marked(markers.mine, 'hidden', 'flagged')
    do:
      - id: trodden
        title: Set off a mine
        text: Which mines has a model come within 3" of?
        pick: {min: 1}
        from: marked(markers.mine, 'hidden', 'flagged')
        always-ask: yes
      - {use: set-off, with: {mines: trodden}}

  probe:
    title: Probe a mine
    short: Probe
    key: b
    when: marked(markers.mine, 'hidden', 'flagged')
    do:
      - id: probed
        title: Probe a mine
        text: Which mine? The model must be within 4" of it.
        pick: one
        from: marked(markers.mine, 'hidden', 'flagged')
        always-ask: yes
      - set: {edge: "(tonight.probe if tonight else 0) + (probed.state == 'flagged')"}
      - id: probing
        title: Probe a mine
        text: Take a Risky Success Roll.
        details:
          - {when: edge, text: "{'+' if edge > 0 else ''}{edge} DICE."}
        roll: "{2 + abs(edge)}D6{'kh2' if edge > 0 else 'kl2' if edge < 0 else ''}"
        outcomes:
          2-3:
            text: a slip sets it off, and the prober counts as within 3"
            do: {use: set-off, with: {mines: "[probed]"}}
          4-6: nothing found, and the activation ends
          7-12:
            text: made safe
            do:
              - {use: turn-over, with: {mines: "[probed]"}}
              - {mark: live, state: defused}
              - {when: live, log: "Mine {probed} was live, and is defused"}

  get-home:
    title: Reach the trench
    short: Home
    key: e
    when: any(side.on_table for side in playing)
    do:
      - id: arrived
        title: Reach the trench
        text: Who has ended a move wholly in the trench?
        pick: {min: 1}
        from: "[unit for side in playing for unit in side.on_table]"
        always-ask: yes
      - {mark: arrived, state: home}
      - log: "Safe in the trench: {arrived}"
      - id: with-the-scout
        when: scout == 'calling'
        title: Reach the trench
        ask: Was the wounded scout carried in?
        then:
          - set: {scout: "'home'"}
          - {remove: markers.scout}
          - {score: 2, to: "arrived[0].side", for: the wounded scout}

  morale-modifiers: remove
  reserves: remove

rules:
  patrol:
    title: The way home
    text: |
      You all win if half the patrol, rounded up, is in the trench by the end of turn 5. Otherwise you all lose. A model that ends a move wholly in the trench is home, and leaves the table.
      The patrol has 8 models if you play alone, 4 each for two players, 3 each for three and 2 each for four. There is no initiative and no morale. Each turn starts with an event.
      Each model that gets home scores 1 VP, and the wounded scout 2. A model picks him up by ending a move within 1" of him, cannot Dash while it carries him, and drops him if it goes Down or Out of Action.
  mines:
    title: Mines
    text: |
      A model that comes within 3" of a mine stops, and turns it over. A dud does nothing. A live mine explodes: every model within 3" takes an Injury Roll with SHRAPNEL, the alarm rises by 1, and a crater is left, which gives cover. A model that is still standing may finish its move.
      Probe ACTION: choose a mine within 4" and take a Risky Success Roll, with +1 DICE if the mine is known to be live. On 7 or more it is turned over and made safe. On 2 or 3 it is set off, and the prober counts as within 3".
      FLYING and NEGATE MINED do not help on this ground.
  sentries:
    title: The sentries
    text: |
      The alarm starts at 1 and cannot pass 6. At the end of each turn the sentries fire one shot for each point of it: first at models in the open, then at those in cover, and in each group the nearest to the trench first. Nobody is shot at twice until everybody has been shot at once.
      A shot is a Success Roll, with -1 DICE against cover. A hit is an Injury Roll, and the sentries spend every blood marker on it.
  turn: remove
  morale: remove
