# The search of the ruins, and the sale of its wyrdstone.
trait-values:
  search-dice: 0      # more exploration dice
  discards: 0         # dice that must be given up again
  re-rolls: 0
  # What a place or a find gives. Each is dice, or a number.
  gold: 0
  shards: 0
  items: 0            # so many, under the find's title
  worth: 0            # it can be sold for this much, or kept
  needs: 0            # it is there only on this roll of a D6, or more
  artefact: no

tables:
  # Gold for the whole sale, by the shards sold. The columns are for 1-3, 4-6, 7-9, 10-12, 13-15 and 16 or more warriors.
  wyrdstone-prices:
    1: [45, 40, 35, 30, 30, 25]
    2: [60, 55, 50, 45, 40, 35]
    3: [75, 70, 65, 60, 55, 50]
    4: [90, 80, 70, 65, 60, 55]
    5: [110, 100, 90, 80, 70, 65]
    6: [120, 110, 100, 90, 80, 70]
    7: [145, 130, 120, 110, 100, 90]
    8: [155, 140, 130, 120, 110, 100]

roll-tables:
  # By the total of the dice that are kept.
  shards-found:
    title: Wyrdstone
    rows:
      one: {on: 1-5, title: 1 shard, values: {shards: 1}}
      two: {on: 6-11, title: 2 shards, values: {shards: 2}}
      three: {on: 12-17, title: 3 shards, values: {shards: 3}}
      four: {on: 18-24, title: 4 shards, values: {shards: 4}}
      five: {on: 25-30, title: 5 shards, values: {shards: 5}}
      six: {on: 31-35, title: 6 shards, values: {shards: 6}}
      seven: {on: 36+, title: 7 shards, values: {shards: 7}}

values: {dice: [], find: none}

procedures:
  exploration:
    - set:
        searchers: "[m for m in models if has(m, 'hero') and m.played and not m.fell]"
        helping: "traits_of(searchers) + [trait_for(name) for name in warband.finds if trait_for(name)]"
        pool: count(searchers) + won + sum(each.search_dice for each in helping)
        kept: min(6, pool - sum(each.discards for each in helping))
    - {when: kept < 1, stop: procedure}
    - id: search
      title: Exploration
      text: Roll a die for each hero who stayed in action, and one for a win.
      details:
        - {when: searchers, text: "Searching: {searchers}."}
        - {for-each: "[each for each in helping if each.search_dice]", text: "{item}: {item.text}"}
      roll: "{pool}D6"
      skipped: {stop: procedure}
    - set: {dice: search_faces, positions: "from_to(1, pool)"}
    - use: change-the-dice
    - id: discarded
      when: pool > kept
      title: Exploration
      text: You keep {kept} {kept:die|dice}. Which do you give up?
      pick: {min: pool - kept, max: pool - kept}
      from: positions
      label: "{dice[item - 1]}"
      default: "[n for face in from_to(1, 6) for n in positions if dice[n - 1] == face][:pool - kept]"
      then: {set: {positions: "[n for n in positions if n not in discarded]"}}
    - set: {dice: "sorted([dice[n - 1] for n in positions])[-kept:]"}
    - {id: after-search, trigger: after-search}
    - log: "The dice are {dice}, which make {sum(dice)}"
    - {gain: {shards: "look_up('shards-found', sum(dice)).shards"}, for: exploration}
    # The largest set of equal dice, and of two such sets the higher. Three 5s are 35.
    - {use: visit, with: {number: "max([10 * count([die for die in dice if die == face]) + face for face in dice])"}}

  change-the-dice:
    - id: re-rolled
      when: any(each.re_rolls for each in helping)
      title: Exploration
      text: Which dice do you roll again, if any?
      details: [{for-each: "[each for each in helping if each.re_rolls]", text: "{item}: {item.text}"}]
      pick: {min: 0, max: sum(each.re_rolls for each in helping)}
      from: positions
      label: "{dice[item - 1]}"
      then:
        for-each: re_rolled
        do:
          id: re-roll
          title: Exploration
          text: Roll the {dice[item - 1]} again.
          roll: D6
          then: {set: {dice: "replaced(dice, item, re_roll)"}}
    - id: ranger
      when: any(mentions(m.type or m.name, ['Elf Ranger', 'Эльф-следопыт']) for m in models)
      title: Exploration
      text: Your Elf Ranger can change one die by 1. Which, if any?
      pick: {min: 0, max: 1}
      from: "[[n, face] for n in positions for face in [dice[n - 1] + 1, dice[n - 1] - 1] if 1 <= face <= 6]"
      label: "{dice[item[0] - 1]} → {item[1]}"
      then: {for-each: ranger, do: {set: {dice: "replaced(dice, item[0], item[1])"}}}

  # A place's own steps may set `find` to a row of another table.
  visit:
    takes: [number]
    do:
      - {roll-on: place, total: number, keep: visited}
      - {when: not visited, stop: procedure}
      - set: {find: visited}
      - give: "{visited}"
      - {for-each: "([find] if find else []) + choices(visited)", as: found, do: {use: collect}}

  collect:
    takes: [found]
    do:
      - id: is-there
        when: found.needs
        title: "{visited}"
        text: "{found}: it is there on {found.needs} or more."
        roll: D6
      - {when: found.needs and is_there < found.needs, stop: procedure}
      - {id: gold-found, when: found.gold, title: "{visited}", text: "How much gold?", roll: "{found.gold}",
         then: {gain: {gold: gold_found}, for: "{visited}"}}
      - {id: wyrdstone-found, when: found.shards, title: "{visited}", text: "How many shards?", roll: "{found.shards}",
         then: {gain: {shards: wyrdstone_found}, for: "{visited}"}}
      - {id: items-found, when: found.items, title: "{visited}", text: "{found}: how many?", roll: "{found.items}",
         then: {for-each: "from_to(1, items_found)", do: {give: "{found.title}", kind: item, to: warband}}}
      - {id: worth, when: found.worth, title: "{visited}", text: "{found}: what is it worth?", roll: "{found.worth}",
         then: {use: sell-or-keep}}
      - {when: found.artefact, use: find-an-artefact}

  sell-or-keep:
    id: sell-find
    title: "{found}"
    ask: Sell it now for {worth} gold?
    details: [{when: found.text, text: "{found.text}"}]
    default: yes
    then: {gain: {gold: worth}, for: "{found}"}
    # Kit sells for half its price.
    else: {give: "{found.title}", kind: item, to: warband, cost: {gold: 2 * worth}}

  find-an-artefact:
    - {roll-on: artefact, keep: relic}
    - id: found-before
      when: relic
      title: "{relic}"
      ask: There is only one in a campaign. Has any warband found it before?
      then: {use: find-an-artefact}
      else: {give: "{relic}", to: warband}

  sell-wyrdstone:
    - set:
        warriors: "count([m for m in models if not has(m, 'hired-sword')])"
        column: max(0, min(5, (warriors - 1) // 3))
        prices: "[tables.wyrdstone_prices[n][column] for n in from_to(1, min(8, warband.shards))]"
    - id: shards-sold
      when: prices
      title: Income
      text: You have {warband.shards} {warband.shards:shard|shards}. How many do you sell?
      details: ["With {warriors} {warriors:warrior|warriors}, selling one, two and so on brings: {prices}."]
      number: {max: warband.shards}
      default: count(prices)
      skipped: {stop: procedure}
      then: {when: shards_sold, gain: {shards: -shards_sold, gold: "prices[min(8, shards_sold) - 1]"}, for: wyrdstone sold}
