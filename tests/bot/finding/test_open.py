"""`/open`: lobbies, and seats that need a substitute."""

import pytest

from tests.bot.club import DAY
from tests.bot.finding.scenes import members_only


async def resign(person):
    await person.press(await person.slash("game resign"), "Resign")


async def test_a_lobby_is_joined_from_the_list_and_its_own_message_follows(club):
    ana, ben, cy = club.crowd(3)
    lobby = await ana.slash("game new", game="uprising", players=3)
    await ana.slash("game new", game="conquest", players=4, name="Late night")
    await ana.slash("game new", game="imperium", by_invitation=True)
    listing, stale = await ben.slash("open"), await cy.slash("open", game="uprising")
    assert listing.private and list(listing.buttons) == ["Join #1", "Join #2"]
    assert listing.text.count("Late night") == 1
    assert list(stale.buttons) == ["Join #1"] and (await ana.slash("open")).buttons == {}

    assert "2 of 3" in (await ben.press(listing, "Join #1")).text and "Ben" in lobby.text
    await ana.press(lobby, "Add computer")
    assert "already begun" in (await cy.press(stale, "Join #1")).text


async def test_only_channels_that_the_caller_can_see_are_listed(club):
    channel, role = members_only(club)
    ana, ben, cy = club.person("Ana", roles=[role]), club.person("Ben", roles=[role]), club.person("Cy")
    await ana.slash("game new", channel, game="uprising", name="Secret")
    await ana.slash("queue join", channel, game="uprising")

    outside = await cy.slash("open")
    assert "Secret" not in outside.everything and outside.buttons == {}
    listing = await ben.slash("open")
    assert list(listing.buttons) == ["Join #1", "Queues (1)"]

    club.env.backend.get_member(club.guild.id, ben.id).role_ids.remove(role.id)
    assert "cannot see" in (await ben.press(listing, "Join #1")).text
    assert club.table().people == [ana.id]


async def test_a_long_list_has_pages(club):
    ana, ben = club.crowd(2)
    for _ in range(7):
        await ana.slash("game new", game="conquest", name="x" * 60)
    listing = await ben.press(await ben.slash("open"), "Next")
    assert list(listing.buttons) == ["Join #6", "Join #7", "Previous", "Next"]


async def test_a_resigned_seat_goes_to_a_volunteer_once_the_table_agrees(club):
    ana, ben, cy, dee, eli = club.crowd(5)
    await club.start("uprising", [ana, ben, cy], computers=1)
    assert (await dee.slash("open")).buttons == {}
    seat = cy.seat
    await resign(cy)
    assert (await ana.slash("open")).buttons == {}

    listing, second = await dee.slash("open"), await eli.slash("open")
    (label,) = listing.buttons
    await dee.press(listing, label)
    assert "somebody else" in (await eli.press(second, label)).text
    ballot = next(post for post in club.posts if "Yes" in post.buttons)
    await ana.press(ballot, "Yes")
    assert dee.dms == [] and club.table().seat_of(dee.id) is None
    await ben.press(ballot, "Yes")

    taken = club.table().seats[seat]
    assert (taken.user_id, taken.name, taken.computer) == (dee.id, "Dee", "")
    assert any("the seat is yours" in dm.text for dm in dee.dms)
    assert (await eli.slash("open")).buttons == {}
    await resign(dee)
    assert "Dee" in str(club.rows("SELECT name FROM occupants"))


async def test_a_volunteer_who_is_turned_down_is_told_and_cannot_ask_again(club):
    ana, ben, cy = club.crowd(3)
    await club.start("uprising", [ana, ben])
    await resign(ben)
    await cy.press(await cy.slash("open"), "Take over from Computer A")
    await ana.press(next(post for post in club.posts if "No" in post.buttons), "No")

    assert "did not agree" in cy.dms[-1].text
    assert "already said no" in (await cy.press(await cy.slash("open"), "Take over from Computer A")).text


async def test_a_seat_that_timed_out_is_listed_until_its_player_is_back(club):
    *players, dee = club.crowd(4)
    await club.start("uprising", players, pace=["deadline=24"])
    late = club.on_turn()
    resting = next(player for player in players if player is not late)
    await resting.slash("game stand-in")
    await club.wait(DAY + 60)
    listing = await dee.slash("open")
    assert list(listing.buttons) == [f"Take over from {late.name}"]

    await dee.press(listing, f"Take over from {late.name}")
    await late.slash("game return")
    assert "you do not get the seat" in dee.dms[-1].text and (await dee.slash("open")).buttons == {}


@pytest.mark.slow
async def test_a_rematch_is_listed_only_once_its_seats_are_no_longer_held(club):
    ana, ben, cy = club.crowd(3)
    await club.start("conquest", [ana, ben])
    await club.hurry()
    club.game_id = 1
    await ana.press(next(post for post in club.posts if "Rematch" in post.buttons), "Rematch")
    assert (await cy.slash("open")).buttons == {}

    await ben.press(club.posts[-1], "Not this time")
    assert list((await cy.slash("open")).buttons) == ["Join #2"]


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["Join", "Not this time"])
async def test_the_rematch_of_a_game_by_invitation_is_not_listed(club, answer):
    ana, ben, cy = club.crowd(3)
    await club.start("conquest", [ana, ben])
    await club.change(lambda tx: setattr(tx.table, "access", "invited"))
    await club.hurry()
    await ana.press(next(post for post in club.posts if "Rematch" in post.buttons), "Rematch")

    await ben.press(club.messages(club.thread(1))[-1], answer)
    if answer == "Join":
        await resign(ben)

    assert club.table().id == 2 and (await cy.slash("open")).buttons == {}
