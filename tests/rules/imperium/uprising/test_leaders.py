"""Uprising's nine Leaders."""

import pytest

import rules
from tests.rules.imperium.cases import EVERYTHING, USE, case, each, net

FEYD = "Feyd-Rautha Harkonnen"
GURNEY = "Gurney Halleck"
AMBER = "Lady Amber Metulli"
JESSICA = "Lady Jessica"
MOTHER = "Reverend Mother Jessica"
MARGOT = "Lady Margot Fenring"
MUADDIB = "Muad'Dib"
IRULAN = "Princess Irulan"
SHADDAM = "Shaddam Corrino IV"
STABAN = "Staban Tuek"
RING = "Signet Ring"
DAGGER = "trash:hand:dagger"
SOLDIER_IN_ROW = {"row": ["Sardaukar Soldier"]}

SIGNETS = [
    case(FEYD, "-1 solari, -1 cards", "1-upper", USE, DAGGER, solari=1, hand=["Dagger"]),
    case(FEYD, "", "1-upper", hand=["Dagger"]),
    case(FEYD, "+1 spies", "1-lower", "guild"),
    case(FEYD, "-1 cards", DAGGER, training="1-upper", hand=["Dagger"]),
    case(FEYD, "-1 cards", DAGGER, training="1-lower", hand=["Dagger"]),
    case(FEYD, "-1 cards", "3-upper", DAGGER, training="2", hand=["Dagger"]),
    case(FEYD, "+1 spies", "3-lower", "guild", training="2"),
    case(FEYD, "+2 spice", training="3-lower"),
    case(FEYD, "+1 garrison, +1 spies", "guild", training="3-upper"),
    case(FEYD, "+1 garrison, +1 spies", "guild", training="4-lower"),
    case(FEYD, "", training="end"),
    case(GURNEY, "+1 garrison"),
    case(AMBER, "+1 solari", guild=3),
    case(AMBER, "+1 solari, +1 spice", guild=4),
    case(JESSICA, "-1 spice, +1 intrigue", USE, spice=1),
    case(JESSICA, ""),
    case(MOTHER, "-1 spice, +1 water", USE, spice=1),
    case(MOTHER, ""),
    case(MARGOT, "+1 spies", "sietch-research"),
    case(MARGOT, "", ben={"spies": ["sietch-research", "research-refinery", "refinery-arrakeen"]}),
    case(MUADDIB, "+1 cards"),
    case(IRULAN, "+1 cards", USE, table=SOLDIER_IN_ROW),
    case(IRULAN, "-1 cards", "trash", DAGGER, hand=["Dagger"], table=SOLDIER_IN_ROW),
    case(IRULAN, "-1 cards, +2 spice", "trash", "Prepare", hand=["Prepare the Way"], table=SOLDIER_IN_ROW),
    case(IRULAN, "", discard=["Prepare the Way"]),
    case(SHADDAM, "+1 solari, +1 garrison", solari=2),
    case(SHADDAM, "-3 solari, +1 fremen", "influence", "fremen", solari=3),
    case(STABAN, "+1 spies, -1 spice, +3 solari", "council", "accept", spice=1, solari=2),
    case(STABAN, "+1 spies, -2 solari, +1 intrigue", "fremen", "accept", spice=1, solari=2),
    case(STABAN, "+1 spies", "fremen", "skip", spice=1, solari=2),
    case(STABAN, "+1 spies", "choam", spice=1, solari=2),
    case(STABAN, "+1 spies", "hagga-basin", spice=1, solari=2),
]


def start(leader, **has):
    table = EVERYTHING.table()
    table.players[0].has(leader=leader, **has)
    return table, *table.players


@each(SIGNETS)
def test_a_signet_ring_gives_its_leaders_ability(one):
    led = one._replace(has={**one.has, "leader": one.name})
    gained, printed = EVERYTHING.send(led, RING, {"landsraad"}, source=one.name)
    assert gained == printed


def test_every_leader_has_a_signet_case_and_a_test_of_their_ability():
    assert {one.name for one in SIGNETS} == EVERYTHING.names("leader")
    tested = {name.split("_")[1] for name in globals() if name.startswith("test_")}
    words = {
        name: name.lower().replace("'", "").replace("-", " ").split() for name in EVERYTHING.names("leader")
    }
    assert [name for name in words if tested.isdisjoint(words[name])] == []


def test_feyd_recalls_one_spy_for_two_swords_in_his_reveal_turn_only():
    table, ana, *_ = start(FEYD, hand=["Dagger"], spies=["guild", "choam"], deployed=1)
    assert ana.sends("Dagger", "Gather Support").effects(FEYD) == []
    ana.ends_turn()
    table.others_reveal(until=ana)
    ana.reveals().uses(FEYD).picks("guild")
    assert (ana.strength, ana.posts, ana.effects(FEYD)) == (4, ["choam"], [])


