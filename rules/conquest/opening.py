"""Set-up: factions, decks, the first player and the choice of traitors."""

from rules.conquest.catalogue import UNPICKED, UNPICKED_ALLIANCE, Catalogue
from rules.conquest.checks import ALLIANCES, FACTION_IDS
from rules.conquest.pack import STORM_ICON, Advantage
from rules.conquest.position import Position
from rules.conquest.state import LONGEST_STORM, Ask, Deck, Side, State, Step
from rules.conquest.table import Question, StepRunner, Table
from rules.conquest.words import counted, forces, listed, who
from rules.core.chance import Chance
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove
from rules.core.setup import Setup

_GIFTS: dict[Advantage, str] = {
    "prescience": "prescience",
    "traitor-swap": "traitor swaps",
    "storm-proof": "safe in storms",
    "worm-riding": "worm rides",
    "market-income": "Market income",
    "voice": "the Voice",
}


def _pool(allied: bool) -> tuple[str, ...]:
    return tuple(ALLIANCES) if allied else FACTION_IDS


def new_side(catalogue: Catalogue, key: str) -> Side:
    faction = catalogue.factions[key]
    on_map = {catalogue.board.pole: faction.on_map} if faction.on_map else {}
    return Side(key, faction.spice, faction.forces - faction.on_map, forces=on_map)


def _traitor_deck(catalogue: Catalogue, sides: list[Side], chance: Chance) -> list[str]:
    return chance.shuffle(
        [one for side in sides for one in catalogue.leaders_of[side.faction]], "Traitor deck"
    )


def new_state(catalogue: Catalogue, setup: Setup, chance: Chance) -> State:
    seats, allied = range(setup.players), setup.on("alliance")
    picks = [Step("faction", seat) for seat in seats if setup.options["factions"] == "pick"]
    if picks:
        keys = [UNPICKED_ALLIANCE if allied else UNPICKED] * setup.players
    else:
        keys = chance.shuffle(_pool(allied), "factions")[: setup.players]
    sides = [new_side(catalogue, key) for key in keys]
    return State(
        sides=sides,
        order=[int(seat) for seat in chance.shuffle([str(seat) for seat in seats], "seating")],
        storm=catalogue.chart.storm_start,
        spice_deck=Deck(chance.shuffle(catalogue.spice_deck, "Spice deck")),
        battle_deck=Deck(chance.shuffle(catalogue.battle_deck, "Battle deck")),
        market_deck=Deck(chance.shuffle(catalogue.market_deck, "Market deck")),
        traitor_deck=_traitor_deck(catalogue, sides, chance),
        steps=[*picks, *map(Step, ("first-player", "deal-traitors", "deal-last-traitors", "begin"))],
    )


def _free_factions(at: Position, seat: int) -> list[str]:
    taken = [side.faction for side in at.sides[:seat]]
    return [key for key in _pool(at.sides[seat].faction == UNPICKED_ALLIANCE) if key not in taken]


def _faction(table: Table, step: Step) -> None:
    if len(free := _free_factions(table, step.seat)) > 1:
        table.ask(step.seat, Ask("faction"))
    else:
        _lead(table, step.seat, free[0])


def _lead(table: Table, seat: int, faction: str) -> None:
    table.sides[seat] = new_side(table.catalogue, faction)
    table.state.traitor_deck = _traitor_deck(table.catalogue, table.sides, table.chance)


class PickFaction(Question):
    picture = "leaders"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return "Which faction do you lead?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return [f"lead:{key}" for key in _free_factions(at, seat)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        faction = at.catalogue.factions[subject]
        gifts = [_GIFTS[advantage] for advantage in faction.advantages]
        if (traitors := faction.traitor_deal(len(at.sides))[1]) > 1:
            gifts.insert(0, f"{traitors} traitors")
        if faction.free_arrivals:
            gifts.append("free arrivals")
        return Wording(faction.name, ", ".join([f"{faction.spice} spice", forces(faction.forces), *gifts]))

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        _lead(table, seat, subject)
        table.say("factions", f"{who(seat)} picks {table.faction(seat).name}.", seat)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("Pick a faction that nobody has taken.", "set-up")


