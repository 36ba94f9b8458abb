"""The kinds of action that `/why` knows, and the reason against each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.intents import Intent, NamedAction
from rules.core.setup import Setup
from rules.core.text import listed
from rules.imperium import expansion_refusals, refusals
from rules.imperium.base import access, market, pool, units
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.play import Play
from rules.imperium.sets import sandworms, tech
from rules.imperium.state import Player
from rules.imperium.vocabulary import GAINS

_CARDS = ("starter", "imperium", "reserve", "commander", "tleilaxu")
_ACTIONS = (
    NamedAction(
        "agent",
        "Send an Agent",
        "agent, worker, meeple, send, place, play, go, move, visit, play card, place agent, place worker, "
        "use agent, use card",
        ("space", *_CARDS),
    ),
    NamedAction("reveal", "Reveal", "reveal hand, show hand, reveal card"),
    NamedAction(
        "buy", "Buy a card", "buy, acquire, purchase, shop, spend persuasion, use persuasion, buy row", _CARDS
    ),
    NamedAction(
        "intrigue", "Play an Intrigue card", "intrigue, play intrigue, use intrigue", ("intrigue", "twisted")
    ),
    NamedAction("plot", "Play a Plot", "plot, play plot, use plot, plot intrigue, plot card"),
    NamedAction("combat", "Play a Combat card", "combat card, use combat card, combat intrigue"),
    NamedAction(
        "deploy",
        "Deploy troops",
        "deploy, fight, attack, join conflict, join combat, join battle, commit troops, send troops, "
        "move troops, put troops, place troops, add troops, use troops, deploy garrison, deploy recruits",
        ("space",),
    ),
    NamedAction("end", "End my turn", "end, pass, finish, done, skip"),
    NamedAction(
        "retreat", "Retreat troops", "retreat, withdraw, pull back, take troops back, retreat conflict"
    ),
    NamedAction("trash", "Trash a card", "trash, thin deck, remove card, get rid, trash hand", _CARDS),
)
_WITH_SPIES = (
    NamedAction(
        "spy", "Place a spy", "spy, spies, place spy, send spy, get spy, place spies, observation post"
    ),
    NamedAction(
        "sandworm",
        "Summon a sandworm",
        "sandworm, worm, summon, call worm, get worm, ride worm, deploy worm, deploy sandworm, send worm",
        ("space",),
    ),
    NamedAction(
        "wall", "Destroy the Shield Wall", "destroy wall, blow wall, break wall, remove wall, detonate"
    ),
)
_TILES = NamedAction("tech", "Buy a Tech tile", "tech, tile, buy, acquire, buy tech, get tech", ("tech",))
_FREIGHTER = NamedAction(
    "freighter", "Move my Freighter", "freighter, ship, advance freighter, recall freighter"
)


class _ByEffect(NamedTuple):
    """An action that only an effect allows."""

    question: str
    words: tuple[str, ...]
    """Those that allow it, besides the gains that ask that question."""
    reason: str
    rule: str


_BY_EFFECT = {
    "retreat": _ByEffect(
        "withdraw",
        ("pay:retreat", "pay:retreat_units", "pay:retreat_some"),
        "Troops retreat only when an effect says so, and you have none to resolve now.",
        "retreating",
    ),
    "trash": _ByEffect(
        "trash",
        ("pay:trash", "pay:trash_from_hand", "pay:trash_in_play"),
        "A card is trashed only when an effect says so, and you have none to resolve now.",
        "trashing",
    ),
    "spy": _ByEffect(
        "spy",
        (),
        "A spy is placed only by an effect with the spy icon, and you have none to resolve now.",
        "placing-spies",
    ),
    "wall": _ByEffect(
        "shield_wall",
        (),
        "The Shield Wall falls only to an effect that says so, and you have none to resolve now.",
        "destroying-the-wall",
    ),
}
_QUESTIONS = {action: each.question for action, each in _BY_EFFECT.items()} | {
    "deploy": "deploy",
    "sandworm": "sandworms",
    "freighter": "freighter",
}
"""By action, the question that an effect asks for it."""


def named_actions(setup: Setup) -> list[NamedAction]:
    catalog = catalog_for(setup)
    return [
        *_ACTIONS,
        *(_WITH_SPIES if catalog.posts else ()),
        *([_TILES] if catalog.tech else ()),
        *([_FREIGHTER] if "ix" in catalog.modules else ()),
    ]


def why_cannot(g: Play, seat: int, intent: Intent) -> IllegalMove | None:
    if not g.decisions():
        return IllegalMove("The game is over.")
    p, ids = g.state.players[seat], (*intent.components, *filter(None, [intent.origin]))
    for full_id in ids:
        if full_id not in g.catalog.pieces:
            return refusals.why_not(g, seat, full_id)
    if intent.action == "agent" and intent.origin.startswith("space."):
        return IllegalMove(
            "Unless an effect moves it, an Agent stays on its space until it is recalled.", "recall"
        )
    named = dict(full_id.split(".", 1) for full_id in ids)
    reason = _REASONS.get(intent.action) or partial(_by_effect, intent.action)
    refusal = reason(g, p, named)
    if refusal and "space" not in named and (plots := _plots_for(g, p, intent.action)):
        return IllegalMove(f"{refusal.reason} You could play {listed(plots, 'or')} for it.", refusal.rule)
    return refusal


def _plots_for(g: Play, p: Player, action: str) -> list[str]:
    """The Plots on offer that have this action among their effects."""
    if not (question := _QUESTIONS.get(action)) or not _is_asked(g, p, "turn"):
        return []
    leading = _words_for(question, _BY_EFFECT[action].words if action in _BY_EFFECT else (question,))
    plots = {key: g.catalog.intrigue[key] for key in sorted(set(p.intrigue))}
    return [
        card.name
        for key, card in plots.items()
        if any(not leading.isdisjoint(line.words) for line in card.plot)
        and refusals.why_not(g, p.seat, f"intrigue.{key}") is None
    ]


def _offers(decision: Decision | None, *verbs: str) -> bool:
    return decision is not None and any(option.partition(":")[0] in verbs for option in decision.ids)


def _is_asked(g: Play, p: Player, *kinds: str) -> bool:
    decision = g.decision(p.seat)
    return decision is not None and decision.kind in kinds


def _not_in_turn(g: Play, p: Player, rule: str) -> IllegalMove | None:
    if g.state.phase == "turns":
        return None if g.state.turn.seat == p.seat else IllegalMove("It is not your turn.", rule)
    if g.state.phase in ("combat", "rewards"):
        return IllegalMove("This round's turns are over, and Combat has begun.", "round")
    if g.state.phase == "endgame":
        return IllegalMove("The last round is over.", "game-end")
    return IllegalMove("The round's turns have not begun.", "round")


def _agent(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    space, card, decision = named.get("space"), named.get("card"), g.decision(p.seat)
    if card and card in p.hand and space:
        ways = access.ways_to_play(g, p, card).values()
        against = [refusals.why_not_space_with_card(g, p, space, way) for way in ways]
        if against and all(against):
            return against[0]
    if card and not (decision and f"agent:{card}" in decision.ids):
        chosen = _is_asked(g, p, "space") and card in g.state.turn.cards
        if not chosen:
            return refusals.why_not_card(g, p, card)
    if space:
        return refusals.why_not(g, p.seat, f"space.{space}") or (
            None if _offers(decision, "agent", "space") else refusals.answer_first(g, p)
        )
    if _offers(decision, "agent") or _is_asked(g, p, "space"):
        return None
    return _not_in_turn(g, p, "agent-turn") or refusals.why_none_on_offer(g, p, "agent")


def _reveal(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    if _offers(g.decision(p.seat), "reveal"):
        return None
    waits = None if p.reveal_order else _not_in_turn(g, p, "reveal-turn")
    return waits or refusals.why_not_reveal(g, p)


def _buy(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    decision, card = g.decision(p.seat), named.get("card")
    verbs = market.markets(g)
    picks = [option.partition(":") for option in (decision.ids if decision else ())]
    if any(verb in verbs and card in (None, market.card_of(choice)) for verb, _, choice in picks):
        return None
    if card:
        return refusals.why_not_purchase(g, p, card)
    if p.reveal_order and not market.is_revealing(g, p):
        return IllegalMove("Your Reveal turn is over, and unspent persuasion is lost.", "buying-cards")
    return refusals.why_none_on_offer(g, p, "buy")


def _intrigue(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    if card := named.get("intrigue"):
        return refusals.why_not(g, p.seat, f"intrigue.{card}")
    if _offers(g.decision(p.seat), "intrigue"):
        return None
    held = [refusals.why_not(g, p.seat, f"intrigue.{card}") for card in sorted(set(p.intrigue))]
    reasons = dict.fromkeys(refusal.reason for refusal in held if refusal)
    return IllegalMove(" ".join(reasons) or "You hold no Intrigue card.", "intrigue-timing")


def _timed_intrigue(timing: str, g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    """For a Plot or a Combat card. That one of the other kind can be played is no answer."""
    title = f"{timing.title()} Intrigue card"
    cards = {key: g.catalog.intrigue[key] for key in sorted(set(p.intrigue))}
    held = [key for key, card in cards.items() if timing in refusals.timings_of(card)]
    if not held:
        return IllegalMove(f"You hold no {title}.", "intrigue-timing")
    if (g.state.phase == "combat") != (timing == "combat"):
        return IllegalMove(f"A {title} is played {refusals.TIMING_PHRASES[timing]}.", "intrigue-timing")
    against = [refusals.why_not(g, p.seat, f"intrigue.{key}") for key in held]
    reasons = dict.fromkeys(refusal.reason for refusal in against if refusal)
    return IllegalMove(" ".join(reasons), "intrigue-timing") if all(against) else None


def _deploy(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    turn, space, host = g.state.turn, named.get("space"), g.host(p)
    is_there = turn.seat == p.seat and turn.space == space
    if space and not is_there:
        return _no_combat_space(g, space) or _agent(g, p, named)
    if _offers(g.decision(p.seat), "deploy", "deploy-end", "ask-ally") or _is_open(g, p, "deploy", ()):
        return None
    if not g.is_active_host(p) and (waits := _not_in_turn(g, p, "deploying-troops")):
        return waits
    if turn.seat != p.seat:
        reason = "This is your Commander's turn. You are asked if there is anything for you to deploy."
    elif units.deployment_banned(g):
        reason = "An effect forbids you to deploy units this turn."
    elif units.deployable(g, host) or not _is_asked(g, p, "turn"):
        return refusals.answer_first(g, p)
    elif "combat" in turn.flags and not host.garrisoned:
        reason = f"{'Your' if host is p else f'{host.name}’s'} garrison is empty."
    elif "combat" in turn.flags:
        reason = (
            f"You have deployed all that this turn allows: its recruits, and {units.FROM_GARRISON} more "
            "from the garrison."
        )
    elif turn.stage == "reveal":
        reason = "A Reveal turn deploys nothing, unless an effect says so."
    elif turn.space and (refusal := _no_combat_space(g, turn.space)):
        return refusal
    else:
        reason = "First send an Agent to a Combat space."
    return IllegalMove(reason, "deploying-troops")


def _no_combat_space(g: Play, key: str) -> IllegalMove | None:
    space = g.catalog.spaces[key]
    reason = f"{space.name} is not a Combat space, so even new recruits stay in the garrison."
    return None if space.combat else IllegalMove(reason, "deploying-troops")


def _end(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    if decision := g.decision(p.seat):
        return refusals.why_not_end(g, p, decision)
    return IllegalMove("The game is not waiting for you, so there is nothing to pass.", "turn-order")


def _words_for(question: str, others: tuple[str, ...]) -> set[str]:
    return {*others, *(name for name, word in GAINS.items() if word.question == question)}


def _is_open(g: Play, p: Player, question: str, words: tuple[str, ...]) -> bool:
    """Whether that is being asked, or an effect on offer leads to it."""
    if _is_asked(g, p, question):
        return True
    leading = _words_for(question, words)
    ways = pool.resolutions(g, p) if _is_asked(g, p, "turn") else []
    return any(not leading.isdisjoint(way.branch.words) for way in ways)


def _by_effect(action: str, g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    question, words, reason, rule = _BY_EFFECT[action]
    if action == "wall" and not g.state.shield_wall:
        return IllegalMove("The Shield Wall is down already.", rule)
    if action == "retreat" and not units.able_to_retreat(g, g.host(p)):
        return IllegalMove("You have nothing in the Conflict that can retreat.", rule)
    if not _is_open(g, p, question, words):
        return IllegalMove(reason, rule)
    card, decision = named.get("card"), g.decision(p.seat)
    if card and card not in (*p.hand, *p.played, *p.discard):
        return IllegalMove(f"{g.catalog.cards[card].name} is not in your hand, in play or discarded.", rule)
    if (
        card
        and decision
        and decision.kind == question
        and not any(card in each.split(":") for each in decision.ids)
    ):
        return IllegalMove(f"This effect cannot trash {g.catalog.cards[card].name}.", rule)
    return None


def _sandworm(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    if sandworms.never_summons(g, p):
        return IllegalMove("Your Leader takes something else in place of each sandworm.", "sandworms")
    conflict = g.catalog.conflicts.get(g.state.conflict)
    if conflict and conflict.location and g.state.shield_wall:
        place = g.catalog.spaces[conflict.location].name
        return IllegalMove(f"This Conflict is for {place}, which the Shield Wall protects.", "shield-wall")
    if units.deployment_banned(g) and g.state.turn.seat == p.seat:
        return IllegalMove("An effect forbids you to deploy units this turn.", "sandworms")
    if _is_open(g, p, "sandworms", ("sandworms",)):
        return None
    places = [
        key for key, space in g.catalog.spaces.items() if any("sandworms" in e.words for e in space.effects)
    ]
    if (space := named.get("space")) and space not in places:
        return IllegalMove(f"{g.catalog.spaces[space].name} summons no sandworm.", "sandworms")
    if not g.host(p).hooks:
        return IllegalMove(
            "You have no Maker Hooks, which the desert's spaces need to summon one.", "maker-hooks"
        )
    against = [_agent(g, p, {"space": key}) for key in ([space] if space else places)]
    if not all(against):
        return None
    reasons = dict.fromkeys(refusal.reason for refusal in against if refusal)
    return IllegalMove(" ".join(["It takes a visit to a space that summons one.", *reasons]), "sandworms")


def _tile(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    key = named.get("tech")
    if key and f"tech.{key}" in p.abilities:
        return IllegalMove(f"You own {g.catalog.tech[key].name} already.", "tech")
    tiles = (
        [key]
        if key
        else sorted(filter(None, [*tech.face_up_tiles(g), p.project]), key=lambda k: g.catalog.tech[k].cost)
    )
    against = [expansion_refusals.why_not_tile(g, p, tile, g.decision(p.seat)) for tile in tiles]
    if not against:
        return IllegalMove("No Tech tile is left for sale.", "tech-stacks")
    return against[0] if all(against) else None


def _freighter(g: Play, p: Player, named: dict[str, str]) -> IllegalMove | None:
    if _is_open(g, p, "freighter", ("freighter",)):
        return None
    reason = "Your Freighter moves only by a Freighter icon, as at Smuggling. You have none to resolve now."
    return IllegalMove(reason, "shipping-track")


_REASONS: dict[str, Callable[[Play, Player, dict[str, str]], IllegalMove | None]] = {
    "agent": _agent,
    "reveal": _reveal,
    "buy": _buy,
    "intrigue": _intrigue,
    "plot": partial(_timed_intrigue, "plot"),
    "combat": partial(_timed_intrigue, "combat"),
    "deploy": _deploy,
    "end": _end,
    "sandworm": _sandworm,
    "tech": _tile,
    "freighter": _freighter,
}
"""By action. Each is given the keys of the components named, by their kind."""
