"""`/referee rewind`."""

import pytest

from bot.store import results, timers
from tests.bot.after.endings import finish
from tests.bot.club import DAY, HOUR
from tests.bot.referee.refereeing import (
    abandon,
    appoint,
    ask_rewind,
    forget,
    rewind,
    secrets_in,
    turns_in,
    verified,
    void,
)


async def table_of_two(club, game="imperium", turns=4, **options):
    (ref,) = await appoint(club, "Ref")
    ana, ben = club.crowd(2)
    await club.start(game, [ana, ben], **options)
    positions = [club.game().dump()]
    for _ in range(turns):
        turn = club.game().turn
        await club.hurry(until=lambda game, turn=turn: game.turn != turn)
        positions.append(club.game().dump())
    return ref, ana, ben, positions


async def test_a_game_goes_back_to_the_chosen_turn_once_it_is_confirmed(club):
    ref, ana, ben, positions = await table_of_two(club)
    old_panel = await club.on_turn().open_panel()
    mover = club.on_turn()

    listed = await ref.slash("referee rewind", reason="A **card** was {p0} misread @everyone")
    question = await ref.choose(listed, "Turn 2 · round 1")
    assert "takes back 3 turns" in question.text and club.game().dump() == positions[-1]
    assert secrets_in(club, question) == []
    await ref.press(question, "Rewind")

    assert club.game().dump() == positions[1]
    notice = next(post for post in club.posts if "has rewound" in post.text)
    assert "**Ref**, a referee, has rewound the game to the start of turn 2 (round 1)" in notice.text
    assert (
        "\\*\\*card\\*\\* was {\u200bp0} misread @\u200beveryone" in notice.text
        and "may come again" in notice.text
    )
    assert club.posts[-1].pinged == [club.on_turn().id]
    assert all(any("has rewound" in dm.text for dm in person.dms) for person in (ana, ben))
    stale = await mover.press(
        old_panel, custom_id=next(i for i in old_panel.enabled if i.startswith("tp:pick"))
    )
    assert "out of date" in stale.text
    assert "start of turn 2" in (await ref.slash("referee log")).text
    await club.play_turn()


async def test_turns_are_described_from_what_has_been_posted(club):
    ref, *_ = await table_of_two(club)
    before = turns_in(await ref.slash("referee rewind", reason="Look"))
    await club.play(picks=1)
    listed = await ref.slash("referee rewind", reason="Look")

    assert turns_in(listed) == before and secrets_in(club, listed) == []
    assert before["Turn 5 · round 1"] == "The turn being played"
    assert any(name in before["Turn 4 · round 1"] for name in ("Ana", "Ben"))


async def test_a_second_press_and_a_cancelled_question_change_nothing(club):
    ref, _, _, positions = await table_of_two(club)
    question = await ask_rewind(ref, 2)
    go = question.buttons["Rewind"]
    other = await ask_rewind(club.mod, 4)
    await ref.press(question, custom_id=go)

    assert "out of date" in (await club.mod.press(other, "Rewind")).text
    assert "Nothing was changed" in (await ref.press(await ask_rewind(ref, 1), "Cancel")).text
    assert club.game().dump() == positions[2] and club.rows("SELECT * FROM ruling_drafts") == []


async def test_it_asks_again_if_a_turn_has_been_played_since_and_outlives_a_restart(club):
    ref, _, _, positions = await table_of_two(club)
    question = await ask_rewind(ref, 1)
    await club.play_turn()
    await club.restart()

    again = await ref.press(question, "Rewind")
    assert "has gone on" in again.text and "takes back 2 turns" in again.text
    await ref.press(again, "Rewind")

    assert club.game().dump() == positions[3]


async def test_votes_lapse_orders_are_cleared_and_the_deadline_starts_afresh(club):
    ref, ana, _ben, _ = await table_of_two(club)
    await ref.slash("game pace", deadline=24)
    await ana.slash("game pause")

    def give_an_order(tx):
        tx.table.seats[0].orders = [tx.engine.order_menus(tx.game.view(0))[0].choices[0].order.model_dump()]

    await club.change(give_an_order)
    await club.wait(11 * HOUR)
    await rewind(ref, 2)

    table = club.table()
    assert club.rows("SELECT state FROM votes WHERE kind = 'pause'") == [("lapsed",)]
    assert [seat.orders for seat in table.seats] == [[], []]
    (seat,) = table.awaited
    assert club.read(timers.get, 1, "deadline", seat.number).due_at == pytest.approx(seat.waiting_since + DAY)
    assert club.rows("SELECT key FROM timers WHERE kind = 'deadline'") == [(seat.number,)]
    assert seat.waiting_since > table.started_at + 10 * HOUR


async def test_a_paused_game_stays_paused_and_shows_the_earlier_position(club):
    ref, ana, _, positions = await table_of_two(club)
    await ref.slash("game pause")
    await rewind(ref, 4)

    assert club.table().paused and club.game().dump() == positions[0]
    assert list(turns_in(await ref.slash("referee rewind", reason="Look"))) == ["Turn 1 · round 1"]
    await ana.slash("game resume")
    assert club.posts[-1].pinged == [club.on_turn().id]


