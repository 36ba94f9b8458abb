from random import Random

import pytest

import rules
from rules import reference
from rules.reference.book import Hit
from rules.reference.matching.query import asking_part
from rules.reference.matching.ranking import built_in_weights
from rules.reference.questions import HELD_OUT, TUNING_SETS, by_table, questions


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
        ("how do I take back a move", "undo"),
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


def test_ligatures_do_not_lengthen_what_is_read():
    assert table("conquest").shortlist("\ufb03" * 400).query.whole.text == ("ffi" * 400)[:400]


def test_a_story_whose_only_term_is_a_name_is_answered():
    """The two halves join into a word that is ignored, so nothing is left but the name."""
    assert "lasgun" in first(table("conquest"), "Lasgun some. body")


def test_a_ruling_that_is_shown_under_its_card_is_no_close_second():
    book = table("uprising")
    card, other = next(card for card in book.cards if card.rulings), book.article("undo")

    def close_second(article):
        return reference.Found(book, (Hit(card, 0.7, 0.4), Hit(article, 0.6, 0.3))).close_second

    assert close_second(card.rulings[0]) is None
    assert close_second(other) is other


def test_random_text_never_fails_and_is_not_remembered():
    book = table("uprising")
    language = book._index.language
    known = len(language._stems)
    rng = Random(5)
    for _ in range(40):
        query = "".join(rng.choices("abcdeiost  \"*()'é漢ß²_-3\n", k=rng.randrange(40)))
        assert len(book.search(query).hits) <= 5
    assert len(language._stems) == known


@pytest.mark.slow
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


@pytest.mark.parametrize("query", ["what does {} do", "How does the {} card work?", "how much does {} cost"])
def test_asking_what_a_component_does_finds_it_without_doubt(query):
    for name in ("Firm Grip", "Reconnaissance", "Conspire"):
        found = table("imperium").search(query.format(name))
        assert (found.answers[0].title, found.sure) == (name, True)


def test_a_component_that_is_named_in_full_is_offered_when_nothing_else_fits():
    found = table("imperium").search("Firm Grip. Best pizza topping recipe oven cheese?")
    assert (found.answers[0].title, found.sure) == ("Firm Grip", False)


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


@pytest.mark.slow
@pytest.mark.parametrize("name", [*TUNING_SETS, HELD_OUT])
def test_labels_name_articles_of_their_own_set_up(name):
    for question in by_table(questions(name)):
        book = reference.book(question.scope)
        assert [key for key in question.accept if not book.article(key)] == [], question.text
        assert question.answer or not question.accept


def test_no_held_out_question_is_tuned_on():
    def asked(*names):
        return {
            (question.game, question.text, question.voice) for name in names for question in questions(name)
        }

    assert len(asked(HELD_OUT)) >= 200
    assert asked(HELD_OUT).isdisjoint(asked(*TUNING_SETS))


@pytest.mark.parametrize(
    ("game", "players", "query", "answer"),
    [
        ("conquest", 4, "can I move twice", {"movement"}),
        ("conquest", 4, "how do I get more spice", {"getting-spice", "spice-collection"}),
        ("conquest", 4, "can i be blocked from a stronghold", {"stronghold-limit"}),
        ("clone-wars", 4, "how do I heal", {"healing"}),
        ("clone-wars", 4, "what does the yellow triangle mean", {"symbol-jedi"}),
        (
            "uprising",
            4,
            "I recruited four guys at Sardaukar, can they go straight into the fight?",
            {"combat-spaces", "space.sardaukar", "deploying-elsewhere", "deploying-troops"},
        ),
        (
            "uprising",
            4,
            "is shield wall needed for worms at hagga basin",
            {"shield-wall", "space.hagga-basin"},
        ),
        (
            "uprising",
            4,
            "can i play intrigue after i reveal",
            {"plot-intrigue", "intrigue-timing", "after-revealing"},
        ),
        (
            "imperium",
            3,
            "we are three players, does the last guy get anything from the conflict",
            {"third-reward", "conflict-rewards"},
        ),
        ("imperium", 4, "oops wrong button, can i undo", {"undo"}),
        ("conquest", 4, "i am on holiday next week", {"going-away"}),
        ("clone-wars", 2, "i think the bot made a mistake", {"reporting"}),
    ],
)
def test_everyday_questions(game, players, query, answer):
    assert first(table(game, players), query) in answer


@pytest.mark.parametrize(
    ("typed", "asking"),
    [
        ("I went to Arrakeen. Can I deploy? Paul says no.", "Can I deploy?"),
        ("i went to arrakeen, can i deploy", "can i deploy"),
        ("we tied so who wins", "who wins"),
        ("troops and swords", "troops and swords"),
        ("?", "?"),
    ],
)
def test_a_question_is_told_from_its_story(typed, asking):
    assert asking_part(typed) == asking


def test_the_names_in_a_story_do_not_decide_the_answer():
    story = (
        "I played Gurney Halleck to Hagga Basin and Duncan Idaho to Carthag. Can we trade spice for water?"
    )
    assert first(table("imperium"), story) == "trading"


@pytest.mark.parametrize(
    ("game", "players", "options", "entry", "query", "mode"),
    [
        (
            "conquest",
            2,
            {"alliance": "on"},
            "alliance-game",
            "do we share one hand and one spice supply",
            "alliance game",
        ),
        ("clone-wars", 1, {}, "solo-sharing", "do both my jedi share one hand of cards", "solo game"),
        (
            "clone-wars",
            4,
            {"villain": "dooku"},
            "dooku-finale",
            "what is the last mission against the villain",
            "dooku game",
        ),
    ],
)
def test_an_entry_on_another_mode_comes_first_only_if_the_query_names_that_mode(
    game, players, options, entry, query, mode
):
    assert first(table(game, players, **options), query) == entry
    assert first(table(game), f"in a {mode} {query}") == entry
    assert first(table(game), query) not in (entry, None)


def test_every_measure_has_a_weight_and_every_weight_a_measure():
    """Otherwise the evidence has changed since `turnpost fit-lookups` was run."""
    asked = [
        (reference.for_game("uprising"), "can my dreadnought take the blue drop from spice refinery"),
        (reference.for_game("uprising"), "can i undo a graft card"),
        (reference.for_game("uprising"), "how many spies do i get"),
        (table("uprising", ix="on"), "how do i get more troops"),
        (table("clone-wars", 1), "can i play solo"),
    ]
    measures = {name for book, text in asked for found in book.shortlist(text).evidence for name in found}
    assert measures == built_in_weights(False).keys() <= built_in_weights(True).keys()
