"""What a process and all that it has started use, as Linux reports it."""

import os
import re
import sys
from pathlib import Path

from bot.cli.errors import CommandError


def require_linux() -> None:
    if sys.platform != "linux":
        raise CommandError("This bench reads /proc, so it needs Linux.")


def family(pid: int) -> list[int]:
    """The process, and then its descendants, oldest first."""
    children = sorted(
        int(child)
        for file in Path(f"/proc/{pid}/task").glob("*/children")
        for child in file.read_text().split()
    )
    return [pid, *(member for child in children for member in family(child))]


def role(pid: int, bot: int) -> str:
    if pid == bot:
        return "bot"
    return "tracker" if b"resource_tracker" in Path(f"/proc/{pid}/cmdline").read_bytes() else "worker"


def roles(pid: int) -> list[str]:
    """In the order of the other lists here. The tracker is multiprocessing's resource tracker."""
    return [role(each, pid) for each in family(pid)]


def peak_mib(pid: int) -> list[float]:
    """Each process's highest resident memory. Adding them counts shared pages, and peaks apart, twice."""
    found = (re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{each}/status").read_text()) for each in family(pid))
    return [int(match[1]) / 1024 if match else 0.0 for match in found]


def reset_peaks(pid: int) -> None:
    """To what each process holds now."""
    for each in family(pid):
        Path(f"/proc/{each}/clear_refs").write_text("5")


def cpu_seconds(pid: int) -> dict[int, float]:
    """User and system time by process, each with that of its children that have ended."""
    seconds = {}
    for each in family(pid):
        fields = Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split()
        seconds[each] = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return seconds


def cpu_seconds_since(pid: int, before: dict[int, float]) -> list[float]:
    return [now - before.get(each, 0) for each, now in cpu_seconds(pid).items()]
