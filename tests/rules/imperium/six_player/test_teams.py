import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar, offer_skills
from tests.rules.imperium.six_player.teams import MUADDIB, SHADDAM, activates, commanding, six


@pytest.mark.parametrize(
    ("card", "space", "has", "picks", "gained", "combat"),
    [
        (
            "Diplomacy",
            "Controversial Technology",
            {"spice": 2},
            ["skip"],
            {"spice": -2, "fremen": 1, "intrigue": 1, "cards": 1},
            False,
        ),
        ("Diplomacy", "Expedition", {}, ["contract:immediate"], {"fremen": 1, "solari": 2}, False),
        ("Diplomacy", "Economic Support", {}, ["skip"], {"emperor": 1, "spice": 1}, False),
        ("Reconnaissance", "Carthag", {}, [], {"garrison": 1, "intrigue": 1}, True),
        (
            "Dune, the Desert Planet",
            "Habbanya Erg",
            {"hooks": True},
            [],
            {"water": -1, "spice": 3, "cards": 1},
            True,
        ),
        (
            "Diplomacy",
            "Economic Support",
            {"emperor": 3},
            ["skip"],
            {"emperor": 1, "spice": 1, "garrison": 2, "vp": 1},
            False,
        ),
        (
            "Diplomacy",
            "Expedition",
            {"fremen": 3},
            ["post:carthag", "contract:immediate"],
            {"fremen": 1, "solari": 2, "spies": 1, "vp": 1},
            False,
        ),
    ],
)
def test_the_new_spaces_and_track_bonuses(card, space, has, picks, gained, combat):
    table, _, _, cy, *_ = six(active=2)
    table.has(contracts=["Immediate", "Espionage"], bonus_spice={"Habbanya Erg": 1})

    cy.has(hand=[card], **has).sends(card, space).picks(*picks)

    assert (cy.gained, bool(cy.may_deploy)) == (gained, combat)


@pytest.mark.parametrize(
    ("seat", "personal"),
    [(MUADDIB, {"hardy-warriors", "desert-mastery"}), (SHADDAM, {"sardaukar", "vast-wealth"}), (1, set())],
)
def test_a_personal_board_is_open_only_to_its_commander(seat, personal):
    _, *players = six(active=seat)
    player = players[seat].has(hand=["Seek Allies"], spice=3)
    player.picks(*(player.options[:1] if seat != 1 else []))

    spaces = set(player.sends("Seek Allies").offered("space"))

    assert spaces & {"hardy-warriors", "desert-mastery", "sardaukar", "vast-wealth"} == personal
    assert {"economic-support", "expedition"} <= spaces


def test_a_commander_has_the_better_allys_influence():
    _, ana, cy, eli = commanding(MUADDIB)
    eli.has(bene_gesserit=2, guild=2)
    activates(ana.has(hand=["Prepare the Way", "Desert Call"], spice=3), cy)
    assert ana.why_not("space", "Shipping") is None

    assert ana.sends("Prepare the Way", "Assembly Hall").gained == {"cards": 1, "intrigue": 1}


def test_an_ally_never_uses_a_teammates_influence():
    _, _, ben, _, _, _, fay = six(active=1)
    fay.has(guild=2)

    assert (
        "you have 0" in ben.has(hand=["Dune, the Desert Planet"], spice=3).why_not("space", "Shipping").reason
    )


def test_shaddam_chooses_his_own_track_or_any_of_the_allys():
    _, dee, fay, _ = commanding(SHADDAM)
    activates(dee.has(hand=["Signet Ring"], solari=3), fay).sends("Signet Ring", "Imperial Basin").uses(
        "Shaddam Corrino IV", "pay 3"
    )
    assert dee.offered("influence") == ["own", "emperor", "guild", "bene_gesserit", "fremen"]

    assert (dee.picks("influence:fremen").fremen, fay.fremen) == (0, 1)


