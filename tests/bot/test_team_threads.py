"""Private threads for teams, and a Trade between teammates, in a game of six."""

import discord
import pytest

from tests.bot.refusing import refuse
from tests.bot.server.organising import deny_bot


async def table_of_six(club):
    people = club.crowd(6)
    await club.start("uprising", people)
    return sorted(people, key=lambda person: person.seat)


def threads(club):
    """Oldest first."""
    channels = club.env.backend.channels.values()
    return [one for one in channels if one.type == discord.ChannelType.private_thread.value]


def members(club, thread):
    return set(thread.thread_members) - {club.env.bot.user.id}


def team_of(club, person):
    return [thread for thread in threads(club) if person.id in thread.thread_members][-1]


def ids(*people):
    return {person.id for person in people}


async def replace(club, player):
    substitute = club.person("Gus")
    await player.slash("game replace", seat=player.name, substitute=substitute.member)
    offer = next(post for post in reversed(club.posts) if "take over" in post.text)
    await substitute.press(offer, custom_id=offer.enabled[0])
    return substitute


async def test_a_table_votes_for_a_private_thread_for_each_team(club):
    seats = await table_of_six(club)
    await seats[0].slash("game team-threads")
    ballot = club.posts[-1]
    assert "Manage Threads" in ballot.text and threads(club) == []
    for person in seats[1:4]:
        await person.press(ballot, custom_id=ballot.enabled[0])

    assert [members(club, team_of(club, seats[n])) for n in (0, 1)] == [ids(*seats[::2]), ids(*seats[1::2])]
    own = team_of(club, seats[2])
    (greeting,) = club.messages(own)
    assert "Muad'Dib's team" in own.name and "Manage Threads" in greeting.text
    made = [r.json for r in club.env.http_requests if isinstance(r.json, dict) and r.json.get("type") == 12]
    assert [body["invitable"] for body in made] == [False, False]
    await club.restart()
    assert f"<#{own.id}>" in (await seats[2].slash("game team-threads")).text
    assert len(threads(club)) == 2 and len(club.messages(own)) == 1


async def test_a_substitute_takes_the_place_of_a_player_in_the_thread(club):
    seats = await table_of_six(club)
    await club.moderator().slash("game team-threads")
    own = team_of(club, seats[1])

    gus = await replace(club, seats[1])

    assert members(club, own) == ids(gus, seats[3], seats[5]) and len(threads(club)) == 2


async def test_the_team_gets_a_new_thread_if_a_former_player_cannot_be_taken_out(club, monkeypatch):
    seats = await table_of_six(club)
    await club.moderator().slash("game team-threads")
    old = team_of(club, seats[1])
    refuse(monkeypatch, lambda method, path, *_: method == "DELETE" and "thread-members" in path, 403, 50013)

    gus = await replace(club, seats[1])

    assert (
        members(club, team_of(club, gus)) == ids(gus, seats[3], seats[5]) and gus.id not in old.thread_members
    )
    assert "new one" in club.messages(old)[-1].text


async def test_a_forgotten_player_is_not_left_with_the_team(club):
    seats = await table_of_six(club)
    await club.moderator().slash("game team-threads")
    asked = await seats[0].slash("forget-me")
    await seats[0].press(asked, custom_id=next(id_ for id_ in asked.enabled if id_.endswith("yes")))

    assert members(club, team_of(club, seats[2])) == ids(seats[2], seats[4])
    assert club.rows("SELECT * FROM team_thread_members WHERE user_id = ?", seats[0].id) == []


async def test_a_missing_permission_is_named_and_never_stops_the_game(club, monkeypatch):
    seats, mod = await table_of_six(club), club.moderator()
    await deny_bot(club, club.channel, create_private_threads=True)
    assert "Create Private Threads" in (await seats[0].slash("game team-threads")).text
    await deny_bot(club, club.channel)

    with monkeypatch.context() as patch:
        refused = refuse(patch, lambda method, path, body, files: body.get("type") == 12, 403, 50013)
        await mod.slash("game team-threads")
        assert "The game goes on" in club.posts[-1].text
        await club.play_turn()
        await club.wait(3600)
    assert len(refused) == 2 and not club.table().trouble and "Take my turn" in club.posts[-1].buttons

    await seats[0].slash("game team-threads")
    assert members(club, team_of(club, seats[0])) == ids(*seats[::2])


async def test_an_outage_is_waited_out_and_a_deleted_thread_is_made_again(club, monkeypatch):
    seats = await table_of_six(club)
    with monkeypatch.context() as patch:
        refuse(patch, lambda method, path, *_: "thread-members" in path and method == "PUT", 503, 0)
        await club.moderator().slash("game team-threads")
    await club.wait(60)
    assert len(threads(club)) == 2 and members(club, team_of(club, seats[0])) == ids(*seats[::2])

    club.env.backend.delete_channel(team_of(club, seats[0]).id)
    await seats[0].slash("game team-threads")

    assert members(club, team_of(club, seats[0])) == ids(*seats[::2])


@pytest.mark.parametrize("game", ["imperium", "clone-wars"])
async def test_a_game_without_two_teams_has_none(club, game):
    ana, ben = club.crowd(2)
    await club.start(game, [ana, ben])

    assert "needs no team threads" in (await ana.slash("game team-threads")).text


async def open_trade(club, seats):
    """Seat 1, with an Intrigue card, is asked whom to trade with. Seat 3 has 5 Solari."""
    await club.hurry(until=lambda game: game.state.phase == "turns" and game.waiting() == (1,))

    def arrange(tx):
        game = tx.game.copy()
        ben, dee = game.state.players[1], game.state.players[3]
        ben.intrigue, dee.solari = [game.state.intrigue_deck.pop()], 5
        game.push("trade", ben)
        game.advance()
        tx.rewind(game, tx.table.last_move, tx.table.last_event)
        return game.catalog.intrigue[ben.intrigue[0]].name

    return await club.change(arrange)


async def test_a_trade_offer_is_one_press_for_the_teammate_and_its_card_is_never_posted(club):
    seats = await table_of_six(club)
    ben, dee = seats[1], seats[3]
    card = await open_trade(club, seats)
    had = club.game().state.players[1]

    for option_id in ("ask:3:solari", "ask:4", "give:intrigue", f"card:{had.intrigue[0]}"):
        await ben.make(option_id)
    offer = dee.dms[-1]

    assert "offers you 1 Intrigue card for 4 Solari" in offer.text and card not in offer.everything
    assert {"Accept", "Decline"} <= set(offer.buttons) and club.posts[-1].pinged == [dee.id]
    assert card in (await dee.pick(offer, "accept")).text
    assert club.game().state.players[1].solari == had.solari + 4
    assert not any(card in post.everything for post in club.posts)
