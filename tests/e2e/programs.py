"""Runs Hopline's programs for a test, in folders and on ports of the test's own."""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
import unittest
import urllib.request
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, TypeVar

BIN = Path(os.environ["HOPLINE_BIN"])
LOOPBACK = ("--bind", "127.0.0.1", "--port", 0)
T = TypeVar("T")
Sink = int | IO[str] | None


def wait_for(what: str, probe: Callable[[], T | None], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if found := probe():
            return found
        time.sleep(0.02)
    raise AssertionError(f"gave up waiting for {what}")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def result_lines(output: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in output.splitlines()]


class Server:
    def __init__(self, process: "subprocess.Popen[str]", log: Path) -> None:
        self.process = process
        self.log = log
        self.link = self.logged(r"invite link: ([^\s\"]+)")
        self.port = int(self.logged(r"listening on port (\d+)"))
        self.address = f"127.0.0.1:{self.port}"

    @property
    def fingerprint(self) -> str:
        return self.link.split("#")[1]

    def get(self, path: str) -> bytes:
        port = self.logged(r"serving HTTP on port (\d+)")
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}", timeout=20) as answer:
            return bytes(answer.read())

    def api(self, path: str) -> list[dict[str, Any]]:
        return list(json.loads(self.get(f"/api/{path}")))

    def metrics(self) -> dict[str, float]:
        lines = (line.rsplit(" ", 1) for line in self.get("/metrics").decode().splitlines() if line[0] != "#")
        return {name: float(value) for name, value in lines}

    def logged(self, pattern: str) -> str:
        return wait_for(pattern, lambda: re.search(pattern, self.log.read_text()))[1]


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="hopline-e2e-")))
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "LANG": "C.UTF-8"}

    def start(self, *command: object, env: Mapping[str, str] | None = None, stdout: Sink = None,
              stderr: Sink = None) -> "subprocess.Popen[str]":
        """Starts a program that does not outlive the test."""
        process = subprocess.Popen(
            [str(word) for word in command], env={**self.env, **(env or {})}, cwd=self.folder, text=True,
            stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def finish(self, *command: object, env: Mapping[str, str] | None = None) -> tuple[int, str, str]:
        process = self.start(*command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        out, err = process.communicate(timeout=240)
        return process.returncode, out, err

    def output(self, *command: object) -> str:
        code, out, err = self.finish(*command)
        self.assertEqual(code, 0, err)
        return out

    def start_bot(self, *arguments: object) -> "subprocess.Popen[str]":
        return self.start(BIN / "hopline-bot", *arguments, stdout=subprocess.PIPE)

    def results(self, bot: "subprocess.Popen[str]") -> list[dict[str, Any]]:
        out, _ = bot.communicate(timeout=240)
        self.assertEqual(bot.returncode, 0)
        return result_lines(out)

    def launch_server(self, *arguments: object, env: Mapping[str, str] | None = None, under: Sequence[object] = (),
                      where: Sequence[object] = LOOPBACK) -> tuple["subprocess.Popen[str]", Path]:
        """Gives its process and its log, without waiting for it."""
        log = Path(tempfile.mkdtemp(dir=self.folder)) / "server.log"
        with log.open("w") as stream:
            return self.start(*under, BIN / "hopline-server", *where, *arguments, env=env, stdout=stream, stderr=stream), log

    def start_server(self, *arguments: object, env: Mapping[str, str] | None = None, under: Sequence[object] = (),
                     where: Sequence[object] = LOOPBACK) -> Server:
        return Server(*self.launch_server(*arguments, env=env, under=under, where=where))

    def assert_fails_clearly(self, cause: str, *command: object, env: Mapping[str, str] | None = None) -> None:
        code, out, err = self.finish(*command, env=env)
        self.assertGreater(code, 0)
        self.assertEqual(out, "")
        self.assertEqual(len(err.splitlines()), 1, err)
        self.assertIn(cause, err)
