"""The two regressions of the search, on made-up numbers whose answer is plain."""

import numpy as np
import pytest

import rules
from rules import reference
from rules.reference.matching.ranking import built_in_weights
from rules.reference.matching.votes import likeness_of_sets, votes
from rules.reference.questions import questions
from rules.reference.training import examples, train


def test_the_likeness_of_sets_is_the_cosine_of_their_weighted_items():
    phrasings, query = [{"a", "b"}, {"a", "c", "d"}, {"e"}], {"a", "d", "unknown"}
    common, rare = np.log1p(3 / 4), np.log1p(3 / 3)
    first, second, asked = np.hypot(common, rare), np.sqrt(common**2 + 2 * rare**2), np.hypot(common, rare)
    likeness = likeness_of_sets(phrasings, [query])
    assert likeness[0] == pytest.approx([1, common**2 / first / second, 0])
    assert likeness[3] == pytest.approx([common**2 / first / asked, asked / second, 0])


def test_a_word_that_tells_texts_apart_outvotes_those_that_they_share():
    shared = {"tie", "combat", "reward"}
    phrasings = [shared | {"first"}, shared | {"win"}, shared, shared | {"third"}, {"third", "place"}]
    ((first, third),) = votes(likeness_of_sets(phrasings, [shared | {"third"}]), [3, 2])
    assert third > first


@pytest.mark.slow
def test_fitting_to_a_few_questions_answers_others():
    asked = [question for question in questions("short_tuning") if question.game == "conquest"]
    weights, with_meaning = train(asked[::2], None)
    assert with_meaning is None
    assert weights != built_in_weights(False)
    others = [each for each in examples(asked[1::2]) if each.right]
    assert (
        sum(each.shortlist.ranked(weights)[0].place in each.right for each in others)
        >= 0.7 * len(others)
        > 10
    )


def test_the_chances_of_one_query_add_up_to_no_more_than_one():
    book = reference.for_table(rules.engine("conquest").settle(4, {}))
    ranked = book.shortlist("who wins a battle").ranked(built_in_weights(False))
    assert 0.9 < sum(each.chance for each in ranked) <= 1
