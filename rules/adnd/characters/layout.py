"""Putting a written character into the one order that the reader knows: a label, then its value."""

import csv
import re

from rules.adnd.characters import words
from rules.adnd.characters.words import END, START, pattern
from rules.core.errors import NotUnderstood, quote

_RULED = pattern(r"[.]{2,}|[-=_~]{2,}|[|\t]|(?<=[0-9])\.0(?![0-9])")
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
_LONE_SCORE_FIRST = pattern(rf"(?:^|(?<=[,;] )|(?<=\n))({_SCORE}) ?({words.LONG_ABILITY})(?=[,;\n]|$)")
_UNLABELLED_SCORES = pattern(
    rf"(?:abilit(?:y scores|ies)|attributes|stats)[\s:]{{1,4}}{_CELL}(?:[ ,/]{{1,2}}{_CELL}){{2,5}}"
)

_FIELD = pattern(rf"(?:character )?name|class|race|alignment|weapons?|armou?r|shield|equipment|spells|{_COLUMN}")
_FEWEST_PAIRS = 3
"""Fewer lines such as `Armor, sleep` are likelier a list of spells than a spreadsheet."""
_ITS_OWN = pattern(rf"(?:character )?name|class|{words.LONG_ABILITY}")
"""Labels that head a character's row, and never a weapon's."""


def _heads_a_character(row: list[str]) -> bool:
    cells = list(filter(None, row))
    return sum(bool(_ITS_OWN.fullmatch(cell)) for cell in cells) > 1 and not any(cell[0].isdigit() for cell in cells)


def _is_pair(row: list[str]) -> bool:
    cells = list(filter(None, row))
    return len(cells) == 2 and bool(_FIELD.fullmatch(cells[0])) and not _FIELD.fullmatch(cells[1])


def _from_cells(text: str, delimiter: str) -> str:
    """A spreadsheet's cells as labelled lines, whether its labels are a row or a column."""
    lines = text.split("\n")
    rows = [[cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])] for line in lines]
    in_column = sum(map(_is_pair, rows)) >= _FEWEST_PAIRS
    header = None
    for at, row in enumerate(rows):
        if header is not None and len(row) == len(rows[header]):
            lines[header] = ""
            lines[at] = "\n".join(f"{label}: {cell}" for label, cell in zip(rows[header], row, strict=True) if cell)
        elif in_column and _is_pair(row):
            lines[at] = ": ".join(filter(None, row))
        elif any(row):
            header = at if _heads_a_character(row) else None
    return "\n".join(lines)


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
    for delimiter in "\t,;":
        text = _from_cells(text, delimiter)
    text = _RULED.sub(" ", text.translate(_BRACKETS))
    text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    text = _BULLET.sub("", text)
    text = _BULLET_IN_LINE.sub(",", text)
    text = _TABLE.sub(_across, text)
    text = _SCORES_FIRST.sub(lambda scores: _SCORE_FIRST.sub(r"\2 \1", scores[0]), text)
    text = _LONE_SCORE_FIRST.sub(r"\2 \1", text)
    if scores := _UNLABELLED_SCORES.search(text):
        raise NotUnderstood(
            f"I can't tell which score is which in {quote(scores[0])}, since the editions list them in different "
            "orders. Put each after its label, such as Str 17, Dex 14."
        )
    text = _SORT_LAST.sub(lambda item: f"{item[2] or item[3]} {item[1]}".lower(), text)
    text = _KIND_LAST.sub(lambda item: f"{item[2].capitalize()} {item[1]}", text)
    text = _PLUS_AFTER_COMMA.sub(r" \1", text)
    return _BRACERS.sub(r"\1 (AC \2)", text)
