"""The meanings of the pictures' symbols, and finding one by its look."""

import pytest

import rules
from rules import reference
from rules.reference.symbols import symbols_of

EVERY_BOX = {"choam": "on", "bloodlines": "on", "tech": "on", "ix": "on", "immortality": "on"}


def table(game, players=4, **options):
    return reference.for_table(rules.engine(game).settle(players, options))


def explained(book):
    return {entry.symbol for entry in book.entries}


@pytest.mark.parametrize("game", rules.GAMES)
def test_each_symbol_has_a_number_and_a_name_of_its_own_and_a_short_meaning(game):
    symbols = symbols_of(game).values()
    assert (
        len({symbol.number for symbol in symbols}) == len({symbol.name for symbol in symbols}) == len(symbols)
    )
    assert [symbol.name for symbol in symbols if len(symbol.meaning) > 100] == []


@pytest.mark.parametrize("games", [("imperium", "uprising"), ("conquest",), ("clone-wars",)])
def test_related_entries_and_folders_exist(games):
    ids = {entry.id for game in games for entry in reference.for_game(game).entries}
    folders = {folder for game in rules.GAMES for folder in rules.engine(game).folders}
    symbols = symbols_of(games[0]).values()
    assert {key for symbol in symbols for key in symbol.related} - ids == set()
    assert {folder for symbol in symbols for folder in symbol.used_with} - folders == set()


def test_a_table_has_only_the_symbols_of_its_boxes():
    assert {"water", "mentat"} <= explained(table("imperium"))
    assert not {"sandworm", "dreadnought", "threat-line"} & explained(table("imperium"))
    assert {"dreadnought", "tech"} <= explained(table("imperium", ix="on"))
    assert "mentat" not in explained(table("uprising"))


ASKED = {
    "clone-wars": {
        "what does the yellow triangle mean": "jedi",
        "whats the red triangle with the ! on a planet": "at-risk",
        "grey ring around a planet": "blockade",
        "what is the purple card with a hood": "stealth",
        "red heart next to the villain": "health",
    },
    "conquest": {
        "what is the little orange hexagon": "spice",
        "what are the purple stars on the map": "forces",
        "why is there a grey wedge": "storm",
        "what's the ufo thing under my name": "reserve",
    },
    "uprising": {
        "blue drop": "water",
        "little orange hexagon": "spice",
        "what does the green pentagon mean": "landsraad",
        "what is the wifi looking symbol": "snooper",
        "what's that pink bug": "tleilaxu",
        "card with a red x on it": "trash",
        "what are the eyes on the lines between spaces": "post",
    },
}


@pytest.mark.parametrize("game", ASKED)
def test_a_symbol_is_found_by_its_look(game):
    book = table(game, **(EVERY_BOX if game == "uprising" else {}))
    found = {asked: [article.id for article in book.search(asked).answers[:1]] for asked in ASKED[game]}
    assert found == {asked: [f"symbol-{symbol}"] for asked, symbol in ASKED[game].items()}
