"""How events are gathered into lines."""

import pytest

import rules
from rules import Event
from rules.conquest.pack.catalog import catalog_for
from rules.conquest.text.card_text import market_text
from rules.core.story import LONGEST_LINE, lines


def told(game, *events):
    return [line.text for line in lines([Event(*event) for event in events], rules.engine(game).story_part)]


def test_a_player_is_named_once_in_a_run_of_their_own_doings():
    said = ["{p0} flies.", "{p0} flies.", "{p0} attacks.", "{p0} and {p1} draw.", "{p0} wins."]
    assert told("clone-wars", *(("any", line, 0) for line in said)) == [
        "{p0} flies (×2); attacks. {p0} and {p1} draw. {p0} wins."
    ]


def test_each_rivals_turn_and_each_round_starts_a_line():
    said = [
        ("rival", "Feyd sends an Agent."),
        ("rival", "Irulan sends an Agent."),
        ("combat", "Combat (round 1): Feyd has 4 and Irulan has 2."),
        ("reward", "Feyd wins the Conflict."),
        ("reward", "Irulan takes the 2nd reward."),
        ("round", "Round 2."),
    ]
    assert told("uprising", *said) == [line for _, line in said]


def test_a_turn_is_one_line_through_a_theft_a_refill_and_a_secret():
    assert told(
        "uprising",
        ("agent", "{p1} sends an Agent to Secrets.", 1),
        ("intrigue", "{p1} steals an Intrigue card from {p0}."),
        ("secret", "The card is Ambush.", None, (0, 1)),
        ("contract", "The contract Harvest is turned up."),
        ("spy", "{p1} places a spy.", 1),
    ) == [
        "{p1} sends an Agent to Secrets; steals an Intrigue card from {p0}. "
        "The contract Harvest is turned up. {p1} places a spy.",
        "The card is Ambush.",
    ]


def test_a_phase_of_conquest_is_one_line_and_says_the_same_thing_once():
    assert told(
        "conquest",
        ("draw", "{p1} draws 4 Battle cards.", 1),
        ("draw", "{p0} draws 4 Battle cards.", 0),
        ("pass", "{p1} buys no Market card.", 1),
        ("buy", "{p0} buys a Market card for 2 spice.", 0),
        ("pass", "{p0} buys no more Market cards.", 0),
        ("revive", "{p1} revives 2 forces for free.", 1),
        ("revive", "{p1} revives 1 force for 2 spice.", 1),
        ("pass", "{p1} has finished reviving.", 1),
        ("market", "{p0} plays Guild Favour: “It costs less.”", 0),
        ("ship", "{p0} ships 1 force to Carthag for 0 spice.", 0),
    ) == [
        "{p1} and {p0} each draw 4 Battle cards. {p1} buys no Market card. "
        "{p0} buys a Market card for 2 spice.",
        "{p1} revives 2 forces for free and 1 force for 2 spice.",
        "{p0} plays Guild Favour: “It costs less.” {p0} ships 1 force to Carthag for 0 spice.",
    ]


def test_finishing_is_told_if_it_is_all_that_a_player_did():
    assert told("conquest", ("pass", "{p1} has finished reviving.", 1)) == ["{p1} has finished reviving."]


def test_a_battle_starts_a_line_even_after_its_attackers_move_and_waits_are_told_only_while_they_last():
    battle = [
        ("move", "{p0} moves 3 forces from Carthag to Arrakeen.", 0),
        ("battle", "Battle in Arrakeen: {p0} against {p1}.", 0),
        ("commit", "{p1} commits a battle plan.", 1),
        ("reveal", "{p0} reveals dial 1.", 0),
        ("reveal", "{p1} reveals dial 2.", 1),
        ("battle", "{p0} may play a Market card, in secret."),
        ("result", "{p1} wins in Arrakeen, 2 to 1."),
        ("loss", "{p0} loses 3 forces.", 0),
    ]
    assert told("conquest", *battle[:3])[1].endswith("{p1} commits a battle plan.")
    assert told("conquest", *battle[:6])[2].endswith("{p0} may play a Market card, in secret.")
    assert told("conquest", *battle) == [
        "{p0} moves 3 forces from Carthag to Arrakeen.",
        "Battle in Arrakeen: {p0} against {p1}.",
        "{p0} reveals dial 1. {p1} reveals dial 2.",
        "{p1} wins in Arrakeen, 2 to 1. {p0} loses 3 forces.",
    ]


def test_a_solo_players_next_turn_starts_a_line():
    said = [("fly", "Yoda flies.", 0), ("turn", "Turn 2: Ahsoka, on Naboo.", 0)]
    assert told("clone-wars", *said) == ["Yoda flies.", "Turn 2: Ahsoka, on Naboo."]


def test_no_line_outgrows_a_page():
    public = [("any", f"Thing {n} happens.", 0) for n in range(300)]
    found = told("imperium", *public, *((*event, (0,)) for event in public))
    assert max(map(len, found)) < LONGEST_LINE + 100 and " ".join(found).count("happens") == 600


