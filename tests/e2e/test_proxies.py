"""A server behind a proxy, and one that speaks HTTPS itself. The proxy is whoever calls from its address."""

import ipaddress
import ssl
import struct
from contextlib import closing

from programs import BIN, Server, wait_for
from visitors import BOT, MOST_VISITORS_AN_ADDRESS, NO_DEADLINE, Headers, Page, Visitor, WebTest, http_port, request, trusting_tls

PROXY = "127.0.0.2"
STRANGER = "127.0.0.3"
# Addresses for examples, which are only ever named.
INNER_PROXY = "198.51.100.9"
PLAYER = "192.0.2.1"
OTHER_PLAYER = "192.0.2.2"
PLAYER_V6 = "2001:db8::1"
TRUST = ["--trusted-proxies", f"{PROXY}, 198.51.100.0/24"]
SIGNATURE = b"\r\n\r\n\0\r\nQUIT\n"


def text_header(client: str) -> bytes:
    """Version 1 of the PROXY protocol."""
    family, server = ("TCP6", "::1") if ":" in client else ("TCP4", "127.0.0.1")
    return f"PROXY {family} {client} {server} 50000 7460\r\n".encode()


def binary_header(client: str) -> bytes:
    """Version 2, with an extension of the kind that proxies add."""
    family, server = (0x21, "::1") if ":" in client else (0x11, "127.0.0.1")
    addresses = b"".join(ipaddress.ip_address(address).packed for address in (client, server))
    rest = addresses + struct.pack(">HH", 50000, 7460) + b"\x04\x00\x02\0\0"
    return SIGNATURE + struct.pack(">BBH", 0x21, family, len(rest)) + rest


