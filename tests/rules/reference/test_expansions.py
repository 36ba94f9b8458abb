"""The reference of a table with Rise of Ix or Immortality is true of that table."""

import re

import pytest

import rules
from rules import reference
from rules.reference.entries import rule_files, tutorial_file
from tests.rules.imperium.table import Table

EXPANSIONS = ("ix", "immortality")
EVERYTHING = ("bloodlines", "tech", "ix", "immortality")
SIZES = [("imperium", 1), ("imperium", 4), ("uprising", 1), ("uprising", 4), ("uprising", 6)]


def table(game, players, *switches):
    return reference.for_table(rules.engine(game).settle(players, dict.fromkeys(switches, "on")))


def texts(book):
    found = {entry.id: f"{entry.title}. {entry.text}" for entry in book.entries}
    return found | {page.title: page.text for page in reference.lessons(book.scope)[0].pages}


def mentioning(book, pattern):
    return {key for key, text in texts(book).items() if re.search(pattern, text)}


@pytest.mark.parametrize(("game", "players"), SIZES)
def test_only_the_entries_that_say_so_name_what_is_out_of_the_game(game, players):
    book = table(game, players, *EVERYTHING)
    gone = (
        "Oratory|Rally Troops|Sell Melange|Secure Contract|Assembly Hall|Gather Support|Accept Contract"
        "|(?<!Interstellar )Shipping(?! track)|Desert Planet|Embassy"
    )
    say_so = {"covered-spaces", "sell-melange", "hall-of-oratory", "assembly-hall", "both-tile-sets"}
    assert mentioning(book, gone) <= say_so | {"immortality", "experimentation"}
    assert all(book.article(key).folder in EXPANSIONS for key in mentioning(book, gone))


@pytest.mark.parametrize(
    ("game", "players", "switches", "start", "end"),
    [
        ("imperium", 4, ("ix", "epic"), 1, 12),
        ("imperium", 1, ("immortality", "go_to_11"), 0, 11),
        ("uprising", 3, ("immortality", "go_to_11"), 0, 11),
        ("uprising", 4, ("immortality", "go_to_11"), 0, 10),
        ("uprising", 3, ("ix", "epic", "immortality", "go_to_11"), 0, 12),
        ("uprising", 6, ("ix", "epic"), 1, 12),
    ],
)
def test_the_scores_are_those_of_the_table(game, players, switches, start, end):
    book = table(game, players, *switches)
    played = rules.new_game(game, players, "scores", dict.fromkeys(switches, "on"))
    assert (played.catalog.hooks.winning_score, min(p.vp for p in played.state.players)) == (end, start)

    assert f"{end} or more victory points" in book.article("game-end").text
    assert f"{end} victory points" in texts(book)["The aim"]
    assert bool(re.search(r"with 1\b", book.article("starting-points").text)) == bool(start)
    if end != 10:
        tens = mentioning(book, r"(?<!round )(?<!7 to )\b10\b")
        assert tens <= {"epic-game-mode", "go-to-11", "tiebreaker-card", "sell-melange", "gurney"}


@pytest.mark.parametrize(
    "switches", [("ix",), ("ix", "epic"), ("immortality",), ("ix", "epic", "immortality")]
)
def test_the_starting_deck_is_that_of_the_table(switches):
    played = rules.new_game("imperium", 3, "deck", dict.fromkeys(switches, "on"))
    p = played.state.players[0]
    owned = {played.catalog.cards[key].name for key in [*p.deck, *p.hand, *p.discard]}
    text = table("imperium", 3, *switches).article("starting-deck").text
    for name in ("Dune, the Desert Planet", "Experimentation", "Control the Spice"):
        assert (name in text) == (name in owned), name


@pytest.mark.parametrize("folder", [*EXPANSIONS, "six-player", "bloodlines", "tech"])
def test_every_rewording_and_addition_has_something_to_change(folder):
    others = {name for game in ("imperium", "uprising") for name in rules.engine(game).folders} - {folder}
    written = [
        (key, rule) for name in others for file in rule_files(name) for key, rule in file.entries.items()
    ]
    pages = [page.text for game in ("imperium", "uprising") for page in tutorial_file(game).pages]
    wording = " ".join([*(f"{rule.title}. {rule.text}" for _, rule in written), *pages])
    ids = {key for name in [*others, folder] for file in rule_files(name) for key in file.entries}

    assert [old for file in rule_files(folder) for old in file.replace if old not in wording] == []
    assert [key for file in rule_files(folder) for key in file.add if key not in ids] == []


def test_rewordings_of_one_entry_by_two_expansions_do_not_undo_each_other():
    setup = table("uprising", 6, "ix", "epic", "immortality", "go_to_11").article("setup").text
    assert "five garrison troops and, with Go to 11, no victory point" in setup
    assert "also uses 28" in table("imperium", 1, "immortality").article("hagal-deck").text
    assert not re.search(
        "2[78]|Melange", table("imperium", 1, "ix", "immortality").article("hagal-deck").text
    )


