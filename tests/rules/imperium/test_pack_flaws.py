"""A pack cannot say one thing and do another, and a game that was begun with such a pack plays on."""

import tomllib
from random import Random

import pytest
import tomli_w

import rules
from bot.cli import computer_games
from rules import computer
from rules.core.errors import EndlessMove
from rules.core.packs import built_in_text
from rules.imperium.vocabulary import GAINS
from tests.conformance.families.imperium import check_invariants
from tests.conformance.wording import check_ids
from tests.rules.imperium.random_packs import random_pack
from tests.rules.imperium.table import Table

ENGINE = rules.engine("uprising")
DAGGER = "imperium/starter.toml: cards.dagger"
FENRING = "bloodlines/leaders.toml: leaders.count-hasimir-fenring"
SPACE = "uprising/board.toml: spaces.arrakeen"
REFINERY = "uprising/board.toml: spaces.spice-refinery"
PLOT = "imperium/intrigue.toml: intrigue.windfall"
PAUL = "imperium/leaders.toml: leaders.paul-atreides"
SIGNET = "signet = [{ gain = { solari = 1, signet = 1 } }]"


def edited(*edits):
    """Each edit is a "file: section.key", then TOML for the keys to replace in that entry."""
    files = {}
    for entry, toml in zip(edits[::2], edits[1::2], strict=True):
        path, _, name = entry.partition(": ")
        section, key = name.split(".")
        file = files.setdefault(path, tomllib.loads(built_in_text(path)) | {"totals": {}})
        file[section][key] |= tomllib.loads(toml)
    return rules.Packs(owned=tuple((path, tomli_w.dumps(file)) for path, file in files.items()))


def table_with(packs, game="imperium", **keywords):
    """As a stored game has it: the position, and the pack that it was begun with."""
    table = Table(game, **keywords)
    table.game.setup = table.game.setup.model_copy(update={"packs": packs})
    table.game.catalog = rules.new_game(game, 3, "", table.game.setup.options, packs).catalog
    return table


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_built_in_packs_have_no_flaw(game):
    assert not rules.engine(game).pack_flaws(rules.Packs())


