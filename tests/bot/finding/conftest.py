from tests.bot.test_tables import tables

__all__ = ["tables"]
