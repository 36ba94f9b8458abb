"""House Hagal and the Rivals with Rise of Ix."""

import pytest

import rules
from tests.rules.imperium.automata.rival_tables import TECH, rivals_turn, solo, space_of, stack_hagal
from tests.rules.imperium.table import Table

UNMARKED = ["Artillery", "Minimic Film", "Holoprojectors"]
ONE_MARKED = ["Flagship", "Minimic Film", "Holoprojectors"]
SHIPPING = "Smuggling / Interstellar Shipping"


def original(*cards, players=1, tiles=ONE_MARKED, **options):
    table, ana, rival = rivals_turn("imperium", *cards, players=players, ix="on", **options)
    return table.has(tech_tops=tiles), ana, rival


def combat(game="imperium", players=1, **options):
    """The Rival's sword card gives nothing."""
    table = Table(game, players, at="combat", ix="on", **options)
    return table, table.players[0], table.players[2]


@pytest.mark.parametrize(
    ("game", "players", "size"),
    [("imperium", 1, 30), ("imperium", 2, 29), ("uprising", 1, 38), ("uprising", 2, 37)],
)
@pytest.mark.parametrize("others", [{}, TECH])
def test_the_deck_has_its_printed_size_and_no_card_for_a_covered_space(game, players, size, others):
    table = Table(game, players, ix="on", **others)
    catalog = table.game.catalog
    cards = [catalog.hagal[key] for key in table.state.hagal_deck]

    assert len(cards) == size
    assert {to.space for card in cards for to in card.to} <= catalog.spaces.keys()
    assert {post for card in cards for post in card.posts} <= catalog.posts.keys()


@pytest.mark.parametrize(
    ("card", "guild", "space", "freighter", "guild_after"),
    [
        ("Interstellar Shipping", 2, "interstellar-shipping", 2, 2),
        ("Interstellar Shipping", 1, "wealth", 0, 1),
        ("Foldspace / Interstellar Shipping", 2, "interstellar-shipping", 2, 2),
        ("Foldspace / Interstellar Shipping", 1, "foldspace", 0, 2),
        (SHIPPING, 2, "interstellar-shipping", 2, 2),
        (SHIPPING, 1, "smuggling", 1, 1),
    ],
)
def test_guild_influence_decides_where_a_shipping_card_goes(card, guild, space, freighter, guild_after):
    table, _, rival = original(card, "Wealth")
    rival.has(guild=guild)

    assert (space_of(table, rival), rival.freighter, rival.guild) == (space, freighter, guild_after)
    assert rival.solari == 0


@pytest.mark.parametrize(
    ("guild", "space", "freighter"), [(1, "deliver-supplies", 0), (2, "interstellar-shipping", 2)]
)
def test_uprising_may_keep_the_foldspace_card_for_deliver_supplies(guild, space, freighter):
    table, _, rival = solo("Deliver Supplies / Interstellar Shipping", ix="on", rival_shipping="on")
    rival.has(guild=guild)

    assert (space_of(table, rival), rival.freighter, rival.guild) == (space, freighter, 2)
    assert len(table.hagal_deck + table.hagal_discard) == 38 + 1


def test_an_occupied_half_never_gives_way_to_the_other():
    table, ana, rival = original(SHIPPING, "Wealth")
    ana.has(agents_at=["Interstellar Shipping"])

    assert space_of(table, rival.has(guild=2)) == "wealth"


@pytest.mark.parametrize(("start", "end"), [(1, 0), (2, 1)])
def test_a_rival_recalls_from_space_two_for_troops_influence_and_dividends(start, end):
    table, ana, rival = original("Interstellar Shipping")
    rival.has(freighter=start, guild=2, emperor=1, fremen=1)

    assert rival.gained == {"solari": 5, "garrison": 2, "bene_gesserit": 1}
    assert (rival.freighter, ana.gained, table.players[1].gained) == (end, {"solari": 1}, {"solari": 1})


@pytest.mark.parametrize("first", [0, 1])
def test_the_first_player_settles_house_hagals_tie_and_it_gains_no_solari(first):
    table, _, hagal = original(SHIPPING, players=2)
    table.has(first=first)
    hagal.has(freighter=2, emperor=1, guild=1)
    chooser = table.players[first]

    assert table.waiting == [chooser] and len(chooser.options) == 2
    chooser.picks("fremen")

    assert hagal.gained == {"garrison": 2, "fremen": 1}
    assert [each.gained for each in table.players[:2]] == [{"solari": 1}] * 2


