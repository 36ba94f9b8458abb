"""What Immortality's words are worth in a position, and when to use specimens and Family Atomics."""

from collections.abc import Sequence

from rules.computer.imperium import words
from rules.computer.imperium.judge import COSTS, GAINS, Judge
from rules.computer.imperium.weights import POINT
from rules.computer.imperium.words import gain
from rules.imperium.base import market
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.pack.schema import TLEILAXU
from rules.imperium.sets.immortality import atomics, graft, pairs, tleilaxu_row, tracks
from rules.imperium.state import Step

_USEFUL_SPECIMENS = 4
"""No card costs more."""
_NEXT_CELL_SHARE = 0.4
"""How much the best bonus beyond a cell counts, when it chooses a path."""
_ROUNDS_A_STEP = 1.0
_LEAST_PERSUASION_FOR_ATOMICS = 4


# The tracks


def cell_worth(j: Judge, key: str) -> float:
    """The worth of the bonus for entering this cell of the research track."""
    host, start = j.host, j.host.research
    host.research = key
    worth = j.effects_worth(tracks.cells(j.g)[key].reward, tracks.RESEARCH_TRACK)
    host.research = start
    return worth


def path_worth(j: Judge, step: Step, key: str) -> float:
    cells = tracks.cells(j.g)
    beyond = max([j.prices.effects(cells[each].reward) for each in cells[key].next], default=0.0)
    return cell_worth(j, key) + _NEXT_CELL_SHARE * beyond * j.usable_share


def _research_step_worth(j: Judge) -> float:
    """Besides its bonus: it brings the genetic markers nearer."""
    return j.w.research * min(1.0, j.time_left / 4)


@gain("research")
def _research(j: Judge, n: int, source: str) -> float:
    if not tracks.has_tokens(j.g, j.host):
        return 0.0
    ahead = tracks.cells(j.g)[j.host.research].next
    if not ahead:
        return j.draw_worth(1)
    return _research_step_worth(j) + max([cell_worth(j, key) for key in ahead])


def _progress_worth(j: Judge, level: int) -> float:
    """The worth of being this far towards the next point of the Tleilaxu track."""
    spaces = tracks.tleilaxu_spaces(j.g)
    points = [at for at, space in enumerate(spaces) if any("vp" in each.words for each in space.reward)]
    ahead = next((at for at in points if at > level), None)
    if ahead is None:
        return 0.0
    behind = max([0, *(at for at in points if at <= level)])
    # Specimens may still buy a step in this round.
    time = j.time_left + (0.4 if j.yet_to_reveal else 0.0)
    chance = min(1.0, time / (_ROUNDS_A_STEP * (ahead - level)))
    return POINT * j.w.tleilaxu * chance * (level - behind) / (ahead - behind)


@gain("tleilaxu")
def _tleilaxu(j: Judge, n: int, source: str) -> float:
    if not tracks.has_tokens(j.g, j.host):
        return 0.0
    level = j.host.tleilaxu
    entered = tracks.tleilaxu_spaces(j.g)[level + 1 :][:n]
    bonuses = sum([j.effects_worth(space.reward, tracks.TLEILAXU_TRACK) for space in entered])
    return bonuses + _progress_worth(j, level + len(entered)) - _progress_worth(j, level)


# Specimens


def specimens_worth(j: Judge, n: int) -> float:
    """The worth of holding so many."""
    share = min(1.0, j.usable_share + (0.4 if j.yet_to_reveal else 0.0))
    return j.w.specimen * share * (min(n, _USEFUL_SPECIMENS) + 0.4 * max(0, n - _USEFUL_SPECIMENS))


@gain("specimen")
def _specimen(j: Judge, n: int, source: str) -> float:
    held = j.host.specimens
    return specimens_worth(j, held + min(n, j.host.supply)) - specimens_worth(j, held)


def _paying_specimens(j: Judge, n: int, source: str = "") -> float:
    held = j.host.specimens
    return specimens_worth(j, held) - specimens_worth(j, max(0, held - n))


def _with_returned(j: Judge, n: int) -> Judge:
    """A judge of the position in which so many specimens are back in the supply."""
    g = j.g.copy()
    judge = Judge(g, g.state.players[j.p.seat], j.prices, j.rounds_left)
    judge.may_deploy = j.may_deploy
    judge.host.supply += n
    return judge


def return_worth(j: Judge, word: str, n: int) -> float:
    """The worth of returning specimens for a gain that the supply was too small for."""
    return _with_returned(j, n).gain_worth(word, n, "") - _paying_specimens(j, n)


