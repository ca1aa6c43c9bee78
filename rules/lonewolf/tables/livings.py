"""The Livings, read from `livings.toml`."""

import tomllib
from importlib.resources import files

from rules.core.frozen import Frozen
from rules.core.names import find
from rules.lonewolf.tables.attributes import Attribute
from rules.lonewolf.tables.confidence import Confidence


class Living(Frozen):
    name: str
    skills: tuple[str, ...] = ()
    up: tuple[Attribute, ...] = ()
    down: tuple[Attribute, ...] = ()
    sure: Confidence

    @property
    def unfinished(self) -> bool:
        return not (self.skills or self.up)


_ROWS = tomllib.loads((files("rules.lonewolf.tables") / "livings.toml").read_text(encoding="utf-8"))
LIVINGS = {name: Living(name=name, **row) for name, row in _ROWS.items()}
KAI_LORD = LIVINGS["Kai Lord"]


def find_living(typed: str) -> Living:
    return LIVINGS[find(typed, LIVINGS, "Living", hint="/rule show lonewolf.livings lists them all.")]
