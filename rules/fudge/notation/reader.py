"""Reading a line of `stats` or of changes, an item at a time."""

from copy import copy
from functools import cache

from pydantic import ValidationError

from rules.core.errors import NotUnderstood, OverLimit, quote
from rules.core.names import clean_name, fold
from rules.core.notation import Clause, Kind, clauses, vocabulary
from rules.core.sheets import Written
from rules.fudge import traits
from rules.fudge.gear import ARMOR_NAMES, WEAPON_NAMES
from rules.fudge.ladder import GREAT
from rules.fudge.notation import pools
from rules.fudge.notation.abilities import KNOWN_SKILLS, STANDARD, is_trait_mark, read_trait, write_trait
from rules.fudge.notation.cells import CELLS, TEXT_CELLS, VALUE_WORDS
from rules.fudge.notation.draft import LEVEL_WORDS, Draft, next_is, putting, rest_of, sees_level, sees_suffix
from rules.fudge.notation.equipment import SHIELD_NAMES, carry, looks_like_weapon, read_equipment, read_weapon
from rules.fudge.notation.slips import refuse_habit, refuse_misspelt_level
from rules.fudge.sheet import Character, FudgeSheet, Ship
from rules.fudge.track import WOUND_SPELLINGS

EXAMPLE = "strength good, sword great, climbing good, dodge fair, broadsword, chain"

ITE_NAMES = {"ite": False, "max ite": True, "maximum ite": True, "fudge points": False}
_PREFIXES = {
    **vocabulary(("attribute", "skill", "gift", "fault", "gear", "weapon", "wield", "special", "wounds")),
    "note": "special",
}
_REMOVALS = vocabulary(("remove", "drop", "lose", "no"))
_BOUNDS = "Levels run from -99 to 99, counts from 0, and a sheet holds 100 of each kind of thing."


@cache
def _phrases(kind: type[FudgeSheet]) -> dict[str, str]:
    """All that can begin an item, which is how one is told from the next where commas are left out."""
    gear = (*WEAPON_NAMES, *ARMOR_NAMES, *SHIELD_NAMES, "armor", "armour")
    wounds = WOUND_SPELLINGS if kind is Ship else pools.wound_words(Character())
    return vocabulary((*CELLS[kind], *ITE_NAMES, *_PREFIXES, *traits.SPELLINGS, *KNOWN_SKILLS, *gear, *wounds))


def _ends_a_name(clause: Clause) -> bool:
    return sees_level(clause) or sees_suffix(clause)


def _sees_and(clause: Clause) -> bool:
    return clause.sees({"and": True})


def _begins_a_pair(clause: Clause) -> bool:
    """`sword and shield` is two things to carry, and `sword and shield good` is one skill."""
    ahead = copy(clause)
    first = ahead.name(until=lambda rest: _sees_and(rest) or _ends_a_name(rest))
    is_gear = looks_like_weapon(first) or fold(first) in (*ARMOR_NAMES, *SHIELD_NAMES)
    return is_gear and ahead.word("and") and bool(ahead.name(until=_ends_a_name)) and not sees_level(ahead)


def _head(draft: Draft, clause: Clause) -> str:
    """The name that an item begins with: a known phrase, unless an unknown word carries it on."""
    if _begins_a_pair(clause):
        return clause.name(until=_sees_and)
    phrases, ahead = _phrases(type(draft.sheet)), copy(clause)
    phrase = ahead.known(phrases)
    is_cell = phrase in CELLS[type(draft.sheet)] and phrase not in ARMOR_NAMES
    may_follow = VALUE_WORDS if is_cell else phrases
    if phrase and (not next_is(ahead, Kind.WORD) or _ends_a_name(ahead) or ahead.sees(may_follow)):
        words = []
        while clause.peek() is not ahead.peek():
            words.append(clause.take(Kind.WORD) or "")
        return " ".join(words)
    return clause.name(until=_ends_a_name)


def _gift_or_fault(draft: Draft, kind: str, clause: Clause) -> None:
    def next_item(rest: Clause) -> bool:
        ahead = copy(rest)
        phrase = ahead.known(_phrases(Character))
        return phrase in ("gift", "fault") or (phrase is not None and sees_level(ahead))

    name, remark = clause.name(until=next_item), clause.take(Kind.BRACKET)
    if not name or next_is(clause, Kind.NUMBER, Kind.FIGURE):
        raise clause.unclear(f'{kind} night vision, or {kind} "sees 60 feet in the dark"')
    name = clean_name(f"{name} ({remark})") if remark else name
    if isinstance(draft.sheet, Character):
        field = f"{kind}s"
        draft.write(f"{kind}: {name}", **{field: putting(getattr(draft.sheet, field), name)})
    else:
        draft.write(f"special: {name}", notes=putting(draft.sheet.notes, name))


def _prefixed(draft: Draft, prefix: str, clause: Clause) -> None:
    """An item that says what it is: `gift night vision`, `attribute brawn good`."""
    if prefix == "wounds":
        pools.read_wounds(draft, clause)
    elif prefix in ("gift", "fault"):
        _gift_or_fault(draft, prefix, clause)
    elif prefix == "special" and (note := clause.take(Kind.QUOTE) or rest_of(clause)):
        draft.write(f"special: {quote(note)}", notes=putting(draft.sheet.notes, note))
    elif prefix == "gear" and (name := clause.take(Kind.QUOTE) or rest_of(clause)):
        carry(draft, name, clause)
    elif prefix in ("weapon", "wield") and (name := clause.name(until=sees_suffix)):
        read_weapon(draft, name, clause, wield=prefix == "wield")
    elif prefix in ("attribute", "skill"):
        meant = next_is(clause, Kind.QUOTE)
        name = clause.name(until=sees_level)
        if not name or (prefix == "skill" and not clause):
            raise clause.unclear("skill climbing good, or attribute brawn good")
        read_trait(draft, name, clause, kind=prefix, known=None if meant else [])
    else:
        raise clause.unclear(EXAMPLE)


