"""How often the first answer of a look-up is right, on model-written and model-labelled questions.

The search was fitted and tuned on the tuning sets, and never on the held-out set. A question that the rules
do not answer counts as right only when the search says that nothing fits. It uses the look-up model if
that has been fetched.
"""

import argparse
from collections.abc import Iterator, Sequence

import rules
from bot.cli import arguments
from bot.cli.configuration import load_lookup_model
from bot.cli.output import print_json, print_table, verdict
from rules.reference import Found
from rules.reference.questions import HELD_OUT, TUNING_SETS, Question, by_table, questions

SETS = (*TUNING_SETS, HELD_OUT)
TARGET = 0.9
MOST_WRONG_AND_SURE = 0.03
EXPANSIONS = {"ix", "immortality"}
HEADINGS = {
    "set": "Set",
    "by": "By",
    "game": "Questions on",
    "questions": "Number",
    "right": "First right",
    "share": "Share",
    "in_first_two": "In first 2",
    "in_first_three": "In first 3",
    "unanswered": "Unanswered",
    "doubtful": "Doubtful",
    "wrong": "Wrong",
    "wrong_and_sure": "Wrong and sure",
    "target": "Right 0.90",
    "sure_target": "Wrong and sure 0.03",
}
Asked = Sequence[tuple[Question, Found]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--set", choices=SETS, dest="only", help="default: all")
    parser.add_argument("--misses", action="store_true", help="list the misses of the tuning sets")
    parser.add_argument("--words", action="store_true", help="go without the look-up model")
    parser.add_argument("--details", action="store_true", help="add rows for the expansions and each voice")
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    model = None if args.words else load_lookup_model()
    by = "meaning" if model else "words"
    rows = []
    misses = []
    for name in [args.only] if args.only else SETS:
        asked = [(question, question.ask(model)) for question in by_table(questions(name))]
        rows += [_row(name, by, group, members) for group, members in _groups(asked, args.details) if members]
        if name != HELD_OUT:
            misses += [(question, found) for question, found in asked if question.outcome(found) != "right"]
    if args.json:
        print_json(rows)
        return
    print_table(list(HEADINGS.values()), [[row[key] for key in HEADINGS] for row in rows])
    if args.misses:
        print()
        print_table(
            ["Game", "Question", "Got", "Wanted"],
            [
                [question.game, question.text, _first(found), " ".join(question.accept) or None]
                for question, found in misses
            ],
        )


def _groups(asked: Asked, details: bool) -> Iterator[tuple[str, Asked]]:
    for game in rules.GAMES:
        yield game, [pair for pair in asked if pair[0].game == game]
    if details:
        yield "expansions", [pair for pair in asked if EXPANSIONS & pair[0].options.keys()]
        for voice in sorted({question.voice for question, _ in asked} - {""}):
            yield f"voice: {voice}", [pair for pair in asked if pair[0].voice == voice]
    yield "all", asked


def _first(found: Found) -> str | None:
    return found.answers[0].id if found.answers else None


def _row(name: str, by: str, group: str, asked: Asked) -> dict[str, object]:
    outcomes = [question.outcome(found) for question, found in asked]
    share = outcomes.count("right") / len(asked)
    wrong_and_sure = sum(found.sure and question.outcome(found) == "wrong" for question, found in asked)
    has_target = name == HELD_OUT and not group.startswith("voice")
    return {
        "set": name,
        "by": by,
        "game": group,
        "questions": len(asked),
        "right": outcomes.count("right"),
        "share": share,
        "in_first_two": sum(question.outcome(found, among=2) == "right" for question, found in asked),
        "in_first_three": sum(question.outcome(found, among=3) == "right" for question, found in asked),
        "unanswered": outcomes.count("unanswered"),
        "doubtful": sum(bool(found.answers) and not found.sure for _, found in asked),
        "wrong": outcomes.count("wrong"),
        "wrong_and_sure": wrong_and_sure,
        "target": verdict(share >= TARGET) if has_target else None,
        "sure_target": verdict(wrong_and_sure <= MOST_WRONG_AND_SURE * len(asked)) if has_target else None,
    }
