"""Every message fits, and users' text stays text."""

import re

import pytest

import rules
from bot.panels.game import choices
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from rules.core.decisions import Layout, OptionLayout, Wording

HOSTILE = [
    "@everyone",
    "**x**",
    "🐛" * 32,
    "<@&123456789012345678>",
    "[a](https://b.c) {p0}",
    "# `_~||\u202e",
]


@pytest.mark.parametrize(
    ("plain", "markup"),
    [
        ("**x**", r"\*\*x\*\*"),
        ("@everyone", "@\u200beveryone"),
        ("Discord.gg/x", "Discord\u200b.gg/x"),
        ("# big", r"\# big"),
        ("-# small", r"\-# small"),
        ("[a](https://b.c)", r"\[a\](https\://b.c)"),
        ("<t:1:R> :smile:", r"\<t\:1:R\> \:smile:"),
        ("back\\", "back\\\\"),
    ],
)
def test_markup_is_shown_as_typed(plain, markup):
    assert text.escape(plain) == markup


def test_a_name_that_looks_like_a_tag_or_a_command_stays_a_name():
    assert text.say("{p0} beats {p1}; see /log.", ["{p1}", "{u5} /help"]) == (
        "**{p1}** beats **{u5} /help**; see `/log`."
    )


def test_clipping_never_splits_an_emoji():
    assert text.clip("🐛" * 5, 6) == "🐛🐛…"


async def test_too_much_text_is_shortened_rather_than_refused():
    view = Screen(["🐛" * 3000, [], "a" * 3000], accent=1).view()
    assert 1000 < view.content_length() <= 4000


async def test_hostile_names_ping_nobody_and_stay_text(club):
    people = [club.person(f"user{number}", nick=nick) for number, nick in enumerate(HOSTILE[:5])]
    await club.start("clone-wars", people, options="jedi=dealt")
    await club.play_turn()
    log = (await people[0].slash("log")).text

    for name in (r"\*\*x\*\*", "@\u200beveryone", "🐛" * 32, r"\[a\](https\://b.c) {p0}"):
        assert f"**{name}**" in log
    for post in club.posts:
        assert not post.stored.mention_everyone and not post.stored.ping_role_ids
        assert set(post.pinged) <= set(club.people)
    assert len(club.thread().name) <= 100


async def test_the_longest_summary_fits_and_the_log_keeps_all_of_it(club):
    ana = club.person("ana", nick="🐛" * 32)
    await club.start("clone-wars", [ana], options="jedi=dealt")

    def chatter(tx):
        for number in range(400):
            tx.log(
                rules.Event("any", f"{{p0}} does thing number {number}, at some length.", number % 2 or None)
            )

    await club.change(chatter)
    await club.play_turn()

    assert "`/log` has it all" in club.posts[-1].text and club.posts[-1].pinged == [ana.id]
    page = await ana.slash("log")
    told = page.text
    while not re.search(r"page 1 of", page.text):
        await ana.press(page, "Earlier")
        told += page.text
    assert sorted(map(int, re.findall(r"thing number (\d+)", told))) == list(range(400))


@pytest.mark.parametrize("count", [15, 16, 26, 100, 230])
async def test_every_one_of_many_options_can_be_reached(club, monkeypatch, count):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")
    ids = [f"wide:{'x' * 50}{number}" for number in range(count)]
    wide = rules.Decision(0, "wide", "Which?", ids, lambda id_: Wording(id_[-8:] + "l" * 70, "d" * 100))
    monkeypatch.setattr(type(club.game()), "_decisions", lambda game: [wide])

    panel = await ana.open_panel()
    offered = list(panel.picks)
    for _ in range((count - 1) // (25 * choices.MENUS_A_PAGE)):
        offered += (await ana.press(panel, "More choices")).picks

    assert offered == ids
    assert len(await ana.suggestions("play", "choice")) == min(count, 25)
    assert ids[-1] in (await ana.suggestions("play", "choice", ids[-1][-8:])).values()


async def test_what_is_typed_comes_back_as_text_in_every_refusal(club):
    ana, typed = club.person("Ana"), "{u123456789012345678} {t5} **x**"
    await club.start("clone-wars", [ana], options="jedi=dealt")

    for answer in (
        await ana.slash("play", choice=typed),
        await ana.slash("hand", game=typed),
        await ana.slash("settings", timezone=typed),
        await ana.slash("settings", quiet_hours=typed),
        await ana.slash("game replace", substitute=club.person("Sub").member, seat=typed),
        await ana.slash("game new", club.channel, game="clone-wars", villain=typed),
    ):
        assert "u123456789012345678}" in answer.text
        assert not re.search(r"<@|<t:|\*\*", answer.text)


async def laid_out(club, monkeypatch, options):
    """The panel of a question with these options."""
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")
    asked = rules.Decision(0, "any", "Which?", [option.id for option in options], Wording)
    monkeypatch.setattr(type(club.game()), "_decisions", lambda game: [asked])
    monkeypatch.setattr(type(club.game()), "layout", lambda game, decision: Layout(options))
    return await ana.open_panel()


async def test_no_line_stands_under_another_groups_heading(club, monkeypatch):
    hand = [OptionLayout(f"hand:{n}", f"Held {n}", "h" * 50, "From your hand") for n in range(2)]
    row = [OptionLayout(f"row:{n}", f"Lent {n}", "r" * (20 if n else 120), "From the Row") for n in range(22)]
    loose = OptionLayout("loose", "Loose", "l" * 50)

    said = (await laid_out(club, monkeypatch, [*hand, *row, loose])).text

    order = ["**Loose**", "__From your hand__", "**Held 1**", "__From the Row__", "**Lent 0**"]
    assert sorted(order, key=said.index) == order


async def test_a_heading_too_long_for_its_menu_is_whole_in_the_message(club, monkeypatch):
    heading = "Final Delivery: pay a great deal for one of these"
    options = [OptionLayout(f"way:{n}", f"Way {n}", "", heading) for n in range(22)]

    assert f"__{heading}__" in (await laid_out(club, monkeypatch, options)).text