def test_feyd_at_the_end_of_his_track_is_offered_no_empty_step():
    _, ana, *_ = start(FEYD, hand=[RING], training="end", intrigue=["Crysknife"])
    assert ana.sends(RING, "Gather Support").options == ["end", "intrigue:crysknife"]


@pytest.mark.parametrize(("troops", "swords", "bonus"), [(2, 2, 1), (2, 1, 0), (0, 6, 0)])
def test_gurney_persuades_at_strength_six(troops, swords, bonus):
    hand = {1: ["Dagger"], 2: ["Dagger"] * 2, 6: ["Dagger"] * 6}[swords]
    _, ana, *_ = start(GURNEY, hand=hand, deployed=troops)
    assert ana.reveals().persuasion == bonus


def test_gurney_reaches_six_later_in_the_turn():
    _, ana, *_ = start(GURNEY, intrigue=["Detonation"])
    assert ana.reveals().plays("Detonation").picks("deploy").deploys(3).persuasion == 1


def test_amber_may_retreat_one_troop():
    _, ana, *_ = start(AMBER, deployed=2)
    assert ana.reveals().uses(AMBER).offered("retreat") == ["1"]
    assert (ana.picks("retreat:1").deployed, ana.options) == (1, ["end"])


def test_amber_never_retreats_a_sandworm():
    _, ana, *_ = start(AMBER, sandworms=1)
    assert ana.reveals().options == ["end"]


@pytest.mark.parametrize(("garrison", "memories"), [(3, 1), (12, 0)])
def test_jessica_makes_a_memory_from_her_supply(garrison, memories):
    _, ana, *_ = start(JESSICA, hand=[RING], spice=1, garrison=garrison)
    ana.sends(RING, "Spice Refinery").picks("pay:0").uses(JESSICA)
    assert (ana.memories, ana.garrison, len(ana.intrigue)) == (memories, garrison, 1)


@pytest.mark.parametrize("memories", [0, 3])
def test_jessica_flips_and_draws_for_each_memory(memories):
    _, ana, *_ = start(JESSICA, hand=["Diplomacy"], memories=memories)
    ana.sends("Diplomacy", "Secrets").uses(JESSICA)
    assert (ana.leader, len(ana.hand), ana.memories, ana.supply) == (
        "reverend-mother-jessica",
        memories,
        0,
        9,
    )


@pytest.mark.parametrize(("space", "offered"), [("Secrets", 1), ("Fremkit", 0)])
def test_jessica_flips_only_by_choice_at_a_bene_gesserit_space(space, offered):
    _, ana, *_ = start(JESSICA, hand=["Diplomacy"], memories=1)
    assert len(ana.sends("Diplomacy", space).effects(JESSICA)) == offered
    assert ana.ends_turn().leader == "lady-jessica"


def test_jessica_is_one_leader_in_the_standings_whichever_side_is_up():
    _, ana, *_ = start(JESSICA, hand=["Diplomacy"])
    ana.sends("Diplomacy", "Secrets").uses(JESSICA)
    assert ana.leader == "reverend-mother-jessica"
    assert rules.engine("uprising").standings(ana.view)[0].role == "Lady Jessica"


def test_jessica_repeats_secrets_in_the_turn_she_flips():
    _, ana, ben, _ = start(JESSICA, hand=["Diplomacy"])
    ben.has(intrigue=["Contingency Plan"] * 3 + ["Detonation"] * 2)
    ana.sends("Diplomacy", "Secrets").uses(JESSICA).uses(MOTHER)
    assert ana.gained == net("+1 bene_gesserit, +4 intrigue, -1 water")


@pytest.mark.parametrize(
    ("space", "picks", "gains", "may_deploy"),
    [
        ("Espionage", ["guild", "choam"], "+1 bene_gesserit, -1 spice, +2 cards, +2 spies", 0),
        ("Desert Tactics", ["skip", "skip"], "+1 fremen, -1 water, +2 garrison", 4),
        ("Fremkit", [], "+1 fremen, +2 cards", 2),
    ],
)
def test_mother_repeats_a_spaces_effects_once_without_its_cost_or_influence(space, picks, gains, may_deploy):
    _, ana, *_ = start(MOTHER, hand=["Diplomacy"], spice=1, water=3)
    ana.sends("Diplomacy", space).uses(MOTHER).resolves().picks(*picks)
    assert (ana.gained, ana.may_deploy, ana.effects(MOTHER)) == (net("-1 water", gains), may_deploy, [])


def test_mother_repeats_no_other_space():
    _, ana, *_ = start(MOTHER, hand=["Diplomacy"])
    assert ana.sends("Diplomacy", "Deliver Supplies").options == ["end"]


