"""What each picture shows, in words, with the most useful first: alt text is cut at 1,024 characters."""

from collections.abc import Sequence

from render.imperium.cards.sheets import CardGroup
from render.imperium.scene import Scene, look
from render.kit.canvas import ALT_LIMIT
from rules.core.text import counted, tallied
from rules.imperium.base.influence import track_name
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import Card, Piece
from rules.imperium.sets.tech import face_up_tiles
from rules.imperium.state import Player
from rules.imperium.text.status import tracks_of

_NAME_LENGTH = 26
# How much the text of the Players picture says; each level includes those before it.
_LEADERS, _GOODS, _DECKS = 1, 2, 3


def _short_names(scene: Scene) -> list[str]:
    return [name[:_NAME_LENGTH] for name in scene.names]


def board(scene: Scene) -> str:
    state, catalog, names = scene.state, scene.catalog, _short_names(scene)
    when = f"round {state.round}, {scene.stage.lower()}" if state.round else "during set-up"
    scores = [
        f"{names[player.seat]} ({look(player.seat).described}) {player.vp}"
        for player in state.players
        if player.scores
    ]
    forces = [
        f"{names[player.seat]} {scene.view.strengths[player.seat]}" for player in scene.sides if player.units
    ]
    taken = [
        f"{catalog.spaces[key].name} ({', '.join(names[agent.seat] for agent in agents)})"
        for key, agents in state.agents.items()
        if agents and key in catalog.spaces
    ]
    bonus_spice = [f"{catalog.spaces[key].name} {spice}" for key, spice in state.bonus_spice.items() if spice]
    first, *others = (names[player.seat] for player in scene.game.turn_order())
    lists = {
        "Turn order": [] if state.round else [f"{first} (First Player)", *others],
        "Victory points": scores,
        "Conflict": [catalog.conflicts[state.conflict].name] if state.conflict else [],
        "Strength": forces,
        "Imperium Row": [
            f"{catalog.cards[key].name} (cost {catalog.cards[key].cost or 0})" for key in state.row
        ],
        "Tleilaxu Row": [
            f"{catalog.cards[key].name} ({_price(catalog.cards[key])})" for key in state.tleilaxu_row
        ],
        "Tech": [
            f"{catalog.tech[key].name} (cost {catalog.tech[key].cost})" for key in face_up_tiles(scene.game)
        ],
        "Dreadnoughts in control": [
            f"{catalog.spaces[key].name} ({names[occupier.seat]})" for key, occupier in state.occupied.items()
        ],
        "Taken": taken,
        "Bonus spice": bonus_spice,
    }
    sentences = [f"{title}: {', '.join(items)}." for title, items in lists.items() if items]
    opening = f"The board, {when}. {scene.headline}."
    whole = " ".join([opening, *sentences])
    while len(whole) > ALT_LIMIT:
        sentences.pop()
        whole = " ".join([opening, *sentences, "/status has the rest."])
    return whole


def _price(piece: Piece) -> str:
    if isinstance(piece, Card) and piece.specimens is not None:
        return counted(piece.specimens, "specimen")
    cost = getattr(piece, "cost", None)
    return f"cost {cost}" if cost else ""


def card_groups(catalog: Catalog, groups: Sequence[CardGroup]) -> str:
    def named(full_id: str, tag: str) -> str:
        notes = ", ".join(filter(None, [_price(catalog.pieces[full_id]), tag]))
        return f"{catalog.name(full_id)} ({notes})" if notes else catalog.name(full_id)

    sentences = []
    for group in groups:
        cards = ", ".join(named(card.full_id, card.tag) for card in group.cards)
        sentences.append(f"{group.title}: {cards}." if cards else group.empty)
    return " ".join(filter(None, sentences))


def _standing(scene: Scene, player: Player) -> list[str]:
    levels = [
        f"{player.influence[name]}{'A' if name in player.alliances else ''}" for name in tracks_of(player)
    ]
    parts = [f"{player.vp} VP", f"influence {'/'.join(levels)}"]
    if not player.commander:
        parts.append(f"garrison {player.garrison}")
    if player.sardaukar_garrison:
        parts.append(f"{player.sardaukar_garrison} Sardaukar")
    if player.dreadnought_garrison:
        parts.append(counted(player.dreadnought_garrison, "dreadnought"))
    return [*parts, "Maker Hooks"] if player.hooks else parts


def _progress(player: Player) -> list[str]:
    """On the expansions' boards. What has not moved since set-up is left out."""
    parts = [
        f"Freighter on {player.freighter}" if player.freighter else "",
        counted(player.negotiators, "Negotiator") if player.negotiators else "",
        f"research {player.research.upper()}" if player.research != "start" else "",
        f"Tleilaxu track {player.tleilaxu}" if player.tleilaxu else "",
        counted(player.specimens, "specimen") if player.specimens else "",
    ]
    return [part for part in parts if part]


def _cards(scene: Scene, player: Player) -> list[str]:
    return [*scene.view.hand_and_deck(player.seat), *player.played, *player.revealed, *player.discard]


def players(scene: Scene) -> str:
    """With as much about each player as fits for all of them, so that the last is not the one cut off."""
    catalog, everyone = scene.catalog, scene.state.players
    side = scene.sides[0]
    tracks = "/".join(track_name(scene.game, side, name) for name in tracks_of(side))
    own = ", or a Commander's own" if catalog.teams else ""
    key = f"Influence is {tracks}{own}; A is an Alliance."

    def described(player: Player, name: str, detail: int) -> str:
        parts, cards = _standing(scene, player), _cards(scene, player)
        if detail >= _GOODS:
            parts.append(f"{player.solari} Solari, {player.spice} spice, {player.water} water")
            parts.append(f"{len(player.intrigue)} Intrigue")
            parts += _progress(player)
        if cards:
            listed = ", ".join(tallied(sorted(catalog.cards[card].name for card in cards)))
            parts.append(counted(len(cards), "card") + (f" ({listed})" if detail >= _DECKS else ""))
        role = f", {scene.role(player)}" if detail >= _LEADERS else ""
        return f"{name}{role}: {', '.join(parts)}."

    for detail in (_DECKS, _GOODS, _LEADERS, 0):
        each = [described(*pair, detail) for pair in zip(everyone, _short_names(scene), strict=True)]
        alt = " ".join([*each, key] if detail == _DECKS else [*each, key, "/status lists every card."])
        if len(alt) <= ALT_LIMIT:
            break
    return alt
