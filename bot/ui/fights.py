"""The tracker's card, and the reply to newcomers in a fight."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.store.models import Fight
from bot.table import views
from bot.table.results import Result
from bot.table.table import Table
from bot.ui.posts import Button, Post
from bot.ui.results import paged, posts
from rules.core.report import Section, Text, worded


def _next(fight: Fight) -> Button:
    style = ButtonStyle.secondary if fight.count else ButtonStyle.primary
    return Button("Next" if fight.count else "Begin", "turn.next", (fight.id, fight.revision), style)


def tracker_post(
    table: Table, *extra: Button, details: bool = False, page: int | None = None, notes: Sequence[Text] = ()
) -> Post:
    fight = table.needs_fight()
    card = views.tracker(table, details=details)
    if notes:
        card = replace(card, sections=(*card.sections, Section("", small=tuple(map(worded, notes)))))
    buttons = [_next(fight)]
    if not details:
        buttons += [
            Button("Join", "fight.join", (fight.id,)),
            Button("Refresh", "fight.status", (fight.id, 0, -1)),
            Button("Details", "fight.status", (fight.id, 1)),
        ]
    return paged(card, "fight.status", (fight.id, int(details)), page, *buttons, *extra, private=details)


def added_posts(table: Table, result: Result) -> list[Post]:
    """The reply to `/fight add`, from which a fight that has not begun can."""
    fight = table.needs_fight()
    return posts(result) if fight.count else posts(result, _next(fight))
