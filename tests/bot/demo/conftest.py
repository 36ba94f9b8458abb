import logging
from contextlib import asynccontextmanager

import pytest

from bot.devtools.demo.site import serving
from tests.bot.demo import browser


@pytest.fixture(params=["phone", pytest.param("desktop", marks=pytest.mark.slow)])
def device(request):
    return request.param


@pytest.fixture
def visiting(caplog):
    """Serves a demo and opens its page. The test fails if the bot or the demo logs an error."""

    @asynccontextmanager
    async def visit(starting, device):
        browser.chromium()
        async with starting as demo, serving(demo) as address, browser.visit(address, device) as visitor:
            yield demo, visitor
            assert demo.simulation.env.errors == []
        assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []

    return visit
