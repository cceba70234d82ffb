title: Wyrdstone Hunt
summary: Two warbands grab what wyrdstone they can, until one of them routs.

values: {counters: 4}
trackers:
  shards: {title: Wyrdstone, symbol: ◆, max: "max(0, counters - sum(other.shards for other in units if other != unit))"}

table: {width: 48, depth: 48, note: Any two opposite edges will do.}
zones:
  south: {title: Sets up first, rect: [0, 0, 48, 8]}
  north: {title: Sets up second, rect: [0, 40, 48, 48]}
  middle: {title: Wyrdstone, rect: [10, 10, 38, 38]}

status:
  - when: turn > 0
    text: "Wyrdstone on the ground: {counters - sum(unit.shards for unit in units)} of {counters}."

setup:
  - use: old-wounds
  - id: wyrdstone
    title: Wyrdstone
    text: Set up the ruins. Then roll for the number of wyrdstone counters.
    roll: D3+1
    then: {set: {counters: wyrdstone}}
  - {id: places-first, title: Wyrdstone, text: Roll off. The winner places the first counter., roll-off: D6}
  - id: counters-placed
    title: Wyrdstone
    tell: Take turns to place the counters, {places_first} first, over 10" from every edge and at least 6" apart.
    details: [{text: "There are {counters} of them.", on-paper: ""}]
  - use: usual-deployment

actions:
  pick-up:
    title: Pick up a wyrdstone counter
    short: Wyrdstone
    key: m
    when: any(side.standing for side in sides) and sum(unit.shards for unit in units) < counters
    do:
      - id: finder
        title: Wyrdstone
        text: Who picks it up?
        pick: one
        from: marked(units, 'standing')
        label: "{item} ({item.side})"
      - set: {finder.shards: finder.shards + 1}
      - log: "{finder} ({finder.side}) picks up a counter, and carries {finder.shards}"

rules:
  scenario:
    title: The hunt
    text: |
      Before anyone chooses an edge, take turns to place D3+1 wyrdstone counters, over 10" from every edge and at least 6" apart.
      A warrior picks one up by moving into touch with it. He can carry any number, and cannot hand them on. If he is taken Out of Action, they stay where he fell.
      The game ends when a warband routs, and that warband loses.
  rewards:
    title: Rewards
    text: |
      Each counter that is carried at the end is a shard for the warband, and 1 experience for its carrier.
      Heroes and groups also gain 1 experience for surviving, the winning leader 1 more, and a hero 1 for each enemy that he put Out of Action.
