"""No release breaks a command, an option, a button, a stored move or a switch of an earlier one."""

import json

import pytest

from tests.releases import interface
from tests.releases.guild import RELEASES

TEXT, NUMBER = {"type": 3, "required": False}, {"type": 4, "required": False}


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_all_that_was_released_still_works(club, release):
    released = json.loads((release / "interface.json").read_bytes())
    assert released["/char import"]["file"] == {"type": 11, "required": True}
    assert list(interface.breaks(released, interface.of(club.env.bot))) == []


@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ({"a": TEXT}, {"a": TEXT, "b": NUMBER}, []),
        ({"a": {**TEXT, "required": True}}, {"a": TEXT}, []),
        ({"a": {**TEXT, "choices": ["x"]}}, {"a": {**TEXT, "choices": ["y", "x"]}}, []),
        ({"a": {**NUMBER, "max_value": 9}}, {"a": {**NUMBER, "max_value": 10}}, []),
        ({"a": TEXT}, None, ["/c is gone"]),
        ({"a": TEXT}, {"b": TEXT}, ["/c: a is gone"]),
        ({"a": TEXT}, {"a": NUMBER}, ["/c: a has changed its type"]),
        ({"a": TEXT}, {"a": {**TEXT, "required": True}}, ["/c: a is newly required"]),
        ({}, {"a": {**TEXT, "required": True}}, ["/c: a is newly required"]),
        ({"a": TEXT}, {"a": {**TEXT, "choices": ["x"]}}, ["/c: a takes less than it did"]),
        ({"a": {**TEXT, "choices": ["x", "y"]}}, {"a": {**TEXT, "choices": ["x"]}}, ["/c: a takes less than it did"]),
        ({"a": {**NUMBER, "min_value": 0}}, {"a": {**NUMBER, "min_value": 1}}, ["/c: a takes less than it did"]),
    ],
)
def test_what_counts_as_a_break(old, new, broken):
    now = {"/added": {}} | ({} if new is None else {"/c": new})
    assert list(interface.breaks({"/c": old}, now)) == broken
