"""Rise of Ix's 17 Intrigue cards."""

import pytest

from tests.rules.imperium.cases import UNPLAYABLE, case, each, expected, thinly_tested
from tests.rules.imperium.ix.editions import ON_OFFER, ORIGINAL_IX, THREE_TILES, both_editions
from tests.rules.imperium.ix.tables import DUNE, in_combat, seated

FLOW = ["The Spice Must Flow"]
GOALS = [{"dreadnought_garrison": 2}, {"discard": FLOW}, {"guild": 4, "fremen": 4}, {"seated": True}]
NEAR_MISSES = [{"dreadnought_garrison": 1}, {}, {"guild": 6, "fremen": 3}, {}]


def conspiracy(*missed):
    parts = [NEAR_MISSES[at] if at in missed else goal for at, goal in enumerate(GOALS)]
    return {name: value for part in parts for name, value in part.items()}


PLOT = [
    case("Advanced Weaponry", "-3 solari, +1 dreadnought_garrison", solari=3),
    case("Advanced Weaponry", UNPLAYABLE, solari=2),
    case("Advanced Weaponry", UNPLAYABLE, solari=3, dreadnoughts=1, occupies=["Arrakeen"]),
    case("Cull", "-1 solari, -1 cards", "trash:hand:dagger", solari=1, hand=["Dagger"]),
    case("Cull", UNPLAYABLE, hand=["Dagger"]),
    case("Cull", UNPLAYABLE, solari=1),
    case("Diversion", UNPLAYABLE, deployed=4),
    case("Diversion", UNPLAYABLE),
    case("Expedite", "-1 spice, +1 freighter", spice=1),
    case("Expedite", "+1 spice, -1 freighter", "recall", "effect:shipping:spice", spice=1, freighter=1),
    case("Expedite", UNPLAYABLE),
    case("Finesse", "-1 guild, +1 fremen", "fremen", guild=1),
    case("Finesse", "-1 guild, -1 vp, +1 fremen", "fremen", guild=2),
    case("Finesse", UNPLAYABLE),
    case("Glimpse the Path", "-1 spice, +1 water, +1 cards", spice=1),
    case("Glimpse the Path", UNPLAYABLE),
    case("Ixian Probe", "", hand=["Dagger", "Dagger"]),
    case("Ixian Probe", UNPLAYABLE, hand=["Dagger"]),
    case("Machine Culture", "-4 spice", "Spy Satellites", spice=4, table=ON_OFFER),
    case(
        "Machine Culture",
        "-3 spice, -1 negotiators",
        "Spy Satellites",
        spice=3,
        negotiators=1,
        table=ON_OFFER,
    ),
    case("Machine Culture", UNPLAYABLE, spice=3, table=ON_OFFER),
    case(
        "Quid Pro Quo", "-2 spice, +1 guild, +1 bene_gesserit", spice=2, agents_at=["Heighliner", "Secrets"]
    ),
    case("Quid Pro Quo", UNPLAYABLE, spice=1, agents_at=["Secrets"]),
    case("Quid Pro Quo", UNPLAYABLE, spice=2, agents_at=["Arrakeen"], ben={"agents_at": ["Secrets"]}),
    case("Secret Forces", "+2 garrison", seated=True),
    case("Secret Forces", UNPLAYABLE),
    case("Strongarm", UNPLAYABLE, agents_at=["Secrets"]),
    case("Strongarm", UNPLAYABLE),
]
COMBAT = [
    case("Advanced Weaponry", "+4 swords", tech=THREE_TILES),
    case("Advanced Weaponry", UNPLAYABLE, tech=THREE_TILES[:2], solari=3),
    case("Blackmail", "-1 guild, +5 swords", guild=1),
    case("Blackmail", "-1 guild, -1 vp, +5 swords", guild=4),
    case("Blackmail", UNPLAYABLE),
    case("Cannon Turrets", "+2 swords"),
    case("Finesse", "+2 swords"),
    case("Second Wave", "+2 swords, -2 garrison, +2 deployed", "deploy:2"),
    case("Second Wave", "+2 swords", "skip"),
    case("Second Wave", "+2 swords", garrison=0),
    case("Strategic Push", "+2 swords"),
    case("War Chest", "-2 solari, +4 swords", solari=2),
    case("War Chest", UNPLAYABLE, solari=1),
]
ENDGAME = [
    case("Grand Conspiracy", "+2 vp", **conspiracy()),
    *(case("Grand Conspiracy", "+1 vp", **conspiracy(missed)) for missed in range(4)),
    case("Grand Conspiracy", UNPLAYABLE, **conspiracy(0, 3)),
    case("Grand Conspiracy", "+2 vp", **conspiracy(0), occupies=["Arrakeen"]),
    case("Machine Culture", "+1 vp", tech=THREE_TILES),
    case("Machine Culture", UNPLAYABLE, tech=THREE_TILES[:2]),
    case("War Chest", "+1 vp", solari=10),
    case("War Chest", UNPLAYABLE, solari=9),
]
CASES = {"plot": PLOT, "combat": COMBAT, "endgame": ENDGAME}


