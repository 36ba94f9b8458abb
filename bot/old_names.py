"""Packages that a released page of the docs names, and that have since moved. Each package still imports."""

MOVED_MODULES = {
    "bot.cli.benches": "bot.devtools.benches",
    "bot.loopback": "bot.devtools.fake_discord",
}
