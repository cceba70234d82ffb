# Each of these changes the warband as the sequence sees it, and records the same change for the ledger.
markers:
  recruit:
    title: Recruit
    values: {kit: [], skills: [], injuries: [], scars: 0, experience: 0, advanced: 0}

procedures:
  # with: d (ducats), g (Glory), reason
  pay:
    - when: not d and not g
      stop: procedure
    - set: {ducats: ducats + d, glory: glory + g}
    - {record: funds, with: {amounts: "money(d, g)", reason: reason}}
    - {when: d > 0, log: "{d} {d:ducat|ducats} gained: {reason}"}
    - {when: d < 0, log: "{-d} {d:ducat|ducats} paid: {reason}"}
    - {when: g > 0, log: "{g} Glory gained: {reason}"}
    - {when: g < 0, log: "{-g} Glory paid: {reason}"}

  # with: model, fate, keep (whether its kit goes to the arsenal)
  lose-model:
    - set: {band: "without(band, model)"}
    - {mark: model, state: out}
    - {when: keep, set: {store.kit: store.kit + model.kit}}
    - {record: remove, with: {model: model, fate: fate, leaves-kit: keep}}
    - log: "{model} leaves the roster: {fate}"

  # with: name, type, cost, elite
  enlist:
    - add: recruit
      as: enlisted
      label: name
      with: {sort: type or name, base: cost, elite: elite}
    - set: {recruit: "enlisted[0]", recruit.called: recruit, band: band + enlisted}
    - record: recruit
      with: {model: recruit, name: name, type: type, base-cost: cost, tags: "['elite'] if elite else []"}
    - log: "{recruit} joins the warband"

  # with: holder (a model, or the store), piece
  take-kit:
    - set: {holder.kit: "holder.kit + [piece]"}
    - {record: equip, with: {model: holder, item: piece}}
    - log: "{holder.called} receives {piece}"
  lose-kit:
    - set: {holder.kit: "without(holder.kit, piece)"}
    - {record: equip, with: {model: holder, item: piece, lost: yes}}
    - log: "{holder.called} parts with {piece}"

  # with: model, injury
  injure:
    - set: {model.injuries: "model.injuries + [injury]"}
    - {record: mark, with: {model: model, what: "'injuries'", name: injury}}
  cure:
    - set: {model.injuries: "without(model.injuries, injury)"}
    - {record: mark, with: {model: model, what: "'injuries'", name: injury, lost: yes}}
    - log: "{model} is rid of {injury}"

  # with: model, amount
  scar:
    - set: {model.scars: model.scars + amount}
    - {record: gain, with: {model: model, what: "'scars'", amount: amount}}
    - log: "{model} now has {model.scars} {model.scars:scar|scars}"
    - set: {spare: "sum(times(model.skills + [item.name for item in model.kit], s) for s in tables.extra_scars)"}
    - when: model.scars >= 3 + spare
      use: lose-model
      with: {fate: tables.terms.unfit, keep: yes}

  # with: model, amount
  gain-experience:
    - if: times(model.injuries, 'Head Wound')
      then:
        - log: "{model} gains no experience, because of a head wound"
        - stop: procedure
    - when: mentions(model.sort, tables.limited_potential)
      set: {amount: "min(amount, 7 - model.experience)"}
    - if: amount > 0
      then:
        - set: {model.experience: model.experience + amount}
        - {record: gain, with: {model: model, what: "'experience'", amount: amount}}
        - log: "{model} gains {amount} XP and has {model.experience}"

  # with: boon
  gain-boon:
    - set: {boons: "boons + [boon]"}
    - {record: hold, with: {topic: tables.terms.boons, name: boon}}
  spend-boon:
    - set: {boons: "without(boons, boon)"}
    - {record: hold, with: {topic: tables.terms.boons, name: boon, lost: yes}}

  # Leaves `creed`, the id of the warband's faction. It is asked for only when a rule depends on it.
  know-faction:
    - set: {creed: "first([f.id for f in rows(tables.factions) if mentions(faction, f.aka)])"}
    - id: faction
      as: own-faction
      when: not creed
      title: Faction
      text: Which faction is this warband?
      pick: one
      from: rows(tables.factions)
      then:
        - set: {faction: own_faction.title, creed: own_faction.id}
        - {record: detail, with: {name: tables.terms.faction, value: faction}}

tables:
  extra-scars: [War-Luck, Endure the Suffering, {title: Damascus Armour}]
  # These stop at 7 XP.
  limited-potential: [Communicant, Lion of Jabir, Brazen Bull, Homunculus, Artillery Witch, Pit Locust, Desecrated Saint]
