# What the roster screens and the importers know of this game's warbands.
tables:
  roster:
    single-models: yes
    marks: [elite, leader, mercenary]
    most: {elite: 6}
    # A latecomer's experience goes to models with one of these tags.
    share-experience: [elite]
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

  # Names that rosters hold. A title is translated, and restores the spelling where an army builder gives
  # only an id, such as md_mamlukfaris.
  variants:
    [{title: Papal States Intervention Force}, {title: Eire Rangers}, {title: House of Wisdom},
     {title: Knights of Avarice}]
  model-types:
    [{title: Lieutenant}, {title: Sniper Priest}, {title: Trench Cleric}, {title: Yeoman},
     {title: Shocktrooper}, {title: Combat Engineer}, {title: Combat Medic},
     {title: Mechanized Heavy Infantry}, {title: War Prophet}, {title: Castigator}, {title: Communicant},
     {title: Trench Pilgrim}, {title: Martyr-Penitent}, {title: Ecclesiastic Prisoner},
     {title: Stigmatic Nun}, {title: Anchorite Shrine}, {title: Yüzbaşı Captain}, {title: Jabirean Alchemist},
     {title: Sultanate Assassin}, {title: Azeb}, {title: Kavass}, {title: Janissary},
     {title: Sultanate Sapper}, {title: Lion of Jabir}, {title: Brazen Bull}, {title: Takwin Homunculus},
     {title: Heretic Priest}, {title: Heretic Death Commando}, {title: Heretic Chorister},
     {title: Heretic Trooper}, {title: Anointed Heavy Infantry}, {title: War Wolf Assault Beast},
     {title: Artillery Witch}, {title: Wretched}, {title: Lord of Tumours}, {title: Plague Knight},
     {title: Corpse Guard}, {title: Grail Thrall}, {title: Fly Thrall}, {title: Hound of the Black Grail},
     {title: Herald of Beelzebub}, {title: Amalgam}, {title: Praetor}, {title: Sorcerer},
     {title: Hunter of the Left-Hand Path}, {title: Hell Knight}, {title: Pit Locust}, {title: Yoke Fiend},
     {title: Desecrated Saint}, {title: Mamluk Faris}, {title: Scripture Guardian}, {title: Witchburner},
     {title: Observer}, {title: Sin Eater}, {title: Goetic Warlock}]
  glory-items:
    [{title: Rocket-Propelled Grenade}, {title: Trench Dog}, {title: Battlefield Title},
     {title: Book of Battle Prayers}, {title: Ducal Winged Armour}, {title: Field Hospital},
     {title: Great Banner}, {title: Knighthood}, {title: Resurrection Engine}, {title: Salvage Golem},
     {title: Smokescreen}, {title: Sniper Scope}, {title: Donkey's Jawbone}, {title: Holy Grenade},
     {title: Horn of Joshua}, {title: Damascus Armour}, {title: Kilij}, {title: Masterwork Jezzail},
     {title: Mobile Grand Cannon}, {title: Armour of Cobar}, {title: Demonic Aura Grenade},
     {title: Executioner's Axe}, {title: Mark of Cain}, {title: Tormentor Chain}, {title: Armour of the Fly},
     {title: Beelzebub's Embrace}, {title: Cup of Filth}, {title: Locust Spitter},
     {title: Bestial Skin Cloak}, {title: Cruel Helmet}, {title: Koraktor}, {title: Lordship of This World},
     {title: Piece of Silver}, {title: Restraining Muzzle}]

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
    # Sums of each, for languages in which the word changes with the number.
    ducats-sum: {title: "ducats {amount}"}
    glory-sum: {title: "glory {amount}"}
    elite: {title: elite}
    leader: {title: leader}
    mercenary: {title: mercenary}
    dead: {title: dead}
    captured: {title: captured}
    blinded: {title: blinded}
    unfit: {title: too many scars}
    retired: {title: retired}
    kills: {title: kills}
    by-hand: {title: changed by hand}
    ransom: {title: ransom}
    loot: {title: loot}
    reinforcements: {title: reinforcements}
    forfeited: {title: forfeited}
    aureate-skin: {title: Aureate Skin}
