"""Standing orders for the questions that come outside a player's own turn."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import permutations

from rules.core import line_following, lines
from rules.core.decisions import Decision
from rules.core.orders import Cancel, Follow, Order, OrderMenu
from rules.imperium import expansion_orders, queued_turns
from rules.imperium.base import combat, market, spies, units
from rules.imperium.base.resolving import branch_label, usable
from rules.imperium.draft import pool, ranking
from rules.imperium.effects import Effect
from rules.imperium.factory import fixed_sample, read_only_game
from rules.imperium.game import ImperiumGame
from rules.imperium.lines import LINES
from rules.imperium.order_menu import ALL_GAME, NOT_ON_OFFER, make_menu
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets import trade
from rules.imperium.shortcuts import is_shortcut, single_picks
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP
from rules.imperium.view import ImperiumView
from rules.imperium.vocabulary import COUNTS

SHORT = "short"
"""The order to pass with cards that give swords and something else, as long as the swords are no use."""
LEAD = "lead"
"""The order to deploy everything in a Commander's turn if that takes the lead, and otherwise be asked."""

_INTRIGUE_DECISIONS = ("combat", "victory", "casualties", "endgame")
_PLAIN_COSTS = frozenset({"pay:solari", "pay:spice", "pay:water", "pay:any_influence"})
_DECISIONS_BY_ORDER = {
    "defend": ("defend",),
    "faction": ("influence", "effect"),
    "reward": ("effect",),
    "price": ("effect",),
    "trash": ("trash",),
    "spy": ("spy", "move_spy"),
    "recall": ("recall_spy",),
    "contract": ("contract",),
    "deploy": ("ally_deploys", "deploy"),
    "trade": ("give", trade.Answer.kind),
    "pledge": ("pledge",),
    "skill": ("skill",),
    "concede": ("concede",),
}
"""For each kind of order that states a preference, the kinds of decision that it answers."""
_REWARD_WORDS_BY_ORDER = {
    "contract": {"contract"},
    "trash": {"trash"},
    "spy": {"spy", "deep_cover"},
    "faction": {"any_influence", *FACTIONS},
    "price": {"pay:spice", "pay:solari", "pay:spy"},
}
"""An order about one part of a reward also takes the parts in their usual order, so that it is reached."""


def menus(view: ImperiumView) -> list[OrderMenu]:
    if view.seat is None or view.state.phase == "over":
        return []
    g = read_only_game(view)
    state, p = g.state, g.state.players[view.seat]
    found = ranking.menus(g, p, is_asked=view.seat in view.waiting)
    if state.phase in ("turns", "combat"):
        revealed = bool(p.reveal_order) or market.is_revealing(g, p)
        found.append(
            make_menu(
                "combat",
                "This combat",
                "Judged when the combat comes, and dropped if someone then plays a card",
                f"{state.round}:{len(state.combat_cards)}",
                [("always", "Always pass"), ("winning", "Pass while I am winning")],
                timely=state.phase == "turns"
                and revealed
                and bool(p.intrigue and combat.combatants_of(g, p)),
            )
        )
        found += _reward_menus(g, p) + queued_turns.menus(view)
    found += [
        make_menu(
            "no_card",
            "With no card to play",
            "In every combat, after a win and in the Endgame. A random delay keeps it from being a tell",
            ALL_GAME,
            [("pass", "Pass for me")],
        ),
        make_menu(
            "endgame",
            "Endgame cards",
            "At the end of the game",
            ALL_GAME,
            [("none", "Play none"), ("all", "Play all that I can")],
        ),
    ]
    if not p.commander:
        detail = "When a Conflict for a place that you control turns up"
        found.append(
            make_menu(
                "defend",
                "Defensive troop",
                detail,
                ALL_GAME,
                [("accept", "Always take it"), (SKIP, "Never take it")],
            )
        )
    swords = [] if p.commander else [("pass", "Pass if they are no use")]
    swords.append((SHORT, "Pass if they catch no opponent, whatever else the cards do"))
    detail = "In every combat, while you lead or all your cards together would catch nobody"
    found.append(make_menu("swords", "With only swords to play", detail, ALL_GAME, swords))
    found += expansion_orders.menus(g, p, _reward_words(g, p))
    return [menu for menu in found + (_team_menus(g, p) if p.team else []) if menu.choices]


