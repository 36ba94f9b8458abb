from tests.bot.cli.conftest import turnpost
from tests.bot.ops.test_restoring import host

__all__ = ["host", "turnpost"]
