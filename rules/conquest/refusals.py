"""The wording of every refusal, each with the id of the reference entry that explains it.

`against` explains a pick that is not on offer. `why_not` explains why a seat cannot go to a territory, or
play a card or leader, right now.
"""

from rules.conquest import routes
from rules.conquest.pack.schema import Timing
from rules.conquest.phases import battle_plans, market_cards
from rules.conquest.phases.battle_reveal import holds_traitor
from rules.conquest.position import Position
from rules.conquest.state import LONGEST_STORM, REVIVAL_PRICE, OpenQuestion
from rules.conquest.text.card_text import TRAITOR_PREFIX
from rules.conquest.text.phrases import forces
from rules.core.decisions import Decision
from rules.core.errors import IllegalMove

NO_DEALS = "Talk freely, but nothing can be given or traded, and no promise binds."
_TIMINGS: dict[str, Timing] = {"revive": "revival", "turn": "move", "surprise": "battle"}
"""The Market cards that can be played in answer to each kind of question."""
_WHEN = {
    "revival": "when you revive",
    "move": "on your turn to ship and move",
    "battle": "in a battle of yours, once the plans are revealed",
}
_USELESS_BECAUSE: dict[market_cards.Obstacle, str] = {
    "empty-tanks": "you have nothing in the Tanks",
    "has-shipped": "it must come before you ship or move",
    "no-move-left": "it must come before a move, and you have none left",
    "no-battle-card": "you have no Battle card to discard",
    "last-round": "there is no storm after the last turn",
    "empty-traitor-deck": "the Traitor deck is empty",
}


def against(position: Position, decision: Decision, option_id: str) -> IllegalMove | None:
    """None where there is no particular reason. `option_id` is a player's text, and may be anything."""
    seat, (verb, _, subject) = decision.seat, option_id.partition(":")
    if verb in ("give", "trade", "ally"):
        return IllegalMove(NO_DEALS, "deals")
    asked = position.sides[seat].open_question
    assert asked is not None
    match asked.kind, verb:
        case "buy", "discard":
            return IllegalMove("You cannot discard cards to make room.", "discarding")
        case "buy", "buy":
            return IllegalMove("Market cards are bought unseen, one at a time.", "buying")
        case "revive" | "turn" | "surprise", "play":
            return _cannot_play_market_card(position, seat, subject, _TIMINGS[asked.kind])
        case "revive", _:
            return against_revival(position, seat, verb, subject)
        case "turn", _:
            return _against_turn(position, seat, verb, subject)
        case "destination", "to" if subject in position.board.territories:
            return _against_destination(position, seat, asked, subject)
        case "sector", _:
            return _against_sector(position, asked, verb, subject)
        case "forces", _:
            return _against_number(position, seat, asked)
        case "plan", _:
            return _against_plan(position, seat, verb, subject)
        case "treason", "call":
            return IllegalMove("You do not hold that leader's Traitor card.", "traitors")
    return _against_any_other_pick(asked)


def _against_any_other_pick(asked: OpenQuestion) -> IllegalMove | None:
    """For the questions that refuse every wrong pick in the same words."""
    match asked.kind:
        case "faction":
            return IllegalMove("Pick a faction that nobody has taken.", "set-up")
        case "traitor":
            return IllegalMove(
                "You must keep one of the Traitor cards that you were dealt.", "choosing-traitors"
            )
        case "storm":
            return IllegalMove(
                f"The storm moves 0 to {LONGEST_STORM} sectors, counter-clockwise.", "storm-icon"
            )
        case "free-revival":
            return IllegalMove(f"Take one leader, or up to {forces(asked.count)}, from your Tanks.", "ghola")
        case "redraw":
            return IllegalMove(f"Discard 1 to {asked.count} of your Battle cards, then draw.", "arms-dealer")
        case "inspect":
            return IllegalMove("Name one of your opponents.", "truthsayer")
        case "return-traitor":
            return IllegalMove("Put one of the Traitor cards in your hand under the deck.", "traitor-swap")
        case "battle":
            return IllegalMove("Every battle must be fought; pick which of yours is next.", "battle-order")
        case "swap":
            return IllegalMove("First draw a Traitor card, or keep those that you have.", "traitor-swap")
        case "voice":
            return IllegalMove("The Voice names one type of weapon: projectile, poison or special.", "voice")
        case "prescience":
            return IllegalMove("Prescience shows one part that your opponent's plan can have.", "prescience")
        case "losses":
            return IllegalMove("Your losses come from your forces that were in the battle.", "losses")
        case "spoils":
            return IllegalMove("You may keep or discard only the cards that you played.", "keeping-cards")
    return None


