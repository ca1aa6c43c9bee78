"""The screens of guided creation, and the reply to a finished character."""

from discord import ButtonStyle

from bot.table.guides import Making
from bot.table.journal import Audience
from bot.table.results import Result
from bot.ui.posts import Button, Menu, Option, Post
from bot.ui.results import posts
from rules.core.report import Card, Section


def guide_post(making: Making, *, replaces: bool = False) -> Post:
    progress, ids = making.progress, (making.draft_id, making.revision)
    controls: list[Button | Menu] = []
    for at, pick in enumerate(progress.picks):
        hints = pick.hints or ("",) * len(pick.options)
        options = [
            Option(option, str(index), hint, option in pick.chosen)
            for index, (option, hint) in enumerate(zip(pick.options, hints, strict=True))
        ]
        controls.append(Menu(pick.prompt, "guide.pick", (*ids, at), options, pick.most))
    controls += [Button(page.label, "guide.page", (*ids, at)) for at, page in enumerate(progress.pages)]
    controls.append(Button("Rename", "guide.rename", (making.draft_id,)))
    controls.append(Button("Finish", "guide.finish", (making.draft_id,), ButtonStyle.success))
    card = Card(making.name, "Nothing is saved until you tap Finish.", (*progress.sections, Section(progress.left)))
    return Post(card, controls, private=True, replaces=replaces)


def created_posts(result: Result) -> list[Post]:
    """The reply to a new character. A player's at a table with no party offers to start one."""
    buttons = [Button("Sheet", "char.sheet", (result.subject,))]
    if result.audience is Audience.TABLE and not result.seated:
        buttons.append(Button("Start a party", "party.start", (result.subject,)))
    return posts(result, *buttons)
