"""`/rules`, `/card`, `/why` and `/learn` with Rise of Ix and Immortality."""

import pytest

from tests.bot.test_lookups import at_first_turn


def following(page):
    return next((label for label in page.buttons if label.startswith("Next")), None)


@pytest.mark.slow
async def test_a_table_is_told_its_own_rules(club):
    ana, ben = await at_first_turn(club, "imperium", options="ix=on epic=on immortality=on")
    assert "12 or more victory points" in (await ben.slash("rules", query="when does the game end")).text
    answer = await ben.slash("rules", query="can i buy reclaimed forces twice")
    assert "Our reading is that you may do this any number of times" in answer.text
    assert "no space sells spice" in (await ben.slash("rules", query="how do i sell spice")).text
    assert "no third card" in (await ben.slash("card", name="research station")).text
    covered = await ben.slash("card", name="Sell Melange")
    assert "Out of the game" in covered.text and covered.pictures == []

    answer = await ana.slash("why", name="rally troops")
    assert "Rise of Ix covers Rally Troops" in answer.text and "Tech Negotiation" in answer.text
    assert "do not change" in (await ana.press(answer, "Show the rule")).text
    assert "Nothing stops you" in (await ana.slash("why", name="atomics")).text
    assert "only in your own turn" in (await ben.slash("why", name="Family Atomics")).text
    assert "bought with specimens" in (await ana.slash("why", name="Reclaimed Forces")).text
    tile = club.game().state.tech_stacks[0][-1]
    assert "Nothing lets you buy a tile now" in (await ana.slash("why", name=f"tech.{tile}")).text
    card = next(id_ for id_ in club.game().decisions()[0].ids if id_.startswith("agent:"))
    assert (
        "Rise of Ix covers Sell Melange" in (await ana.slash("agent", card=card, space="sell melange")).text
    )

    await ana.slash("play", choice="Family Atomics")
    assert "already used your Family Atomics" in (await ana.slash("play", choice="Family Atomics")).text

    page = await ana.slash("learn")
    assert "reaches 12 victory points" in page.text
    page = await ana.press(page, "Immortality")
    assert "Immortality · page 1 of 5" in page.text and "Rise of Ix" in page.buttons


async def test_a_table_without_them_teaches_them_only_when_asked(club):
    ana, _ = await at_first_turn(club, "uprising")
    assert "Rise of Ix" not in (await ana.slash("learn")).buttons
    assert "Rise of Ix · page 1" in (await ana.slash("learn", expansion="ix")).text
    assert "Nothing in this game" in (await ana.slash("card", name="Ghola")).text


@pytest.mark.slow
@pytest.mark.parametrize(("title", "pictures"), [("Rise of Ix", 5), ("Immortality", 4)])
async def test_an_expansions_lesson_goes_from_the_first_page_to_the_last(club, title, pictures):
    ana = club.person("Ana")
    page = await ana.press(await ana.slash("learn", "dm"), title)
    shown = len(page.pictures)
    while following(page):
        page = await ana.press(page, following(page))
        shown += len(page.pictures)
    assert f"{title} · page 5 of 5" in page.text and shown == pictures


@pytest.mark.slow
async def test_their_components_are_found_outside_a_game(club):
    ana = club.person("Ana")
    for name, words in [
        ("ghola", "copy of its partner's whole Agent box"),
        ("yuna", "Her Dividends are 6"),
        ("chaumurky", "nothing for a tie in a Conflict"),
        ("control the spice", "Epic Game Mode"),
        ("piter genius", "promotional"),
        ("smuggling (ix)", "dealt two of these ten"),
        ("shipping track", "Dividends"),
        ("research track", "Second genetic marker"),
    ]:
        answer = await ana.slash("card", name=name)
        assert words in answer.text and len(answer.pictures) == 1, name

    for edition in ("imperium", "uprising"):
        old = await ana.slash("card", name="research station", edition=edition)
        assert "no third card" not in old.text
        new = await ana.press(old, "Research Station (Immortality)")
        assert "no third card" in new.text and len(new.pictures) == 1
    assert "strength 3" in (await ana.slash("rules", query="how strong is a dreadnought")).text
