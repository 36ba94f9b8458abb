"""How a panel is to show a question, which picks are combined, and which are confirmed."""

import pytest

import rules
from rules.core.orders import Order
from tests.rules.imperium.table import Table

EVERY_MODULE = {"choam": "on", "bloodlines": "on", "tech": "on"}


def layout(player):
    return player.table.begins().game.layout(player.decision)


def texts(player):
    return {option.id: option.text for option in layout(player).options}


def confirmation(player, option_id):
    return player.table.begins().game.confirmation(player.decision, option_id)


def test_a_space_of_plain_amounts_is_left_to_its_picture_and_any_other_keeps_its_words():
    ana = Table().players[0].has(hand=["Diplomacy"], emperor=0, fremen=1, water=1).sends("Diplomacy")

    beside_picture = {option.label: option.beside_picture for option in layout(ana).options}

    assert beside_picture["Wealth"] == ""
    assert beside_picture["Stillsuits"] is None, "its step of influence scores a point"
    assert beside_picture["Foldspace"] is None


def test_no_card_or_space_is_the_usual_one():
    ana = Table().players[0].has(hand=["Dagger", "Diplomacy"])
    assert layout(ana).usual == ""

    assert layout(ana.sends("Diplomacy")).usual == ""
    assert [option.group for option in layout(ana).options][-1] == "Fremen (Combat)"


def test_a_purchase_tells_all_of_the_card():
    table = Table("uprising", **EVERY_MODULE).has(row=["Litany Against Fear"])
    ana = table.players[0].has(hand=["Convincing Argument"] * 5).reveals()

    assert "draw 1 card, pass this turn" in texts(ana)["buy:litany-against-fear"]
    assert "When acquired: +1 VP" in texts(ana)["buy:the-spice-must-flow"]


def test_a_tile_keeps_its_penalty_when_it_is_offered_and_confirmed():
    table = Table("uprising", **EVERY_MODULE)
    first, *others = (
        tuple(t for t in stack if t != "forbidden-weapons") for stack in table.state.tech_stacks
    )
    table.has(tech_stacks=((*first, "forbidden-weapons"), *others))
    ana = table.players[0].has(hand=["Dagger"], spice=9).sends("Dagger", "Assembly Hall").resolves()
    option_id = "use-tech:ixian-embassy:acquire-tech:forbidden-weapons"

    assert "lose all your spice" in texts(ana)[option_id]
    assert "lose all your spice" in confirmation(ana, option_id).does
    assert confirmation(ana, option_id).uncovers == "It uncovers the next Tech tile."


def test_deploying_shows_everyone_and_ends_the_turn_in_one_pick():
    table = Table("uprising")
    ana, ben, _ = table.players
    ben.has(deployed=2, garrison=1)
    ana.has(hand=["Dune, the Desert Planet"]).sends("Dune, the Desert Planet", "Imperial Basin")

    assert [fact[:3] for fact in layout(ana).facts[:3]] == ["1st", "2nd", "3rd"]
    assert layout(ana).facts[3] == "Strength (garrison): {p1} 4 (1) · you 0 (3) · {p2} 0 (3)"
    assert list(texts(ana)) == ["deploy-end:2", "deploy-end:1", "end"]

    ana.picks("deploy-end:1")

    assert (ana.deployed, table.waiting) == (1, [ben])


def test_deploying_without_ending_is_shown_while_a_plot_needs_it():
    ana = Table("uprising").players[0].has(hand=["Dune, the Desert Planet"], intrigue=["Distraction"])

    assert "deploy:2" in texts(ana.sends("Dune, the Desert Planet", "Imperial Basin"))


def spy_pending():
    ana = Table("uprising").players[0].has(hand=["Wheels Within Wheels", "Convincing Argument"])
    return ana.reveals()


def test_the_posts_are_offered_in_place_of_place_a_spy():
    ana, slow = spy_pending(), spy_pending()
    assert "effect:wheels-within-wheels:spy" not in texts(ana)

    ana.picks("use-spy:wheels-within-:spy:fremen")
    slow.uses("Wheels Within Wheels").picks("post:fremen")

    assert ana.posts == ["fremen"]
    assert ana.table.game.dump() == slow.table.game.dump()


def test_the_second_of_two_spies_shows_the_first():
    table = Table("uprising", at="combat").has(conflict="Seize Spice Refinery", shield_wall=False)
    ana = table.players[0].has(sandworms=1)
    assert ana.decision.prompt.endswith("(2 to place)")

    ana.picks("post:fremen")

    assert ana.decision.prompt.endswith("which post?")
    assert layout(ana).facts == ["Your spies: 2 in supply; on Fremen"]


