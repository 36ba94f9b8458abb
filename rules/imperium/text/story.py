"""How Imperium's events are told: a line for each turn, and for each reward of a combat."""

import re

from rules.core.story import Part, Told, usual_part

_RESOURCE = r"\d+ (?:Solari|spice|water|persuasion|troops?|specimens?|swords?)"
_DETAILS = {
    "pays": rf" pays {_RESOURCE}(?:, {_RESOURCE})*\.$",
    "gains": rf" gains {_RESOURCE}(?:, {_RESOURCE})*\.$",
    "draw": r" draws \d+ cards?\.$",
    "tleilaxu_row": r" the Tleilaxu Row",
    "deal": r"^New hands are drawn\.$",
    "row": r" joins the Imperium Row\.$| refills the Row with ",
}
"""By kind, the words of an event that is left out where room is short."""
_REFILLS = ("row", "tleilaxu_row", "deal", "tech", "skill", "contract")
_HEADINGS = ("combat", "endgame", "result")


def part(event: Told) -> Part:
    detail = _DETAILS.get(event.kind)
    short = "" if detail and re.search(detail, event.text) else None
    if event.seat is None and event.kind in _REFILLS:
        return Part(joins="previous", short=short)
    if event.seat is None and event.kind in _HEADINGS:
        return Part(event.kind, opens=True)
    if event.kind == "reward" and " adds " not in event.text:
        return Part(opens=True, whole=True)
    return usual_part(event)._replace(short=short)
