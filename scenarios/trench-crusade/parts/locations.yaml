# What exploration can find. A warband takes one of a location's rewards, which may have:
#   factions        who may take it            ducats, glory   added to the strongbox
#   items, one-of   go to the arsenal          budget          items that the player names, up to these limits
#   model           joins for nothing          skill           an exploration skill
#   boon            the title is kept as a reminder
#   special         an option of special-reward in exploration.yaml
tables:
  locations:
    common:
      title: Common locations
      places:
        4:
          title: Moonshine Stash
          rewards:
            - {title: +2 DICE on morale in the next game, factions: [antioch, pilgrims], boon: yes}
            - {title: 1 XP each for two ELITE, factions: [antioch, pilgrims, sultanate], special: drink}
            - {title: 30 ducats, ducats: 30}
        5:
          title: Heavy Weapons Cache
          rewards:
            - {title: One HEAVY item, budget: {items: 1, ducats: 500}}
            - {title: A Glory Item of up to 5 Glory, budget: {items: 1, glory: 5}}
        6:
          title: Trench Shrine
          rewards:
            - {title: A Troop Flag, items: [{title: Troop Flag}]}
            - {title: A Field Shrine, items: [{title: Field Shrine}]}
            - {title: 2 Glory, glory: 2}
        8:
          title: Ruined House
          rewards:
            - {title: Equipment of up to 30 ducats, budget: {ducats: 30}}
            - {title: A Glory Item of up to 7 Glory, budget: {items: 1, glory: 7}}
        9:
          title: Survivor
          rewards:
            - {title: An unarmed Yeoman, factions: [antioch], model: {title: Yeoman}}
            - {title: An unarmed Ecclesiastic Prisoner, factions: [pilgrims], model: {title: Ecclesiastic Prisoner}}
            - {title: An unarmed Azeb, factions: [sultanate], model: {title: Azeb}}
            - {title: An unarmed Wretched, factions: [heretic, court], model: {title: Wretched}}
            - {title: An unarmed Grail Thrall, factions: [grail], model: {title: Grail Thrall}}
        10:
          title: Fallen Soldier
          rewards:
            - title: A helmet, standard armour and a ranged weapon of up to 15 ducats
              items: [{title: Combat Helmet}, {title: Standard Armour}]
              budget: {items: 1, ducats: 15}
              special: pockets
              extras: [{title: Medi-kit}, {title: Mountaineer Kit}, {title: Shovel}]
        11:
          title: Trench Merchant
          rewards:
            - {title: 2 Glory, glory: 2}
            - {title: May buy Glory Items of up to 5 Glory, boon: yes}
        14:
          title: Map & Document Bag
          rewards:
            - {title: The exploration skill Re-roll, skill: Re-roll}
        16:
          title: Sniper's Lair
          rewards:
            - title: A sniper rifle or a scope
              factions: [antioch, pilgrims]
              one-of: [{title: Sniper Rifle}, {title: Sniper Scope}]
              special: cash
            - title: A siege jezzail, alchemical ammunition and a Cloak of Alamut
              factions: [sultanate]
              items: [{title: Siege Jezzail}, {title: Alchemical Ammunition}, {title: Cloak of Alamut}]
              special: cash
            - {title: An automatic rifle, factions: [heretic], items: [{title: Automatic Rifle}], special: cash}
            - title: A corruption belcher and a field shrine
              factions: [grail]
              items: [{title: Corruption Belcher}, {title: Field Shrine}]
              special: cash
            - {title: An ophidian rifle, factions: [court], items: [{title: Ophidian Rifle}], special: cash}
        18:
          title: Fallen Knight
          rewards:
            - title: Reinforced armour, a shield, a helmet, and a sword or a polearm
              items: [{title: Reinforced Armour}, {title: Trench Shield}, {title: Combat Helmet}]
              one-of: [{title: Sword}, {title: Polearm}]
            - {title: 2 Glory, glory: 2}
        20:
          title: Warband Strongbox
          rewards:
            - {title: Kit of up to 120 ducats, budget: {ducats: 120}}
            - {title: "Glory Items of up to 9 Glory in all; weapons cost 1 less, but at least 1", budget: {glory: 9}}

    rare:
      title: Rare locations
      places:
        5:
          title: Angelic Instrument
          rewards:
            - {title: A musical instrument that reaches 8", items: [{title: Angelic Instrument}]}
        9:
          title: Abandoned Prophetic Radio Post
          rewards:
            - {title: The exploration skill Extra Dice, skill: Extra Dice}
        11:
          title: Pot of Manna
          rewards:
            - {title: 10 more ducats from this and every later exploration}
        12:
          title: Ransacked Alchemist Workshop
          rewards:
            - {title: "Once, remove a scar; its injury stays", boon: yes}
        15:
          title: Black Market
          rewards:
            - {title: May buy Glory Items of up to 8 Glory, boon: yes}
        17:
          title: Book of Golems
          rewards:
            - title: A golem with Human Hands and formulae of up to 50 ducats, which is never promoted
              model: {title: Golem Homunculus}
        19:
          title: Ruined Church, Masjid or Synagogue
          rewards:
            - {title: 4 Glory, glory: 4}
            - {title: A Glory Item of up to 10 Glory, budget: {items: 1, glory: 10}}
        21:
          title: Stash of Drugs & Erotica
          rewards:
            - {title: +1 DICE on morale for good, factions: [antioch, sultanate, heretic, grail, court], boon: yes}
            - {title: 120 ducats, factions: [antioch, sultanate, heretic, grail, court], ducats: 120}
            - {title: 4 Glory, glory: 4}
        23:
          title: Saint's Reliquary
          rewards:
            - title: An item that makes an ELITE model TOUGH, but denies it INFILTRATOR and cover
              items: [{title: Saint's Reliquary}]
        25:
          title: High-Ranking Captive
          rewards:
            - {title: 100 ducats, ducats: 100}
            - {title: 4 Glory, glory: 4}
            - {title: A Glory Item of up to 8 Glory, budget: {items: 1, glory: 8}}
            - {title: The exploration skill Set Dice, skill: Set Dice}
        32:
          title: Abandoned Resurrection Machines
          rewards:
            - {title: "Once, remove a scar and its injury", boon: yes}

    legendary:
      title: Legendary locations
      places:
        6:
          title: Battlefield of Corpses
          rewards:
            - {title: Two items of up to 100 ducats in all, budget: {items: 2, ducats: 100}}
        8:
          title: Esoteric Library
          rewards:
            - {title: 3+D3 Glory, factions: [antioch, pilgrims, sultanate], special: rolled, dice: 3+D3, gives: glory}
            - {title: Place an infection marker in every game, factions: [grail], boon: yes}
            - {title: 6D6x10 ducats, special: rolled, dice: 6D6x10, gives: ducats}
            - {title: Place a blood marker in every game, factions: [court, heretic], boon: yes}
        10:
          title: Hidden Passages
          rewards:
            - {title: The exploration skill Duplicate, skill: Duplicate}
        12:
          title: Jabirean Alchemical Book
          rewards:
            - {title: May buy Fire Shields, boon: yes}
            - {title: 150 ducats, ducats: 150}
            - {title: 5 Glory, glory: 5}
            - {title: "House of Wisdom only: formulae cost 5 ducats less, but at least 5", factions: [sultanate], boon: yes}
        14:
          title: Black Network Contact
          rewards:
            - {title: May buy Glory Items of up to 12 Glory, boon: yes}
        16:
          title: Treasure of the Holies
          rewards:
            - title: D3 campaign points and any one Glory Item
              budget: {items: 1, glory: 99}
              special: rolled
              dice: D3
              gives: points
        18:
          title: Skull of a Saint
          rewards:
            - title: An item that gives INFILTRATOR
              factions: [antioch, pilgrims, sultanate]
              items: [{title: Skull of a Saint}]
            - title: An item that gives +2 DICE on morale, and 1 Glory a game, while its bearer stands
              factions: [heretic, grail, court]
              items: [{title: Unholy Skull of a Saint}]
        20:
          title: Lock of Samson's Hair
          rewards:
            - {title: An item that gives STRONG and +1 INJURY DICE in melee, items: [{title: Lock of Samson's Hair}]}
        23:
          title: Patron's Visit
          rewards:
            - {title: "Up to 10 Glory become campaign points, one for one", special: tribute}
        26:
          title: Sample of Holy DNA
          rewards:
            - title: An item whose bearer, in each activation, swaps one blood or infection marker for a blessing
              items: [{title: Sample of Holy DNA}]
        30:
          title: Golgotha Tektites
          rewards:
            - {title: "Two suits of armour negate FIRE, GAS and SHRAPNEL", boon: yes}
            - {title: 15 Glory, factions: [antioch], glory: 15}
        36:
          title: Fruit from the Tree of Good and Evil Knowledge
          rewards:
            - {title: One model becomes DEMONIC and learns any skill, special: fruit, tag: {title: demonic}}
