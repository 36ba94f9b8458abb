import json
import os
from typing import NamedTuple

import pytest

from bot.cli.main import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def turnpost(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder, with none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name == "DISCORD_TOKEN" or name.startswith("TURNPOST_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user data"))

    def run(line, *more):
        code = main([*line.split(), *map(str, more)])
        return Ran(code, *capsys.readouterr())

    return run