def purchase_worth(j: Judge, key: str) -> float:
    """The worth of buying this card of the Tleilaxu Row."""
    card = j.g.catalog.cards[key]
    price = card.specimens or 0
    if card.pile == TLEILAXU:
        return j.acquire_worth(key) - _paying_specimens(j, price)
    paid = j if j.host.supply >= price else _with_returned(j, price)
    return paid.effects_worth(card.acquire, f"card.{key}") - _paying_specimens(j, price)


def turn_pick(j: Judge, ids: Sequence[str]) -> str:
    """A use of specimens or of Family Atomics that is worth making now. Empty if there is none."""
    worths = {"": 0.05}
    for option in ids:
        verb, _, subject = option.partition(":")
        if verb == tleilaxu_row.MARKET.verb:
            worths[option] = purchase_worth(j, subject)
        elif verb == "return":
            word, _, n = subject.partition(":")
            worths[option] = return_worth(j, word, int(n))
        elif verb == atomics.VERB and j.revealing:
            worths[option] = _atomics_worth(j)
    return max(worths, key=worths.__getitem__)


def _atomics_worth(j: Judge) -> float:
    """How much better the best card that it can afford is likely to be in a new Row, less keeping it."""
    state, cards = j.g.state, j.g.catalog.cards
    persuasion, offers = state.turn.persuasion, market.prices(j.g, j.p)
    if persuasion < _LEAST_PERSUASION_FOR_ATOMICS or offers.get(SPICE_MUST_FLOW, 99) <= persuasion:
        return 0.0

    def worth(key: str) -> float:
        return j.prices.card(key).worth if (cards[key].cost or 0) <= persuasion else j.average_card_worth

    unseen = sorted(map(worth, state.imperium_deck), reverse=True)
    if not unseen:
        return 0.0
    likely_best = unseen[len(unseen) // (len(state.row) + 1)]
    best = max([worth(market.card_of(offer)) for offer in offers])
    gained = (likely_best - best) * j.draws_left / (len(j.owned_cards) + 1)
    return gained - j.w.atomics * j.rounds_left


# Grafts


def _partner(j: Judge, source: str) -> str:
    return j.g.state.turn.cards[graft.partner_place(j.g, source)] if graft.is_grafted(j.g, j.p) else ""


@gain("solari_per_partner_icon")
def _solari_per_partner_icon(j: Judge, n: int, source: str) -> float:
    partner = _partner(j, source)
    return j.change_worth("solari", n * len(j.g.catalog.cards[partner].icons)) if partner else 0.0


@gain("trash_of_pair")
def _trash_of_pair(j: Judge, n: int, source: str) -> float:
    turn = j.g.state.turn
    in_play = turn.cards[:1] if pairs.FROM_ROW in turn.flags else turn.cards
    return max([words.trash_worth(j, "play", key) for key in in_play if key], default=0.0)


def _trash_partner(j: Judge, n: int, source: str) -> float:
    partner = _partner(j, source)
    return -words.trash_worth(j, "play", partner) if partner else 0.0


@gain("buy_tleilaxu")
def _buy_tleilaxu(j: Judge, n: int, source: str) -> float:
    affordable = [key for key, price in tleilaxu_row.prices(j.g).items() if price <= j.host.specimens]
    return max([0.0, *(purchase_worth(j, key) for key in affordable)])


def _influence_with_one(j: Judge, n: int, source: str) -> float:
    losses = [-j.influence_worth(*cube, -n) for cube in j.cubes() if cube[0].influence[cube[1]] >= n]
    return min(losses, default=0.0)


def holdings_worth(j: Judge) -> float:
    """The worth of its specimens, and of its progress on both tracks."""
    p = j.p
    if not tracks.has_tokens(j.g, p):
        return 0.0
    research = _research_step_worth(j) * research_steps(j)
    return specimens_worth(j, p.specimens) + _progress_worth(j, p.tleilaxu) + research


def research_steps(j: Judge) -> int:
    """How far its token is along the research track."""
    cells, reached, steps = tracks.cells(j.g), {"start"}, 0
    while reached and j.p.research not in reached:
        reached, steps = {key for each in reached for key in cells[each].next}, steps + 1
    return steps


GAINS.update(
    tleilaxu_spice=lambda j, n, source: j.change_worth("spice", min(n, j.g.state.tleilaxu_spice)),
    recall_this_agent=words.extra_agent_worth,
    acquire_by_genes=GAINS["acquire"],
)
COSTS.update(specimen=_paying_specimens, trash_partner=_trash_partner, influence_with_one=_influence_with_one)
