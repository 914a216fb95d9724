"""A real server under `hopline-bot --load` on loopback, beside the floor. Run by scripts/bench; see runs.py."""

import resource
import subprocess
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from process import cpu_seconds, resident_kb
from programs import BIN, Server, wait_for
from runs import Benchmark, Figure, client_count, sample_seconds

SECONDS = sample_seconds(5)
SETTLING_SECONDS = min(5, SECONDS)
COUNTDOWN_SECONDS = 3
FLOOR_SECONDS = min(15, SECONDS)

# On one course, the bots of all the rooms share one rehearsal.
RACES = ["--mode", "race", "--room-size", 4, "--seed", 1]
ROYALES = ["--game", "trail", "--mode", "royale", "--room-size", 100, "--seed", 1]
SHORT_RACES = [*RACES, "--option", "rounds=1", "--option", "crossings=1"]
LONG_RACES = [*RACES, "--option", "rounds=9"]
LONG_RACE = ["--mode", "race", "--option", "rounds=9"]

MOST_CLIENTS = 12_000
CAPACITY_STEP = 200
STEP_PATIENCE_SECONDS = 15

# The server has one core to itself, and the bots have the other.
ON_SERVERS_CORE = ["taskset", "--cpu-list", 0]
ON_BOTS_CORE = ["taskset", "--cpu-list", 1]


class Crowd(NamedTuple):
    """The bots of one process."""

    size: int
    arguments: list[object]


class Flow(NamedTuple):
    """One client's datagrams in one direction."""

    a_second: float
    size: int


@dataclass
class Sample:
    """What changed on the server in a stretch of time."""

    clients: int
    seconds: float
    cpu_seconds: float
    metrics: dict[str, float]

    def cost(self) -> float:
        """CPU time, in microseconds a client a second."""
        return 1e6 * self.cpu_seconds / self.seconds / self.clients

    def share_of_core(self) -> float:
        return self.cpu_seconds / self.seconds

    def flow(self, fate: str) -> Flow:
        packets = self.metrics[f'hopline_packets_total{{fate="{fate}"}}']
        size = self.metrics[f'hopline_packet_bytes_total{{fate="{fate}"}}']
        return Flow(packets / self.seconds / self.clients, round(size / packets))

    def share_on_time(self) -> float:
        on_time = self.metrics['hopline_tick_lateness_seconds_bucket{le="0.005"}']
        return on_time / self.metrics["hopline_tick_lateness_seconds_count"]


def take_sample(server: Server, clients: int) -> Sample:
    began = time.monotonic()
    cpu_before = cpu_seconds(server.process.pid)
    before = server.metrics()

    time.sleep(SECONDS)

    changes = {name: value - before.get(name, 0) for name, value in server.metrics().items()}
    return Sample(clients, time.monotonic() - began, cpu_seconds(server.process.pid) - cpu_before, changes)


def part_of_server(library: str) -> str:
    """What a file in perf's report counts as."""
    if library.startswith("["):
        return "other" if library == "[vdso]" else "the kernel"
    if library.startswith(("libcrypto", "libssl")):
        return "OpenSSL"
    if library.startswith("libnettle"):
        return "Nettle"
    return "Hopline" if library == "hopline-server" else "other"


class LoadBenchmark(Benchmark):
    def setUp(self) -> None:
        super().setUp()
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    def serve_crowds(self, programs: Path) -> Server:
        server = self.serve(programs, "--http-port", 0, "--max-per-address", MOST_CLIENTS, "--max-clients", MOST_CLIENTS,
                            "--max-rooms", MOST_CLIENTS, under=ON_SERVERS_CORE)
        server.get("/healthz")
        return server

    def send_in(self, server: Server, crowd: Crowd, seconds: int = 86400) -> "subprocess.Popen[str]":
        """They are this build's bots, so that every server gets the same load."""
        return self.start(*ON_BOTS_CORE, BIN / "hopline-bot", server.address, "--load", "--count", crowd.size,
                          "--seconds", seconds, *crowd.arguments, stdout=subprocess.DEVNULL)

    def fill(self, server: Server, crowds: list[Crowd]) -> int:
        """In turn, so that spectators find a match. Returns the number of clients, once the load is steady."""
        clients = int(server.metrics()["hopline_clients"])
        for crowd in crowds:
            clients += crowd.size
            self.send_in(server, crowd)
            wait_for("every client", lambda: server.metrics()["hopline_clients"] >= clients, 180)

        time.sleep(SETTLING_SECONDS)
        return clients


