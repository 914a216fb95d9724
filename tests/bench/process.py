"""What Linux knows of a running process."""

import re
from pathlib import Path


def cpu_seconds(pid: int) -> float:
    """Of all its threads."""
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def resident_kb(pid: int, field: str = "VmRSS") -> int:
    return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0])
