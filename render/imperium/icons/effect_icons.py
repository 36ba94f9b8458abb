"""Effects as icons. A word with no icon of its own is spelt out, in the engine's wording."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

import rules.imperium.engine  # noqa: F401 (it fills the vocabulary)
from render.imperium.icons import emblems, immortality, ix, pieces
from render.kit import Icon, icons
from render.kit.flow import ARROW, Run, Symbol, Token, Word, words
from render.kit.palette import GOLD
from rules.core.text import capitalised
from rules.imperium import vocabulary
from rules.imperium.effects import Effect, Effects, Words
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import Contract, Space
from rules.imperium.text.card_text import words_text

_OR = Word("or", "black")
_IF = Word("if", "italic")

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
    "lose_influence": emblems.influence(emblems.any_faction, gained=False),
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
    "recall_agent": pieces.recall_agent,
    "signet": pieces.signet,
    "discard": pieces.discard,
    "trash_intrigue": pieces.trash_intrigue,
    "freighter": ix.freighter,
    "dreadnought": ix.dreadnought,
    "negotiator": ix.negotiator,
    "shipped_troops": icons.troop,
    "specimen": immortality.specimen,
    "research": immortality.research,
    "tleilaxu": immortality.tleilaxu,
}
_COSTS: dict[str, Icon] = {
    **{name: emblems.influence(emblem, gained=False) for name, emblem in _EMBLEMS.items()},
    "discard": pieces.discard,
    "trash": pieces.trash,
    "spy": pieces.recall_spy,
    "intrigue": pieces.trash_intrigue,
    "specimen": immortality.specimen,
}
# Rarer icons: alone on the board, and beside their words on a card.
_ICONS_WITH_TEXT: dict[str, Icon] = {
    "steal": pieces.steal_intrigue,
    "council": pieces.council,
    "swordmaster": pieces.swordmaster,
    "mentat": pieces.mentat,
    "next_mentat": pieces.mentat,
    "foldspace": pieces.foldspace,
    "reinforce": pieces.reinforce,
    "trade": pieces.trade,
    "deep_cover": pieces.deep_cover,
    "combat": icons.swords,
    "deploy": pieces.deploy,
    "deploy_any": pieces.deploy,
    "retreat": pieces.retreat,
    "retreat_any": pieces.retreat,
    "retreat_some": pieces.retreat,
    "deployed_troops": pieces.lose_troop,
    "acquire": pieces.acquire,
    "flip": pieces.flip,
    "acquire_tech": pieces.tech,
    "acquire_tech_for_solari": pieces.tech,
    "dividends": ix.others_paid,
    "deploy_units": pieces.deploy,
    "retreat_units": pieces.retreat,
    "recall_this_agent": pieces.recall_agent,
    **{f"flip_{name}": icon for name, icon in pieces.BATTLE_ICONS.items()},
}
# Plainer forms of some icons, which leave room for a number.
_NUMBERED_FORMS: dict[Icon, Symbol] = {
    icons.draw_card: Symbol(icons.card),
    icons.victory_point: Symbol(icons.victory),
    pieces.intrigue: Symbol(icons.card, ramp=GOLD),
}
_CONDITION_LABELS = {"bond": "Fremen Bond", "command": "Command (6+)", "hooks": "Maker Hooks"}
_DRAWN_AS_PIECES = ("bonus_spice", "tleilaxu_spice")
"""The board shows this spice only while it lies there."""
_ALWAYS_OPTIONAL = frozenset({"acquire_tech", "negotiator"})
"""Their icons need no "you may" on the board."""
_BOARD_CONDITION_LABELS = {"unseated": "First", "seated": "Later"}

GAINS_WITH_ICONS = frozenset({*_ALWAYS_NUMBERED, *_GAINS, *_ICONS_WITH_TEXT})
COSTS_WITH_ICONS = frozenset({*_ALWAYS_NUMBERED, *_COSTS, *_ICONS_WITH_TEXT})
"""Every other word is listed in `in_words.py`."""


def resource(name: str, amount: int) -> Symbol:
    return Symbol(_ALWAYS_NUMBERED[name], str(amount))


class _TokenBuilder:
    """Turns effects into icons and words. `terse` is for the board, where there is no room for words."""

    def __init__(self, catalog: Catalog, terse: bool = False) -> None:
        self.has_contracts = bool(catalog.contracts)
        self.terse = terse

    def effect(self, effect: Effect) -> Iterator[Token]:
        yield from self._conditions(effect.when)
        if effect.pay and not (effect.gain or effect.choose or effect.then):
            # With no arrow, the icons of a cost would be read as gains.
            yield from words(words_text(effect.pay, vocabulary.COSTS, " and "))
        elif effect.pay:
            yield from (*self._amounts(effect.pay, _COSTS, vocabulary.COSTS), ARROW)
        elif effect.may and not (self.terse and _ALWAYS_OPTIONAL.issuperset(effect.words)):
            before_a_condition = effect.choose and effect.choose[0].when and not effect.gain
            yield from words("optional," if before_a_condition else "you may", "italic")
        yield from self._amounts(effect.gain, _GAINS, vocabulary.GAINS)
        if effect.per:
            yield from words(vocabulary.COUNTS[effect.per].text(), "italic")
        if effect.picks > 1:
            yield from words(f"Any {effect.picks}:", "italic")
        for place, branch in enumerate(effect.choose):
            yield from (_OR,) if place and not self._is_a_list(effect) else ()
            yield from self.effect(branch)
        for place, following in enumerate(effect.then):
            if place or effect.gain or effect.choose:
                yield Word("and" if place else "then", "italic")
            yield from self.effect(following)

    def runs(self, effects: Effects, inline: bool = False) -> tuple[Run, ...]:
        """Plain gains share a line. A cost, a condition or a wordy choice gets its own, unless `inline`."""
        lines: list[Run] = []
        was_plain, shared = False, None
        for effect in effects:
            tokens = tuple(self.effect(effect))
            plain = _is_plain(tokens)
            gains = tuple(self.effect(effect.model_copy(update={"when": ()}))) if effect.when else ()
            condition = effect.when if gains and _is_plain(gains) else None
            if lines and plain and was_plain:
                lines[-1] += tokens
            elif condition and condition == shared:
                lines[-1] += gains
            elif lines and inline:
                lines[-1] += (Word("+"), *tokens)
            elif len(tokens) > (4 if self.terse else 5) and not inline and self._has_long_branch(effect):
                lines += _split_before(_OR, tokens)
            elif tokens:
                lines.append(tokens)
            was_plain, shared = plain, condition
        return tuple(lines)

    def _has_long_branch(self, effect: Effect) -> bool:
        return any(len(tuple(self.effect(branch))) > 1 for branch in effect.choose)

    def _is_a_list(self, effect: Effect) -> bool:
        """After "Any 2:", single icons need no "or" between them."""
        return effect.picks > 1 and (self.terse or not self._has_long_branch(effect))

    def _amounts(
        self, amounts: Words, icon_map: Mapping[str, Icon], known: Mapping[str, vocabulary.Word]
    ) -> Iterator[Token]:
        after_words = False
        for place, (name, amount) in enumerate(amounts):
            symbol = self._symbol(name, amount, icon_map)
            text = (
                () if symbol or (self.terse and name in _DRAWN_AS_PIECES) else words(known[name].text(amount))
            )
            if (symbol and after_words) or (text and place):
                yield Word("and", "italic")
            if symbol and name == "dividends":
                yield from (resource("solari", amount), Symbol(symbol.icon, scale=0.65))
            elif symbol:
                yield symbol
            elif text:
                yield from (
                    (Symbol(_ICONS_WITH_TEXT[name], scale=0.8), *text) if name in _ICONS_WITH_TEXT else text
                )
            after_words = bool(text)

    def _symbol(self, name: str, amount: int, icon_map: Mapping[str, Icon]) -> Symbol | None:
        if name == "contract" and not self.has_contracts:
            return resource("solari", 2 * amount)
        if name in _ALWAYS_NUMBERED:
            return resource(name, amount)
        icon = icon_map.get(name) or (_ICONS_WITH_TEXT.get(name) if self.terse else None)
        if icon is None:
            return None
        if icon is pieces.tech:
            # The amount is a discount.
            return Symbol(icon, f"−{amount}" if amount else "")
        return (
            Symbol(icon)
            if amount == 1
            else _NUMBERED_FORMS.get(icon, Symbol(icon))._replace(label=str(amount))
        )

    def _conditions(self, when: Words) -> Run:
        tokens: list[Token] = []
        for text in filter(None, (self._condition(name, amount) for name, amount in when)):
            without_if = text[1:] if text[0] == _IF else text
            tokens += [Word("and", "italic"), *without_if] if tokens else text
        if tokens and isinstance(tokens[-1], Word):
            return (*tokens[:-1], tokens[-1]._replace(text=f"{tokens[-1].text}:"))
        return (*tokens, Word(":")) if tokens else ()

    def _condition(self, name: str, amount: int) -> Run:
        if self.terse:
            return (
                (Symbol(pieces.hooks, scale=0.8),)
                if name == "hooks"
                else words(_BOARD_CONDITION_LABELS.get(name, ""))
            )
        faction, _, measure = name.rpartition("_")
        if faction in emblems.FACTIONS and measure == "influence":
            return Symbol(emblems.FACTIONS[faction].emblem, scale=0.8), *words(
                f"{amount}+ influence", "italic"
            )
        if faction in emblems.FACTIONS and measure == "alliance":
            return Symbol(emblems.alliance(emblems.FACTIONS[faction].emblem), scale=0.9), Word(
                "Alliance", "italic"
            )
        if name == "genes":
            return (Symbol(immortality.GENETIC_MARKERS[amount], scale=0.9),)
        if name in _CONDITION_LABELS:
            return words(_CONDITION_LABELS[name], "italic")
        text = words(vocabulary.CONDITIONS[name].text(amount), "italic")
        return (_IF, *text) if text else ()


def _is_plain(tokens: Run) -> bool:
    return all(isinstance(token, Symbol) and token != ARROW for token in tokens)


def _split_before(divider: Token, tokens: Run) -> list[Run]:
    lines: list[Run] = [()]
    for token in tokens:
        if token == divider:
            lines.append(())
        lines[-1] += (token,)
    return lines


@lru_cache(maxsize=2048)
def runs(catalog: Catalog, effects: Effects, inline: bool = False, terse: bool = False) -> tuple[Run, ...]:
    return tuple(map(_capitalised, _TokenBuilder(catalog, terse).runs(effects, inline)))


def _capitalised(run: Run) -> Run:
    first, *others = run
    if isinstance(first, Word) and first != _OR:
        return (first._replace(text=capitalised(first.text)), *others)
    return run


def space_runs(catalog: Catalog, space: Space) -> tuple[Run, ...]:
    builder = _TokenBuilder(catalog, terse=True)
    if len(space.offers) > 2:
        # A table of exchange: prices above, and what each buys below.
        prices = tuple(resource(*word) for offer in space.offers for word in offer.pay)
        return prices, tuple(
            token for offer in space.offers for token in builder.effect(Effect(gain=offer.gain))
        )
    offers = [tokens for offer in space.offers if (tokens := tuple(builder.effect(offer)))]
    lines = builder.runs(space.effects + space.reveal, inline=bool(space.reveal))
    return (*lines, *((_OR, *tokens) if place else tokens for place, tokens in enumerate(offers)))


def contract_goal(catalog: Catalog, contract: Contract) -> str:
    if contract.space:
        return catalog.spaces[contract.space].name
    if contract.harvest:
        return f"Harvest {contract.harvest}+"
    return {"spice_must_flow": "Spice Must Flow", "alliance": "Any Alliance", "": "At once"}[contract.event]
