"""PDF pastes in which the labels have come apart from their values: a run of labels, then a run of values."""

import re
from collections import Counter
from collections.abc import Mapping

from rules.adnd.statblocks.block import Line
from rules.adnd.statblocks.columns import is_spaced_out
from rules.adnd.statblocks.labels import CORE

_MOST_VALUES = 120
_OPEN = re.compile(r"nil|none|see below|special|varies|variable", re.IGNORECASE)
_WORDS = r"[a-z(].*"
_DICE = r"[0-9l]+ ?[-d] ?[0-9]+"
# In the order of a Monstrous Compendium page, which a PDF's values keep even where its labels do not.
_SHAPES = {
    line: re.compile(shape, re.IGNORECASE)
    for line, shape in {
        **dict.fromkeys(("climate", "frequency", "organization", "activity", "diet"), _WORDS),
        Line.INTELLIGENCE: r"(?:non|animal|semi|low|average|very|high|exceptional|genius|supra|god)(?! ?rare).*",
        "treasure": _WORDS,
        "alignment": _WORDS,
        Line.APPEARING: rf"[0-9]+|{_DICE}.*",
        Line.ARMOR_CLASS: r"(?:-?[0-9]|-?10)(?:(?: ?[(/\[]| or ).*)?",
        Line.MOVEMENT: r"""[0-9]{1,3}(?:["',].*| \([0-9]+\)|.* (?:f[l1]|sw|br)\b.*)?|(?:f[l1]|sw) ?[0-9].*""",
        Line.HIT_DICE: r"(?:[0-9]{1,2}|½|1/2)(?: ?(?:[-+]|to) ?[0-9]+)?(?:.*(?:hp|hit points|base).*)?",
        Line.THAC0: r"(?:-?1?[0-9]|2[01])(?: \(.*| or .*)?|.*HD.*",
        Line.ATTACKS: r"(?:[0-9]|1[0-2])(?: [^d-].*)?",
        Line.DAMAGE: rf"{_DICE}.*|.*weapon(?! \().{{0,20}}|[0-9]",
        Line.SPECIAL_ATTACKS: r"[a-z+].*",
        Line.SPECIAL_DEFENSES: r"[a-z+].*",
        Line.MAGIC_RESISTANCE: r"[0-9]+ ?%.*|standard|nil",
        Line.SIZE: r"[TSMLHG](?: ?[-(].*| to .*)?|(?:tiny|small|medium|large|huge|gargantuan)\b.*",
        Line.MORALE: r"(?:unreliable|unsteady|average|steady|elite|champion|fanatic|fearless).*",
        "experience": r"[0-9,]+",
    }.items()
}
_PAGE_ORDER = {line: place for place, line in enumerate(_SHAPES)}

Column = tuple[dict[Line, str], dict[Line, str]]


def is_scrambled(values: Mapping[str, str]) -> bool:
    """Whether some label has no value while another has several lines of them."""
    empty = {line for line, words in values.items() if not words.strip()}
    return bool(empty & _SHAPES.keys()) and any("\n" in words.strip() for words in values.values())


def unscrambled(values: Mapping[str, str]) -> list[Column]:
    """Each creature's lines, with a doubt on every one whose value was not found alone under its label."""
    under = {line: [_closed_up(row) for row in words.split("\n") if row.strip()] for line, words in values.items()}
    columns = _columns(under)
    if columns > 1:
        return [_column(under, place, columns) for place in range(columns)]
    rows = [(line, row) for line, found in under.items() for row in found][:_MOST_VALUES]
    labels = [line for line in under if line in _SHAPES]
    matched = _aligned(sorted(labels, key=_PAGE_ORDER.__getitem__) if "diet" in under else labels, rows)
    _fill_from_spare(matched, labels, rows)
    taken = set(matched.values())
    lines: dict[Line, str] = {}
    doubts: dict[Line, str] = {}
    for line in (line for line in Line if line in under):
        own = [place for place, (label, _) in enumerate(rows) if label == line and place not in taken]
        places = [matched[line]] if line in matched else []
        if not places or rows[places[0]][0] == line:
            places = sorted(places + own) if line not in CORE or line is Line.DAMAGE or not places else places
        lines[line] = " ".join(rows[place][1] for place in places)
        if line in CORE and places and lines[line] != " ".join(under[line]):
            doubts[line] = f"The labels and values were out of step, so {line.label} is a guess: “{lines[line][:60]}”."
    return [(lines, doubts)]


def _closed_up(row: str) -> str:
    row = row.strip()
    return row[::2] if is_spaced_out(row) else row


def _fit(line: str, row: str) -> int:
    if _SHAPES[line].fullmatch(row[:100]):
        return 6 if line in CORE else 3
    return 2 if _OPEN.fullmatch(row) else 0


def _aligned(labels: list[str], rows: list[tuple[str, str]]) -> dict[str, int]:
    """The row for each label that best fits their shapes while keeping both in order."""
    best: list[tuple[int, tuple[tuple[str, int], ...]]] = [(0, ())] * (len(rows) + 1)
    for line in labels:
        without, best = best, best[:1]
        for place, (found_under, row) in enumerate(rows):
            options = [best[place], without[place + 1]]
            if fit := _fit(line, row):
                score, pairs = without[place]
                options.append((score + fit + (found_under == line), (*pairs, (line, place))))
            best.append(max(options, key=lambda option: option[0]))
    return dict(best[-1][1])


def _fill_from_spare(matched: dict[str, int], labels: list[str], rows: list[tuple[str, str]]) -> None:
    """Two neighbours' values may have changed places."""
    for at, line in enumerate(labels):
        if line not in matched:
            near, taken = labels[max(0, at - 1) : at + 2], set(matched.values())
            spare = (place for place, (under, row) in enumerate(rows) if under in near and _fit(line, row) > 2)
            if (place := next((place for place in spare if place not in taken), None)) is not None:
                matched[line] = place


def _columns(under: Mapping[str, list[str]]) -> int:
    """Most labels have a row for each creature. Failing that, each creature has a size."""
    counts = Counter(len(rows) for rows in under.values() if rows)
    usual, labels = counts.most_common(1)[0]
    sizes = sum(bool(re.match(r"[TSMLHG] \([0-9]", row)) for rows in under.values() for row in rows)
    return min(usual if usual > 1 and labels > 2 else max(sizes, 1), 20)


def _column(under: Mapping[str, list[str]], place: int, columns: int) -> Column:
    """With several creatures a stray value could be anyone's, so only those under their own label are used."""
    lines: dict[Line, str] = {}
    doubts: dict[Line, str] = {}
    for line in (line for line in Line if line in under and line in _SHAPES):
        rows = under[line]
        if len(rows) >= columns and all(_fit(line, row) for row in rows[:columns]):
            lines[line] = rows[place]
            if len(rows) > columns and line in CORE:
                doubts[line] = f"The columns ran together, so {line.label} is a guess: “{rows[place][:60]}”."
        elif line in CORE:
            doubts[line] = f"The columns could not be told apart in {line.label}."
    return lines, doubts
