import pytest

import rules
from tests.rules.imperium.six_player.teams import MUADDIB, SHADDAM, activates, commanding, six

RING = "Signet Ring"


@pytest.mark.parametrize("seed", range(12))
def test_set_up(seed):
    game = rules.new_game("uprising", 6, str(seed))
    table, players = game.state, game.state.players
    allies = [player for player in players if not player.commander]

    assert (players[0].leader, players[3].leader) == ("muaddib", "shaddam-corrino-iv")
    assert [player.team for player in players] == ["fremen", "emperor"] * 3
    assert [player.vp for player in players] == [4, 1, 1, 4, 1, 1]
    assert [player.garrison for player in players] == [0, 3, 3, 0, 3, 3]
    assert all(
        len(p.deck + p.hand) == (9 if p.leader == "staban-tuek" else 10) and p.water == 1 for p in players
    )
    for team in ("fremen", "emperor"):
        icons = {game.catalog.battle_icon(ally.battle_cards[0]) for ally in allies if ally.team == team}
        assert icons == {"crysknife", "desert_mouse"}
    assert players[table.first].battle_cards == ("objective.desert-mouse",)
    assert len(game.catalog.spaces) == 28 and len(game.catalog.posts) == 15
    while not table.round:
        assert game.decisions()[0].seat == SHADDAM and game.decisions()[0].kind == "enthrone"
        game.apply(SHADDAM, game.decisions()[0].ids[0])
    assert (len(table.throne_row), len(table.row), len(table.contracts), len(table.contract_pile)) == (
        1,
        5,
        2,
        16,
    )
    assert len(table.contracts_aside) == 2
    assert [game.catalog.conflicts[key].level for key in [table.conflict, *table.conflict_deck[::-1]]] == [
        2
    ] * 5 + [3] * 4


@pytest.mark.parametrize(
    ("players", "options", "reason"), [(5, {}, "not 5"), (6, {"choam": "off"}, "always uses the CHOAM")]
)
def test_impossible_tables(players, options, reason):
    with pytest.raises(rules.SetupError, match=reason):
        rules.new_game("uprising", players, "no", options)


def test_each_arrow_activates_its_own_ally_once():
    table, ana, cy, eli = commanding(MUADDIB)
    ana.has(hand=["Limited Landsraad Access"] * 2)
    activates(ana, cy).sends("Limited Landsraad Access", "Assembly Hall").ends_turn()
    dee = table.players[SHADDAM]
    table.others_reveal(until=dee)
    activates(dee, table.players[1])
    table.others_reveal(until=ana)

    assert ana.options[0] == f"activate:{eli.seat}"
    assert not activates(ana, cy).offered("agent")


def test_a_recalled_token_points_the_same_way():
    _, ana, cy, eli = commanding(MUADDIB)
    cy.has(emperor=2)
    ana.has(hand=["Limited Landsraad Access"], solari=3, agents_at=["Arrakeen"])

    activates(ana, eli).sends("Limited Landsraad Access", "Imperial Privilege").resolves()

    assert ana.agents == ["left"]


def test_no_plot_is_played_before_an_ally_is_activated():
    _, ana, cy, _ = commanding(MUADDIB)

    assert not ana.has(intrigue=["Cunning"]).can_play("Cunning")
    assert activates(ana, cy).can_play("Cunning")


def test_the_ally_takes_the_influence_and_its_bonus():
    _, ana, cy, _ = commanding(MUADDIB)
    cy.has(bene_gesserit=3)

    activates(ana.has(hand=["Demand Attention"]), cy).sends("Demand Attention", "Secrets")

    assert (ana.gained, cy.gained) == ({"intrigue": 1}, {"bene_gesserit": 1, "intrigue": 1, "vp": 1})


def test_the_ally_recruits_and_decides_on_deploying():
    table, ana, cy, eli = commanding(MUADDIB)
    activates(ana.has(hand=["Demand Attention"]), cy).sends("Demand Attention", "Hardy Warriors")
    assert not ana.offered("deploy")

    ana.ends_turn()
    assert (table.waiting, cy.may_deploy) == ([cy], 4)
    cy.deploys(3)

    assert ana.gained == {"water": -1, "fremen": 1, "spice": 1}
    assert (cy.gained, eli.gained) == ({"spice": 1, "garrison": -1, "deployed": 3}, {"spice": 1})
    assert table.turn.seat == 1


def test_the_other_ally_does_not_make_up_a_short_supply():
    _, dee, fay, ben = commanding(SHADDAM)
    fay.has(garrison=11)

    activates(dee.has(hand=["Seek Allies"], spice=3), fay).sends("Seek Allies", "Sardaukar")

    assert (fay.garrison, ben.garrison, dee.emperor, len(dee.intrigue), dee.spice) == (12, 3, 1, 1, 0)


