"""A running server's players, boards and log, and what its host can do with `admin`."""

import base64
import json
import shutil
import sqlite3
import urllib.error
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import wire
from players import NOTICE, REPORT_NAME, PlayersTest
from programs import BIN, wait_for

SERVER = BIN / "hopline-server"
DAILY = "leaderboard?game=crossing&mode=daily&period=all"


class ModerationTest(PlayersTest):
    def test_copies_leave_ann_her_row_and_her_token_shows_nowhere(self) -> None:
        server = self.start_server("--http-port", 0, "--log-format", "json")
        ann = self.arrive(server, "Ann")
        self.play_together(server, [ann])
        self.play_together(server, [self.arrive(server, "Ann", protocol=1 + copy % 2) for copy in range(10)])

        real, copy = server.api(DAILY)
        self.assertEqual((real["rank"], real["name"], real["tag"], real["player"]), (1, "Ann", None, ann.number))
        self.assertRegex(copy["tag"], "^[A-Z0-9]{4}$")
        self.assertEqual(json.loads(server.get(f"/api/players/{ann.number}"))["rows"][-1]["rank"], 1)

        assert ann.token
        paths = ["/", f"/players/{ann.number}", f"/api/players/{ann.number}", f"/api/{DAILY}", "/api/matches", "/api/rooms", real["replay"]]
        shown = b"".join(map(server.get, paths)) + server.log.read_bytes()
        for form in (ann.token, ann.token.hex().encode(), ann.token.hex().upper().encode(), base64.b64encode(ann.token)[:20]):
            self.assertNotIn(form, shown)

        server.logged("(not_ranked)")
        events = [json.loads(line) for line in server.log.read_text().splitlines()]
        anns = next(event["connection"] for event in events if event.get("player") == ann.number)
        self.assertEqual([event["event"] for event in events if event.get("connection") == anns][:4], ["came_in", "signed_in", "joined", "ranked"])

    def test_a_name_is_renamed_and_a_player_erased_everywhere(self) -> None:
        server = self.start_server("--http-port", 0)
        rude, shy = self.arrive(server, "<b>Rude"), self.arrive(server, "Shy")
        self.play_together(server, [rude, shy])
        self.assertIn(b"&#60;b&#62;Rude", server.get(f"/players/{rude.number}"))
        self.assertIn(f"player={rude.number} kind=player", self.admin("players", "<B>RUDE"))

        self.admin("rename", "<b>rude", "Daisy")
        self.admin("erase", "--player", shy.number)
        self.assertEqual([row["name"] for row in server.api(DAILY)], ["Daisy"])
        self.assertIn("name=Daisy", self.admin("who"))

        stored = server.get("/api/matches") + b"".join(server.get(match["replay"]) for match in server.api("matches"))
        self.assertNotRegex(stored, b"Rude|Shy")
        with self.assertRaises(urllib.error.HTTPError):
            server.get(f"/players/{shy.number}")

    def test_who_announce_report_close_and_kick(self) -> None:
        server = self.start_server()
        ann, old = self.arrive(server, "Ann"), self.arrive(server, 'Old "one"', protocol=1)
        for person in (ann, old):
            person.join("race", "SECRET", is_private=True)

        self.assertRegex(self.admin("who"), r'^connection=\d+ player=1 name=Ann address=127.0.0.1 room=SECRET role=playing\n.* name="Old \\"one\\"" ')
        self.assertEqual(self.admin("announce", "Tea time"), "told 1 of 2 clients; release 1's cannot be told")
        self.assertIn(b"Tea time", ann.next(NOTICE).rest)

        ann.stream.send(wire.frame(REPORT_NAME, wire.text('Old "one"')))
        ann.next(NOTICE)
        self.assertRegex(self.admin("reports"), r'^name="Old \\"one\\"" reports=1 .* room=SECRET connection=\d+$')

        self.admin("close", "secret", "--reason", "bedtime")
        self.assertEqual(old.refusal(), ("kicked", "The host of this server has closed the room: bedtime"))
        self.admin("kick", 'Old "one"', "--reason", "manners")
        self.assertEqual(old.refusal(), ("removed", "The host of this server has removed you: manners"))

        self.assert_fails_clearly("nobody here is", SERVER, "admin", "kick", "Nobody")
        server.logged(r"(event=departed connection=\d+ address=127.0.0.1 name=.* reason=removed)")
        self.assertIn("room=private-1", server.log.read_text())
        self.assertNotIn("SECRET", server.log.read_text().upper())

        server.process.terminate()
        server.process.wait()
        self.assert_fails_clearly("no server answers", SERVER, "admin", "who")

    def test_bans_have_a_reason_and_run_out(self) -> None:
        server = self.start_server()
        pest, bystander = self.arrive(server, "Pest"), self.arrive(server, "Bo")
        self.admin("ban", "--player", pest.number, "--reason", "spam")
        self.assertEqual(pest.refusal(), ("banned", "The host of this server has banned you: spam"))

        self.admin("ban", "127.0.0.77/24", "--for", "3s")
        self.assertRegex(self.admin("bans"), r"^127.0.0.0/24 until 20\S+Z\nplayer 1: spam$")
        self.assertEqual(bystander.refusal()[0], "banned")

        wait_for("the ban's end", lambda: "banned" not in self.finish(BIN / "hopline-bot", server.address, "--seconds", 1)[2])
        self.assertEqual(self.arrive(server, "Pest", token=pest.token).refusal()[0], "banned")
        self.assertEqual(self.admin("unban", "--player", pest.number), "player 1 is now allowed")
        self.assert_fails_clearly("such as 30m or 7d", SERVER, "admin", "ban", "::1", "--for", "soon")

    def test_a_list_of_names_takes_hold_at_once_and_the_page_has_the_rules(self) -> None:
        server = self.start_server("--http-port", 0, "--rules", "Be kind.\nNo <script>.", "--contact", "host@example.org")
        self.arrive(server, "Big Slug").join("race", "POND")

        (self.folder / "names.txt").write_bytes(b"\xef\xbb\xbf*slug*\r\n\r\nToad\r\n")
        self.assertEqual(self.admin("refuse", "--file", "names.txt"), "names now refused: 2; already so: 0")
        self.admin("reserve", "Host")
        self.admin("allow", "TOAD")
        self.assertEqual(self.admin("names"), "refused *slug*\nreserved Host")

        wait_for("the new name", lambda: [room["players"] for room in server.api("rooms")] == [["Frog"]])
        self.assertIn(b"<p>Be kind.</p><p>No &#60;script&#62;.</p><p>Contact: <b>host@example.org</b>", server.get("/"))