def _rewards_at_stake(g: Play, p: Player) -> list[Effect]:
    if p.commander or g.state.phase not in ("turns", "combat"):
        return []
    return [effect for reward in g.catalog.conflicts[g.state.conflict].rewards for effect in reward]


def _reward_words(g: Play, p: Player) -> set[str]:
    words = {word for effect in _rewards_at_stake(g, p) for word in effect.words}
    return expansion_orders.words_within_reach(g, words)


def _reward_menus(g: ImperiumGame, p: Player) -> list[OrderMenu]:
    state, catalog = g.state, g.catalog
    effects, words = _rewards_at_stake(g, p), _reward_words(g, p)
    found: list[OrderMenu] = []

    def add(kind: str, title: str, choices: Iterable[tuple[str, str]]) -> None:
        found.append(make_menu(kind, title, "For this Conflict's reward", str(state.round), choices))

    names = {faction: catalog.tracks[faction].name for faction in FACTIONS}
    if any(effect.picks > 1 and effect.words <= set(FACTIONS) for effect in effects):
        add(
            "faction",
            "Reward Factions",
            [(f"{a}+{b}", f"{names[a]} and {names[b]}") for a, b in permutations(FACTIONS, 2) if a < b],
        )
    elif "any_influence" in words or state.extra_rewards:
        add("faction", "Reward Faction", names.items())
    for effect in effects:
        if effect.choose and not effect.words <= set(FACTIONS):
            add("reward", "Reward", _branch_choices(effect))
    if any(effect.pay for effect in effects):
        add("price", "Extra victory point", [("accept", "Pay for it if I can"), (SKIP, "Do not pay")])
    if "pay:spy" in words:
        add("recall", "Spy to keep", [(post, catalog.posts[post].name) for post in spies.posts_of(g, p)])
    if "trash" in words:
        cards = sorted({*p.discard, *p.played, *p.revealed, *p.hand})
        add(
            "trash",
            "Card to trash",
            [(SKIP, "Nothing"), *((card, catalog.cards[card].name) for card in cards)],
        )
    if words & {"spy", "deep_cover"} or p.team or (catalog.posts and words & {"any_influence", "emperor"}):
        posts = [
            (post, catalog.posts[post].name) for post in spies.open_posts(g, p, shared="deep_cover" in words)
        ]
        detail = "For a spy that you place outside your own turn this round"
        found.append(
            make_menu("spy", "Spy", detail, str(state.round), posts if p.spies else [(SKIP, "Move none")])
        )
    if "contract" in words:
        add(
            "contract",
            "Contract",
            [(key, catalog.contracts[key].name) for key in dict.fromkeys(state.contracts)],
        )
    return found


def _branch_choices(effect: Effect) -> list[tuple[str, str]]:
    groups = [group for group in permutations(effect.choose, effect.picks) if group[0].tag <= group[-1].tag]
    return [
        (
            "+".join(branch.tag for branch in group),
            " and ".join(branch_label(effect, branch) for branch in group),
        )
        for group in groups
    ]


def _team_menus(g: ImperiumGame, p: Player) -> list[OrderMenu]:
    this_round = str(g.state.round)
    found = [
        make_menu(
            "trade",
            "Trades",
            "When a teammate offers you a Trade. Either way, you take any gift",
            ALL_GAME,
            [(SKIP, "Give nothing"), (trade.ACCEPT, "Accept every offer")],
        )
    ]
    if p.commander:
        return found
    amounts = [("most", "All that I can"), *((str(n), f"Up to {n}") for n in (1, 2, 3)), (SKIP, "None")]
    title = "Deploy for a teammate"
    deploy = make_menu("deploy", title, "In your teammates' turns this round", this_round, amounts)
    lead = make_menu(
        "deploy", title, "", ALL_GAME, [(LEAD, "All game: all that I can, if that takes the lead")]
    )
    found += [
        replace(deploy, choices=deploy.choices + lead.choices),
        make_menu(
            "concede",
            "Ties",
            "When you tie with your teammate in this Conflict",
            this_round,
            [("accept", "Concede"), (SKIP, "Stay tied")],
        ),
    ]
    if p.team == "fremen":
        detail = "When Muad'Dib plays Threaten Spice Production"
        found.append(
            make_menu(
                "pledge",
                "Spice for my Commander",
                detail,
                ALL_GAME,
                [("most", "All that I can"), ("0", "None")],
            )
        )
    else:
        skills = [(key, g.catalog.skills[key].name) for key in dict.fromkeys(g.state.skills)]
        found.append(
            make_menu(
                "skill", "Skill", "When Shaddam recruits a Sardaukar Commander for you", this_round, skills
            )
        )
    return found


