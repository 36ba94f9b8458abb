"""The standing order that ranks Leaders ahead of a player's pick."""

from rules.core.decisions import Decision
from rules.core.orders import Cancel, Follow, Order, OrderChoice, OrderMenu, Ranking, ranked_values
from rules.imperium.draft import pool, wording
from rules.imperium.play import Play
from rules.imperium.state import Player

KIND = "leaders"
ANY = "any"
_TITLE = "Leader ranking"


def menus(g: Play, p: Player, is_asked: bool) -> list[OrderMenu]:
    """In a hidden draft it lists every Leader until the player is asked, so it cannot show what has gone."""
    if not pool.is_picking(p):
        return []
    keys = pool.within_reach(g.catalog, g.state, p)
    labels = {key: g.catalog.leaders[key].name for key in keys} | {ANY: "Any other Leader"}
    texts = {key: wording.leader_text(g, key) for key in keys}
    texts[ANY] = "The least complex one that is left, so that you are never waited for."
    choices = tuple(
        OrderChoice(Order(kind=KIND, value=key, label=f"{_TITLE}: {label}"), label)
        for key, label in labels.items()
    )
    if is_asked:
        detail = "It is your pick now, so the first that you rank is taken at once"
    else:
        detail = "Rank now, and nobody waits for you: you get your highest that is left, or else are asked"
        if wording.is_pool_unseen(g, p):
            detail += ". The pool is secret, so every Leader is listed"
    ranking = Ranking(texts, last=ANY)
    return [OrderMenu(KIND, _TITLE, detail, choices, timely=not is_asked, lasting=True, ranking=ranking)]


def follow(decision: Decision, order: Order) -> Follow | Cancel | None:
    if decision.kind != "leader":
        return None
    for key in ranked_values(order):
        if key == ANY:
            return Follow(decision.ids[0])
        if f"leader:{key}" in decision.ids:
            return Follow(f"leader:{key}")
    return Cancel("None of the Leaders that you ranked is on offer.")