@pytest.mark.parametrize(("choice", "own", "allys"), [("own", 1, 0), ("fremen", 0, 1)])
def test_muaddibs_fremen_icon_is_either_track(choice, own, allys):
    _, ana, cy, _ = commanding(MUADDIB)

    activates(ana.has(hand=["Shishakli"], played=["Usul"]), cy).reveals().picks(f"influence:{choice}")

    assert (ana.fremen, cy.fremen) == (own, allys)


def test_a_main_board_visit_never_moves_the_personal_track():
    _, dee, fay, _ = commanding(SHADDAM)

    activates(dee.has(hand=["Seek Allies"]), fay).sends("Seek Allies", "Economic Support")

    assert (dee.emperor, fay.emperor) == (0, 1)


@pytest.mark.parametrize(("own", "open_"), [(1, False), (2, True)])
def test_the_two_emperor_tracks_are_never_added(own, open_):
    _, dee, fay, _ = commanding(SHADDAM)
    fay.has(emperor=1)

    activates(dee.has(hand=["Corrino Might"], emperor=own, solari=3), fay).sends("Corrino Might")

    assert ("imperial-privilege" in dee.offered("space")) == open_


def test_an_alliance_moves_between_teammates():
    _, _, ben, _, _, _, fay = six(active=1)
    fay.has(guild=4, alliances=["guild"])

    ben.has(hand=["Diplomacy"], guild=4).sends("Diplomacy", "Deliver Supplies")

    assert (ben.gained["vp"], fay.gained) == (1, {"vp": -1})


def test_a_commander_has_no_allys_alliance_and_cannot_spend_the_others_influence():
    _, ana, cy, eli = commanding(MUADDIB)
    eli.has(guild=4)
    ana.has(hand=["Junction Headquarters"], spice=2, intrigue=["Backed by CHOAM"])

    activates(ana, cy).sends("Junction Headquarters", "Assembly Hall")

    assert not ana.offered("effect") and not ana.can_play("Backed by CHOAM")


def test_the_team_places_spies_from_shaddam_clockwise():
    table, dee, fay, ben = commanding(SHADDAM)
    activates(dee.has(hand=["Seek Allies"], emperor=2), ben).sends("Seek Allies", "Vast Wealth")

    for player, post in ((dee, "guild"), (fay, "choam"), (ben, "council")):
        assert table.waiting == [player]
        assert player.picks(f"post:{post}").posts == [post]


def test_a_personal_alliance_is_won_at_four_and_lost_below_it():
    _, ana, cy, eli = commanding(MUADDIB)
    ana.has(hand=["Seek Allies"], fremen=3, intrigue=["Backed by CHOAM"])
    eli.has(fremen=6)

    assert activates(ana, cy).sends("Seek Allies", "Desert Mastery").gained == {
        "fremen": 1,
        "vp": 1,
        "spice": 1,
        "cards": 1,
    }
    assert (ana.plays("Backed by CHOAM").alliances, ana.vp, eli.gained) == ((), 5, {})


def test_muaddibs_third_step_waters_the_team():
    _, ana, cy, eli = commanding(MUADDIB)

    activates(ana.has(hand=["Seek Allies"], fremen=2), cy).sends("Seek Allies", "Desert Mastery")

    assert [ana.water, cy.water, eli.water] == [2, 2, 2]


def test_a_commanders_two_different_factions_cannot_be_both_emperor_tracks():
    _, dee, fay, _ = commanding(SHADDAM)

    activates(dee.has(solari=5, intrigue=["Buy Access"]), fay).plays("Buy Access").picks("choose:emperor")
    assert "choose:emperor" not in dee.options
    dee.picks("choose:guild", "influence:own")

    assert (dee.emperor, fay.emperor, fay.guild) == (1, 0, 1)


def test_a_commander_plays_a_combat_card_for_each_ally():
    _, ana, ben, cy, _, eli, _ = six(at="combat", bloodlines="on")
    ben.has(deployed=1, intrigue=["Cunning"])
    cy.has(deployed=1, guild=2)
    eli.has(deployed=1, emperor=2)
    ana.has(fremen=2, intrigue=["Return the Favor", "Contingency Plan"])

    ana.plays("Return the Favor").picks("Cy").plays("Contingency Plan").picks("Eli")

    assert (cy.strength, eli.strength) == (6, 5)