@pytest.mark.parametrize(
    ("entry", "toml", "flaw"),
    [
        (DAGGER, "traits = { spy_icon = 1 }", "traits: 'spy_icon' can stand only on a Leader"),
        (DAGGER, "on.reveal = [{ gain = { spice = 1 } }]", "on: 'reveal' can stand only on a Leader"),
        (SPACE, "on.send = [{ gain = { spice = 1 } }]", "on: 'send' can stand only on a Leader"),
        (PLOT, "on.win = [{ gain = { spice = 1 } }]", "on: 'win' can stand only on a Leader"),
        (FENRING, "traits = { any_agent = 1 }", "traits: 'any_agent' can stand only on a card"),
        (FENRING, "on.trashed = [{ gain = { spice = 1 } }]", "on: 'trashed' can stand only on a card"),
        (
            FENRING,
            "traits = { space_discount = -1 }",
            "traits: 'space_discount' takes an amount from 1 to 99",
        ),
        (DAGGER, "agent = [{ gain = { trash = 2 } }]", "agent: 'trash' takes no amount: it must be 1, not 2"),
        (DAGGER, "agent = [{ pay = { trash = 2 }, gain = { vp = 1 } }]", "agent: 'trash' takes no amount"),
        (DAGGER, "agent = [{ when = { bond = 2 }, gain = { vp = 1 } }]", "agent: 'bond' takes no amount"),
        (
            DAGGER,
            "agent = [{ then = [{ choose = [{ gain = { vp = 1 } }, { gain = { discard = 0 } }] }] }]",
            "agent: 'discard' takes an amount from 1",
        ),
        (
            DAGGER,
            "agent = [{ gain = { persuasion = 1 } }]",
            "agent: 'persuasion' can stand only where it can happen in a Reveal",
        ),
        (
            DAGGER,
            "reveal = [{ gain = { repeat_space = 1 } }]",
            "reveal: 'repeat_space' can stand only where an Agent",
        ),
        (
            DAGGER,
            "agent = [{ gain = { reinforce = 2 } }]",
            "agent: 'reinforce' can stand only on a component with needs",
        ),
        (
            DAGGER,
            "agent = [{ gain = { priority = 1 } }]",
            "agent: 'priority' can stand only on what only Uprising's",
        ),
        (
            DAGGER,
            'reveal = [{ gain = { trash = 1 }, per = "sandworms" }]',
            "reveal: 'trash' cannot be multiplied",
        ),
        (
            DAGGER,
            'reveal = [{ per = "sandworms", choose = [{ gain = { vp = 1 } }, { gain = { spice = 1 } }] }]',
            "reveal: 'per' multiplies only a gain",
        ),
        (DAGGER, "agent = [{ gain = { vp = 1 }, picks = 2 }]", "agent: 'picks' needs a 'choose'"),
        (
            DAGGER,
            "agent = [{ choose = [{ gain = { vp = 1 } }, { may = true, gain = { spice = 1 } }] }]",
            "agent: a branch that is chosen always",
        ),
        (DAGGER, 'name = "{p0}"', "name: braces"),
        (SPACE, "copies = 2", "copies: the game always has exactly one"),
        (
            FENRING,
            "on.troops_leave = [{ pay = { spice = 1 }, gain = { vp = 1 } }]",
            "on.troops_leave: 'pay' is ignored",
        ),
        (
            FENRING,
            "on.strength = [{ when = { sardaukar = 1 }, gain = { vp = 1 } }]",
            "on.strength: 'vp' would count as swords",
        ),
        (
            FENRING,
            "on.strength = [{ gain = { swords = 1 } }]",
            "on.strength: this works only with a Sardaukar",
        ),
        (REFINERY, "cost = { water = 1 }", "offers: with these, the space's cost"),
        (
            REFINERY,
            "offers = [{ pay = { spice = 1 } }, { pay = { water = 1 } }]",
            "offers: each must cost more",
        ),
        (REFINERY, "offers = [{ when = { seated = 1 }, gain = { vp = 1 } }]", "offers: 'when' is ignored"),
        (SPACE, "other_cost = { when = { seated = 1 }, pay = { spice = 1 } }", "other_cost: it needs a cost"),
        (FENRING, "signet = [{ gain = { persuasion = 3 } }]", "signet: 'persuasion' can stand only"),
        (FENRING, "signet = [{ gain = { faction_icons = 1 } }]", "signet: 'faction_icons' can stand only"),
        (
            FENRING,
            "signet = [{ when = { revealing = 1 }, gain = { vp = 1 } }]",
            "signet: 'revealing' can stand",
        ),
        (FENRING, "signet = [{ gain = { bonus_spice = 1 } }]", "signet: 'bonus_spice' can stand only"),
        (SPACE, "control = [{ gain = { persuasion = 1 } }]", "control: 'persuasion' can stand only"),
        (SPACE, "control = [{ gain = { combat = 1 } }]", "control: 'combat' can stand only"),
        (SPACE, "control = [{ gain = { no_deployment = 1 } }]", "control: 'no_deployment' can stand only"),
        (
            DAGGER,
            "agent = [{ pay = { discard = 1, trash_from_hand = 1 } }]",
            "agent: the costs 'discard' and 'trash_from_hand'",
        ),
        (
            DAGGER,
            "agent = [{ pay = { troops = 1 }, choose = [{ pay = { retreat = 1 } }, { gain = { vp = 1 } }] }]",
            "agent: the costs 'troops' and 'retreat'",
        ),
        (
            DAGGER,
            "agent = [{ picks = 2, choose = [{ pay = { intrigue = 1 }, gain = { vp = 1 } },"
            "{ pay = { intrigue = 1 }, gain = { water = 1 } }, { gain = { spice = 1 } }] }]",
            "agent: the costs 'intrigue' and 'intrigue'",
        ),
        (PAUL, "on.reach_two = [{ gain = { lose_influence = 1, fremen = 1 } }]", "on.reach_two: endless"),
        (
            PAUL,
            "on.draw_intrigue = [{ gain = { trash_intrigue = 1, intrigue = 1 } }]",
            "on.draw_intrigue: endless",
        ),
        (PAUL, "on.troops_leave = [{ gain = { deploy = 1, retreat = 1 } }]", "on.troops_leave: endless"),
        (PAUL, "on.deploy = [{ gain = { retreat = 1, deploy = 1 } }]", "on.deploy: endless"),
        (PAUL, "on.spy_placed = [{ gain = { spy = 1 } }]", "on.spy_placed: endless"),
        (
            DAGGER,
            "on.discarded = [{ gain = { shuffle_in = 1, draw = 1, discard = 1 } }]",
            "on.discarded: endless",
        ),
        (FENRING, SIGNET, "signet: endless loop: 'signet' sets this effect off again"),
        (
            FENRING,
            "signet = [{ then = [{ when = { seated = 1 }, gain = { signet = 1 } }] }]",
            "signet: endless loop",
        ),
        (FENRING, "on.harvest = [{ gain = { harvest = 1 } }]", "on.harvest: endless loop: 'harvest'"),
        (SPACE, "effects = [{ gain = { repeat_space = 1 } }]", "effects: endless loop: 'repeat_space'"),
    ],
)
def test_a_flaw_is_refused_with_its_entry_and_cause(entry, toml, flaw):
    with pytest.raises(rules.PackError) as refusal:
        ENGINE.check_packs(edited(entry, toml))

    assert any(line.startswith(f"{entry}.{flaw}") for line in refusal.value.problems), refusal.value


