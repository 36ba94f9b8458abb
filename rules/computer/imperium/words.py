"""What each word of the vocabulary is worth in a position."""

from collections.abc import Callable, Sequence

from rules.computer.imperium import last_round, tiles
from rules.computer.imperium.judge import COSTS, GAINS, Appraisal, Judge
from rules.computer.imperium.weights import POINT
from rules.imperium.base import access, decks, market, spies, units
from rules.imperium.base.influence import FILTERS
from rules.imperium.base.intrigue import STEAL_FROM
from rules.imperium.pack.schema import FACTIONS, RESOURCES
from rules.imperium.sets import tech
from rules.imperium.state import NOBODY

_POST_FACTORS = {"city": 0.8, "landsraad": 0.7, "trade": 0.55}
"""By a post's icon: its worth beside that of a post at a Faction's spaces."""


def gain(*words: str) -> Callable[[Appraisal], Appraisal]:
    """A decorator for the function that gives the worth of these words as gains."""

    def register(appraise: Appraisal) -> Appraisal:
        GAINS.update(dict.fromkeys(words, appraise))
        return appraise

    return register


def _resource(name: str) -> None:
    GAINS[name] = lambda j, n, source: j.change_worth(name, n)
    COSTS[name] = lambda j, n, source: -j.change_worth(name, -n)


def _faction(name: str) -> None:
    GAINS[name] = lambda j, n, source: max(
        [j.influence_worth(owner, faction, n) for owner, faction in j.cubes() if faction == name], default=0.0
    )


for _name in RESOURCES:
    _resource(_name)
for _faction_name in FACTIONS:
    _faction(_faction_name)


# Influence


@gain("any_influence")
def _any_influence(j: Judge, n: int, source: str) -> float:
    return max([j.influence_worth(owner, faction, n) for owner, faction in j.cubes()])


@gain("trailing_influence")
def _trailing_influence(j: Judge, n: int, source: str) -> float:
    allowed = [cube for cube in j.cubes() if FILTERS["trailing_influence"](j.g, *cube)]
    return max([j.influence_worth(owner, faction, n) for owner, faction in allowed], default=0.0)


@gain("space_influence")
def space_influence(j: Judge, n: int, source: str) -> float:
    space = j.g.catalog.spaces.get(j.g.state.turn.space)
    if space is None or space.icon not in FACTIONS:
        return 0.0
    return j.influence_worth(j.p if space.commander else j.host, space.icon, n)


@gain("extra_influence")
def _extra_influence(j: Judge, n: int, source: str) -> float:
    return space_influence(j, n + 1, source) - space_influence(j, 1, source)


def _losing_influence(j: Judge, n: int, source: str) -> float:
    losses = [
        -j.influence_worth(owner, faction, -1) for owner, faction in j.cubes() if owner.influence[faction]
    ]
    # The margin keeps it from trading a step for one that is no better.
    return sum(sorted(losses + [POINT] * n)[:n]) + 0.5 if losses else 0.0


# Units


@gain("troops", "troops_to_deploy", "reinforce", "allies_recruit")
def _troops(j: Judge, n: int, source: str) -> float:
    n, garrison = min(n, j.host.supply), units.garrisoned(j.host)
    value = j.garrison_worth(garrison + n) - j.garrison_worth(garrison)
    return (
        value + j.best_deploy_worth(n) - j.best_deploy_worth()
        if j.may_deploy and j.conflict_is_open
        else value
    )


@gain("sandworms")
def _sandworms(j: Judge, n: int, source: str) -> float:
    if not j.conflict_is_open or j.p.reveal_order:
        return 0.0
    return j.best_deploy_worth(0, n) - j.best_deploy_worth() if j.may_deploy else j.deploy_worth(0, 0, n)


@gain("swords")
def _swords(j: Judge, n: int, source: str) -> float:
    if j.g.state.phase == "combat":
        # Swords that overtake nobody can wait: it is asked again if anyone plays a card.
        now, most = units.strength(j.g, j.host), n + j.swords_in_reserve[-1][0]
        others = [units.strength(j.g, other) for other in j.g.state.players if other is not j.host]
        if not any(now <= theirs <= now + most for theirs in others):
            return 0.0
    return j.expected_reward(0, n) - j.reward_now + 0.01 * n


@gain("deploy")
def _deploy(j: Judge, n: int, source: str) -> float:
    return max([j.deploy_worth(troops) for troops in range(min(n, units.garrisoned(j.host)) + 1)])


