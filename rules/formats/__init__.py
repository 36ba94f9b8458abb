"""Reading, writing and describing formats. The record itself is `rules.core.formats.Format`."""

from rules.core.errors import FormatError
from rules.core.formats import Format
from rules.formats.built_in import built_in_formats
from rules.formats.describing import counts, differences, format_of, usual_setup
from rules.formats.limits import MAX_BYTES
from rules.formats.reading import Reading, read_format
from rules.formats.toml_file import write_format

__all__ = [
    "MAX_BYTES",
    "Format",
    "FormatError",
    "Reading",
    "built_in_formats",
    "counts",
    "differences",
    "format_of",
    "read_format",
    "usual_setup",
    "write_format",
]
