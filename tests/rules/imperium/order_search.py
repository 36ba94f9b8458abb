"""Search seeded games for an order of effects that the engine takes away, and that would have ended better.

    python -m tests.rules.imperium.order_search --games 20

From each Agent's arrival, each Reveal and each Conflict's rewards, every line of play is tried on copies
twice: as the engine offers it, and with nothing resolving by itself. An outcome of the second that no
outcome of the first matches in every measure is a finding. So is one that *Resolve the rest* loses against
resolving the same effects one by one. The players pick at random, from decks and stocks that are made rich
so that effects meet.
"""

import argparse
from collections import Counter
from contextlib import ExitStack, contextmanager
from operator import ge
from random import Random
from typing import NamedTuple
from unittest.mock import patch
from zlib import crc32

import rules
from rules.core.chance import Chance
from rules.imperium.base import market, pool, reward_order, spies, turns
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.shortcuts import single_picks
from tests.rules.imperium.immortality.tables import deal_grafts

EVERY_MODULE = {"bloodlines": "on", "tech": "on"}
MIXED = {"choam": "on", "promos": "on", "original_cards": "on", "original_leaders": "on"}
SETUPS = [
    ("imperium", 4, {}),
    ("imperium", 3, EVERY_MODULE),
    ("uprising", 4, {"choam": "on", "promos": "on"}),
    ("uprising", 4, {"choam": "on", **EVERY_MODULE}),
    ("uprising", 4, MIXED | EVERY_MODULE),
    ("uprising", 6, EVERY_MODULE),
    ("imperium", 4, {"ix": "on"}),
    ("uprising", 4, {"choam": "on", "ix": "on", "ix_conflicts": "on", **EVERY_MODULE}),
    ("imperium", 3, {"immortality": "on", "promos": "on"}),
    ("uprising", 3, {"choam": "on", "ix": "on", "immortality": "on", **EVERY_MODULE}),
]
POSITIONS = 600
"""A search is given up after this many positions."""
DEPTH = 60
"""Or at a line of this many picks: a search's Intrigue deck may be all of one card that draws itself."""
ROUNDS = 4
"""Later rounds would bring the same cards again."""
_MOST_ANSWERS = 2


class Finding(NamedTuple):
    culprit: str
    """`by itself` or `Resolve the rest`."""
    where: str
    picks: tuple[str, ...]
    """The better line."""
    lost: dict[str, int]
    """What it has over the nearest line that is on offer."""


class TooLargeError(Exception):
    pass


class SameLuck(Chance):
    """Gives the same shuffle or roll however many came before it, so that no order wins by luck."""

    def copy(self):
        return self

    def shuffle(self, items, purpose):
        return sorted(items, key=lambda item: crc32(item.encode()))

    def roll(self, items, purpose):
        return self.shuffle(items, purpose)[0]


def _copy_to_search(game):
    trial = game.copy()
    trial.chance = SameLuck(game.chance.key)
    # Nor by who draws which Intrigue card.
    trial.state.intrigue_deck = trial.state.intrigue_deck[-1:] * 10
    return trial


def measures(game, seat):
    """What a player wants more of. All cards count alike."""
    p, turn = game.state.players[seat], game.state.turn
    host = game.host(p)
    team = [other for other in game.state.players if other is p or (p.team and other.team == p.team)]
    counted = ("vp", "solari", "spice", "water", "swords", "sandworms", "memories")
    return {
        **{name: sum(getattr(member, name) for member in team) for name in counted},
        **{faction: sum(member.influence[faction] for member in team) for faction in FACTIONS},
        "troops": host.garrison + host.troops,
        "deployed": host.units,
        "sardaukar": host.sardaukar + host.sardaukar_garrison,
        "dreadnoughts": host.dreadnoughts + host.dreadnought_garrison,
        "freighter": host.freighter,
        "negotiators": host.negotiators,
        "specimens": host.specimens,
        "tleilaxu": host.tleilaxu,
        "research": 0 if host.research == "start" else int(host.research[0]),
        "persuasion": turn.persuasion,
        "acquired": len(turn.acquired),
        "cards": len(p.hand) + len(p.revealed) + len(p.played) + len(p.trashed),
        "trashed": len(p.trashed),
        "intrigue": len(p.intrigue),
        "spies": len(spies.posts_of(game, p)),
        "agents": len(p.agents),
        "contracts": len(p.contracts) + len(p.completed),
        "completed": len(p.completed),
        "tiles": len(p.held("tech")) + len(host.held("skill")),
    }


def _resolve_what_the_rules_fix(g, p):
    """A ring's ban on deploying cannot be put off, nor can a reward that is all under `then`."""
    for item in g.state.turn.pool:
        effect = item.effect
        plain = not (effect.optional or effect.when or effect.choose)
        if plain and (not effect.gain or effect.words & {"signet", "no_deployment"}):
            pool.resolve_pending(g, p, item, effect)
            return True
    return False


