# What this game's warbands have, and the factions and types of model that a rule depends on.
roster:
  single-models: yes
  marks: [elite, leader, mercenary]
  most: {elite: 6}
  share-experience: [elite]
  currencies: {ducats: ducats, glory: glory}
  counters:
    experience: {title: Experience, short: XP, phrase: "{n} XP", max: "7 if added(model, 'stops-at-seven') else none"}
    scars:
      title: Scars
      phrase: "{n} {n:scar|scars}"
      each-injury: 1
      then: {when: "model.scars >= 3 + added(model, 'extra-scars')", lose-model: too many scars, leaves-kit: yes}
  details:
    faction: faction
    variant: variant
    patron: patron
    missed-promotions: {title: missed promotions, kind: number}
  holdings:
    locations: locations
    exploration-skills: exploration skills
    boons: {title: boons, remind: yes}
    fireteams: fireteams
  threshold-changes: {Papal States: -200, Папск: -200}
  starting-changes:
    Papal States: &papal {ducats: -200, glory: 11}
    Папск: *papal

tags:
  mercenary: {title: mercenary}

trait-values:
  factions: []            # only these may have it
  extra-scars: 0
  trauma-rerolls: 0
  promotion-dice: 0
  never-promoted: no
  stops-at-seven: no      # gains no experience past 7
  one-per-warband: no
  exploration-dice: 0
  exploration-rerolls: 0
  consumable: no
  fixed: no               # cannot be sold, moved or lost
  found-at: []            # the locations that give this item for nothing
  glory-items-up-to: 0    # the warband may buy those that cost this much
  limit: 0                # the most of a Glory Item that a warband may have
  elite-only: no
  only-for: []            # the types or items of which its bearer needs one

traits:
  antioch: {kind: faction, title: New Antioch, aka: [Antioch, Papal States, Eire Rangers, Stosstruppen, Kingdom of Alba, Abyssinia]}
  pilgrims: {kind: faction, title: Trench Pilgrims, aka: [Pilgrim, Sacred Affliction, Tenth Plague]}
  sultanate: {kind: faction, title: Iron Sultanate, aka: [Sultanate, House of Wisdom, Alamut, Iron Wall]}
  heretic: {kind: faction, title: Heretic Legions, aka: [Heretic, Knights of Avarice, Trench Ghost]}
  grail: {kind: faction, title: Cult of the Black Grail, aka: [Black Grail, Great Hegemon, Грааль, Грааля]}
  court: {kind: faction, title: Court of the Seven-Headed Serpent, aka: [Court, Двор]}

  prisoner: {kind: type, title: Ecclesiastic Prisoner, aka: [Ecclesiastical Prisoner], values: {never-promoted: yes}}
  anchorite: {kind: type, title: Anchorite Shrine, aka: [Anchorite], values: {never-promoted: yes}}
  war-wolf: {kind: type, title: War Wolf Assault Beast, aka: [War Wolf], values: {never-promoted: yes}}
  wretched: {kind: type, title: Wretched, values: {never-promoted: yes}}
  grail-thrall: {kind: type, title: Grail Thrall, values: {never-promoted: yes}}
  fly-thrall: {kind: type, title: Fly Thrall, values: {never-promoted: yes}}
  hound: {kind: type, title: Hound of the Black Grail, aka: [Hounds of the Black Grail], values: {never-promoted: yes}}
  amalgam: {kind: type, title: Amalgam, values: {never-promoted: yes}}
  yoke-fiend: {kind: type, title: Yoke Fiend, values: {never-promoted: yes}}
  golem: {kind: type, title: Golem Homunculus, aka: [Golem, Голем], values: {never-promoted: yes}}
  other-thralls: {kind: type, title: Cradle Thrall, aka: [Bereaved, Prowler], values: {never-promoted: yes}}
  dog: {kind: type, title: Trench Dog, values: {never-promoted: yes}}
  communicant: {kind: type, title: Communicant, values: {stops-at-seven: yes}}
  lion: {kind: type, title: Lion of Jabir, values: {stops-at-seven: yes}}
  brazen-bull: {kind: type, title: Brazen Bull, values: {stops-at-seven: yes}}
  homunculus: {kind: type, title: Takwin Homunculus, aka: [Homunculus, Гомункул], values: {stops-at-seven: yes}}
  artillery-witch: {kind: type, title: Artillery Witch, values: {stops-at-seven: yes}}
  pit-locust: {kind: type, title: Pit Locust, values: {stops-at-seven: yes}}
  desecrated-saint: {kind: type, title: Desecrated Saint, values: {stops-at-seven: yes}}
  sniper-priest: {kind: type, title: Sniper Priest}
  trench-pilgrim: {kind: type, title: Trench Pilgrim}
  combat-biologist: {kind: type, title: Combat Biologist}
  praetor: {kind: type, title: Praetor}
  sorcerer: {kind: type, title: Sorcerer}

procedures:
  # Leaves `own_faction`, an id or none. It is asked for only when a rule depends on it.
  know-faction:
    - id: faction
      when: not any(holds(warband, f) for f in of_kind('faction'))
      title: Faction
      text: Which faction is this warband?
      pick: one
      from: of_kind('faction')
      then: {give: "{faction}"}
    - set: {own_faction: "first([f.id for f in of_kind('faction') if holds(warband, f)])"}

tables:
  # More names that rosters hold. A title is translated, and restores the spelling where an army builder
  # gives only an id, such as md_mamlukfaris.
  names:
    [{title: Papal States Intervention Force}, {title: Eire Rangers}, {title: House of Wisdom},
     {title: Knights of Avarice}, {title: Lieutenant}, {title: Trench Cleric}, {title: Yeoman},
     {title: Shocktrooper}, {title: Combat Engineer}, {title: Combat Medic}, {title: Mechanized Heavy Infantry},
     {title: War Prophet}, {title: Castigator}, {title: Martyr-Penitent}, {title: Stigmatic Nun},
     {title: Yüzbaşı Captain}, {title: Jabirean Alchemist}, {title: Sultanate Assassin}, {title: Azeb},
     {title: Kavass}, {title: Janissary}, {title: Sultanate Sapper}, {title: Heretic Priest},
     {title: Heretic Death Commando}, {title: Heretic Chorister}, {title: Heretic Trooper},
     {title: Anointed Heavy Infantry}, {title: Lord of Tumours}, {title: Plague Knight}, {title: Corpse Guard},
     {title: Herald of Beelzebub}, {title: Hunter of the Left-Hand Path}, {title: Hell Knight},
     {title: Mamluk Faris}, {title: Scripture Guardian}, {title: Witchburner}, {title: Observer},
     {title: Sin Eater}, {title: Goetic Warlock}]
  # The ledger's words. The two sums are for languages in which the word changes with the number.
  terms:
    [{title: elite}, {title: leader}, {title: kills}, {title: "ducats {amount}"}, {title: "glory {amount}"}]
  arsenal: {title: The arsenal}
