"""What a chart shows, and how a chance is worded. Drawing belongs to whatever shows it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, gcd
from typing import TypeAlias

from rules.core.report import Report

MOST_COLUMNS = 100


def percent(chance: Fraction | float) -> str:
    """To a tenth of a point, and finer near the ends: only the impossible reads 0%, and only the certain 100%."""
    if 0 < chance < 1e-6:
        return "under 0.0001%"
    if 1 - 1e-6 < chance < 1:
        return "over 99.9999%"
    edge = min(chance, 1 - chance)
    return f"{figure(chance * 100, 1 + sum(edge * 10**places < 1 for places in (2, 3, 4)))}%"


def figure(number: Fraction | float, places: int = 2) -> str:
    """A number with a half rounded away from zero, and no trailing zeros: `12.24`, `7`."""
    whole, part = divmod(int(abs(number) * 10**places + Fraction(1, 2)), 10**places)
    return f"{'-' if number < 0 and (whole or part) else ''}{whole}.{part:0{places}}".rstrip("0").rstrip(".")


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    share: Fraction | float
    marked: bool = True
    """Whether it is one of those asked about, which stand out."""
    expected: float | None = None
    first: int | None = None
    """For a column of several numbers, the lowest. Its label is the highest."""


@dataclass(frozen=True, slots=True)
class Rows:
    """Named outcomes, each with its figure."""

    title: str
    bars: tuple[Bar, ...]

    @property
    def alt(self) -> str:
        return f"Bar chart. {self.title}: {', '.join(f'{bar.label} {percent(bar.share)}' for bar in self.bars)}."


@dataclass(frozen=True, slots=True)
class Columns:
    """Numbers from low to high."""

    title: str
    bars: tuple[Bar, ...]
    key: str = ""
    """What the marks mean."""

    @property
    def alt(self) -> str:
        tallest = max(self.bars, key=lambda bar: bar.share)
        peak = tallest.label if tallest.first is None else f"{tallest.first} to {tallest.label}"
        shape = "All are level" if all(bar.share == tallest.share for bar in self.bars) else f"The tallest is {peak}"
        return f"Column chart. {self.title}. {shape}, at {percent(tallest.share)}. {self.key}".strip()


Panel: TypeAlias = Rows | Columns


@dataclass(frozen=True, slots=True)
class Charted:
    """A report that holds the main figures, and the panels of the chart that goes with it."""

    report: Report
    panels: tuple[Panel, ...] = ()


def histogram(
    title: str, shares: Mapping[int, float], marked: Callable[[int], bool] = lambda _: True, key: str = ""
) -> Columns:
    """A column for each number, or for each 2, 5, 10 or 20 of them where there are too many."""
    low, high = min(shares), max(shares)
    stride = gcd(*(number - low for number in shares)) or 1
    least = ceil(((high - low) // stride + 1) / MOST_COLUMNS)
    scale = 10 ** (len(str(least)) - 1)
    width = stride * next(step * scale for step in (1, 2, 5, 10) if step * scale >= least)
    grouped = width > stride
    top = low + -low % width if grouped else low
    columns: defaultdict[int, float] = defaultdict(float)
    lit: defaultdict[int, float] = defaultdict(float)
    for number, share in shares.items():
        last = number + (top - number) % width
        columns[last] += share
        lit[last] += share * marked(number)
    bars = tuple(
        Bar(str(last), columns[last], 2 * lit[last] > columns[last], first=last - width + 1 if grouped else None)
        for last in range(top, high + width, width)
    )
    return Columns(title, bars, f"{key} Each column spans {width}.".strip() if grouped else key)
