"""`/queue`, as its users meet it."""

from tests.bot.club import DAY, HOUR
from tests.bot.finding.scenes import members_only, newest, settings


async def join(person, where=None, **wanted):
    return await person.slash("queue join", where or person.club.channel, **wanted)


async def test_a_game_starts_when_enough_people_want_the_same(club):
    ana, ben, cy, dee, eli, fay = club.crowd(6)
    wanted = {"format": "Full Uprising", "players": 3, "pace": "daily"}
    assert "1 of 3 waiting" in (await join(ana, **wanted)).text
    await join(ana, **wanted)
    await join(dee, **wanted | {"pace": "fast"})
    await join(eli, **wanted | {"players": 4})
    await join(fay, game="uprising", players=3, pace="daily")
    await join(ben, **wanted | {"format": "full uprising", "pace": "remind 12h, deadline 1d"})
    assert club.table() is None and ana.dms == []

    await club.restart()
    answer = await join(cy, **wanted)

    table = club.table()
    assert set(table.people) == {ana.id, ben.id, cy.id} == set(newest(club).pinged)
    assert (table.status, table.format.name, table.deadline_hours) == ("running", "Full Uprising", 24)
    assert str(club.thread().id) in answer.text and club.thread().id == newest(club).stored.id
    assert "you included" not in (await ana.slash("queue list")).text


async def test_people_see_their_queues_and_can_leave_one_or_all(club):
    ana, ben = club.crowd(2)
    for players in (2, 3, 4):
        await join(ana, game="conquest", players=players)
    assert (await ana.slash("queue list")).text.count("you included") == 3

    (label,) = await ana.suggestions("queue leave", "queue", "2 players")
    assert "not one of your" in (await ana.slash("queue leave", queue="#9")).text
    assert "left the queue for Conquest, 2 players" in (await ana.slash("queue leave", queue=label)).text
    assert "left your 2 queues" in (await ana.slash("queue leave")).text
    assert "in no queue" in (await ana.slash("queue leave")).text
    await ben.press(await join(ben, game="conquest", players=2), "Leave this queue")
    assert club.table() is None and club.rows("SELECT * FROM queue_entries") == []


async def test_a_queue_can_be_joined_from_the_list(club):
    ana, ben = club.crowd(2)
    await join(ana, game="conquest", players=2, pace="fast")
    listing = await ben.press(await ben.slash("open"), "Queues (1)")
    assert "has begun" in (await ben.press(listing, "Join this queue")).text
    assert club.table().deadline_hours == 12


async def test_an_entry_expires_and_says_so_by_dm_or_else_by_ping(club):
    ana, ben, cy, dee = club.crowd(4)
    await ben.slash("settings", notify="ping")
    closed = f"/channels/{cy.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", closed, status=403, code=50007, times=None)
    for person in (ana, ben, cy):
        await join(person, game="uprising", days=1)
    await club.wait(DAY - HOUR)
    await join(ana, game="uprising", days=1)

    await club.wait(2 * HOUR)
    assert [message.pinged for message in club.messages(club.channel)] == [[ben.id], [cy.id]]
    assert ana.dms == ben.dms == []
    await club.wait(DAY)
    assert ana.dms[-1].lock_screen == "Your place in the Uprising queue has expired."
    assert "1 of 4" in (await join(dee, game="uprising")).text


async def test_a_game_is_made_where_all_its_players_can_see_it(club):
    (red, reds), (blue, blues) = members_only(club, "red"), members_only(club, "blue")
    ana, ben, cy = (
        club.person("Ana", roles=[reds]),
        club.person("Ben", roles=[blues]),
        club.person("Cy", roles=[blues]),
    )
    await join(ana, red, game="conquest", players=2)
    await join(ben, blue, game="conquest", players=2)
    assert club.table() is None

    await join(cy, blue, game="conquest", players=2)
    assert (set(club.table().people), club.table().home_id) == ({ben.id, cy.id}, blue.id)


async def test_the_servers_settings_apply(club):
    role, other = club.guild.create_role("Hosts"), club.guild.create_text_channel("chat")
    rules = {"game_channels": [club.channel.id], "host_roles": [role.id]}
    await settings(club, default_format="Full Uprising", default_pace="remind 6h", **rules)
    ana, ben, cy = club.person("Ana", roles=[role]), club.person("Ben", roles=[role]), club.person("Cy")
    assert "can open a game" in (await join(cy)).text
    assert "games are opened in" in (await join(ana, other)).text

    await join(ana, players=2)
    await join(ben, players=2)
    assert (club.table().format.name, club.table().reminder_hours) == ("Full Uprising", 6)


async def test_a_queue_that_could_never_start_is_refused(club):
    ana = club.person("Ana")
    assert "Say what to play" in (await join(ana)).text
    assert "not 5" in (await join(ana, game="uprising", players=5)).text
    assert "solo" in (await join(ana, game="uprising", players=1)).text
    assert "no format" in (await join(ana, format="Nonesuch")).text
    assert "in a server" in (await join(ana, "dm", game="uprising")).text
    for pace in ("relaxed", "steady", "daily", "fast", "bank"):
        await join(ana, game="conquest", pace=pace)
    assert "already in 5 queues" in (await join(ana, game="uprising")).text


async def test_somebody_who_is_forgotten_is_not_matched(club):
    ana, ben = club.crowd(2)
    await join(ana, game="conquest", players=2)
    question = await ana.slash("forget-me")
    await ana.press(question, next(iter(question.buttons)))

    assert "1 of 2" in (await join(ben, game="conquest", players=2)).text
    assert club.rows("SELECT user_id FROM queue_entries") == [(ben.id,)]


async def test_a_game_queued_for_in_a_forum_gets_a_post_and_a_link_to_it(club):
    ana, ben = club.crowd(2)
    forum = club.guild.create_forum_channel("tables")
    await club.env.settle()
    with club.env.time_context():
        await club.env.bot.get_channel(forum.id).create_thread(name="Looking for players", content="Anyone?")
    (post,) = forum.threads
    for person in (ana, ben):
        await join(person, post, game="conquest", players=2)

    assert club.messages(post)[-1].buttons["Go to the table"].endswith(str(club.thread().id))
    assert club.table().home_id == forum.id
