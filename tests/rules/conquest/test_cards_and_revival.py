from tests.rules.conquest.table import Table


def gaining(*factions, **options):
    return Table(*factions, **options).run("gain-cards")


def reviving(table):
    """Nobody buys, and the first with a choice of revival is asked."""
    table.run("gain-cards")
    while buyers := [faction for faction, kind in table.asked.items() if kind == "buy"]:
        table.picks(buyers[0], "done")
    return table


def test_battle_cards_are_drawn_free_up_to_four_and_in_secret():
    table = Table().give("harkonnen", "lasgun", "shield", "feint").run("gain-cards")
    assert [len(side.battle_cards) for side in table.state.sides] == [4, 4, 4, 4]
    assert [side.spice for side in table.state.sides] == [13, 15, 6, 18]
    assert "Crysknife" in table.told("atreides")
    assert "Crysknife" not in table.told("harkonnen")


def test_an_empty_deck_is_made_again_from_its_discards():
    table = Table("atreides", "fremen")
    deck = table.state.battle_deck
    deck.cards, deck.discards = deck.cards[:1], deck.cards[1:]
    table.run("gain-cards")
    assert (len(deck.cards), deck.discards) == (16, [])


def test_buying_goes_in_turn_order_and_pays_the_imperium():
    table = gaining("atreides", "imperium")
    assert table.asked == {"atreides": "buy"}
    assert table.decision("atreides").option("buy").final
    table.picks("atreides", "buy", "buy", "done")
    assert (table["atreides"].spice, table["imperium"].spice) == (9, 22)
    table.picks("imperium", "buy")
    assert table["imperium"].spice == 20


def test_without_the_imperium_the_bank_is_paid():
    table = gaining("atreides", "fremen").picks("atreides", "buy")
    assert (table["atreides"].spice, table["fremen"].spice) == (11, 6)


def test_three_market_cards_is_a_hand_limit_and_nothing_can_be_discarded():
    table = Table("atreides", "fremen").give("atreides", "ambush", "ghola").run("gain-cards")
    table.refuses("atreides", "discard:ambush", "discarding")
    table.picks("atreides", "buy")
    assert len(table["atreides"].market_cards) == 3
    assert table.asked == {"fremen": "buy"}


def test_a_player_with_one_spice_is_not_asked_to_buy():
    table = Table("atreides", "fremen")
    table["atreides"].spice = 1
    assert table.run("gain-cards").asked == {"fremen": "buy"}


def test_everyone_can_be_asked_at_once():
    table = Table(together="on").bury("fremen", 5).run("gain-cards", "movement")
    assert list(table.asked.values()) == ["buy"] * 4
    table.picks("fremen", "done", "forces:1", "done").picks("imperium", "done").picks("atreides", "done")
    assert table.asked == {"harkonnen": "buy"}
    assert table.picks("harkonnen", "done").asked == {"atreides": "turn"}


def test_two_forces_return_free_with_no_question():
    table = reviving(Table().bury("atreides", 1).bury("harkonnen", 2))
    assert table.asked == {}
    assert (table["atreides"].reserve, table["harkonnen"].reserve, table["harkonnen"].spice) == (12, 12, 15)


def test_five_forces_and_a_leader_of_four_cost_ten_paid_to_the_bank():
    table = reviving(Table().bury("atreides", 6, ["duke-leto"]))
    table.picks("atreides", "forces:3", "leader:duke-leto", "done")
    side = table["atreides"]
    assert (side.spice, side.tanks, side.reserve, side.dead) == (3, 1, 11, [])
    assert table["imperium"].spice == 18


def test_revival_goes_in_turn_order():
    table = reviving(Table().bury("imperium", 4).bury("harkonnen", 4))
    assert table.asked == {"harkonnen": "revive"}
    assert table.picks("harkonnen", "done").asked == {"imperium": "revive"}


def test_one_leader_a_turn_and_only_what_you_can_pay_for():
    table = Table().bury("fremen", 7, ["stilgar", "jamis", "shadout-mapes"])
    table["fremen"].spice = 5
    reviving(table)
    assert (
        table.refuses("fremen", "leader:stilgar", "reviving-leaders") == "Stilgar costs 6 spice; you have 5."
    )
    table.refuses("fremen", "forces:3", "revival")
    table.picks("fremen", "leader:jamis")
    table.refuses("fremen", "leader:shadout-mapes", "reviving-leaders")


def test_anyone_with_a_market_card_is_asked_at_revival():
    table = Table().bury("fremen", 4).give("fremen", "ambush")
    table["fremen"].spice = 0
    assert reviving(table).options("fremen") == ["done"]


def test_ghola_revives_a_second_leader_free():
    table = reviving(Table().bury("fremen", 0, ["stilgar", "jamis"]).give("fremen", "ghola"))
    table.picks("fremen", "leader:jamis", "play:ghola", "leader:stilgar")
    assert (table["fremen"].dead, table["fremen"].spice) == ([], 3)
    assert table.state.market_deck.discards == ["ghola"]


def test_ghola_revives_three_more_forces_and_only_once_a_turn():
    table = reviving(Table().bury("atreides", 9).give("atreides", "ghola", "ghola"))
    table.picks("atreides", "play:ghola")
    table.refuses("atreides", "forces:4", "ghola")
    table.picks("atreides", "forces:3")
    assert (table["atreides"].tanks, table["atreides"].spice) == (4, 13)
    table.refuses("atreides", "play:ghola", "market-limits")
