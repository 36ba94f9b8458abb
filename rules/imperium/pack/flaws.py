"""Finding a pack's flaws: entries that can be loaded, but would not do what their text or icons say."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from rules.core.text import listed
from rules.imperium import where
from rules.imperium.effects import Effect, Words, effects_in
from rules.imperium.pack import schema
from rules.imperium.pack.checks import empty_names
from rules.imperium.pack.loops import loops
from rules.imperium.pack.places import Place, piece_facts, places
from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS, TRAITS, TRIGGERS, Word

MOST_COPIES = 1000
"""In one section of one file."""
MOST_EFFECTS = 30
"""On one component, with branches and what follows `then`. Each gain of a plain effect counts."""
_ONE_OF_EACH = ("space", "post", "track", "rule", "conflict", "objective", "leader", "rival")
_KEYS_READ = {"offers": ("pay", "gain"), "other_cost": ("when", "pay"), "on.strength": ("when", "gain")}
"""The places that read only some of an effect's keys."""


def flaws(files: Mapping[str, schema.PackFile]) -> Iterator[str]:
    """Each as "file: entry: cause", for files in which every word is known or empty."""
    if empty := empty_names(files):
        # The other checks look each name up.
        yield from empty
        return
    found: list[tuple[str, Place]] = []
    for path, file in files.items():
        for section, kind in schema.KINDS.items():
            pieces: dict[str, schema.Piece] = getattr(file, section)
            if sum(piece.copies for piece in pieces.values()) > MOST_COPIES:
                yield f"{path}: {section}: there are over {MOST_COPIES} copies"
            for key, piece in pieces.items():
                entry = f"{path}: {section}.{key}"
                if (size := sum(len(effect.parts) for effect in effects_in(piece))) > MOST_EFFECTS:
                    yield f"{entry}: it has {size} effects, and a component can have {MOST_EFFECTS}"
                    continue
                yield from (f"{entry}.{flaw}" for flaw in piece_flaws(kind, piece, file.used_with))
                found += [(entry, place) for place in places(kind, piece, file.used_with)]
        if path.startswith(("hagal/", "rivals/")):
            yield from _hagal_deck_flaws(path, file)
    yield from loops(found)


def _hagal_deck_flaws(path: str, file: schema.PackFile) -> Iterator[str]:
    if not any(card.copies and not card.reshuffle for card in file.hagal.values()):
        yield f"{path}: hagal: endless loop: every card reshuffles the deck, or has no copies"


def piece_flaws(kind: str, piece: schema.Piece, used_with: tuple[str, ...]) -> Iterator[str]:
    """Each as "key: cause"."""
    facts = piece_facts(kind, piece, used_with)
    if "{" in piece.name or "}" in piece.name:
        yield "name: braces would be read as a player's name"
    if kind in _ONE_OF_EACH and piece.copies != 1 and getattr(piece, "dealt", True):
        yield "copies: the game always has exactly one of these"
    yield from (f"traits: {flaw}" for flaw in _word_flaws(tuple(piece.traits.items()), TRAITS, facts))
    yield from (f"on: {flaw}" for flaw in _word_flaws(tuple((on, 1) for on in piece.on), TRIGGERS, facts))
    if isinstance(piece, schema.Card) and "module immortality" not in facts:
        for key in ("graft", "specimens", "grey_icons"):
            if getattr(piece, key):
                yield f"{key}: it can stand only {where.with_module('immortality').text}"
    if isinstance(piece, schema.Space):
        yield from _price_flaws(piece)
    if isinstance(piece, schema.Card) and piece.unload and (piece.persuasion or piece.swords):
        yield "unload: it gives only the reveal effects, not the card's persuasion or swords"
    if isinstance(piece, schema.Contract) and sum(map(bool, (piece.space, piece.harvest, piece.event))) > 1:
        yield "space: a contract has only one of space, harvest and event"
    for place in places(kind, piece, used_with):
        for effect in place.effects:
            for flaw in dict.fromkeys((*_unread_keys(place, effect), *_effect_flaws(effect, place.facts))):
                yield f"{place.entry}: {flaw}"


