"""Standing orders are given as they come on offer, and tried against every later decision."""

from rules.core.orders import Cancel, Follow, Order
from tests.conformance.wording import DETAIL_LIMIT, check_text

HELD_AT_ONCE = 12


class HeldOrders:
    """Unlike a real seat, these hold several orders of a kind, and never act on them."""

    def __init__(self, engine, players):
        self.engine = engine
        self.players = players
        self.held = {seat: [] for seat in range(players)}
        self.last_view = None

    def give(self, view, rng):
        menus = self.engine.order_menus(view)
        assert len({menu.kind for menu in menus}) == len(menus), "two order menus are of one kind"
        for menu in menus:
            self._check_menu(menu)
            orders = [choice.order for choice in menu.choices]
            self.held[view.seat] += rng.sample(orders, min(3, len(orders)))
        del self.held[view.seat][:-HELD_AT_ONCE]

    def try_against(self, game, decision):
        if not (self.held[decision.seat] and decision.blocking):
            return
        view = game.view(decision.seat)
        kept = []
        before, self.last_view = self.last_view, view
        for order in self.held[decision.seat]:
            if self.engine.expired(view, order):
                continue
            verdict = self.engine.follow(view, decision, order)
            if isinstance(verdict, Follow):
                assert verdict.option_id in decision.ids, f"{order} leads to an illegal pick: {verdict}"
                if before and before.seat == view.seat and not game.events and before != view:
                    _check_not_reversed(game, before, order, verdict.option_id)
                kept += [verdict.then] if verdict.then else []
            elif isinstance(verdict, Cancel):
                check_text(verdict.reason, self.players, f"the reason for cancelling {order}")
            else:
                kept.append(order)
        self.held[decision.seat] = kept

    def _check_menu(self, menu):
        check_text(menu.title, self.players, f"the title of the '{menu.kind}' orders", DETAIL_LIMIT)
        check_text(menu.detail, self.players, f"the detail of the '{menu.kind}' orders", required=False)
        assert menu.choices, f"the '{menu.kind}' orders have no choice"
        assert len({choice.order for choice in menu.choices}) == len(menu.choices), (
            "an order is offered twice"
        )
        for order, label, group in menu.choices:
            assert order.kind == menu.kind, f"{order} is in the '{menu.kind}' menu"
            check_text(order.label, self.players, "an order's label")
            check_text(label, self.players, "an order's choice", DETAIL_LIMIT)
            check_text(group, self.players, "an order's group", DETAIL_LIMIT, required=False)
        order = menu.choices[0].order
        assert Order.model_validate_json(order.model_dump_json()) == order, f"{order} does not survive JSON"


def _check_not_reversed(game, before, order, option_id):
    """Otherwise the button that its owner has just pressed would seem to do nothing."""
    after = game.copy()
    after.apply(before.seat, option_id)
    assert after.view(before.seat) != before, f"{order} takes back its owner's pick, with {option_id}"
