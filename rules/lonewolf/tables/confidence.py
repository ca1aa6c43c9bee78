"""The posted tables lost their row breaks, and a model put the rows together again."""

from enum import StrEnum, auto


class Confidence(StrEnum):
    """How sure it is that a row's values belong together."""

    CERTAIN = auto()
    INFERRED = auto()
    GUESS = auto()
