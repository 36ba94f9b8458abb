"""`/game export`, and `turnpost verify` on what it gives."""

import asyncio
import json
import re
import subprocess
import sys

import pytest

import rules
from bot.audit import record as records
from bot.cli.main import main
from bot.store import history
from bot.tables.caller import Caller
from bot.tables.governance import undo_votes
from rules.core import chance
from tests.bot.after.endings import finish, uploads
from tests.bot.club import open_club


async def exported(club, person):
    return uploads(club, await person.slash("game export"))


async def test_a_running_game_gives_only_its_public_log(club):
    await club.start("imperium", club.crowd(2))
    await club.play_turn()
    mover = club.on_turn()
    await club.play(picks=1)
    files = await exported(club, mover)
    log, table = files["imperium-1.txt"].decode(), club.table()

    assert list(files) == ["imperium-1.txt"] and table.seed not in log
    assert "You draw" not in log and "held at the end" not in log
    public = club.read(history.events, 1, None, 0, table.posted_event)
    assert len([line for line in log.splitlines() if line.startswith("  ")]) == len(public)


@pytest.mark.parametrize("game", ["imperium", "uprising", "conquest"])
async def test_each_game_verifies_against_its_first_and_last_posts(club, game, tmp_path, capsys):
    ana, ben = club.person("Ana", nick="{p1} **Ana**"), club.person("Ben")
    await club.start(game, [ana, ben])
    recap = await finish(club)
    files = await exported(club, ben)
    log = files[f"{game}-1.txt"].decode()
    (tmp_path / "game.json").write_bytes(files[f"{game}-1.json"])
    fingerprint = re.search(r"fingerprint is `(\w+)`", club.posts[0].text)[1]
    seal = re.search(r"seal is `(\w+)`", recap.text)[1]

    assert main(["verify", str(tmp_path / "game.json"), "--fingerprint", fingerprint, "--seal", seal]) == 0
    said = capsys.readouterr().out
    assert said.count("matches the one given") == 2 and "not names, standings or notices" in said
    assert (
        "[seen by {p1} **Ana**]" in log
        and f"== {rules.engine(game).round_name} 2 ==" in log
        and "What Ben held at the end" in log
    )
    assert not any(str(person.id).encode() in data for person in (ana, ben) for data in files.values())


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """A real export, in which a turn with a die roll was taken back."""

    async def play():
        async with open_club(tmp_path_factory.mktemp("export") / "games.db") as club:
            (ana,) = club.crowd(1)
            await club.start("clone-wars", [ana], options="jedi=dealt")
            while not club.rows("SELECT 1 FROM draws WHERE kind = 'roll' AND move > 0"):
                await club.play(picks=1, by="commands")
            await club.change(lambda s: undo_votes.ask(s, Caller(ana.id, "Ana"), s.table.last_move))
            await finish(club)
            return await exported(club, ana)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.tables.lobby.lobbies.secrets.token_hex", lambda size: "5" * 32)
        patch.setattr("bot.workers.drawing.DrawingPool.draw", lambda *_, **__: asyncio.sleep(0))
        return asyncio.run(play())


@pytest.fixture
def verify(tmp_path, capsys):
    def run(data, *arguments):
        (tmp_path / "game.json").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        code = main(["verify", str(tmp_path / "game.json"), *arguments])
        return code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def record(sample):
    return json.loads(sample["clone-wars-1.json"])


def with_new_checksum(record):
    return record | {"checksum": records.Record.model_validate(record).true_checksum()}


def test_undone_rolls_are_kept_and_checked(record, verify):
    undone = [draw for draw in record["draws"] if draw["undone"]]
    report = json.loads(verify(record, "--json")[1])

    assert "roll" in {draw["kind"] for draw in undone}
    assert report["verified"] and report["undone"] == len(undone)
    assert report["shuffles"] + report["rolls"] == len(record["draws"])
    assert any("Ana took back" in event["text"] for event in record["events"])


def test_a_draw_altered_dropped_or_moved_is_caught_despite_a_new_checksum(record, verify):
    draws = record["draws"]
    for index, draw in enumerate(draws):
        if index % 4 and not draw["undone"] and draw is not draws[-1]:
            continue
        before, after = draws[:index], draws[index + 1 :]
        forgeries = [
            [*before, draw | {"outcome": ["other", *draw["outcome"][1:]]}, *after],
            [*before, draw | {"undone": not draw["undone"]}, *after],
            [*before, *after],
            [*before, draw, draw, *after],
            [*before, *after[:1], draw, *after[1:]] if after else [draw, *before],
        ]
        for forged in forgeries:
            code, said = verify(with_new_checksum(record | {"draws": forged}))
            assert code == 1 and "does NOT verify" in said and "checksum" not in said, (index, said)


def test_a_roll_taken_from_later_in_the_stream_is_caught(record, verify):
    key = chance.key_from(record["seed"])
    for undone in (False, True):
        forged = json.loads(json.dumps(record))
        roll = next(draw for draw in forged["draws"] if draw["kind"] == "roll" and draw["undone"] == undone)
        roll["counter"] += 5
        roll["outcome"] = [chance.rolled(key, roll["counter"], roll["items"])]
        assert "missing or out of order" in verify(with_new_checksum(forged))[1]


def test_the_last_draw_cannot_be_cut_off_with_its_count(record, verify):
    record["moves"][record["draws"].pop()["move"] - 1]["draws"] -= 1

    assert "draws that stand, but the record has" in verify(with_new_checksum(record))[1]


def test_other_changes_break_the_checksum_and_the_seal(record, verify):
    seal = json.loads(verify(record, "--json")[1])["seal"]
    assert "checksum does not match" in verify(record | {"names": ["Ben"]})[1]

    record["moves"][3]["option"] = "end"
    record["result"]["reason"] = "Something else."
    assert "seal of the last post" in verify(with_new_checksum(record), "--seal", seal)[1]


def test_another_seed_does_not_give_the_fingerprint(record, verify):
    assert "record's fingerprint" in verify(with_new_checksum(record | {"seed": "6" * 32}))[1]
    assert "fingerprint of the first post" in verify(record, "--fingerprint", "0" * 64)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_still_verifies(record, verify, encoding):
    saved = json.dumps(record, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")

    assert verify(saved.encode(encoding))[0] == 0


def test_what_is_not_a_record_is_said_to_be_none(sample, record, verify):
    whole = sample["clone-wars-1.json"]
    cases = {
        b"": "it is empty",
        sample["clone-wars-1.txt"]: "the readable log",
        b"\x89PNG\r\n\x1a\n\xff": "not UTF-8",
        whole[:3000]: "not valid JSON at line",
        b"[" * 100_000: "nested too deeply",
        b"[1]": 'has no "format"',
        whole.replace(b'"version": 1,', b'"version": 2,', 1): "its version is 2",
        whole.replace(b'"seed":', b'"seed": "1", "seed":'): "gives 'seed' twice",
        whole.replace(b'"counter": 0', b'"counter": -1'): "draws.0.counter",
        whole.replace(b'"undone": false', b'"undone": "no"', 1): "valid boolean",
    }
    for data, cause in cases.items():
        code, said = verify(data)
        assert code == 1 and "is not a Turnpost record" in said and cause in said


def test_verify_loads_no_engine(sample, tmp_path):
    (tmp_path / "game.json").write_bytes(sample["clone-wars-1.json"])
    script = (
        "import sys; from bot.cli.main import main; assert main(['verify', sys.argv[1]]) == 0;"
        "assert not [m for m in sys.modules if m.startswith(('rules.imp', 'rules.conq', 'rules.clone'))]"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "game.json"], check=True, capture_output=True)
