"""The dice that a table has really rolled."""

from sqlalchemy import select

from bot.store.models import Entry
from bot.table.journal import Audience
from bot.table.table import Table

MOST_ENTRIES = 5_000
MOST_DICE = 50_000
_A_PAGE = 100


def rolled(table: Table) -> tuple[list[tuple[int, int]], str]:
    """The latest dice as their sides and faces, and words for which they are.

    Undone rolls count, or undoing the bad ones would skew the record. Secret rolls never do, whoever asks: the answer
    is public, and asking before and after one would give it away.
    """
    here = Entry.guild_id == table.caller.guild_id, Entry.channel_id == table.caller.channel_id
    latest = select(Entry.id, Entry.dice).where(*here, Entry.audience == Audience.TABLE).order_by(Entry.id.desc())
    dice: list[tuple[int, int]] = []
    older = latest
    for _ in range(MOST_ENTRIES // _A_PAGE):
        page = table.session.execute(older.limit(_A_PAGE)).all()
        dice += [(sides, face) for entry in page for sides, face in entry.dice]
        if len(page) < _A_PAGE:
            return dice, "every open roll in this channel, undone or not"
        if len(dice) >= MOST_DICE:
            break
        older = latest.where(Entry.id < page[-1].id)
    return dice, "the latest open rolls in this channel, undone or not"
