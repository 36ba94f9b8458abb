from random import Random

import pytest

import rules
from rules import reference
from rules.reference.questions import questions


def table(game, players=4, **options):
    return reference.for_table(rules.engine(game).settle(players, options))


def named(book, typed):
    return [card for _, card in reference.named([book], typed)]


def first(book, query):
    answers = book.search(query).answers
    return answers[0].id if answers else None


@pytest.mark.parametrize(
    ("query", "entry"),
    [
        ("can swords count with no troops?", "swords-need-troops"),
        ("CAN SWORDS COUNT WITH NO TROOPS", "swords-need-troops"),
        ("can swrods count with no trops", "swords-need-troops"),
        ("sheild wall", "shield-wall"),
        ("shieldwall", "shield-wall"),
        ("can worms retreat", "sandworms-are-not-troops"),
        ("max rep", "influence-limit"),
        ("TSMF", "card.the-spice-must-flow"),
        ("sword master", "space.swordmaster"),
        ("alliances", "alliances"),
        ("tie for 2nd", "tie-for-second"),
        ("Muad’Dib", "leader.muaddib"),
    ],
)
def test_questions_slang_plurals_and_slips(query, entry):
    assert first(table("uprising"), query) == entry


@pytest.mark.parametrize("query", ["best pizza topping", "how do dreadnoughts work", "lasgun explosion"])
def test_nothing_fits_another_subject(query):
    assert table("uprising").search(query).answers == ()


def test_the_original_does_not_answer_with_uprisings_rules():
    assert first(table("imperium"), "sandworm") not in {"sandworms", "sandworm-rewards"}
    assert "price never drops" in table("imperium").article("swordmaster").text
    assert first(table("imperium"), "shield wall") is None


@pytest.mark.parametrize("query", ["", "   ", "?!...", '"', "*", "'", "\0", "🎲🎲", "\ud800", "x" * 100_000])
def test_a_query_without_words_finds_nothing(query):
    book = table("uprising")
    assert book.search(query).hits == ()
    assert reference.named([book], query) == []


@pytest.mark.parametrize(
    "query",
    [
        '"fremen bond',
        "fremen* bond*",
        "NEAR(fremen bond",
        "fremen AND bond)",
        "^fremen -bond:",
        "fremen bond " * 9000,
    ],
    ids=range(6),
)
def test_query_syntax_is_only_text(query):
    assert first(table("uprising"), query) == "fremen-bond"


def test_random_text_never_fails_and_is_not_remembered():
    book = table("uprising")
    language = book._index._language
    known = len(language._stems)
    rng = Random(5)
    for _ in range(40):
        query = "".join(rng.choices("abcdeiost  \"*()'é漢ß²_-3\n", k=rng.randrange(40)))
        assert len(book.search(query).hits) <= 5
    assert len(language._stems) == known


@pytest.mark.parametrize("game", rules.GAMES)
def test_components_are_found_by_their_names(game):
    book = reference.for_game(game)
    for card in book.cards[::12]:
        assert (card.title, card.text) in [(found.title, found.text) for found in named(book, card.title)]
        assert book.search(card.title).answers[0].title.casefold() == card.title.casefold()


@pytest.mark.parametrize(
    ("typed", "name"),
    [("tsmf", "The Spice Must Flow"), ("feyd", "Feyd-Rautha Harkonnen"), ("hieghliner", "Heighliner")],
)
def test_names_allow_slang_starts_and_slips(typed, name):
    assert {card.title for card in named(table("uprising"), typed)} == {name}


def test_a_whole_game_prefers_its_base_rules_until_a_module_is_named():
    book = reference.for_game("uprising")
    assert book.search("how many rounds are there").answers[0].key == "imperium/conflict-deck"
    assert book.search("how many rounds with 6 players").answers[0].key == "six-player/conflict-deck"
    assert first(book, "deep cover") == "deep-cover"


def test_editions_are_offered_only_where_they_differ():
    def games(query):
        return [found.book.scope.game for found in reference.search(reference.every_game(), query)]

    assert games("Research Station") == ["imperium", "uprising"]
    assert games("fremen bond") in (["imperium"], ["uprising"])
    assert games("maker hooks") == ["uprising"]


@pytest.mark.parametrize("name", ["tuning", "held_out", "expansions_tuning", "expansions_held_out"])
def test_labels_name_articles_of_their_own_set_up(name):
    for question in sorted(questions(name), key=lambda question: question.scope.identity):
        book = reference.book(question.scope)
        assert [key for key in question.accept if not book.article(key)] == [], question.text
        assert question.answer or not question.accept
