import json
from pathlib import Path

import pytest

_RELEASED = Path(__file__).parents[2] / "releases" / "1.0.0"


@pytest.fixture
def character():
    return json.loads((_RELEASED / "ua.json").read_bytes())


@pytest.fixture
def server():
    return json.loads((_RELEASED / "server.json").read_bytes())
