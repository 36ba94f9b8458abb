"""No pack, and no fault in an engine, can make a move go on for ever."""

import re

from rules.core.packs import built_in_text
from rules.imperium.steps import STEPS
from tests.bot.club import open_club


async def test_the_bot_starts_with_a_looping_pack_and_its_game_is_played_to_the_end(
    tmp_path, fixed_seeds, quick_pictures, caplog
):
    path, loop = "imperium/leaders.toml", "signet = [{ gain = { signet = 1 } }]"
    (tmp_path / "packs/imperium").mkdir(parents=True)
    text = re.sub(r"(?m)^signet = \[.*\]$", loop, built_in_text(path))
    (tmp_path / "packs" / path).write_text(text, encoding="utf-8")

    async with open_club(tmp_path / "games.db", packs=tmp_path / "packs") as club:
        await club.start("imperium", club.crowd(3))
        await club.hurry()

        assert club.table().status == "finished"
        assert club.rows("SELECT 1 FROM events WHERE text LIKE '%has repeated 30 times, and stops.'")
    assert "leaders.paul-atreides.signet: endless loop" in caplog.text


async def test_an_endless_move_is_refused_and_the_game_stays_where_it_was(club, monkeypatch):
    await club.start("imperium", club.crowd(3))
    mover = club.on_turn()
    await mover.make("reveal")
    await club.play_until_offered("end")
    before, club.expects_errors = club.game().dump(), True
    monkeypatch.setitem(STEPS.tasks, "next_turn", lambda g, p, step: g.state.stack.append(step))

    answer = await mover.pick(await mover.open_panel(), "end")

    assert "would never end" in answer.text and "so it was not made" in answer.text
    assert "/undo" in club.posts[-1].text
    assert club.game().dump() == before
