"""Attributes and skills, with their levels and what may follow in brackets."""

from rules.core.errors import NotUnderstood, Refused, quote
from rules.core.names import fold, matches
from rules.core.notation import Clause, Kind, refuse_near_miss
from rules.fudge import traits
from rules.fudge.gear import FAMILIES, WEAPON_NAMES
from rules.fudge.ladder import FAIR
from rules.fudge.notation.draft import Draft, putting
from rules.fudge.notation.equipment import looks_like_weapon
from rules.fudge.sheet import Character
from rules.fudge.traits import Attribute, Difficulty, Skill, standard_name, titled
from rules.fudge.wording.cards import say_attribute, say_skill

HIGHEST_NUMBER = 6
"""A bare number past this is likelier an AD&D score or a count than a level."""

STANDARD = (*traits.ATTRIBUTES, *traits.OTHER_ATTRIBUTES)
KNOWN_SKILLS = {fold(name) for name in (*traits.COMMON_SKILLS, *FAMILIES, traits.ATTACK, traits.DEFENSE)}
_DIFFICULTIES = {**{str(mark): mark for mark in Difficulty}, "vh": Difficulty.VERY_HARD, "normal": Difficulty.AVERAGE}


def _own(draft: Draft) -> list[Attribute | Skill]:
    return [*(draft.sheet.attributes if isinstance(draft.sheet, Character) else ()), *draft.sheet.skills]


def _name_meant(draft: Draft, typed: str, known: list[str]) -> str:
    """A trait's name, if it is on the sheet, known to the rules, or not too like one that is."""
    name, own = standard_name(typed), [trait.name for trait in _own(draft)]
    if fold(name) in {*KNOWN_SKILLS, *map(fold, (*own, *STANDARD))} or looks_like_weapon(name):
        return name
    if not draft.new and len(started := matches(name, own)) == 1:
        return started[0]
    *before, last = name.split()
    if before and fold(last) in ("very", "quite", "pretty", "really"):
        raise NotUnderstood(f"No level begins with {quote(last)}. Above Good come Great and Superb: {before[0]} great")
    if before and standard_name(titled(last)) in (*traits.ABILITIES, traits.DODGE):
        raise NotUnderstood(
            f'Is {quote(name)} one trait? Put a comma before {quote(last)}, or if it is, write it as "{name}".'
        )
    ruled = (traits.DODGE, traits.TURNING, traits.HEALING, traits.MELEE, traits.MISSILE, "Sword")
    refuse_near_miss(name, [*STANDARD, *ruled, *WEAPON_NAMES, *([] if draft.new else own), *known])
    return name


def _level(draft: Draft, name: str, clause: Clause, old: Attribute | Skill | None, unlisted: int) -> int | None:
    token = clause.peek()
    if token and token.kind is Kind.NUMBER and "/" not in token.text:
        number = int(token.text.replace(" ", ""))
        if abs(number) > HIGHEST_NUMBER:
            raise NotUnderstood(
                f"{number} in {quote(clause.text)} is far off the ladder. Give a level, such as {name} good. "
                f"A count is written {name} x{abs(number)}, and /convert character reads AD&D scores."
            )
        if token.text[0] in "+-" and old is None and looks_like_weapon(name):
            raise NotUnderstood(
                f"Is {quote(f'{name} {token.text}')} a skill or a weapon? Write {name} good for the skill, "
                f"{name} magic 1 for a weapon that adds a level, or {name} bonus 3 for its damage."
            )
    return draft.level(clause, old.level if old else unlisted)


def read_trait(draft: Draft, typed: str, clause: Clause, *, kind: str, known: list[str] | None) -> None:
    """`climbing good`, `alchemy (hard) fair`, `brawn great (strength)`.

    `kind` is "attribute" or "skill" if the text said which. `known` are the other words that the name may be a slip
    for, or None if it is surely meant.
    """
    name = titled(standard_name(typed) if known is None else _name_meant(draft, typed, known))
    old = next((trait for trait in _own(draft) if fold(trait.name) == fold(name)), None)
    early = clause.take(Kind.BRACKET)
    is_attribute = name in (*STANDARD, *traits.CUSTOMARY_ATTRIBUTES) or kind == "attribute"
    level = _level(draft, typed, clause, old, FAIR if is_attribute else Difficulty.AVERAGE.free_level)
    marks = [
        standard_name(word.strip()) for word in (early or clause.take(Kind.BRACKET) or "").split(",") if word.strip()
    ]
    write_trait(draft, old.name if old else name, level, marks, kind)


def is_trait_mark(bracket: str) -> bool:
    """Whether a bracket holds what follows a trait, and not the skill that follows a weapon."""
    first = bracket.partition(",")[0].strip()
    return fold(first) in (*_DIFFICULTIES, "attribute", "skill") or standard_name(first) in STANDARD


def write_trait(draft: Draft, name: str, level: int | None, marks: list[str], kind: str = "") -> None:
    sheet = draft.sheet
    old = next((trait for trait in _own(draft) if fold(trait.name) == fold(name)), None)
    if unknown := [mark for mark in marks if not is_trait_mark(mark)]:
        raise NotUnderstood(
            f"I can't read {quote(unknown[0])} after {name}. Try: alchemy good (hard), or brawn good (strength)"
        )
    difficulty = next((_DIFFICULTIES[fold(mark)] for mark in marks if fold(mark) in _DIFFICULTIES), None)
    roles = tuple(mark for mark in marks if mark in STANDARD)
    said = {kind, *map(fold, marks)}
    is_skill = difficulty is not None or "skill" in said
    was_attribute = isinstance(old, Attribute) if old else name in traits.CUSTOMARY_ATTRIBUTES
    is_attribute = bool(roles) or "attribute" in said or name in STANDARD or (was_attribute and not is_skill)

    if is_attribute and isinstance(sheet, Character):
        if difficulty:
            raise Refused(f"{name} is an attribute, and only a skill is {difficulty}. Try: {name} good")
        before = old if isinstance(old, Attribute) else Attribute(name=name, level=old.level if old else FAIR)
        attribute = before.but(level=before.level if level is None else level, serves_as=roles or before.serves_as)
        _warn_of_shadows(draft, sheet, attribute)
        skills = tuple(skill for skill in sheet.skills if skill is not old)
        attributes = putting(sheet.attributes, attribute, lambda trait: trait.name)
        draft.write(say_attribute(attribute), attributes=attributes, skills=skills)
        return
    difficulty = difficulty or (old.difficulty if isinstance(old, Skill) else Difficulty.AVERAGE)
    usual = old.level if old else FAIR if is_attribute else difficulty.free_level
    skill = Skill(name=name, level=usual if level is None else level, difficulty=difficulty)
    draft.write(say_skill(skill), skills=putting(sheet.skills, skill, lambda trait: trait.name))
    if isinstance(old, Attribute) and isinstance(sheet, Character):
        draft.sheet = draft.sheet.but(attributes=tuple(other for other in sheet.attributes if other is not old))


def _warn_of_shadows(draft: Draft, sheet: Character, attribute: Attribute) -> None:
    for role in attribute.serves_as:
        if role != attribute.name and any(other.name == role for other in sheet.attributes):
            draft.notes.append(f"The sheet lists {role} too, and that is used. To use {attribute.name}, set: -{role}")