def _retreating(j: Judge, least: int, most: int) -> float:
    most = min(most, units.troops_in_conflict(j.g, j.p))
    # Troops pulled out before the others have committed are seldom spare.
    caution = 0.0 if j.g.state.phase == "combat" or j.revealing else 1.0
    return max([j.deploy_worth(-troops) - caution * troops for troops in range(least, most + 1)], default=0.0)


@gain("shield_wall")
def shield_wall(j: Judge, n: int, source: str) -> float:
    g = j.g
    if not g.state.shield_wall or not j.host.hooks:
        return 0.0
    rivals = sum(other.hooks for other in g.opponents(j.p) if not other.commander)
    return j.w.hooks * min(3.0, j.time_left) * (1.4 - 0.45 * rivals)


def hooks_worth(j: Judge) -> float:
    return 0.0 if j.p.team == "emperor" else j.w.hooks * j.time_left


# Spaces


@gain("harvest")
def _harvest(j: Judge, n: int, source: str) -> float:
    state = j.g.state
    return j.change_worth("spice", n + state.bonus_spice.get(state.turn.space, 0))


def extra_agent_worth(j: Judge, n: int = 1, source: str = "") -> float:
    cards = j.g.catalog.cards
    playable = sum(bool(cards[key].icons) for key in j.p.hand) - j.cards_for_agents
    return j.w.agent * (1.0 if playable > 0 else 0.3) if j.yet_to_reveal else 0.0


@gain("recall_agent", "recall_any_agent")
def _recall(j: Judge, n: int, source: str) -> float:
    turn = j.g.state.turn
    placed = [
        key
        for key in access.spaces_with_agent(j.g, j.p)
        if key != turn.space or source.startswith("intrigue")
    ]
    return extra_agent_worth(j) if placed else 0.0


@gain("signet")
def _signet(j: Judge, n: int, source: str) -> float:
    leader = j.g.catalog.leaders.get(j.p.leader)
    return j.effects_worth(leader.signet, f"leader.{j.p.leader}") if leader else 0.0


@gain("steal")
def _steal(j: Judge, n: int, source: str) -> float:
    return j.intrigue_worth() * sum(len(other.intrigue) >= STEAL_FROM for other in j.g.opponents(j.p))


def post_worth(j: Judge, key: str) -> float:
    """The worth of a spy on this post."""
    touched = j.g.catalog.posts[key].spaces
    value = _POST_FACTORS.get(spies.post_icon(j.g, key), 1.0) + 0.05 * len(touched)
    if "swordmaster" in touched and j.savings_goals:
        value += 0.25
    if j.host.hooks and spies.POST_TESTS["maker"](j.g, key):
        value += 0.4
    if any(j.g.catalog.spaces[space].influence for space in touched):
        value -= 0.1
    return value * j.w.spy * (0.3 + 0.7 * j.usable_share)


@gain("spy", "deep_cover", "spy_not_guild", "spy_here_shared", "deep_cover_emperor")
def _spy(j: Judge, n: int, source: str) -> float:
    if not last_round.has_use_for_spies(j):
        return 0.0
    return min(n, j.p.spies) * j.w.spy * (0.3 + 0.7 * j.usable_share)


def _spy_at(posts: str) -> None:
    GAINS[f"spy_{posts}"] = lambda j, n, source: _spy(
        j, min(n, len(spies.open_posts(j.g, j.p, posts))), source
    )


for _posts in ("city", "landsraad", "here"):
    _spy_at(_posts)


@gain(*access.ICONS_BY_FLAG, "ignore_agents", "ignore_requirements", "evict_spies", "fee_discount")
def _nothing_by_itself(j: Judge, n: int, source: str) -> float:
    return 0.0


def contract_worth(j: Judge, key: str) -> float:
    """The worth of holding this contract, not yet completed."""
    terms = j.g.catalog.contracts[key]
    chance = 0.5 if terms.harvest else 0.3
    if terms.space in j.g.catalog.spaces:
        chance = 0.75 - 0.07 * sum(j.g.catalog.spaces[terms.space].cost.values())
    return (j.prices.effects(terms.reward) + 0.5) * chance * min(1.0, j.time_left / 3)


@gain("contract")
def _contract(j: Judge, n: int, source: str) -> float:
    if not j.g.state.contracts:
        return j.change_worth("solari", 2)
    worth = j.w.contract * min(1.0, j.time_left / 3) * pow(0.8, len(j.p.contracts))
    return max(worth, last_round.immediate_contract_worth(j)) if j.is_last_round else worth


