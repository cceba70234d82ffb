# Our own story, not the publisher's. It is four games long:
#
#   raid ─┬─ train ─┬─ eve ── assault ─┬─ counterattack   if the Column takes the ridge
#         └─ tower ─┘                  └─ second-wave     if it does not
system: trench-crusade
title: Before the Wind Turns
summary: Four games for a ridge full of gas, built round Don't Breathe. Our own story, not the publisher's.
players: 2-6
settings: {length: 4}
story: >-
  All winter the works on Gallows Ridge have been making gas, and all winter the wind has blown it out to sea.
  In spring the wind turns. Then it will blow on Saint Agnes, where nine thousand people own six hundred masks.
  A column has marched out of the town to take the ridge. The rooks are already building.

factions:
  column: {title: The Column, text: It must take the ridge before spring.}
  garrison: {title: The Garrison, text: It has only to be there when spring comes.}

values:
  townsfolk: {title: The townsfolk, options: {home: at home, gone: on the road}}
  demolished: {title: Bunkers demolished}
  # Which ones. A value with no title is not shown.
  bunker-1: no
  bunker-2: no
  bunker-3: no
  bunker-4: no
faction-values:
  supplies: {title: Supplies, start: 1, min: 0}
  known-duds: {title: Duds known, min: 0}
  fresh-troops: {title: Extra reinforcements, min: 0}

held-by: faction
holdings:
  town: {title: Saint Agnes, text: "Nine thousand people, downwind.", at: [0, 1], links: [halt, tower], holder: column}
  halt:
    title: The Halt
    text: On the ridge, its holder brings on one more reinforcement each turn.
    at: [1, 0]
  tower:
    title: Bell Tower
    text: Its holder is told one more dud when attacking, and lays one fewer when defending.
    at: [1, 2]
  ridge:
    title: The Ridge
    text: Four bunkers stand on four gas tanks. Whoever holds them defends.
    at: [2, 1]
    links: [halt, tower]
    holder: garrison

goals:
  hoard:
    title: The Hoard
    text: Your side ends with 5 supplies or more. 8 points.
    achieved: player.allegiance.supplies >= 5
    points: 8
  long-game:
    title: The Long Game
    text: Your side does not win the raid, but ends on the ridge. 8 points.
    achieved: chapters.raid.winner not in player.allegiance.players and holdings.ridge in player.holdings
    points: 8
  rubble:
    title: Rubble
    text: Two or three bunkers are demolished, by either side. 8 points.
    achieved: campaign.demolished in [2, 3]
    points: 8

# In every chapter that has an attacker.
battle:
  procedures:
    bigger-warband-attacks:
      - assign: {defender: holdings.ridge.holder.side, attacker: holdings.ridge.holder.side.enemy}
        on-paper: "Roles: the side that holds the ridge defends."
      - log: "{defender} holds the ridge, so {attacker} attacks"

post-game:
  after:
    takings-step:
      id: salvage
      when: chapter
      title: Salvage
      text: Your people search the field after dark. Roll a D6.
      by: warband
      roll: D6
      outcomes:
        1-2: mud and wire
        3-4: {text: boots to sell, gain: {ducats: 20}, for: salvage}
        5-6: {text: a crate of mask filters, change: {warband.allegiance.supplies: 1}}

