"""Immortality's grafts and Tleilaxu cards, by command, by button and by standing order."""

import pytest

from tests.rules.imperium.position import arrange_player, arrange_state

HAND = ["Face Dancer", "Dagger", "Diplomacy"]


@pytest.fixture
async def player(club):
    await club.start("uprising", club.crowd(3), immortality="on")
    await club.hurry(until=lambda game: "reveal" in game.decisions()[0].ids)
    return club.on_turn()


async def arrange(person, table=(), **has):
    """With no Leader's ability, and the old hand back in the deck."""
    seat = person.seat

    def change(tx):
        game = tx.game.copy()
        p = game.state.players[seat]
        p.deck, p.hand, p.abilities, game.state.turn.pool = p.deck + p.hand, [], [], []
        arrange_player(game, p, **has)
        arrange_state(game, **dict(table))
        tx.rewind(game, tx.table.last_move, tx.table.last_event)

    await person.club.change(change)


def pieces(person):
    return person.club.game().state.players[person.seat]


@pytest.mark.parametrize(("card", "partner"), [("face dancer", "dagger"), ("dagger", "face dancer")])
async def test_agent_takes_the_two_cards_in_either_order(club, player, card, partner):
    await arrange(player, hand=HAND)

    await player.slash("agent", card=card, partner=partner, space="fremkit", troops=2)

    p = pieces(player)
    assert (p.played, p.influence["fremen"], p.troops) == (["face-dancer", "dagger"], 1, 2)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"card": "face dancer"}, "Name its partner too: Dagger or Diplomacy"),
        ({"card": "diplomacy", "partner": "dagger"}, "only if one is a Graft card"),
        ({"card": "face dancer", "partner": "ghola"}, "Ghola is not one"),
        ({"card": "face dancer", "partner": "face dancer"}, "second card from your hand"),
        ({"card": "face dancer", "partner": "dagger", "space": "arrakeen"}, "Face Dancer + Dagger"),
    ],
)
async def test_a_refused_graft_says_why_and_plays_nothing(club, player, arguments, reason):
    await arrange(player, hand=HAND)
    before = club.game().dump()

    answer = await player.slash("agent", **{"space": "fremkit"} | arguments)

    assert reason in answer.text
    assert club.game().dump() == before


async def test_suggestions_follow_the_pair(player):
    await arrange(player, hand=HAND)

    partners = await player.suggestions("agent", "partner", card="face dancer")
    grafts = await player.suggestions("agent", "partner", card="dagger")
    spaces = set((await player.suggestions("agent", "space", card="face dancer", partner="dagger")).values())

    assert list(partners.values()) == ["partner:dagger", "partner:diplomacy"]
    assert list(grafts.values()) == ["agent:face-dancer"]
    assert spaces & {"space:assembly-hall", "space:fremkit", "space:secrets"} == {
        "space:assembly-hall",
        "space:fremkit",
    }


@pytest.mark.parametrize("typed", ["occupation", "partner:row:occupation", "Occupation (Row)"])
async def test_agent_usurps_a_card_of_the_row(club, player, typed):
    await arrange(player, {"row": ["Occupation"]}, hand=["Usurp", "Dagger"])

    await player.slash("agent", card="usurp", partner=typed, space="deliver supplies")
    await player.slash("pass")

    assert pieces(player).trashed == ("occupation",)
    assert "Usurp + Occupation (from the Row)" in club.posts[-1].text


async def test_a_name_in_both_the_hand_and_the_row_means_the_hands_card(player):
    await arrange(player, {"row": ["Spiritual Fervor"]}, hand=["Usurp", "Spiritual Fervor"])
    await player.slash("agent", card="usurp", partner="Spiritual Fervor", space="imperial basin")
    assert pieces(player).played == ["usurp", "spiritual-fervor"]


async def test_a_graft_is_three_presses_up_to_its_space(player):
    await arrange(player, hand=HAND)
    panel = await player.open_panel()

    for option_id in ("agent:face-dancer", "partner:dagger", "space:fremkit"):
        panel = await player.pick(panel, option_id)

    assert "Your Agent is at Fremkit" in panel.text


async def test_buy_takes_a_tleilaxu_card_and_says_why_not(player):
    await arrange(player, {"tleilaxu_row": ["Contaminator", "Usurp"]}, hand=["Experimentation"] * 2)
    assert "Reveal turn" in (await player.slash("buy", card="contaminator")).text
    await player.slash("reveal")

    assert "tleilaxu:contaminator" in (await player.suggestions("buy", "card")).values()
    assert "4 specimens" in (await player.slash("buy", card="usurp")).text
    await player.slash("buy", card="contaminator")

    assert (pieces(player).discard, pieces(player).specimens) == (["contaminator"], 1)


async def test_my_next_turn_plays_a_graft_without_calling_its_owner(club, player):
    between, owner = (club.people[club.table().seats[(player.seat + n) % 3].user_id] for n in (1, 2))
    await arrange(between, hand=[])
    await arrange(owner, hand=HAND)
    await arrange(player, hand=[])
    await player.slash("reveal")
    await player.slash("pass")
    step = await owner.choose(await owner.slash("orders"), "Face Dancer + Dagger…")
    await owner.choose(step, "Deliver Supplies")

    await between.slash("reveal")
    await between.slash("pass")

    assert (pieces(owner).played, pieces(owner).influence["guild"]) == (["face-dancer", "dagger"], 1)
    assert [move.source for move in club.moves() if move.seat == owner.seat][-4:] == ["order"] * 4
