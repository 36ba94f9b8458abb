"""`/server check` tries each thing for real, names the cure, and leaves nothing behind."""

import discord
import pytest

from tests.bot.refusing import refuse

THINGS = ["Permissions", "Thread", "Ping", "Picture", "Menu", "Emoji", "Picture in a private answer", "DM"]


def worked(report):
    return [line.removeprefix("✅ ") for line in report.text.splitlines() if line.startswith("✅")]


def left_behind(club):
    backend = club.env.backend
    messages = [message for held in backend.messages.values() for message in held.values()]
    return [
        *(message for message in messages if not message.is_ephemeral),
        *backend.application_emojis.values(),
    ]


async def test_everything_works_and_all_is_tidied_up(club):
    moderator = club.moderator()
    report = await moderator.slash("server check", club.channel)

    assert report.private and "Everything works" in report.text and report.pictures == []
    assert worked(report) == THINGS
    assert left_behind(club) == [] and club.channel.threads == []
    sent = [request.json for request in club.env.http_requests if request.path.endswith("/messages")]
    assert any(body["allowed_mentions"]["users"] == [moderator.id] and body["content"] for body in sent)


async def test_without_manage_threads_the_report_owns_up_to_an_empty_thread(club):
    denied = discord.PermissionOverwrite(manage_threads=False)
    channel = club.guild.create_text_channel(
        "plain",
        overwrites={club.guild.default_role: denied, club.guild.roles[club.guild.me.top_role.name]: denied},
    )
    report = await club.moderator().slash("server check", channel)

    assert worked(report) == THINGS and "an empty thread" in report.text
    assert left_behind(club) == []


async def test_in_a_forum_it_makes_a_post(club):
    forum = club.guild.create_forum_channel("play")
    await club.env.settle()
    with club.env.time_context():
        await club.env.bot.get_channel(forum.id).create_thread(name="Looking for players", content="Anyone?")
    report = await club.moderator().slash("server check", forum.threads[0])

    assert worked(report) == THINGS
    assert [thread.name for thread in forum.threads] == ["Looking for players"]


async def test_a_missing_permission_is_named_and_the_rest_is_still_tried(club):
    denied = discord.PermissionOverwrite(create_public_threads=False)
    bare = club.guild.create_text_channel(
        "bare",
        overwrites={club.guild.default_role: denied, club.guild.roles[club.guild.me.top_role.name]: denied},
    )
    report = await club.moderator().slash("server check", bare)

    assert "**Thread.** Give me Create Public Threads in this channel" in report.text
    assert "Not tried, for want of a thread: ping, picture, menu and emoji" in report.text
    assert worked(report) == ["Picture in a private answer", "DM"]
    assert left_behind(club) == []


@pytest.mark.parametrize(
    ("thing", "is_refused", "status", "code", "cure"),
    [
        (
            "Ping",
            lambda m, path, body, f: m == "PATCH" and "pings reach" in str(body),
            400,
            50035,
            "fault in Turnpost",
        ),
        ("Picture", lambda m, path, b, files: files and "channels" in path, 403, 400001, "limited uploads"),
        ("Menu", lambda m, p, body, f: "min_values" in str(body), 400, 50035, "code 50035"),
        ("Emoji", lambda m, path, b, f: "emojis" in path, 500, 0, "Try again"),
        (THINGS[-2], lambda m, path, b, files: files and "webhooks" in path, 400, 50035, "code 50035"),
        ("DM", lambda m, p, body, f: "DMs reach" in str(body), 403, 50007, "Privacy Settings"),
    ],
)
async def test_each_thing_can_fail_alone(club, monkeypatch, thing, is_refused, status, code, cure):
    refuse(monkeypatch, is_refused, status, code)
    report = await club.moderator().slash("server check", club.channel)

    (failure,) = [line for line in report.text.splitlines() if line.startswith("❌")]
    assert failure.startswith(f"❌ **{thing}.**") and cure in failure
    assert worked(report) == [other for other in THINGS if other != thing]
    assert left_behind(club) == []


async def test_it_is_for_moderators_in_a_server(club):
    ana = club.person("Ana")
    for where in (club.channel, "dm"):
        assert "Only a moderator" in (await ana.slash("server check", where)).text
    assert club.channel.threads == []
