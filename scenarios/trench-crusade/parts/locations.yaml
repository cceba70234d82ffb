# What exploration can find. A warband takes one of a location's choices, and keeps a boon as a reminder.
roll-tables:
  common:
    title: Common locations
    kind: locations
    rows:
      moonshine-stash: {on: 4, title: Moonshine Stash, choices: {
        courage: {kind: boons, title: +2 DICE on morale in the next game, values: {factions: [antioch, pilgrims]},
          at: {upkeep: {take: courage}}},
        destroy: {title: 1 XP each for two ELITE, values: {factions: [antioch, pilgrims, sultanate]}, use: two-gain-experience},
        sell: {title: 30 ducats, gain: {ducats: 30}}}}
      weapons-cache: {on: 5, title: Heavy Weapons Cache, choices: {
        surplus: {title: One HEAVY item, use: find-within-budget, with: {items: 1, ducats: 500}},
        specialise: {title: A Glory Item of up to 5 Glory, use: find-within-budget, with: {items: 1, glory: 5}}}}
      trench-shrine: {on: 6, title: Trench Shrine, choices: {
        standard: {title: A Troop Flag, give: troop-flag},
        shrine: {title: A Field Shrine, give: field-shrine},
        return: {title: 2 Glory, gain: {glory: 2}}}}
      ruined-house: {on: 8, title: Ruined House, choices: {
        rummage: {title: Equipment of up to 30 ducats, use: find-within-budget, with: {ducats: 30}},
        relic: {title: A Glory Item of up to 7 Glory, use: find-within-budget, with: {items: 1, glory: 7}}}}
      survivor: {on: 9, title: Survivor, choices: {
        yeoman: {title: An unarmed Yeoman, values: {factions: [antioch]}, recruit: Yeoman, type: Yeoman},
        prisoner: {title: An unarmed Ecclesiastic Prisoner, values: {factions: [pilgrims]},
          recruit: Ecclesiastic Prisoner, type: Ecclesiastic Prisoner},
        azeb: {title: An unarmed Azeb, values: {factions: [sultanate]}, recruit: Azeb, type: Azeb},
        wretched: {title: An unarmed Wretched, values: {factions: [heretic, court]}, recruit: Wretched, type: Wretched},
        thrall: {title: An unarmed Grail Thrall, values: {factions: [grail]}, recruit: Grail Thrall, type: Grail Thrall}}}
      fallen-soldier: {on: 10, title: Fallen Soldier, choices: {
        loot: {title: "A helmet, standard armour and a ranged weapon of up to 15 ducats", use: search-the-body}}}
      trench-merchant: {on: 11, title: Trench Merchant, choices: {
        report: {title: 2 Glory, gain: {glory: 2}},
        trade-at-5: {kind: boons, title: May buy Glory Items of up to 5 Glory, values: {glory-items-up-to: 5}}}}
      document-bag: {on: 14, title: Map & Document Bag, choices: {
        skill: {title: The exploration skill Re-roll, give: re-roll}}}
      snipers-lair: {on: 16, title: Sniper's Lair, choices: {
        faithful: {title: A sniper rifle or a scope, values: {factions: [antioch, pilgrims]},
          do: [{use: find-one-of, with: {finds: [traits.sniper_rifle, traits.sniper_scope]}}, {use: cash-instead}]},
        sultanate: {title: "A siege jezzail, alchemical ammunition and a Cloak of Alamut", values: {factions: [sultanate]},
          do: [{give: siege-jezzail}, {give: alchemical-ammunition}, {give: cloak-of-alamut}, {use: cash-instead}]},
        heretic: {title: An automatic rifle, values: {factions: [heretic]}, do: [{give: automatic-rifle}, {use: cash-instead}]},
        grail: {title: A corruption belcher and a field shrine, values: {factions: [grail]},
          do: [{give: corruption-belcher}, {give: field-shrine}, {use: cash-instead}]},
        court: {title: An ophidian rifle, values: {factions: [court]}, do: [{give: ophidian-rifle}, {use: cash-instead}]}}}
      fallen-knight: {on: 18, title: Fallen Knight, choices: {
        loot: {title: "Reinforced armour, a shield, a helmet, and a sword or a polearm",
          do: [{give: reinforced-armour}, {give: trench-shield}, {give: combat-helmet},
            {use: find-one-of, with: {finds: [traits.sword, traits.polearm]}}]},
        memorialise: {title: 2 Glory, gain: {glory: 2}}}}
      warband-strongbox: {on: 20, title: Warband Strongbox, choices: {
        trove: {title: Kit of up to 120 ducats, use: find-within-budget, with: {ducats: 120}},
        panoply: {title: "Glory Items of up to 9 Glory in all; weapons cost 1 less, but at least 1",
          use: find-within-budget, with: {glory: 9}}}}

  rare:
    title: Rare locations
    kind: locations
    rows:
      angelic-instrument: {on: 5, title: Angelic Instrument, values: {found-at: [angelic-instrument]}, choices: {
        item: {title: A musical instrument that reaches 8", do: {give: angelic-instrument, kind: item}}}}
      radio-post: {on: 9, title: Abandoned Prophetic Radio Post, choices: {
        skill: {title: The exploration skill Extra Dice, give: extra-dice}}}
      pot-of-manna: {on: 11, title: Pot of Manna, at: {loot: {gain: {ducats: 10}}}, choices: {
        keep: 10 more ducats from this and every later exploration}}
      alchemist-workshop: {on: 12, title: Ransacked Alchemist Workshop, choices: {
        salve: {kind: boons, title: "Once, remove a scar; its injury stays", aka: [Curative Fluids]}}}
      black-market: {on: 15, title: Black Market, choices: {
        trade-at-8: {kind: boons, title: May buy Glory Items of up to 8 Glory, values: {glory-items-up-to: 8}}}}
      book-of-golems: {on: 17, title: Book of Golems, choices: {
        golem: {title: "A golem with Human Hands and formulae of up to 50 ducats, which is never promoted",
          recruit: Golem Homunculus, type: Golem Homunculus}}}
      ruined-church: {on: 19, title: "Ruined Church, Masjid or Synagogue", choices: {
        report: {title: 4 Glory, gain: {glory: 4}},
        keep: {title: A Glory Item of up to 10 Glory, use: find-within-budget, with: {items: 1, glory: 10}}}}
      stash-of-drugs: {on: 21, title: Stash of Drugs & Erotica, choices: {
        indulgence: {kind: boons, title: +1 DICE on morale for good, values: {factions: [antioch, sultanate, heretic, grail, court]}},
        sell: {title: 120 ducats, values: {factions: [antioch, sultanate, heretic, grail, court]}, gain: {ducats: 120}},
        confiscate: {title: 4 Glory, gain: {glory: 4}}}}
      reliquary: {on: 23, title: Saint's Reliquary, values: {found-at: [reliquary]}, choices: {
        item: {title: "An item that makes an ELITE model TOUGH, but denies it INFILTRATOR and cover", give: saintly-relic}}}
      high-ranking-captive: {on: 25, title: High-Ranking Captive, choices: {
        ransom: {title: 100 ducats, gain: {ducats: 100}},
        execute: {title: 4 Glory, gain: {glory: 4}},
        imprison: {title: A Glory Item of up to 8 Glory, use: find-within-budget, with: {items: 1, glory: 8}},
        indenture: {title: The exploration skill Set Dice, give: set-dice}}}
      resurrection-machines: {on: 32, title: Abandoned Resurrection Machines, choices: {
        machines: {kind: boons, title: "Once, remove a scar and its injury", aka: [Salvaged Resurrection Machine]}}}

  legendary:
    title: Legendary locations
    kind: locations
    rows:
      corpses: {on: 6, title: Battlefield of Corpses, choices: {
        loot: {title: Two items of up to 100 ducats in all, use: find-within-budget, with: {items: 2, ducats: 100}}}}
      library: {on: 8, title: Esoteric Library, choices: {
        burn: {title: 3+D3 Glory, values: {factions: [antioch, pilgrims, sultanate]},
          do: [{use: windfall, with: {dice: "'3+D3'"}}, {gain: {glory: windfall}}]},
        plague: {kind: boons, title: Place an infection marker in every game, values: {factions: [grail]}},
        sell: {title: 6D6x10 ducats, do: [{use: windfall, with: {dice: "'6D6x10'"}}, {gain: {ducats: windfall}}]},
        blood-rites: {kind: boons, title: Place a blood marker in every game, values: {factions: [court, heretic]}}}}
      passages: {on: 10, title: Hidden Passages, choices: {
        skill: {title: The exploration skill Duplicate, give: duplicate}}}
      alchemical-book: {on: 12, title: Jabirean Alchemical Book, choices: {
        fire-shields: {kind: boons, title: May buy Fire Shields},
        ducats: {title: 150 ducats, gain: {ducats: 150}},
        glory: {title: 5 Glory, gain: {glory: 5}},
        formulae: {kind: boons, title: "House of Wisdom only: formulae cost 5 ducats less, but at least 5", values: {factions: [sultanate]}}}}
      black-network: {on: 14, title: Black Network Contact, choices: {
        trade-at-12: {kind: boons, title: May buy Glory Items of up to 12 Glory, values: {glory-items-up-to: 12}}}}
      treasure: {on: 16, title: Treasure of the Holies, choices: {
        take: {title: D3 campaign points and any one Glory Item,
          do: [{use: find-within-budget, with: {items: 1, glory: 99}}, {use: windfall, with: {dice: "'D3'"}}, {gain: {points: windfall}}]}}}
      skull: {on: 18, title: Skull of a Saint, values: {found-at: [skull]}, choices: {
        faithful: {title: An item that gives INFILTRATOR, values: {factions: [antioch, pilgrims, sultanate]}, give: skull-relic},
        fallen: {title: "An item that gives +2 DICE on morale, and 1 Glory a game, while its bearer stands",
          values: {factions: [heretic, grail, court]}, give: screaming-skull}}}
      samsons-hair: {on: 20, title: Lock of Samson's Hair, values: {found-at: [samsons-hair]}, choices: {
        item: {title: An item that gives STRONG and +1 INJURY DICE in melee, do: {give: samsons-hair, kind: item}}}}
      patrons-visit: {on: 23, title: Patron's Visit, choices: {
        tribute: {title: "Up to 10 Glory become campaign points, one for one", use: tribute}}}
      holy-dna: {on: 26, title: Sample of Holy DNA, values: {found-at: [holy-dna]}, choices: {
        item: {title: "An item whose bearer, in each activation, swaps one blood or infection marker for a blessing",
          do: {give: holy-dna, kind: item}}}}
      tektites: {on: 30, title: Golgotha Tektites, choices: {
        treated-armour: {kind: boons, title: "Two suits of armour negate FIRE, GAS and SHRAPNEL"},
        donate: {title: 15 Glory, values: {factions: [antioch]}, gain: {glory: 15}}}}
      fruit: {on: 36, title: Fruit from the Tree of Good and Evil Knowledge, choices: {
        eat: {title: One model becomes DEMONIC and learns any skill, use: eat-the-fruit}}}

traits:
  demonic: {kind: tag, title: demonic}

procedures:
  two-gain-experience:
    - {id: drinkers, title: "{place}", text: "Which two ELITE gain 1 XP?", pick: 2, from: {is: elite}}
    - {gain: {experience: 1}, to: drinkers}
    - use: advancements

  search-the-body:
    - {give: combat-helmet}
    - {give: standard-armour}
    - {use: find-within-budget, with: {items: 1, ducats: 15}}
    - id: pockets
      title: "{place}"
      text: Is there anything else on the body?
      roll: D6
      outcomes:
        1-3: nothing more
        4-6: {text: one more item, use: find-one-of, with: {finds: [traits.medi_kit, traits.mountaineer_kit, traits.shovel]}}

  tribute:
    - {id: tribute, title: "{place}", text: "How much Glory becomes campaign points?", number: {max: "min(10, warband.glory)"}}
    - gain: {glory: -tribute, points: tribute}

  eat-the-fruit:
    - {id: eater, title: "{place}", text: "Who eats the fruit?", pick: one, from: models}
    - {when: not eater, stop: procedure}
    - {give: demonic, to: eater}
    - {use: learn-any-of, with: {model: eater, skills: "of_kind('skill') + of_kind('exploration-skills')"}}
