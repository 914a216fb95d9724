"""Networks as people have them: several addresses, dead name servers, and other things on the port."""

import subprocess

from namespaces import STAND_INS, Machine, NamespaceTest
from programs import BIN, result_lines

BOT = BIN / "hopline-bot"
# The frog is run over on its first hop.
SHORT_GAME = ["--mode", "classic", "--seed", 4, "--script", "hop.txt"]


class NetworkTest(NamespaceTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "hop.txt").write_text("0 up\n")
        self.home = self.namespace()

    def assert_plays(self, address: str) -> None:
        [line] = result_lines(self.output(*self.home, BOT, address, *SHORT_GAME))
        self.assertEqual(line["outcome"], "lost")

    def assert_cause(self, cause: str, address: str) -> None:
        with self.subTest(address):
            self.assert_fails_clearly(cause, *self.home, BOT, address)


class ServerAddressTest(NetworkTest):
    def setUp(self) -> None:
        super().setUp()
        self.den: Machine = self.namespace(*self.home)
        self.cable("docker0", (self.home, ["172.17.0.2/16"]), (self.den, ["172.17.0.1/16"]))
        self.cable("lan", (self.home, ["10.77.0.1/24", "fd77::1/64"]),
                   (self.den, ["10.77.0.2/24", "10.77.0.3/24", "fd77::2/64", "fd77::3/64"]))

    def answerer(self, source: str, destination: str) -> str:
        return self.output(*self.home, *STAND_INS, "search", source, destination).strip()

    def invited_host(self, *arguments: object) -> str:
        link = self.start_server("--port", 0, *arguments, under=self.den, where=()).link
        return link.removeprefix("hopline://").rsplit(":", 1)[0]

    def test_a_search_is_answered_from_the_address_that_was_asked(self) -> None:
        self.start_server(under=self.den, where=())
        for source, asked in [("10.77.0.1", "10.77.0.2"), ("10.77.0.1", "10.77.0.3"),
                              ("fd77::1", "fd77::2"), ("fd77::1", "fd77::3")]:
            self.assertEqual(self.answerer(source, asked), asked)
        self.assertEqual(self.answerer("10.77.0.1", "10.77.0.255"), "10.77.0.2")

    def test_a_bound_server_answers_broadcasts_and_one_on_loopback_does_not_listen_for_them(self) -> None:
        self.start_server(under=self.den, where=("--bind", "127.0.0.1"))
        sockets = self.output(*self.den, "ss", "--udp", "--listening", "--numeric", "--no-header")
        self.assertEqual([line.split()[3] for line in sockets.splitlines()], ["127.0.0.1:7460"])

        self.start_server("--data-dir", "second", under=self.den, where=("--bind", "10.77.0.3"))
        self.assertEqual(self.answerer("10.77.0.1", "10.77.0.255"), "10.77.0.3")

    def test_the_invite_names_the_address_that_leads_out(self) -> None:
        self.assertEqual(self.invited_host(), "10.77.0.2")

        self.output(*self.den, "ip", "route", "add", "default", "via", "fd77::1", "src", "fd77::3")
        self.assertEqual(self.invited_host(), "[fd77::3]")
        self.assertEqual(self.invited_host("--bind", "0.0.0.0"), "10.77.0.2")

        self.output(*self.den, "ip", "route", "add", "default", "via", "10.77.0.1", "src", "10.77.0.3")
        self.assertEqual(self.invited_host(), "10.77.0.3")
        self.assertEqual(self.invited_host("--bind", "10.77.0.2"), "10.77.0.2")


class DiallingTest(NetworkTest):
    def test_each_failure_of_a_lookup_is_named(self) -> None:
        self.name_hosts(self.home, "")
        self.assert_cause("DNS does not answer", "pond.test")
        self.stand_in(self.home, "dns", "unknown")
        self.assert_cause("No host has that name", "pond.test")
        self.assert_cause("no such interface", "[fe80::1%nope]")

    def test_each_failure_of_a_route_is_named(self) -> None:
        self.output(*self.home, "ip", "route", "add", "unreachable", "10.77.1.0/24")
        self.output(*self.home, "ip", "route", "add", "prohibit", "10.77.2.0/24")
        self.assert_cause("has no route to it", "10.77.0.2")
        self.assert_cause("no IPv6 route", "[fd77::2]")
        self.assert_cause("host cannot be reached", "10.77.1.2")
        self.assert_cause("firewall forbids", "10.77.2.2")
        self.assert_cause("needs this computer's interface", "[fe80::1]")

    def test_what_else_listens_on_the_port_is_named(self) -> None:
        strangers = {"": "took the connection and closed it", "HTTP/1.1 400 Bad Request\r\n\r\n": "a web server",
                     "SSH-2.0-OpenSSH_9.2\r\n": "there is no Hopline server"}
        for port, (answer, cause) in enumerate(strangers.items(), 8000):
            self.stand_in(self.home, "tcp", "127.0.0.1", port, answer)
            self.assert_cause(cause, f"127.0.0.1:{port}")

    def test_a_name_is_reached_by_the_family_that_works(self) -> None:
        self.name_hosts(self.home, "::1 proxied.test\n127.0.0.1 proxied.test\nfd77::2 lost.test\n127.0.0.1 lost.test\n")
        self.cable("lan", (self.home, ["fd77::1/64"]), (self.namespace(*self.home), []))
        self.stand_in(self.home, "tcp", "::1", 7460, "")
        self.assert_cause("took the connection and closed it", "proxied.test")

        self.start_server(under=self.home, where=("--bind", "127.0.0.1"))
        self.assert_plays("proxied.test")
        self.assert_plays("lost.test")

    def test_a_machine_without_ipv6_serves_and_dials(self) -> None:
        self.name_hosts(self.home, "::1 pond.test\n127.0.0.1 pond.test\n")
        self.output(*self.home, "ip", "address", "delete", "::1/128", "dev", "lo")
        self.assert_cause("Nothing listens", "pond.test")

        self.start_server(under=self.home, where=())
        self.assert_plays("pond.test")

    def test_a_bot_stops_while_its_lookup_hangs(self) -> None:
        self.name_hosts(self.home, "")
        resolver = self.stand_in(self.home, "dns", "silent")
        # A lookup that took its course would outlast the wait below.
        bot = self.start(*self.home, BOT, "pond.test", env={"RES_OPTIONS": "timeout:30 attempts:5"},
                         stderr=subprocess.PIPE)
        assert resolver.stdout
        resolver.stdout.readline()

        bot.terminate()
        self.assertIn("before a match began", bot.communicate(timeout=60)[1])
