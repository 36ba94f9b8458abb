"""Fit the weights of the rules search to the tuning questions, and write them.

The built-in weights are in data/lessons/lookups.toml. Without the look-up model, only those for words are
fitted, and those for meaning are copied.
"""

import argparse
import json
from pathlib import Path

from bot.cli.configuration import load_lookup_model
from bot.cli.errors import missing_extra
from rules.reference.matching.ranking import built_in_weights, table_name
from rules.reference.questions import TUNING_SETS, questions

HEADING = "# Made by `turnpost fit-lookups`. Each row is a weight, and what a long query adds to it."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE", type=Path, required=True)


def run(args: argparse.Namespace) -> None:
    try:
        from rules.reference.training import train
    except ImportError:
        raise missing_extra("train", "Fitting") from None
    model = load_lookup_model()
    # A file that cannot be written should fail now, and not after the work.
    args.out.open("a").close()
    asked = [question for name in TUNING_SETS for question in questions(name)]
    by_words, by_meaning = train(asked, model)
    lines = [HEADING]
    for with_model, weights in ((False, by_words), (True, by_meaning or built_in_weights(True))):
        lines += ["", f"[{table_name(with_model)}]"]
        lines += [f"{json.dumps(name)} = {list(row)}" for name, row in weights.items()]
    args.out.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"Fitted {'words and meaning' if model else 'words alone'} to {len(asked):,} questions.")
