"""What both editions' Rivals do alike: the House Hagal deck, a turn, swords and buying points."""

from collections.abc import Sequence

from rules.core.events import Event
from rules.core.setup import Setup
from rules.core.steps import step_budget
from rules.core.text import counted
from rules.imperium.automata import ix, tiles
from rules.imperium.base import agents, intrigue, spies, units
from rules.imperium.base.market import take_from_row
from rules.imperium.base.resolving import carry_out, conditions_hold
from rules.imperium.base.resources import score, spend
from rules.imperium.base.turns import end_turn
from rules.imperium.lobby import RANDOM, RIVAL_OPTIONS
from rules.imperium.pack.schema import FACTIONS, Destination, HagalCard
from rules.imperium.play import Automa, Play
from rules.imperium.sets import sardaukar
from rules.imperium.sets.ix.dreadnoughts import DREADNOUGHT
from rules.imperium.state import Player, Step
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

VARIANTS = ("solo", "duel", "veteran", "no_swordmaster")
POINT_PRICES = {"intrigue": 3, "water": 3, "solari": 7, "spice": 7}
SARDAUKAR_FEE = 2
DIE = "123456"
_LAST_AGENT = "last_agent"


def turns_on(setup: Setup, edition: str, module: str) -> list[str]:
    """An edition's module of Rivals, with its VARIANTS, if this set-up has it."""
    if setup.players > 2 or setup.game != edition:
        return []
    difficulty = setup.options.get("difficulty", "mercenary")
    names = [module, "solo" if setup.players == 1 else "duel"]
    if difficulty != "mercenary":
        names.append("veteran")
    if difficulty == "kwisatz-haderach":
        names.append("no_swordmaster")
    return names


def conflict_level(g: Play) -> int:
    return g.catalog.conflicts[g.state.conflict].level if g.state.conflict else 0


def is_expert(g: Play) -> bool:
    return g.setup.options.get("difficulty") in ("mentat", "kwisatz-haderach")


def rivals(g: Play) -> list[Player]:
    return [player for player in g.turn_order() if player.automated]


def chosen_rivals(g: Play, allowed: Sequence[str]) -> list[str]:
    """The Rivals that the lobby named, with any others drawn at random."""
    named = [g.setup.options[option] for option in RIVAL_OPTIONS if option in g.setup.options]
    spare = g.chance.shuffle([key for key in allowed if key not in named], "Rivals")
    return [spare.pop() if key == RANDOM else key for key in named]


def add_rival(g: Play, name: str, garrison: int) -> Player:
    seat = len(g.state.players)
    rival = Player(seat, name, seat, automated=True)
    rival.supply, rival.garrison = rival.supply + rival.garrison - garrison, garrison
    g.state.players.append(rival)
    return rival


def amount_held(rival: Player, good: str) -> int:
    return len(rival.intrigue) if good == "intrigue" else int(getattr(rival, good))


def pay(g: Play, rival: Player, good: str, n: int) -> None:
    if good != "intrigue":
        spend(g, rival, good, n)
    elif n:
        for _ in range(n):
            intrigue.discard_intrigue(g, rival.intrigue.pop(0))
        g.say_merged(rival, "pays", counted(n, "Intrigue card"))
        g.events[-1].uncovers = True


def _saves_spice(g: Play, rival: Player) -> bool:
    """For a tile to buy, or for the cost of one that it is about to use."""
    if g.setup.players > 1 or not g.catalog.tech:
        return False
    if conflict_level(g) < 3:
        return rival.swordmaster or "ix" in g.catalog.modules
    about_to_use = tiles.usable_at(g, rival, "turn") if g.state.turn.seat == rival.seat else []
    return any("pay:spice" in effect.words for effect, _ in about_to_use)


def buy_points(g: Play, rival: Player) -> None:
    saves_spice = _saves_spice(g, rival)
    for good, price in POINT_PRICES.items():
        while amount_held(rival, good) >= price and not (good == "spice" and saves_spice):
            pay(g, rival, good, price)
            score(g, rival, 1, "Resources")


def lowest_influence_options(rival: Player, ids: Sequence[str]) -> list[str]:
    """Of options that each name a Faction, those where the Rival has the least influence; else none."""
    levels = {option: rival.influence.get(faction_of(option), -1) for option in ids}
    least = min(levels.values())
    return [option for option in ids if levels[option] == least >= 0]


def faction_of(option: str) -> str:
    return option.partition(":")[2].replace("-", "_")


def draw_hagal_card(g: Play) -> HagalCard:
    state = g.state
    for _ in step_budget():
        key = state.hagal_deck[-1]
        state.hagal_deck, state.hagal_discard = state.hagal_deck[:-1], (*state.hagal_discard, key)
        card = g.catalog.hagal[key]
        if card.reshuffle or not state.hagal_deck:
            state.hagal_deck = tuple(
                g.chance.shuffle(state.hagal_deck + state.hagal_discard, "House Hagal deck")
            )
            state.hagal_discard = ()
        if not card.reshuffle:
            break
    return card


