"""Drop-outs, late entries, and games that do not simply finish. None strands the event."""

import pytest

from bot.store import history
from bot.tables.community import ratings
from bot.tables.governance import pausing
from bot.tables.tournaments.results import on_result_changed
from tests.bot.club import DAY, HOUR
from tests.bot.ops.test_privacy import forget, traces
from tests.bot.tournaments.events import results_channel, started, winners


def rewind(tx):
    ratings.withdraw(tx.db, tx.table)
    first = history.snapshots(tx.db, tx.table.id)[0]
    tx.rewind(history.snapshot_game(tx.db, first.id), first.move, first.event)
    tx.table.status, tx.table.ended_at, tx.table.result = "running", None, None
    on_result_changed(tx)


def seated(event):
    return {user for table in event.playing for user in table.holders}


async def test_the_next_round_is_drawn_without_a_drop_out_and_with_a_late_entry(club):
    event = await started(club, 4, players=2)
    leaver, late = event.people[0], club.person("Late")
    assert "games under way go on" in (await event.command("leave", leaver)).text
    assert "from the next round" in (await late.press(event.message, "Enter late")).text
    await event.finish()

    assert seated(event) == {late.id, *(one.id for one in event.people[1:])}
    assert event.points[late.id] == 0 and list(event.points)[-1] == leaver.id
    assert "Enter late" not in event.message.buttons


async def test_a_leader_who_leaves_is_not_champion_and_too_few_entrants_end_the_event(club):
    event = await started(club, 2, players=2, rounds=3)
    await event.finish()
    leader, other = (club.people[user] for user in event.points)
    await event.command("leave", leader)
    await event.finish()

    assert event.champion == other.id and len(event.games) == 2
    assert event.news("too few entrants were left")


async def test_whoever_resigns_gets_nothing_and_twice_is_dropped(club):
    event = await started(club, 3, players=3, rounds=3, points="9, 5, 2")
    quitter = event.people[0]
    for forfeits in (1, 2):
        await event.resign(quitter, event.playing[0])
        await event.finish()
        assert event.points[quitter.id] == 0 and sum(event.points.values()) == 14 * forfeits
        assert (quitter.id in seated(event)) == (forfeits == 1)

    assert any("dropped from the event" in dm.lock_screen for dm in quitter.dms)
    assert "count in the standings again" in (await event.command("join", quitter)).text


async def test_whoever_times_out_and_never_returns_is_dropped(club):
    event = await started(club, 3, players=3, game="imperium", pace="daily")
    gone = club.on_turn()
    await club.wait(25 * HOUR)
    await event.finish()

    assert event.points[gone.id] == 0 and len(seated(event)) == 2 and gone.id not in seated(event)


async def test_a_substitute_scores_for_nobody_and_cannot_be_an_entrant(club):
    event = await started(club, 4, players=2, rounds=1)
    table, other_table = event.playing
    (owner, rival), outsider = event.at(table), club.person("Sub")
    thread = club.thread(table.id)
    offer = {"seat": owner.name}
    refused = await owner.slash("game replace", thread, substitute=event.at(other_table)[0].member, **offer)
    assert "cannot be a substitute" in refused.text

    await owner.slash("game replace", thread, substitute=outsider.member, **offer)
    ballot = club.messages(thread)[-1]
    await outsider.press(ballot, next(iter(ballot.buttons)))
    assert club.table(table.id).seat_of(outsider.id)
    await event.finish(table)
    assert (event.points[owner.id], event.points[rival.id]) == (0, 6) and outsider.id not in event.points


async def test_an_abandoned_game_gives_no_points_until_an_organiser_has_it_played_again(club):
    event = await started(club, 2, players=2)
    (table,) = event.playing
    await event.change(table, pausing.abandon)
    assert set(event.points.values()) == {0} and "round 2" in event.playing[0].name

    assert "Only a void or abandoned" in (await event.command("replay", game=event.playing[0].id)).text
    assert await event.organiser.suggestions("event replay", "game") == {
        "#1 · round 1, table 1 · abandoned": 1
    }
    await event.command("replay", game=table.id)
    await event.finish()
    assert sum(event.points.values()) == 12 and event.champion


async def test_a_player_left_alone_in_an_abandoned_game_has_won(club):
    event = await started(club, 2, players=2, rounds=1)
    (table,) = event.playing
    await event.resign(event.people[0], table)
    await event.change(table, pausing.abandon)

    assert event.champion == event.people[1].id and event.points[event.champion] == 6


async def test_a_void_game_is_struck_from_a_finished_event(club):
    event = await started(club, 4, players=2, rounds=1)
    await event.finish()
    first = event.champion
    (won,) = [table for table in event.games if first in table.holders]
    await event.void(won)

    assert event.points[first] == 0 and event.champion not in (None, first)
    assert f"**{club.people[event.champion].name}** is the champion" in event.message.text
    assert len(event.news("is the champion")) == 3 and len(event.games) == 2


@pytest.mark.slow
async def test_a_void_semi_final_or_final_is_played_again(club):
    event = await started(club, 4, players=2, rounds=1, cut=4)
    await event.finish()
    semifinal = event.playing[0]
    await event.finish(semifinal)
    await event.void(semifinal)
    assert [table.name for table in event.playing] == ["Spring, semi-final 1", "Spring, semi-final 2"]

    await event.play_to_the_end()
    final = event.games[-1]
    await event.void(final)
    assert event.champion is None and "champion" not in event.message.text
    assert seated(event) == set(final.holders)
    await event.finish()
    assert event.champion in winners(event.games[-1])


