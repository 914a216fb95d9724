"""Trail and the smaller games played by real keys and clicks, and every game by a bot."""

import sqlite3
from contextlib import closing
from pathlib import Path

from desktop import DesktopTest
from programs import BIN, result_lines, wait_for
from tmux import TmuxTest

GAMES = sorted(rules.parent.name for rules in (Path(__file__).parents[2] / "common/games").glob("*/rules"))


class InWindowTest(DesktopTest):
    def test_enter_on_the_title_plays_trail_until_the_flood_comes(self) -> None:
        window = self.open("--data-dir", self.folder)
        window.wait_for_page("")
        window.press("Return")

        def hop_to_and_fro() -> bool:
            window.press("Up", "Down")
            return window.xdotool("getwindowname", window.id).endswith("Game over")

        wait_for("the flood", hop_to_and_fro)
        with closing(sqlite3.connect(self.folder / "profile.sqlite")) as profile:
            kept = wait_for("the run", lambda: profile.execute("SELECT game, mode FROM runs").fetchall())
        self.assertEqual(kept, [("trail", "endless")])

    def test_a_click_begins_ducks_and_nine_misses_end_it(self) -> None:
        window = self.open("play", "ducks", "--data-dir", self.folder)
        window.wait_for_page("Ducks")

        def miss() -> bool:
            window.xdotool("mousemove", "--window", window.id, 10, 760, "click", 1)
            return window.xdotool("getwindowname", window.id).endswith("Game over")

        wait_for("the end", miss)

    def test_a_run_ends_in_a_crash_and_is_kept(self) -> None:
        window = self.open("play", "runner", "--seed", 1, "--data-dir", self.folder)
        window.wait_for_page("Game over")
        with closing(sqlite3.connect(self.folder / "profile.sqlite")) as profile:
            self.assertEqual(profile.execute("SELECT game FROM runs WHERE ranked").fetchall(), [("runner",)])

    def test_bots_play_each_game_on_a_server_and_their_replays_check(self) -> None:
        self.assertTrue(GAMES)
        server = self.start_server()
        bots = [self.start_bot(server.address, "--game", game, "--seconds", 10, "--record", game) for game in GAMES]
        for game, bot in zip(GAMES, bots):
            [result] = self.results(bot)
            self.assertEqual((result["game"], result["deaths"], result["corrections"]), (game, 0, 0))
            [checked] = result_lines(self.output(BIN / "hopline", "replay", game, "--check"))
            self.assertEqual(checked["hash"], result["hash"])


class InTerminalTest(TmuxTest):
    def test_trail_waits_for_the_first_hop_and_warns_of_the_flood(self) -> None:
        self.launch("play", "trail", "--seed", 1)
        self.wait_for_text("to hop")
        self.keys("Up")
        self.wait_for_text("The flood is coming!")
        self.wait_for_text("Game over")

    def test_one_key_keeps_castles_hero_walking(self) -> None:
        self.launch("play", "castle", "--seed", 1)
        self.wait_for_text("to begin")
        self.keys("Enter")
        self.wait_for_text("Get ready")
        wait_for("the start", lambda: "Get ready" not in self.screen())
        self.keys("a")
        self.wait_for_text(" 0, 2")

    def test_ducks_shows_its_tips_whole_and_is_lost_by_keys(self) -> None:
        self.launch("play", "ducks")
        self.wait_for_text("How to play")
        self.click("How to play")
        self.wait_for_text("Space.")
        self.click("Back")
        self.wait_for_text("to begin")
        self.click("Ducks")

        def miss() -> bool:
            self.keys("Down", "Space")
            return "It got away!" in self.screen()

        # Firing stops with each duck: on the results, the same keys would choose from the menu.
        for _ in range(3):
            wait_for("a duck to get away", miss)
            wait_for("the duck to be gone", lambda: "It got away!" not in self.screen())
        self.wait_for_text("Game over")

    def test_one_key_keeps_firing_in_asteroids(self) -> None:
        self.launch("play", "asteroids", "--seed", 1)
        self.wait_for_text("0:01")
        self.keys("Space", "Down", "Up")
        wait_for("three rocks broken", lambda: int(self.screen().splitlines()[1][36:44]) >= 3)

    def test_the_runner_crashes(self) -> None:
        self.launch("play", "runner", "--seed", 1)
        self.wait_for_text("Crashed")
