"""A result as messages: the report, its buttons, the stub of a secret roll, and the next turn's prompt."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.table.journal import Audience
from bot.table.results import Prompt, Result, Step, Waiting
from bot.ui import layout
from bot.ui.posts import Button, Ids, Menu, Option, Post
from rules.core.report import Card

_MOST_BUTTONS = 10
_MOST_OPTIONS = 75
"""Three menus, which leaves a row above and a row below for the table's own buttons."""


def _steps(result: Result, steps: Sequence[Step]) -> list[Button | Menu]:
    """Buttons or, where there are too many for a phone, menus of them."""
    if len(steps) <= _MOST_BUTTONS:
        return [Button(step.label, "offer", (result.entry_id, step.play, step.index)) for step in steps]
    options = [Option(step.label, f"{step.play}:{step.index}") for step in steps[-_MOST_OPTIONS:]]
    return [
        Menu("What can follow", "offer.menu", (result.entry_id, at), options[at : at + 25])
        for at in range(0, len(options), 25)
    ]


def next_button(fight: Waiting) -> Button:
    style = ButtonStyle.secondary if fight.begun else ButtonStyle.primary
    return Button("Next" if fight.begun else "Begin", "turn.next", (fight.fight_id, fight.revision), style)


def report_post(result: Result, *extra: Button, private: bool = False) -> Post:
    """The message for a result. A private one is worded for the GM, if its reader is one."""
    entry = (result.entry_id,)
    private = private or result.audience is not Audience.TABLE
    full = private and result.details
    buttons = [*extra, *_steps(result, (*result.steps, *(result.private_steps if full else ())))]
    if result.waiting:
        buttons.insert(0, next_button(result.waiting))
    if result.withheld:
        buttons.insert(0, Button("Apply", "apply", entry, ButtonStyle.primary))
    if result.kind == "roll":
        buttons.append(Button("Again", "again", entry))
    if result.idle:
        buttons.append(Button("New night", "party.night", entry))
    if not private and (result.private_steps or result.report.has_secrets):
        buttons.append(Button("Details", "details", entry))
    if result.undoable:
        buttons.append(Button("Undo", "undo", entry))
    return Post(result.report, buttons, private=private, full=full, quote=result.say)


def posts(result: Result, *extra: Button) -> list[Post]:
    """Every message that follows from an action. `extra` buttons go under its report."""
    found = [report_post(result, *extra)]
    if result.audience is Audience.STUB:
        found.append(Post(result.stub, [Button("Peek", "peek", (result.entry_id,))]))
    if result.prompt:
        found.append(prompt_post(result.prompt))
    return found


def turn_buttons(turn: Ids, offers: Iterable[tuple[str, int]]) -> list[Button]:
    return [Button(label, "turn.act", (*turn, fingerprint)) for label, fingerprint in offers][:12]


def prompt_post(prompt: Prompt, *, ping: bool = True) -> Post:
    """A turn's prompt. An NPC's own actions would give its sheet away, so they wait behind More."""
    turn = prompt.fight_id, prompt.revision
    controls: list[Button | Menu] = []
    if prompt.target:
        controls.append(
            Button(f"Attack {prompt.target[1]}", "turn.attack", (*turn, prompt.target[0]), ButtonStyle.primary)
        )
    if prompt.decided:
        controls.append(Button("End fight", "fight.end", turn, ButtonStyle.primary))
    if prompt.npc:
        controls += [Button("Run NPCs", "turn.npcs", turn, ButtonStyle.success)] if prompt.target else []
        controls.append(Button("More", "turn.more", turn))
    else:
        controls += turn_buttons(turn, prompt.offers)
    if prompt.long_duel:
        controls.append(Button("Fight on", "turn.duel", turn))
    if prompt.member:
        controls.append(Button("Pass", "turn.pass", turn))
    if len(prompt.targets) > bool(prompt.target):
        options = [Option(name, str(target_id), health) for target_id, name, health in prompt.targets]
        controls.append(
            Menu(
                "Attack someone else" if prompt.target else "Attack someone on your own side",
                "turn.target",
                turn,
                options,
            )
        )
    return Post(prompt.report, controls, ping=prompt.member if ping else None)


def paged(
    card: Card, route: str, ids: Ids = (), page: int | None = None, *controls: Button | Menu, private: bool = False
) -> Post:
    """One page of a card. Its arrows call `route` with `ids` and a page number; given one, it replaces the last."""
    pages = layout.pages(card)
    at = min(max(page or 0, 0), len(pages) - 1)
    arrows = [Button(f"◀ {at} of {len(pages)}", route, (*ids, at - 1))] if at else []
    arrows += [Button(f"{at + 2} of {len(pages)} ▶", route, (*ids, at + 1))] if at + 1 < len(pages) else []
    return Post(pages[at], (*arrows, *controls), private=private, replaces=page is not None)
