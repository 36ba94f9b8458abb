"""A view in words: the headline, status, holdings and briefing.

Each function is given a game made from a view, so it cannot tell a secret.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.core.errors import EndlessMove
from rules.core.text import counted, tallied
from rules.core.views import Section, Standing, TurnOrder
from rules.imperium.base import combat, market, units
from rules.imperium.base.agents import place_name
from rules.imperium.base.influence import track_name
from rules.imperium.draft import wording as draft
from rules.imperium.game import ImperiumGame
from rules.imperium.layout import reveal_preview
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.pack.schema import TLEILAXU
from rules.imperium.state import NOBODY, Player, State
from rules.imperium.text.card_text import PLACES, effects_text
from rules.imperium.text.facts import turn_order_text
from rules.imperium.text.lines import (
    labelled,
    names_with_copies,
    names_with_costs,
    names_with_text,
    seat_names,
    section,
)
from rules.imperium.view import HIDDEN, ImperiumView

T = TypeVar("T")

_PHASES = {"combat": "Combat", "rewards": "rewards", "endgame": "Endgame", "over": "game over"}
_TASKS = {"combat": "Combat", "rewards": "the Conflict's rewards", "endgame": "the Endgame"}


def _lines(parts: Iterable[Callable[..., Iterable[T]] | None], *arguments: object) -> list[T]:
    """What the modules add to one part of the status."""
    return [line for part in parts if part for line in part(*arguments)]


def _team(g: ImperiumGame, p: Player) -> str:
    return "".join(module.team(p) for module in g.catalog.hooks.status if module.team)


def role(g: ImperiumGame, p: Player) -> str:
    if p.secret_leader:
        return "Leader picked in secret"
    return p.name if p.automated else g.catalog.leaders[p.leader].name if p.leader else "No Leader yet"


def headline(g: ImperiumGame) -> str:
    state = g.state
    if not state.round:
        return "Set-up"
    parts = [f"Round {state.round}", g.catalog.conflicts[state.conflict].name, _PHASES.get(state.phase, "")]
    return " · ".join(filter(None, parts))


def task(state: State, seat: int) -> str:
    p = state.players[seat]
    if state.phase != "turns" or state.turn.seat != seat:
        return _TASKS.get(state.phase, "a choice to make") if p.leader else "choose your Leader"
    if state.turn.stage != "open":
        return "finish your turn"
    return f"{counted(len(p.agents), 'Agent')} to send" if p.agents else "your Reveal turn"


def turn_order(g: ImperiumGame) -> TurnOrder:
    order = g.turn_order()
    note = f"{order[0].name} is the First Player. {draft.method_note(g)}".rstrip()
    return TurnOrder(tuple(p.name if p.automated else p.seat for p in order), note)


def _dealt_role(g: ImperiumGame, p: Player) -> str:
    """A Leader who has been turned over is still counted as the one who was dealt."""
    fronts = {leader.flips_to: leader.name for leader in g.catalog.leaders.values() if leader.flips_to}
    return fronts[p.leader] if p.leader in fronts and not p.automated else role(g, p)


def standings(g: ImperiumGame) -> list[Standing]:
    return [
        Standing(
            None if p.automated else p.seat,
            _dealt_role(g, p),
            p.vp,
            dict(p.points),
            _team(g, p),
        )
        for p in g.state.players
        if p.scores
    ]


def _points_text(p: Player) -> str:
    causes = ", ".join(f"{cause} {n}" for cause, n in p.points.items())
    return f"{p.vp} VP ({causes})" if causes else f"{p.vp} VP"


def _resources_text(p: Player) -> str:
    return f"{p.solari} Solari · {p.spice} spice · {p.water} water"


def tracks_of(p: Player) -> list[str]:
    """The Factions with which this player has a cube. A Commander has only their own board's."""
    return [p.team] if p.commander else list(p.influence)


def _influence_text(g: ImperiumGame, p: Player) -> str:
    return ", ".join(
        f"{track_name(g, p, faction)} {p.influence[faction]}"
        + (" (Alliance)" if faction in p.alliances else "")
        for faction in tracks_of(p)
    )