def destination(g: Play, rival: Player, card: HagalCard, invading: bool = False) -> Destination | None:
    """While it is `invading`, only its own Agents block it."""
    state = g.state

    def free(to: Destination) -> bool:
        blockers = [
            agent for agent in state.agents.get(to.space, ()) if not invading or agent.seat == rival.seat
        ]
        return not blockers and to.space not in rival.barred

    places = [
        to for to in card.to if conditions_hold(g, rival, to.when) and (card.richest != "free" or free(to))
    ]
    if card.richest:
        places = [to for to in places if state.bonus_spice.get(to.space)]
        places.sort(key=lambda to: -state.bonus_spice[to.space])
    return places[0] if places and free(places[0]) else None


class DeckAutoma(Automa):
    """Rivals that move by the House Hagal deck."""

    def set_up(self, g: Play) -> None:
        cards = g.catalog.hagal
        in_game = ("", *g.state.bonus_spice)
        deck = [key for key in g.catalog.copies("hagal") if cards[key].with_space in in_game]
        g.state.hagal_deck = tuple(g.chance.shuffle(deck, "House Hagal deck"))
        self.after_tile_taken(g)

    def after_tile_taken(self, g: Play) -> None:
        if g.setup.players == 1 and "ix" in g.catalog.modules:
            tiles.keep_a_marked_tile_up(g)

    def game_ends(self, g: Play) -> None:
        for rival in rivals(g):
            tiles.use(g, rival, "endgame")

    def allowed_options(self, g: Play, rival: Player, step: Step, ids: Sequence[str]) -> Sequence[str]:
        chosen = ix.choice(g, rival, step, ids)
        return self.edition_options(g, rival, step, ids) if chosen is None else chosen

    def edition_options(self, g: Play, rival: Player, step: Step, ids: Sequence[str]) -> Sequence[str]:
        """`allowed_options`, for the choices that each edition settles in its own way."""
        return ids[:1]

    def after_reveal(self, g: Play, p: Player) -> None:
        if not g.setup.on("row_churn"):
            return
        state = g.state
        rolls = [g.chance.roll(DIE, "Row churn") for _ in range(2)]
        g.announce("row", f"Row churn: the dice show {rolls[0]} and {rolls[1]}.", uncovers=True)
        for place in sorted({int(roll) - 1 for roll in rolls if int(roll) <= len(state.row)}, reverse=True):
            card = state.row[place]
            state.removed += (f"card.{card}",)
            g.announce("row", f"{g.catalog.cards[card].name} leaves the game.")
            take_from_row(g, card, place)

    def combat_starts(self, g: Play) -> None:
        for rival in rivals(g):
            for _ in range(self.cards_for_swords(g) if rival.units else 0):
                card = draw_hagal_card(g)
                rival.swords += card.swords
                g.say(
                    rival, "rival", f"turns up {card.name} for {counted(card.swords, 'sword')}", uncovers=True
                )

    def cards_for_swords(self, g: Play) -> int:
        """How many cards each Rival in the Conflict turns up for their swords."""
        return 2 if self.escalates(g) and conflict_level(g) == 3 else 1

    def escalates(self, g: Play) -> bool:
        return g.setup.on("brutal_escalation")

    def stops_deploying(self, g: Play, rival: Player) -> bool:
        """Whether its lead is so large that it deploys no more."""
        return False

    def visit_sardaukar(self, g: Play, rival: Player) -> None:
        fee = sardaukar.fee(g, rival, SARDAUKAR_FEE)
        if rival.swordmaster and not rival.collects:
            sardaukar.dismiss(g, rival)
        elif rival.swordmaster and rival.solari >= fee:
            spend(g, rival, "solari", fee)
            sardaukar.acquire_from(g, rival, g.state.turn.space, "")


def _automa(g: Play) -> DeckAutoma:
    assert isinstance(g.automa, DeckAutoma)
    return g.automa


@WORDS.task("rival_turn")
def _rival_turn(g: Play, rival: Player, step: Step) -> None:
    g.before_rivals_turn = g.events[-1] if g.events else None
    g.push("rival_card", rival)
    tiles.use(g, rival, "turn")