async def test_a_rewound_game_stops_counting_and_the_event_waits_for_it(club):
    event = await started(club, 2, players=2)
    (first,) = event.playing
    await event.finish()
    await event.change(first, rewind)
    assert set(event.points.values()) == {0}

    await event.finish(event.playing[1])
    assert event.now.tournament.status == "running"
    await event.finish()
    assert sum(event.points.values()) == 12 and event.champion and len(event.games) == 2


async def test_at_the_time_limit_a_game_is_judged_and_the_staller_comes_last(club):
    feed = await results_channel(club)
    event = await started(club, 3, players=3, game="imperium", pace="relaxed", round_days=2, points="9, 5, 2")
    (table,), staller = event.playing, club.on_turn()

    def take_the_lead(tx):
        tx.game.state.players[table.seat_of(staller.id).number].vp += 3
        tx._replace(tx.game)

    await event.change(table, take_the_lead)
    await club.wait(DAY + HOUR)
    assert all(any("time runs out" in dm.text for dm in one.dms) for one in event.people)
    assert event.playing[0].id == table.id
    await club.wait(DAY)

    assert event.points[staller.id] == 2 and sorted(event.points.values()) == [2, 7, 7]
    assert "waited much longer" in "".join(post.text for post in club.messages(club.thread(table.id)))
    assert event.news("Judged at the round's time limit", feed) and "round 2" in event.playing[0].name


async def test_an_outage_over_the_time_limit_still_leaves_a_warning(club):
    event = await started(club, 2, players=2, rounds=1, pace="relaxed", round_days=3)
    await club.restart(down_for=5 * DAY)
    assert event.playing
    await club.wait(13 * HOUR)
    assert event.now.tournament.status == "finished"


async def test_an_organiser_extends_a_round_or_ends_it_but_as_an_entrant_gives_notice(club):
    event = await started(club, 2, players=2, rounds=3, pace="relaxed", round_days=2)
    await event.command("end-round", days=10)
    await club.wait(5 * DAY)
    assert "round 1" in event.playing[0].name

    question, again = await event.command("end-round"), await event.command("end-round")
    await event.organiser.press(question, "End the round")
    assert "round 2" in event.playing[0].name
    await event.organiser.press(again, "End the round")
    await event.command("join")
    assert "must give notice" in (await event.command("end-round")).text
    assert "round 2" in event.playing[0].name


async def test_a_removed_entrant_loses_their_seat_and_cannot_come_back_unless_allowed(club):
    event = await started(club, 3, players=3)
    cheat = event.people[0]
    await event.command("remove", entrant=cheat.member)
    assert cheat.id not in seated(event) and any("removed you" in dm.text for dm in cheat.dms)
    assert "has removed you" in (await event.command("join", cheat)).text

    await event.command("remove", entrant=cheat.member, undo=True)
    await event.command("join", cheat)
    await event.finish()
    assert cheat.id in seated(event) and event.points[cheat.id] == 0


async def test_a_cancelled_event_makes_no_more_tables(club):
    event = await started(club, 2, players=2)
    await event.organiser.press(await event.command("cancel"), "Cancel the event")
    assert all("cancelled" in one.dms[-1].text for one in event.people)
    await event.finish()

    assert len(event.games) == 1 and event.champion is None and "Cancelled" in event.message.text
    assert "was cancelled" in (await event.command("join", club.person("Ana"))).text


async def test_an_entrant_who_has_left_the_server_is_not_seated_again(club):
    event = await started(club, 4, pace="relaxed")
    club.guild.remove_member(event.people[0].member)
    await club.wait(2 * DAY)
    await event.finish()

    assert seated(event) == {one.id for one in event.people[1:]}


async def test_a_forgotten_entrant_leaves_no_trace_and_the_others_keep_their_points(club):
    event = await started(club, 4, rounds=3)
    gone = event.people[0]
    await event.finish()
    before = event.points
    await forget(gone)

    assert traces(club, gone.id, gone.name) == set()
    assert gone.name not in event.message.everything and "Former player" in event.message.everything
    assert all(event.points[one.id] == before[one.id] for one in event.people[1:])
    await event.play_to_the_end()
    champion = club.people[event.champion]
    await forget(champion)
    await forget(event.organiser)
    assert "**Former player** is the champion" in event.message.text
    assert traces(club, champion.id, champion.name, event.organiser.id) == set()


@pytest.mark.slow
@pytest.mark.parametrize("invited_back", [True, False])
async def test_an_event_waits_while_the_bot_is_out_of_its_server(club, invited_back):
    event = await started(club, 2, players=2)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    await event.finish()
    assert len(event.games) == 1

    if invited_back:
        await event.in_bot(lambda tables: club.env.bot.get_cog("Servers").on_guild_join(club.guild))
        assert len(event.games) == 2
    else:
        await club.wait(32 * DAY)
        assert traces(club, club.guild.id, "Spring", event.people[0].id) == set()


@pytest.mark.slow
async def test_a_team_loses_with_a_player_who_stalls(club):
    event = await started(club, 6, game="uprising", players=6, rounds=1, pace="relaxed", round_days=4)
    (table,) = event.playing
    while len(club.table().awaited) > 1:
        await club.play(picks=1, by="commands")
    staller = club.on_turn()
    await club.wait(4 * DAY + HOUR)

    team = {seat.user_id for seat in table.seats if seat.number % 2 == staller.seat % 2}
    assert event.points == {one.id: 0 if one.id in team else 6 for one in event.people}


async def test_a_finalist_is_replaced_if_they_leave_before_the_final_is_drawn(club):
    event = await started(club, 4, players=2, rounds=1, cut=4)
    await event.finish()
    first = event.playing[0]
    await event.finish(first)
    (winner,) = winners(club.table(first.id))
    await event.command("leave", club.people[winner])
    await event.finish()

    assert seated(event) & set(first.holders) == set(first.holders) - {winner}
