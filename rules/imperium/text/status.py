"""A view in words: the headline, status, holdings and briefing.

Each function is given a game made from a view, so it cannot tell a secret.
"""

from collections import Counter
from collections.abc import Iterable

from rules.core.errors import EndlessMove
from rules.core.text import counted, listed, tallied, with_copies
from rules.core.views import Section, Standing, TurnOrder
from rules.imperium.base import combat, market, spies, units
from rules.imperium.base.agents import place_name
from rules.imperium.base.influence import track_name
from rules.imperium.game import ImperiumGame
from rules.imperium.layout import reveal_preview
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.pack.schema import BATTLE_ICON_NAMES
from rules.imperium.sets.battle_icons import icon_of
from rules.imperium.state import NOBODY, Player, State
from rules.imperium.text.card_text import PLACES, effects_text, piece_text
from rules.imperium.text.facts import turn_order_text
from rules.imperium.view import HIDDEN, ImperiumView

TEAM_NAMES = {"fremen": "Muad'Dib's team", "emperor": "Shaddam's team"}
_PHASES = {"combat": "Combat", "rewards": "rewards", "endgame": "Endgame", "over": "game over"}
_TASKS = {"combat": "Combat", "rewards": "the Conflict's rewards", "endgame": "the Endgame"}


def _section(title: str, *lines: str) -> list[Section]:
    kept = tuple(filter(None, lines))
    return [Section(title, kept)] if kept else []


def _labelled(label: str, things: Iterable[str]) -> str:
    text = ", ".join(things)
    return f"{label}: {text}" if text else ""


def _names_with_copies(g: ImperiumGame, kind: str, keys: Iterable[str]) -> list[str]:
    return tallied(sorted(g.catalog.name(f"{kind}.{key}") for key in keys))


def _names_with_text(g: ImperiumGame, kind: str, keys: Iterable[str]) -> list[str]:
    return [
        f"{with_copies(g.catalog.name(f'{kind}.{key}'), n)}. {piece_text(g.catalog, f'{kind}.{key}')}"
        for key, n in Counter(keys).items()
    ]


def role(g: ImperiumGame, p: Player) -> str:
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
    note = f"{order[0].name} is the First Player."
    if g.setup.players > 1 and any(not p.leader and not p.automated for p in order):
        note += " Leaders are chosen in reverse turn order."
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
            TEAM_NAMES.get(p.team, ""),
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
        "Maker Hooks" if p.hooks else "",
        f"{p.spies} of {p.spies + len(spies.posts_of(g, p))} spies in supply" if catalog.posts else "",
        f"memories {p.memories}" if p.memories else "",
        f"Training step {p.training}" if p.training != "start" else "",
        f"Tactics space {p.tactics}" if p.tactics else "",
        "Masterstroke not yet shown" if p.masterstroke else "",
        "a secret project" if p.project else "",
        *[f"controls {catalog.spaces[key].name}" for key, seat in state.control.items() if seat == p.seat],
        *[f"barred from {catalog.spaces[key].name}" for key in p.barred],
    ]
    return [token for token in tokens if token]


def _player_section(g: ImperiumGame, view: ImperiumView, p: Player) -> list[Section]:
    title = (
        p.name if p.automated else " · ".join(filter(None, [p.name, role(g, p), TEAM_NAMES.get(p.team, "")]))
    )
    agents = "has revealed" if p.reveal_order else f"{counted(len(p.agents), 'Agent')} to send"
    cards = "" if p.automated else f"Hand {len(p.hand)} · deck {len(p.deck)} · "
    kept = [
        g.catalog.name(source) + (" (flipped)" if source in p.flipped else "")
        for source in p.abilities
        if not source.startswith(("rule.", "leader.", "rival."))
    ]
    return _section(
        title,
        f"{_points_text(p)} · {_resources_text(p)}",
        _influence_text(g, p),
        f"{cards}Intrigue {len(p.intrigue)} · {agents}",
        _garrison_and_supply(g, p),
        _labelled("Has", _tokens(g, p) + kept),
        _labelled("Battle icons", (BATTLE_ICON_NAMES[icon_of(g, p, card)] for card in p.battle_cards)),
        _labelled(
            "Contracts",
            _names_with_copies(g, "contract", p.contracts)
            + ([f"{len(p.completed)} completed"] if p.completed else []),
        ),
        _labelled("In play", _names_with_copies(g, "card", p.played + p.revealed)),
        _labelled("Set aside", _names_with_copies(g, "card", p.set_aside)),
        _labelled("Discard pile", _names_with_copies(g, "card", p.discard)),
        _labelled("Hand and deck, in no order", _names_with_copies(g, "card", view.hand_and_deck(p.seat))),
        _labelled("Trashed", _names_with_copies(g, "card", p.trashed)),
    )


