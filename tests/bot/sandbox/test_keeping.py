"""How long a sandbox lasts, and what becomes of it when the real game changes."""

from bot.tables import limits
from tests.bot.club import DAY
from tests.bot.sandbox.trying import at_first_turn, choices, step_count, tries


async def test_it_survives_a_restart_and_try_comes_back_to_it(club):
    _, waiter = await at_first_turn(club)
    panel = await tries(waiter, await waiter.slash("try"), "reveal")

    await club.restart()

    assert (await waiter.slash("try")).text == panel.text
    assert f"**{waiter.name}** buys" in (await tries(waiter, panel, "buy:")).text


async def test_it_expires_a_week_after_its_last_use(club):
    _, waiter = await at_first_turn(club)
    await club.change(lambda tx: tx.db.execute("DELETE FROM timers"))
    await tries(waiter, await waiter.slash("try"), "reveal")

    await club.wait(6 * DAY)
    panel = await waiter.slash("try")
    await club.wait(6 * DAY)
    assert step_count(club) == 2
    await club.wait(2 * DAY + 60)
    assert step_count(club) == 0

    panel = await tries(waiter, panel, "buy:")
    assert "no longer kept" in panel.text and "reveal" in choices(panel)


async def test_its_length_is_bounded(club, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_A_SANDBOX", 2)
    _, waiter = await at_first_turn(club)

    panel = await tries(waiter, await waiter.slash("try"), "reveal", "end", "reveal")

    assert "holds 2 steps" in panel.text and step_count(club) == 3


async def test_a_person_keeps_only_those_that_they_used_last(club, monkeypatch):
    monkeypatch.setattr(limits, "SANDBOXES_A_PERSON", 2)
    ana = club.person("Ana")
    for _ in range(3):
        await club.start("clone-wars", [ana], options="jedi=dealt")

    for game in ("1", "2", "1", "3"):
        await club.wait(60)
        await ana.slash("try", "dm", game=game)

    assert club.rows("SELECT game_id FROM sandboxes ORDER BY 1") == [(1,), (3,)]
    which = await ana.slash("try", "dm")
    assert "Sandbox" in (await ana.press(which, custom_id="tp:open:2:try:0:")).text


async def test_a_turn_that_has_not_been_posted_does_not_show_in_it(club):
    mover, waiter = await at_first_turn(club)
    panel = await waiter.slash("try")

    await mover.slash("reveal")

    assert "has changed" not in (await tries(waiter, panel, "reveal")).text


async def test_when_the_game_moves_on_it_says_so_and_catches_up_as_far_as_is_legal(club):
    mover, waiter = await at_first_turn(club)
    row = club.game().state.row
    panel = await tries(waiter, await waiter.slash("try"), "reveal")
    wanted = next(id_ for id_ in choices(panel) if id_.removeprefix("buy:") in row)
    panel = await tries(waiter, panel, wanted)

    def buy_it_first(tx):
        seat = tx.table.seats[mover.seat]
        tx.play(seat, "reveal", "person")
        tx.game.state.turn.persuasion = 9
        tx.game.advance()
        for pick in (wanted, "end"):
            tx.play(seat, pick, "person")

    await club.change(buy_it_first)
    panel = await waiter.press(panel, "Board")
    assert "The real game has changed" in panel.text and "Queue this" not in panel.buttons

    panel = await waiter.press(panel, "Catch up")
    assert "1 step of yours can no longer be played" in panel.text and "has changed" not in panel.text
    assert "end" in choices(panel) and wanted not in choices(panel)


async def test_after_a_real_undo_try_starts_from_the_game_as_it_stands(club):
    mover, _ = await at_first_turn(club)
    await mover.slash("reveal")
    old = await mover.slash("try")
    assert "reveal" not in choices(old)

    await mover.slash("undo")

    assert "The real game has changed" in (await mover.press(old, "Board")).text
    assert "reveal" in choices(await mover.slash("try"))


async def test_a_seat_that_changes_hands_takes_its_sandbox_from_one_and_hides_it_from_the_other(club):
    _, leaver = await at_first_turn(club)
    panel, sub = await tries(leaver, await leaver.slash("try"), "reveal"), club.person("Sub")

    await leaver.slash("game replace", substitute=sub.member)
    await sub.press(next(post for post in reversed(club.posts) if "Yes" in post.buttons), "Yes")

    assert "no seat" in (await tries(leaver, panel, "buy:")).text
    assert "reveal" in choices(await sub.slash("try"))
    await club.wait(600)
    assert club.rows("SELECT user_id FROM sandboxes") == [(sub.id,)]


async def test_it_closes_with_the_game(club):
    mover, _ = await at_first_turn(club, "clone-wars")
    panel = await mover.slash("try")

    await club.hurry()

    assert "That game is over" in (await tries(mover, panel, "end")).text
    assert "That game is over" in (await mover.slash("try")).text
    await club.wait(600)
    assert step_count(club) == 0


async def test_forget_me_erases_it(club):
    mover, waiter = await at_first_turn(club)
    await mover.slash("try")
    await tries(waiter, await waiter.slash("try"), "reveal")

    await waiter.press(await waiter.slash("forget-me", "dm"), "Erase me")

    assert (club.rows("SELECT user_id FROM sandboxes"), step_count(club)) == ([(mover.id,)], 1)
