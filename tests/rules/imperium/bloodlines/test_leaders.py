import pytest

from tests.rules.imperium.bloodlines.tables import offer_tiles, seated
from tests.rules.imperium.table import Table

RING = "Signet Ring"
YRKOON = "Steersman Y'rkoon"


def leading(leader, **options):
    table, ana, ben, _ = seated(leaders=[leader], **options)
    table.has(intrigue_top=["Devour", "Impress"])
    return table, ana, ben


@pytest.mark.parametrize(
    ("start", "lost", "end", "gained"),
    [
        (3, 2, 5, {}),
        (3, 3, 6, {"spice": 1}),
        (6, 1, 7, {}),
        (9, 5, 3, {"water": 1}),
        (3, 8, 3, {"spice": 1, "water": 1}),
    ],
)
def test_chanis_tactics_move_with_troops_lost_in_clean_up(start, lost, end, gained):
    table, ana, _ = leading("Chani", at="combat")
    table.has(conflict="Skirmish (Desert Mouse)")
    assert table.state.players[0].tactics == 3

    ana.has(tactics=start, deployed=lost, sandworms=0, battle_cards=[])

    assert (ana.tactics, ana.gained) == (end, {"solari": 2, **gained})


def test_chanis_ring_retreats_troops_that_cannot_all_go_back():
    _, ana, _ = leading("Chani")
    ana.has(hand=[RING], tactics=9).sends(RING, "Imperial Basin").deploys(2)

    ana.uses("Chani").picks("retreat:2")

    assert (ana.water, ana.tactics, ana.may_deploy) == (2, 3, 0)


@pytest.mark.parametrize(("fremen", "offered"), [(2, True), (1, False)])
def test_chanis_ring_draws_two_for_water_with_two_fremen_influence(fremen, offered):
    _, ana, _ = leading("Chani")
    ana.has(hand=[RING], fremen=fremen).sends(RING, "Imperial Basin")

    assert bool(ana.effects("Chani")) == offered
    assert not offered or ana.uses("Chani").gained == {"spice": 1, "water": -1, "cards": 2}


def test_chani_ignores_garrison_losses():
    _, ana, ben = leading("Chani", active=1)
    ben.has(hand=["Holy War"]).sends("Holy War", "Assembly Hall").resolves()

    assert (ana.garrison, ana.tactics) == (2, 3)


def test_fenring_is_paid_for_cards_but_not_intrigue_cards():
    _, ana, _ = leading("Count Hasimir Fenring")
    _, other, _ = leading("Count Hasimir Fenring")

    ana.has(hand=["Seek Allies"]).sends("Seek Allies", "Fremkit")
    other.has(hand=["Dagger"], solari=3, emperor=2, intrigue=["Cunning"]).sends(
        "Dagger", "Imperial Privilege"
    )

    assert (ana.solari, other.uses("Imperial Privilege", "trash").solari) == (1, 0)


def test_fenrings_ring_trashes_a_card_in_play_or_spies_on_the_emperor():
    _, ana, _ = leading("Count Hasimir Fenring")
    _, other, ben = leading("Count Hasimir Fenring")
    ben.has(spies=["emperor"])

    ana.has(hand=[RING, "Dagger"]).sends(RING, "Imperial Basin").uses("Count Hasimir Fenring", "trash")
    assert ana.options == ["skip", "trash:play:signet-ring"]
    other.has(hand=[RING]).sends(RING, "Imperial Basin").uses("Count Hasimir Fenring", "spy")

    assert (ana.trashes(RING, "play").solari, other.posts) == (1, ["emperor"])


@pytest.mark.parametrize(
    ("game", "first", "price"), [("uprising", True, 6), ("uprising", False, 4), ("imperium", False, 6)]
)
def test_duncans_swordmaster_costs_two_less(game, first, price):
    _, ana, ben, _ = seated(game=game, leaders=["Duncan Idaho"])
    ben.has(**{} if first else {"swordmaster": True})

    assert ana.has(hand=["Dagger"], solari=price).sends("Dagger", "Swordmaster").solari == 0