@WORDS.task("rival_card")
def _rival_card(g: Play, rival: Player, step: Step) -> None:
    """Turn up a card, and send an Agent by it or try again.

    Here and in the steps that follow, `data` names the cards that did nothing.
    """
    state = g.state
    invasions = tiles.usable_at(g, rival, "blocked")
    cards = (g.catalog.hagal[key] for key in state.hagal_deck + state.hagal_discard)
    if not any(destination(g, rival, card, bool(invasions)) for card in cards):
        rival.agents.pop(0)
        g.say(rival, "rival", "finds no free space")
        g.push("rival_ends", rival, data=step.data)
        return
    card = draw_hagal_card(g)
    source = next(f"hagal.{key}" for key, other in g.catalog.hagal.items() if other is card)
    to = destination(g, rival, card)
    if to is None and invasions and (to := destination(g, rival, card, invading=True)):
        carry_out(g, rival, *invasions[0])
    if to is None:
        free_posts = [post for post in card.posts if post not in state.spies and rival.spies]
        effects = [
            effect for effect in card.effects if not card.to and conditions_hold(g, rival, effect.when)
        ]
        skipped_cards = () if free_posts or effects else (card.name,)
        g.push("rival_card", rival, data=step.data + skipped_cards)
        if free_posts:
            spies.place(g, rival, free_posts[0])
        g.resolve(rival, effects, source)
        return

    space = g.catalog.spaces[to.space]
    state.turn.stage, state.turn.space, rival.barred = "agent", to.space, ()
    agents.put(g, rival, to.space, rival.agents.pop(0))
    g.say(rival, "rival", f"sends an Agent to {space.name}", uncovers=True)
    if space.combat:
        g.flag("combat")
    g.push("rival_deploys", rival, data=step.data)
    g.push("rival_tiles", rival)
    tiles.use(g, rival, "send")
    g.resolve(rival, card.effects + to.effects, source)
    agents.resolve_arrival(g, rival, to.space)


@WORDS.task("rival_tiles")
def _rival_tiles(g: Play, rival: Player, step: Step) -> None:
    """Once more, for a tile or the spice that the visit has brought. `n` is 1 when that is done."""
    if step.n:
        g.automa.after_gain(g, rival)
    elif tiles.usable_at(g, rival, "turn"):
        g.push(step.kind, rival, 1)
        tiles.use(g, rival, "turn")


def _next_to_deploy(g: Play, rival: Player) -> str:
    """One unit: a dreadnought, which is never held back; then a Sardaukar Commander; then a troop."""
    mixes = units.deployable(g, rival)
    dreadnought = units.mix_id({DREADNOUGHT: 1})
    if dreadnought in mixes:
        return dreadnought
    if not mixes or _automa(g).stops_deploying(g, rival):
        return ""
    return "0+1" if "0+1" in mixes else "1"


@WORDS.task("rival_deploys")
def _rival_deploys(g: Play, rival: Player, step: Step) -> None:
    automa = _automa(g)
    if g.state.turn.space in g.state.sardaukar:
        automa.visit_sardaukar(g, rival)
    before = units.units_in(g, rival, "conflict")
    event_count = len(g.events)
    while unit := _next_to_deploy(g, rival):
        units.deploy_by_allowance(g, rival, unit)
    if len(g.events) > event_count:
        # The units deploy one at a time, but make one event.
        del g.events[event_count:]
        added = {unit: n - before.get(unit, 0) for unit, n in units.units_in(g, rival, "conflict").items()}
        g.say_merged(rival, "deploys", units.mix_text({unit: n for unit, n in added.items() if n}))
    g.push("rival_ends", rival, data=step.data)
    if not rival.agents and _LAST_AGENT not in rival.flipped:
        rival.flipped += (_LAST_AGENT,)
        tiles.use(g, rival, _LAST_AGENT)


@WORDS.task("rival_ends")
def _rival_ends(g: Play, rival: Player, step: Step) -> None:
    _merge_events(g, rival, step.data)
    end_turn(g, rival)


def _merge_events(g: Play, rival: Player, skipped_cards: Sequence[str]) -> None:
    """Join the events about this Rival into one sentence. The events about others follow it."""
    # If a person had to choose for it, the events begin in the middle of its turn.
    start = next((at + 1 for at, event in enumerate(g.events) if event is g.before_rivals_turn), 0)
    subject, events = f"{rival.name} ", g.events[start:]
    own = [event for event in events if event.text.startswith(subject)]
    if own:
        actions = "; ".join(event.text.removeprefix(subject).removesuffix(".") for event in own)
        skipped = f" Cards skipped: {', '.join(dict.fromkeys(skipped_cards))}." if skipped_cards else ""
        merged = Event(
            "rival", f"{subject}{actions}.{skipped}", uncovers=any(event.uncovers for event in own)
        )
        g.events[start:] = [merged, *(event for event in events if not event.text.startswith(subject))]


def _register_smart_politics_condition(faction: str) -> None:
    def test(g: Play, rival: Player, n: int) -> bool:
        if not (is_expert(g) or g.setup.on("smart_politics")):
            return True
        mine = rival.influence[faction]
        best_other = max(other.influence[faction] for other in g.opponents(rival))
        secure = faction in rival.alliances and mine > best_other
        return not (secure or 2 <= mine <= best_other - 2)

    WORDS.condition(f"{faction}_worthwhile", "Smart Politics does not skip it", test)


for _faction in FACTIONS:
    _register_smart_politics_condition(_faction)

WORDS.condition(
    "conflict_level",
    "the Conflict is of level {n}",
    lambda g, p, n: conflict_level(g) == n,
    amounts=range(1, 4),
)
WORDS.condition("no_combat", "it is not a Combat space", lambda g, p, n: "combat" not in g.state.turn.flags)
WORDS.condition("swordmaster_allowed", "", lambda g, p, n: "no_swordmaster" not in g.catalog.modules)
WORDS.condition("hard_solo", "you play solo above Mercenary", lambda g, p, n: "veteran" in g.catalog.modules)
