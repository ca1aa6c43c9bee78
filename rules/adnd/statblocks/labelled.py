"""Blocks written as labels and values, on many lines or on one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from rules.adnd.statblocks.block import LONGEST_LINE, SPECIALS, Block, Line
from rules.adnd.statblocks.columns import columns_of, is_spaced_out
from rules.adnd.statblocks.editions import later_edition
from rules.adnd.statblocks.labels import CORE, NAME, SPACED_LABEL, is_a_block
from rules.adnd.statblocks.marks import Mark
from rules.adnd.statblocks.runs import runs
from rules.adnd.statblocks.scrambled import is_scrambled, unscrambled
from rules.adnd.statblocks.titles import Title, column_titles, title_before, title_in

_LONGEST_ROW = 40_000
_SHORT_ROW = 36
_LINES = {line.value: line for line in Line}
_LONE_CAPITAL = re.compile(r"[A-Z] [A-Z] {1,2}[A-Z]{1,3}\b")
_PARAGRAPH = re.compile(r"\n[ \t]{0,40}\n")
_UNFINISHED = re.compile(r"(?:[,/+&-]|\b(?:or|and|by|to))\s{0,9}\Z")
_FULL_STOP = re.compile(r"(?<!\bft|\bvs|\bin|\blb)\.(?= +[A-Z0-9]|\s*\Z)")
_ASIDE = re.compile(r";\s*(?=[A-Za-z])")
_A_TITLE = r"(?:[0-9]{1,3} )?[A-Z][^0-9]*(?:\([0-9]{1,3}\)[^0-9]*)?\Z"
_NAME_AFTER_VALUE = re.compile(rf"(?<=[0-9)\]%\"'])[ \t]+(?={_A_TITLE})|(?<=\bNil) (?=[A-Z])")
_NAME_AFTER_WORDS = re.compile(rf"(?<=\S)[ \t]+(?!Good|Evil|Neutral|[A-Z]{1, 2}\b)(?={_A_TITLE})")
_HYPHENATED = re.compile(r"-\n(?<=[a-z]-\n)(?=[a-z])")
_BRACKETS = re.compile(r"[()\[\]]")


@dataclass(frozen=True, slots=True)
class Later:
    """A block that was passed over."""

    name: str
    edition: str


def labelled_blocks(text: str) -> Iterator[Block | Later]:
    if _LONE_CAPITAL.search(text):
        text = SPACED_LABEL.sub(lambda label: label[0].replace(" ", ""), text)
    read_to = 0
    for run, following in pairwise([*runs(text), None]):
        assert run is not None
        if not is_a_block({mark.line for mark in run}):
            continue
        before = text[max(read_to, run[0].start - 1500) : run[0].start]
        end = following[0].start if following else len(text)
        values = {mark.line: text[mark.end : after.start] for mark, after in pairwise(run)}
        rest = text[run[-1].end : min(end, run[-1].end + _LONGEST_ROW)]
        read_to = run[-1].end + _last_value_ends(rest, run, values, followed=following is not None)
        values[run[-1].line] = text[run[-1].end : read_to]
        if Line.THAC0 not in values and (edition := later_edition(text[run[0].start : min(end, read_to + 600)])):
            yield Later(title_before(before).name, edition)
        else:
            yield from _blocks(before, run, values, rest)


def _last_value_ends(rest: str, run: list[Mark], values: Mapping[str, str], *, followed: bool) -> int:
    """No label closes a block's last value, so it ends with its line, its sentence or its bracket."""
    rows = rest.split("\n", 40)
    tabs = max((words.strip().count("\t") for words in values.values()), default=0)
    stacked = values.get(Line.HIT_DICE, "").strip().count("\n")
    end = len(rows[0])
    for row in rows[1:40]:
        so_far = rest[:end]
        unfinished = so_far.count("(") > so_far.count(")") or _UNFINISHED.search(so_far[-12:])
        wrapped = row[:1].islower() and (len(row) < _SHORT_ROW or run[-1].line in SPECIALS)
        short = so_far.strip().count("\n") < stacked or (so_far.strip().count("\t") < tabs and "\t" in row)
        if so_far.strip() and not (row.strip() and (unfinished or wrapped or short)):
            break
        end += 1 + len(row)
    end = _within_brackets(rest[:end])
    one_line = "\n" not in rest.rstrip(" ") or run[-1].short
    if one_line and (stop := _FULL_STOP.search(rest, 0, end)) and (followed or run[-1].line not in SPECIALS):
        return stop.start()
    if followed and "\n" not in rest:
        words = rest[:end][:LONGEST_LINE]
        if name := _NAME_AFTER_VALUE.search(words) or _NAME_AFTER_WORDS.search(words):
            return name.start()
    return end


