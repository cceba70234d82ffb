# Spending: on reinforcements, or at the quartermaster's.
procedures:
  offer-reinforcements:
    - set:
        allowance: "max(0, next_threshold - sum(worth(m.base, m.kit) for m in band))"
        papal: mentions(variant, ['Papal States']) or mentions(faction, ['Papal States'])
        reinforce: no
    - id: reinforce
      when: allowance or papal
      title: Reinforcements
      ask: Call for reinforcements, with up to {allowance} {allowance:ducat|ducats} to spend on recruits and their kit?
      details:
        - "The warband gives up exploration and the quartermaster, and whatever it does not spend."
        - {text: "It loses the {ducats} {ducats:ducat|ducats} in its strongbox.", when: ducats > 0}
        - {text: "It loses its arsenal: {store.kit}.", when: store.kit}

  reinforcements-called:
    - {for-each: store.kit, as: piece, do: {use: lose-kit, with: {holder: store}}}
    - {use: pay, with: {d: "-max(0, ducats)", g: 0, reason: tables.terms.forfeited}}
    - {use: pay, with: {d: allowance, g: 4 if papal else 0, reason: tables.terms.reinforcements}}
    - set: {old_hands: band, spend: none}
    - while: spend != 'done'
      do:
        id: spend
        title: Reinforcements
        text: "{ducats} {ducats:ducat|ducats} and {glory} Glory are left. Unspent ducats are lost."
        choose:
          done: Nothing more
          hire: {text: Hire a model, use: hire}
          buy:
            text: Buy kit for a recruit
            when: band != old_hands
            use: buy
            with: {holders: "[m for m in band if m not in old_hands]"}
    - {use: pay, with: {d: "-max(0, ducats)", g: 0, reason: tables.terms.forfeited}}

  quartermaster:
    - set:
        shop: none
        salve: tables.locations.rare.places[12].rewards[0].title
        machines: tables.locations.rare.places[32].rewards[0].title
    - while: shop != 'done'
      do:
        id: shop
        title: Quartermaster
        text: "The strongbox holds {ducats} {ducats:ducat|ducats} and {glory} Glory."
        details:
          - {text: "Arsenal: {store.kit}", when: store.kit}
          - {text: "Boons: {boons}", when: boons}
        choose:
          done: Nothing more
          hire: {text: Hire a model, use: hire}
          buy: {text: Buy kit, use: buy, with: {holders: "band + [store]"}}
          sell:
            text: Sell kit at half its price
            when: store.kit or any(m.kit for m in band)
            use: sell
          move:
            text: Move kit between models and the arsenal
            when: band and (store.kit or any(m.kit for m in band))
            use: move-kit
          retire:
            text: Retire a model with two scars
            when: any(m.scars >= 2 for m in band)
            do:
              id: retiree
              title: Retirement
              text: Who retires? Its kit goes to the arsenal.
              always-ask: yes
              pick: one
              from: "[m for m in band if m.scars >= 2]"
              then: {use: lose-model, with: {model: retiree, fate: tables.terms.retired, keep: yes}}
          fireteam:
            text: Form a fireteam
            when: count(band) >= 2
            do:
              id: fireteam
              title: Fireteam
              text: Which two models?
              always-ask: yes
              pick: 2
              from: band
              then:
                - {record: hold, with: {topic: tables.terms.fireteams, name: "fireteam[0].name + ' + ' + fireteam[1].name"}}
                - log: "A fireteam is formed: {fireteam}"
          salve:
            text: "{salve}"
            when: times(boons, salve) and any(m.scars for m in band)
            use: remove-scar
            with: {boon: salve}
          machines:
            text: "{machines}"
            when: times(boons, machines) and any(m.scars for m in band)
            use: remove-scar
            with: {boon: machines}

  hire:
    - use: count-places
    - id: hire
      title: Hire a model
      text: Give its price without kit. With no type, nobody is hired.
      form:
        type: {text: Type, kind: text}
        ducats: {text: Price in ducats, max: ducats}
        glory: {text: Price in Glory, max: glory, when: glory > 0}
        name: {text: Its own name, kind: text}
        elite: {text: ELITE, kind: yes-no, when: places > 0}
    - {when: not hire.type and not hire.name, stop: procedure}
    - use: enlist
      with: {name: hire.name or hire.type, type: hire.type, cost: "money(hire.ducats, hire.glory)", elite: hire.elite}
    - {use: pay, with: {d: -hire.ducats, g: -hire.glory, reason: hire.name or hire.type}}

  # with: holders
  buy:
    - id: purchase
      title: Buy kit
      text: With no name, nothing is bought. Glory Items need a find that allows them.
      form:
        name: {text: Item, kind: text}
        ducats: {text: Price in ducats, max: ducats}
        glory: {text: Price in Glory, max: glory, when: glory > 0}
    - {when: not purchase.name, stop: procedure}
    - id: buyer
      title: Buy kit
      text: Who gets {purchase.name}?
      pick: one
      from: holders
      label: "{item.called}"
      then:
        - {use: take-kit, with: {holder: buyer, piece: "gear(purchase.name, purchase.ducats, purchase.glory)"}}
        - {use: pay, with: {d: -purchase.ducats, g: -purchase.glory, reason: purchase.name}}

  # Leaves `owner` and `pieces`.
  pick-kit:
    - set: {pieces: []}
    - id: owner
      title: Kit
      text: Whose?
      pick: one
      from: "[holder for holder in [store] + band if holder.kit]"
      label: "{item.called}: {item.kit}"
      then:
        id: pieces
        title: "{owner.called}"
        text: Which items?
        pick: {min: 0}
        from: owner.kit
        label: "{item} ({item.cost.ducats} d, {item.cost.glory} G)"

  sell:
    - use: pick-kit
    - for-each: pieces
      as: piece
      do:
        - if: piece.cost.ducats < 0 or piece.cost.glory < 0
          then: [{log: "{piece} has a price below zero, so it cannot be sold"}]
          else: [{use: sell-piece}]

  # with: owner, piece
  sell-piece:
    - set:
        price: piece.cost
        unpriced: not piece.cost.ducats and not piece.cost.glory
        visited: "[p for t in rows(tables.locations) for p in rows(t.places) if times(locations, p)]"
        finds: "[f for p in visited for r in p.rewards for f in get(r, 'items', []) + get(r, 'one_of', []) + get(r, 'extras', [])]"
        # A roster that gives only a model's total has the price of its kit inside that. A find came free.
        in_total: unpriced and owner != store and not times(finds, piece.name)
    - id: list-price
      as: price
      when: unpriced
      title: "{piece}"
      text: The roster has no price for this item. What is its full price?
      details: [{text: "{owner} will be worth that much less.", when: in_total}]
      form:
        ducats: {text: Price in ducats, min: 0}
        glory: {text: Price in Glory, min: 0}
    - if: in_total and (price.ducats or price.glory)
      then:
        - set: {owner.base: "money(max(0, owner.base.ducats - price.ducats), max(0, owner.base.glory - price.glory))"}
        - {record: amend, with: {model: owner, base-cost: owner.base}}
    - {use: lose-kit, with: {holder: owner}}
    - {use: pay, with: {d: ceil(price.ducats / 2), g: ceil(price.glory / 2), reason: piece.name}}

  move-kit:
    - use: pick-kit
    - id: receiver
      when: pieces
      title: Move kit
      text: Who gets {pieces}?
      details:
        - text: An item with no price leaves both costs as they are. The roster screen can give it one.
          when: any(not p.cost.ducats and not p.cost.glory for p in pieces)
      pick: one
      from: without([store] + band, owner)
      label: "{item.called}"
      then:
        for-each: pieces
        as: piece
        do:
          - {use: lose-kit, with: {holder: owner}}
          - {use: take-kit, with: {holder: receiver}}

  # with: boon
  remove-scar:
    - id: healed
      title: Healing
      text: Who loses a scar?
      always-ask: yes
      pick: one
      from: "[m for m in band if m.scars]"
      skipped: {stop: procedure}
    - use: spend-boon
    - {use: scar, with: {model: healed, amount: -1}}
    - id: mended
      when: boon == machines and healed.injuries
      title: "{healed}"
      text: Which injury is cured?
      pick: one
      from: healed.injuries
      then: {use: cure, with: {model: healed, injury: mended}}

