"""The demo's players and their warbands, all invented. They are translated as the season is played."""

from collections.abc import Collection
from dataclasses import dataclass

from tracker.i18n import N_, translate

HEADER = "name,type,ducats,tags,kit\n"


@dataclass(frozen=True)
class Member:
    warband: str
    faction: str
    models: str
    """Rows of a roster in CSV, under `HEADER`."""
    spare_names: str
    """For its recruits, with commas between them."""

    @property
    def recruit(self) -> str:
        """The type that the warband hires when it has the ducats: that of its last model."""
        return translate(self.models).splitlines()[-1].split(",")[1]


def profile_of(tags: Collection[str]) -> dict[str, str]:
    dice, armour = ("+2", "-1") if "elite" in tags else ("+0", "0")
    return {"Movement": '6"', "Ranged": dice, "Melee": dice, "Armour": armour}


MEMBERS = {
    N_("Anna"): Member(
        N_("The Ashen Choir"),
        "Trench Pilgrims",
        N_("""Mother Ilse,War Prophet,135,elite;leader,Warcross;Pistol
        Brother Odo,Castigator,95,elite,Great hammer
        Tall Simeon,Communicant,120,elite,Flail
        Sister Wren,Stigmatic Nun,70,,Sword;Pistol
        Barnaby,Trench Pilgrim,45,,Rifle
        Cuthbert,Trench Pilgrim,45,,Rifle
        Dorcas,Trench Pilgrim,45,,Shotgun
        Ephraim,Trench Pilgrim,40,,Musket
        Fulk,Trench Pilgrim,40,,Musket
        Gerda,Trench Pilgrim,40,,Club"""),
        N_("Hob, Isolde, Jory, Kit, Lambert, Maud, Ned, Osyth, Piers, Rhoda"),
    ),
    N_("Boris"): Member(
        N_("The Ninth Sappers"),
        "New Antioch",
        N_("""Lt Varga,Lieutenant,125,elite;leader,Sword;Pistol
        Father Emil,Trench Cleric,95,elite,Shotgun
        Old Kasimir,Sniper Priest,90,elite,Sniper rifle
        Sgt Novak,Combat Engineer,110,,Satchel charge
        Pvt Adler,Yeoman,55,,Rifle;Bayonet
        Pvt Brandt,Yeoman,55,,Rifle;Bayonet
        Pvt Cerny,Yeoman,55,,Rifle
        Pvt Dusek,Yeoman,55,,Grenades"""),
        N_("Pvt Eder, Pvt Falk, Pvt Gross, Pvt Holub, Pvt Imre, Pvt Janik, Pvt Kral, Pvt Lenz"),
    ),
    N_("Clara"): Member(
        N_("The Brass Lantern"),
        "Iron Sultanate",
        N_("""Kemal Bey,Yüzbaşı,130,elite;leader,Sword;Jezzail
        Safiye,Jabirean Alchemist,110,elite,Gas grenades
        The Quiet One,Assassin,115,elite,Dagger
        Orhan,Janissary,90,,Halberd
        Aslan,Azeb,45,,Jezzail
        Baran,Azeb,45,,Jezzail
        Cem,Azeb,45,,Jezzail
        Demir,Azeb,45,,Shield;Axe
        Emre,Azeb,45,,Shield;Axe"""),
        N_("Ferit, Galip, Hakan, Ilyas, Kaya, Levent, Murat, Nuri, Ozan, Polat"),
    ),
    N_("Dmitri"): Member(
        N_("The Cinder Host"),
        "Heretic Legions",
        N_("""Vexis,Heretic Priest,140,elite;leader,Hellblade
        The Moth,Death Commando,125,elite,Claws
        Grimbold,Anointed,150,,Flamethrower
        Ash,Heretic Trooper,50,,Rifle
        Brand,Heretic Trooper,50,,Rifle
        Char,Heretic Trooper,50,,Shotgun
        Dross,Heretic Trooper,50,,Shotgun
        Ember,Heretic Trooper,45,,Axe"""),
        N_("Flint, Grate, Husk, Kiln, Lye, Pitch, Rust, Slag, Soot, Tar"),
    ),
}
