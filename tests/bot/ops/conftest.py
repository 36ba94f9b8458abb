import pytest

from tests.bot.cli.conftest import turnpost  # noqa: F401


@pytest.fixture
async def pair(club):
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    return people
