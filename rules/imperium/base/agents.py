"""Sending an Agent, from choosing its space until its effects are pending. Also the words about Agents."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import capitalised, listed
from rules.imperium import where
from rules.imperium.base import access, spies, visits
from rules.imperium.base.access import card_played
from rules.imperium.base.decks import draw
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.base.resources import give, spend
from rules.imperium.effects import Effect, gaining, gaining_all
from rules.imperium.pack.schema import FACTIONS, ICON_NAMES, Space
from rules.imperium.play import Play
from rules.imperium.state import IN_CONFLICT, NOBODY, Agent, Pending, Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.text.card_text import brief, price_text
from rules.imperium.text.player_text import abilities_set_off, gains_text, prospects_text, with_notes
from rules.imperium.vocabulary import CONDITIONS, Test, Vocabulary

WORDS = Vocabulary(__name__)

_SPACE_INFLUENCE = (gaining(space_influence=1),)
SETTLED_ON_ARRIVAL: set[str] = set()
"""Conditions that cannot come true later in a turn in which they fail as the Agent arrives."""


def visited_space(g: Play) -> Space | None:
    return g.catalog.spaces.get(g.state.turn.space)


def put(g: Play, p: Player, key: str, token: str) -> None:
    """Put an Agent on a space, or in the Conflict."""
    g.state.agents[key] = (*g.state.agents.get(key, ()), Agent(p.seat, token))
    if key == IN_CONFLICT:
        p.fighters += 1


def take_off(g: Play, p: Player, key: str, latest: bool = False) -> str:
    """Take this player's earliest Agent off a space, or their latest; returns its token."""
    agents = list(g.state.agents.pop(key))
    mine = [agent for agent in agents if agent.seat == p.seat][-1 if latest else 0]
    agents.remove(mine)
    if agents:
        g.state.agents[key] = tuple(agents)
    if key == IN_CONFLICT:
        p.fighters -= 1
    return mine.token


def place_name(g: Play, key: str) -> str:
    return "the Conflict" if key == IN_CONFLICT else g.catalog.spaces[key].name


def resolve_arrival(g: Play, p: Player, key: str) -> None:
    """Resolve what an Agent's arrival gives to others: the control bonus, and `other_sends` abilities."""
    if "other_sends" in g.catalog.triggers:
        for other in reversed(g.turn_order(p.seat)[1:]):
            g.fire(other, "other_sends")
    controller = g.state.controller(key)
    if controller != NOBODY:
        g.resolve(g.state.players[controller], g.catalog.spaces[key].control, f"space.{key}")
        g.say(g.state.players[controller], "control", f"controls {g.catalog.spaces[key].name}")


