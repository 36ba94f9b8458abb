"""`/game create`: an organiser's table, from naming its players to its first turn."""

import rules
from tests.bot.club import DAY
from tests.bot.finding.scenes import create, members_only, newest, settings
from tests.bot.refusing import refuse


def turn_order(club):
    table = club.table()
    sides = rules.engine(table.game).turn_order(club.game().view(None)).sides
    return [table.seats[side].name for side in sides if isinstance(side, int)]


async def test_named_players_accept_and_then_play_in_the_order_named(club):
    ana, ben, cy, dee = club.crowd(4)
    answer = await create(club, club.moderator(), [cy, ana, ben], order="set", name="Final", pace="daily")
    lobby = newest(club)
    assert answer.private and lobby.pinged == [cy.id, ana.id, ben.id]
    assert lobby.lock_screen.startswith("A seat is held for you")
    assert "by invitation" in (await dee.press(lobby, "Accept")).text

    await ben.press(lobby, "Accept")
    await club.restart()
    await ana.press(lobby, "Accept")
    assert "2 of 3 have accepted" in lobby.text and ana.dms == ben.dms == cy.dms == []
    await cy.press(lobby, "Accept")

    assert turn_order(club) == ["Cy", "Ana", "Ben"] and club.on_turn() is cy
    assert club.table().deadline_hours == 24 and club.table().rated
    assert club.thread().id == lobby.stored.id and "Go to the table" in lobby.buttons


async def test_an_order_that_the_game_draws_later_is_announced(club):
    players = club.crowd(3)
    await create(club, club.moderator(), players, game="conquest", options="factions=pick", order="set")
    lobby = newest(club)
    for player in players:
        await player.press(lobby, "Accept")
    assert any("set beforehand: **Ana**, **Ben**, **Cy**" in post.text for post in club.posts)

    await club.play(picks=3)
    assert turn_order(club) == ["Ana", "Ben", "Cy"]


async def test_what_cannot_be_seated_is_refused_and_nothing_is_made(club):
    ana, ben, *_ = five = club.crowd(5)
    mod, (channel, _) = club.moderator(), members_only(club)
    assert "Manage Server" in (await create(club, ana, [ana, ben])).text
    assert "Ana is named twice" in (await create(club, mod, [ana, ben, ana])).text
    assert "not 5" in (await create(club, mod, five)).text
    assert "cooperative" in (await create(club, mod, [ana, ben], game="clone-wars", order="set")).text
    assert "as a pace" in (await create(club, mod, [ana, ben], pace="soon")).text
    await settings(club, game_channels=[channel.id])
    assert "games are opened in" in (await create(club, mod, [ana, ben])).text
    assert club.table() is None and club.messages(club.channel) == []


async def test_the_referee_role_can_organise_with_the_servers_defaults_and_take_a_seat(club):
    role = club.guild.create_role("Referees")
    await settings(club, referee_role=role.id, default_format="Full Uprising", default_pace="remind 6h")
    rex, ana = club.person("Rex", roles=[role]), club.person("Ana")
    await rex.slash("game create", club.channel, player1=ana.member, player2=rex.member)

    table = club.table()
    assert (table.format.name, table.reminder_hours, table.people) == ("Full Uprising", 6, [rex.id])
    assert newest(club).pinged == [ana.id]


async def test_a_replacement_takes_the_place_of_the_one_who_declined(club):
    ana, ben, cy, dee = club.crowd(4)
    mod = club.moderator()
    await create(club, mod, [ana, ben, cy], order="set")
    lobby = newest(club)
    await cy.press(lobby, "Accept")
    assert "taken or held" in (await mod.slash("game invite", player=dee.member)).text

    for label in ("Decline", "Accept", "Decline"):
        await ana.press(lobby, label)
    (news,) = club.messages(club.channel)[1:]
    assert news.pinged == [mod.id] and "Ana** declined" in news.text and mod.dms == []

    await mod.slash("game invite", player=dee.member)
    assert "gone to somebody else" in (await ana.press(lobby, "Accept")).text
    await dee.press(newest(club), "Accept")
    await ben.press(lobby, "Accept")
    assert turn_order(club) == ["Dee", "Ben", "Cy"]


async def test_somebody_who_has_accepted_can_be_replaced(club):
    ana, ben, cy = club.crowd(3)
    mod = club.moderator()
    await create(club, mod, [ana, ben], order="set")
    lobby = newest(club)
    await ana.press(lobby, "Accept")

    await mod.slash("game invite", player=cy.member, replacing=ana.member)
    assert "taken out" in (await ana.press(lobby, "Accept")).text
    await ben.press(lobby, "Accept")
    await cy.press(lobby, "Accept")
    assert turn_order(club) == ["Cy", "Ben"]


async def test_a_seat_is_held_for_three_days_and_can_then_be_opened_to_anyone(club):
    ana, ben, cy, dee = club.crowd(4)
    mod = club.moderator()
    await create(club, mod, [ana, ben, cy], order="set")
    lobby = newest(club)
    await ana.press(lobby, "Accept")
    await cy.press(lobby, "Accept")

    await club.wait(3 * DAY + 1)
    assert newest(club).pinged == [mod.id] and "Ben** did not answer" in newest(club).text
    assert "Only the table's organiser" in (await ana.choose(lobby, "open")).text
    await mod.choose(lobby, "open")
    await dee.press(await dee.slash("open"), "Join #1")

    assert turn_order(club) == ["Ana", "Dee", "Cy"] and "has begun" in lobby.text


async def test_the_organiser_can_start_short_or_with_a_computer_but_not_with_nobody(club):
    ana, ben, cy, dee = players = club.crowd(4)
    mod = club.moderator()
    await create(club, mod, players, order="set")
    lobby = newest(club)
    assert "Too few" in (await mod.choose(lobby, "start")).text
    await ben.press(lobby, "Decline")
    await dee.press(lobby, "Accept")
    await cy.press(lobby, "Accept")
    await mod.choose(lobby, "add")
    await mod.choose(lobby, "start")

    assert turn_order(club) == ["Computer A", "Cy", "Dee"] and not club.table().rated and ana.dms == []


async def test_a_table_that_never_fills_closes_and_says_so(club):
    ana, ben = club.crowd(2)
    mod = club.moderator()
    await create(club, mod, [ana, ben])
    lobby = newest(club)
    await ana.press(lobby, "Accept")
    await club.wait(3 * DAY + 1)
    await club.wait(7 * DAY + 1)

    assert club.table().status == "abandoned" and "closed before it filled" in lobby.text
    assert set(newest(club).pinged) == {mod.id, ana.id} and "/game create" in newest(club).text


async def test_a_lobby_that_cannot_be_posted_is_accepted_through_open(club, monkeypatch):
    ana, ben = club.crowd(2)
    posting = f"/channels/{club.channel.id}/messages"
    refuse(monkeypatch, lambda method, path, *_: method == "POST" and path.endswith(posting), 403, 50013)
    assert "/open" in (await create(club, club.moderator(), [ana, ben])).text

    for player in (ana, ben):
        await player.press(await player.slash("open"), "Accept #1")
    assert club.posts and not club.table().trouble
