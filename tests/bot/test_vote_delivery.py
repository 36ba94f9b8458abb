"""A vote finds each voter where they play, and nobody ends one without being told."""

import pytest

from bot.delivery import sending
from bot.panels.game.votes import PLAY_ON, lapse_warning
from bot.store.records import Table, Vote
from bot.tables.errors import WouldLapse
from bot.tables.governance import votes
from tests.bot.club import DAY, HOUR
from tests.bot.test_governance import ask_undo, ballot, seated


def dm_ballots(person):
    return [dm for dm in person.dms if "Yes" in dm.buttons]


async def sleep_now(club, person):
    hour = club.env.now().hour
    await person.slash("settings", quiet_hours=f"{(hour - 1) % 24:02}:00-{(hour + 3) % 24:02}:00")


async def undo_asked(club):
    """The asker, the player whose move it is, and the third."""
    people = club.crowd(3)
    await club.start("imperium", people)
    asker = await club.play_until_offered("agent:")
    await club.play_turn()
    await ask_undo(asker)
    mover = club.on_turn()
    return asker, mover, next(person for person in people if person not in (asker, mover))


async def test_each_voter_gets_one_dm_whose_buttons_count_and_every_copy_follows(club):
    people = asker, first, second, third = club.crowd(4)
    await club.start("clone-wars", people, options="jedi=dealt")
    await third.slash("game stand-in")
    before = [len(person.dms) for person in people]

    await asker.slash("game pause")

    assert [len(person.dms) - had for person, had in zip(people, before, strict=True)] == [0, 1, 1, 1]
    copies = [ballot(club), *(person.dms[-1] for person in (first, second, third))]
    assert copies[1].lock_screen == "Your vote in Clone Wars #1: pause the game?" and not copies[1].silent
    assert list(copies[1].buttons) == ["Yes", "No"]
    await first.press(copies[1], "Yes")
    assert all(f"Yes: {asker.name}, {first.name}" in copy.text.replace("*", "") for copy in copies)
    await second.press(copies[0], "Yes")
    assert club.table().paused and not any(copy.buttons for copy in copies)
    assert all("#1]" in copy.text for copy in copies[1:])


async def test_a_ballot_follows_each_voters_notify(club):
    asker, by_dm, by_ping = await seated(club)
    await by_dm.slash("settings", notify="dm")
    await by_ping.slash("settings", notify="ping")

    await asker.slash("game pause")

    assert ballot(club).pinged == [by_ping.id]
    assert len(dm_ballots(by_dm)) == 1 and not dm_ballots(by_ping)


@pytest.mark.parametrize("notify", ["both", "ping"])
async def test_a_sleeping_voter_is_told_once_and_without_a_sound(club, notify):
    asker, sleeper, awake = await seated(club)
    await sleeper.slash("settings", notify=notify)
    await sleep_now(club, sleeper)
    posts = len(club.posts)

    await asker.slash("game pause")

    assert ballot(club).pinged == [awake.id] and not ballot(club).silent
    told = [*dm_ballots(sleeper), *(post for post in club.posts[posts:] if sleeper.id in post.pinged)]
    assert [message.silent for message in told] == [True]


async def test_a_voter_who_takes_only_dms_and_got_none_counts_as_a_no(club):
    asker, unreached, _ = await seated(club)
    await unreached.slash("settings", notify="dm")
    path = f"/channels/{unreached.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=40333, times=100)

    await asker.slash("game pause")
    await club.wait(2 * DAY + HOUR)

    assert not dm_ballots(unreached) and not club.table().paused


async def test_a_dm_ballot_outlives_a_move_to_a_new_thread(club):
    asker, voter, _ = await seated(club)
    await asker.slash("game pause")
    dms = len(voter.dms)

    await club.moderator().slash("game move")

    assert len(voter.dms) == dms
    await voter.press(*dm_ballots(voter), "Yes")
    assert club.table().paused


async def test_a_vote_that_closes_while_its_dm_is_being_sent_is_shown_closed(club, monkeypatch):
    asker, *voters = await seated(club)
    send_dm = sending.send_dm

    async def close_then_send(*arguments, **named):
        await club.env.bot.tables.change(club.table().id, votes.lapse_all)
        return await send_dm(*arguments, **named)

    with monkeypatch.context() as patch:
        patch.setattr(sending, "send_dm", close_then_send)
        await asker.slash("game pause")
    assert any(map(dm_ballots, voters))
    await club.wait(HOUR)

    assert not any(map(dm_ballots, voters))


async def test_the_panel_holds_a_vote_until_it_is_answered(club):
    asker, mover, third = await undo_asked(club)
    assert "🗳️" not in (await asker.open_panel()).text
    panel, late = await mover.open_panel(), await third.open_panel()
    assert "asks to take back their last turn" in panel.text and panel.picks

    panel = await mover.press(panel, "Vote Yes")

    assert "Vote Yes" not in panel.buttons and "undo request lapses" in panel.text and panel.picks
    assert mover.name in ballot(club).text.partition("Yes:")[2]
    await third.press(ballot(club), "Yes")
    assert club.on_turn() is asker
    late = await third.press(late, "Vote No")
    assert "That vote has passed" in late.text and "Vote No" not in late.buttons


async def test_a_turn_that_comes_up_during_a_vote_brings_it_along(club):
    asker, *_ = await seated(club)
    await asker.slash("game pause")

    await club.play(until=lambda: club.on_turn() is not asker)

    await club.on_turn().press(club.on_turn().dms[-1], "Vote Yes")
    assert club.table().paused


