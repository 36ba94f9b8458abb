"""Which words of an engine's text become icons."""

import re

import pytest

import rules
from bot.panels.kit import text
from bot.panels.kit.icons import WORDS, Icons
from render import emojis
from tests.main_setups import MAIN_SETUPS


def icons(game):
    return Icons({emoji: f"({emoji.name})" for emoji in emojis.for_game(game)})


@pytest.mark.parametrize(
    ("game", "plain", "shown"),
    [
        ("uprising", "Pay 4 spice → +1 VP", "Pay 4 (spice) → +1 (vp)"),
        ("uprising", "+2 troops, 1 sword, 3 bonus spice", "+2 (troop), 1 (sword), 3 bonus (spice)"),
        ("uprising", "Needs 2+ Fremen influence", "Needs 2+ (fremen) Fremen influence"),
        ("uprising", "BG/City/Trade: place a spy", "(bene_gesserit)/(city)/(spice_trade): place a (spy) spy"),
        ("uprising", "Emperor card. Landsraad: +1 water", "Emperor card. (landsraad): +1 (water)"),
        ("uprising", "+1 VP; Desert Mouse icon", "+1 (vp); (desert_mouse) Desert Mouse icon"),
        ("uprising", "Trade: give them what?", "Trade: give them what?"),
        ("uprising", "Trade: offer them what?", "Trade: offer them what?"),
        ("uprising", "Trade: ask them for how much?", "Trade: ask them for how much?"),
        ("imperium", "Graft. City: research", "(graft) Graft. (city): (research) research"),
        (
            "imperium",
            "Pay 2 specimens → +1 dreadnought",
            "Pay 2 (specimen) specimens → +1 (dreadnought) dreadnought",
        ),
        ("imperium", "Research Station or Tech Negotiation", "Research Station or Tech Negotiation"),
        ("imperium", "It harvests twice the spice", "It harvests twice the spice"),
        ("conquest", "Harkonnen 3, 10 spice", "(harkonnen_forces) Harkonnen 3, 10 (spice)"),
        ("conquest", "Stops a poison weapon.", "Stops a (poison_weapon) poison weapon."),
        ("conquest", "Leto Atreides and Fremen Guide", "Leto Atreides and Fremen Guide"),
        ("clone-wars", "Block 1 damage with Armor", "Block 1 (damage) damage with (armor) Armor"),
        ("clone-wars", "Gain 2 water", "Gain 2 water"),
    ],
)
def test_a_phrase_becomes_an_icon_or_gains_one(game, plain, shown):
    assert icons(game).say(plain) == shown
    assert WORDS.say(plain) == plain


@pytest.mark.parametrize(
    ("game", "label", "emoji"),
    [
        ("uprising", "+1 Solari, +1 troop", "(solari)"),
        ("uprising", "Pay 2 Solari → +1 water", "(water)"),
        ("uprising", "Pay 2 Solari → a seat", "(solari)"),
        ("uprising", "Spacing Guild", "(guild)"),
        ("uprising", "Spacing Guild's Favor", ""),
        ("imperium", "Recall from space 2", "(freighter)"),
        ("imperium", "Down to 3C", "(research)"),
        ("conquest", "Chaumas", "(poison_weapon)"),
        ("conquest", "Shield Wall", ""),
        ("clone-wars", "Discard Stealth", "(stealth)"),
    ],
)
def test_a_label_gets_the_icon_of_what_it_gives(game, label, emoji):
    assert icons(game).emoji_for(label) == emoji
    assert WORDS.emoji_for(label) == ""


@pytest.mark.parametrize(("game", "players", "options"), MAIN_SETUPS.values(), ids=MAIN_SETUPS)
def test_no_icon_falls_inside_a_components_name(game, players, options):
    engine, say = rules.engine(game), icons(game).say
    for component in engine.components(engine.settle(players, options)):
        for around in ("{}", "{}: choose.", "You draw 2 {} and more.", "a card. {}. Then"):
            plain = around.format(component.name)
            shown = say(plain)
            if shown != text.say(plain):
                # Only a faction or a kind of card, which is what its icon stands for.
                assert re.fullmatch(r"\w+( & \w+)?", component.name)
                assert re.sub(r"\(\w+\) ", "", shown, count=1) == plain


def test_a_players_name_stays_as_typed():
    names = ["2 spice", "<:spice:1>", "Harkonnen"]

    shown = icons("conquest").say("{p0}, {p1} and {p2} gain 1 spice", names)

    assert shown == r"**2 spice**, **\<\:spice:1\>** and **Harkonnen** gain 1 (spice)"


def test_clipping_never_leaves_part_of_an_emojis_code():
    markup = "Gain 2 <:spice_1a2b3c:1234567890> now"

    clipped = {text.clip(markup, limit) for limit in range(7, markup.index(">") + 2)}

    assert clipped == {"Gain 2…"}
