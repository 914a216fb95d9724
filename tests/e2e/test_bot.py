"""hopline-bot and hopline-server, as a script would use them."""

import socket
from pathlib import Path

from programs import BIN, ProgramTest

BOT = BIN / "hopline-bot"
WINNING_SCRIPT = Path(__file__).resolve().parents[1] / "fixtures/v1/classic-7.script"


class BotTest(ProgramTest):
    def test_plays_alone_by_pilot_by_script_and_by_the_clock(self) -> None:
        (self.folder / "run.txt").write_text("0 up\n")
        pilot = self.start_bot("--mode", "classic", "--seed", 7)
        winner = self.start_bot("--mode", "classic", "--seed", 7, "--script", WINNING_SCRIPT)
        loser = self.start_bot("--mode", "classic", "--seed", 4, "--script", "run.txt", "--tcp")
        timed = self.start_bot("--seconds", 5)

        [line] = self.results(pilot)
        self.assertEqual((line["outcome"], line["deaths"], line["corrections"]), ("won", 0, 0))

        [line] = self.results(winner)
        self.assertRegex(line.pop("room"), "^[A-Z]{6}$")
        self.assertEqual(line, {
            "game": "crossing", "mode": "classic", "seed": 7, "seat": 0, "outcome": "won", "score": 1540, "deaths": 0,
            "ticks": 188, "hash": "45e72bd997559ff5", "transport": "udp", "corrections": 0, "reconnects": 0})

        [line] = self.results(loser)
        self.assertEqual((line["outcome"], line["deaths"], line["ticks"], line["transport"]), ("lost", 1, 4, "tcp"))

        [line] = self.results(timed)
        self.assertEqual((line["mode"], line["outcome"]), ("arcade", "left"))

    def test_bots_of_two_processes_race_while_others_watch(self) -> None:
        server = self.start_server()
        race = [f"{server.address}/abcd", "--mode", "race", "--room-size", 3, "--option", "rounds=1", "--option", "crossings=1"]
        bots = [self.start_bot(server.address, "--watch", "--count", 2), self.start_bot(*race, "--count", 2),
                self.start_bot(*race, "--tcp")]
        lines = [line for bot in bots for line in self.results(bot)]
        self.assertEqual(len({(line["hash"], line["ticks"], line["room"]) for line in lines}), 1)
        self.assertEqual([line["outcome"] for line in lines[:2]], ["watched"] * 2)
        self.assertEqual(sorted(line["seat"] for line in lines[2:]), [0, 1, 2])
        self.assertIn("won", [line["outcome"] for line in lines])

    def test_a_bot_with_several_seats_prints_a_line_for_each(self) -> None:
        lines = self.results(self.start_bot("--seats", 2, "--count", 2, "--option", "rounds=1", "--option", "crossings=1"))
        self.assertEqual(sorted(line["seat"] for line in lines), [0, 1, 2, 3])
        self.assertEqual({(line["mode"], line["hash"]) for line in lines}, {("race", lines[0]["hash"])})

    def test_each_mistake_gets_one_clear_line(self) -> None:
        (self.folder / "bad.txt").write_text("3 up\n4 sideways\n")
        self.assert_fails_clearly("--frobnicate", BOT, "--frobnicate")
        self.assert_fails_clearly("bad.txt, line 2", BOT, "--script", "bad.txt")
        self.assert_fails_clearly("cannot read none.txt", BOT, "--script", "none.txt")
        self.assert_fails_clearly("choose from: arcade, classic", BOT, "--mode", "hard")
        self.assert_fails_clearly("not a whole number", BOT, "--seed=-1")
        self.assert_fails_clearly("from 2 to 8", BOT, "--mode", "race", "--room-size", 9)
        self.assert_fails_clearly("--seats can be at most 1 in arcade", BOT, "--game", "ducks", "--seats", 2)
        server = self.start_server()
        self.assert_fails_clearly("no room NOPE", BOT, f"{server.address}/nope", "--watch")
        self.assert_fails_clearly(f"port {server.port}: already in use", BIN / "hopline-server", "--bind", "127.0.0.1", "--port", server.port)

    def test_a_refused_or_silent_port_is_explained(self) -> None:
        with socket.socket() as port:
            port.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{port.getsockname()[1]}"
            self.assert_fails_clearly("Nothing listens", BOT, address)
            port.listen()
            self.assert_fails_clearly("does not answer", BOT, address)
