"""Refusals that the real Discord gives and SimCord does not: the game goes on, and people are told why."""

import pytest

from bot.store import people as stored_people
from tests.bot.club import DAY, HOUR, open_club
from tests.bot.refusing import refuse

THREADS = "/channels/*/threads"


def fail_in(club, channel, **how):
    club.env.inject_error("POST", f"/channels/{channel.id}/messages", **how)


async def test_a_lobby_whose_menus_are_refused_keeps_join_and_start(club, monkeypatch):
    refuse(monkeypatch, lambda method, path, body, files: "'options': [{'label'" in str(body), 400, 50035)
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", club.channel, game="uprising", players=4)

    assert {"Join", "Start"} <= lobby.buttons.keys() and lobby.menus == []
    await ben.press(lobby, "Join")
    await ana.press(lobby, "Add computer")
    await ana.press(lobby, "Start")
    assert club.table().status == "running"


async def test_a_post_that_is_refused_twice_keeps_its_ping_and_its_buttons(club):
    await club.start("clone-wars", club.crowd(2), options="jedi=dealt")
    fail_in(club, club.thread(), status=400, code=50035, times=2)
    await club.play_turn()

    post = club.posts[-1]
    assert post.lock_screen.startswith(f"Your move, {club.on_turn().mention}")
    assert (await club.on_turn().press(post, "Take my turn")).picks


@pytest.mark.parametrize("code", [50035, 20031, 200001, 0])
async def test_a_thread_whose_name_is_refused_gets_a_neutral_one(club, monkeypatch, code):
    refuse(
        monkeypatch,
        lambda method, path, body, files: "Rude" in str(body and path.endswith("threads") and body),
        400,
        code,
    )
    await club.start("clone-wars", [club.person("Rude"), club.person("Ben")])

    assert club.thread().name == "Game 1"
    assert "fingerprint" in club.posts[0].text and club.posts[1].pinged


async def test_if_no_thread_can_be_made_the_players_are_told_and_no_post_is_lost(club):
    ana, ben = club.crowd(2)
    club.env.inject_error("POST", THREADS, status=400, code=50035, times=None)
    lobby = await club.start("clone-wars", [ana, ben], options="jedi=dealt")

    assert "refuses to make its thread" in lobby.text
    assert (await club.on_turn().press(lobby, "Take my turn")).picks
    for person in (ana, ben):
        assert sum("refuses to make its thread" in dm.text for dm in person.dms) == 1

    elsewhere = club.guild.create_text_channel("elsewhere")
    assert "cannot post the game here either" in (await ana.slash("game move", elsewhere)).text
    club.env.backend.faults.clear()
    assert "goes on here" in (await ana.slash("game move", elsewhere)).text
    assert "cannot post" not in lobby.text and "Go to the table" in lobby.buttons
    opening, post = club.posts
    assert "fingerprint" in opening.text and "Take my turn" in post.buttons


async def test_where_uploads_are_limited_play_goes_on_in_words_and_the_table_is_told_once(club, monkeypatch):
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    thread, posts, limited = f"/channels/{club.thread().id}/", len(club.posts), [True]
    refused = refuse(monkeypatch, lambda m, path, b, files: limited and files and thread in path, 403, 400001)
    for _ in range(3):
        await club.play_turn()
    assert len(refused) == 1
    await club.restart()
    await club.play_turn()

    new = club.posts[posts:]
    assert sum("Take my turn" in post.buttons for post in new) == 4
    assert sum("limited uploads" in post.text for post in new) == 1
    assert not any(post.pictures or "refused" in post.text for post in new)
    person = club.on_turn()
    assert club.table().trouble == "" and (await person.press(person.dms[-1], "Board")).pictures

    limited.clear()
    await club.wait(7 * HOUR)
    await club.play_turn()
    assert club.posts[-1].pictures


async def test_where_uploads_are_limited_a_private_answer_comes_in_words(club, monkeypatch):
    ana, ben = club.crowd(2)
    await club.start("clone-wars", [ana, ben], options="jedi=dealt")
    refused = refuse(monkeypatch, lambda method, path, body, files: files and "webhooks" in path, 403, 400001)

    for _ in range(3):
        panel = await club.on_turn().press(await club.on_turn().open_panel(), "Board")
        assert panel.picks and not panel.pictures
    assert len(refused) == 1
    assert "refused the files" in (await ana.slash("game export")).text


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (40333, "Blocked"),
        (20026, "Spam"),
        (0, "<html>Cloudflare</html>"),
        (0, "Forbidden"),
        (50001, "No access"),
    ],
)
async def test_a_403_that_is_not_about_closed_dms_closes_none(club, code, message):
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    other = next(person for person in people if person is not club.on_turn())
    fail_in(club, other.member.user.dm_channel, status=403, code=code, message=message, times=2)
    await club.play(until=lambda: club.on_turn() is other)
    await club.wait(5 * 60)
    assert not any(dm.picks and not dm.silent for dm in other.dms), "a 403 is retried slowly"

    await club.wait(HOUR)
    assert not club.read(stored_people.get, other.id).dm_closed
    assert other.dms[-1].lock_screen.startswith("Your move")
    assert not any("cannot DM" in post.text for post in club.posts)


