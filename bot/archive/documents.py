"""The JSON of an export, read back however an editor has saved it, and trusted in nothing."""

import json
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from pydantic import ValidationError

from rules.core.errors import Refused, TriskelError, quote
from rules.core.names import printable

VERSION = 1

Kind = Literal["character", "server", "part"]

_WHAT_TO_DO = {
    "character": "is one character's export. Import it with /char import.",
    "server": "is a whole server's export. A server GM imports it with /server import.",
    "part": "is only one part of a server's export. Attach the whole zip to /server import.",
}
_DEEPEST = 40
_LARGEST_NUMBER = 10**15


class Damaged(TriskelError):
    """A fault in a file. `reading` adds the file's name."""


class Newer(TriskelError):
    """A file, or a sheet in it, is in a format that this release does not know."""


@contextmanager
def reading(filename: str) -> Iterator[None]:
    """Word whatever is wrong with a file as a refusal that names it."""
    name = quote(printable(filename))
    try:
        yield
    except Newer as error:
        raise Refused(
            f"{name} is from a newer release of Triskel ({error}). Ask the host to upgrade. Nothing has changed."
        ) from None
    except Damaged as error:
        raise Refused(f"{name} {error} Nothing has changed.") from None


def damaged(cause: str) -> Damaged:
    return Damaged(f"is damaged: {cause.rstrip('.')}.")


@contextmanager
def checking(whose: str = "") -> Iterator[None]:
    """Word a model's first complaint by where it stands in the file."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
        path = " > ".join(f"no. {step + 1}" if isinstance(step, int) else step[:40] for step in fault["loc"])
        place = " > ".join(filter(None, (whose, path)))
        if fault["type"] == "missing":
            raise damaged(f"{place} is missing") from None
        if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            raise damaged(f"{place} is not a field that I know") from None
        given = "" if isinstance(fault["input"], dict | list) else f" is {quote(_as_written(fault['input']))}"
        reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")[:300]
        raise damaged(f"{place}{given}: {reason}".removeprefix(": ")) from None


def _as_written(value: object) -> str:
    return value if isinstance(value, str) and value == value.strip() else json.dumps(value, default=str)


def read(data: bytes, kind: Kind) -> dict[str, Any]:
    """The fields of an export of this kind, but for the two that say what it is."""
    text = _decoded(data).strip("\ufeff\x1a\x00")
    # A file that was pasted into a chat and saved from there may still be in its code block.
    if (bare := text.strip()).startswith("```") and bare.endswith("```"):
        text = bare.strip("`").removeprefix("json")
    foreign = Damaged(f"is not a Triskel export. {_wanted(kind)}")
    if not text.strip():
        raise Damaged(f"is empty. {_wanted(kind)}")
    if '"triskel"' not in text and not text.lstrip().startswith("{"):
        raise foreign
    document = _parsed(text)
    if not isinstance(document, dict) or document.get("triskel") is None:
        raise foreign
    found, version = document.pop("triskel"), document.pop("version", None)
    if type(version) is not int or version < 1:
        raise damaged("its version is missing, or is not a whole number without quotes")
    if version > VERSION:
        raise Newer(f"its version is {quote(str(version), 12)}, and I read up to {VERSION}")
    if found != kind:
        raise Damaged(_WHAT_TO_DO[found]) if str(found) in _WHAT_TO_DO else foreign
    fields: dict[str, Any] = _storable(document, _DEEPEST)
    return fields


def _wanted(kind: Kind) -> str:
    if kind == "character":
        return "Attach the .json file that /char export gave you."
    return "Attach the file that /server export gave you."


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # What Notepad calls ANSI. It has no mark of its own, and is hardly ever valid UTF-8.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_each_once, parse_float=_number)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise damaged(f"it is cut short, at line {error.lineno:,}") from None
        where = f"line {error.lineno:,}, column {error.colno:,}, at {quote(printable(text[error.pos :][:200]), 30)}"
        raise damaged(f"it stops being JSON on {where}. Look for a stray or missing comma, or a curly quote") from None
    except (ValueError, RecursionError):
        raise damaged("it holds a number too long, or brackets too deep, to be an export") from None


def _number(text: str) -> int | float:
    """Some tools write 1 as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(twice, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise damaged(f"{quote(printable(twice))} is given twice in one place, and I can't tell which you mean")
    return fields


def _storable(value: Any, depth: int) -> Any:
    """The value without the characters that a database or Discord refuses, if its numbers and its depth are sane."""
    if isinstance(value, str):
        return value if value.isprintable() else printable(value)
    if not depth:
        raise damaged("its brackets are too deep to be an export")
    if isinstance(value, dict):
        return {_storable(name, depth): _storable(each, depth - 1) for name, each in value.items()}
    if isinstance(value, list):
        return [_storable(each, depth - 1) for each in value]
    if value is not None and (abs(value) > _LARGEST_NUMBER or math.isnan(value)):
        hint = ". A Discord id belongs in quotes" if isinstance(value, int) else ""
        raise damaged(f"the number {quote(str(value), 30)} is out of range{hint}")
    return value


def written(kind: Kind, fields: dict[str, Any]) -> bytes:
    """An export for a person to read. It is pure ASCII, so it is the same text in any encoding that it is saved in."""
    return f"{json.dumps({'triskel': kind, 'version': VERSION, **fields}, indent=2)}\n".encode()


def written_in_lines(kind: Kind, fields: dict[str, Any], **records: list[str]) -> bytes:
    """The same for long lists, whose records are JSON already and take a line each."""
    text = written(kind, fields).decode().removesuffix("\n}\n")
    for name, lines in records.items():
        text += f',\n  "{name}": [' + ",".join(f"\n    {line}" for line in lines) + "\n  ]"
    return f"{text}\n}}\n".encode()
