"""A game's rounds have one name and one number: on the lock screen, in play, and looking back."""

import re

import pytest

from bot.tables.history import exports, replays

STAGE = re.compile(r"\b(?:round|turn) \d+", re.IGNORECASE)


def first_stage(text):
    return STAGE.search(text)[0].capitalize()


@pytest.mark.parametrize(
    ("game", "word", "number"),
    [("uprising", "Round", 2), ("imperium", "Round", 2), ("conquest", "Turn", 2), ("clone-wars", "Turn", 5)],
)
async def test_lock_screen_headline_replay_and_export_agree(club, game, word, number):
    await club.start(game, club.crowd(3))
    stage = f"{word} {number}"
    await club.hurry(until=lambda game: any(event.text.startswith(stage) for event in game.events))
    post, person = club.posts[-1], club.on_turn()

    assert first_stage(post.text) == first_stage(post.text.splitlines()[-1]) == stage
    assert first_stage(person.dms[-1].lock_screen) == stage

    replay = await person.slash("replay", round=number)
    assert first_stage(replay.text) == stage
    assert replay.menus[0]["placeholder"] == f"Go to a {word.lower()}"
    assert f"{word} {number - 1}" in [entry["label"] for entry in replay.menus[0]["options"]]
    assert f"Its last is {stage.lower()}." in (await person.slash("replay", round=99)).text

    log = club.read(exports.files, 1)[1][0].data.decode()
    headings = re.findall(r"== (\w+ \d+) ==\n\n.*\n  (\w+ \d+)", log)
    assert headings == [(f"{word} {n}",) * 2 for n in range(1, number + 1)]


async def test_the_recap_of_the_clone_wars_counts_turns(club):
    await club.start("clone-wars", club.crowd(3))
    await club.hurry()

    turns = club.game().view(None).state.turns_begun
    assert any(f"{turns} turns in " in post.text for post in club.posts)
    assert [number for number, _ in club.read(replays.recap, 1).rounds] == list(range(turns + 1))
