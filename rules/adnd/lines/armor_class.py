"""Armor Class."""

import re

from rules.adnd.characters.handbook import ARMOR_CLASS
from rules.adnd.lines.figures import outside
from rules.adnd.lines.hit_dice import Form
from rules.adnd.lines.margin import Margin
from rules.adnd.statblocks.block import Line

WORST = 10
_RISING_FROM = 20
_UNARMORED_IN_ACKS = 9

_SIMPLE = re.compile(r"-?(?:[0-9]|10)")
_FIGURE = re.compile(r"(?<![0-9+.d])(?<!\+ )(?:(?<![0-9])- ?)?[0-9]{1,2}(?![0-9%']|d[0-9])")
_BOTH_WAYS = re.compile(r"(-?[0-9]{1,2}) ?\[(-?[0-9]{1,2})\]")
_AS_IN_ACCOUNTS = re.compile(r"^(?:\(([0-9]{1,2})\)|([0-9]{1,2})-)$")
_MORALE_AS_A_BONUS = re.compile(r"[-+][0-4]")
_WORN = re.compile(r"(?:as )?([a-z ]+?)(?: ?mail| armou?r)?( ?(?:\+|&|and|with) ?shield)?\.?")
_SUITS = {name.removesuffix(" mail").removesuffix(" armor"): figure for name, figure in ARMOR_CLASS.items()} | {
    "unarmored": WORST,
    "unarmoured": WORST,
}
_PLAIN = re.compile(r"-? ?[0-9]+(?: ?\(?base\)?)?\.?")


def figures_of(words: str) -> list[int]:
    """Each Armor Class on the line. Of `6 [13]` it is the one that falls."""
    words = _BOTH_WAYS.sub(lambda both: str(min(int(both[1]), int(both[2]))), words)
    return [int(figure.replace(" ", "")) for figure in _FIGURE.findall(words)]


def _by_armor(words: str) -> list[int]:
    """`as chain and shield`."""
    worn = _WORN.fullmatch(words)
    return [_SUITS[worn[1]] - bool(worn[2])] if worn and worn[1] in _SUITS else []


def read_armor_class(margin: Margin, form: Form) -> int | None:
    if _SIMPLE.fullmatch(margin.words(Line.ARMOR_CLASS)):
        if _MORALE_AS_A_BONUS.fullmatch(margin.words(Line.MORALE)) and margin.words(Line.SAVES):
            falling = _UNARMORED_IN_ACKS - int(margin.words(Line.ARMOR_CLASS))
            margin.assume(f"Its Morale is a bonus, as in ACKS, where Armor Class rises from 0: it is AD&D's {falling}.")
            return falling
        return int(margin.words(Line.ARMOR_CLASS))
    words = _AS_IN_ACCOUNTS.sub(r"-\1\2", margin.words(Line.ARMOR_CLASS).removeprefix("+"))
    figures = figures_of(words) or _by_armor(words)
    if not figures:
        margin.ask(Line.ARMOR_CLASS, "6 or -2")
        return None
    for_each_form = figures_of(outside(_BOTH_WAYS.sub(r"\1", words)))
    first = for_each_form[form.place] if len(for_each_form) == form.of > 1 else figures[0]
    chosen = margin.choose("armor_class", "Armor Class", {f"AC {figure}": figure for figure in (first, *figures)})
    if not margin.picked("armor_class") and not _PLAIN.fullmatch(_BOTH_WAYS.sub(r"\1", margin.words(Line.ARMOR_CLASS))):
        margin.assume(f"{margin.quoted(Line.ARMOR_CLASS)} is read as {chosen}.")
    if chosen > WORST:
        margin.assume(f"Armor Class {chosen} rises, as in Basic Fantasy: it is AD&D's {_RISING_FROM - chosen}.")
        return _RISING_FROM - chosen
    return chosen
