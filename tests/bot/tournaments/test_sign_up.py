"""Opening an event, and signing up for it."""

from types import SimpleNamespace

import pytest

import rules
from bot.panels.kit.screen import MOST_TEXT
from bot.panels.tournaments import tables
from bot.store.live_posts import LivePost
from bot.store.tournaments import Entrant, Tournament, TournamentTable
from bot.tables.errors import Refusal
from bot.tables.pace import Pace
from bot.tables.tournaments import creation, overview
from tests.bot.server.organising import set_up
from tests.bot.tournaments.events import opened, started

THREAD_MADE = 18
"""Discord's own line, which has the thread's name."""


async def test_people_sign_up_by_button_or_command_and_the_one_message_follows(club):
    event = await opened(club, 1, most_entrants=4, cut=4)
    ana, ben, cy, dee = club.crowd(4)
    assert not event.first_message.private and "a final for the best 4" in event.message.text

    assert "You are in **Spring**" in (await event.command("join", ana, event=" spring ")).text
    assert "already in" in (await ana.press(event.message, "Sign up")).text
    await event.command("join", ben)
    await event.command("join", cy)
    assert "is full" in (await event.command("join", dee)).text
    await ben.press(event.message, "Leave")
    assert "not in" in (await event.command("leave", ben)).text

    assert "3 signed up, room for 1 more**: Player01, Ana and Cy" in event.message.text
    assert len(club.messages(club.channel)) == 1 and not ana.dms


async def test_only_an_organiser_runs_an_event(club):
    event = await opened(club, 3)
    ana = event.people[0]
    asked = {
        "new": {"name": "Mine", "game": "conquest", "players": 2, "rounds": 1},
        "remove": {"entrant": event.people[1].member},
        "replay": {"game": 1},
        **{name: {} for name in ("start", "cancel", "end-round", "move")},
    }
    for name, options in asked.items():
        answer = await event.command(name, ana, **options)
        assert answer.private and "needs Manage Server" in answer.text
    assert club.rows("SELECT status FROM tournaments") == [("sign-up",)]


async def test_what_cannot_be_run_is_refused_with_the_reason(club):
    event = await opened(club, 2)
    for wrong, reason in [
        ({"players": 5}, "no table of 5"),
        ({"players": 1}, "no table of 1"),
        ({"rounds": 0}, "1 to 20 rounds"),
        ({"name": "SPRING"}, "already has an event"),
        ({"name": "x" * 61}, "1 to 60 characters"),
        ({"cut": 6}, "4, 8, 12 or 16"),
        ({"cut": 8, "most_entrants": 6}, "could not be filled"),
        ({"system": "swiss", "side_by_side": True}, "only a league"),
        ({"points": "3, 1"}, "need 4 numbers"),
        ({"pace": "whenever"}, "as a pace"),
        ({"round_days": 0}, "1 to 365 days"),
        ({"leave_days": -1}, "0 to 60 days"),
        ({"format": "Nothing"}, "no format"),
        ({"options": "choam=on"}, "no option"),
    ]:
        wanted = {"name": "Autumn", "game": "conquest", "players": 4, "rounds": 2, **wrong}
        answer = await event.command("new", **wanted)
        assert answer.private and reason in answer.text, wrong

    assert "needs 3 players" in (await event.command("start")).text
    assert "Did you mean 'Spring'?" in (await event.command("standings", event="sprung")).text
    assert len(club.messages(club.channel)) == 1


async def test_with_two_events_a_command_must_name_one(club):
    event = await opened(club)
    await event.command("new", name="Autumn", game="conquest", players=2, rounds=1)
    ana = club.person("Ana")

    assert "'Autumn' or 'Spring'" in (await event.command("join", ana)).text
    assert await ana.suggestions("event join", "event", "au") == {"Autumn": "Autumn"}


async def test_tables_get_the_events_options_and_pace(club):
    event = await started(club, 2, players=2, options="factions=pick", pace="bank", leave_days=3)
    (table,) = event.playing

    assert (table.name, table.options["factions"], table.rated) == ("Spring, round 1, table 1", "pick", True)
    assert Pace.of(table) == Pace(12, 0, 72, 8, 3)
    assert "already started" in (await event.command("start")).text


@pytest.mark.parametrize(("servers", "deadline"), [("Relaxed", 72), ("Daily", 24)])
async def test_an_event_takes_the_servers_pace_only_if_it_has_a_clock(club, servers, deadline):
    await set_up(club.moderator(), "Default pace", servers)

    assert Pace.parse((await opened(club)).now.tournament.pace).deadline_hours == deadline


async def test_names_stay_text(club):
    event = await opened(club, name="**@everyone** {u1} [a](http://b)", players=2, rounds=1)
    for nick in ("=1+1", "# <@1> _x_"):
        await event.command("join", club.person(f"p{len(nick)}", nick))
    await event.command("start")
    await event.finish()
    pages = [await event.organiser.press(event.message, page) for page in ("Standings", "Tables", "Rules")]

    written = [message for message in club.messages(club.channel) if message.stored.type != THREAD_MADE]
    for message in (*written, *pages):
        assert not any(raw in message.text for raw in ("@everyone", "<@1>", "[a](", " _x_")), message
    standings, results = await event.exported()
    assert {row["Name"] for row in standings} == {row["Name"] for row in results} == {"'=1+1", "# <@1> _x_"}


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_page_of_tables_holds_the_longest_names(players):
    tournament = Tournament(1, 10**18, "_" * 60, "uprising", players, 20)
    entrants = {n: Entrant(1, n, n, "_" * 32, "", 0) for n in range(players)}
    result = [(n, n + 1, 0, False) for n in entrants]
    drawn = [
        TournamentTable(1, n, 64, "round", [*entrants], "judged", 1, result=result) for n in range(10, 20)
    ]
    event = overview.Overview(tournament, entrants, drawn, LivePost(10**18, 10**18))
    game = SimpleNamespace(guild_id=10**18, thread_id=10**18, lobby_message_id=None)

    screen = tables.screen(event, "mine", *tables.paged(drawn, 0), {1: game})
    assert len(screen.text()) <= MOST_TEXT


async def test_an_event_opened_in_a_thread_lives_in_its_channel(club):
    await club.start("conquest", club.crowd(2))
    event = await opened(club, where=club.thread())

    assert event.first_message.private and event.now.post.channel_id == club.channel.id
    assert "Sign up" in event.message.buttons


async def test_a_cooperative_game_is_not_offered_and_is_refused(club):
    new = club.env.bot.tree.get_command("event").get_command("new")
    assert [choice.value for choice in new.get_parameter("game").choices] == [
        "imperium",
        "uprising",
        "conquest",
    ]

    with pytest.raises(Refusal, match="is cooperative"):
        creation.draft(creation.Wanted("Spring", "clone-wars", 3, 1), None, Pace(), rules.Packs())


def test_tables_are_never_short_where_the_options_need_them_full():
    def shape(options):
        wanted = creation.Wanted("Spring", "imperium", 3, 1, options=options)
        return overview.shape_of(creation.draft(wanted, None, Pace(), rules.Packs()))

    assert shape({}).fewest == 2
    assert shape({"discards": "together"}).fewest == 3