def expired(view: ImperiumView, order: Order) -> bool:
    if order.kind == ranking.KIND:
        return view.seat is None or not pool.is_picking(view.state.players[view.seat])
    if order.stamp != ALL_GAME and order.stamp.partition(":")[0] != str(view.round):
        return True
    if order.kind == lines.KIND and lines.queue_of(order) is None:
        return queued_turns.is_over(view, order)
    return line_following.expired(LINES, view, order)


def follow(view: ImperiumView, decision: Decision, order: Order) -> Follow | Cancel | None:
    if order.kind == lines.KIND:
        return line_following.follow(LINES, view, decision, order)
    if order.kind == ranking.KIND:
        return ranking.follow(decision, order)
    if follower := expansion_orders.FOLLOWERS.get(order.kind):
        g = read_only_game(view)
        asked = next((step for step in reversed(g.state.stack) if step.kind == decision.kind), None)
        if asked is None or asked.seat != decision.seat:
            return None
        return follower(g, g.state.players[decision.seat], asked, single_picks(decision.ids), order)
    if decision.kind in _INTRIGUE_DECISIONS:
        return _pass_or_play(view, decision, order)
    if decision.kind == "flip" and view.state.phase == "endgame":
        return Follow(decision.ids[0], order) if (order.kind, order.value) == ("endgame", "all") else None
    step = next(step for step in reversed(view.state.stack) if step.kind == decision.kind)
    if decision.kind == "reward_order" and step.effect:
        concerned = not step.effect.words.isdisjoint(_REWARD_WORDS_BY_ORDER.get(order.kind, ()))
        return _take_usual_part(view, decision, order) if concerned else None
    out_of_turn = view.state.turn.seat != view.seat and not view.state.players[step.seat].automated
    if not out_of_turn or decision.kind not in _DECISIONS_BY_ORDER.get(order.kind, ()):
        return None
    if order.kind == "trade":
        return _answer_trade(step, order)
    if (order.kind, order.value) == ("deploy", LEAD):
        g, most = read_only_game(view), decision.ids[0]
        fits = decision.kind == "ally_deploys" and takes_the_lead(g, g.state.players[decision.seat], most)
        return Follow(most, order) if fits else None
    if order.kind == "faction" and expansion_orders.is_shipping_reward(view.state, step):
        return _follow_preference(decision, order)
    if order.kind in (
        "faction",
        "reward",
        "price",
        "trash",
        "recall",
        "contract",
    ) and not step.source.startswith("conflict."):
        return None
    return _follow_preference(decision, order)


def _answer_trade(step: Step, order: Order) -> Follow | None:
    """An offer that asks for Intrigue cards is not accepted unseen, as they must be chosen."""
    if step.kind != trade.Answer.kind:
        # With `data`, the player has begun a gift by hand.
        return None if step.data else Follow(SKIP, order)
    offer = trade.Offer.of(step)
    if offer.asked and order.value == SKIP:
        return Follow(trade.DECLINE, order)
    return None if offer.asks_for == trade.CARDS else Follow(offer.acceptance, order)


def _take_usual_part(view: ImperiumView, decision: Decision, order: Order) -> Follow | Cancel | None:
    """A part that asks a question is taken with its answer, so only by the order that has one."""
    first = decision.ids[0]
    shortcuts = fixed_sample(view).shortcuts(decision.seat) if is_shortcut(decision.ids[-1]) else {}
    ways = {key: way for key, way in shortcuts.items() if way.first == first}
    if not ways:
        return Follow(first, order)
    if next(iter(ways.values())).kind not in _DECISIONS_BY_ORDER[order.kind]:
        return None
    fitting = [key for key, way in ways.items() if _subject(way.second) == order.value.replace("_", "-")]
    return Follow(fitting[0], order) if fitting else Cancel(NOT_ON_OFFER)


