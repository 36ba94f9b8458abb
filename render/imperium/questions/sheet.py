"""The measures that every question's picture shares. Each is shown at a third of its size."""

from render.kit.flow import Run, flow_width

WIDTH = 900
TALLEST = 660
GAP = 8
TYPE = 34
"""The least type: 11 px on a phone."""
ICON = 64
"""The least icon that can carry two digits in that type."""


def icon_size(run: Run, width: int, largest: int) -> int:
    """The largest size at which these icons fit on one line, or else the least."""
    return next((size for size in range(largest, ICON, -8) if flow_width(run, size) <= width), ICON)
