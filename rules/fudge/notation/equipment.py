"""Weapons, armour, shields and whatever else is carried."""

import re

from rules.core.errors import NotUnderstood, Refused, quote
from rules.core.names import clean_name, fold
from rules.core.notation import Clause, Kind, refuse_near_miss
from rules.fudge import topics, traits
from rules.fudge.gear import (
    ARMOR_NAMES,
    WEAPON_NAMES,
    Armor,
    Weapon,
    armor_named,
    family_of,
    listed_as,
    weapon_named,
)
from rules.fudge.notation.draft import Draft, next_is, putting, sees_suffix
from rules.fudge.sheet import Character, Ship
from rules.fudge.tables import SHIELDS, WEAPON_BONUS, damage_bonus

SHIELD_NAMES = {**{name: name for name in SHIELDS}, "shield": "medium shield"}

_DICE = re.compile(r"(?P<count>[0-9]{1,3})d(?P<sides>[0-9]{1,3})(?P<plus>[+-][0-9]{1,3})?")
_SHOTS = re.compile(r"x ?(?P<shots>[0-9]{1,6})")
_ARMOR_WORDS = re.compile(r"(mail|armou?r|shirt|jerkin|plate|hauberk|vest)$")
_RANGES = {"thrown": True, "missile": True, "ranged": True, "melee weapon": False}
_ADVICE = {
    **dict.fromkeys(("arrows", "bolts", "bullets"), "To have shots counted, give them to the weapon: bow x20"),
    **dict.fromkeys(SHIELD_NAMES, "A monster blocks with its Defense."),
}


def looks_like_weapon(name: str) -> bool:
    """By its last word, or the last before "of": a silver dagger and a mace of ruin are, and a lock pick is not."""
    last = "".join(fold(name).partition(" of ")[0].split()[-1:])
    return bool(listed_as(name) or (last not in ("pick", "boot", "rainbow") and family_of(last)))


def _from_name(name: str) -> tuple[Weapon, bool]:
    """A new weapon, and whether the book gives its bonus."""
    words = name.casefold().partition(" of ")[0].split()
    kind = next(filter(None, (listed_as(" ".join(words[start:])) for start in range(len(words)))), name)
    weapon = weapon_named(name).but(bonus=weapon_named(kind).bonus)
    return weapon, kind in WEAPON_BONUS


def _bracket(weapon: Weapon, text: str) -> Weapon:
    for word in filter(None, map(str.strip, text.split(","))):
        if fold(word) in _RANGES:
            weapon = weapon.but(missile=_RANGES[fold(word)])
        elif fold(word) in ("1h", "2h", "two handed"):
            held = listed_as(f"{weapon.name} {'1h' if fold(word) == '1h' else '2h'}")
            weapon = weapon.but(name=held, bonus=WEAPON_BONUS[held]) if held else weapon
        elif re.search(r"\d", word):
            raise NotUnderstood(f"I can't read {quote(word)} as a skill. Try: rapier 1d6+1 (fencing)")
        else:
            weapon = weapon.but(skill=traits.titled(clean_name(word, "skill")))
    return weapon


def _figure(draft: Draft, weapon: Weapon, text: str, clause: Clause) -> Weapon:
    if shots := _SHOTS.fullmatch(text):
        return weapon.but(shots=int(shots["shots"]))
    dice = _DICE.fullmatch(text)
    if not dice:
        raise NotUnderstood(f"I can't read {quote(text)} in {quote(clause.text)}. Try: halberd 1d10, or bow x20")
    if listed_as(weapon.name) in WEAPON_BONUS:
        name = weapon.name
        draft.notes.append(f"The book lists the {name}, so {text} is not used. To overrule it: {name} bonus 3")
        return weapon
    average = int(dice["count"]) * (int(dice["sides"]) + 1) / 2 + int(dice["plus"] or 0)
    return weapon.but(bonus=damage_bonus(average), odm=None)


def _details(draft: Draft, weapon: Weapon, clause: Clause) -> tuple[Weapon, bool]:
    """The weapon with all that follows its name, and whether any of that gave its damage."""
    given = False
    while True:
        if (bracket := clause.take(Kind.BRACKET)) is not None:
            weapon = _bracket(weapon, bracket)
        elif figure := clause.take(Kind.FIGURE):
            weapon, given = _figure(draft, weapon, figure.lower(), clause), given or "d" in figure.lower()
        elif sees_suffix(clause) and (field := clause.known({word: word for word in ("odm", "bonus", "magic")})):
            current = draft.sheet.odm_with(weapon) - weapon.magic if field == "odm" else getattr(weapon, field)
            current = current if any(weapon.name == old.name for old in draft.sheet.weapons) else 0
            weapon = weapon.but(odm=None) if field == "bonus" else weapon
            weapon, given = weapon.but(**{field: draft.number(clause, current)}), given or field != "magic"
        else:
            return weapon, given


