"""The window on real desktops: keyboard layouts, an input method, Wayland and surround sound."""

import signal
import subprocess
import tomllib

from desktop import DesktopTest, Window
from programs import BIN, ProgramTest, wait_for

# X's numbers for places on the keyboard.
ESCAPE, CAPS_LOCK, CTRL, ALT_GR = 9, 66, 37, 108
KEY_Q, KEY_W, KEY_E, KEY_V, RIGHT_OF_P, PERIOD = 24, 25, 26, 55, 34, 60


class KeyboardTest(DesktopTest):
    def open_settings(self) -> Window:
        window = self.open("--mute", "--data-dir", self.folder)
        window.press("Up", "Up", "Return")
        window.wait_for_page("Settings")
        return window

    def open_name_prompt(self) -> Window:
        window = self.open_settings()
        window.press("Return")
        window.wait_for_page("Name")
        return window

    def entered_name(self, window: Window) -> str:
        window.press("Return")
        window.wait_for_page("Settings")
        settings = self.folder / "settings.toml"
        wait_for("the settings", settings.exists)
        return str(tomllib.loads(settings.read_text())["name"])

    def chord(self, window: Window, modifier: int, key: int) -> None:
        window.xdotool("keydown", modifier, "key", key, "keyup", modifier)

    def copy(self, text: str) -> None:
        (self.folder / "clip").write_text(text)
        self.start("xclip", "-quiet", "-selection", "clipboard", "clip", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for("the clipboard", lambda: self.finish("xclip", "-out", "-selection", "clipboard")[1] == text)

    def test_caps_lock_as_esc(self) -> None:
        for option in ("caps:escape", "caps:swapescape"):
            self.output("setxkbmap", "-option", "", "-option", option)
            window = self.open_settings()
            window.press(str(CAPS_LOCK))
            window.wait_for_page("")

    def test_pasting_on_a_russian_layout(self) -> None:
        self.output("setxkbmap", "ru")
        self.copy("Bo")
        window = self.open_name_prompt()
        self.chord(window, CTRL, KEY_V)
        window.press(str(KEY_W), "shift+Insert")
        self.assertEqual(self.entered_name(window), "BoцBo")

    def test_pasting_on_dvorak(self) -> None:
        self.output("setxkbmap", "us", "-variant", "dvorak")
        self.copy("Bo")
        window = self.open_name_prompt()
        for key in (PERIOD, KEY_V):
            self.chord(window, CTRL, key)
        self.assertEqual(self.entered_name(window), "Bo")

    def test_azerty_with_a_dead_key_alt_gr_and_chords(self) -> None:
        self.output("setxkbmap", "fr")
        window = self.open_name_prompt()
        window.press(*map(str, (KEY_Q, RIGHT_OF_P, KEY_E)), "alt+d", "super+d")
        self.chord(window, ALT_GR, KEY_E)
        self.assertEqual(self.entered_name(window), "aê€")

    def start_ibus(self, engine: str) -> None:
        bus = self.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert bus.stdout
        self.env |= {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip(), "XMODIFIERS": "@im=ibus"}
        self.output("gsettings", "set", "org.freedesktop.ibus.engine.hangul", "initial-input-mode", "hangul")

        ibus = self.start("ibus-daemon", "--panel", "disable", "--emoji-extension", "disable", stderr=subprocess.DEVNULL)
        self.addCleanup(ibus.wait)
        self.addCleanup(ibus.terminate)

        def is_chosen() -> bool:
            self.finish("ibus", "engine", engine)
            return self.finish("ibus", "engine")[1].strip() == engine

        wait_for("the input method", is_chosen)

    def test_an_input_method_composes_in_a_prompt_and_leaves_other_keys_alone(self) -> None:
        self.start_ibus("hangul")
        window = self.open_name_prompt()
        window.press(*"gksrmff", "BackSpace")
        window.xdotool("mousemove", "--window", window.id, 5, 5)
        self.assertEqual(self.entered_name(window), "한글")

        window.press("w", "Return")
        window.wait_for_page("")

    def test_the_compositor_is_left_on(self) -> None:
        self.assertNotIn("BYPASS_COMPOSITOR", self.output("xprop", "-id", self.open("--mute").id))

    def test_signals_end_it_by_its_usual_way_out(self) -> None:
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            window = self.open("play", "--mute")
            window.wait_for_page("Get ready", "Playing", "Paused")
            window.process.send_signal(number)
            self.assertEqual(window.process.wait(30), 0)


class WaylandTest(ProgramTest):
    def test_a_window_opens_with_no_graphics_card(self) -> None:
        self.env |= {"XDG_RUNTIME_DIR": str(self.folder), "WAYLAND_DISPLAY": "wayland-test"}
        weston = self.start("weston", "--backend=headless-backend.so", "--use-pixman", "--debug", "--socket=wayland-test",
                            "--width=1280", "--height=800", stderr=subprocess.DEVNULL)
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_for("the compositor", (self.folder / "wayland-test").exists)
        game = self.start(BIN / "hopline", "--mute")

        def shows_grass() -> bool:
            self.assertIsNone(game.poll())
            self.output("weston-screenshooter")
            (picture,) = self.folder.glob("wayland-screenshot*.png")
            colors = self.output("convert", picture, "-sample", "10%", "-depth", 8, "-format", "%c", "histogram:info:")
            picture.unlink()
            return "#79C153" in colors

        wait_for("the title screen", shows_grass)
