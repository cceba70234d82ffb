# How Trench Companion and New Recruit name things, misspellings included, so that importers know them.
builders:
  # By topic: the builder's spelling, and ours.
  spellings:
    models:
      Death Commando: Heretic Death Commando
      Annointed Heavy Infantry: Anointed Heavy Infantry
      Mechanised Heavy Infantry: Mechanized Heavy Infantry
      Lord of Tumors: Lord of Tumours
      Hounds of the Black Grail: Hound of the Black Grail
    skills:
      Close Quarter Combat: Close Quarters Combat
      Exotic Wares: Imported Wares
      Jannisary Training: Janissary Training
      Rightfully Guided: Rightly Guided
      Firearm Procurement: Ranged Weapon Procurement
      Blessings of a Warrior Saint: Blessings of the Warrior Saint
      Knowledge of Science: Knowledge of Sciences
      Organisational Skills: Logistical Skills
      Knight of the Fly: Knight of the Flies
    injuries:
      Facial Scar: Prominent Scar
      Haunted by the Pilgrims: Dark Memory
      Haunted by the Antiochians: Dark Memory
      Haunted by the Court: Dark Memory
      Haunted by the Grail: Dark Memory
      Haunted by the Heretics: Dark Memory
      Haunted by the Sultanate: Dark Memory
      Scarred by the Grail: Prominent Scar
      Scarred by the Court: Prominent Scar
      Scarred by the Heretics: Prominent Scar
      Scarred by the Sultanate: Prominent Scar
      Scarred by the Antiochians: Prominent Scar
      Scarred by the Pilgrims: Prominent Scar
    locations:
      Map and Document Bag: Map & Document Bag
      Sniper's Nest: Sniper's Lair
      Sniper Nest: Sniper's Lair
      Abandoned Prophetic Radio Station: Abandoned Prophetic Radio Post
      Ransacked Alchemical Workshop: Ransacked Alchemist Workshop
      Ruined Church/Masjid/Synagogue: Ruined Church, Masjid or Synagogue
      Abandoned Ressurection Machine: Abandoned Resurrection Machines
      Jabierean Alchemical Books: Jabirean Alchemical Book
      Golgotha Tekites: Golgotha Tektites
      Fruit from the Tree of Knowledge of Good and Evil: Fruit from the Tree of Good and Evil Knowledge

  # Names that the other tables lack. An id that spells its name, as up_meleemight does, needs no more.
  names:
    [Crimson Communicant, Communicant Anti-Tank Hunter, Mendelist Ammo Monk, Beast of No Man's Land, The Dragon,
     The Peasant, Combat Biologist, Matagot Hag, Annointed Heavy Infantry (Trench Ghost),
     Ecclesiastic Prisoner (Sacred Affliction), Skirmisher, Infiltrator, Melee Might, Fierce and Brave, Swiss Guard,
     Hallucinogen Disguise, Thunderbolt of Alamut, Mirage of Time, Secret Paths, Zealot Strength, Wrath of God,
     Machine Armour, Highland Machine Armour, Fianna, Berserker, Rapid Assault, Chewa, Vanguard, Infectious Hound,
     Maddening Buzz, Unending Starvation, Split, Combine, Patron Skill, Fruit from the Tree of Good and Evil,
     Defenders of the Iron Wall, Heretic Naval Raiding Party, Trench Ghosts, Procession of the Sacred Affliction,
     Cavalcade of the Tenth Plague, Kingdom of Alba Assault Detatchment, Dirge of the Great Hegemon,
     The Great Hunger]

  # Trench Companion's ids. A faction's variant is under the last part of its id.
  ids:
    md_janissaries: Janissary
    md_yuzbasicaptain: Yüzbaşı Captain
    md_takwincreation: Takwin Homunculus
    md_heretichorister: Heretic Chorister
    md_gergorigula: Gregori Gula
    md_janissaries_mv_dervish: Dervish
    md_janissaries_mv_faris: Fāris
    md_janissaries_mv_officer: Janissary Officer
    md_azeb_mv_kavass: Kavass
    md_sultanateassassin_mv_masterassassin: Master Assassin
    md_azeb_mv_acolyte: Assassin Acolyte
    md_yuzbasicaptain_mv_silahdar: Silahdar
    md_mamlukfaris_mv_sipahi: Sipahi Automaton Cavalry
    md_trenchdog_guarddog: Guard Dog
    md_trenchdog_attackdog: Attack Dog
    md_trenchdog_mercydog: Mercy Dog
    md_trenchdog_martyrdomdog: Martyrdom Dog
    md_trenchdog_hellhound: Hellhound
    md_heretichorister_barbedwirebanshee: Barbed Wire Banshee
    md_hereticpriest_mammonpriest: Heretic Priest of Mammon
    md_artillerywitch_gaswitch: Artillery Witches of Mammon
    md_combatmedic_mv_pilgrim: Combat Medic (Pilgrim)
    md_goeticwarlock_mv_knightsofavarice: Goetic Warlock
    md_warprophet_tenthplague: War Prophet (Cavalcade of the Tenth Plague)
    md_anchoriteshrine_saintmethodius: Anchorite Shrine (War Pilgrimage of Saint Methodius)
    md_stigmaticnun_saintmethodius: Stigmatic Nun (War Pilgrimage of Saint Methodius)
    md_trenchcleric_lector: Lector
    md_trenchcleric_erie: Eire Warrior Priest
    md_trenchcleric_ethiopia: Holy Warrior
    md_lieutenant_eire: Eire Lieutenant
    md_lieutenant_alba: Highland Lieutenant
    md_mechanisedheavyinfantry_alba: Highland Mechanised Infantry
    md_mechanisedheavyinfantry_abyssianna: Abyssinian Mechanised Infantry
    md_grailthrall_flythrall: Fly Thrall
    md_grailthrall_flybereaved: Fly Bereaved
    md_grailthrall_bereaved: Bereaved
    md_plagueknight_executor: Executor
    md_wretched_court: Wretched
    md_yeoman_survivor: Survivor Yeoman
    md_takwincreation_golem: Golem
    md_heretictrooper_mine: Sarcophagus Mine
    md_trenchpilgrim_martyr: Martyr-Penitent
    md_plagueknight_butcherknight: Butcher Knight
    md_grailthrall_flythrall_hunger: Fly Thrall
    md_grailthrall_hunger: Grail Thrall
    md_houndsoftheblackgrail_prowler: Prowler
    md_grailthrall_flythrall_cradle_hunger: Cradle Fly Thrall
    md_grailthrall_cradle_hunger: Cradle Thrall
    md_corpseguard_husk: Dessicated Husk
    up_alchemicalformulae_wings: Wings
    up_alchemicalformulae_elementalresistance: Elemental Resistance
    up_alchemicalformulae_massive_size: Massive Size
    up_alchemicalformulae_enslavedmind: Enslaved Mind
    up_alchemicalformulae_humanhands: Human Hands
    up_alchemicalformulae_inhumanstrength: Inhuman Strength
    up_alchemicalformulae_terrifyingappearance: Terrifying Appearance
    up_alchemicalformulae_additionalarm: Additional Arm
    up_alchemicalformulae_twoheads: Two Heads
    up_alchemicalformulae_hypnoticeyes: Hypnotic Eyes
    up_alchemicalformulae_hawkeyes: Hawk Eyes
    up_alchemicalformulae_startlingspeed: Startling Speed
    up_alchemicalformulae_sealofsolomon: Seal of Solomon
    up_alchemicalformulae_gargantuansize: Gargantuan Size
    up_alchemicalformulae_regenerativetissue: Regenerative Tissue
    up_secrets_medicine: Medicine
    up_secrets_cartographyandgeography: Cartography and Geography
    up_secrets_secretsoftakwin: Secrets of Takwin
    up_secrets_chemistryandalchemy: Chemistry and Alchemy
    up_secrets_philosophypoetrytheology: Philosophy Poetry and Theology
    up_trenchdog_fireteam: Loyal Dog
    up_heretictrooper_hereticlegionnaire: Heretic Legionnaire
    up_heretictrooper_hereticlegionnaire_ranged: Ranged Legionnaire
    up_heretictrooper_hereticlegionnaire_Melee: Melee Legionnaire
    up_trenchghost_sarcophagusmine: Sarcophagus Mine
    up_resurrection: Martyr Penitent Ressurection
    up_plagueknightcompanionofthefly_base: Knight Companion of the Fly
    up_plagueknightcompanionofthefly_ranged: Ranged Knight
    up_plagueknightcompanionofthefly_melee: Melee Knight
    up_plagueknightalmoner: Plague Almoner
    up_plagueknightrottencross: Knight of the Rotten Cross
    up_plagueknightrankofbutcher: Knightly Rank of Butchery
    up_plagueknightrankbutcherking: Butcher King
    up_plagueknightrankofthefeast: Knightly Rank of the Feast
    up_plagueknightrankofferocity: Knight of Twin Cleavers
    up_goetic_burninginferno: Burning Inferno
    up_goetic_slavemaster: Slavemaster
    up_goetic_wrath_chargeofhatred: Charge of Hatred
    up_goetic_wrath_lessermarkofcain: Lesser Mark of Cain
    up_goetic_wrath_blindrage: Blind Rage
    up_goetic_envy_enviouseyes: Envious Eyes
    up_goetic_envy_covetedposition: Coveted Position
    up_goetic_envy_whatisyoursismine: What Is Yours Is Mine
    up_goetic_lust_forbiddenpleasures: Forbidden Pleasures
    up_goetic_lust_exquisitepain: Exquisite Pain
    up_goetic_lust_callofflesh: Call of Flesh
    up_goetic_pride_prouddefiance: Proud Defiance
    up_goetic_pride_tooproudtofall: Too Proud to Fall
    up_goetic_pride_lightofsamael: Light of Samael
    up_goetic_sloth_morpheanmind: Morphean Mind
    up_goetic_sloth_charmofacedia: Charm of Acedia
    up_goetic_sloth_daemoniummeridianum: Daemonium Meridianum
    up_goetic_gluttony_bellyofthebeast: Belly of the Beast
    up_goetic_gluttony_uncaringgluttony: Uncaring Gluttony
    up_goetic_gluttony_eateroftheflesh: Eater of the Flesh
    up_goetic_greed_bodyofgold: Body of Gold
    up_goetic_greed_blackheart: Black Heart
    up_goetic_greed_universalgreed: Universal Greed
    up_fruit: Eat of the Fruit
    up_gunsblazing: Gunslinger
    up_putrescere_hunger: Feral Hunger
    up_putrescere_miasmaofpestilence: Miasma of Pestilence
    up_putrescere_motherscall: Mother's Call
    up_putrescere_rapturousfeast: Rapturous Feast
    up_putrescere_vilechurning: Vile Churning
    up_putrescere_virulentclot: Virulent Clot
    up_putrescere_vomitus: Vomitus
    up_putrescere_weepingbuboes: Weeping Buboes
    sk_patronskill_end: Patron Skill
    sk_gures: Güreş
    sk_sultanfavour: Sultan's Favour
    sk_skillandexpertise: Skill & Expertise
    sk_armourandequipmentprocurement: Armour & Equipment Procurement
    pt_orderofthefly: The Order of the Fly
    pt_antipopeofavignon: The Antipope of Avignon
    el_stashofdrugsanderotica: Stash of Drugs & Erotica
    el_highrankingcaptain: High-Ranking Captive
    el_jabireanalchemicalbooks: Jabirean Alchemical Book
    fc_trenchpilgrim: Trench Pilgrims
    fc_hereticlegion: Heretic Legions
    fidaiofalamut: Fidai of Alamut - The Cabal of Assassins
    warpilgimageofsaintmethodius: War Pilgrimage of Saint Methodius
    stortruppenofthefreestateofprussia: Stoßtruppen of the Free State of Prussia
    expeditionaryforcedofabyssinia: Expeditionary Forces of Abyssinia
    redbrigade: The Red Brigade
