"""The news at the top of a player's panel."""

from bot.panels.kit import story
from bot.store.records import LoggedEvent
from bot.tables.queries import SeatView

JUST_NOW = "Just now:"


def told(seat_view: SeatView, room: int, preferred: int) -> str:
    """In at most `room` characters, and in `preferred` if leaving out details is enough for that."""
    seat, is_asked_again = seat_view.seat, is_of_last_press(seat_view)
    events = _since_last_press(seat_view) if is_asked_again else seat_view.news
    if not events:
        return ""
    if room < 200:
        # With less room than this, the line would cut the text of the question or its answers.
        return story.NO_ROOM if room > len(story.NO_ROOM) else ""
    if is_asked_again:
        # Small, as it shares the screen with the question. Each line's markup grows by one character.
        lines = story.fitted(seat_view.table, events, room - len(JUST_NOW) - 8 - len(events)).split("\n")
        return f"-# **{JUST_NOW}** " + "\n-# ".join(line.partition(" ")[2] for line in lines)
    if seat_view.mid_turn:
        heading = "This turn"
    elif seat_view.in_thread:
        heading = "Not in the posts above"
    else:
        heading = "Since your last move" if seat and seat.acted_at is not None else "So far"
    taken = len(heading) + 12  # With its markup, and the blank lines around a list.
    return f"**{heading}**\n{story.fitted(seat_view.table, events, room - taken, preferred - taken)}"


def is_of_last_press(seat_view: SeatView) -> bool:
    """Then it belongs with the question, and should be on the screen with it."""
    return seat_view.mid_turn and seat_view.decision is not None and seat_view.decision.blocking


def _since_last_press(seat_view: SeatView) -> list[LoggedEvent]:
    """The player has read what their earlier picks did, but maybe not what others did meanwhile."""
    seat = seat_view.seat
    assert seat is not None
    own_moves = {event.move for event in seat_view.news if event.seat == seat.number}
    return [
        event
        for event in seat_view.news
        if event.at >= (seat.acted_at or 0)
        or event.move not in own_moves
        or event.seat not in (seat.number, None)
    ]
