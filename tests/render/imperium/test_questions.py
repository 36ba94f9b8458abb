"""The pictures that are made for a question."""

from collections import Counter
from random import Random

import pytest

import render
import rules
from render.imperium.questions.sheet import TALLEST
from render.imperium.questions.visits import visit
from render.imperium.scene import Scene
from render.painter import Asked, Name
from rules import computer
from rules.imperium.effects import gaining
from tests.conformance.pictures import check_question_picture
from tests.render.imperium.positions import SETUPS, game_at, opened
from tests.rules.imperium.table import NAMES, Table

PEOPLE = [Name(name) for name in NAMES]
LONG_NAMES = [Name(f"Wolfgang Wilhelm von Württemberg {seat}") for seat in range(6)]


def asked_of(decision):
    return Asked(decision.kind, tuple(decision.ids))


def subject(player):
    return render.question_subject(player.view, asked_of(player.decision))


def drawn(view, asked, names=PEOPLE):
    """The picture and its lines of text. Only a player's name may be cut short."""
    picture, proof = check_question_picture(view, asked, names)
    players = Scene(view, names, None).names
    assert [cut for cut in proof.shortened if not any(name.startswith(cut[:-1]) for name in players)] == []
    return picture, proof.texts


def shown(player):
    return drawn(player.view, asked_of(player.decision))


def visit_of(player, key):
    view = player.view
    return visit(Scene(view, PEOPLE, None), view.state.players[player.seat], key)


def questions(game, level, seed):
    rng = Random(seed)
    while game.waiting():
        decision = game.decision(game.waiting()[0])
        yield decision
        game.apply(decision.seat, computer.pick(game, decision.seat, level, rng))


def test_the_spaces_in_reach_have_tiles_and_the_others_say_what_is_in_the_way():
    ana = Table("uprising").players[0].has(hand=["Diplomacy"], spice=1, water=0, emperor=1).sends("Diplomacy")

    picture, texts = shown(ana)

    assert {"Dutiful Service", "Espionage", "Fremkit", "1›2", "0›1", "Heighliner 5"} <= set(texts)
    assert not {"Heighliner", "Arrakeen"} & set(texts)
    assert "Espionage: costs 1 spice; draw 1 card, place a spy" in picture.alt
    assert "Heighliner (too dear)" in picture.alt


@pytest.mark.parametrize(("count", "is_abridged"), [(4, False), (14, True)])
def test_a_picture_says_when_it_has_room_only_for_names(count, is_abridged):
    table = Table()
    ana = table.players[0].has(hand=["Diplomacy"]).sends("Diplomacy")
    asked = Asked("space", tuple(f"space:{key}" for key in table.game.catalog.spaces)[:count])

    assert render.draw_question(ana.view, asked, PEOPLE).is_abridged == is_abridged


def test_ariana_is_shown_one_spice_less():
    table = Table("imperium", leaders=["Countess Ariana Thorvald"])
    table.state.bonus_spice["imperial-basin"] = 2
    ariana = table.players[0].has(hand=["Dune, the Desert Planet"], water=2).sends("Dune, the Desert Planet")

    assert visit_of(ariana, "the-great-flat").effects == (gaining(spice=2),)
    basin = visit_of(ariana, "imperial-basin")
    assert (basin.effects, basin.bonus_spice) == ((gaining(spice=1),), 1)


@pytest.mark.parametrize("leader", ["Countess Ariana Thorvald", "Paul Atreides"])
@pytest.mark.parametrize("bonus", [0, 1, 3])
def test_the_spice_shown_is_the_spice_gained(leader, bonus):
    table = Table("imperium", leaders=[leader])
    table.state.bonus_spice["hagga-basin"] = bonus
    ana = table.players[0].has(hand=["Dune, the Desert Planet"], water=1, spice=0)
    seen = visit_of(ana.sends("Dune, the Desert Planet"), "hagga-basin")

    table.game.apply(ana.seat, "space:hagga-basin")

    base = sum(dict(effect.gain)["spice"] for effect in seen.effects)
    assert base + seen.bonus_spice == table.state.players[ana.seat].spice > 0


def test_no_more_cards_are_shown_than_are_left_to_draw():
    table = Table("imperium")
    ana = table.players[0].has(hand=["Reconnaissance"], water=2).sends("Reconnaissance")
    held = table.state.players[ana.seat]
    held.deck, held.discard = ["dagger"], []

    assert visit_of(ana, "research-station").effects == (gaining(draw=1),)


def test_maker_hooks_are_not_shown_to_a_player_who_has_them():
    table = Table("uprising")
    ana = table.players[0].has(hand=["Reconnaissance"], fremen=2).sends("Reconnaissance")
    table.state.players[ana.seat].hooks = True

    (choice,) = visit_of(ana, "sietch-tabr").effects
    assert choice.choose[0] == gaining(troops=1, water=1)


def test_leto_is_shown_his_own_prices():
    leto = Table("imperium", leaders=["Duke Leto Atreides"]).players[0].has(hand=["Dagger"], solari=7)

    assert visit_of(leto.sends("Dagger"), "swordmaster").price == (("solari", 7),)


