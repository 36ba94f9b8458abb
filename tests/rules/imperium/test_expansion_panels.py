"""How a panel shows the questions of Rise of Ix and Immortality, and which of their picks are confirmed."""

import rules
from rules.imperium.steps import LONGEST_BUTTON
from rules.imperium.text.card_text import brief, card_summary, effects_text
from tests.rules.imperium.table import Table
from tests.rules.imperium.test_layout import confirmation, layout, texts


def both():
    return Table(ix="on", immortality="on")


def labels(player):
    return [option.label for option in layout(player).options]


def test_ending_a_turn_with_specimens_that_could_buy_is_confirmed():
    table = both().has(tleilaxu_row=["Face Dancer", "Usurp"])
    ana = table.players[0].has(hand=["Dagger"], specimens=3).reveals()

    warning = confirmation(ana, "end").warning

    assert warning == "You keep 3 specimens, enough to buy Reclaimed Forces or Face Dancer now."


def test_too_few_specimens_to_buy_are_not_warned_of():
    table = both().has(tleilaxu_row=["Face Dancer", "Usurp"])
    ana = table.players[0].has(hand=["Dagger"], specimens=1).reveals()

    assert confirmation(ana, "end") is None


def test_family_atomics_is_confirmed_and_never_the_usual_way_on():
    dear = ["Gurney Halleck", "Lady Jessica", "Worm Riders", "Opulence", "Stilgar"]
    ana = both().has(row=dear).players[0].has(hand=["Diplomacy"]).reveals()

    asked = confirmation(ana, "atomics")

    assert "Family Atomics" in labels(ana)
    assert layout(ana).usual == "end"
    assert (asked.uncovers, asked.warning) == (
        "It uncovers a new Imperium Row.",
        "You can use it only once in the game.",
    )


def test_specimens_are_given_once_in_a_reveal_turn():
    table = both().has(tech_tops=["Artillery", "Windtraps", "Flagship"])
    ana = table.players[0].has(hand=["Dagger"], specimens=2, tech=["Spy Satellites"], spice=3, negotiators=1)
    assert "1 Negotiator, 2 specimens" in layout(ana).facts[0]

    assert "2 specimens to spend" in ana.reveals().decision.prompt
    assert layout(ana).facts == ["You have 0 Solari, 3 spice, 1 water, 1 Negotiator"]


def test_leaving_the_freighter_is_confirmed_where_it_stands_beside_other_effects():
    ana = both().players[0].has(hand=["Experimentation"], freighter=2, research="1a")
    options = {each.label: each for each in layout(ana.sends("Experimentation", "Smuggling")).options}

    assert "Up to 2A" in options
    assert (
        confirmation(ana, options["Leave the Freighter"].id).warning == "You give up a move of the Freighter."
    )
    assert options["Recall from space 2"].text == (
        "+2 troops, +1 influence with any Faction; choose one: +5 Solari (others 1 each) / +2 spice"
    )


def test_beside_the_research_picture_the_conflict_is_still_told_and_the_cells_beyond_are_not():
    ana = both().players[0].has(hand=["Experimentation"], research="1a", garrison=2, tech=["Training Drones"])
    shown = layout(ana.sends("Experimentation", "Imperial Basin"))
    up = next(option for option in shown.options if option.label == "Up to 2A")

    assert up.text.startswith("+1 specimen. Next: research / ")
    assert up.beside_picture == "+1 specimen"
    assert shown.beside_picture is None
    assert any(fact.startswith("Strength (garrison)") for fact in shown.facts)


def test_a_deployment_names_each_kind_of_unit_and_fits_its_button():
    ana = both().players[0].has(hand=["Reconnaissance"], garrison=1, dreadnought_garrison=1, atomics=False)
    ana.sends("Reconnaissance", "Carthag")

    assert {"2 troops + 1 dreadnought and end (7)", "1 dreadnought and end (strength 3)"} <= set(labels(ana))
    assert "Deploy 2 and end (strength 4)" in labels(ana)
    assert max(map(len, labels(ana))) <= LONGEST_BUTTON


def test_the_conflict_in_words_tells_dreadnoughts_from_troops():
    ana, ben, _ = both().players
    ana.has(hand=["Reconnaissance"], garrison=1, dreadnought_garrison=2)
    ben.has(deployed=1, dreadnoughts=1, garrison=3)
    assert layout(ana).facts[0].endswith("garrison 1 + 2 dreadnoughts")

    facts = layout(ana.sends("Reconnaissance", "Carthag")).facts

    assert "{p1} 5 with 1 dreadnought (3) · you 0 (2 + 2 dreadnoughts)" in facts[-1]


def test_a_tile_that_needs_a_negotiator_says_so_in_its_text():
    table = both().has(tech_tops=["Restricted Ordnance", "Detonation Devices", "Flagship"])
    ana = table.players[0].has(hand=["Dagger"], spice=2, negotiators=1).sends("Dagger", "Tech Negotiation")
    said = {option.label: option.text for option in layout(ana).options}

    assert said["Restricted Ordnance (3 spice)"].startswith("You pay 2 spice and 1 Negotiator. In your")
    assert said["Detonation Devices (2 spice)"].startswith("When you win")


def test_a_lasting_plot_is_told_before_the_endgame_effect():
    ana = both().players[0].has(hand=["Dagger"], intrigue=["Tleilaxu Puppet"])
    text = texts(ana)["intrigue:tleilaxu-puppet"]

    assert text.index("+1 persuasion") < text.index("Endgame")


def test_short_card_text_stays_a_sentence():
    cards = both().game.catalog.cards
    controlled = Table("uprising", bloodlines="on").game.catalog.intrigue["controlled"]

    assert card_summary(cards["tleilaxu-master"]) == (
        "Landsraad/Trade: with the first genetic marker: you may acquire a card that costs 6 or less "
        "(to your hand with the second genetic marker). Reveal: 1 persuasion; research twice"
    )
    assert "you may choose one: discard" in brief(effects_text(controlled.plot))


def test_the_recap_counts_a_tleilaxu_card_as_bought():
    ana = both().players[0].has(hand=["Ghola", "Dagger"], deck=[])

    assert rules.engine("imperium").final_holdings(ana.view) == "Deck of 2: Ghola · 1 starting"
