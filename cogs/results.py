"""`/roll`, `/undo` and `/log`, and the buttons under every result."""

from bot.table import log, offers, play, replays, undo
from bot.ui.client import Interaction
from bot.ui.cog import Cog, pressed, slash
from bot.ui.inputs import answers, name_of, picked
from bot.ui.posts import Button, Form, Mark, Post, Reply, text_files
from bot.ui.results import posts, report_post
from rules.core.guides import Blank


class Results(Cog):
    @slash("Roll any dice", dice="Such as 2d6+1, 4dF, d100<=45, 4d6kh3, 6#3d6 or 1d8; 2d6 # a comment")
    async def roll(self, interaction: Interaction, dice: str, secret: bool = False, say: str = "") -> Reply:
        return await self.do(interaction, play.roll, dice, secret=secret, say=say)

    @pressed("again")
    async def again(self, interaction: Interaction, entry_id: int) -> Reply:
        return await self.do(interaction, offers.roll_again, entry_id)

    @pressed("offer")
    async def offer(self, interaction: Interaction, entry_id: int, at: int, index: int) -> Reply:
        offer = entry_id, at, index
        if question := await self.look(interaction, offers.question, *offer):
            blank = Blank(
                "answer", question.label, example="A number, or the name of a character you play", required=True
            )
            return Form(question.label, "offer.answer", offer, [blank])
        return await self.do(interaction, offers.take, *offer)

    @pressed("offer.menu")
    async def offer_picked(self, interaction: Interaction, entry_id: int, _menu: int) -> Reply:
        at, index = map(int, picked(interaction)[0].split(":"))
        return await self.offer(interaction, entry_id, at, index)

    @pressed("offer.answer")
    async def answer(self, interaction: Interaction, entry_id: int, at: int, index: int) -> Reply:
        return await self.do(interaction, offers.take, entry_id, at, index, answers(interaction)["answer"])

    @pressed("apply")
    async def apply(self, interaction: Interaction, entry_id: int) -> Reply:
        return await self.do(interaction, replays.apply, entry_id)

    @pressed("details")
    async def details(self, interaction: Interaction, entry_id: int) -> Reply:
        return report_post(await self.look(interaction, offers.reread, entry_id, details=True), private=True)

    @pressed("peek")
    async def peek(self, interaction: Interaction, entry_id: int) -> Reply:
        return report_post(await self.look(interaction, offers.reread, entry_id, details=False), private=True)

    @slash("Take back your last action at this table; for the GM, anyone's")
    async def undo(self, interaction: Interaction) -> Reply:
        return await self.do(interaction, undo.last)

    @pressed("undo")
    async def undo_pressed(self, interaction: Interaction, entry_id: int) -> Reply:
        result = await self.act(interaction, undo.pressed, entry_id)
        return [Mark(f"Undone by {name_of(interaction.user)}."), *posts(result)]

    @slash("Page through what has happened at this table", private=True, export="Get all of it as a file")
    async def log(self, interaction: Interaction, export: bool = False) -> Reply:
        return await (self.log_file(interaction) if export else self.log_page(interaction))

    @pressed("log.page")
    async def log_page(self, interaction: Interaction, number: int | None = None) -> Reply:
        card, pages = await self.look(interaction, log.page, number or 0)
        at = min(number or 0, pages - 1)
        buttons = [Button("◀ Earlier", "log.page", (at + 1,))] if at + 1 < pages else []
        buttons += [Button("Later ▶", "log.page", (at - 1,))] if at else []
        return Post(card, [*buttons, Button("As a file", "log.file")], private=True, replaces=number is not None)

    @pressed("log.file")
    async def log_file(self, interaction: Interaction) -> Reply:
        files = text_files("log", await self.look(interaction, log.story))
        return [Post("The story so far, as you may read it.", files=[file], private=True) for file in files]


setup = Results.setup
