"""A vote's message at the table, and the private questions that come before one."""

from dataclasses import replace

from bot.panels.kit import alerts, text
from bot.panels.kit.actions import BLUE, GREEN, RED, Action, opens
from bot.panels.kit.screen import GOLD, SLATE, Screen
from bot.store.records import Table, Vote
from bot.tables.governance.votes import MOTIONS
from rules.core.text import listed

CAST = Action("vote", int, int, str, shared=True)
"""Game, vote, and one of yes, no, overrule."""
ASK_UNDO = Action("ask-undo", int, int)
"""Game, and its last move when the player was told what an undo would cost."""
OFFER_UNDO = Action("offer-undo", int)
RESIGN = Action("resign", int, int)
ABANDON = Action("abandon", int)

_TOPICS = {
    "pause": "pause the game?",
    "abandon": "abandon the game?",
    "pace": "change the pace?",
    "undo": "let a turn be taken back?",
    "stand-in": "let a computer stand in?",
    "replace": "bring in a substitute?",
    "accept": "will you take over a seat?",
    "hand back": "will you hand the seat back?",
}
_OUTCOMES = {
    "passed": "✅ Agreed.",
    "failed": "❌ Not agreed.",
    "lapsed": "The game has moved on, so this has lapsed.",
}


def ballot(table: Table, vote: Vote) -> Screen:
    question = text.say(vote.question, text.names(table))
    tally = " · ".join(
        f"{word}: {', '.join(text.person(table, user) for user in users)}"
        for word, users in (("Yes", vote.ayes), ("No", vote.noes))
        if users
    )
    if vote.state != "open":
        return Screen([question, f"**{_OUTCOMES[vote.state]}**", tally and f"-# {tally}"], SLATE)
    unanimous = MOTIONS[vote.kind].unanimous
    buttons = [
        CAST.button("Yes", table.id, vote.id, "yes", style=GREEN),
        CAST.button("No", table.id, vote.id, "no", style=RED),
    ]
    if not unanimous:
        buttons.append(CAST.button("Pass it as a moderator", table.id, vote.id, "overrule"))
    closing = f"It lapses {text.when(vote.closes_at)}."
    if not unanimous:
        closing = f"It needs {vote.needed}, or more Yes than No when it closes {text.when(vote.closes_at)}."
    if MOTIONS[vote.kind].irreversible:
        closing += " Playing on, being away or having chosen a stand-in counts as a No."
    status = f"**Waiting for** {listed([text.person(table, user) for user in _undecided(vote)])}"
    return Screen([f"🗳️ {question}", status, f"-# {tally}{' · ' if tally else ''}{closing}", buttons], GOLD)


def new_ballot(table: Table, vote: Vote, in_dm: bool) -> Screen:
    """In the thread, it pings those who have yet to answer."""
    if vote.state != "open":
        return replace(ballot(table, vote), silent=True)
    pings = [] if in_dm else _undecided(vote)
    lead = alerts.addressed("Your vote", [*map(text.mention, pings)])
    topic = f": {_TOPICS[vote.kind]}" if vote.kind in _TOPICS else ""
    return replace(ballot(table, vote), pings=pings, alert=f"{lead} in {text.short_title(table)}{topic}")


def _undecided(vote: Vote) -> list[int]:
    return [user for user in vote.voters if user not in (*vote.ayes, *vote.noes)]


def outcome(table: Table, vote: Vote | None) -> Screen:
    """For the person who asked."""
    if vote is None or vote.state == "passed":
        return Screen([f"Done. The table has been told: {text.game_link(table)}"])
    if table.trouble:
        return Screen([f"I have put it to the players of {text.title(table)}, by DM."])
    return Screen([f"I have put it to the table: {text.game_link(table)}"])


def undo_question(table: Table, cost: str) -> Screen:
    others = len(table.holders) > 1
    consent = (
        "Everyone else at the table must agree, and will be told this:" if others else "The log will say so."
    )
    return Screen(
        [
            f"### Take back your last turn?\nIt is too late for a free undo. {consent}",
            f">>> {text.say(cost, text.names(table))}",
            [
                ASK_UNDO.button(
                    "Ask the table" if others else "Take it back", table.id, table.last_move, style=BLUE
                ),
                opens("Leave it", table.id, "panel"),
            ],
        ],
        GOLD,
    )


def resign_question(table: Table, user_id: int) -> Screen:
    words = (
        f"### Resign from {text.title(table)}?\nA computer will take the seat of "
        f"{text.person(table, user_id)}. For a break, `/away` or `/game stand-in` is kinder."
    )
    return Screen([words, [RESIGN.button("Resign", table.id, user_id, style=RED)]], GOLD)


def abandon_question(table: Table) -> Screen:
    words = f"### Abandon {text.title(table)}?\nIt ends at once and for good, with no winner."
    return Screen([words, [ABANDON.button("Abandon", table.id, style=RED)]], GOLD)
