# The items that a rule names: Glory Items, finds, and what is used up. warband.yaml explains their values.
traits:
  rocket-grenade: {kind: item, title: Rocket-Propelled Grenade, cost: {glory: 2}, values: {limit: 2, consumable: yes},
    text: 'One shot at 36" that ignores armour and throws its target D6". Only New Antioch and the Sultanate may have two.'}
  trench-dog: {kind: item, title: Trench Dog, cost: {glory: 1}, values: {limit: 1}, at: {casualties: {use: dog-survival}},
    text: "A dog that fights as a model, but does not count for morale. A fireteam and training cost 1 more each."}
  battlefield-title: {kind: item, title: Battlefield Title, cost: {glory: 5},
    values: {factions: [antioch, heretic, grail, court], limit: 1, elite-only: yes},
    text: The warband may have one more of a limited weapon or armour.}
  knighthood: {kind: item, title: Knighthood, cost: {glory: 4}, at: {ends-on-the-table: {gain: {glory: 1}}},
    values: {factions: [antioch, sultanate, heretic, grail, court], limit: 1, elite-only: yes},
    text: It earns 1 Glory if it ends a game on the table.}
  sniper-scope: {kind: item, title: Sniper Scope, cost: {glory: 2},
    values: {factions: [antioch, sultanate, heretic], limit: 2, found-at: [snipers-lair]},
    text: One rifle ignores long range. It cannot pass to another model.}
  field-hospital: {kind: item, title: Field Hospital, cost: {glory: 10}, values: {factions: [antioch, sultanate], limit: 1},
    text: "With a medic, one model is treated after trauma. 2D6: a scar fewer on 7+, one more on 2."}
  battle-prayers: {kind: item, title: Book of Battle Prayers, cost: {glory: 7}, values: {factions: [antioch], limit: 1, elite-only: yes},
    text: 'An action blesses a friend within 12". Its bearer cannot Dash.'}
  winged-armour: {kind: item, title: Ducal Winged Armour, cost: {glory: 8},
    values: {factions: [antioch], limit: 1, only-for: [battlefield-title, knighthood]},
    text: 'Armour -3 and a flying move of 10". Down counts as a minor hit.'}
  great-banner: {kind: item, title: Great Banner, aka: [Great Banner of New Antioch], cost: {glory: 12},
    values: {factions: [antioch], limit: 1}, text: "While its bearer is on the table, morale needs no roll."}
  resurrection-engine: {kind: item, title: Resurrection Engine, cost: {glory: 11}, values: {factions: [antioch], limit: 1},
    text: "Once, a trauma becomes a Full Recovery."}
  salvage-golem: {kind: item, title: Salvage Golem, cost: {glory: 4}, values: {factions: [antioch], limit: 1},
    in-arsenal: yes, at: {takings: {use: alms}}, text: D6x5 ducats after every game.}
  smokescreen: {kind: item, title: Smokescreen, cost: {glory: 5}, values: {factions: [antioch], limit: 1, consumable: yes},
    text: "For one game, shots across a quarter of the table have -1 DICE."}
  jawbone: {kind: item, title: Donkey's Jawbone, cost: {glory: 4}, values: {factions: [pilgrims], limit: 1, elite-only: yes},
    text: A one-handed melee weapon with +2 INJURY DICE.}
  holy-grenade: {kind: item, title: Holy Grenade, cost: {glory: 2}, values: {factions: [pilgrims], limit: 3},
    text: 'A grenade with BLAST 2", and +1 INJURY DICE against BLACK GRAIL and DEMONIC.'}
  horn-of-joshua: {kind: item, title: Horn of Joshua, cost: {glory: 9}, values: {factions: [pilgrims], limit: 1},
    text: 'Once a game, a risky action brings down terrain within 12" and injures whoever touches it.'}
  damascus-armour: {kind: item, title: Damascus Armour, cost: {glory: 5},
    values: {factions: [sultanate], limit: 1, elite-only: yes, extra-scars: 1, fixed: yes},
    text: "Armour -2, IMPERVIOUS. Its wearer can bear one more scar, and never parts with it."}
  kilij: {kind: item, title: Kilij, cost: {glory: 2}, values: {factions: [sultanate], limit: 2, elite-only: yes},
    text: A one-handed sword with +1 to injury and CRITICAL.}
  masterwork-jezzail: {kind: item, title: Masterwork Jezzail, cost: {glory: 4}, values: {factions: [sultanate], limit: 1, elite-only: yes},
    text: '36", +1 DICE, CRITICAL. A good shot flies on to a second enemy.'}
  grand-cannon: {kind: item, title: Mobile Grand Cannon, aka: [Mobile Sultanate Grand Cannon], cost: {glory: 10},
    values: {factions: [sultanate], limit: 1, only-for: [brazen-bull]},
    text: '48", +2 INJURY DICE, ignores armour, and pushes its target D6".'}
  armour-of-cobar: {kind: item, title: Armour of Cobar, cost: {glory: 8}, values: {factions: [heretic], limit: 1, elite-only: yes},
    text: "Armour -3, and a blessing whenever a friend falls. No shield, and -1 DICE to Dash."}
  aura-grenade: {kind: item, title: Demonic Aura Grenade, cost: {glory: 3}, values: {factions: [heretic], limit: 1},
    text: 'BLAST 3", through walls and armour, with twice the blood markers.'}
  executioners-axe: {kind: item, title: Executioner's Axe, cost: {glory: 6}, values: {factions: [heretic], limit: 1},
    text: "Two-handed, with +2 INJURY DICE, CLEAVE 2 and CRITICAL."}
  mark-of-cain: {kind: item, title: Mark of Cain, aka: [The Mark of Cain], cost: {glory: 4},
    values: {factions: [heretic], limit: 1, elite-only: yes}, text: Whoever gives it blood markers gets as many.}
  tormentor-chain: {kind: item, title: Tormentor Chain, cost: {glory: 3}, values: {factions: [heretic], limit: 2},
    text: 'A hit at 10" gives two blood markers and drags the target in. Enemies cannot retreat from it.'}
  armour-of-the-fly: {kind: item, title: Armour of the Fly, cost: {glory: 7}, values: {factions: [grail], limit: 1, elite-only: yes},
    text: 'Armour -2, a flying move of 8", and an extra blow that gives a blood marker.'}
  embrace: {kind: item, title: Beelzebub's Embrace, cost: {glory: 12}, values: {factions: [grail], limit: 1, elite-only: yes, fixed: yes},
    text: "It holds nothing, but fights with CLEAVE 4. Four hits put a small model Out of Action."}
  cup-of-filth: {kind: item, title: Cup of Filth, cost: {glory: 4}, values: {factions: [grail], limit: 1},
    text: "In each game, one ELITE or four Thralls have +1 DICE to Dash."}
  locust-spitter: {kind: item, title: Locust Spitter, cost: {glory: 6}, values: {factions: [grail], limit: 1},
    text: 'Ignores armour, and jumps from model to model until its 18" are spent.'}
  skin-cloak: {kind: item, title: Bestial Skin Cloak, cost: {glory: 6}, values: {factions: [court], limit: 1, elite-only: yes},
    text: "Once a turn, one more die for a blow, its injury or a Dash."}
  cruel-helmet: {kind: item, title: Cruel Helmet, cost: {glory: 2}, values: {factions: [court], limit: 2, only-for: [wretched]},
    text: Its wearer negates SHRAPNEL and deploys Down.}
  koraktor: {kind: item, title: Koraktor, aka: ["Koraktor, the Great Tome of Hell"], cost: {glory: 8},
    values: {factions: [court], limit: 1, only-for: [sorcerer]}, text: "Its Sorcerer may buy one more Goetic Power, of any kind."}
  lordship: {kind: item, title: Lordship of This World, cost: {glory: 9}, values: {factions: [court], limit: 1, only-for: [praetor, sorcerer]},
    text: 'After deployment, moves one piece of terrain 6".'}
  piece-of-silver: {kind: item, title: Piece of Silver, cost: {glory: 12}, values: {factions: [court], limit: 1, elite-only: yes},
    text: "In each game, three dice count as sixes, but not for injuries."}
  muzzle: {kind: item, title: Restraining Muzzle, cost: {glory: 1}, values: {factions: [court], limit: 3, only-for: [yoke-fiend]},
    text: "A Yoke Fiend shoots with +1 DICE, and is not Hateful."}

  screaming-skull:
    kind: item
    title: Screaming Skull
    aka: [Unholy Skull of a Saint, Осквернённый череп святого]
    values: {found-at: [skull]}
    at:
      ends-on-the-table:
        - set: {bearer_stood: model.ended == 'standing'}
        - {id: bearer-stood, when: not model.ended, title: "{trait}", ask: "Was {model} standing when the game ended?", default: yes}
        - {when: bearer_stood, gain: {glory: 1}}
  skull-relic: {kind: item, title: Skull Relic, values: {found-at: [skull]}}
  saintly-relic: {kind: item, title: Saintly Relic, values: {found-at: [reliquary], elite-only: yes}}
  troop-flag: {kind: item, title: Troop Flag, values: {found-at: [trench-shrine]}}
  field-shrine: {kind: item, title: Field Shrine, values: {found-at: [trench-shrine, snipers-lair]}}
  combat-helmet: {kind: item, title: Combat Helmet, values: {found-at: [fallen-soldier, fallen-knight]}}
  standard-armour: {kind: item, title: Standard Armour, values: {found-at: [fallen-soldier]}}
  medi-kit: {kind: item, title: Medi-kit, values: {found-at: [fallen-soldier]}}
  mountaineer-kit: {kind: item, title: Mountaineer Kit, values: {found-at: [fallen-soldier]}}
  shovel: {kind: item, title: Shovel, values: {found-at: [fallen-soldier]}}
  sniper-rifle: {kind: item, title: Sniper Rifle, values: {found-at: [snipers-lair]}}
  siege-jezzail: {kind: item, title: Siege Jezzail, values: {found-at: [snipers-lair]}}
  alchemical-ammunition: {kind: item, title: Alchemical Ammunition, values: {found-at: [snipers-lair]}}
  cloak-of-alamut: {kind: item, title: Cloak of Alamut, values: {found-at: [snipers-lair]}}
  automatic-rifle: {kind: item, title: Automatic Rifle, values: {found-at: [snipers-lair]}}
  corruption-belcher: {kind: item, title: Corruption Belcher, values: {found-at: [snipers-lair]}}
  ophidian-rifle: {kind: item, title: Ophidian Rifle, values: {found-at: [snipers-lair]}}
  reinforced-armour: {kind: item, title: Reinforced Armour, values: {found-at: [fallen-knight]}}
  trench-shield: {kind: item, title: Trench Shield, values: {found-at: [fallen-knight]}}
  sword: {kind: item, title: Sword, values: {found-at: [fallen-knight]}}
  polearm: {kind: item, title: Polearm, values: {found-at: [fallen-knight]}}

  satchel-charge: {kind: item, title: Satchel Charge, values: {consumable: yes}}
  piercing-bullets: {kind: item, title: Armour-Piercing Bullets, values: {consumable: yes}}
  dum-dum-bullets: {kind: item, title: Dum-Dum Bullets, values: {consumable: yes}}
  incendiary-ammunition: {kind: item, title: Incendiary Ammunition, aka: [Incendiary Bullets], values: {consumable: yes}}
  tracer-bullets: {kind: item, title: Tracer Bullets, values: {consumable: yes}}
  blessed-icon: {kind: item, title: Blessed Icon, values: {consumable: yes}}
  martyrdom-pills: {kind: item, title: Martyrdom Pills, values: {consumable: yes}}
  unholy-trinket: {kind: item, title: Unholy Trinket, values: {consumable: yes}}

procedures:
  use-up-kit:
    id: used-up
    title: "{model}"
    text: Which of these did {model} use up?
    pick: {min: 0}
    from: "[i for i in model.kit if get(trait_for(i), 'consumable')]"
    then: {for-each: used_up, do: {take: "{item}"}}

  dog-survival:
    id: dog-fell
    title: "{trait}"
    ask: Was the dog of {model} taken Out of Action?
    then:
      id: dog-survival
      title: "Survival: {trait}"
      text: Does the dog live?
      roll: D6
      outcomes: {1-2: {text: dead, take: trench-dog}, 3-6: fit for the next game}

rules:
  glory-items:
    title: Glory Items and their prices
    text: A warband needs a find that allows them. If its faction is known, only that faction's are listed.
    details:
      - for-each: >-
          [i for i in of_kind('item') if i.limit and (not i.factions or any(holds(warband, f) for f in i.factions)
          or not any(holds(warband, f) for f in of_kind('faction')))]
        text: "{item}: {item.cost.glory} Glory, at most {item.limit}. {item.text}"
