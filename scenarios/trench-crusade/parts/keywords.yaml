# The words on cards. The spellings under `aka` are those of army builders and older editions.

keywords:
  dice:
    title: DICE
    aka: [D to Hit, DICE to Hit, КУБ, КУБА]
    text: Each +DICE adds a die to a Success Roll, of which the best two count. Each -DICE adds one too, and the worst two count. They cancel each other out.
  injury-dice:
    title: INJURY DICE
    aka: [D to Injure, D to Injury, DICE to Injure, DICE to Injury, КУБ РАНЕНИЯ, КУБА РАНЕНИЯ]
    text: Each +INJURY DICE adds a die to the Injury Roll, and the best count. With -INJURY DICE the worst count. They cancel each other out.
  injury-modifier:
    title: INJURY MODIFIER
    aka: [to Injure, to Injury, to Injury Rolls, К РАНЕНИЮ]
    text: The number is added to the total of the Injury Roll. Armour and other modifiers together take off 3 at most.
  assault: {title: ASSAULT, text: A model may Shoot with this weapon in an activation in which it also Charges or Fights.}
  critical: {title: CRITICAL, text: "A 12 to hit gives +2 INJURY DICE, where other weapons get +1."}
  deadly: {title: DEADLY, text: "The Injury Roll adds up three dice, or four in a Bloodbath."}
  heavy: {title: HEAVY, text: A model that carries it rolls no die for its charge distance.}
  risky: {title: RISKY, text: "If the Success Roll fails, the model's activation ends."}
  fire: {title: FIRE, text: &extra-marker "A model that is hit gains 1 more blood marker, even if the Injury Roll has no effect."}
  gas: {title: GAS, text: *extra-marker}
  shrapnel: {title: SHRAPNEL, text: *extra-marker}
  infection-markers:
    title: INFECTION MARKERS
    text: The target gains infection markers where it would gain blood. They are spent like blood markers, and a model that has any gains one more as it activates.
  ignore-armour:
    title: IGNORE ARMOUR
    aka: [Ignores Armour, Ignore Armor, Ignores Armor, ИГНОРИРОВАНИЕ БРОНИ]
    text: Armour and shields are left out of the Injury Roll, unless they are IMPERVIOUS.
  ignore-cover: {title: IGNORE COVER, aka: [Ignores Cover], text: The target's cover does not give -1 DICE.}
  ignore-long-range: {title: IGNORE LONG RANGE, aka: [Ignores Long Range], text: Shooting at over half range does not give -1 DICE.}
  impervious: {title: IMPERVIOUS, text: This armour counts even against IGNORE ARMOUR.}
  consumable: {title: CONSUMABLE, text: "Once it has been used in a game, it is struck off the roster."}
  elite: {title: ELITE, text: "It gains experience and skills. After going Out of Action it rolls D66 for trauma, and its third scar retires it."}
  leader: {title: LEADER, text: "While it is on the table and not Down, its warband has +1 DICE for morale."}
  tough: {title: TOUGH, text: "The first time that it would go Out of Action, it is Down instead."}
  golem: {title: GOLEM, text: "Only a Bloodbath puts it Out of Action; otherwise it is Down. GAS gives it no marker, and its owner cannot remove its blood markers."}
  fear: {title: FEAR, text: Melee attacks on this model have -1 DICE.}
  negate-fear: {title: NEGATE FEAR, text: It has no penalty for attacking a model that causes FEAR.}
  negate-fire: {title: NEGATE FIRE, text: FIRE gives it no extra blood marker.}
  negate-gas: {title: NEGATE GAS, text: GAS gives it no extra blood marker.}
  negate-shrapnel: {title: NEGATE SHRAPNEL, text: SHRAPNEL gives it no extra blood marker.}
  negate-mined: {title: NEGATE MINED, text: It sets off no mines.}