@contextmanager
def nothing_by_itself():
    with ExitStack() as stack:
        stack.enter_context(patch.object(pool, "resolve_one_unasked", _resolve_what_the_rules_fix))
        stack.enter_context(patch.object(reward_order, "_come_as_printed", lambda parts: False))
        stack.enter_context(patch.object(turns.TakeTurn, "obvious", lambda *_: False))
        stack.enter_context(
            patch.object(
                reward_order, "parts_worth_taking_next", lambda g, p, parts: list(dict.fromkeys(parts))
            )
        )
        yield


def best_of(lines):
    """The lines, as picks by outcome, whose outcome no other matches in every measure."""
    best = {}
    for outcome in sorted(lines, key=sum, reverse=True):
        if not any(all(map(ge, other, outcome)) for other in best):
            best[outcome] = lines[outcome]
    return best


class Lines:
    """The best lines for one seat, to the end of its turn or of the rewards."""

    def __init__(self, game, seat, positions):
        self.seat, self.left = seat, positions
        self.names = list(measures(game, seat))
        self.known, self.depth = {}, 0
        self.resolve_points = []

    def after(self, game, option_id, mandatory_first=False):
        trial = game.copy()
        trial.apply(game.decisions()[0].seat, option_id)
        return {outcome: (option_id, *picks) for outcome, picks in self.of(trial, mandatory_first).items()}

    def of(self, game, mandatory_first=False):
        """With `mandatory_first`, only what *Resolve the rest* would do is done until none of it is left."""
        outcome = tuple(measures(game, self.seat).values())
        key = outcome, _position(game, self.seat), mandatory_first
        if key not in self.known:
            self.left -= 1
            self.depth += 1
            if self.left < 0 or self.depth > DEPTH:
                raise TooLargeError
            self.known[key] = best_of(self._search(game, {outcome: ()}, mandatory_first))
            self.depth -= 1
        return self.known[key]

    def _search(self, game, here, mandatory_first):
        if not game.state.stack:
            return here
        decision, lines = game.decisions()[0], {}
        ids = _worth_trying(game, decision) if decision.seat == self.seat else decision.ids[:1]
        if decision.kind == "turn":
            ways = pool.resolutions(game, game.state.players[self.seat])
            mandatory = list(dict.fromkeys(way.id for way in ways if way.mandatory))
            mandatory_first = mandatory_first and bool(mandatory)
            if mandatory_first:
                ids = mandatory
            elif "resolve" in decision.ids:
                self.resolve_points.append(game)
            if not mandatory:
                lines = here
        for option_id in ids:
            lines = self.after(game, option_id, mandatory_first) | lines
        return lines

    def lost(self, better, offered):
        """The first of the better lines that no offered one matches, with what it has over the nearest."""
        for outcome, picks in better.items():
            gaps = [
                {name: a - b for name, a, b in zip(self.names, outcome, other, strict=True) if a > b}
                for other in offered
            ]
            if all(gaps):
                return picks, min(gaps, key=lambda gap: sum(gap.values()))
        return None


def _position(game, seat):
    """Enough to tell two positions of one search apart, whatever the order that led to them."""
    state = game.state
    turn, p = state.turn, state.players[seat]
    zones = (p.hand, p.played, p.revealed, p.discard, p.intrigue, p.abilities, turn.flags, turn.sword_cards)
    return (
        tuple(tuple(sorted(zone)) for zone in zones),
        tuple(sorted((item.source, item.effect.tag, item.paid) for item in turn.pool)),
        tuple(
            (*step[:5], step.effect and (step.effect.tag, *[part.tag for part in step.effect.then]))
            for step in state.stack
        ),
        (
            *p.deck,
            *p.contracts,
            *state.contracts,
            *sorted(state.spies),
            *state.row,
            p.training,
            game.host(p).research,
        ),
        (turn.generated, turn.spice_gained, turn.fresh, turn.drafted, turn.permit, turn.most_deployed),
        (turn.transported, turn.fresh_dreadnoughts, p.flipped, p.snoopers, state.tech_stacks),
        (state.shield_wall, len(state.stack) > 1 and state.last, *state.bonus_spice.values()),
    )


def _does_more_than_move(card):
    return card.on or card.acquire or card.unload


def _worth_trying(game, decision):
    """Leaves out picks that are like others. The same are left out whatever the order, to compare fairly."""
    cards, ids = game.catalog.cards, single_picks(decision.ids)
    if decision.kind == "turn":
        buys = [o for o in ids if o.startswith("buy:") and cards[market.card_of(o)].acquire]
        buys += [o for o in ids if o.startswith("tleilaxu:")]
        most = [option for option in ids if option.startswith("deploy:")][:1]
        return most + [o for o in ids if o.startswith(("effect:", "intrigue:", "ask-ally")) or o in buys]
    if decision.kind in ("trash", "discard", "acquire"):
        special = [o for o in ids if o == "skip" or _does_more_than_move(cards[market.card_of(o)])]
        in_play = [option for option in ids if option.startswith("trash:play:")]
        plain = [option for option in ids if option not in special + in_play]
        return special + in_play + list({o.rpartition(":")[0]: o for o in sorted(plain)}.values())
    if decision.kind in ("spy", "voice", "set_aside", "enthrone", "trade", "deploy", "ally_deploys"):
        return ids[: _MOST_ANSWERS if decision.kind == "spy" else 1]
    return ids


