"""Setting up, and the four new spaces."""

import pytest

import rules
from tests.rules.imperium.ix.tables import DUNE, seated
from tests.rules.imperium.table import Table

NEW_SPACES = {"tech-negotiation", "dreadnought", "interstellar-shipping", "smuggling"}
NEW_CONFLICTS = {"skirmish-e", "skirmish-f", "trade-monopoly", "economic-supremacy"}
BLOODLINES = {"bloodlines": "on"}
TECH = {"bloodlines": "on", "tech": "on"}


def new_game(game="imperium", players=4, **options):
    return rules.new_game(game, players, "ix", {"ix": "on", **options})


@pytest.mark.parametrize(
    ("game", "players", "covered"),
    [
        ("imperium", 4, {"hall-of-oratory", "rally-troops", "sell-melange", "secure-contract"}),
        ("uprising", 4, {"assembly-hall", "gather-support", "shipping", "accept-contract"}),
        ("uprising", 6, {"assembly-hall", "gather-support", "shipping", "accept-contract"}),
    ],
)
def test_four_spaces_are_covered_and_four_are_added(game, players, covered):
    plain = set(rules.new_game(game, players, "ix").catalog.spaces)
    with_ix = set(new_game(game, players).catalog.spaces)

    assert (plain - with_ix, with_ix - plain) == (covered, NEW_SPACES)


@pytest.mark.parametrize(("players", "posts"), [(4, 13), (6, 15)])
def test_two_posts_replace_those_of_the_covered_spaces(players, posts):
    catalog = new_game("uprising", players).catalog

    assert len(catalog.posts) == posts
    assert catalog.posts["ix"].spaces == ("tech-negotiation", "dreadnought")
    assert catalog.posts["ix-choam"].spaces == ("interstellar-shipping", "smuggling")
    assert not new_game().catalog.posts


def test_a_spy_on_ix_lets_an_agent_infiltrate_there():
    _, ana, ben, _ = seated(game="uprising")
    ben.has(agents_at=["Tech Negotiation"])

    ana.has(hand=["Dagger"], spies=["ix"]).sends("Dagger", "Tech Negotiation")

    assert ana.gained == {"spies": -1}


@pytest.mark.parametrize(
    ("game", "options", "stacks"),
    [
        ("imperium", {}, [6, 6, 6]),
        ("uprising", BLOODLINES, [6, 6, 6]),
        ("imperium", TECH, [10, 10, 10]),
        ("uprising", TECH, [12, 12, 11]),
        ("uprising", {**TECH, "choam": "on"}, [12, 12, 12]),
    ],
)
def test_the_tiles_are_dealt_into_three_stacks(game, options, stacks):
    assert [len(stack) for stack in new_game(game, **options).state.tech_stacks] == stacks


def test_the_tech_modules_cards_stay_out_without_it():
    catalog = new_game("uprising", **BLOODLINES).catalog

    assert "ixian-ambassador" not in catalog.cards and "kota-odax-of-ix" not in catalog.leaders


@pytest.mark.parametrize(
    ("game", "options", "pools", "added"),
    [
        ("imperium", {}, [6, 11, 5], NEW_CONFLICTS),
        ("uprising", {}, [3, 9, 4], set()),
        ("uprising", {"ix_conflicts": "on"}, [5, 10, 5], NEW_CONFLICTS),
    ],
)
def test_the_conflict_cards_join_the_pools_but_the_deck_is_as_before(game, options, pools, added):
    played = new_game(game, leaders="picked", **options)
    conflicts = played.catalog.conflicts

    assert [sum(card.level == level for card in conflicts.values()) for level in (1, 2, 3)] == pools
    assert NEW_CONFLICTS & set(conflicts) == added
    assert [conflicts[key].level for key in played.state.conflict_deck] == [3] * 4 + [2] * 5 + [1]


def test_each_player_starts_with_two_dreadnoughts_in_supply_and_nothing_on_ix():
    for p in new_game(leaders="picked").state.players:
        assert (p.dreadnought_supply, p.freighter, p.negotiators, p.held("tech")) == (2, 0, 0, [])
        assert (p.garrison, len(p.deck)) == (3, 10) and "control-the-spice" not in p.deck


@pytest.mark.parametrize(
    ("game", "players", "on_ix"),
    [
        ("imperium", 3, {"dreadnought"}),
        ("imperium", 4, {"dreadnought", "tech-negotiation"}),
        ("uprising", 3, {"dreadnought"}),
        ("uprising", 6, {"dreadnought", "tech-negotiation"}),
    ],
)
def test_the_sardaukar_commanders_of_covered_spaces_start_on_ix(game, players, on_ix):
    places = new_game(game, players, **BLOODLINES).state.sardaukar

    assert NEW_SPACES & set(places) == on_ix and len(places) == 5 + len(on_ix)


@pytest.mark.parametrize("option", ["epic", "ix_conflicts"])
def test_a_part_of_the_box_is_refused_without_it(option):
    with pytest.raises(rules.SetupError, match="Rise of Ix"):
        Table.new_game("uprising", 4, **{option: "on"})


def test_smuggling_gives_a_solari_and_a_move():
    _, ana, _, _ = seated()

    ana.has(hand=[DUNE]).sends(DUNE, "Smuggling")

    assert (ana.gained, ana.freighter, ana.options) == ({"solari": 1}, 1, ["end"])


