"""`/format add`, `save`, `list`, `show` and `remove`."""

import threading
import tomllib

import discord
import pytest

from bot.cogs.lobby import formats as cog
from bot.store import formats as stored
from bot.tables.community.departures import SERVER_GRACE_DAYS
from bot.tables.limits import FORMATS_A_SERVER
from rules.formats import MAX_BYTES, Format, built_in_formats
from tests.bot.after.endings import uploads
from tests.bot.club import DAY, Person
from tests.bot.formats.files import HOUSE, add, with_house_rules
from tests.bot.ops.test_privacy import forget, traces


def names(club):
    return [format.name for format in club.read(stored.in_server, club.guild.id)]


async def fill(club, count, game="uprising"):
    for number in range(count):
        format = Format(name=f"{number:02}" + "🎲" * 38, game=game)
        await club.env.bot.db.write(stored.put, club.guild.id, format)


async def test_an_added_format_is_described_listed_and_given_back(club):
    mod, ana = club.moderator(), club.person("Ana")
    added = await add(mod)

    assert added.private and "Added: House" in added.text
    for words in ("Uprising for 3", "Intrigue cards", "Bloodlines", "The winner buys the coffee"):
        assert words in added.text
    listing = await ana.slash("format list")
    assert all(name in listing.text for name in ("House", *built_in_formats()))

    shown = await ana.slash("format show", name=" hOUSE ")
    file = uploads(club, shown)["house.toml"].decode()
    assert tomllib.loads(file) == {"name": "House", **tomllib.loads(HOUSE)}
    assert (await ana.choose(listing, "House")).text == shown.text


@pytest.mark.parametrize("name", built_in_formats())
async def test_a_built_in_format_can_be_shown_in_a_dm_and_added_under_another_name(club, name):
    mod = club.moderator()
    (file,) = uploads(club, await mod.slash("format show", "dm", name=name)).values()
    await add(mod, "Ours", file.decode())

    assert club.read(stored.get, club.guild.id, "Ours").options == built_in_formats()[name].options
    assert "built-in" in (await add(mod, name.upper())).text
    assert "cannot be removed" in (await mod.slash("format remove", name=name)).text
    assert names(club) == ["Ours"]


async def test_only_a_manager_changes_formats_and_only_in_their_own_server(club):
    mod, ana = club.moderator(), club.person("Ana")
    await add(mod)
    await ana.slash("game new", game="imperium")
    elsewhere = club.env.create_guild("Elsewhere")
    role = elsewhere.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    other, there = (
        Person(club, elsewhere.add_member(ana.member.user, roles=[role])),
        elsewhere.create_text_channel("x"),
    )

    assert "Manage Server" in (await add(ana, "Mine")).text
    assert "Manage Server" in (await ana.slash("format save", name="Mine")).text
    assert "Manage Server" in (await ana.slash("format remove", name="House")).text
    assert "belong to a server" in (await mod.slash("format remove", "dm", name="House")).text
    assert "no format" in (await other.slash("format remove", there, name="House")).text
    assert "no format" in (await other.slash("game new", there, format="House")).text
    assert "no lobby or game" in (await other.slash("format save", there, name="Theirs", game="1")).text
    assert "House" not in (await other.slash("format list", there)).text
    assert club.rows("SELECT key FROM formats") == [("house",)]


async def test_replacing_or_removing_a_format_gives_its_file_back(club):
    mod = club.moderator()
    await add(mod)
    replaced = await add(mod, "HOUSE", 'game = "conquest"')
    assert "Replaced" in replaced.text and names(club) == ["HOUSE"]
    assert b"coffee" in uploads(club, replaced)["house-old.toml"]

    assert "Did you mean 'HOUSE'?" in (await mod.slash("format remove", name="Huose")).text
    removed = await mod.slash("format remove", name="house")
    assert b"conquest" in uploads(club, removed)["house.toml"] and names(club) == []


