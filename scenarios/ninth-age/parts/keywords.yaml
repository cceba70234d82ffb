# The words on cards that have no helper of their own.

keywords:
  fear:
    title: Fear
    text: Enemies in contact have -1 Leadership, and test in each round of combat. If they fail, their Weapon Skill is 1 for that round.
  immune-to-psychology:
    title: Immune to Psychology
    text: If half its models or more have this, the unit passes Panic tests, ignores Fear and cannot choose to Flee.
  quick-to-fire: {title: Quick to Fire, text: It does not have the usual -1 to hit for shooting after a move.}
  scout:
    title: Scout
    aka: [Scouts]
    text: It is placed after both armies, over 18" from enemies, or 12" in a forest, ruins, a field or water.
  ambush:
    title: Ambush
    text: From the second game turn it arrives on a 3+, as Remaining Moves begin. If it never arrives, it counts as destroyed.
  general:
    title: General
    aka: [Inspiring Presence]
    text: Unless the General is fleeing, units within 12" may use its Leadership. A Large Target reaches 18".
  battle-standard:
    title: Battle Standard
    aka: [Hold Your Ground]
    text: Unless its bearer is fleeing, units within 12" may re-roll failed Leadership tests. A Large Target reaches 18".
  armour:
    title: Armour
    aka: [Shield, Barding]
    text: Light armour counts 1, heavy 2 and plate 3. A shield and barding count 1 each. Take the total from 7 for the save.
  armour-piercing: {title: Armour Piercing, text: The target's armour save is worse by the number in brackets.}
