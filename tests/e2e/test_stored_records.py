"""What release 2's server stored, in a folder and in PostgreSQL. Every later release must pass these as they stand."""

import shutil
import subprocess
from pathlib import Path

from players import PlayersTest
from postgres import PROGRAMS, Postgres
from programs import BIN, result_lines

STORED = Path(__file__).parents[1] / "fixtures/v2/server"
KEY = "8ed21ed6a18f1ff4ea402ec6185749df"
OWNERS_TOKEN = bytes.fromhex("a20806f4ecf18e0fcf58ecbffd099552")
BANNED_TOKEN = bytes.fromhex("23916bca32abd8dc000eb8b1c098c7cb")


class StoredRecordsTest(PlayersTest):
    def assert_whole(self, *where: object) -> None:
        # Before a server starts, which forgets reports of this age.
        self.assertRegex(self.admin("reports", *where), "^name=Rude reports=1 ")
        self.assertEqual(self.admin("bans", *where), "198.51.100.0/24: floods\nplayer 2")
        self.assertEqual(self.admin("names", *where), "refused *toad*\nreserved Host")

        server = self.start_server("--config", STORED / "server.toml", *where, where=())
        self.assertEqual(server.link, f"hopline://pond.example.org:7460/#{KEY}")
        self.assertIn(b"No rude names.", server.get("/"))

        board = server.api("leaderboard?game=crossing&mode=daily&period=all")
        self.assertEqual([(row["name"], row["tag"], row["score"]) for row in board], [("Bob", None, 80), ("Łucja", None, 80), ("Łucja", "RDHX", 80)])
        self.assertEqual(self.arrive(server, "Łucja", token=OWNERS_TOKEN).number, board[1]["player"])
        self.assertEqual(self.arrive(server, "Bob", token=BANNED_TOKEN).refusal()[0], "banned")

        matches = server.api("matches")
        self.assertEqual([match["id"] for match in matches], [5, 4, 3, 2, 1])
        for match in matches:
            (self.folder / "replay").write_bytes(server.get(match["replay"]))
            self.assertEqual(result_lines(self.output(BIN / "hopline", "replay", "replay", "--check"))[0]["hash"], match["hash"])

    def test_a_data_folder(self) -> None:
        shutil.copytree(STORED, self.folder / "data")
        self.assert_whole("--data-dir", "data")

    def test_a_shared_database(self) -> None:
        database = Postgres(self)
        subprocess.run([PROGRAMS / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file", STORED / "postgres.sql", database.url],
                       check=True, stdout=subprocess.DEVNULL)
        self.assert_whole("--database", database.url)