def test_sandworms_are_not_shown_without_maker_hooks_nor_a_contract_without_choam():
    ana = Table("uprising").players[0].has(hand=["Dune, the Desert Planet"], water=3)
    ana.sends("Dune, the Desert Planet")

    assert visit_of(ana, "deep-desert").effects == (gaining(spice=4),)
    assert visit_of(ana, "accept-contract").effects == (gaining(solari=2, draw=1),)


def test_no_more_troops_are_shown_than_the_supply_holds():
    ana = Table("imperium").players[0].has(hand=["Dagger"], solari=4, garrison=11).sends("Dagger")

    assert visit_of(ana, "rally-troops").effects == (gaining(troops=1),)


@pytest.mark.parametrize("setup", ["original", "uprising-modules", "six"])
def test_any_number_of_spaces_reads(setup):
    game = game_at(setup, 2)
    decision = next(each for each in questions(game, "random", setup) if each.kind == "space")
    ids = [f"space:{key}" for key in game.catalog.spaces]
    for count in (1, 10, 11, len(ids)):
        _, texts = drawn(game.view(decision.seat), Asked("space", tuple(ids[-count:])))
        assert {game.catalog.spaces[option[6:]].name for option in ids[-count:]} <= set(texts)


def test_deploying_shows_the_rewards_and_compares_the_players():
    table = Table("uprising").has(conflict="Trade Dispute")
    ana, ben, cy = table.players
    ana.has(hand=["Reconnaissance"], garrison=2)
    ben.has(deployed=3, garrison=5)
    cy.has(deployed=1, garrison=0)
    assert subject(ana) == ""

    picture, texts = shown(ana.sends("Reconnaissance", "Spice Refinery"))

    assert picture.filename == "conflict.png"
    assert texts.index("Ben") < texts.index("Cy") < texts.index("You")
    ben_row = texts[texts.index("Ben") : texts.index("Cy")]
    assert [text for text in ben_row if text[0].isdigit()] == ["6", "1st", "3", "5", "2", "0"]
    assert "Trade Dispute. Ben: strength 6, 3 units, garrison 5, 2 Agents left, 0 Intrigue." in picture.alt


def test_a_combat_question_has_a_picture_only_with_a_card_to_play():
    view = game_at("uprising", 2).view(0)

    assert render.question_subject(view, Asked("combat", ("pass",))) == ""
    assert render.question_subject(view, Asked("combat", ("pass", "intrigue:impress"))) == "conflict"


@pytest.mark.parametrize("setup", ["original", "uprising-modules", "six"])
def test_every_conflict_reads_with_every_kind_of_unit_in_it(setup):
    game = game_at(setup, 2)
    for player in game.state.players:
        if not player.commander:
            player.troops, player.sardaukar, player.sandworms, player.fighters = 10, 2, 2, 1
            player.garrison, player.hooks = 12, True
    for key in game.catalog.conflicts:
        game.state.conflict = key
        _, texts = drawn(game.view(0), Asked("defend", ("accept", "skip")), LONG_NAMES)
        assert game.catalog.conflicts[key].name.split(" (")[0] in texts


@pytest.mark.parametrize("title", ["imperium", "uprising"])
def test_every_leader_on_offer_is_named_in_full(title):
    game = rules.new_game(title, 4, "1", {"leaders": "picked", "bloodlines": "on", "tech": "on"})
    decision = game.decision(game.waiting()[0])
    for ids in (decision.ids, decision.ids[:10], decision.ids[-5:]):
        picture, texts = drawn(game.view(decision.seat), Asked(decision.kind, tuple(ids)))
        for option in ids:
            name = game.catalog.leaders[option.removeprefix("leader:")].name
            assert name in " ".join(texts)
            assert name in picture.alt


def test_a_question_that_words_serve_has_no_picture():
    ana = Table("uprising").players[0].has(hand=["Diplomacy"]).reveals()

    assert subject(ana) == ""
    with pytest.raises(ValueError, match="no picture"):
        render.draw_question(ana.view, asked_of(ana.decision), PEOPLE)


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS)
def test_every_question_picture_of_a_game_reads(setup):
    title, players, options = SETUPS[setup]
    game, seen = rules.new_game(title, players, "questions", dict(options)), Counter()
    for decision in questions(game, "normal", setup):
        view, asked = game.view(decision.seat), asked_of(decision)
        if name := render.question_subject(view, asked):
            picture, _ = drawn(view, asked, LONG_NAMES)
            assert opened(picture).height <= TALLEST
            seen[name] += 1
    assert seen["spaces"] > 10
    assert seen["conflict"] > 3


@pytest.mark.slow
def test_a_turn_has_fewer_than_two_question_pictures_on_average():
    game, pictures = rules.new_game("uprising", 4, "1", {"choam": "on", "bloodlines": "on"}), 0
    for decision in questions(game, "normal", "1"):
        pictures += bool(render.question_subject(game.view(decision.seat), asked_of(decision)))
    assert 0.5 < pictures / game.turn < 2
