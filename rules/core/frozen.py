"""The base of every value that is stored as JSON."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict

from rules.core.errors import TriskelError
from rules.core.names import clean_name


def _valid_name(name: str) -> str:
    try:
        return clean_name(name)
    except TriskelError as error:
        raise ValueError(str(error)) from None


Name = Annotated[str, AfterValidator(_valid_name)]
"""A stored name: one line, not empty, and within the limit."""


class Frozen(BaseModel):
    """An immutable value that refuses fields it does not know, so that nothing stored is dropped unseen."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise TypeError(f"{type(self).__name__} has no field {unknown.pop()}")
        return self.model_copy(update=changes)
