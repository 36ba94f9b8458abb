"""A message or a modal as the page draws it: Discord's parts, with text as HTML and files as addresses."""

import io
from contextlib import suppress
from datetime import datetime
from urllib.parse import quote

import discord
from discord import ComponentType
from PIL import Image
from simcord.backend.models import Message

from bot.devtools.demo.guild import Guild, Json, Person, key_of
from bot.devtools.demo.markdown import Markdown, href_of
from bot.panels.after import replay
from bot.panels.game import choices, tools, votes
from bot.panels.lobby import lobby_message
from bot.panels.sandbox import buttons as sandbox_buttons

MENTION_MENUS = {
    ComponentType.user_select.value: "user",
    ComponentType.role_select.value: "role",
    ComponentType.mentionable_select.value: "mentionable",
    ComponentType.channel_select.value: "channel",
}
PICTURE_TYPES = ("image/png", "image/gif", "image/jpeg", "image/webp")
ASKING = (
    choices.PICK,
    choices.PICK_FROM,
    sandbox_buttons.PICK,
    sandbox_buttons.PICK_FROM,
    tools.RETURN,
    votes.CAST_ON_PANEL,
    lobby_message.SEAT,
    replay.GO,
)
"""The page scrolls a tall message to these controls. Any other is for reading, and is shown from its top."""


class MessageWriter:
    """For one reader."""

    def __init__(self, guild: Guild, markdown: Markdown, person: Person) -> None:
        self._guild = guild
        self._markdown = markdown
        self._person = person

    def message(self, message: Message) -> Json:
        backend = self._guild.backend
        author, asked = backend.get_user(message.author_id), message.interaction_metadata or {}
        files = {each["url"]: self.file(message, each) for each in message.attachments}
        # An embed names its picture by the file's name.
        named = files | {f"attachment://{file['name']}": file for file in files.values()}
        embeds = [self._embed(embed, named) for embed in message.embeds]
        embedded = [embed[part] for embed in embeds for part in ("image", "thumbnail")]
        is_v2 = message.flags & discord.MessageFlags.components_v2.flag
        roles = set(backend.get_member(self._guild.handle.id, self._person.id).role_ids)
        thread = backend.channels.get(message.id)
        return {
            "id": str(message.id),
            "author": author.name,
            "from_bot": author.bot,
            "moment": datetime.fromisoformat(message.timestamp).timestamp(),
            "private": message.is_ephemeral,
            "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
            "pings_me": self._person.id in message.ping_user_ids
            or not roles.isdisjoint(message.ping_role_ids),
            "asker": asked.get("user", {}).get("username"),
            "command": self._guild.command_names.get(asked.get("id", "")),
            "html": self._markdown.html(message.content),
            "files": [] if is_v2 else [file for file in files.values() if file not in embedded],
            "embeds": embeds,
            "components": [self._component(part, named) for part in message.components],
            "thread": thread and {"key": key_of(thread), "name": thread.name},
        }

    def modal(self, modal: Json) -> Json:
        return {"title": modal["title"], "components": [self._component(c, {}) for c in modal["components"]]}

    def _component(self, part: Json, files: dict[str, Json]) -> Json:
        shown = {**part, "type": ComponentType(part["type"]).name}
        if "components" in part:
            shown["components"] = [self._component(child, files) for child in part["components"]]
        for name in part.keys() & {"accessory", "component"}:
            shown[name] = self._component(part[name], files)
        for name in part.keys() & {"media", "file"}:
            shown[name] = _described(files.get(part[name]["url"]), part)
        if "items" in part:
            shown["items"] = [_described(files.get(item["media"]["url"]), item) for item in part["items"]]
        if "content" in part:
            shown["html"] = self._markdown.html(shown.pop("content"))
        if "custom_id" in part:
            shown["asks"] = any(action.pattern.fullmatch(part["custom_id"]) for action in ASKING)
        if part.get("url"):
            shown["url"] = href_of(part["url"])
        if "options" in part:
            shown["options"] = [self._with_emoji(option) for option in part["options"]]
        if kind := MENTION_MENUS.get(part["type"]):
            chosen = {str(value["id"]) for value in part.get("default_values") or ()}
            shown["type"] = ComponentType.select.name
            shown["options"] = [
                {"label": handle.name, "value": id_, "default": id_ in chosen}
                for id_, handle in self._guild.mentionables(kind).items()
                if not part.get("channel_types")
                or self._guild.backend.get_channel(int(id_)).type in part["channel_types"]
            ]
        return self._with_emoji(shown)

    def _with_emoji(self, part: Json) -> Json:
        if not (emoji := part.get("emoji")):
            return part
        image = self._markdown.emoji_image(emoji["name"]) if emoji.get("id") else None
        return {**part, "emoji": {"name": emoji["name"], "image": image}}

    def _embed(self, embed: Json, files: dict[str, Json]) -> Json:
        html = self._markdown.html
        return {
            "colour": embed.get("color"),
            "author": embed.get("author", {}).get("name"),
            "title": embed.get("title"),
            "html": html(embed.get("description", "")),
            "fields": [{"name": f["name"], "html": html(f["value"])} for f in embed.get("fields", ())],
            "footer": embed.get("footer", {}).get("text"),
            **{part: files.get(embed.get(part, {}).get("url")) for part in ("image", "thumbnail")},
        }

    def file(self, message: Message, attachment: Json) -> Json:
        place = key_of(self._guild.backend.get_channel(message.channel_id))
        file = {
            "name": attachment["filename"],
            "bytes": attachment["size"],
            "alt": attachment["description"] or "",
            "src": f"/files/{quote(self._person.name)}/{place}/{message.id}/{attachment['id']}",
        }
        if attachment["content_type"] in PICTURE_TYPES:
            # With its size known, the page does not jump when a picture arrives.
            data = io.BytesIO(self._guild.backend.cdn.get(attachment["url"]) or b"")
            with suppress(OSError), Image.open(data) as image:
                file["width"], file["height"] = image.size
        return file


def _described(file: Json | None, holder: Json) -> Json | None:
    """None for a picture from the web, which the demo does not fetch."""
    return file and {**file, "alt": holder.get("description") or file["alt"]}
