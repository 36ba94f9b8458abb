"""Uprising's cards where they meet other cards and other players."""

import pytest

from tests.rules.imperium.cases import TEN_PERSUASION, UPRISING, net

FLOW = "The Spice Must Flow"
FAVOR = "Spacing Guild's Favor"
FIGHTERS = "Long Live the Fighters"


def start(**has):
    table = UPRISING.table()
    table.players[0].has(**has)
    return table, *table.players


@pytest.mark.parametrize(
    ("card", "space", "picks", "trashed"),
    [
        ("Seek Allies", "Secrets", [], True),
        ("Dangerous Rhetoric", "Assembly Hall", ["guild"], True),
        ("Subversive Advisor", "Fremkit", ["skip"], True),
        ("Subversive Advisor", "Accept Contract", ["skip"], False),
        ("Overthrow", "Secrets", [], False),
        ("Treacherous Maneuver", "Secrets", ["trash this", "Spy Network"], True),
        ("Treacherous Maneuver", "Secrets", [], False),
    ],
)
def test_a_card_trashes_itself_only_with_the_effect_that_says_so(card, space, picks, trashed):
    _, ana, *_ = start(hand=[card, "Spy Network"], spies=["fremen", "choam"])
    ana.sends(card, space).picks(*picks).ends_turn()
    assert (card in ana.names("trashed"), card in ana.names("played")) == (trashed, not trashed)


def test_guild_envoys_discard_cannot_be_declined():
    _, ana, *_ = start(hand=["Guild Envoy", "Dagger", "Diplomacy"])
    assert ana.sends("Guild Envoy", "Secrets").options == ["discard:dagger", "discard:diplomacy"]


def test_guild_envoy_takes_a_card_drawn_later_in_the_turn():
    _, ana, *_ = start(hand=["Guild Envoy"], intrigue=["Cunning"], top=["Dagger"])
    ana.sends("Guild Envoy", "Secrets").plays("Cunning").ends_turn()
    assert (ana.hand, ana.discard) == ([], ["dagger"])


def test_a_card_trashed_first_loses_its_box_and_the_space_keeps_its_effects():
    _, ana, *_ = start(hand=["Guild Envoy", "Dagger"])
    ana.sends("Guild Envoy", "Desert Tactics").uses("Desert Tactics").trashes(
        "Guild Envoy", "play"
    ).ends_turn()
    assert ana.gained == net("-1 water, +1 fremen, +1 garrison")


def test_weirding_woman_returns_to_send_another_agent_and_is_out_of_play():
    table, ana, *_ = start(hand=["Weirding Woman"], played=["Truthtrance"])
    ana.sends("Weirding Woman", "Spice Refinery").ends_turn()
    assert ana.names("played") == ["Truthtrance"]
    table.others_reveal(until=ana)
    assert ana.offered("agent") == ["weirding-woman"]


def test_long_live_the_fighters_shows_only_what_it_discards_and_trashes():
    table, ana, ben, _ = start(hand=[FIGHTERS], top=["Steersman", FAVOR, "Sardaukar Soldier"])
    ana.sends(FIGHTERS, "Spice Refinery").picks("Steersman", "Sardaukar Soldier")

    assert [ana.names(zone) for zone in ("hand", "discard", "trashed")] == [
        ["Steersman"],
        [FAVOR],
        ["Sardaukar Soldier"],
    ]
    assert (ana.spice, len(ana.intrigue)) == (0, 1)
    assert [name in table.story(ben) for name in ("Steersman", FAVOR, "Sardaukar Soldier")] == [
        False,
        True,
        True,
    ]


def test_long_live_the_fighters_can_come_before_a_draw_that_would_leave_too_few():
    _, ana, *_ = start(hand=[FIGHTERS], deck=["Dagger", "Diplomacy", "Steersman"])
    ana.sends(FIGHTERS, "Arrakeen").uses(FIGHTERS).picks("Steersman", "Dagger").resolves()
    assert ana.names("hand") == ["Diplomacy", "Steersman"]


def test_covert_operation_spares_an_empty_hand_and_sets_off_the_guilds_favor():
    table, ana, ben, cy = start(hand=["Covert Operation", "Dagger"], spies=["guild"])
    ben.has(revealed=True)
    cy.has(hand=[FAVOR, "Dagger"])
    ana.sends("Covert Operation", "Deliver Supplies").declines()
    assert table.waiting == [cy]
    assert (cy.discards(FAVOR).gained, ana.hand) == (net("-1 cards, +2 spice"), ["dagger"])


def test_clean_up_is_not_a_discard():
    _, ana, *_ = start(hand=[FAVOR])
    assert ana.reveals().ends_turn().spice == 0


def test_the_guilds_favor_pays_when_discarded_as_a_cost():
    _, ana, *_ = start(hand=["Space-time Folding", FAVOR])
    ana.sends("Space-time Folding", "Deliver Supplies").uses("Space-time Folding")
    assert (ana.spice, len(ana.hand)) == (2, 2)


def test_leadership_counts_optional_swords_and_not_a_leaders():
    _, ana, *_ = start(
        hand=["Leadership", "Undercover Asset"], leader="Feyd-Rautha Harkonnen", spies=["guild"]
    )
    assert ana.reveals().uses("Feyd-Rautha Harkonnen").swords == 1 + 2
    assert ana.uses("Undercover Asset", "swords").swords == 1 + 2 + 2 + 1


