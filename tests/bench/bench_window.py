"""The window's start-up time, memory and CPU, drawn in software under Xvfb. Run by scripts/bench; see runs.py."""

import statistics
import time
from pathlib import Path

from desktop import DesktopTest
from process import cpu_seconds, resident_kb
from runs import Benchmark, Figure, sample_seconds

SECONDS = sample_seconds(40)
STARTS_A_RUN = 5


class WindowBench(Benchmark, DesktopTest):
    def seconds_to_title(self, game: Path) -> float:
        """The window is shown once its first frame has been painted."""
        began = time.monotonic()
        window = self.open(program=game)
        window.process.kill()
        return time.monotonic() - began

    def measure(self, programs: Path) -> list[Figure]:
        game = programs / "hopline"
        start = statistics.median(self.seconds_to_title(game) for _ in range(STARTS_A_RUN))

        window = self.open("play", "--autoplay", "--seed", 1, program=game)
        window.wait_for_page("Playing")
        pid = window.process.pid

        cpu_before = cpu_seconds(pid)
        time.sleep(SECONDS)

        return [
            Figure("Start to title, s", start, ".2f"),
            Figure("CPU in play, of a core", (cpu_seconds(pid) - cpu_before) / SECONDS, ".0%"),
            Figure("Peak memory in play, MB", resident_kb(pid, "VmHWM") / 1024, ".0f"),
        ]

    def test_window(self) -> None:
        self.report("Window", self.measure)
