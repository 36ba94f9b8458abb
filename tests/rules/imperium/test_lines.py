"""Queued lines in Imperium and Uprising."""

import pytest

import rules
from rules.core.line_following import NEEDS_A_CHOICE
from rules.core.line_recording import add_choice, add_line
from rules.core.lines import NoLine, queue_of
from rules.core.order_following import follow_orders
from rules.core.orders import Order
from tests.rules import queued_lines
from tests.rules.imperium.six_player.teams import six
from tests.rules.imperium.table import Table
from tests.rules.imperium.test_orders import order as menu_choice

DUNE = "Dune, the Desert Planet"
BASIN = "agent:dune-the-desert-planet space:imperial-basin end"
CONTRACT = "agent:dune-the-desert-planet space:secure-contract end"
ARRAKEEN = "agent:reconnaissance space:arrakeen deploy-end:2"


def queue(player, *lines, **how):
    return queued_lines.queue(player.table.begins().game, player.seat, *lines, **how)


def follow(player, order):
    return queued_lines.follow(player.table.begins().game, player.seat, order)


def waiting(game="imperium", **has):
    """Ana is on turn, and Ben is next."""
    table = Table(game)
    ana, ben, _ = table.players
    ana.has(hand=[DUNE, "Reconnaissance", "Convincing Argument"])
    return table, ana, ben.has(**{"hand": [DUNE, "Reconnaissance"], "deck": ["Dagger"], **has})


def test_the_first_line_that_holds_is_played():
    _, ana, ben = waiting()
    given = queue(ben, BASIN, CONTRACT)
    assert follow(ben, given) == ("", "")
    ana.sends("Reconnaissance", "Carthag").ends_turn()

    assert follow(ben, given) == (BASIN, "")
    assert (ben.spice, ben.asked) == (1, None)


def test_a_taken_space_gives_way_to_the_next_line():
    _, ana, ben = waiting()
    given = queue(ben, BASIN, CONTRACT)
    ana.sends(DUNE, "Imperial Basin").ends_turn()

    picks, told = follow(ben, given)

    assert (picks, ben.solari) == (CONTRACT, 3)
    assert told == (
        f"Line 1 (Play {DUNE}; Agent to Imperial Basin; End turn): Imperial Basin is taken by {{p0}}. "
        "So I play line 2."
    )


def test_with_no_line_left_nothing_is_played_and_each_reason_is_given():
    _, ana, ben = waiting(water=1)
    given = queue(ben, BASIN, "agent:dune-the-desert-planet space:hagga-basin end")
    ben.table.game.state.players[ben.seat].water = 0
    ana.sends(DUNE, "Imperial Basin").ends_turn()
    before = ben.table.game.dump()

    picks, told = follow(ben, given)

    assert (picks, ben.table.game.dump()) == ("", before)
    assert "taken by {p0}. Line 2" in told and "water" in told.partition("Line 2")[2]


@pytest.mark.parametrize(
    ("bonus", "picks", "told"), [(3, BASIN, ""), (1, "", "It would now come to +2 spice, not +3.")]
)
def test_more_bonus_spice_is_fine_and_less_is_not(bonus, picks, told):
    table, ana, ben = waiting()
    table.has(bonus_spice={"Imperial Basin": 2})
    given = queue(ben, BASIN)
    ana.reveals().ends_turn()
    table.state.bonus_spice["imperial-basin"] = bonus

    assert follow(ben, given) == (picks, told)


def test_a_line_is_not_played_at_another_price():
    _, ana, ben = waiting("uprising", hand=["Dagger"], solari=8)
    ana.has(hand=["Dagger"], solari=8)
    given = queue(ben, "agent:dagger space:swordmaster end")
    assert queue_of(given).lines[0].picks[1].terms == "8 Solari"
    ana.reveals().ends_turn()
    ana.table.state.players[ana.seat].swordmaster = True

    assert follow(ben, given) == ("", "“Agent to Swordmaster” has changed. Then: 8 Solari. Now: 6 Solari.")


