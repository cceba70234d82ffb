"""Mordheim's campaign rules as a player with a pencil applies them. Nothing here reads the product's numbers.

It throws its own dice, and tells them to a `table`, which checks that the app asks for just those.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

HUMAN = {"M": 4, "WS": 6, "BS": 6, "S": 4, "T": 4, "W": 3, "I": 6, "A": 4, "Ld": 9}
RAISED = {
    "M": "+1 Movement",
    "WS": "+1 Weapon Skill",
    "BS": "+1 Ballistic Skill",
    "S": "+1 Strength",
    "T": "+1 Toughness",
    "W": "+1 Wound",
    "I": "+1 Initiative",
    "A": "+1 Attack",
    "Ld": "+1 Leadership",
}
HERO_STEPS = (2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90)
GROUP_STEPS = (2, 5, 9, 14)
LOSSES = {
    22: ("Leg Wound", "M"),
    26: ("Chest Wound", "T"),
    33: ("Nervous Condition", "I"),
    34: ("Hand Injury", "WS"),
}
MARKS = {32: "Old Battle Wound", 62: "Hardened", 63: "Hardened", 64: "Horrible Scars"}
HATREDS = ["the one who felled him"] * 3 + [
    "the enemy leader",
    "the enemy warband",
    "all warbands of that type",
]
SKILLS = {
    "speed": ["Leap", "Sprint", "Acrobat", "Dodge", "Jump Up"],
    "strength": ["Mighty Blow", "Resilient", "Strongman", "Fearsome"],
}
PRICES = {
    3: (45, 60, 75, 90, 110, 120, 145, 155),
    6: (40, 55, 70, 80, 100, 110, 130, 140),
    9: (35, 50, 65, 70, 90, 100, 120, 130),
    12: (30, 45, 60, 65, 80, 90, 110, 120),
    15: (30, 40, 55, 60, 70, 80, 100, 110),
    99: (25, 35, 50, 55, 65, 70, 90, 100),
}
# The places that only give gold, by their equal dice: how many D6, times what. Other sets are thrown again.
LOOT = {(6, 6): (1, 1), (5, 5, 5): (2, 1), (2, 2, 2, 2): (3, 1), (3, 3, 3, 3): (3, 1), (1,) * 5: (1, 10)}


@dataclass(eq=False)
class Warrior:
    name: str
    profile: dict
    xp: int = 0
    group: str = ""
    hero: bool = False
    leader: bool = False
    large: bool = False
    learns: bool = True
    cost: int = 0
    kit: list = field(default_factory=list)
    skills: list = field(default_factory=list)
    injuries: list = field(default_factory=list)
    misses: int = 0
    # Of the last battle.
    played: bool = False
    fell: bool = False
    kills: int = 0
    shards: int = 0


@dataclass
class Band:
    name: str
    warriors: list
    gold: int
    shards: int = 0
    arsenal: list = field(default_factory=list)
    directions: bool = False

    @property
    def rating(self):
        return sum((20 if each.large else 5) + each.xp for each in self.warriors)

    @property
    def heroes(self):
        return [each for each in self.warriors if each.hero]

    @property
    def groups(self):
        names = dict.fromkeys(each.group for each in self.warriors if not each.hero)
        return [[each for each in self.warriors if each.group == name] for name in names]


class Aftermath:
    def __init__(self, table, band, enemy, rng, seen):
        """`seen` counts the rules that came up."""
        self.table, self.band, self.enemy, self.rng, self.seen = table, band, enemy, rng, seen

    def roll(self, id, dice=1, sides=6):
        faces = [self.rng.randint(1, sides) for _die in range(dice)]
        self.table.say(id, faces)
        return 10 * faces[0] + faces[1] if id == "injury" else sum(faces)

    def one_of(self, id, labels):
        label = self.rng.choice(labels)
        if len(labels) > 1:
            self.table.name(id, label)
        return label

    def play(self, won, rating_gap):
        band = self.band
        before = {each: each.xp for each in band.warriors}
        for each in band.warriors:
            each.misses = max(0, each.misses - 1)
        self.table.name("fell", *(each.name for each in band.warriors if each.fell))
        if not band.heroes:
            self.table.say("heroes", [])
        for each in [each for each in band.warriors if each.fell and not each.hero]:
            if self.roll("survival") <= 2:
                self.lose(each)
        for hero in [each for each in band.heroes if each.fell]:
            self.injure(hero)
        self.gain_experience(won, sum(rating_gap >= least for least in (51, 76, 101, 151, 301)))
        if band.heroes and not any(each.leader for each in band.heroes):
            heir = max(band.heroes, key=lambda each: (each.profile["Ld"], each.xp))
            if len(band.heroes) > 1:
                self.table.say("leader", self.table.prompt.default)
            heir.leader = True
            self.seen["new leader"] += 1
        self.advance(before)
        self.explore(won)
        self.sell()
        self.recruit()
        self.table.say("trade", "done").say("confirm-result", True)

    def lose(self, warrior):
        self.band.warriors.remove(warrior)
        self.seen["dead hero" if warrior.hero else "dead henchman"] += 1

    def injure(self, hero, again=()):
        while (total := self.roll("injury", 2)) in again:
            pass
        if total <= 15:
            self.lose(hero)
        elif total <= 21:
            self.seen["multiple injuries"] += 1
            for _injury in range(self.roll("injury-count")):
                if hero in self.band.warriors:
                    self.injure(hero, [*range(22), 61])
        elif total in LOSSES:
            self.maim(hero, *LOSSES[total])
        elif total in MARKS:
            hero.injuries.append(MARKS[total])
        elif total in (23, 24, 25, 31):
            self.roll_again(hero, total)
        elif total == 35:
            hero.misses += self.roll("games-missed", sides=3)
        elif total == 36:
            hero.kit = []
        elif total == 56:
            hero.injuries.append(f"Hates {HATREDS[self.roll('hatred') - 1]}")
            self.table.say("hated", self.enemy.name)
        else:
            self.meet_fate(hero, total)

    def meet_fate(self, hero, total):
        if total == 61:
            self.table.say("captive", "sell")
            self.enemy.gold += 5 * self.roll("slave-price")
            self.enemy.arsenal += hero.kit
            self.lose(hero)
        elif total == 65:
            self.table.say("pit-fight", True)
            self.band.gold += 50
            hero.xp += 2
        elif total == 66:
            hero.xp += 1

    def roll_again(self, hero, total):
        if total in (23, 25):
            if self.roll("arm" if total == 23 else "leg") == 1:
                hero.injuries.append("Lost Arm" if total == 23 else "Smashed Leg")
            else:
                hero.misses += 1
        elif total == 24:
            hero.injuries.append("Stupidity" if self.roll("madness") <= 3 else "Frenzy")
        elif total == 31 and "Blinded in One Eye" not in hero.injuries:
            self.maim(hero, "Blinded in One Eye", "BS")
        elif total == 31 and self.roll("which-eye") >= 4:
            self.band.arsenal += hero.kit
            self.lose(hero)

    def maim(self, hero, injury, characteristic):
        hero.injuries.append(injury)
        hero.profile[characteristic] = max(0, hero.profile[characteristic] - 1)
        self.seen["lower characteristic"] += 1

    def gain_experience(self, won, bonus):
        self.seen["underdog"] += bonus > 0
        for hero in (each for each in self.band.heroes if each.played):
            hero.xp += 1 + bonus + hero.kills + hero.shards + (1 if won and hero.leader else 0)
        for group in (group for group in self.band.groups if group[0].learns):
            for each in group:
                each.xp += 1 + bonus + sum(member.shards for member in group)
        self.band.shards += sum(each.shards for each in self.band.warriors)

    def advance(self, before):
        heroes, groups = self.band.heroes, self.band.groups
        for hero in heroes:
            for _step in (step for step in HERO_STEPS if before[hero] < step <= hero.xp):
                self.advance_hero(hero)
        for group in groups:
            for _step in [step for step in GROUP_STEPS if before[group[0]] < step <= group[0].xp]:
                self.advance_group([each for each in group if not each.hero])

    def advance_hero(self, hero):
        pair = {6: ["S", "A"], 7: ["WS", "BS"], 8: ["I", "Ld"], 9: ["W", "T"]}.get(
            self.roll("hero-advance", 2)
        )
        if pair is None:
            kind, skill = next((k, s) for k, skills in SKILLS.items() for s in skills if s not in hero.skills)
            self.table.say("skill-list", kind).name("skill", skill)
            hero.skills.append(skill)
            self.seen["skill"] += 1
            return
        room = [name for name in HUMAN if hero.profile[name] < HUMAN[name]]
        options = [name for name in pair if name in room] or room
        self.seen["maximum"] += options != pair
        if options == pair and "WS" not in pair:
            hero.profile[pair[self.roll("which-half") > 3]] += 1
        else:
            label = self.one_of("hero-gain", [RAISED[name] for name in options])
            hero.profile[next(name for name in options if RAISED[name] == label)] += 1

    def advance_group(self, group, may_promote=True):
        while group:
            total, first = self.roll("group-advance", 2), group[0]
            if total >= 10 and may_promote and len(self.band.heroes) < 6:
                name = self.one_of("talented", [each.name for each in group])
                lad = next(each for each in group if each.name == name)
                lad.hero, lad.group = True, ""
                self.seen["promotion"] += 1
                self.advance_hero(lad)
                return self.advance_group([each for each in group if each is not lad], may_promote=False)
            rolled = (
                ["I"]
                if total <= 4
                else {5: ["S"], 6: ["WS", "BS"], 7: ["WS", "BS"], 8: ["A"], 9: ["Ld"]}.get(total, [])
            )
            options = {
                RAISED[n]: n for n in rolled if RAISED[n] not in first.skills and first.profile[n] < HUMAN[n]
            }
            if options:
                label = self.one_of("group-gain", list(options))
                for each in group:
                    each.profile[options[label]] += 1
                    each.skills.append(label)
                self.seen["group advance"] += 1
                return None
        return None

    def explore(self, won):
        band = self.band
        searchers = [each for each in band.heroes if each.played and not each.fell]
        if not (allowed := len(searchers) + won):
            return
        while True:
            faces = [self.rng.randint(1, 6) for _die in range(allowed + band.directions)]
            kept = sorted(faces)[-min(6, allowed) :]
            count, face = max((count, face) for face, count in Counter(kept).items())
            if count == 1 or ((place := (face,) * count) in (*LOOT, (1, 1), (4, 4)) and searchers):
                break
        self.table.say("search", faces)
        if len(faces) > len(kept):
            self.table.say("discarded", self.table.prompt.default)
        band.shards += sum(sum(kept) >= least for least in (1, 6, 12, 18, 25, 31, 36))
        band.directions = False
        if count > 1:
            self.visit(place, searchers)

    def visit(self, place, searchers):
        self.seen["place"] += 1
        if place in LOOT:
            self.band.gold += self.roll("gold-found", LOOT[place][0]) * LOOT[place][1]
        elif place == (4, 4):
            self.table.say("straggler", "question")
            self.band.directions = True
        else:
            name = self.one_of("diver", [each.name for each in searchers])
            diver = next(each for each in searchers if each.name == name)
            if self.roll("well-test") <= min(5, diver.profile["T"]):
                self.band.shards += 1
            else:
                diver.misses += 1

    def sell(self):
        band = self.band
        if band.shards:
            sold = self.rng.randint(1, min(8, band.shards))
            self.table.say("shards-sold", sold)
            band.gold += next(prices for most, prices in PRICES.items() if len(band.warriors) <= most)[
                sold - 1
            ]
            band.shards -= sold

    def recruit(self):
        """Fill up the first group that is short, if a veteran will join and the gold is there."""
        short = [group for group in self.band.groups if len(group) < 3 and not group[0].large]
        if not short or self.band.gold < (price := short[0][0].cost + 2 * short[0][0].xp):
            return
        comrade = short[0][0]
        self.table.say("trade", "reinforce").name("comrade", comrade.group)
        if comrade.xp and self.roll("veterans", 2) < comrade.xp:
            return
        self.table.say("henchman-price", self.table.prompt.default)
        newcomer = deepcopy(comrade)
        newcomer.name, newcomer.played = "", False
        self.band.warriors.append(newcomer)
        self.band.gold -= price
        self.seen["recruit"] += 1
