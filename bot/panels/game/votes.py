"""A vote at the table, by DM and on the panel, and the private questions that come before one."""

from dataclasses import replace

from bot.panels.game import confirmations
from bot.panels.kit import alerts, text
from bot.panels.kit.actions import BLUE, GREEN, RED, Action, Button, opens
from bot.panels.kit.screen import GOLD, SLATE, Block, Screen
from bot.store.messages import Ballot
from bot.store.records import Table, Vote
from bot.tables.errors import WouldLapse
from bot.tables.governance.pausing import DROPPED_STILL_LOSE
from bot.tables.governance.votes import EVERYONE, MOTIONS
from bot.tables.play import clocks
from rules.core.text import listed

CAST = Action("vote", int, int, str, shared=True)
"""Game, vote, and one of yes, no, overrule."""
CAST_ON_PANEL = Action("panel-vote", int, int, str)
"""As `CAST`, but it answers with the panel."""
PLAY_ON = Action("go", int, int, int, str)
"""Game, seat, token, and the picks that a warning held back, with a space between them."""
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
    "volunteer": "let a volunteer take a seat?",
    "accept": "will you take over a seat?",
    "hand back": "will you hand the seat back?",
}
_OUTCOMES = {
    "passed": "✅ Agreed.",
    "failed": "❌ Not agreed.",
    "lapsed": "The game has moved on, so this has lapsed.",
}
_CLOSED = {
    "passed": "That vote has passed.",
    "failed": "That vote has failed.",
    "lapsed": "That vote has lapsed.",
}
LONGEST_ID = 100


def ballot(table: Table, vote: Vote, in_dm: bool = False) -> Screen:
    question = text.say(vote.question, text.names(table))
    where = f"-# {text.game_link(table)}" if in_dm else ""
    tally = " · ".join(
        f"{word}: {', '.join(text.person(table, user) for user in users)}"
        for word, users in (("Yes", vote.ayes), ("No", vote.noes))
        if users
    )
    if vote.state != "open":
        return Screen([where, question, f"**{_OUTCOMES[vote.state]}**", tally and f"-# {tally}"], SLATE)
    unanimous = MOTIONS[vote.kind].unanimous
    buttons = [
        CAST.button("Yes", table.id, vote.id, "yes", style=GREEN),
        CAST.button("No", table.id, vote.id, "no", style=RED),
    ]
    if not unanimous and not in_dm:
        buttons.append(CAST.button("Pass it as a moderator", table.id, vote.id, "overrule"))
    status = f"**Waiting for** {listed([text.person(table, user) for user in vote.undecided])}"
    terms = f"-# {tally}{' · ' if tally else ''}{_closing(vote)}"
    return Screen([where, f"🗳️ {question}", status, terms, buttons], GOLD)


def _closing(vote: Vote) -> str:
    motion, when = MOTIONS[vote.kind], text.when(vote.closes_at)
    if motion.unanimous:
        return (
            f"It lapses {when}, or if anybody moves." if motion.lapses_on_any_move else f"It lapses {when}."
        )
    if vote.terms.get(EVERYONE):
        return f"It closes {when}. It needs a Yes from everyone but a player who has gone missing."
    closing = f"It needs {vote.needed}, or more Yes than No when it closes {when}."
    if motion.irreversible:
        closing += " Playing on, being away or having chosen a stand-in counts as a No."
    return closing


def new_ballot(table: Table, vote: Vote, message: Ballot, in_dm: bool) -> Screen:
    if vote.state != "open":
        return replace(ballot(table, vote), silent=True)
    wanted = vote.voters if message.pings is None else message.pings
    pings = [] if in_dm else [user for user in vote.undecided if user in wanted]
    lead = alerts.addressed("Your vote" if pings or in_dm else "A vote", [*map(text.mention, pings)])
    topic = f": {_TOPICS[vote.kind]}" if vote.kind in _TOPICS else ""
    alert = f"{lead} in {text.short_title(table)}{topic}"
    return replace(ballot(table, vote, in_dm), pings=pings, alert=alert, silent=bool(message.silent))


def on_panel(table: Table, vote: Vote | None, user_id: int) -> list[Block]:
    """The question and its buttons until it is answered; then one line, if a move would end the vote."""
    if vote is None:
        return []
    if user_id in vote.undecided:
        question = text.say(vote.question, text.names(table))
        return [f"🗳️ {question}\n-# {_closing(vote)}", _panel_buttons(table, vote)]
    if user_id in vote.voters:
        return [f"-# 🗳️ If you move, {_request(table, vote, user_id)} lapses."]
    return ["-# 🗳️ The table is deciding on your seat. Making your move keeps it."]


def after_panel_vote(vote: Vote, agree: bool) -> str:
    return f"🗳️ You voted {'Yes' if agree else 'No'}." if vote.state == "open" else f"🗳️ {_CLOSED[vote.state]}"


def lapse_warning(table: Table, user_id: int, warned: WouldLapse, confirm: Button | None = None) -> Screen:
    """`confirm` is for a move that is no list of picks, such as an order that would be followed at once."""
    vote, move = warned.vote, "Make your move" if warned.picks else "Let your order move now"
    asked = confirmations.lines(table, warned.forecast) if warned.forecast else [f"### {move}?"]
    lines = [f"-# {text.game_link(table)}", *asked]
    lines.append(f"⚠️ If you move now, {_request(table, vote, user_id)} lapses. Nothing is played yet.")
    buttons = [confirm or _play_on_button(table, warned), opens("Back", table.id, "panel")]
    unanswered = on_panel(table, vote, user_id) if user_id in vote.undecided else []
    return Screen([*lines, buttons, *unanswered], GOLD)


def _play_on_button(table: Table, warned: WouldLapse) -> Button:
    """Picks that an id has no room for are left for the panel to ask."""
    where = (table.id, warned.seat, warned.token)
    buttons = (
        PLAY_ON.button("Confirm", *where, " ".join(warned.picks[:count]), style=GREEN)
        for count in range(len(warned.picks), 0, -1)
    )
    return next(button for button in buttons if len(button.custom_id) <= LONGEST_ID)


def _request(table: Table, vote: Vote, reader: int) -> str:
    asker = "your" if vote.asker_id == reader else f"{text.person(table, vote.asker_id)}'s"
    return f"{asker} {vote.kind} request"


def _panel_buttons(table: Table, vote: Vote) -> list[Button]:
    return [
        CAST_ON_PANEL.button("Vote Yes", table.id, vote.id, "yes", style=GREEN),
        CAST_ON_PANEL.button("Vote No", table.id, vote.id, "no", style=RED),
    ]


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
    if clocks.is_strict(table) and len(table.holders) > 1:
        words += "\nWhoever resigns **comes last**, however well the seat does."
    return Screen([words, [RESIGN.button("Resign", table.id, user_id, style=RED)]], GOLD)


def abandon_question(table: Table) -> Screen:
    words = f"### Abandon {text.title(table)}?\nIt ends at once and for good, with no winner."
    if clocks.is_strict(table):
        words = f"### Abandon {text.title(table)}?\nIt ends at once and for good. {DROPPED_STILL_LOSE}"
    return Screen([words, [ABANDON.button("Abandon", table.id, style=RED)]], GOLD)
