"""Which lone options a press takes, and what it tells the player first."""

from rules.core import presses
from tests.rules.imperium.table import Table


def press(table, player, option_id):
    """Returns the picks made."""
    game, made = table.begins().game, []
    for pick in presses.picks(game, player.seat, option_id):
        game.apply(player.seat, pick)
        made.append(pick)
    return made


def offered(table, player):
    game = table.begins().game
    return presses.offer(game, game.decision(player.seat))


def with_no_agents(**things):
    table = Table("imperium")
    return table, table.players[0].has(agents_at=["Wealth", "Secure Contract"], **things)


def test_a_lone_reveal_is_offered_with_what_it_would_buy_and_changes_nothing():
    table, ana = with_no_agents(hand=["Convincing Argument"])
    before = table.begins().game.dump()

    offer = offered(table, ana)

    assert {"reveal", "buy:arrakis-liaison", "end"} <= {option.id for option in offer.layout.options}
    assert "2 persuasion" in offer.prompt
    assert table.game.dump() == before


def test_a_purchase_offered_ahead_reveals_first():
    table, ana = with_no_agents(hand=["Convincing Argument"])

    assert presses.is_offered(table.begins().game, ana.seat, "buy:arrakis-liaison")
    assert not presses.is_offered(table.game, ana.seat, "buy:the-spice-must-flow")
    assert press(table, ana, "buy:arrakis-liaison") == ["reveal", "buy:arrakis-liaison", "end"]
    assert ana.names("discard") == ["Arrakis Liaison", "Convincing Argument"]


def test_nothing_is_offered_ahead_of_a_real_choice():
    table, ana = with_no_agents(hand=["Convincing Argument"], intrigue=["Windfall"])

    assert {option.id for option in offered(table, ana).layout.options} == {"reveal", "intrigue:windfall"}
    assert not presses.is_offered(table.game, ana.seat, "buy:arrakis-liaison")


def test_the_only_way_on_is_never_confirmed():
    table, ana = with_no_agents(hand=["Dagger"])

    assert presses.forecast(table.begins().game, ana.seat, "reveal").ids == ["reveal", "end"]
    assert not presses.needs_confirming(table.game, ana.seat, "reveal")


def test_a_lone_pass_in_combat_is_not_taken_with_the_turn_since_the_post_would_show_it():
    table = Table("imperium", active=2)
    ana, ben, cy = table.players
    cy.has(agents_at=["Wealth", "Secure Contract"], hand=["Dagger"], deployed=1, intrigue=["Windfall"])
    ana.has(reveal_order=1)
    ben.has(reveal_order=2)
    cy.reveals()

    assert press(table, cy, "end") == ["end"]
    assert table.waiting == [cy] and list(cy.options) == ["pass"]


def test_a_forecast_stops_at_a_draw_whatever_the_card_would_allow():
    def forecast(top):
        table = Table("imperium").has(intrigue_top=[top])
        ana = table.players[0].has(hand=["Diplomacy"])
        table.apply(ana.seat, "agent:diplomacy")
        return presses.forecast(table.game, ana.seat, "space:secrets")

    assert forecast("Windfall") == forecast("Ambush")
    assert forecast("Ambush").ids == ["space:secrets"]


def test_a_last_pick_says_that_it_ends_the_turn_instead_of_asking_twice():
    table = Table("imperium")
    ana = table.players[0].has(hand=["Dagger"], intrigue=["Windfall"]).sends("Dagger", "Hall of Oratory")

    labels = {option.id: option.label for option in offered(table, ana).layout.options}

    assert labels["intrigue:windfall"].endswith("Windfall (ends turn)") and labels["end"] == "End turn"
    assert not presses.needs_confirming(table.game, ana.seat, "intrigue:windfall")
    assert press(table, ana, "intrigue:windfall") == ["intrigue:windfall", "end"]


def test_when_every_answer_ends_the_turn_the_prompt_says_so_once():
    table = Table("uprising")
    ana = table.players[0].has(hand=["Diplomacy"], spice=1, deck=["Dagger"]).sends("Diplomacy", "Espionage")

    offer = offered(table, ana)

    assert offer.prompt.endswith("This ends your turn.")
    assert not any("ends turn" in option.label for option in offer.layout.options)


def test_a_space_that_would_end_the_turn_is_still_confirmed():
    table = Table("imperium")
    ana = table.players[0].has(hand=["Diplomacy"]).sends("Diplomacy")

    assert presses.needs_confirming(table.game, ana.seat, "space:wealth")
