"""What a player earns is there after a restart, and a read-only folder does not stop play."""

import sqlite3
import subprocess
from contextlib import closing

from desktop import DesktopTest, Window, count
from programs import BIN, wait_for

# With Up held from the countdown on, this course is won with two flies eaten.
RICH_COURSE = ["play", "--mode", "classic", "--seed", 2502]


class ProfileTest(DesktopTest):
    def win(self, window: Window) -> None:
        window.wait_for_page("Get ready")
        window.xdotool("keydown", "Up")
        window.wait_for_page("You win!")
        window.xdotool("keyup", "Up")

    def test_play_earn_sign_buy_and_restart(self) -> None:
        window = self.open(*RICH_COURSE)
        self.win(window)
        window.press("Down", "Return")
        window.wait_for_page("Sign your score")
        window.press("w", "a", "s", "d", "Return", "Down", "Return")
        window.wait_for_page("")
        window.press("Down", "Down", "Right", "Return", "Down", "Right", "Return")
        window.wait_for_page("Buy Poppy?")
        window.press("Right", "Return")
        window.wait_for_page("Poppy")
        window.press("Return")
        window.wait_for_page("Characters")
        window.process.terminate()
        window.process.wait(30)

        again = self.open(*RICH_COURSE)
        again.wait_for_page("Get ready")

        def frog_is_red() -> bool:
            frog = again.picture()[720:752, 656:688].astype(int)
            return bool((frog[:, :, 0] > frog[:, :, 1] + 80).sum() > 200)

        wait_for("the bought frog", frog_is_red)
        self.assertGreater(count(again.picture()[4:26, 580:700], (0xFF, 0xC9, 0x3C)), 100)
        with closing(sqlite3.connect(self.folder / ".local/share/hopline/profile.sqlite")) as profile:
            # The 10 coins are spent. What is left are rewards, which come in fifties and differ from day to day.
            self.assertEqual(profile.execute("SELECT coins % 50, character, tag FROM player").fetchall(), [(0, 1, "WAS")])
            self.assertEqual(profile.execute("SELECT * FROM totals").fetchall(), [("crossing", 1, 0, 10, 1970, 0)])
            self.assertEqual(profile.execute("SELECT tag, score, replay IS NOT NULL FROM runs").fetchall(), [("WAS", 1970, 1)])

    def test_the_window_plays_on_while_another_program_reads_the_profile(self) -> None:
        window = self.open(*RICH_COURSE)
        with closing(sqlite3.connect(self.folder / ".local/share/hopline/profile.sqlite", isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM runs").fetchall()
            self.win(window)
            window.press("Return")
            window.wait_for_page("Get ready", "Playing")
            window.process.terminate()
            reader.execute("COMMIT")

            self.assertEqual(window.process.wait(30), 0)
            self.assertEqual(reader.execute("SELECT score, replay IS NOT NULL FROM runs").fetchall(), [(1970, 1)])

    def test_a_game_that_a_lock_costs_is_reported_on_the_way_out(self) -> None:
        window = Window(self.start(BIN / "hopline", *RICH_COURSE, stderr=subprocess.PIPE), self.env)
        window.focus()
        with closing(sqlite3.connect(self.folder / ".local/share/hopline/profile.sqlite", isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM runs").fetchall()
            self.win(window)
            window.process.terminate()

            self.assertIn("your latest games were not saved", window.process.communicate(timeout=60)[1])
            self.assertEqual(window.process.returncode, 1)

    def test_a_link_that_damaged_pins_stop_is_explained_in_the_window(self) -> None:
        (self.folder / "servers.toml").write_text("servers = [")
        self.open("open", "hopline://127.0.0.1:1/POND", "--data-dir", self.folder).wait_for_page("That did not work")

    def test_a_read_only_folder_plays_and_says_so(self) -> None:
        if self.finish("unshare", "--map-root-user", "--mount", "true")[0] != 0:
            self.skipTest("this user may not make mount namespaces")
        self.open("--data-dir", "data").process.kill()
        locked = ["unshare", "--map-root-user", "--mount", "sh", "-c", 'mount --bind -o ro data data && exec "$@"', "sh"]
        window = self.open(*RICH_COURSE, "--data-dir", "data", under=locked)
        self.win(window)
        window.press("Escape")
        window.wait_for_page("About your saved data")