def face_name(face: str) -> str:
    return "the storm icon" if face == STORM_ICON else face


def _first_player(table: Table, step: Step) -> None:
    order = table.state.order
    table.say("factions", f"{listed(f'{who(seat)} leads {table.faction(seat).name}' for seat in order)}.")
    rolling = order
    while len(rolling) > 1:
        faces = {seat: table.chance.roll(table.catalogue.chart.storm_die, "first player") for seat in rolling}
        rolls = listed(f"{who(seat)} rolls {face_name(face)}" for seat, face in faces.items())
        table.say("roll", f"For first player, {rolls}.")
        ranks = {seat: LONGEST_STORM + 1 if face == STORM_ICON else int(face) for seat, face in faces.items()}
        rolling = [seat for seat in rolling if ranks[seat] == max(ranks.values())]
    first = order.index(rolling[0])
    table.state.order = order[first:] + order[:first]
    table.say("order", f"Turn order: {', '.join(who(seat) for seat in table.state.order)}.")


def _deal(table: Table, seats: list[int]) -> None:
    deck = table.state.traitor_deck
    for seat in seats:
        dealt, _ = table.faction(seat).traitor_deal(len(table.sides))
        table.sides[seat].offered, deck[:] = deck[:dealt], deck[dealt:]
        names = listed(map(table.catalogue.leader_name, table.sides[seat].offered))
        table.say("deal", f"{who(seat)} is dealt {counted(dealt, 'Traitor card')}.", seat, uncovers=True)
        table.whisper(seat, "deal", f"You are dealt {names}.", uncovers=True)
        table.ask(seat, Ask("traitor"))


def _shuffle_in_returns(table: Table) -> None:
    returned = [leader for side in table.sides for leader in side.offered]
    if returned:
        table.state.traitor_deck = table.chance.shuffle(table.state.traitor_deck + returned, "Traitor deck")
    for side in table.sides:
        side.offered = []


def _deal_traitors(table: Table, step: Step) -> None:
    _deal(table, [seat for seat in table.state.order if not table.faction(seat).traitors])


def _deal_last_traitors(table: Table, step: Step) -> None:
    _shuffle_in_returns(table)
    _deal(table, [seat for seat in table.state.order if table.faction(seat).traitors])


def _begin(table: Table, step: Step) -> None:
    _shuffle_in_returns(table)
    table.next(Step("round"))


def traitor_wording(at: Position, seat: int, leader: str) -> Wording:
    faction = at.catalogue.factions[at.catalogue.leaders[leader].faction].name
    detail = (
        "Your own leader: nobody can turn it against you"
        if leader in at.leaders(seat)
        else f"{faction} leader"
    )
    return Wording(at.catalogue.leader_name(leader), detail)


def _still_to_keep(at: Position, seat: int) -> int:
    return at.faction(seat).traitor_deal(len(at.sides))[1] - len(at.sides[seat].traitors)


class KeepTraitor(Question):
    picture = "hand"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        left = _still_to_keep(at, seat)
        return "Which traitor do you keep?" if left == 1 else f"Keep {left} more traitors. Which is next?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        own = at.leaders(seat)
        offered = sorted(
            at.sides[seat].offered, key=lambda one: (one in own, -at.catalogue.strength(one), one)
        )
        return [f"keep:{leader}" for leader in offered]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        return traitor_wording(at, seat, subject)

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        side = table.sides[seat]
        side.offered.remove(subject)
        side.traitors.append(subject)
        table.whisper(seat, "traitor", f"You keep {table.catalogue.leader_name(subject)} as a traitor.")
        if _still_to_keep(table, seat):
            table.ask(seat, ask)
        else:
            table.say("traitor", f"{who(seat)} keeps {counted(len(side.traitors), 'traitor')}.", seat)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("You must keep one of the Traitor cards that you were dealt.", "choosing-traitors")


STEPS: dict[str, StepRunner] = {
    "faction": _faction,
    "first-player": _first_player,
    "deal-traitors": _deal_traitors,
    "deal-last-traitors": _deal_last_traitors,
    "begin": _begin,
}
QUESTIONS: dict[str, Question] = {"faction": PickFaction(), "traitor": KeepTraitor()}
