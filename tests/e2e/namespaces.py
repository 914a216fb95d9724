"""Machines and cables of a test's own: network namespaces, from which no packet can leave."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from programs import ProgramTest, wait_for

STAND_INS = [sys.executable, "-B", Path(__file__).with_name("stand_ins.py")]

# The command that runs a program there.
Machine = list[object]


class NamespaceTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.env["PATH"] += ":/usr/sbin:/sbin"

    def namespace(self, *beside: object) -> Machine:
        """Machines that are to share a cable must be made beside the first."""
        user = [] if beside else ["--user", "--map-root-user"]
        script = "ip link set lo up && echo made && exec sleep 600"
        holder = self.start(*beside, "unshare", *user, "--net", "--mount", "sh", "-c", script, stdout=subprocess.PIPE)
        assert holder.stdout
        if not holder.stdout.readline():
            self.skipTest("this user may not make network namespaces")
        return ["nsenter", "--preserve-credentials", "--user", "--net", "--mount", f"--wd={self.folder}",
                "--target", holder.pid]

    def cable(self, name: str, *ends: tuple[Machine, Sequence[str]]) -> None:
        """Joins two machines, each with its addresses."""
        (one, _), (other, _) = ends
        self.output(*one, "ip", "link", "add", name, "type", "veth", "peer", name, "netns", other[-1])

        for machine, addresses in ends:
            for address in addresses:
                usable_at_once = ["nodad"] if ":" in address else []
                self.output(*machine, "ip", "address", "add", address, "dev", name, *usable_at_once)
            self.output(*machine, "ip", "link", "set", name, "up")

        wait_for("the link", lambda: all("state UP" in self.output(*end, "ip", "link", "show", name) for end, _ in ends))

    def name_hosts(self, machine: Machine, hosts: str) -> None:
        """Gives it that hosts file, and its own loopback address for a name server."""
        files = {"hosts": hosts, "resolv.conf": "nameserver 127.0.0.1\n", "nsswitch.conf": "hosts: files dns\n",
                 "host.conf": "multi on\n"}
        for name, content in files.items():
            (self.folder / name).write_text(content)
            self.output(*machine, "sh", "-c", f"[ ! -e /etc/{name} ] || mount --bind {name} /etc/{name}")

    def stand_in(self, machine: Machine, *arguments: object) -> "subprocess.Popen[str]":
        process = self.start(*machine, *STAND_INS, *arguments, stdout=subprocess.PIPE)
        assert process.stdout
        self.assertEqual(process.stdout.readline(), "ready\n")
        return process