def test_a_line_does_not_spend_a_spy_to_infiltrate():
    _, ana, ben = waiting("uprising", spies=["Imperial Basin"])
    given = queue(ben, "agent:dune-the-desert-planet space:imperial-basin skip end")
    ana.sends(DUNE, "Imperial Basin").ends_turn()

    picks, told = follow(ben, given)

    assert (picks, len(ben.posts)) == ("", 1) and told


def test_a_line_stops_at_the_first_card_that_is_drawn_unless_it_carries_on():
    for carry_on, expected in (False, (ARRAKEEN.rpartition(" ")[0], NEEDS_A_CHOICE)), (True, (ARRAKEEN, "")):
        _, ana, ben = waiting()
        given = queue(ben, ARRAKEEN, carry_on=carry_on)
        ana.reveals().ends_turn()

        assert follow(ben, given) == expected
        assert (ben.deployed, "dagger" in ben.hand) == (2 * carry_on, True)


@pytest.mark.parametrize("is_taken", [False, True])
def test_a_card_that_is_played_after_a_draw_goes_with_its_space_or_not_at_all(is_taken):
    _, ana, ben = waiting(intrigue=["Water of Life"], water=1, spice=1)
    given = queue(ben, line := f"intrigue:water-of-life {BASIN}", carry_on=True)
    ana.sends(DUNE, "Imperial Basin" if is_taken else "Secure Contract").ends_turn()

    assert follow(ben, given) == (("", "Imperial Basin is taken by {p0}.") if is_taken else (line, ""))


@pytest.mark.parametrize("carry_on", [False, True])
def test_what_a_line_gains_after_a_draw_must_be_no_less_too(carry_on):
    table, ana, ben = waiting("uprising", hand=["Public Spectacle"], spies=["Emperor"], fremen=3)
    line = "agent:public-spectacle space:dutiful-service recall:emperor influence:fremen end"
    given = queue(ben, line, carry_on=carry_on)
    assert [pick.id for pick in queue_of(given).lines[0].later] == ["influence:fremen", "end"]
    ana.reveals().ends_turn()
    rival = table.state.players[ana.seat]
    rival.influence["fremen"], rival.alliances = 5, ("fremen",)

    assert follow(ben, given) == ("", "It would now come to 0 VP, not +1.")


def simple_lines(player, *labels):
    held = None
    for label in labels:
        choice = menu_choice(player, "turn", label)
        held = add_choice(rules.engine("imperium").lines, player.view, choice, held).as_order()
    return held


@pytest.mark.parametrize("garrison", [1, 2])
def test_deploy_all_i_can_counts_the_garrison_when_the_turn_comes(garrison):
    table, ana, ben = waiting(garrison=3 - garrison)
    given = simple_lines(ben, "Imperial Basin, deploy all I can")
    ana.reveals().ends_turn()
    table.state.players[ben.seat].garrison = garrison

    assert follow(ben, given) == (BASIN.replace("end", f"deploy-end:{garrison}"), "")


def test_a_simple_reveal_that_stops_at_a_choice_still_needs_its_card():
    table, ana, ben = waiting(hand=["Bene Gesserit Sister", "Convincing Argument"])
    table.has(row=["Scout", "Dr. Yueh", "Fremen Camp"])
    given = simple_lines(ben, "buy Scout", "buy Dr. Yueh")
    ana.reveals().buys("Scout").buys("Dr. Yueh").ends_turn()

    picks, told = follow(ben, given)

    assert picks == "" and "Scout is no longer on offer." in told and "Yueh is no longer on offer." in told


def test_a_made_up_card_is_never_part_of_a_line():
    _, _, ben = waiting()
    dune = rules.engine("imperium")
    start = dune.at_next_turn(ben.view)
    start.state.intrigue_deck.sort(key=lambda card: card == "windfall")
    picks = ["agent:reconnaissance", "space:carthag", "intrigue:windfall", "end"]

    (line,) = add_line(dune.lines, ben.view, start, picks, None).lines

    assert [pick.id for pick in line.picks + line.later] == ["agent:reconnaissance", "space:carthag"]


