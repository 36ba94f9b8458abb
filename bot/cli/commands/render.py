"""Draw the pictures of one position.

Computer players make the first K picks of a seeded game. The public pictures are written to DIR, with one
seat's private ones, and `question.png` if that seat's open question has a picture.
"""

import argparse
from itertools import islice
from pathlib import Path
from random import Random

import render
import rules
from bot.cli import arguments, computer_games


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_game_or_format(parser)
    arguments.add_seed(parser)
    parser.add_argument("--steps", metavar="K", type=arguments.at_least(0), default=100, help="default: 100")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="made if it is missing")
    parser.add_argument("--seats", metavar="LEVELS", default="normal", help="one level, or one a seat")
    parser.add_argument(
        "--player", metavar="N", type=arguments.at_least(1), help="whose hand (default: whoever is to move)"
    )


def run(args: argparse.Namespace) -> None:
    setup = arguments.setup_from(args)
    levels = arguments.levels_from(args.seats, setup)
    if args.player and args.player > setup.players:
        raise rules.SetupError(f"There is no player {args.player} in a game of {setup.players}.")
    game = computer_games.start(setup, args.seed)
    earlier = latest = game.copy()
    for _ in islice(computer_games.moves(game, levels, Random(args.seed)), args.steps):
        if game.turn > latest.turn:
            earlier, latest = latest, game.copy()
    seat = args.player - 1 if args.player else next(iter(game.waiting()), 0)
    pictures: dict[str, render.Picture] = {}
    for viewer in (None, seat):
        view = game.view(viewer)
        for subject in render.subjects(view):
            if subject.name not in pictures:
                pictures[subject.name] = render.draw(view, subject.name, before=earlier.view(viewer))
    if decision := game.decision(seat):
        view, asked = game.view(seat), render.Asked(decision.kind, tuple(decision.ids))
        if render.question_subject(view, asked):
            names = [render.Name(f"Player {number + 1}") for number in range(setup.players)]
            pictures["question"] = render.draw_question(view, asked, names)
    args.out.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        file = args.out / f"{name.replace(':', '-')}.png"
        file.write_bytes(picture.png)
        print(f"{file} ({len(picture.png) // 1024} KiB)")
