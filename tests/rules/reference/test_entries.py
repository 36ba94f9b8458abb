"""Every cross-reference, in every game and module, leads somewhere."""

import ast
from functools import cache
from importlib import resources
from random import Random

import pytest

import rules
from rules import reference
from rules.core.names import fold
from rules.reference.articles import articles_in
from rules.reference.changes import Changes
from rules.reference.entries import BOT_FOLDER, glossary, phrasings, rule_files
from rules.registry import listing

GAMES = list(rules.GAMES)
FOLDERS = sorted({folder for game in GAMES for folder in rules.engine(game).folders})
MIXED = {"original_cards": "on", "original_leaders": "on"}


def table(game, players=4, **options):
    return reference.for_table(rules.engine(game).settle(players, options))


def tables(game):
    return [reference.for_table(setup) for setup in reference.for_game(game).scope.setups]


def written(folder):
    return [(key, rule) for file in rule_files(folder) for key, rule in file.entries.items()]


@pytest.mark.parametrize("folder", FOLDERS)
def test_entries_are_short_and_can_be_asked_for(folder):
    assert written(folder)
    assert [key for key, rule in written(folder) if len(rule.text) > 600 or not rule.words] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_an_id_is_used_once_under_the_same_conditions(folder):
    keys = [(key, file.needs) for file in rule_files(folder) for key in file.entries]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("game", GAMES)
def test_related_entries_exist_wherever_the_entry_holds(game):
    for book in tables(game):
        links = [(entry.key, key) for entry in book.entries for key in entry.rule.related]
        assert [link for link in links if book.article(link[1]) is None] == []


@pytest.mark.parametrize("game", GAMES)
def test_rulings_name_real_components(game):
    book = reference.for_game(game)
    names = {fold(card.title) for each in [book, *tables(game)] for card in each.cards}
    about = [(entry.key, name) for entry in book.entries for name in entry.rule.about]
    assert about
    assert [pair for pair in about if fold(pair[1]) not in names] == []


@pytest.mark.slow
def test_every_written_entry_holds_in_some_game(monkeypatch):
    books = [book for game in GAMES for book in tables(game)] + [
        table(game, players, **options)
        for game, players in [("imperium", 1), ("uprising", 1), ("uprising", 4), ("uprising", 6)]
        for options in [{"bloodlines": "on", "tech": "on"}, {"ix": "on"}]
    ]
    books.append(table("uprising", bloodlines="on", tech="on", ix_tiles="on"))
    # As they are written, before the other modules of a table change their wording.
    monkeypatch.setattr(Changes, "rule", lambda self, key, folder, rule: rule)
    shown = {entry.rule.text for book in books for entry in articles_in(book.scope)[0]}
    assert [key for folder in FOLDERS for key, rule in written(folder) if rule.text not in shown] == []


def sources(directory):
    for path in directory.iterdir():
        if path.is_dir():
            yield from sources(path)
        elif path.name.endswith(".py"):
            yield ast.parse(path.read_text(encoding="utf-8"))


def possible_texts(node):
    if isinstance(node, ast.IfExp):
        return possible_texts(node.body) | possible_texts(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and node.value else set()


@cache
def cited_rules(family):
    """Each id that the engine's source passes to `IllegalMove`."""
    nodes = [node for tree in sources(resources.files("rules") / family) for node in ast.walk(tree)]
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "IllegalMove"]
    given = [rule for call in calls for rule in [*call.args[1:], *(word.value for word in call.keywords)]]
    return {text for rule in given for text in possible_texts(rule)}


@pytest.mark.parametrize(
    ("game", "players", "options", "absent"),
    [
        # `/why` has no action for sandworms here: `test_intents` checks that.
        ("imperium", 4, {}, {"personal-boards", "sandworms", "shield-wall"}),
        ("uprising", 4, {}, {"personal-boards", "the-voice"}),
        ("uprising", 6, MIXED, set()),
        ("conquest", 4, {}, set()),
        ("clone-wars", 4, {}, set()),
    ],
)
def test_every_rule_that_the_source_cites_has_an_entry(game, players, options, absent):
    cited = cited_rules(listing(game).family)
    assert len(cited) >= 8
    book = table(game, players, **options)
    # A module's refusal can only arise where the module is in play.
    of_modules = {
        entry.id for name in GAMES for entry in reference.for_game(name).entries if in_module(entry)
    }
    assert {key for key in cited if book.article(key) is None} - of_modules <= absent
    assert players != 6 or book.article("personal-boards")


