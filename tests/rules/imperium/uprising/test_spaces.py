"""Uprising's 22 spaces, sandworms and the Shield Wall."""

import pytest

from tests.rules.imperium.cases import UPRISING, USE, case, each, net

CARD_FOR = {"landsraad": "Dagger", "city": "Reconnaissance", "trade": "Dune, the Desert Planet"}
ICONS = {
    "emperor": ["Sardaukar", "Dutiful Service"],
    "guild": ["Heighliner", "Deliver Supplies"],
    "bene_gesserit": ["Espionage", "Secrets"],
    "fremen": ["Desert Tactics", "Fremkit"],
    "landsraad": ["High Council", "Imperial Privilege", "Swordmaster", "Assembly Hall", "Gather Support"],
    "city": ["Sietch Tabr", "Research Station", "Spice Refinery", "Arrakeen"],
    "trade": ["Shipping", "Accept Contract", "Deep Desert", "Hagga Basin", "Imperial Basin"],
}
CARDS = {space: CARD_FOR.get(icon, "Diplomacy") for icon, spaces in ICONS.items() for space in spaces}
COMBAT = {"Heighliner", *ICONS["fremen"], *ICONS["city"], "Deep Desert", "Hagga Basin", "Imperial Basin"}
RICH_DESERT = {"bonus_spice": {"Deep Desert": 2}}
RICH_BASIN = {"bonus_spice": {"Hagga Basin": 3}}

VISITS = [
    case("Sardaukar", "-4 spice, +1 emperor, +1 intrigue, +4 garrison", spice=4),
    case("Dutiful Service", "+1 emperor, +2 solari"),
    case("Heighliner", "-5 spice, +1 guild, +5 garrison", spice=5),
    case("Heighliner", "-5 spice, +1 guild, +2 garrison", spice=5, garrison=10),
    case("Deliver Supplies", "+1 guild, +1 water"),
    case("Espionage", "-1 spice, +1 bene_gesserit, +1 cards, +1 spies", "choam", spice=1),
    case("Secrets", "+1 bene_gesserit, +1 intrigue", ben={"intrigue": ["Contingency Plan"] * 3}),
    case("Secrets", "+1 bene_gesserit, +2 intrigue", ben={"intrigue": ["Contingency Plan"] * 3 + ["Devour"]}),
    case(
        "Desert Tactics", "-1 water, +1 fremen, +1 garrison, -1 cards", "trash:hand:dagger", hand=["Dagger"]
    ),
    case("Fremkit", "+1 fremen, +1 cards"),
    case("High Council", "-5 solari", solari=5),
    case("High Council", "-5 solari, +2 spice, +1 intrigue, +3 garrison", solari=5, seated=True),
    case("Imperial Privilege", "-3 solari, +1 cards", solari=3, emperor=2),
    case("Imperial Privilege", "-3 solari, +1 cards", USE, solari=3, emperor=2, intrigue=["Devour"]),
    case("Swordmaster", "-8 solari", solari=8),
    case("Swordmaster", "-6 solari", solari=6, ben={"swordmaster": True}),
    case("Assembly Hall", "+1 intrigue"),
    case("Gather Support", "+2 garrison", solari=1),
    case("Gather Support", "+2 garrison", "Pay nothing", solari=2),
    case("Gather Support", "-2 solari, +2 garrison, +1 water", "pay:2", solari=2),
    case("Shipping", "-3 spice, +5 solari, +1 fremen", "fremen", spice=3, guild=2),
    case("Accept Contract", "+2 solari, +1 cards"),
    case("Sietch Tabr", "+1 garrison, +1 water", "Hooks", fremen=2),
    case("Sietch Tabr", "+1 garrison, +1 water", "Hooks", fremen=2, hooks=True),
    case("Sietch Tabr", "+1 water", "Wall", "accept", fremen=2),
    case("Research Station", "-2 water, +2 garrison, +2 cards", water=2),
    case("Spice Refinery", "+2 solari"),
    case("Spice Refinery", "+2 solari", "Pay nothing", spice=1),
    case("Spice Refinery", "-1 spice, +4 solari", "pay:1", spice=1),
    case("Arrakeen", "+1 garrison, +1 cards"),
    case("Deep Desert", "-3 water, +6 spice", water=3, table=RICH_DESERT),
    case("Deep Desert", "-3 water, +4 spice", "4 spice", water=3, hooks=True),
    case(
        "Deep Desert", "-3 water, +2 spice, +2 sandworms", "sandworms", water=3, hooks=True, table=RICH_DESERT
    ),
    case("Deep Desert", "-3 water, +4 spice", water=3, hooks=True, table={"conflict": "Siege of Arrakeen"}),
    case("Hagga Basin", "-1 water, +2 spice"),
    case("Hagga Basin", "-1 water, +3 spice, +1 sandworms", "sandworm", hooks=True, table=RICH_BASIN),
    case("Imperial Basin", "+3 spice", hooks=True, table={"bonus_spice": {"Imperial Basin": 2}}),
]
ONE_SHORT = [
    case("Sardaukar", "space-cost", spice=3),
    case("Heighliner", "space-cost", spice=4),
    case("Espionage", "space-cost"),
    case("Desert Tactics", "space-cost", water=0),
    case("High Council", "space-cost", solari=4),
    case("Imperial Privilege", "space-cost", solari=2, emperor=2),
    case("Imperial Privilege", "space-requirement", solari=3, emperor=1),
    case("Swordmaster", "space-cost", solari=7),
    case("Swordmaster", "space-cost", solari=5, ben={"swordmaster": True}),
    case("Swordmaster", "once-per-game", solari=8, swordmaster=True),
    case("Shipping", "space-cost", spice=2, guild=2),
    case("Shipping", "space-requirement", spice=3, guild=1),
    case("Sietch Tabr", "space-requirement", fremen=1),
    case("Research Station", "space-cost", water=1),
    case("Deep Desert", "space-cost", water=2),
    case("Hagga Basin", "space-cost", water=0),
]