def test_a_commanders_conditions_and_costs_use_the_activated_allys_units():
    _, ana, cy, eli = commanding(MUADDIB)
    cy.has(deployed=3)
    activates(ana.has(hand=["Chani, Clever Tactician"]), cy).reveals().uses("Chani, Clever Tactician")
    _, other, left, right = commanding(MUADDIB)
    left.has(deployed=3)
    activates(other.has(hand=["Chani, Clever Tactician"]), right).sends(
        "Chani, Clever Tactician", "Imperial Basin"
    )

    assert (cy.strength, cy.garrison, eli.gained, other.intrigue) == (6, 5, {}, [])


def test_the_commander_may_play_distraction_after_the_ally_deploys():
    table, ana, cy, _ = commanding(MUADDIB)
    activates(ana.has(hand=[RING], intrigue=["Distraction"]), cy).sends(RING, "Arrakeen").picks("ask-ally")
    cy.deploys(3)

    ana.plays("Distraction").picks("guild").ends_turn()

    assert (ana.posts, table.turn.seat) == (["guild"], 1)


def test_control_pays_the_ally_and_contracts_are_each_players_own():
    _, ana, cy, eli = commanding(MUADDIB)
    eli.has(controls=["Arrakeen"], contracts=["Arrakeen (water)"])
    ana.has(hand=["Command Respect"], contracts=["Arrakeen (troop, spy)"])

    activates(ana, cy).sends("Command Respect", "Arrakeen").picks("guild")

    assert (ana.gained, cy.gained, eli.gained) == ({"cards": 1, "spies": 1}, {"garrison": 2}, {"solari": 1})


def test_a_commanders_council_seat_gives_two_persuasion():
    _, ana, cy, _ = commanding(MUADDIB)

    assert activates(ana.has(seated=True), cy).reveals().persuasion == 2


@pytest.mark.parametrize(("deploys", "strength"), [(True, 4), (False, 0)])
def test_given_swords_wait_for_the_allys_own_reveal_turn(deploys, strength):
    table, ana, cy, _ = commanding(MUADDIB)
    cy.has(intrigue=["Detonation"])
    activates(ana.has(hand=["Limited Landsraad Access"] * 2), cy).reveals().ends_turn()
    table.others_reveal(until=cy)

    if deploys:
        cy.plays("Detonation").picks("deploy", "deploy:1")
    cy.reveals().ends_turn()

    assert (cy.strength, cy.swords) == (strength, 2 if deploys else 0)


@pytest.mark.parametrize(("troops", "strength"), [(0, 2), (1, 6)])
def test_an_ally_who_deploys_after_revealing_keeps_swords_only_if_already_in_the_conflict(troops, strength):
    table, _, _, cy, dee, eli, fay = six(active=2)
    ana = table.players[0].has(hand=["Command Respect"])
    cy.has(hand=["Dagger"] * 2, deployed=troops).reveals().ends_turn()
    activates(dee, fay).reveals().ends_turn()
    table.others_reveal(until=ana)

    activates(ana, cy).sends("Command Respect", "Arrakeen").ends_turn()

    assert cy.deploys(1).strength == strength and eli.strength == 0


def test_bonus_tokens_add_up_and_count_for_gurney():
    table, ana, cy, _ = commanding(MUADDIB)
    cy.has(leader="Gurney Halleck", swordmaster=True, deployed=3)
    activates(ana.has(swordmaster=True), cy).reveals().ends_turn()
    table.others_reveal(until=cy)

    assert (cy.reveals().strength, cy.persuasion) == (10, 1)


def test_gurney_needs_ten_strength():
    _, _, ben, *_ = six(active=1)

    assert ben.has(leader="Gurney Halleck", deployed=4).reveals().persuasion == 0


@pytest.mark.parametrize(("left", "intrigue"), [(True, 1), (False, 0)])
def test_unpredictable_foe_looks_at_the_activated_ally(left, intrigue):
    _, ana, cy, eli = commanding(MUADDIB)
    cy.has(sandworms=1)

    assert len(activates(ana, cy if left else eli).reveals().intrigue) == intrigue


def test_shaddams_ring_binds_and_serves_the_activated_ally():
    table, dee, fay, _ = commanding(SHADDAM)

    activates(dee.has(hand=[RING]), fay).sends(RING, "Arrakeen").ends_turn()

    assert (dee.solari, fay.garrison, table.turn.seat) == (1, 5, 4)


