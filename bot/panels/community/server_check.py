"""The messages that `/server check` tries out, and its report."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.panels.kit import text
from bot.panels.kit.actions import Action, Button, Entry
from bot.panels.kit.screen import GREEN, RED, SLATE, Screen
from render import Picture
from render.kit.sample import sample_png
from rules.core.text import counted, listed

TRIAL = Action("trial", int)
"""The controls of a trial message, which is gone a moment later."""
PING = "Turnpost is checking that pings reach you"
DM = "Turnpost is checking that DMs reach you."


class Finding(NamedTuple):
    thing: str
    worked: bool | None
    """None if it could not be tried."""
    cure: str = ""
    """Plain text."""


def starter() -> Screen:
    return Screen(["A moderator is checking that I can run games here. I will tidy up."], silent=True)


def ping(user_id: int) -> Screen:
    return Screen([[_button()]], SLATE, [user_id], alert=f"{PING}, {text.mention(user_id)}")


def dm() -> Screen:
    return Screen([], alert=DM)


def picture() -> Screen:
    drawn = Picture("check.png", sample_png(), "A sun over dunes")
    return Screen([drawn, [_button()]], SLATE, silent=True, alert="Trying a picture…")


def picture_in_answer() -> Screen:
    return Screen(["Trying a picture…", *picture().blocks], SLATE)


def menu() -> Screen:
    entries = [Entry("One", "1"), Entry("Two", "2")]
    choose = TRIAL.menu("A menu", entries, 0, several=True)
    return Screen([choose, [_button()]], SLATE, silent=True, alert="Trying a menu…")


def emoji(code: str) -> Screen:
    return Screen([f"Trying an emoji: {code}"], silent=True)


def icons(missing: int, trouble: str) -> Finding:
    why = f"Tell whoever hosts me: {trouble}." if trouble else "I am still uploading them."
    return Finding("Game icons", not missing, f"Words stand in for {counted(missing, 'icon')}. {why}")


def report(findings: Sequence[Finding], left_over: Sequence[str]) -> Screen:
    failed = [finding for finding in findings if finding.worked is False]
    untried = [finding.thing for finding in findings if finding.worked is None]
    worked = {finding.thing for finding in findings if finding.worked}
    lines = [f"### {counted(len(failed), 'thing')} to mend" if failed else "### Everything works here"]
    for finding in findings:
        if finding.worked:
            lines.append(f"✅ {finding.thing}")
        elif finding.worked is False:
            lines.append(f"❌ **{finding.thing}.** {text.say(finding.cure)}")
    if untried:
        lines.append(f"⏭️ Not tried, for want of a thread: {listed(untried).lower()}.")
    if "Ping" in worked:
        lines.append(f"-# I cannot see your phone. Unless Discord is open, it should have shown “{PING}”.")
    lines.append(f"-# I have tidied up{f', but for {listed(list(left_over))}' if left_over else ''}.")
    return Screen(lines, RED if failed else GREEN)


def _button() -> Button:
    return TRIAL.button("A button", 1)
