"""Actions that cannot be undone: how they are journalled, and whether a confirmation of one still holds."""

from dataclasses import replace

from sqlalchemy import func, select

from bot.store.models import Entry
from bot.table.action import Action
from bot.table.journal import Kind
from bot.table.results import Result
from bot.table.table import Caller, Table
from rules.core.report import Report

_REWRITES = ("import", "erase", "forget")
_HARMLESS = ("roll", "export")


def afresh(action: Action, caller: Caller) -> Action:
    """Another action in the same transaction, which finds its table anew."""
    return Action(action.session, caller, action.dice)


def seal(action: Action, kind: Kind) -> Result:
    """Record an action with no undo values, which is how `/undo` knows to refuse it."""
    result = action.record(kind)
    action.session.get_one(Entry, result.entry_id).changes = None
    action.session.flush()
    return replace(result, undoable=False, idle=False)


def record(action: Action, kind: Kind, report: Report, *, hidden: bool = False, by: Caller | None = None) -> Result:
    """Journal what was done behind the session's back, and so is no evening's play for the party that sits here."""
    action.session.flush()
    action.session.expunge_all()
    action = afresh(action, by or action.caller)
    action.party = action.fight = None
    if hidden:
        action.in_private()
    action.tell(report)
    return seal(action, kind)


def latest(table: Table) -> int:
    """The id of the guild's latest entry."""
    return table.session.scalar(select(func.max(Entry.id)).where(Entry.guild_id == table.caller.guild_id)) or 0


def rewritten_since(table: Table, entry_id: int) -> bool:
    return table.how_many(table.rows(Entry).where(Entry.id > entry_id, Entry.kind.in_(_REWRITES))) > 0


def played_since(table: Table, entry_id: int) -> bool:
    """Whether anything but plain dice has happened in the guild after that entry."""
    return table.how_many(table.rows(Entry).where(Entry.id > entry_id, Entry.kind.not_in(_HARMLESS))) > 0
