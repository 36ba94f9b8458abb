"""From `/game new` to the first post."""

import pytest

import rules
from rules.core.chance import commitment
from tests.bot.club import DAY


async def test_a_lobby_starts_when_its_last_seat_is_filled(club):
    ana, ben, cy = club.crowd(3)
    lobby = await ana.slash("game new", game="imperium", players=4)
    assert not lobby.private
    assert {"Join", "Leave", "Add computer", "Start"} <= lobby.buttons.keys()
    assert "I will DM you" in lobby.text

    await ben.press(lobby, "Join")
    await ana.press(lobby, "Add computer")
    assert "3 of 4" in lobby.text and club.channel.threads == []
    await cy.press(lobby, "Join")

    assert lobby.buttons["Go to the table"].endswith(f"/{club.thread().id}")
    assert commitment(club.table().seed) in club.posts[0].text
    assert all(club.table().seed not in post.everything for post in club.posts)
    assert club.posts[-1].pinged == [seat.user_id for seat in club.table().awaited]
    game = club.game()
    for person in (ana, ben, cy):
        (dm,) = person.dms
        assert all(game.catalog.cards[key].name in dm.text for key in game.state.players[person.seat].hand)
        assert dm.silent == (person.id not in club.posts[-1].pinged)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "imperium", "players": 9}, "players, not 9"),
        ({"game": "imperium", "players": 4, "computers": 4}, "at most 3 computers"),
        ({"game": "imperium", "players": 4, "computers": -1}, "at most 3 computers"),
        ({"game": "imperium", "players": 4, "villain": "maul"}, "no option 'villain'"),
        ({"game": "clone-wars", "villain": "jar jar"}, "not 'jar jar'"),
        ({"game": "clone-wars", "options": "villain"}, "name=value"),
        ({"game": "clone-wars", "computers": 1, "level": "genius"}, "no 'genius' computer"),
    ],
)
async def test_an_impossible_game_is_refused_in_private(club, options, reason):
    answer = await club.person("Ana").slash("game new", **options)

    assert answer.private and reason in answer.text
    assert club.rows("SELECT * FROM games") == []


async def test_a_game_cannot_be_opened_in_a_dm(club):
    assert "server" in (await club.person("Ana").slash("game new", "dm", game="imperium")).text


async def test_only_the_host_sets_options_and_they_reach_the_game(club):
    ana, ben, cy = club.crowd(3)
    lobby = await ana.slash("game new", game="uprising", players=4)
    await ben.press(lobby, "Join")

    assert "Only the host" in (await ben.choose(lobby, "choam")).text
    assert "already have a seat" in (await ben.press(lobby, "Join")).text
    await ana.choose(lobby, "choam", "promos")
    await ana.choose(lobby, "choam")
    await ana.choose(lobby, "Turn deadline: 2 days")
    await ana.choose(lobby, "Make it unrated")
    await cy.press(lobby, "Join")
    await ana.press(lobby, "Start")

    table = club.table()
    assert (table.status, table.players, table.deadline_hours, table.rated) == ("running", 3, 48, False)
    assert club.game().setup.on("choam") and not club.game().setup.on("promos")


async def test_a_solo_player_sets_every_option_from_the_lobbys_menus(club):
    ana = club.person("Ana")
    lobby = await ana.slash("game new", game="uprising", options="discards=together promos=on")
    await ana.choose(lobby, "Players: solo")
    await ana.choose(lobby, "Leaders: Picked")

    offered = {menu["custom_id"].rpartition(":")[2] for menu in lobby.menus}
    offered |= {option["value"] for menu in lobby.menus for option in menu["options"]}
    assert {option.name for option in rules.engine("uprising").lobby_options(1)} <= offered
    await ana.choose(lobby, "Difficulty: Mentat")
    assert club.table().status == "lobby" and "Unrated" in lobby.text
    await ana.press(lobby, "Start")

    setup = club.game().setup
    assert (setup.players, setup.options["difficulty"], setup.on("promos")) == (1, "mentat", True)


async def test_a_game_that_began_at_once_can_be_begun_again_with_other_options(club):
    ana, ben = club.crowd(2)
    begun = await ana.slash("game new", game="clone-wars", players=2, computers=1, villain="maul")
    assert "no seat" in (await ben.press(begun, "Change the options")).text

    lobby = await ana.press(begun, "Change the options")
    assert (club.table(1).status, club.table(2).status) == ("abandoned", "lobby")
    assert not lobby.private and "Maul" in lobby.text and not begun.buttons
    await ana.choose(lobby, "Jedi: Dealt")
    await ana.press(lobby, "Start")
    assert club.game().setup.options["jedi"] == "dealt" and club.thread(1).id != club.thread(2).id

    await club.play(picks=1)
    assert "under way" in (await ana.press(lobby, "Change the options")).text
    assert club.table().status == "running"


