"""Damage: each attack on the line, and its average."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.adnd.lines.figures import DICE, PER_HIT_DIE, average, inside, outside, parts
from rules.adnd.lines.hit_dice import Form
from rules.adnd.lines.keyed import ByHitDice
from rules.adnd.lines.margin import Margin
from rules.adnd.statblocks.block import Line

BY_WEAPON = "1d8"
# AD&D's damage against a man, for a weapon that is named without its dice.
WEAPON_DICE = {
    r"two-? ?handed sword|great ?sword|halberd": "1d10",
    r"broad ?sword|bastard sword|morning ?star": "2d4",
    r"(?<!light )mace|flail|trident": "1d6+1",
    r"short ?sword|spear|javelin|club|staff|hand ?axe|hatchet|(?:long|short)? ?bow|arrow": "1d6",
    r"dagger|knife|sling|crossbow": "1d4",
    r"(?:long ?)?sword|scimitar|(?:battle ?)?axe": "1d8",
}
_NAMED = {re.compile(rf"\b(?:{names})s?\b"): dice for names, dice in WEAPON_DICE.items()}
_WEAPON = re.compile(
    rf"(?<!breath )\b(?:weapon|wpn|{'|'.join(WEAPON_DICE)}|(?:war ?)?hammer|lance|maul|pike|pole ?arm|whip|pick|sabre"
    r"|cutlass|rapier|glaive|scythe|cudgel|military fork|pitchfork|harpoon|dart)s?\b"
)

NATURAL = "bite|claw|talon|beak|sting|tail|horn|gore|butt|hoo[fv]|fist|slam|kick|touch|tentacle|tusk|pincer|wing"

_BETWEEN = re.compile(
    r"/(?! ?(?:hd|hit di|round|rd|day|turn|level))|[,;&]|\b(?:and/)?or\b|\band\b(?! \S+ (?:fire|cold|heat|acid))"
    rf"|(?:\+|\bplus\b)(?= ?(?:{DICE}|[0-9]+(?: ?x)?) (?:{NATURAL}|hug)| ?(?:by )?weapon)"
)
_OTHER_UNITS = r" ?(?:%|'|\"|ft|feet|years?|yrs|rounds?|rds?|turns?|days?|hours?|levels?|hull|hd\b|th\b)"
_ROLL = re.compile(rf"(?<![0-9a-z+])(?<!\+ )(?:(?<=x)|(?<!-))({DICE})(?![0-9])(?!{_OTHER_UNITS})")
_FLAT = re.compile(rf"(?:[0-9]{{1,2}} ?x ?)?([0-9]{{1,3}})(?![0-9]| ?x ?[0-9]+[-d]|{_OTHER_UNITS}| ?- ?[0-9]|d[0-9])")
_ADDED = re.compile(
    rf"(?:\+|\bplus\b|\band\b) ?({DICE}|[0-9]{{1,3}})(?![0-9])(?! to hit(?! and)| or better|{_OTHER_UNITS})"
    r"( ?(?:per|/) ?(?:hd|hit di[ec]e?)\b)?(?: to \+[0-9]+)?"
)
_LESS = re.compile(r" ?- ?([0-9]{1,2})(?![0-9d])")
_TIMES = re.compile(r"(?<![a-z])x ?([0-9]{1,2})(?![0-9]|[-d][0-9])|(?<![-0-9d+])([0-9]{1,2}) ?x ?(?=[0-9]+[-d])")
_NO_DAMAGE = re.compile(r"or |[0-9]+ (?!x |hp|hit p|point|damage|dmg|plus|or |and )[a-z]|[0-9]+/(?:day|round|turn)")
_HOW_MANY = re.compile(r"^[0-9]+(?: to [0-9]+|-[0-9]+(?= ?x| [a-z]+s\b|$))?(?![-d0-9]) ?(?:x ?)?")
_DRAIN = re.compile(
    r"(?:ages?|aging|drains?)\b|[-0-9d]+ (?:points? of )?(?:str(?:ength)?|con(?:stitution)?|wis(?:dom)?)\b"
)
_MAGICAL = re.compile(r"breath|lightning|spell|gaze|aura|explo")
_FOR_EACH_FORM = re.compile(r",? or |, | / ")
_KEYED = ByHitDice(rf"{DICE}(?:\+[0-9]+)?(?:/{DICE}(?:\+[0-9]+)?){{0,9}}")
_DEEPEST = 3


@dataclass(frozen=True, slots=True)
class Strike:
    """One attack of a damage line."""

    words: str
    average: float
    guessed: str = ""
    """The dice taken for a weapon that has none."""


@dataclass(frozen=True, slots=True)
class Damage:
    line: Line
    """Some layouts give the damage on the line for attacks."""
    taken: Strike | None
    hardest: float
    armed: bool
    """Whether the line names a weapon."""


def read_damage(margin: Margin, dice: int, form: Form) -> Damage:
    line = Line.DAMAGE if Line.DAMAGE in margin.block.lines | margin.block.doubts else Line.ATTACKS
    words = margin.words(line)
    if keyed_value := _KEYED.value_for(_KEYED.entries(words), dice):
        margin.assume(f"{margin.quoted(line)} is read as {keyed_value}, for its Hit Dice.")
    strikes = list(_strikes(keyed_value or words, dice, counted=line is Line.ATTACKS))
    if not strikes and line is Line.DAMAGE and re.search(rf"\({DICE}", margin.words(Line.ATTACKS)):
        line, words = Line.ATTACKS, margin.words(Line.ATTACKS)
        strikes = list(_strikes(words, dice, counted=True))
    if not strikes:
        why = (
            margin.lacking(Line.DAMAGE) if line is Line.DAMAGE or not words else f"{margin.quoted(line)} has no damage."
        )
        margin.assume(f"{why} ODM is left open.")
        return Damage(line, None, 0, armed=bool(_WEAPON.search(words)))
    keyed = len(strikes) == form.of > 1 and any(_lists(part, form) for part in (words, *inside(words)))
    first = strikes[form.place] if keyed else max(strikes, key=lambda strike: (strike.average, not strike.guessed))
    options = {f"{strike.words[:70]} (average {strike.average:g})": strike for strike in (first, *strikes)}
    taken = margin.choose("strike", "The attack that gives ODM", options)
    if taken.guessed:
        margin.assume(f"“{taken.words[:60]}” gives no dice, so the weapon counts as {taken.guessed}.")
    elif not margin.picked("strike") and (keyed or _MAGICAL.search(taken.words) or _is_unusual(taken.words)):
        margin.assume(f"{margin.quoted(line)} is read as an average of {taken.average:g}, from “{taken.words[:40]}”.")
    hardest = taken.average if keyed else max(strike.average for strike in strikes)
    return Damage(line, taken, hardest, armed=bool(_WEAPON.search(words)))


def _lists(words: str, form: Form) -> bool:
    """Whether the words are one roll for each form: `4d8, 4d10 or 4d12`."""
    rolls = parts(words, _FOR_EACH_FORM)
    return len(rolls) == form.of and all(re.fullmatch(rf"{DICE}(?: ?\+ ?[0-9]+)?", outside(roll)) for roll in rolls)


def _is_unusual(words: str) -> bool:
    """Whether the words hold more numbers than one roll, its bonus and its repeats, or a bonus that is no number."""
    bare = _TIMES.sub("", outside(words))
    rolls = len(re.findall(rf"{DICE}(?: ?[-+] ?[0-9]+(?![0-9d-]))?|[0-9]+", bare))
    return rolls > 1 or bool(re.search(r"\bper\b(?! attack| round)|/h|victim|\bac\b", bare))


def attacks_listed(words: str) -> int:
    """How many attacks the first choice on a damage line lists: `1-3/1-3/1-6` is 3, and so is `1d4 (x3)`."""
    first = (parts(words, re.compile(r"\bor\b")) or [""])[0]
    attacks = [part for part in parts(first, _BETWEEN) if any(_strikes(part, 1, counted=False))]
    return sum(int(times[1] or times[2]) if (times := _TIMES.search(part)) else 1 for part in attacks)


def _strikes(words: str, dice: int, *, counted: bool, depth: int = 0) -> Iterator[Strike]:
    """On a line that is `counted`, a plain number outside brackets is how many attacks, and no damage."""
    if depth > _DEEPEST:
        return
    shared = _shared_bonus(words)
    for part in parts(words, _BETWEEN):
        bare, asides = outside(part), inside(part)
        if counted and ("/" not in words or not re.fullmatch(DICE, bare)):
            bare = _HOW_MANY.sub("", bare)
        further = [aside[3:] for aside in asides if aside.startswith("or ")]
        asides = [aside for aside in asides if not _NO_DAMAGE.match(aside)]
        bonus = sum(_added(aside, dice) for aside in asides if aside.startswith("+"))
        if (rolled := _rolled(bare, dice, counted=counted)) is not None:
            yield from [Strike(part, max(0, rolled + bonus))] if rolled else []
        else:
            within = [
                replace(strike, average=strike.average + _added(bare, dice) * (not _WEAPON.search(bare) or not counted))
                for aside in asides
                for strike in _strikes(aside, dice, counted=counted and not bare and part[0] == "[", depth=depth + 1)
            ]
            yield from (replace(strike, words=part) if len(within) == 1 else strike for strike in within)
            if _WEAPON.search(bare) and (not within or (len(within) > 2 and bare.startswith("by"))):
                yield _by_weapon(part, bare, (_added(bare, dice) + bonus) or shared)
        for choice in further:
            yield from _strikes(choice, dice, counted=False, depth=depth + 1)


def _rolled(bare: str, dice: int, *, counted: bool) -> float | None:
    """The average of the roll in some words that have no brackets, with whatever is added to it."""
    if _DRAIN.match(bare):
        return None
    found = _ROLL.search(re.sub(r"(?<=[0-9])x", " ", bare)) or (None if counted else _FLAT.match(bare))
    if found is None:
        return None
    rest = bare[found.end() :]
    each = dice if PER_HIT_DIE.match(rest.lstrip()) else 1
    less = _LESS.match(rest)
    return average(found[1]) * max(1, each) + _added(rest, dice) - (int(less[1]) if less else 0)


def _added(words: str, dice: int) -> float:
    return sum(average(more[1]) * (dice if more[2] else 1) for more in _ADDED.finditer(words))


def _shared_bonus(words: str) -> int:
    """`mace or dagger +1 to damage` adds to both."""
    return int(bonus[1]) if (bonus := re.search(r"\+ ?([0-9]{1,2}) to (?:hit and )?damage", words)) else 0


def _by_weapon(part: str, bare: str, bonus: float) -> Strike:
    dice = next((dice for name, dice in _NAMED.items() if name.search(bare)), BY_WEAPON)
    roll, _, plus = dice.partition("+")
    less = re.search(r"(?<=[a-z]) ?- ?([0-9])\b", bare)
    return Strike(part, max(1, average(roll) + int(plus or 0) + bonus - (int(less[1]) if less else 0)), guessed=dice)
