"""A Trade is an offer, which the teammate accepts or declines."""

import json
from random import Random

import pytest

import rules
import rules.computer
from tests.rules.imperium.six_player.teams import six
from tests.rules.imperium.test_orders import obey, order


def trading(cards=(), mates_cards=()):
    """Ben has 3 spice, with that of Economic Support. Dee has 5 Solari. Each has 1 water."""
    table, ana, ben, _, dee, _, fay = six(active=1)
    dee.has(solari=5, intrigue=list(mates_cards))
    ben.has(hand=["Diplomacy"], spice=2, intrigue=list(cards)).sends("Diplomacy", "Economic Support")
    if ben.asked != "trade":
        ben.picks("effect:economic-support:trade")
    return table, ana, ben, dee, fay


def offer_spice_for_solari(ben):
    return ben.picks("ask:3:solari", "ask:4", "give:spice", "give:2")


def test_nothing_moves_until_the_teammate_accepts_and_that_is_their_only_pick():
    table, _, ben, dee, _ = trading()
    offer_spice_for_solari(ben)

    assert (table.waiting, ben.spice, dee.spice, dee.solari) == ([dee], 3, 0, 5)
    assert dee.decision.prompt == "{p1} offers you 2 spice for 4 Solari. Accept?"
    assert list(dee.decision.ids) == ["accept", "decline"]
    dee.picks("accept")

    assert (ben.spice, ben.solari, dee.spice, dee.solari) == (1, 4, 2, 1)
    assert dee not in table.waiting or dee.asked != "trade_answer"


def test_a_declined_offer_moves_nothing_and_allows_one_more_to_either_teammate():
    table, _, ben, dee, fay = trading()
    offer_spice_for_solari(ben)
    dee.picks("decline")

    assert (ben.asked, ben.spice, dee.solari) == ("trade", 3, 5)
    ben.picks("player:5", "give:spice", "give:1")
    fay.picks("decline")

    assert (ben.spice, fay.spice) == (3, 0)
    assert not any(decision.kind.startswith("trade") for decision in table.game.decisions())


def test_one_who_is_offered_nothing_may_give_another_amount():
    _, _, ben, dee, _ = trading()
    ben.picks("ask:3:solari", "ask:5", "skip")

    dee.picks("give:solari", "give:2")

    assert (ben.solari, dee.solari) == (2, 3)


def test_a_gift_is_accepted_by_the_released_id():
    _, _, ben, dee, _ = trading()
    ben.picks("player:3", "give:spice", "give:3")

    assert dee.decision.options[0].label == "Accept"
    dee.picks("skip")

    assert (ben.spice, dee.spice, dee.solari) == (0, 3, 5)


def offering_cards(*offered):
    table, ana, ben, dee, fay = trading(cards=["Cunning", "Leverage", "Manipulate"])
    ben.picks("player:3", "give:intrigue", *offered, "skip")
    return table, ana, ben, dee, fay


def test_an_offered_card_is_seen_by_nobody_until_it_is_accepted_and_then_by_the_teammate_alone():
    table, ana, ben, dee, fay = offering_cards("Cunning")
    other = offering_cards("Manipulate")[0]

    for seat in (None, 0, 3, 5):
        assert table.game.view(seat) == other.game.view(seat)
    assert "1 Intrigue card" in dee.decision.prompt and "Cunning" not in table.story(dee)
    dee.picks("skip")

    assert (dee.names("intrigue"), ben.names("intrigue")) == (["Cunning"], ["Leverage", "Manipulate"])
    assert "Cunning" in table.story(dee) and "Cunning" not in table.story(ana) + table.story(fay)


def test_a_declined_card_is_never_seen():
    table, _, ben, dee, _ = offering_cards("Cunning", "Leverage")

    dee.picks("decline")

    assert len(ben.intrigue) == 3 and "Cunning" not in table.story(dee)


def test_the_giver_picks_the_cards_that_were_asked_for_and_cannot_stop_short():
    _, _, ben, dee, _ = trading(mates_cards=["Cunning", "Leverage", "Manipulate"])
    ben.picks("ask:3:intrigue", "ask:2", "give:spice", "give:1")

    dee.picks("accept", "Manipulate")
    assert "skip" not in dee.decision.ids
    dee.picks("Cunning")

    assert (ben.names("intrigue"), dee.names("intrigue"), dee.spice) == (
        ["Cunning", "Manipulate"],
        ["Leverage"],
        1,
    )


