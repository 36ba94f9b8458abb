"""Pictures of one position: well formed, and blind to what the viewer may not know."""

from io import BytesIO
from random import Random

from PIL import Image

import render
from render.kit import proofread
from render.painter import Asked, Name
from tests.conformance.compare import same

ALT_LIMIT = 1024
BOARD_BYTES = 600 * 1024
BOARD_WIDTH = 1600
PHONE_WIDTH = 300
LEAST_TYPE = 11
TALLEST_QUESTION = 300
"""This and `LEAST_TYPE` are in pixels on a phone."""
QUESTION_BYTES = 60 * 1024


def check_picture(picture):
    """Returns its size."""
    assert picture.filename.endswith(".png") and picture.filename.isascii(), f"bad name {picture.filename!r}"
    assert 0 < len(picture.alt) <= ALT_LIMIT, (
        f"{picture.filename} has {len(picture.alt)} characters of alt text"
    )
    assert "{p" not in picture.alt, f"the alt text of {picture.filename} has an unfilled seat"
    with Image.open(BytesIO(picture.png), formats=["PNG"]) as image:
        return image.size


def check_question_picture(view, asked, names):
    """Returns the picture and its proof."""
    with proofread() as proof:
        picture = render.draw_question(view, asked, names)
    width, height = check_picture(picture)
    scale, title = PHONE_WIDTH / width, f"the picture for '{asked.kind}'"
    assert not proof.faults, f"{title} has faults: {proof.faults}"
    small = [line.text for line in proof.written if line.size * scale < LEAST_TYPE]
    assert not small, f"{title} has text too small for a phone: {small}"
    assert height * scale <= TALLEST_QUESTION, f"{title} is {height * scale:.0f} px tall on a phone"
    assert len(picture.png) < QUESTION_BYTES, f"{title} takes {len(picture.png) // 1024} KiB"
    return picture, proof


def check_questions(trial, games, rng):
    """Going through the positions at random, the first picture of each name for each kind of question."""
    names, checked = [Name(f"Player {seat + 1}") for seat in range(trial.players)], set()
    for game in rng.sample(games, min(len(games), 150)):
        for decision in game.decisions():
            view, asked = game.view(decision.seat), Asked(decision.kind, tuple(decision.ids))
            subject = render.question_subject(view, asked)
            if (subject, asked.kind) in checked:
                continue
            checked.add((subject, asked.kind))
            other = trial.scrambled(game, decision.seat, rng).view(decision.seat)
            complaint = f"the picture for '{asked.kind}' depends on hidden information"
            same(render.question_subject(other, asked), subject, complaint)
            if subject:
                picture, _ = check_question_picture(view, asked, names)
                twin = render.draw_question(other, asked, names)
                same((twin.alt, twin.png), (picture.alt, picture.png), complaint)


def positions(trial, seed):
    """Every position of a random game, each as a copy. Any picture that is asked for must be on offer."""
    rng, game, offered = Random(seed), trial.start(seed), set()

    def check_offered(name, seat):
        if name and (name, seat is None) not in offered:
            names = [subject.name for subject in render.subjects(game.view(seat))]
            assert name in names, f"the picture '{name}' is asked for, but only {names} are on offer"
            offered.add((name, seat is None))

    found = [game.copy()]
    while game.waiting():
        decision = game.decision(rng.choice(game.waiting()))
        check_offered(decision.picture, decision.seat)
        for event in game.apply(decision.seat, rng.choice(decision.ids)):
            check_offered(event.picture, None)
        found.append(game.copy())
    return found


def check_pictures(trial, seed):
    rng, games = Random(seed), positions(trial, seed)
    index = rng.randrange(len(games))
    game, earlier = games[index], games[max(0, index - 10)]
    public = render.subjects(game.view(None))
    assert not any(subject.private for subject in public), "the public view offers a private picture"
    seat = rng.choice([None, *range(trial.players)])
    view, other = game.view(seat), trial.scrambled(game, seat, rng).view(seat)
    names = [subject.name for subject in render.subjects(view)]
    assert names[0] == "board", f"the board is not the first picture: {names}"
    assert seat is None or "hand" in names, f"a seat has no picture of its hand: {names}"
    for name in ["board", *rng.sample(names[1:], min(1, len(names) - 1))]:
        picture = render.draw(view, name, before=earlier.view(seat))
        width, _ = check_picture(picture)
        twin = render.draw(other, name, before=earlier.view(seat))
        same(
            (twin.alt, twin.png, twin.drawn),
            (picture.alt, picture.png, picture.drawn),
            f"the {name} picture depends on hidden information",
        )
        if name == "board":
            assert width >= BOARD_WIDTH, f"the board is only {width} px wide"
            assert len(picture.png) < BOARD_BYTES, f"the board takes {len(picture.png) // 1024} KiB"
    check_questions(trial, games, rng)
