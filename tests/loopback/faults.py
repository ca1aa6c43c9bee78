"""Ways for one request to fail. `serve()` does what the bot asked, and gives the response that it would have had."""

import asyncio

from tests.loopback.exchange import as_json, refusal


async def none(_request, serve):
    return serve()


async def rate_limited(_request, _serve):
    return as_json({"message": "You are being rate limited.", "retry_after": 0.05, "global": False}, 429, Via="proxy")


async def server_error(_request, _serve):
    return refusal(500, 0, "Internal Server Error")


async def forbidden(_request, _serve):
    return refusal(403, 50013, "Missing Permissions")


async def cut_off(request, _serve):
    request.transport.abort()
    return refusal(500, 0, "Never read")


async def silence(_request, _serve):
    """No response, until the bot gives up and hangs up."""
    await asyncio.Event().wait()


def after_serving(fault):
    """Discord did what was asked, and the bot cannot know."""

    async def meet(request, serve):
        serve()
        return await fault(request, serve)

    return meet
