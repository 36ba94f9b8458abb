"""Each component's text, generated from what it does."""

from rules.conquest.pack.catalog import SANDWORM, Catalog
from rules.conquest.pack.checks import ALLIANCES, FACTION_IDS
from rules.conquest.pack.schema import Advantage, BattleCard, Blow, Faction, MarketCard
from rules.conquest.state import HARVEST, LONGEST_STORM, MARKET_PRICE
from rules.conquest.text.phrases import face_name, listed_or_none
from rules.core.packs import Mark
from rules.core.text import counted, inflected, listed
from rules.core.views import Component

TRAITOR_PREFIX = "traitor-"
STORM_DIE = "storm-die"

TIMINGS = {"revival": "At revival", "move": "On your move", "battle": "In battle"}
TERRAINS = {"sand": "Sand", "rock": "Rock", "stronghold": "Stronghold", "polar": "Polar Sink"}
SANDWORM_TEXT = (
    "Devours all spice and forces in both territories of the last spice blow. "
    "Fremen survive and may ride. No attack on turn 1."
)

_EFFECTS = {
    "revive": "Revive one leader, or up to {amount} more forces, for free.",
    "shipping-discount": "Your shipment this turn costs {amount} spice less.",
    "extra-move": "Make one more move, with forces that have not moved.",
    "extra-range": "Your next move this turn goes up to {amount} territories farther.",
    "harvest": f"This turn each of your forces collects {{amount}} spice, not {HARVEST}.",
    "gain-spice": "Gain {amount} spice.",
    "redraw": "Discard up to {amount} Battle cards, then draw as many.",
    "steer-storm": f"Next turn you move the storm 0 to {LONGEST_STORM} sectors, with no roll.",
    "see-traitors": "Look at one opponent's traitor cards.",
    "swap-traitors": "Draw {amount} Traitor cards, then put as many of yours under that deck.",
    "strength": "+{amount} to your total.",
    "counter": "+{amount} to your total against Battle Advantage; otherwise +{otherwise}.",
    "save-leader": "If a weapon hits your leader, it lives but adds no strength.",
    "withdraw": "If you lose, the forces you did not dial return to your reserve.",
}
_ADVANTAGES: dict[Advantage, str] = {
    "prescience": "Prescience: sees one part of the opposing battle plan.",
    "traitor-swap": "May swap a traitor before each of its battles.",
    "storm-proof": "Survives the storm.",
    "worm-riding": "Rides sandworms.",
    "market-income": "Is paid for the others' Market cards.",
    "voice": "The Voice: demands or forbids a type of weapon.",
}
_TERRAIN_RULES = {
    "sand": "The storm kills here.",
    "rock": "The storm does not kill here.",
    "stronghold": "It counts towards victory, shelters from the storm and holds two factions at most.",
    "polar": "It is never in storm, and has no battles.",
}


def battle_text(card: BattleCard) -> str:
    if card.slot == "weapon":
        unless = "whatever the defence" if card.type == "special" else f"unless it has a {card.type} defence"
        parts = [f"Kills the opposing leader {unless}."]
    elif card.slot == "defence":
        parts = [f"Stops a {card.type} weapon."]
    else:
        parts = ["Fits either slot." if card.bonus else "Fits either slot, and does nothing."]
    if card.bonus:
        parts.append(f"+{card.bonus} to your total.")
    if card.single_use:
        parts.append("Discarded after use.")
    return " ".join(parts)


def battle_kind(card: BattleCard) -> str:
    return card.type.capitalize() if card.slot == "either" else f"{card.type.capitalize()} {card.slot}"


def market_text(card: MarketCard) -> str:
    return _EFFECTS[card.effect].format(amount=card.amount, otherwise=card.otherwise)


def card_line(catalog: Catalog, card: str) -> str:
    """A Battle or Market card's kind and text."""
    if card in catalog.battle:
        return f"{battle_kind(catalog.battle[card])}. {battle_text(catalog.battle[card])}"
    return f"{TIMINGS[catalog.market[card].timing]}. {market_text(catalog.market[card])}"


def advantages(faction: Faction, players: int) -> list[str]:
    lines = [_ADVANTAGES[advantage] for advantage in faction.advantages]
    dealt, kept = faction.traitor_deal(players)
    if kept > 1:
        lines.append(f"Keeps {kept} traitors of {dealt}.")
    if faction.free_arrivals:
        lines.append(
            f"May bring {faction.free_arrivals} forces to the Polar Sink free, in place of shipping."
        )
    if faction.range != Faction.model_fields["range"].default:
        lines.append(f"Moves up to {faction.range} territories.")
    return lines


