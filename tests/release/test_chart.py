"""What Helm makes of docker/chart, with no cluster."""

import base64
import json
import re
from typing import Any

from helm import CHART, SOURCE, HelmTest, Values

LEAST: Values = {"image": "hopline", "database": {"url": "postgresql://frog:lily$pad@pond/hopline"}}
TRIAL: Values = {"database": {"trial": {"enabled": True}}}
INGRESS: Values = {"ingress": {"enabled": True, "host": "pond.example", "className": "nginx", "tlsSecret": "pond"},
                   "settings": {"trusted-proxies": "10.0.0.0/8"}}
EXISTING: Values = {"database": {"existingSecret": "records"}, "key": {"existingSecret": "identity"}}
NODE_PORT: Values = {"front": {"type": "NodePort", "nodePort": 30460}}
AUTOSCALING: Values = {"autoscaling": {"enabled": True}}

MISTAKES: list[tuple[str, Values]] = [
    ("Set image", {"image": ""}),
    ("exactly one of database", {"database": {}}),
    ("exactly one of database", {"database": {"existingSecret": "records", "trial": {"enabled": True}}}),
    ("database.url", {"database": {"url": "mysql://pond"}}),
    ("at most one of key", {"key": {"existingSecret": "identity", "inDatabase": True}}),
    ("--set-file", {"key": {"pem": "identity.pem"}}),
    ("above maxReplicas", {"replicas": 11}),
    ("at least 1", {**AUTOSCALING, "replicas": 0}),
    ("needs front.nodePort", {"front": {"type": "NodePort"}}),
    ("among the servers' own", {"front": {"nodePort": 30009}}),
    ("needs ingress.host", {"ingress": {"enabled": True}}),
    ("needs settings.trusted-proxies", {"ingress": INGRESS["ingress"]}),
    ("replicaCount", {"replicaCount": 3}),
    ("drain", {"drain": "10m"}),
    ("pasword", {"settings": {"pasword": "lilypad"}}),
    ("http-port", {"settings": {"http-port": 7460}}),
    ("publicAddress", {"publicAddress": "https://pond.example"}),
    ("direct.host", {"direct": {"host": "$(NODE).example"}}),
    ("direct.host", {"direct": {"host": "pond.example:7460"}}),
]

# The chart gives these itself, or relies on their defaults.
OWN_SETTINGS = {"bind", "port", "http-bind", "http-port", "data-dir", "certificate", "key", "drain", "database",
                "public-address", "peer-address", "direct-address"}


def decoded(secret: Any) -> dict[str, str]:
    return {name: base64.b64decode(value).decode() for name, value in secret["data"].items()}


def pod_of(objects: dict[str, Any], name: str = "hopline") -> Any:
    return objects[f"StatefulSet/{name}"]["spec"]["template"]["spec"]


def server_of(objects: dict[str, Any]) -> Any:
    return pod_of(objects)["containers"][0]


def variables_of(objects: dict[str, Any]) -> dict[str, Any]:
    own = {each["name"]: each.get("value", each.get("valueFrom")) for each in server_of(objects)["env"]}
    return {**decoded(objects["Secret/hopline-settings"]), **own}