def test_interstellar_shipping_needs_two_guild_influence_and_gives_none():
    _, ana, _, _ = seated()
    ana.has(hand=[DUNE], guild=1).sends(DUNE).is_refused("space:interstellar-shipping", "needs 2")

    _, ana, _, _ = seated()
    ana.has(hand=[DUNE], guild=2).sends(DUNE, "Interstellar Shipping").picks("freighter:advance")

    assert (ana.gained, ana.freighter) == ({}, 2)


def test_the_dreadnought_space_commissions_one_and_sells_a_tile_at_full_price():
    _, ana, _, _ = seated(tops=["Minimic Film"])
    ana.has(hand=["Dagger"], solari=3, spice=2).sends("Dagger", "Dreadnought")

    ana.uses("Dreadnought").picks("tech:minimic-film")

    assert (ana.gained, ana.dreadnought_garrison) == ({"solari": -3, "spice": -2}, 1)
    assert ana.options == ["end"]


def test_with_both_dreadnoughts_commissioned_the_space_still_sells_a_tile():
    _, ana, _, _ = seated(tops=["Minimic Film"])
    ana.has(hand=["Dagger"], solari=3, spice=2, dreadnought_garrison=2).sends("Dagger", "Dreadnought")

    assert (ana.solari, ana.dreadnought_garrison, len(ana.effects("Dreadnought"))) == (0, 2, 1)


def test_leto_pays_two_for_the_dreadnought_space():
    _, ana, _, _ = seated(leaders=["Duke Leto Atreides"])

    ana.has(hand=["Dagger"], solari=3).sends("Dagger", "Dreadnought")

    assert ana.solari == 1


def test_helena_is_not_blocked_on_the_ix_board():
    _, ana, ben, _ = seated(leaders=["Helena Richese"])
    ben.has(agents_at=["Dreadnought", "Tech Negotiation"])

    ana.has(hand=["Dagger"], solari=3).sends("Dagger")

    assert {"dreadnought", "tech-negotiation"} <= set(ana.offered("space"))


def test_ilban_draws_for_the_space_and_not_for_a_tile():
    _, ana, _, _ = seated(leaders=["Count Ilban Richese"], tops=["Minimic Film"])
    ana.has(hand=["Dagger"], solari=3, spice=2).sends("Dagger", "Dreadnought")

    ana.uses("Dreadnought").picks("tech:minimic-film")

    assert ana.gained["cards"] == 1


def test_navigation_chamber_lowers_the_spaces_cost_and_not_a_tiles():
    _, ana, _, _ = seated(tops=["Minimic Film"], **TECH)
    ana.has(hand=["Dagger"], tech=["Navigation Chamber"], solari=2, spice=2).sends("Dagger", "Dreadnought")

    ana.uses("Dreadnought").picks("tech:minimic-film")

    assert ana.gained == {"solari": -2, "spice": -2}


def test_kwisatz_haderach_does_not_waive_the_guild_requirement():
    _, ana, _, _ = seated()

    ana.has(hand=["Kwisatz Haderach"], guild=1).sends("Kwisatz Haderach")

    assert "smuggling" in ana.offered("space") and "interstellar-shipping" not in ana.offered("space")


@pytest.mark.parametrize("occupied", [False, True])
def test_undercover_asset_waives_the_requirement_but_passes_no_agent(occupied):
    _, ana, ben, _ = seated(game="uprising")
    ben.has(agents_at=["Interstellar Shipping"] if occupied else [])

    ana.has(hand=["Undercover Asset"]).sends("Undercover Asset")

    assert ("interstellar-shipping" in ana.offered("space")) != occupied


@pytest.mark.parametrize(
    ("picks", "spice", "negotiators"),
    [(["acquire-tech", "tech:minimic-film"], 0, 0), (["negotiator"], 1, 1)],
)
def test_tech_negotiation_gives_a_purchase_or_a_negotiator_never_both(picks, spice, negotiators):
    _, ana, _, _ = seated(tops=["Minimic Film"])
    ana.has(hand=["Dagger"], spice=1).sends("Dagger", "Tech Negotiation")

    ana.picks(f"effect:tech-negotiation:{picks[0]}", *picks[1:])

    assert (ana.spice, ana.negotiators, ana.supply, ana.options) == (
        spice,
        negotiators,
        9 - negotiators,
        ["end"],
    )


def test_tech_negotiation_gives_persuasion_even_with_neither():
    table, ana, _, _ = seated()
    ana.has(hand=["Dagger"]).sends("Dagger", "Tech Negotiation").ends_turn()

    table.others_reveal(until=ana)

    assert ana.reveals().persuasion == 1


def test_an_empty_supply_gives_no_negotiator():
    _, ana, _, _ = seated()

    ana.has(hand=["Dagger"], garrison=12).sends("Dagger", "Tech Negotiation")

    assert ana.options == ["end"]


def test_the_status_tells_all_that_is_public():
    table, ana, ben, _ = seated()
    ana.has(freighter=2, negotiators=3, dreadnought_garrison=1, occupies=["Arrakeen"], tech=["Artillery"])
    ben.has(controls=["Arrakeen"])

    sections = rules.engine("imperium").status(table.begins().game.view(None))
    text = "\n".join(line for section in sections for line in section.lines)

    assert "Has: Freighter on 2, 3 Negotiators, dreadnought on Arrakeen, Artillery" in text
    assert "Garrison: 3 troops and 1 dreadnought" in text and "a covered marker on Arrakeen" in text
    assert "Tech: Flagship (8 spice), Shuttle Fleet (6 spice), Holtzman Engine (6 spice)" in text


def test_nobody_sees_the_tiles_under_the_top_ones():
    _, ana, _, _ = seated()

    assert [stack[:-1] for stack in ana.view.state.tech_stacks] == [("?",) * 5] * 3
