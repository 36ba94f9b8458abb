"""Set-up: factions, decks, the first player and the choice of traitors."""

from rules.conquest.pack.catalog import UNPICKED, UNPICKED_ALLIANCE, Catalog
from rules.conquest.pack.checks import ALLIANCES, FACTION_IDS
from rules.conquest.pack.schema import STORM_ICON, Advantage
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import LONGEST_STORM, Deck, OpenQuestion, Side, State, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.phrases import face_name, forces
from rules.core.chance import Chance
from rules.core.decisions import Wording
from rules.core.setup import Setup
from rules.core.text import counted, listed, seat_tag

_ADVANTAGE_NAMES: dict[Advantage, str] = {
    "prescience": "prescience",
    "traitor-swap": "traitor swaps",
    "storm-proof": "safe in storms",
    "worm-riding": "worm rides",
    "market-income": "Market income",
    "voice": "the Voice",
}


def _faction_ids(allied: bool) -> tuple[str, ...]:
    return tuple(ALLIANCES) if allied else FACTION_IDS


def new_side(catalog: Catalog, key: str) -> Side:
    faction = catalog.factions[key]
    on_map = {catalog.board.polar_sink: faction.on_map} if faction.on_map else {}
    return Side(key, faction.spice, faction.forces - faction.on_map, forces=on_map)


def _traitor_deck(catalog: Catalog, sides: list[Side], chance: Chance) -> list[str]:
    return chance.shuffle([one for side in sides for one in catalog.leaders_of[side.faction]], "Traitor deck")


def new_state(catalog: Catalog, setup: Setup, chance: Chance) -> State:
    seats, allied = range(setup.players), setup.on("alliance")
    picks = [Step("faction", seat) for seat in seats if setup.options["factions"] == "pick"]
    if picks:
        keys = [UNPICKED_ALLIANCE if allied else UNPICKED] * setup.players
    else:
        keys = chance.shuffle(_faction_ids(allied), "factions")[: setup.players]
    sides = [new_side(catalog, key) for key in keys]
    return State(
        sides=sides,
        order=[int(seat) for seat in chance.shuffle([str(seat) for seat in seats], "seating")],
        storm=catalog.map_file.storm_start,
        spice_deck=Deck(chance.shuffle(catalog.spice_deck, "Spice deck")),
        battle_deck=Deck(chance.shuffle(catalog.battle_deck, "Battle deck")),
        market_deck=Deck(chance.shuffle(catalog.market_deck, "Market deck")),
        traitor_deck=_traitor_deck(catalog, sides, chance),
        steps=[*picks, *map(Step, ("first-player", "deal-traitors", "deal-last-traitors", "begin"))],
    )


def _free_factions(position: Position, seat: int) -> list[str]:
    taken = [side.faction for side in position.sides[:seat]]
    return [
        key for key in _faction_ids(position.sides[seat].faction == UNPICKED_ALLIANCE) if key not in taken
    ]


@task("faction")
def _offer_factions(play: Play, step: Step) -> None:
    if len(free := _free_factions(play, step.seat)) > 1:
        play.ask(step.seat, OpenQuestion("faction"))
    else:
        _assign_faction(play, step.seat, free[0])


def _assign_faction(play: Play, seat: int, faction: str) -> None:
    play.sides[seat] = new_side(play.catalog, faction)
    play.state.traitor_deck = _traitor_deck(play.catalog, play.sides, play.chance)


class PickFaction(Question):
    kind = "faction"
    picture = "leaders"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return "Which faction do you lead?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return [f"lead:{key}" for key in _free_factions(position, seat)]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        faction = position.catalog.factions[subject]
        advantages = [_ADVANTAGE_NAMES[advantage] for advantage in faction.advantages]
        if (traitors := faction.traitor_deal(len(position.sides))[1]) > 1:
            advantages.insert(0, f"{traitors} traitors")
        if faction.free_arrivals:
            advantages.append("free arrivals")
        return Wording(
            faction.name, ", ".join([f"{faction.spice} spice", forces(faction.forces), *advantages])
        )

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        _assign_faction(play, seat, subject)
        play.say("factions", f"{seat_tag(seat)} picks {play.faction(seat).name}.", seat)