@both_editions
@each(PLOT)
def test_a_plot_gives_what_is_printed(edition, one):
    assert edition.play(one, "plot") == expected(one)


@both_editions
@each(COMBAT)
def test_a_combat_card_gives_what_is_printed(edition, one):
    assert edition.play(one, "combat") == expected(one)


@both_editions
@each(ENDGAME)
def test_an_endgame_card_gives_what_is_printed(edition, one):
    assert edition.play(one, "endgame") == expected(one)


@pytest.mark.parametrize("timing", CASES)
def test_every_card_is_listed_here_at_each_of_its_timings(timing):
    catalog = ORIGINAL_IX.table().game.catalog
    cards = {
        key: card for key, card in catalog.intrigue.items() if catalog.pack_of[f"intrigue.{key}"] == "ix"
    }

    assert [card.copies for card in cards.values()] == [1] * 17
    assert {card.name for card in cards.values() if getattr(card, timing)} == {c.name for c in CASES[timing]}
    assert thinly_tested(cards, timing, CASES[timing]) == []


@pytest.mark.parametrize(("mix", "playable"), [("4", True), ("3+1d", True), ("3", False)])
def test_diversion_needs_four_units_deployed_in_the_turn(mix, playable):
    _, ana, _, _ = seated()
    ana.has(hand=["Diplomacy"], intrigue=["Diversion"], dreadnought_garrison=1, deployed=1)

    ana.sends("Diplomacy", "Hardy Warriors").deploys(mix)

    assert ana.can_play("Diversion") == playable
    assert not playable or ana.plays("Diversion").freighter == 1


def test_diversion_counts_a_summoned_sandworm():
    _, ana, _, _ = seated(game="uprising")
    ana.has(hand=["Reconnaissance"], intrigue=["Diversion", "Unexpected Allies"], water=2)
    assert not ana.sends("Reconnaissance", "Arrakeen").resolves().deploys(3).can_play("Diversion")

    assert ana.plays("Unexpected Allies").declines().can_play("Diversion")


def test_a_troop_that_retreats_and_deploys_again_counts_once_for_diversion():
    _, ana, _, _ = seated()
    ana.has(
        hand=["Satellite Ban", "Sardaukar Legion"], intrigue=["Diversion", "Rapid Mobilization"]
    ).reveals()

    ana.uses("Sardaukar Legion").deploys(3).uses("Satellite Ban").picks("retreat:1")
    ana.plays("Rapid Mobilization").deploys(1)

    assert not ana.can_play("Diversion")


def test_machine_culture_and_cull_cannot_be_declined():
    _, ana, _, _ = seated(tops=["Artillery"])
    ana.has(intrigue=["Machine Culture", "Cull"], spice=1, solari=1, discard=["Dagger"])

    assert ana.plays("Machine Culture").options == ["tech:artillery"]
    assert ana.picks("Artillery").plays("Cull").options == ["trash:discard:dagger"]


def test_ixian_probe_cannot_be_played_once_the_hand_is_revealed():
    _, ana, _, _ = seated()
    assert ana.has(intrigue=["Ixian Probe"], hand=["Dagger", "Dagger"]).can_play("Ixian Probe")
    assert not ana.reveals().can_play("Ixian Probe")


def test_ixian_probe_draws_only_after_an_unloads_recall():
    _, ana, _, _ = seated()
    ana.has(intrigue=["Ixian Probe"], hand=["Freighter Fleet", "Dagger"], freighter=1)

    ana.plays("Ixian Probe").picks("recall")

    assert ana.hand == []
    assert ana.picks("spice").gained == {"spice": 2}
    assert len(ana.hand) == 2


