"""What Linux knows of a running process."""

import re
from pathlib import Path


def cpu_seconds(pid: int) -> float:
    """Of all its threads. The first number in a thread's schedstat is its nanoseconds on a core."""
    schedstats = Path(f"/proc/{pid}/task").glob("*/schedstat")
    nanoseconds = sum(int(schedstat.read_text().split()[0]) for schedstat in schedstats)
    return nanoseconds / 1e9


def resident_kb(pid: int, field: str = "VmRSS") -> int:
    """At this moment. The field VmHWM gives the peak instead."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0])