async def test_a_block_by_cloudflare_is_the_hosts_business_and_no_moderator_is_blamed(club, caplog):
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    posts = len(club.posts)
    fail_in(club, club.thread(), status=403, code=40333)
    await club.play_turn()
    assert club.table().trouble == "" and "Cloudflare" in caplog.text

    await club.wait(HOUR)
    assert len(club.posts) == posts + 1


async def test_installed_without_its_user_the_bot_starts_no_game_and_gives_its_invite_link(club):
    ana = club.person("Ana")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()

    answer = await ana.slash("game new", club.channel, game="clone-wars", players=1)

    (link,) = answer.buttons.values()
    assert answer.private and link in answer.text
    assert "scope=bot" in link and "permissions=309237763072" in link
    assert club.rows("SELECT * FROM games") == []


async def test_a_host_can_keep_the_bot_to_listed_servers(tmp_path, quick_pictures):
    async with open_club(tmp_path / "games.db") as club:
        ana, ben = club.crowd(2)
        await club.start("clone-wars", [ana, ben], options="jedi=dealt")
        listed = club.env.create_guild("Listed")
        club.settings = club.settings.model_copy(update={"servers": (listed.id,)})
        await club.restart()

        for where in (club.channel, club.thread()):
            refusal = await ana.slash("game new", where, game="conquest")
            assert f"add its id, {club.guild.id}, to" in refusal.text
        assert "certain servers" in (await ana.slash("card", club.channel, name="Dagger")).text
        assert (await club.on_turn().open_panel()).picks, "a game in progress plays on"
        assert "Privacy" in (await ana.slash("privacy", "dm")).text

        member = listed.add_member(ben.member.user)
        await member.slash(listed.create_text_channel("games"), "game new", game="conquest")
        assert club.table().guild_id == listed.id
        await club.wait(40 * DAY)
        assert club.table(1).status == "running"


@pytest.mark.parametrize("notify", ["dm", "both"])
async def test_while_dms_are_blocked_the_turn_and_its_reminders_are_pinged_in_the_thread(club, notify):
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    other = next(person for person in people if person is not club.on_turn())
    await other.slash("settings", notify=notify)
    posts = len(club.posts)
    fail_in(club, other.member.user.dm_channel, status=403, code=20026, times=None)
    await club.play(until=lambda: club.on_turn() is other)
    assert [post.pinged for post in club.posts[posts:]].count([other.id]) == 1

    await club.wait(DAY + HOUR)
    assert [post.pinged for post in club.posts[posts:]].count([other.id]) == 2


async def test_a_ballot_is_closed_though_a_block_met_its_edit(club):
    ana, *_ = people = club.crowd(3)
    await club.start("clone-wars", people, pace=["No reminders"])
    await ana.slash("game pause")
    ballot = club.posts[-1]
    club.env.inject_error("PATCH", "/channels/*", status=403, code=40333)
    await club.wait(3 * DAY)

    assert "Agreed" in ballot.text and not ballot.buttons


async def test_a_solo_game_with_no_thread_says_so_in_the_answer_and_the_lobby(club):
    ana = club.person("Ana")
    club.env.inject_error("POST", THREADS, status=400, code=50035, times=2)
    lobby = await ana.slash("game new", game="uprising", players=4)
    answer = await ana.press(await ana.press(lobby, "Start"), "Play solo")
    assert "cannot post" in answer.text and "cannot post" in lobby.text and "Join" not in lobby.buttons

    await club.wait(HOUR)
    assert "cannot post" not in lobby.text and "Go to the table" in lobby.buttons


async def test_each_turn_pings_somebody_whose_dms_are_stuck_behind_an_older_one(club):
    people = club.crowd(3)
    for person in people:
        await person.slash("settings", club.channel, notify="dm")
        fail_in(club, person.member.user.dm_channel, status=403, code=20026, times=None)
    await club.start("uprising", people)
    for _ in range(4):
        posts = len(club.posts)
        await club.play_turn(by="commands")
        assert [post.pinged for post in club.posts[posts:]] == [[club.on_turn().id]]
