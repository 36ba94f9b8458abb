"""What a phone's lock screen shows of each message that notifies."""

import pytest

from bot.store import messages, outbox
from tests.bot.club import DAY, HOUR, open_club


def requests_since(club, start, method):
    return [
        r for r in club.env.http_requests[start:] if r.method == method and r.path.startswith("/channels")
    ]


async def test_the_ping_and_the_dm_say_whose_move_it_is_and_what_there_is_to_do(club):
    await club.start("uprising", club.crowd(4))
    await club.play(until=lambda: club.game().view(None).round == 1 and "reveal" in club.choices())
    first = club.on_turn()

    assert (
        club.posts[-1].lock_screen == f"Your move, {first.mention}, in Uprising #1, round 1: 2 Agents to send"
    )
    assert club.posts[-1].pictures == ["board.png"] and "Take my turn" in club.posts[-1].buttons
    assert first.dms[-1].lock_screen == "Your move in Uprising #1, round 1: 2 Agents to send"
    assert first.dms[-1].picks.keys() == set(club.choices())

    await club.wait(HOUR)
    await club.play(until=lambda: club.on_turn() is not first)
    await club.play(until=lambda: club.on_turn() is first)
    assert first.dms[-1].lock_screen.endswith("round 1: 1 Agent to send")


@pytest.mark.parametrize(
    ("game", "options", "line"),
    [
        ("imperium", "leaders=picked", "Your move in Imperium #1: choose your Leader"),
        ("conquest", "", "Your move in Conquest #1: set-up"),
        ("clone-wars", "", "Your move in Clone Wars #1: choose your Jedi"),
        ("clone-wars", "jedi=dealt", "Your move in Clone Wars #1, turn 1: 4 actions to take"),
    ],
)
async def test_the_first_dm_of_each_game(club, game, options, line):
    await club.start(game, club.crowd(3), options=options)

    assert club.on_turn().dms[-1].lock_screen == line


@pytest.mark.parametrize("game", ["imperium", "uprising", "conquest"])
@pytest.mark.slow
async def test_a_dm_tells_the_lock_screen_only_what_the_table_is_told(club, many_reads, game):
    people = club.crowd(3)
    await club.start(game, people)
    compared = 0
    for _ in range(25):
        post, person = club.posts[-1], club.on_turn()
        if post.pinged == [person.id] and post.lock_screen and (line := person.dms[-1].lock_screen):
            assert line == post.lock_screen.replace(f", {person.mention},", "")
            compared += 1
        await club.play_turn()

    assert compared >= 5


async def test_a_reminder_a_ballot_and_the_end_each_name_their_game(club):
    ana, ben = club.crowd(2)
    await club.start("clone-wars", [ana, ben], options="jedi=dealt")
    slow = club.on_turn()
    await club.wait(DAY + 1)
    assert slow.dms[-1].lock_screen == "⏰ Still your move in Clone Wars #1, turn 1: 4 actions to take"

    await ana.slash("game pause")
    ballot = club.posts[-1]
    assert ballot.lock_screen == f"Your vote, {ben.mention}, in Clone Wars #1: pause the game?"
    assert "**Ana** asks to pause" in ballot.text and "Yes: Ana" in ballot.text
    await ben.press(ballot, "No")
    assert "<@" not in ballot.text and "No: Ben" in ballot.text

    await club.hurry()
    assert ana.dms[-1].lock_screen.startswith("Clone Wars #1 is over. ")
    await ana.press(club.posts[-1], "Rematch")
    offer = club.messages(club.thread(1))[-1]
    assert offer.lock_screen == f"A seat is held for you, {ben.mention}, in a rematch of Clone Wars #1"


async def test_a_moderator_and_a_substitute_are_named_though_they_have_no_seat(club):
    ana, ben, cy = club.crowd(3)
    await club.start("conquest", [ana, ben])
    await club.moderator().slash("game replace", substitute=cy.member, seat="Ben")

    assert "**Cy**, will you take over the seat of **Ben**?" in club.posts[-1].text
    await club.people[max(club.people)].slash("game pause")
    assert "as **Mod** asked" in club.posts[-1].text


async def long_dm(club, person):
    """A DM that no classic message holds. Returns where its requests begin."""
    start = len(club.env.http_requests)
    await club.change(lambda tx: tx.queue(messages.Notice("Look. " + "Long.\n" * 500 + "End."), person.id))
    return start


async def test_a_long_message_notifies_first_and_is_then_made_whole(club):
    ana, ben = club.crowd(2)
    await club.start("clone-wars", [ana, ben])
    start = await long_dm(club, ana)

    (created,), (_,) = requests_since(club, start, "POST"), requests_since(club, start, "PATCH")
    first = created.json["content"]
    assert first.startswith("Clone Wars #1: Look.\n…\n") and "End." in first and first.count("Long.") < 500
    assert ana.dms[-1].text.startswith("Clone Wars #1: Look.") and ana.dms[-1].text.count("Long.") == 500


async def test_a_long_message_is_sent_once_though_its_edit_fails_and_the_bot_restarts(club):
    ana, ben = club.crowd(2)
    await club.start("clone-wars", [ana, ben])
    club.env.inject_error("PATCH", "/channels/*", status=500, times=None)
    start = await long_dm(club, ana)
    await club.restart()
    await club.wait(HOUR)

    assert len(requests_since(club, start, "POST")) == 1
    assert club.read(outbox.unsent, 1) == []


async def test_an_answer_that_has_to_come_by_dm_says_why(club):
    ana, ben = club.crowd(2)
    await club.start("clone-wars", [ana, ben])
    club.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    await ana.member.slash(club.thread(), "hand")

    assert "did not take my answer" in ana.dms[-1].lock_screen


@pytest.mark.parametrize("game", ["uprising", "conquest", "clone-wars"])
@pytest.mark.slow
async def test_a_turn_costs_at_most_three_limited_requests(tmp_path, quick_pictures, quick_simulation, game):
    """The players are slow, so that every turn notifies."""
    async with open_club(tmp_path / "games.db") as club:
        await club.start(game, club.crowd(4))
        start, posts = len(club.env.http_requests), len(club.posts)
        with club.reading():
            while club.table().status == "running" and len(club.posts) < posts + 40:
                await club.wait(200)
                await club.play_turn()

        limited = [r for r in club.env.http_requests[start:] if r.path.startswith(("/channels", "/users"))]
        assert len(limited) <= 3 * (len(club.posts) - posts)
