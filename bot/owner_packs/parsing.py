"""Reading a pack file as people save it: in any usual encoding, line ending and letter case."""

import codecs
import re
from collections.abc import Iterable, Iterator
from typing import Any

from rules import PackError
from rules.core.toml_limits import BadToml, parse_toml

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def parse(path: str, raw: bytes) -> dict[str, Any]:
    text = _decode(path, raw).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    try:
        document = parse_toml(text)
    except BadToml as error:
        raise PackError(f"{path}: {error}{_hint(text, str(error))}") from None
    if not document:
        raise PackError(f"{path}: the file is empty. Delete it to use the built-in one.")
    return document


def _decode(path: str, raw: bytes) -> str:
    encoding = next((encoding for mark, encoding in _BYTE_ORDER_MARKS if raw.startswith(mark)), None)
    if encoding is None and b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    # Windows editors call cp1252 "ANSI".
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            return raw.decode(attempt)
        except UnicodeDecodeError:
            continue
    raise PackError(f"{path}: this is not text in a known encoding. Save it as UTF-8.")


def _hint(text: str, complaint: str) -> str:
    where = re.search(r"\(at line (\d+), column \d+\)$", complaint)
    line = text.split("\n")[int(where[1]) - 1] if where else ""
    if any(quote in line for quote in "“”„‘’"):
        return '. That line has curly quotes; use straight ones (").'
    if "\xa0" in line:
        return ". That line has a non-breaking space; use a plain one."
    if any(word in line for word in ("True", "TRUE", "False", "FALSE")):
        return ". Write true and false in lower case."
    return ""


class LetterCase:
    """Puts keys and ids into the letter case of the built-in packs. Names and other prose keep theirs."""

    def __init__(self, built_in: Iterable[dict[str, Any]]) -> None:
        self.keys: set[str] = set()
        self.prose_keys: set[str] = set()
        self.id_keys: set[str] = set()
        for document in built_in:
            for key, value in _fields(document):
                self.keys.add(key)
                if isinstance(value, str):
                    (self.id_keys if value == value.lower() else self.prose_keys).add(key)
        self.id_keys -= self.prose_keys
        self.spelt = {key.lower(): key for key in self.keys}

    def normalise(self, path: str, value: Any, entry: tuple[str, ...] = ()) -> Any:
        if isinstance(value, dict):
            normalised = {}
            for typed, inner in value.items():
                key = typed if typed in self.keys else self.spelt.get(typed.lower(), typed.lower())
                if key in normalised:
                    raise PackError(
                        f"{path}: {'.'.join([*entry, key])}: given twice, in different letter case"
                    )
                normalised[key] = self.normalise(path, inner, (*entry, key))
            return normalised
        if isinstance(value, list):
            return [self.normalise(path, inner, entry) for inner in value]
        if isinstance(value, str) and entry[-1] in self.id_keys and " " not in value.strip():
            return value.strip().lower()
        return value


def _fields(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    yield key, value
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from _fields(inner, inner_key)
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(inner, key)
