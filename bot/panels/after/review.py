"""A game's review: its progress, its chart, its turning points, and the decisions that it questions."""

from bot.panels.after import replay
from bot.panels.after.replay import REVIEW
from bot.panels.kit import phone, text
from bot.panels.kit.actions import BLUE, GREY, Action, Button
from bot.panels.kit.screen import GOLD, SAND, SLATE, Block, Screen
from bot.panels.reference import key
from bot.store.messages import ReviewEnded
from bot.store.records import Snapshot, Table
from bot.tables.history.reviews import RETRY_AFTER, ReviewView
from render import Picture
from rules import engine
from rules.computer.review import Review, TurningPoint
from rules.core.text import counted, listed, percent

TURNING_POINTS = Action("review-points", int)
DECISIONS = Action("review-decisions", int)
DECISION = Action("review-of", int, int, int)
"""Game, seat, and which of its decisions, from 0."""

ESTIMATE = "A computer's estimate, not a verdict."
BAR_LENGTH = 10
MOST_STORY = 400
MOST_NAME = 16


def progress(view: ReviewView) -> Screen:
    table, stored = view.table, view.stored
    if stored.state == "failed":
        words = (
            "Something went wrong on my side, and I could not finish it. You can ask again "
            f"{text.when(stored.asked_at + RETRY_AFTER)}. If it fails again, please tell whoever hosts me."
        )
        return Screen([_heading(table), words, [replay.opens_replay("Replay", table.id)]], SLATE)
    done = round(stored.progress * 100)
    filled = done * BAR_LENGTH // 100
    state = (
        f"Waiting for {counted(view.ahead, 'other review')}."
        if view.ahead
        else f"{'▰' * filled}{'▱' * (BAR_LENGTH - filled)} {done}%"
    )
    words = (
        "-# A computer is going through every turn. That takes a few minutes, or longer while I am busy with "
        "games. You need not wait here: I will say in the game's thread when it is ready."
    )
    return Screen([_heading(table), state, words, [REVIEW.button("Refresh", table.id)]], SAND)


def ended(table: Table, message: ReviewEnded) -> Screen:
    outcome = "failed on my side. You can ask again in an hour" if message.failed else "is ready"
    words = f"The review of {text.short_title(table)} {outcome}."
    button = [REVIEW.button("Review", table.id, style=BLUE)]
    if message.user is None:
        return Screen([words, button], GOLD, silent=True)
    alert = f"{words} {text.mention(message.user)}"
    return Screen([button], GOLD, [message.user], message.silent, alert)


def first_page(view: ReviewView, review: Review, chart: Picture | None) -> Screen:
    table = view.table
    if not review.chances:
        words = "This version of Turnpost cannot read that game's positions, so it has nothing to judge."
        return Screen([_heading(table), words, [replay.opens_replay("Replay", table.id)]], SLATE)
    points = [_turning_point(table, review, *each) for each in enumerate(review.turning_points, 1)]
    pages = [TURNING_POINTS.button("Turning points", table.id)] if points else []
    blocks: list[Block] = [
        _heading(table),
        f"-# {ESTIMATE}" + (" A referee has voided this game's result." if view.void else ""),
        chart or _chances_in_words(table, review),
        "\n".join(points) or "No single turn changed the chances by more than the estimate's own noise.",
        [*pages, DECISIONS.button("Decisions", table.id), *key.buttons(table.game, chart)],
    ]
    if review.steps_left_out:
        left_out = counted(review.steps_left_out, "step")
        blocks.append(f"-# It leaves out {left_out} that today's rules cannot play again.")
    return Screen(blocks, GOLD)


def turning_points(table: Table, review: Review) -> Screen:
    names, points = text.names(table), list(enumerate(review.turning_points, 1))
    told = [
        f"**{_turning_point(table, review, number, point)}**\n"
        f"-# {text.clip(text.say(point.text, names, bare=True), MOST_STORY)}"
        for number, point in points
    ]
    to_replay = [replay.opens_replay(f"See {number}", table.id, point.step) for number, point in points]
    heading = f"### Turning points of {text.short_title(table)}"
    return Screen([heading, *told, f"-# {ESTIMATE}", to_replay, [_to_first_page(table)]], GOLD)


