"""Rise of Ix's six Leaders."""

from dataclasses import replace
from random import Random

import pytest

import rules
from rules.imperium.factory import sample
from rules.imperium.view import HIDDEN
from tests.rules.imperium.cases import FACTIONS, USE, case, each, thinly_tested
from tests.rules.imperium.ix.editions import ON_OFFER, ORIGINAL_IX, both_editions
from tests.rules.imperium.ix.tables import DUNE, in_combat, seated
from tests.rules.imperium.six_player.teams import MUADDIB, activates, commanding
from tests.rules.imperium.table import Table

RHOMBUR, TESSIA, HUNDRO = "Prince Rhombur Vernius", "Tessia Vernius", "Viscount Hundro Moritani"
YUNA, ARMAND, ILESA = '"Princess" Yuna Moritani', "Archduke Armand Ecaz", "Ilesa Ecaz"
COMPLEXITY = {RHOMBUR: 1, TESSIA: 4, HUNDRO: 1, YUNA: 2, ARMAND: 2, ILESA: 3}
BASIN = "Imperial Basin"

SIGNET = [
    case(RHOMBUR, "-4 spice", "Tech", "Spy Satellites", spice=3, table=ON_OFFER),
    case(RHOMBUR, "+1 negotiators", USE, spice=2, table=ON_OFFER),
    case(TESSIA, "-1 guild, +1 fremen", USE, guild=1, snoopers=("fremen",)),
    case(TESSIA, "", guild=1, snoopers=()),
    case(TESSIA, "", snoopers=FACTIONS),
    case(HUNDRO, "-1 spice, +1 freighter", USE),
    case(HUNDRO, "", to="Arrakeen"),
    case(YUNA, "-7 solari, +1 guild, +1 garrison, +1 spice", "guild", solari=7),
    case(YUNA, "", solari=6),
    case(ARMAND, "+1 water", "Water Peddler", table={"row": ["Water Peddler"]}),
    case(ILESA, "-1 solari", USE, solari=1),
    case(ILESA, ""),
    case(ILESA, "", solari=1, table={"emptied": ["Foldspace"]}),
]


def led_by(leader, game="imperium", **options):
    return seated(game=game, leaders=[leader], **options)


@both_editions
@each(SIGNET)
def test_a_signet_ring_gives_what_is_printed(edition, one):
    edition = replace(edition, options=edition.options | {"leaders": (one.name,)})
    one = one._replace(has={"to": BASIN} | one.has)

    gained, printed = edition.send(one, "Signet Ring", (), source=one.name)

    assert gained == printed


def test_every_leader_is_listed_here():
    catalog = ORIGINAL_IX.table().game.catalog
    leaders = {key: each for key, each in catalog.leaders.items() if catalog.pack_of[f"leader.{key}"] == "ix"}

    assert {leader.name: leader.complexity for leader in leaders.values()} == COMPLEXITY
    assert {leader.name for leader in leaders.values() if leader.rival} == {RHOMBUR, HUNDRO}
    assert thinly_tested(leaders, "signet", SIGNET) == []


# Rhombur


def test_only_rhomburs_own_dreadnoughts_have_strength_four_and_full_scale_assault_still_adds_three():
    _, ana, ben, _ = led_by(RHOMBUR)
    ana.has(dreadnoughts=2, deployed=1, hand=["Full-Scale Assault"])
    ben.has(dreadnoughts=1)

    assert (ana.strength, ben.strength) == (10, 3)
    assert ana.reveals().strength == 16


# Tessia


def tessia(taken=0, game="imperium", **has):
    """She is one step from the Guild's token, and has already taken so many others."""
    table, ana, *others = led_by(TESSIA, game)
    left = ("guild", "emperor", "bene_gesserit", "fremen")[: 4 - taken]
    return table, ana.has(**{"snoopers": left, "guild": 1} | has), *others


def test_tessia_starts_with_a_token_on_each_track():
    _, ana, ben, _ = led_by(TESSIA)

    assert (ana.snoopers, ben.snoopers) == (FACTIONS, ())


