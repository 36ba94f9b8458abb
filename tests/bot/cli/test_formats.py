"""`turnpost format check`, and `--format` on the commands that start a game."""

import json

import pytest

from tests.rules.formats.blends import HERE

BLEND, WORKSHOP = HERE / "borrowed.md", HERE / "workshop.toml"
KEYS = ["game", "options", "counts", "unknown", "not_enforced"]


def test_check_says_how_a_blend_was_read(turnpost):
    code, out, err = turnpost("format check", BLEND)

    assert (code, err) == (0, "")
    assert out.startswith("Borrowed Faces: Dune: Imperium – Uprising. It can be played.")
    assert 'took "Change Allegiences" for Change Allegiances' in out
    assert "Not enforced:\n  The loser shuffles next time." in out


def test_check_prints_only_json_and_keeps_its_notes_apart(turnpost):
    code, out, err = turnpost("format check --json", WORKSHOP)
    report = json.loads(out)

    assert (code, list(report), report["game"], report["unknown"]) == (0, KEYS, "imperium", [])
    assert (report["options"]["tech"], report["options"]["ix"]) == ("on", "off")
    assert [report["counts"][kind] for kind in ("imperium", "tech", "conflict")] == [11, 5, 18]
    assert report["not_enforced"] == ["The winner chooses the next format."]
    assert "note: Brought in the Ixian Embassy" in err


def test_check_fails_on_an_unknown_name_and_still_prints_json(turnpost, tmp_path):
    file = tmp_path / "ours.md"
    file.write_bytes(BLEND.read_bytes().replace(b"Jamis", b"Gandalf"))

    code, out, err = turnpost("format check --json", file)
    report = json.loads(out)

    assert (code, list(report), report["game"]) == (1, KEYS, "uprising")
    assert report["unknown"][0].startswith('Line 30: "Gandalf" is unknown.') and report["unknown"][0] in err


def test_check_turns_a_blend_into_our_own_file(turnpost, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(turnpost("format check --toml", BLEND).out, encoding="utf-8")

    assert turnpost("format check --json", file).out == turnpost("format check --json", BLEND).out


def test_components_follow_a_format(turnpost):
    rows = json.loads(turnpost("components uprising --json --format", BLEND).out)

    assert sum(row["copies"] for row in rows if row["kind"] == "imperium") == 14


def test_a_format_gives_the_game_and_the_table_size(turnpost):
    report = json.loads(turnpost("simulate --games 1 --json --format", WORKSHOP).out)

    assert (report["finished"], len(report["wins"])) == (1, 3)


def test_render_follows_a_format(turnpost, tmp_path):
    assert turnpost("render --steps 0 --out pictures --format", BLEND).code == 0
    assert (tmp_path / "pictures" / "board.png").exists()


@pytest.mark.parametrize(
    ("words", "code", "told"),
    [
        (["simulate"], 2, "Name a GAME, or give --format"),
        (["simulate", "conquest", "--format", BLEND], 2, "is for the game 'uprising'"),
        (["demo", "--format", WORKSHOP, "--people", "4"], 2, "do not fit in 3 seats"),
        (["format", "check", "lost.md"], 1, "lost.md: No such file"),
    ],
)
def test_a_mistake_is_named(turnpost, words, code, told):
    ran = turnpost(*words)

    assert ran.code == code and told in ran.err
