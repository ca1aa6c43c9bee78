"""The limits on what a sheet stores. Imports are read through them, so the rules may rely on them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core.names import LONGEST_NAME, fold, printable

HIGHEST = 99
LARGEST_COUNT = 999_999
MOST_LISTED = 100
LONGEST_NOTE = 1000


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _not_blank(text: str) -> str:
    if not fold(text):
        raise ValueError("it is blank")
    return text


Level = Annotated[int, Field(ge=-HIGHEST, le=HIGHEST, strict=True)]
Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT, strict=True)]
Label = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_one_line)]
Name = Annotated[Label, AfterValidator(_not_blank)]
Note = Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(_one_line), AfterValidator(_not_blank)]
