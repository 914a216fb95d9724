"""The search button. Its broadcasts stay inside two network namespaces of the test's own."""

import subprocess

from desktop import DesktopTest
from programs import wait_for


class SearchTest(DesktopTest):
    def namespace(self, *under: object) -> list[object]:
        """Makes one, and returns the command that enters it."""
        unshare = ["unshare", "--net"] if under else ["unshare", "--user", "--map-root-user", "--net"]
        holder = self.start(*under, *unshare, "sh", "-c", "echo made; exec sleep 600", stdout=subprocess.PIPE)
        assert holder.stdout
        if not holder.stdout.readline():
            self.skipTest("this user may not make network namespaces")
        return ["nsenter", "--preserve-credentials", "--user", "--net", "--target", holder.pid]

    def test_a_server_with_two_interfaces_is_listed_once(self) -> None:
        self.env["PATH"] += ":/usr/sbin:/sbin"
        home = self.namespace()
        den = self.namespace(*home)
        for net in (1, 2):
            self.output(*home, "ip", "link", "add", f"e{net}", "type", "veth", "peer", f"e{net}", "netns", den[-1])
            for side, host in ((home, 1), (den, 2)):
                self.output(*side, "ip", "address", "add", f"10.77.{net}.{host}/24", "dev", f"e{net}")
                self.output(*side, "ip", "link", "set", f"e{net}", "up")
        wait_for("both links", lambda: self.output(*home, "ip", "link").count("state UP") == 2)
        self.start_server(under=den, where=())
        window = self.open(under=home)
        window.press("Down", "Return", "Down", "Down", "Down", "Return")
        window.wait_for_page("On this network")
        window.press("Return")
        window.wait_for_page("Rooms")
        # Below the one server come "Search again" and "Back".
        window.press("Escape", "Down", "Right", "Return")
        window.wait_for_page("Online")