def against_revival(position: Position, seat: int, verb: str, subject: str) -> IllegalMove | None:
    side = position.sides[seat]
    if verb == "forces":
        return IllegalMove(
            f"Each further force costs {REVIVAL_PRICE} spice; you have {side.spice} spice "
            f"and {forces(side.tanks)} in the Tanks.",
            "revival",
        )
    if verb != "leader":
        return None
    if subject not in side.dead:
        return IllegalMove("You can revive only a leader of yours who is in the Tanks.", "reviving-leaders")
    if side.allowance.leader_revived:
        return IllegalMove("You may pay to revive only one leader a turn.", "reviving-leaders")
    leader = position.catalog.leaders[subject]
    return IllegalMove(
        f"{leader.name} costs {leader.strength} spice; you have {side.spice}.", "reviving-leaders"
    )


def _against_turn(position: Position, seat: int, verb: str, subject: str) -> IllegalMove | None:
    if verb == "arrive" and not position.faction(seat).free_arrivals:
        return IllegalMove("Only the Fremen arrive for free.", "fremen-arrival")
    if verb in ("ship", "arrive") and not subject:
        return cannot_ship(position, seat)
    return cannot_move(position, seat) if verb == "move" else None


def _against_destination(position: Position, seat: int, asked: OpenQuestion, territory: str) -> IllegalMove:
    if refusal := cannot_enter(position, seat, territory):
        return refusal
    if asked.travel == "move":
        return out_of_reach(position, seat, asked.origin, territory)
    return IllegalMove("Your riders are there already.", "worm-riding")


def _against_sector(position: Position, asked: OpenQuestion, verb: str, subject: str) -> IllegalMove:
    if verb == "sector" and subject == str(position.state.storm):
        return IllegalMove(f"Sector {subject} is in the storm: nobody can enter it.", "storm-blocks")
    name = position.board.territories[asked.target].name
    return IllegalMove(f"Pick a sector of {name} that your forces can reach.", "sectors")


def _against_number(position: Position, seat: int, asked: OpenQuestion) -> IllegalMove:
    side = position.sides[seat]
    if asked.travel == "ship":
        reason = f"Shipping costs 1 spice a force; you have {side.spice} spice and {side.reserve} in reserve."
        return IllegalMove(reason, "shipping")
    if asked.travel == "arrive":
        most = forces(routes.most_shipped(position, seat, "arrive"))
        return IllegalMove(f"You can bring at most {most} for free.", "fremen-arrival")
    cell, free = routes.sources(position, seat, asked)[len(asked.taken)]
    place = position.board.cell_name(cell)
    return IllegalMove(
        f"You have {forces(free)} free to go in {place}, and at least one must go.", "movement"
    )


def _against_plan(position: Position, seat: int, verb: str, subject: str) -> IllegalMove | None:
    fighter, editing = position.battle.fighter(seat), position.battle.plan(seat).editing
    if verb != editing or verb == "treason":
        if editing:
            return IllegalMove(
                f"Choose your {editing.replace('treason', 'traitor call')} first.", "battle-plan"
            )
        if verb == "commit":
            return IllegalMove("Your plan is committed already; changes count at once.", "changing-a-plan")
        return None
    if verb == "dial":
        return IllegalMove(f"You can dial from 0 to the {forces(fighter.forces)} you have there.", "dial")
    if verb == "leader":
        return _cannot_lead(position, seat, subject)
    return _cannot_fill_slot(position, seat, verb, "" if subject == battle_plans.NONE else subject)


def why_not(position: Position, seat: int, component: str) -> IllegalMove | None:
    if position.state.phase == "over":
        return IllegalMove("The game is over.")
    asked = position.sides[seat].open_question or OpenQuestion("")
    if component in position.board.territories:
        return cannot_enter(position, seat, component) or _why_not_territory(position, seat, asked, component)
    if component in position.catalog.market:
        return _cannot_play_market_card(position, seat, component, _TIMINGS.get(asked.kind))
    if component in position.catalog.battle:
        return _why_not_battle_card(position, seat, asked, component)
    if component in position.catalog.leaders:
        return _why_not_leader(position, seat, asked, component)
    if component.removeprefix(TRAITOR_PREFIX) in position.catalog.leaders:
        return _why_not_traitor(position, seat, asked, component.removeprefix(TRAITOR_PREFIX))
    return IllegalMove("That is not a place to go or a card to play.")


