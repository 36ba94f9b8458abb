"""Blends are read as their editor saves them, and as people then edit them."""

from collections import Counter

import pytest

import rules
from rules import formats
from rules.formats import FormatError, read_format
from rules.formats.limits import MAX_LINES
from tests.rules.formats.blends import HERE, SAMPLES

TEXT = (HERE / "borrowed.md").read_text(encoding="utf-8")
BORROWED, NOTES = read_format(TEXT.encode())
FIVE = ["5× Scout (Imperium)"]


def read(main="uprising", boards="", **lists):
    lines = ["# Test", "## Board", f"- Main Board: {main}", f"- Additional Boards: {boards}"]
    for title, entries in lists.items():
        lines += [f"## {title.replace('_', ' ')}", *(f"- {entry}" for entry in entries)]
    return read_format("\n".join(lines).encode())


def refusal(*args, **lists):
    with pytest.raises(FormatError) as raised:
        read(*args, **lists)
    return raised.value


def test_a_blend_gives_its_lists_and_no_board_that_it_does_not_need():
    assert (BORROWED.name, BORROWED.game) == ("Borrowed Faces", "uprising")
    assert BORROWED.options == {"leaders": "choose", "leader_pool": "2"}
    assert BORROWED.components["intrigue"] == {
        "intrigue.change-allegiances": 2,
        "intrigue.strategic-push": 1,
        "intrigue.counterattack": 1,
        "intrigue.ambush": 2,
    }
    assert BORROWED.not_enforced == ("The loser shuffles next time.", "No table talk; during Combat.")
    assert NOTES[:2] == (
        'Line 41: took "Change Allegiences" for Change Allegiances.',
        "Took the Leader Selection for leaders=choose and leader_pool=2.",
    )


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("cp1252"),
        TEXT.encode("utf-16"),
        TEXT.replace("×", "x").encode(),
        TEXT.replace("× ", " X ").replace("\n- ", "\n  * ").encode(),
        TEXT.replace("× ", " ").replace(" ", "\N{NO-BREAK SPACE}").encode(),
        TEXT.replace("×", "x").upper().encode(),
        TEXT.replace("× ", "x").lower().encode(),
        TEXT.replace("## Leaders", "## Leader Cards").replace("Intrigue Cards", "Intrigeu").encode(),
        TEXT.replace("- 2× Guild Spy (Uprising)", "- Guild Spy (Uprising) x2").encode(),
    ],
    ids=range(10),
)
def test_the_same_list_saved_another_way_reads_the_same(data):
    format = read_format(data).format

    assert (format.options, format.components) == (BORROWED.options, BORROWED.components)


def test_every_unknown_name_is_refused_with_its_line_and_the_nearest_names():
    error = refusal(Imperium_Cards=[*FIVE, "Guild Secret Agent (Uprising)", "Usurp (Immortality)"])

    assert error.unknown[0].startswith('Line 7: "Guild Secret Agent" is unknown. Nearest: ')
    assert "(Uprising)" in error.unknown[0]
    assert error.unknown[1] == 'Line 8: "Usurp" belongs under Tleilaxu cards, not under Imperium cards.'


@pytest.mark.parametrize(
    ("title", "line", "told"),
    [
        ("Conflicts", "Siege of Arrakeen", "Siege of Arrakeen (Uprising) or Siege of Arrakeen (Imperium)"),
        ("Contracts", "Harvest 5+ Spice (Uprising)", "is unknown"),
        ("Contracts", "Arrakeen #3 (Uprising)", 'there is no "Arrakeen #3"'),
        ("Imperium", "Guild Spy (Homebrew)", "is unknown"),
        ("Imperium", "Guild Spy #2 (Uprising)", 'there is no "Guild Spy #2"'),
        ("Imperium", "99× Guild Spy (Uprising)", "at most 20"),
        ("Market", "Guild Secret Agent (Uprising)", "no list that a blend has"),
        ("Market", "2× Truthsayer", "no list that a blend has"),
    ],
)
def test_a_doubtful_line_is_never_passed_over(title, line, told):
    (problem,) = refusal(**{title: [line]}).problems

    assert problem.startswith("Line 6: ") and told in problem


