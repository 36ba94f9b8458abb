"""`/why` reads plain words, and gives the true reason against each kind of action."""

from random import Random

import pytest

import rules
from rules import computer, reference
from rules.core.intents import Intent
from rules.reference.intents import Reading, actions_of, read_intent, reason_against
from tests.rules.clone_wars.table import Table as CloneWars
from tests.rules.conquest.table import Table as Conquest
from tests.rules.imperium.table import Table as Imperium


def usual_book(game):
    return reference.for_table(rules.engine(game).settle(4, {}))


def why(game, seat, typed):
    """The reason against what was typed, or None."""
    reading = read_intent(reference.for_table(game.setup), typed)
    assert not reading.unread
    refusal = reason_against(game, seat, reading)
    return refusal and refusal.reason


@pytest.mark.parametrize(
    ("game", "typed", "title"),
    [
        ("uprising", "why can't I send my guys into the fight?", "Deploy troops"),
        ("uprising", "play dagger at arrakeen", "Send an Agent: Dagger and Arrakeen"),
        ("uprising", "play my intrigue card", "Play an Intrigue card"),
        ("uprising", "buy spice must flow", "Buy a card: The Spice Must Flow"),
        ("uprising", "buy access", "Buy Access"),
        ("uprising", "why is arakeen blocked", "Arrakeen"),
        ("uprising", "water", None),
        ("uprising", "why can't I undo", None),
        ("uprising", "deploy 4 troops", None),
        ("uprising", "why is high council greyed out", "High Council"),
        ("uprising", "why can't I buy swordmaster", "Swordmaster"),
        ("uprising", "why can't I send my guy to High Council", "Send an Agent: High Council"),
        ("uprising", "why can't I recall my spy", None),
        ("uprising", "why can't I use my spy", None),
        ("uprising", "why can't I get an intrigue card", None),
        ("uprising", "why can't I buy troops", None),
        ("uprising", "why can't I see", None),
        ("imperium", "recruit", None),
        ("imperium", "why can't I steal an intrigue at Secrets", None),
        ("imperium", "summon a worm", None),
        ("imperium", "destroy the shield wall", None),
        ("conquest", "why can't I move 3 spaces", None),
        ("conquest", "why can't I play my battle card", None),
        ("conquest", "why can't I pick a traitor", None),
        ("clone-wars", "why can't I help with the attack", None),
        ("conquest", "shipping", "Ship forces"),
        ("conquest", "move to Arrakeen", "Move forces: Arrakeen"),
        ("conquest", "move to tuek from Carthag", "Move forces: from Carthag to Tuek's Sietch"),
        ("conquest", "why did I not win the battle", None),
        ("clone-wars", "attempt mission", "Attempt a mission"),
        ("clone-wars", "attack ventress", "Attack: Asajj Ventress"),
        ("clone-wars", "fly:armor:", None),
        ("clone-wars", "?!", None),
    ],
)
def test_plain_words(game, typed, title):
    reading = read_intent(usual_book(game), typed)

    assert (reading.title if reading and not reading.unread else None) == title


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_action_is_found_by_its_title_its_code_and_each_phrase(game):
    book = usual_book(game)
    for action in actions_of(book):
        for typed in [action.title, Reading(action).code, *action.phrases.split(",")]:
            assert read_intent(book, typed).action == action, typed


def test_recruits_from_a_space_without_combat_cannot_deploy():
    ana = Imperium("uprising").players[0].has(hand=["Diplomacy", "Dagger"], spice=4, intrigue=["Detonation"])
    game = ana.table.begins().game
    assert (
        why(game, 0, "deploy") == "First send an Agent to a Combat space. You could play Detonation for it."
    )
    assert why(game, 0, "blow up the wall").endswith("You could play Detonation for it.")
    assert why(game, 0, "place a spy").endswith("you have none to resolve now.")
    assert why(game, 0, "deploy at Fremkit") is None
    assert "needs the City icon, which Dagger lacks" in why(game, 0, "play Dagger at Arrakeen")
    assert "stays on its space" in why(game, 0, "move my agent from Arrakeen to Fremkit")
    assert why(game, 1, "deploy") == "It is not your turn."

    ana.sends("Diplomacy", "Sardaukar")

    assert "Sardaukar is not a Combat space" in why(ana.table.game, 0, "deploy")


@pytest.mark.parametrize(
    ("conflict", "hooks", "reason"),
    [
        ("Siege of Arrakeen", True, "Arrakeen, which the Shield Wall protects"),
        ("CHOAM Security", False, "no Maker Hooks"),
        ("CHOAM Security", True, None),
    ],
)
def test_a_sandworm_needs_hooks_and_an_unprotected_conflict(conflict, hooks, reason):
    table = Imperium("uprising").has(conflict=conflict)
    table.players[0].has(hand=["Dune, the Desert Planet"], water=1, hooks=hooks)

    said = why(table.begins().game, 0, "summon a worm")

    assert reason in said if reason else said is None


def test_a_plot_on_offer_does_not_make_a_combat_card_playable():
    table = Imperium("uprising")
    table.players[0].has(intrigue=["Detonation", "Devour"])
    game = table.begins().game

    assert why(game, 0, "play a plot") is why(game, 0, "why is it not my turn") is None
    assert "is played in Combat" in why(game, 0, "play a combat intrigue")
    assert why(game, 1, "play a combat card") == "You hold no Combat Intrigue card."
    assert why(game, 1, "why is it not my turn") == "The game is waiting for {p0}."


