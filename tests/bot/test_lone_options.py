"""No screen has a single choice: a button also takes the lone options that follow it."""

import pytest


@pytest.fixture
async def player(club):
    await club.start("imperium", club.crowd(3))
    return await club.play_until_offered("agent:")


async def arrange(club, player, **values):
    """Returns a panel of the new position."""

    def change(tx):
        game = tx.game.copy()
        for name, value in values.items():
            setattr(game.state.players[seat], name, value)
        tx.rewind(game, tx.table.last_move, tx.table.last_event)

    seat = player.seat
    await club.change(change)
    return await player.open_panel()


def made_since(club, count):
    return [move.option_id for move in club.moves()[count:]]


async def test_a_card_with_one_space_names_it_and_asks_once_before_the_turn_ends(club, player):
    panel = await arrange(club, player, hand=["dagger"], solari=0, intrigue=[])
    moves, posts = len(club.moves()), len(club.posts)

    await player.press(panel, custom_id=panel.picks["agent:dagger"])
    assert "Hall of Oratory" in panel.text and "play moves on" in panel.text
    assert made_since(club, moves) == []

    await player.press(panel, "Confirm")
    assert made_since(club, moves) == ["agent:dagger", "space:hall-of-oratory", "end"]
    assert len(club.posts) == posts + 1 and not panel.picks


async def test_with_confirmations_off_that_turn_is_one_tap(club, player):
    await player.slash("settings", confirm=False)
    panel = await arrange(club, player, hand=["dagger"], solari=0, intrigue=[])

    await player.press(panel, custom_id=panel.picks["agent:dagger"])

    assert club.on_turn() is not player


async def test_one_undo_takes_back_all_the_picks_of_a_press(club, player):
    panel = await arrange(club, player, hand=["dagger"], solari=0, intrigue=["windfall"])
    before, moves = club.game().dump(), len(club.moves())

    await player.press(panel, custom_id=panel.picks["agent:dagger"])
    assert made_since(club, moves) == ["agent:dagger", "space:hall-of-oratory"]
    assert set(panel.picks) == {"end", "intrigue:windfall"}

    await player.press(panel, "Undo")
    assert club.game().dump() == before


async def test_a_typed_move_leaves_the_end_of_the_turn_to_its_player(club, player):
    await arrange(club, player, hand=["dagger"], solari=0, intrigue=[])

    await player.slash("agent", card="Dagger", space="Hall of Oratory")

    assert club.on_turn() is player and club.choices() == ["end"]


async def test_a_lone_reveal_offers_its_purchases_and_one_press_makes_both(club, player):
    await club.play(until=lambda: club.choices() == ["reveal"] and "buy:" in " ".join(after_reveal(club)))
    player, moves = club.on_turn(), len(club.moves())
    purchase = next(option_id for option_id in after_reveal(club) if option_id.startswith("buy:"))

    panel = await player.open_panel()
    assert "persuasion to spend" in panel.text and made_since(club, moves) == []
    await player.pick(panel, purchase)

    assert made_since(club, moves)[:2] == ["reveal", purchase]


def after_reveal(club):
    game, seat = club.game(), club.on_turn().seat
    game.apply(seat, "reveal")
    return game.decision(seat).ids
