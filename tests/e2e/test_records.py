"""A server's records: what is listed, ranked, backed up and kept through trouble."""

import random

from players import PlayersTest
from programs import BIN, Server, wait_for

SERVER = BIN / "hopline-server"


class RecordsTest(PlayersTest):
    def play_classic(self, server: Server) -> str:
        [line] = self.results(self.start_bot(server.address, "--mode", "classic", "--record", "own.hopreplay"))
        return str(line["hash"])

    def test_backup_removal_ban_and_restore(self) -> None:
        server = self.start_server("--http-port", 0, "--data-dir", "live")
        played = self.play_classic(server)
        [match] = wait_for("the match", lambda: server.api("matches"))
        self.assertEqual((match["game"], match["mode"], match["hash"], match["seats"][0]["bot"]), ("crossing", "classic", played, True))
        self.assertEqual(server.get(match["replay"]), (self.folder / "own.hopreplay").read_bytes())
        self.assertEqual(server.api("leaderboard?game=crossing&mode=classic"), [])

        self.play_together(server, [self.arrive(server, "Ann")])
        board = "leaderboard?game=crossing&mode=daily&period=all"
        match = server.api("matches")[0]
        admin = [SERVER, "admin", "--data-dir", "live"]
        self.output(*admin, "backup", "copy")
        self.assert_fails_clearly("already holds records", *admin, "backup", "copy")
        self.output(*admin, "remove-score", match["id"])
        self.assertEqual(server.api(board), [])
        self.output(*admin, "ban", "127.0.0.1")
        wait_for("the ban", lambda: "banned" in self.finish(BIN / "hopline-bot", server.address, "--seconds", 1)[2])
        restored = self.start_server("--http-port", 0, "--data-dir", "copy")
        self.assertEqual(restored.link.split("#")[1], server.link.split("#")[1])
        self.assertEqual([(entry["rank"], entry["match"]) for entry in restored.api(board)], [(1, match["id"])])

    def test_a_kill_loses_no_match_that_was_listed(self) -> None:
        (self.folder / "rash.txt").write_text("".join(f"{8 * hop} up\n" for hop in range(9)))
        moments = random.Random(1)
        listed: set[tuple[int, str]] = set()
        for _ in range(4):
            server = self.start_server("--http-port", 0)
            stored = {(match["id"], match["hash"]) for match in server.api("matches?limit=200")}
            self.assertLessEqual(listed, stored)
            bots = self.start_bot(server.address, "--mode", "classic", "--script", "rash.txt", "--count", 40)
            enough = len(stored) + moments.randrange(1, 20)
            matches = wait_for("more matches", lambda: (found := server.api("matches?limit=200"))[enough:] and found)
            server.process.kill()
            bots.kill()
            listed = {(match["id"], match["hash"]) for match in matches}

    def test_play_goes_on_with_a_full_or_read_only_disk(self) -> None:
        if self.finish("unshare", "--map-root-user", "--mount", "true")[0] != 0:
            self.skipTest("this user may not make mount namespaces")
        for name, options in (("full", "size=16k"), ("locked", "ro")):
            (self.folder / name).mkdir()
            mounted = ["unshare", "--map-root-user", "--mount", "sh", "-c", f'mount -t tmpfs -o {options} none {name} && exec "$@"', "sh"]
            server = self.start_server("--http-port", 0, "--data-dir", name, under=mounted)
            self.play_classic(server)
            server.logged(f"(cannot write {name}/records.sqlite: .*play goes on)")
            self.assertEqual(server.get("/healthz"), b"ok\n")
            self.assertIn(b"Live rooms", server.get("/"))
