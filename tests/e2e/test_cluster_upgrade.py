"""Servers are replaced while people play."""

import re
import urllib.error

import wire
from cluster import Bot, ClusterTest, listed_rooms, owner_of, total
from programs import Server, wait_for
from test_old_client import CHOOSE_GAME, JOIN_OR_MAKE, join
from test_protocol_2 import inside, record
from wire import Kind

DRAIN = ("--drain", 300)
COMMAND, START = 10, 2
DIRECT = record(wire.uint(True))


def is_ready(server: Server) -> bool:
    try:
        return server.get("/readyz") == b"ok\n"
    except urllib.error.HTTPError as error:
        assert error.code == 503
        return False


def standings_in(view: wire.Reader) -> list[tuple[str, int]]:
    """The names and points of a cup between two races, in a `RoomView` of protocol 2."""
    _, _, _, _ = view.text(), view.text(), view.text(), view.listed(wire.Reader.sint)
    _, playing, _, _, _ = view.uint(), view.uint(), view.uint(), view.listed(inside), view.uint()
    _, _, cup = view.optional(wire.Reader.uint), view.uint(), view.optional(inside)
    if playing or not cup:
        return []

    _, _, _, standings = cup.uint(), cup.sint(), cup.sint(), cup.listed(inside)
    rows = [(inside(each).text(), each.uint(), each.sint(), each.sint()) for each in standings]
    return [(name, points) for name, _, _, points in rows]


def sit_out_a_race(stream: wire.Stream) -> list[tuple[str, int]]:
    while True:
        kind, body = stream.receive()
        if kind == Kind.SNAPSHOT:
            stream.send(wire.ping(0))
        elif kind == Kind.ROOM_VIEW and (standings := standings_in(body)):
            return standings


class Upgrade(ClusterTest):
    def assert_stopped_cleanly(self, servers: list[Server]) -> None:
        for server in servers:
            self.assertEqual(server.process.wait(timeout=120), 0)
            self.assertNotRegex(server.log.read_text(), r"event=refused|Z error ")

    def test_all_three_are_replaced_under_load_and_nothing_is_lost(self) -> None:
        old = self.start_cluster(*DRAIN)
        front = self.balancer(old)

        def lobby(code: str, server: Server) -> list[Bot]:
            front.ports = [server.port]
            return [self.racers(f"{front.address}/{code}", 3, "--name", "Desk"),
                    self.racers(f"{front.address}/{code}", 3, "--name", "Web", "--websocket")]

        lobbies = {}
        for code, server in zip(("LILY", "MOSS", "REED"), old):
            lobbies[code] = lobby(code, server)
            wait_for("the lobby", lambda: len(listed_rooms(old[0]).get(code, [])) == 2)
            self.assertIs(owner_of(code, old), server)
        front.ports = [server.port for server in old]

        racing: list[Bot] = []

        def add_load() -> None:
            racing.append(self.racers(front.address, 2, "--count", 2))
            racing.append(self.racers(front.address, 2, "--count", 2, "--websocket"))

        add_load()
        wait_for("races", lambda: total(old, "hopline_running_matches") >= 2)

        new: list[Server] = []
        for server in old:
            new += self.start_servers(self.database.url, 1, *DRAIN)
            front.ports.append(new[-1].port)
            add_load()

            server.process.terminate()
            wait_for("it not to be ready", lambda: not is_ready(server))
            front.ports.remove(server.port)
            self.assertEqual(server.get("/healthz"), b"ok\n")
            add_load()

        lines = self.played_out(*racing)
        self.assertEqual(len(lines), 2 * len(racing))
        self.assert_stopped_cleanly(old)

        for code, waiting in lobbies.items():
            self.assertEqual(sorted(listed_rooms(new[0])[code]), ["Desk", "Web"])
            waiting.append(self.racers(f"{front.address}/{code}", 3))
        for waiting in lobbies.values():
            moved = self.played_out(*waiting)
            self.assert_one_match(moved, 3)
            self.assertEqual([(line["transport"], line["reconnects"]) for line in moved[:2]], [("udp", 0), ("websocket", 0)])

        self.assertNotRegex("".join(server.log.read_text() for server in new), "event=refused")
        wait_for("every record", lambda: len(new[0].api("matches")) == len(racing) + len(lobbies))

    def test_release_1_keeps_its_connection_and_its_place_when_the_lobby_moves(self) -> None:
        first, second, _ = servers = self.start_cluster(*DRAIN)
        streams = [self.greet(server) for server in (first, second)]
        places = []
        for stream in streams:
            stream.send(join(JOIN_OR_MAKE, "POND"))
            places.append(vars(wire.Joined(stream.expect(Kind.JOINED))))

        first.process.terminate()
        for stream, place in zip(streams, places):
            self.assertEqual(vars(wire.Joined(stream.expect(Kind.JOINED))), place)
            view = wire.RoomView(stream.expect(Kind.ROOM_VIEW))
            self.assertEqual((view.host, [member.connected for member in view.members]), (places[0]["member"], [1, 1]))
        self.assert_stopped_cleanly(servers[:1])

    def test_a_cup_moves_between_two_races_with_its_points(self) -> None:
        first, *others = self.start_cluster(*DRAIN)
        game = wire.text("crossing") + wire.text("race")
        short_race = wire.optional(wire.uint(7)) + bytes(3) + wire.listed([wire.sint(1), wire.sint(1)])
        host = self.greet(first, version=2)
        host.send(wire.frame(Kind.JOIN, wire.uint(JOIN_OR_MAKE), wire.text("POND"), game, short_race, bytes(3), DIRECT))
        joined = wire.Joined(host.expect(Kind.JOINED))
        host.send(wire.frame(CHOOSE_GAME, game, wire.sint(3)))

        rival = self.racers(f"{others[0].address}/POND", 2, "--name", "Rival")
        wait_for("the rival", lambda: "Rival" in listed_rooms(first).get("POND", []))
        host.send(wire.frame(COMMAND, wire.uint(START)))
        standings = sit_out_a_race(host)
        self.played_out(rival)
        self.assertEqual([name for name, points in standings if points > 0][0], "Rival")

        first.process.terminate()
        redirect = host.expect(Kind.REDIRECT)
        _, port = redirect.text(), redirect.uint()
        [second] = [server for server in others if server.port == port]

        back = self.greet(second, version=2)
        back.send(wire.frame(Kind.REJOIN, wire.text("POND"), joined.token, DIRECT))
        self.assertEqual(vars(wire.Joined(back.expect(Kind.JOINED))), vars(joined))
        self.assertEqual(standings_in(back.expect(Kind.ROOM_VIEW)), standings)
        self.assert_stopped_cleanly([first])

    def test_a_lobby_waits_in_the_database_while_no_server_runs(self) -> None:
        old = self.start_cluster(*DRAIN)
        front = self.balancer(old)
        waiting = self.racers(f"{front.address}/POND", 3, "--count", 2)
        wait_for("the lobby", lambda: len(listed_rooms(old[0]).get("POND", [])) == 2)

        for server in old:
            server.process.terminate()
        self.assert_stopped_cleanly(old)

        [new] = self.start_servers(self.database.url, 1)
        front.ports = [new.port]
        wait_for("them to be back", lambda: len(re.findall("event=joined", new.log.read_text())) == 2)
        self.assert_one_match(self.played_out(waiting, self.racers(f"{front.address}/POND", 3)), 3)
