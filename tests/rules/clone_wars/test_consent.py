"""Asking teammates, and standing consent."""

import pytest

from rules.clone_wars import orders
from rules.core.events import with_names
from rules.core.order_following import follow_orders
from tests.rules.clone_wars.table import ENGINE, NAMES, Table


def borrowing():
    table = Table("yoda naboo", "mace naboo assault", "aayla naboo assault", droids={"naboo": 3})
    return table.rolls(1).does("attack", "add:assault:2")


def struck():
    table = Table(
        "yoda ilum",
        "mace naboo stealth assault transport",
        figures={"ventress": "naboo"},
        villain_cards=["strike-from-hiding"],
    )
    return table.ends()


def answer(table, order):
    consulted = follow_orders(ENGINE, table.game, 1, [order])
    assert consulted.orders == (order,)
    return consulted.follow and consulted.follow.option_id


def test_all_lenders_are_asked_at_once_and_nothing_is_spent_until_all_agree():
    table = borrowing()
    assert table.game.waiting() == (1, 2)
    assert with_names(table.asked.prompt, NAMES) == (
        "Ana asks to use 1 Assault of yours. Add 1 Assault from Ben, plus 1 Assault from Cy "
        "(Removes 3 droids; no damage)."
    )

    assert table.does("allow", seat=2).hand(2) == "assault"
    assert (table.does("allow").hand(1), table.hand(2), table.droids("naboo")) == ("-assault", "-assault", 0)


def test_a_refusal_leaves_the_other_ways_open_and_lasts_for_that_action():
    table = borrowing().does("refuse", seat=1)
    assert list(table.asked.ids) == ["add:assault:1", "resolve"]
    assert table.does("add:assault:1").game.waiting() == (2,)

    table.does("allow")
    table.state.droids["naboo"] = 2
    assert table.changed().rolls(1).does("attack", "add:assault:1").game.waiting() == (1,)


def test_the_asker_can_withdraw():
    table = borrowing().does("withdraw", seat=0)

    assert (table.asked.seat, table.asked.kind, table.hand(1)) == (0, "boost", "assault")


def test_a_teammates_ally_is_aimed_before_its_holder_is_asked():
    table = Table("yoda naboo", "mace ilum captain-rex", droids={"umbara": 3}).does(
        "play:captain-rex:mace", "from:umbara"
    )
    assert "Captain Rex: 3 droids from Umbara" in table.asked.prompt

    assert (table.does("allow").state.droids, table.hand(1)) == ({}, "")
    assert "Ana plays Captain Rex from Ben's hand." in table.log


def test_a_refused_ally_stays_its_holders_to_play():
    table = Table("yoda naboo", "mace ilum bail-organa", threat=1).does("play:bail-organa:mace", "refuse")
    table.refuses("play:bail-organa:mace", "consent")

    assert table.does("play:bail-organa:mace", seat=1).state.threat == 0


@pytest.mark.parametrize(
    ("order", "lends", "loses"),
    [
        (orders.TRUSTING, "allow", "delegate"),
        (orders.AUTOMATIC, "allow", "usual"),
        (orders.only("assault", "armor"), "allow", None),
        (orders.only("stealth", "ally"), None, None),
    ],
)
def test_what_each_order_answers(order, lends, loses):
    assert order in [choice.order for choice in ENGINE.order_menus(struck().game.view(1))[0].choices]
    assert (answer(borrowing(), order), answer(struck(), order)) == (lends, loses)


def test_consent_to_cards_is_not_consent_to_be_moved():
    table = Table("yoda naboo", "mace ilum").does("ability", "move:mace:coruscant")

    assert answer(table, orders.only("assault", "stealth", "armor", "transport")) is None
    assert answer(table, orders.TRUSTING) == "allow"


def test_an_order_never_answers_for_a_player_in_their_own_turn():
    table = Table(
        "yoda ilum", "mace naboo armor stealth", droids={"naboo": 1}, villain_cards=["close-in"]
    ).ends()

    assert table.rolls(1, 1).does("attack").asked.kind == "damage"
    assert answer(table, orders.AUTOMATIC) is None


def test_a_delegated_loss_is_chosen_by_the_active_player():
    table = struck().does("delegate")
    assert (table.asked.seat, "delegate" in table.asked.ids) == (0, False)

    assert table.does("discard:transport", "discard:stealth").hand(1) == "assault"


def test_solo_play_has_no_orders():
    assert ENGINE.order_menus(Table("yoda naboo", solo=True).game.view(0)) == []


def test_a_request_shows_in_the_headline_while_it_waits_and_leaves_no_line_in_the_log():
    table = borrowing()
    assert ENGINE.headline(table.game.view(None)).endswith(" · {p0} asks for consent")

    table.does("allow", "allow")
    assert "consent" not in ENGINE.headline(table.game.view(None))
    assert table.log == [
        "Ana attacks on Naboo and rolls 1 success.",
        "Ana adds 1 Assault from Ben, plus 1 Assault from Cy.",
        "3 hits remove 3 droids from Naboo.",
    ]


def test_the_log_says_what_was_refused():
    assert borrowing().does("refuse").log[-1] == "Ben does not let Ana use 1 Assault of theirs."


def test_the_log_says_who_chose_a_teammates_loss():
    assert struck().does("delegate", "discard:transport").log[1:] == [
        "Ben loses 1 Transport to damage (Ana's choice)."
    ]
