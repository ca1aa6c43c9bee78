import pytest

from tests.loopback.server import Discord


@pytest.fixture
async def discord(tmp_path):
    async with Discord(tmp_path) as discord:
        yield discord
