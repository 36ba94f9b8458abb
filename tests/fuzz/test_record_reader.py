"""Whatever a record holds, it is refused, or found to be changed, or is the record that was exported."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.audit import checks, record
from tests.fuzz.strategies import SCALARS, damaged, edits_of, examples, nested

EXPORTED = (Path(__file__).parent.parent / "saves/4b707d1/exports/record.json").read_bytes()
VALUES = nested(SCALARS | st.none() | st.just("\ud800"))


@given(damaged(EXPORTED) | edits_of(json.loads(EXPORTED), VALUES).map(lambda v: json.dumps(v).encode()))
@examples(300)
def test_no_edit_of_a_record_goes_unnoticed_or_breaks_the_reader(data):
    try:
        read = record.read(data)
    except record.NotARecord as error:
        assert str(error).encode()
    else:
        assert bool(checks.faults(read)) == (read != record.read(EXPORTED))


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("moves", [{}] * 300_000, "damaged or edited at 'moves.0.number'"),
        ("moves", [{}] * 600_000, "far too large"),
        ("seed", "x" * record.LARGEST, "far too large"),
        ("game", dict.fromkeys(map(str, range(5000))), "over 1000 keys"),
    ],
    ids=["empty moves", "too many values", "too many bytes", "too many keys"],
)
def test_a_huge_record_is_refused_without_listing_every_fault(key, value, cause):
    with pytest.raises(record.NotARecord, match=cause) as refusal:
        record.read(json.dumps(json.loads(EXPORTED) | {key: value}).encode())

    listed = refusal.value.__context__
    assert listed is None or listed.error_count() == len(record.Move.model_fields)
