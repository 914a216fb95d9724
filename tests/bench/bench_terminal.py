"""What watching a race of eight costs in a terminal with 256 colours. Run by scripts/bench."""

import time

from process import cpu_seconds
from tmux import TmuxTest

SECONDS = 55


class TerminalBench(TmuxTest):
    def test_terminal(self) -> None:
        server = self.start_server()
        self.launch("watch", server.address)
        self.start_bot(server.address, "--mode", "race", "--count", 8, "--seed", 5)
        self.wait_for_text("Watching the leader")
        output = self.folder / "output"
        self.tmux("pipe-pane", f"cat > {output}")
        cpu = cpu_seconds(self.game_pid())
        time.sleep(SECONDS)
        print(f"\nterminal: {(cpu_seconds(self.game_pid()) - cpu) / SECONDS:.1%} of a core, {output.stat().st_size / SECONDS / 1000:.1f} kB/s")
