"""A real server under `hopline-bot --load` on loopback, beside the floor. Run by scripts/bench."""

import resource
import subprocess
import time
from dataclasses import dataclass

from process import cpu_seconds, resident_kb
from programs import BIN, ProgramTest, Server, wait_for

SECONDS = 30
RACES = ["--load", "--mode", "race", "--room-size", 4]


@dataclass
class Sample:
    """What changed on the server in a stretch of time."""

    clients: int
    seconds: float
    cpu: float
    metrics: dict[str, float]

    def cost(self) -> float:
        return 1e6 * self.cpu / self.seconds / self.clients

    def flow(self, fate: str) -> tuple[float, int]:
        packets = self.metrics[f'hopline_packets_total{{fate="{fate}"}}']
        return packets / self.seconds / self.clients, round(self.metrics[f'hopline_packet_bytes_total{{fate="{fate}"}}'] / packets)

    def on_time(self) -> float:
        return self.metrics['hopline_tick_lateness_seconds_bucket{le="0.005"}'] / self.metrics["hopline_tick_lateness_seconds_count"]


class ServerBench(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

    def serve(self) -> Server:
        return self.start_server("--http-port", 0, "--max-per-address", 4096, under=["taskset", "--cpu-list", 0])

    def load(self, server: Server, count: int, *arguments: object, seconds: int = 900) -> "subprocess.Popen[str]":
        return self.start("taskset", "--cpu-list", 1, BIN / "hopline-bot", server.address, "--count", count, "--seconds", seconds,
                          *arguments, stdout=subprocess.DEVNULL)

    def sample(self, server: Server, clients: int) -> Sample:
        wait_for("every client", lambda: server.metrics()["hopline_clients"] >= clients, 180)
        time.sleep(5)
        began, cpu, metrics = time.monotonic(), cpu_seconds(server.process.pid), server.metrics()
        time.sleep(SECONDS)
        changes = {name: value - metrics.get(name, 0) for name, value in server.metrics().items()}
        return Sample(clients, time.monotonic() - began, cpu_seconds(server.process.pid) - cpu, changes)

    def measure(self, clients: int, *loads: list[object]) -> None:
        server = self.serve()
        server.get("/healthz")
        empty = resident_kb(server.process.pid)
        bots = [self.load(server, int(str(count)), *arguments) for count, *arguments in loads]
        sample = self.sample(server, clients)
        each = (resident_kb(server.process.pid) - empty) / clients
        for process in (*bots, server.process):
            process.kill()
        floor = float(self.output(BIN / "hopline_floor", clients, 15, *sample.flow("sent"), *sample.flow("received")))
        print(f"\n{clients} clients: {sample.cost():.0f} us a client a second, floor {floor:.0f}, ratio {sample.cost() / floor:.2f}; "
              f"{sample.on_time():.2%} of ticks within 5 ms; {empty / 1024:.1f} MB empty, {each:.0f} kB a connection; "
              "a second: {:.1f} datagrams of {} bytes down, {:.1f} of {} up".format(*sample.flow("sent"), *sample.flow("received")))

    def test_300_players(self) -> None:
        self.measure(300, [300, *RACES])

    def test_1000_players(self) -> None:
        self.measure(1000, [1000, *RACES])

    def test_3000_players(self) -> None:
        self.measure(3000, [3000, *RACES])

    def test_1000_spectators(self) -> None:
        self.measure(1008, [8, "--load", "--mode", "race", "--option", "rounds=9"], [1000, "--load", "--watch"])

    def test_soak(self) -> None:
        """200 players stay; every 20 s, 100 more come, play and go, every other time without a goodbye."""
        server = self.serve()
        self.load(server, 200, *RACES)
        sizes = []
        for wave in range(30):
            visitors = self.load(server, 100, *RACES, "--option", "rounds=1", "--option", "crossings=1", seconds=19 + wave % 2 * 9)
            time.sleep(20)
            visitors.kill()
            sizes.append(resident_kb(server.process.pid))
        print("\nresident kB, minute by minute:", sizes[2::3], "matches:", server.metrics()["hopline_matches_total"])
