"""A line that gives a value for each of a creature's Hit Dice: `5-6 HD: 15`, `HD 7: 13` or `15 (if 5-6 HD)`."""

import re

_UNIT = r"(?:hd|hit di[ec]e?)\b"
_KEY = r"(?<![-+0-9d])(?P<key>[0-9]{1,3}(?:(?: ?[-+] ?|,| to | or | and | & )[0-9]{1,3}){0,5}\+?)"
_DICE = re.compile(r"(?<![0-9+])(?<!\+ )[0-9]+")


class ByHitDice:
    """Reads such a line, for values of one shape."""

    def __init__(self, shape: str) -> None:
        self._spellings = (
            re.compile(rf"(?P<value>{shape}) ?\((?:[a-z]{{2,4}} )?{_KEY} ?{_UNIT}"),
            re.compile(rf"{_KEY}(?: ?{_UNIT}(?: or more| and up)?[:=, ]+| ?[:=] ?)(?P<value>{shape})"),
        )

    def entries(self, words: str) -> list[tuple[str, str]]:
        """Each key, and its value."""
        if not any(sign in words for sign in ("hd", "hit d", ":", "=")):
            return []
        found = ([(entry["key"], entry["value"]) for entry in each.finditer(words)] for each in self._spellings)
        return next(filter(None, found), [])

    @staticmethod
    def value_for(entries: list[tuple[str, str]], dice: int) -> str | None:
        for key, value in entries:
            ends = [int(end) for end in _DICE.findall(key)]
            if ends and ends[0] <= dice and (dice <= ends[-1] or key.endswith("+")):
                return value
        return None
