"""A typed move that is refused is told the reason that fits it."""

import pytest


@pytest.fixture
async def trio(club):
    await club.start("imperium", club.crowd(3))


async def until_offered(club, is_wanted):
    await club.hurry(until=lambda game: is_wanted(game.decisions()[0]))
    return club.on_turn()


async def refused(person, command, **arguments):
    before = person.club.game().dump()
    answer = await person.slash(command, **arguments)
    assert person.club.game().dump() == before
    return answer.text


async def test_a_name_is_read_as_the_kind_of_thing_that_the_command_takes(club, trio):
    player = await until_offered(club, lambda asked: "agent:dagger" in asked.ids)

    assert "Foldspace cannot be bought" in await refused(player, "buy", card="foldspace")
    assert "Foldspace is not in your hand" in await refused(player, "agent", card="foldspace", space="wealth")
    assert "which Dagger lacks" in await refused(player, "agent", card="dagger", space="foldspace")


async def test_a_command_at_the_wrong_time_says_so_whatever_it_names(club, trio):
    player = await until_offered(club, lambda asked: "agent:dagger" in asked.ids)
    assert "in your Reveal turn" in await refused(player, "buy", card="no such card")
    assert "You hold no Intrigue card" in await refused(player, "intrigue", card="no such card")
    assert "There is no passing" in await refused(player, "play", choice="Pass")

    await until_offered(club, lambda asked: asked.prompt.startswith("Your Agent is at"))
    player, played = club.on_turn(), club.game().state.turn.card
    for card in (played, "stilgar", "no such card"):
        assert "already sent an Agent" in await refused(player, "agent", card=card, space="wealth")

    player = await until_offered(club, lambda asked: "persuasion to spend" in asked.prompt)
    assert "already revealed" in await refused(player, "reveal")


async def test_passing_names_what_is_still_to_be_done(club, trio):
    player = await until_offered(club, lambda asked: asked.kind == "space")
    assert "send your Agent where?" in await refused(player, "pass")

    player = await until_offered(
        club, lambda asked: asked.kind == "turn" and {"end", "reveal"}.isdisjoint(asked.ids)
    )
    pending = club.game().decision(player.seat).options
    source = next(option.detail for option in pending if option.id.startswith("effect:"))
    reason = await refused(player, "pass")
    assert "cannot end yet" in reason and source in reason


async def test_passing_in_another_game_lists_the_choices(club):
    await club.start("conquest", club.crowd(2))
    player = await until_offered(club, lambda asked: asked.kind == "storm")

    assert "Pass is not one of your choices now. They are: " in await refused(player, "pass")
    assert "'zzz' is not one of your choices" in await refused(player, "play", choice="zzz")