@pytest.mark.parametrize(
    ("taken", "picks", "gained"),
    [
        (0, ["accept"], {"guild": 1, "cards": -1, "spice": 1}),
        (0, ["skip"], {"guild": 1}),
        (1, [], {"guild": 1, "solari": 3}),
        (2, [], {"guild": 2}),
        (3, [], {"guild": 2, "solari": 3}),
    ],
)
def test_each_token_fills_the_next_slot(taken, picks, gained):
    _, ana, _, _ = tessia(taken, intrigue=["Guild Authorization"], hand=["Dagger"])

    ana.plays("Guild Authorization").picks(*picks)

    assert ana.gained == gained | {"vp": 1}
    assert "guild" not in ana.snoopers
    assert len(ana.snoopers) == 3 - taken


def test_level_one_and_another_players_influence_take_no_token():
    _, ana, ben, _ = tessia(guild=0, intrigue=["Guild Authorization"])
    ben.has(guild=1, intrigue=["Bribery"], solari=2)

    ana.plays("Guild Authorization").reveals().ends_turn()
    ben.plays("Bribery").picks("guild")

    assert len(ana.snoopers) == 4


def test_falling_and_rising_again_takes_no_second_token():
    _, ana, _, _ = tessia(1, intrigue=["Guild Authorization", "Finesse"])
    ana.plays("Guild Authorization").table.marks()

    assert ana.plays("Finesse").picks("guild").gained == {}


def test_with_no_card_in_hand_the_first_token_gives_nothing():
    _, ana, _, _ = tessia(hand=["Web of Power"])

    ana.reveals().resolves().picks("guild")

    assert (ana.spice, len(ana.snoopers), ana.asked) == (0, 3, "turn")


def test_treachery_from_one_with_the_third_token_ends_on_four():
    _, ana, _, _ = tessia(2, hand=["Treachery"])

    ana.sends("Treachery", "Foldspace").resolves()

    assert ana.gained == {"guild": 3, "vp": 2, "solari": 3, "deployed": 2}


def test_a_tokens_bonus_does_not_use_up_that_of_level_four():
    _, ana, _, _ = tessia(3, hand=["Treachery"])

    assert ana.sends("Treachery", "Foldspace").resolves().solari == 6


@pytest.mark.parametrize(
    ("game", "picks", "gained"), [("imperium", [], {"garrison": 2}), ("uprising", ["guild"], {"spies": 1})]
)
def test_the_bonus_is_that_of_the_board_in_use(game, picks, gained):
    _, ana, _, _ = tessia(1, game, emperor=1, guild=0, fremen=1, intrigue=["Finesse"])

    ana.plays("Finesse").picks("fremen", "emperor", *picks)

    assert ana.gained == {"fremen": -1, "emperor": 1, "vp": 1, **gained}


@pytest.mark.parametrize(
    ("first", "gained"),
    [
        ("guild", {"solari": 3, "emperor": 2, "guild": 1}),
        ("emperor", {"garrison": 2, "emperor": 1, "guild": 2}),
    ],
)
def test_she_orders_the_tokens_that_one_effect_reaches(first, gained):
    _, ana, _, _ = tessia(1, emperor=1, agents_at=["Wealth", "Foldspace"], spice=2, intrigue=["Quid Pro Quo"])

    ana.plays("Quid Pro Quo").picks(f"first:{first}")

    assert ana.gained == gained | {"spice": -2, "vp": 2}


def test_a_spaces_influence_waits_for_the_card_that_she_could_draw_and_discard():
    _, ana, _, _ = tessia(hand=["Foldspace"], top=["Water Peddler"])

    ana.sends("Foldspace", "Foldspace").accepts()

    assert (ana.spice, ana.gained["water"]) == (1, 1)


def test_a_choice_of_influence_tells_what_the_token_gives():
    _, ana, _, _ = tessia(1, hand=["Web of Power"])

    assert "3 Solari" in ana.reveals().resolves().option("guild").detail


def test_tessia_takes_a_token_when_her_commander_moves_her_cube():
    _, ana, cy, _ = commanding(MUADDIB, ix="on")
    cy.has(leader=TESSIA, snoopers=("guild", "fremen"), guild=1)

    activates(ana.has(hand=["Seek Allies"]), cy).sends("Seek Allies", "Deliver Supplies").resolves()

    assert (cy.guild, cy.snoopers) == (3, ("fremen",))


# Hundro


def hundro(**options):
    table = Table.new_game("imperium", 3, ix="on", leaders="picked", **options)
    player = table.waiting[0].picks(HUNDRO)
    table.waiting[0].picks("Paul Atreides")
    other = table.waiting[0].picks("Helena Richese")
    return table, player, other


