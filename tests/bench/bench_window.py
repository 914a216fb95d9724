"""The window's start-up time, memory and CPU, with the software renderer under Xvfb. Run by scripts/bench."""

import statistics
import time

from desktop import DesktopTest
from process import cpu_seconds, resident_kb


class WindowBench(DesktopTest):
    def seconds_to_title(self) -> float:
        """The window is shown once its first frame has been painted."""
        began = time.monotonic()
        window = self.open()
        window.process.kill()
        return time.monotonic() - began

    def test_window(self) -> None:
        start = statistics.median(self.seconds_to_title() for _ in range(5))
        window = self.open("play", "--autoplay", "--seed", 1)
        window.wait_for_page("Playing")
        cpu = cpu_seconds(window.process.pid)
        time.sleep(40)
        print(f"\nstart to title {start:.2f} s; playing takes {(cpu_seconds(window.process.pid) - cpu) / 40:.0%} of a core "
              f"and at most {resident_kb(window.process.pid, 'VmHWM') / 1024:.0f} MB")
