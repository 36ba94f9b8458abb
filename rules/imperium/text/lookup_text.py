"""A component's text for a look-up: its card text, what its cost pays for, and facts that go unprinted."""

import re

from rules.core.text import listed
from rules.imperium.pack import schema
from rules.imperium.pack.catalog import Catalog
from rules.imperium.text.card_text import piece_lines

_DOUBLED = re.compile(r"(?<=[:;] )([^.;,:/→]+)(?:;|, and) \1(?=[.;])")
_COST = "Cost: "


def lookup_text(catalog: Catalog, full_id: str) -> str:
    piece, lines = catalog.pieces[full_id], piece_lines(catalog, full_id)
    facts: list[str] = []
    match piece:
        case schema.Space():
            # The first line lists its kinds, which the facts give in full.
            lines = [line.replace(_COST, "Cost to send an Agent here: ") for line in lines[1:]]
            facts = _space_facts(catalog, full_id.partition(".")[2], piece, " ".join(lines))
        case schema.Card():
            lines = _with_cost(lines, piece)
            facts = [" ".join(_card_facts(piece))]
        case schema.Tile():
            lines = [f"{_COST}{piece.cost} spice to acquire.", *lines]
        case schema.Conflict() if catalog.posts:
            icon = "" if piece.icon else "It has no battle icon. "
            facts = [icon + ("" if piece.location else "The Shield Wall does not keep sandworms out of it.")]
    text = _DOUBLED.sub(r"\1 (twice)", " ".join(lines))
    return "\n".join(line.strip() for line in [text, *facts] if line)


def _with_cost(lines: list[str], card: schema.Card) -> list[str]:
    if card.specimens is not None:
        paid_for = "for each use" if card.pile == schema.TLEILAXU_ROW else "to acquire"
        return [f"{lines[0].removesuffix('.')} {paid_for}.", *lines[1:]]
    return lines if card.cost is None else [f"{_COST}{card.cost} persuasion to acquire.", *lines]


def _card_facts(card: schema.Card) -> list[str]:
    if card.pile == schema.TLEILAXU_ROW:
        return []
    lacks = [] if card.factions else ["belongs to no Faction"]
    if not (card.icons or card.grey_icons):
        lacks.append("has no Agent icon")
    if card.cost is None and card.specimens is None:
        lacks.append("cannot be bought")
    return [f"It {listed(lacks)}."] if lacks else []


def _space_facts(catalog: Catalog, key: str, space: schema.Space, text: str) -> list[str]:
    is_on_arrakis = space.icon in ("city", "trade")
    faction = "A" if space.icon in schema.FACTIONS else "Not a"
    facts = [f"Agent icon: {schema.ICON_NAMES[space.icon]}. {faction} Faction space."]
    if space.combat:
        facts.append(
            "A Combat space: you may deploy this turn's recruits, and up to 2 more from your garrison."
        )
    else:
        facts.append(
            "Not a Combat space: you deploy no troops, not even new recruits, unless an effect says so."
        )
    if space.maker:
        facts.append("A Maker space: it gains 1 bonus spice in each round that ends with no Agent here.")
    elif is_on_arrakis:
        facts.append("Not a Maker space.")
    if catalog.posts:
        facts += [_shield_wall(catalog, key, text) if is_on_arrakis else "", _posts(catalog, key)]
    return [f"• {fact}" for fact in facts if fact]


def _shield_wall(catalog: Catalog, key: str, text: str) -> str:
    protected = {conflict.location for conflict in catalog.conflicts.values() if conflict.location}
    if key in protected:
        return "Behind the Shield Wall: while that stands, no sandworm can join a Conflict for this space."
    if "sandworm" not in text or not protected:
        return "Not behind the Shield Wall."
    names = listed(sorted(catalog.spaces[other].name for other in protected), "or")
    return f"Not behind the Shield Wall, which stops its sandworms only in a Conflict for {names}."


def _posts(catalog: Catalog, key: str) -> str:
    posts = [post for post in catalog.posts.values() if key in post.spaces]
    if not posts:
        return "It has no observation post for a spy."
    shared = [
        listed(
            catalog.spaces[other].name for other in post.spaces if other != key and other in catalog.spaces
        )
        for post in posts
    ]
    each = [f"shared with {others}" if others else "of its own" for others in shared]
    if len(each) == 1:
        return f"It has one observation post, {each[0]}." if shared[0] else "It has its own observation post."
    return f"It has {len(each)} observation posts: {listed(f'one {post}' for post in each)}."
