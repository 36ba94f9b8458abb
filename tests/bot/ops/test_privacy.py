"""`/privacy`, `/forget-me`, and the expiry of a server that has removed the bot."""

from bot.store.sqlite import schema
from bot.tables.community.departures import SERVER_GRACE_DAYS
from tests.bot.club import DAY


def traces(club, *words):
    """The tables in which any cell holds one of these; and the files, if their raw bytes do."""

    def scan(db):
        return {
            table
            for table in schema.tables(db)
            for row in db.execute(f"SELECT * FROM {table}")
            if any(str(word).lower() in str(tuple(row)).lower() for word in words)
        }

    forms = [str(word).encode() for word in words]
    forms += [word.to_bytes(8, "big") for word in words if isinstance(word, int)]
    files = club.settings.database.parent.glob("games.db*")
    # Closing a file drops this process's locks on it, which no other process is relying on here.
    return club.read(scan) | {"files" for file in files if any(form in file.read_bytes() for form in forms)}


async def forget(person):
    question = await person.slash("forget-me", "dm")
    return await person.press(question, "Erase me")


async def test_privacy_says_what_is_kept_and_how_to_be_erased(club):
    club.env.bot.settings.contact = "mail *host* at example.org"
    answer = await club.person("Ana").slash("privacy")

    assert answer.private
    for words in ("Discord id", "/forget-me", "30 days", "14 days", r"mail \*host\* at"):
        assert words in answer.text


async def test_a_forgotten_person_is_nowhere_in_the_database_and_the_others_play_on(club):
    zelda, ben, cy = club.person("Zeldaxyz", nick="Quuxifer"), club.person("Ben"), club.person("Cy")
    marks = (zelda.id, "Zeldaxyz", "Quuxifer", "my secret plan", zelda.member.user.dm_channel.id)
    await club.start("conquest", [zelda, ben])
    await club.hurry()
    finished = club.table().id
    await club.start("clone-wars", [ben, cy], options="jedi=dealt")
    await zelda.slash("watch")
    await ben.slash("game replace", seat=f"seat {ben.seat + 1}", substitute=zelda.member.user)
    lobby = await zelda.slash("game new", club.channel, game="conquest", players=3)
    await ben.press(lobby, "Join")
    await club.start("clone-wars", [zelda], options="jedi=dealt")
    await club.start("clone-wars", [zelda, ben, cy], options="jedi=dealt")
    await club.hurry(until=lambda game: game.turn > 3 and zelda.seat in game.waiting())
    await zelda.slash("notes", add="my secret plan")
    await zelda.slash("settings", timezone="berlin")
    await zelda.slash("away", days=2)
    await zelda.slash("game pause")
    everywhere = {"seats", "occupants", "moves", "events", "outbox", "people", "votes", "watchers", "notes"}
    assert traces(club, *marks) >= {*everywhere, "games", "results", "ratings", "files"}

    kept = await zelda.press(await zelda.slash("forget-me"), "Keep it")
    assert "Nothing was erased" in kept.text and club.table().seat_of(zelda.id)
    assert "You are erased" in (await forget(zelda)).text

    assert traces(club, *marks) == set()
    assert club.rows("SELECT status FROM games ORDER BY id") == [
        (status,) for status in ("finished", "running", "lobby", "abandoned", "running")
    ]
    assert "Quuxifer" not in lobby.text and club.table(3).host_id == ben.id
    assert any("A former player resigned" in post.text for post in club.posts)
    assert "Former player" in (await ben.slash("status", game=str(finished))).text
    assert club.rows("SELECT user_id FROM ratings") == [(ben.id,)]
    await club.play_turn()
    await club.hurry()
    assert club.table().status == "finished" and traces(club, *marks) == set()


async def test_a_person_is_erased_even_from_a_game_that_is_broken(club, pair):
    club.expects_errors = True
    await club.env.bot.db.write(lambda db: db.execute("UPDATE positions SET state = x'00'").rowcount)
    await forget(pair[0])

    assert traces(club, pair[0].id) == set()


async def test_a_feature_can_add_its_own_erasure(club):
    ana, bot = club.person("Ana"), club.env.bot
    await bot.db.write(lambda db: db.execute(f"CREATE TABLE rivals AS SELECT {ana.id} AS rival").rowcount)
    bot.erasure.of_person.append(lambda db, id_: db.execute("DELETE FROM rivals WHERE rival = ?", (id_,)))
    await forget(ana)

    assert club.rows("SELECT * FROM rivals") == []


async def test_a_server_that_removed_the_bot_expires_and_no_other_does(club):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    await club.hurry()
    elsewhere = club.env.create_guild("Elsewhere")
    member = elsewhere.add_member(ben.member.user)
    await member.slash(elsewhere.create_text_channel("games"), "game new", game="clone-wars", players=1)
    assert traces(club, club.guild.id) >= {"games", "ratings"}

    club.env.backend.emit("GUILD_DELETE", {"id": str(elsewhere.id), "unavailable": True})
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    await club.wait((SERVER_GRACE_DAYS - 1) * DAY)
    assert club.rows("SELECT count(*) FROM games") == [(2,)]

    await club.wait(3 * DAY)
    assert traces(club, club.guild.id, ana.id) == set()
    assert club.rows("SELECT guild_id FROM games") == [(elsewhere.id,)]
    assert club.rows("SELECT user_id FROM people") == [(ben.id,)]
    assert club.read(schema.damage) == []


async def test_servers_that_came_or_went_during_a_stop_are_noticed_at_the_start(club, pair):
    def while_stopped(db):
        db.execute("INSERT INTO departures VALUES (?, 0)", (club.guild.id,))
        db.execute("UPDATE games SET guild_id = 77")

    await club.env.bot.db.write(while_stopped)
    await club.restart()

    assert club.rows("SELECT guild_id FROM departures") == [(77,)]
