"""What a player is told: refusals, warnings, `final` picks, and who hears each event."""

import pytest

import rules
from rules.core.events import with_names
from tests.rules.imperium.table import NAMES, Table


def start(**has):
    table = Table().has(row=["Scout", "Opulence"])
    ana, ben, _ = table.players
    ana.has(hand=["Diplomacy", "Reconnaissance", "Convincing Argument"], **has)
    ben.has(hand=["Dagger"], agents_at=["Wealth"])
    return table, ana, ben


@pytest.mark.parametrize(
    ("picks", "option", "because", "rule"),
    [
        ([], "end", "no passing", "agent-turn"),
        ([], "space:secrets", "card first", "agent-turn"),
        ([], "agent:stilgar", "Stilgar is not in your hand", "agent-turn"),
        ([], "agent:convincing-argument", "has no Agent icon", "agent-icons"),
        ([], "buy:scout", "in your Reveal turn", "buying-cards"),
        ([], "intrigue:ambush", "is played in Combat", "intrigue-timing"),
        ([], "intrigue:windfall", "do not hold Windfall", "intrigue-timing"),
        ([], "intrigue:bribery", "pay 2 Solari", "intrigue-requirements"),
        ([], "nonsense:\N{PILE OF POO}", "not one of your choices", ""),
        (["diplomacy"], "agent:diplomacy", "already chosen Diplomacy. Now choose its space", "agent-turn"),
        (["diplomacy"], "space:wealth", "Wealth is taken by Ben", "occupied-space"),
        (["diplomacy"], "space:carthag", "needs the City icon, which Diplomacy lacks", "agent-icons"),
        (["diplomacy"], "space:conspire", "costs 4 spice; you have 0 spice", "space-cost"),
        (
            ["reconnaissance"],
            "space:sietch-tabr",
            "needs 2 Fremen influence; you have 0",
            "space-requirement",
        ),
        (["diplomacy", "foldspace"], "deploy:1", "only after going to a Combat space", "deploying-troops"),
        (["diplomacy", "stillsuits"], "deploy:3", "up to 2", "deploying-troops"),
        (["diplomacy", "foldspace"], "reveal", "this turn has begun", "reveal-turn"),
        (["diplomacy", "foldspace"], "agent:reconnaissance", "already sent an Agent", "agent-turn"),
        (["reveal"], "buy:opulence", "costs 6 persuasion; you have 4", "buying-cards"),
        (["reveal"], "buy:foldspace", "cannot be bought", "buying-cards"),
        (["reveal"], "buy:stilgar", "not on offer", "buying-cards"),
        (["reveal"], "space:secrets", "You have revealed", "reveal-turn"),
    ],
)
def test_a_refusal_gives_its_reason_and_rule(picks, option, because, rule):
    _, ana, _ = start(intrigue=["Ambush", "Bribery"])
    ana.picks(*picks).is_refused(option, because, rule)


def test_a_mandatory_effect_keeps_the_turn_open():
    ana = Table().players[0].has(hand=["Bene Gesserit Sister"])
    ana.reveals().is_refused("end", "must resolve", "resolving-effects")


@pytest.mark.parametrize(
    ("kind", "name", "because"),
    [
        ("space", "Secrets", None),
        ("space", "Wealth", "taken by Ben"),
        ("space", "Secure Contract", "No card in your hand has the Spice Trade icon"),
        ("space", "Research Station", "costs 2 water; you have 1 water"),
        ("card", "Diplomacy", None),
        ("card", "Convincing Argument", "can only be revealed"),
        ("card", "Scout", "in your Reveal turn"),
        ("intrigue", "Windfall", None),
        ("intrigue", "Corner the Market", "at the end of the game"),
        ("leader", "Paul Atreides", "not something that you play or visit"),
    ],
)
def test_why_not(kind, name, because):
    _, ana, _ = start(intrigue=["Windfall", "Corner the Market"])
    refusal = ana.why_not(kind, name)
    assert because in with_names(refusal.reason, NAMES) if because else refusal is None


