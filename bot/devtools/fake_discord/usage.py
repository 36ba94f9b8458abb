"""What a process and its workers use, as Linux reports it."""

import os
import re
from pathlib import Path


def family(pid: int) -> list[int]:
    children = [
        int(child)
        for file in Path(f"/proc/{pid}/task").glob("*/children")
        for child in file.read_text().split()
    ]
    return [pid, *(member for child in children for member in family(child))]


def peak_mib(pid: int) -> list[float]:
    """Each process's highest resident memory. Adding them counts shared pages, and peaks apart, twice."""
    found = (re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{each}/status").read_text()) for each in family(pid))
    return [int(match[1]) / 1024 for match in found if match]


def cpu_seconds(pid: int) -> list[float]:
    fields = [Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in family(pid)]
    return [(int(each[11]) + int(each[12])) / os.sysconf("SC_CLK_TCK") for each in fields]