@task("first-player")
def _roll_for_first_player(play: Play, step: Step) -> None:
    order = play.state.order
    play.say("factions", f"{listed(f'{seat_tag(seat)} leads {play.faction(seat).name}' for seat in order)}.")
    rolling = order
    while len(rolling) > 1:
        faces = {seat: play.chance.roll(play.catalog.map_file.storm_die, "first player") for seat in rolling}
        rolls = listed(f"{seat_tag(seat)} rolls {face_name(face)}" for seat, face in faces.items())
        play.say("roll", f"For first player, {rolls}.")
        ranks = {seat: LONGEST_STORM + 1 if face == STORM_ICON else int(face) for seat, face in faces.items()}
        rolling = [seat for seat in rolling if ranks[seat] == max(ranks.values())]
    first = order.index(rolling[0])
    play.state.order = order[first:] + order[:first]
    play.say("order", f"Turn order: {', '.join(seat_tag(seat) for seat in play.state.order)}.")


def _deal(play: Play, seats: list[int]) -> None:
    deck = play.state.traitor_deck
    for seat in seats:
        dealt, _ = play.faction(seat).traitor_deal(len(play.sides))
        play.sides[seat].offered, deck[:] = deck[:dealt], deck[dealt:]
        names = listed(map(play.catalog.leader_name, play.sides[seat].offered))
        play.say("deal", f"{seat_tag(seat)} is dealt {counted(dealt, 'Traitor card')}.", seat, uncovers=True)
        play.say_privately(seat, "deal", f"You are dealt {names}.", uncovers=True)
        play.ask(seat, OpenQuestion("traitor"))


def _shuffle_in_unkept_traitors(play: Play) -> None:
    returned = [leader for side in play.sides for leader in side.offered]
    if returned:
        play.state.traitor_deck = play.chance.shuffle(play.state.traitor_deck + returned, "Traitor deck")
    for side in play.sides:
        side.offered = []


@task("deal-traitors")
def _deal_traitors(play: Play, step: Step) -> None:
    _deal(play, [seat for seat in play.state.order if not play.faction(seat).traitors])


@task("deal-last-traitors")
def _deal_last_traitors(play: Play, step: Step) -> None:
    """A faction with a deal of its own, such as Harkonnen, draws after the others have chosen."""
    _shuffle_in_unkept_traitors(play)
    _deal(play, [seat for seat in play.state.order if play.faction(seat).traitors])


@task("begin")
def _begin_first_round(play: Play, step: Step) -> None:
    _shuffle_in_unkept_traitors(play)
    play.then(Step("round"))


def traitor_wording(position: Position, seat: int, leader: str) -> Wording:
    faction = position.catalog.factions[position.catalog.leaders[leader].faction].name
    detail = (
        "Your own leader: nobody can turn it against you"
        if leader in position.leaders(seat)
        else f"{faction} leader"
    )
    return Wording(position.catalog.leader_name(leader), detail)


def still_to_keep(position: Position, seat: int) -> int:
    return position.faction(seat).traitor_deal(len(position.sides))[1] - len(position.sides[seat].traitors)


class KeepTraitor(Question):
    kind = "traitor"
    picture = "hand"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        left = still_to_keep(position, seat)
        return "Which traitor do you keep?" if left == 1 else f"Keep {left} more traitors. Which is next?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        own = position.leaders(seat)
        offered = sorted(
            position.sides[seat].offered, key=lambda one: (one in own, -position.catalog.strength(one), one)
        )
        return [f"keep:{leader}" for leader in offered]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        return traitor_wording(position, seat, subject)

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        side = play.sides[seat]
        side.offered.remove(subject)
        side.traitors.append(subject)
        play.say_privately(seat, "traitor", f"You keep {play.catalog.leader_name(subject)} as a traitor.")
        if still_to_keep(play, seat):
            play.ask(seat, asked)
        else:
            play.say("traitor", f"{seat_tag(seat)} keeps {counted(len(side.traitors), 'traitor')}.", seat)
