"""Votes, undo beyond the free limit, and what is done about absent players, in each kind of game."""

import pytest

from tests.bot.club import DAY, HOUR

EVERY_ENGINE = pytest.mark.parametrize("game", ["imperium", "conquest", "clone-wars"])


async def seated(club, game="clone-wars", pace=()):
    """Three people, past the set-up; the one on turn first."""
    people = club.crowd(3)
    await club.start(game, people, pace=pace)
    await club.play(until=lambda: len(club.table().awaited) == 1 and club.game().turn > 0)
    return sorted(people, key=lambda person: person is not club.on_turn())


def ballot(club):
    return next(post for post in reversed(club.posts) if "Yes" in post.buttons)


async def ask_undo(person):
    return await person.press(await person.slash("undo"), "Ask the table")


async def test_an_undo_can_be_asked_for_by_buttons_alone(club):
    first, second, third = await seated(club)
    before = club.game().dump()
    await club.play_turn()

    question = await first.press(await first.open_panel(), "Undo…")
    await first.press(question, "Ask the table")
    for voter in (second, third):
        await voter.press(ballot(club), "Yes")

    assert club.game().dump() == before


@EVERY_ENGINE
async def test_an_undo_that_everyone_allows_restores_the_turn_and_is_logged(club, game):
    first, second, third = await seated(club, game)
    before, moves = club.game().dump(), len(club.moves())
    await club.play_turn()
    stale = await club.on_turn().open_panel()
    owner = club.on_turn()

    await ask_undo(first)
    vote = ballot(club)
    assert set(vote.pinged) == {second.id, third.id}
    await second.press(vote, "Yes")
    assert club.game().dump() != before
    await club.restart()
    await third.press(vote, "Yes")

    assert club.game().dump() == before and len(club.moves()) == moves
    assert "Agreed" in vote.text and not vote.buttons
    assert club.posts[-1].pinged == [first.id] and first.dms[-1].picks
    assert "took back their last turn" in (await second.slash("log")).text
    await owner.pick(stale, next(iter(stale.picks)))
    assert club.game().dump() == before
    await club.play_turn()
    assert len(club.moves()) > moves


async def test_an_undo_vote_says_what_was_uncovered_but_not_the_secret(club):
    first, *_ = await seated(club, "conquest")
    await first.slash("play", choice="buy")
    (secret,) = club.rows("SELECT text FROM events WHERE audience AND move = ?", club.table().last_move)

    await ask_undo(first)

    assert "Uncovered since then" in ballot(club).text
    assert secret[0] not in ballot(club).text
    log = (await first.slash("log")).text
    assert log.index("Uncovered since then") < log.index("•")


async def test_one_no_ends_an_undo_vote_and_outsiders_have_no_say(club):
    first, second, _ = await seated(club)
    await club.play_turn()
    after = club.game().dump()
    await ask_undo(first)
    vote = ballot(club)

    assert "no say" in (await club.moderator().press(vote, "Yes")).text
    await second.press(vote, "No")

    assert "Not agreed" in vote.text and club.game().dump() == after


async def test_an_undo_vote_lapses_when_play_goes_on(club):
    first, second, third = await seated(club)
    await club.play_turn()
    await ask_undo(first)
    vote = ballot(club)
    await second.press(vote, "Yes")
    await club.play(picks=1)
    after = club.game().dump()
    assert "Yes" in vote.buttons, "a pick that is not posted yet is nobody's business"

    await third.press(vote, "Yes")

    assert "lapsed" in vote.text and club.game().dump() == after


async def test_alone_with_computers_an_undo_needs_no_vote_and_keeps_the_draws(club):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], computers=1, options="jedi=dealt")
    await club.play_until_offered("reinforce")
    before = club.game().dump()
    await ana.slash("play", choice="reinforce")
    await ana.slash("play", choice="end")
    draws = club.rows("SELECT count(*) FROM draws")

    while club.game().dump() != before:
        await ana.press(await ana.slash("undo"), "Take it back")

    assert club.rows("SELECT count(*) FROM draws") == draws
    assert (
        club.rows("SELECT 1 FROM draws JOIN moves ON move = number WHERE draws.undone != moves.undone") == []
    )


@EVERY_ENGINE
async def test_a_deadline_brings_a_stand_in_and_the_seat_comes_back(club, game):
    slow, *_ = await seated(club, game, pace=["Turn deadline: 24 hours"])
    old = await slow.open_panel()
    await club.wait(23 * HOUR)
    await club.restart()
    assert any("⏰" in dm.text for dm in slow.dms) and club.on_turn() is slow

    await club.wait(HOUR + 60)
    assert club.moves()[-1].source == "computer" and club.on_turn() is not slow
    assert any("deadline has passed" in post.text for post in club.posts)
    moves = len(club.moves())
    await slow.pick(old, next(iter(old.picks)))
    assert len(club.moves()) == moves and "standing in" in old.text

    await slow.press(slow.dms[-1], "Take my seat back")
    await club.play(until=lambda: club.on_turn() is slow)
    assert club.table().status == "running" and slow.dms[-1].picks


