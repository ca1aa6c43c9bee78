"""The class and level that a creature saves as."""

import re
from typing import NamedTuple

from rules.adnd.lines.margin import Margin
from rules.adnd.statblocks.block import Line
from rules.adnd.tables import Group

_GROUPS = {
    Group.WARRIOR: "fighter|warrior|paladin|ranger|ftr|f",
    Group.PRIEST: "cleric|priest|druid|c",
    Group.ROGUE: "thief|rogue|bard|t",
    Group.WIZARD: "magic[- ]user|wizard|mage|m-?u|m",
}
_CLASS = "(?:" + "|".join(f"(?P<{group.name}>{names})" for group, names in _GROUPS.items()) + ")"
_IN_WORDS = re.compile(rf"(?P<level>[0-9]{{1,2}})(?:st|nd|rd|th)?[- ]level {_CLASS}s?\b")
_IN_SHORT = re.compile(rf"(?:^|\(){_CLASS}[-: ]{{0,2}}(?P<level>[0-9]{{1,2}})\b")
_SAYS_SO = re.compile(r"\bsaves? as (?:an? )?")
_DESCRIBING = (Line.SPECIAL_DEFENSES, Line.SPECIAL, Line.MAGIC_RESISTANCE, Line.HIT_DICE)


class SavesAs(NamedTuple):
    group: Group
    level: int
    line: Line
    in_words: bool
    """`Saves as a 10th-level priest` is an exception that its writer made. B/X gives every monster an `F3`."""


def read_saves(margin: Margin) -> SavesAs | None:
    for line in (*_DESCRIBING, Line.SAVES):
        words = margin.words(line)
        if line is Line.SAVES:
            found = _IN_WORDS.search(words) or _IN_SHORT.search(words)
        else:
            said = _SAYS_SO.search(words)
            found = _IN_WORDS.match(words, said.end()) if said else None
        if found:
            group = next(group for group in Group if found[group.name])
            return SavesAs(group, int(found["level"]), line, in_words=found.re is _IN_WORDS)
    return None
