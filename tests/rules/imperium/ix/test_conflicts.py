import pytest

from tests.rules.imperium.ix.tables import in_combat, seated

UPRISING = {"game": "uprising", "ix_conflicts": "on"}
RECALL_TO_BUY = ("freighter:recall", "choose:spice", "guild", "accept")


@pytest.mark.parametrize(
    ("conflict", "level", "picks", "freighter", "rewards"),
    [
        ("Skirmish (E)", 1, [], 1, [{"spice": 1}, {"solari": 3}, {"solari": 2}]),
        ("Skirmish (F)", 1, [], 1, [{"garrison": 1}, {"spice": 2}, {"spice": 1}]),
        (
            "Trade Monopoly",
            2,
            ["freighter:advance", "choose:water"],
            2,
            [{"garrison": 1}, {"intrigue": 1, "water": 1}, {"water": 1}],
        ),
        ("Economic Supremacy", 3, [], 0, [{"vp": 1}, {"vp": 1}, {"spice": 2, "solari": 2}]),
    ],
)
def test_each_conflict_pays_what_it_prints(conflict, level, picks, freighter, rewards):
    table, *players = in_combat(conflict, 4)
    for player, troops in zip(players, (3, 2, 1), strict=False):
        player.has(deployed=troops)
    card = table.game.catalog.conflicts[table.state.conflict]

    for pick in picks:
        table.waiting[0].picks(pick)

    assert ([player.gained for player in players], players[0].freighter) == ([*rewards, {}], freighter)
    assert (card.level, card.location, card.icon) == (level, "", None)


@pytest.mark.parametrize(
    ("answers", "gained"),
    [
        (["accept", "accept"], {"vp": 3, "solari": -6, "spice": -4}),
        (["skip", "accept"], {"vp": 2, "spice": -4}),
        (["accept", "skip"], {"vp": 2, "solari": -6}),
    ],
)
def test_economic_supremacys_two_prices_are_independent(answers, gained):
    _, ana, _, _ = in_combat("Economic Supremacy")

    assert ana.has(deployed=1, solari=6, spice=4).picks(*answers).gained == gained


def test_a_sandworm_doubles_economic_supremacy_to_six_points():
    _, ana, _, _ = in_combat("Economic Supremacy", **UPRISING)

    assert ana.has(sandworms=1, solari=12, spice=8).picks(*["accept"] * 4).vp == 6


def test_a_sandworm_doubles_trade_monopoly_to_four_moves():
    _, ana, _, _ = in_combat("Trade Monopoly", **UPRISING)

    ana.has(sandworms=1).picks("freighter:advance", "freighter:advance", "freighter:recall")

    assert ana.picks("choose:dividends", "guild").gained == {"solari": 5, "guild": 1, "garrison": 4}


def test_a_rewards_troop_needs_one_in_the_supply():
    _, ana, _, _ = in_combat("Skirmish (F)")

    assert ana.has(deployed=9).garrison == 3


def test_a_reward_buys_spaceport_and_its_cards_are_kept_for_the_next_round():
    table, ana, _, _ = in_combat("Trade Monopoly", tops=["Spaceport"])

    ana.has(deployed=1, freighter=3, spice=1).picks(*RECALL_TO_BUY, "tech:spaceport")

    assert (table.round, len(ana.hand), ana.freighter) == (2, 7, 1)


def test_windtraps_bought_with_a_reward_pays_for_that_win():
    _, ana, _, _ = in_combat("Trade Monopoly", tops=["Windtraps"])

    assert ana.has(deployed=1, freighter=3).picks(*RECALL_TO_BUY, "tech:windtraps").gained["water"] == 2


def test_detonation_devices_bought_with_a_reward_works_for_that_win():
    _, ana, _, _ = in_combat("Trade Monopoly", tops=["Detonation Devices"])

    ana.has(dreadnoughts=1, freighter=3).picks(*RECALL_TO_BUY, "tech:detonation-devices", "detonate")

    assert ana.vp == 1


def test_the_winner_takes_the_card_in_uprising():
    _, ana, _, _ = in_combat("Skirmish (E)", **UPRISING)

    assert ana.has(deployed=1, battle_cards=[]).battle_cards == ("conflict.skirmish-e",)


@pytest.mark.parametrize(
    ("other", "tiles"), [("Propaganda", []), ("Skirmish (F)", []), ("Trade Dispute", ["Ornithopter Fleet"])]
)
def test_a_card_with_no_battle_icon_never_pairs(other, tiles):
    table, ana, _, _ = in_combat("Skirmish (E)", bloodlines="on", tech="on", **UPRISING)
    table.has(last_round=True)

    ana.has(deployed=1, battle_cards=[other], tech=tiles)

    assert (table.phase, ana.vp) == ("over", 0)


def test_a_card_with_no_battle_icon_can_be_flipped_as_a_cost():
    table, ana, _, _ = seated(at="recall", bloodlines="on", **UPRISING)
    table.has(last_round=True)
    ana.has(battle_cards=["Skirmish (E)", "Skirmish (F)", "Propaganda", "Trade Dispute"])

    assert ana.has(intrigue=["Grasp Arrakis"]).plays("Grasp Arrakis").vp == 2