def start(**has):
    table = UPRISING.table()
    table.players[0].has(**has)
    return table, *table.players


@each(VISITS)
def test_a_visit_gives_what_the_space_prints(one):
    ana = UPRISING.visit(one, CARDS[one.name])

    assert ana.gained == net(one.gains)
    recruits = net(one.gains).get("garrison", 0)
    assert ana.may_deploy == (recruits + 2 if one.name in COMBAT else 0)
    assert not any(ana.table.bonus_spice.values())


@each(ONE_SHORT)
def test_a_player_one_short_of_the_cost_or_requirement_is_refused(one):
    ana = UPRISING.arranged(one, hand=[CARDS[one.name]]).sends(CARDS[one.name])
    ana.is_refused(f"space:{one.name.lower().replace(' ', '-')}", rule=one.gains)


def test_every_space_has_a_visit_and_its_printed_icon():
    spaces = UPRISING.table().game.catalog.spaces.values()
    assert {one.name for one in VISITS} == UPRISING.names("space")
    assert {(space.icon, space.name) for space in spaces} == {(i, s) for i in ICONS for s in ICONS[i]}


@pytest.mark.parametrize(
    "space", sorted(set(CARDS) - {"Espionage", "Shipping", "Sietch Tabr", "Desert Tactics"})
)
def test_a_plain_agent_turn_is_at_most_four_picks(space):
    table, ana, ben, _ = start(
        hand=[CARDS[space], "Convincing Argument"], solari=8, spice=5, water=3, emperor=2
    )
    ana.has(intrigue=[] if space == "Imperial Privilege" else ["Contingency Plan"]).sends(CARDS[space], space)
    while table.waiting != [ben]:
        ana.picks(ana.options[0])
    assert table.pick_count <= 4


@pytest.mark.parametrize(
    ("space", "picks"),
    [
        ("Espionage", ["choam"]),
        ("Shipping", ["fremen"]),
        ("Sietch Tabr", ["Hooks"]),
        ("Desert Tactics", ["skip"]),
    ],
)
def test_a_space_with_a_choice_is_four_picks_too(space, picks):
    table, ana, ben, _ = start(hand=[CARDS[space]], spice=3, guild=2, fremen=2)
    ana.sends(CARDS[space], space).picks(*picks)
    ana.picks(ana.options[0])
    assert (table.waiting, table.pick_count) == ([ben], 4)


def test_the_refinerys_price_is_settled_before_the_cards_spice():
    _, ana, *_ = start(hand=["Maker Keeper"], fremen=2)
    assert ana.sends("Maker Keeper", "Spice Refinery").gained == net("+2 solari, +1 spice")


def test_a_plot_played_first_pays_the_refinery():
    _, ana, *_ = start(hand=["Reconnaissance"], intrigue=["Crysknife"])
    assert ana.plays("Crysknife").sends("Reconnaissance", "Spice Refinery").picks("pay:1").solari == 4


def test_undercover_asset_waives_the_requirement_and_not_the_cost():
    _, ana, *_ = start(hand=["Undercover Asset"], spice=3, solari=2)
    open_spaces = set(ana.sends("Undercover Asset").offered("space"))
    assert {"shipping", "sietch-tabr", "imperial-privilege"} & open_spaces == {"shipping", "sietch-tabr"}
    assert ana.picks("Shipping").spice == 0


def test_the_first_visit_to_the_high_council_gives_the_seat():
    table, ana, *_ = start(hand=["Dagger"], solari=5)
    ana.sends("Dagger", "High Council").ends_turn()
    table.others_reveal(until=ana)
    assert ana.reveals().persuasion == 2


def test_the_swordmaster_serves_this_round():
    _, ana, *_ = start(hand=["Dagger"], solari=8)
    assert len(ana.sends("Dagger", "Swordmaster").agents) == 2


