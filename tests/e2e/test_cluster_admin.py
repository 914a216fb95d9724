"""`admin` on many servers, and records on their way into a database and out."""

import shutil

from pathlib import Path

from cluster import ClusterTest, listed_rooms
from players import NOTICE, Person, PlayersTest
from postgres import Postgres
from programs import BIN, Server, wait_for


RELEASE_1_RECORDS = Path(__file__).parent.parent / "fixtures/v1/records.sqlite"


class ClusterAdmin(ClusterTest, PlayersTest):
    def in_room(self, server: Server, name: str, room: str, token: bytes | None = None) -> Person:
        """By a bridge, if the room is elsewhere: this client follows no redirects."""
        person = self.arrive(server, name, token=token)
        person.wants_bridge = True
        person.join("race", room)
        return person

    def test_each_command_reaches_everyone_once_wherever_they_are(self) -> None:
        servers = self.start_cluster()
        ann, bob, cat = (self.in_room(server, name, room) for server, name, room in
                         zip(servers, ("Ann", "Bob", "Cat"), ("POND", "POND", "REED")))
        twins = [self.arrive(server, "Twin") for server in servers[:2]]

        self.assertEqual(len(self.admin("servers").splitlines()), 3)
        who = self.admin("who").splitlines()
        self.assertEqual(len(who), 5)
        self.assertRegex(next(line for line in who if "Bob" in line), rf"player={bob.number} .*room=POND role=playing server=\d+")

        self.assertEqual(self.admin("announce", "Tea time"), "told 5 of 5 clients")
        for person in (ann, bob, cat, *twins):
            self.assertIn(b"Tea time", person.next(NOTICE).rest)

        self.admin("rename", "Bob", "Rob")
        wait_for("the new name", lambda: listed_rooms(servers[2]).get("POND") == ["Ann", "Rob"])

        self.assert_fails_clearly("several here", BIN / "hopline-server", "admin", "kick", "Twin", "--database", self.database.url)
        self.admin("kick", "Rob")
        self.assertEqual(bob.refusal()[0], "removed")

        self.admin("close", "reed")
        self.assertEqual(cat.refusal()[0], "kicked")

        self.admin("ban", "--player", ann.number, "--reason", "rude")
        self.assertEqual(ann.refusal()[0], "banned")
        self.assertEqual(self.arrive(servers[2], "Ann", token=ann.token).refusal()[0], "banned")

    def test_a_bridged_players_match_is_theirs_on_every_servers_board(self) -> None:
        servers = self.start_cluster("--max-rooms", 1)
        self.in_room(servers[0], "Squatter", "POND")

        ann = self.arrive(servers[0], "Ann")
        ann.wants_bridge = True
        ann.play_daily()

        self.assertEqual(servers[0].metrics()["hopline_bridges"], 1)
        for server in servers:
            [row] = wait_for("the row", lambda: server.api("leaderboard?game=crossing&mode=daily"))
            self.assertEqual((row["name"], row["player"]), ("Ann", ann.number))

    def test_a_lone_servers_records_and_key_move_in_whole_and_out_again(self) -> None:
        (self.folder / "old").mkdir()
        shutil.copy(RELEASE_1_RECORDS, self.folder / "old")
        lone = self.start_server("--data-dir", "old", "--http-port", 0)
        ann = self.arrive(lone, "Zelda")
        self.play_together(lone, [ann])
        self.output(BIN / "hopline-server", "admin", "ban", "192.0.2.0/24", "--data-dir", "old")

        def all_of(server: Server) -> list[object]:
            matches = server.api("matches")
            return [server.fingerprint, matches, [server.get(match["replay"]) for match in matches],
                    server.api("leaderboard?mode=daily"), server.api("leaderboard"), self.arrive(server, "Zelda", token=ann.token).number]

        before = all_of(lone)
        self.database = Postgres(self)
        command = [BIN / "hopline-server", "admin", "import", "old", "--database", self.database.url]
        self.assert_fails_clearly("stop that first", *command)

        lone.process.terminate()
        lone.process.wait()
        untouched = (self.folder / "old/records.sqlite").read_bytes()
        self.output(*command)
        self.assertEqual((self.folder / "old/records.sqlite").read_bytes(), untouched)
        self.assert_fails_clearly("give it an empty one", *command)

        [server] = self.start_servers(self.database.url, 1)
        self.assertEqual(all_of(server), before)
        self.assertIn("192.0.2.0/24", self.admin("bans"))
        self.assertGreater(self.arrive(server, "New").number, ann.number)

        self.admin("backup", "saved")
        self.assertEqual(all_of(self.start_server("--data-dir", "saved", "--http-port", 0)), before)
