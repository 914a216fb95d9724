"""Running a server: its log, its HTTP side, its stop, and floods."""

import json
import random
import resource
import signal
import socket
import subprocess
import urllib.error

from programs import BIN, ProgramTest, Server, result_lines, wait_for

SHORT_RACE = ["--mode", "race", "--count", 2, "--seed", 5, "--option", "rounds=1", "--option", "crossings=2"]


class OperationTest(ProgramTest):
    def status(self, server: Server, path: str) -> int:
        try:
            server.get(path)
        except urllib.error.HTTPError as error:
            with error:
                return error.code
        return 200

    def test_a_password_is_asked_for_and_never_logged(self) -> None:
        server = self.start_server("--http-port", 0, "--metrics", "false", env={"HOPLINE_PASSWORD": "lilypad", "HOPLINE_LOG_FORMAT": "json"})
        self.assert_fails_clearly("needs a password", BIN / "hopline-bot", server.address)
        self.assert_fails_clearly("not this server's password", BIN / "hopline-bot", server.address, "--password", "lilypat")
        self.results(self.start_bot(server.link, "--password", "lilypad", "--seconds", 2, "--name", 'a"b\nc'))
        paths = ["/healthz", "/metrics", "/api/matches?limit=0", "/api/leaderboard?game=chess", "/replays/9.hopreplay"]
        self.assertEqual([self.status(server, path) for path in paths], [200, 404, 400, 400, 404])
        server.process.terminate()
        self.assertEqual(server.process.wait(20), 0)
        self.assertNotIn("lilypa", server.log.read_text())
        self.assertIn(r'127.0.0.1 came in as "a\"b c"', [json.loads(line)["message"] for line in server.log.read_text().splitlines()])

    def test_sigterm_tells_the_clients_even_while_a_request_dribbles(self) -> None:
        server = self.start_server("--http-port", 0)
        bot = self.start(BIN / "hopline-bot", server.address, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        wait_for("a player", lambda: server.metrics()["hopline_players"] == 1)
        with socket.create_connection(("127.0.0.1", int(server.logged(r"HTTP on port (\d+)")))) as slow:
            slow.send(b"GET / HT")
            server.process.send_signal(signal.SIGTERM)
            self.assertEqual(server.process.wait(20), 0)
        out, err = bot.communicate(timeout=20)
        self.assertIn("The server is stopping", err)
        self.assertEqual(result_lines(out)[0]["outcome"], "left")

    def test_draining_lets_a_match_end_and_stores_it(self) -> None:
        server = self.start_server("--http-port", 0, "--drain", 600)
        bots = self.start_bot(server.address, *SHORT_RACE)
        wait_for("the race", lambda: any(room["playing"] for room in server.api("rooms")))
        server.process.terminate()
        [line, _] = self.results(bots)
        self.assertEqual(server.process.wait(20), 0)
        self.assertEqual([match["hash"] for match in self.start_server("--http-port", 0).api("matches")], [line["hash"]])

    def test_silent_connections_and_junk_do_not_disturb_a_race(self) -> None:
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
        server = self.start_server("--http-port", 0)
        calm = self.start_bot(*SHORT_RACE)
        bots = self.start_bot(server.address, *SHORT_RACE)
        wait_for("the race", lambda: any(room["playing"] for room in server.api("rooms")))
        for index in range(1000):
            self.enterContext(socket.create_connection(("127.0.0.1", server.port))).send(b"\x16\x03\x01"[:index % 4])
        junk = random.Random(1)
        with socket.socket(type=socket.SOCK_DGRAM) as flood:
            for _ in range(3_000_000):
                if bots.poll() is not None:
                    break
                flood.sendto(junk.randbytes(junk.randrange(1400)), ("127.0.0.1", server.port))
        expected = self.results(calm)[0]["hash"]
        self.assertEqual([(line["hash"], line["corrections"], line["reconnects"]) for line in self.results(bots)], [(expected, 0, 0)] * 2)
        self.assertGreater(server.metrics()['hopline_packets_total{fate="rejected"}'], 10_000)
        self.assertEqual(server.metrics()['hopline_refusals_total{reason="handshake_timeout"}'], 1000)