def test_assembly_hall_persuades_with_an_empty_hand():
    _, ana, *_ = start(agents_at=["Assembly Hall"])
    assert ana.reveals().persuasion == 1


def test_imperial_privilege_swaps_an_intrigue_card():
    table, ana, *_ = start(hand=["Dagger"], solari=3, emperor=2, intrigue=["Devour"])
    table.has(intrigue_top=["Impress"])
    ana.sends("Dagger", "Imperial Privilege").uses("Imperial Privilege")
    assert (ana.intrigue, table.intrigue_discard) == (["impress"], ["devour"])


@pytest.mark.parametrize(("card", "space"), [("Dagger", "Imperial Privilege"), ("Steersman", "Arrakeen")])
def test_the_other_agent_must_be_recalled_and_the_hall_then_gives_nothing(card, space):
    table, ana, *_ = start(hand=[card], solari=3, emperor=2, agents_at=["Assembly Hall"], deck=[])
    ana.sends(card, space).ends_turn()
    assert (len(ana.agents), "assembly-hall" in table.agents) == (1, False)
    table.others_reveal(until=ana)
    assert ana.reveals().persuasion == 0


def test_steersman_never_recalls_the_agent_just_sent():
    table, ana, *_ = start(hand=["Steersman"])
    ana.sends("Steersman", "Assembly Hall").ends_turn()
    assert (list(table.agents), len(ana.hand)) == (["assembly-hall"], 1)


def test_a_maker_space_whose_agent_was_recalled_gains_spice():
    table, ana, *_ = start(hand=["Steersman"], agents_at=["Deep Desert"])
    ana.sends("Steersman", "Imperial Basin").ends_turn()
    assert table.others_reveal().bonus_spice == {"deep-desert": 1, "hagga-basin": 1, "imperial-basin": 0}


@pytest.mark.parametrize(
    ("space", "income"),
    [("Arrakeen", "+1 solari"), ("Spice Refinery", "+1 solari"), ("Imperial Basin", "+1 spice")],
)
def test_a_controller_is_paid(space, income):
    _, ana, ben, _ = start(hand=["Signet Ring"])
    ben.has(controls=[space])
    ana.sends("Signet Ring", space)
    assert ben.gained == net(income)


@pytest.mark.parametrize(
    ("picks", "hooks", "wall"),
    [(["Hooks"], True, True), (["Wall", "accept"], False, False), (["Wall", "skip"], False, True)],
)
def test_sietch_tabr_gives_hooks_or_may_fell_the_wall(picks, hooks, wall):
    table, ana, *_ = start(hand=["Reconnaissance"], fremen=2)
    ana.sends("Reconnaissance", "Sietch Tabr").picks(*picks)
    assert (ana.hooks, table.shield_wall) == (hooks, wall)


@pytest.mark.parametrize(
    ("conflict", "wall", "worms"),
    [("Trade Dispute", True, True), ("Siege of Arrakeen", True, False), ("Siege of Arrakeen", False, True)],
)
def test_the_wall_keeps_sandworms_from_a_protected_conflict(conflict, wall, worms):
    table, ana, *_ = start(hand=["Signet Ring"], hooks=True)
    table.has(conflict=conflict, shield_wall=wall)
    ana.sends("Signet Ring", "Hagga Basin")
    if worms:
        assert ana.uses("Hagga Basin", "sandworm").strength == 3
    else:
        assert (ana.spice, ana.effects("Hagga Basin")) == (2, [])


def test_the_wall_can_be_felled_between_arriving_and_summoning():
    table, ana, *_ = start(hand=["Signet Ring"], hooks=True, intrigue=["Detonation"])
    table.has(conflict="Siege of Arrakeen")
    ana.sends("Signet Ring", "Hagga Basin").plays("Detonation").picks("Wall", "accept")
    assert ana.uses("Hagga Basin", "sandworm").sandworms == 1


@pytest.mark.parametrize(("answer", "worms"), [("accept", 1), ("skip", 0)])
def test_unexpected_allies_needs_no_hooks_and_fells_the_wall_first(answer, worms):
    table, ana, *_ = start(intrigue=["Unexpected Allies"], water=2)
    table.has(conflict="Siege of Arrakeen")
    ana.plays("Unexpected Allies").picks(answer)
    assert (ana.sandworms, table.shield_wall) == (worms, not worms)


def test_a_plots_recruits_deploy_too():
    _, ana, *_ = start(hand=["Diplomacy"], intrigue=["Mercenaries"], solari=3)
    assert ana.plays("Mercenaries").sends("Diplomacy", "Fremkit").may_deploy == 4


@pytest.mark.parametrize(("card", "most"), [("Sardaukar Coordination", 2), ("Dagger", 0)])
def test_sardaukar_coordination_deploys_only_the_recruits(card, most):
    _, ana, *_ = start(hand=[card])
    assert ana.sends(card, "Gather Support").may_deploy == most
