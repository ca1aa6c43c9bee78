"""The door to every table: it opens a transaction, and hands the work a `Table` or an `Action`."""

from collections.abc import Callable
from typing import TypeVar

from bot.store.engine import Store
from bot.table.action import Action
from bot.table.table import Caller, Table
from rules.core.throws import Dice

T = TypeVar("T")


class Hall:
    def __init__(self, store: Store, dice: Dice) -> None:
        self.store = store
        self.dice = dice

    async def look(self, caller: Caller, work: Callable[[Table], T]) -> T:
        """Read a table."""
        return await self.store.read(lambda session: work(Table(session, caller)))

    async def act(self, caller: Caller, work: Callable[[Action], T]) -> T:
        """Change a table. By the time this returns, the changes and their journal entry are committed."""
        return await self.store.write(caller.guild_id, lambda session: work(Action(session, caller, self.dice)))
