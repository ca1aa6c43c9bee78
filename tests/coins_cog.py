"""The cog of the tiny fourth game."""

from bot.ui.cog import GroupCog, slash
from tests.coins import Check, Dare, Strike, Wound


class Coins(GroupCog, name="coins", description="A tiny game"):
    game = "coins"

    @slash("Roll a check", trait="Might or Wits")
    async def check(self, interaction, trait: str, character: str = "", secret: bool = False, say: str = ""):
        return await self.play(interaction, Check(trait=trait), character, secret=secret, say=say)

    @slash("Attack")
    async def strike(self, interaction, target: str = "", character: str = "", secret: bool = False, say: str = ""):
        return await self.play(interaction, Strike(), character, target, secret, say)

    @slash("Spend some Pluck")
    async def dare(self, interaction, character: str = "", secret: bool = False):
        return await self.play(interaction, Dare(), character, secret=secret)

    @slash("Deal damage", amount="How much")
    async def wound(self, interaction, amount: int, target: str = "", secret: bool = False):
        return await self.play(interaction, Wound(amount=amount), target=target, secret=secret)
