"""The errors that a player may read. Each message is plain text, and says how to go on."""


class TriskelError(Exception):
    """Shown privately to whoever asked. The action that raised it changes nothing."""


class NotUnderstood(TriskelError):
    """The input could not be read. The message quotes it, and shows a form that works."""


class Refused(TriskelError):
    """The rules or the table forbid it. The message gives the reason and the way round it."""


class OverLimit(TriskelError):
    """Something is too large. The message names the limit."""


def quote(text: str, most: int = 60) -> str:
    """A user's words for an error message: on one line, in quotes, and cut short if need be."""
    words = " ".join(text[: most * 4].split())
    return f"“{words if len(words) <= most else words[: most - 1] + '…'}”"