def tile_worth(j: Judge, key: str) -> float:
    at_once = j.effects_worth(j.g.catalog.tech[key].acquire, f"tech.{key}")
    return tiles.kept_worth(j, f"tech.{key}") + at_once + last_round.one_more_tile_worth(j)


def buy_tile_worth(j: Judge, key: str, discount: int, currencies: Sequence[str] = ("spice",)) -> float:
    in_spice = tech.Payment(0, "spice", tech.tile_price(j.g, j.p, key, discount))
    ways = tech.payments(j.g, j.p, key, discount, currencies) or [in_spice]
    spies_given_up = len(j.g.catalog.tech[key].pay)
    return tile_worth(j, key) + max([tiles.payment_worth(j, way) for way in ways]) - j.w.spy * spies_given_up


@gain("acquire_tech")
def _acquire_tech(j: Judge, n: int, source: str) -> float:
    return max([buy_tile_worth(j, key, n) for key in tech.affordable_tiles(j.g, j.p, n)], default=0.0)


def sardaukar_worth(j: Judge) -> float:
    """The worth of owning one more Sardaukar Commander, with the Skill that comes with it."""
    return j.w.skill * j.time_left * 0.6 + j.troop_worth


@gain("acquire_sardaukar")
def _acquire_sardaukar(j: Judge, n: int, source: str) -> float:
    # One that is already fighting would use the new Skill.
    is_useful = last_round.has_use_for_units(j) or j.host.sardaukar
    return sardaukar_worth(j) + _troops(j, 1, source) if is_useful else 0.0


@gain("recruit_sardaukar")
def _recruit_sardaukar(j: Judge, n: int, source: str) -> float:
    return _troops(j, 1, source) + 0.5 * len(j.p.held("skill")) if last_round.has_use_for_units(j) else 0.0


# Cards


def trash_worth(j: Judge, zone: str, key: str) -> float:
    value = j.remove_card_worth(key) + j.effects_worth(
        j.g.catalog.cards[key].leaving("trashed"), f"card.{key}"
    )
    return value - j.keep_card_worth(key) - 0.3 * j.later_agents if zone == "hand" else value


def _best_trash(j: Judge, zones: tuple[str, ...], source: str) -> float:
    spent = j.p.discard + j.p.played + j.p.revealed if "discard" in zones else []
    piles = (("discard", spent), ("hand", j.p.hand))
    weakest = [(zone, min(pile, key=j.prices.card)) for zone, pile in piles if pile]
    return max([trash_worth(j, zone, key) for zone, key in weakest], default=0.0)


def discard_worth(j: Judge, key: str) -> float:
    card = j.g.catalog.cards[key]
    for_agents = 0.4 * j.prices.card(key).worth if card.icons and j.later_agents else 0.0
    return j.effects_worth(card.leaving("discarded"), f"card.{key}") - j.keep_card_worth(key) - for_agents


def _discards(j: Judge, n: int, source: str) -> float:
    return -sum(sorted([discard_worth(j, key) for key in j.p.hand])[-n:])


@gain("acquire", "acquire_to_deck", "acquire_to_hand", "acquire_exactly")
def _acquire(j: Judge, n: int, source: str) -> float:
    offers = [market.card_of(offer) for offer, cost in market.offers(j.g, j.p).items() if cost <= n]
    return max([j.acquire_worth(key) for key in offers], default=0.0)


def solari_purchase_worth(j: Judge, key: str, cost: int) -> float:
    """The card goes to the hand, so it is worth something in this round too."""
    in_hand = 1.0
    if j.is_last_round:
        in_hand = j.keep_card_worth(key) + (j.w.draw if j.later_agents else 0.0)
    return last_round.purchase_worth(j, key) + j.change_worth("solari", -cost) + in_hand


@gain("acquire_for_solari")
def _acquire_for_solari(j: Judge, n: int, source: str) -> float:
    return max(
        [
            solari_purchase_worth(j, market.card_of(offer), cost)
            for offer, cost in market.offers(j.g, j.p).items()
            if cost <= j.p.solari
        ],
        default=0.0,
    )


def _trash_this(j: Judge, n: int, source: str) -> float:
    kind, _, key = source.partition(".")
    if kind != "card":
        return -tiles.trashing_cost(j, source)
    used_up = any(
        not effect.optional and "trash_this" in effect.words for effect in j.g.catalog.cards[key].agent
    )
    return 0.0 if used_up else j.remove_card_worth(key)


