"""A format in a lobby, and in the game that follows."""

import json
import re

import pytest

from bot.audit import record as records
from rules.formats import built_in_formats
from tests.bot.after.endings import finish, uploads
from tests.bot.formats.files import add


def selected(lobby):
    return [entry["label"] for menu in lobby.menus for entry in menu["options"] if entry.get("default")]


@pytest.fixture
async def mod(club):
    """They have added the format House: Uprising for 3, with CHOAM and Bloodlines."""
    person = club.moderator()
    await add(person)
    return person


async def test_a_format_alone_gives_the_game_its_size_and_its_options(club, mod):
    ana, ben, cy = club.crowd(3)
    lobby = await ana.slash("game new", format="house")
    said = ("**Format: House**\n", "CHOAM module", "Bloodlines", "Not enforced", "buys the coffee")

    assert "1 of 3" in lobby.text and all(words in lobby.text for words in said)
    assert {"Format: House", "CHOAM module", "Bloodlines"} <= set(selected(lobby))
    for person in (ben, cy):
        await person.press(lobby, "Join")
    setup = club.game().setup
    assert (setup.game, setup.format.name) == ("uprising", "House")
    assert setup.on("choam") and setup.on("bloodlines") and not setup.on("tech")
    assert all(words in club.posts[0].text for words in said)
    assert "Bloodlines" in (await ana.slash("learn")).text
    assert "Format" not in (await ana.slash("learn", edition="conquest")).text


@pytest.mark.parametrize("name", built_in_formats())
async def test_each_built_in_format_begins_a_game_against_computers(club, name):
    await club.person("Ana").slash("game new", format=name, players=3, computers=2)

    assert club.game().setup.format == built_in_formats()[name]
    assert f"Format: {name}" in club.posts[0].text


async def test_arguments_win_over_the_format_and_the_lobby_says_so(club, mod):
    lobby = await mod.slash(
        "game new", game="uprising", format="House", players=4, choam="off", options="tech=on"
    )

    assert "1 of 4" in lobby.text and "**Format: House**, with other options" in lobby.text
    assert {"Bloodlines", "Tech module"} <= set(selected(lobby)) and "CHOAM" not in lobby.text


async def test_other_leader_rules_drop_the_formats_pool(club, mod):
    await add(mod, "Draft", 'game = "imperium"\n[options]\nleaders = "hidden"\nleader_pool = 6')
    assert "pool: 6" in (await mod.slash("game new", format="Draft", leaders="hidden")).text

    lobby = await mod.slash("game new", format="Draft", leaders="dealt")
    assert "Leaders: Dealt" in selected(lobby) and "pool" not in lobby.text


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({}, "game or its format"),
        ({"format": "Hose"}, "Did you mean 'House'"),
        ({"format": "House", "game": "imperium"}, "is for Dune: Imperium"),
        ({"format": "House", "players": 5}, "players, not 5"),
    ],
)
async def test_a_game_that_does_not_fit_is_refused_in_private(club, mod, arguments, reason):
    answer = await mod.slash("game new", **arguments)

    assert answer.private and reason in answer.text
    assert club.rows("SELECT * FROM games") == []


async def test_the_other_arguments_are_suggested_from_the_format(club, mod):
    pairs = await mod.suggestions("game new", "options", "choam", format="House")

    assert list(pairs) == ["choam=off"]
    assert "Mentat" in await mod.suggestions("game new", "difficulty", format="House", players=1)
    assert {"good", "hard"} <= set(await mod.suggestions("game new", "level", format="House"))


async def test_the_host_picks_a_format_from_the_menu_and_its_options_replace_the_lobbys(club, mod):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", game="uprising", players=4, ix="on")
    assert "Format: none" in selected(lobby) and "Format: First game" not in lobby.everything
    assert "Only the host" in (await ben.choose(lobby, "Format: House")).text

    await ana.choose(lobby, "Format: House")
    assert "1 of 4" in lobby.text and "buys the coffee" in lobby.text
    assert "Bloodlines" in selected(lobby) and "Rise of Ix" not in selected(lobby)

    await ana.choose(lobby, "Format: none")
    assert "House" not in lobby.text and "Bloodlines" not in selected(lobby)
    await mod.slash("format remove", name="House")
    assert "no format 'House'" in (await ana.choose(lobby, "Format: House")).text
    assert "Format: House" not in lobby.everything