@pytest.mark.parametrize(
    ("words", "offer", "picks"),
    [
        ("Give nothing", ["player:3", "give:spice", "give:1"], ["skip"]),
        ("Give nothing", ["ask:3:solari", "ask:1", "give:spice", "give:3"], ["decline"]),
        ("Accept every offer", ["ask:3:solari", "ask:5", "skip"], ["accept"]),
        ("Accept every offer", ["player:3", "skip"], ["skip"]),
        ("Accept every offer", ["ask:3:intrigue", "ask:1", "skip"], []),
    ],
)
def test_a_standing_order_answers_an_offer(words, offer, picks):
    _, _, ben, dee, _ = trading(mates_cards=["Cunning", "Leverage"])
    ben.picks(*offer)

    assert obey(dee, order(dee, "trade", words))[0] == picks


def test_a_computer_gives_a_teammate_what_it_has_to_spare():
    table, _, ben, _dee, _ = trading()
    ben.picks("ask:3:solari", "ask:1", "skip")

    assert rules.computer.pick(table.game, 3, "normal", Random(1)) == "accept"


@pytest.mark.parametrize("level", ["normal", "random"])
@pytest.mark.parametrize(
    "begun", [[], ["ask:3:intrigue"], ["player:3", "give:intrigue"], ["ask:3:solari", "ask:2"]]
)
def test_computers_finish_a_trade_from_any_point_and_no_good_is_lost(level, begun):
    _table, _, ben, _, _ = trading(cards=["Cunning", "Leverage"], mates_cards=["Manipulate", "Devour"])
    game, rng = ben.picks(*begun).table.game, Random(2)

    def goods():
        return [
            sum(getattr(p, good) for p in game.state.players) for good in ("solari", "spice", "water")
        ] + [sum(len(p.intrigue) for p in game.state.players)]

    before = goods()
    while (decision := game.decisions()[0]).kind.startswith(("trade", "give")):
        game.apply(decision.seat, rules.computer.pick(game, decision.seat, level, rng))
        assert rules.load(game.dump()).view(1) == game.view(1)

    assert goods() == before


def test_a_release_that_was_saved_in_the_middle_of_a_trade_plays_on():
    """A release put one `give` step for each side on the stack."""
    table, *_ = trading(mates_cards=["Cunning"])
    saved = json.loads(table.game.dump())
    stack = saved["state"]["stack"]
    kind, _, _, source, *rest = stack.pop()
    stack += [["give", 3, 1, source, *rest], ["give", 1, 3, source, ["spice"], *rest[1:]]]
    game = rules.load(json.dumps(saved))

    for seat, option_id in [(1, "give:2"), (3, "give:intrigue"), (3, "card:cunning")]:
        game.apply(seat, option_id)

    ben, dee = game.state.players[1], game.state.players[3]
    assert (kind, ben.spice, dee.spice, ben.intrigue, dee.intrigue) == ("trade", 1, 2, ["cunning"], [])


def test_every_exchange_of_one_kind_of_good_for_one_kind_can_be_made():
    table, *_ = trading(cards=["Cunning", "Leverage"], mates_cards=["Manipulate"])
    goods = ("solari", "spice", "water", "intrigue")

    def held(game):
        dee = game.state.players[3]
        return dee.solari, dee.spice, dee.water, len(dee.intrigue)

    def endings(game):
        decision = game.decisions()[0]
        if not decision.kind.startswith(("trade", "give")):
            yield held(game)
            return
        for option_id in decision.ids:
            if option_id != "decline" and not option_id.startswith(("player:5", "ask:5:")):
                after = game.copy()
                after.apply(decision.seat, option_id)
                yield from endings(after)

    def gifts(*most):
        return [(good, n) for good, count in zip(goods, most, strict=True) for n in range(count + 1)]

    legal = {
        tuple(
            had + got * (good == bens) - gave * (good == dees)
            for good, had in zip(goods, (5, 0, 1, 1), strict=True)
        )
        for bens, got in gifts(0, 3, 1, 2)
        for dees, gave in gifts(5, 0, 1, 1)
    }
    assert set(endings(table.game)) == legal
