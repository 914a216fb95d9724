"""What watching a race of eight costs in a terminal with 256 colours. Run by scripts/bench; see runs.py."""

import shlex
import subprocess
import time
from pathlib import Path

from process import cpu_seconds
from runs import Benchmark, Figure, sample_seconds
from tmux import TmuxTest

SECONDS = sample_seconds(15)


class TerminalBench(Benchmark, TmuxTest):
    def start_watching(self, programs: Path) -> None:
        server = self.serve(programs)
        self.keys(shlex.join([str(programs / "hopline"), "watch", server.address]), "Enter")
        self.start(programs / "hopline-bot", server.address, "--mode", "race", "--count", 8, "--seed", 5,
                   stdout=subprocess.DEVNULL)
        self.wait_for_text("Watching the leader")

    def measure(self, programs: Path) -> list[Figure]:
        self.start_watching(programs)
        game = self.game_pid()
        output = self.folder / "output"
        self.tmux("pipe-pane", f"cat > {shlex.quote(str(output))}")

        cpu_before = cpu_seconds(game)
        time.sleep(SECONDS)

        return [
            Figure("CPU, of a core", (cpu_seconds(game) - cpu_before) / SECONDS, ".1%"),
            Figure("Output, kB/s", output.stat().st_size / SECONDS / 1000, ".1f"),
        ]

    def test_terminal(self) -> None:
        self.report("Terminal", self.measure)