class ServerBench(LoadBenchmark):
    def measure_load(self, programs: Path, crowds: list[Crowd]) -> list[Figure]:
        server = self.serve_crowds(programs)
        empty_kb = resident_kb(server.process.pid)

        clients = self.fill(server, crowds)
        sample = take_sample(server, clients)
        full_kb = resident_kb(server.process.pid)

        # The floor gets idle cores. It is this build's, whichever server it is compared with.
        self.start_afresh()
        down, up = sample.flow("sent"), sample.flow("received")
        floor = float(self.output(BIN / "hopline_floor", clients, FLOOR_SECONDS, *down, *up))

        return [
            Figure("CPU, us a client a second", sample.cost(), ".0f"),
            Figure("The floor's", floor, ".0f"),
            Figure("Ratio to the floor", sample.cost() / floor, ".2f"),
            Figure("Ticks begun within 5 ms", sample.share_on_time(), ".2%"),
            Figure("Resident when empty, MB", empty_kb / 1024, ".1f"),
            Figure("Resident a connection, kB", (full_kb - empty_kb) / clients, ".0f"),
            Figure("Datagrams down a second", down.a_second, ".1f"),
            Figure("Their size, bytes", down.size, ".0f"),
            Figure("Datagrams up a second", up.a_second, ".1f"),
            Figure("Their size, bytes", up.size, ".0f"),
        ]

    def sample_with_more(self, server: Server, clients: int, more: int) -> Sample:
        """Any that a full core does not let in count as players who send nothing."""
        self.send_in(server, Crowd(more, LONG_RACES))

        deadline = time.monotonic() + STEP_PATIENCE_SECONDS
        wait_for("the step", lambda: server.metrics()["hopline_clients"] >= clients + more or time.monotonic() > deadline, 60)
        time.sleep(COUNTDOWN_SECONDS)
        return take_sample(server, clients + more)

    def measure_capacity(self, programs: Path, first: int) -> list[Figure]:
        """Adds players until, twice running, under 99% of ticks are on time or the bots are 3% short of their rate."""
        server = self.serve_crowds(programs)
        good = sample = take_sample(server, self.fill(server, [Crowd(first, LONG_RACES)]))
        least_rate = 0.97 * sample.flow("received").a_second

        def is_good(sample: Sample) -> bool:
            return sample.share_on_time() >= 0.99 and sample.flow("received").a_second >= least_rate

        while sample.clients + 3 * CAPACITY_STEP <= MOST_CLIENTS:
            if not is_good(sample):
                sample = take_sample(server, sample.clients)
            if not is_good(sample):
                break

            good = sample
            step = CAPACITY_STEP * (1 if sample.share_of_core() > 0.65 else 3)
            sample = self.sample_with_more(server, good.clients, step)

        return [
            Figure("Players", good.clients, ".0f"),
            Figure("The server's CPU, of its core", good.share_of_core(), ".0%"),
            Figure("Datagrams up a second", good.flow("received").a_second, ".1f"),
            Figure("Datagrams down a second", good.flow("sent").a_second, ".1f"),
            Figure("One step on: the server's CPU", sample.share_of_core(), ".0%"),
            Figure("One step on: ticks begun within 5 ms", sample.share_on_time(), ".1%"),
            Figure("One step on: datagrams up a second", sample.flow("received").a_second, ".1f"),
        ]

    def measure_royales(self, programs: Path, players: int) -> list[Figure]:
        """Every frog is in play until the sample ends."""
        races = self.measure_load(programs, [Crowd(players, RACES)])
        self.start_afresh()

        figures = self.measure_load(programs, [Crowd(players, ROYALES)])
        return [*figures, Figure("Ratio to races of four", figures[0].value / races[0].value, ".2f")]

    def measure_bots(self, programs: Path) -> list[Figure]:
        """Early in the match, before the flood has taken any."""
        server = self.serve_crowds(programs)
        idle = take_sample(server, 1)
        sample = take_sample(server, self.fill(server, [Crowd(1, ["--game", "trail", "--mode", "royale"])]))

        return [Figure("CPU, of a core", sample.share_of_core(), ".2%"),
                Figure("With no match", idle.share_of_core(), ".2%")]

    def measure_websockets(self, programs: Path, players: int) -> list[Figure]:
        server = self.serve_crowds(programs)
        empty_kb = resident_kb(server.process.pid)

        self.fill(server, [Crowd(players, [*RACES, "--websocket"])])
        sample = take_sample(server, players)

        return [
            Figure("CPU, us a client a second", sample.cost(), ".0f"),
            Figure("Ticks begun within 5 ms", sample.share_on_time(), ".2%"),
            Figure("Resident a connection, kB", (resident_kb(server.process.pid) - empty_kb) / players, ".0f"),
        ]

    def measure_profile(self, programs: Path, players: int) -> list[Figure]:
        """Needs perf, and the right to see the kernel's samples."""
        server = self.serve_crowds(programs)
        self.fill(server, [Crowd(players, RACES)])

        data = self.folder / "perf.data"
        self.output("perf", "record", "--output", data, "--event", "cpu-clock:uk", "--pid", server.process.pid,
                    "--", "sleep", SECONDS)
        report = self.output("perf", "report", "--input", data, "--stdio", "--quiet", "--sort", "dso",
                             "--fields", "sample,dso")

        samples: Counter[str] = Counter()
        for count, library, *_ in map(str.split, report.strip().splitlines()):
            samples[part_of_server(library)] += int(count)

        parts = ["the kernel", "Nettle", "OpenSSL", "Hopline", "other"]
        return [Figure(f"Time in {part}", samples[part] / samples.total(), ".0%") for part in parts]

    def measure_soak(self, programs: Path) -> list[Figure]:
        """200 players stay. Every 20 s, 100 more come, play and go, every other time without a goodbye."""
        server = self.serve_crowds(programs)
        self.send_in(server, Crowd(client_count(200), RACES))
        wave_seconds = sample_seconds(20)

        figures = []
        for wave in range(1, 31):
            says_goodbye = wave % 2 == 1
            stay = wave_seconds - 1 if says_goodbye else 2 * wave_seconds
            visitors = self.send_in(server, Crowd(client_count(100), SHORT_RACES), stay)
            time.sleep(wave_seconds)
            visitors.kill()

            if wave % 3 == 0:
                megabytes = resident_kb(server.process.pid) / 1024
                figures.append(Figure(f"Resident after {wave * wave_seconds} s, MB", megabytes, ".1f"))

        return [*figures, Figure("Matches", server.metrics()["hopline_matches_total"], ".0f")]

    def measure_stop(self, programs: Path, players: int) -> list[Figure]:
        server = self.serve_crowds(programs)
        self.fill(server, [Crowd(players, RACES)])

        began = time.monotonic()
        server.process.terminate()
        self.assertEqual(server.process.wait(), 0)
        return [Figure("SIGTERM to exit, s", time.monotonic() - began, ".2f")]

    def report_players(self, usual: int) -> None:
        players = client_count(usual)
        self.report(f"{players} players", lambda programs: self.measure_load(programs, [Crowd(players, RACES)]))

    def test_300_players(self) -> None:
        self.report_players(300)

    def test_1000_players(self) -> None:
        self.report_players(1000)

    def test_3000_players(self) -> None:
        self.report_players(3000)

    def test_capacity(self) -> None:
        first = client_count(2000)
        self.report("Players on one core", lambda programs: self.measure_capacity(programs, first))

    def test_ten_royales(self) -> None:
        players = client_count(1000)
        self.report(f"{players} players in royales", lambda programs: self.measure_royales(programs, players), alone=True)

    def test_99_bots(self) -> None:
        self.report("A royale of one person and 99 bots", self.measure_bots, alone=True)

    def test_1000_spectators(self) -> None:
        spectators = client_count(1000)
        crowds = [Crowd(8, [*LONG_RACE]), Crowd(spectators, ["--watch"])]
        self.report(f"{spectators} spectators", lambda programs: self.measure_load(programs, crowds))

    def test_1000_websockets(self) -> None:
        players = client_count(1000)
        self.report(f"{players} players by WebSocket", lambda programs: self.measure_websockets(programs, players))

    def test_profile(self) -> None:
        players = client_count(1000)
        self.report(f"Profile at {players} players", lambda programs: self.measure_profile(programs, players), runs=1)

    def test_stop(self) -> None:
        players = client_count(1000)
        self.report(f"A stop with {players} players", lambda programs: self.measure_stop(programs, players))

    def test_soak(self) -> None:
        self.report("Soak", self.measure_soak, runs=3)
