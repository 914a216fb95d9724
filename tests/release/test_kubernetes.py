"""The chart on a real Kubernetes of one node. docs/kubernetes.md lists the variables that this takes."""

import base64
import itertools
import json
import os
import re
import secrets
import subprocess
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from typing import Any, TypeVar

from helm import CHART, HelmTest, Values
from programs import BIN, wait_for

KUBECONFIG = os.environ["HOPLINE_KUBECONFIG"]
IMAGE = os.environ["HOPLINE_IMAGE"]
DATABASE_IMAGE = os.environ.get("HOPLINE_DATABASE_IMAGE")
FRONT_PORT = int(os.environ.get("HOPLINE_NODE_PORT", "30050"))

SERVERS = ["hopline-0", "hopline-1", "hopline-2"]
SMALL = {"requests": {"cpu": "50m", "memory": "64Mi"}}
TRIAL = {"enabled": True, "storage": "", "resources": SMALL, **({"image": DATABASE_IMAGE} if DATABASE_IMAGE else {})}
SECONDS_BETWEEN_NEWCOMERS = 3
ROOMS = map("".join, itertools.product("BCDFG", repeat=4))

Race = subprocess.Popen[str]
T = TypeVar("T")


def poll(what: str, probe: Callable[[], T | None], seconds: float = 180) -> T:
    """Waits with pauses, since each probe starts a kubectl."""
    def gently() -> T | None:
        time.sleep(0.3)
        return probe()

    return wait_for(what, gently, seconds)


