from rules.core.rulings import Origin
from rules.lonewolf.game import GAME

TOPICS = {topic.id: topic for topic in GAME.topics}


def test_ids_and_move_keys_are_unique():
    assert len(TOPICS) == len(GAME.topics)
    assert len({move.key for move in GAME.moves}) == len(GAME.moves)


def test_every_rule_that_is_not_ours_is_credited():
    assert all(bool(topic.credit) == (topic.origin is not Origin.OURS) for topic in GAME.topics)


def test_each_rebuilt_row_says_how_sure_it_is():
    livings, weapons = TOPICS["lonewolf.livings"].rows, TOPICS["lonewolf.weapons"].rows
    assert (len(livings), len(weapons)) == (53, 35)
    assert all(any(f"({sure}" in row for sure in ("certain", "inferred", "guess")) for row in (*livings, *weapons))
    assert "Mace 3: 10 GC · 4d6, CS -5, DS -8, 2 hands (guess; CS, DS and price by our ruling)" in weapons
