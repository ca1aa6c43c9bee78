"""`/party`."""

import discord
from discord import ButtonStyle, app_commands

from bot.table import cast, checks, nights, parties, suggest, views
from bot.table.action import Action
from bot.table.results import Result
from bot.ui import completion
from bot.ui.client import Interaction
from bot.ui.cog import WHICH_GAME, WHO, GroupCog, pressed, slash
from bot.ui.inputs import answers, person
from bot.ui.posts import Button, Form, Post, Reply
from bot.ui.results import paged, posts
from rules.core.guides import Blank

PARTIES = completion.at_table(suggest.parties)


def _start_with(action: Action, character_id: int, name: str) -> Result:
    return parties.create(action, name, cast.by_id(action, character_id).game, character_id)


def _roll_buttons(entry_id: int) -> list[Button]:
    return [
        Button("Roll", "party.roll", (entry_id, 0), ButtonStyle.primary),
        Button("Roll for the rest", "party.roll", (entry_id, 1)),
    ]


@app_commands.guild_only()
class Parties(GroupCog, name="party", description="The group that plays at this table"):
    @slash("Start a party at this table, with you as its GM", name="The party's name", game=WHICH_GAME)
    async def create(self, interaction: Interaction, name: str, game: str) -> Reply:
        return await self.do(interaction, parties.create, name, game)

    @pressed("party.start")
    async def start(self, _interaction: Interaction, character_id: int) -> Reply:
        name = Blank("name", "The party's name. You will be its GM", required=True)
        return Form("Start a party", "party.named", (character_id,), [name])

    @pressed("party.named")
    async def named(self, interaction: Interaction, character_id: int) -> Reply:
        return await self.do(interaction, _start_with, character_id, answers(interaction)["name"])

    @slash("Seat a party at this table", name=("The party", PARTIES))
    async def use(self, interaction: Interaction, name: str) -> Reply:
        return await self.do(interaction, parties.use, name)

    @slash("Bring your character into this table's party", character=WHO)
    async def join(self, interaction: Interaction, character: str = "") -> Reply:
        return await self.do(interaction, parties.join, character)

    @slash("Take your character out of their party", character=WHO)
    async def leave(self, interaction: Interaction, character: str = "") -> Reply:
        return await self.do(interaction, parties.leave, character)

    @slash("Bring a character or an NPC into this table's party", character=("Whom to add", completion.playable))
    async def add(self, interaction: Interaction, character: str) -> Reply:
        return await self.do(interaction, parties.join, character)

    @slash("Take a member out of the party", character=("Whom to remove", completion.at_table(suggest.members)))
    async def remove(self, interaction: Interaction, character: str) -> Reply:
        return await self.do(interaction, parties.leave, character)

    @slash("Make a member a co-GM of this table's party", member="The new co-GM", remove="End it instead")
    async def gm(self, interaction: Interaction, member: discord.User, remove: bool = False) -> Reply:
        return await self.do(interaction, parties.set_gm, *person(member, gone_too=remove), remove=remove)

    @slash("List the parties in this server", called="list", private=True)
    async def list_all(self, interaction: Interaction) -> Reply:
        return await self.list_page(interaction)

    @pressed("party.list")
    async def list_page(self, interaction: Interaction, page: int | None = None) -> Reply:
        return paged(await self.look(interaction, views.parties), "party.list", (), page, private=True)

    @slash("Disband a party. Its characters are kept", name=("The party, if not this table's", PARTIES))
    async def delete(self, interaction: Interaction, name: str = "") -> Reply:
        return await self.do(interaction, parties.delete, name)

    @slash("Show every member's player, health, pools and effects")
    async def roster(self, interaction: Interaction) -> Reply:
        return await self.roster_page(interaction, 0)

    @pressed("party.roster")
    async def roster_page(self, interaction: Interaction, details: int, page: int | None = None) -> Reply:
        card = await self.look(interaction, views.roster, details=bool(details))
        # Details is always there: its appearing would tell the table that a secret roll had changed something.
        buttons = [] if details else [Button("Details", "party.roster", (1,))]
        return paged(card, "party.roster", (details,), page, *buttons, private=bool(details))

    @slash(
        "Roll one check for the whole party",
        trait=("What everyone rolls", completion.at_table(suggest.party_traits)),
        difficulty="In the game's own terms: a shift such as -10, or a level such as Good",
        ask="Give each player a Roll button instead",
    )
    async def check(
        self,
        interaction: Interaction,
        trait: str,
        difficulty: str = "",
        ask: bool = False,
        secret: bool = False,
        say: str = "",
    ) -> Reply:
        result = await self.act(interaction, checks.check, trait, difficulty, ask=ask, secret=secret, say=say)
        return posts(result, *(_roll_buttons(result.entry_id) if result.kind == "check.ask" else ()))

    @pressed("party.roll")
    async def roll(self, interaction: Interaction, entry_id: int, for_all: int) -> Reply:
        result, gathered = await self.act(interaction, checks.answer, entry_id, for_all=bool(for_all))
        buttons = _roll_buttons(entry_id) if gathered.waiting else []
        return [Post(gathered.report, buttons, quote=gathered.say, replaces=True), *posts(result)]

    @slash("Start a game night: refresh what comes once a night, and recap", called="new-night")
    async def new_night(self, interaction: Interaction) -> Reply:
        return await self.do(interaction, nights.begin)

    @pressed("party.night")
    async def night_pressed(self, interaction: Interaction, entry_id: int) -> Reply:
        return await self.do(interaction, nights.pressed, entry_id)


setup = Parties.setup
