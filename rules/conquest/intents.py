"""The kinds of action that `/why` knows, and the reason against each."""

from collections.abc import Callable

from rules.conquest import refusals, routes
from rules.conquest.pack.schema import Advantage
from rules.conquest.phases.battle_reveal import holds_traitor
from rules.conquest.position import Position
from rules.conquest.state import MARKET_HAND, MARKET_PRICE, REVIVAL_PRICE, OpenQuestion
from rules.conquest.text.card_text import TRAITOR_PREFIX
from rules.conquest.text.status import PHASES
from rules.core.errors import IllegalMove
from rules.core.intents import Intent, NamedAction
from rules.core.text import listed, seat_tag

_PLACE = ("territory",)
ACTIONS = (
    NamedAction(
        "ship",
        "Ship forces",
        "ship, shipment, land, drop, deploy, arrive, bring, reserve, ship planet, send troops, place troops",
        _PLACE,
    ),
    NamedAction("move", "Move forces", "move, movement, walk, march, move group", _PLACE),
    NamedAction(
        "buy", "Buy a Market card", "buy, purchase, shop, buy market, get market", ("market", "battle")
    ),
    NamedAction(
        "revive",
        "Revive",
        "revival, resurrect, bring back, tanks, revive dead, revive troops, get troops back",
        ("leader",),
    ),
    NamedAction("revive-leader", "Revive a leader", "revive leader, get leader back, revive dead leader"),
    NamedAction("market", "Play a Market card", "play market, use market, market"),
    NamedAction("card", "Play a card", "use card"),
    NamedAction(
        "battle", "Fight a battle", "battle, fight, attack, combat, start battle, attack troops", _PLACE
    ),
    NamedAction("plan", "Change my battle plan", "plan, commit, edit plan"),
    NamedAction(
        "traitor",
        "Call a traitor",
        "traitor, treason, reveal traitor, show traitor, use traitor, traitor card",
        ("leader", "traitor"),
    ),
    NamedAction("ride", "Ride a sandworm", "ride, ride worm", _PLACE),
    NamedAction(
        "collect", "Collect spice", "collect, harvest, gather, mine, pick up spice, take spice", _PLACE
    ),
    NamedAction("voice", "Use the Voice", "voice"),
    NamedAction("prescience", "Use prescience", "prescience"),
    NamedAction("swap", "Swap a traitor", "swap traitor, exchange traitor, change traitor"),
    NamedAction("discard", "Discard a card", "discard, throw away, get rid", ("battle", "market")),
    NamedAction("give", "Give or trade", "give, trade, bribe, lend, give spice, give ally, trade cards"),
    NamedAction("end", "End my turn", "end, pass, finish, done, skip"),
)
_POWERS: dict[str, tuple[Advantage, str]] = {
    "voice": ("voice", "the Voice"),
    "prescience": ("prescience", "prescience"),
    "swap": ("traitor-swap", "the traitor swap"),
}
"""By action, which is also the kind of its question: the advantage, which is also its rule, and its name."""
_DECLINABLE = ("turn", "buy", "revive", "treason", "surprise", "swap", "voice", "prescience")


def why_cannot(position: Position, seat: int, intent: Intent) -> IllegalMove | None:
    if position.state.phase == "over":
        return IllegalMove("The game is over.")
    if position.state.phase == "setup":
        return IllegalMove("Play begins once everyone has a faction and traitors.", "set-up")
    asked = position.sides[seat].open_question or OpenQuestion("")
    return _REASONS.get(intent.action, _power)(position, seat, asked, intent)


def _named(intent: Intent) -> str:
    return intent.components[-1] if intent.components else ""


def _must_answer(position: Position, seat: int) -> bool:
    """A committed plan stays open to changes, but nobody waits for it."""
    asked = position.sides[seat].open_question
    return asked is not None and not (asked.kind == "plan" and position.battle.fighter(seat).committed)


def _not_now(position: Position, seat: int, when: str, rule: str, obstacle: str = "") -> IllegalMove:
    """When it is done, where the game stands instead, and anything else that would stop it."""
    others = [seat_tag(other) for other in position.rivals(seat) if _must_answer(position, other)]
    now = f"This is the {PHASES[position.state.phase]} phase"
    if _must_answer(position, seat):
        now += ", and you have another question to answer"
    elif others:
        now += f", and the game is waiting for {listed(others)}"
    return IllegalMove(" ".join(filter(None, [obstacle, when, f"{now}."])), rule)


def _journey_under_way(asked: OpenQuestion, rule: str) -> IllegalMove:
    begun = {"move": "a move", "ride": "a ride"}.get(asked.travel, "a shipment")
    return IllegalMove(f"You have begun {begun}. Finish it, or undo it.", rule)


