"""Three servers are one to their players."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import wire
from cluster import ClusterTest, listed_rooms, owner_of, total
from postgres import PASSWORD, Postgres
from programs import BIN, free_port, result_lines, wait_for
from test_old_client import JOIN_OR_MAKE, Player, join, state_hash
from test_page import BROWSER
from test_protocol_2 import record
from wire import Kind

JOIN, MAKE = 0, 2
LEAVE, BRIDGE = 4, 28
HAS_BROWSER_GAME = (BIN / "../share/hopline-web/index.html").exists()


def answer_to(stream: wire.Stream, request: bytes) -> str:
    stream.send(request)
    kind, body = stream.receive()
    return "joined" if kind == Kind.JOINED else wire.Refusal(body).reason


def send_and_wait(stream: wire.Stream, request: bytes) -> None:
    """Until the server has read it."""
    stream.send(request + wire.ping(0))
    stream.expect(Kind.PONG)


class Joining(ClusterTest):
    def test_a_code_reaches_one_room_through_each_server_and_by_each_way(self) -> None:
        servers = self.start_cluster()
        seats = 7 if HAS_BROWSER_GAME else 6
        desktops = [self.racers(f"{servers[0].address}/POND", seats)]
        self.assertIs(owner_of("POND", servers), servers[0])

        desktops += [self.racers(f"{address}/pond", seats)
                     for address in (servers[1].address, servers[2].address, self.balancer(servers[:1]).address)]
        websocket = self.racers(f"{servers[1].address}/POND", seats, "--websocket")
        spectator = self.start_bot(f"{servers[2].address}/POND", "--watch")
        if HAS_BROWSER_GAME:
            with (self.folder / "console").open("w") as console:
                self.start(*BROWSER, f"--user-data-dir={self.folder}/browser", "--enable-logging=stderr", "--window-size=400,300",
                           "--remote-debugging-port=0", f"http://{servers[2].address}/r/POND?name=Ann&autoplay", stderr=console)
        wait_for("all but one", lambda: len(listed_rooms(servers[1]).get("POND", [])) == seats - 1)

        # Release 1 comes in by one server, and back to its seat by another.
        first = self.greet(servers[1])
        first.send(join(JOIN_OR_MAKE, "POND"))
        joined = wire.Joined(first.expect(Kind.JOINED))
        Player(first).play_to(60)
        first.close()

        second = self.greet(servers[2])
        second.send(wire.frame(Kind.REJOIN, wire.text("POND"), joined.token))
        old = Player(second)
        end = old.play_to_the_end()

        lines = self.played_out(*desktops, websocket)
        self.assertEqual([line["transport"] for line in lines], ["udp"] * 4 + ["websocket"])
        self.assertEqual({line["reconnects"] for line in lines}, {0})

        lines += self.results(spectator)
        if HAS_BROWSER_GAME:
            lines += result_lines(wait_for("the page", lambda: re.search(r'"(\{"game.*\})"', (self.folder / "console").read_text()))[1])
        self.assertEqual({line["hash"] for line in lines}, {state_hash(end.state, old.start.seed)})

        [match] = wait_for("its record", lambda: servers[2].api("matches"))
        self.assertEqual((match["hash"], len(match["seats"])), (lines[0]["hash"], seats))
        self.assertEqual(len({server.get(match["replay"]) for server in servers}), 1)
        self.assertEqual(total(servers, "hopline_redirects_total"), len(desktops) + 1)

    def test_of_servers_that_claim_a_code_at_once_one_wins(self) -> None:
        servers = self.start_cluster()

        with ThreadPoolExecutor(len(servers)) as pool:
            for code in (f"CODE{number}" for number in range(10)):
                streams = [self.greet(server) for server in servers]
                answers = pool.map(answer_to, streams, [join(MAKE, code)] * len(streams))
                self.assertEqual(sorted(answers), ["joined", "room_taken", "room_taken"])

    def test_quick_match_and_royale_gather_and_every_server_lists_them_alike(self) -> None:
        servers = self.start_cluster("--public-address", "pond.example:9", "--public-url", "https://pond.example/")
        front = self.balancer(servers).address

        self.start_bot(front, "--game", "trail", "--mode", "royale", "--count", 9, "--room-size", 100)
        for server in servers * 2:
            self.greet(server).send(join(JOIN_OR_MAKE, ""))

        wait_for("two rooms", lambda: sorted(map(len, listed_rooms(servers[0]).values())) == [6, 9])
        wait_for("the lists to be alike", lambda: len({server.get("/api/rooms") for server in servers}) == 1)
        wait_for("the pages to be alike", lambda: len({server.get("/") for server in servers}) == 1)

        wait_for("the royale's start", lambda: any(room["playing"] for room in servers[0].api("rooms")))
        for server in servers:
            self.start_bot(server.address, "--watch")
        wait_for("its spectators", lambda: 3 in [room["spectators"] for room in servers[0].api("rooms")])

    def test_a_rush_for_small_rooms_leaves_nobody_waiting_alone(self) -> None:
        servers = self.start_cluster("--max-clients", 100)
        front = self.balancer(servers).address

        for transport in ("--whole-snapshots", "--websocket", "--tcp", "--websocket"):
            self.racers(front, 3, "--count", 12, transport)
        wait_for("sixteen races", lambda: [room["playing"] for room in servers[0].api("rooms")] == [True] * 16)

    def test_someone_who_has_left_is_no_company_for_a_late_arrival(self) -> None:
        with_lobby, other, _ = self.start_cluster()
        self.assertEqual(answer_to(self.greet(with_lobby), join(MAKE, "POND", start_at=2)), "joined")
        wait_for("the lobby", lambda: "POND" in listed_rooms(other))

        race_for_two = [wire.text("crossing"), wire.text("race"), wire.optional(None), wire.uint(False), wire.uint(2)]
        sent_on_once = record(wire.uint(True), wire.uint(1))
        arrival = wire.frame(Kind.JOIN, wire.uint(JOIN), wire.text(""), *race_for_two, bytes(5), sent_on_once)
        leaver, late, stranger = self.greet(other, version=2), self.greet(other, version=2), self.greet(other)

        # The directory answers in order, so the leaver is waiting for company once the stranger has an answer.
        send_and_wait(leaver, arrival)
        self.assertEqual(answer_to(stranger, join(JOIN, "NONE")), "no_such_room")
        send_and_wait(leaver, wire.frame(LEAVE))

        late.send(arrival)
        kind, redirect = late.receive()
        self.assertEqual(kind, Kind.REDIRECT)
        _, port = redirect.text(), redirect.uint()
        self.assertEqual(port, with_lobby.port)

    def test_new_rooms_go_where_there_is_room(self) -> None:
        servers = self.start_cluster("--max-rooms", 2)

        for count in range(1, 7):
            self.assertEqual(answer_to(self.greet(servers[0]), join(MAKE, "")), "joined")
            wait_for("the room", lambda: len(listed_rooms(servers[0])) == count)

        wait_for("the counts", lambda: [server.metrics()["hopline_rooms"] for server in servers] == [2, 2, 2])
        wait_for("all to know", lambda: self.admin("servers").count("rooms=2") == 3)
        for code in ("", "POND"):
            self.assertEqual(answer_to(self.greet(servers[0]), join(MAKE, code)), "too_many_rooms")

    def test_a_desktop_that_cannot_reach_the_rooms_own_port_is_bridged(self) -> None:
        servers = self.start_cluster("--direct-address", f":{free_port()}", "--password", "frogs")
        bots = [self.racers(f"{server.address}/POND", 2, "--password", "frogs") for server in servers[:2]]

        lines = self.played_out(*bots)
        self.assert_one_match(lines, 2)
        self.assertEqual(sorted(line["transport"] for line in lines), ["tcp", "udp"])

    def test_only_a_server_can_vouch_and_guesses_count_wherever_the_room_is(self) -> None:
        servers = self.start_cluster("--max-guesses", 2)
        host = self.greet(servers[0])
        host.send(join(MAKE, "POND"))
        token = wire.Joined(host.expect(Kind.JOINED)).token

        stream = self.connect(servers[1])
        stream.send(wire.frame(BRIDGE, bytes(16), bytes(10) + b"\xff\xff\xc0\x00\x02\x07") + wire.hello())
        stream.expect(Kind.WELCOME)
        self.assertNotIn("192.0.2.7", self.admin("who"))

        answers = [answer_to(stream, join(JOIN, code)) for code in ("AAAA", "BBBB", "CCCC", "DDDD", "POND")]
        self.assertEqual((answers[0], answers[-1]), ("no_such_room", "too_many_guesses"))
        self.assertEqual(answer_to(stream, wire.frame(Kind.REJOIN, wire.text("POND"), token)), "joined")


class Crash(ClusterTest):
    def test_a_killed_servers_rooms_leave_the_list_and_its_players_are_told_and_play_on(self) -> None:
        doomed, *others = servers = self.start_cluster()
        front = self.balancer(servers)

        def victim(address: str, *arguments: object) -> "subprocess.Popen[str]":
            return self.start(BIN / "hopline-bot", f"{address}/LOST", "--mode", "race", "--room-size", 2, *arguments,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE)

        victims = [victim(front.address)]
        self.assertIs(owner_of("LOST", servers), doomed)
        victims.append(victim(others[0].address, "--websocket"))

        # One of these is bridged by the server that dies, to a room on one that does not.
        survivors = [self.racers(f"{others[0].address}/SAFE", 2)]
        owner_of("SAFE", servers)
        front.ports = [doomed.port]
        survivors.append(self.racers(f"{front.address}/SAFE", 2, "--websocket"))
        wait_for("both races", lambda: [room["playing"] for room in others[1].api("rooms")] == [True, True])

        front.ports = [server.port for server in others]
        doomed.process.kill()
        wait_for("its room to go", lambda: all("LOST" not in listed_rooms(server) for server in others), seconds=10)

        for bot in victims:
            self.assertIn("The server that had this room has gone. You can play on in another.", bot.communicate(timeout=60)[1])
        again = self.racers(f"{front.address}/LOST", 2, "--count", 2)

        self.assert_one_match(self.played_out(*survivors), 2)
        self.assert_one_match(self.played_out(again), 2)

    def test_a_server_that_is_restarted_at_once_knows_that_its_rooms_have_gone(self) -> None:
        doomed, other, _ = self.start_cluster()
        self.assertEqual(answer_to(self.greet(doomed), join(MAKE, "LOST")), "joined")

        doomed.process.kill()
        doomed.process.wait()
        self.start_server("--database", self.database.url, where=("--bind", "127.0.0.1", "--port", doomed.port))
        self.assertEqual(answer_to(self.greet(other), join(JOIN, "LOST")), "no_such_room")


class Start(ClusterTest):
    def test_a_wrong_url_or_password_is_a_clear_error_with_no_secret(self) -> None:
        url = Postgres(self).url
        secret = "hunter2-toad"
        causes = {url.replace(PASSWORD, secret): "password authentication failed",
                  url + "x": 'database "postgresx" does not exist',
                  Postgres.url_at(free_port()): "Connection refused",
                  url.replace("postgresql", "mysql"): "must be a URL such as postgresql://",
                  url.replace(PASSWORD, f"a@{secret}"): "write @ as %40",
                  url.replace(PASSWORD, f"{secret}/a"): "/ as %2F",
                  url.replace(PASSWORD, f"%zz{secret}"): "write % as %25",
                  f"{url}?{secret}": "cannot be read"}

        for wrong, cause in causes.items():
            for command in (["--bind", "127.0.0.1", "--port", "0"], ["admin", "bans"]):
                code, out, err = self.finish(BIN / "hopline-server", *command, env={"HOPLINE_DATABASE": wrong})
                self.assertEqual((code > 0, out, len(err.splitlines())), (True, "", 1), err)
                self.assertIn(cause, err)
                self.assertFalse(secret in err or PASSWORD in err, err)
