"""The player's panel: what it says, where, and what stays within reach."""

import re

import pytest

import render
import rules
from bot.panels.kit import phone, story, text
from rules.core.decisions import Layout, OptionLayout, Wording
from rules.core.story import Line
from tests.bot.club import BUTTON, open_club
from tests.bot.refusing import refuse

BLUE = 1
LONG = "Gain 2 spice and 1 water, then discard a card; if you do not, lose all of your troops and 1 VP. " * 2


@pytest.fixture
async def ask(club, monkeypatch):
    """Opens Ana's panel at a question with this layout."""
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")

    async def ask(options, facts=(), usual=""):
        decision = rules.Decision(0, "made-up", "Which?", [option.id for option in options], Wording)
        monkeypatch.setattr(type(club.game()), "_decisions", lambda game: [decision])
        monkeypatch.setattr(type(club.game()), "layout", lambda game, asked: Layout(options, facts, usual))
        return await ana.open_panel()

    ask.person = ana
    return ask


def labels(panel):
    return {id_.split(":", 5)[5]: label for label, id_ in panel.buttons.items() if id_.startswith("tp:pick:")}


def blue(panel):
    return [button["label"] for button in panel._parts(BUTTON) if button["style"] == BLUE]


def entries(panel):
    menus = [menu for menu in panel.menus if menu["custom_id"].startswith("tp:menu:")]
    return {menu["placeholder"]: menu["options"] for menu in menus}


async def imperium(club, **options):
    await club.start("imperium", club.crowd(3), **options)
    return club.on_turn()


async def choose_a_card(club, person):
    """The one that reaches the most spaces."""

    def reach(card):
        game = club.game()
        game.apply(person.seat, card)
        return sum(id_.startswith("space:") for id_ in game.decision(person.seat).ids)

    await person.make(max((id_ for id_ in club.choices() if id_.startswith("agent:")), key=reach))


async def test_each_thing_is_said_once(ask):
    options = [
        OptionLayout("a", "Wait"),
        OptionLayout("b", "Dig", "+2 spice"),
        OptionLayout("c", "Raid", LONG),
    ]

    panel = await ask(options, facts=["You have 3 water."])

    assert labels(panel) == {"a": "Wait", "b": "Dig · +2 spice", "c": "Raid"}
    assert "Wait" not in panel.text and "Dig" not in panel.text
    assert panel.text.count(LONG.strip()) == 1 and "You have 3 water." in panel.text


async def test_only_the_usual_way_on_is_blue(ask):
    options = [OptionLayout("a", "First"), OptionLayout("b", "Second")]

    assert blue(await ask(options)) == []
    assert blue(await ask(options, usual="b")) == ["Second"]


async def test_a_label_that_a_phone_would_cut_is_whole_in_the_message_and_told_apart(ask):
    start = "Send every one of your troops from the garrison to "
    panel = await ask([OptionLayout(place, start + place) for place in ("Arrakeen", "Carthag")])

    assert f"1) {start}Arrakeen" in panel.text and f"2) {start}Carthag" in panel.text
    assert len({label[: phone.BUTTON_LABEL] for label in labels(panel).values()}) == 2


async def test_a_long_list_goes_in_menus_under_its_groups_and_the_usual_way_stays_a_button(ask):
    options = [OptionLayout(f"near:{n}", f"Near {n}", group="One jump") for n in range(5)]
    options += [OptionLayout(f"far:{n}", f"Far {n}", "Empty", "Two jumps") for n in range(30)]

    panel = await ask([*options, OptionLayout("end", "End turn")], usual="end")

    assert {heading: [e["value"] for e in listed] for heading, listed in entries(panel).items()} == {
        "Two jumps (1–15 of 30)": [f"far:{n}" for n in range(15)],
        "Two jumps (16–30 of 30)": [f"far:{n}" for n in range(15, 30)],
    }
    assert "One jump" in panel.text and list(labels(panel)) == [*(f"near:{n}" for n in range(5)), "end"]
    assert blue(panel) == ["End turn"]


