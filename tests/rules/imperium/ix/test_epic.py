import pytest

import rules
from tests.rules.imperium.ix.tables import seated

CARD = "Control the Spice"


def epic(game="imperium", players=4, **options):
    return rules.new_game(game, players, "epic", {"ix": "on", "epic": "on", "leaders": "picked", **options})


@pytest.mark.parametrize(("game", "players"), [("imperium", 4), ("uprising", 4), ("uprising", 6)])
def test_the_deck_is_five_of_level_two_on_five_of_level_three(game, players):
    played = epic(game, players)
    deck = played.state.conflict_deck

    assert [played.catalog.conflicts[key].level for key in deck] == [3] * 5 + [2] * 5
    assert "economic-supremacy" in deck
    assert ("trade-monopoly" in played.catalog.conflicts) == (game == "imperium")


def test_control_the_spice_replaces_one_dune_and_five_troops_are_in_the_garrison():
    for p in epic().state.players:
        assert (len(p.deck), p.deck.count("control-the-spice"), p.deck.count("dune-the-desert-planet")) == (
            10,
            1,
            1,
        )
        assert (p.garrison, p.supply, p.vp) == (5, 7, 1)


def test_with_immortality_control_the_spice_starts_in_the_discard_pile():
    for p in epic(immortality="on").state.players:
        assert (len(p.deck), p.discard) == (10, ["control-the-spice"])


def test_all_six_draw_an_intrigue_card_and_commanders_keep_their_decks():
    _, *players = seated(6, "uprising", epic="on", active=1)

    assert [len(p.intrigue) for p in players] == [1] * 6
    assert [("control-the-spice" in p.deck, p.garrison) for p in players] == [
        (False, 0),
        (True, 5),
        (True, 5),
    ] * 2


@pytest.mark.parametrize(("epic", "vp", "ends"), [("on", 11, False), ("on", 12, True), ("off", 10, True)])
def test_the_game_ends_at_twelve(epic, vp, ends):
    table, ana, _, _ = seated(at="recall", epic=epic)

    ana.has(vp=vp)

    assert (table.phase != "turns") == ends


def test_control_the_spice_pays_a_spice_to_trash_and_recruit():
    _, ana, _, _ = seated(epic="on")
    ana.has(hand=[CARD], discard=["Dagger"]).sends(CARD, "Imperial Basin")

    ana.uses(CARD).trashes("Dagger", "discard")

    assert (ana.gained, ana.names("trashed")) == ({"garrison": 1}, ["Dagger"])


def test_control_the_spice_reveals_for_persuasion_and_spice():
    _, ana, _, _ = seated(epic="on")

    assert ana.has(hand=[CARD]).reveals().gained == {"persuasion": 1, "spice": 1}