@pytest.mark.parametrize(
    ("drawn", "carry_on"), [(card, on) for card in ("windfall", "ambush") for on in (0, 1)]
)
def test_how_far_a_line_goes_does_not_show_whether_it_drew_a_plot(drawn, carry_on):
    table, ana, ben = waiting(hand=["Diplomacy"])
    given = queue(ben, "agent:diplomacy space:secrets end", carry_on=bool(carry_on))
    ana.reveals().ends_turn()
    table.state.intrigue_deck.sort(key=lambda card: card == drawn)

    picks, _ = follow(ben, given)

    assert (ben.intrigue, picks.endswith("end")) == ([drawn], bool(carry_on))


def buying():
    table, ana, ben = waiting(hand=["Convincing Argument", "Convincing Argument", "Diplomacy"])
    table.has(row=["Scout", "Dr. Yueh", "Fremen Camp"])
    return table, ana, ben


def test_a_reveal_buys_its_whole_list_though_the_row_is_refilled():
    _, ana, ben = buying()
    given = queue(ben, line := "reveal buy:scout buy:dr-yueh buy:arrakis-liaison end")
    ana.reveals().ends_turn()

    assert follow(ben, given) == (line, "")


def test_a_reveal_is_not_begun_if_a_later_purchase_has_gone():
    _, ana, ben = buying()
    given = queue(ben, "reveal buy:scout buy:dr-yueh end", fallback := "reveal buy:fremen-camp end")
    ana.reveals().buys("Dr. Yueh").ends_turn()

    picks, told = follow(ben, given)

    assert picks == fallback and "Dr. Yueh is no longer on offer." in told


@pytest.mark.parametrize(
    ("new", "intrigue", "is_asked"),
    [("Stilgar", [], True), ("Opulence", [], False), ("Opulence", ["Charisma"], True)],
)
def test_its_owner_can_be_asked_if_an_affordable_card_turns_up(new, intrigue, is_asked):
    """Ben has 5 persuasion, and Charisma gives 2. Stilgar costs 5, and Opulence 6."""
    table, ana, ben = buying()
    ben.has(intrigue=intrigue)
    given = queue(ben, line := "reveal buy:scout end", ask_if=["row"])
    table.state.imperium_deck.sort(key=lambda card: card == new.lower())
    ana.reveals().buys("Dr. Yueh").ends_turn()

    asked = ("", f"You wanted to be asked if an affordable card turns up ({new}).")
    assert follow(ben, given) == (asked if is_asked else (line, ""))


@pytest.mark.parametrize(
    ("troops", "expected"), [(0, (BASIN, "")), (1, ("", "You wanted to be asked if anyone deploys ({p0})."))]
)
def test_its_owner_can_be_asked_if_anyone_deploys(troops, expected):
    _, ana, ben = waiting()
    given = queue(ben, BASIN, ask_if=["deploys"])
    ana.sends("Reconnaissance", "Carthag").picks(f"deploy-end:{troops}" if troops else "end")

    assert follow(ben, given) == expected


def test_a_line_set_in_ones_own_turn_waits_for_the_next():
    table, ana, _ = waiting()
    ana.sends("Reconnaissance", "Carthag")
    given = queue(ana, CONTRACT)

    assert follow(ana, given) == ("", "")
    ana.ends_turn()
    table.others_reveal(until=ana)
    assert follow(ana, given) == (CONTRACT, "")