@pytest.mark.parametrize(("has", "strength"), [({}, 2), ({"swordmaster": True}, 3)])
def test_duncans_agent_joins_the_fight_and_frees_its_space(has, strength):
    table, ana, _ = leading("Duncan Idaho")
    table.has(conflict="Protect the Sietches")

    ana.has(hand=[RING], **has).sends(RING, "Imperial Basin").uses("Duncan Idaho")
    assert (ana.strength, ana.may_deploy, "imperial-basin" in table.agents) == (strength, 2, False)
    ana.ends_turn()
    table.others_reveal()

    assert (table.bonus_spice["imperial-basin"], ana.fremen, ana.strength, len(ana.agents)) == (
        1,
        1,
        0,
        strength,
    )


def test_duncans_agent_can_be_recalled_from_the_conflict():
    table, ana, _ = leading("Duncan Idaho")
    ana.has(hand=[RING, "Dagger"], emperor=2, solari=3).sends(RING, "Imperial Basin").uses(
        "Duncan Idaho"
    ).ends_turn()
    table.others_reveal(until=ana)

    ana.sends("Dagger", "Imperial Privilege").resolves()

    assert (ana.strength, len(ana.agents)) == (0, 1)


def test_esmar_seeds_his_sietch_and_collects_it_at_once():
    _, ana, _ = leading("Esmar Tuek")

    ana.has(hand=[RING]).sends(RING, "Tuek's Sietch").uses("Esmar Tuek", "put").uses(
        "Tuek's Sietch", "+1 spice"
    )

    assert (ana.gained, ana.may_deploy) == ({"spice": 2, "solari": 1}, 2)


def test_esmar_skims_bonus_spice():
    table, ana, _ = leading("Esmar Tuek")
    table.has(bonus_spice={"Deep Desert": 2})

    ana.has(hand=[RING]).sends(RING, "Assembly Hall").uses("Esmar Tuek", "take")

    assert (ana.gained, table.bonus_spice["deep-desert"]) == ({"spice": 1, "intrigue": 1}, 1)


def test_an_opponent_at_tueks_sietch_gives_esmar_an_intrigue_card():
    table, ana, ben = leading("Esmar Tuek", active=1)
    table.has(bonus_spice={"Tuek's Sietch": 1})

    ben.has(hand=["Dune, the Desert Planet"]).sends("Dune, the Desert Planet", "Tuek's Sietch").uses(
        "Tuek's Sietch", "draw"
    )

    assert (ana.gained, ben.gained) == ({"intrigue": 1}, {"cards": 1, "spice": 1})


def test_tueks_sietch_is_not_in_the_game_without_esmar():
    table, ana, _ = leading("Chani")

    assert "tueks-sietch" not in ana.has(hand=[RING]).sends(RING).offered("space") + list(table.bonus_spice)


def test_mohiam_has_the_spy_icon_and_must_gather_intelligence():
    _, ana, _ = leading("Gaius Helen Mohiam")

    ana.has(hand=["Convincing Argument"], spies=["guild"]).sends("Convincing Argument", "Deliver Supplies")

    assert ana.gained == {"guild": 1, "water": 1, "spies": -1, "cards": 1}


@pytest.mark.parametrize(("branch", "posts", "spice"), [("Landsraad", 2, 1), ("pay", 13, 0)])
def test_mohiams_ring(branch, posts, spice):
    _, ana, _ = leading("Gaius Helen Mohiam")

    ana.has(hand=[RING]).sends(RING, "Imperial Basin").uses("Gaius Helen Mohiam", branch)

    assert (len(ana.offered("post")), ana.spice) == (posts, spice)


def test_liet_gains_in_place_of_each_sandworm_even_behind_the_wall():
    table, ana, _ = leading("Liet Kynes")
    table.has(conflict="Siege of Arrakeen", bonus_spice={"Deep Desert": 1})
    ana.has(hand=["Dune, the Desert Planet"], hooks=True, water=3).sends(
        "Dune, the Desert Planet", "Deep Desert"
    )

    ana.uses("Deep Desert", "sandworms").declines().declines()

    assert ana.gained == {"water": -3, "spice": 3, "intrigue": 2}


