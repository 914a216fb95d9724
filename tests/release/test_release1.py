"""The real programs of release 1 beside this tree's. `scripts/check-release release1` builds both and runs this."""

import os
import subprocess
from pathlib import Path
from typing import Any

from cluster import ClusterTest, listed_rooms
from programs import BIN, ProgramTest, Server, result_lines, wait_for
from relay import Relay

OLD = Path(os.environ["HOPLINE_RELEASE1_BIN"])
NEW = BIN
ROOM = "ABCD"
NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

# More than a handshake, a lobby and a countdown take, and much less than a race.
BYTES_INTO_A_RACE = 8000

Line = dict[str, Any]


def script(*steps: str, every: int) -> str:
    """Goes round `steps` for three minutes, one every so many ticks."""
    return "".join(f"{tick} {steps[index % len(steps)]}\n" for index, tick in enumerate(range(0, 3 * 60 * 60, every)))


# Reckless, so that each game is soon over, but not before its rules have had something to do.
HOPS = script("up", "up", "left", "up", "right", "up", "down", every=13)
SOLO_SCRIPTS = {
    ("crossing", "arcade"): HOPS,
    ("crossing", "classic"): HOPS,
    ("crossing", "daily"): HOPS,
    ("ducks", "arcade"): script("primary 640 300", "primary 300 200", "primary 900 400", every=25),
    ("asteroids", "arcade"): script("hold up", "primary", "hold left", "primary", "release left", every=11),
    ("runner", "arcade"): script("left", "up", "right", "down", "right", every=23),
    ("castle", "arcade"): script("hold right", "up", "primary", every=31),
}


class ReleaseTest(ProgramTest):
    def server_of(self, release: Path) -> Server:
        log = self.folder / f"server-{len(list(self.folder.glob('server-*.log')))}.log"
        with log.open("w") as stream:
            return Server(self.start(release / "hopline-server", "--bind", "127.0.0.1", "--port", 0, "--http-port", 0,
                                     "--data-dir", log.with_suffix(""), stdout=stream, stderr=stream), log)

    def bot_of(self, release: Path, *arguments: object) -> "subprocess.Popen[str]":
        return self.start(release / "hopline-bot", *arguments, stdout=subprocess.PIPE)

    def racer(self, release: Path, address: str, seats: int, *arguments: object) -> "subprocess.Popen[str]":
        return self.bot_of(release, f"{address}/{ROOM}", "--mode", "race", "--room-size", seats, "--option", "rounds=1",
                           "--seed", 5, *arguments)

    def spectator(self, release: Path, address: str, *arguments: object) -> "subprocess.Popen[str]":
        return self.bot_of(release, f"{address}/{ROOM}", "--watch", *arguments)

    def wait_for_room(self, server: Server, players: int, spectators: int = 0, playing: bool = False) -> None:
        def rooms() -> list[tuple[int, int, bool]]:
            return [(len(room["players"]), room["spectators"], room["playing"]) for room in server.api("rooms")]

        wait_for(f"{players} players and {spectators} spectators", lambda: rooms() == [(players, spectators, playing)])

    def lines_of(self, *bots: "subprocess.Popen[str]") -> list[Line]:
        return [line for bot in bots for line in self.results(bot)]

    def stored_match(self, server: Server) -> Line:
        [match] = wait_for("the match's record", lambda: server.api("matches"), seconds=120)
        return match

    def assert_saw_the_stored_match(self, server: Server, lines: list[Line]) -> None:
        """All saw the server's match to its end, and both releases play its replay to the same hash."""
        match = self.stored_match(server)
        self.assertEqual({(line["hash"], line["ticks"]) for line in lines}, {(match["hash"], match["ticks"])})
        self.assertNotIn("left", [line["outcome"] for line in lines])
        self.assert_replay_opens_in_both(server, match)

    def assert_replay_opens_in_both(self, server: Server, match: Line) -> None:
        replay = self.folder / "match.hopreplay"
        replay.write_bytes(server.get(match["replay"]))

        old, new = (result_lines(self.output(release / "hopline", "replay", replay, "--check")) for release in (OLD, NEW))
        self.assertEqual(old[0]["hash"], match["hash"])
        self.assertEqual(old, new)


