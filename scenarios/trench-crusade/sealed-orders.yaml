# Our own scenario.
system: trench-crusade
title: Sealed Orders
summary: Three to six warbands close in on a ruined chapel, each with orders that nobody else has read. A scenario of our own.
sides: 3-6
turns: 4

replace: {both-wiped-out: remove}

options:
  reserves-count: remove

values:
  camps: []     # the side in each camp, clockwise from the west, or none
side-values:
  fulfilled-in: 0     # the last turn in which it fulfilled an order
  robbed-in: 0        # the last turn in which it had to show one
tables:
  # Who has which camp, by the number of sides.
  camps:
    3: [1, 0, 2, 0, 3, 0]
    4: [0, 1, 2, 0, 3, 4]
    5: [1, 2, 3, 4, 5, 0]
    6: [1, 2, 3, 4, 5, 6]

table: {width: 48, depth: 48}
zones:
  west:
    {title: "{first(camps[0:], 'A')}", rect: [0, 18, 6, 30], owner: "first(camps[0:])", when: "first(camps[0:], yes)"}
  north-west:
    {title: "{first(camps[1:], 'B')}", rect: [6, 42, 18, 48], owner: "first(camps[1:])", when: "first(camps[1:], yes)"}
  north-east:
    {title: "{first(camps[2:], 'C')}", rect: [30, 42, 42, 48], owner: "first(camps[2:])", when: "first(camps[2:], yes)"}
  east:
    {title: "{first(camps[3:], 'D')}", rect: [42, 18, 48, 30], owner: "first(camps[3:])", when: "first(camps[3:], yes)"}
  south-east:
    {title: "{first(camps[4:], 'E')}", rect: [30, 0, 42, 6], owner: "first(camps[4:])", when: "first(camps[4:], yes)"}
  south-west:
    {title: "{first(camps[5:], 'F')}", rect: [6, 0, 18, 6], owner: "first(camps[5:])", when: "first(camps[5:], yes)"}
markers:
  chapel: {title: Chapel, symbol: "+", size: [8, 8], at: [[24, 24]]}
  well: {title: Well, symbol: "({label})", at: [[24, 36], [34.5, 18], [13.5, 18]]}

