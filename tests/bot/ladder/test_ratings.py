"""Ladders by table size, seasons, provisional ratings, voids, and the figures of `/stats`."""

import pytest

import rules
from bot.store import results
from bot.tables.community import ratings as rating_rules
from tests.bot.club import DAY, HOUR
from tests.bot.ladder.results import end_with, expected, forget, play, ratings, same, skills


async def void(club, game_id):
    await club.change(lambda tx: rating_rules.void(tx.db, club.table(game_id)))


async def test_each_table_size_has_its_own_ladder(club):
    ana, ben, cy = club.crowd(3)
    await play(club, ana, ben)
    await play(club, cy, ben, ana)

    assert same(skills(club, players=2), expected([ana, ben]))
    assert same(skills(club, players=3), expected([cy, ben, ana]))
    assert club.read(rating_rules.strength, club.guild.id, "conquest", 2, ana.id) > 25
    assert club.read(rating_rules.strength, club.guild.id, "conquest", 4, ana.id) == 25
    board = await ana.slash("leaderboard")
    assert "3 players" in board.text and board.text.index("Cy") < board.text.index("Ana")
    for two in (
        await ana.choose(board, "conquest/2@0"),
        await ana.slash("leaderboard", game="conquest", players=2),
    ):
        assert "2 players" in two.text and "Cy" not in two.text
    assert "tables of 2, 3 and 4" in (await ana.slash("leaderboard", game="conquest", players=5)).text
    assert "name the game" in (await ana.slash("leaderboard", players=2)).text
    own = (await ana.slash("stats")).text
    assert "(provisional), #1 of 2" in own and "(provisional), #3 of 3" in own


@pytest.mark.slow
async def test_a_rating_is_provisional_for_five_games_and_ranks_below_settled_ones(club):
    ana, ben, cy = club.crowd(3)
    for _ in range(4):
        await play(club, ana, ben)
    assert "(provisional)" in (await ben.slash("stats")).text
    await play(club, cy, ben)

    assert "(provisional)" not in (await ben.slash("stats")).text
    board = (await ben.slash("leaderboard")).text
    assert board.index("Ben") < board.index("provisional") < board.index("Ana")


@pytest.mark.slow
async def test_a_season_starts_everyone_afresh_and_can_be_looked_at_afterwards(club):
    ana, ben = club.crowd(2)
    mod = club.moderator()
    await play(club, ana, ben)
    assert "Manage Server" in (await ana.slash("server season", start="Mine")).text
    assert "No season is running" in (await mod.slash("server season", end=True)).text
    assert "needs a name" in (await mod.slash("server season", start="\u200b")).text
    assert "has begun" in (await mod.slash("server season", start="*Spring*")).text
    assert "in this season" in (await ana.slash("leaderboard")).text
    await play(club, ben, ana)
    assert "is taken" in (await mod.slash("server season", start="*spring*")).text
    assert "is over" in (await mod.slash("server season", start="Summer")).text
    await play(club, ana, ben)

    assert same(skills(club, season=1), expected([ben, ana]))
    assert same(skills(club, season=2), expected([ana, ben]))
    assert same(skills(club), expected([ana, ben], [ben, ana], [ana, ben]))
    assert list(await ana.suggestions("leaderboard", "season")) == ["All time", "Summer", "*Spring*"]
    past = await ana.slash("leaderboard", season="*Spring*")
    assert r"\*Spring\*, which ended" in past.text and "Ben · won 1 of 1" in past.text
    assert "Ana (you) · won 2 of 3" in (await ana.choose(past, "All time")).text
    assert "no season called" in (await ana.slash("leaderboard", season="Winter")).text

    await void(club, 2)
    assert skills(club, season=1) == {} and same(skills(club), expected([ana, ben], [ana, ben]))
    await mod.slash("server season", end=True)
    assert "All time" in (await ana.slash("leaderboard")).text


@pytest.mark.slow
async def test_a_void_leaves_what_would_have_been_without_the_game_though_a_player_is_erased(club):
    ana, ben, cy = club.crowd(3)
    games = [(cy, ben), (cy, ana), (ben, cy), (ana, cy), (ana, ben)]
    for order in games:
        await play(club, *order)
    await forget(cy)
    before = ratings(club)
    await club.change(lambda tx: rating_rules.recompute(tx.db, club.guild.id, "conquest"))
    assert ratings(club) == before

    await void(club, 1)

    wanted = expected(*games[1:])
    del wanted[cy.id]
    assert same(skills(club), wanted)
    assert (ratings(club)[ben.id].games, ratings(club)[ben.id].wins) == (2, 1)
    assert "**2 games** finished" in (await ben.slash("stats")).text
    assert [seat.rating_before for seat in club.read(results.of_game, 3)] == [1000]


async def test_a_game_that_is_played_on_after_its_end_counts_once(club):
    ana, ben = club.crowd(2)
    await play(club, ana, ben)

    def reopen(tx):
        rating_rules.withdraw(tx.db, tx.table)
        tx.table.status, tx.table.ended_at, tx.table.result = "running", None, None

    await club.change(reopen)
    assert ratings(club) == {}
    await end_with(club, ben, ana)
    assert same(skills(club), expected([ben, ana]))


async def test_wins_by_seat_follow_the_turn_order_and_not_the_seat_numbers(club):
    people = club.crowd(3)
    for _ in range(2):
        await club.start("imperium", people)
        await club.hurry(until=lambda game: game.view(None).round == 1)
        game = club.game()
        first, second, third = rules.engine("imperium").turn_order(game.view(None)).sides
        await end_with(club, second, third, first)

    assert "3 players: 1st 0/2 · 2nd 2/2 · 3rd 0/2" in (await people[0].slash("stats", server=True)).text


async def test_the_time_to_move_counts_the_turns_that_were_missed(club):
    await club.start("clone-wars", club.crowd(2), options="jedi=dealt", pace=["Turn deadline: 24 hours"])
    slow = club.on_turn()
    await club.wait(DAY + HOUR)

    page = (await slow.slash("stats")).text
    assert "Usual time to move: **24 hours**" in page and "1 missed turn" in page and "**1 timeout**" in page
