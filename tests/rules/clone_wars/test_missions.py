"""Attempts, and each of the 24 missions."""

import pytest

from tests.rules.clone_wars.table import ENGINE, Table, alone

KINDS = {"A": "assault", "S": "stealth", "R": "armor", "T": "transport"}
# Planet, need, types, damage, what it does when drawn, and its reward.
MISSIONS = {
    "guard-the-relief-convoy": ("alderaan", 5, "RT", 1, "", "draw 2"),
    "unfinished-business": ("anaxes", 6, "AR", 1, "fill", "the-bad-batch"),
    "seize-the-trade-ledgers": ("cato-neimoidia", 6, "ST", 1, "", "draw 2"),
    "run-supplies-to-the-city": ("christophsis", 6, "ST", 1, "blockade", ""),
    "hostage-crisis": ("coruscant", 4, "S", 0, "", "padme-amidala"),
    "search-the-red-mists": ("dathomir", 6, "SR", 2, "", "regroup"),
    "shield-the-farmers": ("felucia", 5, "AR", 1, "", "sweep"),
    "wreck-the-foundry": ("geonosis", 7, "AS", 2, "fill", "relief"),
    "escort-the-younglings": ("ilum", 5, "RT", 0, "", "move"),
    "protect-the-cloning-halls": ("kamino", 6, "AR", 1, "blockade", "draw 2"),
    "rally-the-tree-villages": ("kashyyyk", 6, "AT", 1, "", "sweep"),
    "the-lost-one": ("oba-diah", 5, "AT", 1, "summon", "move"),
    "citadel-rescue": ("lola-sayu", 7, "AS", 2, "", "draw 1"),
    "secure-the-fuel-fields": ("malastare", 4, "A", 1, "fill", ""),
    "foil-the-coup": ("mandalore", 6, "SR", 1, "", "draw 2"),
    "retake-the-deep-cities": ("mon-cala", 8, "ART", 2, "", "relief"),
    "storm-the-bridges": ("mygeeto", 6, "AT", 2, "fill", "regroup"),
    "find-the-hidden-laboratory": ("naboo", 5, "SR", 1, "", ""),
    "bargain-for-safe-lanes": ("nal-hutta", 4, "T", 0, "", "move"),
    "tipping-points": ("onderon", 6, "AS", 1, "", "hondo-ohnaka"),
    "carry-the-peace-offer": ("raxus", 7, "SRT", 1, "", "draw 2"),
    "lift-the-occupation": ("ryloth", 7, "ART", 1, "blockade", "relief"),
    "return-the-hostage": ("tatooine", 6, "ST", 1, "", "regroup"),
    "cross-the-dark-front": ("umbara", 4, "R", 2, "", "sweep"),
}
CONVOY = "attempt:guard-the-relief-convoy"


def beside(name):
    """Another face-up mission and one to come, neither with any effect when drawn."""
    spare = [one for one in ("foil-the-coup", "hostage-crisis", "citadel-rescue") if one != name]
    return {"missions": (name, spare[0]), "later": (spare[1],)}


@pytest.mark.parametrize("name", MISSIONS)
def test_each_mission_at_its_exact_need(name):
    planet, need, types, damage, _, reward = MISSIONS[name]
    cards = " ".join(KINDS[types[index % len(types)]] for index in range(need - 1))
    table = Table(f"yoda {planet} {cards}", f"mace {planet} -stealth", threat=3, **beside(name))
    neighbour = table.play.links(planet)[0]
    table.state.droids[neighbour] = 2
    table.changed().rolls(1).does(f"attempt:{name}", f"add:cards:{need - 1}")
    while table.asked.kind == "damage":
        table.does(table.asked.ids[0])

    allies_gained = 1 if reward in table.play.catalog.allies else 0
    gained = int(reward[-1]) if reward.startswith("draw") else allies_gained
    assert table.state.jedi[0].missions == [name]
    assert len(table.state.squad_discard) == damage
    assert len(table.state.jedi[0].hand) == need - 1 - damage + gained
    assert (reward in table.state.jedi[0].ready) == (reward in table.play.catalog.allies)
    assert table.state.threat == (2 if reward == "relief" else 3)
    assert table.hand(1) == ("stealth" if reward == "regroup" else "-stealth")
    assert table.asked.kind == (reward if reward in ("sweep", "move") else "action")


