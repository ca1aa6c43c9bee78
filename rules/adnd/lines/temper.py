"""Intelligence and Morale, which AD&D gives as a word, a number or both."""

import re
from math import inf

from rules.adnd.lines.dialects import Dialect
from rules.adnd.lines.figures import half_up, outside
from rules.adnd.lines.hit_dice import Form
from rules.adnd.lines.margin import Margin
from rules.adnd.statblocks.block import Line
from rules.core.bands import Bands

INTELLIGENCE = Bands(
    "Intelligence",
    (0, 0, "Non"),
    (1, 1, "Animal"),
    (2, 4, "Semi"),
    (5, 7, "Low"),
    (8, 10, "Average"),
    (11, 12, "Very"),
    (13, 14, "Highly"),
    (15, 16, "Exceptionally"),
    (17, 18, "Genius"),
    (19, 20, "Supra-Genius"),
    (21, inf, "Godlike"),
)
MORALE = Bands(
    "Morale",
    (2, 4, "Unreliable"),
    (5, 7, "Unsteady"),
    (8, 10, "Average"),
    (11, 12, "Steady"),
    (13, 14, "Elite"),
    (15, 16, "Champion"),
    (17, 18, "Fanatic"),
    (19, 20, "Fearless"),
)
FROM_BASIC_MORALE = dict(zip(range(2, 13), (2, 4, 6, 8, 9, 11, 13, 14, 16, 18, 20), strict=True))

_MINDS = re.compile(
    r"\b(?:(non|nil\b|mindless|unintelligent)|(animal|ani\b)|(semi)|(low\b)|(av(?:erage|g|e)?\b)|(very)|(high|hi\b)|(exc)"
    r"|(gen)|(sup[re][a-z]*(?:[- ]?genius)?)|(god))"
)
_MORALES = re.compile(
    r"\b(?:(unreliable)|(unsteady)|(av(?:erage|g)\b)|(?<!very )(steady)|(elite)|(champ)|(fanatic)|(fearless|never))"
)
_SCORES = re.compile(r"(?<![0-9])([0-9]{1,3})(?![0-9])%?(?:( ?- ?| to )([0-9]{1,3}))?")
_HIGHEST_SCORE = 20


def read_intelligence(margin: Margin) -> str | None:
    """A word of §6.3.2.1."""
    words = margin.words(Line.INTELLIGENCE)
    named = _named(_MINDS, INTELLIGENCE, outside(words))
    scores = _SCORES.search(words)
    if len(named) == 1:
        return _word_over_number(margin, Line.INTELLIGENCE, INTELLIGENCE, named[0], scores)
    named = named or _named(_MINDS, INTELLIGENCE, words)
    if not scores and not named:
        margin.assume(f"{margin.lacking(Line.INTELLIGENCE)} Mind is left open.")
        return None
    figures = [int(figure) for figure in re.findall(r"[0-9]{1,3}", words)] if len(named) > 1 else _ends(scores)
    word = INTELLIGENCE.held((min(figures) + max(figures)) // 2) if figures else named[0]
    if named or len({INTELLIGENCE.held(figure) for figure in figures}) > 1 or not _SCORES.fullmatch(words):
        margin.assume(f"{margin.quoted(Line.INTELLIGENCE)} is read as {word}.")
    return word


def read_morale(margin: Margin, dialect: Dialect, form: Form, *, mindless: bool) -> str:
    """A word of §6.3.2.2."""
    words = margin.words(Line.MORALE)
    named = _named(_MORALES, MORALE, re.split(r"[0-9;(]", words)[0])
    scores = None if re.match(r"[tsmlhg] \(|[-+][0-9]", words) else _SCORES.search(words)
    if len(named) == 1:
        return _word_over_number(margin, Line.MORALE, MORALE, named[0], scores)
    if not scores and not named:
        word = "Fearless" if mindless else "Average"
        margin.assume(f"{margin.lacking(Line.MORALE)} Morale is {word}{', as it is mindless' if mindless else ''}.")
        return word
    if not scores:
        margin.assume(f"{margin.quoted(Line.MORALE)} is read as {named[0]}.")
        return named[0]
    low, high = _ends(scores)
    keyed = form.ranged and scores[2] == " to " and not named
    score = half_up(low + (high - low) * form.place / (form.of - 1)) if keyed else (low + high) // 2
    if low > _HIGHEST_SCORE or "%" in scores[0]:
        word, scale = MORALE.held(score // 5), " is a percentage, and"
    elif dialect is not Dialect.ADND and high in FROM_BASIC_MORALE and not named:
        word, scale = MORALE[FROM_BASIC_MORALE[max(2, score)]], " is on the scale of 2 to 12, and"
    else:
        word = MORALE.held(score)
        sure = MORALE.held(low) == MORALE.held(high) and (high > 12 or low != high or margin.words(Line.THAC0))
        if sure and _SCORES.fullmatch(words):
            return word
        scale = " is on AD&D's scale of 2 to 20, and" if words.isdigit() else ""
    margin.assume(f"{margin.quoted(Line.MORALE)}{scale} is read as {word}.")
    return word


def _named(spellings: re.Pattern[str], table: Bands[str], words: str) -> list[str]:
    """The table's words among these, lowest first. A pattern has a group for each row."""
    rows = [row.value for row in table]
    return [rows[group - 1] for group in sorted({found.lastindex or 1 for found in spellings.finditer(words)})]


def _ends(scores: re.Match[str] | None) -> list[int]:
    return [int(scores[1]), int(scores[3] or scores[1])] if scores else []


def _word_over_number(margin: Margin, line: Line, table: Bands[str], word: str, scores: re.Match[str] | None) -> str:
    if re.search(r"\bor\b|\bif\b|\([^0-9]*\)", margin.words(line)):
        margin.assume(f"{margin.quoted(line)} is read as {word}.")
    elif scores and table.held(sum(_ends(scores)) // 2) != word:
        margin.assume(f"{margin.quoted(line)} has a word and a number that disagree: the word is taken.")
    return word
