"""Boards and ranks among a million matches and 100,000 players, while games go on. Run by scripts/bench; see runs.py."""

import shutil
import sqlite3
import statistics
import subprocess
import time
from contextlib import closing
from pathlib import Path

from programs import Server, wait_for
from runs import Benchmark, Figure, client_count, sample_seconds

MATCHES = 1_000_000
PLAYERS = 100_000
BOARD = "/api/leaderboard?game=crossing&mode=classic"

# All in one mode and on one day, so that every board has every player.
FILL = f"""
    WITH RECURSIVE counted (n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM counted WHERE n < {MATCHES + 9})
    INSERT INTO matches (id, game, mode, seed, room, private, hash, ticks, replay)
    SELECT n, game, mode, seed, room, 0, hash, ticks, replay FROM counted, matches WHERE id = 1;

    INSERT INTO seats SELECT id, 0, 'P' || (id % {PLAYERS}), 0, 1 + id * 7919 % 50021, 1, 0, 0, 'crossing/classic/0'
    FROM matches WHERE id >= 10;
"""


def milliseconds_to_get(server: Server, path: str) -> float:
    began = time.monotonic()
    server.get(path)
    return 1000 * (time.monotonic() - began)


class BoardsBench(Benchmark):
    def make_records(self) -> Path:
        """In release 1's format, so that their migration is timed too."""
        file = self.folder / "data/records.sqlite"
        file.parent.mkdir()
        shutil.copy(Path(__file__).parents[1] / "fixtures/v1/records.sqlite", file)

        with closing(sqlite3.connect(file)) as records:
            records.executescript(FILL)
        return file

    def measure(self, programs: Path) -> list[Figure]:
        file = self.make_records()
        began = time.monotonic()
        self.output(programs / "hopline-server", "admin", "bans", "--data-dir", "data")
        migration = time.monotonic() - began

        with closing(sqlite3.connect(file)) as records:
            [last] = records.execute("SELECT player FROM bests ORDER BY score, match DESC LIMIT 1").fetchone()

        server = self.serve(programs, "--data-dir", "data", "--http-port", 0, "--max-records-mb", 9999)
        self.assertEqual(server.api(f"{BOARD[5:]}&player={last}")[-1]["rank"], PLAYERS)
        return [Figure("Migration, s", migration, ".0f"), Figure("The file, MB", file.stat().st_size / 2**20, ".0f"),
                *self.sample(programs, server, last)]

    def sample(self, programs: Path, server: Server, last: int) -> list[Figure]:
        bots = client_count(100)
        self.start(programs / "hopline-bot", server.address, "--mode", "classic", "--count", bots, "--seconds", 200, stdout=subprocess.DEVNULL)
        wait_for("the bots", lambda: server.metrics()["hopline_players"] == bots)

        paths = {"A request that reads nothing": "/healthz", "A board": BOARD, "A board and the last rank": f"{BOARD}&player={last}",
                 "That player's three ranks": f"/api/players/{last}"}
        times: dict[str, list[float]] = {name: [] for name in paths}

        before, until = server.metrics(), time.monotonic() + sample_seconds(20)
        while time.monotonic() < until:
            for name, path in paths.items():
                times[name].append(milliseconds_to_get(server, path))
        grown = {name: value - before.get(name, 0) for name, value in server.metrics().items()}

        ticks = grown["hopline_tick_lateness_seconds_count"]
        return [*(Figure(f"{name}, median ms", statistics.median(each), ".1f") for name, each in times.items()),
                Figure("The last rank, 99th percentile ms", statistics.quantiles(times["A board and the last rank"], n=100)[98], ".1f"),
                Figure("Matches stored meanwhile", grown["hopline_matches_total"], ".0f"),
                Figure("Ticks", ticks, ".0f"),
                Figure("Over 5 ms late", ticks - grown['hopline_tick_lateness_seconds_bucket{le="0.005"}'], ".0f"),
                Figure("A whole tick late", ticks - grown['hopline_tick_lateness_seconds_bucket{le="0.0167"}'], ".0f")]

    def test_million_matches(self) -> None:
        self.report("A million matches", self.measure, alone=True)
