"""The server as a service: reloading, signals, secret files and its surroundings."""

import os
import re
import signal
import ssl
import subprocess
import urllib.error
from pathlib import Path

from programs import BIN, ProgramTest, Server, free_port, wait_for

SERVER = BIN / "hopline-server"
SOURCE = Path(__file__).resolve().parents[2]
KUBERNETES = {
    "HOPLINE_PORT": "tcp://10.0.0.7:7460", "HOPLINE_SERVICE_HOST": "10.0.0.7", "HOPLINE_SERVICE_PORT": "7460",
    "HOPLINE_PORT_7460_TCP_ADDR": "10.0.0.7", "HOPLINE_HTTP_PORT": "tcp://10.0.0.8:80",
}


class ServiceTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.config = self.folder / "server.toml"
        self.secret = self.folder / "secret"

    def start_with(self, toml: str) -> Server:
        self.config.write_text(toml)
        return self.start_server("--config", self.config, "--http-port", 0)

    def reload(self, server: Server) -> str:
        """Returns what the server logged about it."""
        start = len(server.log.read_text())
        server.process.send_signal(signal.SIGHUP)
        wait_for("the reload", lambda: re.search("reloaded|cannot reload", server.log.read_text()[start:]))
        return server.log.read_text()[start:]

    def start_player(self, server: Server, *arguments: object) -> "subprocess.Popen[str]":
        bot = self.start(BIN / "hopline-bot", server.address, *arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        wait_for("a match", lambda: any(room["playing"] for room in server.api("rooms")))
        return bot

    def make_identity(self, name: str) -> Path:
        server = self.start_server("--data-dir", name)
        server.process.terminate()
        return self.folder / name / "identity.pem"

    def await_health(self, http_port: int) -> None:
        wait_for("health", lambda: self.finish(SERVER, "health", "--http-port", http_port)[0] == 0)

    def test_a_reload_changes_the_password_name_and_key_and_cuts_no_match(self) -> None:
        self.secret.write_text("first-secret\n")
        server = self.start_with('password-file = "secret"')
        bot = self.start_player(server, "--password", "first-secret")

        identity = self.make_identity("other")
        self.secret.write_text("second-secret\r\n")
        self.config.write_text(f'password-file = "secret"\nname = "Mill Pond"\ncertificate = "{identity}"\n'
                               'metrics = false\nlog-format = "json"')
        log = self.reload(server)
        self.assertIn('name changed from "Hopline server" to "Mill Pond"', log)
        self.assertIn('log-format changed from "plain" to "json", which needs a restart', log)
        self.assertNotIn("-secret", server.log.read_text())

        self.assertIn(ssl.get_server_certificate(("127.0.0.1", server.port)), identity.read_text())
        self.assertIn(b"Mill Pond", server.get("/"))
        with self.assertRaises(urllib.error.HTTPError) as refusal:
            server.get("/metrics")
        refusal.exception.close()

        [link] = re.findall(r"invite link: (\S+)", log)
        [room] = server.api("rooms")
        self.assertEqual(room["watch"].split("#")[1], link.split("#")[1])
        self.assert_fails_clearly("not this server's password", BIN / "hopline-bot", link, "--password", "first-secret")
        self.start_bot(link, "--password", "second-secret", "--name", "Newcomer")
        server.logged('(came in as "Newcomer")')

        # Only a connection that outlived the reload can hear this.
        server.process.terminate()
        out, err = bot.communicate(timeout=20)
        self.assertIn("The server is stopping", err)
        self.assertIn('"reconnects":0', out)

    def test_a_bad_reload_changes_nothing(self) -> None:
        server = self.start_with('password = "pond"')
        self.secret.write_text("\n")
        for line, cause in [("drain = -1", "line 2: drain"), ('password-file = "secret"', "secret: it is empty"),
                            ('certificate = "secret"', "secret holds no PEM certificate")]:
            self.config.write_text(f'name = "Mill Pond"\n{line}')
            self.assertRegex(self.reload(server), f"error cannot reload: .*{cause}.*; all settings stay as they were")

        self.assertNotIn(b"Mill Pond", server.get("/"))
        self.assert_fails_clearly("needs a password", BIN / "hopline-bot", server.address)

    def test_a_drain_outlasts_a_reload_but_not_a_second_sigterm(self) -> None:
        server = self.start_with("drain = 600")
        self.start_player(server)
        server.process.terminate()
        server.logged("(stopping; matches running: 1)")

        self.assertIn("reloaded; changes: 0", self.reload(server))
        self.assertEqual(server.get("/healthz"), b"ok\n")

        server.process.terminate()
        self.assertEqual(server.process.wait(20), 0)

    def test_a_sighup_during_the_start_waits_and_a_pipe_is_not_read_twice(self) -> None:
        os.mkfifo(self.config)
        log = self.folder / "server.log"
        with log.open("w") as stream:
            process = self.start(SERVER, "--bind", "127.0.0.1", "--port", 0, "--config", self.config, stderr=stream)

        # This opens only once the server is reading.
        with self.config.open("w") as pipe:
            process.send_signal(signal.SIGHUP)
            pipe.write('password = "pond"')
        self.assertIn("is a pipe", Server(process, log).logged("cannot reload: (.*)"))

    def test_it_serves_and_stops_whatever_has_become_of_its_log(self) -> None:
        unread, stalled = os.pipe2(os.O_NONBLOCK)
        os.write(stalled, bytes(1 << 20))
        os.set_blocking(stalled, True)
        gone, broken = os.pipe()
        os.close(gone)
        for end in (unread, stalled, broken):
            self.addCleanup(os.close, end)

        for stream, redirection in [(stalled, ""), (broken, ""), (None, "<&- >&- 2>&-")]:
            port = free_port()
            process = self.start("sh", "-c", f'exec "$@" {redirection}', "sh", SERVER, "--bind", "127.0.0.1", "--port", 0,
                                 "--http-port", port, stderr=stream)
            self.await_health(port)
            self.assertNotIn("anon_inode", os.readlink(f"/proc/{process.pid}/fd/2"))
            process.terminate()
            self.assertEqual(process.wait(20), 0)

    def test_beside_kubernetes_services_only_a_real_mistake_is_logged(self) -> None:
        env = {**KUBERNETES, "HOPLINE_IMAGE_HTTP_PORT": str(free_port())}
        server = self.start_server(env={**env, "HOPLINE_PASWORD": "lilypad"})
        self.assertEqual(re.findall(r"HOPLINE_\w+|lilypad", server.log.read_text()), ["HOPLINE_PASWORD", "HOPLINE_PASSWORD"])

        # Neither command needs to read the password.
        env["HOPLINE_PASSWORD_FILE"] = "missing"
        self.await_health(int(env["HOPLINE_IMAGE_HTTP_PORT"]))
        self.assertEqual(self.finish(SERVER, "health", env=env), (0, "", ""))
        self.assertEqual(self.finish(SERVER, "admin", "bans", env=env), (0, "no address is banned\n", ""))
        self.assert_fails_clearly("cannot read missing", SERVER, "--bind", "127.0.0.1", "--port", 0, env=env)

    def test_compose_passes_on_every_setting(self) -> None:
        settings = set(re.findall(r"HOPLINE_[A-Z_]+", self.output(SERVER, "--help")))
        passed_on = re.findall(r"^ +(HOPLINE_\w+):", (SOURCE / "docker/compose.yaml").read_text(), re.MULTILINE)
        self.assertIn("HOPLINE_DRAIN", settings)
        self.assertEqual(set(passed_on), settings)
