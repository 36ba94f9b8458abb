"""The Market cards that are played on a move."""

from tests.rules.conquest.table import Table


def holding(*cards, forces=None, **where):
    return Table(**where).give("atreides", *cards).put("atreides", forces or {})


def test_guild_favour_takes_four_off_a_shipment():
    table = holding("guild-favour")
    table["atreides"].spice = 1
    table.run("movement").picks("atreides", "play:guild-favour", "ship", "to:carthag")
    assert table.options("atreides")[0] == "forces:5"
    assert table.picks("atreides", "forces:3")["atreides"].spice == 1


def test_guild_favour_must_come_before_the_shipment():
    table = holding("guild-favour").run("movement").picks("atreides", "ship", "to:carthag", "forces:1")
    table.refuses("atreides", "play:guild-favour", "market-timing")


def test_forced_march_moves_only_forces_that_have_not_moved():
    table = holding("forced-march", forces={"arrakeen-9": 4, "carthag-10": 1}).run("movement")
    table.picks("atreides", "move:arrakeen-9", "to:carthag", "forces:4", "play:forced-march")
    table.picks("atreides", "move:carthag-10", "to:sietch-tabr")
    assert table.options("atreides") == ["forces:1"]
    assert table.picks("atreides", "forces:1").options("atreides") == ["end"]


def test_ornithopters_lengthen_one_move_by_two():
    table = holding("ornithopters", "forced-march", forces={"carthag-10": 4}).run("movement")
    table.picks("atreides", "play:ornithopters", "play:forced-march")
    table.picks("atreides", "move:carthag-10", "to:habbanya-sietch", "forces:1", "move:carthag-10")
    table.refuses("atreides", "to:tueks-sietch", "move-range")


def test_harvester_collects_three_a_force_for_one_turn():
    table = holding("harvester", forces={"great-flat-14": 2})
    table.state.spice = {"great-flat-14": 10}
    table.run("movement", "collection").picks("atreides", "play:harvester", "end")
    for faction in ("harkonnen", "fremen", "imperium"):
        table.picks(faction, "end")
    assert (table["atreides"].spice, table["atreides"].allowance.harvest) == (19, 2)


def test_smugglers_give_three_spice_once_a_turn():
    table = holding("smugglers", "smugglers").run("movement").picks("atreides", "play:smugglers")
    assert (table["atreides"].spice, table["atreides"].market_cards) == (16, ["smugglers"])
    table.refuses("atreides", "play:smugglers", "market-limits")


def test_arms_dealer_draws_as_many_as_were_discarded():
    table = holding("arms-dealer", "baliset", "jubba-cloak", "shield")
    table.stack(table.state.battle_deck.cards, "lasgun", "snooper").run("movement")
    table.picks("atreides", "play:arms-dealer").refuses("atreides", "draw", "arms-dealer")
    table.picks("atreides", "discard:baliset", "discard:jubba-cloak", "draw")
    assert table["atreides"].battle_cards == ["shield", "lasgun", "snooper"]
    assert table.asked == {"atreides": "turn"}


def test_weather_control_replaces_the_next_roll_whoever_is_first():
    table = holding("weather-control", rolls=[6]).run("movement", "collection")
    table.picks("atreides", "play:weather-control", "end")
    for faction in ("harkonnen", "fremen", "imperium"):
        table.picks(faction, "end")
    assert (table.state.order[0], table.asked) == (1, {"atreides": "storm"})
    table.picks("atreides", "storm:2")
    assert (table.state.storm, table.state.storm_steerer) == (2, None)


def test_weather_control_is_not_for_the_last_turn():
    holding("weather-control", round=5).run("movement").refuses(
        "atreides", "play:weather-control", "market-timing"
    )


def test_truthsayer_shows_traitors_to_its_player_alone():
    table = holding("truthsayer").give("harkonnen", "chani", "duke-leto").run("movement")
    table.picks("atreides", "play:truthsayer", "inspect:harkonnen")
    assert table.view("atreides").state.sides[0].seen == {1: ("chani", "duke-leto")}
    assert "{p0} looks at {p1}'s traitors." in table.told()
    assert "chani" not in (table.told("fremen") + table.view("fremen").model_dump_json()).lower()


def test_double_agent_puts_two_under_the_deck_in_the_order_chosen():
    table = holding("double-agent", "jamis")
    table.stack(table.state.traitor_deck, "stilgar", "dr-yueh").run("movement")
    table.picks("atreides", "play:double-agent", "return:jamis", "return:dr-yueh")
    assert table["atreides"].traitors == ["stilgar"]
    assert table.state.traitor_deck[-2:] == ["jamis", "dr-yueh"]
    assert table.asked == {"atreides": "turn"}


def test_a_card_waits_for_its_own_timing():
    table = holding("ghola", "ambush").bury("atreides", 3).run("movement")
    table.refuses("atreides", "play:ghola", "market-timing")
    table.refuses("atreides", "play:ambush", "market-timing")
