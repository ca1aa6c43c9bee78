"""`triskel run`: the bot against Discord, with start-up failures in plain words."""

import asyncio
import logging

import aiohttp
import discord
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

from bot.app import create_bot
from bot.settings import Settings
from bot.store.migrate import NewerDatabase

_WHERE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"


class CannotStart(Exception):
    """The message is a sentence for the host."""


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = f"{str(first['loc'][0]).upper()}: " if first["loc"] else ""
        raise CannotStart(f"A setting is wrong. {name}{first['msg']}. See .env.example.") from None


def run() -> None:
    settings = read_settings()
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise CannotStart(
            f"Triskel needs a bot token. Get one at {_WHERE}, and put DISCORD_TOKEN=... in a file named .env."
        )
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level.upper()])
    try:
        asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise CannotStart(
            f"Discord refused that token. Get a new one at {_WHERE}, and set DISCORD_TOKEN to it."
        ) from None
    except aiohttp.ClientError as error:
        raise CannotStart(f"Discord could not be reached. Check this machine's connection. ({error})") from None
    except NewerDatabase as error:
        raise CannotStart(str(error)) from None
    except (SQLAlchemyError, OSError) as error:
        raise CannotStart(f"The database could not be opened. Check DATABASE_URL. ({error})") from None


async def _serve(settings: Settings, token: str) -> None:
    bot = create_bot(
        settings.database_url.get_secret_value(),
        commands_in_10_seconds=settings.commands_in_10_seconds,
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids,
    )
    async with bot:
        await bot.login(token)
        assert bot.application_id
        # Answering an interaction needs no permission in the channel, so the bot asks for none.
        invite = discord.utils.oauth_url(bot.application_id, permissions=discord.Permissions.none())
        print(f"Invite Triskel to a server: {invite}", flush=True)
        await bot.connect()
