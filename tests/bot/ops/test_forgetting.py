"""Being forgotten gains nobody a second hand, and leaves nothing hanging at the table."""

import pytest

from tests.bot.ops.test_privacy import forget, traces
from tests.bot.test_governance import ballot, seated


@pytest.mark.parametrize("resigned_first", [False, True])
async def test_a_forgotten_person_can_have_their_own_seat_again_but_no_other(club, resigned_first):
    _, leaver, friend = await seated(club, "conquest")
    own = leaver.seat
    if resigned_first:
        await leaver.press(await leaver.slash("game resign"), "Resign")
    await forget(leaver)

    assert "cannot take a second" in (await friend.slash("game replace", substitute=leaver.member)).text
    assert traces(club, leaver.id) == set()

    await club.moderator().slash("game replace", substitute=leaver.member, seat=f"seat {own + 1}")
    await leaver.press(ballot(club), "Yes")
    assert leaver.seat == own
    await club.hurry()
    assert club.rows("SELECT * FROM forgotten_occupants") == []


@pytest.mark.parametrize("role", ["asker", "voter", "substitute", "voter in a broken game"])
async def test_a_ballot_that_involves_a_forgotten_person_closes(club, role):
    _, asker, voter = await seated(club)
    sub = club.person("Sub")
    if role == "substitute":
        await asker.slash("game replace", substitute=sub.member)
    else:
        await asker.slash("game pause")
    vote, leaver = ballot(club), {"asker": asker, "substitute": sub}.get(role, voter)
    if "broken" in role:
        club.expects_errors = True
        await club.env.bot.db.write(lambda db: db.execute("UPDATE positions SET state = x'00'").rowcount)

    await forget(leaver)

    assert not vote.buttons and str(leaver.id) not in vote.everything
    assert club.rows("SELECT * FROM timers WHERE kind = 'vote'") == [] and traces(club, leaver.id) == set()
