import pytest

from rules.core.order_following import follow_orders
from rules.core.orders import Order
from tests.rules.conquest.table import ENGINE, Table, duel
from tests.rules.conquest.test_battle_results import fought
from tests.rules.conquest.test_cards_and_revival import reviving


def on_offer(table, faction, kind, value):
    menus = ENGINE.order_menus(table.view(faction))
    offered = [choice.order for menu in menus for choice in menu.choices]
    return next(one for one in offered if (one.kind, one.value) == (kind, value))


def obey(table, faction, kind, value):
    return follow(table, faction, on_offer(table, faction, kind, value))


def follow(table, faction, order):
    """Follow one order for as long as it answers. Returns the picks made."""
    orders, picks = [order], []
    while (consulted := follow_orders(ENGINE, table.game, table.seats[faction], orders)).follow:
        assert list(consulted.orders) == orders, "an order lasts until it is changed"
        picks.append(consulted.follow.option_id)
        table.picks(faction, picks[-1])
    return picks


@pytest.mark.parametrize(
    ("value", "picks"),
    [("0/0", ["done"]), ("1/0", ["buy", "done"]), ("3/9", ["buy", "buy", "done"]), ("3/0", ["buy"] * 3)],
)
def test_buying_stops_at_the_hand_or_the_spice_named(value, picks):
    assert obey(Table().run("gain-cards"), "atreides", "buy", value) == picks


@pytest.mark.parametrize(
    ("value", "picks"),
    [
        ("free/0", ["done"]),
        ("forces/9", ["forces:2", "done"]),
        ("all/6", ["play:ghola", "forces:3", "leader:duke-leto", "forces:1", "done"]),
    ],
)
def test_revival_keeps_the_spice_named(value, picks):
    table = reviving(Table().bury("atreides", 9, ["duke-leto", "dr-yueh"]).give("atreides", "ghola"))
    assert obey(table, "atreides", "revive", value) == picks


@pytest.mark.parametrize(
    ("value", "dial", "called"),
    [("always", 5, True), ("never", 0, False), ("losing", 0, True), ("losing", 5, False)],
)
def test_the_traitor_order_sets_the_call_but_never_commits(value, dial, called):
    table = duel().give("harkonnen", "duke-leto").battle().plans("atreides", "duke-leto")
    table.drafts("harkonnen", "piter-de-vries", dial)
    obey(table, "harkonnen", "traitor", value)
    table.picks("harkonnen", "commit")
    obey(table, "harkonnen", "traitor", value)
    assert (table["atreides"].dead == ["duke-leto"]) == called


def planning_with_a_traitor(value):
    table = duel().give("harkonnen", "duke-leto")
    order = on_offer(table, "harkonnen", "traitor", value)
    table.battle().plans("atreides", "duke-leto").drafts("harkonnen", "piter-de-vries")
    follow(table, "harkonnen", order)
    return table, order


@pytest.mark.parametrize("value", ["always", "losing", "never"])
@pytest.mark.parametrize(("call", "called"), [("call", True), ("hold", False)])
def test_a_call_set_by_hand_overrides_the_traitor_order(value, call, called):
    table, order = planning_with_a_traitor(value)

    for pick in ("change:treason", f"treason:{call}", "change:dial", "dial:1", "commit"):
        assert follow(table.picks("harkonnen", pick), "harkonnen", order) == []

    assert (table["atreides"].dead == ["duke-leto"]) == called


@pytest.mark.parametrize("value", ["always", "never"])
def test_asking_to_be_asked_overrides_the_traitor_order_until_another_is_given(value):
    table, order = planning_with_a_traitor(value)
    table.picks("harkonnen", "change:treason", "treason:ask", "commit")

    assert follow(table, "harkonnen", order) == []
    assert obey(table, "harkonnen", "traitor", "always") == ["call"]


def test_a_new_traitor_order_overrides_the_call_once():
    table, _ = planning_with_a_traitor("never")
    order = on_offer(table, "harkonnen", "traitor", "always")

    assert follow(table, "harkonnen", order) == ["change:treason", "treason:call"]
    assert follow(table.picks("harkonnen", "change:treason", "treason:hold"), "harkonnen", order) == []


def test_a_traitor_order_given_during_one_plan_sets_the_next():
    order = on_offer(planning_with_a_traitor("losing")[0], "harkonnen", "traitor", "never")
    table = duel().battle().drafts("harkonnen", "piter-de-vries")

    assert follow(table, "harkonnen", order) == ["change:treason", "treason:hold"]


def test_an_opponent_cannot_see_that_the_call_was_set():
    table = duel().battle().drafts("harkonnen", "piter-de-vries")
    before = table.view("atreides")

    assert table.picks("harkonnen", "change:treason", "treason:hold").view("atreides") == before


@pytest.mark.parametrize(
    ("value", "card", "dials", "picks"),
    [
        ("never", "ambush", (0, 0), ["pass"]),
        ("idle", "ghola", (0, 0), ["pass"]),
        ("idle", "ambush", (0, 0), []),
        ("helpful", "ambush", (0, 0), ["play:ambush"]),
        ("helpful", "ambush", (5, 0), ["pass"]),
        ("helpful", "ambush", (0, 2), ["pass"]),
        ("helpful", "withdrawal", (5, 0), ["play:withdrawal"]),
    ],
)
def test_the_market_order_answers_after_the_reveal(value, card, dials, picks):
    assert obey(fought(dials=dials, holding=((), (card,))), "harkonnen", "market", value) == picks


def test_a_pass_that_depends_on_the_hand_is_delayed():
    table = fought(holding=((), ("ghola",)))
    order = Order(kind="market", value="idle", label="")
    assert ENGINE.follow(table.view("harkonnen"), table.decision("harkonnen"), order).tell


def test_the_victory_order_drops_only_worthless_cards():
    assert obey(fought(("crysknife", "baliset")), "atreides", "victory", "usual") == ["discard:baliset"]


def test_orders_for_the_advantages():
    table = duel("harkonnen", "imperium").give("harkonnen", "crysknife", "dr-yueh").give("imperium", "shield")
    table.stack(table.state.traitor_deck, "sardaukar-bashar").run("battles")
    assert obey(table, "harkonnen", "swap", "weakest") == ["draw", "return:dr-yueh"]
    assert obey(table, "imperium", "voice", "guard") == ["forbid:poison"]
    table = duel("atreides", "fremen").run("battles")
    assert obey(table, "atreides", "prescience", "weapon") == ["foresee:dial"], "the Fremen hold no card"


def test_a_faction_is_offered_only_its_own_advantages():
    kinds = {menu.kind for menu in ENGINE.order_menus(Table().run("gain-cards").view("imperium"))}
    assert kinds == {"buy", "revive", "traitor", "market", "victory", "voice"}


def test_an_order_that_is_not_on_offer_answers_nothing():
    table = Table().run("gain-cards")
    order = Order(kind="buy", value="lots", label="")
    assert ENGINE.follow(table.view("atreides"), table.decision("atreides"), order) is None
