"""What an action hands back to be shown."""

from dataclasses import dataclass

from bot.table.journal import Audience
from rules.core.report import Report


@dataclass(frozen=True, slots=True)
class Step:
    """An offer's label, and where to find it in its entry."""

    label: str
    play: int
    index: int


@dataclass(frozen=True, slots=True)
class Prompt:
    """Whose turn it is, and what they can do with one tap."""

    fight_id: int
    revision: int
    report: Report
    member: int | None = None
    """Whom to ping. None when nobody can act."""
    npc: bool = False
    target: tuple[int, str] | None = None
    targets: tuple[tuple[int, str, str], ...] = ()
    """Each as an id, a name and a word for its health."""
    offers: tuple[tuple[str, int], ...] = ()
    """Each as a label and a fingerprint."""
    decided: bool = False
    """One side has nobody left standing."""
    long_duel: bool = False


@dataclass(frozen=True, slots=True)
class Waiting:
    """A fight that waits for Next or Begin."""

    fight_id: int
    revision: int
    begun: bool


@dataclass(frozen=True, slots=True)
class Result:
    """A journal entry, as one reader may see it."""

    entry_id: int
    kind: str
    report: Report
    say: str = ""
    audience: Audience = Audience.TABLE
    stub: str = ""
    """What the table is told of a player's secret roll."""
    details: bool = False
    """Whether the reader may see what it tells of its NPCs."""
    steps: tuple[Step, ...] = ()
    private_steps: tuple[Step, ...] = ()
    withheld: bool = False
    undoable: bool = False
    prompt: Prompt | None = None
    waiting: Waiting | None = None
    idle: bool = False
    """The party's first action in days."""
    seated: bool = True
    """Whether the table has a party."""
    subject: int = 0
    """The id of the character, party or fight that was made."""