def test_a_loop_through_two_components_names_both():
    repeats = "signet = [{ when = { sent = 1 }, gain = { repeat_space = 1 } }]"
    (flaw,) = ENGINE.pack_flaws(edited(FENRING, repeats, SPACE, "effects = [{ gain = { signet = 1 } }]"))

    assert "endless loop" in flaw and f"{FENRING}.signet" in flaw and f"{SPACE}.effects" in flaw


@pytest.mark.parametrize(
    "edits",
    [
        (FENRING, "signet = [{ pay = { spice = 1 }, gain = { signet = 1 } }]"),
        (
            FENRING,
            "signet = [{ gain = { council = 1 } }]",
            "bloodlines/leaders.toml: leaders.chani",
            "on.council = [{ gain = { signet = 1 } }]",
        ),
        (
            FENRING,
            "on.sardaukar = [{ when = { sardaukar_in_supply = 1 }, gain = { recruit_sardaukar = 1 } }]",
        ),
        (PAUL, "on.reach_two = [{ gain = { any_influence = 1 } }]"),
        (PAUL, "on.draw_intrigue = [{ gain = { intrigue = 1 } }]"),
        ("rivals/components.toml: rivals.glossu-rabban", "scheme = [{ gain = { spy = 1 } }]"),
    ],
    ids=[
        "it has a cost",
        "nobody has two Leaders",
        "the supply ends",
        "the tracks end",
        "the deck ends",
        "a spy is left",
    ],
)
def test_what_cannot_go_on_for_ever_is_no_loop(edits):
    ENGINE.check_packs(edited(*edits))


def test_a_game_begun_with_a_looping_signet_plays_on_after_thirty_repeats():
    table = table_with(
        edited(FENRING, SIGNET), "uprising", bloodlines="on", leaders=["Count Hasimir Fenring"]
    )
    ana = table.players[0].has(hand=["Signet Ring"])

    ana.sends("Signet Ring", "Arrakeen")

    assert ana.gained["solari"] == 30
    assert "Count Hasimir Fenring has repeated 30 times, and stops." in table.story()
    assert "end" in ana.decision.ids


