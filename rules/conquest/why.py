"""Why a seat cannot go to a territory, or play a card or leader, right now."""

from rules.conquest import market, plans, routes
from rules.conquest.components import TRAITOR_PREFIX
from rules.conquest.pack import Timing
from rules.conquest.position import Position
from rules.conquest.showdown import holds_traitor
from rules.conquest.state import Ask
from rules.core.errors import IllegalMove

_TIMINGS: dict[str, Timing] = {"revive": "revival", "turn": "move", "surprise": "battle"}


def why_not(at: Position, seat: int, component: str) -> IllegalMove | None:
    if at.state.phase == "over":
        return IllegalMove("The game is over.")
    ask = at.sides[seat].ask or Ask("")
    if component in at.board.territories:
        return routes.barrier(at, seat, component) or _territory(at, seat, ask, component)
    if component in at.catalogue.market:
        return market.obstacle(at, seat, component, _TIMINGS.get(ask.kind))
    if component in at.catalogue.battle:
        return _battle_card(at, seat, ask, component)
    if component in at.catalogue.leaders:
        return _leader(at, seat, ask, component)
    if component.removeprefix(TRAITOR_PREFIX) in at.catalogue.leaders:
        return _traitor(at, seat, ask, component.removeprefix(TRAITOR_PREFIX))
    return IllegalMove("That is not a place to go or a card to play.")


def _territory(at: Position, seat: int, ask: Ask, territory: str) -> IllegalMove | None:
    if ask.kind == "turn":
        free = territory == at.board.pole and routes.most_shipped(at, seat, "arrive")
        if free or routes.most_shipped(at, seat, "ship"):
            return None
        errands = routes.moves(at, seat)
    elif ask.kind == "destination":
        errands = [ask]
    elif ask.errand:
        chosen = ask.target if ask.kind == "sector" else at.board.cells[ask.target].territory
        reason = f"You have already picked {at.board.territories[chosen].name}; undo to change that."
        return None if chosen == territory else IllegalMove(reason, "movement")
    else:
        return IllegalMove("Forces ship and move only in your own part of phase 5.", "ship-then-move")
    cells = at.board.territories[territory].cells
    if any(cell in routes.destinations(at, seat, errand) for errand in errands for cell in cells):
        return None
    if ask.errand == "ride":
        return IllegalMove("Your riders are there already.", "worm-riding")
    if errands:
        nearest = min(errands, key=lambda one: at.board.reach(one.origin, -1, frozenset()).get(cells[0], 99))
        refusal = routes.out_of_reach(at, seat, nearest.origin, territory)
    else:
        refusal = routes.cannot_move(at, seat)
    if ask.kind == "turn":
        return IllegalMove(f"{routes.cannot_ship(at, seat).reason} {refusal.reason}", refusal.rule)
    return refusal


def _battle_card(at: Position, seat: int, ask: Ask, card: str) -> IllegalMove | None:
    if card not in at.sides[seat].battle_cards:
        return IllegalMove("You do not hold that Battle card.", "battle-plan")
    if ask.kind != "plan":
        return IllegalMove("Battle cards are played only in a battle plan.", "battle-plan")
    slot = at.catalogue.battle[card].slot
    parts = ("weapon", "defence") if slot == "either" else (slot,)
    obstacles = [plans.card_obstacle(at, seat, part, card) for part in parts]
    return obstacles[0] if all(obstacles) else None


def _leader(at: Position, seat: int, ask: Ask, leader: str) -> IllegalMove | None:
    side = at.sides[seat]
    if leader in side.offered and ask.kind == "traitor":
        return None
    if leader not in at.leaders(seat):
        return IllegalMove(f"{at.catalogue.leaders[leader].name} is not your leader.", "leader-required")
    if leader in side.dead and ask.kind in ("revive", "free-revival"):
        affordable = at.catalogue.strength(leader) <= side.spice and not side.allowance.leader_revived
        if affordable or ask.kind == "free-revival":
            return None
        return IllegalMove(
            "You may revive one leader a turn, for spice equal to its strength.", "reviving-leaders"
        )
    if obstacle := plans.leader_obstacle(at, seat, leader):
        return obstacle
    return (
        None
        if ask.kind == "plan"
        else IllegalMove("Leaders are played only in a battle plan.", "battle-plan")
    )


def _traitor(at: Position, seat: int, ask: Ask, leader: str) -> IllegalMove | None:
    side = at.sides[seat]
    if leader in side.offered and ask.kind == "traitor":
        return None
    if leader not in side.traitors:
        return IllegalMove("You do not hold that Traitor card.", "traitors")
    if ask.kind == "treason" and holds_traitor(at, seat):
        faced = at.battle.plan(at.battle.rival(seat).seat).leader
        if faced == leader:
            return None
    return IllegalMove("A traitor is called only when that leader is revealed against you.", "traitors")
