"""Windows on a display of the test's own, driven by real key presses and looked at."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import numpy.typing as npt

from programs import BIN, ProgramTest, wait_for

Picture = npt.NDArray[np.uint8]
CLOVER = (0x8E, 0xE0, 0x4E)
GOLD = (0xFF, 0xC9, 0x3C)
CORAL = (0xFF, 0x7D, 0x6E)


def count(picture: Picture, color: tuple[int, int, int], tolerance: int = 6) -> int:
    return int((np.abs(picture.astype(int) - color).max(axis=2) <= tolerance).sum())


class Window:
    def __init__(self, process: "subprocess.Popen[str]", env: Mapping[str, str], its_class: str = "") -> None:
        """`its_class` finds the window of a program that does not put its process number on it."""
        self.process = process
        self.env = env
        which = ("--class", its_class) if its_class else ("--pid", process.pid)
        self.id = wait_for("a window", lambda: self.xdotool("search", "--onlyvisible", *which))

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, text=True, capture_output=True, check=False).stdout.strip()

    def focus(self) -> None:
        self.xdotool("windowfocus", "--sync", self.id)

    def press(self, *keys: str) -> None:
        self.focus()
        self.xdotool("key", "--delay", 40, *keys)

    def wait_for_page(self, *headings: str, seconds: float = 60) -> str:
        """The window's title names its page; the title screen's is empty."""
        titles = [f"Hopline - {heading}" if heading else "Hopline" for heading in headings]
        wait_for(f"one of {titles}", lambda: self.xdotool("getwindowname", self.id) in titles, seconds)
        return self.xdotool("getwindowname", self.id).removeprefix("Hopline - ")

    def picture(self) -> Picture:
        dump = subprocess.check_output(["xwd", "-silent", "-id", self.id], env=self.env)
        _, size, _, pixels = subprocess.check_output(["convert", "xwd:-", "-strip", "-depth", "8", "ppm:-"], input=dump).split(b"\n", 3)
        width, height = map(int, size.split())
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3)


class DesktopTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        display = self.start("Xvfb", "-displayfd", 1, "-screen", 0, "2560x1536x24", "-nolisten", "tcp", "-noreset",
                             stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(display.wait)
        self.addCleanup(display.terminate)
        assert display.stdout
        self.env |= {"DISPLAY": f":{display.stdout.readline().strip()}", "SDL_AUDIODRIVER": "dummy",
                     "SDL_RENDER_DRIVER": "software"}
        # Out of the way: a window that moves under it would take that for pointing.
        self.output("xdotool", "mousemove", 2559, 1535)

    def open(self, *arguments: object, env: Mapping[str, str] | None = None, program: Path = BIN / "hopline",
             under: Sequence[object] = ()) -> Window:
        window = Window(self.start(*under, program, *arguments, env=env), self.env)
        window.focus()
        return window
