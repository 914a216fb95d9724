"""The alert rules and the dashboard in docker/monitoring, against a real server and a real Prometheus."""

import json
import math
import re
import subprocess
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path
from typing import Any

from postgres import Postgres
from programs import BIN, ProgramTest, Server, wait_for

TOP = Path(__file__).resolve().parents[2]
ALERTS = TOP / "docker/monitoring/alerts.yaml"
ALERT_TESTS = TOP / "docker/monitoring/alerts_test.yaml"
DASHBOARD = TOP / "docker/monitoring/dashboard.json"
MANUAL = TOP / "docs/monitoring.md"
METRIC = r"\b(?:hopline|process)_\w+"


def found_in(path: Path, pattern: str) -> set[str]:
    found = set(re.findall(pattern, path.read_text()))
    assert found, f"{path} has no {pattern}"
    return found


def alert_names() -> set[str]:
    return found_in(ALERTS, r"- alert: (\w+)")


def reasons_in_alerts() -> set[str]:
    return {reason for choice in found_in(ALERTS, r'reason=~"(.+?)"') for reason in choice.split("|")}


def http_address(server: Server) -> str:
    return "127.0.0.1:" + server.logged(r"serving HTTP on port (\d+)")


def filled_in(query: str, variables: dict[str, str]) -> str:
    return re.sub(r"\$(\w+)", lambda match: variables[match[1]], query)


class Prometheus:
    def __init__(self, test: ProgramTest, server: Server) -> None:
        job = {"job_name": "hopline", "static_configs": [{"targets": [http_address(server)]}]}
        (test.folder / "prometheus.yaml").write_text(json.dumps({
            "global": {"scrape_interval": "500ms", "evaluation_interval": "1s"},
            "rule_files": [str(ALERTS)], "scrape_configs": [job]}))

        log = test.folder / "prometheus.log"
        with log.open("w") as stream:
            test.start("prometheus", "--config.file=prometheus.yaml", "--storage.tsdb.path=series",
                       "--web.listen-address=127.0.0.1:0", stderr=stream)
        self.address = wait_for("Prometheus's port", lambda: re.search(r'"Listening on" address=(\S+)', log.read_text()))[1]
        wait_for("Prometheus", lambda: "Server is ready" in log.read_text())

    def ask(self, path: str, **parameters: str) -> Any:
        url = f"http://{self.address}/api/v1/{path}?{urllib.parse.urlencode(parameters)}"
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=20) as answer:
                return json.load(answer)["data"]
        except urllib.error.HTTPError as error:
            raise AssertionError(f"{parameters}: {error.read().decode()}") from None

    def values(self, query: str) -> list[float]:
        return [float(series["value"][1]) for series in self.ask("query", query=query)["result"]]

    def has_data(self, query: str) -> bool:
        # The quantile of an empty histogram is NaN, which draws nothing.
        values = self.values(query)
        return bool(values) and all(map(math.isfinite, values))

    def label_values(self, query: str) -> list[str]:
        """Answers Grafana's own label_values(SERIES, LABEL)."""
        series, label = query.removeprefix("label_values(").removesuffix(")").rsplit(", ", 1)
        return list(self.ask(f"label/{label}/values", **{"match[]": series}))


class MonitoringTest(ProgramTest):
    def test_each_alert_fires_and_stays_quiet(self) -> None:
        self.output("promtool", "check", "rules", "--lint-fatal", ALERTS)
        self.output("promtool", "test", "rules", ALERT_TESTS)

        tests = ALERT_TESTS.read_text().split("- name: ")[1:]
        self.assertEqual({test.split()[0] for test in tests}, alert_names())
        for test in tests:
            for part in (f'alertname="{test.split()[0]}"', "exp_samples: [{", "exp_samples: []"):
                self.assertIn(part, test)

    def test_a_new_lone_server_has_every_series(self) -> None:
        self.assert_has_every_series(self.start_server("--http-port", 0))

    def test_the_manual_has_every_metric_and_alert(self) -> None:
        exposed = self.start_server("--http-port", 0).get("/metrics").decode()
        self.assertEqual(found_in(MANUAL, f"`({METRIC})"), set(re.findall(r"# TYPE (\w+)", exposed)))
        self.assertEqual(found_in(MANUAL, r"\| `(Hopline\w+)`"), alert_names())

    # One test, since Prometheus takes 5 s to begin scraping.
    def test_prometheus_watches_a_server_with_a_database(self) -> None:
        server = self.start_server("--http-port", 0, "--database", Postgres(self).url)
        self.assert_has_every_series(server)
        prometheus = Prometheus(self, server)
        self.start_bot(server.address, "--mode", "race", "--count", 2, "--load", "--seconds", 200)

        self.assert_sees_the_first_refusal(prometheus, server)
        self.assert_dashboard_has_data(prometheus, server)
        self.assert_rules_run_quietly(prometheus)

    def assert_has_every_series(self, server: Server) -> None:
        series = server.metrics()
        self.assertEqual(found_in(ALERTS, METRIC) - {name.split("{")[0] for name in series}, set())

        reasons = found_in(TOP / "common/protocol/reasons.hpp", r'const char\* \w+ = "(\w+)"') | reasons_in_alerts()
        for reason in reasons:
            self.assertEqual(series.get(f'hopline_refusals_total{{reason="{reason}"}}'), 0, reason)
        for transport in ("udp", "tcp", "websocket", "bridge"):
            self.assertEqual(series.get(f'hopline_transport_clients{{transport="{transport}"}}'), 0, transport)

        check = subprocess.run(["promtool", "check", "metrics"], input=server.get("/metrics"), capture_output=True, timeout=60)
        self.assertEqual(check.returncode, 0, check.stderr.decode())

    def assert_sees_the_first_refusal(self, prometheus: Prometheus, server: Server) -> None:
        refusals = 'increase(hopline_refusals_total{reason="no_such_room"}[5m])'
        self.assertEqual(wait_for("two scrapes", lambda: prometheus.values(refusals)), [0])
        self.assert_fails_clearly("no room NOPE", BIN / "hopline-bot", f"{server.address}/nope", "--watch")
        wait_for("the refusal", lambda: prometheus.values(f"{refusals} >= 1"))

    def assert_dashboard_has_data(self, prometheus: Prometheus, server: Server) -> None:
        dashboard = json.loads(DASHBOARD.read_text())
        variables = {"__rate_interval": "5m", "__range": "6h"}
        for variable in dashboard["templating"]["list"]:
            if variable["type"] == "query":
                [variables[variable["name"]]] = prometheus.label_values(filled_in(variable["query"], variables))
        self.assertEqual((variables["job"], variables["instance"]), ("hopline", http_address(server)))

        targets = [target for panel in dashboard["panels"] if panel["type"] != "row" for target in panel["targets"]]
        self.assertTrue(targets)
        for query in (filled_in(target["expr"], variables) for target in targets):
            wait_for(f"data from {query}", lambda: prometheus.has_data(query))

    def assert_rules_run_quietly(self, prometheus: Prometheus) -> None:
        def rules() -> list[dict[str, Any]]:
            return [rule for group in prometheus.ask("rules")["groups"] for rule in group["rules"]]

        wait_for("each rule to run", lambda: all(rule["health"] != "unknown" for rule in rules()))
        self.assertEqual({rule["name"] for rule in rules() if rule["health"] == "ok" and rule["state"] != "firing"}, alert_names())
