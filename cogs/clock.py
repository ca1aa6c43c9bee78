"""`/time`."""

from discord import ButtonStyle, app_commands

from bot.table import downtime
from bot.ui import completion
from bot.ui.client import Interaction
from bot.ui.cog import GroupCog, pressed, slash
from bot.ui.posts import Button, Reply
from bot.ui.results import posts
from rules.core.durations import read_duration


@app_commands.guild_only()
class Clock(GroupCog, name="time", description="The game's own clock"):
    @slash(
        "Let game time pass: effects run out, and pools come back",
        called="pass",
        duration="Such as 30m, 2 hours, 1d 6h, 3 rounds or a week",
        resting="The time is spent at rest or in bed, which heals faster",
        character=("A character who is not at this table, to pass their time alone", completion.playable),
    )
    async def pass_time(
        self, interaction: Interaction, duration: str, resting: bool = False, character: str = ""
    ) -> Reply:
        result = await self.act(
            interaction, downtime.pass_time, read_duration(duration), resting=resting, character=character
        )
        allow = Button("Let it pass", "time.allow", (result.entry_id,), ButtonStyle.primary)
        return posts(result, allow) if result.kind == "time.ask" else posts(result)

    @pressed("time.allow")
    async def allow(self, interaction: Interaction, entry_id: int) -> Reply:
        return await self.do(interaction, downtime.allow, entry_id)

    @pressed("time.rest")
    async def rest(self, interaction: Interaction, entry_id: int) -> Reply:
        return await self.do(interaction, downtime.rest, entry_id)


setup = Clock.setup