def decisions(view: ReviewView, review: Review) -> Screen:
    table = view.table
    to_seats = [
        DECISION.button(
            f"{text.clip(seat.name, MOST_NAME)} ({len(own)})", table.id, seat.number, 0, style=BLUE
        )
        for seat in table.seats
        if (own := review.disagreements_of(seat.number))
    ]
    what = "Where the computer estimates that it had a better move, knowing only what that player knew."
    blocks: list[Block] = [
        f"### Decisions in {text.short_title(table)}",
        what if to_seats else "",
        *phone.packed(to_seats),
        *_without_decisions(view, review),
        [_to_first_page(table)],
    ]
    return Screen(blocks, GOLD)


def decision(
    table: Table, review: Review, seat: int, number: int, step: Snapshot, picture: Picture | None
) -> Screen:
    names, own = text.names(table), review.disagreements_of(seat)
    found, who = own[number], text.escape(names[seat])
    pages = {"Back": number - 1, "Next": number + 1}
    turning = [
        DECISION.button(label, table.id, seat, to, style=BLUE if to > number else GREY)
        for label, to in pages.items()
        if 0 <= to < len(own)
    ]
    blocks: list[Block] = [
        f"-# Review of game #{table.id} · decision {number + 1} of {len(own)}",
        f"### {_round(table, found.round)}, as {who} saw it",
        picture,
        "\n".join(f"-# {text.say(fact, names, bare=True)}" for fact in found.facts),
        f"**Asked:** {text.say(found.question, names, bare=True)}",
        f"**Played:** {text.say(found.played, names, bare=True)}",
        f"**The computer would:** {text.say(found.preferred, names, bare=True)}",
        f"**By how much:** {text.say(found.by_how_much, names, bare=True)}",
        f"-# {ESTIMATE} It knew only what {who} knew then.",
        [*turning, DECISIONS.button("All players", table.id)],
        [
            replay.opens_replay("Replay", table.id, found.step),
            replay.PLAY_FROM.button("Play from here", table.id, step.move, seat, ""),
            *key.buttons(table.game, picture),
        ],
    ]
    return Screen(blocks, GOLD)


def _heading(table: Table) -> str:
    return f"### Review of {text.short_title(table)}"


def _to_first_page(table: Table) -> Button:
    return REVIEW.button("Back to the chart", table.id)


def _round(table: Table, number: int) -> str:
    return f"{engine(table.game).round_name} {number}" if number else "Set-up"


def _turning_point(table: Table, review: Review, number: int, point: TurningPoint) -> str:
    side = text.say(review.sides[point.side].name, text.names(table), bare=True)
    change = f"{percent(point.before)} → {percent(point.after)}"
    return f"{number} · {_round(table, point.round)}: {side} {change}"


def _chances_in_words(table: Table, review: Review) -> str:
    """For somebody who takes no pictures, or if the chart cannot be drawn."""
    starts = {each.round: each for each in reversed(review.chances) if each.round}
    rounds, names = sorted(starts), text.names(table)
    if not rounds:
        return ""
    lines = [
        f"- {text.say(side.name, names)}: {', '.join(percent(starts[n].chances[place]) for n in rounds)}"
        for place, side in enumerate(review.sides)
    ]
    word = engine(table.game).round_name.lower()
    return "\n".join([f"Chance of winning as each {word} began, from {rounds[0]} to {rounds[-1]}:", *lines])


def _without_decisions(view: ReviewView, review: Review) -> list[str]:
    seats = [seat for seat in view.table.seats if not review.disagreements_of(seat.number)]
    agreed = listed([text.escape(seat.name) for seat in seats if seat.number in view.judged_seats])
    lines = [f"It found nothing beyond the noise in the play of {agreed}."] if agreed else []
    if any(seat.number not in view.judged_seats for seat in seats):
        lines.append("-# Computers' moves are not judged.")
    return lines