class ProxyTest(WebTest):
    def after(self, header: bytes, port: int, source: str = PROXY) -> Visitor:
        visitor = self.visit(port, source)
        visitor.send(header)
        return visitor

    def hello(self, server: Server, source: str, headers: Headers) -> str:
        return self.visit(server.port, source).hello_by_websocket(headers)

    def assert_came_in(self, server: Server, addresses: list[str]) -> None:
        def logged() -> list[str]:
            return [line.split(" came in as")[0].split()[-1] for line in server.log.read_text().splitlines() if " came in as" in line]

        wait_for("the log", lambda: len(logged()) >= len(addresses))
        self.assertEqual(logged(), addresses)

    def test_forwarded_headers_are_believed_as_far_as_trusted_proxies_wrote_them(self) -> None:
        server = self.serve(*TRUST)
        calls: list[tuple[str, Headers, str]] = [
            (PROXY, {"X-Forwarded-For": PLAYER}, PLAYER),
            (PROXY, {"X-Forwarded-For": f"{PLAYER}:50000"}, PLAYER),
            (PROXY, {"X-Forwarded-For": PLAYER_V6}, PLAYER_V6),
            (PROXY, {"X-Forwarded-For": f"{PLAYER}, {INNER_PROXY}"}, PLAYER),
            (PROXY, {"Forwarded": f"proto=https;For={PLAYER}, for={INNER_PROXY}"}, PLAYER),
            (PROXY, {"Forwarded": f'for="[{PLAYER_V6}]:50000"'}, PLAYER_V6),
            # The player has sent headers too, and the proxy has passed them on.
            (PROXY, {"X-Forwarded-For": f"{OTHER_PLAYER}, {PLAYER}"}, PLAYER),
            (PROXY, {"X-Forwarded-For": OTHER_PLAYER, "x-forwarded-for": PLAYER}, PLAYER),
            (PROXY, {"Forwarded": f"for={OTHER_PLAYER}", "X-Forwarded-For": PLAYER}, PLAYER),
            (PROXY, {"X-Forwarded-For": f"{OTHER_PLAYER}, unknown"}, PROXY),
            (PROXY, {}, PROXY),
            (STRANGER, {"X-Forwarded-For": PLAYER}, STRANGER),
            (STRANGER, {"X-Forwarded-For": f"{PLAYER}, {PROXY}"}, STRANGER),
            (STRANGER, {"Forwarded": f"for={PLAYER}"}, STRANGER),
        ]
        for source, headers, _ in calls:
            self.assertEqual(self.hello(server, source, headers), "welcome")
        self.assert_came_in(server, [address for _, _, address in calls])

    def test_nobody_is_trusted_at_first_not_even_this_machine(self) -> None:
        server = self.serve()
        self.assertEqual(self.hello(server, "127.0.0.1", {"X-Forwarded-For": PLAYER}), "welcome")
        self.assert_came_in(server, ["127.0.0.1"])
        self.assertEqual(self.after(text_header(PLAYER), server.port, "127.0.0.1").upgrade().status, 400)

    def test_the_proxy_protocol_names_desktop_players_and_browsers(self) -> None:
        server = self.serve(*TRUST)
        calls = [(header(client), client) for header in (text_header, binary_header) for client in (PLAYER, PLAYER_V6)]
        # A proxy may speak for itself, as in its health checks, or send no header at all.
        calls += [(b"PROXY UNKNOWN\r\n", PROXY), (SIGNATURE + b"\x20\0\0\0", PROXY), (b"", PROXY)]

        for header, _ in calls:
            self.assertEqual(self.after(header, server.port).hello_by_tls(), "welcome")
            self.assertEqual(self.after(header, http_port(server)).hello_by_websocket(), "welcome")
        # Such a proxy passes on the player's own headers untouched.
        self.assertEqual(self.after(text_header(PLAYER), server.port).hello_by_websocket({"X-Forwarded-For": OTHER_PLAYER}), "welcome")
        self.assert_came_in(server, [address for _, address in calls for _ in range(2)] + [PLAYER])

    def test_a_proxy_header_that_is_a_strangers_or_is_broken_gets_nobody_in(self) -> None:
        server = self.serve(*TRUST, *NO_DEADLINE)
        self.assertEqual(self.after(text_header(PLAYER), server.port, STRANGER).upgrade().status, 400)
        self.assertTrue(self.after(binary_header(PLAYER), server.port, STRANGER).is_hung_up_on())

        for header in (b"PROXY TCP4 pond 127.0.0.1 1 2\r\n", b"PROXY TCP4 192.0.2.1\r\n", b"PROXY " + b"x" * 200,
                       SIGNATURE + b"\x21\x11\xff\xff", SIGNATURE + b"\x31\x11\0\0"):
            with self.subTest(header):
                self.assertTrue(self.after(header + request("/api/server"), server.port).is_hung_up_on())

    def test_a_ban_meets_the_player_and_not_the_proxy(self) -> None:
        server = self.serve(*TRUST)
        for address in (PLAYER, STRANGER):
            self.output(BIN / "hopline-server", "admin", "--data-dir", "data", "ban", address)

        def keeps_out_the_stranger() -> bool:
            with closing(Visitor(server.port, STRANGER, False)) as visitor:
                return visitor.hello_by_websocket() == "banned"

        wait_for("the bans", keeps_out_the_stranger)
        self.assertEqual(self.hello(server, STRANGER, {"X-Forwarded-For": OTHER_PLAYER}), "banned")

        for client, verdict in ((PLAYER, "banned"), (OTHER_PLAYER, "welcome")):
            with self.subTest(client):
                self.assertEqual([self.hello(server, PROXY, {"X-Forwarded-For": client}),
                                  self.hello(server, PROXY, {"Forwarded": f"for={client}"}),
                                  self.after(text_header(client), server.port).hello_by_tls(),
                                  self.after(binary_header(client), server.port).hello_by_tls()], [verdict] * 4)

    def test_the_limit_for_an_address_counts_players_and_not_the_proxy(self) -> None:
        server = self.serve(*TRUST, "--max-per-address", 1)
        for source, second in ((PROXY, "welcome"), (STRANGER, "address_full")):
            with self.subTest(source):
                self.assertEqual([self.hello(server, source, {"X-Forwarded-For": client}) for client in (PLAYER, OTHER_PLAYER, PLAYER)],
                                 ["welcome", second, "address_full"])
        self.assertEqual(self.after(binary_header(PLAYER), server.port).hello_by_tls(), "address_full")

    def test_one_visitors_crowd_pushes_out_nobody_else_behind_the_proxy(self) -> None:
        server = self.serve(*TRUST, *NO_DEADLINE)
        unused = self.visit(server.port, PROXY)
        other = self.after(text_header(OTHER_PLAYER), server.port)

        crowd = []
        for _ in range(MOST_VISITORS_AN_ADDRESS + 1):
            crowd.append(self.visit(server.port, PROXY))
            self.assertEqual(crowd[-1].ask("/api/server", {"X-Forwarded-For": PLAYER}).status, 200)

        self.assertEqual([visitor.ask("/api/server").status for visitor in (unused, other, crowd[1])], [200] * 3)
        self.assertTrue(crowd[0].has_news() and crowd[0].is_hung_up_on())

    def test_only_a_trusted_proxy_says_where_the_site_is(self) -> None:
        server = self.serve(*TRUST)
        claims = {"https://pond.example/frog/play": {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "pond.example", "X-Forwarded-Prefix": "/frog"},
                  "https://pond.example/play": {"Forwarded": f"for={PLAYER};proto=https;host=pond.example"}}

        for link, headers in claims.items():
            with self.subTest(link):
                proxied, direct = (self.visit(server.port, source).ask("/api/server", headers).json() for source in (PROXY, STRANGER))
                self.assertEqual((proxied["web"], proxied["host"], proxied["port"]), (link, "pond.example", server.port))
                self.assertEqual((direct["web"], direct["link"]), (f"http://{server.address}/play", server.link))

    def test_a_mistaken_network_is_named(self) -> None:
        self.assert_fails_clearly('"10.0.0.0/33" is not an IP address', BIN / "hopline-server", "--bind", "127.0.0.1", "--port", 0,
                                  "--trusted-proxies", f"{PROXY}, 10.0.0.0/33")