def test_one_kind_of_enemy_does_not_make_another_a_target():
    game = CloneWars("yoda naboo", "mace ilum", droids={"naboo": 1}).game

    assert why(game, 0, "attack") is why(game, 0, "kill the droids") is None
    assert why(game, 0, "remove the blockade") == "There is no blockade on Naboo."
    assert why(game, 0, "attack the villain").endswith("is not on your planet.")


def test_forces_in_the_tanks_do_not_make_a_leader_revivable():
    table = Conquest("atreides", "harkonnen", "imperium")
    table.game.state.sides[0].tanks = 5
    game = table.run("revive").game

    assert why(game, 0, "revive my troops") is None
    assert why(game, 0, "revive my leader") == "None of your leaders is in the Tanks."


def test_shipping_and_moving_are_told_apart():
    table = Conquest("atreides", "harkonnen", "imperium").put("atreides", {"arrakeen-9": 2}).run("movement")
    assert why(table.game, 0, "ship to Habbanya Sietch") is None
    assert "territories from Arrakeen; you move 3" in why(table.game, 0, "move to Habbanya Sietch")
    assert why(table.game, 0, "move from Carthag") == "You have no forces in Carthag."
    assert "waiting for {p0}" in why(table.game, 1, "ship")

    table.picks("atreides", "move:arrakeen-9", "to:carthag", "forces:2")

    assert "only before you move" in why(table.game, 0, "ship")
    assert "already made your move" in why(table.game, 0, "move")


def test_a_battle_hides_the_plans_until_both_are_committed():
    table = Conquest("fremen", "harkonnen", "imperium").put("fremen", {"carthag-10": 2})
    table.put("harkonnen", {"carthag-10": 2}).battle()

    assert why(table.game, 0, "attack Carthag") is why(table.game, 0, "change my plan") is None
    assert why(table.game, 0, "pass") == "A battle cannot be declined."
    assert "not revealed yet" in why(table.game, 0, "call a traitor")
    assert why(table.game, 2, "change my plan") == "You are in no battle now."


def test_a_jedi_is_told_what_stops_each_action():
    game = CloneWars("yoda naboo", "mace ilum", droids={"umbara": 1}, actions=1).game

    assert why(game, 0, "attempt mission").startswith("There is no mission on Naboo.")
    assert why(game, 0, "attack") == "There is no enemy on Naboo."
    assert "only on your own planet" in why(game, 0, "attack Umbara")
    assert "you have 1 action" in why(game, 0, "fly to Kamino")
    assert why(game, 0, "draw a card") is None
    assert why(game, 1, "draw a card") == "It is {p0}'s turn."


PICKS = {
    "uprising": {
        "reveal": ["reveal"],
        "intrigue": ["intrigue"],
        "end": ["end", "pass"],
        "agent": ["agent", "space"],
    },
    "conquest": {"ship": ["ship", "arrive"], "move": ["move"], "buy": ["buy"], "market": ["play"]},
    "clone-wars": {action: [action] for action in ("attack", "attempt", "reinforce", "ability", "end")},
}
"""The picks that take an action, where it has its own."""
PICKS["imperium"] = PICKS["uprising"]
OTHER_PICKS = ("destination", "sector", "forces", "voice")
"""Questions whose picks are named otherwise: a journey's, and the Voice's `play:poison`."""


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("imperium", 4, {}),
        ("uprising", 4, {"ix": "on"}),
        ("uprising", 6, {}),
        ("conquest", 4, {}),
        ("clone-wars", 3, {}),
    ],
)
def test_in_play_each_reason_is_true_has_its_rule_and_rests_on_the_askers_view(name, players, options):
    game, rng, verdicts = rules.new_game(name, players, "why", options), Random(1), set()
    book = reference.for_table(game.setup)
    taken = {
        action.id: [card.id for card in book.cards if card.component.kind in action.takes]
        for action in rules.engine(name).named_actions(game.setup)
    }
    for _ in range(150):
        if not game.waiting():
            break
        decision = game.decision(game.waiting()[0])
        seat = rng.choice([decision.seat, rng.randrange(players)])
        asked, guess = game.decision(seat), rules.sample(game.view(seat), rng)
        for action, ids in taken.items():
            for intent in [Intent(action), *(Intent(action, (each,)) for each in rng.sample(ids, bool(ids)))]:
                real, guessed = (each.why_cannot(seat, intent) for each in (game, guess))
                assert (real and real.reason) == (guessed and guessed.reason), intent
                assert not (real and real.rule) or book.article(real.rule), intent
        for action, verbs in PICKS[name].items() if not (asked and asked.kind in OTHER_PICKS) else ():
            offered = bool(asked) and any(option.partition(":")[0] in verbs for option in asked.ids)
            assert (game.why_cannot(seat, Intent(action)) is None) == offered, (action, asked)
            verdicts.add(offered)
        # Random play seldom comes to a battle.
        level = "normal" if name == "conquest" else "random"
        game.apply(decision.seat, computer.pick(game, decision.seat, level, rng))
    assert verdicts == {True, False}
