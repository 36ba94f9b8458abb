"""Discord's stated limits and rules, which SimCord does not all enforce. Every test must keep them.

Each rule is a function that yields its complaints about one request.
"""

import base64
import re
from collections import Counter

ROW, BUTTON, MENU, TEXT, GALLERY, FILE, CONTAINER = 1, 2, 3, 10, 12, 13, 17
EPHEMERAL, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15
NEW_MESSAGE, UPDATE_MESSAGE, SUGGESTIONS = 4, 7, 8
LOCK_SCREEN_LINE = 200
UNPINGED = "pings nobody, and so can show as @unknown-user"

_MENTION = re.compile(r"(?<!\\)<@(\d+)>")
_EMOJI = re.compile(r"(?<!\\)<:\w{2,32}:\d+>")
_EMOJI_START = re.compile(r"(?<!\\)<:")
_MARKUP = re.compile(r"^(-?#|>|- )|(?<!\\)(\*|__|`|\|\||\]\()")


def broken(requests, dm_channels, with_order_delay=()):
    """Every complaint, with the request that it is about.

    Somebody whose standing order is about to answer is mentioned unpinged, so that nobody can tell.
    """
    excused = {f"<@{user_id}> {UNPINGED}" for user_id in with_order_delay}
    return [
        f"{request.method} {request.path}: {complaint}"
        for request in requests
        for complaint in _complaints(request, dm_channels)
        if complaint not in excused
    ]


def _complaints(request, dm_channels):
    body, steps = request.json, request.path.strip("/").split("/")
    if not body:
        return
    if steps[-1] == "commands":
        yield from _commands(body)
    elif steps[-1] == "emojis":
        yield from _new_emoji(body)
    elif steps[-1] == "callback":
        if body["type"] == SUGGESTIONS:
            yield from _suggestions(body["data"]["choices"])
        elif body["type"] in (NEW_MESSAGE, UPDATE_MESSAGE):
            yield from _message(body["data"], new=body["type"] == NEW_MESSAGE)
    elif steps[-1] == "threads":
        yield from _sized("a thread's name", body["name"], 100)
        if "message" in body:
            yield from _message(body["message"], new=True)
            yield from _notification(body["message"], in_dm=False)
    elif steps[0] == "webhooks" or "messages" in steps:
        yield from _message(body, new=request.method == "POST")
        if request.method == "POST":
            yield from _notification(body, in_dm=steps[0] == "channels" and int(steps[1]) in dm_channels)


def _new_emoji(body):
    if not re.fullmatch(r"\w{2,32}", body["name"], re.ASCII):
        yield f"{body['name']!r} is no name for an emoji"
    if len(base64.b64decode(body["image"].partition(",")[2])) > 256 * 1024:
        yield "an emoji is over 256 KiB"