def old_rows(file: Path) -> list[tuple[object, ...]]:
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT match, seat, name, score, board, replay FROM seats JOIN matches ON id = match ORDER BY 1, 2").fetchall()


class MigrationTest(PlayersTest):
    def make_old_records(self, file: Path) -> None:
        file.parent.mkdir()
        shutil.copy(Path(__file__).parents[1] / "fixtures/v1/records.sqlite", file)

        with closing(sqlite3.connect(file)) as records, records:
            for match in range(10, 20_000):
                records.execute("INSERT INTO matches SELECT ?, finished_at, game, mode, seed, room, 0, hash, ticks, replay "
                                "FROM matches WHERE id = 1", (match,))
                records.execute("INSERT INTO seats VALUES (?, 0, ?, 0, ?, 1, 0, 0, 'crossing/classic/0')", (match, f"N{match % 50}x", match))

    def test_a_kill_in_mid_migration_loses_nothing(self) -> None:
        file = self.folder / "data/records.sqlite"
        self.make_old_records(file)
        before, size = old_rows(file), file.stat().st_size
        journal = file.with_name("records.sqlite-journal")

        # With its journal just begun, and then with the file itself half written.
        moments: list[Callable[[], bool]] = [journal.exists, lambda: file.stat().st_size > size]
        for is_under_way in moments:
            server = self.start(SERVER, "--data-dir", "data", "--bind", "127.0.0.1", "--port", 0)
            while not is_under_way():
                self.assertIsNone(server.poll())
            server.kill()
            server.wait()

            self.assertTrue(journal.exists())
            self.assertEqual(old_rows(file), before)

        running = self.start_server("--data-dir", "data", "--http-port", 0)
        board = running.api("leaderboard?game=crossing&mode=classic")
        self.assertEqual([(row["name"], row["score"]) for row in board], [(f"N{49 - rank}x", 19_999 - rank) for rank in range(10)])
        self.assertEqual(old_rows(file), before)

        heir = self.arrive(running, "N49x")
        self.assertIn("with its rows from release 1", self.admin("grant", "N49x", heir.number, "--data-dir", "data"))
        self.assertEqual(running.api("leaderboard?game=crossing&mode=classic")[0]["player"], heir.number)
