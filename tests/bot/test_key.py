"""`/key`, and the button by each picture."""

import re

import pytest

import rules
from bot.panels.game import tools
from bot.panels.kit import phone
from bot.panels.kit.actions import MENU_SIZE, Button
from bot.panels.reference import key
from render.key import draw_key
from rules.reference.symbols import symbols_of


async def names_in(person, page):
    """The symbols that a key explains, from this page to its last."""
    names = re.findall(r"\*\*(.+?)\.\*\*", page.text)
    return names + (
        await names_in(person, await person.press(page, "Next")) if "Next" in page.buttons else []
    )


async def test_outside_a_game_it_asks_which_and_explains_it_in_private(club):
    ana = club.person("Ana")
    page = await ana.press(await ana.slash("key"), rules.engine("clone-wars").title)
    assert page.private
    assert page.pictures == ["key.png"]
    assert "**Battle droid.** 1 hit removes it." in page.text
    names = await names_in(ana, page)
    assert {"A seat's Jedi", "Exhausted", "Threat line"} <= set(names)
    assert len(names) == len(set(names))
    assert club.messages(club.channel) == []


async def test_at_a_table_it_has_that_tables_symbols_for_onlookers_too(club):
    await club.start("imperium", club.crowd(3))
    onlooker = club.person("Zed")
    page = await onlooker.slash("key")
    listed = ", ".join(option["description"] for option in page.menus[0]["options"])
    assert "Mentat" in listed
    assert "Sandworm" not in listed
    assert "Dreadnought" not in listed
    assert "Solari, the money" in (await onlooker.choose(page, "Page 2")).text


async def test_a_cards_button_outlives_a_restart_and_leaves_the_card_in_place(club):
    ana = club.person("Ana")
    card = await ana.slash("card", name="Dagger", edition="imperium")
    await club.restart()
    page = await ana.press(card, "Key")
    assert page.private
    assert await names_in(ana, page) == ["Landsraad", "Sword", "Agent box", "Reveal box"]
    assert "Dagger" in card.text


async def test_posts_hands_boards_panels_replays_and_lessons_have_it(club, real_pictures):
    ana, _ = people = club.crowd(2)
    await club.start("clone-wars", people)
    await club.play(until=lambda: club.game().state.phase == "actions")
    post = next(post for post in reversed(club.posts) if post.pictures)
    page = await ana.press(post, "Key")
    assert page.private
    assert "Threat" in await names_in(ana, page)
    assert "Threat" not in await names_in(ana, await ana.press(await ana.slash("hand"), "Key"))
    lesson = await ana.slash("learn")
    while not lesson.pictures:
        lesson = await ana.press(lesson, next(label for label in lesson.buttons if label.startswith("Next")))
    on_panel = await ana.press(await ana.open_panel(), "Board")
    for message in (await ana.slash("board"), await ana.slash("replay"), lesson, on_panel):
        assert (await ana.press(message, "Key")).pictures == ["key.png"]


async def test_a_questions_key_leaves_its_panel_to_be_answered(club, real_pictures):
    await club.start("imperium", club.crowd(3))
    await club.play(until=lambda: club.game().decisions()[0].kind == "space", by="commands")
    mover = club.on_turn()
    panel = await mover.open_panel()
    assert panel.pictures == ["spaces.png"]
    picks = dict(panel.picks)
    assert "Garrison" not in await names_in(mover, await mover.press(panel, "Key"))
    assert panel.picks == picks != {}


@pytest.mark.parametrize(
    ("labels", "spare", "wanted"),
    [
        ("Hand Board ⋯", 0, "Hand Board ⋯ Key"),
        ("Undo Hand Board ⋯", 200, "Undo Hand Board ⋯ Key"),
        ("Undo Hand Board ⋯", 39, "Undo Hand Key ⋯"),
        ("Hand Board ⋯", None, "Hand Key ⋯"),
    ],
)
def test_the_button_never_makes_a_panel_too_tall(labels, spare, wanted):
    row = tools.with_key([Button(label) for label in labels.split()], [Button("Key")], spare)
    assert [button.label for button in row] == wanted.split()


async def test_the_index_leads_from_a_look_to_its_page(club):
    ana = club.person("Ana")
    index = await ana.press(await ana.slash("key", edition="uprising"), "At a glance")
    assert index.pictures == ["key.png"]
    page = await ana.press(await ana.press(index, "More"), "8")
    assert "page 8 of" in page.text


async def test_with_no_pictures_it_describes_each_look(club):
    ana = club.person("Ana")
    await ana.slash("settings", text_only=True)
    page = await ana.slash("key", edition="conquest")
    assert page.pictures == []
    assert "**Spice.** An orange hexagon." in page.text


async def test_rules_draws_the_symbol_that_it_finds(club):
    ana = club.person("Ana")
    answer = await ana.slash("rules", query="what does the yellow triangle mean", edition="clone-wars")
    assert "that seat's mark" in answer.text
    assert answer.pictures == ["key.png"]


@pytest.mark.parametrize(("game", "code"), [("chess", "ff"), ("uprising", "zz"), ("uprising", "0"), ("", "")])
def test_an_unknown_game_or_code_holds_no_symbol(game, code):
    assert key.decoded(game, code) == []


def test_a_posted_button_keeps_its_meaning():
    assert key.decoded("uprising", "6000001") == ["spice", "water", "winner"]
    assert key.decoded("clone-wars", "30000") == ["jedi", "droid"]


@pytest.mark.parametrize("game", ["uprising", "conquest", "clone-wars"])
def test_the_longest_key_keeps_to_a_phone_and_to_discords_limits(game):
    ids = list(symbols_of(game))
    pages = key.pages_of(ids)
    assert key.decoded(game, key.encoded(game, ids)) == ids
    assert len(pages) <= MENU_SIZE
    assert len(key.INDEX.custom_id(game, key.encoded(game, ids), len(pages))) <= 100
    picture = draw_key(game, pages[0])
    heights = [phone.height(key.page(game, ids, number, picture).blocks) for number in range(len(pages))]
    assert max(heights) <= phone.HEIGHT