async def test_a_lobby_keeps_its_format_at_another_size_or_says_why_not(club, mod):
    await add(mod, "Quick", 'game = "uprising"\nplayers = 4\n[options]\ndiscards = "together"\nchoam = "off"')
    lobby = await mod.slash("game new", format="Quick")

    assert "always uses the CHOAM module" in (await mod.choose(lobby, "Players: 6")).text
    assert club.table().players == 4
    await club.person("Ana").press(lobby, "Join")
    await mod.press(lobby, "Start")
    setup = club.game().setup
    assert (setup.players, setup.format.name) == (2, "Quick") and "discards" not in setup.options


async def test_a_format_that_the_lobbys_size_cannot_play_brings_its_own_size_if_all_still_fit(club, mod):
    await add(mod, "Small", 'game = "uprising"\nplayers = 3\n[options]\nchoam = "off"')
    lobby = await mod.slash("game new", game="uprising", players=6, computers=3)
    assert "always uses the CHOAM module" in (await mod.choose(lobby, "Format: Small")).text

    await mod.press(lobby, "Remove computer")
    await mod.choose(lobby, "Format: Small")
    assert "3 of 3" in lobby.text and "Format: Small" in lobby.text


async def test_a_game_that_is_set_aside_keeps_its_format(club, mod):
    begun = await mod.slash("game new", format="House", computers=2)
    await mod.press(begun, "Change the options")

    assert (club.table().id, club.table().status, club.table().format.name) == (2, "lobby", "House")


async def test_a_lobby_keeps_its_own_copy_until_the_host_takes_the_new_one(club, mod):
    lobby = await mod.slash("game new", format="House")
    await add(mod, text='game = "uprising"\n[options]\nix = "on"')
    await club.restart()
    await mod.press(lobby, "Add computer")
    assert "buys the coffee" in lobby.text and "replaced or removed" in lobby.everything

    await mod.choose(lobby, "name:House")
    assert "buys the coffee" not in lobby.text and "Rise of Ix" in lobby.text


async def test_a_backup_holds_the_servers_formats_and_each_games_own(club, mod, host):
    await mod.slash("game new", format="House", computers=2)
    host.back_up()
    await mod.slash("format remove", name="House")
    await host.restore()

    assert "buys the coffee" in (await mod.slash("format show", name="House")).text
    assert club.table().format == club.game().setup.format is not None


@pytest.mark.slow
async def test_a_game_keeps_a_removed_format_through_replay_export_and_rematch(club, mod, tmp_path, turnpost):
    ana, ben = club.crowd(2)
    await club.start("uprising", [ana, ben], computers=1, format="House")
    format = club.table().format
    await mod.slash("format remove", name="House")
    recap = await finish(club)

    assert (await ana.slash("replay", round=1)).pictures
    export = await ana.slash("game export")
    files = uploads(club, export)
    log = files["uprising-1.txt"].decode()
    assert "Format: House" in export.text and "Not enforced: The winner buys the coffee" in log
    assert re.search(r"Format: House\n  With .*Bloodlines", log)

    seal, path = re.search(r"seal is `(\w+)`", recap.text)[1], tmp_path / "game.json"
    path.write_bytes(files["uprising-1.json"])
    verified = turnpost(f"verify {path} --seal {seal}")
    assert verified.code == 0 and "Format: 'House'" in verified.out
    edited = json.loads(files["uprising-1.json"])
    edited["game"]["format"]["not_enforced"] = []
    assert records.read(json.dumps(edited).encode()).seal() != seal

    thread = club.thread()
    await ana.press(recap, "Rematch")
    offer = club.messages(thread)[-1]
    assert "Format: House" in offer.text and "buys the coffee" in offer.text
    await ben.press(offer, "Join")
    assert club.table().id == 2 and club.game().setup.format == format
