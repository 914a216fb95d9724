"""Hosting from home, through a real miniupnpd. The internet here is a namespace, and no packet leaves it."""

import re
import subprocess
from typing import IO

from namespaces import Machine, NamespaceTest
from programs import BIN, result_lines, wait_for
from tmux import TmuxTest

# miniupnpd takes the ranges for documentation for private ones, and then forwards nothing.
PUBLIC, FRIEND = "11.0.0.1", "11.0.0.2"

FIREWALL = """
table inet filter {
  chain miniupnpd {}
  chain prerouting_miniupnpd {}
  chain postrouting_miniupnpd {}
  chain forward { type filter hook forward priority 0; policy drop; ct state established accept; jump miniupnpd; }
  chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
  chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; }
}
"""


class HomeNetworkTest(NamespaceTest):
    def setUp(self) -> None:
        super().setUp()
        self.router = self.namespace()
        self.output(*self.router, "ip", "link", "add", "home", "up", "type", "bridge")
        self.output(*self.router, "ip", "address", "add", "192.168.1.1/24", "dev", "home")
        self.output(*self.router, "sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward")

        (self.folder / "firewall").write_text(FIREWALL)
        self.output(*self.router, "nft", "--file", "firewall")
        self.home = self.computer_at_home(2)

    def computer_at_home(self, number: int) -> Machine:
        machine = self.namespace(*self.router)
        self.cable(f"wire{number}", (self.router, []), (machine, [f"192.168.1.{number}/24"]))
        self.output(*self.router, "ip", "link", "set", f"wire{number}", "master", "home")
        self.output(*machine, "ip", "route", "add", "default", "via", "192.168.1.1")
        return machine

    def connect_outside(self, own: str = PUBLIC, beyond: str = FRIEND) -> None:
        self.friend = self.namespace(*self.router)
        self.cable("outside", (self.router, [f"{own}/24"]), (self.friend, [f"{beyond}/24"]))

    def start_miniupnpd(self, protocol: str, permission: str = "allow") -> "subprocess.Popen[str]":
        settings = ["ext_ifname=outside", "listening_ip=home", "secure_mode=yes", "uuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b",
                    f"enable_upnp={'yes' if protocol == 'upnp' else 'no'}", f"enable_natpmp={'yes' if protocol == 'nat-pmp' else 'no'}",
                    "upnp_table_name=filter", "upnp_nat_table_name=filter", "upnp_forward_chain=miniupnpd",
                    "upnp_nat_chain=prerouting_miniupnpd", "upnp_nat_postrouting_chain=postrouting_miniupnpd",
                    f"{permission} 1024-65535 192.168.1.0/24 1024-65535"]
        (self.folder / "miniupnpd.conf").write_text("\n".join(settings) + "\n")

        with (self.folder / "miniupnpd.log").open("a") as log:
            daemon = self.start(*self.router, "miniupnpd", "-d", "-f", "miniupnpd.conf", "-P", "miniupnpd.pid", stdout=log, stderr=log)
        port = ":1900" if protocol == "upnp" else ":5351"
        wait_for("miniupnpd", lambda: port in self.output(*self.router, "ss", "--listening", "--udp", "--numeric"))
        return daemon

    def switch_off(self, daemon: "subprocess.Popen[str]") -> None:
        """The router then forgets all that it forwarded."""
        daemon.terminate()
        daemon.wait()
        self.output(*self.router, "nft", "flush", "chain", "inet", "filter", "prerouting_miniupnpd")

    def forwarded(self) -> list[str]:
        """Such as "7461 to 192.168.1.2:7460", once for TCP and once for UDP."""
        rules = self.output(*self.router, "nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd")
        return sorted(f"{port} to {to}" for port, to in re.findall(r"dport (\d+) .*dnat ip to (\S+)", rules))


