"""The simulated server of a stored database. Its ids are the same in every run, so a test can stand where
`make.py` stood."""

from contextlib import asynccontextmanager

from tests.bot.club import Club, open_club

NAMES = ("Ana", "Ben", "Cy", "Dee")


@asynccontextmanager
async def stored_server(database, **settings):
    async with open_club(database, **settings) as first:
        # SimCord numbers its ids within a millisecond, and the bot's commands have taken some of this one's.
        await first.wait(1)
        club = Club(first.env, first.settings)
        for name in NAMES:
            assert club.person(name).dms == []
        await club.wait(1)
        yield club