def _ship(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    territory = _named(intent)
    if territory and (closed := refusals.cannot_enter(position, seat, territory)):
        return closed
    if asked.travel in ("ship", "arrive"):
        return refusals.why_not(position, seat, territory) if territory else None
    if asked.travel == "move":
        return _journey_under_way(asked, "ship-then-move")
    if asked.kind != "turn":
        return _not_now(
            position, seat, "You ship in your own turn of Shipping and Movement.", "ship-then-move"
        )
    is_free = territory in ("", position.board.polar_sink) and routes.most_shipped(position, seat, "arrive")
    return (
        None
        if is_free or routes.most_shipped(position, seat, "ship")
        else refusals.cannot_ship(position, seat)
    )


def _move(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    board, side, target = position.board, position.sides[seat], _named(intent)
    origin = intent.origin or (intent.components[0] if len(intent.components) > 1 else "")
    starts = board.territories[origin].cells if origin else tuple(board.cells)
    if not (held := [cell for cell in starts if cell in side.forces]):
        where = f"in {board.territories[origin].name}" if origin else "on the map"
        return IllegalMove(f"You have no forces {where}.", "movement")
    if target and (closed := refusals.cannot_enter(position, seat, target)):
        return closed
    if all(map(position.in_storm, held)):
        return IllegalMove("Those forces are in the storm, so they cannot move.", "storm-blocks")
    if asked.travel == "move" and asked.origin in starts:
        return refusals.why_not(position, seat, target) if target else None
    if asked.travel in ("ship", "arrive", "move"):
        return _journey_under_way(asked, "ship-then-move")
    if asked.kind != "turn":
        return _not_now(
            position, seat, "You move in your own turn of Shipping and Movement.", "ship-then-move"
        )
    if not side.allowance.moves:
        return refusals.cannot_move(position, seat)
    journeys = [move for move in routes.moves(position, seat) if move.origin in starts]
    if not journeys:
        return IllegalMove("Those forces have already moved this turn, or have nowhere to go.", "movement")
    cells = board.territories[target].cells if target else tuple(board.cells)
    if any(not routes.destinations(position, seat, move).keys().isdisjoint(cells) for move in journeys):
        return None
    nearest = min(journeys, key=lambda move: min(board.reach(move.origin, -1, frozenset())[c] for c in cells))
    return refusals.out_of_reach(position, seat, nearest.origin, target)


def _buy(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    side = position.sides[seat]
    if _named(intent) in position.catalog.battle:
        return IllegalMove("Battle cards are drawn, never bought.", "battle-cards")
    if intent.components:
        return IllegalMove("Market cards are bought unseen, so you cannot choose one.", "buying")
    if asked.kind == "buy":
        return None
    obstacle, rule = "", "buying"
    if len(side.market_cards) >= MARKET_HAND:
        obstacle, rule = f"You hold {MARKET_HAND} Market cards, which is the limit.", "market-hand"
    elif side.spice < MARKET_PRICE:
        obstacle = f"A Market card costs {MARKET_PRICE} spice; you have {side.spice}."
    return _not_now(position, seat, "You buy in your own part of Gain Cards.", rule, obstacle)


def _revive(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    side, leader = position.sides[seat], _named(intent)
    if leader and leader not in side.dead:
        return refusals.against_revival(position, seat, "leader", leader)
    forces = 0 if leader or intent.action == "revive-leader" else side.tanks
    if intent.action == "revive-leader" and not side.dead:
        return IllegalMove("None of your leaders is in the Tanks.", "reviving-leaders")
    if not (side.tanks or side.dead):
        return IllegalMove("You have nothing in the Tanks.", "revival")
    if asked.kind == "free-revival":
        return None
    leaders = [leader] if leader else sorted(side.dead, key=position.catalog.strength)
    against = [
        None
        if position.catalog.strength(each) <= side.spice and not side.allowance.leader_revived
        else refusals.against_revival(position, seat, "leader", each)
        for each in leaders[:1]
    ]
    if forces:
        against.insert(
            0, None if side.spice >= REVIVAL_PRICE else refusals.against_revival(position, seat, "forces", "")
        )
    obstacle = " ".join(each.reason for each in against if each) if all(against) else ""
    rule = "revival" if forces else "reviving-leaders"
    if asked.kind == "revive":
        return IllegalMove(obstacle, rule) if obstacle else None
    is_near = position.state.phase in ("cards", "revival")
    return _not_now(
        position, seat, "You revive in your own part of Revival.", rule, obstacle if is_near else ""
    )


def _play(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    side, only_market = position.sides[seat], intent.action == "market"
    held = sorted({*side.market_cards, *(() if only_market else side.battle_cards)})
    against = [refusals.why_not(position, seat, card) for card in held]
    found = [each for each in against if each]
    if not held:
        return IllegalMove(f"You hold no {'Market ' if only_market else ''}card.", "market-timing")
    if len(found) < len(against):
        return None
    return IllegalMove(" ".join(dict.fromkeys(each.reason for each in found)), found[0].rule)


def _battle(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    board, battle, territory = position.board, position.state.battle, _named(intent)
    if territory == board.polar_sink:
        return IllegalMove("There are no battles in the Polar Sink.", "polar-sink")
    places = {board.cells[cells[0]].territory for cells, _ in position.battles(seat)}
    if battle and battle.has(seat) and not battle.fates and territory in ("", battle.territory):
        return (
            None
            if asked.kind
            else IllegalMove("Your battle is under way, and waits for your opponent.", "battle-steps")
        )
    if not places or (territory and territory not in places):
        where = board.territories[territory].name if territory else "any territory"
        return IllegalMove(
            f"Your forces face no enemy in {where}. Ship or move to one, and the battle follows by itself.",
            "battles",
        )
    if asked.kind == "battle":
        return None
    when = "Battles begin by themselves once everyone has moved, and are fought one at a time."
    return _not_now(position, seat, when, "battle-order" if position.state.phase == "battle" else "battles")


def _plan(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    battle = position.state.battle
    if asked.kind == "plan":
        return None
    if battle is None or not battle.has(seat):
        return IllegalMove("You are in no battle now.", "battle-plan")
    if battle.revealed:
        return IllegalMove("The plans are revealed, so they are fixed.", "changing-a-plan")
    if battle.fighter(seat).committed:
        return IllegalMove("Your plan is fixed, since prescience reads it.", "changing-a-plan")
    return IllegalMove("Your plan must wait for any traitor swap, Voice and prescience.", "battle-steps")


def _traitor(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    leader, held = _named(intent).removeprefix(TRAITOR_PREFIX), position.sides[seat].traitors
    if leader and leader not in held:
        return IllegalMove("You do not hold that Traitor card.", "traitors")
    if asked.kind == "plan":
        reason = "The opposing leader is not revealed yet. Your plan says whether to call a traitor then."
        return IllegalMove(reason, "calling-by-post")
    if asked.kind == "treason" and not holds_traitor(position, seat):
        return IllegalMove("You do not hold the opposing leader's Traitor card.", "traitors")
    if asked.kind == "treason":
        return refusals.why_not(position, seat, TRAITOR_PREFIX + leader) if leader else None
    return IllegalMove("A traitor is called only when that leader is revealed against you.", "traitors")


def _ride(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    if not position.has(seat, "worm-riding"):
        return IllegalMove("Only the Fremen ride sandworms.", "worm-riding")
    if asked.travel != "ride":
        return IllegalMove(
            "You ride only when a sandworm has just attacked your forces' territory.", "worm-riding"
        )
    return refusals.why_not(position, seat, _named(intent)) if intent.components else None


def _collect(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove:
    board, territory = position.board, _named(intent) or intent.origin
    cells = board.territories[territory].cells if territory else tuple(board.cells)
    spice = [cell for cell in cells if cell in position.state.spice]
    mine = [board.cell_name(cell) for cell in spice if cell in position.sides[seat].forces]
    if mine:
        now = f"Your forces in {listed(mine)} will collect, if they survive."
    elif not territory:
        now = "None of yours is in a sector with spice."
    elif spice:
        now = f"None of yours is on the spice in {listed(map(board.cell_name, spice))}."
    else:
        now = f"{board.territories[territory].name} has no spice."
    return IllegalMove(f"Forces collect spice by themselves, after the battles. {now}", "spice-collection")


def _power(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    advantage, name = _POWERS[intent.action]
    if not position.has(seat, advantage):
        return IllegalMove(f"Your faction does not have {name}.", advantage)
    reason = f"You are offered {name} once in each of your battles, before you plan."
    return None if asked.kind == intent.action else IllegalMove(reason, advantage)


def _discard(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    card = _named(intent)
    free = position.sides[seat].battle_cards if asked.kind == "redraw" else ()
    allowed = position.battle.spoils if asked.kind == "spoils" else free
    if allowed and card in ("", *allowed):
        return None
    return IllegalMove("You cannot discard cards at will, even to make room.", "discarding")


def _give(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove:
    return IllegalMove(refusals.NO_DEALS, "deals")


def _end(position: Position, seat: int, asked: OpenQuestion, intent: Intent) -> IllegalMove | None:
    if not asked.kind:
        return IllegalMove("The game is not waiting for you, so there is nothing to pass.", "phases")
    if asked.kind in _DECLINABLE or (asked.kind, asked.travel) == ("destination", "ride"):
        return None
    if asked.travel:
        return _journey_under_way(asked, "movement")
    if asked.kind in ("battle", "plan"):
        return IllegalMove("A battle cannot be declined.", "battles")
    return IllegalMove("The open question needs an answer first.", "phases")


_REASONS: dict[str, Callable[[Position, int, OpenQuestion, Intent], IllegalMove | None]] = {
    "ship": _ship,
    "move": _move,
    "buy": _buy,
    "revive": _revive,
    "revive-leader": _revive,
    "market": _play,
    "card": _play,
    "battle": _battle,
    "plan": _plan,
    "traitor": _traitor,
    "ride": _ride,
    "collect": _collect,
    "discard": _discard,
    "give": _give,
    "end": _end,
}
