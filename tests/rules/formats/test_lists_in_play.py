"""Games follow a format's lists, and what is mixed in without its box still works."""

from collections import Counter

import pytest

import render
import rules
from rules import formats, reference
from rules.core.packs import BUILT_IN
from rules.formats import Format, FormatError, read_format, write_format
from rules.imperium.lists import needs
from rules.imperium.pack.catalog import catalog_for, collection_for
from tests.rules.formats.blends import own
from tests.rules.imperium.table import Table

BORROWED = own("borrowed.md")


def boxed(game="uprising", **options):
    """The box's own lists."""
    engine, lists = rules.engine(game), {}
    known = engine.listable(BUILT_IN)
    for each in engine.components(engine.settle(4, options)):
        if each.id in known:
            lists.setdefault(each.kind, {})[each.id] = each.copies
    return lists


def read(game="uprising", options=(), banned=(), **lists):
    format = Format(name="Test", game=game, options=dict(options), banned=banned, components=lists)
    return read_format(write_format(format).encode())


def with_added(game, full_id):
    kind = rules.engine(game).listable(BUILT_IN)[full_id].kind
    others = boxed(game).get(kind) or {
        "tech": dict.fromkeys(("tech.artillery", "tech.flagship"), 1),
        "contract": {"contract.immediate": 1},
        "skill": {"skill.loyal": 4},
        "tleilaxu": {"card.ghola": 1},
    }.get(kind)
    return read(game, **{kind: {**others, full_id: 1}})


def table(*full_ids, leaders=()):
    """Uprising alone, with these mixed in."""
    lists, known = boxed(), rules.engine("uprising").listable(BUILT_IN)
    for full_id in full_ids:
        lists[known[full_id].kind][full_id] = 1
    format = read(**lists).format
    assert format.options == {}
    return Table("uprising", leaders=leaders, format=format)


@pytest.mark.parametrize(
    ("full_id", "switches"),
    [
        ("card.truthsayer", ""),
        ("card.jamis", ""),
        ("card.lisan-al-gaib", ""),
        ("intrigue.leverage", ""),
        ("leader.ilesa-ecaz", ""),
        ("card.cargo-runner", "choam"),
        ("leader.shaddam-corrino-iv", "choam"),
        ("card.freighter-fleet", "ix"),
        ("conflict.trade-monopoly", "ix"),
        ("contract.ix-dreadnought", "choam ix"),
        ("intrigue.machine-culture", "ix"),
        ("tech.windtraps", "ix"),
        ("tech.glowglobes", "bloodlines tech"),
        ("leader.kota-odax-of-ix", "bloodlines tech"),
        ("card.sardaukar-standard", "bloodlines"),
        ("skill.canny", "bloodlines"),
        ("card.planned-coupling", "immortality"),
        ("card.experimentation", "immortality"),
        ("card.usurp", "immortality"),
    ],
)
def test_a_component_brings_in_the_boards_that_it_needs(full_id, switches):
    format, notes = with_added("uprising", full_id)

    assert format.options == dict.fromkeys(switches.split(), "on")
    assert any(note.startswith("Brought in") for note in notes) == bool(switches)


def test_what_the_boxes_keep_for_uprising_is_found_from_its_words():
    for item in collection_for("imperium", BUILT_IN).values():
        is_plain = item.listable.box == "Promo" or item.listable.kind in ("conflict", "reserve")
        if "uprising" in item.piece.needs and not is_plain:
            assert needs.UPRISING_BOARD in needs.needs_of(item.listable.kind, item.piece), item.own_id


@pytest.mark.parametrize(
    ("game", "full_id", "told"),
    [
        ("imperium", "card.guild-spy", "Guild Spy needs Uprising's board"),
        ("imperium", "intrigue.devour", "Devour needs Uprising's board"),
        ("imperium", "card.cargo-runner", "Cargo Runner needs the CHOAM module: play Uprising"),
        ("uprising", "intrigue.calculated-hire", "needs the original's board, for the Mentat"),
        ("uprising", "card.imperium-the-spice-must-flow", "exactly one edition's"),
    ],
)
def test_what_no_board_of_this_edition_can_serve_is_refused(game, full_id, told):
    with pytest.raises(FormatError, match=told):
        with_added(game, full_id)


