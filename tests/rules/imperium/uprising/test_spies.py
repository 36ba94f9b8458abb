"""Spies: posts, placing, Infiltrate, Gather Intelligence and the Spy icon."""

import pytest

from tests.rules.imperium.cases import UPRISING, net

POSTS = {
    "emperor": {"sardaukar", "dutiful-service"},
    "guild": {"heighliner", "deliver-supplies"},
    "bene-gesserit": {"espionage", "secrets"},
    "fremen": {"desert-tactics", "fremkit"},
    "council": {"high-council", "imperial-privilege", "swordmaster"},
    "assembly": {"assembly-hall", "gather-support"},
    "choam": {"shipping", "accept-contract"},
    "sietch-research": {"sietch-tabr", "research-station"},
    "research-refinery": {"research-station", "spice-refinery"},
    "refinery-arrakeen": {"spice-refinery", "arrakeen"},
    "deep-desert": {"deep-desert"},
    "hagga-basin": {"hagga-basin"},
    "imperial-basin": {"imperial-basin"},
}
STATION_POSTS = ["sietch-research", "research-refinery"]


def start(players=3, **has):
    table = UPRISING.table(players)
    table.players[0].has(**has)
    return table, *table.players


@pytest.mark.parametrize("post", POSTS)
def test_the_spy_icon_reaches_the_spaces_of_a_post(post):
    _, ana, *_ = start(
        hand=["Strike Fleet"], spies=[post], solari=9, spice=9, water=9, guild=2, fremen=2, emperor=2
    )
    assert set(ana.sends("Strike Fleet").offered("space")) == POSTS[post]


def test_the_spy_icon_needs_a_spy_of_ones_own():
    _, ana, ben, _ = start(hand=["Strike Fleet"])
    ben.has(spies=["guild"])
    assert ana.options == ["reveal"]
    assert "spy" in ana.why_not("card", "Strike Fleet").reason.lower()


def test_a_spy_must_be_placed_on_any_empty_post_and_stays_across_rounds():
    table, ana, ben, _ = start(hand=["Diplomacy"], spice=1, spies=["choam"])
    ben.has(spies=["guild"])
    ana.sends("Diplomacy", "Espionage")
    assert set(ana.options) == {f"post:{post}" for post in POSTS.keys() - {"choam", "guild"}}
    ana.picks("fremen").ends_turn()
    assert (table.others_reveal().round, ana.posts, ana.spies) == (2, ["choam", "fremen"], 1)


def test_no_spy_question_without_a_spy_at_the_space():
    _, ana, ben, _ = start(hand=["Diplomacy"], spies=["fremen"])
    ben.has(spies=["guild"])
    assert ana.sends("Diplomacy", "Deliver Supplies").options == ["end"]


@pytest.mark.parametrize(("answer", "gains"), [("recall:guild", "-1 spies, +1 cards"), ("skip", "")])
def test_gather_intelligence_comes_before_any_effect(answer, gains):
    _, ana, *_ = start(hand=["Diplomacy"], spies=["guild"])
    ana.sends("Diplomacy", "Deliver Supplies")
    assert (ana.asked, ana.gained, ana.option(answer).final) == ("intelligence", {}, bool(gains))
    assert ana.picks(answer).gained == net("+1 guild, +1 water", gains)


def test_one_spy_infiltrates_past_two_agents_and_cannot_also_gather():
    table, ana, ben, cy = start(hand=["Diplomacy"], spies=["guild"])
    ben.has(agents_at=["Deliver Supplies"])
    cy.has(agents_at=["Deliver Supplies"])
    assert "Infiltrate" in ana.sends("Diplomacy").option("Deliver Supplies").detail
    ana.picks("Deliver Supplies")
    assert (ana.options, ana.gained) == (["end"], net("-1 spies, +1 guild, +1 water"))
    assert [agent.seat for agent in table.agents["deliver-supplies"]] == [1, 2, 0]


def test_infiltrating_needs_the_icon_the_cost_and_a_spy_there():
    _, ana, ben, cy = start(hand=["Diplomacy"], spies=["guild", "assembly", "fremen"], agents_at=["Fremkit"])
    ben.has(agents_at=["Heighliner", "Assembly Hall"])
    cy.has(agents_at=["Secrets"], spies=["bene-gesserit"])
    ana.sends("Diplomacy")
    ana.is_refused("space:heighliner", rule="space-cost")
    ana.is_refused("space:assembly-hall", rule="agent-icons")
    ana.is_refused("space:secrets", "no spy there to Infiltrate")
    ana.is_refused("space:fremkit", "Your own Agent")


def test_the_spy_that_gives_the_icon_can_also_infiltrate():
    _, ana, ben, _ = start(hand=["Strike Fleet"], spies=["guild"])
    ben.has(agents_at=["Deliver Supplies"])
    assert ana.sends("Strike Fleet", "Deliver Supplies").gained["garrison"] == 3


