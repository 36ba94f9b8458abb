"""Discord's objects, with the fields that discord.py needs, and the ids that the fake Discord gives them."""

from collections.abc import Iterator, Sequence
from typing import Any

Json = dict[str, Any]

TOKEN = "fake.discord.token"
APPLICATION = 10**17
EVERY_PERMISSION = str(2**53 - 1)
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
_JOINED = "2026-01-01T00:00:00+00:00"
_DM_OFFSET = 10**16


def guild_id(number: int) -> int:
    return (2**36 + number) << 22


def home_id(guild: int) -> int:
    return guild + 1


def thread_id(game_id: int) -> int:
    """Also the id of the game's lobby message, as on Discord."""
    return 4 * 10**17 + game_id


def user_id(number: int) -> int:
    return 5 * 10**17 + number


def dm_id(user: int) -> int:
    return user + _DM_OFFSET


def name_of(user: int) -> str:
    return "Turnpost" if user == APPLICATION else f"Player {user % 10**6}"


def user(id_: int) -> Json:
    return {"id": str(id_), "username": name_of(id_), "discriminator": "0", "avatar": None}


def member(id_: int) -> Json:
    return {"user": user(id_), "roles": [], "joined_at": _JOINED, "flags": 0, "permissions": "0"}


def application() -> Json:
    return {
        **dict.fromkeys(("name", "description", "verify_key"), "Turnpost"),
        "id": str(APPLICATION),
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(user_id(0)),
    }


def home(guild: int) -> Json:
    return {"id": str(home_id(guild)), "guild_id": str(guild), "type": 0, "name": "games", "position": 0}


def dm(user_: int) -> Json:
    return {"id": str(dm_id(user_)), "type": 1, "recipients": [user(user_)]}


def thread(id_: int, guild: int) -> Json:
    return {
        "id": str(id_),
        "guild_id": str(guild),
        "parent_id": str(home_id(guild)),
        "owner_id": str(APPLICATION),
        "type": 11,
        "name": "A game",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": _JOINED},
    }


def guild(id_: int, threads: Sequence[int]) -> Json:
    return {
        "id": str(id_),
        "name": "A server",
        "unavailable": False,
        "owner_id": str(user_id(0)),
        "roles": [{"id": str(id_), "name": "@everyone", "permissions": EVERY_PERMISSION}],
        "members": [member(APPLICATION)],
        "channels": [home(id_)],
        "threads": [thread(each, id_) for each in threads],
    }


def message(id_: int, channel_id: int, body: Json) -> Json:
    return {
        "id": str(id_),
        "channel_id": str(channel_id),
        "author": user(APPLICATION),
        "type": 0,
        "content": body.get("content") or "",
        "components": body.get("components") or [],
        "flags": body.get("flags") or 0,
        "nonce": body.get("nonce"),
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
    }


def parts(component: Json) -> Iterator[Json]:
    """All that a message, or a component, holds."""
    for part in component.get("components", ()):
        yield part
        yield from parts(part)


def text_of(sent: Json) -> str:
    return "\n".join(filter(None, (part.get("content") for part in (sent, *parts(sent)))))