# copies, factions, icons, persuasion, swords
FOUR = ("emperor", "guild", "bene_gesserit", "fremen")
DECKS = {
    MUADDIB: {
        "Command Respect": (1, (), ("city",), 1, 0),
        "Demand Attention": (1, (), FOUR, 1, 0),
        "Desert Call": (1, (), ("trade",), 1, 0),
        "Limited Landsraad Access": (2, (), ("landsraad",), 0, 1),
        "Threaten Spice Production": (1, (), ("trade",), 1, 0),
        "Usul": (1, ("fremen",), ("city",), 2, 0),
    },
    SHADDAM: {
        "Corrino Might": (1, ("emperor",), ("landsraad",), 0, 1),
        "Critical Shipments": (1, (), ("trade",), 2, 0),
        "Demand Results": (1, ("emperor",), ("landsraad",), 0, 1),
        "Devastating Assault": (1, (), ("trade",), 1, 0),
        "Imperial Ornithopter": (2, ("emperor",), ("city",), 1, 0),
        "Imperial Tent": (1, ("emperor",), FOUR, 1, 0),
    },
}


@pytest.mark.parametrize("seat", DECKS)
def test_the_commanders_decks_are_as_printed(seat):
    game = rules.new_game("uprising", 6, "decks")
    deck = game.state.players[seat].deck
    cards = {key: game.catalog.cards[key] for key in deck}

    assert {
        card.name: (deck.count(key), card.factions, card.icons, card.persuasion, card.swords)
        for key, card in cards.items()
    } == {
        **DECKS[seat],
        "Convincing Argument": (1, (), (), 2, 0),
        "Seek Allies": (1, (), FOUR, 0, 0),
        "Signet Ring": (1, (), ("landsraad", "city", "trade"), 1, 0),
    }


@pytest.mark.parametrize(
    ("seat", "card", "space", "has", "picks", "own", "allys"),
    [
        (
            MUADDIB,
            "Usul",
            "Spice Refinery",
            {},
            ["effect:usul:water"],
            {"solari": 2, "water": 1},
            {"spice": 1},
        ),
        (
            MUADDIB,
            "Usul",
            "Spice Refinery",
            {},
            ["effect:usul:spice"],
            {"solari": 2, "spice": 1},
            {"water": 1},
        ),
        (MUADDIB, "Command Respect", "Spice Refinery", {}, [], {"solari": 2}, {}),
        (
            MUADDIB,
            "Demand Attention",
            "Deliver Supplies",
            {"spice": 4},
            ["pay 4"],
            {"spice": -4, "water": 1},
            {"guild": 2, "vp": 1},
        ),
        (
            MUADDIB,
            "Demand Attention",
            "Desert Mastery",
            {"spice": 2},
            ["pay 4"],
            {"spice": -2, "cards": 1, "fremen": 2, "vp": 1},
            {"spice": 1},
        ),
        (MUADDIB, "Desert Call", "Imperial Basin", {}, [], {"spice": 1}, {}),
        (
            SHADDAM,
            "Critical Shipments",
            "Imperial Basin",
            {},
            ["effect:critical-shipments:water"],
            {"spice": 1, "water": 1},
            {"solari": 2},
        ),
        (
            SHADDAM,
            "Critical Shipments",
            "Imperial Basin",
            {},
            ["effect:critical-shipments:solari"],
            {"spice": 1, "solari": 2},
            {"water": 1},
        ),
        (
            SHADDAM,
            "Devastating Assault",
            "Imperial Basin",
            {},
            [],
            {"spice": 1, "solari": 1},
            {"garrison": 1},
        ),
        (SHADDAM, "Seek Allies", "Vast Wealth", {}, [], {"emperor": 1, "solari": 4}, {"solari": 1}),
    ],
)
def test_commander_cards_as_agents(seat, card, space, has, picks, own, allys):
    _, commander, ally, _ = commanding(seat)

    activates(commander.has(hand=[card], **has), ally).sends(card, space).picks(*picks)

    assert (commander.gained, ally.gained) == (own, allys)
    assert not commander.offered("effect")


@pytest.mark.parametrize(
    ("seat", "card", "has", "picks", "own", "allys"),
    [
        (MUADDIB, "Limited Landsraad Access", {}, [], {"spice": 1}, {"swords": 1}),
        (SHADDAM, "Imperial Ornithopter", {}, [], {"persuasion": 1, "solari": 1}, {}),
        (
            SHADDAM,
            "Corrino Might",
            {"spice": 3},
            ["pay 3"],
            {"spice": -3, "cards": -1},
            {"swords": 1, "garrison": 2},
        ),
        (SHADDAM, "Devastating Assault", {"solari": 3}, [], {"persuasion": 1}, {}),
        (
            SHADDAM,
            "Devastating Assault",
            {"solari": 3, "swordmaster": True},
            ["pay 3"],
            {"persuasion": 1, "solari": -3},
            {"swords": 7},
        ),
    ],
)
def test_commander_cards_revealed(seat, card, has, picks, own, allys):
    _, commander, ally, other = commanding(seat)

    activates(commander.has(hand=[card], **has), ally).reveals().picks(*picks)

    assert (commander.gained, ally.gained) == (own, allys)
    assert other.gained == ({"garrison": 2} if card == "Corrino Might" else {})
    assert not commander.offered("effect")