@pytest.mark.parametrize("name", MISSIONS)
def test_each_mission_fails_one_short_and_other_types_do_not_count(name):
    planet, need, types, *_ = MISSIONS[name]
    others = " ".join(kind for letter, kind in KINDS.items() if letter not in types)
    table = Table(
        f"yoda {planet}" + f" {KINDS[types[0]]}" * (need - 2), f"mace {planet} {others}", **beside(name)
    )
    table.rolls(1).does(f"attempt:{name}")

    assert (table.state.missions[0], table.asked.kind) == (name, "action")
    assert table.state.jedi[0].exhausted == table.state.squad_discard == []


@pytest.mark.parametrize("name", MISSIONS)
def test_each_mission_when_drawn(name):
    planet, *_, drawn, _ = MISSIONS[name]
    first, at, card = ("secure-the-fuel-fields", "malastare", "assault")
    if name == first:
        first, at, card = ("hostage-crisis", "coruscant", "stealth")
    other = "citadel-rescue" if name != "citadel-rescue" else "foil-the-coup"
    table = alone(f"yoda {at} {card}", missions=(other, first), later=(name,))
    table.rolls(3).does(f"attempt:{first}", "add:cards:1")

    assert (table.state.missions, table.state.markers[1]) == ([other, name], planet)
    assert table.state.droids == ({planet: 2} if drawn == "fill" else {})
    assert table.state.blockades == ({planet: 1} if drawn == "blockade" else {})
    assert table.state.figures == ({"ventress": planet} if drawn == "summon" else {})
    assert table.state.threat == 0


def test_the_rulebook_attempt_takes_damage_before_its_reward():
    table = Table(
        "yoda lola-sayu assault assault",
        "mace lola-sayu stealth stealth stealth",
        draws=["armor"],
        **beside("citadel-rescue"),
    )
    table.rolls(2, 1).does("attempt:citadel-rescue", "add:cards:5", "allow")

    assert "Ana adds 2 Assault, plus 3 Stealth from Ben." in table.log
    assert (table.hand(0), table.hand(1)) == ("armor", "-stealth -stealth -stealth")


def test_an_attempt_needs_the_right_planet():
    reason = alone("yoda naboo").refuses(CONVOY, "attempt")

    assert reason == "Guard the Relief Convoy is on Alderaan; you are on Naboo."


def test_a_blockade_or_a_villain_forbids_an_attempt():
    alone("yoda alderaan", blockades={"alderaan": 1}).refuses(CONVOY, "blockades")
    alone("yoda alderaan", figures={"ventress": "alderaan"}).refuses(CONVOY, "villain-blocks-mission")
    alone("yoda alderaan", villain="dooku", figures={"grievous": "alderaan"}).refuses(
        CONVOY, "villain-blocks-mission"
    )


def test_droids_neither_stop_an_attempt_nor_add_damage_and_spent_armor_does_not_block():
    table = alone("yoda alderaan armor armor", droids={"alderaan": 3}).rolls(3).does(CONVOY, "add:cards:2")

    assert (table.state.squad_discard, table.droids("alderaan")) == (["armor"], 3)


def test_a_failure_costs_only_the_dies_damage_and_successes_do_not_carry_over():
    table = alone("yoda alderaan assault assault").rolls(3, 1).rolls(3).does(CONVOY, CONVOY)

    assert (table.hand(), table.state.actions) == ("assault", 2)
    assert table.state.missions[0] == "guard-the-relief-convoy"


def test_cards_put_in_one_by_one_come_back_if_the_attempt_is_given_up():
    table = alone("yoda alderaan armor transport").rolls(3).does(CONVOY, "card:armor:yoda", "resolve")

    assert table.hand() == "armor transport"


@pytest.mark.parametrize("name", ["shield-the-farmers", "find-the-hidden-laboratory", "lift-the-occupation"])
def test_contested_missions_need_one_more_for_each_droid(name):
    planet, need, *_ = MISSIONS[name]
    table = alone(f"yoda {planet}", droids={planet: 2}, **beside(name)).rolls(1).does(f"attempt:{name}")

    assert table.log[-1] == f"The attempt fails, with 1 of {need + 2}."