def blow_text(catalog: Catalog, blow: Blow) -> str:
    board = catalog.board
    sites = (
        f"{spice} in {board.cell_name(board.territories[key].spice_cell)}"
        for key, spice in blow.spice.items()
    )
    return f"Spice appears: {listed(sites)}."


def territory_text(catalog: Catalog, territory: str) -> str:
    board = catalog.board
    land = board.territories[territory]
    sectors = [str(board.cells[cell].sector) for cell in land.cells]
    parts = [_TERRAIN_RULES[land.kind]]
    if land.kind != "polar":
        parts.insert(0, f"{TERRAINS[land.kind]}, in {inflected(len(sectors), 'sector')} {listed(sectors)}.")
    if territory == board.covered:
        parts.append("With two players it is covered, and is no stronghold.")
    if land.spice_cell:
        parts.append(f"Spice blows in sector {board.cells[land.spice_cell].sector}.")
    neighbours = listed_or_none(board.territories[key].name for key in board.borders(territory))
    parts.append(f"It borders {neighbours}.")
    return " ".join(parts)


def _facts(catalog: Catalog, kind: str, key: str) -> str:
    """What a look-up adds to a component's text."""
    if kind == "leader":
        return f"Cost: {catalog.strength(key)} spice to revive from the Tanks."
    if kind == "market":
        return f"Cost: {MARKET_PRICE} spice to buy, unseen. It is free to play."
    if kind == "battle" and not catalog.battle[key].single_use:
        return "You may keep it if you win the battle."
    if kind != "territory":
        return ""
    land = catalog.board.territories[key]
    facts = [] if land.kind == "stronghold" else ["It is no stronghold."]
    if not land.spice_cell:
        facts.append("Spice never blows here, so no sandworm comes.")
    return " ".join(facts)


def components(catalog: Catalog, players: int, alliance: bool) -> list[Component]:
    found: list[Component] = []

    def add(
        key: str, kind: str, name: str, mark: Mark, text: str, copies: int = 1, cost: int | None = None
    ) -> None:
        facts = "\n".join(filter(None, [text, _facts(catalog, kind, key)]))
        found.append(Component(key, kind, name, copies, cost, mark, text, "conquest", facts))

    for key in ALLIANCES if alliance else FACTION_IDS:
        faction = catalog.factions[key]
        start = f"Starts with {faction.spice} spice and {counted(faction.forces, 'force')}"
        start += f", {faction.on_map} of them in the Polar Sink." if faction.on_map else "."
        add(key, "faction", faction.name, faction.mark, " ".join([start, *advantages(faction, players)]))
    for key, leader in catalog.leaders.items():
        text = f"{catalog.factions[leader.faction].name} leader of strength {leader.strength}."
        add(key, "leader", leader.name, leader.mark, text, cost=leader.strength)
        text = f"If {leader.name} fights you, show this to win at no loss and gain {leader.strength} spice."
        add(TRAITOR_PREFIX + key, "traitor", f"Traitor: {leader.name}", leader.mark, text)
    for key, card in catalog.battle.items():
        add(key, "battle", card.name, card.mark, card_line(catalog, key), card.copies)
    for key, market_card in catalog.market.items():
        add(
            key,
            "market",
            market_card.name,
            market_card.mark,
            card_line(catalog, key),
            market_card.copies,
            MARKET_PRICE,
        )
    for key, blow in catalog.blows.items():
        name = " and ".join(catalog.board.territories[territory].name for territory in blow.spice)
        add(key, "spice", f"Spice Blow: {name}", blow.mark, blow_text(catalog, blow), blow.copies)
    if catalog.sandworm.copies:
        add(SANDWORM, "spice", "Sandworm", catalog.sandworm.mark, SANDWORM_TEXT, catalog.sandworm.copies)
    for key, land in catalog.map_file.territories.items():
        add(key, "territory", land.name, land.mark, territory_text(catalog, key))
    faces = listed(map(face_name, catalog.map_file.storm_die))
    text = f"Its faces are {faces}. On the icon, the first player picks 0 to {LONGEST_STORM}."
    add(STORM_DIE, "die", "Storm Die", "single", text)
    return found
