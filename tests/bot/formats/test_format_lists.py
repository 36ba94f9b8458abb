"""A format with its own lists of components, from the upload to the table."""

import pytest

from tests.bot.after.endings import finish, uploads
from tests.bot.formats.files import add
from tests.rules.formats.blends import SAMPLES

BLEND = """\
# Small deck

## Overview

### House Rules

No table talk in combat.

## Board

- Main Board: uprising

## Imperium Cards

- 3× Truthsayr
- 3× Desert Power
- 3× Appropriate
"""
BANS = 'game = "imperium"\nbanned = ["Paul Atreides"]\n[options]\nleaders = "picked"'


@pytest.fixture
def mod(club):
    return club.moderator()


async def test_the_reply_to_a_blend_tells_its_counts_slips_boards_and_house_rules(club, mod):
    added = (await add(mod, text=BLEND, filename="small.md")).text

    assert "Imperium cards: 9" in added
    assert 'Line 15: took "Truthsayr" for Truthsayer' in added
    assert "Brought in" in added and "Rise of Ix" in added and "Appropriate" in added
    assert "No table talk in combat." in added.partition("Not enforced")[2]


async def test_every_card_that_is_added_or_left_out_can_be_read_from_the_lobby(club, mod):
    await add(mod, text=BLEND)
    lobby = await mod.slash("game new", format="House")
    listed = uploads(club, await mod.press(lobby, "Format in full"))["differences.txt"].decode()
    added, _, left_out = listed.partition("left out: ")

    assert "Steersman" not in lobby.text and "Steersman" in left_out
    assert "Truthsayer" in added and "Truthsayer" not in left_out


async def test_each_unknown_name_is_refused_with_its_line_and_the_nearest_names(club, mod):
    refused = await add(mod, text=f"{BLEND}- Desert Might\n- Qqq\n")
    first, second = [line for line in refused.text.splitlines() if line.startswith("- ")]

    assert "Line 18" in first and "Desert Power" in first and "Line 19" in second
    assert club.rows("SELECT * FROM formats") == []


async def test_a_refusal_too_long_for_a_message_comes_whole_as_a_file(club, mod):
    refused = await add(mod, text=BLEND + "".join(f"- {'q*' * 30}{number}\n" for number in range(28)))

    assert "Line 18" in refused.text and "Line 45" not in refused.text and "Mend it" in refused.text
    assert b"Line 45" in uploads(club, refused)["report.txt"]


async def test_a_board_that_the_list_needs_cannot_be_turned_off(club, mod):
    await add(mod, text=BLEND)
    assert "Appropriate" in (await mod.slash("game new", format="House", ix="off")).text
    lobby = await mod.slash("game new", format="House")

    refusal = await mod.choose(lobby, "choam")
    assert refusal.private and "Appropriate" in refusal.text and club.table().options == {}
    await mod.choose(lobby, "choam", "ix")
    assert "CHOAM module" in lobby.text and "Imperium cards: 9" in lobby.text


@pytest.mark.slow
async def test_look_ups_at_the_table_know_only_the_formats_cards(club, mod):
    await add(mod, text=BLEND)
    await mod.slash("game new", format="House", players=3, computers=2)
    await mod.slash("format remove", name="House")

    assert "Imperium cards: 9" in club.posts[0].text
    card = await mod.slash("card", name="Truthsayer")
    assert "Truthsayer" in card.text and card.pictures
    assert "Nothing in this game" in (await mod.slash("card", name="Steersman")).text
    assert "Truthsayer" in (await mod.slash("rules", query="Truthsayer")).text
    assert "freighter" in (await mod.slash("rules", query="shipping track")).text.lower()
    assert "Steersman" not in (await mod.slash("rules", query="Steersman")).text
    assert "Imperium cards: 9" in (await mod.slash("learn")).text
    assert "Format: House" in await last_status_page(mod)


async def last_status_page(person):
    page = await person.slash("status")
    while label := next((b for b in page.buttons if b.startswith("Page") and "Page 1 " not in b), None):
        page = await person.press(page, label)
    return page.text


async def test_a_banned_leader_is_named_in_the_lobby_and_is_not_offered(club, mod):
    await add(mod, text=BANS)
    first, *others = club.crowd(3)
    lobby = await first.slash("game new", format="House", players=3)
    assert "Banned: Paul Atreides" in lobby.text
    for person in others:
        await person.press(lobby, "Join")

    assert len(club.choices()) == 7 and not any("paul" in choice for choice in club.choices())


@pytest.mark.slow
async def test_a_blend_is_played_to_its_end_with_computers_and_replayed(club, mod):
    await add(mod, text=BLEND.replace("3×", "12×"))
    await mod.slash("game new", format="House", players=3, computers=2)
    await club.play_turn()
    await finish(club)

    assert (await mod.slash("replay", round=2)).pictures
    log = uploads(club, await mod.slash("game export"))["uprising-1.txt"].decode()
    assert "  Imperium cards: 36" in log and "Truthsayer" in log.partition("== Set-up ==")[2]


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.md")), ids=lambda file: file.stem)
async def test_a_real_blend_is_added_and_its_own_file_adds_the_same(club, mod, file):
    added = await mod.slash("format add", name="Blend", file=(file.name, file.read_bytes()))
    assert "Added" in added.text and "Play it with" in added.text
    shown = await mod.slash("format show", name="Blend")
    await add(mod, "Blend", uploads(club, shown)["blend.toml"].decode())

    assert (await mod.slash("format show", name="Blend")).text == shown.text
    assert len((await mod.slash("game new", format="Blend")).text) < 1400
