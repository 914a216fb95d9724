"""The game in a terminal. There is no display here, so it chooses the terminal by itself."""

import os
import re
import signal

from programs import wait_for
from tmux import TmuxTest


class TerminalTest(TmuxTest):
    def test_a_game_by_keys_from_the_title_to_the_score_screen(self) -> None:
        self.launch()
        self.wait_for_text("Characters")
        self.keys("s", "Enter", "d", "Enter", "s", "Enter")
        self.wait_for_text("Get ready")
        wait_for("the start", lambda: "Get ready" not in self.screen())
        self.keys("a")
        wait_for("a hop to the left", lambda: self.screen().splitlines()[22].find("●●") == 37)

        def hop_until_the_end() -> bool:
            self.keys("Up")
            return "Retry" in self.screen()

        wait_for("the score screen", hop_until_the_end)
        self.assertRegex(self.screen(), r"(Game over|You win!)[\s\S]*Score +\d")
        self.click("Quit")
        self.wait_for_text("ready$")

    def test_a_bot_race_is_watched_with_straight_columns(self) -> None:
        server = self.start_server()
        self.launch("watch", server.address, "--terminal")
        self.wait_for_text("Nothing is live")
        self.start_bot(server.address, "--mode", "race", "--count", 8, "--option", "rounds=1", "--name", "蛙\x1b[2J")
        top = self.wait_for_text("Watching the leader").splitlines()[0]
        self.assertEqual(top.count("蛙[2J"), 4)
        self.assertEqual(len(top.replace("蛙", "##").rstrip()), 79)
        self.wait_for_text("pts")

    def scan(self) -> str:
        """What a camera reads in the screen's block characters."""
        rows = ["".join("0" if letter in "█" + half else "1" for letter in line.ljust(80)[:80])
                for line in self.screen().splitlines() for half in "▀▄"]
        (self.folder / "screen.pbm").write_text(f"P1 80 {len(rows)}\n" + "\n".join(rows) + "\n")

        self.output("convert", "screen.pbm", "-scale", "800%", "screen.png")
        return self.finish("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", "screen.png")[1].strip()

    def test_the_lobbys_qr_code_can_be_scanned_until_it_is_hidden(self) -> None:
        (self.folder / "index.html").touch()
        server = self.start_server("--web-dir", self.folder)
        self.launch("join", server.address)
        self.wait_for_text("Invite friends")

        link = wait_for("a QR code", self.scan)
        self.assertRegex(link, rf"^http://{server.address}/r/\w+$")
        self.assertIn(link, self.screen())

        self.click("Invite friends")
        self.wait_for_text("Copy invite")
        self.assertEqual(self.scan(), link)

        self.click("Hide the link")
        self.assertNotIn(link, self.wait_for_text("link is hidden"))
        self.assertEqual(self.scan(), "")

    def test_fewer_colours_and_plain_ascii(self) -> None:
        for variables, has, lacks in [("", r"\[38;5;", "^$"), ("TERM=xterm", r"\[44m", r"8;5;"),
                                      ("NO_COLOR=1", r"\[7m", r"\[[34]\d[;m]"), ("LC_ALL=C", r"/\^\\", r"[^\x00-\x7f]")]:
            self.launch("play", variables=variables)
            self.wait_for_text("Get ready")
            screen = re.sub(r"\x1b\[[34]9m", "", self.screen("-e"))
            self.assertRegex(screen, has)
            self.assertNotRegex(screen, lacks)
            self.keys("C-c")
            self.wait_for_text("ready$")

    def test_follows_a_resize_and_says_when_it_is_too_small(self) -> None:
        self.launch("play")
        self.wait_for_text("Get ready")
        self.tmux("resize-window", "-x", 70, "-y", 20)
        self.wait_for_text("too small: 70 by 20")
        self.tmux("resize-window", "-x", 100, "-y", 30)
        wait_for("the board in the middle", lambda: self.screen().splitlines()[3].startswith(" " * 11 + "LEVEL"))

    def test_pasted_text_goes_only_to_a_prompt_and_ctrl_s_freezes_nothing(self) -> None:
        self.launch(variables="LC_ALL=C")
        self.wait_for_text("Characters")
        self.tmux("set-buffer", "Зоя w\n")
        self.tmux("paste-buffer", "-p")
        self.keys("C-s", "M-w", "ц", "D", "Enter", "Enter")
        self.wait_for_text("Erase")
        self.tmux("paste-buffer", "-p")
        self.keys("x", "C-h")
        self.wait_for_text("??? w_")

    def test_how_to_play_names_no_key_that_a_terminal_keeps(self) -> None:
        self.launch("play", "castle")
        self.wait_for_text("How to play")
        self.click("How to play")
        self.assertNotIn("F11", self.wait_for_text("F3 shows the network"))

    def assert_as_it_was(self) -> None:
        wait_for("the shell", lambda: self.screen().rstrip().endswith("ready$"))
        self.assertEqual(self.tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag}"), "0 1 0\n")
        self.keys("clear; stty -g | cmp - before && echo same$((1))", "Enter")
        self.wait_for_text("same1")

    def test_every_way_out_leaves_the_terminal_as_it_was(self) -> None:
        self.keys("ulimit -c 0; stty -g > before", "Enter")
        for number in (signal.SIGTSTP, signal.SIGTERM, signal.SIGHUP, signal.SIGABRT):
            self.launch("play")
            self.assertNotIn("without sound", self.wait_for_text("Get ready"))
            os.kill(self.game_pid(), number)
            self.assert_as_it_was()
            if number == signal.SIGTSTP:
                self.keys("fg", "Enter")
                self.wait_for_text("SPEED BONUS")
                self.keys("C-c")
                self.assert_as_it_was()
        self.launch("host", "--port", self.start_server().port)
        self.wait_for_text("already in use")
        self.assert_as_it_was()