@pytest.mark.parametrize("place", [-1, -2])
def test_hundro_keeps_one_of_the_top_two_and_the_other_is_drawn_next(place):
    table, player, _ = hundro()
    top = table.intrigue_deck[-2:]
    assert sorted(player.offered("card")) == sorted(top)

    kept = top.pop(place)
    player.picks(f"card:{kept}")

    assert (player.intrigue, table.intrigue_deck[-1:], table.round) == ([kept], top, 1)


def test_only_hundro_knows_what_he_saw_and_his_samples_keep_it_on_top():
    table, player, other = hundro()
    top = table.intrigue_deck[-2:]
    assert player.view.state.intrigue_deck[-3:] == [HIDDEN, *top]
    player.picks(f"card:{top[0]}")
    names = [table.game.catalog.intrigue[card].name for card in top]

    assert player.view.state.intrigue_deck[-2:] == [HIDDEN, top[1]]
    assert sample(player.view, Random(1)).state.intrigue_deck[-1] == top[1]
    assert f"Top of the Intrigue deck: {names[1]}" in str(rules.engine("imperium").holdings(player.view))
    assert set(other.view.state.intrigue_deck) == {HIDDEN}
    assert [name for name in names if name in table.story(other)] == []


def test_he_does_not_see_the_next_card_once_that_one_is_drawn():
    _, ana, ben, _ = led_by(HUNDRO, active=1)
    ben.has(hand=["Reconnaissance"])
    assert ana.view.state.intrigue_deck[-1] != HIDDEN

    ben.sends("Reconnaissance", "Carthag")

    assert set(ana.view.state.intrigue_deck) == {HIDDEN}


def test_in_epic_game_mode_he_looks_after_all_have_drawn():
    table, player, _ = hundro(epic="on")

    assert (player.asked, [len(each.intrigue) for each in table.players]) == ("sift_intrigue", [1, 1, 1])
    assert len(player.picks(player.options[0]).intrigue) == 2


# Yuna


def test_yuna_starts_with_no_water():
    _, ana, ben, _ = led_by(YUNA)

    assert (ana.water, ben.water) == (0, 1)


def test_each_separate_gain_in_her_turn_is_one_solari_more():
    _, ana, _, _ = led_by(YUNA)
    ana.has(hand=[DUNE], freighter=1, intrigue=["Windfall"]).sends(DUNE)
    assert "+2 Solari" in ana.option("Smuggling").detail

    assert (
        ana.picks("Smuggling").uses("Smuggling").picks("recall").uses("Shipping track", "Solari").solari
        == 2 + 6
    )
    assert ana.plays("Windfall").solari == 2 + 6 + 3


def test_her_reveal_turn_counts_and_spice_does_not():
    _, ana, _, _ = led_by(YUNA)

    assert ana.has(hand=["Esmar Tuek"]).reveals().gained == {"spice": 2, "solari": 3}


@pytest.mark.parametrize(("visitor", "solari"), [(0, 2), (1, 1)])
def test_her_control_bonus_is_more_only_when_she_visits(visitor, solari):
    table, ana, _, _ = led_by(YUNA, active=visitor)
    ana.has(controls=["Arrakeen"])

    table.players[visitor].has(hand=["Reconnaissance"]).sends("Reconnaissance", "Arrakeen")

    assert ana.solari == solari


def test_others_dividends_and_conflict_rewards_give_her_nothing_more():
    _, ana, ben, _ = led_by(YUNA, active=1)
    ben.has(hand=["Freighter Fleet"], freighter=1).reveals().picks("recall", "Solari")
    assert ana.solari == 1

    _, ana, _, _ = in_combat("Guild Bank Raid", leaders=[YUNA])
    assert ana.has(deployed=1).solari == 6


def test_a_commanders_turn_that_activates_her_is_not_her_own():
    _, ana, cy, _ = commanding(MUADDIB, ix="on")
    cy.has(leader=YUNA, guild=3)

    activates(ana.has(hand=["Seek Allies"]), cy).sends("Seek Allies", "Deliver Supplies").resolves()

    assert cy.gained["solari"] == 3


# Armand