def in_module(entry):
    return bool(reference.module_title(entry.folder))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_is_cited_in_play_has_an_entry(game):
    """This also meets the ids that are put together at run time."""
    rng = Random(3)
    cited = set()
    for setup in reference.for_game(game).scope.setups:
        book = reference.for_table(setup)
        played = rules.new_game(game, setup.players, "cited", setup.options)
        offered = set()
        for _ in range(120):
            if not played.waiting():
                break
            decision = played.decision(played.waiting()[0])
            stale = sorted(offered - set(decision.ids))
            refusals = [played.refusal(decision.seat, id_) for id_ in rng.sample(stale, min(4, len(stale)))]
            refusals += [played.why_not(decision.seat, card.id) for card in rng.sample(book.cards, 8)]
            for refusal in refusals:
                if refusal and refusal.rule:
                    assert book.article(refusal.rule), refusal.reason
                    cited.add(refusal.rule)
            offered.update(decision.ids)
            played.apply(decision.seat, rng.choice(decision.ids))
    assert len(cited) >= 5


def test_an_editions_own_rules_never_answer_for_the_other():
    original = " ".join(entry.text for entry in table("imperium").entries)
    for word in ("Spies", "andworm", "Shield Wall", "battle icon", "Spice Refinery", "Deep Desert"):
        assert word not in original
    uprising = [entry for entry in table("uprising").entries if entry.id != "changes-from-original"]
    for word in ("the Mentat", "Foldspace", "Carthag", "Great Flat", "Arrakis Liaison", "Sell Melange"):
        assert [entry.id for entry in uprising if word in entry.text] == []


def test_a_common_rule_is_written_once_for_both_editions():
    assert table("uprising").article("fremen-bond") == table("imperium").article("fremen-bond")


def test_a_module_overrides_its_base_game_only_when_in_play():
    assert "2 Solari, whether" in table("uprising").article("contracts").text
    assert "face-up contracts" in table("uprising", choam="on").article("contracts").text
    assert "ten rounds" in table("uprising").article("conflict-deck").text
    assert "nine rounds" in table("uprising", 6).article("conflict-deck").text
    assert table("uprising").article("sardaukar-commanders") is None


def test_bloodlines_follows_the_board_that_it_is_played_on():
    assert "Rally Troops" in table("imperium", bloodlines="on").article("commander-spaces").text
    assert "Dutiful Service" in table("uprising", bloodlines="on").article("commander-spaces").text
    assert "Military Support" in table("uprising", 6, bloodlines="on").article("commander-spaces").text
    assert table("imperium", bloodlines="on").article("deep-cover") is None
    assert "Dutiful Service" in reference.for_game("uprising").article("commander-spaces").text


def test_mixed_in_cards_bring_their_rulings_and_nothing_else():
    assert table("uprising").article("the-voice") is None
    mixed = table("uprising", **MIXED)
    assert [ruling.id for ruling in mixed.article("card.the-voice").rulings] == ["the-voice"]
    assert mixed.article("mentat") is None
    assert mixed.article("calculated-hire") is None


def test_a_ruling_stays_with_its_own_component_among_namesakes():
    book = table("imperium", bloodlines="on")
    assert [ruling.id for ruling in book.article("leader.duncan-idaho").rulings] == ["duncan-leader"]
    assert book.article("card.duncan-idaho").rulings == ()


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_has_the_components_of_every_option_of_its_own(game):
    title = rules.engine(game)
    whole = reference.for_game(game)
    for players in title.player_counts:
        components = title.components(title.settle(players, {}))
        assert [component.id for component in components if not whole.article(component.id)] == []


@pytest.mark.parametrize("folder", [*FOLDERS, BOT_FOLDER])
def test_phrasings_and_modes_name_entries_and_each_entry_has_phrasings(folder):
    ids = {key for key, _ in written(folder)}
    assert phrasings(folder).keys() == ids
    assert {key for mode in glossary(folder).modes for key in mode.entries} <= ids
