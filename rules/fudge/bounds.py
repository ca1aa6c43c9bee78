"""The limits on what a sheet stores. Imports are read through them, so the rules may rely on them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules.core.frozen import Name
from rules.core.names import fold, printable

HIGHEST = 99
LARGEST_COUNT = 999_999
MOST_LISTED = 100
LONGEST_NOTE = 1000


def _one_line(text: str) -> str:
    line = " ".join(printable(text).split())
    if not fold(line):
        raise ValueError("it is blank")
    return line


Level = Annotated[int, Field(ge=-HIGHEST, le=HIGHEST, strict=True)]
Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT, strict=True)]
Label = Literal[""] | Name
Note = Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(_one_line)]