@pytest.mark.parametrize(
    ("lists", "told"),
    [
        ({"imperium": {"card.scout": 4}}, "Too few Imperium cards: it lists 4"),
        ({"intrigue": {"intrigue.ambush": 2}}, "Too few Intrigue cards"),
        ({"starter": {"card.dagger": 4}}, "Too few starting cards"),
        ({"starter": {"card.dagger": 20, "card.diplomacy": 11}}, "at most 30 cards"),
        ({"tech": {"tech.artillery": 1, "tech.flagship": 1}}, "Too few Tech tiles"),
        ({"tech": {"tech.artillery": 3}}, "only once"),
        ({"contract": {"contract.immediate": 1}}, "Too few contracts"),
        ({"reserve": {"card.prepare-the-way": 8}}, "The Spice Must Flow"),
        ({"conflict": {"conflict.propaganda": 1}}, "Too few Conflicts of level III: it has 1"),
        ({"leader": {"leader.chani": 1, "leader.muaddib": 1}}, "too few Leaders"),
        ({"banned": tuple(boxed()["leader"])[:5]}, "too few Leaders"),
    ],
)
def test_a_list_that_cannot_be_played_is_refused(lists, told):
    with pytest.raises(FormatError, match=told):
        read(**lists)


def test_a_format_for_a_small_table_says_which_tables_it_does_not_suit():
    leaders = dict.fromkeys(("leader.chani", "leader.duncan-idaho"), 1)
    format = Format(name="Duel", game="imperium", players=2, components={"leader": leaders})

    notes = read_format(write_format(format).encode()).notes

    assert [note.partition(".")[0] for note in notes] == ["Not for a table of 3", "Not for a table of 4"]


def test_a_lobby_cannot_switch_off_a_board_that_the_lists_need():
    format = with_added("uprising", "card.freighter-fleet").format

    with pytest.raises(rules.SetupError, match="Freighter Fleet needs Rise of Ix's boards: 'ix' must be on"):
        rules.new_game("uprising", 4, "seed", {"ix": "off"}, format=format)


def test_the_decks_are_those_listed():
    state = rules.new_game("uprising", 4, "seed", format=BORROWED).state

    assert (
        Counter(f"card.{key}" for key in state.row + state.imperium_deck) == BORROWED.components["imperium"]
    )
    assert Counter(state.players[0].deck)["convincing-argument"] == 3
    assert state.reserve == {
        "prepare-the-way": 4,
        "arrakis-liaison": 4,
        "the-spice-must-flow": 10,
        "foldspace": 6,
    }


def test_each_editions_namesake_keeps_its_own_text():
    catalog = catalog_for(rules.engine("uprising").settle(4, {}, format=BORROWED))
    sieges = {card.name: card.icon for card in catalog.conflicts.values() if card.location == "arrakeen"}

    assert catalog.cards["the-spice-must-flow"].factions == ()
    assert sieges["Siege of Arrakeen (Imperium)"] is None
    assert sieges["Siege of Arrakeen (Uprising)"] == "ornithopter"


def test_two_reserve_piles_of_one_cost_are_bought_apart():
    here = table("card.arrakis-liaison")
    ana = here.players[0].has(hand=["Convincing Argument", "Convincing Argument"])

    ana.reveals().buys("Arrakis Liaison").buys("Prepare the Way")

    assert (here.reserve["arrakis-liaison"], here.reserve["prepare-the-way"]) == (0, 7)


def test_a_siege_of_a_place_that_the_board_lacks_scores_but_gives_no_control():
    format = with_added("uprising", "conflict.siege-of-carthag").format
    here = Table("uprising", at="combat", format=format).has(conflict="Siege of Carthag")
    ana = here.players[0].has(deployed=2)

    assert (here.control, ana.gained["vp"]) == ({}, 1)


def test_six_players_cannot_control_their_carthag():
    catalog = catalog_for(rules.engine("uprising").settle(6, {"leaders": "dealt"}, format=BORROWED))

    assert ("carthag" in catalog.spaces, catalog.conflicts["siege-of-carthag"].location) == (True, "")


def test_jamis_infiltrates_without_rise_of_ix():
    ana, ben, _ = table("card.jamis").players
    ana.has(hand=["Diplomacy"])
    ben.has(hand=["Jamis"])
    ana.sends("Diplomacy", "Fremkit").ends_turn()

    ben.sends("Jamis", "Fremkit")

    assert len(ben.table.agents["fremkit"]) == 2


def test_grey_icons_count_without_immortality():
    ana = table("card.long-reach").players[0].has(hand=["Long Reach"], played=["Weirding Woman"])

    assert "arrakeen" in ana.sends("Long Reach", "Arrakeen").table.agents


