import pytest

from tests import archives


@pytest.fixture
async def prompt(club):
    """The prompt for Aldric's turn, in a guild with something of everything."""
    return await archives.campaign(club)