def test_a_turn_that_a_tie_interrupts_is_still_told_in_one_sentence():
    table = Table("imperium", 2, ix="on")
    stack_hagal(table, SHIPPING)
    ana, _, hagal = table.players
    hagal.has(freighter=2, guild=2)
    ana.has(hand=["Diplomacy"]).sends("Diplomacy", "Wealth").ends_turn()

    table.marks()
    ana.picks("influence:fremen")

    assert [event.kind for event in table.events if event.text.startswith("House Hagal")] == ["rival"]


def test_an_uprising_rival_settles_the_tie_by_its_priority():
    _, _, staban = solo(SHIPPING, ix="on")

    assert staban.has(freighter=2, guild=1).gained == {"solari": 5, "garrison": 2, "fremen": 1}


@pytest.mark.parametrize(
    ("players", "card", "troops"), [(1, "Dreadnought (1P)", 0), (2, "Dreadnought (2P)", 2)]
)
def test_a_dreadnought_card_commissions_one_for_nothing(players, card, troops):
    _, _, rival = original(card, players=players)

    assert (rival.dreadnought_garrison, rival.garrison) == (1, troops)


def test_a_dreadnought_card_is_skipped_with_both_commissioned():
    table, _, rival = original("Dreadnought (1P)", "Wealth")

    assert space_of(table, rival.has(dreadnought_garrison=1, occupies=["Carthag"])) == "wealth"


@pytest.mark.parametrize(("dreadnoughts", "troops"), [(1, 1), (2, 0)])
def test_dreadnoughts_fill_the_two_places_first(dreadnoughts, troops):
    _, _, rival = original("Stillsuits")
    rival.has(garrison=3, dreadnought_garrison=dreadnoughts)

    assert (rival.dreadnoughts, rival.deployed) == (dreadnoughts, troops)


def test_expert_deployment_holds_back_troops_only():
    _, _, rival = original("Stillsuits", difficulty="mentat")
    rival.has(deployed=2, garrison=3, dreadnought_garrison=1)

    assert (rival.dreadnoughts, rival.deployed) == (1, 2)


@pytest.mark.parametrize(
    ("game", "opposing", "own", "flag"),
    [
        ("imperium", [], [], "imperial-basin"),
        ("imperium", ["Arrakeen", "Carthag"], [], "arrakeen"),
        ("imperium", ["Carthag"], [], "carthag"),
        ("imperium", [], ["Imperial Basin"], "arrakeen"),
        ("uprising", [], ["Imperial Basin", "Arrakeen"], "spice-refinery"),
    ],
)
def test_its_dreadnought_covers_an_opponents_marker_then_none_then_its_own(game, opposing, own, flag):
    table, ana, rival = combat(game)
    ana.has(controls=opposing)
    rival.has(dreadnoughts=1, controls=own)

    assert list(table.occupied) == [flag]


def test_house_hagal_takes_a_flag_but_gains_nothing_by_it():
    table, _, hagal = combat(players=2)
    table.has(next_conflict="Secure Imperial Basin")
    hagal.has(dreadnoughts=1)

    assert (table.round, table.state.controller("imperial-basin"), hagal.deployed) == (2, hagal.seat, 0)


def test_a_solo_rivals_dreadnought_gives_it_the_defensive_troop():
    table, _, rival = combat()
    table.has(next_conflict="Secure Imperial Basin", first=2)

    assert rival.has(dreadnoughts=1).deployed == 1


@pytest.mark.parametrize(
    ("spice", "negotiators", "tiles", "left"),
    [
        (1, 0, ["windtraps"], (0, 0)),
        (3, 0, ["chaumurky"], (0, 0)),
        (2, 2, ["chaumurky"], (1, 0)),
        (0, 5, ["chaumurky"], (0, 2)),
        (0, 0, [], (0, 1)),
    ],
)
def test_at_tech_negotiation_it_buys_the_dearest_marked_tile_or_negotiates(spice, negotiators, tiles, left):
    _, _, rival = original("Tech Negotiation (1P)", tiles=["Artillery", "Windtraps", "Chaumurky"])
    rival.has(spice=spice, negotiators=negotiators)

    assert (rival.held("tech"), (rival.spice, rival.negotiators)) == (tiles, left)


def test_at_dreadnought_it_pays_in_full_and_a_tie_goes_to_the_topmost_stack():
    _, _, rival = original("Dreadnought (1P)", tiles=["Artillery", "Windtraps", "Sonic Snoopers"])

    assert (rival.has(spice=2).held("tech"), rival.spice) == (["windtraps"], 0)


