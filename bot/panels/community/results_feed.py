"""A finished game, in a few lines for the results channel. Its places are those that ratings count."""

import rules
from bot.panels.after import ending
from bot.panels.after.recap import place_mark
from bot.panels.kit import text
from bot.panels.kit.screen import GOLD, Screen
from bot.store.erasure import FORMER_PLAYER
from bot.store.records import Table
from bot.store.results import SeatResult
from bot.tables.community.results_feed import Finished
from bot.tables.history.replays import result_of
from rules.core.text import listed


def result(game: Finished) -> Screen:
    table, has_winners = game.table, bool(result_of(game.table).winners)
    facts = [f"Played in {ending.span((table.ended_at or 0) - (table.started_at or 0))}"]
    if rules.engine(table.game).cooperative:
        players = listed([_name(table, seat) for seat in game.seats])
        lines = [f"🏆 A win for {players}" if has_winners else f"A defeat for {players}"]
    else:
        lines = [] if has_winners else [ending.verdict(table)]
        lines += [_line(table, seat, has_winners) for seat in game.seats]
        unrated = game.ending.unrated
        facts.append("Void" if game.ending.void else f"Unrated, as {unrated}" if unrated else "Rated")
    return Screen([f"**{text.named_link(table)}**", *lines, f"-# {' · '.join(facts)}"], GOLD, silent=True)


def _line(table: Table, seat: SeatResult, show_place: bool) -> str:
    score = "dropped out" if seat.dropped else f"**{seat.score}**"
    line = " · ".join(filter(None, [_name(table, seat), score, ending.rating_change(seat)]))
    return f"{place_mark(seat.place)} {line}" if show_place else line


def _name(table: Table, seat: SeatResult) -> str:
    if seat.user_id is None:
        return text.escape(table.seats[seat.seat].name)
    return text.escape(text.names(table).of_users.get(seat.user_id, FORMER_PLAYER))


def changed(table: Table, news: str) -> Screen:
    return Screen([f"{text.game_link(table)} {news}"], silent=True)
