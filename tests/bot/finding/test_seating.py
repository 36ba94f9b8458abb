"""Tables made for given people, below Discord: their order, their limits, and two things at once."""

from random import Random

import pytest

import rules
from bot.audit import checks
from bot.store import games
from bot.tables import limits
from bot.tables.errors import Refusal
from bot.tables.governance import pausing
from bot.tables.history import exports
from bot.tables.lobby import lobbies, seating
from tests.bot.finding.offline import GUILD, HOME, ORGANISER, people
from tests.bot.test_tables import position

SET_UPS = [
    (game, players, {})
    for game in rules.GAMES
    if not rules.engine(game).cooperative
    for players in rules.engine(game).player_counts
    if players > 1
] + [
    ("uprising", 4, {"leaders": "picked"}),
    ("conquest", 4, {"factions": "pick"}),
    ("conquest", 3, {"factions": "pick"}),
    ("conquest", 2, {"factions": "pick", "alliance": "on"}),
]


async def start(tables, players, game="uprising", options=None, **how):
    draft = seating.draft(game, len(players), options or {}, tables.packs)
    return await tables.change_server(GUILD, seating.start_table, draft, players, HOME, **how)


async def invite(tables, players):
    draft = seating.draft("uprising", len(players), {}, tables.packs)
    return await tables.change_server(GUILD, seating.invite_table, draft, players, ORGANISER, HOME)


async def turn_order(tables, game_id, rng):
    """The people, as the game orders them once any factions have been picked."""
    table, game = await tables.table(game_id), await position(tables, game_id)
    while (asked := game.decisions()[0]).kind == "faction":
        game.apply(asked.seat, rng.choice(asked.ids))
    sides = rules.engine(table.game).turn_order(game.view(None)).sides
    assert isinstance(sides[0], int), "a Rival is the First Player"
    return [table.seats[side].user_id for side in sides if isinstance(side, int)]


@pytest.mark.parametrize(("game", "count", "options"), SET_UPS)
async def test_people_play_in_the_order_named_and_the_record_still_verifies(tables, game, count, options):
    players, rng = people(count), Random(1)
    for _ in range(5):
        rng.shuffle(players)
        table = await start(tables, players, game, options)
        assert await turn_order(tables, table.id, rng) == [player.id for player in players]

    await tables.change(table.id, pausing.abandon)
    record = await tables.db.read(exports.record, await tables.table(table.id))
    assert record.draws and checks.faults(record) == []


async def test_without_a_set_order_anyone_can_be_first(tables):
    made = [await start(tables, people(3), set_order=False) for _ in range(15)]
    assert {(await turn_order(tables, table.id, Random(1)))[0] for table in made} == {1, 2, 3}


async def test_an_organisers_tables_have_their_own_limit(tables, monkeypatch):
    monkeypatch.setattr(limits, "ORGANISED_LOBBIES_A_PERSON", 16)
    for _ in range(16):
        await invite(tables, people(4))
    with pytest.raises(Refusal, match="16 of your tables"):
        await invite(tables, people(4))

    await tables.open(lobbies.draft(ORGANISER, "uprising", 4, 0, {}, tables.packs), GUILD, HOME, HOME)
    assert await tables.db.read(games.open_games_in, GUILD) == 17


async def test_a_full_server_refuses_a_round_beforehand_and_never_half_way(tables, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_A_SERVER", 2)
    with pytest.raises(Refusal, match="takes 3 tables, and this server has room for 2"):
        await tables.db.read(limits.check_room, GUILD, 3)
    assert [(await start(tables, people(2))).status for _ in range(3)] == ["running"] * 3
    with pytest.raises(Refusal, match="already has 2 open games"):
        await invite(tables, people(2))
