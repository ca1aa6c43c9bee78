"""A character or a ship brought over from AD&D, with all that a GM needs to check it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.report import Section
from rules.fudge.sheet import FudgeSheet

S_co = TypeVar("S_co", bound=FudgeSheet, covariant=True)


@dataclass(frozen=True, slots=True)
class Converted(Generic[S_co]):
    name: str
    sheet: S_co
    working: tuple[Section, ...]
    """Each step, under the section of FADAD that it follows."""
    assumptions: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()
    """Each piece of the text that had no effect on the sheet's figures."""
