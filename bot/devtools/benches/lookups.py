"""How often the first answer of a look-up is right, on model-written and model-labelled questions.

The search was tuned on the tuning sets, and never on the held-out sets. A question that the rules do not
answer counts as right only when the search says that nothing fits.
"""

import argparse
from collections.abc import Sequence

import rules
from bot.cli import arguments
from bot.cli.output import print_json, print_table, verdict
from rules.reference import Found
from rules.reference.questions import Question, questions

SETS = ("tuning", "held_out", "expansions_tuning", "expansions_held_out")
TARGET = 0.9
HEADINGS = {
    "set": "Set",
    "game": "Game",
    "questions": "Questions",
    "right": "First right",
    "share": "Share",
    "in_first_three": "In first 3",
    "unanswered": "Unanswered",
    "wrong": "Wrong",
    "wrong_and_sure": "Wrong and sure",
    "target": "Target 0.90",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--set", choices=SETS, dest="only", help="default: all")
    parser.add_argument("--misses", action="store_true", help="list the misses of the tuning sets")
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    rows = []
    misses = []
    for name in [args.only] if args.only else SETS:
        # In order of set-up, so that each book is built once.
        listed = sorted(questions(name), key=lambda question: question.scope.identity)
        asked = [(question, question.ask()) for question in listed]
        for game in rules.GAMES:
            if of_game := [pair for pair in asked if pair[0].game == game]:
                rows.append(_row(name, game, of_game))
        rows.append(_row(name, "all", asked))
        if name.endswith("tuning"):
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


def _first(found: Found) -> str | None:
    return found.answers[0].id if found.answers else None


def _row(name: str, game: str, asked: Sequence[tuple[Question, Found]]) -> dict[str, object]:
    outcomes = [question.outcome(found) for question, found in asked]
    share = outcomes.count("right") / len(asked)
    return {
        "set": name,
        "game": game,
        "questions": len(asked),
        "right": outcomes.count("right"),
        "share": share,
        "in_first_three": sum(question.outcome(found, among=3) == "right" for question, found in asked),
        "unanswered": outcomes.count("unanswered"),
        "wrong": outcomes.count("wrong"),
        "wrong_and_sure": sum(found.sure and question.outcome(found) == "wrong" for question, found in asked),
        "target": verdict(share >= TARGET) if name.endswith("held_out") and game == "all" else None,
    }