def _why_not_territory(
    position: Position, seat: int, asked: OpenQuestion, territory: str
) -> IllegalMove | None:
    if asked.kind == "turn":
        free = territory == position.board.polar_sink and routes.most_shipped(position, seat, "arrive")
        if free or routes.most_shipped(position, seat, "ship"):
            return None
        journeys = routes.moves(position, seat)
    elif asked.kind == "destination":
        journeys = [asked]
    elif asked.travel:
        chosen = asked.target if asked.kind == "sector" else position.board.cells[asked.target].territory
        reason = f"You have already picked {position.board.territories[chosen].name}; undo to change that."
        return None if chosen == territory else IllegalMove(reason, "movement")
    else:
        return IllegalMove("Forces ship and move only in your own part of phase 5.", "ship-then-move")
    cells = position.board.territories[territory].cells
    if any(cell in routes.destinations(position, seat, journey) for journey in journeys for cell in cells):
        return None
    if asked.travel == "ride":
        return IllegalMove("Your riders are there already.", "worm-riding")
    if journeys:
        nearest = min(
            journeys, key=lambda one: position.board.reach(one.origin, -1, frozenset()).get(cells[0], 99)
        )
        refusal = out_of_reach(position, seat, nearest.origin, territory)
    else:
        refusal = cannot_move(position, seat)
    if asked.kind == "turn":
        return IllegalMove(f"{cannot_ship(position, seat).reason} {refusal.reason}", refusal.rule)
    return refusal


def _why_not_battle_card(position: Position, seat: int, asked: OpenQuestion, card: str) -> IllegalMove | None:
    if card not in position.sides[seat].battle_cards:
        return IllegalMove("You do not hold that Battle card.", "battle-plan")
    if asked.kind != "plan":
        return IllegalMove("Battle cards are played only in a battle plan.", "battle-plan")
    slot = position.catalog.battle[card].slot
    parts = ("weapon", "defence") if slot == "either" else (slot,)
    refusals = [_cannot_fill_slot(position, seat, part, card) for part in parts]
    return refusals[0] if all(refusals) else None


def _why_not_leader(position: Position, seat: int, asked: OpenQuestion, leader: str) -> IllegalMove | None:
    side = position.sides[seat]
    if leader in side.offered and asked.kind == "traitor":
        return None
    if leader not in position.leaders(seat):
        return IllegalMove(f"{position.catalog.leaders[leader].name} is not your leader.", "leader-required")
    if leader in side.dead and asked.kind in ("revive", "free-revival"):
        affordable = position.catalog.strength(leader) <= side.spice and not side.allowance.leader_revived
        if affordable or asked.kind == "free-revival":
            return None
        return IllegalMove(
            "You may revive one leader a turn, for spice equal to its strength.", "reviving-leaders"
        )
    if refusal := _cannot_lead(position, seat, leader):
        return refusal
    return (
        None
        if asked.kind == "plan"
        else IllegalMove("Leaders are played only in a battle plan.", "battle-plan")
    )


def _why_not_traitor(position: Position, seat: int, asked: OpenQuestion, leader: str) -> IllegalMove | None:
    side = position.sides[seat]
    if leader in side.offered and asked.kind == "traitor":
        return None
    if leader not in side.traitors:
        return IllegalMove("You do not hold that Traitor card.", "traitors")
    if asked.kind == "treason" and holds_traitor(position, seat):
        faced = position.battle.plan(position.battle.rival(seat).seat).leader
        if faced == leader:
            return None
    return IllegalMove("A traitor is called only when that leader is revealed against you.", "traitors")


def _cannot_play_market_card(
    position: Position, seat: int, card_id: str, now: Timing | None
) -> IllegalMove | None:
    obstacle = market_cards.obstacle(position, seat, card_id, now)
    if obstacle is None:
        return None
    if obstacle == "not-held":
        return IllegalMove("You do not hold that Market card.", "market-timing")
    card = position.catalog.market[card_id]
    if obstacle == "wrong-timing":
        return IllegalMove(f"{card.name} is played {_WHEN[card.timing]}.", "market-timing")
    if obstacle == "already-played":
        return IllegalMove(f"You have already played {card.name} this turn.", "market-limits")
    return IllegalMove(f"You cannot play {card.name}: {_USELESS_BECAUSE[obstacle]}.", "market-timing")