async def test_a_substitute_keeps_the_seat(club):
    ref, ana, _, positions = await table_of_two(club)
    seat, cy = ana.seat, club.person("Cy")
    await ana.slash("game replace", seat="Ana", substitute=cy.member)
    await cy.press(club.posts[-1], custom_id=club.posts[-1].enabled[0])

    await rewind(ref, 4)

    assert (cy.seat, club.game().dump()) == (seat, positions[0])


@pytest.mark.parametrize("command", ["referee rewind", "referee void"])
async def test_nobody_referees_a_game_in_which_they_have_sat(club, command):
    (ref,) = await appoint(club, "Ref")
    mod, ana, ben = club.mod, *club.crowd(2)
    await club.start("imperium", [ref, mod, ana, ben])

    async def answers():
        return [(await person.slash(command, reason="I am losing")).text for person in (ref, mod)]

    assert all("another referee" in answer for answer in await answers())
    assert "Only a moderator" in (await mod.slash("game resign", player=ana.member)).text
    for person in (ref, mod):
        asked = await person.slash("game resign")
        await person.press(asked, custom_id=asked.enabled[0])
    assert len(club.table().holders) == 2 and all("another referee" in answer for answer in await answers())
    await forget(mod)
    assert "another referee" in (await mod.slash(command, reason="Who, me?")).text
    assert "needs Manage Server" in (await ana.slash(command, reason="Please")).text


async def test_a_referee_who_takes_a_seat_cannot_confirm(club):
    ref, ana, _, positions = await table_of_two(club)
    question = await ask_rewind(ref, 3)
    await ana.slash("game replace", seat="Ana", substitute=ref.member)
    await ref.press(club.posts[-1], custom_id=club.posts[-1].enabled[0])

    assert "another referee" in (await ref.press(question, "Rewind")).text
    assert club.game().dump() == positions[-1]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["imperium", "conquest", "clone-wars"])
async def test_any_turn_can_be_reached_and_the_record_still_verifies(club, game, tmp_path, capsys):
    ref, ana, _, positions = await table_of_two(club, game, turns=0)
    await club.hurry(until=lambda game: game.turn >= 8)
    await rewind(ref, 3)
    await finish(club)

    listed = await ref.slash("referee rewind", reason="From the top")
    if len(listed.menus) > 1:
        listed = await ref.choose(listed, listed.menus[1]["options"][-1]["label"])
    await ref.press(await ref.choose(listed, list(turns_in(listed))[-1]), "Rewind")
    assert club.game().dump() == positions[0]
    await finish(club)

    log = await verified(club, ana, tmp_path)
    assert log.count("Ref, a referee, has rewound") == 2
    assert "a referee rewound the game to move 0" in capsys.readouterr().out


@pytest.mark.slow
async def test_a_finished_game_loses_its_result_and_ends_again_unrated(club, tmp_path):
    ref, ana, ben, _ = await table_of_two(club, turns=0)
    recap = await finish(club)
    assert len(club.rows("SELECT * FROM ratings")) == 2
    await forget(ben)

    question = await ask_rewind(ref, 3, where=club.channel, game="1")
    assert "seed was shown" in question.text and "no longer rated" in question.text
    await ref.press(question, "Rewind")

    table = club.table()
    assert (table.status, table.result, club.rows("SELECT * FROM ratings")) == ("running", None, [])
    assert sorted(seat.computer for seat in table.seats) == ["", "normal"]
    assert "not over" in (await ana.press(recap, "Rematch")).text
    assert (await ref.slash("game export")).pictures == ["imperium-1.txt"]
    await finish(club)
    assert "seed was shown" in club.read(results.ending, 1).unrated and not club.rows("SELECT * FROM ratings")
    await verified(club, ana, tmp_path)


async def test_an_abandoned_game_can_be_played_on(club):
    ref, _, _, positions = await table_of_two(club)
    await abandon(ref)
    assert club.table().status == "abandoned"

    await rewind(ref)

    assert club.game().dump() == positions[-1] and club.posts[-1].pinged == [club.on_turn().id]


async def test_a_stand_ins_owner_is_reminded_again_once_the_game_is_played_on(club):
    ref, ana, _, _ = await table_of_two(club, turns=0)
    await ana.slash("game stand-in")
    await abandon(ref)

    await rewind(ref)

    assert club.rows("SELECT key FROM timers WHERE kind = 'stand-in reminder'") == [(ana.seat,)]


@pytest.mark.slow
async def test_the_record_verifies_after_rewinds_undos_and_a_void(club, tmp_path, capsys):
    ref, ana, ben, _ = await table_of_two(club)
    for back in (2, 0):
        await rewind(ref, back)
        await club.play_turn()
        mover, other = (ana, ben) if club.moves()[-1].user_id == ana.id else (ben, ana)
        await mover.press(await mover.slash("undo"), "Ask the table")
        await other.press(club.posts[-1], custom_id=club.posts[-1].enabled[0])
        await club.play_turn()
    await abandon(ref)
    await void(ref)

    assert (await verified(club, ana, tmp_path)).count("took back their last turn") == 2
    assert capsys.readouterr().out.count("a referee rewound") == 2


@pytest.mark.slow
async def test_the_rematch_of_a_game_that_a_rewind_made_unrated_is_rated(club):
    ref, ana, _, _ = await table_of_two(club, turns=0)
    for _ in range(2):
        await abandon(ref)
        await rewind(ref)
    recap = await finish(club)

    await ana.press(recap, "Rematch")

    assert "rewound after its seed was shown" in recap.text and club.table(2).rated