async def test_of_a_list_that_is_too_tall_the_first_stay_buttons(ask):
    options = [OptionLayout(f"do:{n}", f"Action number {n} of many", LONG[:95]) for n in range(9)]

    panel = await ask(options)

    assert list(panel.picks) == [option.id for option in options] and "do:0" in labels(panel)
    ((heading, listed),) = entries(panel).items()
    assert heading.startswith("Other choices") and {entry["description"] for entry in listed} == {LONG[:95]}


async def test_where_small_groups_share_a_menu_each_entry_names_its_own(ask):
    panel = await ask([OptionLayout(f"go:{n}", f"Planet {n}", group=f"Zone {n // 3}") for n in range(30)])

    assert len(panel.picks) == 30
    for heading, listed in entries(panel).items():
        for entry in listed:
            zone = f"Zone {int(entry['value'][3:]) // 3}"
            assert zone in heading and ("/" not in heading or entry["label"].endswith(zone))


async def test_text_too_long_for_a_menu_or_for_one_message_is_paged_whole(ask):
    options = [OptionLayout(f"card:{n}", f"Card {n}", f"{LONG}Number {n}.") for n in range(40)]
    panel, seen = await ask(options), []

    for _ in range(10):
        assert "…" not in panel.text
        for option in options:
            assert (option.text in panel.text) == (option.id in panel.picks)
        seen += panel.picks
        if panel.buttons["More choices"].endswith(":0:"):
            break
        await ask.person.press(panel, "More choices")

    assert seen == [option.id for option in options]


async def test_text_longer_than_any_panel_has_pages_of_its_own(ask):
    words = [f"word{n}" for n in range(700)]
    page = await ask([OptionLayout("a", "Epic", " ".join(words)), OptionLayout("b", "Pass")])

    told = (await ask.person.press(page, "Choices in full")).text
    told += (await ask.person.press(page, "Page 2 of 2")).text

    assert re.findall(r"word\d+", told) == words


async def test_a_question_has_its_own_picture_or_none_and_no_option_is_tried(club, monkeypatch):
    person = await imperium(club)
    assert person.dms[-1].picks and not any(dm.pictures for p in club.people.values() for dm in p.dms)
    await choose_a_card(club, person)
    tried = []
    monkeypatch.setattr(rules.Game, "_is_final", lambda game, *pick: tried.append(pick))

    panel = await person.open_panel()

    assert panel.pictures == ["spaces.png"] and tried == []
    await person.slash("settings", text_only=True)
    in_words = await person.open_panel()
    assert in_words.pictures == [] and in_words.picks == panel.picks


async def test_a_picture_that_would_push_the_question_off_the_screen_is_left_out(club, monkeypatch):
    person = await imperium(club)
    await choose_a_card(club, person)
    drawn = (await person.open_panel()).pictures
    tall = b"\0" * 16 + (300).to_bytes(4) + (900).to_bytes(4)
    monkeypatch.setattr("render.draw_question", lambda *_: render.Picture("tall.png", tall, "Tall"))

    assert drawn and (await person.open_panel()).pictures == []


async def leaving_words_to_a_picture(club, monkeypatch):
    person = await imperium(club)
    await choose_a_card(club, person)

    def layout(game, decision):
        options = [OptionLayout(id_, id_, "Printed gain", beside_picture="") for id_ in decision.ids]
        return Layout(options, ["Pictured fact", "Other fact"], beside_picture=["Other fact"])

    monkeypatch.setattr(type(club.game()), "layout", layout)
    return person


async def test_what_a_picture_shows_is_said_in_words_only_without_it(club, monkeypatch):
    person = await leaving_words_to_a_picture(club, monkeypatch)

    panel = await person.open_panel()
    assert panel.pictures and "Other fact" in panel.text
    assert "Pictured fact" not in panel.text and "Printed gain" not in panel.everything
    await person.press(panel, "Board")
    assert "Pictured fact" in panel.text and "Printed gain" in panel.everything


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (400, 50035)])
async def test_what_a_refused_picture_would_have_shown_is_said_in_words(club, monkeypatch, status, code):
    person = await leaving_words_to_a_picture(club, monkeypatch)
    refuse(monkeypatch, lambda method, path, body, files: files, status, code)

    # The second time, a limit on uploads is known beforehand.
    for _ in range(2):
        panel = await person.open_panel()
        assert not panel.pictures and list(panel.picks) == list(club.choices())
        assert "Pictured fact" in panel.text and "Printed gain" in panel.everything
        assert "say it all in words" in panel.text