@pytest.mark.parametrize(("holder", "playable"), [(1, True), (4, False)])
def test_shadow_alliance_needs_the_other_team(holder, playable):
    table, *players = six(at="recall")
    table.has(last_round=True)
    players[2].has(guild=4)
    players[holder].has(guild=5)

    assert players[0].has(intrigue=["Shadow Alliance"]).can_play("Shadow Alliance") == playable


def test_only_the_other_team_are_opponents():
    four = ["Cunning", "Manipulate", "Leverage", "Mercenaries"]
    table, ana, ben, cy, dee, eli, fay = six(active=1, discards="together")
    fay.has(intrigue=four, hand=["Dagger", "Diplomacy"])
    ana.has(intrigue=["Contingency Plan"] * 3 + ["Opportunism"], hand=["Usul", "Desert Call"])
    cy.has(hand=["Dagger", "Diplomacy"])
    dee.has(hand=["Imperial Tent", "Corrino Might"])

    ben.has(hand=["Covert Operation"], spies=["bene-gesserit"]).sends(
        "Covert Operation", "Secrets"
    ).declines().resolves()

    assert (len(fay.intrigue), len(ana.intrigue), eli.asked, table.waiting) == (4, 3, None, [ana, cy])


@pytest.mark.parametrize(("spies", "open_"), [([], False), (["carthag"], True)])
def test_a_teammate_blocks_unless_infiltrated(spies, open_):
    _, _, ben, _, _, _, fay = six(active=1)
    fay.has(agents_at=["Carthag"])

    assert (
        "carthag" in ben.has(hand=["Reconnaissance"], spies=spies).sends("Reconnaissance").offered("space")
    ) == open_


def test_staban_smuggles_from_a_teammate():
    _, _, ben, _, _, _, fay = six(active=1)
    fay.has(leader="Staban Tuek", spies=["habbanya-erg"])

    ben.has(hand=["Dune, the Desert Planet"]).sends("Dune, the Desert Planet", "Habbanya Erg")

    assert fay.gained == {"spice": 1}


def test_reinforce_lets_both_allies_deploy_only_their_share_at_once():
    table, _, ben, _, _, _, fay = six(active=1)
    fay.has(garrison=11, revealed=True)

    ben.has(hand=["Diplomacy"], spice=2).sends("Diplomacy", "Military Support").picks("split:1-2")
    assert (table.waiting, ben.may_deploy, fay.may_deploy) == ([ben, fay], 1, 1)
    fay.deploys(1)
    ben.declines()

    assert (ben.gained, fay.strength, ben.may_deploy) == ({"spice": -2, "emperor": 1, "garrison": 1}, 2, 0)


def test_a_trade_is_one_kind_each_way_and_cards_stay_secret():
    table, ana, ben, _, dee, _, _ = six(active=1)
    dee.has(intrigue=["Cunning", "Manipulate", "Leverage"])
    ben.has(hand=["Diplomacy"], spice=2).sends("Diplomacy", "Economic Support")

    ben.picks("Dee", "give:spice", "give:3")
    dee.picks("give:intrigue", "Cunning", "Leverage", "skip")

    assert (ben.names("intrigue"), ben.spice, ben.water, dee.spice) == (["Cunning", "Leverage"], 0, 1, 3)
    assert "Cunning" in table.story(ben) and "Cunning" not in table.story(ana) + table.story(table.players[5])


def test_traded_spice_counts_for_yrkoon_and_traded_cards_are_not_drawn():
    _, _, ben, _, _, _, fay = six(active=1, bloodlines="on", tech="on")
    fay.has(leader="Steersman Y'rkoon", intrigue=["Cunning"])
    ben.has(hand=["Diplomacy"], spice=2, tech=["Suspensor Suits"]).sends("Diplomacy", "Economic Support")

    ben.picks("Fay", "give:spice", "give:3")
    fay.picks("give:intrigue", "Cunning")

    assert (len(fay.hand), ben.deployed, ben.names("intrigue")) == (1, 0, ["Cunning"])