@pytest.mark.parametrize(("options", "tiles"), [({}, ["windtraps"]), (TECH, [])])
def test_with_the_tech_module_an_uprising_rival_buys_nothing_before_its_swordmaster(options, tiles):
    table, _, rival = solo("Tech Negotiation (1P)", ix="on", **options)
    table.has(tech_tops=["Windtraps", "Artillery", "Minimic Film"])

    assert (rival.has(spice=1).held("tech"), rival.negotiators) == (tiles, 1 - len(tiles))


@pytest.mark.parametrize(("players", "trashed"), [(1, ["tech.minimic-film"]), (2, [])])
def test_in_a_solo_game_tiles_are_trashed_until_one_has_the_rival_mark(players, trashed):
    table = Table("imperium", players, ix="on").has(removed=())
    table.has(tech_tops=["Windtraps", "Minimic Film", "Artillery", "Spaceport", "Flagship", "Chaumurky"])
    table.checked = False
    ana = table.players[0].has(hand=["Dagger"], spice=1)

    ana.sends("Dagger", "Tech Negotiation").uses("Tech Negotiation", "Tech tile").picks("tech:windtraps")

    assert list(table.removed) == trashed


@pytest.mark.parametrize("seed", range(12))
def test_a_solo_game_starts_with_a_marked_tile(seed):
    game = rules.new_game("imperium", 1, f"tiles {seed}", {"ix": "on", "leaders": "dealt", **TECH})
    while not game.state.round:
        game.apply(0, game.decision(0).ids[0])

    assert any(game.catalog.tech[stack[-1]].rival is not None for stack in game.state.tech_stacks)


@pytest.mark.parametrize(("conflict", "spice", "vp"), [("Cloak and Dagger", 9, 0), ("Grand Vision", 2, 1)])
def test_it_trades_spice_for_a_point_only_at_level_three(conflict, spice, vp):
    table = Table("imperium", 1, at="recall", ix="on").has(next_conflict=conflict, first=2)
    rival = table.players[2].has(spice=9)

    assert (rival.spice, rival.vp) == (spice, vp)


@pytest.mark.parametrize(
    ("tile", "gains"),
    [
        ("Chaumurky", {"intrigue": 2}),
        ("Flagship", {"vp": 1}),
        ("Invasion Ships", {"garrison": 4}),
        ("Memocorders", {"fremen": 1}),
        ("Shuttle Fleet", {"fremen": 1, "guild": 1}),
        ("Sonic Snoopers", {"intrigue": 1}),
        ("Training Drones", {"garrison": 1}),
        ("Windtraps", {"water": 1}),
    ],
)
def test_what_a_tile_gives_in_the_turn_that_it_is_bought(tile, gains):
    _, _, rival = original("Tech Negotiation (1P)", tiles=[tile, "Artillery", "Minimic Film"])
    rival.has(negotiators=7, emperor=3, bene_gesserit=3, guild=2)

    assert rival.gained == gains


@pytest.mark.parametrize(
    ("card", "solari", "garrison", "deployed"),
    [("Stillsuits", 4, 0, 3), ("Stillsuits", 3, 0, 0), ("Wealth", 4, 0, 0), ("Stillsuits", 4, 10, 2)],
)
def test_flagship_needs_a_combat_space_four_solari_and_three_troops(card, solari, garrison, deployed):
    _, _, rival = original(card, tiles=["Windtraps", *UNMARKED[:2]])
    rival.has(tech=["Flagship"], solari=solari, garrison=garrison)

    assert (rival.deployed, rival.solari) == (deployed, 0 if deployed == 3 else solari)


@pytest.mark.parametrize(
    ("blocker", "flipped", "space"),
    [(0, (), "wealth"), (0, ("tech.invasion-ships",), "secrets"), (2, (), "secrets")],
)
def test_invasion_ships_pass_anothers_agent_once_a_round(blocker, flipped, space):
    table, _, rival = original("Wealth", "Secrets")
    table.players[blocker].has(agents_at=["Wealth"])
    rival.has(tech=["Invasion Ships"], flipped=flipped)

    assert rival.gained == {"emperor" if space == "wealth" else "bene_gesserit": 1}
    assert ("tech.invasion-ships" in rival.flipped) == (blocker == 0)


@pytest.mark.parametrize(("spice", "vp"), [(3, 1), (2, 0)])
def test_spy_satellites_become_a_point_as_soon_as_it_has_three_spice(spice, vp):
    _, _, rival = original("Wealth")
    rival.has(tech=["Spy Satellites"], spice=spice)

    assert (rival.vp, len(rival.held("tech"))) == (vp, 1 - vp)