def test_the_editors_rivals_and_navigation_cards_are_shown_as_not_enforced():
    more = "## Rival Cards\n- Muad'Dib (Imperium)\n- Staban Tuek (Imperium)\n## Navigation Cards\n- 2× +1 Spy"
    format, notes = read_format(f"{TEXT.replace('** 68', '** 72')}\n{more}".encode())

    assert format.components == BORROWED.components
    assert format.not_enforced[2:] == (
        "Rival Cards: Muad'Dib (Imperium); Staban Tuek (Imperium)",
        "Navigation Cards: 2× +1 Spy",
    )
    assert [note.partition(": ")[2] for note in notes if note not in NOTES] == [
        f'"{title}" is no list that a format can choose, so it is not enforced.'
        for title in ("Rival Cards", "Navigation Cards")
    ]


def test_a_list_of_banned_leaders_bans_them():
    format, _ = read(Banned_Leaders=["Staban Tuek", "Gurney Halleck (Uprising)"])

    assert (format.banned, format.components) == (("leader.staban-tuek", "leader.gurney-halleck"), {})


@pytest.mark.parametrize("heading", ["### Removed", "## Removed Imperium Cards", "## Banned cards"])
def test_cards_that_are_said_to_be_left_out_are_never_put_in(heading):
    format, _ = read(Imperium=[f"{FIVE[0]}\n{heading}", "Jamis (Rise of Ix)"])

    assert format.components == {"imperium": {"card.scout": 5}}
    assert format.not_enforced == (f"{heading.lstrip('# ')}: Jamis (Rise of Ix)",)


def test_written_rules_keep_their_own_headings_and_brackets():
    tiers = "## Leader Tiers\n### A\n\n- Staban Tuek\n### B\n- Chani"
    text = f"## Board\n- Main Board: uprising\n{tiers}\n## Changes\n- Fewer spies (too strong)"

    assert read_format(text.encode()).format.not_enforced == (
        "Leaders: A: Staban Tuek",
        "Leaders: B: Chani",
        "Changes: Fewer spies (too strong)",
    )


def test_a_list_may_be_numbered_and_stand_under_a_wider_heading():
    text = "## Board\nMain Board: Dune: Imperium - Uprising\n## Cards\n### Imperium\n1. 4× Scout\n2) Jamis"

    assert read_format(text.encode()).format.components == {"imperium": {"card.scout": 4, "card.jamis": 1}}


def test_a_list_within_the_description_is_pointed_out():
    text = "## Overview\n### Imperium Cards\n- Jamis\n- Scout\n## Board\n- Main Board: uprising"
    format, notes = read_format(text.encode())

    assert format.components == {}
    assert notes == ('Line 2: took "Imperium Cards" for part of the description. A list begins with ##.',)


@pytest.mark.parametrize(
    ("lists", "game"),
    [
        ("## Imperium\n- 5× Scout (Imperium)", "imperium"),
        ("## Imperium\n- 5× Scout (Imperium)\n- Holy War (Bloodlines)", "uprising"),
        ("## Imperium\n- 5× Scout (Imperium)\n- CHOAM Demands (Bloodlines)", "uprising"),
        ("## Intrigue\n- 5× Calculated Hire", "imperium"),
    ],
)
def test_a_file_that_names_no_main_board_gets_the_one_that_its_cards_need(lists, game):
    format, notes = read_format(lists.encode())

    assert format.game == game and "names no main board" in notes[0]


def test_every_card_that_must_come_off_the_list_is_named():
    spies = ["Guild Spy", "Spy Network", "Double Agent", "Holy War", "Strike Fleet", "Covert Operation"]
    told = str(refusal("imperium", Imperium=spies))

    assert [name for name in spies if name not in told] == []


def test_a_name_given_with_the_wrong_box_is_taken_and_told():
    format, notes = read(Imperium=[*FIVE, "Jamis (Uprising)"])

    assert "card.jamis" in format.components["imperium"]
    assert notes == ('Line 7: Uprising has no "Jamis". Took it for Jamis (Rise of Ix).',)


