"""A block's name, and how many there are, from the words before its first label."""

import re
from dataclasses import dataclass

from rules.core.names import LONGEST_NAME

UNNAMED = "Monster"
NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), 1
    )
}

_COUNT_WORDS = NUMBER_WORDS | {"a pair of": 2, "a dozen": 12, "fifteen": 15, "twenty": 20, "thirty": 30}

_SENTENCE_END = re.compile(r"(?<=[\w)\]]{3})[.!?]\s+|(?<=[0-9])[.)]\s+(?=[A-Z])|[:;]\s+(?=\w)(?![^(]*\))")
_COUNT_FIRST = re.compile(
    rf"(?:^|\s)(?P<count>[0-9]{{1,3}}|{'|'.join(_COUNT_WORDS)})(?: ?[x×])? (?!HD|hit d|headed)(?P<name>[^\W\d]\D*)$",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(r" ?(?:\((?:[x×] ?)?([0-9]{1,3})\)|(?: [x×] ?|(?<=s): )([0-9]{1,3}))$")
_DICE = r"([0-9]{1,2}[-d][0-9]{1,3}(?:\+[0-9]{1,2})?)"
_APPEARING = re.compile(rf" ?\({_DICE}\)$|^{_DICE} (?!HD|[Hh]it [Dd])(?=[^\W\d])")
_AFTER_ANOTHER = re.compile(r"^\s?[)\]][,;]? ?(?:(?:and|with|plus) )?(?:(?:their|his|her|its) )?")
_ABILITIES = re.compile(r"[ (:;,]{1,4}(?:S|St|Str|STR):? ?[0-9]{1,2}\b.*")
_LEADS_IN = re.compile(
    r".*\b(?:is|are|by|lives?|lurks?|holds?|contains?|stands?|waits?) (?=\w)(?:an? |the )?|(?:an?|the) "
)
_NOT_A_TITLE = re.compile(
    r"[.!?,;]$|: ?[0-9]|^[^A-Za-z\x80-\uffff]*$|^[a-z].* .* .* |(?: [a-z][^ ]*){6}"
    r"|^(?:Tiny|Small|Medium|Large|Huge|Gargantuan) [a-z].*, (?:un|any|lawful|neutral|chaotic)"
)
_PLURALS = (
    (r"(?i)(zomb|[pn]ix|brown|faer|gen|selk|kelp)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(?:(?<=l)|(?<=ar)|(?<=ie))ves$", "f"),
    (r"(?<=[Mm])en$", "an"),
    (r"(?:(?<=ch|sh|ss)|(?<=x))es$", ""),
    (r"(?<![su])(?<!lop)s$", ""),
)


@dataclass(frozen=True, slots=True)
class Title:
    name: str = UNNAMED
    count: int | None = None
    appearing: str = ""
    """Dice in place of a count: `Orcs (2d4)`."""


def title_lines(before: str) -> list[str]:
    """The last lines before a block that could be names, in order. A sentence under a name is passed over."""
    lines = [line.strip(" ") for line in before[-1500:].split("\n")]
    return [line for line in [line for line in lines if line.strip()][-12:] if _could_be_a_title(line)]


def _could_be_a_title(line: str) -> bool:
    return "\t" in line or (len(line) <= 120 and not _NOT_A_TITLE.search(line))


def title_before(before: str) -> Title:
    """The title on the first label's own line, else on the nearest line above that looks like one."""
    above, _, beside = before[-1500:].rpartition("\n")
    beside = beside.strip(" \t.,:;([") if any(map(str.isalpha, beside)) else ""
    lines = title_lines(above) or [line for line in above.split("\n")[-1:] if len(line) < LONGEST_NAME]
    beside = _ABILITIES.sub("", beside if above else _AFTER_ANOTHER.sub("", beside))
    if beside and beside.count(")") > beside.count("(") and lines:
        beside = f"{lines[-1]} ({beside}"
    return title_in(_SENTENCE_END.split(beside[-200:])[-1] if beside else lines[-1] if lines else "")


def title_in(words: str) -> Title:
    words = re.sub(r"^[0-9]{1,3}[a-z]?[.)] ", "", " ".join(words[:200].split())).strip(' .,:;"').removesuffix(" -")
    if dice := _APPEARING.search(words):
        return Title(_named(_singular(_APPEARING.sub("", words))), appearing=dice[1] or dice[2])
    count = None
    if last := _COUNT_LAST.search(words):
        count, words = int(last[1] or last[2]), words[: last.start()]
    elif (first := _COUNT_FIRST.search(words)) and _counts(first):
        count, words = _COUNT_WORDS.get(first["count"].lower()) or int(first["count"]), first["name"]
    elif leading := _LEADS_IN.match(words):
        words = words[leading.end() :]
    words = re.sub(r" (?:has|have|is|are|with)$", "", words)
    return Title(_named(_singular(words) if count and count > 1 else words), count or None)


def _counts(first: re.Match[str]) -> bool:
    """`5 Orcs` and `there are two orcs` are counts. `Type 3 Demon` and `Two Fang` are names."""
    plural = _singular(first["name"]) != first["name"]
    return plural or (first["count"].isdigit() and first.start() == 0) or first["count"].islower()


def _singular(name: str) -> str:
    head = re.split(r",| of | with | in | [(\[]", name)[0]
    head, rest = _named(head), name[len(head) :]
    for plural, ending in _PLURALS:
        one, changed = re.subn(plural, ending, head)
        if changed:
            return one + rest
    return name


def _named(words: str) -> str:
    words = words.strip(" .,:;").removesuffix(" -").lstrip("- ")
    if not any(map(str.isalpha, words)):
        return UNNAMED
    if words.isupper():
        words = re.sub(r"[^\W\d_]+(?:'S)?", lambda word: _capitalised(word[0]), words)
    return (words[0].upper() + words[1:])[:LONGEST_NAME].strip()


def _capitalised(word: str) -> str:
    if word in ("OF", "THE", "AND", "OR"):
        return word.lower()
    return word if re.fullmatch("[IVX]+|HD", word) else word.capitalize()


def column_titles(before: str, columns: int, *, stacked: bool) -> tuple[list[Title], bool]:
    """A title for each column, and whether the heading could be divided among them.

    `stacked` columns have each cell on a line of its own.
    """
    lines = title_lines(before) or [""]
    family = lines[-2] if len(lines) > 1 and not re.search(r"[\t0-9:]", lines[-2]) else ""
    heading = lines[-1].strip()
    cells = [cell.strip() for cell in re.split(r"\t| {2,}", heading) if cell.strip()]
    if len(cells) == columns + 1:
        corner, *cells = cells
        family = family or ("" if corner.lower() in ("name", "monster", "creature", "stat", "statistic") else corner)
    if stacked and len(lines) >= columns and "\t" not in heading:
        cells, family = lines[-columns:], ""
    if len(cells) != columns:
        cells = _divided(heading, columns)
    if len(cells) != columns:
        whole = _named(" ".join(heading.split()))[: LONGEST_NAME - 12]
        return [Title(f"{whole}, column {place}") for place in range(1, columns + 1)], False
    return [title_in(_within(family, cell)) for cell in cells], True


def _within(family: str, kind: str) -> str:
    """`Bear, Polar`. A long heading is the page's own, and no family."""
    if not family or len(family.split()) > 2 or family.split(",")[0].lower().rstrip("s") in kind.lower():
        return kind
    return f"{_named(family)}, {_named(kind)}"


def _divided(heading: str, columns: int) -> list[str]:
    """A heading with only spaces between its names: a word each, or each ending in the same word."""
    words: list[str] = re.findall(r"[^\s(]+(?: \([^()]*\))?", heading)
    if len(words) > columns and words.count(words[-1]) == columns:
        return [f"{kind.strip()} {words[-1]}" for kind in " ".join(words).split(words[-1])[:columns]]
    return words
