"""Knowing that it is your move: reminders, quiet hours, time away, nudges and lists."""

from datetime import timedelta

import pytest

from tests.bot.club import DAY, HOUR


@pytest.fixture
async def pair(club):
    """The person on turn, and the other."""
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    return sorted(people, key=lambda person: person is not club.on_turn())


def reminders(messages):
    return [message for message in messages if "⏰" in message.text]


def quiet_from_now(club, starts_in, hours):
    start = club.env.now() + timedelta(hours=starts_in)
    return f"{start:%H:%M}-{start + timedelta(hours=hours):%H:%M}"


async def test_reminders_get_rarer_survive_a_restart_and_stop(club, pair):
    slow, other = pair
    counts = []
    for days in (0.9, 0.2, 1.8, 0.2, 4, 8, 40):
        await club.wait(days * DAY)
        counts.append(len(reminders(slow.dms)))
        if len(counts) == 3:
            await club.restart()

    assert counts == [0, 1, 1, 2, 3, 4, 4]
    assert "last reminder" in slow.dms[-1].text
    assert reminders(other.dms) == []


async def test_a_move_stops_the_reminders(club, pair):
    await club.play(until=lambda: club.on_turn() is not pair[0])
    await club.wait(1.5 * DAY)
    assert (len(reminders(pair[0].dms)), len(reminders(pair[1].dms))) == (0, 1)


async def test_a_long_outage_ends_in_one_reminder_and_not_at_once(club, pair):
    await club.restart(down_for=20 * DAY)
    assert reminders(pair[0].dms) == []
    await club.wait(DAY)
    assert len(reminders(pair[0].dms)) == 1


async def test_a_reminder_waits_for_quiet_hours_to_end(club, pair):
    slow = pair[0]
    await slow.slash("settings", quiet_hours=quiet_from_now(club, 23, 5))
    await club.wait(27.9 * HOUR)
    assert reminders(slow.dms) == []
    await club.wait(0.2 * HOUR)
    assert len(reminders(slow.dms)) == 1


async def test_a_turn_in_quiet_hours_arrives_without_a_sound(club, pair):
    first, sleeper = pair
    await sleeper.slash("settings", quiet_hours=quiet_from_now(club, -1, 8))
    await club.play(until=lambda: club.on_turn() is sleeper)

    assert sleeper.dms[-1].picks and sleeper.dms[-1].silent
    assert club.posts[-1].silent
    assert "quiet hours" in (await _nudge_later(club, first)).text


async def _nudge_later(club, person):
    await club.wait(2 * HOUR)
    return await person.slash("nudge")


async def test_ping_only_means_no_dms_and_dm_only_means_no_pings(club, pair):
    first, second = pair
    await second.slash("settings", notify="ping")
    await first.slash("settings", notify="dm")
    dms = len(second.dms)
    await club.play(until=lambda: club.on_turn() is second)
    await club.wait(DAY + HOUR)

    assert len(second.dms) == dms
    assert [post.pinged for post in reminders(club.posts)] == [[second.id]]

    await club.play(until=lambda: club.on_turn() is first)
    assert club.posts[-1].pinged == [] and f"Your move, {first.name}," in club.posts[-1].text
    assert first.dms[-1].picks


async def test_away_holds_reminders_in_every_game_and_tells_the_table(club, pair):
    slow, other = pair
    await club.start("clone-wars", [slow], options="jedi=dealt")
    await slow.slash("away", "dm", days=5)
    assert "is away" in club.messages(club.thread(1))[-1].text

    await club.wait(4.9 * DAY)
    assert reminders(slow.dms) == []
    assert "is away" in (await other.slash("nudge", club.thread(1))).text
    await club.wait(0.2 * DAY)
    assert len(reminders(slow.dms)) == 2


async def test_nudges_are_rate_limited(club, pair):
    slow, other = pair
    assert "too soon" in (await other.slash("nudge")).text
    assert "have nudged" in (await _nudge_later(club, other)).text
    await club.restart()
    assert "too soon" in (await _nudge_later(club, other)).text
    assert "waiting for you" in (await slow.slash("nudge")).text
    assert "no seat" in (await club.person("Zed").slash("nudge")).text

    (nudge,) = reminders(slow.dms)
    assert f"{other.name} sent this nudge" in nudge.text


async def test_settings_are_shown_and_a_bad_one_changes_nothing(club):
    ana = club.person("Ana")
    shown = await ana.slash("settings", "dm", timezone="berlin", quiet_hours="10pm-7am")
    assert "Europe/Berlin" in shown.text and "22:00–07:00" in shown.text

    assert "no time zone" in (await ana.slash("settings", timezone="Arrakeen", quiet_hours="1-2")).text
    assert "22:00–07:00" in (await ana.slash("settings")).text
    assert "Europe/Berlin" in await ana.suggestions("settings", "timezone", "berl")
    assert list(await ana.suggestions("settings", "timezone", "utc+2")) == ["UTC+2"]


async def test_games_lists_every_server_with_those_waiting_for_me_first(club, pair):
    _, idle = pair
    elsewhere = club.env.create_guild("Elsewhere")
    channel, member = elsewhere.create_text_channel("play"), elsewhere.add_member(idle.member.user)
    await member.slash(channel, "game new", game="clone-wars", players=1)
    await idle.slash("game new", club.channel, game="conquest")

    listing = (await idle.slash("games", "dm")).text

    assert listing.index("#2]") < listing.index("#1]") < listing.index("#3]")
    assert f"/{elsewhere.id}/{channel.threads[0].id})" in listing
    assert listing.count("Your move") == 1


async def test_notes_are_private_and_kept(club, pair):
    ana, ben = pair
    await ana.slash("notes", add="Ben holds **Armor** @everyone")
    await club.restart()

    mine = await ana.slash("notes", "dm", add="Go to Ilum")
    assert mine.private and r"\*\*Armor\*\*" in mine.text and "Go to Ilum" in mine.text
    assert "Armor" not in (await ben.slash("notes")).text
    assert "Nothing was changed" in (await ana.slash("notes", add="x" * 1500)).text
    assert "Go to Ilum" in (await ana.slash("notes")).text
    assert "Ilum" not in (await ana.slash("notes", clear=True)).text


async def test_a_spectator_gets_the_public_board_each_round_until_they_stop(club, pair):
    zed = club.person("Zed")
    await zed.slash("watch")
    round_ = club.table().posted_round
    await club.play(until=lambda: club.table().posted_round != round_)

    (dm,) = zed.dms
    assert dm.silent and "board as seen by seat None" in dm.everything
    assert "Waiting for" in (await zed.slash("status", "dm")).text
    assert "no seat" in (await zed.slash("hand", "dm")).text

    await zed.slash("watch", "dm")
    assert "no running game" in (await zed.slash("status", "dm")).text