async def test_a_deadline_stands_still_for_quiet_hours_and_time_away(club):
    slow, *_ = await seated(club, pace=["Turn deadline: 24 hours"])
    await club.wait(20 * HOUR)
    await slow.slash("away", days=3)
    hour = club.env.now().hour
    await slow.slash("settings", quiet_hours=f"{(hour + 2) % 24}-{(hour + 10) % 24}")

    await club.wait(3 * DAY + 11.9 * HOUR)
    assert club.table().seat_of(slow.id).present
    await club.wait(0.2 * HOUR)
    assert not club.table().seat_of(slow.id).present


async def test_a_deadline_missed_in_an_outage_is_put_off(club):
    slow, *_ = await seated(club, pace=["Turn deadline: 12 hours"])
    await club.restart(down_for=2 * DAY)
    await club.wait(11 * HOUR)
    assert club.on_turn() is slow
    await club.wait(2.1 * HOUR)
    assert not club.table().seat_of(slow.id).present


async def test_deadlines_never_hand_the_whole_game_to_computers(club):
    await seated(club, "conquest", pace=["Turn deadline: 12 hours"])
    await club.wait(5 * DAY)
    assert len(club.table().people) == 1 and club.table().status == "running"


async def test_a_stand_in_by_vote_needs_a_days_wait_and_passes_on_silence(club):
    slow, asker, _ = await seated(club)
    assert "a day first" in (await asker.slash("game stand-in", player=slow.member)).text
    await club.wait(DAY + 60)

    await asker.slash("game stand-in", player=slow.member)
    vote = ballot(club)
    assert club.table().seat_of(slow.id).present
    await club.wait(2 * DAY + 60)
    assert not club.table().seat_of(slow.id).present
    assert "Agreed" in vote.text and not vote.buttons


async def test_a_stand_in_vote_lapses_if_the_player_moves(club):
    slow, asker, _ = await seated(club)
    await club.wait(DAY + 60)
    await asker.slash("game stand-in", player=slow.member)
    vote = ballot(club)
    await club.play_turn()

    assert "lapsed" in vote.text and not vote.buttons
    await club.wait(2 * DAY + 60)
    assert club.table().seat_of(slow.id).present


@EVERY_ENGINE
async def test_a_substitute_consents_gets_the_hand_and_can_hand_it_back(club, game):
    leaver, other, _ = await seated(club, game)
    seat, old, sub = leaver.seat, leaver.dms[-1], club.person("Sub")
    await leaver.slash("notes", add="my secret plan")
    await leaver.slash("game replace", substitute=sub.member)
    offer = ballot(club)
    assert offer.pinged == [sub.id] and sub.dms == []
    assert "no say" in (await other.press(offer, "Yes")).text

    await sub.press(offer, "Yes")
    assert club.table().seats[seat].name == "Sub"
    assert sub.dms[-1].picks
    assert f"as seen by seat {seat}" in (await sub.press(sub.dms[-1], "Hand")).everything
    assert "secret plan" not in (await sub.slash("notes")).text
    moves = len(club.moves())
    assert "no seat" in (await leaver.pick(old, next(iter(old.picks)))).text
    assert "no seat" in (await leaver.slash("hand")).text
    assert len(club.moves()) == moves

    for taken in (leaver, sub):
        assert "second" in (await other.slash("game replace", substitute=taken.member)).text
    await leaver.slash("game return")
    await sub.press(ballot(club), "Yes")
    assert club.table().seats[seat].name == leaver.member.name.title() and club.on_turn() is leaver


async def test_a_former_player_cannot_take_a_substitutes_seat_while_a_computer_minds_it(club):
    _, leaver, _ = await seated(club)
    sub = club.person("Sub")
    await leaver.slash("game replace", substitute=sub.member)
    await sub.press(ballot(club), "Yes")
    await sub.slash("game stand-in")

    await leaver.slash("game return")
    assert "no seat" in (await leaver.slash("hand")).text
    await sub.press(ballot(club), "Yes")

    assert club.table().seat_of(leaver.id).present


async def test_a_substitute_for_somebody_else_needs_the_tables_vote_first(club):
    slow, asker, other = await seated(club)
    sub = club.person("Sub")
    await club.wait(DAY + 60)
    await asker.slash("game replace", substitute=sub.member, seat=slow.member.name)
    await other.press(ballot(club), "Yes")
    await sub.press(ballot(club), "No")

    assert club.on_turn() is slow and sub.dms == []


