"""What commands print."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [list(headings), *([_cell(value) for value in row] for row in rows)]
    widths = [max(len(cell) for cell in column) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def print_figures(report: Mapping[str, Any]) -> None:
    """A row for each. The report's `met` says which of them have a target, and whether they meet it."""
    rows = (
        [name.replace("_", " "), value, verdict(report["met"].get(name))]
        for name, value in report.items()
        if name != "met"
    )
    print_table(["Measure", "Value", "Target"], rows)


def verdict(met: bool | None) -> str | None:
    return None if met is None else "met" if met else "MISSED"


def _cell(value: object) -> str:
    if value is None:
        return "-"
    return f"{value:.2f}" if isinstance(value, float) else " ".join(str(value).split())
