"""What a card, tile or other component is worth in general, whatever the position."""

from functools import lru_cache
from typing import NamedTuple

from rules.computer.imperium.flat_prices import FLAT_COSTS, FLAT_GAINS, UNKNOWN_COST, UNKNOWN_GAIN
from rules.computer.imperium.weights import POINT, Weights
from rules.imperium.effects import Effect, Effects
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import FACTIONS

_INFLUENCE = 4.0
_TRAIT = 0.6
_TRAITS = {"detonates": 0.8, "dreadnought_strength": 1.0, "extra_solari": 1.2, "wins_ties": 0.2}
"""For each round, where it is not the usual worth."""
_CARD_TRAITS = {"copies_partner": 2.5, "grafts_from_row": 5.0, "returns_partner": 1.5}
"""Each time that the card sends an Agent, where it is not the flat worth."""
_GREY_ICON_SHARE = 0.6
"""How often a card is expected to have its grey icons."""
_FIRINGS_A_ROUND = {
    "turn": 0.9,
    "reveal": 1.0,
    "round": 1.0,
    "strength": 0.8,
    "send": 0.8,
    "draw_intrigue": 0.8,
}
"""How often a round each trigger comes up."""
_OTHER_FIRINGS_A_ROUND = 0.3
_ONCE_A_GAME = ("endgame", "final_score")


class CardPrice(NamedTuple):
    worth: float
    """Its worth each time that it is drawn."""
    persuasion: float
    swords: float
    extras: float
    """The worth of the rest of its Reveal box."""


def _ix_gains(w: Weights) -> dict[str, float]:
    return {
        "freighter": w.freighter,
        "dividends": w.solari + w.saving / 3,
        "shipped_troops": w.troop,
        "negotiator": w.negotiator,
        "dreadnought": 3 * w.dreadnought,
        "settle_dreadnought": w.control,
        "ground_dreadnoughts": 1.0,
        "deploy_units": 0.5,
        "ambush": 1.2,
        "invade": 3.5,
        "swap_intrigue": w.intrigue + 0.5,
        "sift_intrigue": 1.3 * w.intrigue,
        "extra_turn": 0.8,
        "spoils": w.solari,
        "agents_influence": 1.4 * _INFLUENCE,
        "snooper_influence": _INFLUENCE,
        "snoop": 3.0,
        # These only prepare another effect, which has the worth.
        **dict.fromkeys(("place_snoopers", "plan_card", "await_plan", "take_plan"), 0.0),
    }


def _immortality_gains(w: Weights) -> dict[str, float]:
    return {
        "research": w.research + 1.8,
        "tleilaxu": 3.2,
        "tleilaxu_spice": w.spice / 2,
        "specimen": w.specimen,
        "buy_tleilaxu": 1.0,
        "acquire_by_genes": 0.7,
        "recall_this_agent": w.agent,
        "solari_per_partner_icon": 2 * (w.solari + w.saving / 3),
        "trash_of_pair": 1.5,
        # The card was never the player's.
        "trash_row_partner": 0.0,
        # Only House Hagal and the Rivals have these.
        **dict.fromkeys(("replace_left_tleilaxu", "replace_right_tleilaxu"), 0.0),
    }


