"""The window on real desktops: keyboard layouts, input methods and Wayland."""

import signal
import subprocess
import tomllib

from desktop import GOLD, DesktopTest, Window, count
from programs import BIN, wait_for

# X's numbers for places on the keyboard.
ESCAPE, CAPS_LOCK, CTRL, ALT_GR = 9, 66, 37, 108
KEY_Q, KEY_W, KEY_E, KEY_V, RIGHT_OF_P, PERIOD = 24, 25, 26, 55, 34, 60

HANGUL = "org.freedesktop.ibus.engine.hangul"
ONLY_ANTHY = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=anthy\n[Groups/0/Items/0]\nName=anthy\n"


def is_composing(window: Window) -> bool:
    """Whether the name prompt has a line below its text, longer than the caret is wide."""
    below_the_text = window.picture()[297, 500:780]
    return bool((below_the_text.max(axis=1) < 64).sum() > 10)


class PromptTest(DesktopTest):
    def open_settings(self) -> Window:
        window = self.open("--mute", "--data-dir", self.folder)
        window.press("Up", "Right", "Return")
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


class KeyboardTest(PromptTest):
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

    def test_the_compositor_is_left_on(self) -> None:
        self.assertNotIn("BYPASS_COMPOSITOR", self.output("xprop", "-id", self.open("--mute").id))

    def test_signals_end_it_by_its_usual_way_out(self) -> None:
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            window = self.open("play", "--mute")
            window.wait_for_page("Get ready", "Playing", "Paused")
            window.process.send_signal(number)
            self.assertEqual(window.process.wait(30), 0)


class InputMethodTest(PromptTest):
    def start_daemon(self, name: str, *command: object) -> None:
        self.env["XMODIFIERS"] = f"@im={name}"
        daemon = self.start(*command, stderr=subprocess.DEVNULL)
        self.addCleanup(daemon.wait)
        self.addCleanup(daemon.terminate)

    def setUp(self) -> None:
        super().setUp()
        bus = self.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert bus.stdout
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

    def start_korean_ibus(self) -> None:
        self.output("gsettings", "set", HANGUL, "initial-input-mode", "hangul")
        self.start_daemon("ibus", "ibus-daemon", "--panel", "disable", "--emoji-extension", "disable")

        def is_chosen() -> bool:
            self.finish("ibus", "engine", "hangul")
            return self.finish("ibus", "engine")[1].strip() == "hangul"

        wait_for("the input method", is_chosen)

    def start_japanese_fcitx(self) -> None:
        settings = self.folder / ".config/fcitx5"
        settings.mkdir(parents=True)
        (settings / "profile").write_text(ONLY_ANTHY)
        self.start_daemon("fcitx", "fcitx5")
        self.output("gdbus", "wait", "--session", "--timeout", 60, "org.fcitx.Fcitx5")

    def compose(self, window: Window, keys: str, ended_by: str) -> None:
        window.press(*keys)
        wait_for("the composition", lambda: is_composing(window))
        window.press(ended_by)
        wait_for("its end", lambda: not is_composing(window))

    def assert_letters_work_the_menu(self, window: Window) -> None:
        window.press("w", "Return")
        window.wait_for_page("")

    def test_fcitx_composes_in_a_prompt_and_leaves_other_keys_alone(self) -> None:
        self.start_japanese_fcitx()
        window = self.open_name_prompt()

        self.compose(window, "kaeru", ended_by="Return")
        self.assertEqual(self.entered_name(window), "かえる")
        self.assert_letters_work_the_menu(window)

    def test_ibus_composes_in_a_prompt_and_leaves_other_keys_alone(self) -> None:
        # SDL 2 never sees a key that an engine hands back by forwarding it.
        self.output("gsettings", "set", HANGUL, "use-event-forwarding", "false")
        self.start_korean_ibus()
        window = self.open_name_prompt()

        self.compose(window, "gksrmff", ended_by="BackSpace")
        self.assertEqual(self.entered_name(window), "한글")
        self.assert_letters_work_the_menu(window)

    def test_an_engine_that_forwards_keys_lets_enter_through_once_switched_to_latin(self) -> None:
        self.start_korean_ibus()
        window = self.open_name_prompt()

        self.compose(window, "gksrmf", ended_by="shift+space")
        self.assertEqual(self.entered_name(window), "한글")


class WaylandTest(DesktopTest):
    def start_weston(self) -> Window:
        """In a window of its own, which gives it a keyboard. SDL 2.26 crashes under a compositor that has no seat."""
        self.env["XDG_RUNTIME_DIR"] = str(self.folder)
        weston = self.start("weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland-test",
                            "--width=1280", "--height=800", stderr=subprocess.DEVNULL)
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_for("the compositor", (self.folder / "wayland-test").exists)
        return Window(weston, self.env, its_class="weston")

    def test_a_window_opens_with_no_graphics_card_and_takes_keys(self) -> None:
        screen = self.start_weston()
        # With no X display to fall back on, and no renderer chosen for it.
        game = self.start("env", "--unset=DISPLAY", "--unset=SDL_RENDER_DRIVER", "WAYLAND_DISPLAY=wayland-test",
                          BIN / "hopline", "--mute")

        wait_for("the title screen", lambda: count(screen.picture(), GOLD) > 5000)
        screen.press("Up", "Left", "Return")
        self.assertEqual(game.wait(30), 0)
