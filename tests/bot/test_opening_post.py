"""The first post of a table, and the draft, give the order in which the game will really be played."""

import re

import pytest


def listed(club):
    return re.findall(r"^\d\. (.+?)(?: · .*)?$", club.posts[0].text, re.MULTILINE)


async def test_the_first_post_and_the_draft_give_the_order_of_the_first_round(club):
    await club.start("uprising", club.crowd(4), options="leaders=picked")
    opening, order, draft = club.posts[0].text, listed(club), club.on_turn().dms[-1].text
    pickers = []
    while not club.game().state.round:
        pickers.append(club.on_turn())
        await club.play(picks=1)
    people = list(dict.fromkeys(pickers))[::-1]
    first, *others = (f"**{club.table().seats[person.seat].name}**" for person in people)

    assert people[0].seat == club.game().state.first != 0
    assert order == [person.mention for person in people]
    assert f"{first} is the First Player. Leaders are chosen in reverse turn order." in opening
    assert f"Turn order: {first} (First Player), {', '.join(others)}" in draft


async def test_house_hagal_is_listed_between_the_two_players(club):
    await club.start("imperium", club.crowd(2))
    first = club.game().state.first
    people = sorted(club.people.values(), key=lambda person: person.seat != first)

    assert listed(club) == [people[0].mention, "House Hagal (automated)", people[1].mention]


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("conquest", {"options": "factions=pick"}, "A roll picks the first player once factions are chosen."),
        ("clone-wars", {}, "Who goes first is drawn once the Jedi are chosen."),
    ],
)
async def test_a_first_player_who_is_not_yet_drawn_is_not_named(club, game, options, words):
    await club.start(game, club.crowd(3), **options)

    assert words in club.posts[0].text
    assert sorted(listed(club)) == sorted(person.mention for person in club.people.values())
