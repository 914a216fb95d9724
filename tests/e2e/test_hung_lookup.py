"""The game, while a name server keeps it waiting."""

import shlex

from namespaces import NamespaceTest
from programs import BIN
from tmux import TmuxTest


class HungLookupTest(TmuxTest, NamespaceTest):
    def test_a_game_alone_starts_and_the_program_quits(self) -> None:
        home = self.namespace()
        self.name_hosts(home, "")
        resolver = self.stand_in(home, "dns", "silent")

        # A lookup that took its course would outlast each wait below.
        command = [*home, "env", "RES_OPTIONS=timeout:30 attempts:5", BIN / "hopline", "join", "pond.test"]
        self.keys(f"clear; {shlex.join(map(str, command))}", "Enter")
        assert resolver.stdout
        resolver.stdout.readline()

        self.wait_for_text("Cancel")
        self.keys("Enter")
        self.wait_for_text("Characters")
        self.keys("Enter")
        self.wait_for_text("to hop")

        self.keys("C-c")
        self.wait_for_text("ready$")
