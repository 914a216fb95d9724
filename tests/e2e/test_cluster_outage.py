"""Servers play on while their database is away for 30 s."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from cluster import ClusterTest, listed_rooms, total
from postgres import PASSWORD, Postgres
from programs import Server, wait_for
from relay import Relay

OUTAGE_SECONDS = 30
TICKS_A_SECOND = 60


def ticks_of(servers: list[Server]) -> list[float]:
    return [server.metrics()["hopline_tick_seconds_count"] for server in servers]


class Outage(ClusterTest):
    def play_through(self, database: Postgres, url: str, begin: Callable[[], object], end: Callable[[], object]) -> None:
        servers = self.start_servers(url)
        self.racers(f"{servers[0].address}/POND", 2)
        under_way = self.racers(servers[1].address, 3, "--count", 3)
        wait_for("a race and a lobby", lambda: len(listed_rooms(servers[2])) == 2 and total(servers, "hopline_running_matches") == 1)

        begin()
        wait_for("them to notice", lambda: total(servers, "hopline_database_up") == 0)
        began, ticks_before = time.monotonic(), ticks_of(servers)

        lines = self.played_out(under_way, *(self.racers(server.address, 4, "--count", 2, "--seats", 2) for server in servers))
        wait_for("their records to wait", lambda: total(servers, "hopline_records_waiting") == 4)
        for server in servers:
            self.assertEqual(server.get("/healthz") + server.get("/readyz"), b"ok\nok\n")
        self.racers(f"{servers[2].address}/REED", 2)

        # A tick that waited for the database would wait for seconds, and most would be missing.
        wait_for("the outage's end", lambda: time.monotonic() - began > OUTAGE_SECONDS)
        for before, after in zip(ticks_before, ticks_of(servers)):
            self.assertGreater(after - before, 0.9 * TICKS_A_SECOND * OUTAGE_SECONDS)

        end()
        wait_for("the records", lambda: total(servers, "hopline_database_up") == 3 and total(servers, "hopline_records_waiting") == 0)
        self.assertEqual(sorted(database.rows("SELECT room || ' ' || hash FROM matches")),
                         sorted({f"{line['room']} {line['hash']}" for line in lines}))
        self.assertEqual(total(servers, "hopline_records_lost_total"), 0)
        self.assertGreater(total(servers, "hopline_records_failed_total"), 0)

        # A room from before is still found, and one from meanwhile is now claimed.
        wait_for("both lobbies", lambda: {"POND", "REED"} <= listed_rooms(servers[1]).keys())
        for code in ("POND", "REED"):
            self.racers(f"{servers[1].address}/{code}", 2)
        wait_for("them to fill", lambda: [len(listed_rooms(servers[1])[code]) for code in ("POND", "REED")] == [2, 2])
        self.assertNotIn(PASSWORD, "".join(server.log.read_text() for server in servers))

    def stop(self) -> None:
        database = Postgres(self)
        self.play_through(database, database.url, database.stop, database.start)

    def freeze(self) -> None:
        database = Postgres(self)
        self.play_through(database, database.url, database.freeze, database.thaw)

    def cut_off(self) -> None:
        """Just as the first match is committed, so that its server cannot know whether it was."""
        database = Postgres(self)
        link = self.enterContext(closing(Relay(database.port)))

        def cut() -> None:
            link.last_words = b"COMMIT"
            wait_for("the commit", lambda: database.rows("SELECT 1 FROM matches"))

        self.play_through(database, database.url_at(link.port) + "?sslmode=disable", cut, link.flowing.set)

    def test_stopped_frozen_or_cut_off(self) -> None:
        """Side by side, since each is mostly waiting."""
        with ThreadPoolExecutor() as pool:
            outages = {outage.__name__: pool.submit(outage) for outage in (self.stop, self.freeze, self.cut_off)}

        for name, outcome in outages.items():
            with self.subTest(name):
                outcome.result()