@pytest.mark.parametrize(
    ("lines", "meant", "is_guess"),
    [
        (["Arrakeen #1", "Arrakeen #2"], {"arrakeen-troop-spy": 1, "arrakeen-water": 1}, False),
        (["2× Arrakeen"], {"arrakeen-troop-spy": 1, "arrakeen-water": 1}, False),
        (["2× Arrakeen #1", "Arrakeen #2"], {"arrakeen-troop-spy": 2, "arrakeen-water": 1}, True),
        (["Espionage #1", "2× Espionage #2"], {"ix-espionage": 1, "espionage": 2}, False),
        (["2× Espionage"], {"espionage": 2}, True),
        (["Heighliner #1", "Heighliner #2"], {"heighliner-water": 1, "heighliner-troops": 1}, True),
        (["2× Heighliner #3"], {"heighliner-troops": 2}, True),
    ],
)
def test_namesakes_that_the_file_does_not_settle_are_a_guess(lines, meant, is_guess):
    format, notes = read(Contracts=[f"{line} (Uprising)" for line in lines])

    assert format.components["contract"] == {f"contract.{key}": copies for key, copies in meant.items()}
    assert any("as a guess" in note for note in notes) == is_guess


@pytest.mark.parametrize(
    ("main", "boards", "switches"),
    [
        ("uprising", "choam, ix", {"ix"}),
        ("uprising", "choam", {"choam"}),
        ("imperium", "choam", {"ix"}),
        ("imperium", "tleilax, research", {"immortality"}),
        ("Uprising", "Embassy", {"bloodlines", "tech"}),
    ],
)
def test_boards_become_options(main, boards, switches):
    assert read(main, boards).format.options == dict.fromkeys(switches, "on")


def test_an_unknown_board_is_refused():
    assert '"caladan" is no board' in str(refusal("uprising", "ix, caladan"))
    assert 'not "arrakis"' in str(refusal("arrakis"))


def test_a_leader_selection_that_says_more_is_not_enforced():
    format = read_format(
        TEXT.replace("choose 1.", "choose 1. The last winner gets only one.").encode()
    ).format

    assert format.options == {}
    assert format.not_enforced[0].startswith("Leaders: Deal 2 random Leader cards")


def test_remarks_and_cards_that_come_with_a_leader_are_told_and_change_nothing():
    more = "*Our favourites*\n- Ambitious (Bloodlines)\n- Counterattack"
    format, notes = read_format(TEXT.replace("- Counterattack", more).encode())

    assert format == BORROWED
    assert 'Line 43: took "*Our favourites*" for a remark.' in notes
    assert "Line 44: Ambitious needs no listing, as it comes with its Leader or board." in notes


def test_a_file_that_has_lost_lines_is_pointed_out():
    notes = read_format(TEXT.replace("- Jamis (Rise of Ix)\n", "").encode()).notes

    assert "The file says that it has 68 items, but its lists have 67." in notes


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (b"#" * (formats.MAX_BYTES + 1), "too large"),
        (b"## Imperium\n" + b"- Scout\n" * MAX_LINES, "too long"),
        (b"## Imperium\n" + b"- Scoutt\n" * 200, "over 100 names are misspelt"),
        (b"## Imperium\n" + b"- Nobody\n" * 200, "There may be more"),
        (b"## Imperium\n- " + b"9" * 9000 + b"x Scout", "Line 2"),
        (
            b"## Board\n- Main Board: uprising\n## House Rules\n" + b"A rule.\n\n" * 61,
            "at most 60 paragraphs",
        ),
        (b"## Shopping\nmilk", "no list such as"),
    ],
    ids=range(9),
)
def test_a_file_beyond_the_limits_is_refused(data, told):
    with pytest.raises(FormatError, match=told):
        read_format(data)


def test_control_characters_reach_no_name_or_rule():
    marked = TEXT.replace("Faces", "\x1b[2J\N{RIGHT-TO-LEFT OVERRIDE}Faces").replace("loser", "lo\x07ser")
    format = read_format(marked.encode()).format

    assert (format.name, format.not_enforced[0]) == ("Borrowed [2JFaces", "The loser shuffles next time.")


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the community's blends are not at hand")
@pytest.mark.parametrize(
    ("file", "game", "options"),
    [("Base_Imperium.md", "imperium", {}), ("Base_Uprising.md", "uprising", {"choam": "on"})],
)
def test_the_editors_base_blends_are_the_boxes(file, game, options):
    engine = rules.engine(game)
    setup = formats.usual_setup(read_format((SAMPLES / file).read_bytes()).format)

    assert Counter(engine.components(setup)) == Counter(engine.components(engine.settle(4, options)))
