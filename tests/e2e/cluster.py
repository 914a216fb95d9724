"""Several real servers on one throwaway PostgreSQL."""

import re
import subprocess
from contextlib import closing
from typing import Any

from postgres import Postgres
from programs import BIN, Server, wait_for
from relay import Relay
from streams import StreamTest

Bot = subprocess.Popen[str]
Line = dict[str, Any]

# With this seed the pilots need about ten seconds.
SHORT_RACE = ["--mode", "race", "--seed", 7, "--option", "rounds=1", "--option", "crossings=1"]


def total(servers: list[Server], metric: str) -> float:
    return sum(server.metrics()[metric] for server in servers)


def listed_rooms(server: Server) -> dict[str, list[str]]:
    return {room["room"]: room["players"] for room in server.api("rooms")}


def owner_of(room: str, servers: list[Server]) -> Server:
    return wait_for(f"room {room}", lambda: next(
        (server for server in servers if re.search(rf"event=joined .*room={room}\b", server.log.read_text())), None))


class ClusterTest(StreamTest):
    def start_servers(self, url: str, count: int = 3, *arguments: object) -> list[Server]:
        """All at once, and returns when each knows of the others."""
        started = [self.launch_server("--database", url, "--http-port", 0, *arguments) for _ in range(count)]
        servers = [Server(*each) for each in started]
        wait_for("the servers to meet", lambda: all(server.metrics().get("hopline_servers", 0) >= count for server in servers))
        return servers

    def start_cluster(self, *arguments: object) -> list[Server]:
        self.database = Postgres(self)
        return self.start_servers(self.database.url, 3, *arguments)

    def balancer(self, servers: list[Server]) -> Relay:
        return self.enterContext(closing(Relay(*(server.port for server in servers))))

    def admin(self, *arguments: object) -> str:
        return self.output(BIN / "hopline-server", "admin", *arguments, "--database", self.database.url).strip()

    def racers(self, address: str, seats: int, *arguments: object) -> Bot:
        return self.start_bot(address, *SHORT_RACE, "--room-size", seats, *arguments)

    def played_out(self, *bots: Bot) -> list[Line]:
        lines = [line for bot in bots for line in self.results(bot)]
        self.assertLessEqual({line["outcome"] for line in lines}, {"won", "lost"})
        return lines

    def assert_one_match(self, lines: list[Line], seats: int) -> None:
        self.assertEqual(len(lines), seats)
        self.assertEqual(len({(line["room"], line["hash"]) for line in lines}), 1)
