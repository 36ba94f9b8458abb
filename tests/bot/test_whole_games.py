"""From lobby to winner, as people would play."""

from random import Random

import pytest

import rules
from bot.store import history
from rules.core import chance

pytestmark = pytest.mark.usefixtures("many_reads")


def assert_told_the_result(club):
    table, result, last = club.table(), club.game().result(), club.posts[-1]
    assert table.status == "finished"
    assert table.seed in last.text and club.posts[-2].pictures[-1] == "board.png"
    assert set(last.pinged) == set(table.people)
    verdict = next(line for line in last.text.splitlines() if line.startswith("## "))
    if not rules.engine(table.game).cooperative:
        assert [seat.number for seat in table.seats if seat.name in verdict] == sorted(result.winners)
    assert club.rows("SELECT * FROM timers") == club.rows("SELECT * FROM outbox WHERE sent_at IS NULL") == []
    return verdict


def assert_the_record_is_whole(club):
    """The seed and the moves give the game back, and each stored draw follows from the seed."""
    table = club.table()
    game = rules.new_game(table.game, table.players, table.seed, table.options)
    draws, turns = len(game.draws), {game.turn}
    for move in club.moves():
        game.apply(move.seat, move.option_id)
        draws += len(game.draws)
        turns.add(game.turn)
    assert game.dump() == club.game().dump()
    assert club.rows("SELECT count(*) FROM draws WHERE NOT undone") == [(draws,)]
    assert {snapshot.turn for snapshot in club.read(history.snapshots, table.id)} == turns
    assert chance.commitment(table.seed) in club.posts[0].text


def assert_pictures_reached_only_their_owners(club):
    for post in club.posts:
        assert post.everything.count("as seen by seat") == post.everything.count("as seen by seat None")
    for person in club.people.values():
        for dm in person.dms:
            assert dm.everything.count("as seen by seat") == dm.everything.count(
                f"as seen by seat {person.seat}"
            )


async def test_four_people_play_imperium_by_buttons(club):
    await club.start("imperium", club.crowd(4))
    await club.play()

    assert_told_the_result(club)
    assert_the_record_is_whole(club)
    assert_pictures_reached_only_their_owners(club)
    limited = [
        request for request in club.env.http_requests if request.path.startswith(("/channels", "/users"))
    ]
    assert len(limited) <= 3 * len(club.posts)
    for person in club.people.values():
        assert len([dm for dm in person.dms if dm.silent]) >= club.game().view(None).round // 2


@pytest.mark.slow
async def test_four_people_play_imperium_by_commands(club):
    await club.start("imperium", club.crowd(4))
    used = set()
    while club.table().status == "running":
        person, game = club.on_turn(), club.game()
        option = game.decision(person.seat).option(club.advice(person))
        verb, moves = option.id.partition(":")[0], club.table().last_move
        command, arguments = "play", {"choice": option.id}
        if verb == "agent":
            game.apply(person.seat, option.id)
            space = game.decision(person.seat).option(
                rules.computer.pick(game, person.seat, "normal", club.rng)
            )
            command, arguments = "agent", {"card": option.label, "space": space.label}
        elif verb in ("buy", "intrigue"):
            command, arguments = verb, {"card": option.label}
        elif verb in ("reveal", "pass", "end"):
            command, arguments = "reveal" if verb == "reveal" else "pass", {}
        answer = await person.slash(command, **arguments)
        assert club.rows("SELECT option_id FROM moves WHERE number = ?", moves + 1) == [(option.id,)], answer
        used.add(command)

    assert used == {"play", "agent", "reveal", "buy", "intrigue", "pass"}
    assert_told_the_result(club)


@pytest.mark.slow
async def test_uprising_with_choam_against_computers(club):
    await club.start("uprising", club.crowd(1), computers=2, choam="on")
    await club.play()

    assert_told_the_result(club)
    assert_the_record_is_whole(club)