@pytest.mark.parametrize(
    ("spaces", "has", "asked"),
    [
        (["Arrakeen", "Smuggling", "Wealth"], {"swordmaster": True}, True),
        (["Arrakeen", "Carthag"], {}, True),
        (["Wealth", "Secrets", "Mentat", "Dreadnought"], {"swordmaster": True, "mentat": True}, True),
        (["Arrakeen", "Secrets", "Wealth"], {"swordmaster": True}, False),
    ],
)
def test_armand_may_trash_with_two_agents_off_the_faction_spaces(spaces, has, asked):
    _, ana, ben, _ = led_by(ARMAND)
    ben.has(agents_at=["Imperial Basin"])

    ana.has(agents_at=spaces, hand=["Dagger"], played=[DUNE], discard=["Diplomacy"], **has).reveals()

    assert ana.offered("trash") == (["play:dagger", "play:dune-the-desert-planet"] if asked else [])


def test_he_trashes_one_card_after_its_reveal_effects():
    _, ana, _, _ = led_by(ARMAND)
    ana.has(agents_at=["Arrakeen", "Carthag"], hand=["Water Peddler", "Dagger"]).reveals()

    ana.trashes("Water Peddler", "play")

    assert (ana.gained["water"], ana.options) == (2, ["end"])


@pytest.mark.parametrize(
    ("game", "reserve"), [("imperium", "arrakis-liaison"), ("uprising", "prepare-the-way")]
)
def test_conscript_reaches_the_row_and_the_reserve_up_to_cost_three_but_not_foldspace(game, reserve):
    table, ana, _, _ = seated(game=game, leaders=[ARMAND, ILESA])
    table.has(row=["Local Fence", "Spice Trader", "Treachery", "Appropriate", "Shai-Hulud"])

    ana.has(hand=["Signet Ring"]).sends("Signet Ring", BASIN).uses(ARMAND)

    assert ana.offered("buy") == ["local-fence", reserve]
    assert ana.picks("Local Fence").names("discard") == ["Local Fence"]


def test_spaceport_draws_before_conscripts_card_can_go_on_the_deck():
    _, ana, _, _ = led_by(ARMAND, tops=["Spaceport"])
    ana.has(hand=["Signet Ring"], spice=4).sends("Signet Ring", "Tech Negotiation")

    ana.uses("Tech Negotiation", "Tech").picks("Spaceport").uses(ARMAND).picks("Arrakis Liaison").accepts()

    assert (len(ana.hand), ana.deck[-1]) == (2, "arrakis-liaison")


# Ilesa

HAND = ["Dagger", "Signet Ring", "Diplomacy", DUNE, "Convincing Argument"]


def new_round(top=HAND, game="imperium", **has):
    """Round 2 starts, and Ilesa is its First Player."""
    table, ana, *others = led_by(ILESA, game, at="recall")
    table.has(first=2)
    return table, ana.has(top=top, **has), *others


def second_turn(card, game="imperium", **has):
    """Her first turn is over, and her second has just begun."""
    table, ana, *others = new_round([card, *(each for each in HAND if each != card)][:5], game, **has)
    ana.picks(card).sends(DUNE, "Smuggling").ends_turn()
    table.others_reveal(until=ana).marks()
    return table, ana, *others


def test_ilesa_must_set_a_card_aside_after_holtzman_engines_draw():
    _, ana, _, _ = new_round([*HAND, "Jamis"], tech=["Holtzman Engine"])

    assert (ana.asked, len(ana.options)) == ("plan", 6)
    assert "Jamis" not in ana.picks("Jamis").names("hand")
    ana.is_refused("agent:jamis", because="set aside until your second turn")


def test_only_she_knows_which_card_it_is():
    table, ana, ben, _ = new_round(["Jamis", *HAND])
    ana.picks("Jamis")

    assert (ana.view.state.players[0].planned, ben.view.state.players[0].planned) == ("jamis", HIDDEN)
    assert "Jamis" not in table.story(ben)
    assert "Set aside: Jamis" in str(rules.engine("imperium").holdings(ana.view))
    assert ana.view.hand_and_deck(0) == ben.view.hand_and_deck(0)
    samples = [sample(ben.view, Random(seed)).state.players[0] for seed in range(8)]
    assert len({p.planned for p in samples}) > 1
    assert all(sorted([p.planned, *p.hand, *p.deck]) == ana.view.hand_and_deck(0) for p in samples)


def test_she_shows_it_and_takes_it_back_as_her_second_turn_begins():
    table, ana, ben, _ = new_round()
    ana.picks("Dagger").sends(DUNE, "Smuggling").ends_turn()
    assert ana.planned == "dagger"

    table.others_reveal(until=ana)

    assert (ana.planned, "dagger" in ana.hand, "Dagger" in table.story(ben)) == ("", True, True)


