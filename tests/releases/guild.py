"""The guild of the released fixtures. Its members and channels have the same ids on every run."""

from pathlib import Path

from discord import ui

from bot import simulator
from tests.club import Player

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/interface.json"))

PLAYED = {"ua": "Aldric", "fudge": "Mira", "lonewolf": "Silent Wolf"}


class OldGuild:
    """A channel for each game and one more, the `hall`. Gail owns the guild, and Ann and Bob play."""

    def __init__(self, club):
        env, self.club, people, self.channels = club.env, club, {}, {}
        for at, name in enumerate(("Gail", "Ann", "Bob")):
            with simulator.lasting_ids(env, after=100 * at):
                people[name] = env.create_user(name)
        self.handle = env.create_guild("The Old Club", owner=people["Gail"], id=10**16)
        for at, name in enumerate((*PLAYED, "hall")):
            with simulator.lasting_ids(env, after=1000 + 100 * at):
                self.channels[name] = self.handle.create_text_channel(name)
        self._members = {name: self.handle.add_member(person) for name, person in people.items()}
        self.admin = self.player("Gail", "hall")

    def player(self, name, channel):
        return Player(self.club, self._members[name], self.channels[channel])

    async def press(self, button):
        """Put a button that an earlier release posted back in its channel, and press it."""
        old = ui.Button(label="Old", custom_id=button["custom_id"])
        view = ui.LayoutView().add_item(ui.ActionRow(old)) if button["on_a_card"] else ui.View().add_item(old)
        view.stop()
        player = self.player(button["by"], button["in"])
        channel = self.club.env.bot.get_partial_messageable(player.channel.id)
        message = await channel.send(None if button["on_a_card"] else "Long ago", view=view)
        return await self.club.answer(player.member.click(message, label="Old"), None)