chapters:
  raid:
    title: The Sapper's Map
    story: >-
      One gas mine in three is a dud, and the sapper who laid them wrote down which.
      He sleeps in the supply dump under the ridge, with the map in his boot.
      The Column goes in at moonset, to burn what it can and bring back the boot.
    scenario: supply-raid
    outcome:
      caches: {text: Caches destroyed, max: 6, from-game: caches_destroyed}
    endings:
      stolen:
        title: The map is stolen
        when: winner in factions.column.players
        story: >-
          {winner} comes back with a left boot. The map inside is wet through, but one pencil cross can still be read.
          The Column will be told one dud.
        do: {change: {factions.column.known_duds: 1}}
      beaten-off:
        title: The raid is beaten off
        story: >-
          The sapper sleeps through it all. In the morning the Garrison doubles the watch,
          and it will bring on one more reinforcement each turn on the ridge.
        do: {change: {factions.garrison.fresh_troops: 1}}
    # A supply for every two caches that a side destroyed, or saved.
    after:
      - change:
          factions.column.supplies: outcome.caches // 2
          factions.garrison.supplies: (6 - outcome.caches) // 2

  train:
    title: The Night Train
    summary: Play Armoured Train, for more reinforcements on the ridge.
    follows: raid
    instead-of: tower
    chooser: chapters.raid.loser or underdog
    story: >-
      A train has stood on the bridge at the Halt since Sunday, with steam up and no driver.
      Whoever clears it off the line can bring men to the ridge in an hour. On foot it takes a day.
    scenario: armoured-train
    endings:
      cleared:
        title: The line is cleared
        when: winner
        story: >-
          {winner} finds a corporal who once drove a tram. By morning the wagons are unloaded and the line is open.
          On the ridge it will bring that side one more reinforcement each turn.
        do:
          - {hand-over: holdings.halt, to: winner}
          - change: {winner.allegiance.supplies: 1}
      wrecked:
        title: The boiler bursts
        story: Nobody has been watching the gauge. The boiler takes the bridge with it, and both sides will walk.

  tower:
    title: The Bell Tower
    summary: Play The High Ground, for an edge in the minefield.
    follows: raid
    instead-of: train
    chooser: chapters.raid.loser or underdog
    story: >-
      The church is gone, but its tower stands. From the bell loft you can see the whole minefield at dawn:
      the frost melts over every mine that has gas in it.
    scenario: the-high-ground
    endings:
      climbed:
        title: The tower is taken
        when: winner
        story: >-
          {winner} finds a year's flour in the crypt, and sends a boy up with a telescope and a blanket.
          That side will be told one more dud when it attacks, and will lay one fewer when it defends.
        do:
          - {hand-over: holdings.tower, to: winner}
          - change: {winner.allegiance.supplies: 1}
      fallen:
        title: The tower falls
        story: Each side shells the tower to keep the other out of it. The bell rings once on the way down.

  eve:
    title: The Eve
    follows: [train, tower]
    story: >-
      At dusk the smoke from the works stands straight up. There is one day left, or perhaps two.
      On both sides of the wire, the quartermasters unlock what they have been saving.
    before:
      - id: column-spends
        title: The Column's stores
        text: You have {factions.column.supplies} {factions.column.supplies:supply|supplies}. You may buy one thing.
        by: factions.column.players
        always-ask: yes
        choose:
          nothing: Keep them
          deserter:
            text: "Pay a deserter (2): you are told one more dud"
            when: factions.column.supplies >= 2
            change: {factions.column.supplies: -2, factions.column.known_duds: 1}
          carts:
            text: "Empty the town (3): if you fail, nobody wins the campaign"
            when: factions.column.supplies >= 3
            do:
              - change: {factions.column.supplies: -3}
              - set: {campaign.townsfolk: "'gone'"}
      - id: garrison-spends
        title: The Garrison's stores
        text: You have {factions.garrison.supplies} {factions.garrison.supplies:supply|supplies}. You may buy one thing.
        by: factions.garrison.players
        always-ask: yes
        choose:
          nothing: Keep them
          dig:
            text: "Move the mines (2): the Column is told one dud fewer"
            when: factions.garrison.supplies >= 2 and factions.column.known_duds
            change: {factions.garrison.supplies: -2, factions.column.known_duds: -1}
          stokers:
            text: "Arm the stokers (3): one more reinforcement each turn"
            when: factions.garrison.supplies >= 3
            change: {factions.garrison.supplies: -3, factions.garrison.fresh_troops: 1}

  assault:
    title: The Assault
    follows: eve
    story: >-
      The Column wets its scarves and lies down at the tape. Ahead are twelve mines, six trenches and four bunkers.
      Each bunker is the lid of a gas tank. One that is demolished stays demolished,
      and if all four go, the ridge goes with them. The whistle blows.
    scenario: dont-breathe
    # The two last chapters use this battle, outcome and after as well: &name marks a part, and *name repeats it.
    battle: &on-the-ridge
      values:
        ruins: "[campaign.bunker_1, campaign.bunker_2, campaign.bunker_3, campaign.bunker_4]"
      after:
        bunker-setup:
          - if: any(ruins)
            then:
              - {mark: "[bunker for bunker in markers.bunker if ruins[bunker.number - 1]]", state: destroyed}
              - use: count-bunkers
              - id: old-ruins
                title: Ruins
                tell: "Demolished in the last battle: {marked(markers.bunker, 'destroyed')}. Leave rubble there."
                details: [Rubble is not a bunker. It scores for nobody.]
        arrivals:
          - for-each: sides
            as: side
            do:
              - set: {extra: "min(count(side.reserves), side.allegiance.fresh_troops + (holdings.halt in side.holdings))"}
              - id: extra-arrivals
                when: extra
                title: Extra reinforcements
                text: Bring on {extra} more {extra:model|models} in the same way. How many have a legal spot?
                by: side
                number: {max: extra}
                default: extra
                then:
                  - {use: bring-on, with: {number: extra_arrivals}}
                  - log: "Extra reinforcements: {side} {extra_arrivals}"
      before:
        lay-mines:
          - if: holdings.tower in defender.holdings
            then:
              - set: {duds_laid: 3}
              - log: "{defender} holds the Bell Tower, and lays only three duds"
      # The duds that the attacker is told are settled in the open. Only the others are sealed.
      replace:
        duds:
          - for-each: from_to(1, attacker.allegiance.known_duds + (holdings.tower in attacker.holdings))
            do:
              id: suspects
              title: A known dud
              text: You know roughly where a dud lies. Point at three mines.
              by: attacker
              pick: 3
              from: marked(markers.mine, 'hidden')
              then:
                id: told-dud
                title: A known dud
                text: One of these three is a dud. Tell {attacker} which.
                by: defender
                pick: one
                from: suspects
                label: "Mine {item}"
                then:
                  - {mark: told_dud, state: dud}
                  - log: "{attacker} is told that mine {told_dud} is a dud"
          - set: {secret_duds: "duds_laid - count(marked(markers.mine, 'dud'))"}
          - id: duds
            title: Duds
            text: Pick {secret_duds} secret {secret_duds:dud|duds}.
            by: defender
            pick: secret_duds
            from: marked(markers.mine, 'hidden')
            secret: yes
      rules:
        ridge:
          title: What the story changes
          text: |
            The side that holds the ridge defends, whatever the size of the warbands.
            For each dud that the attacker knows, and one more for the Bell Tower, the attacker points at three mines and the defender names one of them as a dud. The rest of the four duds are secret. A defender who holds the Bell Tower lays only three.
            After the usual reinforcements, each side brings on its extra ones, and one more for the Halt.
            A bunker that was demolished in an earlier game is rubble, and scores for nobody.
    outcome: &bunkers
      bunker-1:
        {text: Bunker 1 is demolished, kind: yes-no, when: not campaign.bunker_1, from-game: "markers.bunker[0].state == 'destroyed'"}
      bunker-2:
        {text: Bunker 2 is demolished, kind: yes-no, when: not campaign.bunker_2, from-game: "markers.bunker[1].state == 'destroyed'"}
      bunker-3:
        {text: Bunker 3 is demolished, kind: yes-no, when: not campaign.bunker_3, from-game: "markers.bunker[2].state == 'destroyed'"}
      bunker-4:
        {text: Bunker 4 is demolished, kind: yes-no, when: not campaign.bunker_4, from-game: "markers.bunker[3].state == 'destroyed'"}
    endings:
      levelled:
        title: No bunker is left
        when: outcome.bunker_1 and outcome.bunker_2 and outcome.bunker_3 and outcome.bunker_4
        story: The shooting stops. Both sides can hear something hissing, a long way down.
      breach:
        title: The line is broken
        when: winner in factions.column.players
        story: >-
          {winner} stands on the ridge by noon. The valves are chained, and the Garrison has gone down the far side with the keys.
          It will be back for the rest.
        do: {change: {factions.garrison.known_duds: 1}}
      repulsed:
        title: The assault is thrown back
        story: The Column crawls back to the tape and calls the roll. It does not take long.
    after: &count-the-cost
      - set:
          campaign.bunker_1: campaign.bunker_1 or outcome.bunker_1
          campaign.bunker_2: campaign.bunker_2 or outcome.bunker_2
          campaign.bunker_3: campaign.bunker_3 or outcome.bunker_3
          campaign.bunker_4: campaign.bunker_4 or outcome.bunker_4
          campaign.demolished: campaign.bunker_1 + campaign.bunker_2 + campaign.bunker_3 + campaign.bunker_4
      - {when: winner, hand-over: holdings.ridge, to: winner}
      # The mines are laid afresh, so the Column's map is no more use.
      - set: {factions.column.known_duds: 0}

  counterattack:
    title: The Counterattack
    follows: assault/breach
    story: >-
      The Column digs up the mines, lays them on the far slope, and looks for shelter in what it has left of the bunkers.
      The Garrison comes at first light. It filled those mines itself, and knows one dud by a dent in the lid.
    scenario: dont-breathe
    battle: *on-the-ridge
    outcome: *bunkers
    endings:
      retaken:
        title: The ridge is retaken
        when: winner in factions.garrison.players
        story: "{winner} walks back into the works. The Garrison's kettle is still on the stove, where it was left."
      held:
        title: The Column holds
        story: The Garrison comes three times. The third time there are so few that nobody gives the order to fire.
    after: *count-the-cost

  second-wave:
    title: The Second Wave
    follows: assault/repulsed
    story: >-
      In the night the Garrison lays new mines. Concrete takes longer, so yesterday's holes are still there.
      The Column arms its cooks and its clerks, and sends them up behind the rest. The flag on the works has begun to stir.
    scenario: dont-breathe
    before: {change: {factions.column.fresh_troops: 1}}
    battle: *on-the-ridge
    outcome: *bunkers
    endings:
      carried:
        title: The ridge is carried
        when: winner in factions.column.players
        story: "{winner} reaches the top with eleven others. The first over the last parapet is a cook."
      spent:
        title: The Column is spent
        story: The whistle blows once more, and nobody gets up. The Garrison stays at its guns until dark, to be sure.
    after: *count-the-cost