def _pass_or_play(view: ImperiumView, decision: Decision, order: Order) -> Follow | Cancel | None:
    passing = Follow("pass", order, tell=True)
    nothing_to_play = len(decision.ids) == 1
    if order.kind == "no_card":
        return passing if nothing_to_play else None
    if order.kind == "swords" and decision.kind == "combat" and not nothing_to_play:
        g = read_only_game(view)
        is_idle = swords_fall_short if order.value == SHORT else swords_are_no_use
        return passing if is_idle(g, g.state.players[decision.seat], decision.ids) else None
    if order.kind == "endgame" and decision.kind == "endgame":
        return passing if order.value == "none" or nothing_to_play else Follow(decision.ids[1], order)
    if order.kind != "combat" or decision.kind == "endgame":
        return None
    if decision.kind in ("victory", "casualties"):
        return passing if nothing_to_play else None
    if len(view.state.combat_cards) > int(order.stamp.partition(":")[2]):
        return Cancel("A Combat card has been played.")
    g = read_only_game(view)
    ours = [combatant.seat for combatant in combat.combatants_of(g, g.state.players[decision.seat])]
    winning = any(player.seat in ours and place == 0 for player, place in combat.reward_places(g))
    return passing if order.value == "always" or winning else Cancel("You are not winning the Conflict.")


def swords_are_no_use(g: Play, p: Player, ids: Sequence[str]) -> bool:
    """Whether the Combat cards on offer give only swords, and all of those held would catch nobody."""
    cards = g.catalog.intrigue
    for card in (option.partition(":")[2] for option in ids if option != "pass"):
        lines = [line for line in cards[card].combat if usable(g, p, line, f"intrigue.{card}")]
        # A cost may be worth paying for its own sake, as a retreat is.
        if any(line.words - _PLAIN_COSTS != {"swords"} for line in lines):
            return False
    most = sum(_most_swords(g, p, line) for card in p.intrigue for line in cards[card].combat)
    now = units.strength(g, p)
    others = [units.strength(g, other) for other in g.state.players if other is not p]
    return not p.commander and not any(now <= theirs <= now + most for theirs in others)


def swords_fall_short(g: Play, p: Player, ids: Sequence[str]) -> bool:
    """Whether every Combat card on offer can give swords, and all of those held would catch no opponent."""
    cards = g.catalog.intrigue
    offered = [cards[option.partition(":")[2]] for option in ids if option != "pass"]
    if not all(any("swords" in line.words for line in card.combat) for card in offered):
        return False
    for combatant in combat.combatants_of(g, p):
        acting, now = replace(p, ally=combatant.seat), units.strength(g, combatant)
        most = sum(_most_swords(g, acting, line) for card in p.intrigue for line in cards[card].combat)
        if any(now <= units.strength(g, other) <= now + most for other in g.opponents(p)):
            return False
    return True


def takes_the_lead(g: Play, p: Player, option_id: str) -> bool:
    """Whether this deployment puts an Ally ahead of every opponent, where neither they nor their mate was."""
    best = max(units.strength(g, other) for other in g.opponents(p))
    after = units.strength_after(g, p, units.parse_mix(g, option_id.partition(":")[2]))
    return max(units.strength(g, ally) for ally in g.allies(p)) <= best < after


def _most_swords(g: Play, p: Player, effect: Effect) -> int:
    """As if every condition held and every cost were paid."""
    own = dict(effect.gain).get("swords", 0) * (COUNTS[effect.per].count(g, p) if effect.per else 1)
    return own + sum(_most_swords(g, p, each) for each in (*effect.choose, *effect.then))


def _subject(option_id: str) -> str:
    return option_id.rpartition(":")[2].replace("_", "-")


def _follow_preference(decision: Decision, order: Order) -> Follow | Cancel | None:
    ids = single_picks(decision.ids)
    if decision.kind == "effect":
        factions = _subject(ids[0]).replace("-", "_") in FACTIONS
        if order.kind != ("price" if "accept" in ids else "faction" if factions else "reward"):
            return None
    if order.value == "most":
        return Follow(ids[0], order)
    if order.kind == "deploy" and order.value != SKIP:
        sizes = {option: sum(map(int, re.findall(r"\d+", option))) for option in ids if option != SKIP}
        return Follow(next(option for option, size in sizes.items() if size <= int(order.value)), order)
    wanted = order.value.replace("_", "-").split("+")
    fitting = [option for option in ids if (_subject(option) in wanted) != (order.kind == "recall")]
    return Follow(fitting[0], order) if fitting else Cancel(NOT_ON_OFFER)
