"""The `normal` player: it looks one shipment and one move ahead, and leaves routine to standing orders."""

from collections.abc import Sequence
from random import Random

from rules.computer.conquest.campaign import Campaign, Trip
from rules.computer.conquest.tactics import Tactics
from rules.computer.player import Player
from rules.conquest import orders, routes
from rules.conquest.desert import storm_toll
from rules.conquest.position import Position
from rules.conquest.state import Ask
from rules.conquest.view import ConquestView
from rules.core.decisions import Decision
from rules.core.orders import Order

HABITS = {
    "buy": "2/9",
    "revive": "all/6",
    "traitor": "always",
    "market": "helpful",
    "victory": "usual",
    "swap": "weakest",
    "voice": "guard",
    "prescience": "weapon",
}
"""A value for each kind of standing order. Its picks come from these too, so the two cannot differ."""

WORTHWHILE = 0.05


class NormalPlayer(Player[ConquestView]):
    def orders(self, view: ConquestView) -> Sequence[Order]:
        menus = orders.menus(view.position, view.seat) if view.seat is not None else []
        return [orders.known_orders()[menu.kind, HABITS[menu.kind]] for menu in menus]

    def pick(self, view: ConquestView, decision: Decision, rng: Random) -> str:
        at, seat = view.position, decision.seat
        if kind := orders.ORDER_FOR.get(decision.kind):
            habit = orders.answer(at, decision, HABITS[kind])
            if habit is not None:
                return habit
        ask = at.sides[seat].ask
        assert ask is not None
        match decision.kind:
            case "faction":
                return rng.choice(decision.ids)
            case "storm":
                return max(decision.ids, key=lambda one: _storm_worth(at, seat, int(one.partition(":")[2])))
            case "turn":
                return _turn(Campaign(at, seat), decision.ids)
            case "destination" | "sector" | "forces":
                return _errand(Campaign(at, seat), ask, decision.ids)
            case "redraw":
                junk = [f"discard:{card}" for card in _junk(at, seat)]
                return next((one for one in junk if one in decision.ids), decision.ids[0])
            case "plan" if at.battle.plan(seat).editing:
                return Tactics(at, seat).choose(rng)
        return decision.ids[0]


def _storm_worth(at: Position, seat: int, distance: int) -> float:
    victims, spice = storm_toll(at, distance)
    lost = sum(at.sides[owner].forces[cell] * (-2 if owner == seat else 1) for owner, cell in victims)
    return lost - sum(at.state.spice[cell] for cell in spice if cell in at.sides[seat].forces)


def _junk(at: Position, seat: int) -> list[str]:
    """Worthless Battle cards, and second cards of a kind."""
    hand, cards = at.sides[seat].battle_cards, at.catalogue.battle
    kinds = [(cards[card].slot, cards[card].type) for card in hand]
    return [card for n, card in enumerate(hand) if cards[card].type == "worthless" or kinds[n] in kinds[:n]]


def _card_is_due(campaign: Campaign, card_id: str, move: Trip) -> bool:
    at, side = campaign.at, campaign.side
    card, allowance = at.catalogue.market[card_id], side.allowance
    finished = not allowance.may_ship and (not allowance.moves or move.gain <= WORTHWHILE)
    match card.effect:
        case "shipping-discount":
            return side.reserve > 1
        case "extra-range":
            return campaign.best_move(side.forces, card.amount).gain > move.gain + 1
        case "extra-move":
            return not allowance.moves and move.gain > 1
        case "harvest":
            return finished and any(
                at.state.spice.get(cell, 0) > number * allowance.harvest
                for cell, number in side.forces.items()
            )
        case "redraw":
            return bool(_junk(at, campaign.seat))
    return True


def _turn(campaign: Campaign, ids: Sequence[str]) -> str:
    at = campaign.at
    move = campaign.best_move(campaign.side.forces)
    for option_id in ids:
        if option_id.startswith("play:") and _card_is_due(campaign, option_id.removeprefix("play:"), move):
            return option_id
    gains = {"end": WORTHWHILE}
    if move.number and campaign.side.allowance.moves:
        gains[f"move:{at.board.group_of(move.origin, at.state.storm)[0]}"] = move.gain
    for errand, cells in (("ship", campaign.prizes), ("arrive", [at.board.pole])):
        if errand in ids and cells:
            gains[errand] = campaign.best_shipment(errand, cells).gain
    return max(gains, key=gains.__getitem__)


def _errand(campaign: Campaign, ask: Ask, ids: Sequence[str]) -> str:
    at, seat = campaign.at, campaign.seat
    if ask.kind == "forces":
        cells = [ask.target]
    else:
        legal = routes.destinations(at, seat, ask)
        cells = [cell for cell in legal if ask.target in ("", at.board.cells[cell].territory)]
    if len(ids) == 1 or "all" in ids or ask.taken:
        return ids[0]
    shipping = ask.errand in ("ship", "arrive")
    trip = campaign.best_shipment(ask.errand, cells) if shipping else campaign.best_trip(ask, cells)
    if "stay" in ids and trip.gain <= WORTHWHILE:
        return "stay"
    cell = at.board.cells[trip.target]
    pick = {"destination": f"to:{cell.territory}", "sector": f"sector:{cell.sector}"}.get(ask.kind)
    pick = pick or f"forces:{trip.number}"
    return pick if pick in ids else ids[0]
