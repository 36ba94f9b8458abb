import pytest

import render
import rules
from render import Name
from render.imperium.players.overview import holdings
from render.imperium.scene import Scene
from render.kit import proofread
from tests.render.imperium.positions import game_at

NAMES = [Name(name) for name in ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")]


def drawn(view, names=NAMES):
    with proofread() as proof:
        picture = render.draw(view, "players", names)
    assert proof.faults == []
    return picture, proof


def ana_with_a_small_deck():
    game = game_at("uprising", 1)
    ana = game.state.players[0]
    ana.hand, ana.deck, ana.discard = ["dagger", "diplomacy"], ["signet-ring", "dagger"], ["seek-allies"]
    ana.influence.update(emperor=1, guild=4, bene_gesserit=0, fremen=2)
    ana.alliances, ana.garrison, ana.hooks = ("guild",), 7, True
    return game


def test_influence_garrison_hooks_and_the_deck_are_in_the_picture_its_alt_text_and_the_status():
    view = ana_with_a_small_deck().view(None)
    picture, proof = drawn(view)
    status = next(part.lines for part in rules.engine("uprising").status(view) if "{p0}" in part.title)

    assert (
        "INFLUENCE|Emperor 1|Spacing Guild 4 (Alliance)|Bene Gesserit 0|Fremen 2|"
        "FORCES|Garrison 7|Maker Hooks|"
        "DISCARDS|Seek Allies|HAND AND DECK|Dagger ×2|Diplomacy|Signet Ring|"
    ) in "|".join(proof.texts)
    assert proof.texts.count("Maker Hooks") == 1
    assert "influence 1/4A/0/2, garrison 7, Maker Hooks" in picture.alt
    assert "5 cards (Dagger ×2, Diplomacy, Seek Allies, Signet Ring)" in picture.alt
    assert "Hand and deck, in no order: Dagger ×2, Diplomacy, Signet Ring" in status
    for words in ("Spacing Guild 4 (Alliance)", "Garrison: 7 troops", "Maker Hooks"):
        assert words in " ".join(status)


def test_nothing_tells_which_cards_are_in_the_hand_whoever_looks():
    game, other = ana_with_a_small_deck(), ana_with_a_small_deck()
    ana = other.state.players[0]
    ana.hand, ana.deck, ana.known_top = ana.deck, ana.hand, 1
    views = [game.view(None), other.view(None), other.view(0), other.view(1)]

    assert len({drawn(view)[0] for view in views}) == 1
    assert len({tuple(rules.engine("uprising").status(view)) for view in views}) == 1


def test_a_reshuffle_is_not_highlighted_but_a_new_card_is():
    game = ana_with_a_small_deck()
    before, ana = game.view(None), game.state.players[0]
    ana.deck, ana.discard = [*ana.deck, "seek-allies", "prepare-the-way"], []
    scene = Scene(game.view(None), NAMES, before)
    chips = dict(holdings(scene, scene.state.players[0]))["Hand and deck"]

    assert [chip.text for chip in chips if chip.changed] == ["Prepare the Way"]


@pytest.mark.parametrize("setup", ["uprising-modules", "six", "original-solo"])
def test_the_alt_text_of_a_full_table_leaves_nobody_out(setup):
    game = game_at(setup, 99)
    for player in game.state.players:
        player.hooks, player.garrison, player.sardaukar_garrison = not player.commander, 12, 2
    alt = drawn(game.view(None), [Name(letter * 32) for letter in "ABCDEF"])[0].alt

    assert alt.count(" VP, influence ") == len(game.state.players)
    assert alt.endswith(("/status lists every card.", "A is an Alliance."))