def test_what_cannot_be_queued_is_refused_with_the_reason():
    _, ana, ben = waiting()
    dune = rules.engine("imperium")
    four = [BASIN, CONTRACT, ARRAKEEN, "reveal end"]
    for lines, why in (
        ([BASIN, BASIN], "already your line 1"),
        (four, "3 lines"),
        ([""], "nothing to queue"),
        (["agent:reconnaissance"], "half-way through a move"),
    ):
        with pytest.raises(NoLine, match=why):
            queue(ben, *lines)
    with pytest.raises(NoLine, match="taking now"):
        add_line(dune.lines, ana.view, dune.at_next_turn(ana.view), BASIN.split(), None)
    ana.reveals().ends_turn()
    with pytest.raises(NoLine, match="once your hand for it is drawn"):
        queue(ana, "reveal end")


def test_a_card_drawn_in_the_sandbox_cannot_open_the_next_turn():
    _, ana, _ = waiting()
    ana.has(deck=["Dagger"])
    dune, view = rules.engine("imperium"), ana.view
    sandbox = dune.sandbox(view)
    for pick in ARRAKEEN.split():
        sandbox.pick(pick)
    sandbox.run_on()

    for picks in ["agent:dagger", "space:hall-of-oratory"], ["reveal"]:
        with pytest.raises(NoLine, match="made-up card"):
            add_line(dune.lines, view, sandbox.game, picks, None)


def test_an_id_that_has_come_to_mean_something_else_is_not_picked():
    _, ana, ben = waiting(hand=["Duncan Idaho"], water=1)
    start = rules.engine("imperium").at_next_turn(ben.view)
    for pick in (sent := ["agent:duncan-idaho", "space:carthag"]):
        start.apply(ben.seat, pick)
    effect = next(each for each in start.decision(ben.seat).ids if each.startswith("effect:"))
    given = queue(ben, " ".join([*sent, effect]), carry_on=True)
    terms = queue_of(given).lines[0].later[0].terms
    assert "water" in terms
    corrected = given.model_copy(
        update={"value": given.value.replace(f'"terms":"{terms}"', '"terms":"Free"')}
    )
    ana.reveals().ends_turn()

    picks, told = follow(ben, corrected)

    assert picks == "" and f"Then: Free. Now: {terms}." in told


def test_a_commander_s_line_ends_with_the_ally_being_asked():
    _, ana, _, cy, _, _, fay = six(active=5)
    ana.has(hand=["Seek Allies"], water=1)
    given = queue(ana, line := f"activate:{cy.seat} agent:seek-allies space:hardy-warriors end")
    fay.reveals().ends_turn()

    assert (follow(ana, given), cy.asked) == ((line, ""), "ally_deploys")


def test_lines_lapse_with_the_round():
    table, _, ben = waiting()
    given = queue(ben, BASIN)
    table.others_reveal()

    assert table.round == 2 and rules.engine("imperium").expired(ben.view, given)


@pytest.mark.parametrize(("bonus", "spice"), [(0, 1), (2, 3)])
def test_an_order_that_the_release_stored_is_followed(bonus, spice):
    table, ana, ben = waiting()
    stored = Order(
        kind="turn",
        value="queued|1|dune-the-desert-planet|imperial-basin|most",
        label=f"Next turn: {DUNE}, Imperial Basin, deploy all I can",
        stamp="1:68413e3f",
    )
    assert stored == menu_choice(ben, "turn", "Imperial Basin, deploy all I can")
    ana.reveals().ends_turn()
    table.state.bonus_spice["imperial-basin"] = bonus

    assert follow(ben, stored) == (BASIN.replace("end", "deploy-end:2"), "")
    assert ben.spice == spice


def test_an_order_that_the_release_had_begun_is_finished():
    _, ana, ben = waiting()
    ana.reveals().ends_turn()
    ben.sends(DUNE, "Imperial Basin")
    begun = Order(
        kind="turn", value="begun|1|dune-the-desert-planet|imperial-basin|most", label="x", stamp="1:0"
    )

    outcome = follow_orders(rules.engine("imperium"), ben.table.game, ben.seat, [begun])

    assert (outcome.follow.option_id, outcome.orders) == ("deploy-end:2", ())
