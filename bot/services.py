"""Every long-lived part of the bot, and the one function that builds and connects them."""

from dataclasses import dataclass
from functools import partial

import discord

import rules
from bot.delivery import members
from bot.delivery.emojis import ApplicationEmojis
from bot.delivery.message_builder import MessageBuilder
from bot.delivery.outbox_sender import OutboxSender
from bot.delivery.server_message_builder import ServerMessageBuilder
from bot.delivery.upload_limits import UploadLimits
from bot.interactions.admission import Admission
from bot.interactions.responder import Responder
from bot.ops.monitor import Monitor
from bot.settings import Settings
from bot.store.sqlite.backups import BackupFolder
from bot.store.sqlite.database import Database
from bot.tables.community import ratings, results_feed
from bot.tables.community.erasure import Erasure
from bot.tables.history import replays
from bot.tables.sandbox.service import Sandboxes
from bot.tables.service import Tables
from bot.tables.tournaments.results import on_result_changed
from bot.workers.computers import ComputerPool
from bot.workers.drawing import DrawingPool
from bot.workers.housekeeping import Housekeeping
from bot.workers.recap import RecapDrawing
from bot.workers.reviews import ReviewWorker

ON_GAME_OVER = (ratings.record, on_result_changed, replays.queue_recap, results_feed.queue_result)


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    db: Database
    tables: Tables
    sandboxes: Sandboxes
    sender: OutboxSender
    admission: Admission
    responder: Responder
    drawing: DrawingPool
    emojis: ApplicationEmojis
    erasure: Erasure
    housekeeping: Housekeeping
    monitor: Monitor
    reviews: ReviewWorker


def now() -> float:
    return discord.utils.utcnow().timestamp()


def build(
    client: discord.AutoShardedClient, settings: Settings, packs: rules.Packs, drawing_processes: int
) -> Services:
    """It opens and starts nothing."""
    db = Database(settings.database, settings.backups)
    backups = BackupFolder(settings.database, settings.backups)
    admission = Admission(settings.commands_a_minute, settings.servers)
    drawing = DrawingPool(drawing_processes)
    emojis = ApplicationEmojis(client, db, drawing, now)
    tables = Tables(
        db,
        now,
        packs,
        ComputerPool(),
        on_game_over=ON_GAME_OVER,
        # The one cycle: tables wake the sender, and the sender stores its failures through tables.
        on_messages_queued=lambda game_id: sender.wake(game_id),
        on_turn_posted=admission.rate.clear,
        on_server_messages_queued=lambda guild_id: sender.wake_server(guild_id),
        in_worker=drawing.run,
        who_has_left=partial(members.who_has_left, client),
    )
    upload_limits = UploadLimits(now)
    builder = MessageBuilder(db, packs, drawing, RecapDrawing(db, drawing), upload_limits, emojis)
    server_builder = ServerMessageBuilder(client, db, packs, drawing)
    sender: OutboxSender = OutboxSender(client, tables, builder, server_builder, upload_limits, emojis)
    erasure = Erasure(tables)
    return Services(
        settings=settings,
        db=db,
        tables=tables,
        sandboxes=Sandboxes(db, now),
        sender=sender,
        admission=admission,
        responder=Responder(admission, tables, upload_limits, emojis),
        drawing=drawing,
        emojis=emojis,
        erasure=erasure,
        housekeeping=Housekeeping(settings, tables, erasure, backups),
        monitor=Monitor(client, db, backups, now),
        reviews=ReviewWorker(tables),
    )