endings:
  crater:
    title: The Yellow Lake
    when: campaign.demolished == 4
    at-once: yes
    story: >-
      The fourth bunker goes, and the ridge sits down like a tired horse. The gas fills the hole and lies there,
      too heavy for any wind. Both sides report a victory. Birds still fly round the place.
  clean-air:
    title: Clean Air
    when: holdings.ridge.holder == factions.column
    winner: factions.column
    story: >-
      It takes two days to saw through the chains and burn off the tanks. On the third the wind turns.
      It blows down every street of Saint Agnes, and it smells of wet grass.
  empty-town:
    title: The Empty Town
    when: campaign.townsfolk == 'gone'
    story: >-
      The wind turns, and the Garrison opens the valves. The gas goes into every house in Saint Agnes and finds nobody at home.
      Ten miles off, nine thousand people sit on their carts and watch.
    awards:
      - {title: Carters of Saint Agnes, to: factions.column, points: 5}
  the-wind-turns:
    title: The Wind Turns
    winner: factions.garrison
    story: >-
      The wind turns on a Tuesday, a little before dawn. The Garrison opens the valves and goes in to breakfast.
      Down in Saint Agnes somebody rings the alarm bell, for nearly four minutes.

awards:
  - {title: Masters of the Ridge, to: winners, points: 15}