def _within_brackets(words: str) -> int:
    """Where the bracket closes that the whole block is in."""
    depth = 0
    for bracket in _BRACKETS.finditer(words):
        depth += 1 if bracket[0] in "([" else -1
        if depth < 0:
            return bracket.start()
    return len(words)


def _blocks(before: str, run: list[Mark], values: dict[str, str], rest: str) -> Iterator[Block]:
    to_the_end = values | {run[-1].line: rest.strip().partition("\n\n")[0]}
    own = _own_words(run, values)
    columns, hit_dice = columns_of(own), values.get(Line.HIT_DICE, "").strip()
    side_by_side = (columns and hit_dice and "\n" not in hit_dice and " " in hit_dice) or _has_tabs(values)
    if not side_by_side and is_scrambled(to_the_end):
        columns = unscrambled(to_the_end)
    columns = columns or [(own, {})]
    if len(columns) == 1:
        yield block_of(title_in(values[NAME]) if NAME in values else title_before(before), *columns[0])
        return
    stacked = sum(words.strip().count("\n") >= len(columns) - 1 for words in values.values()) > len(values) / 3
    titles, divided = column_titles(values.get(NAME, before), len(columns), stacked=stacked)
    remarks = () if divided else ("The columns' names could not be told apart, so they are numbered.",)
    for title, (lines, doubts) in zip(titles, columns, strict=True):
        yield block_of(title, lines, doubts, remarks)


def _has_tabs(values: Mapping[str, str]) -> bool:
    return sum("\t" in words for words in values.values()) > len(values) / 2


def _own_words(run: list[Mark], values: Mapping[str, str]) -> dict[Line, str]:
    """Each line's value, without the prose after it. In a one-line block, an unlabelled remark is a special."""
    lines: dict[Line, str] = {}
    asides: list[str] = []
    for mark in run:
        if line := _LINES.get(mark.line):
            words = values[line][:_LONGEST_ROW].lstrip(" \n").removeprefix("\t")
            if "\n" in words.rstrip() and (paragraph := _PARAGRAPH.search(words)):
                ended = words[: paragraph.start()]
                if ended.count("(") <= ended.count(")") and not _UNFINISHED.search(ended[-12:]):
                    words = words if "\t" in words[paragraph.end() :].strip() else ended
            if mark.short and line in CORE and (aside := _ASIDE.search(words[:LONGEST_LINE])) and line != Line.MOVEMENT:
                words, asides = words[: aside.start()], [*asides, words[aside.end() :].strip(" ;\n")]
            lines[line] = words
    if asides:
        lines[Line.SPECIAL] = "; ".join(filter(None, (lines.get(Line.SPECIAL), *asides)))
    return lines


def block_of(title: Title, lines: Mapping[Line, str], doubts: dict[Line, str], remarks: tuple[str, ...] = ()) -> Block:
    tidy: dict[Line, str] = {Line.APPEARING: title.appearing} if title.appearing else {}
    for line, written in lines.items():
        words = " ".join(_HYPHENATED.sub("", written[: LONGEST_LINE * 2]).split()).strip(" ;,:")
        if is_spaced_out(words):
            if line in CORE and re.search("[0-9] [0-9]", words):
                doubts[line] = f"{line.label} “{words[:40]}” is read without its spaces."
            words = words[::2]
        if words:
            tidy[line] = words[:LONGEST_LINE]
    return Block(name=title.name, count=title.count, lines=tidy, doubts=doubts, remarks=remarks)