async def test_a_seat_can_be_handed_back_from_the_panel(club):
    _, owner, _ = await seated(club)
    sub = club.person("Sub")
    await owner.slash("game replace", substitute=sub.member)
    assert not sub.dms
    await sub.press(ballot(club), "Yes")
    await owner.slash("game return")

    answer = await sub.press(await sub.open_panel(), "Vote Yes")

    assert club.table().seat_of(owner.id) and "has passed" in answer.text


async def test_a_pick_that_would_end_an_undo_request_warns_first(club):
    asker, mover, third = await undo_asked(club)
    await mover.slash("settings", confirm=False)
    moves, vote, panel = len(club.moves()), ballot(club), await mover.open_panel()

    warning = await mover.press(panel, custom_id=panel.picks["reveal"])

    assert f"{asker.name}'s undo request lapses" in warning.text.replace("*", "")
    assert "You still have" in warning.text and "Vote Yes" in warning.buttons and len(club.moves()) == moves
    panel = await mover.press(warning, "Confirm")
    assert club.moves()[moves].option_id == "reveal" and "🗳️" not in panel.text
    assert "Vote Yes" not in (await third.open_panel()).buttons
    await club.play_turn()
    assert not vote.buttons and not dm_ballots(third)


async def test_a_confirmation_from_before_the_request_warns_too(club):
    people = club.crowd(3)
    await club.start("imperium", people)
    asker = await club.play_until_offered("agent:")
    await club.play_turn()
    mover, moves = club.on_turn(), len(club.moves())
    panel = await mover.open_panel()
    question = await mover.press(panel, custom_id=panel.picks["reveal"])
    await ask_undo(asker)

    assert "undo request lapses" in (await mover.press(question, "Confirm")).text
    assert len(club.moves()) == moves


async def test_a_typed_move_warns_too_and_is_made_whole_once_confirmed(club):
    _, mover, _ = await undo_asked(club)
    game, moves = club.game(), len(club.moves())
    card = club.choices()[0]
    game.apply(mover.seat, card)
    space = game.decision(mover.seat).ids[0]
    assert "lapses" not in (await mover.slash("agent", card=card, space="nowhere")).text

    warning, again = [await mover.slash("agent", card=card, space=space) for _ in range(2)]

    assert "undo request lapses" in warning.text and len(club.moves()) == moves
    await mover.press(warning, "Confirm")
    assert "out of date" in (await mover.press(again, "Confirm")).text
    assert [move.option_id for move in club.moves()[moves:]] == [card, space]


async def test_an_order_warns_only_if_it_would_move_at_once(club):
    people = club.crowd(3)
    await club.start("conquest", people)
    await club.hurry(until=lambda game: [one.kind for one in game.decisions()] == ["buy"] and game.turn > 9)
    mover = club.on_turn()
    await ask_undo(next(person for person in people if person is not mover))
    moves = len(club.moves())
    assert "✅" in (await mover.choose(await mover.slash("orders"), "Never call")).text

    warning = await mover.choose(await mover.slash("orders"), "Buy nothing")

    assert "undo request lapses" in warning.text and len(club.moves()) == moves
    await mover.press(warning, "Confirm")
    assert club.moves()[moves].source == "order"


async def test_a_player_whose_seat_is_in_question_is_told_that_moving_keeps_it(club):
    slow, asker, _ = await seated(club)
    await club.wait(DAY + HOUR)
    await asker.slash("game stand-in", player=slow.member)

    panel = await slow.open_panel()

    assert "Making your move keeps it" in panel.text and "Vote Yes" not in panel.buttons


def test_picks_that_a_button_has_no_room_for_are_left_to_the_panel():
    table = Table(123456, "imperium", 2, {}, 1, 1, 1, 1, 0)
    vote = Vote(1, table.id, "undo", 1, None, {}, "", [1], 1, 0, 0, ayes=[1])
    picks = ["agent:" + "c" * 35, "space:" + "s" * 30, "deploy:2"]

    (confirm, _), *_ = lapse_warning(table, 1, WouldLapse(vote, 0, 500, picks)).rows

    assert PLAY_ON.arguments(confirm.custom_id) == [table.id, 0, 500, " ".join(picks[:2])]


@pytest.mark.parametrize("code", [50007, 20026])
@pytest.mark.parametrize("away", [False, True])
async def test_a_voter_whose_dm_fails_is_pinged_about_the_vote_instead(club, code, away):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    await ben.slash("settings", notify="dm")
    if away:
        await ben.slash("away", days=3)
    dms = f"/channels/{ben.member.user.dm_channel.id}/*"
    club.env.inject_error("POST", dms, status=403, code=code, times=None)
    await club.wait(60)
    await ana.slash("game abandon")
    await club.wait(3600)

    (ping,) = [post for post in club.posts if "needs your vote" in post.lock_screen]
    assert (ping.pinged, ping.silent) == ([ben.id], away)


async def test_a_new_thread_changes_neither_what_silence_means_nor_a_panels_buttons(club):
    ana, ben, cy, _ = people = club.crowd(4)
    await club.start("conquest", people)
    for person in people:
        await person.slash("settings", notify="ping")
    await ana.slash("game pause")
    panel = await ben.slash("play")
    await club.wait(25 * 3600)
    await club.moderator().slash("game move")
    assert "You voted Yes" in (await ben.press(panel, "Vote Yes")).text
    await cy.press(next(post for post in club.posts if "Yes" in post.buttons), "No")
    await club.wait(24 * 3600)

    assert club.table().paused
