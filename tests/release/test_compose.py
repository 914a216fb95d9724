"""What Compose makes of docker/compose.yaml. HOPLINE_COMPOSE names the docker-compose program."""

import json
import os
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

    def variables(self, project: Any) -> dict[str, str]:
        return {name: value for name, value in project["services"]["server"]["environment"].items() if value is not None}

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
