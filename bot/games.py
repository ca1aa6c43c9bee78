"""The games that Triskel plays. A new one is a rules package, a cog, and a line here."""

from typing import Any

from rules.adnd import conversion_topics, monster_topics
from rules.core.game import Game
from rules.core.rulings import Topic
from rules.fudge.game import GAME as FUDGE
from rules.lonewolf.game import GAME as LONEWOLF
from rules.uada.game import GAME as UADA

_PLAYED: tuple[Game[Any], ...] = (UADA, FUDGE, LONEWOLF)

GAMES: dict[str, Game[Any]] = {game.key: game for game in _PLAYED}

TOPICS: tuple[Topic, ...] = (*conversion_topics.TOPICS, *monster_topics.TOPICS)
"""The tables and rulings of the AD&D conversions, which stand above the FUDGE package."""
