import pytest

from rules.core.text import capitalised, counted, listed, tallied


@pytest.mark.parametrize(
    ("things", "text"),
    [([], "none"), (["a"], "a"), (["a", "b"], "a or b"), (["a", "b", "c"], "a, b or c")],
)
def test_a_list_has_its_joiner_before_the_last_thing(things, text):
    assert listed(iter(things), "or", empty="none") == text


def test_only_one_of_a_thing_is_singular():
    assert [counted(number, "troop") for number in (0, 1, 1200)] == ["0 troops", "1 troop", "1,200 troops"]
    assert counted(2, "success", "successes") == "2 successes"


def test_copies_are_named_once_in_the_order_of_the_first():
    assert tallied(["Dagger", "Diplomacy", "Dagger"]) == ["Dagger ×2", "Diplomacy"]


def test_capitalising_leaves_a_name_inside_alone():
    assert capitalised("gain 1 Solari") == "Gain 1 Solari"
