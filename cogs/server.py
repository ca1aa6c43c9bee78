"""`/server`."""

import discord
from discord import app_commands

from bot.table import parties
from bot.ui.client import Interaction
from bot.ui.cog import GroupCog, slash
from bot.ui.posts import Reply
from rules.core.names import printable


@app_commands.guild_only()
class Server(GroupCog, name="server", description="This server's settings and data"):
    @slash(
        "Make everyone with a role a GM at every table", called="gm-role", role="The role. Leave it out to have none"
    )
    async def gm_role(self, interaction: Interaction, role: discord.Role | None = None) -> Reply:
        return await self.do(
            interaction, parties.set_gm_role, role.id if role else None, printable(role.name) if role else ""
        )


setup = Server.setup
