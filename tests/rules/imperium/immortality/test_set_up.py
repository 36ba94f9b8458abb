"""Immortality's set-up, Experimentation, the Research Station, Family Atomics and Go to 11."""

import pytest

import rules
from tests.rules.imperium.cases import TEN_PERSUASION, net
from tests.rules.imperium.immortality.tables import ON, both_editions, start
from tests.rules.imperium.six_player.teams import six
from tests.rules.imperium.table import Table

GAMES = ["imperium", "uprising"]


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_has_the_board_the_row_and_each_players_pieces(game):
    table = Table(game, 4, immortality="on")

    assert (len(table.tleilaxu_row), len(table.tleilaxu_deck), table.tleilaxu_spice) == (2, 16, 2)
    for player in table.players:
        cards = player.view.hand_and_deck(player.seat)
        assert (len(cards), cards.count("experimentation"), "dune-the-desert-planet" in cards) == (
            10,
            2,
            False,
        )
        assert (player.research, player.tleilaxu, player.specimens, player.atomics) == ("start", 0, 0, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_without_it_has_none_of_its_pieces(game):
    table = Table(game)
    ana = table.players[0]

    assert (table.tleilaxu_row, ana.atomics, ana.deck.count("dune-the-desert-planet")) == ((), False, 2)
    assert list(ana.decision.ids) == ["reveal"]


@both_editions
def test_experimentation_researches_at_a_spice_trade_space(edition):
    space, gives = edition.plain["trade"]
    ana = edition.table().players[0].has(hand=["Experimentation"]).sends("Experimentation")

    assert {ana.table.game.catalog.spaces[key].icon for key in ana.offered("space")} == {"trade"}
    assert (ana.picks(space).research, ana.gained) == ("1a", net(gives, "+1 specimens"))


@both_editions
def test_experimentation_reveals_a_persuasion_and_a_specimen(edition):
    ana = edition.table().players[0].has(hand=["Experimentation"])
    assert ana.reveals().gained == net("+1 persuasion, +1 specimens")


@both_editions
def test_research_station_draws_two_and_researches_and_is_a_combat_space(edition):
    ana = edition.table().players[0].has(hand=["Reconnaissance"], water=2)

    ana.sends("Reconnaissance", "Research Station")

    assert (ana.gained, ana.research, ana.may_deploy) == (net("-2 water, +2 cards, +1 specimens"), "1a", 2)


@both_editions
def test_research_station_still_costs_two_water(edition):
    ana = edition.table().players[0].has(hand=["Reconnaissance"], water=1)
    assert "research-station" not in ana.sends("Reconnaissance").offered("space")


def test_research_station_keeps_its_contracts_and_its_two_posts():
    table, ana, *_ = start(options=["choam"], hand=["Reconnaissance"], water=2)
    catalog = table.game.catalog
    ana.has(
        contracts=[next(key for key, each in catalog.contracts.items() if each.space == "research-station")]
    )

    ana.sends("Reconnaissance", "Research Station").resolves()

    assert len(ana.completed) == 1
    assert sum("research-station" in post.spaces for post in catalog.posts.values()) == 2


def test_the_six_player_board_has_the_overlay_too():
    _, _, ben, *_ = six(active=1, **ON)
    ben.has(hand=["Reconnaissance"], water=2).sends("Reconnaissance", "Research Station")
    assert ben.gained == net("-2 water, +2 cards, +1 specimens")


def test_research_stations_trash_may_come_before_a_draw_that_reshuffles():
    _, ana, *_ = start(
        hand=["Reconnaissance"], water=2, research="2a", deck=[], discard=["Dagger", "Diplomacy"]
    )

    ana.sends("Reconnaissance", "Research Station").uses("Research Station", "research").picks("cell:3b")

    assert ana.trashes("Dagger", "discard").names("hand") == ["Diplomacy"]


@both_editions
def test_family_atomics_replace_the_imperium_row_and_nothing_else(edition):
    table = edition.table().has(row=["Replacement Eyes"])
    ana = table.players[0].has(hand=["Dagger"])
    old, coming = list(table.row), table.imperium_deck[-5:]
    others = table.tleilaxu_row, dict(table.reserve)

    ana.picks("atomics")

    assert (sorted(table.row), table.removed) == (sorted(coming), tuple(f"card.{key}" for key in old))
    assert (table.tleilaxu_row, table.reserve) == others
    assert (ana.gained, ana.offered("agent")) == ({}, ["dagger"]), "it is no turn, and it trashes nothing"
    ana.is_refused("atomics", "already used")


def test_family_atomics_may_come_between_two_purchases():
    table, ana, *_ = start(hand=TEN_PERSUASION)
    table.has(row=["Blank Slate"], imperium_top=["Long Reach", "Occupation"])

    assert "atomics" in ana.reveals().buys("Blank Slate").options
    assert ana.picks("atomics").buys("Occupation").persuasion == 1


def test_family_atomics_are_among_the_answers_only_where_a_new_row_could_be_used():
    _, ana, *_ = start(hand=["Dagger"])
    _, master, *_ = start(hand=["Tleilaxu Master"], research="4a")
    _, usurper, *_ = start(hand=["Usurp"])

    assert "atomics" in ana.decision.rare
    assert "atomics" in ana.reveals().decision.rare
    assert "atomics" in master.sends("Tleilaxu Master", "Assembly Hall").options
    assert "atomics" in usurper.options


def test_family_atomics_are_final_and_warned_of():
    _, ana, *_ = start()
    assert ana.option("atomics").final
    assert "only once" in ana.option("atomics").warning


def test_family_atomics_cannot_be_used_in_combat():
    _, ana, *_ = start(at="combat", deployed=1, intrigue=["Vicious Talents"])
    ana.is_refused("atomics", "only in your own turn", "family-atomics")


def test_family_atomics_deal_a_short_row_from_a_short_deck():
    table, ana, *_ = start()
    deck = table.state.imperium_deck
    table.has(removed=tuple(f"card.{key}" for key in deck[2:]), imperium_deck=deck[:2])
    assert len(ana.picks("atomics").table.row) == 2


def test_family_atomics_spare_a_card_that_is_set_aside():
    table, ana, *_ = start(intrigue=["Manipulate"], hand=TEN_PERSUASION)
    table.has(row=["Long Reach"])

    ana.plays("Manipulate").picks("Long Reach").picks("atomics").reveals()

    assert ana.buys("Long Reach").names("discard") == ["Long Reach"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("players", "switch", "starts_with", "ends_at"),
    [
        (1, "on", 0, 11),
        (2, "on", 0, 11),
        (3, "on", 0, 11),
        (4, "on", 0, 10),
        (3, "off", 0, 10),
        (4, "off", 1, 10),
    ],
)
def test_go_to_11_needs_one_more_point(game, players, switch, starts_with, ends_at):
    def ends_with(vp):
        table = Table(game, players, at="recall", immortality="on", go_to_11=switch)
        table.players[0].has(vp=vp)
        return table.phase != "turns"

    assert Table(game, players, immortality="on", go_to_11=switch).players[0].vp == starts_with
    assert (ends_with(ends_at - 1), ends_with(ends_at)) == (False, True)


def test_an_empty_conflict_deck_still_ends_a_game_to_11():
    table, *_ = start(options=["go_to_11"], at="recall")
    assert table.has(last_round=True).phase == "over"


@pytest.mark.parametrize("game", GAMES)
def test_go_to_11_needs_immortality(game):
    with pytest.raises(rules.SetupError, match="Immortality"):
        rules.engine(game).settle(3, {"go_to_11": "on"})