def test_why_not_out_of_turn_and_out_of_agents():
    _, ana, ben = start(agents_at=["Carthag", "Arrakeen"])
    assert ben.why_not("space", "Hall of Oratory").reason == "It is not your turn."
    assert ana.why_not("space", "Secrets").reason == "You have no Agent left to send."
    assert ana.why_not("card", "Diplomacy").reason == "You have no Agent left to send."


@pytest.mark.parametrize(
    ("picks", "final"),
    [
        (["diplomacy"], False),
        (["diplomacy", "stillsuits"], False),
        (["diplomacy", "secrets"], True),
        (["reconnaissance", "arrakeen"], True),
        (["diplomacy", "stillsuits", "deploy:2"], False),
        (["diplomacy", "stillsuits", "end"], False),
        (["reveal"], False),
        (["reveal", "buy:arrakis-liaison"], False),
        (["reveal", "buy:scout"], True),
        (["windfall"], False),
        (["refocus"], True),
    ],
)
def test_a_pick_is_final_exactly_when_it_uncovers_something(picks, final):
    table, ana, _ = start(intrigue=["Windfall", "Refocus"] if len(picks) == 1 else [])
    assert ana.picks(*picks[:-1]).option(picks[-1]).final == final
    table.marks()
    ana.picks(picks[-1])
    assert any(event.uncovers for event in table.events) == final


@pytest.mark.parametrize(
    ("sent", "warning"), [([], "You still have 2 Agents to send."), (["Carthag", "Secrets"], "")]
)
def test_revealing_with_agents_left_warns(sent, warning):
    _, ana, _ = start(agents_at=sent)
    assert ana.option("reveal").warning == warning


@pytest.mark.parametrize(
    ("space", "secret", "public"),
    [("Arrakeen", "Stilgar", "Ana draws 1 card"), ("Carthag", "Ambush", "Ana draws 1 Intrigue card")],
)
def test_everyone_hears_of_a_draw_and_only_its_owner_what_it_was(space, secret, public):
    table, ana, ben = start(top=["Stilgar"])
    table.has(intrigue_top=["Ambush"])
    ana.sends("Reconnaissance", space)
    assert all(public in table.story(listener) for listener in (ana, ben, None))
    assert [secret in table.story(listener) for listener in (ana, ben, None)] == [True, False, False]


def test_a_new_hand_is_told_only_to_its_owner():
    table = Table(at="recall")
    ana, ben, _ = table.players
    ana.has(top=["Stilgar"])
    assert ["Stilgar" in table.story(listener) for listener in (ana, ben, None)] == [True, False, False]


def test_a_turn_is_posted_when_it_ends_and_not_before():
    table, ana, _ = start()
    before = table.begins().game.turn
    ana.sends("Diplomacy", "Stillsuits").deploys(1)
    assert table.game.turn == before
    ana.ends_turn()
    assert table.game.turn > before


def test_the_usual_way_on_deploys_all_and_ends_the_turn():
    table, ana, ben = start()
    ana.sends("Diplomacy", "Hardy Warriors")
    assert ana.decision.options[0].label == "Deploy 4 and end turn"
    ana.picks(ana.options[0])
    assert (ana.deployed, table.waiting, table.pick_count) == (4, [ben], 3)


def test_like_gains_are_told_as_one():
    table = Table()
    ana = table.players[0].has(hand=["Signet Ring"], leader="Glossu Rabban")
    ana.sends("Signet Ring", "Hall of Oratory")
    assert "Ana gains 2 troops." in table.story()


def test_the_panel_previews_a_reveal_and_explains_strength_and_points():
    ana = Table(players=4).players[0].has(hand=["Stilgar", "Liet Kynes"], seated=True, deployed=2, guild=4)
    engine = rules.engine("imperium")

    assert "8 persuasion, 3 swords" in " ".join(engine.briefing(ana.view))

    briefing = " ".join(engine.briefing(ana.reveals().view))
    assert "Strength 7 (4 from 2 troops, 3 from 3 swords)" in briefing
    assert "3 VP (Start 1, Influence 1, Alliances 1)" in briefing
