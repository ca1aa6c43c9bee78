"""The one way out to Discord: every interaction is answered once, in time, and as privately as it must be."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord

from bot.ui import layout
from bot.ui.markup import small
from bot.ui.posts import Form, Mark, Post, Reply
from rules.core.errors import TriskelError

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Seconds. Discord allows three, and a busy event loop needs the rest."""

_SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
_BROKE = "Something went wrong on my side, and the host's log has the cause. Check /log before you try again."
_UNSENT = "Discord would not take my reply. Whatever you did stands, and /log shows it: don't roll again."
_TOO_SLOW = "I was too slow to open that form. Please try again."


class Responder:
    """Answers one interaction."""

    def __init__(self, interaction: discord.Interaction[Any], *, private: bool) -> None:
        self._interaction = interaction
        self._private = private
        self._pressed = interaction.type is not discord.InteractionType.application_command and bool(
            interaction.message
        )
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False
        """Whether a placeholder stands where the first message should go."""

    async def answer(self, work: Callable[[], Awaitable[Reply]]) -> None:
        """Do the work and send its reply. A failed send never runs the work again."""
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        try:
            reply = await work()
        except TriskelError as error:
            reply = Post(str(error), private=True)
        except Exception:
            log.exception("%s failed", self._what)
            reply = Post(_BROKE, private=True)
        finally:
            timer.cancel()
        if self._deferring:
            await self._deferring
        try:
            await self._send(reply)
        except Exception as error:
            log.warning("The reply to %s was not delivered", self._what, exc_info=error)
            await self._apologise()

    @property
    def _what(self) -> str:
        interaction = self._interaction
        data: Any = interaction.data or {}
        name = f"/{interaction.command.qualified_name}" if interaction.command else data.get("custom_id")
        return f"{name} (guild {interaction.guild_id}, channel {interaction.channel_id})"

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self._interaction.response.defer(ephemeral=self._private, thinking=not self._pressed)
            self._thinking = not self._pressed
        except _SEND_FAILURES as error:
            log.warning("Could not defer %s: %s", self._what, error)

    async def _send(self, reply: Reply) -> None:
        if isinstance(reply, Form):
            if not self._interaction.response.is_done():
                await self._interaction.response.send_modal(layout.modal(reply))
                return
            reply = Post(_TOO_SLOW, private=True)
        for post in [reply] if isinstance(reply, Post) else reply:
            if isinstance(post, Mark):
                await self._mark(post)
            elif post.replaces and self._pressed:
                arguments, files = layout.message(post)
                await self._edit(**{"view": None, **arguments}, attachments=files)
            else:
                await self._post(post)

    async def _edit(self, **arguments: Any) -> None:
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**arguments)
        else:
            await self._interaction.response.edit_message(**arguments)

    async def _mark(self, mark: Mark) -> None:
        message = self._interaction.message
        if message and not message.flags.components_v2:
            await self._edit(content=f"{message.content}\n{small(mark.note)}"[:2000], view=None)

    async def _post(self, post: Post) -> None:
        interaction = self._interaction
        arguments, files = layout.message(post)
        if self._thinking:
            # Deferring fixed whether the placeholder is private. If that is wrong for this post, it has to go.
            if post.private == self._private and not post.ping:
                await interaction.edit_original_response(**arguments, attachments=files)
                self._thinking = False
                return
            await interaction.delete_original_response()
            self._thinking = False
        send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
        if "content" in arguments:
            arguments["suppress_embeds"] = True
        await send(**arguments, files=files or discord.utils.MISSING, ephemeral=post.private)

    async def _apologise(self) -> None:
        try:
            await self._post(Post(_UNSENT, private=True))
        except _SEND_FAILURES as error:
            log.warning("Nor could the player be told: %s", error)