def test_leaders_bring_their_own_pieces():
    ids = ("leader.esmar-tuek", "leader.piter-de-vries", "leader.steersman-yrkoon")
    here = table(*ids, leaders=("Esmar Tuek", "Piter de Vries", "Steersman Y'rkoon"))
    _, piter, steersman = here.state.players

    assert "tueks-sietch" in here.bonus_spice
    assert (len(piter.twisted), len(steersman.navigation)) == (12, 4)
    assert render.draw(here.game.view(None)).png


@pytest.mark.parametrize(("leaders", "left"), [(("Ilesa Ecaz",), 6), ((), None)])
def test_foldspace_is_there_only_for_ilesa(leaders, left):
    assert table("leader.ilesa-ecaz", leaders=leaders).reserve.get("foldspace") == left


def test_a_banned_leader_is_never_offered_but_still_commands_or_is_a_rival():
    banned = Format(name="", game="uprising", banned=("leader.muaddib", "leader.staban-tuek"))
    four = rules.new_game("uprising", 4, "seed", {"leaders": "picked"}, format=banned)
    six = rules.new_game("uprising", 6, "seed", format=banned)
    solo = rules.new_game("imperium", 1, "seed", format=own("workshop.toml"))

    assert {"leader:muaddib", "leader:staban-tuek"}.isdisjoint(four.decisions()[0].ids)
    assert len(four.decisions()[0].ids) == 6
    assert six.state.players[0].leader == "muaddib"
    assert solo.state.players[2].leader == "glossu-rabban"


def test_a_commanders_deck_is_whole_whatever_the_starting_deck():
    format = read(starter={"card.dagger": 5}).format
    players = rules.new_game("uprising", 6, "seed", {"leaders": "picked"}, format=format).state.players

    assert (len(players[0].deck), players[1].deck) == (10, ["dagger"] * 5)


@pytest.mark.parametrize("listed", [{}, {"card.control-the-spice": 1, "card.dune-the-desert-planet": 1}])
def test_epic_mode_swaps_its_card_in_only_once(listed):
    format = read("imperium", starter={**boxed("imperium")["starter"], **listed}).format
    options = {"ix": "on", "epic": "on", "leaders": "picked"}
    deck = Counter(rules.new_game("imperium", 4, "seed", options, format=format).state.players[0].deck)

    assert (deck.total(), deck["control-the-spice"], deck["dune-the-desert-planet"]) == (10, 1, 1)


def test_epic_mode_needs_a_fifth_great_conflict():
    with pytest.raises(rules.SetupError, match="level III: it has 4, and Epic Game Mode needs 5"):
        rules.new_game("uprising", 4, "seed", {"ix": "on", "epic": "on"}, format=BORROWED)


def test_the_whole_set_of_ix_contracts_is_used_as_the_box_says():
    format = read(contract=boxed(choam="on", ix="on")["contract"]).format
    without, with_ix = (rules.new_game("uprising", 4, "s", {"ix": ix}, format=format) for ix in ("off", "on"))

    assert format.options == {"choam": "on"}
    assert formats.differences(without.setup)[-1] == "Contracts: 30 (10 not used in this game)"
    assert len(without.catalog.copies("contract")) == 20
    assert [len(player.dealt_contracts) for player in with_ix.state.players] == [2] * 4


def test_a_few_ix_contracts_go_into_the_pile():
    state = rules.new_game(
        "uprising", 4, "s", format=with_added("uprising", "contract.ix-dreadnought").format
    ).state

    assert sorted(state.contracts) == ["immediate", "ix-dreadnought"]


def test_an_owners_correction_reaches_a_card_that_the_other_edition_borrows():
    path = "uprising/cards.toml"
    packs = rules.Packs(owned=((path, BUILT_IN.text(path).replace('"Overthrow"', '"Toppling"')),))

    game = rules.new_game("imperium", 3, "seed", packs=packs, format=own("workshop.toml"))

    assert game.catalog.cards["overthrow"].name == "Toppling"


def test_look_ups_have_the_formats_cards_and_no_others():
    book = reference.for_table(rules.engine("uprising").settle(4, {}, format=BORROWED))
    cards = {card.title: card for card in book.cards}

    assert "Jamis" in cards and "Steersman" not in cards
    assert cards["Kwisatz Haderach"].rulings and cards["Piter De Vries"].rulings


def test_look_ups_in_the_original_have_the_uprising_cards_that_it_borrows():
    book = reference.for_table(formats.usual_setup(own("workshop.toml")))

    assert next(card for card in book.cards if card.title == "Corrinth City").rulings