@pytest.mark.parametrize(("zone", "lost"), [("garrison", "garrison"), ("conflict", "deployed")])
def test_strongarm_trades_a_troop_for_influence_where_the_agent_has_just_gone(zone, lost):
    table, ana, _, _ = seated()
    ana.has(hand=["Diplomacy"], intrigue=["Strongarm"], deployed=1).sends("Diplomacy", "Wealth").resolves()
    table.marks()

    assert ana.plays("Strongarm").picks(f"lose:{zone}:1").gained == {lost: -1, "emperor": 1, "vp": 1}


@pytest.mark.parametrize(
    ("card", "space", "garrison"), [("Diplomacy", "Wealth", 0), (DUNE, "Imperial Basin", 3)]
)
def test_strongarm_needs_a_troop_and_a_faction_space(card, space, garrison):
    _, ana, _, _ = seated()
    ana.has(hand=[card], intrigue=["Strongarm"], garrison=garrison, dreadnought_garrison=1)

    assert not ana.sends(card, space).resolves().can_play("Strongarm")


def test_quid_pro_quo_counts_each_faction_once():
    _, ana, _, _ = seated()
    ana.has(
        swordmaster=True, agents_at=["Wealth", "Conspire", "Stillsuits"], spice=2, intrigue=["Quid Pro Quo"]
    )

    assert ana.plays("Quid Pro Quo").gained == {"spice": -2, "emperor": 1, "fremen": 1}


def test_finesse_down_and_up_one_track_earns_the_bonus_again():
    _, ana, _, _ = seated()

    assert ana.has(intrigue=["Finesse"], guild=4).plays("Finesse").picks("guild").gained == {"solari": 3}


def test_cannon_turrets_sends_back_one_dreadnought_of_each_opponent_and_none_of_its_own():
    _, ana, ben, cy = in_combat()
    ana.has(intrigue=["Cannon Turrets"], dreadnoughts=1)
    ben.has(dreadnoughts=2, intrigue=["Windfall"])
    cy.has(deployed=1, occupies=["Arrakeen"])

    ana.plays("Cannon Turrets")

    assert [(each.strength, each.dreadnought_garrison) for each in (ana, ben, cy)] == [(5, 0), (3, 1), (2, 0)]


def test_a_player_whose_only_unit_is_sent_back_plays_no_more_and_takes_no_reward():
    table, ana, ben, _ = in_combat()
    ana.has(intrigue=["Cannon Turrets"], deployed=1)
    ben.has(dreadnoughts=1, swords=4, intrigue=["Second Wave"])

    ana.plays("Cannon Turrets")

    assert (table.round, ben.solari, ben.names("intrigue")) == (2, 0, ["Second Wave"])


def test_full_scale_assaults_swords_stay_as_they_were_revealed():
    table, ana, ben, _ = seated()
    ana.has(hand=["Full-Scale Assault"], dreadnoughts=1, dreadnought_garrison=1, deployed=1)
    ana.has(intrigue=["Second Wave", "Windfall"])
    ben.has(intrigue=["Cannon Turrets"], deployed=1)
    table.others_reveal()

    assert ana.plays("Second Wave").deploys("0+1d").strength == 2 + 3 + 3 + 3 + 2
    ana.passes()
    ben.plays("Cannon Turrets")
    assert ana.strength == 2 + 3 + 3 + 2


def test_second_wave_deploys_at_most_two_units_of_any_kind():
    _, ana, _, _ = in_combat()
    ana.has(intrigue=["Second Wave"], deployed=1, dreadnought_garrison=2).plays("Second Wave")

    assert set(ana.offered("deploy")) == {"2", "1+1d", "0+2d", "1", "0+1d"}


@pytest.mark.parametrize(("against", "solari"), [(1, 6 + 2), (2, 4), (3, 4)], ids=["wins", "ties", "loses"])
def test_strategic_push_pays_only_the_sole_winner(against, solari):
    _, ana, ben, _ = in_combat("Guild Bank Raid")
    ben.has(deployed=against)

    ana.has(intrigue=["Strategic Push"], deployed=1).plays("Strategic Push")

    assert (ana.solari, ana.spoils) == (solari, 0)


def test_strategic_pushs_solari_can_pay_for_the_reward():
    _, ana, _, _ = in_combat("Economic Supremacy")

    ana.has(intrigue=["Strategic Push"], deployed=1, solari=4).plays("Strategic Push").accepts()

    assert ana.gained == {"solari": -4, "vp": 2}


def test_machine_cultures_refusal_says_that_no_tile_can_be_paid_for():
    _, ana, _, _ = seated()

    ana.has(intrigue=["Machine Culture"], spice=5).is_refused(
        "intrigue:machine-culture", "cannot pay for any tile"
    )
