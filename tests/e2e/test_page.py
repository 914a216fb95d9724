"""The server's front page in a real browser, and the replays that it hands out."""

import os
import re

from programs import BIN, ProgramTest, result_lines, wait_for

BROWSER = ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
           "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
           *(["--no-sandbox"] if os.geteuid() == 0 else [])]


class PageTest(ProgramTest):
    def test_shows_rooms_with_links_and_keeps_names_as_text(self) -> None:
        server = self.start_server("--http-port", 0, "--name", "<i>Pond</i>", "--public-address", "pond.example:9",
                                   "--web", "false")
        self.start_bot(f"{server.address}/lily", "--mode", "race", "--name", "<img src>{{a}}")
        wait_for("the room", lambda: server.api("rooms"))
        port = server.logged(r"HTTP on port (\d+)")
        page = self.output(*BROWSER, f"--user-data-dir={self.folder}/browser", "--dump-dom", f"http://127.0.0.1:{port}/")
        self.assertIn("<bdi>&lt;img src&gt;{{a}}</bdi>", page)
        self.assertIn("<h1>&lt;i&gt;Pond&lt;/i&gt;</h1>", page)
        fingerprint = server.fingerprint
        self.assertEqual(re.findall(r'href="(hopline:[^"]*LILY[^"]*)"', page),
                         [f"hopline://pond.example:9/LILY#{fingerprint}", f"hopline://pond.example:9/LILY?watch#{fingerprint}"])

    def test_a_recording_checks_out_as_the_bot_reported(self) -> None:
        [line] = self.results(self.start_bot("--seconds", 5, "--record", "run.hopreplay"))
        [checked] = result_lines(self.output(BIN / "hopline", "replay", "run.hopreplay", "--check"))
        self.assertEqual(list(checked), list(line)[:10])
        self.assertEqual({**checked, "room": line["room"]}, dict(list(line.items())[:10]))
        (self.folder / "cut.hopreplay").write_bytes((self.folder / "run.hopreplay").read_bytes()[:-3])
        self.assert_fails_clearly("cut short", BIN / "hopline", "replay", "cut.hopreplay", "--check")
