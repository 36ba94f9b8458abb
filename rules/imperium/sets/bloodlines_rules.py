"""Bloodlines' cards, Leaders and Tech tiles that change where an Agent may go, or at what price."""

from rules.imperium import where
from rules.imperium.base.access import EVERY_ICON
from rules.imperium.card_rules import CardRule, Icons
from rules.imperium.effects import gaining
from rules.imperium.pack.schema import FACTIONS, Card
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

WORDS.trait(
    "contract_icons", "each contract that you still hold open lends it an Agent icon", where=(where.ON_CARD,)
)
WORDS.trait("signet_faction_icons", "your Signet Ring also has the four Faction icons")
WORDS.trait("spy_icon", "every card that you play also has the Spy icon")
WORDS.trait("ignores_fremen_requirement", "Sietch Tabr needs no influence from you")
WORDS.trait("swordmaster_discount", "the Swordmaster space costs you {n} Solari less")
WORDS.trait("space_discount", "board spaces cost you {n} spice or {n} Solari less")

_BOOST_DRAW = gaining(draw=1)


def _contract_icons(g: Play, p: Player, card: Card, icons: Icons) -> Icons:
    if "contract_icons" not in card.traits:
        return icons
    held = [g.catalog.contracts[key] for key in p.contracts]
    return icons + tuple(
        g.catalog.spaces[c.space].icon if c.space else "trade" for c in held if c.space or c.harvest
    )


def _signet_icons(g: Play, p: Player, card: Card, icons: Icons) -> Icons:
    return icons + FACTIONS if "signet" in card.traits and g.trait(p, "signet_faction_icons") else icons


def _spy_icon(g: Play, p: Player, card: Card, icons: Icons) -> Icons:
    return (*icons, "spy") if g.state.spies and g.trait(p, "spy_icon") else icons


def _boosted_icons(g: Play, p: Player, card: Card, icons: Icons) -> Icons:
    return EVERY_ICON if p.boosts and "bene_gesserit" in card.factions else icons


def _spend_boosts(g: Play, p: Player, card: Card) -> None:
    if p.boosts and "bene_gesserit" in card.factions:
        key = next(key for key in g.state.turn.cards if "bene_gesserit" in g.catalog.cards[key].factions)
        g.offer(p, (_BOOST_DRAW,) * p.boosts, f"card.{key}")
        p.boosts = 0
        g.flag("every_icon")


URGENT_SHIGAWIRE = CardRule("boost", icons=_boosted_icons, sent=_spend_boosts)


def _waives_fremen(g: Play, p: Player, faction: str) -> bool:
    return faction == "fremen" and g.trait(p, "ignores_fremen_requirement") > 0


def _swordmaster_discount(g: Play, p: Player, key: str, resource: str, card: Card | None) -> int:
    return g.trait(p, "swordmaster_discount") if (key, resource) == ("swordmaster", "solari") else 0


def _space_discount(g: Play, p: Player, key: str, resource: str, card: Card | None) -> int:
    return 0 if resource == "water" else g.trait(p, "space_discount")


RULES = (
    CardRule("contract_icons", icons=_contract_icons),
    CardRule("signet_faction_icons", icons=_signet_icons),
    CardRule("spy_icon", icons=_spy_icon),
    URGENT_SHIGAWIRE,
    CardRule("ignores_fremen_requirement", waives=_waives_fremen),
    CardRule("swordmaster_discount", discount=_swordmaster_discount),
    CardRule("space_discount", discount=_space_discount),
)
