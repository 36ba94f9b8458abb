import hashlib
import json
import os
import subprocess
import sys

import pytest

from bot import lookup_model
from bot.cli.main import main
from rules.reference.questions import questions


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNPOST_LOOKUP_MODEL", str(tmp_path / "model"))
    return tmp_path / "model"


def test_without_the_model_words_alone_answer(folder, capsys):
    assert main(["lookup", "hand limit", "--game", "clone-wars"]) == 0
    assert "7" in capsys.readouterr().out
    main(["doctor"])
    assert f"There is no {folder}" in capsys.readouterr().out


def test_a_damaged_model_is_named_and_the_bot_goes_without(folder, capsys, caplog):
    (folder / "onnx").mkdir(parents=True)
    (folder / lookup_model.WEIGHTS).write_text("not a model")
    assert main(["lookup", "hand limit"]) == 1
    assert "model_quantized.onnx is missing or damaged" in capsys.readouterr().err
    main(["doctor"])
    assert "damaged. Run: turnpost get-model" in capsys.readouterr().out
    assert lookup_model.loaded(folder) is None
    assert "words alone" in caplog.text


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="ONNX Runtime has no build for it")
def test_a_whole_model_that_does_not_start_is_named_and_the_bot_goes_without(folder, monkeypatch, caplog):
    (folder / "onnx").mkdir(parents=True)
    for name in lookup_model.SHA256:
        (folder / name).write_bytes(b"unusable")
        monkeypatch.setitem(lookup_model.SHA256, name, hashlib.sha256(b"unusable").hexdigest())
    assert lookup_model.loaded(folder) is None
    assert "does not start" in caplog.text


def test_a_failed_download_says_so_and_changes_nothing(folder):
    command = [sys.executable, "-m", "bot.cli", "get-model"]
    run = subprocess.run(command, env=os.environ | {"HF_HUB_OFFLINE": "1"}, capture_output=True, text=True)
    assert run.returncode == 1
    assert "Could not fetch" in run.stderr
    assert "Traceback" not in run.stderr
    assert not folder.exists()


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info >= (3, 15), reason="ONNX Runtime has no build for it")
def test_the_model_is_fetched_once_and_then_helps(folder, capsys):
    if main(["get-model"]):
        refusal = capsys.readouterr().err
        assert "Could not fetch" in refusal
        pytest.skip(refusal)
    fetched = (folder / lookup_model.WEIGHTS).stat().st_mtime_ns
    assert main(["get-model"]) == 0
    assert (folder / lookup_model.WEIGHTS).stat().st_mtime_ns == fetched
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
    capsys.readouterr()

    def answers(text):
        assert main(["lookup", text, "--game", "conquest", "--json"]) == 0
        return [found["id"] for found in json.loads(capsys.readouterr().out)]

    assert answers("best pizza topping") == answers("\ud800 🎲") == []
    assert answers("storm \ud800 " * 500)
    model = lookup_model.load(folder)
    asked = [question for question in questions("tuning") if question.game == "conquest"][:40]

    def chance_given_to_the_answers(used):
        hits = [(question, hit) for question in asked for hit in question.ask(used).hits[:1]]
        return sum(hit.chance for question, hit in hits if question.is_answered_by(hit.article))

    assert chance_given_to_the_answers(model) > chance_given_to_the_answers(None)
