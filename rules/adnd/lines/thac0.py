"""THAC0."""

import re

from rules.adnd.lines.figures import outside
from rules.adnd.lines.hit_dice import Form, HitDice
from rules.adnd.lines.keyed import ByHitDice
from rules.adnd.lines.margin import Margin
from rules.adnd.statblocks.block import Line

_BEST_BY_HIT_DICE = 5
_BEST_FROM = 15
_WORST = 25
_SURPRISING = 8

_ROLL = r"(?<![0-9+])(?:(?<![0-9])-)?[0-9]{1,2}(?![0-9])"
_KEYED = ByHitDice(_ROLL)
_PLAIN = re.compile(r"-?[0-9]+(?: ?\[[-+]?[0-9]+\])?(?: ?\(?base\)?)?\.?")


def usual_thac0(hd: int) -> int:
    """AD&D's own for a monster: 20 under one die, 19 at 1-2, 17 at 3-4 and so on."""
    return 20 if hd < 1 else max(_BEST_BY_HIT_DICE, 21 - 2 * -(-hd // 2))


def read_thac0(margin: Margin, hit_dice: HitDice | None, form: Form) -> int | None:
    words = margin.words(Line.THAC0)
    if _PLAIN.fullmatch(words) and form.place == 0 and (plain := int(re.findall(_ROLL, words + " 99")[0])) <= _WORST:
        if (
            hit_dice
            and abs(plain - usual_thac0(hit_dice.hd)) >= _SURPRISING
            and (plain > 0 or hit_dice.hd < _BEST_FROM)
        ):
            margin.assume(f"THAC0 {plain} is far from the usual for its Hit Dice, and is taken as written.")
        return plain
    thac0 = _for_these_dice(words, hit_dice, form)
    if thac0 is not None and thac0 <= _WORST:
        margin.assume(f"{margin.quoted(Line.THAC0)} is read as {thac0}.")
    elif hit_dice:
        thac0 = usual_thac0(hit_dice.hd)
        why = (
            f"{margin.quoted(Line.THAC0)} has none for this form."
            if form.place and words
            else margin.lacking(Line.THAC0)
        )
        margin.assume(f"{why} THAC0 is {thac0}, from its Hit Dice.")
    return thac0


def _for_these_dice(words: str, hit_dice: HitDice | None, form: Form) -> int | None:
    if keyed := _KEYED.entries(words):
        value = _KEYED.value_for(keyed, hit_dice.dice if hit_dice else 0)
        return int(value) if value else None if form.of > 1 or len(keyed) > 1 else int(keyed[0][1])
    if stronger := re.match(r"(?:attacks )?as (?:an? )?([0-9]{1,2})[- ]?(?:hd|hit d)", words):
        return usual_thac0(int(stronger[1]))
    if re.match(r"[-+0-9 ]+(?:hd|hit d)|as\b", words):
        return None
    listed = re.findall(_ROLL, outside(words)) or re.findall(_ROLL, words if words.startswith("by") else "")
    if len(listed) == form.of or (listed and form.place == 0):
        return int(listed[form.place])
    return int(listed[-1]) if len(listed) == 2 and form.place == form.of - 1 else None
