"""Write one readable game of each main set-up, so that a change of rules shows as a diff.

    python -m tests.playthroughs.make

A game keeps the picks of its stored file for as long as they are legal; from there the `normal` computer
plays. So a change to a computer player changes no file. Read the diff before you commit it.
"""

import re
from pathlib import Path
from random import Random

import rules
from rules import computer
from tests.main_setups import MAIN_SETUPS

HERE = Path(__file__).parent
PICK = re.compile(r"^\{p(\d)\} picks (\S+)", re.MULTILINE)


def stored(name):
    path = HERE / f"{name}.txt"
    return path.read_text(encoding="utf-8") if path.exists() else ""


def playthrough(name):
    game_name, players, options = MAIN_SETUPS[name]
    game, rng = rules.new_game(game_name, players, "playthrough", options), Random(0)
    engine = rules.engine(game_name)
    picks = [(int(seat), option_id) for seat, option_id in reversed(PICK.findall(stored(name)))]
    lines = [
        f"{engine.title} for {players}: {' '.join(f'{k}={v}' for k, v in game.setup.options.items())}",
        "A star marks an option that ends free undo.",
        *map(event_line, game.events),
    ]
    turn = None
    while game.decisions():
        if game.turn != turn:
            turn = game.turn
            lines += ["", f"== {engine.headline(game.view(None))}"]
        if picks and not is_legal(game, *picks[-1]):
            picks.clear()
        seat = picks[-1][0] if picks else game.waiting()[0]
        option_id = picks.pop()[1] if picks else computer.pick(game, seat, "normal", rng)
        lines += decision_lines(game.decision(seat), option_id)
        lines += map(event_line, game.apply(seat, option_id))
    lines += ["", f"== {game.result().reason}"]
    for section in engine.status(game.view(None)):
        lines += [section.title, *(f"    {line}" for line in section.lines)]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def is_legal(game, seat, option_id):
    decision = game.decision(seat)
    return decision is not None and option_id in decision.ids


def decision_lines(decision, option_id):
    offered = " ".join(f"{option.id}*" if option.final else option.id for option in decision.options)
    return [
        f"{{p{decision.seat}}} is asked: {decision.prompt} [{offered}]",
        f"{{p{decision.seat}}} picks {option_id} ({decision.option(option_id).label})",
    ]


def event_line(event):
    if event.audience is None:
        return f"    {event.text}"
    return f"    (to {' '.join(f'{{p{seat}}}' for seat in event.audience)}) {event.text}"


if __name__ == "__main__":
    for name in MAIN_SETUPS:
        (HERE / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
