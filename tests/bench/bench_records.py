"""How long `admin ban` takes while the server prunes 250 MB. Run by scripts/bench; see runs.py."""

import sqlite3
import statistics
import time
from contextlib import closing
from pathlib import Path

from runs import Benchmark, Figure
from test_backups import add_matches

MATCHES = 26_000


class RecordsBench(Benchmark):
    def make_records(self, programs: Path) -> Path:
        server = self.serve(programs, "--data-dir", "data")
        server.process.terminate()
        server.process.wait()

        file = self.folder / "data/records.sqlite"
        with closing(sqlite3.connect(file)) as records, records:
            add_matches(records, MATCHES)
        return file

    def seconds_to_ban(self, programs: Path, number: int) -> float:
        began = time.monotonic()
        self.output(programs / "hopline-server", "admin", "ban", f"10.0.{number // 256}.{number % 256}", "--data-dir", "data")
        return time.monotonic() - began

    def measure(self, programs: Path) -> list[Figure]:
        file = self.make_records(programs)
        size = file.stat().st_size
        idle = statistics.median(self.seconds_to_ban(programs, number) for number in range(9))

        server = self.serve(programs, "--data-dir", "data", "--max-records-mb", 2)
        server.logged("(pruning the records)")
        began = time.monotonic()

        bans: list[float] = []
        while "pruned the records" not in server.log.read_text():
            bans.append(self.seconds_to_ban(programs, 256 + len(bans)))

        return [
            Figure("Pruned, MB", (size - file.stat().st_size) / 2**20, ".0f"),
            Figure("Pruning, s", time.monotonic() - began, ".1f"),
            Figure("Bans meanwhile", len(bans), ".0f"),
            Figure("Their median, ms", 1000 * statistics.median(bans), ".0f"),
            Figure("The slowest, ms", 1000 * max(bans), ".0f"),
            Figure("A ban with no server, ms", 1000 * idle, ".0f"),
        ]

    def test_pruning(self) -> None:
        self.report("Pruning", self.measure)
