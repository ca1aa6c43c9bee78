"""A measured figure beside its goal."""

from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None
    detail: str = ""

    @property
    def holds(self):
        return self.value >= self.least if self.most is None else self.value <= self.most

    def __str__(self):
        goal = f"at least {self.least:,}" if self.most is None else f"at most {self.most:,}"
        value = f"{self.value:,.{2 if 0 < self.value < 10 else 1 if 0 < self.value < 100 else 0}f}{self.unit}"
        return f"{'ok' if self.holds else 'SHORT':6}{self.work:52}{value:>10}  {goal + self.unit:18}{self.detail}"


def duration(seconds):
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-4 else f"{seconds * 1e3:.2f} ms"


def ratio(work, above, below, **goal):
    """The median ratio of two lists of times, which were taken turn about."""
    value = median(one / other for one, other in zip(above, below, strict=True))
    return Figure(work, value, "×", detail=f"{duration(median(above))} / {duration(median(below))}", **goal)