def test_two_spies_can_infiltrate_and_gather():
    _, ana, ben, _ = start(hand=["Reconnaissance"], water=2, spies=STATION_POSTS)
    ben.has(agents_at=["Research Station"])
    ana.sends("Reconnaissance", "Research Station").picks("sietch-research", "research-refinery")
    assert (ana.posts, len(ana.hand)) == ([], 3)


def test_two_spies_never_draw_twice():
    _, ana, *_ = start(hand=["Reconnaissance"], water=2, spies=STATION_POSTS)
    ana.sends("Reconnaissance", "Research Station")
    assert len({option.label for option in ana.decision.options}) == 3
    ana.picks("sietch-research")
    assert (ana.asked, ana.posts, len(ana.hand)) == ("turn", ["research-refinery"], 3)


def test_a_spy_placed_this_turn_is_too_late_to_gather():
    _, ana, *_ = start(hand=["Diplomacy"], spice=1)
    assert ana.sends("Diplomacy", "Espionage").picks("bene-gesserit").options == ["end"]


def test_the_gathered_card_can_be_discarded_this_turn():
    _, ana, *_ = start(hand=["Guild Spy"], spies=["guild"], top=["Steersman"])
    ana.sends("Guild Spy", "Deliver Supplies").picks("Recall it").uses("Guild Spy")
    assert (ana.names("discard"), len(ana.intrigue)) == (["Steersman"], 1)


@pytest.mark.parametrize(
    ("picks", "posts"),
    [
        (["skip"], ["choam", "fremen", "guild"]),
        (["recall:guild", "emperor"], ["choam", "emperor", "fremen"]),
        (["recall:guild", "guild"], ["choam", "fremen", "guild"]),
    ],
)
def test_with_three_spies_placed_one_may_move(picks, posts):
    _, ana, *_ = start(hand=["Diplomacy"], spice=1, spies=["guild", "fremen", "choam"])
    assert ana.sends("Diplomacy", "Espionage").picks(*picks).posts == posts


def test_moving_a_spy_is_a_recall():
    _, ana, *_ = start(
        hand=["Rebel Supplier"], spies=["guild", "fremen", "choam"], intrigue=["Special Mission"]
    )
    ana.sends("Rebel Supplier", "Spice Refinery").plays("Special Mission")
    assert ana.picks("City", "recall:guild", "sietch-research").gained["garrison"] == 2


def test_a_recall_in_an_earlier_turn_does_not_count():
    table, ana, *_ = start(hand=["Diplomacy", "Rebel Supplier"], spies=["guild"])
    ana.sends("Diplomacy", "Deliver Supplies").picks("Recall it").ends_turn()
    table.others_reveal(until=ana)
    assert ana.sends("Rebel Supplier", "Spice Refinery").garrison == 3


def test_double_agent_shares_an_opponents_post():
    table, ana, ben, _ = start(hand=["Double Agent"])
    ben.has(spies=["assembly"])
    ana.sends("Double Agent", "Assembly Hall").ends_turn()
    assert table.spies == {"assembly": (ben.seat, ana.seat)}


def test_double_agent_never_doubles_its_own_spy():
    _, ana, *_ = start(hand=["Double Agent"], spies=["assembly"])
    ana.sends("Double Agent", "Assembly Hall").declines().ends_turn()
    assert (ana.posts, ana.spies) == (["assembly"], 2)


def test_reliable_informant_never_spies_on_the_guild():
    _, ana, *_ = start(hand=["Reliable Informant"])
    ana.sends("Reliable Informant", "Deliver Supplies")
    assert ana.offered("post") == ["emperor", "bene-gesserit", "fremen"]


def test_gathering_with_nothing_to_draw_is_still_a_recall():
    _, ana, *_ = start(hand=["Strike Fleet"], spies=["guild"], deck=[])
    ana.sends("Strike Fleet", "Deliver Supplies").picks("Recall it")
    assert (ana.hand, ana.garrison) == ([], 6)


def test_the_emperors_bonus_is_a_spy_placed_at_once():
    _, ana, *_ = start(hand=["Diplomacy"], emperor=3)
    assert ana.sends("Diplomacy", "Dutiful Service").asked == "spy"
    assert ana.picks("choam").gained == net("+1 emperor, +1 vp, +1 spies, +2 solari")


def test_distraction_counts_sandworms_and_may_share_a_post():
    table, ana, ben, _ = start(hand=["Signet Ring"], hooks=True, intrigue=["Distraction"])
    ben.has(spies=["guild"])
    assert not ana.sends("Signet Ring", "Hagga Basin").deploys(2).can_play("Distraction")
    ana.uses("Hagga Basin", "sandworm").plays("Distraction").picks("guild")
    assert (table.spies, ana.asked) == ({"guild": (ben.seat, ana.seat)}, "turn")
