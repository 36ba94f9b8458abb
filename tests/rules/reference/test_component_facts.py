"""What a look-up says of a component besides its printed text."""

import re

import pytest

import rules
from rules import reference
from rules.reference.repeats import ruling_under


def card(game, key, players=4, **options):
    return reference.for_table(rules.engine(game).settle(players, options)).article(key)


def spaces_that_say(game, words):
    cards = reference.for_table(rules.engine(game).settle(4, {})).cards
    return {each.title for each in cards if each.kind == "space" and words in each.text}


def test_every_space_says_whether_troops_deploy_from_it():
    combat, peaceful = (spaces_that_say("uprising", f"• {start} Combat space") for start in ("A", "Not a"))

    assert combat == {
        *("Heighliner", "Desert Tactics", "Fremkit", "Sietch Tabr", "Research Station", "Spice Refinery"),
        *("Arrakeen", "Deep Desert", "Hagga Basin", "Imperial Basin"),
    }
    assert peaceful == spaces_that_say("uprising", "") - combat


def test_the_shield_wall_protects_three_spaces_and_only_in_uprising():
    assert spaces_that_say("uprising", "Behind the") == {"Arrakeen", "Spice Refinery", "Imperial Basin"}
    assert "Not behind the Shield Wall" in card("uprising", "space.hagga-basin").text
    assert spaces_that_say("imperium", "Shield Wall") == spaces_that_say("imperium", "post") == set()


@pytest.mark.parametrize(
    ("game", "key", "fact"),
    [
        ("imperium", "space.the-great-flat", "A Maker space"),
        ("imperium", "space.wealth", "Agent icon: Emperor. A Faction space."),
        ("uprising", "space.shipping", "Agent icon: Spice Trade. Not a Faction space."),
        ("uprising", "space.sardaukar", "one observation post, shared with Dutiful Service"),
        ("uprising", "space.research-station", "2 observation posts"),
        ("uprising", "card.convincing-argument", "no Faction, has no Agent icon and cannot be bought"),
        ("uprising", "card.covert-operation", "place a spy (twice)."),
        ("conquest", "polar-sink", "no stronghold. Spice never blows here"),
        ("clone-wars", "alderaan", "Not a starting planet."),
    ],
)
def test_plain_facts(game, key, fact):
    assert fact in card(game, key).text


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_cost_is_given_once_with_its_currency_and_purpose(game):
    for each in reference.for_game(game).cards:
        costs = re.findall(r"\bCost\b[^.]*", each.text)

        assert len(costs) == 1 if each.component.cost is not None else len(costs) <= 1, each.text
        assert all(re.search(r"\d [A-Za-z]", c) and re.search(r" (to|for) ", c) for c in costs), each.text


def test_a_ruling_under_its_card_does_not_restate_it():
    lasgun = card("conquest", "lasgun")
    (ruling,) = lasgun.rulings

    assert "whatever the defence" in lasgun.text
    assert "whatever the defence" in ruling.text
    assert ruling_under(lasgun, ruling).startswith("Unlike in the classic game, it does not explode")


@pytest.mark.parametrize(
    ("name", "start"), [("Calculated Hire", "Pay 1 spice"), ("Staged Incident", "In Combat, lose three")]
)
def test_a_ruling_keeps_a_sentence_that_the_next_refers_to(name, start):
    card = next(card for card in reference.for_game("imperium").cards if card.title == name)

    assert ruling_under(card, reference.shown_rulings(card)[0]).startswith(start)
