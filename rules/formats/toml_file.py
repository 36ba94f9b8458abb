"""Our own format file, which is TOML."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError

from rules.core.engine import Engine
from rules.core.errors import FormatError
from rules.core.formats import LEADER, MAX_COPIES, Format, Listable
from rules.core.packs import BUILT_IN, Packs
from rules.core.text import listed
from rules.core.toml_limits import BadToml, parse_toml
from rules.formats.limits import MAX_HOUSE_RULE, MAX_HOUSE_RULES, one_line
from rules.formats.names import Finder, Names, squeezed, with_box
from rules.formats.report import Report
from rules.registry import GAMES, engine


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = ""
    game: str
    players: int | None = None
    banned: list[str] = []
    not_enforced: Annotated[
        list[Annotated[str, Field(max_length=MAX_HOUSE_RULE)]], Field(max_length=MAX_HOUSE_RULES)
    ] = []
    options: dict[str, Any] = {}
    components: dict[str, dict[str, Annotated[StrictInt, Field(ge=0, le=MAX_COPIES)]]] = {}


def read_toml(text: str, packs: Packs, report: Report) -> Format:
    file = _parse(text, report)
    game = next((game for game in GAMES if squeezed(game) == squeezed(file.game)), None)
    if game is None:
        raise FormatError(
            f"game: there is no game '{one_line(file.game)}'. The games are: {', '.join(GAMES)}."
        )
    report.game = game
    for kind, times in Counter(map(str.lower, file.components)).items():
        if times > 1:
            report.problem(f"components.{one_line(kind)}: it is given twice.")
    lists = _Lists(engine(game), packs, report)
    format = Format(
        name=file.name,
        game=game,
        players=file.players,
        options=_options(engine(game), file.options, report),
        banned=tuple(lists.copies(LEADER, dict.fromkeys(file.banned, 1), "banned")) if file.banned else (),
        components={
            kind.lower(): lists.copies(kind.lower(), entries, f"components.{one_line(kind)}")
            for kind, entries in file.components.items()
        },
        not_enforced=tuple(filter(None, (one_line(line, MAX_HOUSE_RULE) for line in file.not_enforced))),
    )
    report.raise_problems()
    return format


def _parse(text: str, report: Report) -> _File:
    try:
        return _File.model_validate(parse_toml(text))
    except BadToml as error:
        raise FormatError(f"The file is neither a blend nor a format: {one_line(str(error), 300)}.") from None
    except ValidationError as error:
        for fault in error.errors(include_url=False, include_input=False):
            key = one_line(".".join(map(str, fault["loc"])))
            if fault["type"] == "extra_forbidden":
                report.problem(f"{key}: unknown key. The keys are: {', '.join(_File.model_fields)}.")
            else:
                report.problem(f"{key}: {fault['msg']}.")
        report.raise_problems()
        raise


def _options(game: Engine[Any], typed: Mapping[str, Any], report: Report) -> dict[str, str]:
    """Checked against every table size, since a format may be played at any."""
    allowed: dict[str, dict[str, None]] = {}
    for players in game.player_counts:
        for option in game.lobby_options(players):
            allowed.setdefault(option.name, {}).update(dict.fromkeys(value.value for value in option.values))
    options = {}
    for typed_name, typed_value in typed.items():
        name = one_line(typed_name).lower()
        value = (
            ("off", "on")[typed_value]
            if isinstance(typed_value, bool)
            else one_line(str(typed_value)).lower()
        )
        if name not in allowed:
            report.problem(f"options.{name}: {game.title} has no such option. It has: {', '.join(allowed)}.")
        elif value not in allowed[name]:
            report.problem(f"options.{name}: it can be {listed(allowed[name], 'or')}, not '{value}'.")
        elif name in options:
            report.problem(f"options.{name}: it is given twice.")
        options[name] = value
    return options


def _names(items: Iterable[Listable]) -> Names:
    return Names(items, lambda item: (with_box(item), item.id))


class _Lists:
    def __init__(self, game: Engine[Any], packs: Packs, report: Report) -> None:
        self._title = game.title
        self._items = game.listable(packs).values()
        self._report = report
        self._finder = Finder(report)

    def copies(self, kind: str, entries: Mapping[str, int], where: str) -> dict[str, int]:
        names = _names(item for item in self._items if item.kind == kind)
        if not names.items:
            kinds = ", ".join(dict.fromkeys(item.kind for item in self._items))
            choice = f"The kinds are: {kinds}" if kinds else f"A format of {self._title} has only options"
            self._report.problem(f"{where}: there is no such list. {choice}.")
            return {}
        copies: dict[str, int] = {}
        for typed, number in entries.items():
            found = self._finder.find(names, one_line(typed), where)
            if len(found) > 1:
                either = listed(map(with_box, found), "or")
                self._report.unknown(f'{where}: "{one_line(typed)}" could be {either}. Write one of those.')
            elif found and found[0].id in copies:
                self._report.problem(f"{where}: {found[0].name} is listed twice.")
            elif found and number:
                copies[found[0].id] = number
        return copies


def write_format(format: Format, packs: Packs = BUILT_IN) -> str:
    """The text of a file that `read_format` reads as this format."""
    items = engine(format.game).listable(packs)
    namesakes = Counter(
        (item.kind, squeezed(name)) for item in items.values() for name in (item.name, with_box(item))
    )

    def written(full_id: str) -> str:
        item = items.get(full_id)
        unique = (
            (name for name in (item.name, with_box(item)) if namesakes[item.kind, squeezed(name)] == 1)
            if item
            else ()
        )
        return next(iter(unique), full_id)

    document = {
        "name": format.name,
        "game": format.game,
        "players": format.players,
        "banned": [written(full_id) for full_id in format.banned],
        "not_enforced": list(format.not_enforced),
        "options": dict(format.options),
        "components": {
            kind: dict(sorted((written(full_id), number) for full_id, number in copies.items()))
            for kind, copies in format.components.items()
        },
    }
    return tomli_w.dumps({key: value for key, value in document.items() if value})
