"""Reading class and level: `F5`, `F4/MU4`, `5th-level fighter`, `Class: Fighter/Thief` with `Level: 4/5`."""

import re

from rules.adnd.characters import words
from rules.adnd.characters.classes import CLASSES, Class
from rules.adnd.characters.words import COLON, END, START, any_of, pattern, squeezed

_NAMES = {spelling: each for each in CLASSES for spelling in (each.name, *each.spellings)}
_CODES = {code: each for each in CLASSES for code in each.codes}
_CLASS_OF = {squeezed(spelling): each for spelling, each in (_NAMES | _CODES).items()}

NAME = any_of(_NAMES)
_CODE = any_of(_CODES)
_PLAIN_CODE = any_of(code for code in _CODES if code not in words.SHORT_ABILITIES)
_EITHER = rf"(?:{NAME}|{_CODE})"
_ORDINAL_WORDS = (
    "zero first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {word: number for number, word in enumerate(_ORDINAL_WORDS.split())}
_NUMBER = r"[0-9]{1,3}(?:st|nd|rd|th)?"
_ORDINAL = rf"(?:{_NUMBER}|{any_of(_ORDINALS)})"
_NUMBERS = rf"{_NUMBER}(?: ?/ ?{_NUMBER}){{0,3}}"
_NOT_A_FIGURE = rf"(?![\w%']|-\d|[ -]?{words.LEVEL}{END}(?![ :]{{0,2}}\d)| ?{words.HIT_POINTS}{END}(?![ :]{{0,2}}\d))"
_THEIR_LEVELS = rf"(?:(?: ?[:(-]? ?|\n(?=[0-9]{{1,2}}\n))(?:L(?=\d))?(?P<levels>{_NUMBERS}){_NOT_A_FIGURE}\)?)"
_SEVERAL = rf"(?:{_EITHER}(?: ?/ ?{_EITHER}){{1,3}}|{NAME}(?:(?:-| and | & ){NAME}){{1,3}})"
_ONE_CLASS = pattern(rf"{START}{_EITHER}(?![^\W\d])")

LEVELS = pattern(
    rf"{words.LEVEL}\.?{COLON}(?P<levels>{_NUMBERS})(?![\w%]|-\d)|(?-i:L)(?P<glued>{_NUMBERS}){END}"
    rf"|(?P<ordinals>{_ORDINAL}(?:-? ?/ ?{_ORDINAL}){{0,3}})[ -]?{words.LEVEL}{END}(?![ :]{{0,2}}\d)"
)
WITH_LEVELS = pattern(rf"(?P<classes>{_SEVERAL}|{NAME}){_THEIR_LEVELS}")
CODED = pattern(
    rf"(?P<classes>{_PLAIN_CODE}(?=[0-9])|(?:(?-i:[FTRP])|(?=\w\w|m-u){_PLAIN_CODE})(?=[ -][0-9])"
    rf"|{_CODE}(?=[0-9]{{1,2}} ?/ ?{_CODE}[0-9])|(?<=[0-9]/){_CODE}(?=[0-9]))[ -]?(?P<levels>[0-9]{{1,2}}){END}(?!-\d)"
)
LETTERED = pattern(rf"(?P<classes>(?-i:[CDIW]))(?: (?=[0-9]{{1,2}}[;:)]))?(?P<levels>[0-9]{{1,2}}){END}(?!-\d)")
"""These letters also stand for abilities."""
ANOTHER = pattern(rf"(?<=\()(?P<classes>(?-i:[CDIW]))(?P<levels>[0-9]{{1,2}})(?=[;:,] ?(?:ac|hp){END})")
"""The start of a second character's line."""
BARE = pattern(rf"(?P<classes>{_SEVERAL}|{NAME}|(?-i:MU|M-U)){END}(?P<levels>)")
NORMAL_MAN = pattern(rf"(?:normal (?:man|woman|human)|(?-i:NM)){END}")
LABEL = pattern(rf"(?:race ?[/&] ?)?(?:character )?class(?:es|\(es\))?(?: ?(?:/|&|and) ?{words.LEVEL})?{END}{COLON}")

_STATED = pattern(
    rf"{START}(?:{_PLAIN_CODE}[0-9]{{1,2}}{END}|{NAME} ?(?:{words.LEVEL} )?[0-9]|{words.LEVEL} {NAME}|class ?:)"
)


def states_a_class(text: str) -> bool:
    """Whether the text gives a class in a way that cannot be an ability."""
    return bool(_STATED.search(text))


def classes_in(text: str) -> list[Class]:
    return [_CLASS_OF[squeezed(name)] for name in _ONE_CLASS.findall(text)]


def levels_in(text: str) -> list[int]:
    found = re.findall(rf"[0-9]+|{any_of(_ORDINALS)}", text, re.IGNORECASE)
    return [int(level) if level.isdigit() else _ORDINALS[squeezed(level)] for level in found]
