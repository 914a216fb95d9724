"""The window's start-up time, memory and CPU, drawn in software under Xvfb. Run by scripts/bench; see runs.py."""

import statistics
import time
from pathlib import Path

from desktop import DesktopTest
from process import cpu_seconds, resident_kb
from programs import wait_for
from runs import Benchmark, Figure, sample_seconds

SECONDS = sample_seconds(10)
CROWD_SECONDS = min(20, SECONDS)
COUNTDOWN_SECONDS = 3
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

    def cpu_among(self, programs: Path, mode: str, frogs: int) -> float:
        """All have the same pilot, so they stay in sight of each other."""
        server = self.serve(programs, "--http-port", 0)
        room = f"{server.address}/POND"
        self.start_bot(room, "--game", "trail", "--mode", mode, "--seed", 1, "--count", frogs - 1, "--room-size", frogs)
        wait_for("the rivals", lambda: server.metrics()["hopline_players"] == frogs - 1)

        window = self.open("join", room, "--autoplay", program=programs / "hopline")
        wait_for("the match", lambda: any(each["playing"] for each in server.api("rooms")))
        time.sleep(COUNTDOWN_SECONDS)

        cpu_before = cpu_seconds(window.process.pid)
        time.sleep(CROWD_SECONDS)
        share = (cpu_seconds(window.process.pid) - cpu_before) / CROWD_SECONDS
        self.start_afresh()
        return share

    def measure_crowd(self, programs: Path) -> list[Figure]:
        eight, hundred = self.cpu_among(programs, "race", 8), self.cpu_among(programs, "royale", 100)
        return [Figure("CPU among eight, of a core", eight, ".0%"), Figure("Among 100", hundred, ".0%"),
                Figure("Ratio", hundred / eight, ".2f")]

    def test_crowded_window(self) -> None:
        self.report("A window with 100 frogs", self.measure_crowd, alone=True)

    def test_window(self) -> None:
        self.report("Window", self.measure)