@pytest.mark.parametrize("game", ["imperium", "uprising"])
@pytest.mark.parametrize(
    ("aside", "sent", "gained"),
    [
        ("Dagger", "Dagger", {"spice": 1}),
        ("Signet Ring", "Signet Ring", {"solari": 1}),
        ("Diplomacy", "Dagger", {}),
    ],
)
def test_it_pays_spice_for_one_icon_and_solari_for_more_if_it_sends_the_agent(game, aside, sent, gained):
    _, ana, _, _ = second_turn(aside, game)

    assert ana.sends(sent, "Tech Negotiation").gained == gained


def test_it_pays_nothing_in_her_third_turn():
    _, ana, _, _ = second_turn("Dagger", swordmaster=True)
    ana.sends("Diplomacy", "Wealth").ends_turn().table.marks()

    assert ana.sends("Dagger", "Tech Negotiation").gained == {}


def test_if_she_reveals_first_it_is_revealed_too_and_pays_nothing():
    _, ana, _, _ = new_round()

    ana.picks("Convincing Argument").reveals()

    assert (ana.persuasion, ana.planned, ana.spice, ana.solari) == (5, "", 0, 0)


@pytest.mark.parametrize("card", ["Reverend Mother Mohiam", "Test of Humanity"])
def test_an_opponent_cannot_make_her_discard_it(card):
    table, ana, ben, _ = led_by(ILESA, active=1)
    ana.has(hand=["Dagger", DUNE])
    table.state.players[0].planned = table.state.players[0].hand.pop(0)

    ben.has(hand=[card], played=["Sayyadina"]).sends(card, "Secrets").resolves()

    assert (ana.hand, ana.planned) == ([], "dagger")


def test_icons_count_only_if_they_are_added_before_the_agent_is_sent():
    _, ana, _, _ = second_turn("Dagger", intrigue=["Dispatch an Envoy"])
    assert ana.plays("Dispatch an Envoy").sends("Dagger", "Tech Negotiation").gained == {"solari": 1}

    _, ana, _, _ = second_turn("Dagger", intrigue=["Dispatch an Envoy"])
    assert ana.sends("Dagger", "Tech Negotiation").plays("Dispatch an Envoy").gained == {"spice": 1}


def test_urgent_shigawires_icons_count():
    table, ana, _, _ = led_by(ILESA, bloodlines="on")
    ana.has(hand=["Web of Power"], boosts=1, plan_is_due=True)
    table.state.players[0].planned = table.state.players[0].hand.pop()

    ana.sends("Web of Power", "Tech Negotiation")

    assert (ana.solari, ana.spice) == (1, 0)


def test_a_card_with_no_icon_pays_solari():
    _, ana, _, _ = second_turn("Kwisatz Haderach")

    assert ana.sends("Kwisatz Haderach", "Tech Negotiation").picks("from:leader").gained["solari"] == 1


def test_the_solari_is_too_late_for_the_space_and_in_time_for_the_cards_arrow():
    _, ana, _, _ = second_turn("Signet Ring", solari=3)
    assert (ana.solari, "high-council" in ana.sends("Signet Ring").offered("space")) == (4, False)

    _, ana, _, _ = second_turn("Signet Ring", solari=2)
    assert ana.sends("Signet Ring", "Dreadnought").uses(ILESA).names("discard") == ["Foldspace"]


def test_weirding_ways_further_turn_is_her_second():
    _, ana, _, _ = new_round(["Weirding Way", *HAND])
    ana.picks("Dagger").sends("Weirding Way", "Smuggling").uses("Weirding Way").ends_turn()

    assert ana.sends("Dagger", "Tech Negotiation").spice == 1


def test_a_passed_turn_is_her_first():
    table, ana, _, _ = new_round(intrigue=["Bindu Suspension"])
    ana.picks("Dagger").plays("Bindu Suspension").accepts()
    table.others_reveal(until=ana)

    assert ana.sends("Dagger", "Tech Negotiation").spice == 1


@pytest.mark.parametrize(
    ("game", "leader", "stack"), [("uprising", ILESA, 6), ("uprising", ARMAND, None), ("imperium", ARMAND, 6)]
)
def test_uprising_has_foldspace_cards_only_for_her(game, leader, stack):
    table, *_ = led_by(leader, game)

    assert table.reserve.get("foldspace") == stack
