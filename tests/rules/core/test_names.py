import pytest

from rules.core.errors import NotUnderstood, OverLimit
from rules.core.names import clean_name, find, some_of, suggestions

DISCIPLINES = ["Mindblast", "Mindshield", "Mind over Matter", "Sixth Sense"]


@pytest.mark.parametrize(
    ("typed", "names", "meant"),
    [
        ("dan", ["Daniel", "Dan"], "Dan"),
        ("dani", ["Daniel", "Dan"], "Daniel"),
        ("orc 1", ["Orc 10", "Orc 1"], "Orc 1"),
        ("D’Arcy", ["D'Arcy"], "D'Arcy"),
        ("ite", ["Ité"], "Ité"),
        ("  SILENT   wolf ", ["Silent Wolf"], "Silent Wolf"),
        ("wolf", ["Silent Wolf", "Werewolf"], "Silent Wolf"),
        ("sixth-sense", DISCIPLINES, "Sixth Sense"),
    ],
)
def test_a_name_is_found_exactly_or_by_the_start_of_a_word(typed, names, meant):
    assert find(typed, names, "name") == meant


@pytest.mark.parametrize(
    ("typed", "names", "words"),
    [
        ("mind", DISCIPLINES, "Mindblast, Mindshield or Mind over Matter?"),
        ("Orc 1", ["Orc 10"], "I know no name called “Orc 1”"),
        ("mindblsat", DISCIPLINES, "Did you mean Mindblast?"),
        ("zzz", ["Ann", "Bob"], "Try Ann or Bob."),
        ("", ["Ann"], "Try Ann."),
    ],
)
def test_a_name_that_is_unclear_offers_the_candidates(typed, names, words):
    with pytest.raises(NotUnderstood) as error:
        find(typed, names, "name")
    assert words in str(error.value)


def test_a_new_name_is_one_line_of_sixty_characters():
    assert clean_name(" Silent\n Wolf\x00") == "Silent Wolf"
    assert clean_name("x" * 60) == "x" * 60
    with pytest.raises(OverLimit, match="60"):
        clean_name("x" * 61)
    with pytest.raises(NotUnderstood):
        clean_name(" \u200b ")


def test_a_long_list_is_cut_short():
    assert some_of(map(str, range(40))).endswith("10, 11 or 28 more")


def test_suggestions_put_starts_first_and_fall_back_on_near_misses():
    assert suggestions("wo", ["Silent Wolf", "Wodan", "Ann"]) == ["Wodan", "Silent Wolf"]
    assert suggestions("wodna", ["Wodan", "Ann"]) == ["Wodan"]


def test_a_hint_takes_the_place_of_the_list():
    with pytest.raises(NotUnderstood) as error:
        find("zzz", ["Ann"], "name", hint="See the list.")
    assert str(error.value) == "I know no name called “zzz”. See the list."
