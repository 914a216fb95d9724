"""What Compose makes of docker/compose.yaml. HOPLINE_COMPOSE names the docker-compose program."""

import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

from programs import ProgramTest

SOURCE = Path(__file__).resolve().parents[2]


class ComposeTest(ProgramTest):
    def project(self, dot_env: str | None = None, **shell: str) -> Any:
        file = shutil.copy(SOURCE / "docker/compose.yaml", self.folder)
        if dot_env is not None:
            (self.folder / ".env").write_text(dot_env)
        code, out, err = self.finish(os.environ["HOPLINE_COMPOSE"], "--file", file, "config", "--format", "json", env=shell)
        self.assertEqual((code, err), (0, ""))
        return json.loads(out)

    def variables(self, project: Any, service: str = "server") -> dict[str, str]:
        return {name: value for name, value in project["services"][service]["environment"].items() if value is not None}

    def cluster(self, **shell: str) -> Any:
        """The project with the .env that the file's comment gives."""
        comment = re.search(r"  #   COMPOSE_PROFILES=cluster\n(  #   .*\n)+", (SOURCE / "docker/compose.yaml").read_text())
        assert comment
        return self.project(comment[0].replace("  #   ", "").replace("...", "lilypad"), **shell)

    def ports(self, project: Any, service: str) -> list[str]:
        return [f"{port.get('host_ip', '')}:{port['published']}:{port['target']}/{port['protocol']}"
                for port in project["services"][service].get("ports", [])]

    def test_what_is_unset_stays_unset(self) -> None:
        project = self.project()
        self.assertEqual(self.variables(project), {"HOPLINE_DATA_DIR": "/data", "HOPLINE_PORT": "7460", "HOPLINE_HTTP_PORT": "7461"})
        self.assertTrue(project["networks"]["players"]["enable_ipv6"])

    def test_the_shell_and_dot_env_reach_the_server_its_ports_and_its_grace(self) -> None:
        project = self.project("HOPLINE_DRAIN=600\r\nHOPLINE_NAME=Pond\r\nHOPLINE_PASWORD=x\r\n", HOPLINE_NAME="Mill", HOPLINE_PORT="9000")
        self.assertEqual(self.variables(project), {
            "HOPLINE_DATA_DIR": "/data", "HOPLINE_PORT": "9000", "HOPLINE_HTTP_PORT": "7461", "HOPLINE_DRAIN": "600",
            "HOPLINE_NAME": "Mill", "HOPLINE_PASWORD": "x"})

        server = project["services"]["server"]
        self.assertEqual(server["stop_grace_period"], "11m0s")
        self.assertEqual([(port["published"], port["target"]) for port in server["ports"]], [("9000", 9000), ("9000", 9000), ("7461", 7461)])

    def test_caddy_comes_only_with_its_profile_and_from_the_trusted_address(self) -> None:
        self.assertEqual(list(self.project()["services"]), ["server"])

        project = self.project("COMPOSE_PROFILES=https\nHOPLINE_PUBLIC_URL=https://pond.example\n"
                               "HOPLINE_TRUSTED_PROXIES=fd48:6f70:6c69::443\n", HOPLINE_PORT="9000")
        caddy = project["services"]["caddy"]
        self.assertEqual(caddy["environment"], {"SITE": "https://pond.example", "GAME": "tcp6/server:9000"})
        self.assertEqual(caddy["networks"]["players"]["ipv6_address"], self.variables(project)["HOPLINE_TRUSTED_PROXIES"])

    def test_the_cluster_has_two_servers_that_wait_for_one_private_database(self) -> None:
        project = self.cluster()
        self.assertEqual(set(project["services"]), {"server", "server2", "database"})
        self.assertEqual(self.variables(project, "database"), {"POSTGRES_USER": "hopline", "POSTGRES_PASSWORD": "lilypad"})
        self.assertEqual(self.ports(project, "database"), [])

        for server in ("server", "server2"):
            self.assertEqual(self.variables(project, server)["HOPLINE_DATABASE"], "postgresql://hopline:lilypad@database/hopline")
            self.assertEqual(project["services"][server]["depends_on"]["database"]["condition"], "service_healthy")

        for service in project["services"].values():
            self.assertEqual((service["read_only"], service["cap_drop"]), (True, ["ALL"]))

    def test_each_server_of_the_cluster_sends_players_to_its_own_published_port(self) -> None:
        project = self.cluster()
        self.assertEqual(self.ports(project, "server"), [":7460:7460/tcp", ":7460:7460/udp", ":7461:7461/tcp"])
        self.assertEqual(self.ports(project, "server2"), [":7462:7460/tcp", ":7462:7460/udp", "127.0.0.1:7463:7461/tcp"])
        self.assertEqual([self.variables(project, server)["HOPLINE_DIRECT_ADDRESS"] for server in ("server", "server2")], [":7460", ":7462"])

        moved = self.cluster(SERVER2_PORT="9002")
        self.assertEqual(self.ports(moved, "server2")[:2], [":9002:7460/tcp", ":9002:7460/udp"])
        self.assertEqual(self.variables(moved, "server2")["HOPLINE_DIRECT_ADDRESS"], ":9002")

    def test_the_second_server_shares_the_settings_but_not_the_addresses_or_the_data(self) -> None:
        project = self.cluster(HOPLINE_NAME="Mill", HOPLINE_DRAIN="600", HOPLINE_PEER_ADDRESS="server")
        self.assertEqual(self.variables(project, "server2"),
                         {**self.variables(project), "HOPLINE_DIRECT_ADDRESS": ":7462", "HOPLINE_PEER_ADDRESS": ""})

        second = project["services"]["server2"]
        self.assertEqual(second["stop_grace_period"], "11m0s")
        self.assertEqual([volume["target"] for volume in second["volumes"]], ["/config"])