@pytest.mark.parametrize(
    ("space", "has", "picks", "gained"),
    [
        ("Assembly Hall", {"emperor": 2}, [], {"intrigue": 1, "water": 1}),
        ("Assembly Hall", {"emperor": 1}, [], {"intrigue": 1}),
        ("Sietch Tabr", {}, ["effect:sietch-tabr:hooks"], {"solari": 1, "water": 1, "garrison": 1}),
        ("Imperial Basin", {}, [], {"spice": 2}),
    ],
)
def test_liets_ring_pays_by_the_kind_of_space(space, has, picks, gained):
    _, ana, _ = leading("Liet Kynes")

    assert ana.has(hand=[RING], **has).sends(RING, space).picks(*picks).gained == gained


def test_piter_draws_a_twisted_card_each_round():
    table, ana, _ = leading("Piter De Vries", at="recall")

    assert [table.game.catalog.intrigue[card].twisted for card in ana.intrigue] == [True]
    assert len(ana.twisted) == 11


def test_piters_troop_cannot_deploy():
    _, ana, _ = leading("Piter De Vries")

    ana.has(hand=[RING], garrison=0).sends(RING, "Imperial Basin")

    assert (ana.garrison, ana.may_deploy) == (1, 0)


def _game_led_by(*leaders, **options):
    table = Table.new_game("uprising", 3, bloodlines="on", leaders="picked", **options)
    return table, [table.waiting[0].picks(leader) for leader in leaders]


def test_yrkoon_kota_and_the_baron_set_up_at_once_and_in_secret():
    table, (yrkoon, kota, baron) = _game_led_by(
        YRKOON, "Kota Odax of Ix", "Baron Vladimir Harkonnen", tech="on", original_leaders="on"
    )
    assert len(table.waiting) == 3 and len(yrkoon.options) == 5
    bottoms = [stack[0] for stack in table.tech_stacks]
    assert kota.offered("tech") == bottoms

    yrkoon.picks(yrkoon.options[2])
    kota.picks(kota.options[1])
    baron.picks(baron.options[0])
    for _ in range(3):
        yrkoon.picks(yrkoon.options[0])

    assert (yrkoon.water, len(yrkoon.hand + yrkoon.deck), len(yrkoon.navigation), table.round) == (0, 9, 4, 1)
    assert "signet-ring" not in yrkoon.hand + yrkoon.deck and kota.project == bottoms[1]
    seen = baron.view.state.players
    assert (seen[yrkoon.seat].navigation, seen[kota.seat].project) == (("?",) * 4, "?")


def navigator(card, before=(), **has):
    """Y'rkoon reaches 2 with the Guild, with this card next."""
    table, ana, _ = leading(YRKOON)
    ana.has(navigation=(card,), navigated=before, hand=["Diplomacy"], guild=1, **has)
    return table, ana.sends("Diplomacy", "Deliver Supplies").resolves()


@pytest.mark.parametrize(
    ("card", "has", "picks", "gained"),
    [
        ("1", {"solari": 2}, [], {"spice": 1}),
        ("1", {"solari": 2, "fremen": 2}, ["pay 2"], {"solari": -2, "fremen": 1}),
        ("2", {}, ["choam"], {"spies": 1}),
        ("2", {"spies": ["choam"]}, ["recall"], {"spies": -1, "intrigue": 1, "spice": 2}),
        ("3", {}, [], {"solari": 2}),
        ("4", {"water": 1}, ["pay 1"], {"water": 0, "vp": 2}),
        ("4", {"water": 1, "before": ("3",)}, [], {"spice": 1}),
        ("5", {"discard": ["Bombast"]}, ["trash:discard:bombast"], {"spice": 2}),
        ("5", {"discard": ["Dagger"]}, ["trash:discard:dagger"], {}),
        ("6", {}, [], {"garrison": 1}),
        ("6", {"solari": 3}, ["pay 3"], {"solari": -3, "garrison": 3}),
        ("7", {}, [], {"spice": 1}),
        ("7", {"fremen": 4}, [], {"spice": 1, "intrigue": 1}),
        ("8", {}, [], {"water": 2, "spice": 1}),
        ("9", {}, [], {"cards": 1}),
        ("9", {"spice": 5}, ["pay 5"], {"spice": -5, "vp": 2}),
        ("10", {"emperor": 1}, ["accept", "emperor", "fremen"], {"emperor": -1, "fremen": 1}),
        ("10", {}, ["skip"], {}),
    ],
)
def test_navigation_cards(card, has, picks, gained):
    _, ana = navigator(card, **has)

    ana.picks(*picks)

    expected = {"guild": 1, "water": 1, "vp": 1, **gained}
    assert ana.gained == {name: n for name, n in expected.items() if n}
    assert ana.navigation == ()