def _length(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _sized(what, text, most, least=1):
    if not least <= _length(text or "") <= most:
        yield f"{what} has {_length(text or '')} characters, not {least} to {most}"


def _counted(what, things, most, least=0):
    if not least <= len(things) <= most:
        yield f"there are {len(things)} {what}, not {least} to {most}"


def _parts(component):
    for part in component.get("components") or ():
        yield part
        yield from _parts(part)


def _message(body, new):
    parts, files = list(_parts(body)), body.get("attachments") or []
    texts = [part["content"] for part in parts if part["type"] == TEXT]
    yield from _counted("files", files, 10)
    yield from _sized("the nonce", str(body.get("nonce") or ""), 25, least=0)
    for file in files:
        yield from _sized("alt text", file.get("description"), 1024, least=0)
    if (body.get("flags") or 0) & COMPONENTS_V2:
        yield from _components_v2(body, parts, texts, files, new)
    else:
        yield from _sized("the content", body.get("content"), 2000, least=0 if files or parts else 1)
        yield from _counted("rows", body.get("components") or [], 5)
        if any(part["type"] not in (ROW, BUTTON, MENU) for part in parts):
            yield "a classic message has a component of Components V2"
    for part in parts:
        yield from _component(part)
    ids = Counter(part["custom_id"] for part in parts if "custom_id" in part)
    yield from (f"the id {id_} is used twice" for id_, count in ids.items() if count > 1)
    if any(_EMOJI_START.search(_EMOJI.sub("", text)) for text in [body.get("content") or "", *texts]):
        yield "an emoji's code is cut short"
    yield from _mentions(body, [body.get("content") or "", *texts])


def _components_v2(body, parts, texts, files, new):
    if body.get("content") or body.get("embeds"):
        yield "a Components V2 message has content or embeds"
    if not new and "content" not in body:
        yield "an edit into Components V2 does not clear the content"
    yield from _counted("components", parts, 40, least=1)
    yield from _sized("the text of all components", "".join(texts), 4000, least=0)
    urls = [item["media"]["url"] for part in parts if part["type"] == GALLERY for item in part["items"]]
    urls += [part["file"]["url"] for part in parts if part["type"] == FILE]
    if sorted(urls) != sorted(f"attachment://{file['filename']}" for file in files):
        yield "the files are not those that the components show"


def _component(part):
    if "custom_id" in part:
        yield from _sized("an id", part["custom_id"], 100)
    if part["type"] == ROW:
        has_menu = any(child["type"] == MENU for child in part["components"])
        yield from _counted("controls in a row", part["components"], 1 if has_menu else 5, least=1)
    elif part["type"] == BUTTON:
        yield from _sized("a button's label", part.get("label"), 80, least=0 if part.get("emoji") else 1)
        yield from _sized("a button's link", part.get("url"), 512, least=0)
    elif part["type"] == MENU:
        yield from _menu(part)
    elif part["type"] == TEXT:
        yield from _sized("a text", part["content"].strip(), 4000)
    elif part["type"] == CONTAINER:
        yield from _counted("components in a container", part["components"], 39, least=1)
    elif part["type"] == GALLERY:
        yield from _counted("pictures in a gallery", part["items"], 10, least=1)


def _menu(menu):
    options = menu["options"]
    yield from _counted("entries in a menu", options, 25, least=1)
    yield from _sized("a placeholder", menu.get("placeholder"), 150, least=0)
    for option in options:
        yield from _sized("an entry's label", option["label"], 100)
        yield from _sized("an entry's value", option["value"], 100)
        yield from _sized("an entry's description", option.get("description"), 100, least=0)
    if len({option["value"] for option in options}) < len(options):
        yield "two entries of a menu have one value"
    if menu["min_values"] == 0 and menu.get("required", True):
        yield "a menu that may be left empty is required"
    if not sum(option.get("default", False) for option in options) <= menu["max_values"] <= len(options):
        yield "a menu's max_values does not fit its entries"


def _mentions(body, texts):
    allowed = body.get("allowed_mentions") or {"parse": ["everyone"]}
    if allowed.get("parse"):
        yield "whoever its text mentions would be pinged"
    pinged = {str(user) for user in allowed.get("users", ())}
    for user_id in set(_MENTION.findall("\n".join(texts))) - pinged:
        yield f"<@{user_id}> {UNPINGED}"


def _notification(body, in_dm):
    """A phone shows only `content`. Followers of a thread get all its messages, and others their pings."""
    if (body.get("flags") or 0) & (SILENT | EPHEMERAL):
        return
    line = (body.get("content") or "").partition("\n")[0]
    pings = (body.get("allowed_mentions") or {}).get("users")
    if not line.strip():
        yield "its notification would be blank"
    elif pings or (in_dm and body.get("components")):
        yield from _sized("its lock-screen line", _MENTION.sub("@name", line), LOCK_SCREEN_LINE)
        if _MARKUP.search(line) or _EMOJI.search(line):
            yield f"its lock-screen line has markup: {line!r}"
        if "🔒" in line:
            yield f"its lock-screen line has a secret: {line!r}"


def _suggestions(choices):
    yield from _counted("suggestions", choices, 25)
    for choice in choices:
        yield from _sized("a suggestion's name", choice["name"], 100)
        yield from _sized("a suggestion's value", str(choice["value"]), 100)


def _commands(commands):
    yield from _counted("commands", commands, 100)
    for command in commands:
        nested = list(_with_options(command))
        choices = [choice for each in nested for choice in each.get("choices", ())]
        words = [each["name"] + each["description"] for each in nested]
        words += [f"{choice['name']}{choice['value']}" for choice in choices]
        yield from _sized(f"the tree of /{command['name']}", "".join(words), 8000)
        for each in nested:
            if not re.fullmatch(r"[-_a-z0-9]{1,32}", each["name"]):
                yield f"{each['name']!r} is no name for a command or an option"
            yield from _sized(f"the description of {each['name']}", each["description"], 100)
            yield from _counted(f"options of {each['name']}", each.get("options", ()), 25)
            yield from _counted(f"choices of {each['name']}", each.get("choices", ()), 25)


def _with_options(command):
    yield command
    for option in command.get("options", ()):
        yield from _with_options(option)
