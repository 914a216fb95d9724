"""Playing alone in the window, with real keys."""

import subprocess
import time
from pathlib import Path

import numpy as np

from desktop import CLOVER, CORAL, GOLD, DesktopTest, Window, count
from programs import BIN, wait_for

SOUNDS = BIN.parent / "share/hopline/sounds"
# With Up held from the countdown on, the first course is won and the second lost.
WINNING_SEED = 2
LOSING_SEED = 6


def heard(recording: Path, sound: str) -> bool:
    """Whether the sound's own waveform is somewhere in the recording."""
    raw = recording.read_bytes()
    mix = np.frombuffer(raw[:len(raw) // 4 * 4], np.int16).reshape(-1, 2).mean(axis=1)
    decoded = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output", "-", SOUNDS / f"{sound}.ogg"])
    wanted = np.frombuffer(decoded, np.int16)[:22050].astype(float)
    size = 1 << len(mix).bit_length()
    match = np.fft.irfft(np.fft.rfft(mix, size) * np.conj(np.fft.rfft(wanted, size)), size)[:len(mix) - len(wanted)]
    energy = np.cumsum(mix ** 2)
    nearby = energy[len(wanted):] - energy[:-len(wanted)]
    return bool((match / np.sqrt((nearby + 1e6) * (wanted ** 2).sum())).max() > 0.7)


def frog_column(window: Window) -> int | None:
    """Where the frog is on the bottom grass."""
    grass = window.picture()[704:]
    columns = [column for column in range(20) if count(grass[:, 64 * column:64 * column + 64], CLOVER) > 60]
    return columns[0] if len(columns) == 1 else None


class WindowTest(DesktopTest):
    def play_holding_up(self, seed: int, page: str) -> tuple[Window, Path]:
        recording = self.folder / "sound.raw"
        window = self.open("play", "--mode", "classic", "--seed", seed,
                           env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)})
        window.wait_for_page("Get ready")
        window.xdotool("keydown", "Up")
        window.wait_for_page(page)
        window.xdotool("keyup", "Up")
        return window, recording

    def test_a_win_is_seen_and_heard(self) -> None:
        window, recording = self.play_holding_up(WINNING_SEED, "You win!")
        wait_for("the win sound", lambda: heard(recording, "ui/won"))
        self.assertGreater(count(window.picture()[100:330, 480:800], GOLD), 2000)
        self.assertTrue(heard(recording, "crossing/hop") and heard(recording, "crossing-late/cross"))
        self.assertFalse(heard(recording, "crossing/splash"))

    def test_a_loss_is_seen_and_heard(self) -> None:
        window, recording = self.play_holding_up(LOSING_SEED, "Game over")
        wait_for("the loss sound", lambda: heard(recording, "ui/lost"))
        self.assertGreater(count(window.picture()[100:330, 480:800], CORAL), 2000)
        self.assertTrue(heard(recording, "crossing/splash"))
        self.assertFalse(heard(recording, "crossing-late/cross"))

    def test_hops_pauses_retries_and_quits_with_no_sound_device(self) -> None:
        window = self.open(env={"SDL_AUDIODRIVER": "none"})
        window.press("Down", "Return", "Right", "Return", "Return")
        window.wait_for_page("Playing")
        for key, column in [("Left", 9), ("a", 8), ("d", 9)]:
            window.press(key)
            wait_for(f"the frog in column {column}", lambda: frog_column(window) == column)
        window.press("Escape")
        window.wait_for_page("Paused")
        window.press("Down", "Return")
        window.wait_for_page("Get ready")
        wait_for("the frog back at the start", lambda: frog_column(window) == 10)
        self.open("--mute")
        window.wait_for_page("Paused")
        window.press("Up", "Return")
        self.assertEqual(window.process.wait(30), 0)

    def test_follows_a_resize(self) -> None:
        window = self.open("play")
        window.xdotool("windowsize", "--sync", window.id, 1920, 576)
        wait_for("the frog in a letterboxed board", lambda: count(window.picture()[528:, 960:1008], CLOVER) > 30)
        # Below the HUD, which runs along the whole window, nothing is drawn beside the field.
        self.assertEqual(len(np.unique(window.picture()[48:, :470].reshape(-1, 3), axis=0)), 1)

    def test_each_mistake_gets_one_clear_line(self) -> None:
        self.assert_fails_clearly("--frobnicate", BIN / "hopline", "play", "--frobnicate")
        self.assert_fails_clearly("no game called", BIN / "hopline", "play", "chess")
        self.assert_fails_clearly("not an address", BIN / "hopline", "join", "host:port")
        self.assert_fails_clearly("already in use", BIN / "hopline", "host", "--port", self.start_server().port)
        del self.env["DISPLAY"]
        self.assert_fails_clearly("no display", BIN / "hopline", env={"XDG_RUNTIME_DIR": str(self.folder)})

    def test_at_half_speed_the_real_server_keeps_the_slower_time(self) -> None:
        (self.folder / "settings.toml").write_text("speed_alone = 50\n")
        began = time.monotonic()
        window = self.open("play", "--mode", "classic", "--seed", 7, "--autoplay", "--data-dir", self.folder)
        window.wait_for_page("You win!")

        # The countdown and the pilot's 188 ticks. A slow machine only adds to this.
        self.assertGreater(time.monotonic() - began, 2 * (3 + 188 / 60))
