"""What a player is told during a draft. It holds only what that player may know."""

from rules.core.text import listed
from rules.core.views import Section
from rules.imperium.draft import pool
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.text.card_text import piece_text
from rules.imperium.text.facts import turn_order_text
from rules.imperium.text.lines import labelled, names_with_costs, section

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_METHODS = {
    pool.PICKED: "Leaders are chosen in reverse turn order.",
    pool.HIDDEN_DRAFT: "Leaders are picked in secret, in reverse turn order, and shown together.",
    pool.CHOOSE: "Leaders are picked at once, in secret, and shown together.",
}


def leader_text(g: Play, key: str) -> str:
    """With the back of a Leader who can be flipped, since the pick rests on both sides."""
    text, back = piece_text(g.catalog, f"leader.{key}"), g.catalog.leaders[key].flips_to
    if back not in g.catalog.leaders:
        return text
    return f"{text} Flipped, as {g.catalog.leaders[back].name}: {piece_text(g.catalog, f'leader.{back}')}"


def ability_names(g: Play, key: str) -> str:
    leader = g.catalog.leaders[key]
    return " · ".join(filter(None, [leader.ability, leader.signet_name]))


def is_drafting(g: Play) -> bool:
    return any(pool.is_picking(p) for p in g.state.players)


def method_note(g: Play) -> str:
    """For the first post."""
    return _METHODS.get(pool.method(g.setup), "") if g.setup.players > 1 and is_drafting(g) else ""


def facts(g: Play, p: Player) -> list[str]:
    """The player's place, and what is on offer as the game begins."""
    order, modules = g.turn_order(), g.catalog.hooks.status
    place = _PLACES[[each.seat for each in order].index(p.seat)]
    offers = [part for each in modules for part in (each.cards_on_offer, each.on_offer) if part]
    team = [each for each in order if p.team and each.team == p.team and each is not p]
    lines = [
        f"{turn_order_text(g)}. You play {place}.",
        labelled("Your team", (_team_member(g, each) for each in team)),
        labelled("Imperium Row", names_with_costs(g, g.state.row)),
        *(line for part in offers for line in part(g)),
    ]
    return list(filter(None, lines))


def _team_member(g: Play, p: Player) -> str:
    return f"{p.name} ({g.catalog.leaders[p.leader].name})" if p.leader else p.name


def briefing(g: Play, p: Player) -> list[str]:
    """For a player who is waiting, before their pick or after it."""
    if not p.secret_leader:
        return facts(g, p)
    return [
        f"You will play as {g.catalog.leaders[p.secret_leader].name}. Nobody else knows yet.",
        *facts(g, p),
    ]


def pool_section(g: Play) -> list[Section]:
    """The public side of a draft, for the status."""
    if not is_drafting(g):
        return []
    waiting = listed(p.name for p in reversed(g.turn_order()) if pool.is_picking(p))
    names = (g.catalog.leaders[key].name for key in g.state.leader_pool)
    return section("Leader draft", method_note(g), f"Still to pick: {waiting}", labelled("Pool", names))


def holdings(g: Play, p: Player) -> list[Section]:
    """The player's place, and then each Leader in full: their secret pick, or those that they may get."""
    if not is_drafting(g):
        return []
    title, keys = "Your Leader, still secret", [p.secret_leader] if p.secret_leader else []
    if pool.is_picking(p):
        title = "Leaders that may be in the secret pool" if is_pool_unseen(g, p) else "Leaders on offer"
        keys = pool.within_reach(g.catalog, g.state, p)
    leaders = [f"{g.catalog.leaders[key].name}. {leader_text(g, key)}" for key in keys]
    return [*section("Leader draft", *facts(g, p)), *section(title, *leaders)]


def is_pool_unseen(g: Play, p: Player) -> bool:
    return pool.method(g.setup) == pool.HIDDEN_DRAFT and not p.dealt_leaders
