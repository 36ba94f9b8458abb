"""The slash commands that a person can use in a place, and reading the arguments that they give."""

from base64 import b64decode
from typing import Any

from discord import AppCommandOptionType
from simcord.backend.models import Channel
from simcord.interactions import command_leaves

from bot.devtools.demo.guild import Guild, Json, Person, Refused

_MENTIONS = ("user", "role", "mentionable", "channel")
_TRUTHS = {"True": True, "False": False}


def listed(guild: Guild, person: Person, place: Channel) -> list[Json]:
    return [
        {
            "name": " ".join(path),
            "description": command["description"],
            "options": [_option(guild, option) for option in command.get("options") or ()],
        }
        for root in guild.backend.visible_commands(user_id=person.id, channel_id=place.id)
        for path, command in sorted(command_leaves(root), key=lambda leaf: leaf[0])
    ]


def find(guild: Guild, person: Person, place: Channel, name: str) -> Json:
    for command in listed(guild, person, place):
        if command["name"] == name:
            return command
    raise Refused(f"There is no command /{name} here.")


def arguments(guild: Guild, command: Json, given: Json, unfinished: bool = False) -> Json:
    """As SimCord takes them. While a command is `unfinished`, what cannot be read yet is left out."""
    read = {}
    for option in command["options"]:
        if option["name"] in given:
            try:
                read[option["name"]] = _value(guild, option, given[option["name"]])
            except Refused:
                if not unfinished:
                    raise
    return read


def upload(file: Json) -> tuple[str, bytes]:
    return file["name"], b64decode(file["base64"])


def _option(guild: Guild, option: Json) -> Json:
    kind = AppCommandOptionType(option["type"]).name
    choices = [(choice["name"], choice["value"]) for choice in option.get("choices") or ()]
    if kind in _MENTIONS:
        choices = [(handle.name, id_) for id_, handle in guild.mentionables(kind).items()]
    elif kind == "boolean":
        choices = [(word, word) for word in _TRUTHS]
    return {
        "name": option["name"],
        "description": option["description"],
        "kind": kind,
        "required": bool(option.get("required")),
        "autocomplete": bool(option.get("autocomplete")),
        "choices": [{"name": name, "value": str(value)} for name, value in choices],
    }


def _value(guild: Guild, option: Json, given: Any) -> object:
    name, kind = option["name"], option["kind"]
    if kind == "attachment":
        if not isinstance(given, dict):
            raise Refused(f"Choose a file for {name}.")
        return upload(given)
    text = _chosen(option, given) if option["choices"] else given
    if kind in _MENTIONS:
        return guild.mentionables(kind)[text]
    if kind == "boolean":
        return _TRUTHS[text]
    try:
        return {"integer": int, "number": float, "string": str}[kind](text)
    except ValueError:
        raise Refused(f"{name} must be {'a whole number' if kind == 'integer' else 'a number'}.") from None


def _chosen(option: Json, typed: str) -> str:
    """The value of the one choice that is meant: by its value, its name, or a part of its name."""
    wanted, choices = typed.casefold().removeprefix("@"), option["choices"]
    exact = [each for each in choices if wanted in (each["value"].casefold(), each["name"].casefold())]
    found = exact[:1] or [each for each in choices if wanted in each["name"].casefold()]
    if len(found) != 1:
        raise Refused(f"{option['name']} must be one of: {', '.join(each['name'] for each in choices)}.")
    return str(found[0]["value"])
