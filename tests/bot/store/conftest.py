import pytest

from tests import databases


@pytest.fixture(params=databases.KINDS)
def database_url(request, tmp_path):
    return databases.new_database(request.param, tmp_path)


@pytest.fixture
async def store(database_url):
    async with databases.opened(database_url) as store:
        yield store
