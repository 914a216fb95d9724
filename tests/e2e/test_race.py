"""A race night: two windows and a watching one."""

import subprocess

from desktop import DesktopTest, Window
from programs import wait_for


class RaceTest(DesktopTest):
    def open_in_corner(self, corner: int, *arguments: object) -> Window:
        window = self.open(*arguments, "--data-dir", self.folder / str(corner))
        window.xdotool("windowsize", window.id, 800, 480, "windowmove", window.id, 800 * corner, 0)
        return window

    def clipboard(self) -> str:
        return subprocess.run(["xclip", "-o", "-selection", "clipboard"], env=self.env, text=True, capture_output=True, check=False).stdout

    def test_host_invites_races_and_is_warned_before_quitting(self) -> None:
        host = self.open_in_corner(0, "host", "--port", 0, "--room", "pond", "--public-address", "127.0.0.1", "--name", "Ann",
                                   "--web", "false")
        host.wait_for_page("Lobby")
        host.press("Up", "Return")
        host.wait_for_page("More")
        # Down to one round of one crossing.
        host.press("Left", "Left", "Down", "Left", "Left", "Escape")
        host.wait_for_page("Lobby")
        host.press("Down", "Down", "Return")
        host.wait_for_page("Invite friends")
        host.press("Return", "Escape")
        link = wait_for("the invite link", self.clipboard)
        self.assertRegex(link, r"^hopline://127\.0\.0\.1:\d+/POND#[0-9a-f]{32}$")
        watcher = self.open_in_corner(1, "watch", link)
        guest = self.open_in_corner(2, "join", link, "--autoplay", "--name", "Борис")
        for window in (watcher, guest):
            window.wait_for_page("Lobby")
        host.press("Return")
        for window in (host, guest, watcher):
            window.wait_for_page("Playing")
        host.press("Left", "Escape")
        host.wait_for_page("Menu")
        guest.wait_for_page("You win!")
        host.wait_for_page("You came 2nd")
        watcher.wait_for_page("Борис wins!")
        host.press("Left", "Return")
        host.wait_for_page("Stop hosting?")
        host.press("Right", "Return")
        for window in (guest, watcher):
            window.wait_for_page("Disconnected")
        self.assertIn(link.split("#")[1], (self.folder / "2/servers.toml").read_text())

    def test_trouble_is_explained_and_the_window_stays(self) -> None:
        server = self.start_server()
        self.open("join", f"{server.address}/nope").wait_for_page("Cannot join")
        self.open("open", "--", "hopline://127.0.0.1:0/POND").wait_for_page("That link does not work")
        self.open("watch", server.address).wait_for_page("Nothing is live")
        window = self.open("join", f"hopline://{server.address}/#{'0' * 32}")
        window.wait_for_page("This server has changed")
        window.press("Right", "Return")
        window.wait_for_page("Lobby")
        server.process.terminate()
        window.wait_for_page("Disconnected")
        window.press("Right", "Return")
        window.wait_for_page("Cannot connect")
        window.press("Escape")
        window.wait_for_page("")
