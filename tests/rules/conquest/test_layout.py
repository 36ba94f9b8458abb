"""Each question as a panel shows it, and the picks that a button asks about twice."""

from collections import Counter

import rules
from tests.rules.conquest.table import Table, duel


def layout(table, faction):
    return table.game.layout(table.decision(faction))


def texts(table, faction):
    return {option.id: option.text for option in layout(table, faction).options}


def asks(table, faction, option_id):
    return table.game.confirmation(table.decision(faction), option_id)


def test_a_faction_is_offered_whole_with_no_usual_pick_and_is_confirmed():
    game = rules.new_game("conquest", 4, "picks", {"factions": "pick"})
    shown = game.layout(game.decision(0))
    fremen = next(option for option in shown.options if option.id == "lead:fremen")

    assert shown.usual == ""
    assert fremen.text.startswith("6 spice, 14 forces, leaders of 6, 5, 4, 3, 2.")
    assert fremen.text.endswith("Moves up to 4 territories.")
    assert game.confirmation(game.decision(0), "lead:fremen").does == fremen.text


def test_only_the_last_of_several_traitors_is_confirmed_and_names_them_all():
    table = Table().run("deal-last-traitors")
    kept = table.options("harkonnen")[:4]
    for option_id in kept[:3]:
        assert asks(table, "harkonnen", option_id) is None
        table.picks("harkonnen", option_id)

    does = asks(table, "harkonnen", kept[3]).does
    assert all(table.catalog.leader_name(one.removeprefix("keep:")) in does for one in kept)


def test_destinations_are_grouped_truly_and_each_group_fits_a_menu():
    table = Table(storm=1)
    table.state.spice["old-gap-9"] = 6
    table.run("movement").picks("atreides", "ship")
    options = layout(table, "atreides").options
    sizes = Counter(option.group for option in options)

    assert (sizes["Strongholds"], sizes["Spice"], len(sizes)) == (5, 1, 4)
    assert max(sizes.values()) <= 25
    for option in options[6:]:
        assert option.group[-6] <= option.label[0] <= option.group[-1]


def test_the_storm_is_no_danger_to_the_fremen():
    def shown(*factions):
        return texts(Table(*factions, storm=8).run("movement").picks(factions[0], "ship"), factions[0])

    assert "storm of" in shown("atreides", "fremen")["to:tsimpo"]
    assert shown("fremen", "atreides")["to:tsimpo"] == ""


def test_ending_a_turn_asks_only_while_a_shipment_or_a_move_is_left():
    table = Table().run("movement")
    assert asks(table, "atreides", "end").warning == "You could still ship."
    assert layout(table, "atreides").usual == ""

    table.picks("atreides", "ship", "to:arrakeen", "forces:3")
    assert asks(table, "atreides", "end").warning == "You could still move."

    table.picks("atreides", "move:arrakeen-9", "to:carthag", "forces:3")
    assert asks(table, "atreides", "end") is None
    assert layout(table, "atreides").usual == "end"


def test_a_shipment_shows_this_players_discount():
    table = Table().give("atreides", "guild-favour").run("movement")
    table.picks("atreides", "play:guild-favour", "ship", "to:arrakeen")

    assert "Each costs 1 spice, but the first 4 are free." in layout(table, "atreides").facts


def test_groups_that_the_storm_has_split_are_told_apart():
    table = Table(storm=1).put("atreides", {"cielago-north-18": 2, "cielago-north-2": 3, "arrakeen-9": 1})
    moves = [option[1:3] for option in layout(table.run("movement"), "atreides").options if option.group]

    assert moves == [
        ("Arrakeen", "1 force"),
        ("Cielago North (sector 18)", "2 forces"),
        ("Cielago North (sector 2)", "3 forces · a storm of 1+ kills"),
    ]


def test_a_plan_shows_the_rival_the_voice_prescience_and_the_plan_so_far():
    table = duel("atreides", "imperium", (6, 4)).give("atreides", "crysknife", "chaumas", "imperial-herald")
    table.give("imperium", "lasgun").bury("imperium", leaders=["sardaukar-bashar"]).run("battles")
    table.picks("imperium", "forbid:poison").picks("atreides", "foresee:weapon")
    assert "Prescience will show them your weapon." in layout(table, "imperium").facts

    table.plans("imperium", "imperial-herald", 2, "lasgun").picks("atreides", "leader:duke-leto")
    shown = layout(table, "atreides")
    assert shown.usual == ""
    assert shown.facts == [
        "Your 6 forces against 4 of {p1} (Imperium). You win a tie.",
        "They hold 1 Battle and 0 Market cards.",
        "They can field Reverend Mother Mohiam (4), Sardaukar Captain (3), Sardaukar Assassin (3) or "
        "Imperial Herald (2).",
        "Your traitor among them: Imperial Herald.",
        "The Voice commands you: do not play a poison weapon.",
        "Prescience shows you: Lasgun as weapon.",
        "Your plan so far: Duke Leto (4).",
    ]


def test_commit_is_the_usual_way_on_and_is_its_own_confirmation():
    table = duel().battle().drafts("atreides", "duke-leto", 3)

    assert layout(table, "atreides").usual == "commit"
    assert asks(table, "atreides", "commit") is None


def test_a_market_card_in_battle_shows_the_result_that_it_brings():
    table = duel().give("harkonnen", "ambush").battle()
    table.plans("atreides", "duke-leto", 2).plans("harkonnen", "beast-rabban", 1)

    assert texts(table, "harkonnen")["play:ambush"] == "+2 to your total. Then you win, 7 to 6."
    assert asks(table, "harkonnen", "pass").does == "The battle is decided: you lose, 5 to 6."


def test_giving_up_something_free_is_confirmed_and_taking_it_is_not():
    table = duel().run("battles")
    assert asks(table, "harkonnen", "draw") is None
    assert "free look" in asks(table, "harkonnen", "pass").warning

    table = Table().bury("atreides", 6).give("atreides", "ghola").run("revive")
    assert asks(table, "atreides", "done").warning == "You could still revive for free with Ghola."
    table.picks("atreides", "play:ghola")
    assert asks(table, "atreides", "forces:1").warning == "You could revive 3 forces for free."
    assert asks(table, "atreides", "forces:3") is None
    assert asks(table.picks("atreides", "forces:3"), "atreides", "done") is None


def test_nobody_is_asked_for_secrecy_once_every_card_that_could_help_is_discarded():
    def asked(discards):
        table = Table().bury("atreides", 6).give("atreides", "ambush")
        table["atreides"].spice = 1
        for _ in range(discards):
            table.state.market_deck.cards.remove("ghola")
            table.state.market_deck.discards.append("ghola")
        return table.run("revive").asked

    assert asked(1) == {"atreides": "revive"}
    assert asked(2) == {}