def test_the_short_form_of_a_clone_wars_turn_keeps_each_action_and_the_threat():
    events = [
        Event("turn", "Turn 3: {p0} (Yoda), on Naboo.", 0),
        Event("fly", "{p0} flies to Raxus (2 actions with 1 Transport).", 0),
        Event("roll", "{p0} attempts Dogfight (needs 8) and rolls 1 success and 2 damage.", 0),
        Event("cards", "{p0} adds 3 Assault.", 0),
        Event("villain", "Villain card: Advance Guard. {p0} must exhaust 2 cards. Sullust gets 1 droid."),
        Event("invade", "Droids invade Utapau. Utapau is occupied: threat rises to 1. A blockade closes."),
    ]
    assert [line.short for line in lines(events, rules.engine("clone-wars").story_part)] == [
        "Turn 3: {p0}. {p0} flies to Raxus; attempts Dogfight.",
        "Villain card: Advance Guard. {p0} must exhaust 2 cards. Sullust gets 1 droid. "
        "Droids invade Utapau. Utapau is occupied: threat rises to 1. A blockade closes.",
    ]


def shortened(game, *events):
    return [line.short for line in lines([Event(*event) for event in events], rules.engine(game).story_part)]


@pytest.mark.parametrize("kind", ["villain", "reveal"])
def test_the_short_form_keeps_a_rise_in_threat_that_has_no_cause(kind):
    assert shortened("clone-wars", (kind, "A card. Threat rises to 3.")) == ["A card. Threat rises to 3."]


def test_the_short_form_of_the_enemys_move_loses_only_its_asides():
    assert shortened(
        "clone-wars",
        ("villain", "Villain card: Close In. Ventress moves to Mandalore."),
        ("invade", "Droids invade Kashyyyk (now 1), Ilum (mission planet, now 2)."),
    ) == ["Villain card: Close In. Ventress moves to Mandalore. Droids invade Kashyyyk, Ilum."]


@pytest.mark.parametrize(
    ("kind", "deed", "kept"),
    [
        ("row", "sets aside Overthrow", True),
        ("row", "moves Overthrow to the Throne Row", True),
        ("draw", "takes Dagger from their discard pile", True),
        ("gains", "gains 2 spice, 1 Fremen influence", True),
        ("gains", "gains Maker Hooks", True),
        ("gains", "gains 1 Sardaukar Commander, 1 troop", True),
        ("row", "refills the Row with Overthrow", False),
        ("draw", "draws 2 cards", False),
        ("gains", "gains 2 troops, 1 water", False),
        ("pays", "pays 5 Solari", False),
    ],
)
def test_imperiums_details_are_refills_plain_draws_and_plain_resources(kind, deed, kept):
    found = shortened("uprising", ("agent", "{p0} sends an Agent.", 0), (kind, f"{{p0}} {deed}.", 0))
    assert found == [f"{{p0}} sends an Agent; {deed}." if kept else "{p0} sends an Agent."]


def test_what_a_reward_gives_is_no_detail():
    said = [("reward", "{p0} takes the 2nd reward.", 0), ("gains", "{p0} gains 3 spice.", 0)]
    assert shortened("uprising", *said) == ["{p0} takes the 2nd reward; gains 3 spice."]


def test_a_draw_during_a_conquest_turn_stays_on_its_line():
    turn = [
        ("ship", "{p0} ships 1 force to Carthag for 1 spice.", 0),
        ("market", "{p0} plays Arms Dealer: “Discard up to 2 Battle cards, then draw as many.”", 0),
        ("discard", "{p0} discards Lasgun.", 0),
        ("draw", "{p0} draws 1 Battle card.", 0),
        ("move", "{p0} moves 1 force from Carthag to Arrakeen.", 0),
    ]
    assert len(told("conquest", *turn)) == len(told("conquest", *turn[1:])) == 1


def test_a_market_card_is_told_with_the_outcome_only_if_it_is_played_in_battle():
    for card in catalog_for(rules.new_game("conquest", 4, seed="story").setup).market.values():
        played = f"{{p0}} plays {card.name}: “{market_text(card)}”"
        _, *rest = told(
            "conquest",
            ("reveal", "{p1} reveals dial 2.", 1),
            ("market", played, 0),
            ("result", "{p0} wins in Arrakeen, 4 to 2."),
        )
        assert (rest == [f"{played} {{p0}} wins in Arrakeen, 4 to 2."]) == (card.timing == "battle")


def test_conquests_result_does_not_run_on_from_the_winners_last_move():
    said = [("pass", "{p0} neither ships nor moves.", 0), ("end", "{p0} (Fremen) wins on turn 3.")]
    assert told("conquest", *said) == ["{p0} neither ships nor moves.", "{p0} (Fremen) wins on turn 3."]