@pytest.mark.parametrize(("before", "persuasion"), [(("1", "2", "4"), 1), (("1", "2"), 0)])
def test_navigation_3_gives_persuasion_from_slot_4(before, persuasion):
    table, ana = navigator("3", before)
    ana.ends_turn()
    table.others_reveal(until=ana)

    assert ana.reveals().persuasion == persuasion


def test_a_navigation_card_comes_before_any_plot_and_only_on_reaching_two():
    _, ana = navigator("9", spice=5, intrigue=["Cunning"])
    _, higher, _ = leading(YRKOON)
    higher.has(navigation=("8",), hand=["Diplomacy"], guild=2).sends("Diplomacy", "Deliver Supplies")

    assert ana.asked == "effect" and not ana.can_play("Cunning") and higher.navigation == ("8",)


def test_navigation_spice_pays_for_the_second_line():
    _, ana, _ = leading(YRKOON)
    ana.has(navigation=("7",), guild=1, emperor=1, spice=2, intrigue=["Change Allegiances"])

    ana.plays("Change Allegiances").picks("emperor", "guild", "accept", "fremen")

    assert ana.gained == {"emperor": -1, "guild": 1, "fremen": 1, "vp": 1, "spice": -2}


@pytest.mark.parametrize(("bonus", "cards"), [(0, 0), (1, 1), (4, 1)])
def test_yrkoon_draws_once_for_three_spice(bonus, cards):
    table, ana, _ = leading(YRKOON)
    table.has(bonus_spice={"Hagga Basin": bonus})

    ana.has(hand=["Dune, the Desert Planet"], water=1).sends("Dune, the Desert Planet", "Hagga Basin")

    assert len(ana.hand) == cards


def test_the_card_that_yrkoon_draws_in_his_reveal_turn_is_revealed():
    _, ana, _ = leading(YRKOON)

    assert ana.has(hand=["The Spice Must Flow"] * 3, top=["Convincing Argument"]).reveals().persuasion == 2


def test_kota_buys_his_project_for_one_less():
    table, ana, _ = leading("Kota Odax of Ix", tech="on")
    offer_tiles(table)
    project = table.state.players[0].project
    price = max(0, table.game.catalog.tech[project].cost - 1)

    ana.has(hand=["Dagger"], spice=price, spies=["guild"]).sends("Dagger", "Gather Support").uses(
        "Ixian Embassy"
    )

    assert (ana.picks(f"tech:{project}").spice, ana.project, ana.held("tech")) == (0, "", [project])


def test_kotas_ring_trashes_a_tile_and_its_points_stay():
    table, ana, _ = leading("Kota Odax of Ix", tech="on")
    tile = table.state.tech_stacks[0][-1]
    _, plain, _ = leading("Kota Odax of Ix", tech="on")

    ana.has(hand=[RING], tech=[tile], vp=3).sends(RING, "Imperial Basin").uses("Kota Odax of Ix", "trash")

    assert (ana.gained, ana.held("tech")) == ({"spice": 1, "intrigue": 1, "cards": 1}, [])
    assert plain.has(hand=[RING]).sends(RING, "Imperial Basin").gained == {"spice": 2}
