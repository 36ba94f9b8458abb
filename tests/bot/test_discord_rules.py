"""The two checks of what the bot sends: Discord's stated rules, in every test; and its schema, if at hand."""

import base64
import os
from dataclasses import replace

import pytest
from simcord.types import HttpLogEntry

from bot.delivery import sending
from tests.bot import discord_rules
from tests.bot.club import DAY, open_club
from tests.bot.discord_schema import Schema

SCHEMA = os.environ.get("DISCORD_OPENAPI")
needs_schema = pytest.mark.skipif(not SCHEMA, reason="DISCORD_OPENAPI does not name Discord's openapi.json")

V2 = discord_rules.COMPONENTS_V2
DM_CHANNEL = 7


def post(channel=1, **body):
    return HttpLogEntry(
        "POST", f"/channels/{channel}/messages", {}, {"allowed_mentions": {"parse": []}} | body, None
    )


def row(*controls):
    return {"type": 1, "components": list(controls)}


def button(custom_id="a", label="A"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def menu(**fields):
    entries = [{"label": "One", "value": "1"}]
    return {"type": 3, "custom_id": "m", "options": entries, "min_values": 1, "max_values": 1} | fields


def texts(*contents):
    return [{"type": 10, "content": content} for content in contents]


def suggestions(*names):
    data = {"choices": [{"name": name, "value": "v"} for name in names]}
    return HttpLogEntry("POST", "/interactions/1/t/callback", {}, {"type": 8, "data": data}, None)


def new_emoji(name, kib):
    image = f"data:image/png;base64,{base64.b64encode(bytes(kib * 1024)).decode()}"
    return HttpLogEntry("POST", "/applications/1/emojis", {}, {"name": name, "image": image}, None)


PINGS = {"parse": [], "users": [5]}
FAULTS = {
    "notification would be blank": post(flags=V2, components=texts("<@5>"), allowed_mentions=PINGS),
    "lock-screen line has markup": post(content="**Your move** <@5>", allowed_mentions=PINGS),
    "lock-screen line has a secret": post(DM_CHANNEL, content="🔒 You draw.", components=[row(button())]),
    "may be left empty is required": post(content="x", components=[row(menu(min_values=0))]),
    "pings nobody": post(content="Host: <@5>"),
    "would be pinged": post(content="x", allowed_mentions=None),
    "the content has 2002": post(content="🐛" * 1001),
    "6 rows": post(content="x", components=[row(button(str(n))) for n in range(6)]),
    "2 controls in a row": post(content="x", components=[row(menu(), button())]),
    "used twice": post(content="x", components=[row(button(), button())]),
    "label has 81": post(content="x", components=[row(button(label="x" * 81))]),
    "41 components": post(flags=V2, components=texts(*"x" * 41)),
    "components has 4001": post(flags=V2, components=texts("x" * 4000, "x")),
    "has content": post(flags=V2, content="x", components=texts("x")),
    "files are not those": post(flags=V2, components=texts("x"), attachments=[{"filename": "a.png"}]),
    "code is cut short": post(content="Gain 2 <:spice:1…"),
    "no name for an emoji": new_emoji("desert-mouse", 1),
    "over 256 KiB": new_emoji("spice", 257),
    "26 suggestions": suggestions(*"x" * 26),
    "name has 101": suggestions("x" * 101),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_request_that_breaks_a_rule_is_found(complaint):
    assert any(complaint in found for found in discord_rules.broken([FAULTS[complaint]], {DM_CHANNEL}))


async def test_a_bot_whose_pings_are_blank_fails_any_test(tmp_path, monkeypatch, quick_pictures):
    whole = sending.new_message
    monkeypatch.setattr(sending, "new_message", lambda screen: whole(replace(screen, alert="")))
    with pytest.raises(AssertionError, match="notification would be blank"):
        async with open_club(tmp_path / "games.db") as club:
            await club.start("clone-wars", club.crowd(2))


@needs_schema
@pytest.mark.parametrize(
    "request_",
    [
        post(components=[row(button(label="x" * 81))]),
        post(components=[row(menu(options=[]))]),
        post(content="x", nonce="n" * 26),
        HttpLogEntry("POST", "/channels/1/letters", {}, {}, None),
    ],
)
def test_a_request_that_breaks_the_schema_is_found(request_):
    schema = Schema(SCHEMA)
    assert schema.broken([post(content="x", components=[row(button())])]) == []
    assert len(schema.broken([request_])) == 1


@needs_schema
@pytest.mark.parametrize("game", ["imperium", "uprising", "conquest", "clone-wars"])
async def test_a_whole_game_fits_the_schema(club, many_reads, game):
    ana, *_ = people = club.crowd(3)
    await club.moderator().slash("server check", club.channel)
    await club.start(game, people)
    await club.wait(DAY + 1)
    await ana.slash("game pause")
    await ana.suggestions("card", "name", "a")
    await club.play()
    for command in ("game export", "replay", "stats"):
        await ana.slash(command)
    await ana.press(club.posts[-1], "Rematch")

    assert club.table(1).status == "finished"
    assert Schema(SCHEMA).broken(club.env.http_requests) == []
