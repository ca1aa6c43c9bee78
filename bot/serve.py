"""`triskel run`: the bot against Discord, with start-up failures in plain words."""

import asyncio
import logging
import signal
from contextlib import suppress
from importlib.metadata import version

import aiohttp
import discord

from bot.app import create_bot
from bot.logs import Discreet, start_logging
from bot.settings import CannotStart, Settings
from bot.store.address import passwords, read_url, sqlite_file
from bot.store.faults import CannotOpen, StoreFault
from bot.ui.client import Triskel

log = logging.getLogger(__name__)

_WHERE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
_BAD_TOKEN = f"Discord refused that token. Get a new one at {_WHERE}, and set DISCORD_TOKEN to it."
_BAD_SHARDS = "Discord refused these shards. Raise SHARD_COUNT, or unset it and SHARD_IDS to take Discord's advice."
_CLOSE_CODES = {4004: _BAD_TOKEN, 4010: _BAD_SHARDS, 4011: _BAD_SHARDS}


def run(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl+C."""
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise CannotStart(
            f"Triskel needs a bot token. Get one at {_WHERE}, and put DISCORD_TOKEN=... in a file named .env."
        )
    if not (token.isascii() and token.isprintable()):
        raise CannotStart(f"DISCORD_TOKEN holds a character that no token has. Copy it afresh from {_WHERE}.")
    url = read_url(settings.database_url.get_secret_value())
    discreet = Discreet([token, *passwords(url)])
    start_logging(settings.log_level, discreet)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    file = sqlite_file(url)
    where = file.absolute() if file else url.set(query={})
    log.info("Triskel %s is starting, with its database at %s", version("triskel"), where)
    try:
        asyncio.run(_serve(settings, token))
    except Exception as error:
        failure = _explained(error)
        raise CannotStart(discreet.blank(str(failure)), passing=failure.passing) from None


def _explained(error: Exception) -> CannotStart:
    match error:
        case discord.LoginFailure():
            return CannotStart(_BAD_TOKEN)
        case discord.ConnectionClosed(code=code) if code in _CLOSE_CODES:
            return CannotStart(_CLOSE_CODES[code])
        case CannotOpen():
            return CannotStart(str(error))
        case StoreFault():
            return CannotStart(f"Triskel cannot start: {error}. Check the database and DATABASE_URL.", passing=True)
        case aiohttp.ClientError() | OSError() | discord.DiscordServerError() | discord.GatewayNotFound():
            return CannotStart(
                f"Discord could not be reached. Check this machine's connection. ({error})", passing=True
            )
    log.error("Triskel failed", exc_info=error)
    return CannotStart("Triskel stopped on the error above.", passing=True)


async def _serve(settings: Settings, token: str) -> None:
    bot = create_bot(
        settings.database_url.get_secret_value(),
        commands_in_10_seconds=settings.commands_in_10_seconds,
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids,
    )
    async with bot:
        playing = asyncio.create_task(_play(bot, token))
        # Windows has no such handlers. There Ctrl+C cancels this task, and the bot is closed in the same way.
        with suppress(NotImplementedError):
            for stop in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(stop, playing.cancel)
        with suppress(asyncio.CancelledError):
            await playing
    log.info("Triskel has stopped")


async def _play(bot: Triskel, token: str) -> None:
    await bot.login(token)
    assert bot.application_id
    # Answering an interaction needs no permission in the channel, so the bot asks for none.
    invite = discord.utils.oauth_url(bot.application_id, permissions=discord.Permissions.none())
    print(f"Invite Triskel to a server: {invite}", flush=True)
    await bot.connect()
