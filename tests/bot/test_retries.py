"""A typed move that Discord shows as failed, and that the player types again, counts once."""

from contextlib import suppress

import pytest

from bot.interactions.replies import Reply
from bot.store import typed_commands
from bot.tables.play import picks, repeats
from tests.bot.club import HOUR
from tests.bot.test_tables import PEOPLE, begin, moves, tables  # noqa: F401


@pytest.fixture
async def player(club):
    await club.start("clone-wars", club.crowd(2), options="jedi=dealt")
    return club.on_turn()


async def type_unacknowledged(club, person, command, **options):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await person.member.slash(club.here, command, **options)


def picked(club, game_id=None):
    return [move.option_id for move in club.moves(game_id)]


@pytest.mark.parametrize("words", ["reinforce", "Reinf"])
async def test_a_typed_move_and_its_retry_count_once_and_a_third_is_a_new_move(club, player, words):
    await type_unacknowledged(club, player, "play", choice="reinforce")

    answer = await player.slash("play", choice=words)
    assert picked(club) == ["reinforce"] and "went through the first time" in answer.text and answer.picks

    await player.slash("play", choice=words)
    assert picked(club) == ["reinforce"] * 2


async def test_retries_that_fail_too_and_a_restart_and_a_long_wait_change_nothing(club, player):
    for _ in range(3):
        await type_unacknowledged(club, player, "play", choice="reinforce")
    await club.restart(down_for=5 * HOUR)
    await player.slash("play", choice="reinforce")
    assert picked(club) == ["reinforce"]


async def test_the_same_move_is_made_twice_if_the_first_was_answered(club, player):
    await player.slash("play", choice="reinforce")
    await type_unacknowledged(club, player, "play", choice="reinforce")
    assert picked(club) == ["reinforce"] * 2


async def test_a_move_whose_answer_was_lost_counts_once(club, player, monkeypatch):
    async def lost(reply, screen):
        return None

    with monkeypatch.context() as patch:
        patch.setattr(Reply, "show", lost)
        await player.member.slash(club.here, "play", choice="reinforce")
    await player.slash("play", choice="reinforce")
    assert picked(club) == ["reinforce"]


async def test_after_a_button_the_same_words_are_a_new_move(club, player):
    await type_unacknowledged(club, player, "play", choice="reinforce")
    await player.pick(player.dms[-1], "reinforce")
    await player.slash("play", choice="reinforce")
    assert picked(club) == ["reinforce"] * 3


async def test_an_undo_and_its_retry_take_back_one_pick(club, player):
    await player.slash("play", choice="fly")
    await player.slash("play", choice=club.choices()[0])
    await type_unacknowledged(club, player, "undo")
    await player.slash("undo")
    assert picked(club) == ["fly"]


async def test_a_retry_outside_the_thread_is_not_made_in_another_game(club, player):
    await club.start("clone-wars", [player], options="jedi=dealt")
    club.game_id = 1
    await club.hurry(until=lambda game: _hands_on(game, player.seat))
    option_id = _hands_on(club.game(), player.seat)
    await type_unacknowledged(club, player, "play", choice=option_id)
    assert club.on_turn() is not player

    answer = await player.slash("play", "dm", choice=option_id)

    assert picked(club, 2) == [] and "went through the first time" in answer.text


def _hands_on(game, seat):
    if game.waiting() == (seat,) and "end" in game.decision(seat).ids:
        after = game.copy()
        after.apply(seat, "end")
        return "end" if seat not in after.waiting() else None


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_a_command_and_its_retry_count_once_in_whichever_order_they_arrive(tables, order):  # noqa: F811
    game_id = await begin(tables, "clone-wars", jedi="dealt")
    caller, now = PEOPLE[(await tables.table(game_id)).awaited[0].user_id], tables.clock()
    attempts = [
        repeats.Attempt(caller.id, "a", now - 9, False),
        repeats.Attempt(caller.id, "a", now - 1, True),
    ]

    def reinforce(tx):
        picks.command(tx, caller, lambda game, seat: ["reinforce"])
        return True

    async def run(attempt):
        command = await tables.change(game_id, repeats.once, attempt, reinforce)
        if attempt.acknowledged:
            await tables.db.write(typed_commands.mark_answered, command)

    for index in order:
        with suppress(repeats.Repeated, repeats.Overtaken):
            await run(attempts[index])

    assert await moves(tables, game_id) == [("person", "reinforce")]


async def test_a_move_whose_answer_had_to_come_by_dm_counts_once(club, player):
    club.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    await player.member.slash(club.here, "play", choice="reinforce")
    await player.slash("play", choice="reinforce")

    assert [move.option_id for move in club.moves()] == ["reinforce"]