class KeepPortTest(HomeNetworkTest):
    def keep_port(self, machine: Machine, lease: int = 600) -> tuple["subprocess.Popen[str]", IO[str]]:
        command = [str(word) for word in (*machine, BIN / "keep-port", 7460, lease)]
        process = self.enterContext(subprocess.Popen(command, env=self.env, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert process.stdout
        return process, process.stdout

    def answer(self) -> str:
        return self.keep_port(self.home)[1].readline().strip()

    def opens_renews_and_closes(self, protocol: str) -> None:
        self.connect_outside()
        daemon = self.start_miniupnpd(protocol)
        keeper, news = self.keep_port(self.home, lease=15)
        self.assertEqual(news.readline(), f"open {PUBLIC}:7460\n")
        self.assertEqual(self.forwarded(), ["7460 to 192.168.1.2:7460"] * 2)

        # A router that restarts has forgotten it, so only a renewal can bring it back.
        self.switch_off(daemon)
        self.start_miniupnpd(protocol)
        wait_for("the renewal", lambda: len(self.forwarded()) == 2)

        keeper.communicate(timeout=60)
        self.assertEqual(self.forwarded(), [])

    def gets_the_same_port_back_after_an_outage(self, protocol: str) -> None:
        self.connect_outside()
        daemon = self.start_miniupnpd(protocol)
        neighbour, neighbours_news = self.keep_port(self.computer_at_home(3))
        self.assertEqual(neighbours_news.readline(), f"open {PUBLIC}:7460\n")
        _, news = self.keep_port(self.home, lease=15)
        self.assertEqual(news.readline(), f"open {PUBLIC}:7461\n")
        neighbour.communicate(timeout=60)

        self.switch_off(daemon)
        self.assertEqual(news.readline(), "no router\n")

        # 7460 is free by now, but the invites that have gone out name 7461.
        self.start_miniupnpd(protocol)
        wait_for("the port", lambda: self.forwarded() == ["7461 to 192.168.1.2:7460"] * 2)
        self.assertEqual(news.readline(), f"open {PUBLIC}:7461\n")

    def leaves_a_neighbours_port_alone(self, protocol: str) -> None:
        self.connect_outside()
        self.start_miniupnpd(protocol)
        self.assertEqual(self.answer(), f"open {PUBLIC}:7460")

        neighbour, news = self.keep_port(self.computer_at_home(3))
        self.assertEqual(news.readline(), f"open {PUBLIC}:7461\n")
        neighbour.communicate(timeout=60)
        self.assertEqual(self.forwarded(), ["7460 to 192.168.1.2:7460"] * 2)

    def tells_of_a_second_nat(self, protocol: str) -> None:
        self.connect_outside("100.64.0.2", "100.64.0.1")
        self.start_miniupnpd(protocol)
        self.assertEqual(self.answer(), "second NAT")
        self.assertEqual(self.forwarded(), [])

    def tells_of_a_refusal(self, protocol: str) -> None:
        self.connect_outside()
        self.start_miniupnpd(protocol, "deny")
        self.assertEqual(self.answer(), "refused")

    def test_upnp_opens_renews_and_closes(self) -> None:
        self.opens_renews_and_closes("upnp")

    def test_nat_pmp_opens_renews_and_closes(self) -> None:
        self.opens_renews_and_closes("nat-pmp")

    def test_upnp_gets_the_same_port_back_after_an_outage(self) -> None:
        self.gets_the_same_port_back_after_an_outage("upnp")

    def test_nat_pmp_gets_the_same_port_back_after_an_outage(self) -> None:
        self.gets_the_same_port_back_after_an_outage("nat-pmp")

    def test_upnp_leaves_a_neighbours_port_alone(self) -> None:
        self.leaves_a_neighbours_port_alone("upnp")

    def test_nat_pmp_leaves_a_neighbours_port_alone(self) -> None:
        self.leaves_a_neighbours_port_alone("nat-pmp")

    def test_upnp_tells_of_a_second_nat(self) -> None:
        self.tells_of_a_second_nat("upnp")

    def test_nat_pmp_tells_of_a_second_nat(self) -> None:
        self.tells_of_a_second_nat("nat-pmp")

    def test_upnp_tells_of_a_refusal(self) -> None:
        self.tells_of_a_refusal("upnp")

    def test_nat_pmp_tells_of_a_refusal(self) -> None:
        self.tells_of_a_refusal("nat-pmp")


class LobbyTest(HomeNetworkTest, TmuxTest):
    def host(self, *arguments: object) -> None:
        self.launch("host", "--room", "POND", "--name", "Ann", *arguments, variables=" ".join(map(str, self.home)))
        self.wait_for_text("Invite friends")
        self.click("Invite friends")
        self.wait_for_text("Open to the internet")

    def test_only_the_button_asks_and_a_friend_elsewhere_then_plays_over_udp(self) -> None:
        self.connect_outside()
        self.start_miniupnpd("upnp")
        self.host()
        self.wait_for_text("192.168.1.2:7460")
        self.assertNotIn("192.168.1.2", (self.folder / "miniupnpd.log").read_text())

        self.click("Open to the internet")
        self.wait_for_text("Friends anywhere can join")
        self.keys("Escape")
        self.wait_for_text(f"{PUBLIC}:7460/r/POND" if (BIN.parent / "share/hopline-web/index.html").exists() else PUBLIC)

        [result] = result_lines(self.output(*self.friend, BIN / "hopline-bot", f"{PUBLIC}:7460", "--mode", "classic", "--seed", 7))
        self.assertEqual((result["transport"], result["outcome"]), ("udp", "won"))

        self.output("kill", self.game_pid())
        wait_for("the port to be given back", lambda: self.forwarded() == [])

    def test_the_flag_asks_and_leaving_the_lobby_gives_the_port_back(self) -> None:
        self.connect_outside()
        self.start_miniupnpd("nat-pmp")
        self.host("--open-to-internet")
        self.wait_for_text(PUBLIC)
        self.assertEqual(len(self.forwarded()), 2)

        self.keys("Escape")
        self.wait_for_text("Lobby")
        self.keys("Escape")
        self.wait_for_text("Characters")
        wait_for("the port to be given back", lambda: self.forwarded() == [])

    def test_with_no_such_router_it_offers_a_server(self) -> None:
        self.host()
        self.click("Open to the internet")
        self.assertIn("No router here", self.wait_for_text("Private room on a server"))
