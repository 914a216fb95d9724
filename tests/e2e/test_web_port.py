"""What the game's own port serves to browsers, the links that lead there, and those who play through it."""

from urllib.parse import urljoin

from programs import Server, wait_for
from visitors import BOT, REPLAY_PATH, SCRIPT, SCRIPT_PATH, Page, WebTest, http_port

GAME_PATHS = ["/play", "/r/LILY", SCRIPT_PATH, "/api/server"]
PAGE_PATHS = ["/front.css", "/healthz", "/api/rooms", "/api/matches", "/api/leaderboard?game=crossing&mode=classic"]
MARKUP = "\"><b>{{top}}&amp;'"


class WebPortTest(WebTest):
    def assert_status(self, port: int, paths: list[str], status: int) -> None:
        self.assertEqual({path: self.ask(port, path).status for path in paths}, dict.fromkeys(paths, status))

    def open_room(self, server: Server) -> None:
        self.start_bot(f"{server.address}/lily", "--mode", "race", "--room-size", 2)
        wait_for("the room", lambda: server.api("rooms"))

    def room_links(self, port: int, path: str = "/api/rooms") -> list[str | None]:
        [room] = self.ask(port, path).json()
        return [room[name] for name in ("join", "watch", "web_join", "web_watch")]


class PagesTest(WebPortTest):
    def test_at_first_it_serves_the_game_and_keeps_the_rest_private(self) -> None:
        server = self.serve("--name", "Hidden Pond")
        self.store_replay()
        private = [*PAGE_PATHS, REPLAY_PATH, "/metrics"]
        self.assert_status(server.port, GAME_PATHS, 200)
        self.assert_status(server.port, private, 404)
        self.assert_status(http_port(server), GAME_PATHS + private, 200)

        top = self.ask(server.port, "/")
        self.assertEqual((top.status, top.headers["location"]), (302, "play"))
        for path in GAME_PATHS:
            self.assertNotIn(b"Hidden Pond", self.ask(server.port, path).body)

    def test_public_pages_add_all_but_the_metrics(self) -> None:
        server = self.serve("--public-pages", "true", "--metrics", "true")
        self.store_replay()
        self.assert_status(server.port, [*GAME_PATHS, *PAGE_PATHS, REPLAY_PATH], 200)
        self.assertIn(b"Live rooms", self.ask(server.port, "/").body)
        self.assert_status(server.port, ["/metrics"], 404)
        self.assertIn("hopline_players", server.metrics())

    def test_public_pages_need_no_http_port(self) -> None:
        server = self.start_server("--web-dir", self.web, "--public-pages", "true")
        self.start_bot(f"{server.address}/lily", "--mode", "race", "--room-size", 2)
        wait_for("the room", lambda: b'"room":"LILY"' in self.ask(server.port, "/api/rooms").body)
        self.assert_status(server.port, ["/healthz"], 200)
        self.assert_status(server.port, ["/metrics"], 404)

    def test_with_the_web_off_only_the_desktop_game_gets_in(self) -> None:
        (self.folder / "server.toml").write_text("web = false\n")
        server = self.serve("--config", "server.toml")
        self.assert_status(server.port, ["/", *GAME_PATHS, *PAGE_PATHS], 404)
        self.assert_status(http_port(server), ["/play", "/r/LILY", SCRIPT_PATH], 404)
        self.assert_status(http_port(server), ["/", *PAGE_PATHS], 200)

        for port in (server.port, http_port(server)):
            self.assertEqual(self.visit(port).upgrade().status, 404)
        self.assert_fails_clearly("takes no WebSocket", BOT, server.address, "--websocket")

        self.open_room(server)
        self.assertEqual(self.room_links(http_port(server))[2:], [None, None])
        self.assertNotIn("browsers", server.log.read_text())

    def test_a_game_that_is_kept_to_one_address_gets_no_way_in_at_another(self) -> None:
        server = self.start_server("--web-dir", self.web, "--http-port", 0, "--http-bind", "127.0.0.1",
                                   where=("--bind", "127.0.0.2", "--port", 0))
        port = http_port(server)
        self.assert_status(port, ["/", *PAGE_PATHS], 200)
        self.assert_status(port, ["/play", "/r/LILY", SCRIPT_PATH], 404)
        self.assertEqual(self.visit(port).upgrade().status, 404)
        self.assertIsNone(self.ask(port, "/api/server").json()["web"])

    def test_a_server_without_the_files_names_the_command_that_makes_them(self) -> None:
        (self.web / "index.html").unlink()
        server = self.serve()
        self.assertIn(str(self.web), server.logged(r"(browsers cannot play yet.*run scripts/build-web)"))
        self.assertNotIn("link for browsers", server.log.read_text())
        self.assertIsNone(self.ask(server.port, "/api/server").json()["web"])

        for path in ("/play", "/r/LILY"):
            answer = self.ask(server.port, path)
            self.assertEqual(answer.status, 404)
            self.assertIn(b"scripts/build-web", answer.body)

        # The game may come from a static host instead.
        self.assertEqual(self.visit(server.port).hello_by_websocket(), "welcome")


