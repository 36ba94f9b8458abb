"""The `normal` player: it looks one shipment and one move ahead, and leaves routine to standing orders."""

from collections.abc import Sequence
from random import Random

from rules.computer.conquest.battle_planning import BattlePlanner
from rules.computer.conquest.evaluation import Evaluator, Trip
from rules.computer.player import Player
from rules.conquest import orders, routes
from rules.conquest.phases.storm import storm_losses
from rules.conquest.position import Position
from rules.conquest.state import OpenQuestion
from rules.conquest.view import ConquestView
from rules.core.decisions import Decision
from rules.core.orders import Order

ORDER_VALUES = {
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

LEAST_GAIN = 0.05
"""A shipment or a move must gain more than this to be made."""


class NormalPlayer(Player[ConquestView]):
    def orders(self, view: ConquestView) -> Sequence[Order]:
        menus = orders.menus(view.position, view.seat) if view.seat is not None else []
        return [orders.known_orders()[menu.kind, ORDER_VALUES[menu.kind]] for menu in menus]

    def pick(self, view: ConquestView, decision: Decision, rng: Random) -> str:
        position, seat = view.position, decision.seat
        if kind := orders.ORDER_FOR.get(decision.kind):
            ordered = orders.answer(position, decision, ORDER_VALUES[kind])
            if ordered is not None:
                return ordered
        asked = position.sides[seat].open_question
        assert asked is not None
        match decision.kind:
            case "faction":
                return rng.choice(decision.ids)
            case "storm":
                return max(
                    decision.ids, key=lambda one: _storm_worth(position, seat, int(one.partition(":")[2]))
                )
            case "turn":
                return _turn(Evaluator(position, seat), decision.ids)
            case "destination" | "sector" | "forces":
                return _continue_travel(Evaluator(position, seat), asked, decision.ids)
            case "redraw":
                spare = [f"discard:{card}" for card in _spare_cards(position, seat)]
                return next((one for one in spare if one in decision.ids), decision.ids[0])
            case "plan" if position.battle.plan(seat).editing:
                return BattlePlanner(position, seat).choose(rng)
        return decision.ids[0]


def _storm_worth(position: Position, seat: int, distance: int) -> float:
    victims, spice = storm_losses(position, distance)
    lost = sum(position.sides[owner].forces[cell] * (-2 if owner == seat else 1) for owner, cell in victims)
    return lost - sum(position.state.spice[cell] for cell in spice if cell in position.sides[seat].forces)


def _spare_cards(position: Position, seat: int) -> list[str]:
    """Worthless Battle cards, and second cards of a kind."""
    hand, cards = position.sides[seat].battle_cards, position.catalog.battle
    kinds = [(cards[card].slot, cards[card].type) for card in hand]
    return [card for n, card in enumerate(hand) if cards[card].type == "worthless" or kinds[n] in kinds[:n]]


def _card_is_due(evaluator: Evaluator, card_id: str, move: Trip) -> bool:
    position, side = evaluator.position, evaluator.side
    card, allowance = position.catalog.market[card_id], side.allowance
    finished = not allowance.may_ship and (not allowance.moves or move.gain <= LEAST_GAIN)
    match card.effect:
        case "shipping-discount":
            return side.reserve > 1
        case "extra-range":
            return evaluator.best_move(side.forces, card.amount).gain > move.gain + 1
        case "extra-move":
            return not allowance.moves and move.gain > 1
        case "harvest":
            return finished and any(
                position.state.spice.get(cell, 0) > number * allowance.harvest
                for cell, number in side.forces.items()
            )
        case "redraw":
            return bool(_spare_cards(position, evaluator.seat))
    return True


def _turn(evaluator: Evaluator, ids: Sequence[str]) -> str:
    position = evaluator.position
    move = evaluator.best_move(evaluator.side.forces)
    for option_id in ids:
        if option_id.startswith("play:") and _card_is_due(evaluator, option_id.removeprefix("play:"), move):
            return option_id
    gains = {"end": LEAST_GAIN}
    if move.number and evaluator.side.allowance.moves:
        gains[f"move:{position.board.group_of(move.origin, position.state.storm)[0]}"] = move.gain
    for travel, cells in (("ship", evaluator.objectives), ("arrive", [position.board.polar_sink])):
        if travel in ids and cells:
            gains[travel] = evaluator.best_shipment(travel, cells).gain
    return max(gains, key=gains.__getitem__)


def _continue_travel(evaluator: Evaluator, asked: OpenQuestion, ids: Sequence[str]) -> str:
    position, seat = evaluator.position, evaluator.seat
    if asked.kind == "forces":
        cells = [asked.target]
    else:
        legal = routes.destinations(position, seat, asked)
        cells = [cell for cell in legal if asked.target in ("", position.board.cells[cell].territory)]
    if len(ids) == 1 or "all" in ids or asked.taken:
        return ids[0]
    shipping = asked.travel in ("ship", "arrive")
    trip = evaluator.best_shipment(asked.travel, cells) if shipping else evaluator.best_trip(asked, cells)
    if "stay" in ids and trip.gain <= LEAST_GAIN:
        return "stay"
    cell = position.board.cells[trip.target]
    pick = {"destination": f"to:{cell.territory}", "sector": f"sector:{cell.sector}"}.get(asked.kind)
    pick = pick or f"forces:{trip.number}"
    return pick if pick in ids else ids[0]
