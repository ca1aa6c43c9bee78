"""Putting a written character into the one order that the reader knows: a label, then its value."""

import re

from rules.adnd.characters import words
from rules.adnd.characters.words import END, START, pattern
from rules.core.errors import NotUnderstood, quote

_RULED = pattern(r"[.]{2,}|[-=_~]{2,}|[|\t]")
_BULLET_IN_LINE = re.compile(r"(?<=\S) (?:[•·]|-(?= [^\W\d]{2}| [0-9,]{1,7}'? [^\W\d]))(?= )")
_BULLET = re.compile(r"^ ?(?:[-+•·] (?=[^\W\d]|[0-9]+ ?[^\W\d]|\+)|[0-9]{1,2}[.)] )", re.MULTILINE)
_BRACKETS = str.maketrans("[]{}", "()()")

_COLUMN = (
    rf"(?:{words.ABILITY}|{words.THIEF_SKILL}|{words.THAC0}|{words.ARMOR_CLASS}|{words.HIT_POINTS}|{words.LEVEL}"
    r"|com|cms|mv|move|ml|xp|#at)"
)
_CELL = r"-?[0-9]{1,6}(?:/[0-9]{1,3}|\([0-9]{2}\))?[%\"]?"
_LABEL = pattern(rf"{_COLUMN}{END}")
_TABLE = pattern(
    rf"{START}(?P<labels>{_COLUMN}(?:[ /]{_COLUMN}){{1,15}}){END}(?P<gap>[\s:]{{1,12}})"
    rf"(?P<cells>{_CELL}(?:(?:, ?| ){_CELL}){{1,15}})(?![\w/-])"
)
_SCORE = r"[0-9]{1,2}(?:/[0-9]{2,3})?"
_SCORE_FIRST = pattern(rf"({_SCORE}) ?({words.LONG_ABILITY}){END}")
_SCORES_FIRST = pattern(
    rf"(?<![\w/+-]){_SCORE} ?{words.LONG_ABILITY}(?:[,;]?\s{_SCORE} ?{words.LONG_ABILITY}){{1,5}}"
    rf"{END}(?![ :=]{{0,3}}\d)"
)

_SORTS = (
    r"long|short|broad|bastard|two[ -]handed|battle|hand|throwing|war|light|heavy|medium|small|large|body|buckler"
    r"|composite long|composite short|footman's|horseman's"
)
_SORT_LAST = pattern(
    rf"{START}(sword|bow|crossbow|axe|hammer|mace|flail|pick|lance|shield)"
    rf"(?:[,:] ?({_SORTS})(?= ?(?:[-+,;(\n0-9]|$))| ?\(({_SORTS})\))"
)
_KIND_LAST = pattern(
    r"\b(riding|survival|languages|history), ?(land[ -]?based|land|horse|airborne|desert|forest|woodland|arctic"
    r"|mountains?|ancient|modern|local)(?= ?(?:[-+,;:(\n0-9]|$))"
)
_PLUS_AFTER_COMMA = pattern(r"(?<=[^\W\d]), ?(\+[1-9])(?= ?(?:[,;(\n]|$))")
_BRACERS = pattern(rf"(bracers(?: of \w+)?),? ?\(?(?:of )?{words.ARMOR_CLASS}:? ?([0-9])(?!\d)\)?")


def _across(table: re.Match[str]) -> str:
    """A row of labels over a row of numbers, as pairs."""
    labels, cells = _LABEL.findall(table["labels"]), re.findall(_CELL, table["cells"])
    if len(labels) == len(cells):
        return "".join(f"{label} {cell}; " for label, cell in zip(labels, cells, strict=True))
    if len(labels) < 3:
        return table[0]
    raise NotUnderstood(
        f"I can't tell which number is whose in {quote(table[0])}: there are {len(labels)} labels and {len(cells)} "
        "numbers. Put each after its label, such as Str 17, Dex 14."
    )


def laid_out(text: str) -> str:
    text = _RULED.sub(" ", text.translate(_BRACKETS))
    text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    text = _BULLET.sub("", text)
    text = _BULLET_IN_LINE.sub(",", text)
    text = _TABLE.sub(_across, text)
    text = _SCORES_FIRST.sub(lambda scores: _SCORE_FIRST.sub(r"\2 \1", scores[0]), text)
    text = _SORT_LAST.sub(lambda item: f"{item[2] or item[3]} {item[1]}".lower(), text)
    text = _KIND_LAST.sub(lambda item: f"{item[2].capitalize()} {item[1]}", text)
    text = _PLUS_AFTER_COMMA.sub(r" \1", text)
    return _BRACERS.sub(r"\1 (AC \2)", text)
