import pytest

import rules
from rules.core.packs import built_in_text


def edited(path, old, new):
    text = built_in_text(path)
    assert old in text
    return rules.Packs(owned=((path, text.replace(old, new, 1)),))


@pytest.mark.parametrize(
    ("path", "old", "new", "problem"),
    [
        (
            "imperium/cards.toml",
            "{ troops = 1 }",
            "{ tropps = 1 }",
            "cards.arrakis-recruiter: unknown effect 'tropps'",
        ),
        ("imperium/cards.toml", "{ bond = 1 }", "{ bnd = 1 }", "cards.crysknife: unknown condition 'bnd'"),
        (
            "imperium/cards.toml",
            "copies = 2",
            "copies = 3",
            "cards: wrong count: 68 copies, but totals says 67",
        ),
        (
            "imperium/cards.toml",
            "persuasion = 1",
            "persuasoin = 1",
            "cards.arrakis-recruiter.persuasoin: unknown key",
        ),
        ("imperium/cards.toml", "[cards.scout]", "[cards.lookout]", "cards.scout: missing"),
        ("imperium/cards.toml", "on.trashed", "on.thrashed", "unknown trigger 'thrashed'"),
        ("imperium/cards.toml", "cost = 2\n", "", "cards.arrakis-recruiter: an Imperium card needs a cost"),
        ("imperium/cards.toml", "[cards.scout]", "[cards.scout", "not valid TOML"),
        (
            "imperium/conflicts.toml",
            '"carthag"',
            '"cartag"',
            "conflicts.siege-of-carthag: unknown space 'cartag'",
        ),
        ("imperium/conflicts.toml", "level = 3", "level = 2", "only 3 of level 3"),
        (
            "uprising/board.toml",
            '"espionage", "secrets"',
            '"espionage", "secret"',
            "posts.bene-gesserit: unknown space",
        ),
    ],
)
def test_a_faulty_pack_is_refused_with_its_file_entry_and_cause(path, old, new, problem):
    with pytest.raises(rules.PackError) as refusal:
        rules.new_game("uprising", 4, "packs", packs=edited(path, old, new))

    assert any(line.startswith(path) and problem in line for line in refusal.value.problems), refusal.value


def test_an_owners_correction_changes_play_and_text_and_travels_with_the_save():
    packs = edited("imperium/board.toml", "[{ gain = { solari = 3 } }]", "[{ gain = { solari = 4 } }]")
    game = rules.load(rules.new_game("imperium", 3, "packs", packs=packs).dump())
    texts = {piece.name: piece.text for piece in rules.engine("imperium").components(game.setup)}
    while "space:secure-contract" not in (decision := game.decisions()[0]).ids:
        card = "agent:dune-the-desert-planet"
        game.apply(
            decision.seat,
            next(pick for pick in (card, "reveal", "end", *decision.ids) if pick in decision.ids),
        )
    before = game.state.players[decision.seat].solari

    game.apply(decision.seat, "space:secure-contract")

    assert game.state.players[decision.seat].solari == before + 4
    assert "+4 Solari" in texts["Secure Contract"]
