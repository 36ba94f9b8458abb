"""A league's rounds, drawn in advance."""

from collections.abc import Collection, Iterator, Sequence
from itertools import cycle, islice

from bot.tables.tournaments.draws import designs
from bot.tables.tournaments.draws.history import Groups, History
from bot.tables.tournaments.draws.lots import Lots
from bot.tables.tournaments.draws.rounds import DrawError, Round, TableShape, check_entrants, table_sizes
from bot.tables.tournaments.draws.search import Search
from bot.tables.tournaments.draws.seats import share_seats


def draw_league(
    entrants: Collection[int],
    shape: TableShape,
    rounds: int,
    seed: str,
    played: Sequence[Round] = (),
    planned: Sequence[Round] = (),
) -> tuple[Round, ...]:
    """`rounds` rounds to follow those `played`. The order of `entrants` makes no difference.

    After a drop-out or a late entry, `planned` has the rounds that these replace. They are the first thing
    tried, since a search would seldom find the rest of a perfect schedule again.
    """
    check_entrants(entrants, shape)
    if rounds < 0:
        raise DrawError(f"A league cannot have {rounds} rounds.")
    lots = Lots(f"league {len(played)} {seed}")
    history = History(lots.shuffled(sorted(entrants)), shape, played)
    searches = []
    for outline in _outlines(history, rounds, planned):
        search = Search(history, _fitted(history, outline, lots))
        search.run(lots)
        searches.append(search)
        if search.is_perfect:
            break
    best = min(searches, key=lambda search: search.cost).rounds
    share_seats(history, best, lots)
    return tuple(map(history.round_of, best))


def _outlines(history: History, rounds: int, planned: Sequence[Round]) -> Iterator[list[Groups]]:
    """Tables from which to start a search, the most promising first. They need not be the right sizes."""
    count, size = len(history.entrants), history.shape.size
    if planned:
        kept = [[history.numbers(table) for table in old.tables] for old in planned[:rounds]]
        yield kept + [[] for _ in range(rounds - len(kept))]
    # Numbers past the last entrant are empty seats.
    known = islice(cycle(designs.schedule(-(-count // size), size)), rounds)
    yield [[[number for number in table if number < count] for table in tables] for tables in known]
    yield [[] for _ in range(rounds)]


def _fitted(history: History, outline: Sequence[Groups], lots: Lots) -> list[Groups]:
    """Give the byes in turn and make the tables the right sizes, keeping what can be kept of the outline."""
    everyone = range(len(history.entrants))
    sizes = table_sizes(len(everyone), history.shape)
    byes_had = history.byes[:]
    rounds = []
    for tables in outline:
        company = {number: len(table) for table in tables for number in table}
        due = sorted(lots.shuffled(everyone), key=lambda number: (byes_had[number], company.get(number, 0)))
        byes = due[: len(everyone) - sum(sizes)]
        for number in byes:
            byes_had[number] += 1
        kept = sorted(([n for n in table if n not in byes] for table in tables), key=len, reverse=True)
        groups = [table[:size] for table, size in zip(kept + [[]] * len(sizes), sizes, strict=False)]
        placed = set(byes).union(*groups)
        spare = iter(lots.shuffled(number for number in everyone if number not in placed))
        for table, size in zip(groups, sizes, strict=True):
            table.extend(islice(spare, size - len(table)))
        rounds.append([*groups, byes])
    return rounds
