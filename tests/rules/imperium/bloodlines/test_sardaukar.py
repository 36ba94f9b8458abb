import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar, offer_skills, seated

RULE = "Sardaukar Commander"


@pytest.mark.parametrize(
    ("game", "players", "spaces"),
    [
        ("uprising", 3, "sardaukar dutiful-service deliver-supplies high-council gather-support"),
        (
            "uprising",
            4,
            "sardaukar dutiful-service deliver-supplies high-council gather-support assembly-hall",
        ),
        (
            "uprising",
            6,
            "military-support deliver-supplies high-council assembly-hall gather-support sardaukar",
        ),
        ("imperium", 3, "conspire wealth foldspace high-council rally-troops"),
        ("imperium", 4, "conspire wealth foldspace high-council rally-troops hall-of-oratory"),
    ],
)
def test_where_the_commanders_start(game, players, spaces):
    table = seated(players, game)[0]

    assert set(table.state.sardaukar) == {*spaces.split(), "bank"}
    assert len(table.state.skills) == 4


def test_solari_from_the_card_buy_the_commander_which_stays_in_the_garrison():
    table, ana, _, _ = seated()
    offer_skills(table, "canny", "driven", "hardy", "loyal")

    ana.has(hand=["Quash Rebellion"]).sends("Quash Rebellion", "Deliver Supplies").uses(RULE).picks("Hardy")

    assert (ana.solari, ana.sardaukar_garrison, ana.held("skill")) == (0, 1, ["hardy"])
    assert "deliver-supplies" not in table.sardaukar and len(table.skills) == 4
    assert not ana.offered("deploy")


@pytest.mark.parametrize(("space", "solari"), [("Deliver Supplies", 1), ("Secrets", 2)])
def test_no_commander_without_one_on_the_space_and_two_solari(space, solari):
    _, ana, _, _ = seated()

    assert not ana.has(hand=["Diplomacy"], solari=solari).sends("Diplomacy", space).effects(RULE)


def test_one_commander_is_recruited_from_the_supply_each_turn_with_no_skill():
    table, ana, _, _ = seated()
    give_sardaukar(table, ana, sardaukar_supply=2).has(hand=["Reconnaissance"], solari=4)

    ana.uses(RULE).sends("Reconnaissance", "Arrakeen")
    assert not ana.effects(RULE)
    ana.ends_turn()
    table.others_reveal(until=ana)
    ana.reveals().uses(RULE)

    assert (ana.sardaukar_garrison, ana.solari, ana.held("skill")) == (2, 0, [])


def test_a_garrisoned_commander_is_one_of_the_two_units_that_may_deploy():
    table, ana, _, _ = seated()
    give_sardaukar(table, ana, sardaukar_garrison=1).has(hand=["Dune, the Desert Planet"], garrison=2)

    ana.sends("Dune, the Desert Planet", "Imperial Basin")

    assert set(ana.offered("deploy")) == {"2", "1+1", "1", "0+1"}
    assert ana.deploys("1+1").strength == 4


def test_an_old_troop_cannot_take_a_new_commanders_place():
    table, ana, _, _ = seated()
    give_sardaukar(table, ana, sardaukar_supply=1).has(hand=["Dune, the Desert Planet"], solari=2)

    ana.sends("Dune, the Desert Planet", "Imperial Basin").uses(RULE)

    assert "2+1" in ana.offered("deploy") and "3" not in ana.offered("deploy")


def test_a_troop_icon_never_recruits_a_commander():
    table, ana, _, _ = seated()
    give_sardaukar(table, ana, sardaukar_supply=1).has(hand=["Reconnaissance"], garrison=12)

    assert ana.sends("Reconnaissance", "Arrakeen").sardaukar_garrison == 0


@pytest.mark.parametrize(
    ("skill", "gained"),
    [("Charismatic", {"persuasion": 1}), ("Driven", {"spice": 1}), ("Hardy", {"garrison": 1})],
)
@pytest.mark.parametrize("zone", ["sardaukar", "sardaukar_garrison"])
def test_a_reveal_skill_pays_once_and_only_from_the_conflict(skill, gained, zone):
    table, ana, _, _ = seated()

    give_sardaukar(table, ana, **{zone: 2}).has(skills=[skill], deployed=1).reveals()

    assert ana.gained == (gained if zone == "sardaukar" else {})