def _strength_text(g: ImperiumGame, p: Player) -> str:
    items = units.strength_items(g, p)
    parts = ", ".join(f"{cause} {n}" if cause[0].isalpha() else f"{n} from {cause}" for cause, n in items)
    return f"Strength {sum(n for _, n in items)} ({parts})" if items else ""


def _garrison_and_supply(g: ImperiumGame, p: Player) -> str:
    if p.commander:
        return ""
    garrison = units.mix_text(units.units_in(g, p, "garrison"))
    return f"Garrison: {garrison} · supply: {units.mix_text(units.units_in(g, p, 'supply'))}"


def _tokens(g: ImperiumGame, p: Player) -> list[str]:
    state, catalog = g.state, g.catalog
    tokens = [
        "Swordmaster" if p.swordmaster else "",
        "High Council seat" if p.seated else "",
        "Mentat" if state.mentat == p.seat else "",
        "Mentat next round" if state.next_mentat == p.seat else "",
        *_lines((module.tokens for module in g.catalog.hooks.status), g, p),
        *[
            f"{'a covered marker on' if key in state.occupied else 'controls'} {catalog.spaces[key].name}"
            for key, seat in state.control.items()
            if seat == p.seat
        ],
    ]
    return [token for token in tokens if token]


def _player_section(g: ImperiumGame, view: ImperiumView, p: Player) -> list[Section]:
    title = p.name if p.automated else " · ".join(filter(None, [p.name, role(g, p), _team(g, p)]))
    agents = "has revealed" if p.reveal_order else f"{counted(len(p.agents), 'Agent')} to send"
    cards = "" if p.automated else f"Hand {len(p.hand)} · deck {len(p.deck)} · "
    kept = [
        g.catalog.name(source) + (" (flipped)" if source in p.flipped else "")
        for source in p.abilities
        if not source.startswith(("rule.", "leader.", "rival."))
    ]
    return section(
        title,
        f"{_points_text(p)} · {_resources_text(p)}",
        _influence_text(g, p),
        f"{cards}Intrigue {len(p.intrigue)} · {agents}",
        _garrison_and_supply(g, p),
        labelled("Has", _tokens(g, p) + kept),
        *_lines((module.player for module in g.catalog.hooks.status), g, p),
        labelled("In play", names_with_copies(g, "card", p.played + p.revealed)),
        labelled("Set aside", names_with_copies(g, "card", p.set_aside)),
        labelled("Discard pile", names_with_copies(g, "card", p.discard)),
        labelled("Hand and deck, in no order", names_with_copies(g, "card", view.hand_and_deck(p.seat))),
        labelled("Trashed", names_with_copies(g, "card", p.trashed)),
    )


def _conflict_section(g: ImperiumGame) -> list[Section]:
    state = g.state
    if not state.conflict:
        return []
    conflict = g.catalog.conflicts[state.conflict]
    rewards = [
        f"{place}: {effects_text(reward)}" for place, reward in zip(PLACES, conflict.rewards, strict=True)
    ]
    return section(
        f"Conflict: {conflict.name}",
        *rewards,
        *_lines((module.conflict for module in g.catalog.hooks.status), g),
        *[f"{p.name}: {_strength_text(g, p)}" for p in g.turn_order() if p.units],
    )


def status(g: ImperiumGame, view: ImperiumView) -> list[Section]:
    state, catalog = g.state, g.catalog
    agents = [
        f"{place_name(g, key)} ({seat_names(g, (a.seat for a in here))})"
        for key, here in state.agents.items()
    ]
    return [
        *draft.pool_section(g),
        *_conflict_section(g),
        *[part for p in state.players for part in _player_section(g, view, p)],
        *section(
            "Board",
            turn_order_text(g),
            labelled("Agents", agents),
            labelled(
                "Bonus spice",
                (f"{catalog.spaces[key].name} {n}" for key, n in state.bonus_spice.items() if n),
            ),
            *_lines((module.board for module in g.catalog.hooks.status), g),
        ),
        *section(
            "On offer",
            labelled("Imperium Row", names_with_costs(g, state.row)),
            labelled("Reserve", (f"{catalog.cards[card].name} ×{n}" for card, n in state.reserve.items())),
            *_lines((module.cards_on_offer for module in g.catalog.hooks.status), g),
            *_lines((module.on_offer for module in g.catalog.hooks.status), g),
            labelled("Intrigue cards played", names_with_copies(g, "intrigue", state.intrigue_discard)),
        ),
    ]


