"""What it costs to be one server of many, and what their database bears. Run by scripts/bench; see runs.py."""

import itertools
import subprocess
import time
from pathlib import Path

from bench_server import COUNTDOWN_SECONDS, LONG_RACES, MOST_CLIENTS, ON_SERVERS_CORE, SECONDS, SETTLING_SECONDS, Crowd, LoadBenchmark
from cluster import ClusterTest, total
from postgres import Postgres
from process import cpu_seconds
from programs import BIN, Server, wait_for
from runs import Figure, client_count, run_count, sample_seconds

ROOMY = ["--max-per-address", MOST_CLIENTS]


def cpu_of(database: Postgres) -> float:
    children = subprocess.check_output(["pgrep", "--parent", str(database.process.pid)], text=True).split()
    return sum(cpu_seconds(int(pid)) for pid in children)


def costs_of(servers: list[Server], clients: int) -> list[float]:
    """Each one's CPU time once the races have begun, in microseconds a client a second."""
    time.sleep(COUNTDOWN_SECONDS + SETTLING_SECONDS)
    before = [cpu_seconds(server.process.pid) for server in servers]
    time.sleep(SECONDS)
    return [1e6 * (cpu_seconds(server.process.pid) - used) / SECONDS / clients for server, used in zip(servers, before)]


