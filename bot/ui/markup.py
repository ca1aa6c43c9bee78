"""Plain text made safe for Discord: it shows as typed, and pings nobody."""

import re

_MARKUP = re.compile(r"[\\*_`]|~(?=~)|(?<=~)~|\|(?=\|)|(?<=\|)\||<(?=[^\s\d=])|(?<=\])\(|:(?=//)|:(?=[a-z_+]\w*:)")
_LINE_START = re.compile(r"^(\s*)(?:(#|>|-(?=[#\s])|\+(?=\s))|(\d+)\.(?=\s))", re.MULTILINE)
_MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")


def escape(text: str) -> str:
    text = _MENTION.sub("@\u200b", _MARKUP.sub(r"\\\g<0>", text))
    return _LINE_START.sub(lambda start: f"{start[1]}\\{start[2]}" if start[2] else f"{start[1]}{start[3]}\\.", text)


def small(text: str) -> str:
    return "\n".join(f"-# {escape(line)}" for line in text.splitlines() if line.strip())


def length(text: str) -> int:
    """The length of a text at its worst: Discord may count a character outside the basic plane as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def cut(text: str, most: int) -> str:
    """The text within a limit, with an ellipsis where it was cut."""
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "surrogatepass")[: (most - 1) * 2].decode("utf-16-le", "ignore") + "…"