def holdings(g: ImperiumGame, view: ImperiumView) -> list[Section]:
    if view.seat is None:
        return []
    p = view.state.players[view.seat]
    top = [card for card in reversed(p.deck) if card != HIDDEN]
    next_intrigue = [card for card in reversed(view.state.intrigue_deck) if card != HIDDEN]
    deck = names_with_copies(g, "card", [*view.unseen_cards[p.seat], *top])
    return [
        *draft.holdings(g, p),
        *section("Hand", *(names_with_text(g, "card", p.hand) or ["No cards"])),
        *section("Intrigue", *names_with_text(g, "intrigue", p.intrigue)),
        *section("Leader", *names_with_text(g, "leader", filter(None, [p.leader]))),
        *section(
            "Secrets",
            labelled("Top of your deck", (g.catalog.cards[card].name for card in top)),
            labelled("Top of the Intrigue deck", (g.catalog.intrigue[card].name for card in next_intrigue)),
            *_lines((module.secrets for module in g.catalog.hooks.status), g, p),
        ),
        *_lines((module.holdings for module in g.catalog.hooks.status), g, p),
        *section("In play", ", ".join(names_with_copies(g, "card", p.played + p.revealed))),
        *section(f"Discard pile ({len(p.discard)})", ", ".join(names_with_copies(g, "card", p.discard))),
        *section(f"Deck, in no order ({len(p.deck)})", ", ".join(deck)),
    ]


def briefing(g: ImperiumGame, seat: int) -> list[str]:
    state, p = g.state, g.state.players[seat]
    if not state.round and draft.is_drafting(g):
        return draft.briefing(g, p)
    host = g.host(p)
    lines = [
        _points_text(p),
        f"{_resources_text(p)} · {counted(len(p.intrigue), 'Intrigue card')}",
        _influence_text(g, p),
    ]
    if host is not p:
        lines.append(f"Activated: {host.name}")
    lines.append(
        " · ".join(filter(None, [_garrison_and_supply(g, host).partition(" · ")[0], _strength_text(g, host)]))
    )
    if state.phase == "combat":
        rewards = {player.seat: PLACES[place] for player, place in combat.reward_places(g)}
        lines += [
            f"{side.name}: strength {units.strength(g, side)}, {len(side.intrigue)} Intrigue, "
            f"{rewards.get(side.seat, 'no')} reward"
            for side in g.turn_order()
            if side.units
        ]
    elif state.phase == "turns" and not p.reveal_order and not market.is_revealing(g, p):
        try:
            persuasion, swords, more = reveal_preview(g, seat)
        except EndlessMove:
            # The panel must still open, so that the player can make another move.
            return list(filter(None, lines))
        if state.turn.seat in (seat, NOBODY) or p.hand:
            gives = f"{persuasion} persuasion, {counted(swords, 'sword')}"
            if more:
                gives += ", before choices"
            lines.append(f"{counted(len(p.agents), 'Agent')} to send · revealing now gives {gives}")
    return list(filter(None, lines))


def final_holdings(view: ImperiumView, seat: int) -> str:
    p, known = view.state.players[seat], catalog_for(view.setup).cards
    zones = (view.unseen_cards[seat], p.deck, p.hand, p.played, p.revealed, p.discard)
    cards = [known[key] for zone in zones for key in zone if key != HIDDEN]
    bought = sorted(
        (card for card in cards if card.pile in ("imperium", "reserve", TLEILAXU)),
        key=lambda card: (-(card.cost or 0), card.name),
    )
    parts = tallied(card.name for card in bought)
    if starting := len(cards) - len(bought):
        parts.append(f"{starting} starting")
    return f"Deck of {len(cards)}: {' · '.join(parts)}"
