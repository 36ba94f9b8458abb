"""An event's standings picture."""

import io

import pytest
from PIL import Image

from render import Name
from render.kit.audit import proofread
from render.standings import StandingsRow, draw_standings, page_count

NAMES = [
    Name("Ana 🎲"),
    Name("W" * 80),
    Name("Дмитрий"),
    Name("山田太郎", "yamada"),
    Name("محمد"),
    Name("Nguyễn"),
]


def rows(count):
    return [
        StandingsRow(n + 1, NAMES[n % 6], "118.33", 12, 10, "Semi-final" if n < 8 else "", dropped=n % 5 == 4)
        for n in range(count)
    ]


@pytest.mark.parametrize("count", [0, 4, 16, 17, 33, 256])
def test_the_first_and_last_pages_read_on_a_phone(count):
    for page in {0, page_count(count) - 1}:
        with proofread() as proof:
            picture = draw_standings("🏆 " + "League " * 30, "Round 2 " * 30, rows(count), 4, page=page)

        width, height = Image.open(io.BytesIO(picture.png)).size
        assert proof.faults == []
        assert height <= width
        assert min(line.size for line in proof.written) * 300 / width >= 11
        assert {str(row.rank) for row in rows(count)[32 * page :][:32]} <= set(proof.texts)
        assert picture.alt.endswith(f"{count} entrants in all.")


def test_a_name_that_the_font_lacks_is_drawn_as_the_handle_but_kept_in_the_alt_text():
    with proofread() as proof:
        picture = draw_standings("冬のリーグ", "Finished", rows(6), champion=True)

    assert {"Standings", "Ana", "Дмитрий", "yamada", "Nguyễn"} <= set(proof.texts)
    assert "1: Ana 🎲, 118.33 points, champion." in picture.alt
    assert "4: 山田太郎, 118.33 points, Semi-final. 5: محمد, 118.33 points, dropped out." in picture.alt


def test_a_page_past_the_end_is_refused():
    with pytest.raises(ValueError, match="no page 1"):
        draw_standings("League", "", rows(32), page=1)