class ChooseSpace(Question, words=WORDS):
    kind = "space"

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        return f"{card_played(g).name}: send your Agent where?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"space:{key}" for key in access.open_spaces(g, p, card_played(g))]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        card, space = card_played(g), g.catalog.spaces[choice]
        g.state.turn.space = choice
        g.say(p, "agent", f"sends an Agent to {space.name} with {card.name}")
        g.push("effects", p)
        if g.state.spies:
            g.push("intelligence", p)
        g.push("price", p, source=f"space.{choice}")
        if g.state.spies and access.must_infiltrate(g, p, choice, card):
            g.push("infiltrate", p)
        if access.placed_agents(g, p, card):
            g.push("which_agent", p, source=step.source)
        else:
            _send(g, p, access.next_token(g, p))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        space, visit = g.catalog.spaces[choice], visits.preview(g, p, choice)
        parts = [*visit.terms, "Combat" if space.combat else "", *visit.gains, *visit.extras]
        return space.name, capitalised("; ".join(filter(None, parts)))

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        key = option_id.partition(":")[2]
        space, visit = g.catalog.spaces[key], visits.preview(g, p, key)
        text = "; ".join([*visit.terms, *visit.gains, *visit.extras])
        area = [each for each in map(g.catalog.spaces.get, g.catalog.spaces_by_icon[space.icon]) if each]
        heading = g.catalog.tracks[space.icon].name if space.icon in FACTIONS else ICON_NAMES[space.icon]
        if space.commander:
            heading = "Your own board"
        if all(each.combat for each in area if each.commander == space.commander):
            heading += " (Combat)"
        elif space.combat:
            text += "; Combat"
        return OptionLayout(
            option_id, space.name, capitalised(text), heading, "" if visit.is_only_amounts else None
        )

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [Fact.RESOURCES, Fact.GARRISON, *self.also_does(g, p, step, "")]

    def say_once(
        self, g: Play, p: Player, step: Step, options: list[OptionLayout]
    ) -> tuple[list[OptionLayout], list[str]]:
        extras = {each.id: visits.preview(g, p, each.id.split(":")[1]).extras for each in options}
        facts = []
        for extra in dict.fromkeys(extra for own in extras.values() for extra in own):
            having = [each for each in options if f"; {extra}" in each.text and extra in extras[each.id]]
            places = "each of these" if len(having) == len(options) else listed(each.label for each in having)
            if len(places) < len(extra) * (len(having) - 1):
                facts.append(f"At {places}: {extra}")
                options = [
                    each._replace(text=each.text.replace(f"; {extra}", "", 1)) if each in having else each
                    for each in options
                ]
        return options, facts

    def also_does(self, g: Play, p: Player, step: Step, option_id: str) -> Sequence[str]:
        boxes = access.agent_boxes(g)
        return [
            f"{g.catalog.cards[key].name if len(boxes) > 1 else 'The card'} adds: {brief(gives)}"
            for key, box in boxes
            if (gives := prospects_text(g, p, box, f"card.{key}"))
        ]

    def one_is_needed_of(
        self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]
    ) -> Sequence[str]:
        """The player can still take the card back."""
        return ()


def _send(g: Play, p: Player, token: str) -> None:
    p.agents.remove(token)
    if token == "swordmaster" and g.catalog.teams:
        p.swordmaster_spent = True
        g.say(p, "swordmaster", "uses their Swordmaster as that Agent")
    put(g, p, g.state.turn.space, token)


class WhichAgent(Question, words=WORDS):
    kind = "which_agent"
    asks = "Send which Agent?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        placed = [f"from:{key}" for key in access.placed_agents(g, p, card_played(g))]
        return [*placed, "from:leader"] if access.next_token(g, p) else placed

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if choice == "leader":
            _send(g, p, access.next_token(g, p))
        else:
            put(g, p, g.state.turn.space, take_off(g, p, choice))
            g.say(p, "moves", f"takes that Agent from {place_name(g, choice)}")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return "One that I have not sent" if choice == "leader" else f"The one at {place_name(g, choice)}", ""


class Infiltrate(Question, words=WORDS):
    kind = "infiltrate"
    asks = "Infiltrate with which spy?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"recall:{post}" for post in spies.own_posts_at(g, p, g.state.turn.space)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        spies.recall(g, p, choice, " to Infiltrate")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return spies.describe_post(g, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return spies.lay_out_post(g, option_id)


class GatherIntelligence(Question, words=WORDS):
    kind = "intelligence"
    needs = (Fact.SPIES,)
    asks = "Gather Intelligence: recall your spy here to draw a card?"
    declines = "Keep my spy there"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        ids = [f"recall:{post}" for post in spies.own_posts_at(g, p, g.state.turn.space)]
        return ids if not ids or g.trait(p, "must_gather") else [*ids, SKIP]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        spies.recall(g, p, choice, " to Gather Intelligence")
        draw(g, p, 1)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        name = g.catalog.posts[choice].name
        several = len(spies.own_posts_at(g, p, g.state.turn.space)) > 1
        return f"Recall from {name} and draw" if several else "Recall it and draw", f"From the {name} post"

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return super().lay_out(g, p, step, option_id)._replace(text="")


def _total_cost(offer: Effect) -> str:
    return str(sum(n for _, n in offer.pay))


