"""Every evening is played on both databases."""

import pytest

from tests import databases


@pytest.fixture(params=databases.KINDS)
def database_url(request, tmp_path):
    return databases.new_database(request.param, tmp_path)
