"""`turnpost run`, against a small stand-in for Discord on loopback."""

import json
import os
import signal
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import discord
import pytest

from bot.cli.commands import demo
from bot.client import Turnpost

TOKEN = "right.token"
USER = {"id": "42", "username": "Turnpost", "discriminator": "0", "avatar": None}
APPLICATION = {
    **dict.fromkeys(("name", "description", "verify_key"), "Turnpost"),
    "id": "4242",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": USER,
}


class StandIn(BaseHTTPRequestHandler):
    def answer(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        known = self.headers["Authorization"] == f"Bot {TOKEN}"
        body = {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION}.get(self.path, [])
        self.send_response(200 if known else 401)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body if known else {"message": "401: Unauthorized", "code": 0}).encode())

    do_GET = do_PUT = answer

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def stand_in(monkeypatch):
    """Serves log-in. There is no gateway: connecting to it sends this process SIGTERM, as a host would."""

    async def connect(client):
        os.kill(os.getpid(), signal.SIGTERM)
        await client.wait_for("never")

    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(Turnpost, "connect", connect)
        yield
        server.shutdown()


def write_env(tmp_path, text, encoding="utf-8"):
    (tmp_path / ".env").write_text(text, encoding=encoding)


@pytest.mark.parametrize("typed", [TOKEN, f'"{TOKEN}"', f" Bot {TOKEN}\r"])
def test_it_prints_the_invite_link_and_stops_on_sigterm(turnpost, monkeypatch, typed):
    monkeypatch.setenv("DISCORD_TOKEN", typed)
    ran = turnpost("run")
    assert ran.code == 0
    assert "/oauth2/authorize?client_id=4242&scope=bot+applications.commands&permissions=" in ran.out
    assert TOKEN not in ran.out + ran.err
    assert turnpost("games --json").json == []


def test_a_missing_token_says_what_to_do(turnpost):
    ran = turnpost("run")
    assert ran.code == 1
    assert all(words in ran.err for words in ("DISCORD_TOKEN is not set", "Reset Token", "turnpost demo"))


def test_with_no_token_make_run_gets_the_demo(turnpost, tmp_path, monkeypatch):
    write_env(tmp_path, "DISCORD_TOKEN=\n")
    monkeypatch.setattr(demo, "run", lambda args: print(f"demo of {args.game}"))
    said, started = turnpost("run --or-demo").out.splitlines()
    assert (said.startswith("DISCORD_TOKEN is not set"), started) == (True, "demo of imperium")


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("DISCORD_TOKEN=wrong.token\r\n", "utf-8-sig", "Discord refused the token"),
        ("DISCORD_TOKEN=wrong.token…", "utf-8", "odd characters"),
        ("DISCORD_TOKEN=wrong.token", "utf-16", "Save it again as UTF-8"),
        (f"DISCORD_TOKEN={TOKEN}\nTURNPOST_PACKS=nowhere", "utf-8", "nowhere: there is no such folder"),
        (f"DISCORD_TOKEN={TOKEN}\nTURNPOST_DATABASE=.env/games.db", "utf-8", "Cannot open the database"),
    ],
)
def test_a_bad_setting_is_named_without_the_token(turnpost, tmp_path, text, encoding, cause):
    write_env(tmp_path, text, encoding)
    ran = turnpost("run --or-demo")
    assert ran.code == 1
    assert cause in ran.err
    assert ".token" not in ran.out + ran.err


def test_no_connection_is_said_plainly(turnpost, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "Cannot reach Discord" in turnpost("run").err


def test_games_refuses_what_is_not_a_database_and_creates_nothing(turnpost, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, though long enough to have been one")
    assert "cannot be read as a Turnpost database" in turnpost("games --database notes.txt").err
    assert "There is no database at missing.db" in turnpost("games --database missing.db").err
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
