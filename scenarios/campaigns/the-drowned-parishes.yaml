# Our own campaign, not the publisher's. Each player has six games, and each game is played for a place.
system: trench-crusade
title: The Drowned Parishes
summary: Six games each, for twelve places that the sea has given back. Our own campaign, not the publisher's.
players: 4-8
settings: {length: 6}
story: >-
  Nine years ago somebody blew the dyke, and twelve parishes went under in a night. This autumn the sea drew back.
  It is all still there under the mud: the grain, the guns and the abbey silver.
  The spring tide will cover it again. Until then it belongs to whoever is standing on it.

player-values:
  challenges: {title: Challenges made}
holding-values:
  fortified: {title: Fortified, start: no}

#   Sluice ─── Dyke ──── Battery ── Beacon
#     │         │          │          │
#    Halt ──── Market ─── Abbey      Pits
#     │         │          │          │
#   Granary    Manor ──── Graves ─── Fen
holdings:
  sluice:
    title: Sluice
    text: The gates still turn, and every barge pays to pass. It brings 20 ducats a game.
    scenario: trench-warfare
    at: [0, 0]
    links: [dyke, halt]
    income: {ducats: 20}
  dyke:
    title: Dyke
    text: The only dry road, with five ruined cottages on it. It brings 1 campaign point a game.
    scenario: claim-no-mans-land
    at: [1, 0]
    links: [battery, market]
    income: {points: 1}
  battery:
    title: Battery
    text: The guns have rusted solid. The gas shells have not. It brings 2 campaign points a game.
    scenario: dont-breathe
    at: [2, 0]
    links: [beacon, abbey]
    income: {points: 2}
  beacon:
    title: Beacon
    text: Its keeper never left, and has watched where everything sank. It brings 15 ducats a game.
    scenario: the-high-ground
    at: [3, 0]
    links: [pits]
    income: {ducats: 15}
  halt:
    title: Halt
    text: The pay train is nine years late, and still locked. It brings 25 ducats a game.
    scenario: armoured-train
    at: [0, 1]
    links: [market, granary]
    income: {ducats: 25}
  market:
    title: Market
    text: Four roads meet here, and so does everybody else. It brings D6×10 ducats in each post-game.
    scenario: great-war
    at: [1, 1]
    links: [abbey, manor]
  abbey:
    title: Abbey
    text: The saints have mussels in their beards. It gives +1 DICE on morale checks.
    scenario: relic-hunt
    at: [2, 1]
    links: [graves]
  pits:
    title: Pits
    text: They were dug for clay. What seeps into them now is warm. They bring 30 ducats a game.
    scenario: from-below
    at: [3, 1]
    links: [fen]
    income: {ducats: 30}
  granary:
    title: Granary
    text: The top floor stayed dry, and the rats could not swim. It brings 20 ducats a game.
    scenario: supply-raid
    at: [0, 2]
    income: {ducats: 20}
  manor:
    title: Manor
    text: The officers dine upstairs and study the old maps. It gives an ELITE model 1 XP in each post-game.
    scenario: hunt-for-heroes
    at: [1, 2]
    links: [graves]
  graves:
    title: Graves
    text: The tide has washed the names off, so there is room for yours. They bring 1 Glory a game.
    scenario: fields-of-glory
    at: [2, 2]
    links: [fen]
    income: {glory: 1}
  fen:
    title: Fen
    text: Something came in with the sea and did not leave with it. It brings 1 Glory and 10 ducats a game.
    scenario: dragon-hunt
    at: [3, 2]
    income: {glory: 1, ducats: 10}

tables:
  no-stake: {text: There is no land here to be won. The two warbands fight over a stranded barge.}
  # Read out when a place gets a new holder.
  moving-in:
    sluice: {text: The first barge is charged double.}
    dyke: {text: "A sentry is posted, and has dry feet for the first time since summer."}
    battery: {text: The order to stop smoking is obeyed at once.}
    beacon: {text: The keeper asks them to wipe their boots.}
    halt: {text: "The banknotes are porridge, but the coin is good."}
    market: {text: The stalls reopen before the dead are moved.}
    abbey: {text: "The bell is rung, and an eel falls out."}
    pits: {text: Nobody wants the night watch.}
    granary: {text: That night there is bread. It tastes of salt.}
    manor: {text: "The piano is tried, and found to be full of crabs."}
    graves: {text: "The digging, at least, is easy."}
    fen: {text: "They count heads at dusk, and again at dawn."}

battle:
  procedures:
    bigger-warband-attacks:
      - if: stake and stake.holder in sides
        on-paper: "Roles: whoever holds the place defends it. If nobody does, the winner of a roll-off chooses."
        then:
          - assign: {defender: stake.holder, attacker: stake.holder.enemy}
          - log: "{defender} holds the place, so {attacker} attacks"
        else: {use: roll-off-for-roles}
  after:
    setup:
      - {when: stake and stake.fortified and stake.holder in sides, score: 2, to: stake.holder, for: fortifications}
      - for-each: "[side for side in sides if holdings.abbey in side.holdings]"
        as: side
        do:
          - set: {side.told_dice: side.told_dice + 1}
          - log: "{side} holds the Abbey, and has +1 DICE on morale checks"
  rules:
    parishes:
      title: What the campaign changes
      text: |
        The winner takes the place that is at stake. After a draw it stays as it was.
        In a scenario with an attacker, the place's holder defends. If nobody holds it, the winner of a roll-off chooses.
        The holder of a fortified place starts with 2 VP. A holder who wins fortifies the place. It loses its walls when it changes hands.

