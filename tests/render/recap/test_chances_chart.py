import io

import pytest
from PIL import Image

import render
import rules
from render.kit import proofread
from render.recap.chances import draw_chances
from rules.computer.review import Chances, Review, Side, TurningPoint

NAMES = [render.Name(name, "handle") for name in ("W" * 32, "沙丘", "{p0}", "Di", "Eli", "Fay")]
PLAYERS = [Side(name=f"{{p{n}}}", seats=(n,), standing=n) for n in range(4)]
TEAMS = [
    Side(name="Muad'Dib's team", seats=(0, 2, 4), standing=0),
    Side(name="Shaddam's team", seats=(1, 3, 5), standing=1),
]
SOLO = [PLAYERS[0], *(Side(name=f"Rival {n}", seats=(), standing=n) for n in (1, 2))]


def review_of(sides, steps, turning=()):
    """The first side's chance rises evenly to 100%."""

    def chances(step):
        first = (step + 1) / steps
        return (first, *[(1 - first) / (len(sides) - 1)] * (len(sides) - 1))

    return Review(
        sides=sides,
        chances=[Chances(step=n, round=(n + 13) // 15, chances=chances(n)) for n in range(steps)],
        turning_points=[
            TurningPoint(step=n, round=(n + 13) // 15, side=0, before=0.2, after=0.55, text="")
            for n in turning
        ],
        disagreements=(),
        steps_left_out=0,
    )


@pytest.mark.parametrize(("players", "sides"), [(4, PLAYERS), (6, TEAMS), (1, SOLO)])
@pytest.mark.parametrize(("steps", "turning"), [(150, (1, 2, 3)), (150, (147, 148, 149)), (2, (1,)), (1, ())])
def test_the_chart_can_be_read_on_a_phone(players, sides, steps, turning):
    view = rules.new_game("uprising", players, "chart").view(None)

    with proofread() as proof:
        picture = draw_chances(review_of(sides, steps, turning), view, NAMES)

    assert proof.faults == []
    width = Image.open(io.BytesIO(picture.png)).width
    assert min(line.size for line in proof.written) * 300 / width >= 11
    assert not picture.alt.endswith("…")


def test_the_alt_text_gives_the_turning_points_and_the_chances():
    view = rules.new_game("uprising", 6, "chart").view(None)

    alt = draw_chances(review_of(TEAMS, 20, [17]), view, NAMES).alt

    assert "Turning point 1, round 2: Muad'Dib's team from 20% to 55%." in alt
    assert alt.endswith(
        "As rounds 1, 2 begin, and at the end: Muad'Dib's team 15%, 90%, 100%. Shaddam's team 85%, 10%, 0%."
    )