def test_desperate_is_trashed_for_three_swords():
    table, ana, _, _ = seated()

    give_sardaukar(table, ana, sardaukar=1).has(skills=["Desperate"]).reveals().uses("Desperate")

    assert (ana.strength, ana.held("skill")) == (5, [])


@pytest.mark.parametrize(
    ("skill", "has", "ben_has", "bonus"),
    [
        ("Canny", {"agents_at": ["Assembly Hall"]}, {}, 2),
        ("Canny", {"agents_at": ["Arrakeen"]}, {"agents_at": ["Assembly Hall"]}, 0),
        ("Fierce", {}, {"sandworms": 1}, 2),
        ("Fierce", {}, {"deployed": 2}, 1),
        ("Loyal", {"emperor": 3}, {}, 2),
        ("Loyal", {"emperor": 2}, {}, 0),
    ],
)
def test_combat_skills(skill, has, ben_has, bonus):
    table, ana, ben, _ = seated()
    ben.has(**ben_has)

    assert give_sardaukar(table, ana, sardaukar=1).has(skills=[skill], **has).strength == 2 + bonus


def test_combat_skills_go_with_the_last_commander():
    table, ana, _, _ = seated(at="combat")
    give_sardaukar(table, ana, sardaukar=1).has(
        skills=["Fierce"], deployed=1, intrigue=["Tactical Option", "Devour"]
    )

    assert ana.plays("Tactical Option").picks("retreat-any", "retreat:0+1").strength == 2


def test_reveal_skills_pay_when_the_commander_arrives_in_that_turn():
    table, ana, _, _ = seated()
    give_sardaukar(table, ana, sardaukar_garrison=1).has(skills=["Driven"], hand=["Disruption Tactics"])

    assert ana.reveals().uses("Disruption Tactics").deploys("0+1").spice == 1


def test_no_skill_is_taken_when_all_on_offer_are_held():
    table, ana, _, _ = seated()
    ana.has(skills=["Canny", "Driven"], hand=["Diplomacy"], solari=2)
    offer_skills(table, "canny", "driven")

    ana.sends("Diplomacy", "Deliver Supplies").uses(RULE)

    assert (ana.asked, ana.sardaukar_garrison, ana.held("skill")) == ("turn", 1, ["canny", "driven"])


def test_the_reverend_mother_does_not_repeat_the_commander_or_the_embassy():
    _, ana, _, _ = seated(tech="on")
    ana.has(leader="Reverend Mother Jessica", hand=["Diplomacy"], solari=4, spice=9)

    ana.sends("Diplomacy", "Fremkit").uses("Reverend Mother Jessica")

    assert len(ana.hand) == 2 and not ana.offered("effect")


def test_discounts_on_a_commander_add_up():
    table, ana, _, _ = seated(tech="on")
    give_sardaukar(table, ana, sardaukar_supply=2).has(
        tech=["Sardaukar High Command"], intrigue=["Honor Guard"]
    )
    assert not ana.effects(RULE)

    ana.plays("Honor Guard").uses(RULE)

    assert (ana.sardaukar_garrison, ana.solari, ana.effects(RULE)) == (1, 0, [])


def test_a_commander_returns_to_its_owners_supply_after_the_conflict():
    table, ana, _, _ = seated(at="combat")

    give_sardaukar(table, ana, sardaukar=1)

    assert (table.round, ana.sardaukar, ana.sardaukar_supply) == (2, 0, 1)


def test_a_garrisoned_commander_counts_in_the_tiebreaker():
    table, _, ben, _ = seated(at="recall")
    give_sardaukar(table.has(last_round=True), ben, sardaukar_garrison=1)

    assert table.ranking[0] is ben


def test_a_combat_icon_at_a_combat_space_still_allows_two():
    _, ana, _, _ = seated()
    ana.has(hand=["Dune, the Desert Planet"], intrigue=["Adaptive Tactics"], garrison=6)

    ana.sends("Dune, the Desert Planet", "Imperial Basin").deploys(2).plays("Adaptive Tactics")

    assert ana.may_deploy == 1
