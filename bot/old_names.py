"""Packages that a released page of the docs names, and that have since moved. The old name still imports."""

MOVED_MODULES = {
    "bot.cli.benches": "bot.devtools.benches",
    "bot.loopback": "bot.devtools.fake_discord",
}