def cannot_enter(position: Position, seat: int, territory: str) -> IllegalMove | None:
    """What keeps the seat out of this territory, however it travels."""
    land = position.board.territories[territory]
    if all(map(position.in_storm, land.cells)):
        return IllegalMove(f"{land.name} is in the storm: nobody can enter it.", "storm-blocks")
    if territory in position.closed_to(seat):
        return IllegalMove(f"{land.name} already holds two other factions.", "stronghold-limit")
    return None


def out_of_reach(position: Position, seat: int, origin: str, territory: str) -> IllegalMove:
    """Why a group cannot move to a territory that is open in itself."""
    board, limit = position.board, routes.move_range(position, seat)
    land, start = board.territories[territory], board.territory_of(origin).name

    def distance(storm: int, closed: frozenset[str]) -> int:
        reach = board.reach(origin, storm, closed)
        return min(reach.get(cell, len(board.cells)) for cell in land.cells)

    if board.cells[origin].territory == territory:
        return IllegalMove(f"Those forces are in {start} already, with no other cell in reach.", "movement")
    if (clear := distance(-1, frozenset())) > limit:
        return IllegalMove(
            f"{land.name} is {clear} territories from {start}; you move {limit}.", "move-range"
        )
    storm = position.state.storm
    if distance(storm, frozenset()) > limit:
        reason = f"The storm in sector {storm} cuts every route in range from {start} to {land.name}."
        return IllegalMove(reason, "storm-blocks")
    reason = f"Every route in range from {start} to {land.name} runs through a full stronghold."
    return IllegalMove(reason, "stronghold-limit")


def cannot_ship(position: Position, seat: int) -> IllegalMove:
    side = position.sides[seat]
    if not side.allowance.may_ship:
        return IllegalMove("You may ship once a turn, and only before you move.", "ship-then-move")
    if not side.reserve:
        return IllegalMove("You have no forces in reserve to ship.", "shipping")
    return IllegalMove(f"Shipping costs 1 spice a force; you have {side.spice}.", "shipping")


def cannot_move(position: Position, seat: int) -> IllegalMove:
    side = position.sides[seat]
    if not side.allowance.moves:
        return IllegalMove("You have already made your move this turn.", "movement")
    if any(map(position.in_storm, side.forces)):
        return IllegalMove("Forces in the storm cannot move.", "storm-blocks")
    return IllegalMove("You have no forces there that are free to move.", "movement")


def _cannot_lead(position: Position, seat: int, leader: str) -> IllegalMove | None:
    side = position.sides[seat]
    if leader not in position.leaders(seat):
        return IllegalMove("You must field one of your own leaders if you can.", "leader-required")
    name = position.catalog.leaders[leader].name
    if leader in side.dead:
        return IllegalMove(f"{name} is in the Tanks.", "leader-availability")
    if position.state.battle and leader not in position.leaders_for(seat, position.battle.territory):
        place = position.board.territories[side.fought[leader]].name
        return IllegalMove(f"{name} has already fought in {place} this turn.", "leader-availability")
    return None


def _cannot_fill_slot(position: Position, seat: int, part: str, card: str) -> IllegalMove | None:
    """Why this card, or an empty slot, cannot be this part of the seat's plan."""
    if card in battle_plans.choices(position, seat, position.battle.plan(seat), part):
        return None
    if card and card not in position.sides[seat].battle_cards:
        return IllegalMove("You do not hold that Battle card.", "battle-plan")
    if not position.leaders_for(seat, position.battle.territory):
        return IllegalMove("With no leader you can play no Battle cards.", "no-leader")
    if card and position.catalog.battle[card].slot not in (part, "either"):
        return IllegalMove(f"{position.catalog.card_name(card)} does not fit the {part} slot.", "battle-plan")
    if card and card in position.battle.plan(seat).cards:
        return IllegalMove(
            f"{position.catalog.card_name(card)} is already in your other slot.", "battle-plan"
        )
    return IllegalMove(f"The Voice binds you: {battle_plans.voice_text(position.battle.voice)}.", "voice")
