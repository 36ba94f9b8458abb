"""Queued lines: their page, and what the table sees of them."""

import pytest

from tests.bot.sandbox.trying import tries
from tests.bot.test_governance import ballot

BASIN = ("agent:dune-the-desert-planet", "space:imperial-basin", "end")
CONTRACT = ("agent:dune-the-desert-planet", "space:secure-contract", "end")
ARRAKEEN = ("agent:reconnaissance", "space:arrakeen", "deploy-end:2")


@pytest.fixture
async def pair(club):
    """The player on turn and the next, who each hold Dune, the Desert Planet and Reconnaissance."""
    await club.start("imperium", club.crowd(3))
    await club.hurry(until=lambda game: game.decisions()[0].kind == "turn")

    def deal(tx):
        for player in tx.game.state.players:
            player.deck, player.hand = player.deck + player.hand, []
            player.abilities = [each for each in player.abilities if not each.startswith("leader.")]
            for card in ("dune-the-desert-planet", "reconnaissance"):
                player.deck.remove(card)
                player.hand.append(card)
        tx.game.advance()
        tx.rewind(tx.game, tx.table.last_move, tx.table.last_event)
        tx.repost = True

    await club.change(deal)
    first = club.on_turn()
    return first, club.people[club.table().seats[(first.seat + 1) % 3].user_id]


async def queues(person, *turns):
    panel = await person.slash("try")
    for turn in turns:
        if "Try another line" in panel.buttons:
            panel = await person.press(panel, "Try another line")
        # A press also takes the end of the turn, where nothing else is left.
        pressed = turn[:2] if turn is CONTRACT else turn
        panel = await person.press(await tries(person, panel, *pressed), "Queue this")
    return panel


async def plays(person, *picks):
    for pick in picks:
        await person.slash("play", choice=pick)


def by_order(club):
    return tuple(move.option_id for move in club.moves() if move.source == "order")


async def test_lines_are_shown_reordered_and_removed(club, pair):
    first, owner = pair
    posts = len(club.posts)
    page = await queues(owner, BASIN, CONTRACT, ARRAKEEN)
    assert "**1.** Play Dune, the Desert Planet; Agent to Imperial Basin; End turn" in page.text
    assert "**3.** Play Reconnaissance; Agent to Arrakeen\n" in page.text

    old = await owner.slash("orders")
    assert "Or else: Play Reconnaissance" in old.text
    old = await owner.press(old, "Change my lines")
    page = await owner.press(await owner.press(page, "Move 3 up"), "Remove 1")
    page = await owner.press(page, "Carry on 1")
    assert "**1.** Play Reconnaissance; Agent to Arrakeen; Deploy 2 and end turn" in page.text

    assert "nothing was changed" in (await owner.press(old, "Remove 1")).text
    assert len(club.posts) == posts
    await club.restart()
    await plays(first, "reveal", "end")
    assert by_order(club) == ARRAKEEN


async def test_the_owner_alone_is_told_why_a_line_was_passed_over(club, pair):
    first, owner = pair
    await queues(owner, BASIN, CONTRACT)

    await plays(first, *BASIN)

    assert by_order(club) == CONTRACT and owner.id not in club.posts[-1].pinged
    assert "So I play line 2." in (await owner.slash("log")).text
    assert "line" not in (club.posts[-1].text + (await first.slash("log")).text).lower()


async def test_the_owner_is_asked_if_anyone_deploys(club, pair):
    first, owner = pair
    page = await owner.press(await queues(owner, CONTRACT, BASIN), "Anyone deploys")
    assert "✓ Anyone deploys" in page.buttons

    await plays(first, *ARRAKEEN)

    assert (by_order(club), club.on_turn()) == ((), owner)
    assert "None of your lines was played. You wanted to be asked if anyone deploys" in owner.dms[-1].text
    assert first.name in owner.dms[-1].text


async def test_half_a_turn_is_not_shown_to_the_table(club, pair):
    first, owner = pair
    await queues(owner, ARRAKEEN)

    await plays(first, "reveal", "end")

    assert "Agent to Arrakeen” stops here." in owner.dms[-1].text
    assert (by_order(club), club.on_turn()) == (ARRAKEEN[:2], owner)
    assert "deploy-end:2" in owner.dms[-1].picks and "Arrakeen" in owner.dms[-1].text
    seen = club.posts[-1].text + (await first.slash("log")).text
    assert "Arrakeen" not in seen
    assert "Undo" not in owner.dms[-1].buttons

    await plays(owner, "deploy-end:2")
    assert "Arrakeen" in club.posts[-1].text


async def test_an_undo_by_vote_drops_the_lines(club, pair):
    first, second = pair
    await plays(first, *CONTRACT)
    third = club.people[club.table().seats[(second.seat + 1) % 3].user_id]
    await queues(third, BASIN)

    await first.press(await first.slash("undo"), "Ask the table")
    for voter in second, third:
        await voter.press(ballot(club), "Yes")

    assert club.on_turn() is first and club.table().seats[third.seat].orders == []
    assert "A turn was taken back." in (await third.slash("log")).text


async def test_the_menu_adds_a_line_on_their_page_and_replaces_them_in_orders(club, pair):
    _, owner = pair
    await queues(owner, BASIN)
    page = await owner.press(await owner.slash("orders"), "Change my lines")

    page = await owner.choose(await owner.choose(page, "Reveal…"), "buy nothing")
    assert "**2.** Reveal, buy nothing" in page.text

    page = await owner.choose(await owner.choose(await owner.slash("orders"), "Reveal…"), "buy nothing")
    assert "✅ Next turn: Reveal, buy nothing" in page.text and "Or else" not in page.text