def test_a_loop_that_asks_a_question_each_time_ends_too():
    asks = "signet = [{ gain = { any_influence = 1, signet = 1 }, then = [{ gain = { solari = 1 } }] }]"
    table = table_with(edited(FENRING, asks), "uprising", bloodlines="on", leaders=["Count Hasimir Fenring"])
    ana = table.players[0].has(hand=["Signet Ring"]).sends("Signet Ring", "Arrakeen")

    for _ in range(30):
        assert ana.asked == "influence"
        table.apply(0, "influence:guild")

    assert "end" in ana.decision.ids


def test_a_loop_through_a_trigger_stops_asking():
    loop = "on.draw_intrigue = [{ gain = { trash_intrigue = 1, intrigue = 1 } }]"
    table = table_with(
        edited(PAUL, loop, PAUL, "signet = [{ gain = { intrigue = 1 } }]"), leaders=["Paul Atreides"]
    )
    ana = table.players[0].has(hand=["Signet Ring"], intrigue=["Windfall", "Ambush"])
    ana.sends("Signet Ring", "Arrakeen")

    for _ in range(30):
        assert ana.asked == "trash_intrigue"
        table.apply(0, ana.decision.ids[0])

    assert "end" in ana.decision.ids
    assert table.story().count("Paul Atreides has repeated 30 times, and stops.") == 1


def test_a_loop_through_a_trigger_that_asks_nothing_ends():
    loop = "on.reach_two = [{ gain = { lose_influence = 1, fremen = 1 } }]"
    ana = (
        table_with(edited(PAUL, loop), leaders=["Paul Atreides"]).players[0].has(hand=["Diplomacy"], fremen=1)
    )

    ana.sends("Diplomacy", "Stillsuits")

    assert (ana.gained["fremen"], ana.gained["vp"]) == (1, 1) and "end" in ana.decision.ids


@pytest.mark.parametrize(
    "effects",
    [
        "{ gain = { fremen = 1 } }," * 100 + "{ gain = { solari = 1 } }," * 100,
        "{ then = [" + "{ may = true, gain = { solari = 1 } }," * 1100 + "] }",
        "{ choose = ["
        + "".join(
            f"{{ pay = {{ {price} = 0 }}, gain = {{ {word} = 1 }} }},"
            for price in ("solari", "spice", "water", "troops", "spy", "discard", "retreat", "flip_any")
            for word in GAINS
            if not GAINS[word].useful
        )
        + "] }",
    ],
    ids=["pending effects", "steps", "options"],
)
def test_too_many_effects_are_a_flaw_and_stop_the_pick(effects):
    packs = edited(DAGGER, f"agent = [{effects}]")
    (flaw,) = ENGINE.pack_flaws(packs)
    assert flaw.startswith(f"{DAGGER}: it has ") and flaw.endswith("a component can have 30")

    with pytest.raises(EndlessMove):
        table_with(packs).players[0].has(hand=["Dagger"]).sends("Dagger", "Hall of Oratory")


@pytest.mark.parametrize(
    ("entry", "toml", "what"),
    [
        (DAGGER, 'pile = ""', "pile"),
        (DAGGER, 'needs = [""]', "module"),
        (DAGGER, 'unless = [""]', "module"),
        (PAUL, 'without = [""]', "card"),
        (DAGGER, 'agent = [{ gain = { "" = 1 } }]', "effect"),
        (PAUL, 'on."" = []', "trigger"),
    ],
)
def test_an_empty_name_is_only_a_flaw(entry, toml, what):
    packs = edited(entry, toml)

    assert list(ENGINE.pack_flaws(packs)) == [f"{entry}: the {what}'s name cannot be empty"]
    assert rules.load(rules.new_game("imperium", 3, "empty", packs=packs).dump()).waiting()
    with pytest.raises(rules.PackError, match="cannot be empty"):
        ENGINE.check_packs(packs)


