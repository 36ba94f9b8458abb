"""Discord's Markdown as HTML. Whatever Discord does not treat as markup, HTML included, stays text."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, list_block
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from bot.devtools.demo.guild import DM, Guild

_TAG = re.compile(
    r"<(?:@!?(?P<user>\d{1,20})|@&(?P<role>\d{1,20})|#(?P<channel>\d{1,20})"
    r"|t:(?P<time>-?\d{1,11})(?::(?P<style>[tTdDfFsSR]))?"
    r"|a?:(?P<emoji>\w+):\d{1,20}|/(?P<command>[\w -]+):\d{1,20})>"
)
_SPOILER = re.compile(r"\|\|(.+?)\|\|", re.DOTALL)
_PLACE_URL = re.compile(r"https://discord\.com/channels/(@me|\d+)/(\d+)(/\d+)?")
_LIST_ITEM = re.compile(r"(?:[-*]|\d+\.) +\S")
_SUBTEXT = "-# "
_LOWEST_HEADING = 3


class Markdown:
    def __init__(self, guild: Guild, emoji_images: dict[str, str]) -> None:
        self._guild = guild
        self._emoji_images = emoji_images
        self._parser = parser = MarkdownIt("zero", {"breaks": True, "linkify": True})
        parser.enable(["blockquote", "fence", "heading", "list", "newline", "escape", "backticks"])
        parser.enable(["emphasis", "strikethrough", "link", "autolink", "linkify"])
        assert parser.linkify is not None
        parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})
        parser.validateLink = _is_web_address  # type: ignore[method-assign]
        parser.block.ruler.before("list", "subtext", _subtext, {"alt": ["paragraph", "blockquote"]})
        parser.block.ruler.before("heading", "deep_heading", _deep_heading)
        parser.block.ruler.at("list", _list, {"alt": ["paragraph", "blockquote"]})
        parser.block.ruler.before("list", "end", _end_of_block, {"alt": ["paragraph", "blockquote", "list"]})
        parser.inline.ruler.at("emphasis", _emphasis)
        parser.inline.ruler.before("autolink", "tag", _tag)
        parser.inline.ruler.before("escape", "spoiler", _spoiler)
        parser.inline.add_terminator_char("|")
        parser.core.ruler.push("discord", _as_discord_shows_it)
        parser.add_render_rule("tag", lambda _, tokens, index, *__: self._tag_html(tokens[index].meta))

    def html(self, text: str) -> str:
        return str(self._parser.render(text))

    def lock_screen_line(self, content: str) -> str:
        """The first line, with no markup."""
        return self._plain(self._parser.parse(content.strip().partition("\n")[0]))

    def emoji_image(self, name: str) -> str | None:
        return self._emoji_images.get(name)

    def _plain(self, tokens: Sequence[Token]) -> str:
        return "".join(
            self._tag_text(token.meta)
            if token.type == "tag"
            else self._plain(token.children)
            if token.children
            else token.content
            for token in tokens
        )

    def _tag_text(self, tag: dict[str, Any]) -> str:
        backend = self._guild.backend
        if tag["user"]:
            user = backend.users.get(int(tag["user"]))
            return f"@{user.name if user else 'unknown-user'}"
        if tag["role"]:
            role = self._guild.mentionables("role").get(tag["role"])
            return f"@{role.name if role else 'unknown-role'}"
        if tag["channel"]:
            channel = backend.channels.get(int(tag["channel"]))
            return f"#{channel.name if channel and channel.name else 'unknown'}"
        if tag["time"]:
            moment = max(int(tag["time"]), 0)
            return datetime.fromtimestamp(moment, UTC).strftime("%d %B %Y %H:%M UTC")
        return f":{tag['emoji']}:" if tag["emoji"] else f"/{tag['command']}"

    def _tag_html(self, tag: dict[str, Any]) -> str:
        text = escape(self._tag_text(tag))
        if tag["channel"]:
            return f'<a class="mention" href="#{tag["channel"]}">{text}</a>'
        if tag["time"]:
            return f'<time data-moment="{tag["time"]}" data-style="{tag["style"] or "f"}">{text}</time>'
        if tag["emoji"]:
            image = self.emoji_image(tag["emoji"])
            return f'<img class="emoji" src="{escape(image)}" alt="{text}">' if image else text
        if tag["command"]:
            return f'<button type="button" class="mention" data-command="{text}">{text}</button>'
        return f'<span class="mention">{text}</span>'


def href_of(url: str) -> str:
    """A link to a place on Discord leads to that place on the page."""
    if match := _PLACE_URL.fullmatch(url):
        return f"#{DM if match[1] == '@me' else match[2]}{match[3] or ''}"
    return url if _is_web_address(url) else "#"


def _is_web_address(url: str) -> bool:
    return url.lower().startswith(("https://", "http://"))


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _push_line(state: StateBlock, number: int, text: str, css_class: str) -> None:
    state.push("line_open", "p", 1).attrSet("class", css_class)
    inline = state.push("inline", "", 0)
    inline.content, inline.children = text, []
    state.push("line_close", "p", -1)
    state.line = number + 1


def _subtext(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = _line(state, start)
    if line.startswith(_SUBTEXT) and not silent:
        _push_line(state, start, line.removeprefix(_SUBTEXT), "subtext")
    return line.startswith(_SUBTEXT)


def _deep_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Discord has three levels of heading, and shows a fourth as it was typed."""
    line = _line(state, start)
    too_deep = line.startswith("#" * (_LOWEST_HEADING + 1))
    if too_deep and not silent:
        _push_line(state, start, line, "")
    return too_deep


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`+ a`, `1) a` and an empty item begin no list on Discord."""
    return bool(_LIST_ITEM.match(_line(state, start))) and list_block(state, start, end, silent)


def _end_of_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A quote or a list ends at the first line that is not marked or indented as part of it."""
    if not silent:
        return False
    if state.parentType == "list":
        return not _LIST_ITEM.match(_line(state, start))
    return state.parentType == "blockquote" or state.sCount[start] < state.blkIndent


def _emphasis(state: StateInline, silent: bool) -> bool:
    """On Discord `**` begins or ends bold, whatever stands beside it."""
    start = state.pos
    found = emphasis.tokenize(state, silent)
    if state.src[start : state.pos] == "**":
        for delimiter in state.delimiters[-2:]:
            delimiter.open = delimiter.close = True
    return found


def _tag(state: StateInline, silent: bool) -> bool:
    match = _TAG.match(state.src, state.pos, state.posMax)
    if match:
        if not silent:
            state.push("tag", "", 0).meta = match.groupdict()
        state.pos = match.end()
    return match is not None


def _spoiler(state: StateInline, silent: bool) -> bool:
    match = _SPOILER.match(state.src, state.pos, state.posMax)
    if match:
        if not silent:
            state.push("spoiler_open", "span", 1).attrs = {"class": "spoiler", "tabindex": 0}
            end, (state.pos, state.posMax) = state.posMax, match.span(1)
            state.md.inline.tokenize(state)
            state.posMax = end
            state.push("spoiler_close", "span", -1)
        state.pos = match.end()
    return match is not None


def _as_discord_shows_it(state: StateCore) -> None:
    for token in (child for block in state.tokens for child in block.children or ()):
        if token.markup == "__":
            token.tag = "u"
        elif token.type == "link_open":
            href = href_of(str(token.attrs["href"]))
            leaves = {} if href.startswith("#") else {"target": "_blank", "rel": "noreferrer"}
            token.attrs = {"href": href, **leaves}
