# What the roster screens and the importers know of this game's warbands.
tables:
  roster:
    single-models: yes
    marks: [elite, leader, mercenary]
    most: {elite: 6}
    # By variant or faction.
    threshold-changes: {Papal States: -200}
    # For an imported roster that lists injuries but does not count scars.
    scars:
      each-injury: 1
      except: [Captured, Robbed, Full Recovery, Hardened, Bitter Lessons, Prominent Scar]
    # Said when a force is chosen.
    injuries:
      Minor Wound: {benched: yes, text: Misses this game.}
      Expensive Treatment: {text: Costs 10 ducats each time it is fielded.}
      Insomniac: {text: "Deploys first, and cannot infiltrate."}
      Shell-shocked: {text: "Roll a D6 as it deploys: on 1-2 it has -1 DICE all game."}
      Paranoid: {text: Must deploy over 8" from every friendly model.}
    details: [faction, variant, patron]
    holdings: [locations, exploration skills, boons, fireteams]
    reminders: boons

  factions:
    antioch: {title: New Antioch, aka: [Antioch, Papal States, Eire Rangers, Stosstruppen, Kingdom of Alba, Abyssinia]}
    pilgrims: {title: Trench Pilgrims, aka: [Pilgrim, Sacred Affliction, Tenth Plague]}
    sultanate: {title: Iron Sultanate, aka: [Sultanate, House of Wisdom, Alamut, Iron Wall]}
    heretic: {title: Heretic Legions, aka: [Heretic, Knights of Avarice, Trench Ghost]}
    grail: {title: Cult of the Black Grail, aka: [Black Grail, Great Hegemon]}
    court: {title: Court of the Seven-Headed Serpent, aka: [Court]}

  # Some army builders give only ids, such as md_mamlukfaris; these restore the spelling.
  spellings:
    [Papal States Intervention Force, Eire Rangers, House of Wisdom, Knights of Avarice,
     Lieutenant, Sniper Priest, Trench Cleric, Yeoman, Shocktrooper, Combat Engineer, Combat Medic,
     Mechanized Heavy Infantry, War Prophet, Castigator, Communicant, Trench Pilgrim, Martyr-Penitent,
     Ecclesiastic Prisoner, Stigmatic Nun, Anchorite Shrine, Yüzbaşı Captain, Jabirean Alchemist,
     Sultanate Assassin, Azeb, Kavass, Janissary, Sultanate Sapper, Lion of Jabir, Brazen Bull,
     Takwin Homunculus, Heretic Priest, Heretic Death Commando, Heretic Chorister, Heretic Trooper,
     Anointed Heavy Infantry, War Wolf Assault Beast, Artillery Witch, Wretched, Lord of Tumours,
     Plague Knight, Corpse Guard, Grail Thrall, Fly Thrall, Hound of the Black Grail, Herald of Beelzebub,
     Amalgam, Praetor, Sorcerer, Hunter of the Left-Hand Path, Hell Knight, Pit Locust, Yoke Fiend,
     Desecrated Saint, Mamluk Faris, Scripture Guardian, Witchburner, Observer, Sin Eater, Goetic Warlock]

  # The words in which the ledger is kept.
  terms:
    arsenal: {title: The arsenal}
    faction: {title: faction}
    variant: {title: variant}
    patron: {title: patron}
    missed-promotions: {title: missed promotions}
    locations: {title: locations}
    exploration-skills: {title: exploration skills}
    boons: {title: boons}
    fireteams: {title: fireteams}
    ducats: {title: ducats}
    glory: {title: glory}
    elite: {title: elite}
    leader: {title: leader}
    mercenary: {title: mercenary}
    dead: {title: dead}
    captured: {title: captured}
    blinded: {title: blinded}
    unfit: {title: too many scars}
    retired: {title: retired}
    by-hand: {title: changed by hand}
    ransom: {title: ransom}
    loot: {title: loot}
    reinforcements: {title: reinforcements}
    forfeited: {title: forfeited}
    aureate-skin: {title: Aureate Skin}