decks:
  orders:
    title: Orders
    reshuffles: yes
    values: {vp: 2}
    cards:
      serpent:
        {title: The Serpent's Head, copies: 2, values: {vp: 3}, text: 3 VP. Put an enemy ELITE model Out of Action.}
      vendetta:
        {title: Vendetta, copies: 2, text: 2 VP. Put a model of the next warband clockwise Out of Action.}
      old-debt:
        {title: An Old Debt, copies: 2, text: 2 VP. Put a model of the next warband anticlockwise Out of Action.}
      pride:
        title: Humble the Proud
        copies: 2
        values: {vp: 3}
        text: 3 VP. Put a model Out of Action whose warband has more VP than yours.
      cold-steel:
        {title: Cold Steel, copies: 2, text: 2 VP. Charge an enemy and put it Out of Action in the same activation.}
      discord:
        {title: Sow Discord, copies: 2, text: 2 VP. Give blood markers to models of two warbands in one turn.}
      martyr:
        {title: A Willing Martyr, copies: 2, text: 2 VP. An enemy puts one of your models Out of Action in the chapel.}
      pilgrimage:
        {title: Pilgrimage, copies: 2, values: {vp: 3}, text: 3 VP. End a turn with standing models at two wells.}
      poison:
        {title: Poison the Well, copies: 2, text: "2 VP. End a turn standing at a well, with no enemy within 6\" of it."}
      vigil:
        {title: Vigil, copies: 2, text: 2 VP. End a turn with one of your ELITE models standing in the chapel.}
      trespass:
        {title: Trespass, copies: 2, values: {vp: 4}, text: 4 VP. End a turn with a standing model wholly in another's camp.}
      false-friend:
        title: False Friend
        copies: 2
        text: "2 VP. End a turn within 6\" of a warband that neither attacked you nor was attacked by you in it."

deeds:
  cast-them-down: shared
  resist-and-bite: shared
  sniper: shared

setup:
  - set: {camps: "[sides[number - 1] if number else none for number in tables.camps[count(sides)]]"}
  - id: terrain
    title: Terrain
    tell: "Put a ruined chapel, about 8\" square, at the centre, and three wells 12\" from the centre."
    details:
      - Add more terrain together, so that no camp can see into another.
      - text: "Each warband's camp is 12\" by 6\". They go clockwise round the table: {sides}."
        on-paper: "Each camp is 12\" by 6\". Three players use A, C and E; four use B, C, E and F; five leave out F."
  - for-each: sides
    as: side
    on-paper: "Forces: each warband sets up at most 8 models with three players, and at most 6 with more."
    do: {use: deploy-only, with: {number: "min(count(side.units), 8 if count(sides) == 3 else 6)"}}
  - id: first-orders
    title: Orders
    text: Everybody is dealt three orders, and will keep two.
    deal: orders
    to: playing
    count: 3
  - id: refused-order
    title: Orders
    text: Which order do you burn? You keep the other two.
    on-paper: "Orders: each player discards one, face down."
    discard: orders
    by: each
    face-down: yes
  - id: camp-deployment
    title: Deployment
    tell: Going clockwise, set up one model each, wholly inside your own camp.
    details:
      - text: "Each warband has at most {8 if count(sides) == 3 else 6} models. Infiltrators deploy like the others."
        on-paper: Infiltrators deploy like the others.
      - {text: "To read your orders again on the laptop, press k.", on-paper: ""}

turn-start:
  - use: roll-for-turn-order

turn:
  - id: play
    title: "Turn {turn}"
    tell: "Activate one model each, in this order: {[side for side in turn_order if side in playing]}. Go on when every model has activated."
    on-paper: Activate one model each, in the order of the roll-off, until every model has activated.
    details:
      - Done what one of your orders says? Fulfil it at once, one in each turn.

turn-end:
  - id: chapel-holder
    title: The chapel
    text: Who has the most standing models in the chapel? On a tie, nobody does.
    details:
      - "It is worth {3 if turn == last_turn else 2} VP. First fulfil any order that says “End a turn”."
    pick: {max: 1}
    from: playing
  - {score: 3 if turn == last_turn else 2, to: chapel_holder, for: the chapel}

game-end:
  - use: final-count
  - use: deed-points

after-action:
  - use: wipe-out

actions:
  fulfil:
    title: Fulfil an order
    short: Order
    key: o
    when: any(side.cards.orders and side.fulfilled_in != turn for side in playing)
    do:
      - id: fulfiller
        title: Fulfil an order
        text: Who has fulfilled an order?
        pick: one
        from: "[side for side in playing if side.cards.orders and side.fulfilled_in != turn]"
        always-ask: yes
      - id: order
        title: Fulfil an order
        text: Which order have you fulfilled? Everybody will see it.
        play: orders
        by: fulfiller
        always-ask: yes
      - {score: order.vp, to: fulfiller, for: orders}
      - set: {fulfiller.fulfilled_in: turn}
      - {id: next-order, when: turn < last_turn, title: A new order, text: "{fulfiller} gets a new order.", deal: orders, to: fulfiller}

  rob:
    title: Search a fallen model for orders
    short: Search
    key: g
    when: any(none in side.cards.orders and side.robbed_in != turn for side in playing)
    do:
      - id: robbed
        title: Stolen papers
        text: Whose model was put Out of Action in melee?
        pick: one
        from: "[side for side in playing if none in side.cards.orders and side.robbed_in != turn]"
        always-ask: yes
      - id: stolen-order
        title: Stolen papers
        text: Your papers have been found. Which order do you show? You can still fulfil it.
        show: orders
        count: 1
        by: robbed
      - set: {robbed.robbed_in: turn}

  morale-modifiers: remove
  reserves: remove

rules:
  orders:
    title: Orders
    text: |
      Everybody is dealt three secret orders, burns one and keeps two. The deck has two of each.
      When you have done what an order says, show it and score it. You may fulfil one order in each turn, and only for something that happened while you held it. Except in the last turn, you then get a new one.
      A model is at a well within 1" of it. Warbands that are out of the game do not count as the next one.
      Stolen papers: when one of your models is put Out of Action in melee, the attacker may have you show an order of your choice. It stays face up, and you can still fulfil it. This can happen to you once in a turn.
  chapel:
    title: The chapel
    text: |
      At the end of each turn, the warband with the most standing models in the chapel scores 2 VP, or 3 VP in the last turn. On a tie nobody does.
  free-for-all:
    title: Every warband for itself
    text: |
      Each turn starts with a roll-off, and the players activate one model each in the order of their rolls.
      Every other warband is an enemy. Promise whatever you like: no promise binds. Blood markers on a model are spent by whoever attacks it, and against its own rolls by the next player in the order.
      There are no morale checks. A warband that gives up or is wiped out takes no further part, and places below those that stayed. After turn 4 the most VP wins.
  deeds: shared
  turn: remove
  morale: remove