def _level_first(draft: Draft, clause: Clause) -> bool:
    """`good strength`, as FUDGE players say it. A great sword is a weapon all the same."""
    ahead = copy(clause)
    if clause.sees(_phrases(type(draft.sheet))) or not clause.sees(LEVEL_WORDS):
        return False
    level = draft.level(ahead, 0)
    name = ahead.name(until=_ends_a_name)
    if ahead or not name or fold(name) in CELLS[type(draft.sheet)] or (looks_like_weapon(name) and level == GREAT):
        raise clause.unclear(f"{name or 'climbing'} good")
    rest_of(clause)
    write_trait(draft, traits.titled(traits.standard_name(name)), level, [])
    return True


def _named(draft: Draft, clause: Clause) -> None:
    quoted = next_is(clause, Kind.QUOTE)
    name = _head(draft, clause)
    if not name:
        raise clause.unclear(EXAMPLE)
    key, cells, token = "" if quoted else fold(name), CELLS[type(draft.sheet)], clause.peek()
    known = [*(cell.label for cell in cells.values()), "Ité", *pools.wound_words(draft.sheet)]
    marked_as_trait = token is not None and token.kind is Kind.BRACKET and is_trait_mark(token.text)
    is_armor = key in ARMOR_NAMES and not next_is(clause, Kind.NUMBER)
    if key in ITE_NAMES:
        pools.read_ite(draft, clause, maximum=ITE_NAMES[key])
    elif key in cells and not is_armor:
        cells[key].fill(draft, clause)
    elif key in pools.wound_words(draft.sheet):
        pools.mark(draft, pools.wound_words(draft.sheet)[key])
    elif key in ARMOR_NAMES and not is_armor:
        raise clause.unclear(f"{name}, or {name} armor 3")
    elif key not in ("armor", "armour") and (_has_level(clause) or marked_as_trait):
        read_trait(draft, name, clause, kind="", known=None if quoted else known)
    elif traits.standard_name(key) in STANDARD or (key in KNOWN_SKILLS and not looks_like_weapon(name)):
        raise clause.unclear(f"{name} good")
    else:
        refuse_misspelt_level(name if key else "")
        read_equipment(draft, name, clause, quoted=quoted, known=[*known, *STANDARD])


def _has_level(clause: Clause) -> bool:
    """A ladder word that ends the text as part of a weapon's name is no level: `chain great sword`."""
    ahead = copy(clause)
    return sees_level(clause) and not (ahead.known(WEAPON_NAMES) and not sees_level(ahead))


def _takes_off(draft: Draft, clause: Clause) -> bool:
    """`drop dagger` and `no shield` are as `-dagger` and `-shield`, but `remove traps good` is a skill."""
    ahead = copy(clause)
    if draft.new or not ahead.known(_REMOVALS) or not ahead.name(until=sees_level) or ahead:
        return False
    return bool(clause.known(_REMOVALS))


def _counted(draft: Draft, clause: Clause) -> None:
    """`50 gp` is gear, but `3 attacks` is a cell written back to front."""
    text = rest_of(clause)
    count, _, name = text.partition(" ")
    if fold(name) in (*CELLS[type(draft.sheet)], *ITE_NAMES):
        raise clause.unclear(f"{name} {count}")
    if fold(name) in ("scratch", "scratches"):
        raise clause.unclear("wounds scratch scratch")
    carry(draft, text, clause)


def _item(draft: Draft, clause: Clause) -> None:
    clause.word("and")
    refuse_habit(clause)
    if clause.take(Kind.SIGN) == "-" or _takes_off(draft, clause):
        pools.remove(draft, clause)
    elif prefix := clause.known(_PREFIXES):
        _prefixed(draft, prefix, clause)
    elif copy(clause).known(CELLS[type(draft.sheet)]) in TEXT_CELLS.values() and (cell := clause.known(TEXT_CELLS)):
        cell.fill(draft, clause)
    elif clause.text[0].isdigit() and next_is(clause, Kind.NUMBER) and next_is(clause, Kind.WORD, ahead=1):
        _counted(draft, clause)
    elif not _level_first(draft, clause):
        _named(draft, clause)


def write(sheet: FudgeSheet, items: list[Clause], *, new: bool) -> Written[FudgeSheet]:
    """The sheet after these items, within every bound."""
    draft = Draft(sheet, new)
    clause = Clause([], "")
    try:
        for clause in items:
            while clause:
                _item(draft, clause)
            type(sheet).model_validate(draft.sheet.model_dump(warnings=False))
        for meet in draft.last:
            meet()
        checked = type(sheet).model_validate(draft.sheet.model_dump(warnings=False))
    except ValidationError as error:
        raise OverLimit(f"{quote(clause.text)} is more than a sheet can hold. {_BOUNDS}") from error
    return Written(checked, tuple(draft.changes), tuple(draft.notes))


def amend(sheet: FudgeSheet, changes: str) -> Written[FudgeSheet]:
    items = clauses(changes)
    if not items:
        raise NotUnderstood("There is nothing to change. Try: sword great, -dagger, -hurt, ité 2")
    return write(sheet, items, new=False)