def test_a_house_hagal_deck_that_only_reshuffles_is_refused_and_never_hangs():
    file = tomllib.loads(built_in_text("hagal/cards.toml"))
    file["hagal"] = {key: card | {"reshuffle": True} for key, card in file["hagal"].items()}
    packs = rules.Packs(owned=(("hagal/cards.toml", tomli_w.dumps(file)),))

    with pytest.raises(rules.PackError, match="every card reshuffles the deck"):
        rules.engine("imperium").check_packs(packs)
    with pytest.raises(EndlessMove):
        rules.new_game("imperium", 1, "loop", packs=packs)


def test_a_hand_whose_reveal_would_never_end_can_still_be_looked_at_and_played():
    table = table_with(edited(DAGGER, "reveal = [" + "{ gain = { solari = 1 } }," * 2100 + "]"))
    ana = table.players[0].has(hand=["Dagger"])
    table.begins()

    assert not any("revealing now" in line for line in rules.engine("imperium").briefing(table.game.view(0)))
    assert ana.sends("Dagger", "Hall of Oratory").gained["garrison"] == 1


def test_per_multiplies_the_gains_that_come_after_a_question():
    per = 'agent = [{ gain = { discard = 1, solari = 2 }, per = "factions_at_two" }]'
    ana = table_with(edited(DAGGER, per)).players[0]
    ana.has(hand=["Dagger", "Diplomacy", "Reconnaissance", "Seek Allies"], fremen=2, guild=2)

    ana.sends("Dagger", "Hall of Oratory").discards("Diplomacy", "Reconnaissance")

    assert (ana.gained["solari"], ana.names("hand")) == (4, ["Seek Allies"])


def test_per_with_a_count_of_none_gives_and_takes_nothing():
    per = 'plot = [{ gain = { discard = 1 }, per = "factions_at_two" }]'
    ana = table_with(edited(PLOT, per)).players[0].has(hand=["Dagger", "Diplomacy"], intrigue=["Windfall"])

    ana.plays("Windfall")

    assert (ana.asked, len(ana.hand)) == ("turn", 2)


def test_the_computer_can_weigh_a_word_that_leads_back_to_itself():
    packs = edited(SPACE, "effects = [{ pay = { water = 1 }, gain = { troops = 1, repeat_space = 1 } }]")
    ENGINE.check_packs(packs)
    game = rules.new_game("uprising", 3, "weighing", packs=packs)

    assert computer_games.play(game, ["normal"] * 3, Random(0), limit=40) == 40


def test_an_agent_that_has_left_its_space_does_not_join_the_fight_again():
    joins = "when = { sent = 1 }, gain = { join_fight = 1 }"
    twice = f"signet = [{{ {joins}, then = [{{ {joins} }}] }}]"
    table = table_with(edited(FENRING, twice), "uprising", bloodlines="on", leaders=["Count Hasimir Fenring"])

    ana = table.players[0].has(hand=["Signet Ring"]).sends("Signet Ring", "Arrakeen")

    assert ana.fighters == 1


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_whatever_effects_the_check_accepts_can_be_played(seed):
    packs = random_pack(seed)
    everything = {"bloodlines": "on", "tech": "on"}
    for name, players, options in [
        ("uprising", 6, everything),
        ("uprising", 1, everything),
        ("imperium", 2, {}),
    ]:
        game, rng = rules.new_game(name, players, str(seed), options, packs), Random(seed)
        for _ in range(5000):
            if not game.waiting():
                break
            decision = game.decision(game.waiting()[0])
            check_ids(decision)
            level = "normal" if decision.seat == 0 else "random"
            game.apply(decision.seat, computer.pick(game, decision.seat, level, rng))
            check_invariants(game)
        assert game.result()
