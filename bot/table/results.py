"""What an action hands back to be shown."""

from collections import Counter
from dataclasses import dataclass

from bot.store.models import Character, Entry
from bot.table import journal
from bot.table.journal import Audience, Play
from bot.table.table import Table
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


def result_of(table: Table, entry: Entry, report: Report, plays: list[Play]) -> Result:
    """An entry as the caller may see it."""
    offers = [
        (offer, at, index)
        for at, play in enumerate(plays)
        if not play.carried
        for index, offer in enumerate(play.offers)
    ]
    takers = Counter(label for label, _ in {(offer.label, offer.actor) for offer, _, _ in offers})
    repeats = Counter((offer.label, offer.actor) for offer, _, _ in offers)
    steps: dict[bool, list[Step]] = {False: [], True: []}
    for offer, at, index in offers:
        # Buttons with one label are told apart by who would take them, and then by whose move they answer.
        whose = table.row(Character, offer.actor) if takers[offer.label] > 1 else None
        against = table.row(Character, plays[at].actor) if repeats[offer.label, offer.actor] > 1 else None
        label = f"{f'{whose.name}: ' if whose else ''}{offer.label}{f' ({against.name})' if against else ''}"
        steps[offer.private].append(Step(label, at, index))
    return Result(
        entry.id,
        entry.kind,
        report,
        entry.say,
        Audience(entry.audience),
        stub=stub_of(entry),
        details=journal.may_read_details(table, entry),
        steps=tuple(steps[False]),
        private_steps=tuple(steps[True]),
        withheld=any(play.withheld for play in plays),
        seated=table.party is not None,
        undoable=bool(entry.changes) and entry.kind != "undo" and not entry.undone,
    )


def stub_of(entry: Entry) -> str:
    """All that the table learns of a player's secret roll, which is the same whatever came of it."""
    return f"{entry.user_name} {'takes back a secret roll' if entry.kind == 'undo' else 'rolls in secret'}."
