"""Words on their way to Discord: escaping, naming and fitting."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence

import rules
from bot.store.records import Seat, Table
from bot.tables.queries import waits_for
from rules.core.views import Section

_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|^\s*[#-]|(?<=^\d)\.(?= )|:(?=//|\w+:)", re.MULTILINE)
_INVITE = re.compile(r"discord(?:app)?(?=\.(?:gg|com)/)", re.IGNORECASE)
"""Discord links these even with no scheme."""
_TAG = re.compile(r"\{([putcr])(\d+)\}")
_COMMAND = re.compile(r"(?<![\w/`])/((?:(?:event|format|game|queue|referee|server) )?[a-z][a-z-]+)\b(?!/)")
_CUT_EMOJI = re.compile(r"(?<!\\)<(?::\w*(?::\d*)?)?\Z")
_DIRECTION_MARKS = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}


def escape(plain: str) -> str:
    """Shown as typed: no markup, link, emoji code or mention."""
    escaped = _MARKUP.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", plain)
    return _INVITE.sub("\\g<0>\u200b", escaped).replace("@", "@\u200b")


def tidy_name(name: str) -> str:
    """Without line breaks, or marks that would turn the rest of a message around."""
    kept = (c for c in name if ord(c) not in _DIRECTION_MARKS and unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join("".join(kept).split())


def length(text: str) -> int:
    """As the strictest client counts: an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    cut = text.encode("utf-16-le", "surrogatepass")[: 2 * max(limit - 1, 0)].decode("utf-16-le", "ignore")
    return _CUT_EMOJI.sub("", cut).rstrip("\\ \n") + "…"


class Names(list[str]):
    """The seats' names, in order; and in `of_users`, the name of everyone whom the game's notices name."""

    def __init__(self, table: Table) -> None:
        super().__init__(seat.name for seat in table.seats)
        self.of_users = table.names | {seat.user_id: seat.name for seat in table.seats if seat.user_id}


def names(table: Table) -> Names:
    return Names(table)


def say(
    plain: str, seat_names: Sequence[str] = (), bare: bool = False, add_icons: Callable[[str], str] = str
) -> str:
    """Plain text of an engine or a table, as markup. Tags are filled in one pass, so a name stays a name.

    With `bare`, names are not made bold, nor commands code. `add_icons` never sees a name: see `Icons.say`.
    """
    of_users = seat_names.of_users if isinstance(seat_names, Names) else {}
    bold = "" if bare else "**"

    def fill(match: re.Match[str]) -> str:
        kind, number = match[1], int(match[2])
        if kind == "t":
            return when(number)
        if kind in "cr":
            return channel(number) if kind == "c" else role(number)
        if kind == "u":
            # Older notices name moderators whose names were not kept.
            return f"{bold}{escape(of_users[number])}{bold}" if number in of_users else mention(number)
        return (
            f"{bold}{escape(seat_names[number])}{bold}"
            if number < len(seat_names)
            else f"player {number + 1}"
        )

    return _TAG.sub(fill, add_icons(escape(plain) if bare else _COMMAND.sub(r"`/\1`", escape(plain))))


def person(table: Table, user_id: int | None, pinged: Collection[int] = ()) -> str:
    """A mention only for one who is pinged: any other mention can show as @unknown-user."""
    name = names(table).of_users.get(user_id or 0)
    return mention(user_id) if user_id in pinged or name is None else escape(name)


def occupant(table: Table, seat: Seat, pinged: Collection[int] = ()) -> str:
    return person(table, seat.user_id, pinged) if seat.user_id else escape(seat.name)


def label(plain: str, seat_names: Sequence[str], limit: int) -> str:
    """For a button, a menu or a suggestion, where there is no markup."""

    def fill(match: re.Match[str]) -> str:
        is_seat = match[1] == "p" and int(match[2]) < len(seat_names)
        return clip(seat_names[int(match[2])], 24) if is_seat else match[0]

    return clip(_TAG.sub(fill, plain), limit)


def mention(user_id: int | None) -> str:
    return f"<@{user_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def role(role_id: int) -> str:
    return f"<@&{role_id}>"


def when(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def hours(count: int) -> str:
    return f"{count // 24} days" if count > 24 and count % 24 == 0 else f"{count} hours"


def title(table: Table) -> str:
    return f"{rules.engine(table.game).title} #{table.id}"


def named_title(table: Table) -> str:
    """As markup."""
    return f"**{escape(table.name)}** ({title(table)})" if table.name else f"**{title(table)}**"


def heading(table: Table) -> str:
    return f"## {escape(table.name)}\n-# {title(table)}" if table.name else f"## {title(table)}"


def short_name(game: str) -> str:
    return game.replace("-", " ").title()


def short_title(table: Table) -> str:
    return f"{short_name(table.game)} #{table.id}"


def thread_name(table: Table) -> str:
    people = [clip(seat.name, 20) for seat in table.seats if seat.user_id]
    if table.name:
        return f"{clip(table.name, 70)} · {short_title(table)}"
    return clip(f"{title(table)} · {', '.join(people)}", 100)


def game_choice(table: Table, user_id: int) -> str:
    others = ", ".join(clip(seat.name, 16) for seat in table.seats if seat.user_id not in (None, user_id))
    state = " · your move" if waits_for(table, user_id) else ""
    # The number comes first, as a client may send this label in place of its value.
    lead = f"{short_title(table)} · {table.name}" if table.name else title(table)
    return clip(f"{lead}{state}{f' · with {others}' if others else ''}", 100)


def table_url(table: Table) -> str:
    place = table.thread_id or table.lobby_channel_id
    message = f"/{table.lobby_message_id}" if table.lobby_message_id and not table.thread_id else ""
    return f"https://discord.com/channels/{table.guild_id}/{place}{message}"


def game_link(table: Table) -> str:
    return f"[{title(table)}]({table_url(table)})"


def named_link(table: Table) -> str:
    """For a list. The name stays outside the link, where Discord would not honour its escapes."""
    return f"{escape(table.name)} · {game_link(table)}" if table.name else game_link(table)


def short_link(table: Table) -> str:
    """As `named_link`, where a line on a phone has more to say."""
    link = f"[{short_title(table)}]({table_url(table)})"
    return f"{escape(clip(table.name, 30))} · {link}" if table.name else link


def sections(
    parts: Iterable[Section], seat_names: Sequence[str], say_line: Callable[[str, Sequence[str]], str] = say
) -> list[str]:
    lines = []
    for part in parts:
        if part.lines:
            lines.append(f"### {say(part.title, seat_names)}")
            lines.extend(f"- {say_line(line, seat_names)}" for line in part.lines)
    return lines


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Whole lines, in pages of at most this length. A heading stays with what follows it."""
    done: list[list[str]] = [[]]
    room = limit
    for line in (clip(line, limit - 200) for line in lines):
        if length(line) >= room:
            heading = [done[-1].pop()] if len(done[-1]) > 1 and done[-1][-1].startswith("#") else []
            done.append(heading)
            room = limit - sum(map(length, heading))
        done[-1].append(line)
        room -= length(line) + 1
    return ["\n".join(page) for page in done]