@pytest.mark.parametrize(("seat", "hooks"), [(2, [False, False, True, False, True, False]), (1, [False] * 6)])
def test_maker_hooks_are_shared_by_muaddibs_allies_and_denied_to_shaddams(seat, hooks):
    _, *players = six(active=seat)
    ally = players[seat].has(hand=["Reconnaissance"], fremen=2).sends("Reconnaissance", "Sietch Tabr")

    assert ally.picks("effect:sietch-tabr:hooks").gained == {"garrison": 1, "water": 1}
    assert [player.hooks for player in players] == hooks


def test_unexpected_allies_works_for_shaddams_team():
    _, dee, fay, _ = commanding(SHADDAM)

    activates(dee.has(water=2, intrigue=["Unexpected Allies"]), fay).plays("Unexpected Allies").declines()

    assert fay.sandworms == 1


@pytest.mark.parametrize(
    ("troops", "concedes", "solari"),
    [
        ((4, 3, 2, 0), None, (2, 4, 3, 0)),
        ((3, 2, 0, 3), 1, (4, 3, 0, 2)),
        ((3, 2, 0, 3), 0, (4, 3, 0, 4)),
        ((2, 3, 0, 2), 5, (4, 2, 0, 3)),
        ((1, 3, 2, 1), 1, (0, 2, 4, 3)),
        ((3, 3, 1, 3), None, (4, 4, 0, 4)),
    ],
)
def test_a_tied_ally_may_concede_the_higher_place_to_a_teammate(troops, concedes, solari):
    """Siege of Arrakeen pays 2, 4 and 3 Solari. Ben and Fay are teammates, as are Cy and Eli."""
    table, _, ben, cy, _, eli, fay = six(at="combat")
    table.has(conflict="Siege of Arrakeen")
    for ally, n in zip((ben, cy, eli, fay), troops, strict=True):
        ally.has(deployed=n)

    assert (table.waiting[0].asked == "concede") == (concedes is not None)
    while (asked := table.waiting[0]).asked == "concede":
        asked.picks("accept" if asked.seat == concedes else "skip")

    assert (ben.solari, cy.solari, eli.solari, fay.solari) == solari


def test_a_commander_with_no_ally_in_the_conflict_is_not_asked():
    table, ana, ben, *_ = six(at="combat")
    ana.has(intrigue=["Contingency Plan"])
    ben.has(deployed=1, intrigue=["Cunning"])

    assert table.waiting == [ben]


def test_a_commanders_combat_card_costs_and_pays_that_ally():
    _, ana, ben, cy, _, eli, _ = six(at="combat")
    ben.has(deployed=1, intrigue=["Cunning"])
    eli.has(guild=1)
    cy.has(deployed=2, emperor=1)
    ana.has(fremen=1, intrigue=["Questionable Methods", "Go to Ground"]).plays(
        "Questionable Methods"
    ).accepts()
    assert ana.offered("influence") == ["own", "emperor"]

    ana.picks("influence:own").plays("Go to Ground").picks("retreat:1")
    cy.picks("post:guild")

    assert (cy.strength, cy.posts, ana.posts, ana.fremen) == (7, ["guild"], [], 0)


def test_one_players_ten_ends_the_game_but_the_teams_sum_wins():
    table, ana, ben, cy, dee, eli, fay = six(at="recall")
    for player, vp in ((ana, 10), (cy, 1), (eli, 1), (dee, 5), (ben, 4), (fay, 4)):
        player.has(vp=vp)

    result = table.begins().game.result()

    assert (result.winners, result.ranking) == ((1, 3, 5), ((1, 3, 5), (0, 2, 4)))


def test_a_teams_sum_ends_nothing_and_the_marker_passes_through_commanders():
    table, ana, _, cy, _, eli, _ = six(at="recall")
    table.has(first=2)
    for player in (ana, cy, eli):
        player.has(vp=9)

    assert (table.round, table.first) == (2, SHADDAM)


