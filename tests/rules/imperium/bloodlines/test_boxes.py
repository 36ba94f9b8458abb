"""Deck counts, contracts and Conflicts."""

from collections import Counter

import pytest

import rules
from tests.rules.imperium.bloodlines.tables import seated


@pytest.mark.parametrize(
    ("game", "modules", "counts"),
    [
        ("uprising", "", (90, 55, 0, 0, 16, 14, 10)),
        ("uprising", "choam", (99, 60, 28, 0, 17, 14, 10)),
        ("uprising", "tech", (92, 57, 0, 17, 17, 14, 10)),
        ("uprising", "choam tech", (101, 62, 28, 18, 18, 14, 10)),
        ("imperium", "", (85, 50, 0, 0, 13, 12, 9)),
        ("imperium", "tech", (87, 52, 0, 12, 14, 12, 9)),
    ],
)
@pytest.mark.parametrize("players", [1, 2, 3, 4, 6])
def test_each_deck_has_the_rulebooks_count(game, modules, counts, players):
    options = dict.fromkeys(["bloodlines", *modules.split()], "on")
    if players == 6 and "choam" not in options:
        with pytest.raises(rules.SetupError):
            rules.new_game(game, players, "count", {"choam": "off", **options})
        return
    played = rules.new_game(game, players, "count", options)
    listed = Counter()
    for component in rules.engine(game).components(played.setup):
        listed[component.kind] += component.copies
    expected = dict(
        zip(
            ("imperium", "intrigue", "contract", "tech", "leader", "skill", "navigation"), counts, strict=True
        )
    )
    if players == 6:
        expected["skill"] -= 2

    assert {kind: listed[kind] for kind in expected} == expected
    assert len(played.state.row + played.state.imperium_deck) == expected["imperium"]
    assert listed["twisted"] == 12


def test_the_tech_module_needs_bloodlines():
    with pytest.raises(rules.SetupError, match="part of Bloodlines"):
        rules.new_game("uprising", 4, "no", {"tech": "on"})


@pytest.mark.parametrize(
    ("contract", "card", "space", "has", "picks", "gained"),
    [
        (
            "Deliver Supplies (spy)",
            "Diplomacy",
            "Deliver Supplies",
            {},
            ["choam"],
            {"guild": 1, "water": 1, "solari": 1, "spies": 1},
        ),
        ("High Council (recall)", "Dagger", "High Council", {"solari": 5}, [], {"solari": -5}),
        (
            "Secrets",
            "Diplomacy",
            "Secrets",
            {},
            [],
            {"bene_gesserit": 1, "intrigue": 1, "solari": 2, "cards": 1},
        ),
        ("Spice Refinery (troops)", "Reconnaissance", "Spice Refinery", {}, [], {"solari": 2, "garrison": 2}),
        (
            "Harvest 3+ (spy)",
            "Dune, the Desert Planet",
            "Deep Desert",
            {"water": 3},
            ["choam"],
            {"water": -3, "spice": 4, "solari": 2, "spies": 1},
        ),
        (
            "Harvest 4+ (spy)",
            "Dune, the Desert Planet",
            "Deep Desert",
            {"water": 3},
            ["choam"],
            {"water": -3, "spice": 4, "solari": 3, "spies": 1},
        ),
        (
            "Earn Any Alliance",
            "Diplomacy",
            "Fremkit",
            {"fremen": 3},
            [],
            {"fremen": 1, "water": 1, "cards": 1, "vp": 1, "solari": 2, "garrison": 2},
        ),
    ],
)
def test_contracts(contract, card, space, has, picks, gained):
    table, ana, _, _ = seated(choam="on")
    table.has(intrigue_top=["Devour"])

    ana.has(hand=[card], contracts=[contract], **has).sends(card, space).picks(*picks)

    assert (ana.gained, ana.names("completed")) == (gained, [contract])


def test_the_high_council_contract_recalls_another_agent():
    _, ana, _, _ = seated(choam="on")
    ana.has(hand=["Dagger"], solari=5, contracts=["High Council (recall)"], agents_at=["Arrakeen"])

    assert len(ana.sends("Dagger", "High Council").resolves().agents) == 1


@pytest.mark.parametrize(("emperor", "done"), [(3, True), (4, False)])
def test_earn_any_alliance_needs_a_new_token(emperor, done):
    table, ana, _, _ = seated(choam="on")
    table.has(contracts=["Earn Any Alliance", "Secrets"])
    ana.has(hand=["Diplomacy"], emperor=emperor).sends("Diplomacy", "Dutiful Service")

    ana.uses("Dutiful Service", "contract").picks("Earn Any Alliance", *(["post:guild"] if done else []))

    assert (bool(ana.completed), ana.emperor) == (done, emperor + 1)


def test_a_token_dropped_by_its_holder_completes_the_contract():
    _, ana, ben, _ = seated(choam="on")
    ben.has(guild=4, contracts=["Earn Any Alliance"])

    ana.has(guild=4, intrigue=["Backed by CHOAM"]).plays("Backed by CHOAM")

    assert ben.gained == {"vp": 1, "solari": 2, "garrison": 2}


@pytest.mark.parametrize(
    ("face_up", "intrigue", "picks", "taken", "gained"),
    [
        (["Immediate (Intrigue)", "Secrets"], [], [], ["Secrets"], {"cards": 1}),
        (["Immediate (Intrigue)"], [], [], [], {"cards": 1}),
        (["Immediate (Intrigue)", "Secrets"], ["Devour"], ["immediate-intrigue"], [], {"cards": 2}),
    ],
)
def test_the_new_immediate_contract_needs_an_intrigue_card(face_up, intrigue, picks, taken, gained):
    table, ana, _, _ = seated(choam="on")
    table.has(contracts=face_up)

    ana.has(hand=["Dune, the Desert Planet"], intrigue=intrigue).sends(
        "Dune, the Desert Planet", "Accept Contract"
    ).picks(*picks)

    assert (ana.names("contracts"), ana.gained) == (taken, gained)
    assert table.intrigue_discard == ["devour"] * len(intrigue)


@pytest.mark.parametrize(
    ("conflict", "pick", "rewards"),
    [
        ("Skirmish (wild)", "skip", [{}, {"water": 1, "solari": 1}, {"solari": 2}]),
        (
            "Storms in the South",
            "guild",
            [{"spies": 1, "spice": 2}, {"intrigue": 2, "solari": 2}, {"intrigue": 1, "solari": 2}],
        ),
    ],
)
def test_conflicts(conflict, pick, rewards):
    table, *players = seated(4, at="combat")
    table.has(conflict=conflict)
    for player, troops in zip(players, (3, 2, 1), strict=False):
        player.has(deployed=troops, discard=["Dagger"])
    players[3].has(spies=["guild"])

    players[0].picks(pick)

    assert [player.gained for player in players[:3]] == rewards
    assert len(players[0].battle_cards) == 2


@pytest.mark.parametrize(
    ("cards", "vp"),
    [
        (["Propaganda", "Storms in the South"], 1),
        (["Propaganda", "Storms in the South", "Crysknife Objective", "Shadow Contest"], 2),
        (["Propaganda"], 0),
    ],
)
def test_wild_icons_pair_in_the_endgame(cards, vp):
    table, ana, _, _ = seated(at="recall")
    table.has(last_round=True)

    assert ana.has(battle_cards=cards).vp == vp