def _price_flaws(space: schema.Space) -> Iterator[str]:
    if space.offers and (space.cost or space.other_cost):
        yield "offers: with these, the space's cost and other_cost are never asked"
    if space.other_cost and not space.cost:
        yield "other_cost: it needs a cost to replace"
    totals = [sum(n for _, n in offer.pay) for offer in space.offers]
    if totals != sorted(set(totals)):
        yield "offers: each must cost more in all than the one before"


def _unread_keys(place: Place, effect: Effect) -> Iterator[str]:
    trigger = TRIGGERS.get(place.entry[3:]) if place.entry.startswith("on.") else None
    scaled = trigger is not None and trigger.scales
    if read := ("when", "gain") if scaled else _KEYS_READ.get(place.entry):
        for key, field in Effect.model_fields.items():
            if key not in read and getattr(effect, key) != field.default:
                yield f"'{key}' is ignored here; an effect can have only {listed(read)}"
    if scaled:
        yield from _unscalable(effect.gain, "this trigger")
    if place.entry == "on.strength":
        yield from (f"'{name}' would count as swords here" for name, _ in effect.gain if name != "swords")
        if "sardaukar" not in dict(effect.when):
            yield "this works only with a Sardaukar Commander, so it needs the condition 'sardaukar'"


def _unscalable(gains: Words, multiplier: str) -> Iterator[str]:
    return (f"'{name}' cannot be multiplied by {multiplier}" for name, _ in gains if not GAINS[name].scales)


def _effect_flaws(effect: Effect, facts: frozenset[str], owed: Words = ()) -> Iterator[str]:
    """`owed` holds the costs of the choices of which this is a branch."""
    yield from _word_flaws(effect.when, CONDITIONS, facts)
    owed += effect.pay
    yield from _shared_stocks(owed)
    for first, second in combinations(effect.choose, 2) if effect.picks > 1 else ():
        yield from _shared_stocks(first.pay + second.pay)
    facts |= {f"if {name}" for name, _ in effect.when}
    yield from _word_flaws(effect.pay, COSTS, facts)
    yield from _word_flaws(effect.gain, GAINS, facts)
    if effect.per:
        yield from _word_flaws(((effect.per, 1),), COUNTS, facts)
        yield from _unscalable(effect.gain, "'per'")
        if effect.choose or effect.then or not effect.gain:
            yield "'per' multiplies only a gain, and cannot go with 'choose' or 'then'"
    if effect.picks > 1 and not effect.choose:
        yield "'picks' needs a 'choose'"
    for branch in effect.choose:
        if branch.may:
            yield "a branch that is chosen always happens; put 'may' on the whole choice"
        yield from _effect_flaws(branch, facts, owed)
    for following in effect.then:
        yield from _effect_flaws(following, facts | {"then"})


def _shared_stocks(costs: Words) -> Iterator[str]:
    """Only the amounts of one word can be added up, to test whether a player can pay them all."""
    for first, second in combinations((name for name, _ in costs), 2):
        adds_up = first == second and COSTS[first].scales
        if not adds_up and COSTS[first].takes & COSTS[second].takes:
            yield f"the costs '{first}' and '{second}' cannot go together: both could need the same thing"


def _word_flaws(words: Words, vocabulary: Mapping[str, Word], facts: frozenset[str]) -> Iterator[str]:
    for name, n in words:
        word = vocabulary[name]
        if n not in word.amounts:
            yield f"'{name}' {_amounts_text(word.amounts)}, not {n}"
        for needed in word.where:
            if needed.facts.isdisjoint(facts):
                yield f"'{name}' can stand only {needed.text}"


def _amounts_text(amounts: range) -> str:
    if len(amounts) > 1:
        return f"takes an amount from {amounts[0]} to {amounts[-1]}"
    return f"takes no amount: it must be {amounts[0]}"