class LinksTest(WebPortTest):
    def test_a_link_unfurls_with_the_servers_name_as_text(self) -> None:
        server = self.serve("--public-pages", "true", "--name", MARKUP)
        top = f"http://{server.address}/"
        titles = {"play": "Play Hopline", "r/LILY": "Race me in Hopline", "r/LILY?watch": "Watch Hopline live",
                  "play?replay=7": "Watch a Hopline replay"}

        for path, title in titles.items():
            with self.subTest(path):
                page = Page(self.ask(server.port, f"/{path}"))
                self.assertEqual((page.preview["og:title"], page.preview["og:image"]), (f"{title} on {MARKUP}", f"{top}card.png"))
                self.assertNotIn("b", page.tags)
                self.assertEqual((urljoin(top + path, page.base["href"]), page.base["data-host"]), (top, "server"))

        front = Page(self.ask(server.port, "/"))
        self.assertEqual(front.preview["og:title"], MARKUP)
        self.assertNotIn("b", front.tags)

    def test_a_request_cannot_put_markup_into_the_page(self) -> None:
        server = self.serve()
        usual = Page(self.ask(server.port, "/r/LILY"))
        page = Page(self.ask(server.port, f"/r/{MARKUP}", {"Host": MARKUP}))
        self.assertEqual((page.tags, page.preview), (usual.tags, usual.preview))

    def test_the_page_does_not_tell_whether_a_room_exists(self) -> None:
        server = self.serve("--public-pages", "true")
        self.open_room(server)
        self.assertEqual(self.ask(server.port, "/r/LILY"), self.ask(server.port, "/r/NOPE"))

    def test_the_log_and_the_api_give_web_links_beside_the_old_ones(self) -> None:
        server = self.serve("--public-pages", "true")
        game, site, key = f"hopline://{server.address}/", f"http://{server.address}/", server.fingerprint
        self.assertRegex(key, "^[0-9a-f]{32}$")
        self.assertEqual((server.link, server.logged(r"link for browsers: (\S+)\n")), (f"{game}#{key}", f"{site}play"))

        about = self.ask(server.port, "/api/server").json()
        self.assertEqual((about["link"], about["web"]), (server.link, f"{site}play"))

        self.open_room(server)
        for port in (server.port, http_port(server)):
            top = f"http://127.0.0.1:{port}/"
            self.assertEqual(self.room_links(port), [f"{game}LILY#{key}", f"{game}LILY?watch#{key}", f"{top}r/LILY", f"{top}r/LILY?watch"])

    def test_a_public_url_with_a_path_is_in_every_web_link(self) -> None:
        top = "https://pond.example/games/frog/"
        server = self.serve("--public-pages", "true", "--public-url", top.removesuffix("/"))
        self.assertEqual(server.logged(r"link for browsers: (\S+)\n"), f"{top}play")
        self.open_room(server)

        # One proxy takes the path off, and another passes it on.
        for prefix in ("", "/games/frog"):
            with self.subTest(prefix):
                join, _, *web_links = self.room_links(server.port, f"{prefix}/api/rooms")
                self.assertEqual(join, f"hopline://{server.address}/LILY#{server.fingerprint}")
                self.assertEqual(web_links, [f"{top}r/LILY", f"{top}r/LILY?watch"])

                page = Page(self.ask(server.port, f"{prefix}/r/LILY"))
                self.assertEqual((urljoin(f"{top}r/LILY", page.base["href"]), page.preview["og:image"]), (top, f"{top}card.png"))
                self.assertEqual(self.ask(server.port, prefix + SCRIPT_PATH).body, SCRIPT)
                self.assertEqual(self.visit(server.port).hello_by_websocket(path=f"{prefix}/ws"), "welcome")
                self.assert_status(server.port, [f"{prefix}/metrics"], 404)


class PlayTest(WebPortTest):
    def test_a_websocket_a_web_invite_and_the_old_link_finish_one_race(self) -> None:
        server = self.serve()
        race = ["--mode", "race", "--room-size", 4, "--seed", 4, "--option", "rounds=1", "--option", "crossings=1"]
        invite = f"http://{server.address}/r/LILY"
        bots = [self.start_bot(f"{server.address}/lily", "--websocket", *race),
                self.start_bot(f"http://127.0.0.1:{http_port(server)}/r/LILY", "--websocket", *race),
                self.start_bot(invite, *race)]
        wait_for("the room", lambda: server.api("rooms"))

        bots.append(self.start_bot(invite, "--watch", "--websocket"))
        wait_for("the watcher", lambda: any(room["spectators"] for room in server.api("rooms")))
        bots.append(self.start_bot(server.link.replace("/#", "/LILY#"), *race))

        lines = [line for bot in bots for line in self.results(bot)]
        [match] = wait_for("the match", lambda: server.api("matches"))
        self.assertEqual({(line["room"], line["hash"]) for line in lines}, {("LILY", match["hash"])})
        self.assertEqual(lines.pop(3)["outcome"], "watched")
        self.assertEqual(sorted(line["seat"] for line in lines), [0, 1, 2, 3])
        self.assertIn("won", [line["outcome"] for line in lines])

        # The desktop game only asks the site where the game is, and so keeps its UDP.
        self.assertEqual([line["transport"] for line in lines], ["websocket", "websocket", "udp", "udp"])

    def test_a_bot_given_a_link_to_watch_takes_no_seat(self) -> None:
        server = self.serve()
        self.start_bot(f"{server.address}/lily", "--mode", "race", "--room-size", 8)
        [room] = wait_for("the room", lambda: server.api("rooms"))
        for name in ("watch", "web_watch"):
            self.start_bot(room[name])

        [room] = wait_for("both bots", lambda: [room for room in server.api("rooms") if len(room["players"]) + room["spectators"] == 3])
        self.assertEqual((len(room["players"]), room["spectators"]), (1, 2))
