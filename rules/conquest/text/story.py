"""How Conquest's events are told: a line for each phase, each player's moves and each stage of a battle."""

from rules.core.events import PASS, ROUND
from rules.core.story import Part, Told

_PARTS = {
    "factions": Part("set-up"),
    "order": Part("set-up"),
    "deal": Part("traitors"),
    ROUND: Part("planet", opens=True),
    "roll": Part("planet", short=""),
    "storm": Part("planet"),
    "blow": Part("planet"),
    "worm": Part("planet"),
    "ride": Part("planet"),
    "draw": Part("cards", within_turn=True, short=""),
    "buy": Part("cards"),
    "shuffle": Part(joins="previous", short=""),
    "revive": Part("revival"),
    "battle": Part("battle", opens=True),
    "voice": Part("battle"),
    "prescience": Part("battle"),
    "reveal": Part("plans"),
    "treason": Part("outcome"),
    "leader": Part("outcome"),
    "result": Part("outcome"),
    "loss": Part(joins="previous"),
    "discard": Part(joins="previous", short=""),
    "traitor": Part(joins="previous", short=""),
    "inspect": Part(joins="next"),
    "collect": Part("collection"),
    "end": Part("end"),
}

# Where one kind covers several things, its words tell them apart. Stored events keep the words that they had.
_PARTS_BY_WORDS = {
    "roll": {"For first player": Part("set-up", short="")},
    "traitor": {" keeps ": Part("traitors")},
    "prescience": {"its answer": Part("battle", until=("reveal",))},
    "commit": {
        "battle plan": Part("battle", until=("reveal",)),
        "in secret": Part("plans", until=("result",)),
    },
    "battle": {
        "may call a traitor": Part("plans", until=("treason", "result")),
        "may play a Market card": Part("plans", until=("result",)),
    },
    "treason": {"calls are in": Part("plans", until=("result",))},
    "reveal": {"plays no Market card": Part("outcome", short="")},
    PASS: {
        "buys no more": Part("cards", closes=True),
        "buys no": Part("cards"),
        "finished reviving": Part("revival", closes=True),
        "does not ride": Part("planet"),
        "does not use": Part("battle", short=""),
        "swaps no": Part("battle", short=""),
    },
}

_BATTLE_EFFECTS = (" to your total", "If a weapon hits your leader", "If you lose,")
"""Words in the text of each Market card that is played in battle, and of no other."""


def part(event: Told) -> Part:
    if event.kind == "market":
        card, quote, effect = event.text.partition(": “")
        in_battle = any(words in effect for words in _BATTLE_EFFECTS)
        place = Part("outcome") if in_battle else Part(joins="next")
        return place._replace(short=f"{card}." if quote else None)
    by_words = _PARTS_BY_WORDS.get(event.kind, {})
    usual = _PARTS.get(event.kind, Part())
    return next((found for words, found in by_words.items() if words in event.text), usual)
