"""The formats that every server has, from `data/formats`."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from rules.core.formats import Format
from rules.core.packs import BUILT_IN, built_in_paths, built_in_text
from rules.formats.report import Report
from rules.formats.toml_file import read_toml


@cache
def built_in_formats() -> Mapping[str, Format]:
    """By name."""
    formats = [read_toml(built_in_text(path), BUILT_IN, Report()) for path in built_in_paths("formats")]
    return MappingProxyType({format.name: format for format in formats})
