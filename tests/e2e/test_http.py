"""HTTP that can face the internet: its limits, its headers and its files."""

import gzip
import random
import re
from contextlib import suppress
from pathlib import Path

from programs import BIN, Server
from visitors import (MOST_VISITORS_AN_ADDRESS, NO_DEADLINE, REPLAY_PATH, SCRIPT, SCRIPT_PATH, Visitor, WebTest,
                      http_port, request)

MB = 1024 * 1024
LARGE_REPLAY = random.Random(1).randbytes(8 * MB)


def peak_memory(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return 1024 * int(re.findall(r"VmHWM:\s+(\d+) kB", status)[0])


class LimitsTest(WebTest):
    def stalled_reader(self, port: int) -> Visitor:
        reader = self.visit(port, is_slow=True)
        reader.send(request(REPLAY_PATH))
        head = reader.head()
        self.assertEqual((head.status, head.headers["content-length"]), (200, str(len(LARGE_REPLAY))))
        return reader

    def assert_reads_it_all(self, reader: Visitor) -> None:
        self.assertTrue(reader.read(len(LARGE_REPLAY)) == LARGE_REPLAY, "the replay has changed on its way")

    def assert_healthy(self, server: Server) -> None:
        self.output(BIN / "hopline-server", "health", "--bind", "127.0.0.1", "--http-port", http_port(server))

    def assert_refused(self, visitor: Visitor, status: int, words: bytes) -> None:
        answer = visitor.answer()
        self.assertEqual((answer.status, answer.headers.get("connection")), (status, "close"))
        self.assertIn(words, answer.body)
        self.assertTrue(visitor.is_hung_up_on())

    def test_a_body_is_refused_before_it_comes_and_costs_no_memory(self) -> None:
        server = self.serve()
        self.assert_healthy(server)
        before = peak_memory(server)

        chunk = b"%x\r\n%b\r\n" % (MB, bytes(MB))
        for port in (server.port, http_port(server)):
            for method, headers in [("POST", {"Transfer-Encoding": "chunked"}), ("POST", {"Content-Length": str(512 * MB)}),
                                    ("GET", {"Content-Length": "1"})]:
                with self.subTest(method=method, headers=headers):
                    visitor = self.visit(port)
                    visitor.send(request("/api/server", headers, method))
                    self.assert_refused(visitor, 413, b"no body")
                    with self.assertRaises(ConnectionError):
                        for _ in range(512):
                            visitor.send(chunk)

        self.assertLess(peak_memory(server) - before, 32 * MB)
        self.assert_healthy(server)

    def test_a_head_may_have_16_kb_and_no_more(self) -> None:
        server = self.serve()
        cookie = "x" * (16 * 1024 - len(request("/api/server", {"Cookie": ""})))
        too_large = {"by a byte": request("/api/server", {"Cookie": cookie + "x"}),
                     "in many lines": request("/api/server", {f"X-{number}": "x" for number in range(3000)}),
                     "with no end": b"GET /" + b"x" * 20_000}

        for port in (server.port, http_port(server)):
            visitor = self.visit(port)
            visitor.send(request("/api/server", {"Cookie": cookie}))
            self.assertEqual(visitor.answer().status, 200)

            for how, head in too_large.items():
                with self.subTest(how):
                    visitor = self.visit(port)
                    visitor.send(head)
                    self.assert_refused(visitor, 431, b"at most 16384 bytes")

    def test_a_malformed_request_is_told_so(self) -> None:
        server = self.serve()
        malformed = [b"HELLO\r\n\r\n", b"GET /play\r\n\r\n", b"GET /a b HTTP/1.1\r\n\r\n", b"GET /play HTTP/9.9\r\n\r\n",
                     b"GET /play HTTP/1.1\n\n", b"GET /\0 HTTP/1.1\r\n\r\n", b"GET /play HTTP/1.1\r\nno colon\r\n\r\n",
                     request("/play", {"Host ": "pond"}), request("/play", {"Content-Length": "-1"}),
                     b"GET /play HTTP/1.1\r\nContent-Length: 0\r\nContent-Length: 5\r\n\r\n"]

        for port in (server.port, http_port(server)):
            for head in malformed:
                with self.subTest(head):
                    visitor = self.visit(port)
                    visitor.send(head)
                    self.assert_refused(visitor, 400, b"not an HTTP request")

    def test_one_connection_serves_request_after_request(self) -> None:
        visitor = self.visit(http_port(self.serve()))
        self.assertEqual(visitor.ask("/healthz").body, b"ok\n")
        self.assertEqual(visitor.ask("/nothing").status, 404)
        self.assertEqual(visitor.ask(SCRIPT_PATH, method="HEAD").headers["content-length"], str(len(SCRIPT)))

        refusal = visitor.ask("/api/matches", method="DELETE")
        self.assertEqual((refusal.status, refusal.headers["allow"]), (405, "GET, HEAD, OPTIONS"))

        # Three threads make these answers, which must keep their order all the same.
        visitor.send(request(SCRIPT_PATH) + request("/api/matches") + request("/healthz"))
        self.assertEqual([visitor.answer().body for _ in range(3)], [SCRIPT, b"[]\n", b"ok\n"])

        for byte in request("/healthz"):
            visitor.send(bytes([byte]))
        self.assertEqual(visitor.answer().body, b"ok\n")

    def test_a_connection_ends_if_the_client_wants_only_one_answer(self) -> None:
        port = http_port(self.serve())
        for head in (request("/healthz", {"Connection": "close"}), b"GET /healthz HTTP/1.0\r\n\r\n"):
            with self.subTest(head):
                visitor = self.visit(port)
                visitor.send(head)
                answer = visitor.answer()
                self.assertEqual((answer.body, answer.headers["connection"]), (b"ok\n", "close"))
                self.assertTrue(visitor.is_hung_up_on())

    def test_slow_readers_and_idle_connections_do_not_fail_the_health_check(self) -> None:
        server = self.serve(*NO_DEADLINE)
        port = http_port(server)
        self.store_replay(LARGE_REPLAY)
        before = peak_memory(server)

        readers = [self.stalled_reader(port) for _ in range(64)]
        self.assert_healthy(server)
        # Whole, their replays would take 512 MB.
        self.assertLess(peak_memory(server) - before, 128 * MB)

        # More than the server holds in all, though no address has too many.
        idlers = [self.visit(port, f"127.0.0.{2 + number % 10}") for number in range(1200)]
        for idler in idlers[::2]:
            with suppress(ConnectionError):
                idler.send(b"GET /heal")
        self.assert_healthy(server)
        self.assertTrue(idlers[0].is_hung_up_on())

        self.assertEqual(self.visit(server.port).hello_by_tls(), "welcome")
        self.assert_reads_it_all(readers[0])

    def test_the_health_check_does_not_wait_for_the_records(self) -> None:
        server = self.serve()
        port = http_port(server)
        records = self.records()
        records.execute("BEGIN EXCLUSIVE")

        waiting = [self.visit(port) for _ in range(100)]
        for visitor in waiting:
            visitor.send(request("/api/matches"))
        self.assert_healthy(server)
        self.assertEqual([self.ask(port, path).status for path in ("/metrics", "/api/rooms", "/play")], [200] * 3)
        self.assertFalse(all(visitor.has_news() for visitor in waiting), "the records held up nobody")

        records.execute("ROLLBACK")
        self.assertEqual(waiting[-1].answer().status, 200)

    def test_a_large_replay_waits_for_a_slow_reader_and_an_unfinished_request_does_not(self) -> None:
        port = http_port(self.serve("--max-handshake-seconds", 1))
        self.store_replay(LARGE_REPLAY)
        reader = self.stalled_reader(port)

        # This came later, so once its time is up the reader has stalled for longer than a request may take.
        dawdler = self.visit(port)
        dawdler.send(b"GET /healthz HTTP/1.1\r\n")
        self.assertTrue(dawdler.is_hung_up_on())

        # The reader holds no lock on the records meanwhile.
        self.records().executescript("BEGIN EXCLUSIVE; COMMIT")
        self.assert_reads_it_all(reader)
        self.assertEqual(reader.ask("/healthz").status, 200)

    def test_a_crowded_address_loses_its_oldest_idle_connections_and_is_not_locked_out(self) -> None:
        server = self.serve("--public-pages", "true", *NO_DEADLINE)
        self.store_replay(LARGE_REPLAY)
        neighbour = self.visit(server.port, "127.0.0.2")
        reader = self.stalled_reader(server.port)

        crowd = [self.visit(server.port) for _ in range(300)]
        self.assertEqual(crowd[-1].ask("/healthz").status, 200)

        pushed_out = 1 + len(crowd) - MOST_VISITORS_AN_ADDRESS
        self.assertTrue(all(visitor.is_hung_up_on() for visitor in crowd[:pushed_out]))
        self.assertEqual({visitor.ask("/healthz").status for visitor in [neighbour, *crowd[pushed_out:]]}, {200})
        self.assert_reads_it_all(reader)
        self.assertEqual(self.visit(server.port).hello_by_tls(), "welcome")

    def test_an_answer_does_not_wait_for_the_requests_behind_it(self) -> None:
        port = http_port(self.serve())
        self.records().execute("BEGIN EXCLUSIVE")

        waiting = [self.visit(port) for _ in range(100)]
        for visitor in waiting:
            visitor.send(request("/api/matches"))

        refusal = waiting[0].answer()
        self.assertEqual((refusal.status, refusal.json()), (503, {"error": "the records cannot be read just now"}))
        self.assertFalse(waiting[-1].has_news())

    def test_addresses_take_turns_at_the_records(self) -> None:
        port = http_port(self.serve())
        self.records().execute("BEGIN EXCLUSIVE")

        crowd = [self.visit(port) for _ in range(100)]
        for visitor in crowd:
            visitor.send(request("/api/matches"))

        self.assertEqual(self.visit(port, "127.0.0.2").ask("/api/matches").status, 503)
        self.assertLess(sum(visitor.has_news() for visitor in crowd), len(crowd) // 2)

    def test_a_replay_can_be_fetched_in_parts_as_from_release_1(self) -> None:
        visitor = self.visit(http_port(self.serve()))
        replay = LARGE_REPLAY[:200_000]
        self.store_replay(replay)

        for asked, first, last in [("70000-", 70_000, 199_999), ("5-9", 5, 9), ("1-150000", 1, 150_000),
                                   ("-5", 199_995, 199_999), ("199999-18446744073709551615", 199_999, 199_999)]:
            with self.subTest(asked):
                part = visitor.ask(REPLAY_PATH, {"Range": f"bytes={asked}"})
                self.assertEqual((part.status, part.headers["content-range"]), (206, f"bytes {first}-{last}/200000"))
                self.assertTrue(part.body == replay[first:last + 1])

        beyond = visitor.ask(REPLAY_PATH, {"Range": "bytes=200000-"})
        self.assertEqual((beyond.status, beyond.headers["content-range"]), (416, "bytes */200000"))
        for odd in ("bytes=9-5", "bytes=1-2,4-5", "bytes=-", "frogs=1-2"):
            self.assertTrue(visitor.ask(REPLAY_PATH, {"Range": odd}).body == replay, odd)


class HeadersTest(WebTest):
    def test_every_answer_has_a_strict_policy(self) -> None:
        server = self.serve()
        for port in (server.port, http_port(server)):
            for path in ("/", "/play", "/r/LILY", SCRIPT_PATH, "/api/server", "/api/matches?limit=0", "/nothing"):
                with self.subTest(path):
                    headers = self.ask(port, path).headers
                    policy = {name: sources for name, *sources in map(str.split, headers["content-security-policy"].split(";"))}

                    for name in ("default-src", "frame-ancestors", "form-action"):
                        self.assertEqual(policy.pop(name), ["'none'"])
                    self.assertEqual(policy.pop("script-src"), ["'self'", "'wasm-unsafe-eval'"])
                    self.assertEqual(policy.pop("connect-src"), ["'self'", "ws:", "wss:"])
                    self.assertEqual(policy.pop("base-uri"), ["'self'"])
                    self.assertLessEqual({source for sources in policy.values() for source in sources}, {"'self'", "blob:"})
                    self.assertEqual((headers["x-content-type-options"], headers["referrer-policy"]), ("nosniff", "no-referrer"))

    def test_other_sites_may_read_the_api_and_nothing_else(self) -> None:
        server = self.serve()
        self.store_replay()
        visitor = self.visit(http_port(server))
        origin = {"Origin": "https://elsewhere.example"}

        for path in ("/api/server", "/api/rooms", "/api/matches", "/api/leaderboard?game=chess", REPLAY_PATH):
            with self.subTest(path):
                headers = visitor.ask(path, origin).headers
                self.assertEqual(headers["access-control-allow-origin"], "*")
                self.assertNotIn("access-control-allow-credentials", headers)
        for path in ("/", "/play", "/metrics", "/healthz", SCRIPT_PATH):
            with self.subTest(path):
                answer = visitor.ask(path, origin)
                self.assertEqual((answer.status, answer.headers.get("access-control-allow-origin")), (200, None))

        leave = visitor.ask("/api/rooms", {**origin, "Access-Control-Request-Method": "GET"}, "OPTIONS")
        self.assertEqual((leave.status, leave.headers["access-control-allow-origin"], leave.headers["access-control-allow-methods"]),
                         (204, "*", "GET, HEAD, OPTIONS"))

    def test_only_hashed_files_are_kept_so_an_upgrade_shows_at_once(self) -> None:
        visitor = self.visit(self.serve().port)
        caching = {SCRIPT_PATH: "public, max-age=31536000, immutable", "/play": "no-cache", "/r/LILY": "no-cache",
                   "/sw.js": "no-cache", "/api/server": "no-store", "/assets/not-there-yet.js": "no-store"}
        self.assertEqual({path: visitor.ask(path).headers["cache-control"] for path in caching}, caching)

        page = self.web / "index.html"
        page.write_text(page.read_text().replace("The game", "The next release"))
        self.assertIn(b"The next release", visitor.ask("/play").body)

    def test_gzip_goes_only_to_those_who_take_it(self) -> None:
        visitor = self.visit(self.serve().port)
        packed = visitor.ask(SCRIPT_PATH, {"Accept-Encoding": "br, gzip, deflate"})
        self.assertEqual([packed.headers[name] for name in ("content-encoding", "content-type", "vary")],
                         ["gzip", "text/javascript; charset=utf-8", "Accept-Encoding"])
        self.assertEqual(gzip.decompress(packed.body), SCRIPT)

        for taken in (None, "br", "gzip;q=0"):
            with self.subTest(taken):
                plain = visitor.ask(SCRIPT_PATH, {"Accept-Encoding": taken} if taken else None)
                self.assertEqual((plain.headers.get("content-encoding"), plain.headers["vary"]), (None, "Accept-Encoding"))
                self.assertEqual(plain.body, SCRIPT)

        never_packed = visitor.ask("/sw.js", {"Accept-Encoding": "gzip"})
        self.assertEqual((never_packed.headers.get("content-encoding"), never_packed.body), (None, (self.web / "sw.js").read_bytes()))

    def test_only_the_games_own_files_are_served(self) -> None:
        for name in ("secret.txt", "web-secret.txt", "web/.secret.txt", "web/secret.pem", "web/open.txt"):
            (self.folder / name).write_text("lilypad")
        (self.web / "folder.js").mkdir()
        server = self.serve()

        paths = ["/../secret.txt", "/assets/../../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..\\secret.txt",
                 "/%252e%252e/secret.txt", "../secret.txt", "-secret.txt", "/replays/../../secret.txt",
                 f"{self.folder}/secret.txt", f"/{self.folder}/secret.txt", "/../data/records.sqlite",
                 "/.secret.txt", "/secret.pem", "/secret.pem%00.txt", "/secret.pem?.txt", "/assets/", "/folder.js"]
        for port in (server.port, http_port(server)):
            self.assertEqual(self.ask(port, "/open.txt").body, b"lilypad")
            self.assertEqual({path: self.ask(port, path).status for path in paths}, dict.fromkeys(paths, 404))
