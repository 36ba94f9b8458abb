"""How Imperium's events are told: a line for each turn, and for each reward of a combat."""

from rules.core.story import Part, Told, usual_part

_DETAILS = ("pays", "gains", "draw", "row", "deal")
_REFILLS = ("row", "deal", "tech", "skill", "contract")
_HEADINGS = ("combat", "endgame", "result")


def part(event: Told) -> Part:
    short = "" if event.kind in _DETAILS else None
    if event.seat is None and event.kind in _REFILLS:
        return Part(joins="previous", short=short)
    if event.seat is None and event.kind in _HEADINGS:
        return Part(event.kind, opens=True)
    if event.kind == "reward" and " adds " not in event.text:
        return Part(opens=True)
    return usual_part(event)._replace(short=short)