class HttpsTest(WebTest):
    def setUp(self) -> None:
        super().setUp()
        self.output("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc", "-days", 2,
                    "-subj", "/CN=pond", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "web.key", "-out", "web.crt")
        self.server = self.serve(*TRUST, "--web-certificate", "web.crt", "--web-key", "web.key")

    def browser(self, source: str = "127.0.0.1", header: bytes = b"") -> Visitor:
        """It trusts the web certificate alone."""
        context = ssl.create_default_context(cafile=self.folder / "web.crt")
        context.set_alpn_protocols(["h2", "http/1.1"])

        visitor = self.visit(self.server.port, source)
        visitor.send(header)
        self.assertNotEqual(visitor.start_tls(context), self.server.fingerprint)
        return visitor

    def test_browsers_get_the_web_certificate_and_the_desktop_game_its_pinned_one(self) -> None:
        server = self.server
        browser = self.browser()
        self.assertEqual(Page(browser.ask("/play")).preview["og:image"], f"https://{server.address}/card.png")
        self.assertEqual(browser.ask("/api/server").json()["link"], server.link)
        self.assertEqual(browser.ask("/metrics").status, 404)
        self.assertEqual(browser.hello_by_websocket(), "welcome")

        self.assertEqual(self.visit(server.port).start_tls(trusting_tls()), server.fingerprint)
        self.assertEqual(self.visit(server.port).hello_by_tls(), "welcome")
        self.assertEqual(self.ask(server.port, "/play").status, 200)

    def test_https_may_follow_a_proxy_header(self) -> None:
        self.assertEqual(self.browser(PROXY, binary_header(PLAYER)).hello_by_websocket(), "welcome")
        self.assertEqual(self.server.logged(r"(\S+) came in as"), PLAYER)

    def test_an_https_invite_needs_an_authority_and_the_old_link_does_not(self) -> None:
        site = f"https://{self.server.address}"
        self.assert_fails_clearly("No authority", BOT, f"{site}/r/LILY")

        # The frog is run over on its first hop.
        (self.folder / "hop.txt").write_text("0 up\n")
        game = ["--mode", "classic", "--seed", 4, "--script", "hop.txt"]
        bots = [self.start_bot(self.server.link, *game)]

        self.env["SSL_CERT_FILE"] = "web.crt"
        bots += [self.start_bot(f"{site}/r/LILY", *game), self.start_bot(f"{site}/r/REED", "--websocket", *game)]
        lines = [line for bot in bots for line in self.results(bot)]
        self.assertEqual([line["outcome"] for line in lines], ["lost"] * 3)
        self.assertEqual([line["room"] for line in lines[1:]], ["LILY", "REED"])
