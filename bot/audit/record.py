"""The JSON record: its shape, its two hashes, and reading and writing it."""

import hashlib
import json
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    ValidationError,
    model_serializer,
)

FORMAT = "turnpost-record"
VERSION = 1
NOTICE = "table"
"""The kind of an event that the table wrote, which may hold names."""
LARGEST = 16 * 2**20
"""In bytes. With the two limits below it bounds the memory that reading takes."""
MOST_VALUES = 1_000_000
MOST_KEYS = 1000
"""In one JSON object."""

T = TypeVar("T")
Items = Annotated[list[T], Field(fail_fast=True)]
"""A list that is checked no further than its first fault. Listing every fault can take gigabytes."""


class NotARecord(ValueError):
    """Its text completes the sentence "The file is not a Turnpost record: ..."."""


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Origin(_Part):
    game_id: int
    step: int
    move: int
    round: int
    seat: int | None


class Game(_Part):
    id: int
    name: str
    players: int
    options: dict[str, str]
    format: dict[str, Any] | None = None
    origin: Origin | None = None
    status: Literal["finished", "abandoned"]
    started_at: str
    ended_at: str

    @model_serializer(mode="wrap")
    def _without_empty_parts(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """So that a game with no format or origin keeps the checksum and seal that it has always had."""
        fields: dict[str, Any] = serialize(self)
        for name in ("format", "origin"):
            if getattr(self, name) is None:
                fields.pop(name, None)
        return fields


class Result(_Part):
    ranking: Items[Items[int]]
    winners: Items[int]
    reason: str


class Standing(_Part):
    seat: int | None
    role: str
    score: int
    sources: dict[str, int]
    team: str


class Move(_Part):
    number: int
    seat: int
    by: Literal["person", "order", "computer"]
    option: str
    at: str
    rules_version: int
    pack_hash: str
    draws: int
    undone: bool


class Event(_Part):
    move: int
    kind: str
    text: str
    audience: Items[int] | None
    undone: bool


class Draw(_Part):
    move: int
    counter: int = Field(ge=0, lt=2**63)
    kind: Literal["shuffle", "roll"]
    purpose: str
    items: Items[str]
    outcome: Items[str]
    undone: bool


class Ruling(_Part):
    kind: Literal["rewind", "void"]
    at: str
    move: int
    back_to: int | None
    text: str


class Record(_Part):
    format: str = FORMAT
    version: int = VERSION
    game: Game
    names: Items[str]
    fingerprint: str
    seed: str
    checksum: str
    result: Result | None
    standings: Items[Standing]
    draws_made: int
    moves: Items[Move]
    draws: Items[Draw]
    events: Items[Event]
    rulings: Items[Ruling] = Field(default_factory=list)

    @model_serializer(mode="wrap")
    def _without_empty_rulings(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """So that a game with none keeps the checksum that it has always had."""
        fields: dict[str, Any] = serialize(self)
        if not self.rulings:
            fields.pop("rulings", None)
        return fields

    def true_checksum(self) -> str:
        return _digest(self.model_dump(exclude={"checksum"}))

    def seal(self) -> str:
        """Shown in the game's last post. It leaves out names, which can be erased; the standings,
        which an engine works out; and rulings, as a game is voided after that post."""
        sealed = self.model_dump(exclude={"checksum", "names", "standings", "rulings"})
        sealed["events"] = [event for event in sealed["events"] if event["kind"] != NOTICE]
        return _digest(sealed)[:32]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def write(record: Record) -> bytes:
    """One move, draw or event a line, so that the file can be read and searched."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def spread(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n  " + ",\n  ".join(map(compact, value)) + "\n ]"
        return compact(value)

    fields = ",\n".join(f' "{name}": {spread(value)}' for name, value in record.model_dump().items())
    return f"{{\n{fields}\n}}\n".encode()


def read(data: bytes) -> Record:
    value = _parsed(data)
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise NotARecord(f'it is JSON, but has no "format": "{FORMAT}"')
    if value.get("version") != VERSION:
        raise NotARecord(
            f"its version is {ascii(value.get('version'))[:20]}, and this Turnpost reads version {VERSION}"
        )
    try:
        return Record.model_validate(value, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ascii(".".join(map(str, fault["loc"])))[:80]
        raise NotARecord(f"it has been damaged or edited at {where} ({fault['msg'].lower()})") from None


def _parsed(data: bytes) -> Any:
    if len(data) > LARGEST or sum(map(data.count, b",[{")) > MOST_VALUES:
        raise NotARecord("it is far too large")
    if not data.strip():
        raise NotARecord("it is empty")
    if data.lstrip(b"\xef\xbb\xbf").startswith(b"Turnpost log"):
        raise NotARecord("it is the readable log, which comes with the record")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except NotARecord:
        raise
    except UnicodeError:
        raise NotARecord("it is not UTF-8 or UTF-16 text") from None
    except json.JSONDecodeError as error:
        raise NotARecord(f"it is not valid JSON at line {error.lineno}, column {error.colno}") from None
    except (RecursionError, ValueError):
        raise NotARecord("its JSON is nested too deeply, or has too long a number") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a reader could be shown one value while the other is checked."""
    if len(pairs) > MOST_KEYS:
        raise NotARecord(f"one of its objects has over {MOST_KEYS} keys")
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise NotARecord(f"it gives {ascii(key)[:40]} twice")
        found[key] = value
    return found
