# Spending: on reinforcements, or at the quartermaster's.
procedures:
  offer-reinforcements:
    - set:
        allowance: "max(0, next_threshold - sum(m.cost.ducats for m in models))"
        papal: "any(mentions(name, list(roster.threshold_changes)) for name in [warband.faction, warband.variant])"
        reinforce: no
    - id: reinforce
      when: allowance or papal
      title: Reinforcements
      ask: Call for reinforcements, with up to {allowance} {allowance:ducat|ducats} to spend on recruits and their kit?
      details:
        - "The warband gives up exploration and the quartermaster, and whatever it does not spend."
        - {text: "It loses the {warband.ducats} {warband.ducats:ducat|ducats} in its strongbox.", when: warband.ducats > 0}
        - {text: "It loses its arsenal: {warband.kit}.", when: warband.kit}
        - {text: It loses the cure that it has found., when: "holds(warband, 'salve') or holds(warband, 'machines')"}
      then:
        - {for-each: warband.kit, do: {take: "{item}", from: warband}}
        - {take: salve}
        - {take: machines}
        - {pay: {ducats: "max(0, warband.ducats)"}, for: forfeited}
        - {gain: {ducats: allowance, glory: 4 if papal else 0}, for: reinforcements}
        - set: {old_hands: models, spend: none}
        - {while: spend != 'done', do: {use: spend-on-reinforcements}}
        - {pay: {ducats: "max(0, warband.ducats)"}, for: forfeited}

  spend-on-reinforcements:
    id: spend
    title: Reinforcements
    text: "{warband.ducats} {warband.ducats:ducat|ducats} and {warband.glory} Glory are left. Unspent ducats are lost."
    choose:
      done: Nothing more
      hire: {text: Hire a model, use: hire}
      buy: {text: Buy kit for a recruit, when: models != old_hands, use: buy,
        with: {holders: "[m for m in models if m not in old_hands]"}}
      fireteam: {text: Form a fireteam, when: "models != old_hands and models[1:]", use: form-a-fireteam}

  quartermaster:
    - set: {shop: none}
    - while: shop != 'done'
      do:
        - set:
            # A mercenary's kit never changes.
            keepers: "[m for m in models if not has(m, 'mercenary')]"
            owners: "[h for h in [warband] + keepers if any(not get(trait_for(i), 'fixed') for i in h.kit)]"
            martyrs: >-
              [m for m in warband.out if holds(m, 'trench-pilgrim') and m.fate == 'dead' and m not in raised
              and not any(mentions(name, ['Methodius', 'Мефоди']) for name in [warband.faction, warband.variant])]
        - id: shop
          title: Quartermaster
          text: "The strongbox holds {warband.ducats} {warband.ducats:ducat|ducats} and {warband.glory} Glory."
          details:
            - {text: "Arsenal: {warband.kit}", when: warband.kit}
            - {text: "Boons: {warband.boons}", when: warband.boons}
          choose:
            done: Nothing more
            hire: {text: Hire a model, use: hire}
            buy: {text: Buy kit, use: buy, with: {holders: "keepers + [warband]"}}
            sell: {text: Sell kit at half its price, when: owners, do: [{use: pick-kit}, {for-each: pieces, as: piece, do: {use: sell}}]}
            move: {text: Move kit between models and the arsenal, when: keepers and owners, use: move-kit}
            retire: {text: Retire a model with two scars, when: any(m.scars >= 2 for m in models), use: retire}
            fireteam: {text: Form a fireteam, when: "models[1:]", use: form-a-fireteam}
            salve: {text: "{traits.salve}", when: "holds(warband, 'salve') and any(m.scars for m in models)",
              use: remove-scar, with: {cure: traits.salve}}
            machines: {text: "{traits.machines}", when: "holds(warband, 'machines') and any(m.scars for m in models)",
              use: remove-scar, with: {cure: traits.machines}}
            martyr: {text: Raise a dead pilgrim as a Martyr-Penitent for 45 ducats, when: martyrs and warband.ducats >= 45, use: raise-a-martyr}

  hire:
    - set: {has_room: "count([m for m in models if has(m, 'elite')]) < roster.most.elite"}
    - id: hire
      title: Hire a model
      text: Give its price without kit. With no type, nobody is hired.
      offers: >-
        [m for m in models_on_sale if m.cost.ducats <= warband.ducats and m.cost.glory <= max(0, warband.glory)
        and (has_room or 'elite' not in m.tags)]
      form:
        type: {text: Type, kind: text, offered: item.name}
        ducats: {text: Price in ducats, max: warband.ducats, offered: item.cost.ducats}
        glory: {text: Price in Glory, max: warband.glory, when: warband.glory > 0, offered: item.cost.glory}
        name: {text: Its own name, kind: text}
        elite: {text: ELITE, kind: yes-no, when: has_room, offered: "'elite' in item.tags"}
    - {when: not hire.type and not hire.name, stop: procedure}
    - recruit: "{hire.name or hire.type}"
      type: "{hire.type}"
      cost: {ducats: hire.ducats, glory: hire.glory}
      tags: >-
        (['elite'] if hire.elite else [])
        + [tag for m in models_on_sale if times([m.name], hire.type) for tag in m.tags if tag not in ['elite', 'leader']]
    - {pay: {ducats: hire.ducats, glory: hire.glory}, for: "{hire.name or hire.type}"}

  buy:
    takes: [holders]
    do:
      - set: {glory_cap: "max([0] + [t.glory_items_up_to for t in traits_of(warband)])"}
      - id: purchase
        title: Buy kit
        text: With no name, nothing is bought. Glory Items need a find that allows them.
        offers: >-
          [i for i in kit_on_sale if i.cost.ducats <= warband.ducats and i.cost.glory <= max(0, warband.glory)
          and not (get(i.trait, 'limit') and i.cost.glory > glory_cap)]
        form:
          name: {text: Item, kind: text, offered: item.name}
          ducats: {text: Price in ducats, max: warband.ducats, offered: item.cost.ducats}
          glory: {text: Price in Glory, max: warband.glory, when: warband.glory > 0, offered: item.cost.glory}
      - {when: not purchase.name, stop: procedure}
      - set: {known: trait_for(purchase.name)}
      - {when: "get(known, 'limit')", use: glory-item-warning}
      - {when: "get(known, 'limit') and not anyway", stop: procedure}
      - {use: who-may-have, with: {holders: holders, things: "[purchase.name]"}}
      - id: buyer
        title: Buy kit
        text: Who gets {purchase.name}?
        pick: one
        from: allowed or [warband]
        label: "{tables.arsenal if item == warband else item}"
        then:
          - {give: "{purchase.name}", kind: item, to: buyer, cost: {ducats: purchase.ducats, glory: purchase.glory}}
          - {pay: {ducats: purchase.ducats, glory: purchase.glory}, for: "{purchase.name}"}

  glory-item-warning:
    - set:
        anyway: yes
        is_locked: known.cost.glory > glory_cap
        is_at_limit: holds(warband, known) >= known.limit
        is_foreign: known.factions and any(holds(warband, f) and f.id not in known.factions for f in of_kind('faction'))
    - id: anyway
      when: is_locked or is_at_limit or is_foreign
      title: "{known}"
      ask: The rules do not allow this Glory Item. Buy it anyway?
      details:
        - {when: is_locked, text: "It needs a find that allows {known.cost.glory} Glory: a Trench Merchant allows 5, a Black Market 8, a Black Network Contact 12."}
        - {when: is_at_limit, text: "A warband may have only {known.limit}."}
        - {when: is_foreign, text: It belongs to another faction.}

  # Leaves `allowed`: those of the holders that may have all these things. The arsenal may have anything.
  who-may-have:
    takes: [holders, things]
    do:
      set:
        allowed: >-
          [h for h in holders if h == warband or all((has(h, 'elite') or not t.elite_only)
          and (not t.only_for or any(holds(h, id) for id in t.only_for)) for t in [trait_for(i) for i in things] if t)]

  # Leaves `owner` and `pieces`.
  pick-kit:
    - set: {pieces: []}
    - {id: owner, title: Kit, text: "Whose?", pick: one, from: owners,
       label: "{tables.arsenal if item == warband else item}: {item.kit}", skipped: {stop: procedure}}
    - id: pieces
      title: "{tables.arsenal if owner == warband else owner}"
      text: Which items?
      pick: {min: 0}
      from: "[i for i in owner.kit if owner == warband or not get(trait_for(i), 'fixed')]"
      label: "{item} ({item.cost.ducats} d, {item.cost.glory} G)"

  sell:
    takes: [piece]
    do:
      - if: piece.cost.ducats < 0 or piece.cost.glory < 0
        then: [{log: "{piece} has a price below zero, so it cannot be sold"}, {stop: procedure}]
      - set:
          price: piece.cost
          unpriced: not piece.cost.ducats and not piece.cost.glory
          # A roster that gives only a model's total has the price of its kit inside that. A find came free.
          in_total: unpriced and owner != warband and not any(holds(warband, id) for id in get(trait_for(piece), 'found_at', []))
      - id: list-price
        as: price
        when: unpriced
        title: "{piece}"
        text: The roster has no price for this item. What is its full price?
        details: [{text: "{owner} will be worth that much less.", when: in_total}]
        form:
          ducats: {text: Price in ducats, default: "first([i.cost.ducats for i in kit_on_sale if times([i.name], piece.name)], 0)"}
          glory: {text: Price in Glory, default: "first([i.cost.glory for i in kit_on_sale if times([i.name], piece.name)], 0)"}
      - when: in_total
        set: {owner.base: "money(max(0, owner.base.ducats - price.ducats), max(0, owner.base.glory - price.glory))"}
      - {take: "{piece}", from: owner}
      - {gain: {ducats: ceil(price.ducats / 2), glory: ceil(price.glory / 2)}, for: "{piece}"}

  move-kit:
    - use: pick-kit
    - {when: not pieces, stop: procedure}
    - {use: who-may-have, with: {holders: "without([warband] + keepers, owner)", things: pieces}}
    - id: receiver
      title: Move kit
      text: Who gets {pieces}?
      details:
        - text: An item with no price leaves both costs as they are. The roster screen can give it one.
          when: any(not p.cost.ducats and not p.cost.glory for p in pieces)
      pick: one
      from: allowed
      label: "{tables.arsenal if item == warband else item}"
    - {when: not allowed, log: "No model may have {pieces}"}
    - {when: receiver, for-each: pieces, do: [{take: "{item}", from: owner}, {give: "{item}", to: receiver}]}

  retire:
    {id: retiree, title: Retirement, text: "Who retires? Its kit goes to the arsenal.", always-ask: yes, pick: one,
     from: {where: model.scars >= 2}, then: {lose-model: retired, who: retiree, leaves-kit: yes}}

  form-a-fireteam:
    - set:
        free: >-
          [m for m in models if not any(times(warband.fireteams, team_name(a.name, b.name))
          for other in without(models, m) for a, b in [[m, other], [other, m]])]
    - if: count(free) < 2
      then: [{log: A fireteam needs two models that are not in one}, {stop: procedure}]
    - {id: fireteam, title: Fireteam, text: "Which two models?", always-ask: yes, pick: 2, from: free,
       then: {give: "{team_name(fireteam[0].name, fireteam[1].name)}", kind: fireteams}}

  remove-scar:
    takes: [cure]
    do:
      - {id: healed, title: Healing, text: "Who loses a scar?", always-ask: yes, pick: one, from: {scars: yes}, skipped: {stop: procedure}}
      # An imported roster has the cure among its kit.
      - if: any(trait_for(boon) == cure for boon in warband.boons)
        then: {take: "{cure}"}
        else: {take: "{cure}", kind: item, from: "[h for h in models + [warband] if holds(h, cure)][:1]"}
      - {pay: {scars: 1}, to: healed}
      - {id: mended, when: cure.id == 'machines', title: "{healed}", text: "Which injury is cured?", pick: one,
         from: healed.injuries, then: {take: "{mended}", kind: injury, from: healed}}

  raise-a-martyr:
    id: martyr
    title: Martyr-Penitent
    text: Who returns?
    pick: one
    from: martyrs
    then:
      - {recruit: "{martyr}", type: Martyr-Penitent, cost: {ducats: 45}, as: risen}
      - {for-each: martyr.kit, do: {give: "{item}", to: risen}}
      - {pay: {ducats: 45}, for: Martyr-Penitent}
      - set: {raised: "raised + [martyr]"}

values: {raised: []}