@pytest.mark.parametrize("name", ["foil-the-coup", "tipping-points"])
def test_joint_missions_need_two_more_alone(name):
    table = alone(f"yoda {MISSIONS[name][0]}", **beside(name)).rolls(1).does(f"attempt:{name}")

    assert table.log[-1] == "The attempt fails, with 1 of 8."


def test_a_named_card_comes_from_the_discards_but_never_from_a_hand():
    attempt = ("attempt:hostage-crisis", "add:cards:1")
    table = alone("yoda coruscant stealth", discards=["padme-amidala"], **beside("hostage-crisis"))
    assert table.rolls(3).does(*attempt).hand() == "padme-amidala -stealth"

    table = Table("yoda coruscant stealth", "mace naboo padme-amidala", **beside("hostage-crisis"))
    assert (table.rolls(3).does(*attempt).hand(0), table.hand(1)) == ("-stealth", "padme-amidala")


def test_the_lost_one_summons_all_three_of_dookus_villains():
    table = alone(
        "yoda malastare assault",
        villain="dooku",
        figures={"dooku": "ilum"},
        missions=("secure-the-fuel-fields", "foil-the-coup"),
        later=("the-lost-one",),
    )
    table.rolls(3).does("attempt:secure-the-fuel-fields", "add:cards:1")

    assert table.state.figures == dict.fromkeys(("dooku", "ventress", "grievous"), "oba-diah")


def test_a_sweep_takes_three_droids_nearby_but_none_under_a_blockade():
    droids = {"umbara": 1, "naboo": 3, "onderon": 2, "ryloth": 1}
    table = alone(
        "yoda umbara armor", droids=droids, blockades={"onderon": 1}, **beside("cross-the-dark-front")
    )
    table.rolls(3).does("attempt:cross-the-dark-front", "add:cards:1")
    assert list(table.asked.ids) == ["from:naboo", "from:umbara", "done"]

    table.does("from:naboo", "from:umbara", "from:naboo")
    assert (table.state.droids, table.asked.kind) == ({"naboo": 1, "onderon": 2, "ryloth": 1}, "action")


def test_a_redeployment_is_up_to_three_links_and_comes_before_the_next_mission():
    table = alone("yoda nal-hutta transport").rolls(3).does("attempt:bargain-for-safe-lanes", "add:cards:1")
    assert table.state.missions[1] == ""
    table.refuses("move:yoda:sullust", "other-movement")

    table.does("move:yoda:malastare")
    assert (table.planet(), table.state.missions[1]) == ("malastare", "escort-the-younglings")


def test_the_freed_marker_joins_the_last_mission_and_both_cards_invade_it():
    table = alone(
        "yoda malastare assault",
        missions=("secure-the-fuel-fields", "foil-the-coup"),
        later=(),
        invasions=("mission-planet-orange", "mission-planet-white"),
        villain_cards=["strike-from-hiding"],
    )
    table.rolls(3).does("attempt:secure-the-fuel-fields", "add:cards:1").ends()

    assert (table.state.markers, table.state.droids) == (["mandalore"] * 2, {"mandalore": 2})
    assert not table.state.finale


def test_the_last_mission_pays_once_then_the_finale_begins_and_the_turn_goes_on():
    table = alone(
        "yoda alderaan armor transport",
        missions=("guard-the-relief-convoy",),
        later=(),
        draws=["stealth"] * 2,
    )
    events = table.rolls(3).does(CONVOY).game.apply(0, "add:cards:2") + table.game.apply(
        0, "discard:armor:exhausted"
    )

    assert [event.kind for event in events] == ["cards", "mission", "loss", "draw", "finale", "reveal"]
    assert (table.hand(), table.state.actions) == ("stealth stealth -transport", 3)


def test_the_odds_of_an_attempt():
    table = Table("yoda alderaan armor transport", "mace alderaan armor c-3po-and-r2-d2")

    assert table.asked.option(CONVOY).detail == (
        "Needs 5: 2/12 with your 2 cards, 7/12 with teammates', certain with Allies"
    )
    assert "2/12 (17%) with your 2 cards" in ENGINE.briefing(table.game.view(0))[1]


def test_a_hopeless_attempt_is_allowed_with_a_warning():
    option = alone("yoda alderaan armor").asked.option(CONVOY)

    assert option.detail == "Needs 5: no chance with 1 card on hand"
    assert option.warning
