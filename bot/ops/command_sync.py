"""Giving Discord the commands only when they have changed, as it rations that."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.store import memos
from bot.store.sqlite.database import Database

log = logging.getLogger(__name__)

MEMO = "commands"


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client], db: Database) -> None:
    described = sorted((command.to_dict(tree) for command in tree.get_commands()), key=lambda c: c["name"])
    text = json.dumps([tree.client.application_id, described], sort_keys=True)
    fingerprint = hashlib.sha256(text.encode()).hexdigest()
    if await db.read(memos.get, MEMO) == fingerprint:
        # Another program with the same token may have replaced them since.
        held = {command.name for command in await tree.fetch_commands()}
        if held == {command["name"] for command in described}:
            return
    await tree.sync()
    await db.write(memos.put, MEMO, fingerprint)
    log.info("Gave Discord %d commands", len(described))