async def test_the_panel_after_a_turn_has_no_picture(club):
    person = await imperium(club)
    await club.play_turn()

    assert "Waiting for" in person._panel.text and person._panel.pictures == []
    assert {"Hand", "Board", "Orders"} <= set(person._panel.buttons)


async def test_every_tool_is_within_two_taps_and_the_question_stays(club):
    person = await imperium(club)
    panel = person.dms[-1]
    picks = panel.picks
    assert [label for label, id_ in panel.buttons.items() if ":open:" in id_] == ["Hand", "Board", "⋯"]

    await person.press(panel, "⋯")
    assert {"Hand", "Board", "Row", "Players", "Status", "Log", "Orders"} <= set(panel.buttons)
    await person.press(panel, "Row")
    assert panel.pictures == ["row.png"] and panel.picks == picks
    await person.press(panel, "Close")
    assert panel.pictures == [] and panel.picks == picks and "Row" not in panel.buttons


async def test_mid_turn_the_news_is_only_what_the_last_pick_did(club):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")
    panel = ana.dms[-1]

    for _ in range(2):
        await club.wait(60)
        await ana.pick(panel, "reinforce")

    (news,) = [line for line in panel.text.splitlines() if "Just now" in line]
    assert news.count("reinforces") == 1 and "×2" not in news and " and " not in news.partition("draws")[2]
    assert "Undo…" in panel.buttons


async def test_a_seat_with_nothing_to_play_is_told_why_it_is_asked_and_offered_the_order(club):
    await imperium(club)
    await club.hurry(lambda game: any(d.kind == "combat" and len(d.ids) == 1 for d in game.decisions()))
    person = club.on_turn()
    panel = await person.open_panel()
    assert list(panel.picks) == ["pass"] and "skipping you would show what you hold" in panel.text

    await person.press(panel, "With no card to play: Pass for me")

    assert any(move.source == "order" and move.seat == person.seat for move in club.moves())


@pytest.fixture
async def with_icons(tmp_path, fixed_seeds, quick_pictures, quick_simulation):
    async with open_club(tmp_path / "icons.db", emojis=True) as club:
        yield club


async def test_icons_are_on_the_panel_and_in_card_text_but_not_on_a_lock_screen_or_for_text_only(with_icons):
    person = await imperium(with_icons)
    dm = person.dms[-1]
    assert "<:" in dm.stored.content and "<:" not in dm.lock_screen
    assert "<:" in (await person.slash("hand")).text

    await person.slash("settings", text_only=True)

    for answer in (await person.open_panel(), await person.slash("hand")):
        assert (
            "<:" not in answer.text and "'emoji': {" not in answer.everything and "persuasion" in answer.text
        )


async def test_icons_give_way_to_the_news(with_icons, monkeypatch):
    await imperium(with_icons)
    game, amounts = type(with_icons.game()), ["1 spice, 2 water, 3 Solari, 4 troops"] * 9
    layout = game.layout
    monkeypatch.setattr(game, "layout", lambda *asked: layout(*asked)._replace(facts=amounts))
    told = [Line(f"News {n}: {'and so on, ' * 8}to its end.", f"News {n}.", False) for n in range(18)]
    monkeypatch.setattr(story, "_lines", lambda table, events: told)

    await with_icons.play_turn()

    assert (await with_icons.on_turn().open_panel()).text.count("to its end.") == len(told)


async def test_a_dm_gives_up_its_icons_to_stay_one_classic_message(with_icons, monkeypatch):
    person = await imperium(with_icons)
    game = type(with_icons.game())
    layout, facts = game.layout, ["1 spice, 2 water, 3 Solari, 4 troops"] * 12
    monkeypatch.setattr(game, "layout", lambda *asked: layout(*asked)._replace(facts=facts))

    await with_icons.play_turn()

    dm = with_icons.on_turn().dms[-1]
    assert with_icons.on_turn() is not person and dm.stored.edited_timestamp is None and dm.picks
    assert dm.stored.content.count(facts[0]) == 12 and text.length(dm.stored.content) <= 2000
    assert facts[0] not in (await with_icons.on_turn().open_panel()).text