@pytest.mark.parametrize(("answer", "posts", "cards"), [("gather", [], 1), ("keep", ["guild"], 0)])
def test_intelligence_is_chosen_with_the_space(answer, posts, cards):
    ana = Table("uprising").players[0].has(hand=["Diplomacy"], spies=["Spacing Guild"]).sends("Diplomacy")

    ana.picks(f"use-intelligence:deliver-supplies:{answer}")

    assert (ana.posts, len(ana.hand), ana.water) == (posts, cards, 2)


def test_a_leader_is_given_in_full_and_confirmed():
    (chooser,) = Table.new_game(leaders="picked").waiting

    asked = confirmation(chooser, "leader:countess-ariana-thorvald")

    assert asked.does == texts(chooser)["leader:countess-ariana-thorvald"]
    assert asked.does.endswith("Hidden Reservoir: +1 water.")
    assert asked.warning == chooser.option("leader:countess-ariana-thorvald").warning != ""


@pytest.mark.parametrize(("card", "asks"), [("Convincing Argument", True), ("Reconnaissance", False)])
def test_ending_is_confirmed_only_if_the_persuasion_could_buy_something(card, asks):
    row = ["Carryall", "Power Play", "Chani", "Stilgar", "Lady Jessica"]
    ana = Table().has(row=row).players[0].has(hand=[card]).reveals()

    assert bool(ana.offered("buy")) == asks
    assert (confirmation(ana, "end") is not None) == asks
    assert layout(ana).usual == ("" if asks else "end")


def test_a_tile_left_unflipped_is_a_slip_only_in_the_reveal_turn():
    def with_the_tile():
        return (
            Table("uprising", **EVERY_MODULE).players[0].has(hand=["Dagger"], tech=["Advanced Data Analysis"])
        )

    assert confirmation(with_the_tile().sends("Dagger", "Gather Support"), "end") is None
    assert "Advanced Data Analysis" in confirmation(with_the_tile().reveals(), "end").warning


def test_a_space_says_what_it_uncovers():
    ana = Table().players[0].has(hand=["Reconnaissance"]).sends("Reconnaissance")

    assert confirmation(ana, "space:arrakeen").uncovers == "It uncovers the card that you draw."
    assert confirmation(ana, "space:carthag").uncovers == "It uncovers the Intrigue card that you draw."


def test_nothing_is_asked_where_every_answer_uncovers_the_same():
    ana = (
        Table("uprising", choam="on").players[0].has(hand=["Diplomacy"]).sends("Diplomacy", "Dutiful Service")
    )

    assert ana.asked == "contract"
    assert [(each.final, confirmation(ana, each.id)) for each in ana.decision.options] == [(True, None)] * 2


def test_a_reward_order_takes_the_usual_part_with_its_answer():
    table = Table("uprising", at="combat", choam="on", bloodlines="on")
    table.has(conflict="Trade Dispute", contracts=["Immediate (Intrigue)", "Espionage"])
    ana = table.players[0].has(deployed=1, discard=["Sardaukar Soldier"])
    order = Order(kind="trash", value="sardaukar-soldier", label="Trash it", stamp="1")

    followed = rules.engine("uprising").follow(ana.view, ana.decision, order)

    assert ana.asked == "reward_order"
    assert ana.picks(followed.option_id).names("trashed") == ["Sardaukar Soldier"]


@pytest.mark.parametrize(("branch", "spice", "sandworms"), [("harvest", 4, 0), ("sandworms", 0, 2)])
def test_a_space_is_offered_with_each_branch_of_its_choice_and_alone(branch, spice, sandworms):
    table = Table("uprising").has(shield_wall=False)
    ana = table.players[0].has(hand=["Dune, the Desert Planet"], water=3, hooks=True)
    option_id = f"use-branch:deep-desert:{branch}"
    assert {"space:deep-desert", option_id} <= set(texts(ana.sends("Dune, the Desert Planet")))
    in_two_picks = table.game.copy()
    in_two_picks.apply(ana.seat, "space:deep-desert")
    in_two_picks.apply(ana.seat, f"effect:deep-desert:{branch}")

    ana.picks(option_id)

    assert (ana.spice, ana.sandworms) == (spice, sandworms)
    assert table.game.dump() == in_two_picks.dump()


def test_a_space_with_one_open_branch_is_offered_alone():
    ana = Table("uprising").players[0].has(hand=["Dune, the Desert Planet"], water=3)

    assert not any(each.startswith("use-") for each in texts(ana.sends("Dune, the Desert Planet")))


def test_a_discard_is_offered_with_its_effect_and_a_long_name_is_cut_from_the_id():
    ana = Table("uprising").players[0].has(hand=["Captured Mentat", "Dagger", "Dune, the Desert Planet"])
    ana.sends("Captured Mentat", "Imperial Basin")
    ids = {option.label: option.id for option in layout(ana).options}

    assert len(ids["Discard Dune, the Desert Planet"]) == 60
    ana.picks(ids["Discard Dune, the Desert Planet"])

    assert ana.names("discard") == ["Dune, the Desert Planet"] and len(ana.intrigue) == 1