def test_command_respect_trades_with_a_bonus_token():
    _, ana, cy, _ = commanding(MUADDIB)
    activates(ana.has(hand=["Command Respect"], swordmaster=True), cy).sends(
        "Command Respect", "Spice Refinery"
    )

    assert (ana.uses("Command Respect").asked, ana.names("trashed")) == ("trade", ["Command Respect"])


@pytest.mark.parametrize(("conflict", "offered"), [("Trade Dispute", True), ("Siege of Arrakeen", False)])
def test_desert_call_is_offered_only_when_a_sandworm_can_come(conflict, offered):
    table, ana, cy, _ = commanding(MUADDIB)
    table.has(conflict=conflict)
    cy.has(hooks=True)

    activates(ana.has(hand=["Desert Call"]), cy).sends("Desert Call", "Imperial Basin")

    assert bool(ana.effects("Desert Call")) == offered
    assert not offered or (ana.uses("Desert Call").water, cy.sandworms, ana.played) == (0, 1, [])


@pytest.mark.parametrize(("pledges", "spice", "vp"), [((3, 2), [1, 0, 0], 5), ((3, 0), [3, 3, 2], 4)])
def test_threaten_spice_production_needs_exactly_seven(pledges, spice, vp):
    _, ana, cy, eli = commanding(MUADDIB)
    cy.has(spice=3)
    eli.has(spice=2)
    activates(ana.has(hand=["Threaten Spice Production"], spice=2), cy).sends(
        "Threaten Spice Production", "Imperial Basin"
    )

    ana.uses("Threaten Spice Production")
    cy.picks(f"pledge:{pledges[0]}")
    eli.picks(f"pledge:{pledges[1]}")

    assert ([ana.spice, cy.spice, eli.spice], ana.vp, len(ana.trashed)) == (spice, vp, vp - 4)


def test_demand_results_shares_out_the_contracts():
    table, dee, fay, ben = commanding(SHADDAM)
    table.has(contracts=["Immediate", "Espionage"])
    activates(dee.has(hand=["Demand Results"], solari=2), ben).sends("Demand Results", "Assembly Hall")

    dee.uses("Demand Results").picks("Espionage")

    assert (fay.names("contracts"), ben.names("completed"), ben.solari) == (["Espionage"], ["Immediate"], 2)
    assert (len(table.contracts), dee.solari, dee.names("trashed")) == (2, 0, ["Demand Results"])


def test_imperial_tent_moves_a_card_that_is_not_fremen():
    table, dee, fay, _ = commanding(SHADDAM)
    table.has(row=["Maker Keeper", "Maula Pistol", "Truthtrance", "Shishakli", "Leadership"])

    activates(dee.has(hand=["Imperial Tent"]), fay).sends("Imperial Tent", "Deliver Supplies")

    assert (table.throne_row[-1], len(table.row)) == ("truthtrance", 5)


@pytest.mark.parametrize(("seat", "allowed"), [(1, True), (2, False)])
def test_the_throne_row_is_for_shaddams_team(seat, allowed):
    table, *players = six(active=seat)
    table.has(row=["Hidden Missive"])
    table.has(throne_row=(table.state.row.pop(0), *table.state.throne_row))
    ally = players[seat].has(hand=["Convincing Argument"], intrigue=["Inspire Awe", "Manipulate"]).reveals()

    assert ("throne:hidden-missive" in ally.offered("buy")) == allowed
    assert "hidden-missive" not in ally.plays("Manipulate").offered("card")
    ally.picks(ally.options[0]).plays("Inspire Awe")
    assert not allowed or ally.picks("buy:throne:hidden-missive").names("discard") == ["Hidden Missive"]


def test_the_swordmaster_is_sent_once():
    table, ana, ben, cy, dee, eli, fay = six(active=1)
    for other in (ana, cy, dee, eli, fay):
        other.has(revealed=True)
    ben.has(hand=["Dagger", "Dagger", "Reconnaissance"], solari=11, emperor=2, top=["Diplomacy"])
    ben.sends("Dagger", "Swordmaster").ends_turn().sends("Reconnaissance", "Carthag").ends_turn()
    assert (ben.agents, ben.solari) == (["swordmaster"], 3)

    ben.sends("Dagger", "Imperial Privilege").resolves().picks("from:carthag").ends_turn()
    ben.reveals().ends_turn()

    assert (table.round, ben.agents, ben.swordmaster) == (2, ["agent", "agent"], True)
    assert "costs 6 Solari" in cy.why_not("space", "Swordmaster").reason


def test_an_unsent_swordmaster_is_kept():
    _, _, ben, *_ = six(at="recall")

    assert ben.has(swordmaster=True).agents == ["agent", "agent", "swordmaster"]