class PayForSpace(Question, words=WORDS):
    kind = "price"
    needs = (Fact.RESOURCES,)
    asks = "Pay how much?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        key = g.state.turn.space
        # Of a flawed pack's offers with the same total, only the first can be picked.
        offers = {_total_cost(offer): offer for offer in reversed(g.catalog.spaces[key].offers)}
        return [
            f"pay:{total}"
            for total, offer in offers.items()
            if access.can_pay(p, access.price_of(g, p, key, offer))
        ]

    def _offer(self, g: Play, step: Step, choice: str) -> Effect:
        space = g.catalog.spaces[step.source.removeprefix("space.")]
        return next(offer for offer in space.offers if _total_cost(offer) == choice)

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        offer = self._offer(g, step, choice)
        self._pay(g, p, offer)
        if offer.gain:
            g.offer(p, (gaining_all(offer.gain),), step.source)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        self._pay(g, p, None)

    def _pay(self, g: Play, p: Player, offer: Effect | None) -> None:
        key = g.state.turn.space
        price = access.price_of(g, p, key, offer)
        for resource, n in price.items():
            spend(g, p, resource, n)
        if price.get("solari"):
            g.offer_abilities(p, "pays_solari")
        resolve_arrival(g, p, key)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        offer = self._offer(g, step, choice)
        price = access.price_of(g, p, step.source.removeprefix("space."), offer)
        gains = gains_text(g, p, offer.gain, step.source)
        label = f"Pay {price_text(price)}"
        return f"{label} → {gains}" if gains else label, ""


def _offer_abilities_for_sending(g: Play, p: Player) -> None:
    """Without those that this space rules out, which would be tested at every step of the turn."""
    listeners = g.catalog.triggers.get("send", {})
    for source in filter(listeners.__contains__, p.abilities):
        for effect in listeners[source]:
            for name, n in effect.when:
                if name in SETTLED_ON_ARRIVAL and not CONDITIONS[name].test(g, p, n):
                    break
            else:
                g.offer(p, (effect,), source)


@WORDS.task("effects")
def _effects(g: Play, p: Player, step: Step) -> None:
    """Make the card's and the space's effects pending."""
    turn = g.state.turn
    card, space = card_played(g), g.catalog.spaces[turn.space]
    if space.combat:
        g.flag("combat")
    for rule in g.catalog.card_rules.sent:
        rule(g, p, card)
    for key, box in access.agent_boxes(g):
        g.offer(p, box, f"card.{key}")
    if space.icon in FACTIONS:
        g.offer(p, _SPACE_INFLUENCE, f"space.{turn.space}")
    # A space's conditions are tested once, on arrival.
    g.offer(
        p, [effect for effect in space.effects if conditions_hold(g, p, effect.when)], f"space.{turn.space}"
    )
    _offer_abilities_for_sending(g, p)
    g.fire(p, "arrive")


def recall(g: Play, p: Player, key: str, latest: bool = False) -> None:
    token = take_off(g, p, key, latest)
    if not (token == "swordmaster" and p.swordmaster_spent):
        p.agents.insert(0, token)
    g.say(p, "recall", f"recalls their Agent from {place_name(g, key)}")