def test_six_players_are_sent_only_to_the_spaces_of_their_board():
    book = table("uprising", 6)
    sources = ["getting-troops", "getting-intrigue", "drawing-more-cards", "ways-to-trash", "spending-spice"]
    gone = mentioning(book, "Desert Tactics|Fremkit|Dutiful Service|(?<!own )Sardaukar")
    assert gone.isdisjoint(sources)
    assert "Controversial Technology, for 2 spice" in book.article("ways-to-trash").text
    assert "4 Fringe Worlds" in book.article("getting-spies").text


def test_immortalitys_research_station_recruits_nothing_and_draws_two():
    assert "Research Station" in table("uprising", 4).article("getting-troops").text
    assert "Research Station" not in table("uprising", 4, "immortality").article("getting-troops").text
    assert "2 water and draws two" in table("imperium", 4, "immortality").article("drawing-more-cards").text


def test_ix_tiles_alone_bring_their_rulings_and_leave_the_embassy():
    book = table("uprising", 4, "bloodlines", "tech", "ix_tiles")
    assert [ruling.id for ruling in book.article("tech.chaumurky").rulings] == ["chaumurky"]
    assert "Embassy" in book.article("tech").text and book.article("ix-tiles")
    assert book.article("negotiators") is None and book.article("troop-transports") is None


def test_the_rivals_optional_shipping_card_is_told_only_where_it_is_kept():
    assert "Deliver Supplies" in table("uprising", 1, "ix", "rival_shipping").article("rival-shipping").text
    assert "Deliver Supplies" not in table("uprising", 1, "ix").article("rival-shipping").text


def test_shipping_means_the_track_where_the_space_is_covered():
    assert table("uprising", 4, "ix").search("shipping").answers[0].id in ("shipping-track", "rule.shipping")
    assert table("uprising", 4).search("shipping").answers[0].id == "space.shipping"


def test_a_table_without_an_expansion_hears_nothing_of_it():
    book = table("uprising", 4, "bloodlines", "tech")
    assert mentioning(book, "dreadnought|Negotiator|specimen|Graft|12 points") == set()
    assert "High Council seat takes 1" in book.article("tech-discounts").text
    assert "gives no discount" in table("uprising", 4, *EVERYTHING).article("tech-discounts").text


@pytest.mark.slow
@pytest.mark.parametrize("game", ["imperium", "uprising"])
def test_every_component_of_the_expansions_is_found_outside_a_game(game):
    whole, title = reference.for_game(game), rules.engine(game)
    extras = ("choam", "ix_conflicts") if game == "uprising" else ()
    for players in (1, 2, 4):
        setup = title.settle(players, dict.fromkeys(["ix", "epic", "immortality", "promos", *extras], "on"))
        for component in (each for each in title.components(setup) if each.pack in EXPANSIONS):
            found = [(card.id, card.component.text) for _, card in reference.named([whole], component.name)]
            # A tile's text gains its use by a Rival in a solo game.
            assert any(id_ == component.id and component.text.startswith(text) for id_, text in found)


def test_namesakes_keep_their_own_text_and_rulings():
    whole = reference.for_game("imperium")
    old, new = whole.article("space.research-station"), whole.article("immortality/space.research-station")
    assert ("raw 3" in old.text, old.rulings) == (True, ())
    assert "raw 2" in new.text and [ruling.id for ruling in new.rulings] == ["research-station"]

    book = table("uprising", 4, *EVERYTHING)
    assert {ruling.id for ruling in book.article("card.esmar-tuek").rulings} == {"esmar-tuek-card", "unload"}
    assert [ruling.id for ruling in book.article("leader.esmar-tuek").rulings] == ["esmar"]


def test_every_covered_space_can_be_looked_up():
    for game in ("imperium", "uprising"):
        before, after = (
            {c.id for c in table(game, 4, *on).cards if c.kind == "space"} for on in [(), ("ix",)]
        )
        covered = {card.id for card in table(game, 4, "ix").cards if card.kind == "covered space"}
        assert covered == before - after and len(covered) == 4


def test_the_research_track_is_described_as_it_is_played():
    cells = Table("imperium", immortality="on").game.catalog.rules["research-track"].steps
    lines = table("imperium", 4, "immortality").article("rule.research-track").text.splitlines()[1:]
    names = {"any_influence": "influence", "draw": "a card"}
    for column, line in enumerate(lines, 1):
        rewards = [cell.reward for key, cell in cells.items() if key.startswith(str(column))]
        for reward, told in zip(rewards, line.lower().split("·"), strict=True):
            assert all(names.get(word, word) in told for effect in reward for word, _ in effect.gain), told
    assert len(lines) == 8
