"""From a sandbox to a queued line."""

import pytest

from tests.bot.sandbox.trying import at_first_turn, choices, tries, uses_tool

A_TURN = {
    "imperium": ("reveal", "end"),
    "uprising": ("reveal", "end"),
    "conquest": ("end",),
    "clone-wars": ("end",),
}


def picks_by_order(club, person):
    return [move.option_id for move in club.moves() if (move.seat, move.source) == (person.seat, "order")]


@pytest.mark.parametrize("game", A_TURN)
async def test_a_turn_that_is_tried_and_queued_is_played_when_it_comes(club, game):
    _, waiter = await at_first_turn(club, game)
    panel, moves = await waiter.slash("try"), len(club.moves())
    assert "This is your next turn" in panel.text and "Queue this" not in panel.buttons

    page = await waiter.press(await tries(waiter, panel, *A_TURN[game]), "Queue this")

    assert "Queued as line 1" in page.text and len(club.moves()) == moves
    await club.play(until=lambda: picks_by_order(club, waiter), by="commands", picks=60)
    assert picks_by_order(club, waiter) == list(A_TURN[game])


async def test_in_your_own_turn_only_the_next_can_be_queued_and_nothing_is_picked_now(club):
    mover, _ = await at_first_turn(club)
    moves = len(club.moves())
    panel = await tries(mover, await mover.slash("try"), "reveal")
    assert "Queue this" not in panel.buttons and "Your real move is waiting" in panel.text

    panel = await uses_tool(mover, await mover.press(panel, "Undo"), "Skip to my next turn")
    page = await mover.press(await tries(mover, panel, "reveal", "end"), "Queue this")

    assert "Queued as line 1" in page.text
    assert len(club.moves()) == moves and club.on_turn() is mover


async def test_a_later_turn_says_that_only_the_first_is_queued(club):
    _, waiter = await at_first_turn(club)
    panel = await tries(waiter, await waiter.slash("try"), "reveal")
    assert "Queue this" in panel.buttons and "a later turn" not in panel.text

    panel = await tries(waiter, panel, "end")
    assert "Queue this" in panel.buttons and "queues only your next turn" in panel.text
    assert "queues only your next turn" in (await tries(waiter, panel, "reveal")).text


async def test_another_line_starts_from_the_same_turn(club):
    _, waiter = await at_first_turn(club)
    page = await waiter.press(await tries(waiter, await waiter.slash("try"), "reveal", "end"), "Queue this")

    panel = await waiter.press(page, "Try another line")

    assert "reveal" in choices(panel)
    page = await waiter.press(await tries(waiter, panel, "reveal", "buy:"), "Queue this")
    assert "Queued as line 2" in page.text


async def test_a_button_from_before_the_game_moved_on_queues_nothing(club):
    _, waiter = await at_first_turn(club)
    panel = await tries(waiter, await waiter.slash("try"), "reveal", "end")
    await club.play_turn()

    panel = await waiter.press(panel, "Queue this")

    assert "Nothing was queued" in panel.text and "Catch up" in panel.buttons
    assert not club.table().seats[waiter.seat].orders
