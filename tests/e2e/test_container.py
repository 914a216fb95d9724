"""The server's image, locked down as docker/compose.yaml has it. scripts/test-container builds it."""

import json
import socket
import urllib.request

from programs import ProgramTest, Server, wait_for

PODMAN = ["podman", "--runtime", "runc"]


class ContainerTest(ProgramTest):
    def run_image(self, name: str) -> Server:
        with socket.create_server(("127.0.0.1", 0)) as free:
            http_port = free.getsockname()[1]
        self.addCleanup(self.finish, *PODMAN, "rm", "--force", name)
        log = self.folder / f"{name}.log"
        with log.open("w") as stream:
            return Server(self.start(
                *PODMAN, "run", "--name", name, "--pull=never", "--network", "host", "--ulimit", "nofile=4096:4096",
                "--ulimit", "nproc=4096:4096", "--read-only", "--read-only-tmpfs=false", "--cap-drop", "ALL",
                "--security-opt", "no-new-privileges", "--user", "54321:54321", "--volume", f"{self.folder.name}:/data",
                "--env", "HOPLINE_BIND=127.0.0.1", "--env", "HOPLINE_PORT=0", "--env", f"HOPLINE_HTTP_PORT={http_port}",
                "hopline-test", stdout=stream, stderr=stream), log)

    def test_races_and_keeps_records_and_fingerprint_when_recreated(self) -> None:
        self.addCleanup(self.finish, *PODMAN, "volume", "rm", self.folder.name)
        self.assertEqual(self.output(*PODMAN, "image", "inspect", "--format", "{{.Config.User}}", "hopline-test"), "10001:10001\n")
        name = f"{self.folder.name}-first"
        first = self.run_image(name)
        wait_for("a healthy container", lambda: self.finish(*PODMAN, "healthcheck", "run", name)[0] == 0)
        self.assertNotRegex(self.output(*PODMAN, "exec", name, "ls", "-R", "/usr/lib"), "SDL|libncurses")
        with urllib.request.urlopen(json.loads(first.get("/api/server"))["web"], timeout=30) as page:
            self.assertIn(b"<canvas", page.read())
        lines = self.results(self.start_bot(first.link, "--mode", "race", "--count", 4, "--option", "rounds=1"))
        self.assertEqual({(line["hash"], line["transport"]) for line in lines}, {(lines[0]["hash"], "udp")})
        self.output(*PODMAN, "stop", name)
        self.assertEqual(first.process.wait(20), 0)
        second = self.run_image(f"{self.folder.name}-second")
        self.assertEqual(second.fingerprint, first.fingerprint)
        self.assertEqual([match["hash"] for match in second.api("matches")], [lines[0]["hash"]])