class ChartTest(HelmTest):
    def render(self, values: Values, release: str = "hopline") -> dict[str, Any]:
        """The objects, by KIND/NAME."""
        file = self.folder / "objects.yaml"
        file.write_text(self.output("helm", "template", release, CHART, "--values", self.values_file({**LEAST, **values})))

        # An empty patch has kubectl turn YAML into JSON.
        text = self.output("kubectl", "patch", "--local", "--filename", file, "--type", "merge", "--patch", "{}", "--output", "json")
        objects = json.loads("[" + text.replace("\n}\n{", "},{") + "]")
        return {f"{each['kind']}/{each['metadata']['name']}": each for each in objects}

    def arguments_of(self, values: Values, **variables: str) -> list[str]:
        """Runs the container's command, with a stand-in for the server."""
        stand_in = self.folder / "hopline-server"
        stand_in.write_text('#!/bin/sh\necho "$@"\n')
        stand_in.chmod(0o755)

        objects = self.render(values)
        env = {name: variables_of(objects)[name] for name in ("FIRST_PORT", "DIRECT_HOST")}
        code, out, err = self.finish(*server_of(objects)["command"], env={**env, **variables, "PATH": f"{self.folder}:/bin"})
        self.assertEqual((code, err), (0, ""))
        return out.split()

    def test_lint_finds_nothing(self) -> None:
        for values in (LEAST, TRIAL, INGRESS, EXISTING, NODE_PORT, AUTOSCALING):
            with self.subTest(values):
                self.output("helm", "lint", "--strict", CHART, "--values", self.values_file({**LEAST, **values}))

    def test_a_mistake_is_refused_by_name(self) -> None:
        for cause, values in MISTAKES:
            with self.subTest(values):
                code, _, err = self.finish("helm", "template", CHART, "--values", self.values_file({**LEAST, **values}))
                self.assertEqual(code, 1)
                self.assertRegex(err, cause)

    def test_every_setting_can_be_given(self) -> None:
        # Another test holds Compose's list to the server's own.
        variables = re.findall(r"^ +HOPLINE_(\w+):", (SOURCE / "docker/compose.yaml").read_text(), re.MULTILINE)
        allowed = json.loads((CHART / "values.schema.json").read_text())["properties"]["settings"]["properties"]
        self.assertEqual(set(allowed), {name.lower().replace("_", "-") for name in variables} - OWN_SETTINGS)

    def test_settings_arrive_as_they_were_written_and_only_in_a_secret(self) -> None:
        objects = self.render({"settings": {"max-clients": 1000000, "web": False, "rules": 'Be "kind"\n$(NO) spam', "password": "lilypad"}})
        self.assertEqual(decoded(objects.pop("Secret/hopline-settings")), {
            "HOPLINE_MAX_CLIENTS": "1000000", "HOPLINE_WEB": "false", "HOPLINE_RULES": 'Be "kind"\n$(NO) spam', "HOPLINE_PASSWORD": "lilypad",
            "HOPLINE_DATABASE": "postgresql://frog:lily$pad@pond/hopline", "HOPLINE_DRAIN": "600", "HOPLINE_LOG_FORMAT": "json",
            "HOPLINE_PUBLIC_PAGES": "true"})
        self.assertNotIn("lily", json.dumps(objects))

    def test_new_settings_replace_the_pods_and_scaling_does_not(self) -> None:
        def template(values: Values) -> Any:
            return self.render(values)["StatefulSet/hopline"]["spec"]["template"]

        self.assertEqual(template({"replicas": 12, "maxReplicas": 20}), template({}))
        self.assertNotEqual(template({"settings": {"name": "Mill"}}), template({}))

    def test_each_possible_server_has_one_port_for_tcp_and_udp(self) -> None:
        objects = self.render({"maxReplicas": 3, "direct": {"firstPort": 31000}})
        services = [each["spec"] for each in objects.values() if each.get("spec", {}).get("type") == "NodePort"]
        self.assertEqual(len(services), 3)

        for number, service in enumerate(services):
            self.assertEqual(list(service["selector"].values()), [f"hopline-{number}"])
            self.assertEqual([(port["protocol"], port["nodePort"]) for port in service["ports"]], [("TCP", 31000 + number), ("UDP", 31000 + number)])
            self.assertTrue(service["publishNotReadyAddresses"])

    def test_a_server_is_told_its_own_addresses(self) -> None:
        self.assertEqual(self.arguments_of({"direct": {"host": "pond.example", "firstPort": 31000}}, POD_NAME="hopline-12", POD_IP="10.0.0.7"),
                         ["--peer-address", "10.0.0.7", "--direct-address", "pond.example:31012"])
        self.assertEqual(self.arguments_of({}, POD_NAME="hopline-0", POD_IP="fd00::7", DIRECT_HOST="2001:db8::1"),
                         ["--peer-address", "[fd00::7]", "--direct-address", "[2001:db8::1]:30000"])
        self.assertEqual(self.arguments_of({"direct": {"host": ""}}, POD_NAME="hopline-1", POD_IP="10.0.0.7")[-1], ":30001")

    def test_links_lead_to_the_front_or_the_ingress(self) -> None:
        for address, values, expected in (("pond.example", LEAST, "pond.example:7460"), ("pond.example", NODE_PORT, "pond.example:30460"),
                                          ("pond.example:99", NODE_PORT, "pond.example:99"), ("[2001:db8::1]", LEAST, "[2001:db8::1]:7460")):
            self.assertEqual(variables_of(self.render({**values, "publicAddress": address}))["HOPLINE_PUBLIC_ADDRESS"], expected)

        self.assertEqual(variables_of(self.render(INGRESS))["HOPLINE_PUBLIC_URL"], "https://pond.example/")

    def test_only_a_headless_service_leads_to_the_metrics(self) -> None:
        objects = self.render(INGRESS)
        targets = {name: {port["targetPort"] for port in each["spec"]["ports"]} for name, each in objects.items() if each["kind"] == "Service"}
        self.assertEqual([name for name, ports in targets.items() if ports != {7460}], ["Service/hopline-pods"])
        self.assertEqual(objects["Service/hopline-pods"]["spec"]["clusterIP"], "None")

        (path,) = objects["Ingress/hopline"]["spec"]["rules"][0]["http"]["paths"]
        self.assertEqual(targets["Service/" + path["backend"]["service"]["name"]], {7460})

    def test_kubernetes_outwaits_the_drain(self) -> None:
        objects = self.render({"drain": 3600})
        farewell = int(server_of(objects)["lifecycle"]["preStop"]["exec"]["command"][1])
        self.assertEqual(variables_of(objects)["HOPLINE_DRAIN"], "3600")
        self.assertGreater(pod_of(objects)["terminationGracePeriodSeconds"], farewell + 3600 + 10)

    def test_the_autoscaler_stays_within_the_ports_and_decides_alone(self) -> None:
        objects = self.render({**AUTOSCALING, "replicas": 3, "maxReplicas": 5})
        autoscaler = objects["HorizontalPodAutoscaler/hopline"]["spec"]
        self.assertEqual((autoscaler["minReplicas"], autoscaler["maxReplicas"]), (3, 5))
        self.assertNotIn("replicas", objects["StatefulSet/hopline"]["spec"])

    def test_existing_secrets_are_used_and_none_is_made_in_their_place(self) -> None:
        objects = self.render(EXISTING)
        self.assertEqual([name for name in objects if name.startswith("Secret/")], ["Secret/hopline-settings"])
        self.assertEqual(variables_of(objects)["HOPLINE_DATABASE"], {"secretKeyRef": {"name": "records", "key": "url"}})
        self.assertEqual([volume["secret"]["secretName"] for volume in pod_of(objects)["volumes"] if "secret" in volume], ["identity"])

    def test_a_key_is_made_or_given_or_left_to_the_database(self) -> None:
        made = decoded(self.render({})["Secret/hopline-key"])
        self.assertEqual(decoded(self.render({"key": {"pem": made["identity.pem"]}})["Secret/hopline-key"]), made)

        objects = self.render({"key": {"inDatabase": True}})
        self.assertNotIn("Secret/hopline-key", objects)
        self.assertNotIn("HOPLINE_CERTIFICATE", variables_of(objects))

    def test_every_container_is_locked_down(self) -> None:
        objects = self.render(TRIAL)
        for pod in (pod_of(objects), pod_of(objects, "hopline-database")):
            self.assertEqual((pod["securityContext"]["runAsNonRoot"], pod["automountServiceAccountToken"]), (True, False))
            for container in pod["containers"] + pod.get("initContainers", []):
                self.assertEqual(container["securityContext"],
                                 {"readOnlyRootFilesystem": True, "allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}})

    def test_the_longest_release_name_leaves_room_for_kubernetes_suffixes(self) -> None:
        for name in self.render({**TRIAL, **INGRESS}, release="x" * 53):
            self.assertLessEqual(len(name.split("/")[1]), 52)
