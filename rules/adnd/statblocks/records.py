"""Blocks kept as data: JSON, and a spreadsheet's CSV or TSV with a row or a column a monster."""

import csv
import io
import json
import re
from collections.abc import Iterator

from rules.adnd.statblocks.labels import NAME, is_a_block, label_of
from rules.adnd.statblocks.markup import plain

Record = dict[str, str]
"""The words on each line, and the name, of one creature."""

_HEADING = re.compile(
    r"(?:^|[,;\t ])\"?(?:ac|armou?r[ _]?class|hd|hit[ _]?dice)\"? {0,3}(?:[,;\t]|  |$|(?<= )(?:hd|ac|mv|hp) )",
    re.IGNORECASE | re.MULTILINE,
)
_SIDE_HEADING = re.compile(r"^[,;]{0,3}\"?(?:ac|armou?r class|hd|hit dice):?\"? ?([,;])", re.IGNORECASE | re.MULTILINE)
_AS_TEXT = re.compile(r"^(?:'|=\"(?=.*\"$))")
_MOST_HEADINGS = 50


def json_records(text: str) -> list[Record] | None:
    """Every object with a block's keys, in a JSON document or in a file with one a line. None if it is not JSON."""
    text = text.strip().removeprefix("```json").strip("`\ufeff\n ")
    if not text.startswith(("{", "[")):
        return None
    try:
        try:
            documents = [json.loads(text)]
        except json.JSONDecodeError:
            documents = [json.loads(line) for line in text.split("\n") if line.strip()]
        return list(_objects(documents, ""))
    except (ValueError, RecursionError):
        return None


def _objects(value: object, key: str) -> Iterator[Record]:
    if isinstance(value, list):
        for item in value:
            yield from _objects(item, "")
    elif isinstance(value, dict):
        record = {label.line: _words(item) for name, item in value.items() if (label := label_of(name))}
        if is_a_block(set(record)):
            yield {NAME: key} | record
        else:
            for name, item in value.items():
                yield from _objects(item, record.get(NAME) or name)


def _words(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    if isinstance(value, dict):
        return ", ".join(f"{name} {_words(item)}" for name, item in value.items())
    return "" if value is None else plain(str(value))


def with_tabs(text: str) -> str:
    """A CSV file as text with tabs between its cells. Any other text comes back as it was."""
    side = _SIDE_HEADING.search(text)
    for line in _heading_lines(text) if side is None else ():
        for delimiter in ",;\t":
            if delimiter in line and _heading([cell.strip('" ') for cell in line.split(delimiter)]):
                return _retabbed(text, delimiter) if delimiter != "\t" or '\t"' in text else text
    if side:
        return _retabbed(text, side[1])
    return _retabbed(text, "\t") if re.search(r'\t"[^\t\n]{1,200}"(?:\t|$)', text, re.MULTILINE) else text


def _heading_lines(text: str) -> Iterator[str]:
    for _, found in zip(range(_MOST_HEADINGS), _HEADING.finditer(text), strict=False):
        start = text.rfind("\n", max(0, found.start() - 2000), found.start() + 1) + 1
        yield text[start : start + 4000].partition("\n")[0]


def _retabbed(text: str, delimiter: str) -> str:
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return text
    return "\n".join("\t".join(_as_shown(cell) for cell in row).rstrip("\t") for row in rows)


def _as_shown(cell: str) -> str:
    """Without the `'` or `="…"` that keeps a spreadsheet from making a date of it."""
    cell = " ".join(cell.split())
    guard = _AS_TEXT.match(cell)
    return cell[guard.end() : -1 if len(guard[0]) > 1 else None] if guard else cell


def _heading(cells: list[str]) -> list[str] | None:
    """The line that each column holds, if this row is a heading. The first column that is no line holds names."""
    lines = [label.line if (label := label_of(re.sub(r"\(.*", "", cell))) else "" for cell in cells[:200]]
    if not is_a_block(set(lines)) or any(re.match(r"\s*-?[0-9]", cell) for cell in cells):
        return None
    if NAME not in lines and "" in lines:
        named = (at for at, cell in enumerate(cells[:200]) if not lines[at] and cell.strip().lower() not in ("#", "id"))
        lines[next(named, lines.index(""))] = NAME
    return lines


def _a_word_each(row: str, heading: list[str]) -> list[str]:
    """Where single spaces part the cells, only the name may have several words, and a figure must come next."""
    if ":" in row or ";" in row:
        return []
    named = heading[0] == NAME
    cells = row.strip().rsplit(" ", len(heading) - 1 if named else -1)
    if len(cells) == len(heading) > 1 and re.match("-?[0-9½]", cells[named]) and not (named and cells[0][-1].isdigit()):
        return cells
    return [re.split(" -?[0-9]", row)[0], *[""] * len(heading)] if len(re.findall(" [0-9]", row)) > 2 else []


def tables_and_prose(text: str) -> Iterator[Record | str]:
    """In order, each row of a table with a row a monster, and each stretch of text that is no such table."""
    if not _HEADING.search(text):
        yield text
        return
    prose: list[str] = []
    heading: list[str] = []
    between = "\t"
    for row in text.split("\n"):
        cells = _a_word_each(row, heading) if between == " " else re.split(between, row)
        parted = "\t" if "\t" in row else " {2,}" if "  " in row else " "
        if _HEADING.search(row) and (found := _heading(re.split(parted, row))) and (parted != " " or all(found)):
            yield "\n".join(prose)
            heading, between, prose = found, parted, []
        elif heading and len(cells) > 2 and any(map(str.isdigit, row)) and not label_of(cells[0]):
            if cells[0].strip().lower() in ("total", "totals", "sum", "average"):
                continue
            if between == "\t" or len(cells) == len(heading):
                yield {line: cell for line, cell in reversed(list(zip(heading, cells, strict=False))) if line}
            else:
                yield {NAME: cells[0]}
        else:
            prose.append(row)
    yield "\n".join(prose)
