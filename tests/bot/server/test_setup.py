"""`/server setup`: each setting is shown, checked, used and can be cleared."""

import pytest

from bot.store.server_settings import ServerSettings
from tests.bot.after.endings import finish
from tests.bot.formats.files import add
from tests.bot.refusing import refuse
from tests.bot.server.organising import choose, deny_bot, page_of, set_up, settings


async def test_every_setting_is_shown_and_can_be_cleared(club):
    mod, results = club.moderator(), club.guild.create_text_channel("results")
    role = club.guild.create_role("Players", mentionable=True)
    chosen = {
        "Game channels": ((club.channel, results), f"{club.channel.mention} and {results.mention}"),
        "Who opens games": ((role,), role.mention),
        "Results channel": ((results,), results.mention),
        "Role for open seats": ((role,), role.mention),
        "Default format": (("Full Uprising",), "Full Uprising"),
        "Default pace": (("Daily",), "a turn deadline of 24 hours"),
        "Referee role": ((role,), role.mention),
    }
    for title, (values, shown) in chosen.items():
        overview = await set_up(mod, title, *values)
        assert overview.private and f"**{title}:** {shown} ✅" in overview.text
    assert club.messages(results) == [], "the trial post is deleted"

    for title in chosen:
        await mod.press(await page_of(mod, title), "Clear")
    assert settings(club) == ServerSettings(club.guild.id)


async def test_only_manage_server_sets_up_even_on_a_page_that_is_open(club):
    mod, role = club.moderator(), club.guild.create_role("Referees")
    await set_up(mod, "Referee role", role)
    assert (
        "Manage Server" in (await club.person("Ref", roles=[role]).slash("server setup", club.channel)).text
    )
    assert "ask in one" in (await mod.slash("server setup", "dm")).text

    page = await page_of(mod, "Who opens games")
    club.env.backend.remove_member_role(club.guild.id, mod.id, club.guild.roles["Moderators"].id)
    assert "Manage Server" in (await choose(mod, page, role)).text
    assert settings(club).host_roles == []


async def test_what_would_not_work_is_refused_with_its_cure(club, monkeypatch):
    mod, shut = club.moderator(), club.guild.create_text_channel("shut")
    await deny_bot(club, shut, send_messages=True)
    await deny_bot(club, club.channel, mention_everyone=True)
    for title, value, cure in [
        ("Results channel", shut, "Give me Send Messages"),
        ("Game channels", shut, "Give me Send Messages"),
        ("Role for open seats", club.guild.create_role("Quiet"), "Allow anyone to"),
        ("Role for open seats", club.guild.default_role, "never ping everyone"),
        ("Referee role", club.guild.default_role, "Not everyone"),
    ]:
        answer = await set_up(mod, title, value)
        assert "Nothing was changed" in answer.text and cure in answer.text

    refuse(monkeypatch, lambda method, path, *_: path == f"/channels/{club.channel.id}/messages", 400, 200000)
    assert "AutoMod" in (await set_up(mod, "Results channel", club.channel)).text
    assert settings(club) == ServerSettings(club.guild.id)


async def test_games_are_opened_only_where_and_by_whom_the_server_says(club):
    mod, chat, hosts = (
        club.moderator(),
        club.guild.create_text_channel("chat"),
        club.guild.create_role("Hosts"),
    )
    ana, ben = club.person("Ana", roles=[hosts]), club.person("Ben")
    await set_up(mod, "Game channels", club.channel)
    await set_up(mod, "Who opens games", hosts)

    elsewhere = await ana.slash("game new", chat, game="conquest")
    assert elsewhere.private and f"opened in {club.channel.mention}" in elsewhere.text
    assert f"only {hosts.mention}" in (await ben.slash("game new", club.channel, game="conquest")).text
    assert club.rows("SELECT id FROM games") == []

    await club.start("clone-wars", [ana, ben], options="jedi=dealt")
    assert club.table().status == "running"
    assert not (await ana.slash("game new", club.thread(), game="conquest")).private
    assert not (await mod.slash("game new", club.channel, game="conquest")).private

    club.game_id = 1
    recap = await finish(club)
    assert f"only {hosts.mention}" in (await ben.press(recap, "Rematch")).text
    await ana.press(recap, "Rematch")
    assert len(club.rows("SELECT id FROM games")) == 4


async def test_a_new_lobby_starts_with_the_defaults_unless_it_asks_otherwise(club):
    mod, ana = club.moderator(), club.person("Ana")
    await add(mod)
    await set_up(mod, "Default format", "House")
    await set_up(mod, "Default pace", "Fast")

    async def opened(**asked):
        await ana.slash("game new", club.channel, **asked)
        table = club.table()
        return table.game, table.format and table.format.name, table.reminder_hours, table.deadline_hours

    assert await opened() == await opened(game="uprising") == ("uprising", "House", 6, 12)
    assert await opened(game="conquest") == ("conquest", None, 6, 12)
    assert await opened(format="First game") == ("imperium", "First game", 6, 12)

    await mod.slash("format remove", club.channel, name="House")
    assert await opened(game="uprising") == ("uprising", None, 6, 12)
    assert "has been removed" in (await mod.slash("server setup", club.channel)).text

    await set_up(mod, "Default format", "Full Uprising")
    # Its Tech module needs Bloodlines.
    assert await opened(bloodlines="off") == ("uprising", None, 6, 12)


@pytest.mark.parametrize("while_stopped", [False, True])
async def test_deleted_channels_and_roles_block_nobody_and_are_reported(club, while_stopped):
    mod, only, hosts = (
        club.moderator(),
        club.guild.create_text_channel("only"),
        club.guild.create_role("Hosts"),
    )
    await set_up(mod, "Game channels", only)
    await set_up(mod, "Who opens games", hosts)
    if while_stopped:
        await club.env.bot.remove_cog("ServerSetup")
    club.env.backend.delete_channel(only.id)
    club.env.backend.delete_role(club.guild.id, hosts.id)
    await (club.restart() if while_stopped else club.env.settle())

    told = " ".join(dm.text for dm in mod.dms)
    assert told.count("can now be opened anywhere") == told.count("now anyone can") == 1
    assert "now anyone can" in (await mod.slash("server games", club.channel)).text
    assert not (await club.person("Ana").slash("game new", club.channel, game="conquest")).private


async def test_server_check_tries_the_settings_too(club):
    mod, results = club.moderator(), club.guild.create_text_channel("results")
    role = club.guild.create_role("Players", mentionable=True)
    await set_up(mod, "Results channel", results)
    await set_up(mod, "Role for open seats", role)
    report = (await mod.slash("server check", club.channel)).text
    assert "Everything works" in report and "✅ Results channel\n✅ Role for open seats" in report

    await deny_bot(club, results, view_channel=True, send_messages=True)
    await deny_bot(club, club.channel, mention_everyone=True)
    club.env.backend.edit_role(club.guild.id, role.id, {"mentionable": False})
    await club.env.settle()
    report = (await mod.slash("server check", club.channel)).text
    assert "2 things to mend" in report and f"View Channel and Send Messages in {results.mention}" in report
    assert f"I cannot ping {role.mention}" in report
