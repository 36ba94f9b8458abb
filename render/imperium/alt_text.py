"""What each picture shows, in words, with the most useful first: alt text is cut at 1,024 characters."""

from collections.abc import Sequence

from render.imperium.cards.sheets import CardGroup
from render.imperium.scene import Scene, look
from rules.imperium.pack.catalog import Catalog

_NAME_LENGTH = 26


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
        "Taken": taken,
        "Bonus spice": bonus_spice,
    }
    sentences = [f"{title}: {', '.join(items)}." for title, items in lists.items() if items]
    return " ".join([f"The board, {when}. {scene.headline}.", *sentences])


def card_groups(catalog: Catalog, groups: Sequence[CardGroup]) -> str:
    def named(full_id: str, tag: str) -> str:
        cost = getattr(catalog.pieces[full_id], "cost", None)
        notes = ", ".join(filter(None, [f"cost {cost}" if cost else "", tag]))
        return f"{catalog.name(full_id)} ({notes})" if notes else catalog.name(full_id)

    sentences = []
    for group in groups:
        cards = ", ".join(named(card.full_id, card.tag) for card in group.cards)
        sentences.append(f"{group.title}: {cards}." if cards else group.empty)
    return " ".join(filter(None, sentences))


def players(scene: Scene) -> str:
    return " ".join(
        f"{name}, {scene.role(player)}: {player.vp} VP, {player.solari} Solari, {player.spice} spice, "
        f"{player.water} water, {len(player.intrigue)} Intrigue, "
        f"{len(player.played + player.revealed)} in play, {len(player.discard)} discarded."
        for name, player in zip(_short_names(scene), scene.state.players, strict=True)
    )
