"""Draws the sample pictures of `docs/pictures.md`: `python -m tests.render.doc_pictures`."""

import io
from pathlib import Path
from random import Random

from PIL import Image

import render
import rules
from bot.cli import computer_games
from bot.panels.reference.key import index_sheets, pages_of
from render.key import draw_index, draw_key, symbols_on
from render.kit import encode
from render.kit.palette import BACKDROP

FOLDER = Path(__file__).parents[2] / "docs" / "images"
NAMES = [render.Name(name) for name in ("Alia", "Bijaz", "Cheops", "Duncan", "Esmar", "Farok")]
BOARDS = {
    "imperium": ("imperium", 4, []),
    "uprising": ("uprising", 4, ["choam"]),
    "six": ("uprising", 6, ["bloodlines"]),
    "expansions": ("uprising", 4, ["choam", "bloodlines", "tech", "ix", "immortality"]),
}
ROUND, TURNS_INTO_ROUND, GAP = 5, 7, 40


def positions(name, players, options):
    """One game, changed in place."""
    game = rules.new_game(name, players, "1", options)
    yield game
    for _ in computer_games.moves(game, ["normal"] * players, Random(1)):
        yield game


def board(name, players, modules):
    turns = []
    for game in positions(name, players, dict.fromkeys(modules, "on")):
        view = game.view(None)
        if view.state.round == ROUND and (not turns or game.turn > turns[-1][0]):
            turns.append((game.turn, view))
        if len(turns) > TURNS_INTO_ROUND:
            return render.draw(view, "board", NAMES[:players], turns[-2][1])
    raise LookupError(f"Round {ROUND} of {name} is too short.")


def question(subject, first_round, name, options, skip=0):
    for game in positions(name, 4, options):
        decision = game.decisions()[0]
        view, asked = game.view(decision.seat), render.Asked(decision.kind, tuple(decision.ids))
        if view.state.round >= first_round and render.question_subject(view, asked) == subject:
            if not skip:
                return render.draw_question(view, asked, NAMES[:4])
            skip -= 1
    raise LookupError(f"No question has the picture '{subject}'.")


def side_by_side(*pictures):
    images = [Image.open(io.BytesIO(picture.png)) for picture in pictures]
    width = sum(image.width + GAP for image in images) - GAP
    sheet, left = encode.blank(width, max(image.height for image in images), BACKDROP), 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width + GAP
    return encode.png(sheet)


def main():
    boards = {label: board(*setup) for label, setup in BOARDS.items()}
    files = {f"board-{label}": picture.png for label, picture in boards.items()}
    files["questions"] = side_by_side(
        question("spaces", ROUND, "uprising", {"choam": "on"}),
        question("conflict", ROUND, "uprising", {"choam": "on"}, skip=4),
        question("leaders", 0, "imperium", {"leaders": "picked", "leader_pool": "6"}),
    )
    ids = symbols_on("imperium", boards["imperium"])
    first_rows = dict(list(index_sheets(ids)[0].items())[:4])
    files["key"] = side_by_side(draw_key("imperium", pages_of(ids)[2]), draw_index("imperium", first_rows))
    for name, png in files.items():
        (FOLDER / f"{name}.png").write_bytes(png)


if __name__ == "__main__":
    main()
