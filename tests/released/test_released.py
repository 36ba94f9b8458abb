"""All that a release offered is still offered. `surface.py` writes each release's file."""

import asyncio
import json
from functools import reduce
from pathlib import Path

import pytest
from platformdirs import user_data_path

import bot
from tests.released import surface

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in Path(__file__).parent.glob("*.json")}


@pytest.fixture(params=sorted(RELEASES))
def released(request):
    return RELEASES[request.param]


@pytest.fixture(scope="module")
def today():
    return json.loads(json.dumps(asyncio.run(surface.describe())))


def lost(then, now, path=()):
    """Each key or list item of `then` that `now` lacks, and each other value that differs.

    An argument may become optional, since every call that gave it still works.
    """
    if isinstance(then, dict):
        return [
            each
            for key, value in then.items()
            for each in (lost(value, now[key], (*path, key)) if key in now else [(*path, key)])
        ]
    if isinstance(then, list):
        return [(*path, item) for item in then if item not in now]
    is_now_optional = (*path[-1:], then, now) in (("required", True, False), ("nargs", None, "?"))
    return [] if then == now or is_now_optional else [(*path, then)]


def newly_required(then, now):
    return [
        (command, name)
        for command in then
        for name, argument in now.get(command, {}).items()
        if argument["required"] and name not in then[command]
    ]


def takes_the_same_calls(then, now):
    """The old parameters come first and unchanged, and every new one is optional."""
    if then is None:
        return True
    return (
        now is not None
        and now[: len(then)] == then
        and all("=" in new or "*" in new for new in now[len(then) :])
    )


def broken_names(pinned):
    broken = []
    for name, then in pinned.items():
        try:
            now = surface.describe_python(name)
        except (ImportError, AttributeError):
            broken.append(name)
            continue
        if not takes_the_same_calls(then["parameters"], now["parameters"]):
            broken.append(name)
        members = now.get("members", {})
        for member, parameters in then.get("members", {}).items():
            if member not in members or not takes_the_same_calls(parameters, members[member]):
                broken.append(f"{name}.{member}")
    return broken


def test_python_names_still_import_and_take_the_same_calls(released):
    assert broken_names(released["python"]) == []


@pytest.mark.parametrize("part", ["command line", "slash commands"])
def test_commands_keep_their_arguments_and_require_no_new_ones(released, today, part):
    assert lost(released[part], today[part]) == []
    assert newly_required(released[part], today[part]) == []


@pytest.mark.parametrize(
    "part",
    [
        "controls",
        "settings",
        "setting defaults",
        "timer kinds",
        "games",
        "effect words",
        "step kinds",
        "views",
    ],
)
def test_names_that_are_posted_or_stored_are_kept(released, today, part):
    assert lost(released[part], today[part]) == []


def test_all_that_a_view_leads_to_keeps_its_members(released):
    views = surface.stored_views()

    for game, paths in released["view members"].items():
        for path, members in paths.items():
            records = reduce(surface.read_member, path.split(".")[1:], views[game])
            assert records, f"{game}: {path}"
            for member in members:
                surface.read_member(records, member)


def test_the_database_stays_where_a_release_put_it(monkeypatch):
    """Otherwise an upgraded bot would open an empty one."""
    monkeypatch.delenv("TURNPOST_DATABASE", raising=False)
    folder = user_data_path("turnpost", appauthor=False)

    assert bot.Settings(_env_file=None).database == folder / "turnpost.db"


def test_a_created_bot_keeps_its_parts(tmp_path):
    client = bot.create_bot(bot.Settings(database=tmp_path / "games.db", _env_file=None))

    for part in ("settings", "db", "tables", "courier", "door", "erasure", "housekeeping"):
        assert getattr(client, part) is not None
    assert (client.erasure.of_person, client.erasure.of_server) == ([], [])


def test_the_checks_can_fail():
    new_game = ["game", "players", "seed", "options=None", "packs=None"]
    pinned = {
        "rules:gone": {"parameters": None},
        "rules.gone": {"parameters": None},
        "rules:load": {"parameters": ["saved"]},
        "rules:sample": {"parameters": ["view"]},
        "rules:Game": {"parameters": None, "members": {"undo": None, "apply": ["self", "option_id", "seat"]}},
        "rules:new_game": {"parameters": new_game[:-1]},
    }
    then = {"run": {"--fast": {"required": False}}, "kinds": ["a", "b"]}
    now = {"run": {"--token": {"required": True}}, "kinds": ["b", "c"]}

    assert broken_names(pinned) == [*list(pinned)[:4], "rules:Game.undo", "rules:Game.apply"]
    assert lost(then, now) == [("run", "--fast"), ("kinds", "a")]
    assert lost({"required": False}, {"required": True}) == [("required", False)]
    assert lost({"nargs": "?"}, {"nargs": None}) == [("nargs", "?")]
    assert lost({"nargs": None}, {"nargs": "*"}) == [("nargs", None)]
    assert newly_required({"run": then["run"]}, now) == [("run", "--token")]