@pytest.mark.slow
async def test_six_people_with_the_longest_names_and_every_message_fits(club, caplog):
    names = [name * (32 // len(name)) for name in ("🐛", "*", "_W", "@", "|", "Ｗ")]
    people = [club.person(f"{number}" * 32, nick=name) for number, name in enumerate(names)]
    lobby = await people[0].slash(
        "game new", game="uprising", players=6, choam="on", bloodlines="on", tech="on"
    )
    await people[0].choose(lobby, "3")
    await people[1].press(lobby, "Join")
    assert "already taken" in (await people[1].choose(lobby, "3")).text
    for person in people[2:]:
        await person.press(lobby, "Join")
    assert people[0].seat == 3
    assert f". {people[0].mention} · Shaddam, Commander" in club.posts[0].text

    for round_ in (2, 5, 8):
        await club.play(picks=40)
        await club.hurry(until=lambda game, round_=round_: game.view(None).round >= round_)
        for command in ("status", "hand", "log", "orders", "games"):
            await people[0].slash(command)
    await club.hurry()

    assert club.table().status == "finished" and "win!" in club.posts[-1].text
    assert "Discord refused" not in caplog.text
    assert_pictures_reached_only_their_owners(club)


async def test_conquest_shows_no_plan_or_traitor_early(club):
    await club.start("conquest", club.crowd(3))
    quiet_picks = 0
    while club.table().status == "running":
        person, before = club.on_turn(), club.game()
        others = [other for other in club.people.values() if other is not person]
        seen = len(club.posts), [len(other.dms) for other in others]
        await club.play(picks=1)
        after = club.game()
        still_deciding = (after.waiting(), after.turn) == (before.waiting(), before.turn)
        if before.decision(person.seat).kind in ("plan", "traitor") and still_deciding:
            quiet_picks += 1
            assert (len(club.posts), [len(other.dms) for other in others]) == seen

    assert quiet_picks > 5
    assert any("battle.png" in post.pictures for post in club.posts)
    secrets = [event for event in club.read(history.all_events, 1) if event.audience]
    assert {"traitor", "plan"} <= {event.kind for event in secrets}
    for person in club.people.values():
        own = {event.text for event in secrets if event.audience >> person.seat & 1}
        shown = "\n".join(message.text for message in (*club.posts, *person.dms))
        assert [event.text for event in secrets if event.text not in own and event.text in shown] == []
    assert not any("🔒" in post.text for post in club.posts)
    assert_told_the_result(club)
    assert_pictures_reached_only_their_owners(club)


def a_winning_game():
    """A seed, and the picks with which the computer's way of playing wins on it."""
    for seed in (f"{number:032x}" for number in range(1, 30)):
        game, picks, rng = rules.new_game("clone-wars", 3, seed), [], Random(1)
        while game.waiting():
            seat = game.waiting()[0]
            picks.append((seat, rules.computer.pick(game, seat, "normal", rng)))
            game.apply(*picks[-1])
        if game.result().winners:
            return seed, picks
    raise AssertionError("The computer never wins")


async def test_a_clone_wars_game_is_won_together(club, monkeypatch):
    seed, picks = a_winning_game()
    monkeypatch.setattr("bot.tables.lobby.lobbies.secrets.token_hex", lambda size: seed)
    await club.start("clone-wars", club.crowd(3))
    for seat, option_id in picks:
        await club.people[club.table().seats[seat].user_id].make(option_id)

    assert "win together" in assert_told_the_result(club)
    assert_the_record_is_whole(club)


async def test_a_clone_wars_game_is_lost_together_with_real_pictures(club, real_pictures):
    await club.start("clone-wars", club.crowd(2), options="jedi=dealt")
    while club.table().status == "running":
        ids = club.choices()
        await club.on_turn().slash("play", choice="end" if "end" in ids else ids[0])

    assert "lose together" in assert_told_the_result(club)
    (board,) = club.posts[-2].stored.attachments
    assert board["size"] > 20_000 and board["description"]


@pytest.mark.slow
async def test_four_people_play_uprising_with_both_expansions_by_buttons(club, caplog):
    await club.start("uprising", club.crowd(4), ix="on", immortality="on", choam="on")
    await club.play()

    assert_told_the_result(club)
    assert_the_record_is_whole(club)
    assert_pictures_reached_only_their_owners(club)
    assert "Discord refused" not in caplog.text
    assert {"research", "freighter"} <= {event.kind for event in club.read(history.all_events, 1)}