class OnTheNewServer(ReleaseTest):
    server_release = NEW

    def test_old_and_new_race_and_watch_together(self) -> None:
        server = self.server_of(self.server_release)
        players = [self.racer(OLD, server.address, 4), self.racer(NEW, server.address, 4)]
        self.wait_for_room(server, players=2)
        spectators = [self.spectator(OLD, server.address), self.spectator(NEW, server.address)]
        self.wait_for_room(server, players=2, spectators=2)
        players += [self.racer(OLD, server.address, 4, "--tcp"), self.racer(NEW, server.address, 4, "--tcp")]

        played, watched = self.lines_of(*players), self.lines_of(*spectators)
        self.assert_saw_the_stored_match(server, played + watched)
        self.assertEqual(sorted(line["seat"] for line in played), [0, 1, 2, 3])
        self.assertEqual([line["transport"] for line in played], ["udp", "udp", "tcp", "tcp"])
        self.assertEqual([line["outcome"] for line in watched], ["watched", "watched"])

    def test_old_and_new_rejoin_a_race(self) -> None:
        server = self.server_of(self.server_release)
        relay = Relay(server.port)
        self.addCleanup(relay.close)
        bots = [self.racer(release, relay.address, 2, "--tcp", "--option", "crossings=5") for release in (OLD, NEW)]
        self.wait_for_room(server, players=2, playing=True)
        bots += [self.spectator(release, relay.address, "--tcp") for release in (OLD, NEW)]
        self.wait_for_room(server, players=2, spectators=2, playing=True)

        wait_for("the race to be under way", lambda: relay.fewest_bytes_to_a_client() > BYTES_INTO_A_RACE)
        relay.cut()

        lines = self.lines_of(*bots)
        self.assert_saw_the_stored_match(server, lines)
        self.assertEqual([line["reconnects"] for line in lines], [1, 1, 1, 1])

    def test_the_old_and_the_new_game_race_in_a_new_bots_room(self) -> None:
        server = self.server_of(self.server_release)
        bot = self.racer(NEW, server.address, 3, "--name", "Bot")
        self.wait_for_room(server, players=1)
        for name, release in (("Old", OLD), ("New", NEW)):
            self.start(release / "hopline", "join", f"{server.address}/{ROOM}", "--autoplay", "--name", name,
                       "--data-dir", self.folder / name, env=NO_DEVICES)

        self.assert_saw_the_stored_match(server, self.lines_of(bot))
        scorers = [seat["name"] for seat in self.stored_match(server)["seats"] if seat["score"] > 0]
        self.assertCountEqual(scorers, ["Bot", "Old", "New"])


class OnTheOldServer(OnTheNewServer):
    server_release = OLD


class OnManyServers(ReleaseTest, ClusterTest):
    def test_old_programs_reach_one_room_through_each_server_and_follow_it_when_it_moves(self) -> None:
        first, *others = self.start_cluster("--drain", 300)
        front = self.balancer([first])
        bots = [self.racer(OLD, front.address, 4)]
        self.wait_for_room(others[0], players=1)
        bots += [self.racer(OLD, others[0].address, 4), self.spectator(OLD, others[1].address)]
        self.start(OLD / "hopline", "join", f"{others[1].address}/{ROOM}", "--autoplay", "--name", "Old",
                   "--data-dir", self.folder / "old", env=NO_DEVICES)
        self.wait_for_room(others[0], players=3, spectators=1)

        front.ports = [server.port for server in others]
        first.process.terminate()
        self.assertEqual(first.process.wait(timeout=60), 0)
        wait_for("the lobby", lambda: len(listed_rooms(others[0]).get(ROOM, [])) == 3)
        bots.append(self.racer(NEW, front.address, 4))

        self.assert_saw_the_stored_match(others[0], self.lines_of(*bots))
        self.assertEqual([seat["score"] > 0 for seat in self.stored_match(others[0])["seats"]], [True] * 4)


class RulesTest(ReleaseTest):
    def test_an_old_spectator_is_told_why_it_cannot_watch_the_newer_rules(self) -> None:
        server = self.server_of(NEW)
        players = self.racer(NEW, server.address, 2, "--count", 2)
        self.wait_for_room(server, players=2, playing=True)

        self.assert_fails_clearly("rules version 2", OLD / "hopline-bot", f"{server.address}/{ROOM}", "--watch")
        self.assertEqual({line["hash"] for line in self.lines_of(players)}, {self.stored_match(server)["hash"]})

    def test_an_old_bot_is_told_why_it_cannot_enter_trail_and_watches_the_crossing_instead(self) -> None:
        server = self.server_of(NEW)
        self.bot_of(NEW, f"{server.address}/{ROOM}", "--game", "trail", "--mode", "race", "--room-size", 4, "--count", 4)
        self.wait_for_room(server, players=4, playing=True)
        self.assert_fails_clearly("plays trail", OLD / "hopline-bot", f"{server.address}/{ROOM}", "--watch")

        spectator = self.bot_of(OLD, server.address, "--watch")
        player = self.bot_of(OLD, server.address, "--mode", "classic")
        played, watched = self.lines_of(player, spectator)
        self.assertEqual((watched["game"], watched["hash"]), ("crossing", played["hash"]))

    def test_every_solo_mode_gives_one_result_whoever_plays_and_whoever_serves(self) -> None:
        servers = {release: self.server_of(release) for release in (OLD, NEW)}
        bots = {}
        for (game, mode), text in SOLO_SCRIPTS.items():
            file = self.folder / f"{game}-{mode}.txt"
            file.write_text(text)
            bots[game, mode] = [
                self.bot_of(release, server.address, "--game", game, "--mode", mode, "--seed", 11, "--script", file,
                            "--seconds", 200)
                for release in (OLD, NEW) for server in servers.values()]

        for (game, mode), pairings in bots.items():
            with self.subTest(game=game, mode=mode):
                # The room's code is random, and a short game may end before UDP is up.
                results = [line | {"room": "", "transport": ""} for line in self.lines_of(*pairings)]
                self.assertIn(results[0]["outcome"], ("won", "lost"))
                self.assertEqual(results, [results[0]] * 4)

        expected = 2 * len(SOLO_SCRIPTS)
        wait_for("every match's record", lambda: len(servers[NEW].api("matches")) == expected)
        for match in servers[NEW].api("matches"):
            self.assert_replay_opens_in_both(servers[NEW], match)