async def test_every_suggestion_works_by_its_name_and_by_its_value(club):
    mod = club.moderator()
    await add(mod, "Ana · Ben")
    assert await mod.suggestions("format remove", "name") == {"Ana · Ben · Uprising": "Ana · Ben"}
    assert list(await mod.suggestions("game new", "format", "full", game="imperium")) == [
        "Full Imperium · Imperium"
    ]

    suggested = await mod.suggestions("format show", "name")
    assert len(suggested) == 1 + len(built_in_formats())
    for label, name in suggested.items():
        assert (await mod.slash("format show", name=label)).text.startswith(f"## {name}\n")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"\x89PNG\0\0\0", "not text"),
        (b'game = "chess"', "no game 'chess'"),
        (b'game = "uprising"\n[options]\ntech = "on"', "part of Bloodlines"),
    ],
)
async def test_a_bad_file_is_refused_and_the_old_format_stays(club, data, reason):
    mod = club.moderator()
    await add(mod)
    refused = await mod.slash("format add", name="House", file=("list.md", data))

    assert refused.private and "not added" in refused.text and reason in refused.text
    assert club.read(stored.get, club.guild.id, "House").players == 3


async def test_nothing_is_downloaded_for_an_upload_that_must_be_refused(club, monkeypatch):
    mod, fetched, read = club.moderator(), [], discord.Attachment.read

    async def noting(self):
        fetched.append(self.size)
        return await read(self)

    monkeypatch.setattr(discord.Attachment, "read", noting)
    assert f"{MAX_BYTES:,}" in (await add(mod, text=HOUSE.ljust(MAX_BYTES + 1))).text
    assert "1 to 40" in (await add(mod, "x" * 41)).text
    assert "1 to 40" in (await add(mod, "\u200b\u202e")).text
    await add(club.person("Ana"))
    await fill(club, FORMATS_A_SERVER - 1)
    assert "Added" in (await add(mod, text=HOUSE.ljust(MAX_BYTES))).text
    assert f"already has {FORMATS_A_SERVER} formats" in (await add(mod, "One more")).text

    assert fetched == [MAX_BYTES]
    assert "Replaced" in (await add(mod)).text and len(names(club)) == FORMATS_A_SERVER


async def test_a_download_that_fails_says_so(club, monkeypatch):
    async def failing(self):
        raise TimeoutError

    monkeypatch.setattr(discord.Attachment, "read", failing)
    assert "Send it again" in (await add(club.moderator())).text and names(club) == []


async def test_a_file_is_read_off_the_event_loop(club, monkeypatch):
    threads, read = [], cog.read_format
    monkeypatch.setattr(
        cog, "read_format", lambda *args: threads.append(threading.get_ident()) or read(*args)
    )
    await add(club.moderator())

    assert len(threads) == 1 and threads != [threading.get_ident()]


@pytest.mark.parametrize("game", ["imperium", "uprising"])
async def test_a_full_servers_formats_all_fit_the_list_and_a_lobbys_menu(club, game):
    mod = club.moderator()
    await add(mod, text=f'game = "{game}"')
    lobby = await mod.slash("game new", format="House")
    await mod.slash("format remove", name="House")
    await fill(club, FORMATS_A_SERVER, game)
    await mod.press(lobby, "Add computer")

    expected = [*names(club), *(name for name, format in built_in_formats().items() if format.game == game)]
    offered = [entry["label"] for entry in lobby.menus[0]["options"]]
    assert offered == [f"Format: {name}" for name in ("none", "House", *expected)]
    listing = await mod.slash("format list")
    assert all(name in listing.text for name in expected)


