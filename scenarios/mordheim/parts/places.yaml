# The places that equal exploration dice lead to. What `values` mean is at the top of exploration.yaml.
tables:
  # The names by which a roster's warband type is known.
  skaven: [Skaven, Eshin, Скавен]
  possessed: [Possessed, Одержим]
  undead: [Undead, Нежит]
  pious: [Witch Hunter, Sisters, Охотники на ведьм, Сёстры]

roll-tables:
  # `on` is how many dice are equal, and then their face: 35 is three 5s.
  place:
    title: A place
    rows:
      well: {on: 21, title: Well, use: well}
      shop:
        on: 22
        title: Shop
        do:
          - {id: shop-loot, title: Shop, text: "How much gold? A 1 also finds a Lucky Charm.", roll: D6}
          - gain: {gold: shop_loot}
          - {when: shop_loot == 1, give: lucky-charm}
      corpse: {on: 23, title: Corpse, roll-on: corpse, keep: find}
      straggler: {on: 24, title: Straggler, use: straggler}
      cart: {on: 25, title: Overturned Cart, roll-on: cart, keep: find}
      hovels: {on: 26, title: Ruined Hovels, values: {gold: D6}}

      tavern: {on: 31, title: Tavern, use: tavern}
      smithy: {on: 32, title: Smithy, roll-on: smithy, keep: find}
      prisoners: {on: 33, title: Prisoners, use: prisoners}
      fletcher: {on: 34, title: Fletcher, roll-on: fletcher, keep: find}
      market: {on: 35, title: Market Hall, values: {gold: 2D6}}
      favour: {on: 36, title: Returning a Favour, give: free-hired-sword}

      gunsmith: {on: 41, title: Gunsmith, roll-on: gunsmith, keep: find}
      shrine:
        on: 42
        title: Shrine
        text: Sisters of Sigmar and Witch Hunters may also bless a weapon, which then wounds the Undead and the Possessed on 2+.
        values: {gold: 3D6}
      townhouse: {on: 43, title: Townhouse, values: {gold: 3D6}}
      armourer: {on: 44, title: Armourer, roll-on: armourer, keep: find}
      graveyard: {on: 45, title: Graveyard, use: graveyard}
      catacombs: {on: 46, title: Catacombs, give: tunnels}

      moneylender: {on: 51, title: Moneylender's House, values: {gold: D6x10}}
      alchemist: {on: 52, title: Alchemist's Laboratory, values: {gold: 3D6}, give: notebook}
      jewelsmith: {on: 53, title: Jewelsmith, roll-on: jewelsmith, keep: find}
      merchant:
        on: 54
        title: Merchant's House
        do:
          - {id: valuables, title: Merchant's House, text: "How much gold? A double finds a Freetrader's Symbol instead.", roll: 2D6x5}
          - {if: "valuables and valuables_faces[0] == valuables_faces[1]", then: {give: freetraders-symbol}, else: {gain: {gold: valuables}}}
      shattered-building:
        on: 55
        title: Shattered Building
        values: {shards: D3}
        do:
          - use: leadership-test
          - {when: passed, recruit: Wardog, type: Wardog, tags: "['animal']", profile: {M: 6, WS: 4, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}}
      entrance: {on: 56, title: Entrance to the Catacombs, do: {when: "not holds(warband, 'catacomb-entrance')", give: catacomb-entrance}}

      pit: {on: 61, title: The Pit, use: the-pit}
      treasure:
        on: 62
        title: Hidden Treasure
        values: {gold: 5D6x5}
        choices:
          wyrdstone: {title: Wyrdstone, values: {needs: 4, shards: D3}}
          relic: {title: Holy Relic, values: {needs: 5, items: 1}}
          armour: {title: Heavy Armour, values: {needs: 5, items: 1}}
          gems: {title: Gems, values: {needs: 4, worth: D3x10}}
          cloak: {title: Elven Cloak, values: {needs: 5, items: 1}}
          tome: {title: Holy Tome, values: {needs: 5, items: 1}}
          artefact: {title: A magical artefact, values: {needs: 5, artefact: yes}}
      dwarf-smithy: {on: 63, title: Dwarf Smithy, roll-on: dwarf-smithy, keep: find}
      slaughtered-warband:
        on: 64
        title: Slaughtered Warband
        values: {gold: 3D6x5}
        choices:
          daggers: {title: Dagger, values: {items: D6}}
          light-armour: {title: Light Armour, values: {needs: 4, items: D3}}
          heavy-armour: {title: Heavy Armour, values: {needs: 5, items: 1}}
          map: {title: Mordheim Map, values: {needs: 4, items: 1}}
          halberds: {title: Halberd, values: {needs: 5, items: D3}}
          swords: {title: Sword, values: {needs: 3, items: D3}}
          shields: {title: Shield, values: {needs: 2, items: D3}}
          bows: {title: Bow, values: {needs: 4, items: D3}}
          helmets: {title: Helmet, values: {needs: 2, items: D3}}
      arena: {on: 65, title: Fighting Arena, set: {find: traits.training_manual}}
      villa: {on: 66, title: Noble's Villa, roll-on: villa, keep: find}

  corpse:
    title: Corpse
    text: What do you find?
    roll: D6
    rows:
      gold: {on: 1-2, title: Gold, values: {gold: D6}}
      dagger: {on: 3, title: Dagger, values: {items: 1}}
      axe: {on: 4, title: Axe, values: {items: 1}}
      sword: {on: 5, title: Sword, values: {items: 1}}
      armour: {on: 6, title: Light Armour, values: {items: 1}}
  cart:
    title: Overturned Cart
    text: What do you find?
    roll: D6
    rows:
      map: {on: 1-2, title: Mordheim Map, values: {items: 1}}
      purse: {on: 3-4, title: Gold, values: {gold: 2D6}}
      blades: {on: 5-6, title: Jewelled Sword and Dagger, values: {worth: 12}}
  smithy:
    title: Smithy
    text: What do you find?
    roll: D6
    rows:
      sword: {on: 1, title: Sword, values: {items: 1}}
      double-handed: {on: 2, title: Double-handed Weapon, values: {items: 1}}
      flail: {on: 3, title: Flail, values: {items: 1}}
      halberds: {on: 4, title: Halberd, values: {items: D3}}
      lance: {on: 5, title: Lance, values: {items: 1}}
      metal: {on: 6, title: Gold, values: {gold: 2D6}}
  fletcher:
    title: Fletcher
    text: What do you find?
    roll: D6
    rows:
      short-bows: {on: 1-2, title: Short Bow, values: {items: D3}}
      bows: {on: 3, title: Bow, values: {items: D3}}
      long-bows: {on: 4, title: Long Bow, values: {items: D3}}
      arrows: {on: 5, title: Hunting Arrows, values: {items: 1}}
      crossbows: {on: 6, title: Crossbow, values: {items: D3}}
  gunsmith:
    title: Gunsmith
    text: What do you find?
    roll: D6
    rows:
      blunderbuss: {on: 1, title: Blunderbuss, values: {items: 1}}
      pistols: {on: 2, title: Brace of Pistols, values: {items: 1}}
      duelling-pistols: {on: 3, title: Brace of Duelling Pistols, values: {items: 1}}
      handguns: {on: 4, title: Handgun, values: {items: D3}}
      powder: {on: 5, title: Superior Blackpowder, values: {items: D3}}
      rifle: {on: 6, title: Hochland Long Rifle, values: {items: 1}}
  armourer:
    title: Armourer
    text: What do you find?
    roll: D6
    rows:
      shields: {on: 1-2, title: Shield or Buckler, values: {items: D3}}
      helmets: {on: 3, title: Helmet, values: {items: D3}}
      light-armour: {on: 4, title: Light Armour, values: {items: D3}}
      heavy-armour: {on: 5, title: Heavy Armour, values: {items: D3}}
      ithilmar: {on: 6, title: Ithilmar Armour, values: {items: 1}}
  jewelsmith:
    title: Jewelsmith
    text: What do you find? A hero who wears it has +1 to find rare items.
    roll: D6
    kind: item
    rows:
      quartz: {on: 1-2, title: Quartz Stones, values: {worth: D6x5, rare-bonus: 1}}
      amethyst: {on: 3-4, title: Amethyst, values: {worth: 20, rare-bonus: 1}}
      necklace: {on: 5, title: Necklace, values: {worth: 50, rare-bonus: 1}}
      ruby: {on: 6, title: Ruby, values: {worth: D6x15, rare-bonus: 1}}
  dwarf-smithy:
    title: Dwarf Smithy
    text: What do you find?
    roll: D6
    rows:
      axes: {on: 1, title: Double-handed Axe, values: {items: D3}}
      heavy-armour: {on: 2, title: Heavy Armour, values: {items: D3}}
      gromril-axe: {on: 3, title: Gromril Axe, values: {items: 1}}
      gromril-hammer: {on: 4, title: Gromril Hammer, values: {items: 1}}
      great-gromril-axe: {on: 5, title: Double-handed Gromril Axe, values: {items: 1}}
      gromril-armour: {on: 6, title: Gromril Armour, values: {items: 1}}
  villa:
    title: Noble's Villa
    text: What do you find?
    roll: D6
    rows:
      gold: {on: 1-2, title: Gold, values: {gold: D6x10}}
      crimson-shade: {on: 3-4, title: Crimson Shade, values: {items: D6}}
      artefact: {on: 5-6, title: A magical artefact, values: {artefact: yes}}

  artefact:
    title: A magical artefact
    text: Which is it?
    roll: D6
    kind: item
    rows:
      boots: {on: 1, title: Boots and Rope of Pieter, text: "He moves over any terrain, and up walls, with no test."}
      misericordia: {on: 2, title: Count of Ventimiglia's Misericordia, text: "A sword that stuns on 1-3, and takes Out of Action on 4-6."}
      plate-mail: {on: 3, title: Att'la's Plate Mail, text: "Gromril armour. He has 1 more Wound, ignores spells and walks through walls."}
      bow-of-seeking: {on: 4, title: Bow of Seeking, text: "An elf bow with hunting arrows, which hits any enemy in sight on 2+."}
      hood: {on: 5, title: Executioner's Hood, text: "He is always frenzied, with +1 Strength, and attacks fallen friends too."}
      eye-of-numas: {on: 6, title: All-seeing Eye of Numas, text: "He sees every model, has an extra 6+ save, and explores with two dice.", values: {search-dice: 1}}

  map:
    title: Mordheim Map
    text: How good is it?
    roll: D6
    kind: finds
    rows:
      fake-map: {on: 1, title: "Fake map: the enemy chooses the next scenario", at: {after-battle: {take: "{trait}"}}}
      vague-map: {on: 2-3, title: Vague map, text: Re-roll one die of the next exploration., values: {re-rolls: 1}, at: {after-search: {take: "{trait}"}}}
      catacomb-map: {on: 4, title: "Catacomb map: you choose the next scenario", at: {after-battle: {take: "{trait}"}}}
      accurate-map: {on: 5, title: Accurate map, text: Re-roll up to three dice of the next exploration., values: {re-rolls: 3}, at: {after-search: {take: "{trait}"}}}
      master-map: {on: 6, title: Master map, text: "Re-roll one exploration die, if the map's bearer stayed in action.", values: {re-rolls: 1}}

traits:
  lucky-charm: {kind: item, title: Lucky Charm, text: The first hit on him in a battle is cancelled on a 4+.}
  mordheim-map: {kind: item, title: Mordheim Map, roll-on: map}
  notebook: {kind: item, title: Alchemist's Notebook, text: He may also choose Academic skills.}
  freetraders-symbol: {kind: item, title: Freetrader's Symbol, text: He has the skill Haggle.}
  training-manual:
    kind: item
    title: Training Manual
    text: He may also choose Combat skills, and his maximum Weapon Skill is 1 higher.
    values: {worth: 100}

  directions:
    kind: finds
    title: A straggler's directions
    text: At the next exploration, roll one more die and give one up.
    values: {search-dice: 1, discards: 1}
    at: {after-search: {take: "{trait}"}}
  free-hired-sword:
    kind: finds
    title: A hired sword fights the next battle for free
    at: {after-battle: {take: "{trait}"}}
  tunnels:
    kind: finds
    title: "Tunnels: three warriors can come up after your next first turn, 8\" from the enemy"
    at: {after-battle: {take: "{trait}"}}
  grave-robbers:
    kind: finds
    title: The next Sisters of Sigmar or Witch Hunters that you meet hate your warband
    at: {after-battle: {when: "mentions(opponent.faction, tables.pious)", take: "{trait}"}}
  catacomb-entrance: {kind: finds, title: Entrance to the Catacombs, text: Re-roll one die of every exploration., values: {re-rolls: 1}}

procedures:
  well:
    - {id: diver, title: Well, text: "Which hero climbs down?", pick: one, from: searchers, label: "{item} (T {item.profile.T})"}
    - id: well-test
      when: diver
      title: Well
      text: At or under his Toughness of {diver.profile.T or 3} he finds a shard. Otherwise he misses the next game.
      roll: D6
      then: {if: well_test < 6 and well_test <= (diver.profile.T or 3), then: {gain: {shards: 1}}, else: {gain: {missed-games: 1}, to: diver}}

  straggler:
    id: straggler
    title: Straggler
    text: What does the warband do with him?
    default: >-
      'sell' if mentions(warband.faction, tables.skaven) else 'sacrifice' if mentions(warband.faction, tables.possessed)
      else 'raise' if mentions(warband.faction, tables.undead) else 'question'
    choose:
      question: {text: "Questions him, for a die more at the next exploration", give: directions}
      sell: {text: "Skaven: sells him for 2D6 gold", use: roll-for-gold, with: {purse: "'2D6'"}}
      sacrifice: {text: "Possessed: sacrifices him, for 1 experience to the leader", gain: {experience: 1}, to: {is: leader}}
      raise: {text: "Undead: raises him as a Zombie", use: raise-a-zombie}

  prisoners:
    id: prisoners
    title: Prisoners
    text: What does the warband do with them?
    default: >-
      'sell' if mentions(warband.faction, tables.skaven) else 'sacrifice' if mentions(warband.faction, tables.possessed)
      else 'raise' if mentions(warband.faction, tables.undead) else 'escort'
    choose:
      escort:
        text: Leads them out, for 2D6 gold and a recruit
        do:
          - {use: roll-for-gold, with: {purse: "'2D6'"}}
          - {use: join-a-group, with: {is-free: yes}}
      sell: {text: "Skaven: sells them for 3D6 gold", use: roll-for-gold, with: {purse: "'3D6'"}}
      sacrifice: {text: "Possessed: sacrifices them, for D3 experience", use: share-experience, with: {points: "'D3'"}}
      raise:
        text: "Undead: raises D3 Zombies"
        do:
          - {id: zombies, title: Prisoners, text: "How many Zombies?", roll: D3}
          - {for-each: "from_to(1, zombies)", do: {use: raise-a-zombie}}

  tavern:
    - set: {passed: "mentions(warband.faction, tables.undead + tables.pious)"}
    - {when: not passed, use: leadership-test}
    - {use: roll-for-gold, with: {purse: "'4D6' if passed else 'D6'"}}

  graveyard:
    id: graveyard
    title: Graveyard
    text: What does the warband do?
    default: "'seal' if mentions(warband.faction, tables.pious) else 'loot'"
    choose:
      loot:
        text: Robs the graves for D6x10 gold, and earns the hatred of the pious
        do: [{use: roll-for-gold, with: {purse: "'D6x10'"}}, {give: grave-robbers}]
      seal: {text: "Sisters of Sigmar, Witch Hunters: seals them, for D6 experience", use: share-experience, with: {points: "'D6'"}}
      leave: Leaves them alone

  the-pit:
    - {id: daredevil, title: The Pit, text: "Which hero goes in, if any? On a 1 he never returns.", pick: {min: 0, max: 1}, from: searchers}
    - id: pit-roll
      when: daredevil
      title: The Pit
      text: Does he return?
      roll: D6
      outcomes:
        1: {text: he is devoured, lose-model: devoured, who: daredevil}
        2-6:
          text: he brings D6+1 shards
          do: {id: pit-shards, title: The Pit, text: "How many shards?", roll: D6+1, then: {gain: {shards: pit_shards}}}

  # Leaves `passed`.
  leadership-test:
    - set: {needed: "first([m.profile.Ld for m in models if has(m, 'leader') and m.profile.Ld], 0)"}
    - {id: leaders-leadership, as: needed, when: not needed, title: "{visited}", text: "What is your leader's Leadership?", number: {min: 1, max: 12}, default: 7}
    - {id: leadership-test, title: "{visited}", text: "Test your leader's Leadership: roll {needed} or less.", roll: 2D6}
    - set: {passed: 0 < leadership_test <= needed}

  roll-for-gold:
    takes: [purse]
    do: {id: purse-gold, title: "{visited}", text: "How much gold?", roll: "{purse}", then: {gain: {gold: purse_gold}}}

  share-experience:
    takes: [points]
    do:
      - {id: shared, title: "{visited}", text: "How much experience do the heroes share?", roll: "{points}"}
      - for-each: from_to(1, shared)
        as: point
        do:
          - {id: sharer, title: "{visited}", text: "Who gets point {point} of {shared}?", pick: one, from: {is: hero}, label: "{item} ({item.experience} XP)"}
          - {gain: {experience: 1}, to: sharer}

  raise-a-zombie:
    recruit: Zombie
    type: Zombie
    tags: "['animal']"
    profile: {M: 4, WS: 2, S: 3, T: 3, W: 1, I: 1, A: 1, Ld: 5}
