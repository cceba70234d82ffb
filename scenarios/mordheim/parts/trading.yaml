# Spending the gold. Prices come from the players' own books.
trait-values: {rare-bonus: 0}
values:
  veterans: none      # the experience that recruits for the groups may still bring, once it is rolled
  shoppers: []        # the heroes who have looked for a rare item

procedures:
  pay-hired-swords:
    for-each: {played: yes, is: hired-sword}
    as: model
    do:
      id: upkeep
      title: "Upkeep: {model}"
      text: What is his upkeep? You have {warband.gold} gold.
      form:
        gold: {text: Gold, max: "max(0, warband.gold)"}
        leaves: {text: "He is not paid, and leaves", kind: yes-no}
      then: {if: upkeep.leaves, then: {lose-model: not paid}, else: {pay: {gold: upkeep.gold}, for: "{model}"}}

  trading:
    - set: {trade: none}
    - while: trade != 'done'
      do:
        - set:
            keepers: "[warband] + [m for m in models if not has(m, 'hired-sword')]"
            seekers: "[m for m in models if has(m, 'hero') and m.played and not m.fell and m not in shoppers]"
            henchmen: "[m for m in models if not has(m, 'hero') and not has(m, 'hired-sword')]"
        - id: trade
          title: Trading
          text: You have {warband.gold} gold and {warband.shards} {warband.shards:shard|shards}. The rating is {warband.rating}.
          details: [{when: warband.kit, text: "Arsenal: {warband.kit}"}]
          choose:
            done: Nothing more
            buy: {text: Buy kit, use: buy}
            rare: {text: Look for a rare item, when: seekers, use: look-for-a-rare-item}
            sell: {text: Sell kit at half its price, when: any(each.kit for each in keepers), use: sell}
            move: {text: Move kit, when: any(each.kit for each in keepers), use: move-kit}
            reinforce: {text: Add a henchman to a group, when: henchmen, use: join-a-group}
            hire: {text: "Hire a hero, a new group or a hired sword", use: hire}
            dismiss: {text: Dismiss a warrior, when: models, use: dismiss}

  buy:
    - id: purchase
      title: Buy kit
      text: Give the price of one. With no name, nothing is bought.
      offers: "[each for each in kit_on_sale if each.cost.gold <= warband.gold]"
      form:
        name: {text: Item, kind: text, offered: item.name}
        gold: {text: Price in gold, max: "max(0, warband.gold)", offered: item.cost.gold}
    - {when: not purchase.name, stop: procedure}
    - id: buyers
      title: Buy kit
      text: Who gets one? The henchmen of a group are all armed alike.
      pick: {min: 1, max: "max(1, warband.gold // purchase.gold) if purchase.gold else count(keepers)"}
      from: keepers
      label: "{tables.arsenal if item == warband else item}"
    - {give: "{purchase.name}", kind: item, to: buyers, cost: {gold: purchase.gold}}
    - {pay: {gold: purchase.gold * count(buyers)}, for: "{purchase.name}"}

  look-for-a-rare-item:
    - {id: seeker, title: A rare item, text: "Who looks? Each hero has one try.", pick: one, from: seekers, skipped: {stop: procedure}}
    - {id: rarity, title: A rare item, text: "What is its rarity? Take off any bonus of your warband's own.", number: {min: 2, max: 20}, default: 8}
    - {id: rarity-roll, title: A rare item, text: "{seeker} needs {rarity} or more.", roll: "2D6+{added(seeker, 'rare-bonus')}"}
    - set: {shoppers: "shoppers + [seeker]"}
    - {if: rarity_roll >= rarity, then: {use: buy}, else: {log: "{seeker} does not find it"}}

  # Leaves `owner` and `pieces`.
  pick-kit:
    - set: {pieces: []}
    - id: owner
      title: Kit
      text: Whose?
      pick: one
      from: "[each for each in keepers if each.kit]"
      label: "{tables.arsenal if item == warband else item}: {item.kit}"
      then: {id: pieces, title: Kit, text: "Which items?", pick: {min: 0}, from: owner.kit}

  sell:
    - use: pick-kit
    - for-each: pieces
      as: piece
      do:
        - id: list-price
          title: "{piece}"
          text: What is its listed price, without any dice? You get half, rounded down.
          number: {max: 99999}
          default: max(0, min(99999, piece.cost.gold))
          then:
            - {take: "{piece}", from: owner}
            - {gain: {gold: list_price // 2}, for: "{piece}"}

  move-kit:
    - use: pick-kit
    - id: receiver
      when: pieces
      title: Kit
      text: Who gets {pieces}?
      pick: one
      from: without(keepers, owner)
      label: "{tables.arsenal if item == warband else item}"
      then: {when: receiver, for-each: pieces, do: [{take: "{item}", from: owner}, {give: "{item}", to: receiver}]}

  # He comes with the group's profile, kit and experience. One who is free pays only for the kit.
  join-a-group:
    takes: []
    defaults: {is-free: no}
    do:
      - set: {sizes: "groups([m for m in models if not has(m, 'hero') and not has(m, 'hired-sword')])"}
      - id: comrade
        title: A new henchman
        text: Which group does he join? A group has at most five.
        pick: {min: 0, max: 1}
        from: "[group[0] for group in sizes if count(group) < 5]"
        label: "{item.group or item} ({item.experience} XP)"
      - {when: not comrade, stop: procedure}
      - set: {brings: "0 if is_free else comrade[0].experience"}
      - id: veterans
        when: brings and veterans == none
        title: Veterans
        text: Roll once for how much experience the recruits for your groups may have in all.
        roll: 2D6
      - if: brings > (veterans or 0)
        then: [{log: "No veteran with {brings} experience is to be had"}, {stop: procedure}]
      - id: henchman-price
        title: A new henchman
        text: What does he cost? You have {warband.gold} gold.
        details:
          - {when: is_free, text: "He joins for nothing, but you pay for his kit: {comrade[0].kit}."}
          - {when: not is_free, text: "Pay for him and his kit, and 2 gold for each point of experience."}
        number: {max: 99999}
        default: "max(0, sum(piece.cost.gold for piece in comrade[0].kit) if is_free else comrade[0].cost.gold + 2 * brings)"
        skipped: {stop: procedure}
      - if: henchman_price > max(0, warband.gold)
        then: [{log: There is not enough gold}, {stop: procedure}]
      - {recruit: "{comrade[0].group or comrade[0]}", like: comrade, as: newcomer}
      - {pay: {gold: henchman_price}, for: "{newcomer}"}
      - set: {newcomer.advanced_to: newcomer.experience, veterans: veterans and veterans - brings}

  hire:
    - id: hire
      title: Hire
      text: Give the price of one, without kit. With no type, nobody is hired.
      offers: "[each for each in models_on_sale if each.cost.gold <= warband.gold and 'leader' not in each.tags]"
      form:
        type: {text: Type, kind: text, offered: item.name}
        gold: {text: Price in gold, max: "max(0, warband.gold)", offered: item.cost.gold}
        rank:
          text: Hired as
          options: {henchman: Henchman, hero: Hero, hired-sword: Hired sword}
          offered: "first([tag for tag in item.tags if tag in ['hero', 'hired-sword']], 'henchman')"
        number: {text: How many, min: 1, max: 5}
        experience: {text: Experience, max: 90}
        name: {text: Name, kind: text}
      require:
        - {that: "hire.gold * hire.number <= max(0, warband.gold)", else: There is not enough gold.}
        - {that: hire.number == 1 or hire.rank == 'henchman', else: Only henchmen are hired as a group.}
        - {that: "hire.rank != 'hero' or count([m for m in models if has(m, 'hero')]) < 6", else: A warband has at most six heroes.}
    - {when: not hire.type, stop: procedure}
    - set: {pattern: "first([m.profile for m in models if times([m.type], hire.type)], tables.human_profile)"}
    - id: recruit-profile
      title: "{hire.name or hire.type}"
      text: What is his profile?
      form:
        M: {text: Movement, max: 12, default: pattern.M or 0}
        WS: {text: Weapon Skill, max: 10, default: pattern.WS or 0}
        BS: {text: Ballistic Skill, max: 10, default: pattern.BS or 0}
        S: {text: Strength, max: 10, default: pattern.S or 0}
        T: {text: Toughness, max: 10, default: pattern.T or 0}
        W: {text: Wounds, max: 10, default: pattern.W or 0}
        I: {text: Initiative, max: 10, default: pattern.I or 0}
        A: {text: Attacks, max: 10, default: pattern.A or 0}
        Ld: {text: Leadership, max: 10, default: pattern.Ld or 0}
    - recruit: "{hire.name or hire.type}"
      type: "{hire.type}"
      cost: {gold: hire.gold}
      profile: recruit_profile
      as: hired
    - {when: hire.rank == 'hero', give: hero, to: hired}
    - {when: hire.rank == 'hired-sword', give: hired-sword, to: hired}
    - {gain: {experience: hire.experience}, to: hired}
    - {for-each: "from_to(2, hire.number)", do: {recruit: "{hire.name or hire.type}", like: hired}}
    - {pay: {gold: hire.gold * hire.number}, for: "{hire.name or hire.type}"}

  dismiss:
    - {id: dismissed, title: Dismiss, text: "Who leaves, if anyone? His kit goes with him.", pick: {min: 0}, from: models}
    - {lose-model: dismissed, who: dismissed}

tables:
  arsenal: {title: The arsenal}
  human-profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