post-game:
  before:
    experience-step:
      id: manor-guest
      when: chapter and holdings.manor in warband.holdings
      title: Manor
      text: Which ELITE model dines at the Manor, and gains 1 XP?
      pick: one
      from: {is: elite}
      then: {gain: {experience: 1}, to: manor_guest}
  after:
    takings-step:
      id: market-day
      when: chapter and holdings.market in warband.holdings
      title: Market
      text: Roll for the market's tolls.
      by: warband
      roll: D6x10
      then: {gain: {ducats: market_day}, for: tolls}

chapters:
  low-water:
    title: Low Water
    summary: Play for any place that nobody holds.
    because: The land is empty. This lasts for about two games each.
    times: min(count(players), count(all_holdings))
    # A latecomer does not open it again.
    when: not chapters.frost.played
    chooser: underdog
    stake: "[place for place in all_holdings if not place.holder]"
    story: "{stake.text}"
    endings:
      claimed:
        title: Claimed
        when: winner
        story: "{winner} plants a flag in the mud. {tables.moving_in[stake.id].text}"
        do: {hand-over: stake, to: winner}
      left:
        title: Left to the gulls
        story: Both sides go back the way they came.

  frost:
    title: The First Frost
    follows: low-water
    because: The autumn's games are over.
    story: >-
      In one night the mud freezes hard enough to bear a gun. Until now a neighbour was a day's wading away.
      Now it is an hour's march. Those who have land start digging, and the moneylenders call on those who have none.
    before:
      - for-each: players
        as: player
        do:
          - {when: not player.holdings, gain: {ducats: 50}, to: player, for: the moneylenders}
          - id: dug-in
            title: Digging in
            text: Which place do you fortify? You start with 2 VP when it is at stake.
            by: player
            pick: one
            from: player.holdings
            then: {set: {dug_in.fortified: yes}}

  winter-war:
    title: The Winter War
    summary: Play for a place next to the challenger's land, which is the opponent's or nobody's.
    because: The ground is hard. At each table, whoever has made fewer challenges names the place.
    follows: frost
    times: any
    # On a tie it is the underdog, who has fewer places.
    chooser: first([side for side in sides if side.challenges < underdog.challenges], underdog)
    # With nothing in reach next door, the challenger may go anywhere.
    stake: >-
      [place for place in chooser.borders if place.holder in sides or not place.holder]
      or [place for place in all_holdings if place.holder != chooser and (place.holder in sides or not place.holder)]
    # With nothing in reach at all, they play this.
    scenario: claim-no-mans-land
    story: "{stake.text if stake else tables.no_stake.text}"
    endings:
      held:
        title: Held
        when: winner and stake and stake.holder == winner
        story: "{winner} holds on, and builds the wall a yard higher."
        do: {set: {stake.fortified: yes}}
      taken:
        title: Taken
        when: winner and stake
        story: "{winner} moves in before dark. {tables.moving_in[stake.id].text}"
        do:
          - {hand-over: stake, to: winner}
          - set: {stake.fortified: no}
      plunder:
        title: Plundered
        when: winner
        story: "{winner} strips the barge to its ribs."
        do: {gain: {ducats: 30}, to: winner, for: the barge}
      drawn:
        title: Drawn
        story: Snow covers the field, and nothing has changed.
    after: {change: {chooser.challenges: 1}}

endings:
  margrave:
    title: The Margrave
    when: any(count(player.chain) >= 4 for player in players)
    winner: "[player for player in players if count(player.chain) == max(count(other.chain) for other in players)]"
    story: >-
      Four parishes in a row have hands enough to mend a dyke. The spring tide comes, leans on the new wall, and goes away.
      A clerk rules a fresh page in the land register, and writes at the top of it: {winners}.
    awards:
      - {title: Margrave of the Parishes, to: winners, points: 15}
  sea-wall:
    title: The Keeper of the Gates
    when: holdings.sluice.holder and holdings.sluice.holder == holdings.dyke.holder
    winner: holdings.sluice.holder
    story: >-
      Nobody has won the land, but {winner} holds the Sluice and the Dyke. On the eve of the spring tide the others
      come up the road one by one, with their hats in their hands, to ask what it will cost to have the gates shut.
    awards:
      - {title: Keeper of the Gates, to: winner, points: 10}
  spring-tide:
    title: The Spring Tide
    winner: "[player for player in players if player.rank == 1]"
    story: >-
      Everybody thought that somebody else would mend the dyke. The sea comes back on a still night, no faster than a man walks.
      The warbands leave with what they can carry. By morning there is only the Beacon, and its keeper putting out the lamp.

awards:
  - {title: Most land, most: count(player.holdings), points: 6}
  - {title: Longest road, most: count(player.chain), points: 4}
  - {title: Most walls, most: "count([place for place in player.holdings if place.fortified])", points: 2}