async def test_resigning_gives_the_seat_to_a_computer_and_the_last_one_ends_the_game(club):
    people = await seated(club, "conquest")
    question = await people[0].slash("game resign")
    assert club.on_turn() is people[0]
    await people[0].press(question, "Resign")
    assert club.table().seat_of(people[0].id) is None and club.moves()[-1].source == "computer"

    for person in people[1:]:
        await person.press(await person.slash("game resign"), "Resign")
    assert club.table().status == "abandoned" and club.rows("SELECT * FROM timers") == []


async def test_a_pause_stops_moves_and_clocks_until_anyone_resumes(club):
    slow, second, third = await seated(club, pace=["Turn deadline: 12 hours"])
    await second.slash("game pause")
    await third.slash("game pause")
    dms = len(slow.dms)
    await club.wait(10 * DAY)

    assert "paused" in (await slow.slash("play", choice=club.choices()[0])).text
    assert len(slow.dms) == dms and club.table().seat_of(slow.id).present
    await third.slash("game resume")
    assert club.posts[-1].pinged == [slow.id]
    await club.wait(12 * HOUR + 60)
    assert not club.table().seat_of(slow.id).present


async def test_abandoning_takes_a_majority(club):
    first, second, third = await seated(club)
    panel = first.dms[-1]
    await first.slash("game abandon")
    await second.press(ballot(club), "No")
    assert club.table().status == "running"
    await third.press(ballot(club), "Yes")

    assert club.table().status == "abandoned" and club.table().seed in club.posts[-1].text
    await first.press(panel, custom_id=next(iter(panel.picks.values())))
    assert "abandoned" in panel.text and not panel.picks


@pytest.mark.parametrize(
    ("other_player", "status"), [("is gone", "abandoned"), ("plays on", "running"), ("is away", "running")]
)
async def test_silence_abandons_a_game_only_if_the_silent_are_gone(club, other_player, status):
    other, asker, _ = await seated(club)
    await asker.slash("game abandon")
    await club.wait(60)
    if other_player == "plays on":
        await club.play_turn()
    elif other_player == "is away":
        await other.slash("away", days=7)

    await club.wait(2 * DAY)

    assert club.table().status == status


async def test_whoever_has_left_the_game_has_no_vote(club):
    _, asker, leaver = await seated(club)
    await asker.slash("game abandon")
    vote = ballot(club)
    await leaver.press(await leaver.slash("game resign"), "Resign")

    assert "lapsed" in vote.text and not vote.buttons and club.table().status == "running"


async def test_the_end_of_a_game_closes_its_ballots(club):
    _, asker, _ = await seated(club)
    await asker.slash("game pause")
    vote, mod = ballot(club), club.moderator()

    await mod.press(await mod.slash("game abandon"), "Abandon")

    assert "lapsed" in vote.text and not vote.buttons


async def test_a_deadline_gives_one_warning_even_with_reminders_off(club):
    slow, *_ = await seated(club, pace=["No reminders", "Turn deadline: 24 hours"])
    await club.wait(23 * HOUR)
    assert sum("A computer stands in for you" in dm.text for dm in slow.dms if "⏰" in dm.text) == 1


async def test_the_pace_can_be_changed_by_vote(club):
    slow, second, third = await seated(club)
    await second.slash("game pace", deadline=12)
    await third.press(ballot(club), "Yes")
    await club.wait(12 * HOUR + 60)
    assert not club.table().seat_of(slow.id).present


async def test_a_moderator_needs_no_vote_and_never_sees_a_hand(club):
    slow, second, _ = await seated(club, "conquest")
    mod, stranger = club.moderator(), club.person("Zed")
    assert "no seat" in (await stranger.slash("game pause")).text
    assert "no seat" in (await mod.slash("hand")).text

    await mod.slash("game replace", substitute=mod.member, seat=slow.member.name)
    assert "only the players" in (await mod.press(ballot(club), "Pass it as a moderator")).text
    await second.slash("game pause")
    assert "Only a moderator" in (await stranger.press(ballot(club), "Pass it as a moderator")).text
    await mod.press(ballot(club), "Pass it as a moderator")
    assert club.table().paused
    await mod.slash("game resume")
    await mod.slash("game stand-in", player=slow.member)
    assert not club.table().seat_of(slow.id).present
    await mod.press(await mod.slash("game resign", player=second.member), "Resign")
    assert club.table().seat_of(second.id) is None
    await mod.press(await mod.slash("game abandon"), "Abandon")

    assert club.table().status == "abandoned" and mod.dms == []
