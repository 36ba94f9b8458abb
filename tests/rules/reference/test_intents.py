"""`/why` reads plain words, and gives the true reason against each kind of action."""

from random import Random

import pytest

import rules
from rules import computer, reference
from rules.core.intents import Intent
from rules.reference.intents import Reading, actions_of, read_intent
from tests.rules.clone_wars.table import Table as CloneWars
from tests.rules.conquest.table import Table as Conquest
from tests.rules.imperium.table import Table as Imperium


def usual_book(game):
    return reference.for_table(rules.engine(game).settle(4, {}))


def why(game, seat, typed):
    """The reason against what was typed, or None."""
    refusal = game.why_cannot(seat, read_intent(reference.for_table(game.setup), typed).intent)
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
        ("imperium", "summon a worm", None),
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

    assert (reading and reading.title) == title


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_action_is_found_by_its_title_its_code_and_each_phrase(game):
    book = usual_book(game)
    for action in actions_of(book):
        for typed in [action.title, Reading(action).code, *action.phrases.split(",")]:
            assert read_intent(book, typed).action == action, typed


def test_recruits_from_a_space_without_combat_cannot_deploy():
    ana = Imperium("uprising").players[0].has(hand=["Diplomacy", "Dagger"], spice=4, intrigue=["Detonation"])
    game = ana.table.begins().game
    assert why(game, 0, "deploy") == "First send an Agent to a Combat space."
    assert why(game, 0, "deploy at Fremkit") is None
    assert "needs the City icon, which Dagger lacks" in why(game, 0, "play Dagger at Arrakeen")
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
JOURNEYS = ("destination", "sector", "forces")


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("uprising", 4, {"ix": "on"}), ("uprising", 6, {}), ("conquest", 4, {}), ("clone-wars", 3, {})],
)
def test_in_play_each_reason_is_true_has_its_rule_and_rests_on_the_askers_view(name, players, options):
    game, rng, verdicts = rules.new_game(name, players, "why", options), Random(1), set()
    book = reference.for_table(game.setup)
    taken = {
        a.id: [card.id for card in book.cards if card.component.kind in a.takes] for a in actions_of(book)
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
        for action, verbs in PICKS[name].items() if not (asked and asked.kind in JOURNEYS) else ():
            offered = bool(asked) and any(option.partition(":")[0] in verbs for option in asked.ids)
            assert (game.why_cannot(seat, Intent(action)) is None) == offered, (action, asked)
            verdicts.add(offered)
        # Random play seldom comes to a battle.
        level = "normal" if name == "conquest" else "random"
        game.apply(decision.seat, computer.pick(game, decision.seat, level, rng))
    assert verdicts == {True, False}