@pytest.mark.parametrize(
    ("good", "winners"),
    [
        ("spice", (0, 2, 4)),
        ("solari", (0, 2, 4)),
        ("water", (0, 2, 4)),
        ("garrison", (0, 2, 4)),
        ("vp", (1, 3, 5)),
    ],
)
def test_team_tiebreakers_are_sums_and_then_the_last_reveal(good, winners):
    table, _, ben, cy, _, eli, _ = six(at="recall")
    table.has(last_round=True)
    for player, amount in ((cy, 5), (eli, 5), (ben, 6 if good != "vp" else 9)):
        player.has(**{good: amount})

    assert table.begins().game.result().winners == winners


def test_gun_thopter_and_test_of_humanity_against_a_commander():
    _, ana, ben, cy, *_ = six(active=1, original_cards="on")
    ben.has(hand=["Gun Thopter"]).sends("Gun Thopter", "Imperial Basin")
    _, commander, player, *_ = six(active=1, original_cards="on")
    commander.has(hand=["Usul"])
    player.has(hand=["Test of Humanity"]).sends("Test of Humanity", "Carthag")

    assert (ana.gained, cy.gained, commander.names("discard")) == ({}, {"garrison": -1}, ["Usul"])


def test_shaddam_buys_a_sardaukar_commander_for_his_ally():
    table, dee, fay, _ = commanding(SHADDAM, bloodlines="on")
    offer_skills(table, "canny", "driven")
    activates(dee.has(hand=["Corrino Might"], solari=2), fay).sends("Corrino Might", "Assembly Hall")

    dee.uses("Sardaukar Commander")
    fay.picks("Driven")

    assert (dee.solari, fay.sardaukar_garrison, fay.held("skill"), dee.held("skill")) == (
        0,
        1,
        ["driven"],
        [],
    )


def test_muaddibs_team_pays_spice_to_remove_a_sardaukar_commander():
    table, _, _, cy, *_ = six(active=2, bloodlines="on")

    cy.has(hand=["Dagger"], solari=2, spice=2).sends("Dagger", "Assembly Hall").uses("Sardaukar Commander")

    assert cy.gained == {"spice": -2, "intrigue": 2} and "assembly-hall" not in table.sardaukar


def test_sardaukar_standard_gives_muaddibs_team_nothing():
    table, _, _, cy, *_ = six(active=2, bloodlines="on")

    cy.has(hand=["Desert Survival", "Sardaukar Standard"]).sends("Desert Survival", "Imperial Basin").trashes(
        "Sardaukar Standard"
    )

    assert cy.sardaukar_garrison == 0 and "bank" in table.sardaukar


def test_shaddam_sees_the_allys_commander_but_not_their_skills():
    table, dee, fay, _ = commanding(SHADDAM, bloodlines="on")
    give_sardaukar(table, fay, sardaukar=1).has(skills=["Driven"], sardaukar_supply=0)

    assert activates(dee.has(hand=["Quash Rebellion"], solari=2), fay).reveals().gained == {"persuasion": 2}
    assert fay.gained == {"swords": 2}


def test_teammates_are_not_opponents():
    _, ana, ben, cy, _, eli, fay = six(
        active=1, bloodlines="on", leaders=["Chani", "Duncan Idaho", "Liet Kynes", "Esmar Tuek"]
    )
    ana.has(spies=["assembly"])
    ben.has(hand=["Holy War"]).sends("Holy War", "Assembly Hall")
    ana.picks("post:guild")
    _, _, mate, _, _, _, esmar = six(
        active=1, bloodlines="on", leaders=["Chani", "Duncan Idaho", "Liet Kynes", "Esmar Tuek"]
    )
    mate.has(hand=["Dune, the Desert Planet"]).sends("Dune, the Desert Planet", "Tuek's Sietch")

    assert (cy.garrison, eli.garrison, fay.garrison, esmar.gained, ben.tactics) == (2, 2, 3, {}, 1)
