"""The last post of a game, and each player's DM about it."""

from collections.abc import Sequence

import rules
from bot.panels.after import ending
from bot.panels.after.replay import ANIMATE, EXPORT, opens_replay, opens_review
from bot.panels.kit import alerts, text
from bot.panels.kit.actions import GREEN, Action, Button
from bot.panels.kit.screen import GOLD, SLATE, Block, Screen
from bot.panels.reference import key
from bot.store.records import Table
from bot.store.results import SeatResult
from bot.tables.history.replays import RecapView, origin_words, result_of, rounds_before
from render import Picture
from render.recap.places import Placed, placed
from rules.core.text import counted, listed

REMATCH = Action("rematch", int, shared=True)
MEDALS = ("🥇", "🥈", "🥉")
LATER_PLACES = ("second", "third", "fourth", "fifth", "sixth")
ROOM_FOR_CARDS = 2200


def recap(game: RecapView, pictures: list[Picture], seal: str) -> Screen:
    table, engine = game.table, rules.engine(game.table.game)
    number, view = game.rounds[-1]
    played = number - max(rounds_before(table) - 1, 0)
    facts = [
        f"{counted(played, engine.round_name.lower())} in "
        + ending.span((table.ended_at or 0) - (table.started_at or 0))
    ]
    if not engine.cooperative:
        facts.append(f"Unrated, as {game.ending.unrated}" if game.ending.unrated else "Rated")
    sides = placed(engine.standings(view), result_of(table), engine.cooperative)
    if not engine.cooperative and any(seat.dropped for seat in game.seats):
        sides = _by_place(sides, game.seats)
    blocks: list[Block] = [
        f"## {ending.verdict(table, game.seats)}",
        _reason(table, game.seats),
        *drop_lines(table, game.seats),
        f"-# {' · '.join(facts)}",
        f"-# {text.say(origin_words(table), text.names(table), bare=True)}" if table.origin else "",
        *pictures,
        key.buttons(table.game, *pictures),
        "\n\n".join(_standing(game, side) for side in sides),
        _buttons(table),
        _proof(table, seal),
    ]
    return Screen(blocks, GOLD, pings=table.people, silent=True)


def drop_lines(table: Table, seats: Sequence[SeatResult]) -> list[str]:
    """Where the places differ from the board's, because somebody dropped out."""
    if rules.engine(table.game).cooperative:
        return []
    dropped = [text.person(table, seat.user_id) for seat in seats if seat.dropped and seat.user_id]
    verb = "comes" if len(dropped) == 1 else "come"
    lines = [f"{listed(dropped)} dropped out, and {verb} last."] if dropped else []
    winners = [text.person(table, seat.user_id) for seat in seats if seat.won and seat.user_id]
    if winners and table.result is None:
        lines.append(f"The win goes to {listed(winners)}.")
    return lines


def abandoned(table: Table, seal: str, seats: Sequence[SeatResult] = ()) -> Screen:
    players = listed([text.occupant(table, seat, table.people) for seat in table.seats if seat.user_id])
    words = "### The game is abandoned\nIt has no winner, and counts for nothing."
    if rated := [seat for seat in seats if seat.rating_after is not None]:
        changes = (
            f"-# {text.person(table, one.user_id)} · rated {ending.rating_change(one)}" for one in rated
        )
        words = "\n".join(["### The game is abandoned", *drop_lines(table, seats), *changes])
    blocks: list[Block] = [words, players and f"-# Played by {players}", _buttons(table), _proof(table, seal)]
    return Screen(blocks, SLATE, pings=table.people, silent=True)


def over(table: Table, user_id: int, seats: Sequence[SeatResult]) -> Screen:
    own = next((seat for seat in seats if seat.user_id == user_id), None)
    change = ending.rating_change(own) if own else ""
    mine = [
        _changed_place(table, own) or _own_place(table, user_id),
        f"Your rating is now **{change}**." if change else "",
    ]
    blocks: list[Block] = [
        _reason(table, seats),
        " ".join(filter(None, mine)),
        [Button("See the recap", url=text.table_url(table))],
    ]
    verdict = text.clip(ending.verdict(table, seats), alerts.MOST_ALERT)
    return Screen(blocks, GOLD, alert=f"{text.short_title(table)} is over. {verdict}")


def _by_place(sides: Sequence[Placed], seats: Sequence[SeatResult]) -> list[Placed]:
    """With the places that count in place of the board's. A side that has none keeps only its score."""
    place_of: dict[int | None, int] = {seat.seat: seat.place for seat in seats if not seat.substitute}
    moved = [side._replace(place=place_of.get(side.standing.seat, 0)) for side in sides]
    return sorted(moved, key=lambda side: (not side.place, side.place))


def _reason(table: Table, seats: Sequence[SeatResult]) -> str:
    same_winners = ending.verdict(table, seats) == ending.verdict(table)
    return ending.reason(table) if same_winners else f"On the board: {ending.reason(table)}"


def place_mark(place: int) -> str:
    return MEDALS[place - 1] if place <= len(MEDALS) else f"`{place}`"


def _changed_place(table: Table, own: SeatResult | None) -> str:
    """Only where somebody's dropping out has changed it."""
    if own is None or rules.engine(table.game).cooperative:
        return ""
    if own.dropped:
        return "Others made most of your moves, so you come last."
    ranking = result_of(table).ranking
    rank = next(rank for rank, seats in enumerate(ranking) if own.seat in seats)
    if not own.team and 0 < own.place <= sum(map(len, ranking[:rank])):
        return f"You came {('first', *LATER_PLACES)[own.place - 1]}, as whoever dropped out comes last."
    return ""


def _own_place(table: Table, user_id: int) -> str:
    """Only where the winner's name does not already tell it."""
    seat, ranking = table.seat_of(user_id), result_of(table).ranking
    for place, seats in zip(LATER_PLACES, ranking[1:], strict=False):
        if seat and seat.number in seats and len(ranking) > 2:
            return f"You came joint {place}." if len(seats) > 1 else f"You came {place}."
    return ""


def _standing(game: RecapView, side: Placed) -> str:
    table, standing = game.table, side.standing
    mark = place_mark(side.place) if side.place else ""
    role = text.escape(standing.role)
    if standing.seat is None:
        return f"{mark} {role} · **{standing.score}**".strip()
    seat = table.seats[standing.seat]
    who = text.occupant(table, seat, table.people)
    engine, score = rules.engine(table.game), str(standing.score)
    if engine.cooperative:
        score = counted(standing.score, engine.score_name.lower().removesuffix("s"))
    lines = [f"{mark} {who} · **{score}**".strip(), f"-# **{role}**"]
    for result in game.seats:
        if result.seat == seat.number and (change := ending.rating_change(result)):
            whose = "" if result.user_id == seat.user_id else f" for {text.person(table, result.user_id)}"
            lines[0] += f" · rated {change}{whose}"
    if cards := rules.engine(table.game).final_holdings(game.hands[seat.number]):
        lines.append(f"-# {text.clip(text.escape(cards), ROOM_FOR_CARDS // table.players)}")
    return "\n".join(lines)


def _buttons(table: Table) -> list[Button]:
    return [
        REMATCH.button("Rematch", table.id, style=GREEN),
        *opens_review(table),
        opens_replay("Replay", table.id),
        ANIMATE.button("Animate", table.id),
        EXPORT.button("Export", table.id),
    ]


def _proof(table: Table, seal: str) -> str:
    return f"-# The secret seed was `{table.seed}`\n-# The record's seal is `{seal}`"
