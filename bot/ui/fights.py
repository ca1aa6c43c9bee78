"""The tracker's card."""

from collections.abc import Sequence
from dataclasses import replace

from bot.table import views
from bot.table.results import Waiting
from bot.table.table import Table
from bot.ui.posts import Button, Post
from bot.ui.results import next_button, paged
from rules.core.report import Section, Text, worded


def tracker_post(
    table: Table, *extra: Button, details: bool = False, page: int | None = None, notes: Sequence[Text] = ()
) -> Post:
    fight = table.needs_fight()
    card = views.tracker(table, details=details)
    if notes:
        card = replace(card, sections=(*card.sections, Section("", small=tuple(map(worded, notes)))))
    buttons = [next_button(Waiting(fight.id, fight.revision, begun=bool(fight.count)))]
    if not details:
        buttons += [
            Button("Join", "fight.join", (fight.id,)),
            Button("Refresh", "fight.status", (fight.id, 0, -1)),
            Button("Details", "fight.status", (fight.id, 1)),
        ]
    return paged(card, "fight.status", (fight.id, int(details)), page, *buttons, *extra, private=details)