async def test_a_formats_name_and_text_stay_text_everywhere(club):
    mod, ana = club.moderator(), club.person("Ana")
    name = "../**@everyone** {p0} <@1> `x`"
    rule = f"[free](https://example.com) {ana.mention} discord.gg/x\n# Big"
    screens = [await add(mod, name, with_house_rules([rule]), filename="@here **.md")]
    screens += [await ana.slash("format show", name=name), await ana.slash("format list")]
    lobby = await ana.slash("game new", format=name, players=3, computers=1)
    texts = [lobby.text]
    await mod.press(lobby, "Join")
    screens += [club.posts[0], await ana.press(club.posts[0], "Format in full"), await ana.slash("learn")]
    screens += [await ana.slash("game export"), await mod.slash("format remove", name=name)]

    for text in [*texts, *(screen.text for screen in screens)]:
        assert "../\\*\\*@\u200beveryone\\*\\* {p0} \\<@\u200b1\\> \\`x\\`" in text
        assert not any(live in text for live in ("https://example", "[free](", "discord.gg", "\n# Big"))
    assert lobby.pinged == [] and ana.mention not in texts[0]
    assert screens[1].pictures == ["everyone-p0-1-x.toml"]
    refused = await add(mod, "Other", 'game = "@everyone **x**"')
    assert "@\u200beveryone \\*\\*x\\*\\*" in refused.text


async def test_the_longest_lists_leave_a_lobby_short_and_are_given_whole_in_a_file(club):
    mod, rules = club.moderator(), [f"Rule {number} " + "*" * 480 for number in range(60)]
    added = await add(mod, text=with_house_rules(rules))
    lobby = await mod.slash("game new", format="House")

    assert all(rule in uploads(club, added)["report.txt"].decode() for rule in rules)
    assert "Play it with" in added.text
    assert len(lobby.text) < 1000 and "Rule 0" in lobby.text and "…and 58 more" in lobby.text
    (file,) = uploads(club, await mod.press(lobby, "Format in full")).values()
    assert tomllib.loads(file.decode())["not_enforced"] == rules


async def test_a_lobby_is_saved_with_its_size_its_options_and_its_formats_house_rules(club):
    mod, ana = club.moderator(), club.person("Ana")
    assert "no lobby here" in (await mod.slash("format save", name="Friday")).text
    await add(mod)
    lobby = await ana.slash("game new", format="House", players=4)
    await ana.choose(lobby, "bloodlines", "tech")
    assert "Uprising #1" in (await mod.slash("format save", name="Friday")).text

    saved = club.read(stored.get, club.guild.id, "Friday")
    assert (saved.game, saved.players, saved.options) == ("uprising", 4, {"bloodlines": "on", "tech": "on"})
    assert saved.not_enforced == ("The winner buys the coffee",)

    await mod.slash("game new", game="conquest")
    await ana.slash("game new", game="clone-wars")
    assert "Conquest" in (await mod.slash("format save", name="Mine")).text
    label = next(label for label in await mod.suggestions("format save", "game") if "#1" in label)
    assert "Uprising #1" in (await mod.slash("format save", name="Hers", game=label)).text


async def test_a_format_that_can_no_longer_be_played_says_why_and_can_be_mended_or_removed(club):
    mod, format = club.moderator(), Format(name="Old", game="imperium", banned=("gone/leader",))
    await club.env.bot.db.write(stored.put, club.guild.id, format)

    shown = await mod.slash("format show", name="Old")
    assert "cannot be played" in shown.text and b"gone/leader" in uploads(club, shown)["old.toml"]
    assert "gone/leader" in (await mod.slash("game new", format="Old")).text
    lobby = await mod.slash("game new", game="imperium")
    assert "gone/leader" in (await mod.choose(lobby, "Format: Old")).text and club.table().format is None
    assert "is removed" in (await mod.slash("format remove", name="Old")).text


async def test_a_format_holds_nothing_of_its_uploader_and_outlives_their_erasure(club):
    mod = club.moderator()
    await add(mod)
    assert traces(club, mod.id) == set()
    await forget(mod)

    assert names(club) == ["House"]


@pytest.mark.parametrize("while_stopped", [False, True])
async def test_formats_go_with_a_server_that_removed_the_bot_even_if_it_had_no_games(club, while_stopped):
    await add(club.moderator())
    if while_stopped:
        await club.env.bot.db.write(lambda db: db.execute("UPDATE formats SET guild_id = 77").rowcount)
        await club.restart()
    else:
        club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
        await club.env.settle()
    await club.wait((SERVER_GRACE_DAYS - 1) * DAY)
    assert club.rows("SELECT key FROM formats") == [("house",)]

    await club.wait(3 * DAY)
    assert club.rows("SELECT key FROM formats") == []