def _conflict_section(g: ImperiumGame) -> list[Section]:
    state = g.state
    if not state.conflict:
        return []
    conflict = g.catalog.conflicts[state.conflict]
    rewards = [
        f"{place}: {effects_text(reward)}" for place, reward in zip(PLACES, conflict.rewards, strict=True)
    ]
    return _section(
        f"Conflict: {conflict.name}",
        *rewards,
        f"The first reward also gives {state.extra_rewards} influence" if state.extra_rewards else "",
        f"Battle icon: {BATTLE_ICON_NAMES[conflict.icon]}" if conflict.icon else "",
        "The Shield Wall keeps sandworms out" if state.shield_wall and conflict.location else "",
        *[f"{p.name}: {_strength_text(g, p)}" for p in g.turn_order() if p.units],
    )


def status(g: ImperiumGame, view: ImperiumView) -> list[Section]:
    state, catalog = g.state, g.catalog

    def names(seats: Iterable[int]) -> str:
        return listed(state.players[seat].name for seat in seats)

    def priced(cards: Iterable[str]) -> list[str]:
        return [f"{catalog.cards[card].name} ({catalog.cards[card].cost})" for card in cards]

    agents = [f"{place_name(g, key)} ({names(a.seat for a in here)})" for key, here in state.agents.items()]
    wall = "The Shield Wall stands" if state.shield_wall else "The Shield Wall is down"
    tiles = [catalog.tech[stack[-1]] for stack in state.tech_stacks if stack]
    return [
        *_conflict_section(g),
        *[section for p in state.players for section in _player_section(g, view, p)],
        *_section(
            "Board",
            turn_order_text(g),
            _labelled("Agents", agents),
            _labelled(
                "Bonus spice",
                (f"{catalog.spaces[key].name} {n}" for key, n in state.bonus_spice.items() if n),
            ),
            _labelled(
                "Spies", (f"{catalog.posts[key].name} ({names(seats)})" for key, seats in state.spies.items())
            ),
            wall if catalog.posts else "",
            _labelled(
                "Sardaukar Commanders", (catalog.spaces[key].name for key in state.sardaukar if key != "bank")
            ),
        ),
        *_section(
            "On offer",
            _labelled("Imperium Row", priced(state.row)),
            _labelled("Reserve", (f"{catalog.cards[card].name} ×{n}" for card, n in state.reserve.items())),
            _labelled("Throne Row", priced(state.throne_row)),
            _labelled("Contracts", _names_with_copies(g, "contract", state.contracts)),
            _labelled("Skills", _names_with_copies(g, "skill", state.skills)),
            _labelled("Tech", (f"{tile.name} ({tile.cost} spice)" for tile in tiles)),
            _labelled("Intrigue cards played", _names_with_copies(g, "intrigue", state.intrigue_discard)),
        ),
    ]


def holdings(g: ImperiumGame, view: ImperiumView) -> list[Section]:
    if view.seat is None:
        return []
    p = view.state.players[view.seat]
    top = [card for card in reversed(p.deck) if card != HIDDEN]
    deck = _names_with_copies(g, "card", [*view.unseen_cards[p.seat], *top])
    return [
        *_section("Hand", *(_names_with_text(g, "card", p.hand) or ["No cards"])),
        *_section("Intrigue", *_names_with_text(g, "intrigue", p.intrigue)),
        *_section("Leader", *_names_with_text(g, "leader", filter(None, [p.leader]))),
        *_section(
            "Secrets",
            _labelled("Top of your deck", (g.catalog.cards[card].name for card in top)),
            _labelled("Masterstroke", (track_name(g, p, faction) for faction in p.masterstroke)),
            *_names_with_text(g, "navigation", p.navigation),
            *_names_with_text(g, "tech", filter(None, [p.project])),
        ),
        *_section("Contracts", *_names_with_text(g, "contract", p.contracts)),
        *_section(
            "Tech and Skills",
            *_names_with_text(g, "tech", p.held("tech")),
            *_names_with_text(g, "skill", p.held("skill")),
        ),
        *_section("In play", ", ".join(_names_with_copies(g, "card", p.played + p.revealed))),
        *_section(f"Discard pile ({len(p.discard)})", ", ".join(_names_with_copies(g, "card", p.discard))),
        *_section(f"Deck, in no order ({len(p.deck)})", ", ".join(deck)),
    ]


def briefing(g: ImperiumGame, seat: int) -> list[str]:
    state, p = g.state, g.state.players[seat]
    if not state.round and not p.leader:
        return [turn_order_text(g)]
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
        (card for card in cards if card.pile in ("imperium", "reserve")),
        key=lambda card: (-(card.cost or 0), card.name),
    )
    parts = tallied(card.name for card in bought)
    if starting := len(cards) - len(bought):
        parts.append(f"{starting} starting")
    return f"Deck of {len(cards)}: {' · '.join(parts)}"