class RecallAgent(Question, words=WORDS):
    """With `data`, the Agent sent this turn stays."""

    kind = "recall_agent"
    asks = "Recall which Agent?"
    combined_label = "Recall from {}"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"from:{key}" for key in _recallable(g, p, bool(step.data))]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        recall(g, p, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return capitalised(place_name(g, choice)), ""


def _recallable(g: Play, p: Player, other: bool) -> list[str]:
    turn = g.state.turn
    here = IN_CONFLICT if "joined_fight" in turn.flags else turn.space
    mine_here = sum(agent.seat == p.seat for agent in g.state.agents.get(here, ()))
    return [key for key in access.spaces_with_agent(g, p) if not (other and key == here and mine_here < 2)]


@WORDS.gain(
    "recall_agent",
    "recall one of your other Agents",
    question="recall_agent",
    asks=True,
    useful=lambda g, p, n: bool(_recallable(g, p, True)),
    where=(where.IN_ROUND, where.FOR_PERSON),
)
def _recall_other(g: Play, p: Player, n: int, source: str) -> None:
    g.push("recall_agent", p, 0, source, ("other",))


@WORDS.gain(
    "recall_any_agent", "recall one of your Agents", asks=True, where=(where.IN_ROUND, where.FOR_PERSON)
)
def _recall_any(g: Play, p: Player, n: int, source: str) -> None:
    g.push("recall_agent", p, 0, source)


@WORDS.gain("bonus_spice", "take the bonus spice here", where=(where.AFTER_AGENT,))
def _bonus_spice(g: Play, p: Player, n: int, source: str) -> None:
    _harvest(g, p, 0, source)


@WORDS.gain(
    "harvest",
    "+{n} spice and the bonus spice here",
    after=("seed_spice",),
    starts=("on.harvest",),
    where=(where.AFTER_AGENT,),
)
def _harvest(g: Play, p: Player, n: int, source: str) -> None:
    state, space = g.state, g.state.turn.space
    spice = _spice_at(g, space, n)
    if state.bonus_spice.get(space):
        state.bonus_spice[space] = 0
    if spice:
        give(g, p, "spice", spice - g.trait(p, "harvests_less"))
        g.offer_abilities(p, "harvest")


def _spice_at(g: Play, key: str, base: int) -> int:
    traits = card_played(g).traits if g.state.turn.card else {}
    bonus = g.state.bonus_spice.get(key, 0) * 2 ** traits.get("doubles_bonus_spice", 0)
    return int(base * 2 ** traits.get("doubles_base_spice", 0) + bonus)


def spice_harvested(g: Play, p: Player, key: str, base: int) -> int:
    """What this player would gain by harvesting `base` spice and the bonus spice at this space."""
    return max(0, _spice_at(g, key, base) - g.trait(p, "harvests_less"))


@WORDS.says("harvest")
def _harvest_text(g: Play, p: Player, n: int, source: str) -> str | None:
    space = g.state.turn.space
    if not space or not _spice_at(g, space, n):
        return "" if space else None
    gained, bonus = spice_harvested(g, p, space, n), g.state.bonus_spice.get(space, 0)
    if bonus and gained == n + bonus:
        text = f"+{n} spice and {bonus} bonus spice" if n else f"take {bonus} bonus spice"
    else:
        text = f"+{gained} spice" if gained else "no spice"
    return with_notes(text, abilities_set_off(g, p, "harvest"))


@WORDS.says("bonus_spice")
def _bonus_spice_text(g: Play, p: Player, n: int, source: str) -> str | None:
    return _harvest_text(g, p, 0, source)


@WORDS.says("signet")
def _signet_text(g: Play, p: Player, n: int, source: str) -> str | None:
    if p.rival or not p.leader or source.startswith("leader."):
        return None
    return prospects_text(g, p, g.catalog.leaders[p.leader].signet, f"leader.{p.leader}") or None


@WORDS.says("council")
def _council_text(g: Play, p: Player, n: int, source: str) -> str:
    return with_notes(
        "take a High Council seat", ["+2 persuasion each Reveal", *abilities_set_off(g, p, "council")]
    )


@WORDS.says("mentat")
def _mentat_text(g: Play, p: Player, n: int, source: str) -> str:
    return "take the Mentat for this round" if g.state.mentat == NOBODY else "no Mentat (it is taken)"


@WORDS.says("recall_agent")
def _recall_text(g: Play, p: Player, n: int, source: str) -> str | None:
    return None if _recallable(g, p, True) else "no other Agent to recall"


@WORDS.gain(
    "signet",
    "use your Leader's Signet Ring ability",
    starts=("leader.signet", "rival.signet"),
    where=(where.IN_ROUND,),
)
def _signet(g: Play, p: Player, n: int, source: str) -> None:
    if p.rival:
        g.resolve(p, g.catalog.rivals[p.rival].signet, f"rival.{p.rival}")
    elif p.leader:
        effects, leader = g.catalog.leaders[p.leader].signet, f"leader.{p.leader}"
        if source.startswith("card."):
            # Put first, since a ring that forbids deploying does so from the moment it is played.
            g.state.turn.pool[:0] = [Pending(part, leader) for effect in effects for part in effect.parts]
        else:
            g.resolve(p, effects, leader)


@WORDS.gain(
    "council",
    "take a High Council seat (+2 persuasion in each of your Reveal turns)",
    starts=("on.council",),
    where=(where.IN_ROUND, where.FOR_PERSON),
)
def _council(g: Play, p: Player, n: int, source: str) -> None:
    p.seated = True
    g.say(p, "council", "takes a seat on the High Council")
    g.offer_abilities(p, "council")


@WORDS.gain("swordmaster", "gain your Swordmaster, a third Agent", where=(where.IN_ROUND,))
def take_swordmaster(g: Play, p: Player, n: int = 1, source: str = "") -> None:
    if p.swordmaster:
        return
    p.swordmaster = True
    p.agents.append("swordmaster")
    g.say(p, "swordmaster", "gains their Swordmaster")


@WORDS.gain("mentat", "take the Mentat for this round, if it is here", where=(where.IN_ROUND,))
def take_mentat(g: Play, p: Player, n: int = 1, source: str = "") -> None:
    if g.state.mentat == NOBODY:
        g.state.mentat = p.seat
        p.agents.append("mentat")
        g.say(p, "mentat", "takes the Mentat")


@WORDS.gain("next_mentat", "the Mentat for the next round", where=(where.IN_ROUND, where.FOR_PERSON))
def _next_mentat(g: Play, p: Player, n: int, source: str) -> None:
    g.state.next_mentat = p.seat
    g.say(p, "mentat", "will have the Mentat next round")


def _sent_to(*icons: str) -> Test:
    return lambda g, p, n: (space := visited_space(g)) is not None and space.icon in icons


WORDS.condition("mentat_free", "nobody has the Mentat", lambda g, p, n: g.state.mentat == NOBODY)
WORDS.condition(
    "sent",
    "you have sent an Agent this turn",
    lambda g, p, n: bool(g.state.turn.space),
    where=(where.WITH_AGENT,),
)
WORDS.condition(
    "at_maker",
    "you sent an Agent to a Maker space",
    lambda g, p, n: g.state.turn.space in g.state.bonus_spice,
    where=(where.WITH_AGENT,),
)
WORDS.condition(
    "at_faction", "you sent an Agent to a Faction space", _sent_to(*FACTIONS), where=(where.WITH_AGENT,)
)
WORDS.condition(
    "at_landsraad", "you sent an Agent to a Landsraad space", _sent_to("landsraad"), where=(where.WITH_AGENT,)
)
WORDS.condition("at_city", "you sent an Agent to a City space", _sent_to("city"), where=(where.WITH_AGENT,))
WORDS.condition(
    "at_trade", "you sent an Agent to a Spice Trade space", _sent_to("trade"), where=(where.WITH_AGENT,)
)
WORDS.condition(
    "at_bene_gesserit", "it is a Bene Gesserit space", _sent_to("bene_gesserit"), where=(where.WITH_AGENT,)
)
WORDS.condition(
    "at_sisterhood_or_fremen",
    "it is a Bene Gesserit or Fremen space",
    _sent_to("bene_gesserit", "fremen"),
    where=(where.WITH_AGENT,),
)
WORDS.trigger("send", "when you send an Agent", moments=where.AGENT, where=(where.KEPT_BY_PERSON,))
WORDS.trigger("arrive", "as your Agent arrives", moments=where.AGENT, where=(where.KEPT_BY_PERSON,))
WORDS.trigger("other_sends", "when another player sends an Agent", moments=where.WAITING)
WORDS.trigger(
    "pays_solari",
    "each time you pay Solari for a board space",
    moments=where.AGENT,
    where=(where.KEPT_BY_PERSON,),
)
WORDS.trigger("harvest", "each time you harvest", moments=where.AGENT)
WORDS.trigger("council", "when you take your High Council seat", where=(where.KEPT_BY_PERSON,))
WORDS.trait("must_gather", "you must Gather Intelligence whenever you can")
WORDS.trait("doubles_base_spice", "its Agent harvests twice the space's base spice", where=(where.ON_CARD,))
WORDS.trait("doubles_bonus_spice", "its Agent collects twice the bonus spice", where=(where.ON_CARD,))
WORDS.trait("harvests_less", "you harvest {n} spice less", where=(where.KEPT,))
