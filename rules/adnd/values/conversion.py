"""The tables that `/convert value` offers, and which way a value is to go."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.adnd.ships.conversion import MATERIAL_NAMES
from rules.adnd.statblocks.markup import plain_characters
from rules.adnd.values import to_adnd, to_fudge
from rules.core.errors import NotUnderstood, quote
from rules.core.names import find, fold
from rules.core.report import Report, listed
from rules.fudge.ladder import read_level

LONGEST_VALUE = 100


@dataclass(frozen=True, slots=True)
class Table:
    key: str
    title: str
    section: str
    forth: Callable[[str], Report | None]
    back: Callable[[int], Report | None] | None
    examples: tuple[str, ...]
    other_keys: tuple[str, ...] = ()
    in_levels: bool = True
    """Whether it gives a word of the ladder. The rest give plain numbers."""

    @property
    def label(self) -> str:
        return f"{self.key}: {self.title}"


# fmt: off
TABLES = (
    Table("ability", "Ability score", "6.1.1.1", to_fudge.ability, to_adnd.ability, ("16", "18/76", "18/00", "Great"),
          ("attribute", "stat", "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")),
    Table("level", "Level to skill", "6.1.1.2", to_fudge.level, to_adnd.level, ("5", "Great"), ("skill", "lvl")),
    Table("thac0", "THAC0 to skill", "6.1.1.2", to_fudge.thac0, to_adnd.thac0, ("16", "Great"), ("thaco", "to hit")),
    Table("poison", "Poison save to Toxin Tolerance", "6.1.1.3", to_fudge.poison, to_adnd.poison,
          ("cleric 10", "F4/MU4", "Good"), ("toxin", "toxin tolerance", "poison save")),
    Table("spell", "Spell save to Reté", "6.1.1.3", to_fudge.spell, to_adnd.spell, ("mage 7", "F4/MU4", "Good"),
          ("rete", "magic", "magic resistance", "spell save", "spells")),
    Table("ate", "A save's number to Até", "6.3.2.5", to_fudge.anti_magic, to_adnd.anti_magic, ("12", "Good"),
          ("anti magic",)),
    Table("percent", "Percentage", "6.1.1.4", to_fudge.percent, to_adnd.percent, ("45%", "Good"),
          ("percentile", "percentage", "%", "d100")),
    Table("d20-higher", "So much or higher on d20", "6.1.1.4", to_fudge.d20_higher, to_adnd.d20_higher, ("15", "Good")),
    Table("d20-lower", "So much or lower on d20", "6.1.1.4", to_fudge.d20_lower, to_adnd.d20_lower, ("15", "Good"),
          ("proficiency",)),
    Table("damage", "Damage dice or a weapon", "6.1.1.5", to_fudge.damage, to_adnd.damage,
          ("1d8", "2-12", "4.5", "dagger", "bonus +3"), ("dmg", "weapon", "odm"), in_levels=False),
    Table("bonus", "Bonus to hit or to save", "6.1.1.6", to_fudge.bonus, to_adnd.bonus, ("+3", "-4", "fudge +1"),
          ("modifier", "penalty"), in_levels=False),
    Table("shock", "System Shock", "6.1.1.6", to_fudge.shock, None, ("85%",), ("system shock",)),
    Table("ac", "Armor Class or armour", "6.3.2.14", to_fudge.armor_class, to_adnd.armor_class,
          ("5", "-2", "chain mail", "value 3"), ("armor", "armour", "armor class", "armour class"), in_levels=False),
    Table("mc", "A ship's Maneuverability Class", "6.1.1.7", to_fudge.maneuverability, to_adnd.maneuverability,
          ("C", "Good"), ("maneuverability", "maneuverability class")),
    Table("tons", "A ship's tonnage", "6.1.1.7", to_fudge.tons, to_adnd.tons, ("60", "volume 27", "target -1"),
          ("tonnage", "volume", "target"), in_levels=False),
    Table("material", "A ship's hull material", "6.1.1.7", to_fudge.material, to_adnd.material, MATERIAL_NAMES,
          ("hull", "density"), in_levels=False),
    Table("ar", "A ship's Armor Rating", "6.1.1.7", to_fudge.armor_rating, to_adnd.armor_rating, ("6", "line 2"),
          ("armor rating", "armour rating"), in_levels=False),
)
# fmt: on

_BY_KEY = {fold(key): table for table in TABLES for key in (table.key, table.label, table.title, *table.other_keys)}
_FUDGE_NUMBER = re.compile(r"(?:fudge|(?:base )?bonus|(?:armou?r )?value|volume|target|line):? ?([+-]?[0-9]{1,2})")


def table_named(text: str) -> Table:
    keys = [table.key for table in TABLES]
    return _BY_KEY.get(fold(text)) or _BY_KEY[fold(find(text, keys, "table", hint=f"Try {listed(keys, 'or')}."))]


def _fudge_side(table: Table, text: str, *, back: bool) -> int | None:
    """The FUDGE level or number that the text gives. A plain number is AD&D's unless `back` says otherwise."""
    named = _FUDGE_NUMBER.fullmatch(text)
    if named and not (table.key == "bonus" and text.startswith("bonus")):
        return int(named[1])
    is_word = text[:1].isalpha()
    if back or (is_word and table.in_levels) or (table.key == "damage" and text.startswith(("+", "-"))):
        return None if is_word and not table.in_levels else read_level(text)
    return None


def convert_value(table_name: str, value: str, *, back: bool = False) -> Report:
    """An AD&D value in FUDGE, or a FUDGE one as its AD&D range."""
    table = table_named(table_name)
    text = " ".join(plain_characters(value).casefold().split())
    number = _fudge_side(table, text, back=back) if table.back else None
    if table.back and number is not None:
        report = table.back(number)
        if report is None:
            raise NotUnderstood(f"{quote(value)} is off the {table.key} table: no AD&D value converts to it.")
    else:
        report = None if len(text) > LONGEST_VALUE or (back and table.back) else table.forth(text)
    if report is None:
        raise NotUnderstood(
            f"I can't read {quote(value)} for the {table.key} table. Try {listed(table.examples, 'or')}."
        )
    return replace(report, working=(f"FADAD §{table.section}", *report.working))