rules:
  glory-items:
    title: Glory Items and their prices
    text: |
      Any warband: Rocket-Propelled Grenade 2, Trench Dog 1-3.

      New Antioch: Battlefield Title 5, Book of Battle Prayers 7, Ducal Winged Armour 8, Field Hospital 10, Great Banner 12, Knighthood 4, Resurrection Engine 11, Salvage Golem 4, Smokescreen 5, Sniper Scope 2.

      Trench Pilgrims: Donkey's Jawbone 4, Holy Grenade 2, Horn of Joshua 9.

      Iron Sultanate: Damascus Armour 5, Field Hospital 10, Kilij 2, Knighthood 4, Masterwork Jezzail 4, Sniper Scope 2, Mobile Grand Cannon 10.

      Heretic Legions: Armour of Cobar 8, Battlefield Title 5, Demonic Aura Grenade 3, Executioner's Axe 6, Knighthood 4, Sniper Scope 2, Mark of Cain 4, Tormentor Chain 3.

      Black Grail: Armour of the Fly 7, Battlefield Title 5, Beelzebub's Embrace 12, Cup of Filth 4, Knighthood 4, Locust Spitter 6.

      The Court: Battlefield Title 5, Bestial Skin Cloak 6, Cruel Helmet 2, Knighthood 4, Koraktor 8, Lordship of This World 9, Piece of Silver 12, Restraining Muzzle 1.
