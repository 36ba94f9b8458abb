"""The games' icons are uploaded once, are played with, and are never needed."""

import logging
import re

import pytest
from simcord.components import walk_components

import rules
from render import emojis
from tests.bot.club import DAY, HOUR, open_club
from tests.bot.refusing import refuse

CODE = re.compile(r"<:(\w+):(\d+)>")


@pytest.fixture
def start_bot(tmp_path, fixed_seeds, quick_pictures, quick_simulation):
    return lambda: open_club(tmp_path / "games.db", emojis=True)


@pytest.fixture
async def club(start_bot, caplog):
    async with start_bot() as club:
        await club.env.settle()
        yield club
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


def held(club):
    return {emoji.name: emoji.id for emoji in club.env.backend.application_emojis.values()}


def asked(club, method):
    return sum(r.method == method and "/emojis" in r.path for r in club.env.http_requests)


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.name == "bot.delivery.emojis"]


def delete(club, name=""):
    """As a host can in the developer portal."""
    for full_name, emoji_id in held(club).items():
        if full_name.startswith(name):
            club.env.backend.delete_application_emoji(emoji_id)


def refuse_deleted_emojis(club, monkeypatch):
    """Discord does, and SimCord does not."""

    def has_one(method, path, body, files):
        parts = list(walk_components(body.get("components") or []))
        parts += [option for part in parts for option in part.get("options", ())]
        return any(int(part["emoji"]["id"]) not in held(club).values() for part in parts if part.get("emoji"))

    return refuse(monkeypatch, has_one, 400, 50035)


async def first_turn(club):
    await club.start("uprising", club.crowd(3))
    return await club.play_until_offered("reveal")


async def test_a_panel_has_icons_in_its_text_and_on_its_buttons_unless_text_only(club):
    person = await first_turn(club)
    panel = await person.open_panel()

    assert len(held(club)) == len(emojis.by_name())
    assert re.search(r"\d <:water_\w{6}:\d+>", panel.text) and panel.emojis

    await person.slash("settings", text_only=True)
    panel = await person.open_panel()

    assert re.search(r"\d water", panel.text) and "<:" not in panel.text and not panel.emojis


@pytest.mark.parametrize("picks", [12, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", rules.GAMES)
async def test_every_game_plays_with_icons_that_discord_holds(club, monkeypatch, game, picks):
    refused = refuse_deleted_emojis(club, monkeypatch)
    await club.start(game, club.crowd(3))
    await club.play(picks=picks)

    shown = {(name, int(id_)) for r in club.env.http_requests for name, id_ in CODE.findall(str(r.json))}
    own = {emoji.name for emoji in emojis.for_game(game)}
    assert shown and shown <= held(club).items() and not refused
    assert {name.rpartition("_")[0] for name, _ in shown} <= own


async def test_a_restart_uploads_and_draws_nothing(club, monkeypatch):
    before, uploads = held(club), asked(club, "POST")
    monkeypatch.setattr(emojis, "draw", None)

    await club.restart()

    assert held(club) == before and asked(club, "POST") == uploads
    assert club.env.bot.services.emojis.missing == 0


async def test_an_upgrade_uploads_only_a_changed_drawing_and_deletes_nothing(club, monkeypatch):
    club.env.backend.create_application_emoji("the_hosts_own")
    before, draw = held(club), emojis.draw
    monkeypatch.setattr(emojis, "source_digest", lambda: "upgraded")
    monkeypatch.setattr(emojis, "draw", lambda name: draw("spice" if name == "water" else name))

    await club.restart()

    new = f"water_{draw('spice').digest}"
    assert held(club) == {**before, new: held(club)[new]}
    assert f"<:{new}:" in club.env.bot.services.emojis.icons("uprising").say("1 water")


@pytest.mark.parametrize(
    ("method", "status", "code", "reason"),
    [("GET", 403, 50001, "HTTP 403"), ("POST", 403, 50013, "HTTP 403"), ("POST", 400, 30008, "2,000")],
)
async def test_a_refusal_means_words_one_log_line_and_a_try_a_day(
    start_bot, monkeypatch, caplog, method, status, code, reason
):
    refusing = True
    refused = refuse(
        monkeypatch, lambda m, path, *_: refusing and m == method and "/emojis" in path, status, code
    )
    async with start_bot() as club:
        panel = await (await first_turn(club)).open_panel()
        assert re.search(r"\d water", panel.text) and panel.picks and not panel.emojis

        with club.env._bot_scope():
            club.env.bot.services.emojis.check_again()
        await club.wait(DAY - HOUR)
        assert len(refused) == 1
        await club.wait(2 * HOUR)
        assert len(refused) == 2
        [line] = warnings(caplog)
        assert line.startswith("Words stand in") and reason in line

        refusing = False
        await club.wait(DAY)
        assert len(held(club)) == len(emojis.by_name())


async def test_an_outage_midway_keeps_what_was_uploaded_and_is_tried_again_soon(start_bot, monkeypatch):
    is_down = True
    refuse(monkeypatch, lambda m, path, body, _: is_down and "solari_" in str(body), 503, 0)
    async with start_bot() as club:
        await club.env.settle()
        said = club.env.bot.services.emojis.icons("uprising").say("1 water, 2 Solari")
        assert re.fullmatch(r"1 <:water_\w+:\d+>, 2 Solari", said)

        is_down = False
        await club.wait(61)
        assert len(club.env.backend.application_emojis) == len(emojis.by_name())


async def test_a_full_application_is_not_asked_to_take_more_and_the_check_says_so(club):
    moderator = club.moderator()
    assert "✅ Game icons" in (await moderator.slash("server check", club.channel)).text
    delete(club, "water")
    for number in range(2000 - len(held(club))):
        club.env.backend.create_application_emoji(f"other_{number}")
    uploads = asked(club, "POST")

    await club.wait(DAY + 1)

    assert asked(club, "POST") == uploads
    report = await moderator.slash("server check", club.channel)
    assert re.search(r"Game icons.*Words stand in for 1 icon\..*2,000", report.text)


async def test_a_deleted_emoji_costs_a_panel_only_its_buttons_icons_and_comes_back(club, monkeypatch):
    person = await first_turn(club)
    whole = await person.open_panel()
    refused = refuse_deleted_emojis(club, monkeypatch)
    delete(club)

    panel = await person.open_panel()

    assert len(refused) == 1 and not panel.emojis
    assert (panel.buttons, panel.pictures, panel.text) == (whole.buttons, whole.pictures, whole.text)
    assert (await person.open_panel()).emojis == whole.emojis and len(refused) == 1


async def test_a_turns_dm_arrives_though_its_emoji_is_deleted(club, monkeypatch):
    first = await first_turn(club)
    refused = refuse_deleted_emojis(club, monkeypatch)
    delete(club)

    await club.hurry(until=lambda game: first.seat not in game.waiting())

    assert refused and club.on_turn().dms[-1].picks
    assert len(held(club)) == len(emojis.by_name())


async def test_refused_messages_bring_at_most_one_check_in_ten_minutes(club, monkeypatch):
    person = await first_turn(club)
    refuse(monkeypatch, lambda m, path, body, _: "'emoji': {" in str(body), 400, 50035)
    listed = asked(club, "GET")

    for _ in range(3):
        assert (await person.open_panel()).picks
    assert asked(club, "GET") == listed + 1

    await club.wait(601)
    assert asked(club, "GET") == listed + 2


async def test_with_the_setting_off_discord_is_asked_nothing(tmp_path):
    async with open_club(tmp_path / "games.db", emojis="off") as club:
        await club.env.settle()
        assert asked(club, "GET") == asked(club, "POST") == 0
