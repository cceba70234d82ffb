# What a warband and its warriors have.
tags:
  hero: {title: hero, aka: [heroes, elite, герой, герои]}
  leader: {title: leader, aka: [лидер, предводитель], grants: [hero]}
  hired-sword: {title: hired sword, aka: [hired swords, наёмный меч, наёмные мечи]}
  large: {title: large, aka: [большой, крупный]}
  animal: {title: gains no experience, aka: [no experience, животное, без опыта]}
  old-wound: {title: old wound, aka: [old battle wound, старая рана]}

roster:
  single-models: yes
  groups: yes
  marks: [hero, leader, hired-sword, large]
  most: {hero: 6}
  currencies:
    gold: {title: gold, start: 500, aka: [gc, gold crowns, crowns, золотые кроны, кроны, крон, зк]}
    shards: {title: wyrdstone, aka: [wyrdstone shards, осколки, варп-камень]}
  counters:
    experience: {title: Experience, short: XP}
    missed-games: {title: Games to miss, benches: yes}
  profile:
    M: {title: Movement, aka: [Move, Д, М]}
    WS: {title: Weapon Skill, aka: [ББ]}
    BS: {title: Ballistic Skill, aka: [ДБ]}
    S: {title: Strength, aka: [С]}
    T: {title: Toughness, aka: [Т]}
    W: {title: Wounds, aka: [Р]}
    I: {title: Initiative, aka: [И]}
    A: {title: Attacks, aka: [А]}
    Ld: {title: Leadership, aka: [Лд]}
  details: {faction: faction}
  holdings:
    finds: {title: Finds, remind: yes}
    grudges: {title: Grudges, remind: yes}
  figures:
    rating:
      title: Rating
      value: "sum((20 if has(m, 'large') or mentions(m.type or m.name, tables.large) else 5) + m.experience for m in models)"

tables:
  # A warrior whose type mentions one of these needs no tag.
  large: [Ogre, Крысоогр, Огр-телохранитель]
  # For languages in which the word changes with the number. The ledger knows wyrdstone by its id.
  sums: [{title: "gold {amount}"}, {title: "wyrdstone {amount}"}, {title: "shards {amount}"}]

traits:
  old-battle-wound: {kind: injury, title: Old Battle Wound, text: "Before each battle he rolls a D6, and misses it on a 1."}
