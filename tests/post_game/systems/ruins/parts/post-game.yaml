kind: post-game
trait-values: {search-dice: 0}

setup:
  - use: who-fought
  - {id: henchmen, roll-on: survival, for: {fell: yes, not: hero}}
  - {id: heroes, roll-on: injury, for: {fell: yes, is: hero}}
  - set: {gap: opponent.rating - warband.rating}
  - {roll-on: underdog, total: gap}
  - for-each: {played: yes}
    do: {gain: {experience: "1 + model.kills"}}
  - for-each: "groups([m for m in models if m.experience >= 2 and not has(m, 'hero')])"
    as: group
    do: {use: toughen, with: {group: group}}
  - gain: {shards: "sum(get(m.battle, 'shards', 0) for m in models)"}
  - {id: search, text: Search the ruins., roll: "{1 + added(warband, 'search-dice')}D6"}
  - {gain: {gold: 10 * search}, for: the search}
  - trigger: income
  - {when: search == 1, give: well}
  - id: hiring
    ask: Hire one more like the last?
    then: [{recruit: Newcomer, like: "models[-1]", as: hired}, {pay: hired.cost, for: "{hired}"}]
  - {when: "get(battle, 'weather') == 'rain'", set: {warband.patron: "'Rain'"}}

procedures:
  toughen:
    takes: [group]
    defaults: {by: 1}
    do:
      - {when: "can_gain(group, 'T')", gain: {T: by}, to: group}

roll-tables:
  survival:
    title: "Survival: {model}"
    roll: D6
    rows:
      dead: {on: 1-2, title: Dead, lose-model: dead}
      fit: {on: other, title: Fit}
  injury:
    title: "Injury: {model}"
    roll: 2D6
    defaults: {extra: no}
    again-if: holds(model, row)
    rows:
      dead: {on: 2, title: Dead, again-if: extra, lose-model: dead}
      several:
        on: 3
        title: Two injuries
        again-if: extra
        do: {roll-on: injury, for: "[model, model]", with: {extra: yes}}
      leg-wound: {on: 4, kind: injury, title: Leg Wound, aka: [Limp], pay: {M: 1}}
      dazed: {on: 5, kind: injury, title: Dazed, text: It learns nothing., blocks: [experience]}
      deep-wound:
        on: 6
        title: Deep Wound
        do: {id: rest, text: How long?, roll: D3, then: {gain: {missed-games: rest}}}
      recovery: {on: 7-9, title: Full Recovery}
      robbed: {on: 10, title: Robbed, do: {for-each: model.kit, do: {take: "{item}"}}}
      ransomed: {on: 11, title: Ransomed, do: [{pay: {gold: 25}}, {gain: {gold: 25}, to: opponent}]}
      visions: {on: 12, title: Visions, gain: {madness: 3}}
  underdog:
    title: The underdog
    rows:
      far-behind: {on: 20+, title: Far behind, gain: {experience: 2}, to: {played: yes}}

traits:
  well: {kind: places, title: Well, values: {search-dice: 1}}
  lucky-coin:
    kind: item
    title: Lucky Coin
    at:
      income: {when: not model.fell, gain: {gold: 5}}