async def test_a_lobby_cannot_shrink_below_those_seated_or_lose_an_option_unseen(club):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", game="imperium", players=4, options="discards=together")
    await ben.press(lobby, "Join")

    assert "Only the host" in (await ben.choose(lobby, "Players: 3")).text
    assert "2 seats are taken" in (await ana.choose(lobby, "Players: solo")).text
    assert "no option 'discards'" in (await ana.press(lobby, "Start")).text
    await ana.choose(lobby, "Opponents' discards: In turn order")
    await ana.press(lobby, "Start")

    assert (club.table().status, club.table().players) == ("running", 2)


async def test_start_is_refused_for_too_few(club):
    ana = club.person("Ana")
    lobby = await ana.slash("game new", game="conquest", players=4)

    assert "cannot be played by 1" in (await ana.press(lobby, "Start")).text
    assert (club.table().status, club.table().players) == ("lobby", 4)


async def test_a_lobby_says_that_its_game_uses_stand_ins(club):
    assert "Stand-ins" in (await club.person("Ana").slash("game new", game="conquest")).text


async def test_the_host_passes_on_and_an_empty_lobby_closes(club):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", game="imperium", players=4, computers=1)
    await ben.press(lobby, "Join")

    await ana.press(lobby, "Leave")
    assert "Ben (host)" in lobby.text
    await ben.press(lobby, "Remove computer")
    assert "1 of 4" in lobby.text
    await ben.press(lobby, "Leave")

    assert club.table().status == "abandoned" and not lobby.buttons


async def test_an_idle_lobby_expires_a_week_after_it_was_last_used(club):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", game="imperium")
    await club.wait(5 * DAY)
    await club.restart()
    await ben.press(lobby, "Join")

    await club.wait(6 * DAY)
    assert club.table().status == "lobby"
    await club.wait(DAY + 60)
    assert club.table().status == "abandoned"
    assert "has closed" in lobby.text and not lobby.buttons


async def test_villains_are_suggested_from_the_engine(club):
    villains = await club.person("Ana").suggestions("game new", "villain", "vent", game="clone-wars")
    assert list(villains) == ["Asajj Ventress"]


async def test_a_solo_player_finds_every_option_by_autocomplete(club):
    ana = club.person("Ana")

    async def offered(typed):
        return list(await ana.suggestions("game new", "options", typed, game="clone-wars", players=1))

    assert {"jedi=dealt", "villain=maul"} <= set(await offered(""))
    assert await offered("villain=maul jedi=") == ["villain=maul jedi=dealt"]
    kept, *more = await offered("jedi=dealt")
    assert kept == "jedi=dealt" and "jedi=dealt villain=maul" in more

    await ana.slash("game new", game="clone-wars", players=1, options="jedi=dealt villain=maul")
    assert "Maul" in club.posts[0].text and "Jedi: Dealt" in club.posts[0].text


async def test_start_pressed_alone_asks_before_it_begins_a_solo_game(club):
    ana = club.person("Ana")
    lobby = await ana.slash("game new", game="uprising", players=4)
    question = await ana.press(lobby, "Start")
    assert question.private and "solo" in question.text
    assert (club.table().status, club.table().players) == ("lobby", 4) and "Join" in lobby.buttons

    await ana.press(question, "Play solo")
    assert (club.table().status, club.table().players) == ("running", 1)
    assert "Go to the table" in lobby.buttons and "Join" not in lobby.buttons


async def test_play_solo_does_nothing_once_somebody_has_joined(club):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", game="uprising", players=4)
    question = await ana.press(lobby, "Start")
    await ben.press(lobby, "Join")

    assert "no longer alone" in (await ana.press(question, "Play solo")).text
    assert club.table().status == "lobby"


async def test_the_lobby_offers_good_computers_and_they_play_without_a_worker(club, caplog):
    ana, ben = club.crowd(2)
    await club.start("uprising", [ana, ben], computers=1, pace=["Computers: good"])

    await club.play(until=lambda: any(move.source == "computer" for move in club.moves()))

    assert [seat.computer for seat in club.table().seats if seat.computer] == ["good"]
    assert club.env.bot.tables._computer_pool._process._pool is None and "failed" not in caplog.text