class Prices:
    """Worked out on first use, and shared by every game with the same components and weights."""

    def __init__(self, catalog: Catalog, w: Weights) -> None:
        self.catalog, self.w = catalog, w
        self.gains = {
            **dict.fromkeys(FLAT_GAINS, UNKNOWN_GAIN),
            **dict.fromkeys((*FACTIONS, "extra_influence", "trailing_influence"), _INFLUENCE),
            "any_influence": _INFLUENCE * 1.15,
            "lose_influence": -_INFLUENCE * 0.7,
            "vp": POINT,
            "solari": w.solari + w.saving / 3,
            "spice": w.spice,
            "water": w.water,
            "troops": w.troop,
            "intrigue": w.intrigue,
            "spy": w.spy,
            "deep_cover": w.spy,
            "contract": w.contract,
            "persuasion": w.card_persuasion,
            "swords": w.card_sword,
            "draw": w.draw + 1.2 * w.card_persuasion,
            "sandworms": 4.0,
            "recall_agent": w.agent,
            "signet": 2.0,
            "trash": 1.5,
            "sift_three": 3.5,
            "foldspace": 2.5,
            "trash_this": -1.0,
            "discard": -0.8,
            "lose_all_spice": -3.0,
            "no_deployment": 0.0,
            "pass_turn": 0.0,
            "retreat": 0.3,
            "deploy": 0.4,
            "spice_must_flow_discount": 0.5,
            "spice_must_flow": POINT,
            **_ix_gains(w),
            **_immortality_gains(w),
        }
        self.costs = {
            **dict.fromkeys(FLAT_COSTS, UNKNOWN_COST),
            **{word: self.gains[word] for word in ("solari", "spice", "water", "troops", "spy")},
            "any_influence": _INFLUENCE * 0.7,
            "intrigue": w.intrigue * 0.6,
            "discard": 0.8,
            "trash": -0.8,
            "flip": 0.0,
            "bury_intrigue": w.intrigue * 0.5,
            "retreat_units": 0.4,
            "specimen": w.specimen,
            "trash_partner": -0.5,
            "trash_row_partner": 0.0,
            "influence_with_one": _INFLUENCE * 0.7,
        }
        self.gates: dict[str, float] = {}
        """The Factions whose influence opens a space, each with the scale of `Weights.access` for it."""
        for space in catalog.spaces.values():
            ships = any("freighter" in effect.words for effect in space.effects)
            for faction in space.influence:
                scale = w.shipping_access if ships else 1.5 if faction == "fremen" else 0.7
                self.gates[faction] = max(scale, self.gates.get(faction, 0.0))
        self._cards: dict[str, CardPrice] = {}
        self._abilities: dict[str, tuple[float, float]] = {}

    def effects(self, effects: Effects) -> float:
        return sum(map(self.effect, effects))

    def effect(self, effect: Effect) -> float:
        value = sum(n * self.gains.get(word, UNKNOWN_GAIN) for word, n in effect.gain)
        value *= 1.5 if effect.per else 1
        value += sum(sorted(map(self.effect, effect.choose))[-effect.picks :]) + self.effects(effect.then)
        if effect.pay:
            price = sum(n * self.costs.get(word, UNKNOWN_COST) for word, n in effect.pay)
            value = 0.7 * max(0.0, value - price)
        return value * self.w.card_condition ** len(effect.when)

    def card(self, key: str) -> CardPrice:
        if key not in self._cards:
            self._cards[key] = self._price_card(key)
        return self._cards[key]

    def _price_card(self, key: str) -> CardPrice:
        card, w = self.catalog.cards[key], self.w
        persuasion = card.persuasion + self._expected(card.reveal, "persuasion")
        swords = card.swords + self._expected(card.reveal, "swords")
        revealed = card.persuasion * w.card_persuasion + card.swords * w.card_sword
        revealed += self.effects(card.reveal)
        factions = sum(icon in FACTIONS for icon in card.icons)
        sent = w.card_agent * self.effects(card.agent) * (0.6 if card.icons == ("spy",) else 1)
        sent += w.card_faction * factions**0.4 + w.card_icon * (len(card.icons) - factions)
        if card.graft:
            sent += w.card_graft
        if card.grey_icons:
            grey = sum(icon in FACTIONS for icon in card.grey_icons)
            sent += w.card_faction * grey**0.4 * w.card_condition
        if self.catalog.hooks.pairing and not (card.icons or card.graft):
            # It sends an Agent only with a partner, or when it has its grey icons.
            sent *= _GREY_ICON_SHARE if card.grey_icons else w.card_condition
        if "any_agent" in card.traits:
            sent += w.agent + 2 * w.card_faction
        elif card.traits.keys() - {"signet", "commanders"}:
            sent += max([_CARD_TRAITS.get(name, UNKNOWN_GAIN) for name in card.traits])
        if any(not effect.optional and "trash_this" in effect.words for effect in card.agent):
            sent *= 0.75
        extras = revealed - persuasion * w.card_persuasion - swords * w.card_sword
        worth = 0.8 * max(sent, revealed) + 0.35 * min(sent, revealed)
        if card.pile == "imperium":
            worth += w.card_cost * (card.cost or 0)
        elif card.specimens:
            worth += w.card_specimen * card.specimens
        return CardPrice(worth, persuasion, swords, extras)

    def _expected(self, effects: Effects, word: str) -> float:
        """How much of this word the effects give without a payment."""
        return sum(
            (dict(effect.gain).get(word, 0) + self._expected(effect.choose, word) / 2)
            * self.w.card_condition ** len(effect.when)
            for effect in effects
            if not effect.pay
        )

    def intrigue(self, key: str) -> float:
        """The worth of an Intrigue card's best use."""
        card = self.catalog.intrigue[key]
        uses = (card.plot, card.combat, card.victory, card.casualties, card.endgame, *card.on.values())
        return max(map(self.effects, uses))

    def trait(self, name: str) -> float:
        """The worth of having a trait for one round."""
        return _TRAITS.get(name, _TRAIT)

    def firings(self, trigger: str) -> float:
        """How often a round this trigger comes up."""
        return 0.0 if trigger in _ONCE_A_GAME else _FIRINGS_A_ROUND.get(trigger, _OTHER_FIRINGS_A_ROUND)

    def ability(self, full_id: str, rounds: float) -> float:
        """The worth of having this Leader, tile or Skill for so many rounds."""
        if full_id not in self._abilities:
            piece = self.catalog.pieces[full_id]
            each_round = sum(map(self.trait, piece.traits)) + sum(
                self.effects(effects) * self.firings(trigger) for trigger, effects in piece.on.items()
            )
            once = sum(self.effects(piece.on.get(trigger, ())) for trigger in _ONCE_A_GAME)
            self._abilities[full_id] = each_round * self.w.tech, once
        each_round, once = self._abilities[full_id]
        return each_round * rounds + once


@lru_cache(maxsize=32)
def prices_for(catalog: Catalog, w: Weights) -> Prices:
    return Prices(catalog, w)
