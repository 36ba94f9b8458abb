"""Checking what an organiser asks for, and storing it as an event that is open for sign-up."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

import rules
from bot.store import live_posts, tournaments
from bot.store.tournaments import TIMER, System, Tournament
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.errors import Refusal, quoted
from bot.tables.lobby import formats, seating
from bot.tables.pace import DEFAULT_LEAVE_DAYS, PRESETS, Pace
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tournaments import draws, lookup, points, updates
from rules.core.formats import Format
from rules.core.text import listed

USUAL_ROUND_DAYS = 60
USUAL_PACE = PRESETS["steady"]
"""Where the server's own has no clock, since one absent player would then hold up every table."""
POST_WAIT = 60.0
"""The command's answer becomes the event's message. If none is recorded in this time, one is posted."""


@dataclass(frozen=True, slots=True)
class Wanted:
    """The arguments of `/event new`."""

    name: str
    game: str
    players: int
    rounds: int
    system: System = "league"
    side_by_side: bool = False
    cut: int = 0
    format: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    pace: str | None = None
    leave_days: int | None = None
    round_days: int = USUAL_ROUND_DAYS
    points: str = ""
    seed: str = ""
    most_entrants: int = limits.ENTRANTS_AN_EVENT


def format_and_pace(db: Connection, guild_id: int, wanted: Wanted) -> tuple[Format | None, Pace]:
    """Those that were asked for, or else the server's."""
    if wanted.format:
        format: Format | None = formats.find(db, guild_id, wanted.format)
    else:
        format = server_rules.default_format(db, guild_id, wanted.game)
    pace = Pace.parse(wanted.pace) if wanted.pace else server_rules.default_pace(db, guild_id)
    if not wanted.pace and not pace.deadline_hours and not pace.bank_hours:
        pace = replace(USUAL_PACE, leave_days=pace.leave_days)
    leave = pace.leave_days if wanted.leave_days is None else wanted.leave_days
    return format, replace(pace, leave_days=DEFAULT_LEAVE_DAYS if leave is None else leave)


def draft(wanted: Wanted, format: Format | None, pace: Pace, packs: rules.Packs) -> Tournament:
    """Checked, but not yet stored or given a place. It may read the game's packs, which is slow."""
    _check_plain_values(wanted)
    try:
        shape, options = _shape(wanted, format, packs)
        rule = points.parse_rule(wanted.points, shape)
    except (draws.DrawError, points.PointsError) as error:
        raise Refusal(str(error)) from None
    except rules.SetupError:
        if wanted.format or not format:
            raise
        # What was asked for comes before the server's default format.
        return draft(wanted, None, pace, packs)
    if wanted.cut and wanted.cut not in draws.cut_sizes(shape):
        sizes = listed(map(str, draws.cut_sizes(shape)), "or")
        raise Refusal(f"With tables of {shape.size}, a cut takes the best {sizes}, not {wanted.cut}.")
    if wanted.most_entrants < max(shape.size, wanted.cut):
        raise Refusal(
            f"With room for {wanted.most_entrants} entrants, a table or the cut could not be filled."
        )
    return Tournament(
        id=0,
        guild_id=0,
        name=wanted.name,
        game=wanted.game,
        players=wanted.players,
        rounds=wanted.rounds,
        system=wanted.system,
        side_by_side=wanted.side_by_side,
        cut=wanted.cut,
        options=options,
        format_json=format.model_dump_json() if format else "",
        pace=pace.text(),
        round_days=wanted.round_days,
        points=rule.text(),
        seed=wanted.seed or secrets.token_hex(4),
        most_entrants=wanted.most_entrants,
        may_be_short=shape.may_be_short,
        teams=list(shape.teams),
    )


def create(tx: ServerTransaction, caller: Caller, draft: Tournament, home_id: int, channel_id: int) -> int:
    server_rules.require_organiser(caller)
    server_rules.require_may_open(tx.db, caller, home_id)
    open_ones = [tournament for tournament in tournaments.in_server(tx.db, tx.guild_id) if tournament.is_open]
    limits.check_new_event(len(open_ones))
    if lookup.key_of(draft.name) in lookup.by_name(open_ones):
        raise Refusal(f"This server already has an event called {quoted(draft.name)}. Choose another name.")
    tournament = replace(draft, guild_id=tx.guild_id, home_id=home_id, channel_id=channel_id, needs_post=True)
    tournaments.create(tx.db, tournament)
    tournaments.set_organiser(tx.db, tournament.id, caller.id)
    tx.set_timer(TIMER, tx.now + POST_WAIT, tournament.id)
    return tournament.id


def adopt_message(tx: ServerTransaction, tournament_id: int, message_id: int | None) -> None:
    """With None, the answer cannot serve, so the event's message is posted at once."""
    tournament = lookup.require(tx.db, tournament_id)
    name = updates.post_name(tournament)
    if message_id is None:
        updates.changed(tx, tournament)
    elif live_posts.get(tx.db, tx.guild_id, name) is None:
        live_posts.put(tx.db, tx.guild_id, name, tournament.channel_id, message_id)
        # Unless somebody has signed up meanwhile, it is up to date.
        if not tournaments.entrants(tx.db, tournament_id) and tournament.status == "sign-up":
            tournaments.save(tx.db, replace(tournament, needs_post=False))
            tx.clear_timer(TIMER, tournament_id)


def _check_plain_values(wanted: Wanted) -> None:
    if not 1 <= len(wanted.name) <= limits.EVENT_NAME_LENGTH:
        raise Refusal(f"An event's name has 1 to {limits.EVENT_NAME_LENGTH} characters.")
    if len(wanted.seed) > limits.EVENT_NAME_LENGTH:
        raise Refusal(f"A seed has at most {limits.EVENT_NAME_LENGTH} characters.")
    for what, value, least, most in (
        ("rounds", wanted.rounds, 1, limits.ROUNDS_AN_EVENT),
        ("entrants", wanted.most_entrants, 2, limits.ENTRANTS_AN_EVENT),
        ("days for a round", wanted.round_days, 1, limits.DAYS_A_ROUND),
        ("days of leave", wanted.leave_days or 0, 0, limits.LEAVE_DAYS),
    ):
        if not least <= value <= most:
            raise Refusal(f"An event can have {least} to {most} {what}, not {value}.")
    if wanted.side_by_side and wanted.system == "swiss":
        raise Refusal(
            "A Swiss round is drawn from the results before it, so only a league can run side by side."
        )
    if (engine := rules.engine(wanted.game)).cooperative:
        raise Refusal(f"{engine.title} is cooperative, so it has no places to give points for.")


def _shape(
    wanted: Wanted, format: Format | None, packs: rules.Packs
) -> tuple[draws.TableShape, dict[str, str]]:
    """And the options, as a table stores them. A table may be short only if they allow it."""
    engine = rules.engine(wanted.game)
    shape = draws.shape_for(wanted.players, engine.player_counts)
    options = seating.draft(wanted.game, wanted.players, wanted.options, packs, format).options
    roles = engine.roles(engine.settle(wanted.players, options, packs, format))
    names = list(dict.fromkeys(role.team for role in roles if role.team))
    try:
        seating.draft(wanted.game, shape.fewest, options, packs, format)
    except rules.SetupError:
        shape = replace(shape, may_be_short=False)
    return replace(shape, teams=tuple(names.index(role.team) for role in roles if names)), options