def carried(draft: Draft, name: str) -> Weapon | None:
    kind = listed_as(name)
    same = (
        old for old in draft.sheet.weapons if fold(old.name) == fold(name) or (kind and listed_as(old.name) == kind)
    )
    return next(same, None)


def _only_one_of(draft: Draft, family: str) -> Weapon | None:
    """The broadsword, for `wield sword`."""
    kin = [weapon for weapon in draft.sheet.weapons if family_of(weapon.name) == fold(family)]
    return kin[0] if len(kin) == 1 else None


def read_weapon(draft: Draft, name: str, clause: Clause, *, wield: bool = False) -> None:
    """A new weapon, or a change to one that is carried. Naming one with no change puts it in hand."""
    old = carried(draft, name) or (_only_one_of(draft, name) if wield else None)
    weapon, in_the_book = (old, True) if old else _from_name(name)
    weapon, given = _details(draft, weapon, clause)
    if isinstance(draft.sheet, Ship) and weapon.odm is None:
        raise Refused(f"The GM gives the ODM of a ship's weapon. Try: {name} odm {max(draft.sheet.ddm, 1)}")
    if not (in_the_book or given):
        draft.notes.append(
            f"The book lists no {name}, so it is {weapon.bonus:+} ({topics.OTHER_WEAPONS.cited}). "
            f"To change that, give its AD&D dice: {name} 1d8"
        )
    weapon = weapon.but(missile=True) if isinstance(draft.sheet, Ship) and "ram" not in fold(name).split() else weapon
    weapons = putting(draft.sheet.weapons, weapon, lambda each: each.name)
    in_hand = wield or weapon == old
    if in_hand:
        weapons = (weapon, *(other for other in weapons if other is not weapon))
    details = (
        f"{weapon.bonus:+}" if weapon.odm is None else f"ODM {weapon.odm}",
        f"magic {weapon.magic:+}" if weapon.magic else "",
        weapon.skill,
        "" if weapon.shots is None else f"{weapon.shots} shots",
        "in hand" if in_hand else "",
    )
    draft.write(f"{weapon.name} ({', '.join(filter(None, details))})", weapons=weapons)


def _wear(draft: Draft, armor: Armor) -> None:
    worn = draft.sheet.armor if isinstance(draft.sheet, Character) else None
    if worn and draft.new:
        draft.notes.append(f"Armours do not add up, so the {armor.name} is worn in place of the {worn.name}.")
    draft.write(
        f"{armor.name} ({armor.value:+} DDM)", armor=armor if isinstance(draft.sheet, Character) else armor.value
    )


def _read_armor(draft: Draft, name: str, clause: Clause) -> bool:
    sheet = draft.sheet
    worn = sheet.armor if isinstance(sheet, Character) else None
    bare = fold(name) in ("armor", "armour")
    if bare or (sees_suffix(clause) and clause.word("armor", "armour")):
        value = draft.number(clause, worn.value if worn and bare else 0)
        if value is None:
            raise clause.unclear("chain mail, or armor 3")
        _wear(draft, Armor(name=worn.name if worn and bare else name, value=value))
    elif armor := armor_named(name):
        _wear(draft, armor)
    elif fold(name) in SHIELD_NAMES and isinstance(sheet, Character):
        draft.write(SHIELD_NAMES[fold(name)], shield=SHIELD_NAMES[fold(name)])
    else:
        return False
    return True


def carry(draft: Draft, name: str, clause: Clause) -> None:
    """Gear that no rule looks at, with any count or remark after it."""
    count, remark = clause.take(Kind.FIGURE), clause.take(Kind.BRACKET)
    name = clean_name(" ".join(filter(None, (name, count, remark and f"({remark})"))))
    draft.write(f"{name} (gear)", gear=putting(draft.sheet.gear, name, _uncounted))


def _uncounted(gear: str) -> str:
    """`40 gp` takes the place of `50 gp`."""
    return re.sub(r"^[0-9]+ | x ?[0-9]+$", "", gear)


def read_equipment(draft: Draft, name: str, clause: Clause, *, quoted: bool, known: list[str]) -> None:
    """Whatever is named with no level after it. `known` are the other words that it may be a slip for."""
    if _read_armor(draft, name, clause):
        return
    token = clause.peek()
    has_dice = token is not None and next_is(clause, Kind.FIGURE) and _DICE.fullmatch(token.text.lower())
    if carried(draft, name) or has_dice or sees_suffix(clause) or (looks_like_weapon(name) and not quoted):
        read_weapon(draft, name, clause)
        return
    if not quoted:
        advice = _ADVICE.get(fold(name), "")
        if not advice:
            refuse_near_miss(name, [*WEAPON_NAMES, *ARMOR_NAMES, *SHIELD_NAMES, *known])
        if _ARMOR_WORDS.search(fold(name)):
            advice = f"If it is armour, give its value: {name} armor 2"
        draft.notes.append(f"No rule uses {quote(name)}, so it is listed as gear. {advice}".strip())
    carry(draft, name, clause)
