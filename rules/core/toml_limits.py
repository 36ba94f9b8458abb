"""Parsing TOML that somebody else wrote, in bounded time and memory."""

import re
import tomllib
from typing import Any

DEPTH_LIMIT = 40
VALUE_LIMIT = 40_000
"""Over twenty times as many as the largest built-in file has."""
KEY_LIMIT = 300
"""Characters in a key, with those of the tables around it. Each fault repeats them."""

# Every closing quote is optional, so that a match never fails and no text is read twice.
_STRING_OR_COMMENT = re.compile(
    r"#[^\n]*"
    r'|"""(?:[^"\\]+|\\.?|"(?!""))*(?:"{3,5})?'
    r"|'''(?:[^']+|'(?!''))*(?:'{3,5})?"
    r'|"(?:[^"\\\n]+|\\.?)*"?'
    r"|'[^'\n]*'?",
    re.DOTALL,
)
_TOO_DEEP = "its tables are nested too deeply"


class BadToml(ValueError):
    """Its text follows the name of the file."""


def parse_toml(text: str) -> dict[str, Any]:
    _check_text(text)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise BadToml("not valid TOML: nested too deeply") from None
    except ValueError as error:
        raise BadToml(f"not valid TOML: {str(error)[-KEY_LIMIT:]}") from None
    _check_value(document, "", 0)
    return document


def _check_text(text: str) -> None:
    """Done before parsing, since tomllib's memory grows with the square of a dotted key's length."""
    bare = _STRING_OR_COMMENT.sub("", text)
    if any(key.count(".") > DEPTH_LIMIT for key in re.split(r"[\n=,]", bare)):
        raise BadToml(_TOO_DEEP)
    if sum(map(bare.count, ".,=[{")) > VALUE_LIMIT:
        raise BadToml(f"it has over {VALUE_LIMIT:,} keys and values")


def _check_value(value: Any, entry: str, depth: int) -> None:
    if depth > DEPTH_LIMIT:
        raise BadToml(_TOO_DEEP)
    if len(entry) > KEY_LIMIT:
        raise BadToml(f"{entry[:60]}...: this key is over {KEY_LIMIT} characters long")
    if isinstance(value, int) and value.bit_length() > 64:
        raise BadToml(f"{entry}: this number is too large")
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_value(inner, f"{entry}.{key}" if entry else key, depth + 1)
    elif isinstance(value, list):
        for inner in value:
            _check_value(inner, entry, depth + 1)
