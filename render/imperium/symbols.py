"""Effects as icons. A word with no icon of its own is spelt out, in the engine's wording."""

from collections.abc import Iterator
from functools import lru_cache

from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS

from render.imperium import emblems, pieces
from render.kit import Icon, icons
from render.kit.flow import Run, Symbol, Token, Word, words
from rules.imperium import engine as _fills_the_vocabulary  # noqa: F401
from rules.imperium.catalog import Catalog
from rules.imperium.components import Contract, Space
from rules.imperium.effects import Effect, Effects, Words

ARROW = Symbol(icons.arrow, scale=0.55)

_ALWAYS_NUMBERED: dict[str, Icon] = {
    "solari": icons.solari,
    "spice": icons.spice,
    "harvest": icons.spice,
    "water": icons.water,
    "persuasion": icons.persuasion,
}
_EMBLEMS = {
    **{name: faction.emblem for name, faction in emblems.FACTIONS.items()},
    "any_influence": emblems.any_faction,
}
_GAINS: dict[str, Icon] = {
    **{name: emblems.influence(emblem) for name, emblem in _EMBLEMS.items()},
    "troops": icons.troop,
    "draw": icons.draw_card,
    "intrigue": pieces.intrigue,
    "swords": icons.sword,
    "vp": icons.victory_point,
    "trash": pieces.trash,
    "spy": pieces.spy,
    "contract": pieces.contract,
    "sandworms": pieces.worm,
    "hooks": pieces.hooks,
    "shield_wall": pieces.break_wall,
    "control": icons.flag,
    "steal": pieces.steal_intrigue,
    "recall_agent": pieces.recall_agent,
    "signet": pieces.signet,
    "council": pieces.council,
    "swordmaster": pieces.swordmaster,
    "mentat": pieces.mentat,
    "deep_cover": pieces.deep_cover,
    "lose_influence": emblems.influence(emblems.any_faction, gained=False),
    "discard": pieces.discard,
    "trash_intrigue": pieces.trash_intrigue,
    "reinforce": pieces.reinforce,
    "trade": pieces.trade,
}
_COSTS: dict[str, Icon] = {
    **{name: emblems.influence(emblem, gained=False) for name, emblem in _EMBLEMS.items()},
    "discard": pieces.discard,
    "trash": pieces.trash,
    "spy": pieces.recall_spy,
    "intrigue": pieces.trash_intrigue,
}
_CATCHWORDS = {"bond": "Fremen Bond"}
# The plain faces that leave room for a number.
_BLANKS: dict[Icon, Icon] = {
    icons.draw_card: icons.card,
    icons.victory_point: icons.victory,
    pieces.intrigue: pieces.intrigue_back,
}


def resource(name: str, amount: int) -> Symbol:
    return Symbol(_ALWAYS_NUMBERED[name], str(amount))


def _symbol(name: str, amount: int, table: dict[str, Icon]) -> Symbol | None:
    if name in _ALWAYS_NUMBERED:
        return resource(name, amount)
    if name not in table:
        return None
    icon = table[name]
    return Symbol(icon) if amount == 1 else Symbol(_BLANKS.get(icon, icon), str(amount))


def _spelt(listed: Words, paying: bool) -> Iterator[Token]:
    for place, (name, amount) in enumerate(listed):
        if symbol := _symbol(name, amount, _COSTS if paying else _GAINS):
            yield symbol
        else:
            yield from words(("+ " if place else "") + (COSTS if paying else GAINS)[name].text(amount))


def _condition(name: str, amount: int) -> Run:
    faction, _, measure = name.rpartition("_")
    if faction in emblems.FACTIONS and measure == "influence":
        return Word(f"{amount}+", "black"), Symbol(emblems.FACTIONS[faction].emblem, scale=0.8)
    if faction in emblems.FACTIONS and measure == "alliance":
        return Symbol(emblems.alliance(emblems.FACTIONS[faction].emblem), scale=0.9), Word(
            "Alliance", "italic"
        )
    said = _CATCHWORDS.get(name) or CONDITIONS[name].text(amount)
    return words(said if name in _CATCHWORDS or not said else f"If {said}", "italic")


def _conditions(when: Words) -> Run:
    tokens: list[Token] = []
    for said in filter(None, (_condition(name, amount) for name, amount in when)):
        tokens += (
            [Word("and", "italic"), *(said[1:] if said[0] == Word("If", "italic") else said)]
            if tokens
            else said
        )
    if tokens and isinstance(tokens[-1], Word):
        return (*tokens[:-1], tokens[-1]._replace(text=f"{tokens[-1].text}:"))
    return (*tokens, Word(":")) if tokens else ()


def _tokens(effect: Effect) -> Iterator[Token]:
    yield from _conditions(effect.when)
    if effect.pay:
        yield from (*_spelt(effect.pay, paying=True), ARROW)
    elif effect.may and effect.words != {"trash"}:
        yield Word("may", "italic")
    yield from _spelt(effect.gain, paying=False)
    if effect.per:
        yield from words(COUNTS[effect.per].text(), "italic")
    if effect.picks > 1:
        yield from words(f"Choose {effect.picks}:", "italic")
    for place, branch in enumerate(effect.choose):
        yield from (Word("or", "black"),) if place else ()
        yield from _tokens(branch)
    for following in effect.then:
        yield from (Word("then", "italic"), *_tokens(following))


def _is_plain(effect: Effect) -> bool:
    return all(isinstance(token, Symbol) and token != ARROW for token in _tokens(effect))


@lru_cache(maxsize=2048)
def runs(effects: Effects, inline: bool = False) -> tuple[Run, ...]:
    """Plain gains share a line; anything with a cost, a condition or a choice gets its own."""
    lines: list[Run] = []
    plain_so_far = False
    for effect in effects:
        tokens, plain = tuple(_tokens(effect)), _is_plain(effect)
        if lines and plain and plain_so_far:
            lines[-1] += tokens
        elif lines and inline:
            lines[-1] += (Word("+"), *tokens)
        else:
            lines.append(tokens)
        plain_so_far = plain
    return tuple(lines)


def space_runs(catalog: Catalog, space: Space) -> tuple[Run, ...]:
    return runs(space.offers + space.effects + space.reveal)


def contract_goal(catalog: Catalog, contract: Contract) -> str:
    if contract.space:
        return catalog.spaces[contract.space].name
    if contract.harvest:
        return f"Harvest {contract.harvest}+"
    return {"spice_must_flow": "Spice Must Flow", "alliance": "Any Alliance", "": "At once"}[contract.event]
