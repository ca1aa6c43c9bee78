"""What an item with no label of its own puts on the record, by the list that it stands in."""

import re

from rules.adnd.characters import labels
from rules.adnd.characters.gear import (
    OTHER_FIGURES,
    WEAPON,
    Found,
    describe_armor,
    describe_weapon,
    details_end,
    find_gear,
    is_gear,
)
from rules.adnd.characters.labels import Part
from rules.adnd.characters.proficiencies import read_proficiencies
from rules.adnd.characters.record import Arm, Record, capitalized, trimmed
from rules.adnd.characters.words import END, pattern

_NOTHING = pattern(r"none|nil|n/a|no")
_OWN_NAME = pattern(
    r"(?:(?P<before>\+[1-9]) )?(?P<name>[^\W\d][^\d():+]{1,59}?)(?: ?(?P<after>\+[1-9])(?!\w))?(?= ?[\d(:]| d\d|$)"
)
_NAME_ENDS = pattern(r"(?:[ ,:-]+(?:is|an?|the)\b)+[ ,:-]*$")
_NO_WEAPON = pattern(r"\b(?:style|speed|range|rof|vs|versus|against|to hit|damage|dmg|when|if)\b")
_PERCENTAGE = pattern(r"[^\W\d][^\d:]{2,30}:? [0-9]{1,3}%")
_BEGINS_WITH_WEAPON = pattern(rf"{WEAPON}s?{END}(?! ?making)")
_SENTENCE = 4
"""With this many other words round it, a weapon may be only a mention."""


def read_item(item: str, part: Part, record: Record, *, first: bool) -> None:
    if _NOTHING.fullmatch(trimmed(item)):
        return
    if part is Part.NAME or (first and not (is_gear(item) and re.search(r"[\d ]", item.strip()))):
        _name(item, record)
    elif part in (Part.WEAPON_SKILLS, Part.SPECIALTIES):
        _weapon_skills(find_gear(item, record), record, specialized=part is Part.SPECIALTIES)
    elif part is Part.SKILLS or (record.thieving and part is Part.LOOSE and _PERCENTAGE.fullmatch(item.strip())):
        _skills(item, record)
    else:
        _belongings(item, part, record)


def _name(item: str, record: Record) -> None:
    name = trimmed(_NAME_ENDS.sub("", item.strip()[:200]) + item.strip()[200:]).strip('"')
    if record.name or not re.search(r"[^\W\d]", name):
        record.skip(item)
    else:
        record.name = name


def _weapon_skills(found: Found, record: Record, *, specialized: bool) -> None:
    for weapon in found.weapons:
        weapon.specialized |= specialized
        record.weapon_skills.append(weapon)
    for other in (*found.armors, *found.shields, *found.wards):
        record.skip(other.name, "it is among the weapon proficiencies, and is no weapon")
    for rest in found.rest:
        if not found and (own := _own_weapon(rest, record)):
            own.specialized |= specialized
            record.weapon_skills.append(own)
        else:
            record.skip(rest)


def _skills(item: str, record: Record) -> None:
    """A list headed only `Proficiencies` may mix weapons with the rest."""
    if _BEGINS_WITH_WEAPON.match(item):
        found = find_gear(item, record)
        others, found.rest = found.rest, []
        _weapon_skills(found, record, specialized=False)
        for other in others:
            read_proficiencies(other, record)
    else:
        read_proficiencies(item, record)


def _own_weapon(item: str, record: Record) -> Arm | None:
    """A weapon that we have no name for, in a list that holds only weapons."""
    named = _OWN_NAME.match(item)
    if not named or labels.BELONGING.search(item) or _NO_WEAPON.search(named["name"]):
        return None
    name = capitalized(trimmed(named["name"]))
    weapon = Arm(name, name.casefold(), int(named["before"] or named["after"] or 0))
    end = details_end(item, named.end())
    describe_weapon(weapon, item[named.end() : end], record)
    record.skip(item[end:])
    return weapon


def _belongings(item: str, part: Part, record: Record) -> None:
    found = find_gear(item, record)
    found.give(record)
    if found and part is Part.LOOSE and sum(len(rest.split()) for rest in found.rest) >= _SENTENCE:
        record.doubts.append(f"The weapons or armour in “{trimmed(item)}” are taken to be the character's own.")
    for rest in found.rest:
        named = None if found else _OWN_NAME.match(rest)
        if named and part is Part.WEAPONS and (weapon := _own_weapon(rest, record)):
            record.weapons.append(weapon)
        elif named and part is Part.ARMOR and not labels.BELONGING.search(rest):
            plus = int(named["before"] or named["after"] or 0)
            record.armors.append(describe_armor(capitalized(named["name"]), "", plus, rest[named.end() :], record))
        elif labels.BELONGING.search(rest) or (part is Part.GEAR and re.match(r"(?!\+)[^:]*[^\W\d]{2}", rest)):
            record.gear.append(rest)
        elif part is Part.WEAPONS and not re.search(r"[^\W\d]", rest):
            record.skip(rest, OTHER_FIGURES)
        else:
            record.skip(rest)