@pytest.mark.parametrize(
    ("card", "space", "has", "spice"),
    [
        ("Diplomacy", "Secrets", {"bene_gesserit": 1}, 2),
        ("Overthrow", "Secrets", {"bene_gesserit": 1}, 2),
        ("Diplomacy", "Secrets", {"bene_gesserit": 2}, 0),
        ("Diplomacy", "Deliver Supplies", {"guild": 1, "bene_gesserit": 2}, 0),
    ],
)
def test_margot_gains_spice_on_reaching_two(card, space, has, spice):
    _, ana, *_ = start(MARGOT, hand=[card], **has)
    assert ana.sends(card, space).spice == spice


def test_margot_gains_nothing_by_dropping_to_two():
    _, ana, *_ = start(MARGOT, intrigue=["Backed by CHOAM"], bene_gesserit=3)
    assert ana.plays("Backed by CHOAM").spice == 0


@pytest.mark.parametrize(("sandworms", "cards"), [(0, 0), (1, 1), (2, 1)])
def test_muaddib_draws_an_intrigue_card_with_a_sandworm(sandworms, cards):
    _, ana, *_ = start(MUADDIB, sandworms=sandworms, deployed=1)
    assert len(ana.reveals().intrigue) == cards


def test_muaddib_counts_a_sandworm_summoned_in_the_reveal_turn():
    _, ana, *_ = start(MUADDIB, hand=["Desert Power"], hooks=True)
    assert len(ana.reveals().uses("Desert Power", "sandworm").intrigue) == 1


@pytest.mark.parametrize(
    ("faction", "level", "cards"), [("emperor", 1, 1), ("emperor", 2, 0), ("guild", 1, 0)]
)
def test_irulan_draws_an_intrigue_card_on_reaching_two(faction, level, cards):
    _, ana, *_ = start(IRULAN, intrigue=["Imperium Politics"], solari=1, **{faction: level})
    assert len(ana.plays("Imperium Politics").picks(faction).intrigue) == cards


def test_irulan_is_not_paid_for_other_trashing():
    _, ana, *_ = start(IRULAN, hand=["Calculus of Power", "Prepare the Way"])
    assert ana.sends("Calculus of Power", "Spice Refinery").trashes("Prepare the Way").spice == 0


def test_shaddam_alone_may_take_the_sardaukar_contracts_and_no_refill_follows():
    table = EVERYTHING.table(leaders=[SHADDAM], active=2)
    ana, _, cy = table.players
    ana.has(hand=["Diplomacy"])
    cy.has(hand=[RING])
    assert (len(table.contracts), len(table.contract_pile), ana.contracts) == (2, 16, ())

    assert len(cy.sends(RING, "Accept Contract").options) == 2
    cy.picks(cy.options[0]).ends_turn()
    assert len(ana.sends("Diplomacy", "Dutiful Service").options) == 4
    ana.picks("Sardaukar (cards)")

    assert (ana.contracts, len(table.contracts), len(table.contract_pile)) == (("sardaukar-cards",), 2, 15)


def test_shaddam_must_take_a_contract_set_aside_rather_than_solari():
    table = EVERYTHING.table(leaders=[SHADDAM]).has(contracts=[], emptied=["contract_pile"])
    ana = table.players[0].has(hand=["Diplomacy"])
    assert ana.sends("Diplomacy", "Dutiful Service").offered("contract") == [
        "sardaukar-cards",
        "sardaukar-recall",
    ]


def test_shaddam_deploys_nothing_in_the_turn_of_his_ring():
    table, ana, *_ = start(
        SHADDAM, hand=[RING, "Diplomacy"], intrigue=["Detonation", "Unexpected Allies"], water=2
    )
    assert ana.sends(RING, "Arrakeen").may_deploy == 0
    ana.is_refused("deploy:1", "cannot deploy")
    ana.plays("Detonation").picks("deploy").plays("Unexpected Allies").declines().ends_turn()
    assert (ana.garrison, ana.strength) == (5, 0)
    table.others_reveal(until=ana)
    assert ana.sends("Diplomacy", "Fremkit").may_deploy == 2


def test_staban_starts_without_diplomacy():
    ana, ben, _ = EVERYTHING.table(leaders=[STABAN]).players
    assert (len(ana.deck), "diplomacy" in ana.deck, "diplomacy" in ben.deck) == (9, False, True)


@pytest.mark.parametrize(
    ("sender", "space", "spice"),
    [(1, "Hagga Basin", 1), (1, "Imperial Basin", 0), (1, "Arrakeen", 0), (0, "Hagga Basin", 2)],
)
def test_staban_smuggles_when_another_goes_to_a_maker_space_that_he_watches(sender, space, spice):
    table = EVERYTHING.table(active=sender)
    ana = table.players[0].has(leader=STABAN, spies=["hagga-basin", "refinery-arrakeen"])
    table.players[sender].has(hand=["Maula Pistol"]).sends("Maula Pistol", space).picks(
        *([] if sender else ["skip"])
    )
    assert (ana.spice, len(ana.posts)) == (spice, 2)