def search(start, seat, positions=POSITIONS):
    """The findings from one position. `start` makes it, since making it may resolve effects."""
    game = start()
    with nothing_by_itself():
        legal = Lines(game, seat, positions).of(start())
    offered = Lines(game, seat, positions)
    on_offer = offered.of(game)
    found = []
    if lost := offered.lost(legal, on_offer):
        found.append(Finding("by itself", _describe(game, seat), *lost))
    for point in list(offered.resolve_points):
        if lost := offered.lost(offered.of(point, mandatory_first=True), offered.after(point, "resolve")):
            found.append(Finding("Resolve the rest", _describe(point, seat), *lost))
            break
    return found


def _describe(game, seat):
    turn, p = game.state.turn, game.state.players[seat]
    what = {"agent": f"{turn.card} to {turn.space}", "reveal": f"revealing {' '.join(p.revealed)}"}
    pending = " ".join(f"{item.source}:{item.effect.tag}" for item in turn.pool)
    return f"{p.leader}, {what.get(turn.stage, game.state.conflict)}, pending [{pending}]"


def search_pick(game, seat, option_id, positions=POSITIONS):
    """Search the turn that this pick of a space, or of Reveal, begins."""

    def start():
        trial = _copy_to_search(game)
        trial.apply(seat, option_id)
        return trial

    return search(start, seat, positions)


def search_reward(game, seat, place, positions=POSITIONS):
    """Search this seat's taking of the Conflict's reward for a place, and nothing after it."""

    def start():
        trial = _copy_to_search(game)
        trial.state.phase, trial.state.stack = "rewards", []
        trial.state.turn = type(trial.state.turn)()
        trial.push("reward", trial.state.players[seat], place)
        trial.advance()
        return trial

    return search(start, seat, positions)


def enrich(game, rng):
    """Swap starter cards for Imperium cards, and hand out goods, so that early turns are like late ones."""
    state = game.state
    rng.shuffle(state.conflict_deck)
    for p in state.players:
        p.intrigue += [state.intrigue_deck.pop() for _ in range(rng.randrange(3))]
        for zone in (p.hand, p.deck):
            for place in range(len(zone)):
                if rng.random() < 0.7 and len(state.imperium_deck) > 10:
                    zone[place] = state.imperium_deck.pop()
        p.solari, p.spice, p.water = (rng.randrange(most) for most in (7, 6, 4))
        for faction in FACTIONS if not p.commander else ():
            p.influence[faction] = rng.choice((0, 1, 1, 2, 3, 3))
        if p.dreadnought_supply:
            p.freighter, p.negotiators = rng.randrange(4), rng.randrange(3)
            p.supply -= p.negotiators
    if state.tleilaxu_deck:
        deal_grafts(game, rng)


def search_game(setup, seed, positions=POSITIONS, tally=None):
    """Play one game at random, and yield its findings. `tally` counts the searches made and given up."""
    tally = Counter() if tally is None else tally
    name, players, options = setup
    game, rng = rules.new_game(name, players, seed, options), Random(seed)
    fought = 0
    while game.state.round == 0 or game.decisions()[0].kind not in ("turn", "activate"):
        decision = game.decisions()[0]
        game.apply(decision.seat, rng.choice(decision.ids))
    enrich(game, rng)
    game = game.copy()
    while game.decisions() and game.state.round <= ROUNDS:
        decision = game.decisions()[0]
        # Leaving out the picks that stand for two others.
        ids = [each for each in single_picks(decision.ids) if not each.startswith("deploy-end:")]
        sends = [option for option in ids if option.startswith("agent:")]
        option_id = rng.choice(sends if sends and rng.random() < 0.8 else ids)
        searches = []
        if decision.kind == "space" or option_id == "reveal":
            searches.append((search_pick, decision.seat, option_id))
        if game.state.round != fought:
            fought = game.state.round
            searches += [(search_reward, p.seat, 0) for p in game.state.players if not p.commander]
        for run, seat, what in searches:
            try:
                yield from run(game, seat, what, positions)
                tally["searched"] += 1
            except TooLargeError:
                tally["too large"] += 1
        game.apply(decision.seat, option_id)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=5, help="of each set-up")
    parser.add_argument("--seed", default="search")
    args, tally = parser.parse_args(), Counter()
    for number in range(args.games):
        for place, setup in enumerate(SETUPS):
            for finding in search_game(setup, f"{args.seed}/{number}/{place}", tally=tally):
                tally["findings"] += 1
                print(f"{number}/{place} {finding.culprit} loses {finding.lost}: {finding.where}")
                print(f"    better: {' '.join(finding.picks)}", flush=True)
    print(dict(tally))
    raise SystemExit(bool(tally["findings"]))
