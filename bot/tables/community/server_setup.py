"""Changing a server's settings, and dropping those whose channel or role has been deleted."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from bot.store import outbox, people, server_settings
from bot.store.server_messages import GameResult, SettingTrouble
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.server_transaction import ServerTransaction


def managed_server(caller: Caller) -> int:
    """The referee role is not enough, as it could then give itself away."""
    if caller.guild_id is None:
        raise Refusal("Settings belong to a server, so ask in one.")
    if not caller.manages_guild:
        raise Refusal("Only somebody with Manage Server can set this server up. Your own are in /settings.")
    return caller.guild_id


def change(tx: ServerTransaction, caller: Caller, name: str, value: Any) -> None:
    """`name` is a field of `ServerSettings`."""
    before = tx.settings
    server_settings.save(tx.db, replace(before, warning="", **{name: value}))
    server_settings.set_contact(tx.db, tx.guild_id, caller.id)
    people.reopen_dms(tx.db, caller.id)
    if name == "results_channel":
        server_settings.clear_trouble(tx.db, tx.guild_id, before.results_channel or 0)
        if value:
            outbox.redirect(tx.db, tx.guild_id, GameResult.kind, value)
        _send_now(tx)


def try_again(tx: ServerTransaction) -> None:
    """Send what has been refused. Whatever is still wrong is then reported afresh."""
    if tx.settings.warning:
        server_settings.save(tx.db, replace(tx.settings, warning=""))
    for channel_id in server_settings.troubles(tx.db, tx.guild_id):
        server_settings.clear_trouble(tx.db, tx.guild_id, channel_id)
    _send_now(tx)


def warn(tx: ServerTransaction, trouble: str) -> None:
    """Tell whoever set the server up, once."""
    if trouble != tx.settings.warning:
        server_settings.save(tx.db, replace(tx.settings, warning=trouble))
        if contact := server_settings.contact(tx.db, tx.guild_id):
            tx.dm(contact, SettingTrouble(trouble))


def drop_deleted(tx: ServerTransaction, existing: Collection[int]) -> None:
    """`existing` has the ids of all of the server's channels and roles."""
    before = tx.settings
    now = replace(
        before,
        game_channels=[channel for channel in before.game_channels if channel in existing],
        host_roles=[role for role in before.host_roles if role in existing],
        results_channel=before.results_channel if before.results_channel in existing else None,
        ping_role=before.ping_role if before.ping_role in existing else None,
        referee_role=before.referee_role if before.referee_role in existing else None,
    )
    effects = {
        "game_channels": "A channel for games was deleted."
        if now.game_channels
        else "The last channel for games was deleted, so they can now be opened anywhere.",
        "host_roles": "A role that could open games was deleted."
        if now.host_roles
        else "The last role that could open games was deleted, so now anyone can.",
        "results_channel": "The results channel was deleted, so results are no longer posted.",
        "ping_role": "The role for open seats was deleted, so nobody is pinged.",
        "referee_role": "The referee role was deleted, so only those with Manage Server are referees.",
    }
    if lost := [effect for name, effect in effects.items() if getattr(now, name) != getattr(before, name)]:
        server_settings.save(tx.db, now)
        warn(tx, " ".join(lost))


def _send_now(tx: ServerTransaction) -> None:
    outbox.make_due_for_server(tx.db, tx.guild_id, tx.now)
    tx.has_messages_due = True