def test_calculus_trashes_a_revealed_soldier_whose_icons_stay():
    _, ana, *_ = start(hand=["Calculus of Power", "Sardaukar Soldier", "Leadership"])
    ana.reveals().uses("Calculus of Power").trashes("Sardaukar Soldier", "play")
    # At no one moment do both the Soldier and Calculus count for Leadership.
    assert (ana.persuasion, ana.swords, len(ana.intrigue)) == (2 + 1 + 2, 3 + 1 + 1 + 1, 1)


def test_two_copies_of_calculus_can_trash_one_another_once():
    _, ana, *_ = start(hand=["Calculus of Power"] * 2)
    ana.reveals().uses("Calculus of Power").trashes("Calculus of Power", "play")
    assert (ana.swords, ana.effects("Calculus of Power")) == (3, [])


def test_sardaukar_soldier_gives_nothing_when_discarded():
    _, ana, *_ = start(hand=["Guild Envoy", "Sardaukar Soldier"])
    assert ana.sends("Guild Envoy", "Deliver Supplies").ends_turn().intrigue == []


def test_chani_retreating_the_last_troops_leaves_no_strength():
    _, ana, *_ = start(hand=["Chani, Clever Tactician"], deployed=2)
    assert ana.reveals().uses("Chani, Clever Tactician").strength == 0


def test_unswerving_loyalty_brings_a_troop_for_the_swords():
    _, ana, *_ = start(hand=["Unswerving Loyalty", "Maula Pistol"])
    assert ana.reveals().uses("Unswerving Loyalty").deploys(1).ends_turn().strength == 3


def test_guild_spy_fires_once_for_the_faction_posts():
    _, ana, *_ = start(hand=["Guild Spy", *TEN_PERSUASION, *["Prepare the Way"] * 3])
    ana.has(spies=["guild", "fremen", "choam"]).reveals().table.marks()
    assert ana.buys(FLOW).buys(FLOW).gained == net("-18 persuasion, +2 vp, +1 guild, +1 fremen")


def test_guild_spy_revealed_late_sees_an_earlier_purchase():
    _, ana, *_ = start(hand=TEN_PERSUASION, top=["Guild Spy"], spies=["fremen"], intrigue=["Cunning"])
    assert ana.reveals().buys(FLOW).plays("Cunning").fremen == 1


def test_guild_spy_can_wait_for_a_spy_still_to_be_placed():
    _, ana, *_ = start(hand=["Guild Spy", "Public Spectacle", *TEN_PERSUASION])
    assert ana.reveals().buys(FLOW).uses("Public Spectacle").picks("fremen").resolves().fremen == 1


def test_a_trashed_spice_must_flow_keeps_its_point_and_returns():
    table, ana, *_ = start(hand=["Desert Survival", FLOW], vp=1)
    ana.sends("Desert Survival", "Imperial Basin").trashes(FLOW)
    assert (ana.vp, table.reserve["the-spice-must-flow"]) == (1, 10)


@pytest.mark.parametrize(("mine", "theirs", "taken"), [(4, 5, False), (5, 5, True), (5, 6, False)])
def test_only_rising_above_the_holder_takes_the_alliance(mine, theirs, taken):
    _, ana, ben, _ = start(hand=["Diplomacy"], guild=mine)
    ben.has(guild=theirs, alliances=["guild"])
    assert bool(ana.sends("Diplomacy", "Deliver Supplies").alliances) == taken


@pytest.mark.parametrize(("mine", "theirs", "points"), [(5, 5, [-1, 1]), (5, 4, [0, 0]), (4, 3, [-1, 0])])
def test_a_holder_who_drops_loses_the_alliance_when_overtaken_or_below_four(mine, theirs, points):
    _, ana, ben, _ = start(hand=["Captured Mentat"], guild=mine, alliances=["guild"])
    ben.has(guild=theirs)
    ana.reveals().uses("Captured Mentat").picks("fremen")
    assert [player.gained.get("vp", 0) for player in (ana, ben)] == points


def test_a_card_drawn_after_the_reveal_turn_is_kept_beside_the_next_hand():
    table = UPRISING.table(at="recall")
    ana = table.players[0].has(hand=["Steersman"])
    assert len(ana.hand) == 6


def test_long_live_the_fighters_with_two_cards_neither_looks_nor_shuffles():
    _, ana, *_ = start(
        hand=[FIGHTERS], deck=["Dagger", "Diplomacy"], discard=["Steersman"], intrigue=["Crysknife"]
    )
    assert ana.sends(FIGHTERS, "Spice Refinery").effects(FIGHTERS) == []
    assert (len(ana.ends_turn().deck), ana.known_top, ana.discard) == (2, 0, ["steersman"])


@pytest.mark.parametrize("verb", ["deploy", "retreat"])
def test_unswerving_loyalty_moves_one_troop_one_way(verb):
    _, ana, *_ = start(hand=["Unswerving Loyalty"], played=["Maula Pistol"], deployed=2)
    assert ana.reveals().uses("Unswerving Loyalty", verb).offered(verb) == ["1"]
    assert ana.picks(f"{verb}:1").effects("Unswerving Loyalty") == []
