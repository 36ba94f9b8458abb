"""A choice says what this player would get, and they then get it."""

import re
from collections import Counter
from random import Random

import pytest

from rules.imperium.pack.schema import FACTIONS
from tests.rules.imperium.table import Table

_AMOUNT = re.compile(
    r"(costs |\+|and |take |draw )(\d+) (?:bonus )?(spice|water|Solari|troop|Intrigue|VP|card|influence)",
    re.I,
)
_MEASURES = {"troop": "garrison", "card": "cards"}
_UNDECIDED = ("→", "may", "any Faction", "summon", "contract", "recall")
_LEADERS = {
    "imperium": ["Countess Ariana Thorvald", "Duke Leto Atreides", "Count Ilban Richese"],
    "uprising": ["Lady Margot Fenring", "Princess Irulan", "Countess Ariana Thorvald"],
}
_PLAIN_CARDS = {
    "imperium": [
        "Dagger",
        "Diplomacy",
        "Reconnaissance",
        "Dune, the Desert Planet",
        "Carryall",
        "Power Play",
    ],
    "uprising": ["Dagger", "Diplomacy", "Reconnaissance", "Dune, the Desert Planet"],
}


def shown(player, option_id):
    return next(each for each in player.table.game.layout(player.decision).options if each.id == option_id)


def promised(text, faction):
    total = Counter()
    for verb, n, thing in _AMOUNT.findall(re.sub(r"\+\d persuasion", "", text)):
        measure = faction if thing == "influence" else _MEASURES.get(thing, thing.lower())
        total[measure] += -int(n) if verb.lower() == "costs " else int(n)
    return {measure: n for measure, n in total.items() if n}


def random_position(game, seed):
    rng = Random(seed)
    table = Table(game, **({"original_leaders": "on"} if game == "uprising" else {}))
    ana, ben, _ = table.players
    card = rng.choice(_PLAIN_CARDS[game])
    ana.has(hand=[card], leader=rng.choice(_LEADERS[game]), garrison=rng.choice((0, 9, 11, 12)))
    ana.has(
        solari=rng.randrange(12), spice=rng.randrange(8), water=rng.randrange(4), seated=rng.random() < 0.3
    )
    ana.has(controls=rng.sample(["Arrakeen", "Imperial Basin"], 1))
    ana.has(**{faction: rng.choice((0, 1, 3, 6)) for faction in FACTIONS})
    ben.has(**{faction: rng.choice((0, 4, 5)) for faction in FACTIONS})
    if game == "imperium" and rng.random() < 0.5:
        ben.has(mentat=True)
    table.state.bonus_spice = {key: rng.randrange(3) for key in table.state.bonus_spice}
    return ana.sends(card)


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("game", _LEADERS)
def test_what_a_space_promises_is_what_is_gained(game, seed):
    start = random_position(game, seed)
    layout = start.table.game.layout(start.decision)
    spaces = [each for each in layout.options if not each.id.startswith("use-branch:")]
    settled = [each for each in spaces if not any(word in each.text for word in _UNDECIDED)]
    assert settled
    for option in settled:
        ana = random_position(game, seed)
        space = ana.table.game.catalog.spaces[option.id.removeprefix("space:")]
        shared = [fact for fact in layout.facts if re.match(f"At (each|[^:]*{space.name})", fact)]
        ana.table.marks()

        ana.picks(option.id).resolves()
        while ana.asked != "turn":
            ana.picks(ana.options[0]).resolves()

        gained = {measure: n for measure, n in ana.gained.items() if measure != "spies"}
        assert gained == promised("; ".join([option.text, *shared]), space.icon), option


def test_ariana_is_promised_a_card_and_one_spice_less():
    ana = Table(leaders=["Countess Ariana Thorvald"]).players[0].has(hand=["Dune, the Desert Planet"])

    ana.sends("Dune, the Desert Planet")

    assert ana.option("Imperial Basin").detail == "Combat; no spice (your Leader: draw 1 card)"
    assert (
        shown(ana, "space:hagga-basin").text == "Costs 1 water; +1 spice (your Leader: draw 1 card); Combat"
    )


def test_a_mentat_that_is_gone_is_not_promised():
    ana, ben, _ = Table().players
    ben.has(mentat=True)

    ana.has(hand=["Dagger"], solari=2).sends("Dagger")

    assert shown(ana, "space:mentat").text == "Costs 2 Solari; no Mentat (it is taken), draw 1 card"


@pytest.mark.parametrize(("contracts", "gives"), [(["Espionage"], "Take a contract"), ([], "+2 Solari")])
def test_a_contract_icon_says_which_it_gives(contracts, gives):
    ana = Table("uprising", choam="on").has(contracts=contracts).players[0]

    ana.has(hand=["Dune, the Desert Planet"]).sends("Dune, the Desert Planet")

    assert shown(ana, "space:accept-contract").text == f"{gives}, draw 1 card"


def test_a_signet_ring_tells_the_leaders_ability():
    ana = Table(leaders=["Earl Memnon Thorvald"]).players[0].has(hand=["Signet Ring"])

    assert shown(ana, "agent:signet-ring").text == "Landsraad/City/Trade: +1 spice. Reveal: 1 persuasion"