class KubernetesTest(HelmTest):
    def setUp(self) -> None:
        super().setUp()
        self.namespace = f"hopline-test-{secrets.token_hex(4)}"
        self.where = ("--kubeconfig", KUBECONFIG, "--namespace", self.namespace)

        self.kubectl("create", "namespace", self.namespace)
        self.addCleanup(self.kubectl, "delete", "namespace", self.namespace)
        # Kubernetes would sleep for half the pods' grace before it looked at the namespace again.
        self.addCleanup(self.kubectl, "delete", "statefulsets", "--all", "--cascade=foreground")
        self.addCleanup(self.show_logs)
        self.kubectl("label", "namespace", self.namespace, "pod-security.kubernetes.io/enforce=restricted")

        (node,) = self.get("nodes")["items"]
        self.node = next(each["address"] for each in node["status"]["addresses"] if each["type"] == "InternalIP")
        self.front = f"{self.node}:{FRONT_PORT}"
        self.values = {"image": IMAGE, "replicas": 3, "maxReplicas": 3, "drain": 120, "resources": SMALL, "publicAddress": self.node,
                       "front": {"type": "NodePort", "nodePort": FRONT_PORT}, "direct": {"firstPort": FRONT_PORT + 1}}

    def kubectl(self, *arguments: object) -> str:
        return self.output("kubectl", *self.where, *arguments)

    def get(self, *what: str) -> Any:
        return json.loads(self.kubectl("get", *what, "--output", "json"))

    def show_logs(self) -> None:
        """Prints the pods, and whatever they complained of."""
        logs = self.finish("kubectl", *self.where, "logs", "--selector", "app.kubernetes.io/component=server", "--prefix", "--tail", 200)[1]
        print("", self.kubectl("get", "pods"), *(line for line in logs.splitlines() if '"info"' not in line), sep="\n")

    def deploy(self, changes: Values) -> str:
        self.values.update(changes)
        return self.output("helm", *self.where, "upgrade", "--install", "hopline", CHART, "--values", self.values_file(self.values))

    def is_rolled_out(self, name: str = "hopline") -> bool:
        found = self.get("statefulset", name)
        counts = {found["status"].get(count, 0) for count in ("replicas", "updatedReplicas", "availableReplicas")}
        return counts == {found["spec"]["replicas"]} and found["status"].get("observedGeneration") == found["metadata"]["generation"]

    def await_database(self, name: str) -> tuple[str, str]:
        """Its address and its password."""
        poll("the database", lambda: self.is_rolled_out(name))
        return self.get("service", name)["spec"]["clusterIP"], base64.b64decode(self.get("secret", name)["data"]["password"]).decode()

    def start_outside_database(self) -> str:
        """Gives the URL of a PostgreSQL that is no part of the release."""
        file = self.folder / "database.yaml"
        file.write_text(self.output("helm", "template", "outside", CHART, "--show-only", "templates/database.yaml",
                                    "--values", self.values_file({"image": IMAGE, "database": {"trial": TRIAL}})))
        self.kubectl("apply", "--filename", file)

        address, password = self.await_database("outside-hopline-database")
        return f"postgresql://hopline:{password}@{address}/postgres"

    def admin(self, *arguments: object) -> list[str]:
        return self.kubectl("exec", "hopline-0", "--", "hopline-server", "admin", *arguments).splitlines()

    def await_servers(self) -> None:
        poll("the pods", self.is_rolled_out)
        poll("the servers to see each other", lambda: all(self.metrics(pod).get("hopline_servers") == 3 for pod in SERVERS))

    def metrics(self, pod: str) -> dict[str, float]:
        """Empty if the pod does not answer."""
        path = f"/api/v1/namespaces/{self.namespace}/pods/{pod}:7461/proxy/metrics"
        text = self.finish("kubectl", *self.where, "get", "--request-timeout", "5s", "--raw", path)[1]
        return {name: float(value) for name, value in re.findall(r"^(\w+) (\S+)$", text, re.MULTILINE)}

    def api(self, path: str) -> Any:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://{self.front}{path}", timeout=20) as answer:
            return json.load(answer)

    def start_race(self, *arguments: object, rounds: int = 1) -> Race:
        """Two bots, each of which comes through the front to any server, and has to find the other."""
        return self.start_bot(f"{self.front}/{next(ROOMS)}", "--mode", "race", "--count", 2, "--option", f"rounds={rounds}", *arguments)

    def finish_race(self, race: Race, transport: str = "udp") -> str:
        """Gives the hash of its last state."""
        lines = self.results(race)
        self.assertLessEqual({line["outcome"] for line in lines}, {"won", "lost"}, lines)
        self.assertEqual([(line["hash"], line["transport"]) for line in lines], [(lines[0]["hash"], transport)] * 2, lines)
        return str(lines[0]["hash"])

    def assert_stored(self, hashes: list[str]) -> None:
        def stored() -> list[str]:
            return sorted(match["hash"] for match in self.api("/api/matches?limit=200"))

        poll("the records", lambda: len(stored()) >= len(hashes), 30)
        self.assertEqual(stored(), sorted(hashes))

    def start_placed_race(self) -> tuple[str, Race]:
        """Starts a race of about a minute, and finds its pod."""
        def running(pod: str) -> float:
            return self.metrics(pod)["hopline_running_matches"]

        before = {pod: running(pod) for pod in SERVERS}
        race = self.start_race(rounds=3)
        return poll("the race to start", lambda: next((pod for pod in SERVERS if running(pod) > before[pod]), None), 30), race

    def start_races_on_two_servers(self) -> list[tuple[str, Race]]:
        races: list[tuple[str, Race]] = []
        while len({pod for pod, _ in races}) < 2:
            self.assertLess(len(races), 12, "every room went to one server")
            races.append(self.start_placed_race())
        return races

    def race_through_rollout(self) -> tuple[list[Race], set[str]]:
        """Keeps newcomers coming. Gives their races, and the pods that were seen to drain in mid-race."""
        races: list[Race] = []
        drained: set[str] = set()
        began = time.monotonic()

        def is_over() -> bool:
            if time.monotonic() > began + len(races) * SECONDS_BETWEEN_NEWCOMERS:
                races.append(self.start_race())
            for pod in SERVERS:
                metrics = self.metrics(pod)
                if metrics.get("hopline_draining") and metrics.get("hopline_running_matches"):
                    drained.add(pod)
            return self.is_rolled_out()

        poll("the upgrade", is_over, 400)
        return races, drained

    def test_an_upgrade_in_mid_race_cuts_no_match_and_keeps_the_key(self) -> None:
        notes = self.deploy({"database": {"url": self.start_outside_database()}})
        self.assertIn(f"TCP and UDP {FRONT_PORT + 1}-{FRONT_PORT + 3}", notes)
        self.await_servers()
        self.assertEqual(len(self.admin("servers")), 3)

        server = self.api("/api/server")
        self.assertEqual((server["host"], server["port"]), (self.node, FRONT_PORT))
        with self.assertRaisesRegex(urllib.error.HTTPError, "404"):
            self.api("/metrics")

        placed = self.start_races_on_two_servers()
        browsers = self.start_race("--websocket")
        self.deploy({"settings": {"name": "Mill Pond"}})
        newcomers, drained = self.race_through_rollout()

        hashes = [self.finish_race(race) for race in [race for _, race in placed] + newcomers]
        self.assert_stored([*hashes, self.finish_race(browsers, "websocket")])
        self.assertTrue(drained, "no server was stopped in mid-race")
        self.assertEqual(self.kubectl("exec", "hopline-0", "--", "sh", "-c", "echo $HOPLINE_NAME"), "Mill Pond\n")
        self.assertEqual(self.api("/api/server")["fingerprint"], server["fingerprint"])
        print(f"\n{len(hashes) + 1} races; drained in mid-race: {sorted(drained)}")

    def test_a_killed_pod_costs_only_its_own_matches_and_comes_back(self) -> None:
        self.kubectl("create", "secret", "generic", "records", f"--from-literal=url={self.start_outside_database()}")
        self.deploy({"database": {"existingSecret": "records"}, "key": {"inDatabase": True}})
        self.await_servers()
        fingerprint = self.api("/api/server")["fingerprint"]

        # It is killed before its preStop hook has ended, so it does not drain.
        *spared, (victim, doomed) = self.start_races_on_two_servers()
        self.kubectl("delete", "pod", victim, "--grace-period", 1)
        self.assertNotRegex(doomed.communicate(timeout=120)[0], '"won"|"lost"')

        self.await_servers()
        self.assertEqual(len(self.admin("servers")), 3)
        races = [race for _, race in spared] + [self.start_race() for _ in range(6)]
        self.assert_stored([self.finish_race(race) for race in races])
        self.assertIn(fingerprint, self.kubectl("logs", victim))

    def import_records(self, password: str) -> None:
        log = self.folder / "forward.log"
        with log.open("w") as stream:
            self.start("kubectl", *self.where, "port-forward", "service/hopline-database", ":5432", stdout=stream)
        port = wait_for("a forwarded port", lambda: re.search(r"127\.0\.0\.1:(\d+)", log.read_text()))[1]

        code, _, err = self.finish(BIN / "hopline-server", "admin", "import", "lone",
                                   env={"HOPLINE_DATABASE": f"postgresql://hopline@127.0.0.1:{port}/postgres", "PGPASSWORD": password})
        self.assertEqual(code, 0, err)

    def test_a_lone_servers_records_and_key_move_into_the_trial_database(self) -> None:
        lone = self.start_server("--data-dir", "lone")
        first = self.start_bot(lone.link, "--mode", "race", "--count", 2, "--option", "rounds=1")
        self.deploy({"replicas": 0, "database": {"trial": TRIAL}, "key": {"pem": (self.folder / "lone/identity.pem").read_text()}})
        address, password = self.await_database("hopline-database")

        hashes = [self.finish_race(first)]
        lone.process.terminate()
        self.assertEqual(lone.process.wait(20), 0)
        self.import_records(password)

        # The key and the password are not given again. The alias is for a cluster with no DNS.
        self.deploy({"replicas": 3, "key": {}, "hostAliases": [{"ip": address, "hostnames": ["hopline-database"]}]})
        self.await_servers()
        self.assertEqual(self.api("/api/server")["fingerprint"], lone.link.split("#")[1])
        self.assert_stored([*hashes, *(self.finish_race(race) for race in [self.start_race() for _ in range(6)])])