def _top_card(j: Judge, n: int, source: str) -> float:
    return j.remove_card_worth(j.p.deck[-1]) if j.p.known_top else 0.0


GAINS.update(
    vp=lambda j, n, source: POINT * n,
    intrigue=lambda j, n, source: j.intrigue_worth() * n,
    draw=lambda j, n, source: j.draw_worth(n),
    persuasion=lambda j, n, source: j.persuasion_worth(n),
    lose_influence=lambda j, n, source: -_losing_influence(j, n, source),
    lose_all_spice=lambda j, n, source: j.change_worth("spice", -j.p.spice),
    bonus_spice=lambda j, n, source: _harvest(j, 0, source),
    deploy_any=lambda j, n, source: _deploy(j, units.ANY_NUMBER, source),
    deploy_from_supply=lambda j, n, source: j.expected_reward(min(n, j.host.supply)) - j.reward_now,
    join_fight=lambda j, n, source: j.expected_reward(1) - j.reward_now,
    retreat=lambda j, n, source: _retreating(j, 0, n),
    retreat_any=lambda j, n, source: _retreating(j, 0, units.ANY_NUMBER),
    combat=lambda j, n, source: 0.0 if j.may_deploy else j.best_deploy_worth(),
    no_deployment=lambda j, n, source: -j.best_deploy_worth(1) if j.may_deploy else 0.0,
    hooks=lambda j, n, source: 0.0 if j.host.hooks else hooks_worth(j),
    control=lambda j, n, source: j.w.control * j.rounds_left,
    council=lambda j, n, source: j.council_worth(),
    swordmaster=lambda j, n, source: j.swordmaster_worth(),
    mentat=lambda j, n, source: extra_agent_worth(j) if j.g.state.mentat == NOBODY else 0.0,
    next_mentat=lambda j, n, source: j.w.agent * min(1.0, j.rounds_left),
    foldspace=lambda j, n, source: j.prices.gains["foldspace"] * min(1.0, j.rounds_left / 2),
    trash=lambda j, n, source: max(0.0, _best_trash(j, decks.ALL_ZONES, source)),
    trash_from_hand=lambda j, n, source: max(0.0, _best_trash(j, ("hand",), source)),
    trash_in_play=lambda j, n, source: max([0.0, *map(j.remove_card_worth, j.p.played)]),
    trash_this=_trash_this,
    trash_top=_top_card,
    discard_top=lambda j, n, source: 0.2 * _top_card(j, n, source),
    discard=lambda j, n, source: -_discards(j, n, source),
    look=lambda j, n, source: 0.5 if j.p.deck else -1.0,
    pass_turn=lambda j, n, source: -0.5,
    set_aside=lambda j, n, source: j.persuasion_worth(1) if j.yet_to_reveal else 0.0,
    awaken=lambda j, n, source: (
        j.draw_worth(j.p.memories) - (2.0 if j.p.memories < 2 and j.rounds_left > 2 else 0.0)
    ),
    repeat_space=lambda j, n, source: j.effects_worth(
        j.g.catalog.spaces[j.g.state.turn.space].effects, source
    ),
    pool_spice=lambda j, n, source: POINT - j.w.spice * j.usable_share * n,
    spice_must_flow=lambda j, n, source: POINT,
)
COSTS.update(
    any_influence=_losing_influence,
    discard=_discards,
    trash=lambda j, n, source: -_best_trash(j, decks.ALL_ZONES, source),
    trash_from_hand=lambda j, n, source: -_best_trash(j, ("hand",), source),
    trash_this=lambda j, n, source: -_trash_this(j, n, source),
    spy=lambda j, n, source: n * j.w.spy * 0.8 * j.usable_share,
    intrigue=lambda j, n, source: j.intrigue_worth() * 0.8,
    troops=lambda j, n, source: n * j.w.troop,
    sardaukar_fee=lambda j, n, source: -j.change_worth("solari", -n),
    tech=lambda j, n, source: min(tiles.kept_worth(j, f"tech.{key}") for key in j.p.held("tech")),
    retreat=lambda j, n, source: -_retreating(j, n, n),
    retreat_some=lambda j, n, source: -_retreating(j, 1, n),
    deployed_troops=lambda j, n, source: j.reward_now - j.expected_reward(-n),
)

# Old names, kept for programs written against a release.
post = post_worth
contract = contract_worth
tile = tile_worth
buying_tile = buy_tile_worth
trashing = trash_worth
discarding = discard_worth
hooks = hooks_worth
sardaukar = sardaukar_worth
