"""Reading the one value that is to be converted. Each reader gives None for text that is not its kind of value."""

import re

from rules.adnd.lines.figures import average

_TERM = r"(?:[0-9]{0,3}d[1-9][0-9]{0,2}|[0-9]{1,5}(?:\.[0-9]{1,3})?)"
_DAMAGE = re.compile(rf"(?P<first>[0-9]{{1,4}}-[0-9]{{1,4}}(?![\d.d])|{_TERM})(?P<more>(?:[+-]{_TERM}){{0,9}})")


def whole(text: str, before: str = "", after: str = "") -> int | None:
    """A whole number, with or without the label that AD&D puts before or after it."""
    found = re.fullmatch(rf"(?:(?:{before}):? ?)?([+-]? ?[0-9]{{1,6}}) ?(?:{after})?", text)
    return int(found[1].replace(" ", "")) if found else None


def tonnage(text: str) -> float | None:
    found = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]{1,3})?|\.[0-9]{1,3}) ?(?:(?:sj[ -]?)?tons?|t)?", _ungrouped(text))
    return float(found[1]) if found else None


def _ungrouped(text: str) -> str:
    return re.sub(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "", text)


def _term(text: str) -> float:
    return average(text) if "d" in text or "-" in text else float(text)


def average_damage(text: str) -> float | None:
    """The average of `1d8`, `2-12`, `2d6+3` or `4.5`."""
    found = _DAMAGE.fullmatch(re.sub(r" ?([-+d]) ?", r"\1", text))
    if not found:
        return None
    low, _, high = found["first"].partition("-")
    if high and int(low) > int(high):
        return None
    added = (_term(term) * (-1 if sign == "-" else 1) for sign, term in re.findall(rf"([+-])({_TERM})", found["more"]))
    return _term(found["first"]) + sum(added)