class ClusterBench(LoadBenchmark, ClusterTest):
    orders = itertools.cycle(itertools.permutations(["lone", "clustered"]))

    def database_on_bots_core(self) -> Postgres:
        database = Postgres(self)
        subprocess.run(["taskset", "--all-tasks", "--cpu-list", "--pid", "1", str(database.process.pid)],
                       check=True, stdout=subprocess.DEVNULL)
        return database

    def server_to_compare(self, *arguments: object) -> Server:
        """They share one core at the same time, so that a machine whose speed drifts treats them alike."""
        return self.start_server("--http-port", 0, *ROOMY, *arguments, under=ON_SERVERS_CORE)

    def measure_cpu(self, _: Path) -> list[Figure]:
        """Where its ticks fall among the other's changes a server's cost, so there are many runs, and each begins first in half."""
        kinds = {"lone": ["--data-dir", "lone"], "clustered": ["--database", self.database_on_bots_core().url]}
        servers = {kind: self.server_to_compare(*kinds[kind]) for kind in next(self.orders)}
        clients = client_count(1000)

        # Together, so that both are at the same point of the same race.
        for server in servers.values():
            self.send_in(server, Crowd(clients, LONG_RACES))
        wait_for("every client", lambda: total(list(servers.values()), "hopline_players") == 2 * clients, 180)

        lone, clustered = costs_of([servers["lone"], servers["clustered"]], clients)
        return [Figure("Alone, us a client a second", lone, ".0f"), Figure("One of many", clustered, ".0f"),
                Figure("Ratio", clustered / lone, ".3f")]

    def measure_bridges(self, _: Path) -> list[Figure]:
        """The front server's one room is taken, so it bridges everyone to the other."""
        url = self.database_on_bots_core().url
        lone, front = self.server_to_compare("--data-dir", "lone"), self.server_to_compare("--database", url, "--max-rooms", 1)
        self.send_in(front, Crowd(1, []))
        wait_for("its room", lambda: total([front], "hopline_rooms") == 1)

        owner = self.server_to_compare("--database", url)
        wait_for("the servers to meet", lambda: total([front], "hopline_servers") == 2)
        clients = client_count(400)
        for server in (lone, front):
            self.send_in(server, Crowd(clients, [*LONG_RACES, "--websocket"]))
        wait_for("every client", lambda: total([lone, owner], "hopline_players") == 2 * clients, 180)

        alone, bridging, playing = costs_of([lone, front, owner], clients)
        return [Figure("Alone, us a client a second", alone, ".0f"), Figure("The bridging server", bridging, ".0f"),
                Figure("The room's server", playing, ".0f"), Figure("Ratio of both", (bridging + playing) / alone, ".2f")]

    def measure_connections(self, _: Path) -> list[Figure]:
        """Each connection that says hello is in a log. The crowds come through a plain balancer, one after another."""
        servers = self.start_cluster(*ROOMY)
        front = self.balancer(servers)
        figures = []

        def count(event: str) -> int:
            return sum(server.log.read_text().count(f"event={event} ") for server in servers)

        crowds: dict[str, list[object]] = {
            "By code": [f"{front.address}/POND", "--game", "trail", "--mode", "royale", "--count", 100],
            "Quick match": [front.address, *LONG_RACES, "--count", 200],
            "Quick match by WebSocket": [front.address, *LONG_RACES, "--count", 200, "--websocket"],
            "Alone": [front.address, "--count", 200],
            "Quick match, until it spills over": [front.address, *LONG_RACES, "--count", 1200],
        }
        for name, arguments in crowds.items():
            size = int(str(arguments[arguments.index("--count") + 1]))
            hellos, players = count("came_in"), total(servers, "hopline_players")
            self.start(BIN / "hopline-bot", *arguments, "--load", "--seconds", 600, stdout=subprocess.DEVNULL)
            wait_for(name, lambda: total(servers, "hopline_players") >= players + size, 180)
            figures.append(Figure(f"{name}: more connections a join", (count("came_in") - hellos) / size - 1, ".3f"))
        return figures

    def measure_directory(self, _: Path) -> list[Figure]:
        database = Postgres(self, "max_connections=200")
        output = self.start(BIN / "hopline_directory_load", database.url, 100, 1000, sample_seconds(600), stdout=subprocess.PIPE)
        wait_for("the rooms", lambda: database.rows("SELECT 1 FROM pg_stat_user_tables WHERE relname = 'rooms' AND n_tup_ins >= 100000"), 180)

        began, cpu_before = time.monotonic(), cpu_of(database)
        time.sleep(sample_seconds(600) * 0.9)
        cores = (cpu_of(database) - cpu_before) / (time.monotonic() - began)

        seconds, searches, *times, silence, misses, failures = map(float, output.communicate()[0].split())
        names = ("A search, median ms", "At the 99th percentile", "A heartbeat and the list, median ms", "At the 99th percentile")
        return [Figure("Seconds that it took", seconds, ".0f"), Figure("Joins a second", searches / seconds, ".0f"),
                *(Figure(name, value, ".1f") for name, value in zip(names, times)),
                Figure("Longest between a server's heartbeats, s", silence, ".2f"),
                Figure("Rooms or servers missed", misses, ".0f"), Figure("Jobs failed", failures, ".0f"),
                Figure("PostgreSQL's cores", cores, ".2f"),
                Figure("The table at the end, MB", int(database.rows("SELECT pg_total_relation_size('rooms')")[0]) / 2**20, ".0f")]

    def measure_records(self, _: Path) -> list[Figure]:
        database = Postgres(self, "fsync=on")
        rate, size = map(float, self.output(BIN / "hopline_records_load", database.url, 4, sample_seconds(20)).split())
        return [Figure("Races of four stored a second", rate, ".0f"), Figure("Players on its boards", size, ".0f")]

    def test_cluster_cpu(self) -> None:
        self.report("1,000 players on each", self.measure_cpu, runs=run_count(16), alone=True)

    def test_cluster_bridges(self) -> None:
        self.report("400 browsers on each", self.measure_bridges, alone=True)

    def test_cluster_connections(self) -> None:
        self.report("Three servers", self.measure_connections, runs=1, alone=True)

    def test_cluster_directory(self) -> None:
        self.report("100 servers of 1,000 rooms", self.measure_directory, runs=1, alone=True)

    def test_cluster_records(self) -> None:
        self.report("Four servers that store matches", self.measure_records, runs=1, alone=True)
