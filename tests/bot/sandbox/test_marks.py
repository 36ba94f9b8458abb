"""Which cards of a sandbox are called made up, in its words and its pictures."""

import io
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image

import render
import rules
from bot.panels.sandbox.marks import MadeUpCards
from bot.store import history
from bot.tables.sandbox import stepping
from render.sandbox import FRAME, marked
from rules import computer
from rules.core.sandbox import Sandbox
from rules.imperium.sandbox import HAND, IN_PLAY, ROW
from tests.rules.imperium.table import Table


def tried(game, *picks):
    """In a sandbox whose decks lie as the test has put them."""
    sandbox = Sandbox(rules.engine(game.setup.game).sandbox_rules, game, 0)
    for pick in picks:
        sandbox.pick(pick)
        sandbox.run_on()
    return sandbox


def marks_of(sandbox):
    game = sandbox.game
    seat_view = SimpleNamespace(engine=rules.engine(game.setup.game), game=game, view=game.view(sandbox.seat))
    return MadeUpCards(SimpleNamespace(seat_view=seat_view, seat=sandbox.seat, last=sandbox))


def labels(sandbox):
    layout = marks_of(sandbox).in_layout(sandbox.game.layout(sandbox.game.decision(0)))
    return {option.id: option.label for option in layout.options}


def after_drawing(card, hand):
    table = Table("uprising")
    table.players[0].has(hand=hand, deck=[card], garrison=0)
    table.begins()
    sandbox = tried(table.game, "agent:diplomacy", "space:fremkit")
    while "reveal" not in (ids := sandbox.game.decision(0).ids):
        sandbox.pick(ids[0])
        sandbox.run_on()
    return sandbox


def test_a_drawn_card_is_marked_though_its_real_copy_is_in_play():
    sandbox = after_drawing("Diplomacy", ["Diplomacy", "Dagger"])

    shown = labels(sandbox)
    assert sandbox.made_up == {HAND: ["Diplomacy"]}
    assert (shown["agent:diplomacy"], shown["agent:dagger"]) == ("Diplomacy [made up]", "Dagger")


def test_a_real_copy_in_hand_is_played_first_but_a_reveal_needs_both():
    sandbox = after_drawing("Dagger", ["Diplomacy", "Dagger"])

    shown = labels(sandbox)
    assert (shown["agent:dagger"], shown["reveal"]) == ("Dagger", "Reveal [made up]")
    assert marks_of(sandbox).stamps() == {(HAND, "Dagger"): "1 of 2 made up"}


def test_a_reveal_that_counts_a_made_up_card_is_marked():
    sandbox = after_drawing("Convincing Argument", ["Diplomacy", "Dagger"])

    sandbox.pick("reveal")

    assert [is_made_up for event, is_made_up in sandbox.events if "{p0} reveals" in event.text] == [True]
    assert sandbox.made_up == {IN_PLAY: ["Convincing Argument"]}


def test_a_refill_with_the_name_of_the_card_that_was_bought_is_made_up():
    table = Table("uprising")
    table.players[0].has(hand=["Convincing Argument"] * 2)
    table.begins()
    state = table.state
    state.row[0] = state.imperium_deck[-1] = "maker-keeper"

    sandbox = tried(table.game, "reveal", "buy:maker-keeper")

    assert sandbox.made_up[ROW] == ["Maker Keeper"]
    assert labels(sandbox)["buy:maker-keeper"].endswith("[made up]")


def test_all_of_a_new_hand_is_made_up_and_so_is_the_conflicts_result():
    table = Table("uprising")
    ana, *others = table.players
    ana.has(hand=["Dagger"], deck=["Dagger"], deployed=1)
    for place, other in enumerate(others, 1):
        other.has(reveal_order=place)
    table.begins()

    sandbox = tried(table.game, "reveal", "end")

    assert sandbox.made_up[HAND] == ["Dagger"] * 2
    assert [is_made_up for event, is_made_up in sandbox.events if "wins the Conflict" in event.text] == [True]


def test_a_plan_that_the_opponent_has_committed_is_a_computers_and_the_view_is_kept(monkeypatch):
    game, rng = rules.new_game("conquest", 4, "plans"), Random(1)

    def awaits_second_plan():
        battle = game.state.battle
        return battle and not battle.asked and sum(each.committed for each in battle.fighters) == 1

    while not awaits_second_plan():
        seat = game.waiting()[0]
        game.apply(seat, computer.pick(game, seat, "normal", rng))
    (seat,) = game.waiting()
    rival = game.state.battle.rival(seat)
    monkeypatch.setattr(
        stepping,
        "_computers_pick",
        lambda game, decision: decision.ids[-1 if decision.ids[0].startswith("dial") else 0],
    )

    for deal in range(4):
        dealt = history.unpack(stepping.opening(game.view(seat), deal).position)
        assert dealt.state.battle.plan(rival.seat).dial == rival.forces
        assert dealt.view(seat) == game.view(seat)


@pytest.mark.parametrize("title", ["uprising", "conquest", "clone-wars"])
def test_each_card_in_the_picture_of_a_hand_can_be_stamped(title):
    game, rng = rules.new_game(title, 3, "stamps"), Random(1)
    while game.view(0).round < 2:
        seat = game.waiting()[0]
        game.apply(seat, rng.choice(game.decision(seat).ids))
    in_sight = rules.engine(title).sandbox_rules.dealt_cards(game, 0)
    in_sight = {(place, name) for place, names in in_sight.items() for name in names}
    picture = render.draw(game.view(0), "hand")
    first, *rest = (card for card in picture.cards if card.place)
    assert {(card.place, card.name) for card in (first, *rest)} <= in_sight

    stamped = marked(picture, {(first.place, first.name): "made up"})

    image = Image.open(io.BytesIO(stamped.png)).convert("RGB")
    width = Image.open(io.BytesIO(picture.png)).width
    for name, (x, y, _, height) in (card[1:] for card in (first, *rest)):
        on_border = (x + width // 60 + 3, y + width // 12 + height // 2)
        assert (image.getpixel(on_border) == FRAME) == (name == first.name)
    assert f"{first.name}: made up." in stamped.alt
