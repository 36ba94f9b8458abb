"""A ballot looks open only while its vote is, and an open vote has a ballot that its voters can reach."""

from bot.delivery import sending
from bot.tables.governance import votes
from tests.bot.club import HOUR
from tests.bot.test_governance import ballot, seated


async def test_a_vote_does_not_go_on_without_a_newcomer(club):
    _, asker, leaver = await seated(club)
    seat, sub = leaver.seat, club.person("Sub")
    await leaver.press(await leaver.slash("game resign"), "Resign")
    await asker.slash("game abandon")
    vote = ballot(club)

    await club.moderator().slash("game replace", substitute=sub.member, seat=f"seat {seat + 1}")
    await sub.press(ballot(club), "Yes")

    assert "lapsed" in vote.text and not vote.buttons


async def test_a_vote_follows_its_game_to_a_new_thread(club):
    _, asker, voter = await seated(club)
    await asker.slash("game pause")
    old = ballot(club)

    await club.moderator().slash("game move")

    assert not old.buttons
    await voter.press(ballot(club), "Yes")
    assert club.table().paused


async def test_a_vote_that_closes_while_its_ballot_is_being_sent_is_shown_closed(club, monkeypatch):
    _, asker, _ = await seated(club)
    send = sending.send

    async def close_then_send(*arguments, **named):
        await club.env.bot.tables.change(club.table().id, votes.lapse_all)
        return await send(*arguments, **named)

    with monkeypatch.context() as patch:
        patch.setattr(sending, "send", close_then_send)
        await asker.slash("game pause")
    vote = ballot(club)
    await club.wait(HOUR)

    assert not vote.buttons


async def test_agreeing_by_command_shows_on_the_ballot(club):
    people = club.crowd(4)
    await club.start("clone-wars", people, options="jedi=dealt")
    await people[0].slash("game pause")
    waiting = ballot(club).text

    await people[1].slash("game pause")

    assert ballot(club).text != waiting and not club.table().paused