def test_spy_satellites_come_before_the_trade_of_seven_spice():
    table, _, rival = original("Harvest Spice")
    table.has(conflict="Grand Vision", bonus_spice={"The Great Flat": 7})

    assert (rival.has(tech=["Spy Satellites"]).vp, rival.spice) == (2, 0)


def test_troop_transports_deploy_three_troops_from_a_recall():
    _, _, rival = original(SHIPPING)
    rival.has(tech=["Troop Transports"], freighter=2, emperor=1, guild=1, fremen=1, garrison=2)

    assert (rival.deployed, rival.garrison) == (3, 2)


def test_detonation_devices_always_take_the_point_and_windtraps_pay_for_the_win():
    table, _, rival = combat()
    table.has(conflict="Guild Bank Raid", first=2)
    rival.has(tech=["Detonation Devices", "Windtraps"], dreadnoughts=1)

    assert (rival.vp, rival.water, rival.dreadnought_supply, table.occupied) == (1, 2, 2, {})


@pytest.mark.parametrize("game", ["imperium", "uprising"])
@pytest.mark.parametrize(("tile", "vp"), [("Holtzman Engine", 1), ("Spy Satellites", 4), ("Memocorders", 0)])
def test_its_tiles_in_the_endgame(game, tile, vp):
    table = Table(game, 1, at="recall", ix="on").has(last_round=True)
    rival = table.players[2].has(tech=[tile])

    assert (table.everyone_passes().phase, rival.vp) == ("over", vp)


def test_it_pays_each_arrow_of_economic_supremacy_that_it_can():
    table, _, rival = combat()
    table.has(conflict="Economic Supremacy", last_round=True)

    assert (rival.has(deployed=1, solari=6, spice=3).vp, rival.solari, rival.spice) == (2, 0, 3)


def test_epic_game_mode_changes_only_the_persons_start():
    table = Table("imperium", 1, ix="on", epic="on")

    assert [(each.garrison, len(each.intrigue)) for each in table.state.players] == [(5, 1), (0, 0), (0, 0)]


@pytest.mark.parametrize(
    ("conflict", "variant", "cards"),
    [("Grand Vision", "on", 2), ("Grand Vision", "off", 1), ("Cloak and Dagger", "on", 1)],
)
def test_brutal_escalation_is_a_variant_of_the_original_too(conflict, variant, cards):
    table, _, rival = combat(brutal_escalation=variant, difficulty="mentat")
    stack_hagal(table.has(conflict=conflict, last_round=True), "Wealth", "Secrets")
    rival.has(deployed=1)

    assert table.story().count("turns up") == cards


def test_row_churn_is_a_variant_of_the_original_too():
    table = Table("imperium", 1, row_churn="on")

    table.players[0].reveals().ends_turn()

    assert "Row churn: the dice show" in table.story()


@pytest.mark.parametrize(("spice", "tiles", "negotiators"), [(2, ["windtraps"], 0), (1, [], 1)])
def test_rhomburs_ring_buys_a_tile_at_its_full_price_or_negotiates(spice, tiles, negotiators):
    _, _, rival = original(
        "Arrakeen (1P)", tiles=["Windtraps", *UNMARKED[:2]], second_rival="prince-rhombur-vernius"
    )

    assert (rival.has(spice=spice).held("tech"), rival.negotiators) == (tiles, negotiators)


def test_a_rival_rhomburs_dreadnoughts_have_the_usual_strength():
    _, _, rival = original("Stillsuits", second_rival="prince-rhombur-vernius")

    assert rival.has(dreadnought_garrison=1).strength == 3


@pytest.mark.parametrize(("spice", "freighter", "deployed"), [(1, 0, 3), (0, 2, 1)])
def test_hundros_ring_always_pays_and_the_troops_of_its_recall_are_deployed(spice, freighter, deployed):
    _, _, rival = original("Arrakeen (1P)", second_rival="viscount-hundro-moritani")
    rival.has(spice=spice, freighter=2, emperor=1, guild=1, fremen=1)

    assert (rival.freighter, rival.deployed, rival.spice, rival.intrigue) == (freighter, deployed, 0, [])


@pytest.mark.parametrize(
    ("card", "post"), [("Place Spy (Landsraad)", "ix"), ("Place Spy (Trade)", "ix-choam")]
)
def test_a_spy_card_uses_the_new_post_in_place_of_the_covered_one(card, post):
    _, _, rival = solo(card, "Secrets", ix="on")

    assert rival.posts == [post]
