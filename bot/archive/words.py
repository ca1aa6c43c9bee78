"""The words in a journal entry, and which of them its maker typed."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from bot.games import GAMES
from bot.store.models import Entry

_WORD = re.compile(r"[^\W\d_]{3,}")


def reworded(value: Any, reword: Callable[[str], str]) -> Any:
    """Stored JSON, with each of its texts reworded."""
    if isinstance(value, dict):
        return {name: reworded(each, reword) for name, each in value.items()}
    if isinstance(value, list):
        return [reworded(each, reword) for each in value]
    return reword(value) if isinstance(value, str) else value


def texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)


@cache
def _own_words(game_key: str) -> frozenset[str]:
    game = GAMES[game_key]
    return frozenset(_WORD.findall(" ".join((*game.traits(None), *game.weapons(None))).casefold()))


def typed_words(entry: Entry) -> list[str]:
    """What was typed into a move's options and shows in its report, but for the game's own traits and weapons.

    An imported entry has no moves, and keeps the list itself.
    """
    typed = list((entry.asked or {}).get("typed", ()))
    for play in entry.plays:
        typed.append(play.get("stranger", ""))
        if move := play.get("move"):
            words = _WORD.findall(" ".join(texts(move["fields"])))
            typed += (word for word in words if word.casefold() not in _own_words(move["game"]))
    told = " ".join(texts(entry.report)).casefold() if any(typed) else ""
    return [word for word in dict.fromkeys(typed) if word and word.casefold() in told]
