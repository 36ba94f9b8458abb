"""Whatever somebody types, it is refused in a short message or becomes a setting that works."""

import logging
from datetime import datetime, timedelta

from hypothesis import example, given
from hypothesis import strategies as st
from pydantic import ValidationError

import rules
from bot.cogs.lobby import option_arguments
from bot.settings import Settings
from bot.store.records import Person
from bot.tables.community.quiet_hours import LONGEST_QUIET, after_waking_time, parse_quiet
from bot.tables.community.time_zones import parse_zone, suggest_zones, zone_of
from bot.tables.errors import Refusal
from tests.fuzz.strategies import examples

DAY = 86400
LONGEST_MESSAGE = 500
ODD = ["", " ", "\n", "\0", "٣", "²", "İ", "ſ", "{p0}", "../", "9" * 5000]


def typed(*pieces):
    """Mostly these pieces run together, since plain random text is hardly ever nearly right."""
    piece = st.sampled_from(pieces) | st.sampled_from(ODD) | st.text(max_size=2)
    return st.lists(piece, max_size=5).map("".join)


def near(*pieces):
    return st.sampled_from(pieces) | typed(*pieces)


@given(
    typed("UTC", "gmt", "+", "-", "−", "5", "14", ":30", "Europe/", "Paris", "IST", " time", " · ", "the ")
)
@examples(80)
def test_a_typed_time_zone(text):
    for name, zone in suggest_zones(text).items():
        assert len(name) <= 100 and parse_zone(name) == parse_zone(zone) == zone
    try:
        zone = parse_zone(text)
    except Refusal as refusal:
        assert len(str(refusal)) < LONGEST_MESSAGE
    else:
        offset = datetime(2030, 1, 1, tzinfo=zone_of(Person(1, zone=zone))).utcoffset()
        assert timedelta(hours=-12) <= offset <= timedelta(hours=14)
        assert parse_zone(zone) == zone


TIME = near("0", "7", "11", "12", "22", "24", "7am", "10 pm", "12:30", "0730", "noon", "midnight")


@given(st.tuples(TIME, near("-", " to ", "–"), TIME).map("".join))
@examples(300)
def test_typed_quiet_hours(text):
    try:
        start, end = parse_quiet(text)
    except Refusal as refusal:
        assert len(str(refusal)) < LONGEST_MESSAGE
    else:
        assert 0 <= start < 1440 and 0 <= end < 1440 and (end - start) % 1440 <= LONGEST_QUIET
        # Eight waking hours are left in any day.
        assert after_waking_time(Person(1, quiet_from=start, quiet_to=end), DAY, 8 * 3600 - 1) <= 2 * DAY


PAIR = st.tuples(
    near("choam", "Bloodlines", "tech", "rival", "villain", "missions", "alliance"),
    near("on", "OFF", "random", "maul", "7"),
).map("=".join)


@given(st.sampled_from(list(rules.GAMES)), st.integers(0, 7), st.lists(PAIR, max_size=2).map(" ".join))
@examples(200)
def test_typed_lobby_options(game, players, text):
    try:
        options = option_arguments.parsed(text)
        started = rules.new_game(game, players, "fuzz", options)
    except (Refusal, rules.SetupError) as refusal:
        assert str(refusal)
    else:
        assert all(started.setup.options[name.lower()] == value.lower() for name, value in options.items())


@given(st.sampled_from(sorted(Settings.model_fields)), near("0", "-1", "70000", "~", "INFO", "12,34"))
@example("database", "~0/games.db")
@example("packs", "~/packs")
@example("monitor_port", "70000")
@examples(150)
def test_a_hosts_setting(name, text):
    try:
        settings = Settings(_env_file=None, **{name: text})
    except ValidationError as error:
        assert {fault["loc"][0] for fault in error.errors()} == {name}
    else:
        assert settings.log_level.upper() in logging.getLevelNamesMapping()
        assert settings.monitor_port is None or 0 < settings.monitor_port < 2**16
        assert min(settings.backup_hours, settings.draw_workers, *settings.servers) >= 0
        assert min(settings.backup_days, settings.commands_a_minute) > 0
        assert settings.shards is None or settings.shards > 0
        paths = (settings.database, settings.packs, settings.backups)
        assert not any(str(path).startswith("~") for path in paths)
