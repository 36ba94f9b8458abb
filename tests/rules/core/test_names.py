import pytest

from rules.core.events import with_names
from rules.core.names import best_matches

NAMES = ["Muad'Dib", "Dune, the Desert Planet", "Dagger", "Secrets", "Secure Contract", "Scout", "Scouts"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("muaddib", ["Muad'Dib"]),
        ("MUAD’DÍB", ["Muad'Dib"]),
        ("muad dib", ["Muad'Dib"]),
        ("dune the", ["Dune, the Desert Planet"]),
        ("desert pl", ["Dune, the Desert Planet"]),
        ("sec", ["Secrets", "Secure Contract"]),
        ("scout", ["Scout"]),
        ("?!", []),
        ("worm", []),
    ],
)
def test_typed_names(typed, found):
    assert best_matches(typed, [(name, name) for name in NAMES]) == found


def test_a_name_that_looks_like_a_seat_stays_as_it_is():
    assert with_names("{p0} robs {p1}.", ["{p1}", "Ben"]) == "{p1} robs Ben."
